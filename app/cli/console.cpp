#include "app/cli/console.h"

#include "platform/process.h"

#include <QDir>

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace batten::cli {

constexpr std::size_t barWidth = 40;

io::Sink standardOutput() {
    return io::Sink([](std::string_view bytes) {
        if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0)
            throw Error(Text::tr("cannot write to standard output: {0}", std::strerror(errno)));
    });
}

void printError(std::string_view message) {
    std::fputs(fmt::format("batten: {}\n", message).c_str(), stderr);
}

void printNotes(const QString& file, const io::Notes& notes) {
    for (const std::string& note : notes)
        printError(Text::tr("{0}: warning: {1}", QDir::toNativeSeparators(file).toStdString(), note));
}

ProgressBar::ProgressBar(std::size_t total)
    : total_(total), wanted_(total > 1 && platform::standardErrorIsTerminal()) {}

void ProgressBar::show(std::size_t done) {
    if (!wanted_)
        return;
    const std::string bar(done * barWidth / total_, '#');
    std::fputs(fmt::format("\r[{:<{}}] {}/{}", bar, barWidth, done, total_).c_str(), stderr);
    shown_ = true;
}

void ProgressBar::hide() {
    // With spaces, since not every console knows escape codes.
    if (std::exchange(shown_, false))
        std::fputs(fmt::format("\r{:{}}\r", "", fmt::formatted_size("[] {0}/{0}", total_) + barWidth).c_str(), stderr);
}

} // namespace batten::cli
