#pragma once

#include "model/curve/geometry.h"

#include <optional>
#include <span>

namespace batten {

/// A rectangle of a picture, in device pixels from its bottom left. `high` is just outside it.
struct Area {
    glm::ivec2 low{0};
    glm::ivec2 high{0};

    static Area ofPicture(const glm::ivec2& size) { return {glm::ivec2(0), size}; }
    /// All that drawing within the boxes could touch. `toClip` takes positions relative to `origin`.
    static Area covering(std::span<const Box> boxes, const Mat4& toClip, const Vec3& origin, const glm::ivec2& size);

    glm::ivec2 size() const { return high - low; }
    bool empty() const { return low.x >= high.x || low.y >= high.y; }
    bool holds(const Area& other) const { return other.empty() || within(other) == other; }
    Area within(const Area& other) const { return {glm::max(low, other.low), glm::min(high, other.high)}; }
    Area grown(int margin) const { return empty() ? *this : Area{low - margin, high + margin}; }
    void add(const Area& other);

    /// Follows a matrix that shows the whole picture, so that it shows only what could touch this part.
    Mat4 cropping(const glm::ivec2& pictureSize) const;

    bool operator==(const Area&) const = default;
};

/// While it lives, drawing and clearing stay within the area, if there is one.
class Scissor {
public:
    explicit Scissor(const std::optional<Area>& area);
    ~Scissor();
    Scissor(const Scissor&) = delete;
    Scissor& operator=(const Scissor&) = delete;
};

} // namespace batten
