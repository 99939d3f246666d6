#include "model/document/imported_splines.h"

#include "model/curve/nearest.h"
#include "model/document/junction_steps.h"
#include "model/document/map_edits.h"
#include "model/document/material_edits.h"
#include "model/document/target_steps.h"
#include "model/scene/junction_edits.h"
#include "model/shaping/matching.h"
#include "model/shaping/shaped.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace batten {
namespace {

/// The file's curve, with what the user put along the one that it replaces. The file's own channels and markers
/// replace those of their names.
Shaped withShapeOf(const SceneSpline& held, SceneSpline fresh) {
    fresh.id = held.id;
    fresh.name = held.name;
    fresh.density = held.density;
    fresh.sendToGpu = held.sendToGpu;
    fresh.enabled = held.enabled;
    fresh.visible = held.visible;
    Shaped result = Shaped::unchanged(held);
    const SplineContents freshTies{.ties = fresh.ties};
    const PlaceMap same = PlaceMap::same(fresh);
    const RemapSource brought{fresh, freshTies, same};
    result.replacePoints(fresh, matchPlaces(held, fresh), std::span(&brought, fresh.ties.empty() ? 0 : 1));

    SplineContents& kept = result.spline;
    kept.width = kept.width == Vec2(0) ? fresh.width : kept.width;
    if (fresh.motion) {
        const std::optional<Train> train = kept.motion ? kept.motion->train : std::nullopt;
        kept.motion = fresh.motion;
        kept.motion->train = fresh.motion->train ? fresh.motion->train : train;
    }
    kept.camera = fresh.camera ? fresh.camera : kept.camera;
    if (kept.parts.empty())
        kept.parts = std::move(fresh.parts);
    std::erase_if(kept.channels, [&](const Channel& channel) {
        return fresh.findChannel(channel.name) ||
               (fresh.camera && (channel.name == speedChannel || channel.name == fovChannel));
    });
    std::ranges::move(fresh.channels, std::back_inserter(kept.channels));
    std::set<std::string> names;
    for (const Marker& marker : fresh.markers)
        names.insert(marker.name);
    std::erase_if(kept.markers, [&](const Marker& marker) { return names.contains(marker.name); });
    std::ranges::move(fresh.markers, std::back_inserter(kept.markers));
    return result;
}

/// The earlier spline that a fresh one seems to be, or to be a piece of, though their names differ. Null if none.
const SceneSpline* forerunnerOf(const SceneSpline& fresh, const Document& document,
                                std::span<const SplineId> unmatched) {
    constexpr double near = 0.01; // Of the length.
    const Curve curve = unmatched.empty() ? Curve() : Curve(fresh);
    const SceneSpline* best = nullptr;
    double least = near * curve.length();
    for (const SplineId id : curve.empty() ? std::span<const SplineId>() : unmatched) {
        const Curve& old = document.curve(id);
        const double gap =
            old.empty() ? infinity : nearestPlace(old, curve.frameAtDistance(curve.length() / 2).position).gap;
        if (gap <= least)
            std::tie(best, least) = std::pair{&document.spline(id), gap};
    }
    return best;
}

/// What lay along `forerunner`, on the stretch of it that `fresh` has.
void inherit(SceneSpline& fresh, const SceneSpline& forerunner) {
    const Curve old(forerunner);
    const Curve curve(fresh);
    SceneSpline held = forerunner;
    held.ties.clear();
    std::erase_if(held.markers, [&](const Marker& marker) {
        return nearestPlace(curve, old.positionAtKey(marker.at)).gap > 0.01 * curve.length();
    });
    fresh.contents() = withShapeOf(held, fresh).spline;
}

/// A file that brings junctions replaces those among the splines that it brought before.
void renewImportedJunctions(Transaction& step, const Document& document, std::span<SceneSpline> imported,
                            const ImportedSplines& earlier) {
    if (std::ranges::all_of(imported, [](const SceneSpline& spline) { return spline.ties.empty(); }))
        return;
    std::set<SplineId> replaced;
    for (const auto& [name, id] : earlier)
        replaced.insert(id);
    const auto isReplaced = [&](const Tie& tie) {
        return std::ranges::all_of(document.tiedSplines().at(tie.junction.id),
                                   [&](SplineId id) { return replaced.contains(id); });
    };
    changeSplines(step, document, [&](Scene& scene) {
        for (SceneSpline& spline : scene.splines)
            std::erase_if(spline.ties, isReplaced);
    });
    renewJunctions(imported, JunctionSource(document.scene()));
}

} // namespace

