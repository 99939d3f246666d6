#pragma once

#include "app/cli/console.h"
#include "io/json/json_writer.h"

#include <variant>
#include <vector>

namespace batten::cli {

/// Streams rows of named numbers to standard output: as a JSON array of objects, or as columns for people.
class ResultList {
public:
    /// An object in JSON, and otherwise a column for each.
    using Group = std::vector<std::pair<std::string_view, double>>;

    struct Cell {
        std::string_view name;
        std::variant<double, Vec3, Group> value;
    };

    explicit ResultList(bool asJson);

    void add(const std::vector<Cell>& row);
    void finish();

private:
    io::Sink out_ = standardOutput();
    std::optional<io::JsonWriter> json_;
    bool headed_ = false;
};

} // namespace batten::cli
