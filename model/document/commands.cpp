#include "model/document/commands.h"

#include "model/curve/tangents.h"
#include "model/document/handles.h"
#include "model/document/place_step.h"
#include "model/document/target_steps.h"
#include "model/scene/junction_edits.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace batten {

void changeSelectedPoints(Transaction& step, const Document& document,
                          const std::function<Point(const Spline&, std::size_t index)>& change) {
    const Selection& selection = document.selection();
    for (const SplineId id : selection.touchedSplines()) {
        SetPoints edit{id, selection.indicesIn(id)};
        if (selection.contains(id)) {
            edit.indices.resize(document.spline(id).points.size());
            std::iota(edit.indices.begin(), edit.indices.end(), 0);
        }
        for (const std::size_t index : edit.indices)
            edit.points.push_back(change(document.spline(id), index));
        step.apply(std::move(edit));
    }
}

SceneSpline Commands::newSpline() {
    SceneSpline spline;
    spline.autoTangents = AutoTangents::Fair;
    return spline;
}

void Commands::addSpline() {
    Transaction step(document_, tr("Add Spline"));
    document_.select(Selection::none(step.add(newSpline())));
    step.commit();
}

void Commands::duplicateSplines(const std::vector<SplineId>& ids) {
    Transaction step(document_, tr("Duplicate Spline"));
    std::vector<SceneSpline> splines;
    splines.reserve(ids.size());
    for (const SplineId id : ids) {
        if (const SceneSpline* original = document_.find(id))
            splines.push_back(*original);
    }
    renewJunctions(splines, JunctionSource(document_.scene()));
    addCopies(step, document_, std::move(splines));
    step.commit();
}

void Commands::deleteSplines(const std::vector<SplineId>& ids) {
    Transaction step(document_, tr("Delete Spline"));
    std::unordered_set<SplineId> doomed;
    std::size_t place = 0; // Of the last one named, and then of the spline that follows it.
    for (const SplineId id : ids) {
        if (document_.find(id) && doomed.insert(id).second)
            place = document_.indexOf(id);
    }
    place -= std::size_t(std::ranges::count_if(doomed, [&](SplineId id) { return document_.indexOf(id) < place; }));
    step.apply(RemoveSplines{{doomed.begin(), doomed.end()}});
    if (const auto& left = document_.scene().splines; !doomed.empty() && !left.empty())
        document_.select(Selection::none(left[std::min(place, left.size() - 1)].id));
    step.commit();
}

void Commands::moveSplines(const std::vector<SplineId>& ids, std::size_t before) {
    const std::vector<SceneSpline>& all = document_.scene().splines;
    const std::unordered_set<SplineId> wanted(ids.begin(), ids.end());
    std::vector<SceneSpline> moved;
    moved.reserve(wanted.size());
    std::size_t to = before;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (wanted.contains(all[i].id)) {
            moved.push_back(all[i]);
            to -= i < before ? 1 : 0;
        }
    }
    if (std::ranges::equal(moved, std::span(all).subspan(to, moved.size()), {}, &SceneSpline::id, &SceneSpline::id))
        return;
    Selection selection = Selection::none(document_.selection().active);
    Transaction step(document_, tr("Reorder Splines"));
    for (const SceneSpline& spline : moved)
        selection.splines.push_back(spline.id);
    step.apply(RemoveSplines{selection.splines});
    step.apply(InsertSplines::from(to, std::move(moved)));
    document_.select(std::move(selection));
    step.commit();
}

void Commands::setClosed(SplineId id, bool closed) {
    Transaction step(document_, closed ? tr("Close Loop") : tr("Open Loop"));
    if (const Spline* spline = document_.find(id); spline && (!closed || spline->points.size() >= fewestLoopPoints))
        step.editPoints(id, closed ? closeLoop : openLoop);
    step.commit();
}

void Commands::addPoint() {
    Transaction step(document_, tr("Add Point"));
    const SplineId id = document_.activeSpline() ? document_.selection().active : step.add(newSpline());
    const double gap = addedPointGap * (document_.scene().settings.flat ? 16 : 1); // Four pixels would not be seen.
    step.editPoints(id, [gap](Spline& spline) {
        // On a loop the new point must land on the closing segment, which may be shorter than the gap.
        const bool crowded =
            spline.isLoop() && glm::distance(spline.transform.toWorld(spline.points.front().position),
                                             spline.transform.toWorld(spline.points.back().position)) < 2 * gap;
        spline.visible = true;
        return crowded ? batten::insertPoint(spline, double(spline.segmentCount()) - 0.5, Split::Natural)
                       : extend(spline, gap);
    });
    document_.select(Selection::ofPoint({id, document_.spline(id).points.size() - 1}));
    step.commit();
}

