#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace batten::platform {

/// Whether names that differ only in case are one file, and some names are forbidden.
bool hasWindowsNames();

/// Links are left as they are. Nothing if the current folder is gone.
std::optional<std::filesystem::path> absolutePath(const std::filesystem::path& path);
/// Absolute, and with every link followed, whether or not the file exists yet.
std::filesystem::path resolvedPath(const std::filesystem::path& path);

/// Whether another program holds the file in a way that keeps it from being replaced.
bool isLocked(const std::filesystem::path& path);

/// When it was last written, as finely as the system records it, for comparing with itself. 0 if it is absent.
std::int64_t modificationTicks(const std::filesystem::path& path);

} // namespace batten::platform
