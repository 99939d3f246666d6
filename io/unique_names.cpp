#include "io/unique_names.h"

#include "io/file_names.h"

#include <fmt/format.h>

#include <QString>

#include <algorithm>

namespace batten::io {

std::string UniqueNames::take(std::string_view wanted) {
    // The round trip replaces whatever is not UTF-8.
    std::string name = QString::fromUtf8(wanted.data(), qsizetype(wanted.size())).trimmed().toStdString();
    std::ranges::replace_if(
        name,
        [&](char byte) {
            return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f' ||
                   forbidden_.find(byte) != std::string::npos;
        },
        '_');
    if (name.empty())
        name = "Spline";
    int& uses = uses_[caseFolded(name)];
    std::string unique = name;
    while (uses++ > 0) {
        unique = fmt::format("{}_{}", name, uses);
        if (uses_.emplace(caseFolded(unique), 1).second)
            break;
    }
    return unique;
}

} // namespace batten::io
