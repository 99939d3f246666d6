#include "tests/current_engines/programs.h"

#include <fmt/format.h>

namespace batten::test {

QString programUnderTest(const QString& usual) {
    const QByteArray variable = qgetenv("BATTEN_PROGRAM_VARIABLE");
    return variable.isEmpty() ? usual : qEnvironmentVariable(variable.constData());
}

GodotProject::GodotProject() {
    write("project.godot", "config_version=5\n");
}

Finished GodotProject::import() const {
    return run(qEnvironmentVariable(godot4), {"--headless", "--path", ".", "--import"});
}

nlohmann::json GodotProject::runScript(const QString& script, const QStringList& arguments, QStringList options) const {
    // A script that fails never reaches its own quit().
    if (options.isEmpty())
        options = {"--quit-after", "1000"};
    options += {"--headless", "--path", ".", "--script", sourcePath(script), "--"};
    const Finished godot = run(qEnvironmentVariable(godot4), options + arguments);
    const std::string mark = "RESULT";
    const std::size_t found = godot.out.find(mark);
    if (found == std::string::npos || godot.err.find("SCRIPT ERROR") != std::string::npos)
        throw std::runtime_error(godot.err + godot.out.substr(0, found));
    const std::size_t start = found + mark.size();
    return nlohmann::json::parse(godot.out.substr(start, godot.out.find('\n', start) - start));
}

Finished runBlender(const Workspace& work, const char* variable, const QString& script, const QStringList& arguments) {
    const QStringList options{
        "--background", "--factory-startup", "--python-exit-code", "1", "--python", sourcePath(script), "--"};
    return work.run(qEnvironmentVariable(variable), options + arguments);
}

void printFigure(const std::string& text) {
    fmt::print("FIGURE {}\n", text);
    std::fflush(stdout);
}

} // namespace batten::test
