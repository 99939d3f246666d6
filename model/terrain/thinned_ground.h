#pragma once

#include "model/scene/scene.h"
#include "model/terrain/height_field.h"

namespace batten {

/// A height field as right triangles that are only as small as its shape needs, in square chunks. Every cell is kept
/// round holes and along whatever is built. Chunks meet without cracks, whichever tolerance each is taken at.
class ThinnedGround {
public:
    static constexpr int chunkCells = 128;
    static constexpr float finest = 0.05F; ///< Metres.

    /// The field must outlive it.
    ThinnedGround(const HeightField& field, std::span<const SceneSpline> splines);

    /// Columns and rows, three to a triangle, anticlockwise from above, of the chunk that starts at the sample `first`.
    /// No sample is farther above or below them than `tolerance`, which is `finest` or more. A coarser one uses only
    /// samples that a finer one does.
    std::vector<glm::ivec2> triangles(const glm::ivec2& first, float tolerance) const;

private:
    std::size_t indexOf(const glm::ivec2& at) const { return std::size_t(at.y) * std::size_t(size_.x) + at.x; }
    bool isOpen(const glm::ivec2& at) const;
    void keepAround(const glm::ivec2& at, int reach);
    void keepMarks();
    void keepAlong(const SceneSpline& spline);
    void measure(const glm::ivec2& at, int half);
    void split(const std::array<glm::ivec2, 3>& corners, float tolerance, std::vector<glm::ivec2>& out) const;

    const HeightField& field_;
    glm::ivec2 size_;           ///< In samples, rounded up to whole chunks.
    std::vector<float> errors_; ///< For each sample, the most that leaving it out can move the ground.
};

} // namespace batten
