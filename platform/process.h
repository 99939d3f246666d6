#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace batten::platform {

/// The first call of every program. The standard streams then carry bytes unchanged, a console shows them as UTF-8, and
/// a write past a quota fails with an error instead of ending the program.
void prepareProcess();

/// The name of a program's file.
std::string programFile(const std::string& name);

/// Runs the program in place of this one, on arguments in UTF-8. Returns only on failure, with the cause.
std::string becomeProgram(const std::filesystem::path& program, std::vector<std::string> arguments);

bool standardErrorIsTerminal();

/// The Qt plug-in that can paint text for a program with no window.
const char* windowlessQtPlatform();

/// Whether Qt would keep settings somewhere other than a file in the user's folders.
bool hasSettingsRegistry();

/// A crash then leaves no core dump and shows no dialog.
void crashQuietly();
/// Past these, allocations fail or the process is ended. Tighter limits that it has already are kept.
void limitThisProcess(std::size_t bytes, std::size_t processorSeconds);

} // namespace batten::platform
