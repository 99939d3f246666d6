#include "model/terrain/carving.h"

#include "model/junctions/paving.h"
#include "model/scene/deck.h"
#include "model/terrain/deck_works.h"
#include "model/terrain/pad_works.h"
#include "model/terrain/tile_carver.h"

#include <algorithm>
#include <numbers>
#include <unordered_map>

namespace batten {

struct Carving::Memory {
    struct Worked {
        SceneSpline spline;
        std::vector<PlaceRange> paved;
        WorksList works;
    };

    std::multimap<SplineId, std::shared_ptr<const Worked>> splines;
    Paving paving;
    std::map<const JunctionSite*, WorksList> junctions; ///< The paving keeps them alive.
    std::vector<Outline> islands;
    WorksList works; ///< Of all the splines, in the order of their ids, and then of the junctions.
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

std::shared_ptr<const CarvingMemory::Worked> workedSpline(const SceneSpline& spline, const HeightField& source,
                                                          const CarvingMemory& before, const CarvingMemory& now,
                                                          const Progress& progress) {
    const std::vector<PlaceRange> paved = now.paving.pavedOn(spline.id);
    for (auto [old, end] = before.splines.equal_range(spline.id); old != end; ++old) {
        if (old->second->spline == spline && old->second->paved == paved &&
            (!hasPad(spline) || before.islands == now.islands))
            return old->second;
    }
    const Curve curve(spline);
    WorksBuilder builder(spline, source.grid().cell);
    if (curve.length() > 0 && (!hasPad(spline) || Deck(curve, spline).hasWidth()))
        addDeckWorks(builder, curve, spline, source, paved, progress);
    builder.breakOff();
    if (curve.length() > 0 && hasPad(spline))
        addPadWorks(builder, curve, spline, now.islands);
    return std::make_shared<const CarvingMemory::Worked>(CarvingMemory::Worked{spline, paved, builder.finish()});
}

/// The works that only one of the two lists has.
std::vector<const Works*> worksThatDiffer(const WorksList& before, const WorksList& after) {
    const auto keyOf = [](const Works& works) { return works.bounds.low.x + std::numbers::pi * works.bounds.high.z; };
    std::unordered_multimap<double, const Works*> unmatched;
    for (const std::shared_ptr<const Works>& works : before)
        unmatched.emplace(keyOf(*works), works.get());
    std::vector<const Works*> differing;
    for (const std::shared_ptr<const Works>& works : after) {
        const auto [first, last] = unmatched.equal_range(keyOf(*works));
        const auto same = std::find_if(
            first, last, [&](const auto& old) { return old.second == works.get() || *old.second == *works; });
        if (same == last)
            differing.push_back(works.get());
        else
            unmatched.erase(same);
    }
    for (const auto& [key, works] : unmatched)
        differing.push_back(works);
    return differing;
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
              const Progress& progress) {
    if (!source || std::ranges::none_of(splines, movesEarth))
        return {source, std::move(source)};
    const bool sameSource =
        previous.memory && previous.source->grid() == source->grid() && previous.source->tiles() == source->tiles();
    const auto before = sameSource ? previous.memory : std::make_shared<const CarvingMemory>(untouchedMemory(*source));

    const auto now = std::make_shared<CarvingMemory>();
    now->paving = Paving::of(splines, previous.memory ? previous.memory->paving : Paving(), keepAlive(progress));
    if (std::ranges::any_of(splines, hasPad))
        now->islands = islandsOf(splines);
    for (const SceneSpline& spline : splines) {
        if (movesEarth(spline))
            now->splines.emplace(spline.id, workedSpline(spline, *source, *before, *now, keepAlive(progress)));
    }
    for (const auto& [id, worked] : now->splines)
        now->works.insert(now->works.end(), worked->works.begin(), worked->works.end());
    for (const std::shared_ptr<const JunctionSite>& site : now->paving.sites()) {
        if (!site->earthworks)
            continue;
        const auto old = before->junctions.find(site.get());
        const WorksList& works = now->junctions[site.get()] =
            old != before->junctions.end() ? old->second : worksOf(*site, *source, keepAlive(progress));
        now->works.insert(now->works.end(), works.begin(), works.end());
    }

    const std::vector<const Works*> changes = worksThatDiffer(before->works, now->works);
    Carving carving{source};
    now->tiles = before->tiles;
    HeightField::Tiles tiles;
    for (CarvedTile& kept : now->tiles) {
        const auto reaches = [&](const Works* works) {
            return kept.reach.mayBeFilledBy(*works) || kept.reach.mayBeCutBy(*works);
        };
        if (std::ranges::any_of(changes, reaches)) {
            report(progress, double(tiles.size()) / double(now->tiles.size()));
            const auto index = int(tiles.size());
            CarvedTile fresh =
                carveTile(*source, index % source->tileColumns(), index / source->tileColumns(), now->works);
            if (fresh.tile->values == kept.tile->values && fresh.tile->marks == kept.tile->marks)
                fresh.tile = kept.tile;
            kept = std::move(fresh);
            ++carving.tilesCarved;
        }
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

} // namespace batten
