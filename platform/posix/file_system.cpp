#include "platform/file_system.h"

namespace batten::platform {
namespace {

namespace fs = std::filesystem;

/// Follows links as the system would: one that points at nothing yet too, and each before any `..` after it.
fs::path resolvedStepByStep(const fs::path& absolute, int& linksLeft) {
    fs::path resolved = "/";
    for (const fs::path& step : absolute.relative_path()) {
        if (step == "..") {
            resolved = resolved.parent_path();
        } else if (step != "." && !step.empty()) {
            std::error_code notALink;
            const fs::path link = fs::read_symlink(resolved / step, notALink);
            const bool follows = !notALink && linksLeft-- > 0;
            resolved = follows ? resolvedStepByStep(resolved / link, linksLeft) : resolved / step;
        }
    }
    return resolved;
}

} // namespace

bool hasWindowsNames() {
    return false;
}

std::optional<fs::path> absolutePath(const fs::path& path) {
    std::error_code noCurrentFolder;
    const fs::path absolute = fs::absolute(path, noCurrentFolder);
    return noCurrentFolder ? std::nullopt : std::optional(absolute);
}

fs::path resolvedPath(const fs::path& path) {
    std::error_code absent;
    if (fs::path found = fs::canonical(path, absent); !absent)
        return found;
    int linksLeft = 40; // As the system allows.
    return resolvedStepByStep(absolutePath(path.empty() ? "." : path).value_or(path), linksLeft);
}

// Locks here are advice, and none stops a rename.
bool isLocked(const fs::path& /*path*/) {
    return false;
}

std::int64_t modificationTicks(const fs::path& path) {
    std::error_code absent;
    const fs::file_time_type time = fs::last_write_time(path, absent);
    return absent ? 0 : std::int64_t(time.time_since_epoch().count());
}

} // namespace batten::platform
