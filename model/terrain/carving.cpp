#include "model/terrain/carving.h"

#include "model/base/parallel.h"
#include "model/junctions/paving.h"
#include "model/terrain/deck_works.h"
#include "model/terrain/spline_works.h"
#include "model/terrain/tile_carver.h"

#include <algorithm>
#include <numbers>
#include <unordered_map>

namespace batten {

struct Carving::Memory {
    std::vector<std::shared_ptr<const SplineWorks>> splines;                            ///< By their ids.
    std::vector<std::pair<std::shared_ptr<const JunctionSite>, WorksGroups>> junctions; ///< In the paving's order.
    Paving paving;                                                                      ///< Only if it was not given.
    std::vector<Outline> islands;
    std::vector<const WorksGroup*> groups; ///< Of all the splines, and then of the junctions.
    std::vector<CarvedTile> tiles;
};

namespace {

using CarvingMemory = Carving::Memory;

CarvingMemory untouchedMemory(const HeightField& source) {
    CarvingMemory memory;
    for (int row = 0; row < source.tileRows(); ++row) {
        for (int column = 0; column < source.tileColumns(); ++column)
            memory.tiles.push_back({source.tile(column, row), TileReach::of(source, column, row)});
    }
    return memory;
}

/// Null if there is none.
std::shared_ptr<const SplineWorks> worksOfSpline(const CarvingMemory& memory, SplineId id) {
    const auto idOf = [](const auto& works) { return works->road->spline.id; };
    const auto found = std::ranges::lower_bound(memory.splines, id, {}, idOf);
    return found != memory.splines.end() && idOf(*found) == id ? *found : nullptr;
}

void gatherWorks(CarvingMemory& now, const CarvingMemory& before, const HeightField& source,
                 const CarvingInputs& inputs, const Progress& progress) {
    std::vector<std::function<void(const Progress&)>> tasks;
    const bool sameIslands = before.islands == inputs.islands;
    now.islands = inputs.islands;
    for (const SettledPointer& road : inputs.splines) {
        const auto& old = now.splines.emplace_back(worksOfSpline(before, road->spline.id));
        if (old && old->road == road && old->paved == inputs.paving.pavedOn(road->spline.id) &&
            (sameIslands || !hasPad(road->spline)) && !(inputs.exact && old->base))
            continue;
        tasks.emplace_back([&, i = now.splines.size() - 1](const Progress& own) {
            const SplineWorks::Site site{inputs.splines[i], inputs.paving.pavedOn(inputs.splines[i]->spline.id)};
            const auto draft = inputs.exact ? nullptr : draftWorks(site, source, now.splines[i]);
            now.splines[i] = draft ? draft : wholeWorks(site, source, inputs.islands, own);
        });
    }
    auto old = before.junctions.begin();
    for (const std::shared_ptr<const JunctionSite>& site : inputs.paving.sites()) {
        while (old != before.junctions.end() && old->first != site && old->first->junctions < site->junctions)
            ++old;
        if (old != before.junctions.end() && old->first == site) {
            now.junctions.push_back(*old++);
        } else if (site->earthworks) {
            now.junctions.emplace_back(site, WorksGroups());
            tasks.emplace_back([&, i = now.junctions.size() - 1](const Progress& own) {
                now.junctions[i].second = inGroups(worksOf(*now.junctions[i].first, source, own));
            });
        }
    }
    forEachInParallel(tasks.size(), progress, [&](std::size_t i, const Progress& own) { tasks[i](own); });
    const auto list = [&](const WorksGroups& groups) {
        for (const std::shared_ptr<const WorksGroup>& group : groups)
            now.groups.push_back(group.get());
    };
    for (const std::shared_ptr<const SplineWorks>& works : now.splines)
        list(works->groups);
    for (const auto& [site, groups] : now.junctions)
        list(groups);
}

/// The works of the groups that `others` lacks.
WorksList worksOnlyIn(std::span<const WorksGroup* const> groups, std::vector<const WorksGroup*> others) {
    std::ranges::sort(others);
    WorksList works;
    for (const WorksGroup* group : groups) {
        if (!std::ranges::binary_search(others, group))
            works.insert(works.end(), group->works.begin(), group->works.end());
    }
    return works;
}

/// The works that only one of the two carvings has.
WorksList worksThatDiffer(const CarvingMemory& before, const CarvingMemory& now) {
    const auto keyOf = [](const Works& works) { return works.bounds.low.x + std::numbers::pi * works.bounds.high.z; };
    WorksList gone = worksOnlyIn(before.groups, now.groups);
    std::unordered_multimap<double, std::shared_ptr<const Works>*> unmatched;
    for (std::shared_ptr<const Works>& works : gone)
        unmatched.emplace(keyOf(*works), &works);
    WorksList differing;
    for (const std::shared_ptr<const Works>& works : worksOnlyIn(now.groups, before.groups)) {
        const auto [first, last] = unmatched.equal_range(keyOf(*works));
        const auto same = std::find_if(first, last, [&](const auto& old) { return **old.second == *works; });
        if (same == last) {
            differing.push_back(works);
        } else {
            same->second->reset();
            unmatched.erase(same);
        }
    }
    std::erase(gone, nullptr);
    differing.insert(differing.end(), gone.begin(), gone.end());
    return differing;
}

/// Those that may shape a tile or several, whatever height fills raise them to.
std::vector<const WorksGroup*> groupsReaching(TileReach reach, std::span<const WorksGroup* const> groups) {
    constexpr double spare = 1; // Metres.
    for (const WorksGroup* group : groups) {
        if (reach.mayBeFilledBy(group->all))
            reach.top = std::max(reach.top, group->all.bounds.high.y + spare);
    }
    std::vector<const WorksGroup*> reaching;
    std::ranges::copy_if(groups, std::back_inserter(reaching), [&](const WorksGroup* group) {
        return reach.mayBeFilledBy(group->all) || reach.mayBeCutBy(group->all);
    });
    return reaching;
}

/// Returns how many were carved.
std::size_t carveTiles(CarvingMemory& now, const WorksGroups& changes, const HeightField& source,
                       const Progress& progress) {
    std::vector<int> reached;
    TileReach all{Vec2(infinity), Vec2(-infinity), infinity, -infinity};
    for (int index = 0; index < std::ssize(now.tiles); ++index) {
        report(progress, 0);
        const TileReach& reach = now.tiles[std::size_t(index)].reach;
        const auto reaches = [&](const Works& works) { return reach.mayBeFilledBy(works) || reach.mayBeCutBy(works); };
        const auto hasOneThatReaches = [&](const auto& group) {
            return reaches(group->all) &&
                   std::ranges::any_of(group->works, [&](const auto& works) { return reaches(*works); });
        };
        if (std::ranges::none_of(changes, hasOneThatReaches))
            continue;
        reached.push_back(index);
        const TileReach own = TileReach::of(source, index % source.tileColumns(), index / source.tileColumns());
        all = {glm::min(all.low, own.low), glm::max(all.high, own.high), std::min(all.bottom, own.bottom),
               std::max(all.top, own.top)};
    }
    const std::vector<const WorksGroup*> nearby = groupsReaching(all, now.groups);
    forEachInParallel(reached.size(), progress, [&](std::size_t i, const Progress&) {
        const int column = reached[i] % source.tileColumns();
        const int row = reached[i] / source.tileColumns();
        WorksList works;
        for (const WorksGroup* group : groupsReaching(TileReach::of(source, column, row), nearby))
            works.insert(works.end(), group->works.begin(), group->works.end());
        CarvedTile fresh = carveTile(source, column, row, works);
        CarvedTile& kept = now.tiles[std::size_t(reached[i])];
        if (fresh.tile->values == kept.tile->values && fresh.tile->marks == kept.tile->marks)
            fresh.tile = kept.tile;
        kept = std::move(fresh);
    });
    return reached.size();
}

/// `paving` is kept for the next carving to start from.
Carving carveWith(std::shared_ptr<const HeightField> source, const CarvingInputs& inputs, const Carving& previous,
                  Paving paving, const Progress& progress) {
    if (!source || inputs.splines.empty())
        return {source, std::move(source)};
    const bool sameSource =
        previous.memory && previous.source->grid() == source->grid() && previous.source->tiles() == source->tiles();
    const auto before = sameSource ? previous.memory : std::make_shared<const CarvingMemory>(untouchedMemory(*source));
    const auto now =
        std::make_shared<CarvingMemory>(CarvingMemory{.paving = std::move(paving), .tiles = before->tiles});
    gatherWorks(*now, *before, *source, inputs, keepAlive(progress));

    Carving carving{source};
    carving.tilesCarved = carveTiles(*now, inGroups(worksThatDiffer(*before, *now)), *source, progress);
    carving.isDraft = !inputs.paving.isExact() ||
                      std::ranges::any_of(now->splines, [](const auto& works) { return works->base != nullptr; });
    HeightField::Tiles tiles;
    for (const CarvedTile& kept : now->tiles) {
        tiles.push_back(kept.tile);
        for (const auto& [id, moved] : kept.volumes) {
            for (EarthVolumes* sum : {&carving.volumes, &carving.volumesBySpline[id]})
                *sum = {sum->cut + moved.cut, sum->fill + moved.fill};
        }
    }
    const bool sameField = sameSource && tiles == previous.field->tiles();
    carving.field = sameField ? previous.field : std::make_shared<const HeightField>(source->grid(), std::move(tiles));
    carving.memory = now;
    return carving;
}

bool isFilled(const Part& part, bool asIsland) {
    const auto* fill = std::get_if<Fill>(&part);
    return fill && fill->enabled && fill->island == asIsland;
}

} // namespace

bool movesEarth(const SceneSpline& spline) {
    return spline.enabled && spline.earthworks;
}

bool hasPad(const SceneSpline& spline) {
    if (!spline.earthworks || !spline.isLoop())
        return false;
    const bool hasWidth =
        spline.width != Vec2(0) || spline.findChannel(widthLeftChannel) || spline.findChannel(widthRightChannel);
    const auto has = [&](bool island) {
        return std::ranges::any_of(spline.parts, [&](const Part& part) { return isFilled(part, island); });
    };
    return spline.earthworks->pad.value_or(has(false) || (!hasWidth && !has(true)));
}

Carving carve(std::shared_ptr<const HeightField> source, std::span<const SceneSpline> splines, const Carving& previous,
              const Progress& progress, const Paving* paved) {
    if (!source || std::ranges::none_of(splines, movesEarth))
        return {source, std::move(source)};
    const CarvingMemory none;
    const CarvingMemory& before = previous.memory ? *previous.memory : none;
    const Paving paving = Paving::of(splines, paved ? *paved : before.paving, keepAlive(progress));
    const std::vector<Outline> islands = std::ranges::any_of(splines, hasPad) ? islandsOf(splines) : none.islands;
    CarvingInputs inputs{{}, paving, islands};
    for (const SceneSpline& spline : splines) {
        if (!movesEarth(spline))
            continue;
        report(progress, 0);
        const auto old = worksOfSpline(before, spline.id);
        inputs.splines.push_back(old && old->road->isOf(spline) ? old->road
                                                                : std::make_shared<const SettledSpline>(spline));
    }
    std::ranges::stable_sort(inputs.splines, {}, [](const SettledPointer& road) { return road->spline.id; });
    return carveWith(std::move(source), inputs, previous, paving, progress);
}

Carving carveSettled(std::shared_ptr<const HeightField> source, const CarvingInputs& inputs, const Carving& previous,
                     const Progress& progress) {
    return carveWith(std::move(source), inputs, previous, {}, progress);
}

} // namespace batten
