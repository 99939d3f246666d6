#include "model/document/clippings.h"

#include "model/base/error.h"
#include "model/build/part_sets.h"
#include "model/curve/insertion.h"
#include "model/document/chosen_parts.h"
#include "model/document/map_edits.h"
#include "model/document/material_edits.h"
#include "model/document/target_steps.h"
#include "model/document/width_edits.h"
#include "model/scene/junction_edits.h"
#include "model/scene/materials.h"
#include "model/scene/place_tracker.h"
#include "model/shaping/keep_tangents.h"
#include "model/shaping/reshape.h"
#include "model/shaping/sides.h"

#include <algorithm>

namespace batten {
namespace {

void dropCarriedHandles(Spline& spline) {
    for (Point& point : spline.points) {
        if (point.mode != PointMode::User)
            point.in = point.out = Vec3(0);
    }
}

void keepCarriedShape(Spline& spline) {
    std::vector<Tangents> wanted;
    for (const Point& point : spline.points) {
        const bool carries = point.mode != PointMode::User && (point.in != Vec3(0) || point.out != Vec3(0));
        wanted.push_back(carries ? Tangents{point.in * -3.0, point.out * 3.0} : tangentsAt(spline, wanted.size()));
    }
    dropCarriedHandles(spline);
    keepTangents(spline, wanted);
}

/// The keys of the points at these sorted indices, in order along the spline. A run may count on past a loop's seam.
std::vector<double> keysAlong(const Spline& spline, const std::vector<std::size_t>& indices) {
    std::vector<double> keys(indices.begin(), indices.end());
    const auto gap = std::ranges::adjacent_find(keys, [](double a, double b) { return b != a + 1; });
    if (spline.isLoop() && gap != keys.end() && spline.next(indices.back()) == indices.front()) {
        std::for_each(keys.begin(), gap + 1, [&](double& key) { key += double(spline.points.size()); });
        std::rotate(keys.begin(), gap + 1, keys.end());
    }
    return keys;
}

/// Takes the places between neighbours among those keys to the clipping, and leaves the rest behind.
PlaceMap placesClipped(const std::vector<double>& keys) {
    std::vector<PlaceMap::Run> runs;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (i == 0 || keys[i] != keys[i - 1] + 1)
            runs.emplace_back();
        runs.back().push_back({keys[i], double(i)});
    }
    const bool unbroken = runs.size() == 1 && keys.size() > 1;
    PlaceMap places(std::move(runs), unbroken ? PlaceMap::Match::Exact : PlaceMap::Match::ByKey);
    places.rest = PlaceMap::Rest::Dropped;
    return places;
}

/// The points at these sorted indices. In an unbroken run, every point carries the handles that it had in the whole
/// spline, whatever its mode, so that the run can keep its shape when it stands alone.
SceneSpline clippedFrom(const SceneSpline& spline, const std::vector<std::size_t>& indices) {
    if (indices.size() == spline.points.size())
        return spline;
    const std::vector<double> keys = keysAlong(spline, indices);
    const PlaceMap places = placesClipped(keys);
    Spline clipped{spline.settings()};
    clipped.closed = false;
    clipped.closingTurns.reset();
    for (const double key : keys) {
        const std::size_t index = std::size_t(key) % spline.points.size();
        Point& point = clipped.points.emplace_back(spline.points[index]);
        if (places.match == PlaceMap::Match::Exact && spline.smooth && point.mode != PointMode::User) {
            point.in = tangentsAt(spline, index).in();
            point.out = tangentsAt(spline, index).out();
        }
        if (double(index) < key)
            point.roll += spline.rollAtEndOf(spline.points.size() - 1) - spline.points.front().roll;
    }
    Spline shaped = clipped;
    keepCarriedShape(shaped);
    return {std::move(clipped), remap(std::array{RemapSource{spline, spline, places}}, shaped)};
}

/// Takes out the points, with the markers that their clipping has.
void cutPoints(SceneSpline& spline, const std::vector<std::size_t>& indices) {
    const PlaceMap clipped = placesClipped(keysAlong(spline, indices));
    PlaceTracker tracker(spline, spline, clipped);
    std::erase_if(spline.markers, [&](const Marker& marker) { return tracker.place(marker.at).has_value(); });
    if (spline.camera) {
        std::erase_if(spline.camera->targets, [&](const CameraTarget& target) {
            return target.range.from == target.range.to && tracker.place(target.range.from).has_value();
        });
    }
    editPoints(spline, [&](Spline& points) { return removePoints(points, indices); });
}

/// Adds what lay along a clipping whose points are now in `spline`, from `at` on. Its channels replace the keys that
/// are there. Parts that ran its whole length stay behind, so that the road there is the spline's own.
void addClippedContents(SceneSpline& spline, SceneSpline clipped, std::size_t at) {
    const auto from = double(at);
    const double to = from + double(clipped.points.size() - 1);
    for (Channel& channel : std::exchange(clipped.channels, {})) {
        for (ChannelKey& key : channel.keys)
            key.place += from;
        const auto own = std::ranges::find(spline.channels, channel.name, &Channel::name);
        if (own == spline.channels.end()) {
            spline.channels.push_back(std::move(channel));
            continue;
        }
        constexpr double keyNoise = 1e-6;
        std::erase_if(own->keys,
                      [&](const ChannelKey& key) { return key.place > from - keyNoise && key.place < to + keyNoise; });
        own->keys.insert(std::ranges::lower_bound(own->keys, from, {}, &ChannelKey::place), channel.keys.begin(),
                         channel.keys.end());
    }
    clipped.width = Vec2(0);
    // The spline keeps its own way of moving, and takes only drives and targets that it has a use for.
    clipped.heartline = 0;
    if (clipped.motion)
        clipped.motion->kind = MotionKind::Speed;
    clipped.motion = spline.motion ? clipped.motion : std::nullopt;
    clipped.camera = spline.camera ? clipped.camera : std::nullopt;
    std::erase_if(clipped.parts, [](const Part& part) { return !partCoverage(part).ranges; });
    const PlaceMap same = PlaceMap::same(spline);
    const PlaceMap shifted = PlaceMap({{{0, from}, {to - from, to}}}, PlaceMap::Match::ByKey);
    spline.contents() =
        remap(std::array{RemapSource{spline, spline, same}, RemapSource{clipped, clipped, shifted}}, spline);
}

} // namespace

