#pragma once

#include "model/curve/nearest.h"

namespace batten {

/// The nearest point of the segments tried so far, in whatever order. Of equally near ones it keeps the first along
/// the curve.
class NearestSoFar {
public:
    /// These must outlive it.
    NearestSoFar(const Curve& curve, const Vec3& query) : curve_(curve), query_(query) {}

    /// Returns the squared gap that another segment must be within to matter.
    double consider(std::size_t segment) {
        // Gaps that differ only by rounding are a tie.
        constexpr double slack = 1 + 1e-14;
        const NearestOnCubic found = nearestOn(curve_.path().cubics[segment], query_);
        if (segment < best_.segment ? found.gapSquared <= squared_ * slack : found.gapSquared * slack < squared_) {
            best_ = {segment, found.t};
            squared_ = found.gapSquared;
        }
        return squared_ * slack;
    }

    /// Tries every segment that the curve's own tree of bounds does not rule out. Returns the work that this took, as a
    /// number of boxes tried.
    std::size_t searchTree() {
        constexpr std::size_t boxesForASegment = 10;
        std::size_t work = 0;
        const auto tryBox = [&](const Box& box) {
            ++work;
            return box.gapSquared(query_);
        };
        curve_.tree().search(tryBox, [&](std::size_t segment) {
            work += boxesForASegment;
            return consider(segment);
        });
        return work;
    }

    double gapSquared() const { return squared_; }

    NearestPlace result() const {
        const Path& path = curve_.path();
        const Vec3 position = path.size() == 0 ? curve_.positionAtKey(0) : path.cubics[best_.segment].position(best_.t);
        return {best_, position, glm::distance(position, query_)};
    }

private:
    const Curve& curve_;
    const Vec3& query_;
    Place best_;
    double squared_ = infinity;
};

/// Measures the distance along the curve to a place that was found.
Nearest withDistance(const Curve& curve, const NearestPlace& found);

} // namespace batten
