#pragma once

#include "io/diff/difference.h"
#include "io/json/json_parser.h"

namespace batten::io {

/// Lists how two saved forms differ, knowing next to nothing of their keys.
struct JsonComparison {
    using Path = std::vector<std::string>;

    /// An absent value is null.
    void compare(const Path& path, const Json& before, const Json& after);
    void compareLists(const Path& path, const Json& before, const Json& after);
    void noteAddedOrRemoved(const Path& path, bool added, const Json& value = {});
    void noteRenamed(const Path& path, const Json& before, const Json& after);
    void noteReordered(const Path& path);

    double tolerance = 0; ///< Metres that a position may move.
    /// Whether two texts that differ name the same file.
    std::function<bool(const std::string& before, const std::string& after)> isSameFile;
    Differences found;
};

inline JsonComparison::Path operator/(JsonComparison::Path path, std::string step) {
    path.push_back(std::move(step));
    return path;
}

} // namespace batten::io
