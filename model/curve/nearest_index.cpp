#include "model/curve/nearest_index.h"

#include "model/base/thread_progress.h"
#include "model/curve/large_buffer.h"
#include "model/curve/nearest_so_far.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>
#include <utility>

namespace batten {
namespace {

using lanes::branches;

/// Where the unused lanes of a group lie: too far to be nearest, and near enough to square in float32.
constexpr float nowhere = 1e18F;

struct Capsule {
    glm::vec3 start{nowhere};
    glm::vec3 chord{0};
    float radius = 0;
    std::int32_t segment = 0;
};

Capsule capsuleAround(const Cubic& cubic, std::size_t segment) {
    const double squared = lengthSquared(cubic.chord);
    const auto squaredFromChord = [&](const Vec3& control) {
        const double along = std::clamp(glm::dot(control, cubic.chord) / std::max(squared, 1e-300), 0.0, 1.0);
        return lengthSquared(control - cubic.chord * along);
    };
    // The two inner control points never have more than three quarters of the weight.
    const double bulge = 0.75 * std::sqrt(std::max(squaredFromChord(cubic.leave * (1.0 / 3)),
                                                   squaredFromChord(cubic.chord - cubic.arrive * (1.0 / 3))));
    return {cubic.start, cubic.chord, float(bulge + 1e-6 * (bulge + std::sqrt(squared))), std::int32_t(segment)};
}

struct CapsuleCentre {
    glm::vec3 position;
    std::uint32_t capsule;
};

/// Divides the capsules across their widest axis, again and again, so that each aligned run of 2^n is compact. Only
/// speed depends on that, so it is enough to sort them into bins. `spare` is as long as `centres`.
void sortInSpace(std::span<CapsuleCentre> centres, std::span<CapsuleCentre> spare) {
    if (centres.size() <= branches)
        return;
    if (centres.size() > 4096)
        chanceToCancel();
    glm::vec3 low(nowhere);
    glm::vec3 high(-nowhere);
    for (const CapsuleCentre& centre : centres) {
        low = glm::min(low, centre.position);
        high = glm::max(high, centre.position);
    }
    const glm::vec3 size = high - low;
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;

    constexpr std::size_t mostBins = 256;
    const std::size_t bins = std::min(centres.size(), mostBins);
    const float perUnit = (float(bins) - 0.5F) / std::max(size[axis], 1e-30F);
    const auto binOf = [&, coordinate = std::array{&glm::vec3::x, &glm::vec3::y, &glm::vec3::z}[std::size_t(axis)]](
                           const CapsuleCentre& centre) {
        return std::size_t(int((centre.position.*coordinate - low.*coordinate) * perUnit));
    };
    std::array<std::uint32_t, mostBins> starts;
    std::fill_n(starts.begin(), bins, 0);
    for (const CapsuleCentre& centre : centres)
        ++starts[binOf(centre)];
    std::exclusive_scan(starts.begin(), starts.begin() + std::ptrdiff_t(bins), starts.begin(), 0U);
    for (const CapsuleCentre& centre : centres)
        spare[starts[binOf(centre)]++] = centre;
    std::copy_n(spare.begin(), centres.size(), centres.begin());

    // Quarters are less compact than halves, which matters only near the leaves.
    const std::size_t part = std::bit_floor(centres.size() - 1) / (centres.size() > branches * branches ? 2 : 1);
    for (std::size_t first = 0; first < centres.size(); first += part)
        sortInSpace(centres.subspan(first, std::min(part, centres.size() - first)), spare);
}

/// Makes a level of the tree from its boxes, and replaces them with the box round each group.
std::vector<lanes::BoxGroup> groupBoxes(std::vector<Box>& boxes) {
    std::vector<lanes::BoxGroup> groups((boxes.size() + branches - 1) / branches);
    std::vector<Box> parents(groups.size());
    for (std::size_t i = 0; i < groups.size() * branches; ++i) {
        const Box box = i < boxes.size() ? boxes[i] : Box{Vec3(nowhere), Vec3(nowhere)};
        for (int axis = 0; axis < 3; ++axis) {
            groups[i / branches].low[std::size_t(axis)][i % branches] = float(box.low[axis]);
            groups[i / branches].high[std::size_t(axis)][i % branches] = float(box.high[axis]);
        }
        if (i < boxes.size())
            parents[i / branches].add(box);
    }
    boxes = std::move(parents);
    return groups;
}

} // namespace

NearestIndex::NearestIndex(const Curve& curve) : curve_(curve) {
    if (curve.length() == 0)
        return;
    centre_ = curve.bounds().centre();
    scale_ = 2 / largestComponent(curve.bounds().size());

    constexpr int parts = 4;
    std::vector<Capsule> capsules;
    reserveLarge(capsules, parts * curve.segmentCount());
    for (std::size_t segment = 0; segment < curve.segmentCount(); ++segment) {
        chanceToCancel();
        const Cubic& world = curve.path().cubics[segment];
        const Cubic cubic{(world.start - centre_) * scale_, world.chord * scale_, world.leave * scale_,
                          world.arrive * scale_};
        for (int part = 0; part < parts; ++part)
            capsules.push_back(capsuleAround(cubic.part(double(part) / parts, double(part + 1) / parts), segment));
    }
    std::vector<CapsuleCentre> centres;
    reserveLarge(centres, 2 * capsules.size());
    for (const Capsule& capsule : capsules)
        centres.push_back({capsule.start + capsule.chord / 2.0F, std::uint32_t(centres.size())});
    centres.resize(2 * capsules.size());
    sortInSpace(std::span(centres).first(capsules.size()), std::span(centres).last(capsules.size()));

    std::vector<Box> boxes((capsules.size() + branches - 1) / branches);
    reserveLarge(capsules_, boxes.size());
    capsules_.resize(boxes.size());
    for (std::size_t i = 0; i < boxes.size() * branches; ++i) {
        const Capsule capsule = i < capsules.size() ? capsules[centres[i].capsule] : Capsule();
        lanes::CapsuleGroup& group = capsules_[i / branches];
        const std::size_t lane = i % branches;
        for (int axis = 0; axis < 3; ++axis) {
            group.start[std::size_t(axis)][lane] = capsule.start[axis];
            group.chord[std::size_t(axis)][lane] = capsule.chord[axis];
        }
        group.perSquare[lane] = 1 / std::max(glm::dot(capsule.chord, capsule.chord), 1e-30F);
        group.radius[lane] = capsule.radius;
        group.segment[lane] = capsule.segment;
        if (i >= capsules.size())
            continue;
        for (const Vec3& end : {Vec3(capsule.start), Vec3(capsule.start) + Vec3(capsule.chord)})
            boxes[i / branches].add(Box{end - double(capsule.radius), end + double(capsule.radius)});
    }
    do
        levels_.push_back(groupBoxes(boxes));
    while (boxes.size() > 1);
}

NearestPlace NearestIndex::nearestPlace(const Vec3& query) const {
    const Vec3 scaled = (query - centre_) * scale_;
    if (levels_.empty() || !(lengthSquared(scaled) < 1e12))
        return batten::nearestPlace(curve_, query);
    lanes::CapsuleTree tree;
    tree.capsules = capsules_.data();
    tree.depth = levels_.size();
    for (std::size_t level = 0; level < tree.depth; ++level)
        tree.levels[level] = levels_[tree.depth - 1 - level].data();

    NearestSoFar found(curve_, query);
    const auto solve = [this, &found](std::span<const std::int32_t> segments) {
        for (auto next = segments.begin(); next != segments.end(); ++next) {
            if (std::find(segments.begin(), next, *next) == next)
                found.consider(std::size_t(*next));
        }
        return float(std::sqrt(found.gapSquared()) * scale_);
    };
    lanes::kernels().shortlist(tree, {float(scaled.x), float(scaled.y), float(scaled.z)}, solve);
    return found.result();
}

Nearest NearestIndex::nearest(const Vec3& query) const {
    return withDistance(curve_, nearestPlace(query));
}

void nearestToEach(const Curve& curve, std::span<const Vec3> queries,
                   const std::function<void(const NearestPlace&)>& visit) {
    // As `NearestSoFar::searchTree` counts work.
    constexpr double toIndexASegment = 40;
    constexpr double toSearchTheIndex = 30;
    std::optional<NearestIndex> index;
    double work = 0;
    for (std::size_t done = 0; done < queries.size(); ++done) {
        chanceToCancel();
        if (index) {
            visit(index->nearestPlace(queries[done]));
            continue;
        }
        NearestSoFar found(curve, queries[done]);
        work += double(found.searchTree());
        visit(found.result());
        const double saved = (work / double(done + 1) - toSearchTheIndex) * double(queries.size() - done - 1);
        if (saved > toIndexASegment * double(curve.segmentCount()))
            index.emplace(curve);
    }
}

} // namespace batten