void Commands::insertPoint(SplineId id, double key, Split split) {
    if (document_.spline(id).segmentCount() == 0)
        return;
    Transaction step(document_, tr("Insert Point"));
    const std::size_t index = insertionIndex(document_.spline(id), key);
    step.editPoints(id, [&](Spline& spline) { return batten::insertPoint(spline, key, split); });
    document_.select(Selection::ofPoint({id, index}));
    step.commit();
}

void Commands::removeReference(std::size_t index) {
    Transaction step(document_, tr("Remove Reference"));
    if (document_.selection().reference) // Or it would pass to the next one.
        document_.select(Selection::none(document_.selection().active));
    step.modifySettings([&](SceneSettings& settings) {
        if (index < settings.references.size())
            settings.references.erase(settings.references.begin() + std::ptrdiff_t(index));
    });
    step.commit();
}

void Commands::deleteSelection() {
    const Selection selection = document_.selection();
    if (selection.reference) {
        removeReference(*selection.reference);
        return;
    }
    if (selection.place) {
        PlaceStep::deleteSelected(document_);
        return;
    }
    if (selection.points.empty()) {
        deleteSplines(selection.splines);
        return;
    }
    Transaction step(document_, selection.points.size() == 1 ? tr("Delete Point") : tr("Delete Points"));
    document_.select(Selection::none(selection.active)); // Or it would be trimmed again for each spline.
    for (const SplineId id : selection.touchedSplines())
        step.editPoints(id, [&](Spline& spline) { return removePoints(spline, selection.indicesIn(id)); });
    // The point before stays selected, so that deleting again carries on along the curve.
    const PointRef first = selection.points.front();
    document_.select(selection.points.size() == 1
                         ? Selection::ofPoint({first.spline, first.index > 0 ? first.index - 1 : 0})
                         : Selection::none(selection.active));
    step.commit();
}

void Commands::reorderPoints(SplineId id, const std::vector<std::size_t>& indices, std::size_t before) {
    Transaction step(document_, tr("Reorder Points"));
    const std::size_t at = before - std::size_t(std::ranges::lower_bound(indices, before) - indices.begin());
    step.editPoints(id, [&](Spline& spline) { return batten::reorderPoints(spline, indices, at); });
    document_.select(Selection::ofRange(id, at, indices.size()));
    step.commit();
}

void Commands::resetTangents() {
    Transaction step(document_, tr("Reset Tangents"));
    const auto reset = [](const Point& point) { return point.mode == PointMode::User ? asAuto(point) : point; };
    const Selection selection = document_.selection();
    if (selection.points.empty()) {
        for (const SplineId id : selection.empty() ? std::vector{selection.active} : selection.splines)
            step.modify(id,
                        [&](Spline& spline) { std::ranges::transform(spline.points, spline.points.begin(), reset); });
    } else {
        changeSelectedPoints(step, document_,
                             [&](const Spline& spline, std::size_t index) { return reset(spline.points[index]); });
    }
    step.commit();
}

void Commands::setPointMode(PointMode mode) {
    Transaction step(document_, tr("Set Point Mode"));
    changeSelectedPoints(step, document_, [&](const Spline& spline, std::size_t index) {
        if (mode == PointMode::User)
            return editablePoint(spline, index);
        Point point = asAuto(spline.points[index]);
        point.mode = mode;
        return point;
    });
    step.commit();
}

void Commands::setHandleLink(HandleLink link) {
    Transaction step(document_, tr("Link Handles"));
    changeSelectedPoints(step, document_, [&](const Spline& spline, std::size_t index) {
        return withLink(editablePoint(spline, index), link);
    });
    step.commit();
}

void Commands::selectAll() {
    const SceneSpline* active = document_.activeSpline();
    if (!active)
        return;
    Selection all = Selection::ofRange(active->id, 0, active->points.size());
    if (document_.selection().indicesIn(active->id).size() == active->points.size()) {
        for (const SceneSpline& spline : document_.scene().splines) {
            for (std::size_t index = 0; spline.visible && index < spline.points.size(); ++index)
                all.points.push_back({spline.id, index});
        }
    }
    document_.select(std::move(all));
}

} // namespace batten
