#include "model/curve/steep_ranges.h"

#include "model/curve/bernstein.h"

namespace batten {
namespace {

constexpr double steepCosineSquared = 0.75;

/// By control values: a quartic that is positive where the quadratic with these control vectors is steep.
inline Bernstein<5> steepnessOf(const Vec3& first, const Vec3& middle, const Vec3& last, const Vec3& up) {
    const Vec3 rise(glm::dot(first, up), glm::dot(middle, up), glm::dot(last, up));
    const auto excess = [](const Vec3& a, const Vec3& b, double rises) {
        return rises - steepCosineSquared * glm::dot(a, b);
    };
    return {{excess(first, first, rise.x * rise.x), excess(first, middle, rise.x * rise.y),
             (2 * excess(middle, middle, rise.y * rise.y) + excess(first, last, rise.x * rise.z)) * (1.0 / 3),
             excess(middle, last, rise.y * rise.z), excess(last, last, rise.z * rise.z)}};
}

/// True if its invariants show that it is negative for every t. That settles most tight loops, which halving takes long
/// over.
bool isNegativeEverywhere(const Bernstein<5>& quartic) {
    const auto& [a, b, c, d, e] = quartic.values;
    const double i = a * e - 4 * b * d + 3 * c * c;
    const double h = a * c - b * b;
    const double j = h * e + (2 * b * d - c * c) * c - a * d * d;
    const double size = a * a + b * b + c * c + d * d + e * e;
    return std::max(std::max(a, 1e-12 * size * size * size - (i * i * i - 27 * j * j)),
                    12 * h * std::min(h, 0.0) - (a * a * i - 1e-12 * size * size)) < 0;
}

} // namespace

// Neither loop has a branch to guess, so the processor overlaps the cubics.
std::uint64_t maybeSteep(std::span<const Cubic> cubics, const Vec3& up) {
    std::array<Bernstein<5>, cubicsInASieve> quartics;
    std::uint64_t bits = 0;
    for (std::size_t k = 0; k < cubics.size(); ++k) {
        const Cubic& cubic = cubics[k];
        const auto [a, b, c, d, e] =
            steepnessOf(cubic.leave, cubic.chord * 3.0 - cubic.leave - cubic.arrive, cubic.arrive, up).values;
        quartics[k] = {{a, b, c, d, e}};
        bits |= std::uint64_t(std::max(std::max(std::max(a, b), std::max(c, d)), e) >= 0) << k;
    }
    for (std::uint64_t left = bits; left != 0; left &= left - 1) {
        const auto k = std::size_t(std::countr_zero(left));
        bits ^= std::uint64_t(isNegativeEverywhere(quartics[k])) << k;
    }
    return bits;
}

std::vector<ParameterRange> steepRanges(const Cubic& cubic, const Vec3& up) {
    const Heading heading(cubic);
    const auto excess = [&](const Vec3& a, const Vec3& b) {
        return glm::dot(a, up) * glm::dot(b, up) - steepCosineSquared * glm::dot(a, b);
    };
    const auto& [a, b, c] = heading;
    const Polynomial<5> steepness{excess(a, a), 2 * excess(a, b), excess(b, b) + 2 * excess(a, c), 2 * excess(b, c),
                                  excess(c, c)};
    Roots<4> roots;
    if (!visitRoots(steepness, Bernstein<5>::of(steepness), 0, 1, true, [&](double root) { roots.add(root); }))
        roots = signChanges(steepness);
    else if (roots.begin() == roots.end() && steepness[0] < 0)
        return {};

    std::vector<ParameterRange> ranges;
    const double rounding = 1e-12 * (lengthSquared(a) + lengthSquared(b) + lengthSquared(c));
    double from = 0;
    const auto advanceTo = [&](double to) {
        // Only by a cusp is the quartic too small to tell.
        const double value = evaluateInPairs(steepness, (from + to) / 2);
        const bool steep = std::abs(value) > rounding
                               ? value > 0
                               : glm::pow(glm::dot(heading.unit((from + to) / 2), up), 2) >= steepCosineSquared;
        // A cusp is a double root, which rounding splits by about 1e-8.
        const bool sliver = to - from < 1e-7;
        const bool continues = !ranges.empty() && ranges.back().to == from;
        if (continues && (sliver || steep))
            ranges.back().to = to;
        else if (!sliver && steep)
            ranges.push_back({from < 1e-7 ? 0 : from, to});
        from = to;
    };
    for (const double root : roots)
        advanceTo(root);
    advanceTo(1);
    return ranges;
}

} // namespace batten
