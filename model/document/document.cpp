#include "model/document/document.h"

#include "model/document/place_edits.h"
#include "model/document/transaction.h"
#include "model/scene/junctions.h"

#include <algorithm>
#include <atomic>

namespace batten {
namespace {

std::uint64_t nextRevision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

template <typename Item>
void sortUnique(std::vector<Item>& items) {
    if (!std::ranges::is_sorted(items))
        std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

} // namespace

Document::Document(Scene scene)
    : scene_(std::move(scene)), revision_(nextRevision()),
      undoStack_(std::make_unique<UndoStack>(std::bind_front(&Document::cross, this))) {
    indexSplines(0);
    for (auto& [id, state] : states_)
        state.revision = nextRevision();
    for (const SceneSpline& spline : scene_.splines)
        listTies(spline);
    selection_ = existingPartOf({});
}

Document::~Document() {
    blockSignals(true);
    undoStack_->blockSignals(true);
    if (open_)
        open_->cancel();
}

const SceneSpline* Document::find(SplineId id) const {
    const auto found = states_.find(id);
    return found == states_.end() ? nullptr : &scene_.splines[found->second.index];
}

Vec3 Document::worldPosition(const PointRef& point) const {
    const Spline& owner = spline(point.spline);
    return owner.transform.toWorld(owner.points[point.index].position);
}

const Curve& Document::curve(SplineId id) const {
    SplineState& state = states_.at(id);
    if (state.allStale)
        state.curve.update(scene_.splines[state.index]);
    else if (!state.stalePoints.empty())
        state.curve.update(scene_.splines[state.index], state.stalePoints);
    state.allStale = false;
    state.stalePoints.clear();
    return state.curve;
}

std::optional<Junction> Document::junction(JunctionId id) const {
    const auto found = tiedSplines_.find(id);
    if (found == tiedSplines_.end())
        return std::nullopt;
    std::vector<JunctionArm> arms;
    for (const SplineId tied : found->second) {
        const SceneSpline& owner = spline(tied);
        for (const Tie& tie : owner.ties) {
            if (tie.junction.id == id)
                arms.push_back({&owner, &tie});
        }
    }
    return junctionOf(std::move(arms));
}

void Document::select(Selection selection) {
    selection = existingPartOf(std::move(selection));
    if (selection == selection_)
        return;
    selection_ = std::move(selection);
    Q_EMIT changed({Change::Kind::Selection, selection_.active});
}

Selection Document::existingPartOf(Selection selection) const {
    std::erase_if(selection.points, [&](const PointRef& point) {
        const Spline* owner = find(point.spline);
        return !owner || point.index >= owner->points.size();
    });
    std::erase_if(selection.splines, [&](SplineId id) { return !selection.points.empty() || !find(id); });
    sortUnique(selection.points);
    sortUnique(selection.splines);
    if (selection.points.size() != 1)
        selection.part = PointPart::Position;
    if (const SceneSpline* active = find(selection.active);
        selection.place && !(active && selection.empty() && holdsPlace(*active, *selection.place)))
        selection.place.reset();
    if (!selection.empty() || selection.place || selection.reference >= scene_.settings.references.size())
        selection.reference.reset();
    if (!find(selection.active))
        selection.active = scene_.splines.empty() ? 0 : scene_.splines.front().id;
    return selection;
}

void Document::setPath(const QString& path) {
    if (std::exchange(path_, path) != path)
        Q_EMIT changed({Change::Kind::Path});
}

void Document::modify(const QString& name, SplineId id, const std::function<void(SceneSpline&)>& change) {
    Transaction step(*this, name);
    step.modify(id, change);
    step.commit();
}

void Document::record(const QString& name, std::vector<Edit> inverses, Selection before) {
    undoStack_->push({name, std::move(inverses), std::move(before), selection_});
}

void Document::cross(std::vector<Edit>& edits, const Selection& selection) {
    if (open_)
        open_->cancel();
    std::ranges::reverse(edits);
    for (Edit& edit : edits)
        edit = apply(std::move(edit));
    select(selection);
}

Edit Document::apply(Edit edit) {
    Change change;
    std::vector<SplineId> listed;
    if (auto* insertion = std::get_if<InsertSplines>(&edit)) {
        listed = insert(std::move(*insertion)).splines;
        edit = RemoveSplines{listed};
        change = {Change::Kind::SplineList, 0, listed};
    } else if (auto* removal = std::get_if<RemoveSplines>(&edit)) {
        listed = removal->splines;
        edit = remove(*removal);
        change = {Change::Kind::SplineList, 0, listed};
    } else {
        std::visit(
            [&]<typename Kind>(Kind& kind) {
                if constexpr (!std::is_same_v<Kind, InsertSplines> && !std::is_same_v<Kind, RemoveSplines>)
                    change = exchange(kind);
            },
            edit);
    }
    revision_ = nextRevision();
    if (const auto state = states_.find(change.spline); state != states_.end())
        state->second.revision = revision_;

    // Listeners must never see a selection of something that has gone.
    const bool selectionChanged = trimSelection(change);
    Q_EMIT changed(change);
    if (selectionChanged)
        Q_EMIT changed({Change::Kind::Selection, selection_.active});
    return edit;
}

bool Document::trimSelection(const Change& change) {
    // One step may take points from thousands of splines, so only this one's part of the selection is looked at.
    if (std::vector<PointRef>& points = selection_.points;
        change.kind == Change::Kind::PointList && points.size() > 1) {
        const auto first =
            std::ranges::lower_bound(points, PointRef{change.spline, spline(change.spline).points.size()});
        const auto last = std::ranges::upper_bound(points, change.spline, {}, &PointRef::spline);
        const bool trims = first != last;
        points.erase(first, last);
        return trims;
    }
    const bool losesPoints = change.kind == Change::Kind::PointList && !selection_.points.empty();
    if (change.kind != Change::Kind::SplineList && !losesPoints && !selection_.place && !selection_.reference)
        return false;
    const Selection before = std::exchange(selection_, existingPartOf(selection_));
    return before != selection_;
}

Change Document::exchange(SetPoints& edit) {
    SplineState& state = states_.at(edit.spline);
    std::vector<Point>& points = scene_.splines[state.index].points;
    for (std::size_t i = 0; i < edit.indices.size(); ++i)
        std::swap(points[edit.indices[i]], edit.points[i]);
    state.allStale = state.allStale || state.stalePoints.size() + edit.indices.size() > points.size();
    if (!state.allStale)
        state.stalePoints.insert(state.stalePoints.end(), edit.indices.begin(), edit.indices.end());
    return {Change::Kind::Points, edit.spline, {}, edit.indices};
}

Change Document::exchange(SplicePoints& edit) {
    SplineState& state = states_.at(edit.spline);
    std::vector<Point>& points = scene_.splines[state.index].points;
    const auto from = points.begin() + static_cast<std::ptrdiff_t>(edit.at);
    const auto to = from + static_cast<std::ptrdiff_t>(edit.removed);
    std::vector<Point> removed(from, to);
    points.insert(points.erase(from, to), edit.inserted.begin(), edit.inserted.end());
    edit.removed = edit.inserted.size();
    edit.inserted = std::move(removed);
    state.allStale = true;
    return {Change::Kind::PointList, edit.spline};
}

Change Document::exchange(SetSettings& edit) {
    SplineState& state = states_.at(edit.settings.id);
    std::swap(scene_.splines[state.index].settings(), edit.settings);
    state.allStale = true;
    return {Change::Kind::Settings, edit.settings.id};
}

Change Document::exchange(SetContents& edit) {
    SceneSpline& spline = scene_.splines[indexOf(edit.spline)];
    unlistTies(spline);
    std::swap(spline.contents(), edit.contents);
    listTies(spline);
    return {Change::Kind::Contents, edit.spline};
}

Change Document::exchange(SetSceneSettings& edit) {
    std::swap(scene_.settings, edit.settings);
    return {Change::Kind::SceneSettings};
}

RemoveSplines Document::insert(InsertSplines edit) {
    RemoveSplines inverse;
    std::vector<SceneSpline>& splines = scene_.splines;
    for (const SceneSpline& spline : edit.splines) {
        inverse.splines.push_back(spline.id);
        states_[spline.id].revision = nextRevision();
        listTies(spline);
    }
    std::size_t unmoved = splines.size();
    splines.resize(splines.size() + edit.splines.size());
    for (std::size_t index = splines.size(), left = edit.splines.size(); left > 0;) {
        --index;
        splines[index] = std::move(edit.indices[left - 1] == index ? edit.splines[--left] : splines[--unmoved]);
    }
    indexSplines(unmoved);
    return inverse;
}

InsertSplines Document::remove(const RemoveSplines& edit) {
    InsertSplines inverse;
    std::vector<SceneSpline>& splines = scene_.splines;
    for (const SplineId id : edit.splines) {
        inverse.indices.push_back(indexOf(id));
        unlistTies(spline(id));
        states_.erase(id);
    }
    std::ranges::sort(inverse.indices);
    inverse.splines.reserve(inverse.indices.size());
    const std::size_t first = inverse.indices.empty() ? splines.size() : inverse.indices.front();
    std::size_t kept = first;
    for (std::size_t index = first; index < splines.size(); ++index) {
        if (states_.contains(splines[index].id))
            splines[kept++] = std::move(splines[index]);
        else
            inverse.splines.push_back(std::move(splines[index]));
    }
    splines.resize(kept);
    indexSplines(first);
    return inverse;
}

void Document::listTies(const SceneSpline& spline) {
    for (const Tie& tie : spline.ties) {
        std::vector<SplineId>& tied = tiedSplines_[tie.junction.id];
        if (const auto at = std::ranges::lower_bound(tied, spline.id); at == tied.end() || *at != spline.id)
            tied.insert(at, spline.id);
    }
}

void Document::unlistTies(const SceneSpline& spline) {
    for (const Tie& tie : spline.ties) {
        std::vector<SplineId>& tied = tiedSplines_[tie.junction.id];
        std::erase(tied, spline.id);
        if (tied.empty())
            tiedSplines_.erase(tie.junction.id);
    }
}

void Document::indexSplines(std::size_t from) {
    for (std::size_t index = from; index < scene_.splines.size(); ++index)
        states_[scene_.splines[index].id].index = index;
}

} // namespace batten
