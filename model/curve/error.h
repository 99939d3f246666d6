#pragma once

#include <fmt/core.h>

#include <functional>
#include <stdexcept>
#include <string>

namespace batten {

/// Translated messages for code without Qt. Arguments fill `{0}`, `{1}` and so on.
struct Text {
    using Translator = std::string (*)(const char* source);

    /// Call once, before any other thread starts.
    static void setLanguage(Translator translator, std::string thousandsSeparator);

    template <typename... Args>
    static std::string tr(const char* source, const Args&... args) {
        return format(source, fmt::make_format_args(args...));
    }

    /// A count with its thousands grouped: 32,000,000.
    static std::string count(double value);

private:
    static std::string format(const char* source, fmt::format_args args);
};

/// A fault in the user's input or surroundings. Its message is fit to show to them.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Thrown by a `Progress` callback to abandon the work.
class Cancelled : public std::exception {};

/// Told now and then what fraction of some long work is done. May be empty.
using Progress = std::function<void(double)>;

inline void report(const Progress& progress, double fraction) {
    if (progress)
        progress(fraction);
}

/// For work that is to be cancellable but does not count towards `whole`, which must outlive the result.
inline Progress keepAlive(const Progress& whole) {
    return [&whole](double) { report(whole, 0); };
}

/// The progress of part `index` of `count` equal parts. `whole` must outlive the result.
Progress partOf(const Progress& whole, std::size_t index, std::size_t count);

} // namespace batten
