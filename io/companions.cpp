#include "io/companions.h"

#include "io/file_names.h"
#include "io/files.h"
#include "platform/process.h"

#include <QCoreApplication>
#include <QDir>

#include <program_folders.h>

namespace batten::io {
namespace {

/// Beside the running program, or else in `otherFolder`.
QString programNamed(const std::string& name, const QString& otherFolder) {
    const QDir own(QCoreApplication::applicationDirPath());
    const QString file = QString::fromStdString(platform::programFile(name));
    return QDir::cleanPath(own.filePath(own.exists(file) ? file : otherFolder + '/' + file));
}

} // namespace

QString companionPath(const QString& name) {
    return programNamed(name.toStdString(), companionsFromBin);
}

QString mainProgram() {
    return programNamed("batten", binFromCompanions);
}

void becomeCompanion(const QString& name, const QStringList& words) {
    const QString path = companionPath(name);
    std::vector<std::string> arguments;
    for (const QString& word : words)
        arguments.push_back(nativePath(word).string());
    const std::string cause = platform::becomeProgram(nativePath(path), std::move(arguments));
    throw FileError(path, Text::tr("cannot start this part of Batten: {0}", cause));
}

} // namespace batten::io
