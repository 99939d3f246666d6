#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

/// What Batten needs of the operating system beyond Qt and the standard library.
namespace batten::platform {

/// One of the programs that `batten` starts. `ownFolder` holds the caller, which is `batten` or another of them.
std::filesystem::path companionProgram(const std::filesystem::path& ownFolder, const std::string& name);
/// `batten` itself, likewise.
std::filesystem::path mainProgram(const std::filesystem::path& ownFolder);

/// Runs the program in place of this one. Returns only on failure, with the cause.
std::string becomeProgram(const std::filesystem::path& program, std::vector<std::string> arguments);

bool standardErrorIsTerminal();

/// A write past a quota on file size then fails with an error, instead of ending the program.
void surviveFileSizeLimit();

void forbidCoreDumps();
/// Past these, allocations fail or the process is ended. Tighter limits that it has already are kept.
void limitThisProcess(std::size_t bytes, std::size_t processorSeconds);

/// Tells the system that this memory is about to be written, so that it can supply huge pages, or many small ones at
/// once. Touching fresh memory a small page at a time takes as long as computing a table to put in it.
void prepareToFill(void* memory, std::size_t bytes);

} // namespace batten::platform
