#include "app/cli/result_list.h"
#include "model/scene/part.h"

#include <algorithm>
#include <cmath>

namespace batten::cli {

ResultList::ResultList(bool asJson) {
    if (asJson)
        json_.emplace(out_).beginArray(io::JsonWriter::Layout::Lines);
}

void ResultList::add(const std::vector<Cell>& row) {
    if (json_) {
        json_->beginObject();
        const auto write = Overloaded{[this](const Group& group) {
                                          json_->beginObject();
                                          for (const auto& [name, value] : group)
                                              json_->field(name, value);
                                          json_->end();
                                      },
                                      [this](const auto& value) { json_->value(value); }};
        for (const Cell& cell : row) {
            json_->key(cell.name);
            std::visit(write, cell.value);
        }
        json_->end();
        return;
    }

    constexpr int width = 10;
    const auto head = [&](std::string_view name) { out_.print(" {:>{}}", name, width); };
    if (!std::exchange(headed_, true)) {
        for (const Cell& cell : row) {
            std::visit(
                Overloaded{[&](double) { head(cell.name); },
                           [&](const Vec3&) {
                               std::ranges::for_each(
                                   std::array<std::string, 3>{std::string(cell.name) + " x", "y", "z"}, head);
                           },
                           [&](const Group& group) { std::ranges::for_each(group, head, &Group::value_type::first); }},
                cell.value);
        }
        out_.write("\n");
    }
    const auto print = [&](double value) { out_.print(" {:>{}.4f}", std::abs(value) < 5e-5 ? 0 : value, width); };
    for (const Cell& cell : row) {
        std::visit(
            Overloaded{print,
                       [&](const Vec3& v) {
                           std::ranges::for_each(std::array{v.x, v.y, v.z}, print);
                       },
                       [&](const Group& group) { std::ranges::for_each(group, print, &Group::value_type::second); }},
            cell.value);
    }
    out_.write("\n");
}

void ResultList::finish() {
    if (json_)
        json_->end();
    out_.flush();
}

} // namespace batten::cli
