#include "tests/support/workspace.h"

#include "io/document/document_format.h"

#include <QDir>
#include <QProcess>

namespace batten::test {

Workspace::Workspace() : environment(QProcessEnvironment::systemEnvironment()) {
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
}

QString Workspace::write(const QString& name, std::string_view bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    io::writeFile(path(name), bytes);
    return path(name);
}

QString Workspace::write(const QString& name, const Scene& scene) const {
    return write(name, io::documentText(scene));
}

std::string Workspace::read(const QString& name) const {
    return io::readFile(path(name));
}

QStringList Workspace::files() const {
    return QDir(folder_.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
}

Finished Workspace::batten(const QStringList& arguments) const {
    return run(battenProgram(), arguments);
}

Finished Workspace::run(const QString& program, const QStringList& arguments) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.closeWriteChannel();
    if (!process.waitForFinished(300'000))
        return {-1, {}, (program + ": " + process.errorString()).toStdString()};
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

QString battenProgram() {
    return QFileInfo(BATTEN_PROGRAM).absoluteFilePath(); // Under Wine, this adds the drive.
}

QString sourcePath(const QString& relative) {
    return QDir::cleanPath(QFileInfo(BATTEN_SOURCE_DIR).absoluteFilePath() + '/' + relative);
}

QString corpusPath(const QString& relative) {
    const QString folder = sourcePath("../shared/corpus");
    return QFileInfo::exists(folder) ? folder + '/' + relative : QString();
}

Vec3 toVec3(const nlohmann::json& array) {
    return {array.at(0).get<double>(), array.at(1).get<double>(), array.at(2).get<double>()};
}

} // namespace batten::test
