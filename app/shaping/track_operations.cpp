#include "app/shaping/operation.h"
#include "model/build/preset_use.h"
#include "model/shaping/coasting.h"
#include "model/shaping/survey.h"
#include "model/shaping/track_shapes.h"

#include <cmath>

namespace batten::app {
namespace {

using PieceKind = TrackShape::Kind;

/// The active spline, if it has an end to join.
const Subject* trackInHand(const OperationInput& input) {
    const bool joins =
        !input.subjects.empty() && !input.subjects[0].spline.isLoop() && !input.subjects[0].spline.points.empty();
    return joins ? input.subjects.data() : nullptr;
}

/// A new one is a whole coaster, high enough for its track to swing under it.
SceneSpline trackToExtend(const OperationInput& input, std::optional<double> startSpeed) {
    if (const Subject* track = trackInHand(input))
        return track->spline;
    SceneSpline spline;
    spline.name = Text::tr("Track");
    spline.autoTangents = AutoTangents::Fair;
    spline.transform.translation = withoutMinusZero(glm::round(input.place) + axisY * 4.0);
    spline.points.emplace_back();
    spline.heartline = 1.1;
    startCoasting(spline);
    Motion& motion = spline.motion.value();
    motion.startSpeed = startSpeed.value_or(motion.startSpeed);
    motion.train = Train{.model = "builtin:coasterCar", .count = 4, .spacing = 2.6};
    for (const Preset& preset : builtInPresets()) {
        if (preset.name == Text::tr("Coaster track"))
            addPreset(spline, preset);
    }
    return spline;
}

/// What the rider makes of the track from a distance on.
std::string verdictOn(const SceneSpline& spline, double from) {
    const Rider rider(spline);
    if (const std::optional<double> stall = rider.timing().stall())
        return Text::tr("The rider stalls at {0:.1f} m. The Problems panel can add a lift.", *stall);
    const Spread force = surveyCurve(rider, from, rider.curve().length(), 200).extremes()[Gauge::SeatForce];
    return Text::tr("The rider feels {0:.1f} to {1:.1f} g, and leaves at {2:.1f} m/s.",
                    withoutMinusZero(std::round(force.low * 10) / 10), force.high, rider.timing().keys().back().speed);
}

template <PieceKind Kind>
struct PieceSettings {
    TrackShape shape{Kind};
    double typedSpeed = TrackShape::usualSpeed;
    std::optional<double> rideSpeed;

    /// The size follows the speed until one is given.
    void ask(BoundForm& form, const OperationInput& input) {
        const auto track = std::make_shared<const SceneSpline>(trackToExtend(input, std::nullopt));
        // A ride may start with these from a station. The others need a run at them.
        if (Kind <= PieceKind::Drop && !trackInHand(input))
            rideSpeed = track->motion.value().startSpeed;
        else
            rideSpeed = trackInHand(input) ? speedAtEnd(*track) : std::nullopt;
        shape.size.reset();
        const auto suited = [this, track] { return suitedTo(*track, atSpeed()); };
        form.number(Kind == PieceKind::Straight                            ? Operation::tr("Length")
                    : Kind == PieceKind::Turn || Kind == PieceKind::Return ? Operation::tr("Radius")
                                                                           : Operation::tr("Height"),
                    {[suited] { return suited().size.value(); }, [this](double given) { shape.size = given; }},
                    {0.5, 5000, 0.1, Operation::tr(" m"), 2});
        if (Kind >= PieceKind::Climb && Kind <= PieceKind::Turn) {
            form.number(Operation::tr("Angle"),
                        {[suited] { return suited().angle.value(); }, [this](double given) { shape.angle = given; }},
                        {1, Kind == PieceKind::Turn ? 360 : 90, 0.5, "°", 2});
        }
        if (Kind == PieceKind::Hill) {
            form.number(Operation::tr("Force on top"), shape.crest, {-1.5, 0.2, 0.01, Operation::tr(" g"), 2})
                .tip(Operation::tr("0 is weightless, and less lifts the rider out of the seat"));
        }
        if (Kind == PieceKind::Turn || Kind == PieceKind::Loop || Kind == PieceKind::Corkscrew)
            form.choice(Operation::tr("Goes"), shape.left,
                        {Operation::tr("To the right"), Operation::tr("To the left")});
        if (!rideSpeed && Kind != PieceKind::Straight) {
            form.number(Operation::tr("Design speed"), typedSpeed, {1, 200, 0.1, Operation::tr(" m/s"), 2})
                .tip(Operation::tr("A spline's motion gives this by itself, if the rider gets to the end"));
        }
    }

    TrackShape atSpeed() const {
        TrackShape now = shape;
        now.speed = rideSpeed.value_or(typedSpeed);
        return now;
    }

    Outcome run(const OperationInput& input) const {
        Shaped longer = appendShape(trackToExtend(input, atSpeed().speed), atSpeed());
        Outcome outcome{.notes = longer.notes};
        if (const Subject* track = trackInHand(input)) {
            if (longer.spline.motion)
                outcome.notes.push_back(verdictOn(longer.spline, track->length));
            const std::size_t had = track->spline.points.size();
            outcome.selection = Selection::ofRange(track->spline.id, had, longer.spline.points.size() - had);
            outcome.changed = {std::move(longer.spline)};
            return outcome;
        }
        if (!input.subjects.empty() && input.subjects[0].spline.isLoop()) {
            outcome.notes.push_back(Text::tr("\"{0}\" is closed, so this is a new spline. Split it to give it an end.",
                                             input.subjects[0].spline.name));
        }
        outcome.added = {std::move(longer.spline)};
        return outcome;
    }
};

template <PieceKind Kind>
Operation pieceOperation(const QString& name, const QString& text, const QString& tip) {
    Operation operation = Operation::asking<PieceSettings<Kind>>({"add." + name, text, "track-" + name, {}, tip}, true);
    if (Kind == PieceKind::Return) {
        operation.applies = [](const Document& document) {
            const SceneSpline* spline = document.activeSpline();
            return spline && !spline->isLoop() && spline->segmentCount() > 0;
        };
    }
    return operation;
}

} // namespace

std::vector<Operation> trackOperations() {
    return {pieceOperation<PieceKind::Straight>("straight", Operation::tr("&Straight…"),
                                                Operation::tr("Carry the active spline on, level and straight.")),
            pieceOperation<PieceKind::Climb>("climb", Operation::tr("Cli&mb…"),
                                             Operation::tr("Join a slope for a lift to the end of the active spline.")),
            pieceOperation<PieceKind::Drop>("drop", Operation::tr("&Drop…"),
                                            Operation::tr("Join a drop to the end of the active spline.")),
            pieceOperation<PieceKind::Turn>(
                "turn", Operation::tr("Banked &Turn…"),
                Operation::tr("Join a banked turn with eased entries to the end of the active spline.")),
            pieceOperation<PieceKind::Hill>("hill", Operation::tr("Airtime &Hill…"),
                                            Operation::tr("Join an airtime hill to the end of the active spline.")),
            pieceOperation<PieceKind::Loop>("loop", Operation::tr("Teardrop &Loop…"),
                                            Operation::tr("Join a vertical loop to the end of the active spline.")),
            pieceOperation<PieceKind::Corkscrew>("corkscrew", Operation::tr("&Corkscrew…"),
                                                 Operation::tr("Join a corkscrew to the end of the active spline.")),
            pieceOperation<PieceKind::Return>(
                "return", Operation::tr("&Back to the Start…"),
                Operation::tr("Close the active spline with banked turns, a slope and brakes."))};
}

} // namespace batten::app
