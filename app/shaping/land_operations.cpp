#include "app/shaping/operation.h"
#include "io/assets/surroundings.h"
#include "model/base/thread_progress.h"
#include "model/build/preset_use.h"
#include "model/build/spans.h"
#include "model/ground/bridging.h"
#include "model/ground/grading.h"
#include "model/ground/laying.h"

#include <algorithm>
#include <numbers>

namespace batten::app {
namespace {

struct FitToGroundSettings {
    GradingOptions options{.progress = cancellable()};

    void ask(BoundForm& form, const OperationInput& input) {
        form.number(Operation::tr("Steepest slope"), options.steepest, {0.1, 80, 0.05, "°", 1})
            .tip(Operation::tr("A main road keeps under 4°, a mountain road under 7°, and a railway under 2°"));
        form.number(Operation::tr("Vertical radius"), options.leastRadius, {1, 1e5, 2, Operation::tr(" m"), 0})
            .tip(Operation::tr("The tightest crest or sag. A larger one gives a smoother ride, and moves more earth."));
        if (!input.subjects.front().spline.isLoop())
            form.check(Operation::tr("Keep the ends"), options.keepsEnds);
    }
    Outcome run(const OperationInput& input) const {
        const Ground ground = io::untouchedGround(input.scene->settings, cancellable());
        GradingOptions lifted = options;
        lifted.lift = input.scene->settings.lift;
        return shapeEach(input, [&](const Subject& subject) { return fitToGround(subject.spline, ground, lifted); });
    }
};

struct BridgingSettings {
    BridgingOptions options{.progress = cancellable()};

    void ask(BoundForm& form, const OperationInput& /*input*/) {
        form.number(Operation::tr("Bridge over"), options.bridgeOver, {1, 1000, 0.05, Operation::tr(" m"), 1})
            .tip(Operation::tr("A fill that is higher than this becomes a bridge"));
        form.number(Operation::tr("Tunnel under"), options.tunnelUnder,
                    {leastPortal.y, 1000, 0.1, Operation::tr(" m"), 1})
            .tip(Operation::tr("A cut that is deeper than this becomes a tunnel"));
    }
    Outcome run(const OperationInput& input) const {
        const Ground ground = io::untouchedGround(input.scene->settings, cancellable());
        return shapeEach(input, [&](const Subject& subject) {
            return findBridgesAndTunnels(subject.spline, ground, input.scene->splines, options);
        });
    }
};

Outcome laySubjectsOnGround(const OperationInput& input) {
    const Ground ground = io::untouchedGround(input.scene->settings, cancellable());
    requireGround(ground);
    std::vector<SceneSpline> splines;
    std::ranges::transform(input.subjects, std::back_inserter(splines), &Subject::spline);
    std::vector<Shaped> laid = layOnGround(splines, ground, {.progress = ThreadProgress::report});
    return shapeEach(
        input, [&](const Subject& subject) { return std::move(laid[std::size_t(&subject - input.subjects.data())]); });
}

Outcome runSubjectsDownhill(const OperationInput& input) {
    const Ground ground = io::untouchedGround(input.scene->settings, cancellable());
    return shapeEach(input, [&](const Subject& subject) { return runDownhill(subject.spline, ground, cancellable()); });
}

struct LakeSettings {
    double width = 0;
    double depth = 3;

    void ask(BoundForm& form, const OperationInput& input) {
        const double viewSpan = input.camera.metresPerPixel(input.place) * input.camera.size().y;
        askLength(form, width, {Operation::tr("Width"), viewSpan / 8, 3, 1});
        if (input.scene->settings.terrain)
            form.number(Operation::tr("Water depth"), depth, {0.1, 1000, 0.05, Operation::tr(" m"), 1});
    }
    Outcome run(const OperationInput& input) const {
        constexpr std::array reaches{1.1, 0.95, 0.62, 0.92, 1.05, 0.85, 0.74};
        const Ground ground = io::untouchedGround(input.scene->settings, cancellable());
        SceneSpline lake;
        lake.name = Operation::tr("Lake").toStdString();
        lake.closed = true;
        lake.autoTangents = AutoTangents::Fair;
        double level = infinity;
        for (const double reach : reaches) {
            const double angle = 2 * std::numbers::pi * double(lake.points.size()) / reaches.size();
            const Vec3 shore = Vec3(std::cos(angle), 0, -std::sin(angle)) * (reach * width / 2);
            level = std::min(level, ground.heightNear(input.place + shore).value_or(input.place.y));
            lake.points.push_back({withoutMinusZero(shore)});
        }
        lake.transform.translation = {input.place.x, level, input.place.z};
        addPreset(lake, lakePreset());
        if (input.scene->settings.terrain) {
            lake.earthworks = earthworksFor(lake, Curve(lake));
            lake.earthworks->bed = depth;
        }
        return {.added = {lake}};
    }
};

Operation onLand(Operation operation) {
    operation.leavesThePlane = operation.needsScene = true;
    return operation;
}

} // namespace

std::vector<Operation> landOperations() {
    return {onLand(Operation::asking<FitToGroundSettings>(
                {"curve.fitToGround",
                 Operation::tr("Fit to the Ground…"),
                 {},
                 {},
                 Operation::tr("Set a road's heights to follow the land, within a steepest slope.")})),
            onLand(Operation::atOnce(
                {"curve.layOnGround",
                 Operation::tr("Lay on the Ground"),
                 {},
                 {},
                 Operation::tr("Bring the selected streets to the land together, with their junctions and flyovers.")},
                laySubjectsOnGround)),
            onLand(Operation::asking<BridgingSettings>(
                {"curve.findBridges",
                 Operation::tr("Find Bridges and Tunnels…"),
                 {},
                 {},
                 Operation::tr("Turn a road's high fills into bridges, and its deep cuts into tunnels.")})),
            onLand(Operation::atOnce({"curve.downhill",
                                      Operation::tr("Run Downhill"),
                                      {},
                                      {},
                                      Operation::tr("Make a river fall all the way from its higher end.")},
                                     runSubjectsDownhill))};
}

Operation lakeOperation() {
    return onLand(Operation::asking<LakeSettings>(
        {"add.lake", Operation::tr("La&ke…"), "shape-lake", {}, Operation::tr("Add a lake, and dig its basin.")}));
}

} // namespace batten::app