Clipping Clippings::selected() const {
    const Selection& selection = document_.selection();
    const std::vector<SplineId> ids = selection.empty() ? std::vector{selection.active} : selection.touchedSplines();
    const SceneSettings& settings = document_.scene().settings;
    Clipping clipping{
        .ofPoints = !selection.points.empty(), .geoOrigin = settings.geoOrigin, .credits = settings.credits};
    clipping.splines.reserve(ids.size());
    for (const SceneSpline& spline : document_.scene().splines) {
        if (!std::ranges::binary_search(ids, spline.id))
            continue;
        clipping.splines.push_back(clipping.ofPoints ? clippedFrom(spline, selection.indicesIn(spline.id)) : spline);
        adoptMaterials(clipping.materials, document_.scene().settings.materials, clipping.splines.back().parts);
    }
    return clipping;
}

Clipping Clippings::chosenParts() const {
    const SceneSpline& spline = *document_.activeSpline();
    Clipping clipping{.splines = {SceneSpline()}, .ofParts = true};
    SceneSpline& carrier = clipping.splines.front();
    carrier.id = spline.id;
    carrier.name = spline.name;
    carrier.width = usualWidths(spline);
    carrier.parts = partsAt(spline.parts, ChosenParts::of(document_).indices());
    for (Part& part : carrier.parts)
        partCoverage(part).ranges.reset();
    clipping.materials = materialsUsedBy(carrier.parts, document_.scene().settings.materials);
    return clipping;
}

void Clippings::paste(Clipping clipping) {
    if (clipping.ofParts)
        pasteParts(std::move(clipping));
    else
        insert(std::move(clipping), tr("Paste"));
}

