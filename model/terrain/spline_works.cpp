#include "model/terrain/spline_works.h"

#include "model/build/reach.h"
#include "model/scene/deck.h"
#include "model/terrain/carving.h"
#include "model/terrain/deck_works.h"
#include "model/terrain/pad_works.h"

#include <algorithm>

namespace batten {
namespace {

constexpr std::size_t segmentsInAGroup = 8;
constexpr std::size_t mostWorksInAGroup = 32;

std::optional<std::size_t> blockOf(const Works& works) {
    return works.segment ? std::optional(*works.segment / segmentsInAGroup) : std::nullopt;
}

bool belongsTo(const WorksGroup& group, const Works& works) {
    const auto keyOf = [](const Works& w) {
        return std::tuple(w.spline, w.rise, w.fall, w.bed, w.guardReach, blockOf(w));
    };
    return group.works.size() < mostWorksInAGroup && keyOf(group.all) == keyOf(works);
}

} // namespace

WorksGroups inGroups(const WorksList& list) {
    WorksGroups groups;
    std::shared_ptr<WorksGroup> last;
    for (const std::shared_ptr<const Works>& works : list) {
        if (!last || !belongsTo(*last, *works)) {
            groups.push_back(last = std::make_shared<WorksGroup>());
            last->all = {works->spline, works->rise, works->fall, works->bed, works->headroom, works->guardReach};
            last->all.segment = works->segment;
        }
        last->all.bounds.add(works->bounds);
        last->works.push_back(works);
    }
    return groups;
}

std::shared_ptr<const SplineWorks> wholeWorks(const SplineWorks::Site& site, const HeightField& ground,
                                              std::span<const Outline> islands, const Progress& progress) {
    const SceneSpline& spline = site.road->spline;
    const Curve& curve = site.road->curve;
    WorksBuilder builder(spline, ground.grid().cell);
    if (curve.length() > 0 && (!hasPad(spline) || Deck(curve, spline).hasWidth()))
        addDeckWorks(builder, curve, spline, ground, site.paved, progress);
    builder.breakOff();
    if (curve.length() > 0 && hasPad(spline))
        addPadWorks(builder, curve, spline, islands);
    return std::make_shared<const SplineWorks>(SplineWorks{site.road, site.paved, inGroups(builder.finish())});
}

std::shared_ptr<const SplineWorks> draftWorks(const SplineWorks::Site& site, const HeightField& ground,
                                              const std::shared_ptr<const SplineWorks>& earlier) {
    const SettledSpline& road = *site.road;
    if (!earlier || hasPad(road.spline) || hasPad(earlier->road->spline) || road.curve.length() == 0)
        return nullptr;
    SplineWorks draft{site.road, site.paved, {}, earlier->base ? earlier->base : earlier};
    Reach reach(*draft.base->road, road);
    reach.add(draft.base->paved, site.paved);
    const auto windows = reach.windows();
    if (!windows)
        return nullptr;

    const std::size_t segments = road.curve.segmentCount();
    std::vector<bool> redone((segments - 1) / segmentsInAGroup + 1);
    for (const PlaceRange& window : *windows) {
        const std::size_t end = std::size_t(std::ceil(window.to)) + (window.to < window.from ? segments : 0);
        for (auto segment = std::size_t(window.from); segment < end; ++segment)
            redone[segment % segments / segmentsInAGroup] = true;
    }
    std::vector<Box> left; // Where the redone segments were. Ends and guards there are out of date too.
    for (const std::shared_ptr<const WorksGroup>& group : draft.base->groups) {
        const auto isLeft = [&](const Works& works) {
            return std::ranges::any_of(left, [&](const Box& box) { return overlapInPlan(box, works.bounds); });
        };
        if (const auto block = blockOf(group->all); block && redone[*block]) {
            left.push_back(group->all.bounds);
        } else if (block || !isLeft(group->all)) {
            draft.groups.push_back(group);
        } else {
            WorksList kept = group->works;
            std::erase_if(kept, [&](const auto& works) { return isLeft(*works); });
            std::ranges::copy(inGroups(kept), std::back_inserter(draft.groups));
        }
    }
    for (auto block = std::find(redone.begin(), redone.end(), true); block != redone.end();) {
        const std::size_t first = std::size_t(block - redone.begin()) * segmentsInAGroup;
        block = std::find(block, redone.end(), false);
        const std::size_t end = std::min(std::size_t(block - redone.begin()) * segmentsInAGroup, segments);
        WorksBuilder builder(road.spline, ground.grid().cell);
        addSomeDeckWorks(builder, road.curve, road.spline, ground, site.paved, first, end);
        WorksList fresh = builder.finish();
        std::erase_if(fresh, [&](const auto& works) { return works->segment.value_or(first) < first; });
        std::ranges::copy(inGroups(fresh), std::back_inserter(draft.groups));
        block = std::find(block, redone.end(), true);
    }
    return std::make_shared<const SplineWorks>(std::move(draft));
}

Box changedGround(const HeightField* was, const HeightField* now) {
    Box changed;
    if (was == now)
        return changed;
    if (!was || !now || was->grid() != now->grid())
        return {Vec3(-infinity), Vec3(infinity)};
    for (int row = 0; row < now->tileRows(); ++row) {
        for (int column = 0; column < now->tileColumns(); ++column) {
            if (was->tile(column, row) != now->tile(column, row))
                changed.add(now->tileBounds(column, row));
        }
    }
    return changed;
}

} // namespace batten
