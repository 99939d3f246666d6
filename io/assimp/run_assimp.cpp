#include "io/assimp/run_assimp.h"

#include "io/companions.h"
#include "model/base/thread_progress.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace batten::io {
namespace {

/// Some damaged files send Assimp round in circles.
constexpr std::chrono::minutes assimpPatience{5};

} // namespace

std::string runAssimp(const QStringList& words, std::string_view input, const Progress& progress) {
    QProcess process;
    process.start(companionPath("batten-assimp"), words);
    if (!process.waitForStarted(-1)) {
        throw Error(Text::tr("cannot start {0}, which is part of Batten: {1}", process.program().toStdString(),
                             process.errorString().toStdString()));
    }
    process.write(input.data(), std::ssize(input));
    process.closeWriteChannel();
    try {
        const QDeadlineTimer deadline(assimpPatience);
        while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
            report(progress, 0);
            chanceToCancel();
            if (deadline.hasExpired())
                throw Error(Text::tr("Assimp did not finish with this file in {0} minutes", assimpPatience.count()));
        }
    } catch (...) {
        process.kill();
        process.waitForFinished();
        throw;
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() > 1)
        throw Error(Text::tr("Assimp crashed on this file, which may be damaged or too large"));
    if (process.exitCode() != 0)
        throw Error(QString::fromUtf8(process.readAllStandardError()).simplified().toStdString());
    return process.readAllStandardOutput().toStdString();
}

} // namespace batten::io
