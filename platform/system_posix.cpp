#include "platform/system.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <memory>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace batten::platform {

std::filesystem::path companionProgram(const std::filesystem::path& ownFolder, const std::string& name) {
    std::error_code unreadable;
    if (std::filesystem::exists(ownFolder / name, unreadable))
        return ownFolder / name;
    return (ownFolder / BATTEN_COMPANIONS_FROM_BIN / name).lexically_normal();
}

std::filesystem::path mainProgram(const std::filesystem::path& ownFolder) {
    std::error_code unreadable;
    const bool isBeside = std::filesystem::exists(ownFolder / "batten", unreadable);
    return (ownFolder / (isBeside ? "." : BATTEN_BIN_FROM_COMPANIONS) / "batten").lexically_normal();
}

std::string becomeProgram(const std::filesystem::path& program, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program.native());
    std::vector<char*> argv(arguments.size() + 1);
    std::ranges::transform(arguments, argv.begin(), [](std::string& word) { return word.data(); });
    execv(argv.front(), argv.data());
    return std::strerror(errno);
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void forbidCoreDumps() {
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
}

void limitThisProcess([[maybe_unused]] std::size_t bytes, std::size_t processorSeconds) {
    const auto lower = [](auto resource, rlim_t most) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur = std::min(limit.rlim_cur, most);
        setrlimit(resource, &limit);
    };
    lower(RLIMIT_CPU, processorSeconds);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // These reserve terabytes of addresses.
    lower(RLIMIT_AS, bytes);
#endif
}

void prepareToFill([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
    constexpr std::size_t page = 4096;
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (bytes < 16 * page || !std::align(page, page, memory, bytes))
        return;
    bytes -= bytes % page;
    // Memory that the allocator is using again needs nothing.
    unsigned char resident = 0;
    if (mincore(static_cast<char*>(memory) + bytes - page, page, &resident) == 0 && (resident & 1) != 0)
        return;
    // It is only advice, so a refusal does no harm.
    madvise(memory, bytes, bytes < 2 * hugePage ? MADV_POPULATE_WRITE : MADV_HUGEPAGE);
#endif
}

} // namespace batten::platform
