#include "app/shaping/outcome.h"

#include "app/widgets/texts.h"
#include "model/base/thread_progress.h"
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
    constexpr std::size_t mostNamed = 20;
    std::size_t noted = 0;
    const auto addNotesOn = [&](const Subject& subject, const std::vector<std::string>& notes) {
        if (!notes.empty() && ++noted <= mostNamed)
            outcome.addNotes(notes, input.subjects.size() > 1 ? subject.spline.name + ": " : "");
    };
    for (const Subject& subject : input.subjects) {
        ThreadProgress::report(double(&subject - input.subjects.data()) / double(input.subjects.size()));
        try {
            Shaped shaped = shape(subject);
            addNotesOn(subject, shaped.notes);
            for (const std::size_t index : subject.points) {
                if (const std::optional<std::size_t> now = shaped.pointAfter(index))
                    outcome.selection.points.push_back({subject.spline.id, *now});
            }
            outcome.changed.push_back(std::move(shaped.spline));
        } catch (const Error& error) {
            if (outcome.changed.empty() && &subject == &input.subjects.back())
                throw;
            addNotesOn(subject, {asSentence(error.what()).toStdString()});
        }
    }
    if (noted > mostNamed)
        outcome.notes.push_back(Text::tr("More splines with notes: {0}.", Text::count(double(noted - mostNamed))));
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
    if (outcome.changed.size() > 1) // Or it would be trimmed again for each spline.
        document.select(Selection::none(document.selection().active));
    for (const SceneSpline& spline : outcome.changed) {
        for (Edit& edit : editsBetween(document.spline(spline.id), spline))
            step.apply(std::move(edit));
    }
    SceneSettings settings = document.scene().settings;
    Heirs heirs;
    for (const SplineId id : outcome.removed)
        settings.handOverTargets(id, heirs[id] = outcome.changed.front().id);
    step.apply(RemoveSplines{outcome.removed});
    redirectTargets(step, document, heirs);
    std::vector<SceneSpline> added = outcome.added;
    if (outcome.addsCopies)
        renewJunctions(added, JunctionSource(document.scene()));
    Selection made;
    const bool onlyPieces = std::ranges::count(added, 0U, &SceneSpline::id) == 0;
    const std::vector<SplineId> ids = step.addAll(std::move(added));
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (onlyPieces || outcome.added[i].id == 0)
            made.splines.push_back(made.active = ids[i]);
        settings.shareTargets(outcome.added[i].id, ids[i]);
    }
    if (settings != document.scene().settings)
        step.apply(SetSceneSettings{std::move(settings)});
    document.select(made.empty() ? outcome.selection : made);
}

} // namespace batten::app
