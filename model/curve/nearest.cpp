#include "model/curve/nearest.h"

#include "model/base/thread_progress.h"
#include "model/curve/bernstein.h"
#include "model/curve/nearest_so_far.h"
#include "model/curve/sampler.h"

#include <bit>

namespace batten {
namespace {

/// Visits, in order, each place where `closing` rises through zero. `part` is the same between `low` and `high`.
/// False if that could not be settled, because roots lie very close together.
template <typename Visit>
bool visitRisingRoots(const Polynomial<6>& closing, const Bernstein<6>& part, double low, double high,
                      const Visit& visit) {
    const unsigned negatives = part.negatives();
    const unsigned others = Bernstein<6>::allNegative & ~negatives;
    if ((others & (others + 1)) == 0) // It falls through zero once at most.
        return true;
    if ((negatives & (negatives + 1)) == 0) { // It rises through zero once, near where its control values do.
        const auto after = static_cast<std::size_t>(std::countr_one(negatives));
        const double share = part.values[after] / (part.values[after] - part.values[after - 1]);
        // In pairs of terms, which the processor can work on side by side.
        const auto value = [&c = closing](double t) {
            return (c[0] + c[1] * t) + t * t * ((c[2] + c[3] * t) + t * t * (c[4] + c[5] * t));
        };
        const auto slope = [&c = closing](double t) {
            return (c[1] + 2 * c[2] * t) + t * t * ((3 * c[3] + 4 * c[4] * t) + t * t * (5 * c[5]));
        };
        visit(solveRising(value, slope, low, high, low + (high - low) * (double(after) - share) * 0.2, 1e-9));
        return true;
    }
    if (high - low < 1e-3)
        return false;
    const auto [first, second] = part.halves();
    const double middle = (low + high) / 2;
    return visitRisingRoots(closing, first, low, middle, visit) &&
           visitRisingRoots(closing, second, middle, high, visit);
}

} // namespace

NearestOnCubic nearestOn(const Cubic& cubic, const Vec3& query) {
    // From the query, the curve is at a + b t + c t² + d t³.
    const Vec3 a = cubic.start - query;
    const Vec3& b = cubic.leave;
    const Vec3 c = cubic.middleVelocity() - cubic.leave;
    const Vec3 d = cubic.leave + cubic.arrive - cubic.chord * 2.0;
    // Half the derivative of the squared gap.
    const Polynomial<6> closing{glm::dot(a, b),
                                glm::dot(b, b) + 2 * glm::dot(a, c),
                                3 * (glm::dot(a, d) + glm::dot(b, c)),
                                4 * glm::dot(b, d) + 2 * glm::dot(c, c),
                                5 * glm::dot(c, d),
                                3 * glm::dot(d, d)};

    NearestOnCubic best{0, lengthSquared(a)};
    const auto consider = [&](double t) {
        const double gapSquared = lengthSquared(a + cubic.offset(t));
        if (gapSquared < best.gapSquared)
            best = {t, gapSquared};
    };
    if (!visitRisingRoots(closing, Bernstein<6>::of(closing), 0, 1, consider))
        std::ranges::for_each(signChanges(closing), consider);
    if (const double atEnd = lengthSquared(a + cubic.chord); atEnd < best.gapSquared)
        best = {1, atEnd};
    return best;
}

NearestPlace nearestPlace(const Curve& curve, const Vec3& query) {
    chanceToCancel();
    NearestSoFar found(curve, query);
    curve.tree().search([&](const Box& box) { return box.gapSquared(query); },
                        [&](std::size_t segment) { return found.consider(segment); });
    return found.result();
}

Nearest withDistance(const Curve& curve, const NearestPlace& found) {
    const double distance = Sampler(curve).distanceAt(found.place);
    return {found.position, found.place.key(), distance, curve.length() > 0 ? distance / curve.length() : 0, found.gap};
}

Nearest nearest(const Curve& curve, const Vec3& query) {
    return withDistance(curve, nearestPlace(curve, query));
}

} // namespace batten
