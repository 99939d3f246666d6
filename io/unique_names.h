#pragma once

#include <map>
#include <string>
#include <string_view>

namespace batten::io {

/// Names for formats that restrict them, and need them to differ.
class UniqueNames {
public:
    /// Control characters and those in `forbidden` become underscores.
    explicit UniqueNames(std::string_view forbidden) : forbidden_(forbidden) {}

    /// The nearest name that is allowed, not empty and, whatever its case, not yet taken.
    std::string take(std::string_view wanted);

private:
    std::string forbidden_;
    std::map<std::string, int> uses_;
};

} // namespace batten::io