void Clippings::pasteParts(Clipping clipping) {
    const Selection selection = document_.selection();
    if (!document_.activeSpline())
        throw Error(tr("Nothing was pasted: the clipboard holds parts. Select a spline to put them on.").toStdString());
    Transaction step(document_, tr("Paste Parts"));
    adoptMaterials(step, document_, clipping.materials, clipping.splines);
    const SceneSpline& carrier = clipping.splines.front();
    std::vector<std::size_t> chosen;
    for (const SplineId id : selection.empty() ? std::vector{selection.active} : selection.touchedSplines()) {
        SplineContents contents = document_.spline(id).contents();
        if (!hasWidth(contents))
            contents.width = carrier.width;
        const std::vector<std::size_t> added = addParts(contents.parts, carrier.parts);
        chosen = id == selection.active ? added : chosen;
        step.apply(SetContents{id, std::move(contents)});
    }
    step.commit();
    ChosenParts::of(document_).choose(chosen);
}

void Clippings::cut() {
    const Selection selection = document_.selection();
    Transaction step(document_, tr("Cut"));
    Selection after = Selection::none(selection.active);
    const std::vector<SplineId> ids = selection.touchedSplines();
    document_.select(after);
    RemoveSplines whole;
    for (const SplineId id : ids) {
        const std::vector<std::size_t> indices = selection.indicesIn(id);
        if (indices.empty() || indices.size() == document_.spline(id).points.size()) {
            whole.splines.push_back(id);
            continue;
        }
        step.modify(id, [&](SceneSpline& spline) { cutPoints(spline, indices); });
        if (ids.size() == 1)
            after = Selection::ofPoint({id, std::max<std::size_t>(indices.front(), 1) - 1});
    }
    step.apply(std::move(whole));
    document_.select(after);
    step.commit();
}

void Clippings::insert(Clipping clipping, const QString& stepName) {
    Transaction step(document_, stepName);
    if (document_.scene().settings.flat) {
        for (SceneSpline& spline : clipping.splines)
            layFlat(spline);
    }
    adoptMaterials(step, document_, clipping.materials, clipping.splines);
    adoptMapOrigin(step, document_, clipping.geoOrigin, clipping.credits);
    renewJunctions(clipping.splines, JunctionSource(document_.scene()));
    const std::vector<PointRef> points = document_.selection().points;
    if (clipping.ofPoints && clipping.splines.size() == 1 && points.size() == 1 &&
        !clipping.splines.front().points.empty()) {
        dropCarriedHandles(clipping.splines.front());
        insertBeside(points.front(), clipping.splines.front(), step);
    } else {
        if (clipping.ofPoints)
            std::ranges::for_each(clipping.splines, keepCarriedShape);
        // Games find a spline by its id, so one that is moved keeps it if it can.
        addCopies(step, document_, std::move(clipping.splines), true);
    }
    step.commit();
}

void Clippings::insertBeside(const PointRef& anchor, SceneSpline source, Transaction& step) {
    const Spline& target = document_.spline(anchor.spline);
    std::vector<Point>& points = source.points;
    if (source.transform != target.transform) {
        const Mat3 linear = target.transform.inverseLinear() * source.transform.linear();
        for (Point& point : points) {
            point.position = target.transform.toLocal(source.transform.toWorld(point.position));
            point.in = withoutMinusZero(linear * point.in);
            point.out = withoutMinusZero(linear * point.out);
            if (source.transform.mirrors() != target.transform.mirrors())
                point.roll = negated(point.roll);
        }
    }
    if (source.transform.mirrors() != target.transform.mirrors())
        mirrorSides(source);
    // Beside the first point they may go before it, if that is the shorter way.
    const auto detour = [&](std::optional<std::size_t> from, std::optional<std::size_t> to) {
        const auto at = [&](std::size_t index) { return target.points[index].position; };
        return (from ? glm::distance(at(*from), points.front().position) : 0) +
               (to ? glm::distance(points.back().position, at(*to)) : 0) -
               (from && to ? glm::distance(at(*from), at(*to)) : 0);
    };
    const std::size_t count = target.points.size();
    const bool before = anchor.index == 0 && detour(target.isLoop() ? std::optional(count - 1) : std::nullopt, 0) <
                                                 detour(0, count > 1 ? std::optional<std::size_t>(1) : std::nullopt);
    const std::size_t at = before ? 0 : anchor.index + 1;
    step.modify(anchor.spline, [&](SceneSpline& spline) {
        editPoints(spline, [&](Spline& grown) { return insertPoints(grown, at, points); });
        addClippedContents(spline, source, at);
    });
    document_.select(Selection::ofRange(anchor.spline, at, points.size()));
}

} // namespace batten
