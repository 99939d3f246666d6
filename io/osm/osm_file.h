#pragma once

#include "io/maps/projection.h"
#include "model/base/progress.h"

#include <cstdint>
#include <string>
#include <vector>

namespace batten::io::osm {

class Tags {
public:
    void add(std::string key, std::string value) { tags_.emplace_back(std::move(key), std::move(value)); }
    bool empty() const { return tags_.empty(); }
    /// Empty if there is no such key.
    std::string_view operator[](std::string_view key) const;
    /// True if it has the key, with any value but "no".
    bool says(std::string_view key) const;

private:
    std::vector<std::pair<std::string, std::string>> tags_;
};

struct Node {
    std::int64_t id = 0;
    std::optional<GeoPlace> place; ///< Nothing if the file only refers to it.
};

struct Way {
    std::vector<std::size_t> nodes; ///< Indices.
    Tags tags;
};

/// What an OpenStreetMap file holds, without what it marks as deleted.
struct File {
    std::vector<Node> nodes;
    std::vector<Way> ways;
    std::size_t relations = 0;
    std::string remark; ///< Overpass writes one if it gave up part of the way through.
};

/// Elements may come in any order, and a way may carry its nodes' places. Throws an Error with the place and the cause.
File parse(std::string_view text, const Progress& progress);

} // namespace batten::io::osm
