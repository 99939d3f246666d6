#include "model/terrain/thinned_ground.h"

#include "model/scene/deck.h"

#include <algorithm>
#include <limits>

namespace batten {
namespace {

constexpr float alwaysKept = std::numeric_limits<float>::infinity();
/// For a sample that only carries a colour, which matters no more from afar.
constexpr float keptNearby = ThinnedGround::finest * 1.01F;
constexpr int widestColorGap = 8; ///< Cells.

/// A square's diagonal runs through the middle of the square of twice its size.
glm::ivec2 diagonalThrough(const glm::ivec2& middle, int half) {
    const glm::ivec2 square = middle / (2 * half);
    return {half, (square.x + square.y) % 2 == 0 ? half : -half};
}

} // namespace

ThinnedGround::ThinnedGround(const HeightField& field, std::span<const SceneSpline> splines)
    : field_(field),
      size_((glm::ivec2(field.grid().columns, field.grid().rows) - 2) / chunkCells * chunkCells + chunkCells + 1),
      errors_(std::size_t(size_.x) * std::size_t(size_.y)) {
    keepMarks();
    for (const SceneSpline& spline : splines) {
        if (spline.enabled && !spline.parts.empty() && spline.segmentCount() > 0)
            keepAlong(spline);
    }
    // From fine to coarse: the middles of the squares' sides, and then of the squares.
    for (int half = 1; half < chunkCells; half *= 2) {
        for (int y = 0; y < size_.y; y += half) {
            for (int x = y % (2 * half) == 0 ? half : 0; x < size_.x; x += 2 * half)
                measure({x, y}, half);
        }
        for (int y = half; y < size_.y; y += 2 * half) {
            for (int x = half; x < size_.x; x += 2 * half)
                measure({x, y}, half);
        }
    }
}

bool ThinnedGround::isOpen(const glm::ivec2& at) const {
    return at.x >= field_.grid().columns || at.y >= field_.grid().rows ||
           (field_.marks(at.x, at.y) & GroundMark::hole) != 0;
}

void ThinnedGround::keepAround(const glm::ivec2& at, int reach) {
    const glm::ivec2 low = glm::max(at - reach, 0);
    const glm::ivec2 high = glm::min(at + reach, size_ - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x)
            errors_[indexOf({x, y})] = alwaysKept;
    }
}

void ThinnedGround::keepMarks() {
    for (int y = 0; y < size_.y; ++y) {
        for (int x = 0; x < size_.x; ++x) {
            const auto differs = [&, own = field_.marks(x, y)](int right, int down) {
                return field_.marks(x + right, y + down) != own;
            };
            float& error = errors_[indexOf({x, y})];
            if (isOpen({x, y}))
                keepAround({x, y}, 1);
            else if ((x % widestColorGap == 0 && y % widestColorGap == 0) || differs(1, 0) || differs(-1, 0) ||
                     differs(0, 1) || differs(0, -1))
                error = std::max(error, keptNearby);
        }
    }
}

void ThinnedGround::keepAlong(const SceneSpline& spline) {
    const HeightGrid& grid = field_.grid();
    const Curve curve(spline);
    const Deck deck(curve, spline);
    constexpr double verge = 1.5; // Metres, for kerbs and shoulders.
    const double step = std::max({grid.cell, 1.0, curve.length() * 1e-6});
    for (double distance = 0; distance < curve.length() + step; distance += step) {
        const Frame frame = curve.frameAtDistance(std::min(distance, curve.length()));
        const Vec2 widths = deck.widthsAt(frame);
        const double reach = (std::max(widths.x, widths.y) + verge) / grid.cell + 1;
        const Vec2 at = (Vec2(frame.position.x, frame.position.z) - grid.spotOf(0, 0)) / grid.cell;
        constexpr double farOff = 1e8; // Cells, and within an int.
        keepAround(glm::round(glm::clamp(at, -farOff, farOff)), int(std::ceil(std::min(reach, farOff))));
    }
}

void ThinnedGround::measure(const glm::ivec2& at, int half) {
    const glm::ivec2 odd = at / half % 2;
    const bool inSquare = odd == glm::ivec2(1);
    const glm::ivec2 toEnd = inSquare ? diagonalThrough(at, half) : odd * half;
    float below = 0;
    if (inSquare || half > 1) {
        glm::ivec2 toChild = inSquare ? glm::ivec2(half, 0) : glm::ivec2(half / 2);
        for (int turn = 0; turn < 4; ++turn, toChild = {-toChild.y, toChild.x}) {
            if (const glm::ivec2 child = at + toChild; child == glm::clamp(child, glm::ivec2(0), size_ - 1))
                below = std::max(below, errors_[indexOf(child)]);
        }
    }
    const auto heightAt = [&](const glm::ivec2& sample) { return field_.height(sample.x, sample.y); };
    float& error = errors_[indexOf(at)];
    error = std::max(error, below + float(std::abs(heightAt(at) - (heightAt(at - toEnd) + heightAt(at + toEnd)) / 2)));
    if (error > finest && (at.x % chunkCells == 0 || at.y % chunkCells == 0))
        error = alwaysKept;
}

/// The right angle is at the last corner.
void ThinnedGround::split(const std::array<glm::ivec2, 3>& corners, float tolerance,
                          std::vector<glm::ivec2>& out) const {
    const auto& [a, b, c] = corners;
    const glm::ivec2 across = b - a;
    if (glm::abs(across) == glm::ivec2(1)) {
        const glm::ivec2 fourth = a + b - c;
        if (isOpen(a) || isOpen(b) || isOpen(c) || isOpen(fourth))
            return;
        // A whole cell is split as the field's are.
        const bool flips = across.x == across.y && errors_[indexOf(fourth)] > tolerance;
        out.insert(out.end(), {a, flips ? fourth : b, c});
    } else if (const glm::ivec2 middle = (a + b) / 2; errors_[indexOf(middle)] > tolerance) {
        split({c, a, middle}, tolerance, out);
        split({b, c, middle}, tolerance, out);
    } else {
        out.insert(out.end(), {a, b, c});
    }
}

std::vector<glm::ivec2> ThinnedGround::triangles(const glm::ivec2& first, float tolerance) const {
    constexpr int half = chunkCells / 2;
    const glm::ivec2 middle = first + half;
    const glm::ivec2 along = diagonalThrough(middle, half);
    const glm::ivec2 aside(along.y, -along.x);
    std::vector<glm::ivec2> out;
    split({middle - along, middle + along, middle + aside}, tolerance, out);
    split({middle + along, middle - along, middle - aside}, tolerance, out);
    return out;
}

} // namespace batten
