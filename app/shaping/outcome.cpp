#include "app/shaping/outcome.h"

#include "app/widgets/texts.h"
#include "model/document/target_steps.h"
#include "model/scene/junction_edits.h"

#include <algorithm>

namespace batten::app {

OperationInput OperationInput::of(const Document& document, const Camera& camera) {
    OperationInput input{{}, document.selection(), document.scene().settings.flat, camera, camera.target()};
    std::vector<SplineId> ids = input.selection.touchedSplines();
    if (ids.empty() && document.activeSpline())
        ids.push_back(input.selection.active);
    std::stable_partition(ids.begin(), ids.end(), [&](SplineId id) { return id == input.selection.active; });
    for (const SplineId id : ids)
        input.subjects.push_back({document.spline(id), input.selection.indicesIn(id), document.curve(id).length()});
    return input;
}

std::vector<Vec3> OperationInput::selectedPositions() const {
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

Outcome shapeEach(const OperationInput& input, const std::function<Shaped(const Subject&)>& shape) {
    Outcome outcome{.selection = input.selection};
    outcome.selection.points.clear();
    outcome.selection.part = PointPart::Position;
    for (const Subject& subject : input.subjects) {
        const std::string prefix = input.subjects.size() > 1 ? subject.spline.name + ": " : "";
        try {
            Shaped shaped = shape(subject);
            outcome.addNotes(shaped.notes, prefix);
            for (const std::size_t index : subject.points) {
                if (const std::optional<std::size_t> now = shaped.pointAfter(index))
                    outcome.selection.points.push_back({subject.spline.id, *now});
            }
            outcome.changed.push_back(std::move(shaped.spline));
        } catch (const Error& error) {
            if (outcome.changed.empty() && &subject == &input.subjects.back())
                throw;
            outcome.addNotes({asSentence(error.what()).toStdString()}, prefix);
        }
    }
    return outcome;
}

Outcome asCopies(Outcome outcome, const QString& suffix) {
    const Scene copies{.splines = std::exchange(outcome.changed, {})};
    const Junctions among(copies);
    outcome.added = copies.splines;
    outcome.addsCopies = true;
    for (SceneSpline& spline : outcome.added) {
        // Mirrored copies still meet, but offset ones do not.
        std::erase_if(spline.ties, [&](const Tie& tie) {
            const Junction* junction = among.find(tie.junction.id);
            return !junction || junction->isApart();
        });
        spline.id = 0;
        spline.name += ' ' + suffix.toStdString();
    }
    return outcome;
}

void applyOutcome(const Outcome& outcome, Transaction& step, Document& document) {
    for (const SceneSpline& spline : outcome.changed) {
        for (Edit& edit : editsBetween(document.spline(spline.id), spline))
            step.apply(std::move(edit));
    }
    SceneSettings settings = document.scene().settings;
    for (const SplineId id : outcome.removed) {
        step.apply(RemoveSpline{id});
        settings.handOverTargets(id, outcome.changed.front().id);
        redirectTargets(step, document, {{id, outcome.changed.front().id}});
    }
    std::vector<SceneSpline> added = outcome.added;
    if (outcome.addsCopies)
        renewJunctions(added, JunctionSource(document.scene()));
    Selection made;
    const bool onlyPieces = std::ranges::count(added, 0U, &SceneSpline::id) == 0;
    for (const SceneSpline& spline : added) {
        const SplineId id = step.add(spline);
        if (onlyPieces || spline.id == 0)
            made.splines.push_back(made.active = id);
        settings.shareTargets(spline.id, id);
    }
    if (settings != document.scene().settings)
        step.apply(SetSceneSettings{std::move(settings)});
    document.select(made.empty() ? outcome.selection : made);
}

} // namespace batten::app
