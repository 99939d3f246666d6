#include "app/cli/land_options.h"

#include "app/cli/shaping_options.h"
#include "io/assets/surroundings.h"
#include "model/build/spans.h"
#include "model/ground/laying.h"
#include "model/scene/deck.h"

#include <algorithm>

namespace batten::cli {
namespace {

bool isRoadway(const SceneSpline& spline) {
    return !holdsWater(spline) && Deck(Curve(spline), spline).hasWidth();
}

bool isWaterway(const SceneSpline& spline) {
    return !spline.isLoop() && (holdsWater(spline) || (spline.earthworks && spline.earthworks->bed > 0));
}

/// Reshapes the splines of that kind, or all of them if there is none.
void reshapeThose(Scene& scene, io::Notes& notes, const std::function<bool(const SceneSpline&)>& isOfKind,
                  const std::function<Shaped(const SceneSpline&)>& shape) {
    const bool all = std::ranges::none_of(scene.splines, isOfKind);
    reshapeSplines(scene, notes, [&](const SceneSpline& spline) {
        return all || isOfKind(spline) ? shape(spline) : Shaped::unchanged(spline);
    });
}

void requireFlagFor(const Arguments& arguments, const QString& flag, const QStringList& options) {
    for (const QString& option : options) {
        if (arguments.has(option) && !arguments.has(flag))
            throw UsageError(Text::tr("--{0} needs --{1}", option.toStdString(), flag.toStdString()));
    }
}

} // namespace

void LandOptions::declare(Arguments& arguments) {
    arguments.addFlag({"downhill"}, Text::tr("Make rivers run only downhill."));
    arguments.addFlag({"lay-on-ground"}, Text::tr("Lay a whole network of streets on the ground, with its junctions."));
    arguments.addFlag({"fit-ground"},
                      Text::tr("Set the heights of roads to follow the terrain or the reference meshes."));
    arguments.addOption({"max-slope"}, "DEGREES",
                        Text::tr("The steepest slope of that fit. The default is {0}.", GradingOptions().steepest));
    arguments.addOption({"min-vertical-radius"}, "METRES",
                        Text::tr("Its tightest crest or sag. The default is {0}.", GradingOptions().leastRadius));
    arguments.addFlag({"keep-ends"}, Text::tr("That fit leaves each road's ends where they are."));
    arguments.addFlag({"find-bridges"},
                      Text::tr("Turn the high fills and deep cuts of roads into bridges and tunnels."));
    arguments.addOption({"bridge-over"}, "METRES",
                        Text::tr("A higher fill becomes a bridge. The default is {0}.", BridgingOptions().bridgeOver));
    arguments.addOption({"tunnel-under"}, "METRES",
                        Text::tr("A deeper cut becomes a tunnel. The default is {0}.", BridgingOptions().tunnelUnder));
}

LandOptions::LandOptions(const Arguments& arguments)
    : downhill_(arguments.has("downhill")), lays_(arguments.has("lay-on-ground")) {
    requireFlagFor(arguments, "fit-ground", {"max-slope", "min-vertical-radius", "keep-ends"});
    requireFlagFor(arguments, "find-bridges", {"bridge-over", "tunnel-under"});
    if (arguments.has("fit-ground")) {
        const GradingOptions usual;
        grading_ = {arguments.positive("max-slope").value_or(usual.steepest),
                    arguments.positive("min-vertical-radius").value_or(usual.leastRadius), arguments.has("keep-ends")};
        if (grading_->steepest < 0.1 || grading_->steepest > 80)
            arguments.failExpecting("max-slope", Text::tr("an angle from 0.1 to 80 degrees"));
    }
    if (arguments.has("find-bridges")) {
        const BridgingOptions usual;
        bridging_ = {arguments.positive("bridge-over").value_or(usual.bridgeOver),
                     arguments.positive("tunnel-under").value_or(usual.tunnelUnder)};
    }
}

void LandOptions::apply(Scene& scene, io::Notes& notes) const {
    if (!downhill_ && !lays_ && !grading_ && !bridging_)
        return;
    const Ground ground = io::untouchedGround(scene.settings);
    if (downhill_)
        reshapeThose(scene, notes, isWaterway, [&](const SceneSpline& spline) { return runDownhill(spline, ground); });
    if (lays_) {
        requireGround(ground);
        std::vector<Shaped> laid = layOnGround(scene.splines, ground);
        reshapeThose(scene, notes, isRoadway, [&](const SceneSpline& spline) {
            return std::move(laid[std::size_t(&spline - scene.splines.data())]);
        });
    }
    if (std::optional<GradingOptions> options = grading_) {
        options->lift = scene.settings.lift;
        reshapeThose(scene, notes, isRoadway,
                     [&](const SceneSpline& spline) { return fitToGround(spline, ground, *options); });
    }
    if (bridging_) {
        reshapeThose(scene, notes, isRoadway, [&](const SceneSpline& spline) {
            return findBridgesAndTunnels(spline, ground, scene.splines, *bridging_);
        });
    }
}

} // namespace batten::cli
