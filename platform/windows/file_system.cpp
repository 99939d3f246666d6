#include "platform/file_system.h"

#include <string>
#include <windows.h>

namespace batten::platform {
namespace {

namespace fs = std::filesystem;

HANDLE openShared(const fs::path& path, DWORD access) {
    return CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

/// From a call that gives the size that it needs when it is offered no room. Empty on failure.
template <typename Call>
std::wstring textFrom(const Call& call) {
    std::wstring text(call(nullptr, 0), L'\0');
    text.resize(text.empty() ? 0 : call(text.data(), DWORD(text.size()) + 1));
    return text;
}

/// With links followed, and in its own case and long form. Empty if it does not exist.
std::wstring finalName(const fs::path& path) {
    const HANDLE file = openShared(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return {};
    const std::wstring name =
        textFrom([&](wchar_t* text, DWORD room) { return GetFinalPathNameByHandleW(file, text, room, 0); });
    CloseHandle(file);
    constexpr std::wstring_view network = LR"(\\?\UNC\)";
    constexpr std::wstring_view local = LR"(\\?\)";
    if (name.starts_with(network))
        return LR"(\\)" + name.substr(network.size());
    return name.substr(name.starts_with(local) ? local.size() : 0);
}

fs::path followed(const fs::path& absolute) {
    if (std::wstring name = finalName(absolute); !name.empty())
        return name;
    // Above the name of a server or of a device there is no folder.
    const fs::path parent = absolute.parent_path();
    if (!absolute.has_relative_path() || (!parent.has_root_name() && !parent.has_relative_path()))
        return absolute;
    return absolute.has_filename() ? followed(parent) / absolute.filename() : followed(parent);
}

} // namespace

bool hasWindowsNames() {
    return true;
}

// MinGW's std::filesystem::absolute would turn a network path into one on the current drive.
std::optional<fs::path> absolutePath(const fs::path& path) {
    const std::wstring full =
        textFrom([&](wchar_t* text, DWORD room) { return GetFullPathNameW(path.c_str(), room, text, nullptr); });
    return full.empty() ? std::nullopt : std::optional<fs::path>(full);
}

fs::path resolvedPath(const fs::path& path) {
    return followed(absolutePath(path.empty() ? "." : path).value_or(path));
}

bool isLocked(const fs::path& path) {
    const HANDLE file = openShared(path, DELETE);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

// MinGW's std::filesystem::last_write_time counts whole seconds.
std::int64_t modificationTicks(const fs::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (!GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &facts))
        return 0;
    return std::int64_t(facts.ftLastWriteTime.dwHighDateTime) << 32 | facts.ftLastWriteTime.dwLowDateTime;
}

} // namespace batten::platform
