#include "app/shaping/operation.h"
#include "model/document/junction_steps.h"
#include "model/document/width_edits.h"
#include "model/shaping/connect.h"
#include "model/shaping/roundabout.h"

#include <algorithm>
#include <set>

namespace batten::app {
namespace {

struct ConnectSettings {
    double reach = 0;
    double rise = mostJunctionRise;

    void ask(BoundForm& form, const OperationInput& input) {
        double widest = 0;
        for (const SceneSpline& spline : input.scene->splines)
            widest = std::max({widest, usualWidths(spline).x, usualWidths(spline).y});
        askLength(form, reach,
                  {Operation::tr("Reach"), widest > 0 ? widest : 10 * input.camera.metresPerPixel(input.place), 4})
            .tip(Operation::tr("An end that comes this near another curve is joined to it"));
        rise = input.scene->settings.terrain ? mostRiseOnLand : mostJunctionRise;
        if (!input.flat) {
            form.number(Operation::tr("Height apart"), rise, {0, 1000, 0.05, Operation::tr(" m"), 1})
                .tip(Operation::tr("Curves that are further apart in height pass over each other"));
        }
    }

    /// Several splines are connected among themselves, one to all the others, and with none selected all are.
    Outcome run(const OperationInput& input) const {
        const std::vector<SplineId> chosen = input.selection.touchedSplines();
        std::vector<const Spline*> splines;
        for (const SceneSpline& spline : input.scene->splines) {
            if (std::ranges::binary_search(chosen, spline.id) || (chosen.size() < 2 && spline.visible))
                splines.push_back(&spline);
        }
        std::vector<Meeting> meetings = findMeetings(splines, reach, rise);
        std::erase_if(meetings, [&](const Meeting& meeting) {
            return chosen.size() == 1 && meeting.one.spline != chosen[0] && meeting.other.spline != chosen[0];
        });
        Scene scene{.splines = input.scene->splines};
        const Connected made = makeJunctions(scene, meetings, {reach, Split::Natural});
        if (made.junctions == 0 && made.notes.empty())
            throw Error(Text::tr("no curves that are not joined yet cross, or come that near, at the same height"));
        Outcome outcome{.selection = {.active = input.selection.active, .splines = chosen},
                        .notes = {Text::tr("Junctions made: {0}.", Text::count(double(made.junctions)))}};
        outcome.addNotes(made.notes);
        for (std::size_t i = 0; i < scene.splines.size(); ++i) {
            if (scene.splines[i] != input.scene->splines[i])
                outcome.changed.push_back(std::move(scene.splines[i]));
        }
        return outcome;
    }
};

struct RoundaboutSettings {
    double radius = 0;

    static JunctionId junctionIn(const OperationInput& input) {
        for (const Subject& subject : input.subjects) {
            for (const std::size_t point : subject.points) {
                if (const Tie* tie = subject.spline.tieAt(point))
                    return tie->junction.id;
            }
        }
        return 0;
    }

    void ask(BoundForm& form, const OperationInput& input) {
        radius = usualRoundaboutRadius(*Junctions(*input.scene).find(junctionIn(input)));
        form.number(Operation::tr("Radius"), radius, {1, 1e4, 0.1, Operation::tr(" m"), 1})
            .tip(Operation::tr("From the middle of the island to the middle of the ring"));
    }

    Outcome run(const OperationInput& input) const {
        Roundabout roundabout = makeRoundabout(*input.scene, junctionIn(input), radius);
        Outcome outcome;
        std::set<SplineId> seen;
        for (SceneSpline& piece : roundabout.pieces)
            (seen.insert(piece.id).second ? outcome.changed : outcome.added).push_back(std::move(piece));
        outcome.added.push_back(std::move(roundabout.ring));
        return outcome;
    }
};

} // namespace

Operation connectOperation() {
    Operation operation = Operation::asking<ConnectSettings>(
        {"curve.connect",
         Operation::tr("Connect…"),
         {},
         {Qt::Key_J},
         Operation::tr(
             "Make junctions where the selected splines cross or nearly touch. With none selected, do all.")});
    operation.needsScene = true;
    return operation;
}

Operation roundaboutOperation() {
    Operation operation = Operation::asking<RoundaboutSettings>(
        {"curve.roundabout",
         Operation::tr("Roundabout…"),
         {},
         {},
         Operation::tr("Turn the selected junction into a ring, with a junction for each arm.")});
    operation.needsScene = true;
    operation.applies = [](const Document& document) {
        const std::vector<JunctionId> selected = selectedJunctions(document);
        return selected.size() == 1 && document.junction(selected.front())->kind != JunctionKind::Switch;
    };
    return operation;
}

} // namespace batten::app
