#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace batten {

/// Numbered things that are put into groups by linking them in pairs.
class LinkedGroups {
public:
    explicit LinkedGroups(std::size_t count = 0) : leaders_(count) { std::iota(leaders_.begin(), leaders_.end(), 0); }

    /// One more thing, in a group of its own.
    std::size_t add() { return leaders_.emplace_back(leaders_.size()); }

    /// The lowest number in its group.
    std::size_t leaderOf(std::size_t index) {
        while (leaders_[index] != index)
            index = leaders_[index] = leaders_[leaders_[index]];
        return index;
    }

    void link(std::size_t a, std::size_t b) {
        const auto [kept, lost] = std::minmax({leaderOf(a), leaderOf(b)});
        leaders_[lost] = kept;
    }

private:
    std::vector<std::size_t> leaders_;
};

} // namespace batten
