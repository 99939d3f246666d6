#include "platform/process.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <sys/resource.h>
#include <unistd.h>

namespace batten::platform {

void prepareProcess() {
    std::signal(SIGXFSZ, SIG_IGN);
}

std::string programFile(const std::string& name) {
    return name;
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

const char* windowlessQtPlatform() {
    return "offscreen";
}

bool hasSettingsRegistry() {
    return false;
}

void crashQuietly() {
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

} // namespace batten::platform
