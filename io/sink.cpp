#include "io/sink.h"
#include "model/base/thread_progress.h"
#include "model/curve/geometry.h"

#include <fmt/compile.h>

namespace batten::io {
namespace {
constexpr std::size_t blockBytes = 1 << 18;
}

void Sink::write(std::string_view bytes) {
    if (drain_ && bytes.size() >= blockBytes) {
        flush();
        for (std::size_t done = 0; done < bytes.size(); done += blockBytes) {
            chanceToCancel();
            drain_(bytes.substr(done, blockBytes));
        }
        return;
    }
    buffer_.append(bytes);
    flushIfFull();
}

void Sink::number(double value) {
    fmt::format_to(fmt::appender(buffer_), FMT_COMPILE("{}"), withoutMinusZero(value));
}

void Sink::number(float value) {
    fmt::format_to(fmt::appender(buffer_), FMT_COMPILE("{}"), value + 0.0F);
}

void Sink::flush() {
    if (!drain_ || buffer_.size() == 0)
        return;
    drain_({buffer_.data(), buffer_.size()});
    buffer_.clear();
}

void Sink::flushIfFull() {
    if (buffer_.size() < blockBytes)
        return;
    chanceToCancel();
    flush();
}

std::string Sink::take() {
    std::string bytes(buffer_.data(), buffer_.size());
    buffer_.clear();
    return bytes;
}

} // namespace batten::io
