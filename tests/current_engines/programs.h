#pragma once

#include "tests/support/workspace.h"

#include <QTest>

namespace batten::test {

// The environment variables that name the programs. scripts/prove-engines sets them.
inline constexpr const char* godot4 = "BATTEN_GODOT4";
inline constexpr const char* blender4 = "BATTEN_BLENDER4";
inline constexpr const char* blender5 = "BATTEN_BLENDER5";

/// For tests that also run in Debian 12's engines: `usual`, unless BATTEN_PROGRAM_VARIABLE names one of the variables
/// above. Then it is that program, or empty if it is absent.
QString programUnderTest(const QString& usual);

/// A workspace that is also a Godot 4 project.
class GodotProject : public Workspace {
public:
    GodotProject();

    /// Imports every file, as opening the editor does.
    Finished import() const;
    /// Runs a script that extends SceneTree, given by its path in the source tree, and returns the JSON that it prints
    /// on a line after "RESULT". Throws with all that Godot printed if there is none, or if a script failed.
    /// `options` are Godot's own; with any, the script is not stopped after 1,000 frames.
    nlohmann::json runScript(const QString& script, const QStringList& arguments = {}, QStringList options = {}) const;
};

/// Runs a Python script of the source tree in the Blender that `variable` names, in the workspace's folder.
Finished runBlender(const Workspace& work, const char* variable, const QString& script,
                    const QStringList& arguments = {});

/// Prints a measurement, for scripts/prove-engines to show.
void printFigure(const std::string& text);

} // namespace batten::test

/// Skips the test unless the variable names a program. In `initTestCase` it skips them all.
#define SKIP_WITHOUT(variable)                                                                                         \
    do {                                                                                                               \
        if (qEnvironmentVariableIsEmpty(variable))                                                                     \
            QSKIP(qPrintable(QString("%1 is not set; scripts/prove-engines sets it.").arg(variable)));                 \
    } while (false)
