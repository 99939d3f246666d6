#include "io/companions.h"

#include "io/file_names.h"
#include "io/files.h"
#include "platform/system.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace batten::io {

QString companionPath(const QString& name) {
    const QFileInfo folder(QCoreApplication::applicationDirPath());
    return QFileInfo(platform::companionProgram(folder.filesystemFilePath(), name.toStdString())).filePath();
}

QString mainProgram() {
    return fromNativePath(platform::mainProgram(nativePath(QCoreApplication::applicationDirPath())));
}

void becomeCompanion(const QString& name, const QStringList& words) {
    const QString path = companionPath(name);
    std::vector<std::string> arguments;
    for (const QString& word : words)
        arguments.push_back(nativePath(word).string());
    const std::string cause = platform::becomeProgram(QFileInfo(path).filesystemFilePath(), std::move(arguments));
    throw FileError(path, Text::tr("cannot start this part of Batten: {0}", cause));
}

} // namespace batten::io
