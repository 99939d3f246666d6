#include "model/curve/nearest.h"

#include "model/base/thread_progress.h"
#include "model/curve/bernstein.h"
#include "model/curve/nearest_so_far.h"
#include "model/curve/sampler.h"

#include <algorithm>

namespace batten {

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
    if (!visitRoots(closing, Bernstein<6>::of(closing), 0, 1, false, consider))
        std::ranges::for_each(signChanges(closing), consider);
    if (const double atEnd = lengthSquared(a + cubic.chord); atEnd < best.gapSquared)
        best = {1, atEnd};
    return best;
}

NearestPlace nearestPlace(const Curve& curve, const Vec3& query) {
    chanceToCancel();
    NearestSoFar found(curve, query);
    found.searchTree();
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