ImportedSplines importedSplinesOf(const Scene& scene) {
    ImportedSplines splines;
    for (const SceneSpline& spline : scene.splines)
        splines.emplace(spline.name, spline.id);
    return splines;
}

std::optional<ImportedSplines> placeImported(Document& document, const QString& stepName,
                                             std::vector<SceneSpline> imported, ImportedSplines earlier,
                                             std::vector<std::string>& notes, const SceneSettings& brought,
                                             bool afresh) {
    std::erase_if(earlier, [&](const auto& entry) { return !document.find(entry.second); });
    Transaction step(document, stepName);
    const auto removeEarlier = [&] {
        RemoveSplines gone;
        for (const auto& [name, id] : std::exchange(earlier, {}))
            gone.splines.push_back(id);
        step.apply(std::move(gone));
    };
    if (afresh)
        removeEarlier();
    adoptMaterials(step, document, brought.materials, imported);
    adoptMapOrigin(step, document, brought.geoOrigin, brought.credits);
    renewImportedJunctions(step, document, imported, earlier);
    ImportedSplines placed;
    Selection selection;
    std::vector<SceneSpline> arrivals;
    arrivals.reserve(imported.size());
    std::vector<SplineId*> arrivalIds;
    std::vector<std::tuple<SplineId, const SplineId*, bool>> renumbered; // The file's id, ours, and if it has a camera.
    for (SceneSpline& spline : imported) {
        SplineId& id = placed.emplace(spline.name, 0)->second;
        renumbered.emplace_back(spline.id, &id, spline.camera.has_value());
        if (const auto held = earlier.lower_bound(spline.name); held != earlier.end() && held->first == spline.name) {
            id = earlier.extract(held).mapped();
            Shaped shaped = withShapeOf(document.spline(id), std::move(spline));
            std::ranges::move(shaped.notes, std::back_inserter(notes));
            step.modify(id, [&](SceneSpline& old) { old = std::move(shaped.spline); });
            selection.splines.push_back(id);
        } else {
            arrivals.push_back(std::move(spline));
            arrivalIds.push_back(&id);
        }
    }
    // A name changes with the encoding or the splitting, and what was built must not go with it.
    std::vector<SplineId> unmatched;
    for (const auto& [name, id] : earlier) {
        if (document.spline(id).contents() != SplineContents())
            unmatched.push_back(id);
    }
    std::set<SplineId> inherited;
    for (SceneSpline& spline : arrivals) {
        if (const SceneSpline* forerunner = forerunnerOf(spline, document, unmatched)) {
            inherit(spline, *forerunner);
            inherited.insert(forerunner->id);
        }
    }
    for (const SplineId id : unmatched) {
        if (!inherited.contains(id)) {
            notes.push_back(Text::tr(
                "\"{0}\" is no longer in the file, and is gone with all that lay along it. Undo brings it back.",
                document.spline(id).name));
        }
    }
    document.scene().makeUnique(arrivals);
    for (std::size_t i = 0; i < arrivals.size(); ++i)
        selection.splines.push_back(*arrivalIds[i] = arrivals[i].id);
    step.apply(InsertSplines::from(document.scene().splines.size(), std::move(arrivals)));
    Heirs heirs;
    std::vector<SplineId> cameras;
    for (const auto& [was, now, hasCamera] : renumbered) {
        heirs[was] = *now;
        cameras.insert(cameras.end(), hasCamera ? 1 : 0, *now);
    }
    redirectTargets(step, document, heirs, &cameras);
    removeEarlier();
    selection.active = selection.splines.empty() ? document.selection().active : selection.splines.front();
    document.select(selection);

    bool refused = false;
    const auto watch = QObject::connect(&document, &Document::refused, [&] { refused = true; });
    step.commit();
    QObject::disconnect(watch);
    return refused ? std::nullopt : std::optional(std::move(placed));
}

} // namespace batten
