#include "model/shaping/cubic_fit.h"

#include "model/base/thread_progress.h"

#include <algorithm>
#include <cmath>

namespace batten {
namespace {

constexpr double fittedRollTolerance = 1; ///< Degrees.
constexpr double fittedScaleTolerance = 0.02;

} // namespace

Cubic CubicFit::start(std::size_t first, std::size_t last) {
    first_ = first;
    offsets_.clear();
    parameters_.clear();
    // Edges are cut so that a short run still holds the cubic down all along.
    partsPerEdge_ = 1 + 12 / (last - first);
    const Vec3& origin = trace_[first].position;
    for (std::size_t i = first; i < last; ++i) {
        for (std::size_t part = 0; part < partsPerEdge_; ++part) {
            const double share = double(part) / double(partsPerEdge_);
            offsets_.push_back(glm::mix(trace_[i].position - origin, trace_[i + 1].position - origin, share));
            parameters_.push_back((std::lerp(along_[i], along_[i + 1], share) - along_[first]) /
                                  (along_[last] - along_[first]));
        }
    }
    const Vec3 chord = offsets_.emplace_back(trace_[last].position - origin);
    parameters_.push_back(1);
    return {origin, chord, chord, chord};
}

void CubicFit::solveHandles(Cubic& cubic, const Vec3& leave, const Vec3& arrive) const {
    const double between = glm::dot(leave, arrive);
    double aa = 0, ab = 0, bb = 0, ar = 0, br = 0;
    for (std::size_t i = 0; i < offsets_.size(); ++i) {
        const double t = parameters_[i];
        const double a = t * (1 - t) * (1 - t);
        const double b = -t * t * (1 - t);
        const Vec3 rest = offsets_[i] - cubic.chord * (t * t * (3 - 2 * t));
        aa += a * a;
        ab += a * b * between;
        bb += b * b;
        ar += a * glm::dot(leave, rest);
        br += b * glm::dot(arrive, rest);
    }
    const double determinant = aa * bb - ab * ab;
    if (determinant <= 1e-12 * aa * bb)
        return;
    // A handle of next to no length would leave a kink, and a very long one a loop.
    const double run = along_[first_ + (offsets_.size() - 1) / partsPerEdge_] - along_[first_];
    cubic.leave = leave * std::clamp((ar * bb - br * ab) / determinant, 0.2 * run, 2.5 * run);
    cubic.arrive = arrive * std::clamp((br * aa - ar * ab) / determinant, 0.2 * run, 2.5 * run);
}

void CubicFit::slideParameters(const Cubic& cubic) {
    chanceToCancel();
    for (std::size_t i = 1; i + 1 < offsets_.size(); ++i) {
        double& t = parameters_[i];
        const Vec3 velocity = cubic.derivative(t);
        if (const double speed = lengthSquared(velocity); speed > 0)
            t += glm::dot(offsets_[i] - cubic.offset(t), velocity) / speed;
        t = std::clamp(t, parameters_[i - 1], 1.0);
    }
}

/// Walks both in step, so that it bounds the distance from each to the other.
double CubicFit::worstGap(const Cubic& cubic) const {
    double worst = 0;
    for (std::size_t i = 0; i + 1 < offsets_.size(); ++i) {
        const int steps = 2 + int(48 * (parameters_[i + 1] - parameters_[i]));
        const Vec3 edge = offsets_[i + 1] - offsets_[i];
        for (int step = 0; step < steps; ++step) {
            const Vec3 gap =
                cubic.offset(std::lerp(parameters_[i], parameters_[i + 1], double(step) / steps)) - offsets_[i];
            const double share = step == 0 ? 0 : std::clamp(glm::dot(gap, edge) / lengthSquared(edge), 0.0, 1.0);
            worst = std::max(worst, lengthSquared(gap - edge * share));
        }
    }
    return std::sqrt(worst);
}

bool CubicFit::blendsAlike() const {
    const std::size_t edges = (offsets_.size() - 1) / partsPerEdge_;
    const std::array ends{trace_[first_].knot, trace_[first_ + edges].knot};
    for (std::size_t i = 1; i < edges; ++i) {
        const Knot blended = blendLinearly(ends, {0, parameters_[i * partsPerEdge_]});
        const Knot& wanted = trace_[first_ + i].knot;
        if (std::abs(blended.roll - wanted.roll) > fittedRollTolerance ||
            largestComponent(blended.scale - wanted.scale) > fittedScaleTolerance * largestComponent(wanted.scale))
            return false;
    }
    return true;
}

std::optional<Cubic> CubicFit::curved(std::size_t first, std::size_t last, const Vec3& leave, const Vec3& arrive) {
    Cubic cubic = start(first, last);
    cubic.leave = leave * glm::length(cubic.chord);
    cubic.arrive = arrive * glm::length(cubic.chord);
    double before = infinity;
    for (int round = 0; round < 60; ++round) {
        solveHandles(cubic, leave, arrive);
        slideParameters(cubic);
        if (round % 3 != 0)
            continue;
        const double gap = worstGap(cubic);
        if (gap <= tolerance_)
            return blendsAlike() ? std::optional(cubic) : std::nullopt;
        if (gap > 0.93 * before)
            break;
        before = gap;
    }
    return std::nullopt;
}

std::optional<Cubic> CubicFit::straight(std::size_t first, std::size_t last) {
    const Cubic cubic = start(first, last);
    slideParameters(cubic);
    return worstGap(cubic) <= tolerance_ && blendsAlike() ? std::optional(cubic) : std::nullopt;
}

} // namespace batten
