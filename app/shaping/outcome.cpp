#include "app/shaping/outcome.h"

#include "app/widgets/texts.h"
#include "model/curve/nearest.h"

#include <algorithm>

namespace batten::app {
namespace {

/// The points of `result` that are where the subject's selected ones were.
void findSelectedAgain(const Subject& subject, const SceneSpline& result, std::vector<PointRef>& found) {
    if (subject.points.empty() || result.points.empty())
        return;
    const Curve curve(result);
    for (const std::size_t index : subject.points) {
        const Vec3 was = subject.spline.transform.toWorld(subject.spline.points[index].position);
        const auto isThere = [&](std::size_t candidate) {
            return candidate < result.points.size() &&
                   glm::distance(result.transform.toWorld(result.points[candidate].position), was) < 1e-5;
        };
        const std::size_t now =
            isThere(index) ? index
                           : std::size_t(std::lround(nearestPlace(curve, was).place.key())) % result.points.size();
        if (isThere(now))
            found.push_back({result.id, now});
    }
}

} // namespace

Situation Situation::of(const Document& document, const Camera& camera) {
    Situation situation{{}, document.selection(), document.scene().settings.flat, camera, camera.target()};
    std::vector<SplineId> ids = situation.selection.touchedSplines();
    if (ids.empty() && document.activeSpline())
        ids.push_back(situation.selection.active);
    std::stable_partition(ids.begin(), ids.end(), [&](SplineId id) { return id == situation.selection.active; });
    for (const SplineId id : ids)
        situation.subjects.push_back(
            {document.spline(id), situation.selection.indicesIn(id), document.curve(id).length()});
    return situation;
}

std::vector<Vec3> Situation::selectedPositions() const {
    std::vector<Vec3> positions;
    for (const Subject& subject : subjects) {
        for (const std::size_t index : subject.points)
            positions.push_back(subject.spline.transform.toWorld(subject.spline.points[index].position));
    }
    return positions;
}

void Outcome::addNotes(const std::vector<std::string>& more, const std::string& prefix) {
    for (const std::string& note : more) {
        if (std::ranges::count(notes, prefix + note) == 0)
            notes.push_back(prefix + note);
    }
}

Outcome shapeEach(const Situation& situation, const std::function<Shaped(const Subject&)>& shape) {
    Outcome outcome{.selection = situation.selection};
    outcome.selection.points.clear();
    outcome.selection.part = PointPart::Position;
    for (const Subject& subject : situation.subjects) {
        const std::string prefix = situation.subjects.size() > 1 ? subject.spline.name + ": " : "";
        try {
            Shaped shaped = shape(subject);
            outcome.addNotes(shaped.notes, prefix);
            findSelectedAgain(subject, shaped.spline, outcome.selection.points);
            outcome.changed.push_back(std::move(shaped.spline));
        } catch (const Error& error) {
            if (outcome.changed.empty() && &subject == &situation.subjects.back())
                throw;
            outcome.addNotes({asSentence(error.what()).toStdString()}, prefix);
        }
    }
    return outcome;
}

Outcome asCopies(Outcome outcome, const QString& suffix) {
    outcome.added = std::exchange(outcome.changed, {});
    for (SceneSpline& spline : outcome.added)
        spline.name += ' ' + suffix.toStdString();
    return outcome;
}

void applyOutcome(const Outcome& outcome, Transaction& step, Document& document) {
    for (const SceneSpline& spline : outcome.changed) {
        for (Edit& edit : editsBetween(document.spline(spline.id), spline))
            step.apply(std::move(edit));
    }
    for (const SplineId id : outcome.removed)
        step.apply(RemoveSpline{id});
    Selection made;
    for (const SceneSpline& spline : outcome.added)
        made.splines.push_back(made.active = step.add(spline));
    document.select(made.empty() ? outcome.selection : made);
}

} // namespace batten::app
