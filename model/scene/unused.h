#pragma once

#include "model/scene/scene.h"

#include <unordered_map>
#include <unordered_set>

namespace batten {

/// Hands out ids above the highest in use, or the gaps once those run out.
class IdSource {
public:
    /// Export targets count, so that a new spline is not taken for the deleted one that a target names.
    explicit IdSource(const Scene& scene);

    void reserve(SplineId id);
    SplineId take();

private:
    std::unordered_set<SplineId> used_{0};
    SplineId last_ = 0;
};

/// Hands out names that no spline of the scene has, each once.
class NameSource {
public:
    explicit NameSource(const Scene& scene);

    /// `wanted` if it is free. Otherwise "Road" is followed by "Road 2", and that by "Road 3".
    std::string take(std::string_view wanted);

private:
    std::unordered_set<std::string> used_;
    std::unordered_map<std::string, std::size_t> numbers_; ///< The last one tried after each stem.
};

} // namespace batten
