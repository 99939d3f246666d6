#include "io/csv/bank_columns.h"

#include "io/csv/column_roles.h"
#include "io/text.h"

#include <algorithm>
#include <map>

namespace batten::io {
namespace {

/// "Up.X (m)" gives upx, and "q[0]" gives q0.
std::string bareHeading(std::string_view heading) {
    std::string bare = asciiLower(heading.substr(0, std::min(heading.find('('), heading.find(" ["))));
    std::erase_if(bare, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); });
    return bare;
}

bool namesUp(std::string_view stem) {
    return stem == "u" || stem.starts_with("up") || stem.ends_with("up");
}

bool namesRotation(std::string_view stem) {
    const auto has = [&](std::string_view part) { return stem.find(part) != std::string_view::npos; };
    return stem.starts_with('q') || stem == "r" || has("quat") || has("rot") || has("ori");
}

} // namespace

BankColumns findBankColumns(std::span<const std::string> header) {
    std::map<std::string, std::size_t> columns;
    for (std::size_t column = 0; column < header.size(); ++column)
        columns.emplace(bareHeading(header[column]), column);
    // All of them, or none.
    const auto withEndings = [&](const std::string& stem, std::string_view endings) {
        std::vector<std::size_t> found;
        for (const char ending : endings) {
            if (const auto column = columns.find(stem + ending); column != columns.end())
                found.push_back(column->second);
        }
        found.resize(found.size() == endings.size() ? found.size() : 0);
        return found;
    };

    // Numbered parts have the scalar first.
    std::vector<std::size_t> quaternion =
        columns.contains("q4") ? std::vector<std::size_t>() : withEndings("q", "1230");
    BankColumns bank;
    for (const auto& [heading, column] : columns) {
        const std::string stem = heading.ends_with('x') ? heading.substr(0, heading.size() - 1) : std::string();
        // Alone, ux is more often a velocity or a displacement.
        if (bank.parts.empty() && namesUp(stem) && (stem != "u" || columns.contains("tx") || columns.contains("fx")))
            bank.parts = withEndings(stem, "xyz");
        if (quaternion.empty() && namesRotation(stem))
            quaternion = withEndings(stem, "xyzw");
    }
    bank.parts = bank.parts.empty() ? quaternion : bank.parts;
    bank.known = bank.parts;
    bank.isTrack = !bank.parts.empty() && !withEndings("front", "xyz").empty();
    for (const char* heading : {"no", "frontx", "fronty", "frontz", "leftx", "lefty", "leftz"}) {
        if (bank.isTrack && columns.contains(heading))
            bank.known.push_back(columns.at(heading));
    }
    return bank;
}

Mat4 toChosenAxes(const CsvSample& sample, const CsvColumns& coordinates, const BankColumns& bank) {
    Mat3 swap(0);
    for (int axis = 0; axis < 3; ++axis) {
        const std::size_t column = coordinates.axes[std::size_t(axis)].value_or(sample.header.size());
        const ColumnRole role =
            column < sample.header.size() ? readColumnName(sample.header[column]).role : ColumnRole::Unknown;
        swap[role <= ColumnRole::Z ? int(role) - int(ColumnRole::X) : axis][axis] = 1;
    }
    const double handedness = glm::determinant(swap);
    // A mirror reverses the sense of a turn.
    return handedness == 0 ? Mat4(1) : Mat4(swap * (bank.quaternions() ? handedness : 1));
}

} // namespace batten::io
