#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace batten::io {

/// Finds which items of an older list are which of a newer, by one rule after another. Each pairs only what is left.
class Pairing {
public:
    Pairing(std::size_t older, std::size_t newer) : newerOf_(older), olderOf_(newer) {}

    /// Pairs, in order, those with the same key. An empty key matches nothing.
    void byKey(const std::function<std::string(bool isNewer, std::size_t index)>& key);
    void where(const std::function<bool(std::size_t older, std::size_t newer)>& match);

    std::optional<std::size_t> newerOf(std::size_t older) const { return newerOf_[older]; }
    std::optional<std::size_t> olderOf(std::size_t newer) const { return olderOf_[newer]; }
    bool isReordered() const;

private:
    void join(std::size_t older, std::size_t newer);

    std::vector<std::optional<std::size_t>> newerOf_;
    std::vector<std::optional<std::size_t>> olderOf_;
};

} // namespace batten::io
