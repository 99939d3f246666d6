#include "model/junctions/paving.h"

#include "model/base/parallel.h"
#include "model/build/reach.h"
#include "model/junctions/planner.h"
#include "model/junctions/trimming.h"

#include <algorithm>
#include <utility>

namespace batten {

Paving::Paving(std::span<const SceneSpline* const> splines, const Paving& previous, const Progress& progress)
    : Paving(previous) {
    std::map<SplineId, SettledPointer> unused = ownMemory().roads;
    std::vector<SplineId> order;
    std::vector<const SceneSpline*> changed;
    for (const SceneSpline* spline : splines) {
        if (spline->ties.empty())
            continue;
        order.push_back(spline->id);
        if (const auto old = unused.extract(spline->id); !old || !old.mapped()->isOf(*spline))
            changed.push_back(spline);
    }
    std::vector<SettledPointer> roads(changed.size());
    forEachInParallel(
        changed.size(), keepAlive(progress),
        [&](std::size_t i, const Progress&) { roads[i] = std::make_shared<const SettledSpline>(*changed[i]); },
        [&](std::size_t i) { put(changed[i]->id, roads[i]); });
    for (const auto& [id, road] : unused)
        put(id, nullptr);
    setOrder(order);
    update(true, progress);
}

Paving::Memory& Paving::ownMemory() {
    if (memory_.use_count() != 1)
        memory_ = memory_ ? std::make_shared<Memory>(*memory_) : std::make_shared<Memory>();
    // Copying the pointer, unlike counting its holders, waits for whatever the last of them did on its thread.
    return *std::shared_ptr(memory_);
}

void Paving::put(SplineId id, SettledPointer road) {
    Memory& memory = ownMemory();
    const auto entry = memory.roads.extract(id);
    const SettledSpline* old = entry ? entry.mapped().get() : nullptr;
    if (road && road->spline.ties.empty())
        road = nullptr;
    if (road)
        memory.roads[id] = road;
    if (old && road && old->spline.ties == road->spline.ties) {
        Reach reach(*old, *road);
        reach.add(old->spline.parts, road->spline.parts);
        if (const auto windows = reach.windows()) {
            memory.deferred.insert(id);
            for (const PlaceRange& window : *windows)
                memory.markAround(road->spline, window);
        } else {
            memory.markAllOn(road->spline);
        }
        return;
    }
    for (std::size_t i = 0; old && i < old->spline.ties.size(); ++i) {
        std::erase(memory.nodes.at(old->spline.ties[i].junction.id).ties, std::pair(id, i));
        memory.rewired.insert(old->spline.ties[i].junction.id);
    }
    for (std::size_t i = 0; road && i < road->spline.ties.size(); ++i) {
        memory.nodes[road->spline.ties[i].junction.id].ties.emplace_back(id, i);
        memory.rewired.insert(road->spline.ties[i].junction.id);
    }
}

void Paving::setOrder(std::span<const SplineId> order) {
    Memory& memory = ownMemory();
    const auto former = std::exchange(memory.ranks, {});
    std::size_t highest = 0;
    for (const SplineId id : order) {
        memory.ranks.emplace(id, memory.ranks.size());
        if (const auto rank = former.find(id); rank != former.end() && memory.roads.contains(id)) {
            if (rank->second < highest)
                memory.markAllOn(memory.roads.at(id)->spline);
            highest = std::max(highest, rank->second);
        }
    }
}

std::set<SplineId> Paving::update(bool exact, const Progress& progress) {
    Memory& memory = ownMemory();
    std::set<SplineId> shaken = exact ? std::exchange(memory.deferred, {}) : std::set<SplineId>();
    for (const JunctionId id : std::exchange(memory.rewired, {})) {
        memory.stale.insert(id);
        for (const auto& [road, index] : memory.nodes.at(id).ties)
            shaken.insert(road);
    }
    for (const SplineId id : shaken) {
        if (const auto road = memory.roads.find(id); road != memory.roads.end())
            memory.markAllOn(road->second->spline);
    }
    const auto [gone, added] = paving::planStale(memory, progress);
    memory.stale.clear();
    replace(gone, added);
    std::set<SplineId> changed;
    for (const Sites* sites : {&gone, &added}) {
        for (const std::shared_ptr<const JunctionSite>& site : *sites) {
            for (const JunctionSite::Arm& arm : site->arms)
                changed.insert(arm.spline);
        }
    }
    return changed;
}

bool Paving::isExact() const {
    return !memory_ || memory_->deferred.empty();
}

void Paving::replace(const Sites& gone, const Sites& added) {
    const auto firstOf = [](const auto& site) { return site->junctions.front(); };
    for (const std::shared_ptr<const JunctionSite>& site : gone) {
        sites_.erase(std::ranges::lower_bound(sites_, firstOf(site), {}, firstOf));
        for (const JunctionSite::Arm& arm : site->arms)
            std::erase_if(claims_[arm.spline], [&](const Claim& claim) { return claim.arm == &arm; });
    }
    for (const std::shared_ptr<const JunctionSite>& site : added) {
        sites_.insert(std::ranges::lower_bound(sites_, firstOf(site), {}, firstOf), site);
        for (const JunctionSite::Arm& arm : site->arms) {
            std::vector<Claim>& claims = claims_[arm.spline];
            claims.insert(std::ranges::upper_bound(claims, firstOf(site), {},
                                                   [&](const Claim& claim) { return firstOf(claim.site); }),
                          {site.get(), &arm});
        }
    }
}

Paving Paving::of(std::span<const SceneSpline> splines, const Paving& previous, const Progress& progress) {
    std::vector<const SceneSpline*> enabled;
    for (const SceneSpline& spline : splines) {
        if (spline.enabled)
            enabled.push_back(&spline);
    }
    return {enabled, previous, progress};
}

std::span<const Paving::Claim> Paving::claimsOn(SplineId spline) const {
    const auto found = claims_.find(spline);
    return found == claims_.end() ? std::span<const Claim>() : found->second;
}

std::vector<PlaceRange> Paving::pavedOn(SplineId spline) const {
    std::vector<PlaceRange> ranges;
    for (const Claim& claim : claimsOn(spline)) {
        if (claim.site->isPaved())
            ranges.push_back(claim.arm->taken);
    }
    return ranges;
}

std::vector<PlaceRange> Paving::takenFrom(SplineId spline) const {
    std::vector<PlaceRange> ranges;
    for (const Claim& claim : claimsOn(spline))
        ranges.insert(ranges.end(), {claim.arm->taken, claim.arm->unmarked});
    return ranges;
}

std::optional<SceneSpline> Paving::trimmed(SplineId spline) const {
    if (claimsOn(spline).empty())
        return std::nullopt;
    const SettledSpline& road = *memory_->roads.at(spline);
    std::optional<Parts> parts = paving::partsKeptOut(road, claimsOn(spline));
    if (!parts)
        return std::nullopt;
    SceneSpline kept = road.withParts(std::move(*parts));
    kept.points = road.spline.points;
    return kept;
}

} // namespace batten
