#include "io/load.h"
#include "model/build/build.h"
#include "model/document/place_edits.h"
#include "model/problems/problem.h"
#include "model/shaping/coasting.h"
#include "model/shaping/reshape.h"
#include "model/shaping/shapes.h"
#include "model/shaping/survey.h"
#include "model/shaping/track_shapes.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <numbers>

namespace batten::test {

class CoasterTest : public QObject {
    Q_OBJECT

    using Kind = TrackShape::Kind;
    static constexpr double g = 9.80665;

    static SceneSpline coasting(SceneSpline spline, double speed) {
        spline.motion = Motion{.kind = MotionKind::Gravity, .startSpeed = speed};
        return spline;
    }
    /// After 10 m along X that end at the origin.
    static SceneSpline withShape(const TrackShape& shape) {
        return appendShape(coasting(splineThrough({{-10, 0, 0}, {0, 0, 0}}), shape.speed), shape).spline;
    }
    static Survey::Column extremesOf(const Rider& rider) {
        return surveyCurve(rider, 0, rider.curve().length(), 1000).extremes();
    }
    static Gauges halfway(const Rider& rider) {
        return gaugesAt(rider, rider.curve().frameAtDistance(5 + rider.curve().length() / 2));
    }
    static double largest(const Spread& spread) { return std::max(-spread.low, spread.high); }
    static std::vector<Problem> problemsOf(const SceneSpline& spline, ProblemKind kind) {
        std::vector<Problem> found = findProblems(spline);
        std::erase_if(found, [&](const Problem& problem) { return problem.kind != kind; });
        return found;
    }

private Q_SLOTS:
    void aTurnBalancesItsSpeed() {
        for (const double speed : {6.0, 15.0, 28.0}) {
            const Rider rider(withShape({Kind::Turn, speed, 30, 150, true}));
            const double pull = speed * speed / (30 * g);
            CHECK_NEAR(halfway(rider)[Gauge::Radius], 30, 0.03 * 30);
            CHECK_NEAR(halfway(rider)[Gauge::Bank], -glm::degrees(std::atan(pull)), 0.3);
            CHECK_NEAR(halfway(rider)[Gauge::SeatForce], std::hypot(1, pull), 0.03 * pull);
            CHECK_NEAR(largest(extremesOf(rider)[Gauge::SideForce]), 0, 0.2);
            CHECK_NEAR(largest(extremesOf(rider)[Gauge::Height]), 0, 1e-9);
            CHECK_NEAR(rider.curve().frameAtKey(99).tangent, Vec3(-std::sqrt(0.75), 0, -0.5), 1e-9);
        }
    }

    void aLoopIsATeardropThatSuitsItsSpeed() {
        for (const double speed : {16.0, 24.0, 35.0}) {
            const SceneSpline spline = withShape({Kind::Loop, speed});
            const Rider rider(spline);
            const Gauges top = halfway(rider);
            CHECK_NEAR(top[Gauge::Height], 0.36 * speed * speed / g, 0.3);
            CHECK_NEAR(top[Gauge::Speed], std::sqrt(speed * speed - 2 * g * top[Gauge::Height]), 0.01);
            CHECK_NEAR(std::abs(top[Gauge::Bank]), 180, 1);
            QVERIFY(top[Gauge::Radius] < top[Gauge::Height] / 3);
            QVERIFY(extremesOf(rider)[Gauge::SeatForce].low > 0.9 && extremesOf(rider)[Gauge::SeatForce].high < 4.5);
            CHECK_NEAR(largest(extremesOf(rider)[Gauge::SideForce]), 0, 0.4);
            QCOMPARE(spline.points.size(), 14U);
            QVERIFY(spline.points.back().position.z > 2.2 && findProblems(spline).empty());
        }
    }

    void aHillLiftsTheRiderAndACorkscrewRollsOnce() {
        for (const double speed : {14.0, 22.0, 32.0}) {
            const double height = 0.25 * speed * speed / g;
            const Rider hill(withShape({.kind = Kind::Hill, .speed = speed, .size = height, .crest = -0.5}));
            CHECK_NEAR(halfway(hill)[Gauge::Height], height, 0.02 * height);
            CHECK_NEAR(halfway(hill)[Gauge::SeatForce], -0.5, 0.08);
            QVERIFY(extremesOf(hill)[Gauge::SeatForce].high < 3.5);

            const SceneSpline spline = withShape({.kind = Kind::Corkscrew, .speed = speed, .size = 5, .left = true});
            const Rider corkscrew(spline);
            CHECK_NEAR(halfway(corkscrew)[Gauge::Height], 5, 0.1);
            CHECK_NEAR(spline.points.back().roll, -360, 0);
            CHECK_NEAR(largest(extremesOf(corkscrew)[Gauge::SideForce]), 0, 0.3);
            QVERIFY(extremesOf(corkscrew)[Gauge::SeatForce].low > 0.5 && findProblems(spline).empty());
        }
    }

    void aDropHasItsHeightAndAngle() {
        const Rider steep(withShape({Kind::Drop, 5, 40, 60}));
        CHECK_NEAR(steep.curve().positionAtKey(99).y, -40, 1e-3);
        CHECK_NEAR(extremesOf(steep)[Gauge::Slope].low, -60, 0.1);
        QVERIFY(extremesOf(steep)[Gauge::SeatForce].high < 3.6);
        CHECK_NEAR(withShape({Kind::Climb, 20, 2}).points.back().position.y, 2, 1e-3);
    }

    void shapesJoinAnyEndSmoothly() {
        Random random(18);
        for (int round = 0; round < 56; ++round) {
            SceneSpline before = random.fairRing(12);
            before.closed = false;
            before.autoTangents = AutoTangents(round % 3);
            before.upMode = UpMode(round / 3 % 3);
            before.blend = Blend::Smooth;
            before.transform = {
                random.vector(50), glm::angleAxis(random.between(0, 6), axisY), {round % 2 ? -1 : 2, 1, 1}};
            before.points.back().roll = random.between(-200, 200);
            before.markers = {{"Gate", 2.5}};
            const SceneSpline after = appendShape(before, {Kind(round % 7), random.between(0, 35)}).spline;
            const Curve old(before);
            const Curve curve(after);
            const std::size_t joint = old.segmentCount();
            QVERIFY(after.markers == before.markers && after.points.size() <= before.points.size() + 24);
            for (std::size_t segment = 0; segment < joint; ++segment)
                CHECK_NEAR(curve.positionAtKey(double(segment) + 0.4), old.positionAtKey(double(segment) + 0.4), 1e-9);
            CHECK_NEAR(curve.frameAtKey(double(joint)).up, old.frameAtKey(double(joint)).up, 1e-6);
            for (std::size_t point = joint; point < curve.segmentCount(); ++point) {
                const Vec3 arriving = bendAt(curve.path().cubics[point - 1], 1);
                CHECK_NEAR(curve.cornerAngle(point), 0, 1e-7);
                if (glm::length(arriving) < 0.25)
                    CHECK_NEAR(bendAt(curve.path().cubics[point], 0), arriving, 1e-7);
            }
            CHECK_NEAR(curve.frameAtKey(99).up, axisY, 1e-3);
        }
        CHECK_CONTAINS(errorFrom([] { appendShape(track(), {}); }), "is closed");
        CHECK_CONTAINS(errorFrom([] { appendShape(bend(), {.size = -3}); }), "size must be");
    }

    void aReturnClosesAnyTrackSmoothly() {
        Random random(7);
        for (int round = 0; round < 6; ++round) {
            SceneSpline before = round == 0 ? splineThrough({{0, 0, 0}, {30, 0, 0}}) : random.fairRing(10);
            before.closed = false;
            const Curve old(before);
            const Curve curve(appendShape(before, {Kind::Return, 15}).spline);
            QVERIFY(curve.closed());
            CHECK_NEAR(curve.positionAtKey(0.5), old.positionAtKey(0.5), 1e-9);
            for (std::size_t point = old.segmentCount(); point <= curve.segmentCount(); ++point) {
                const std::size_t next = point % curve.segmentCount();
                CHECK_NEAR(curve.cornerAngle(next), 0, 1e-6);
                CHECK_NEAR(bendAt(curve.path().cubics[next], 0), bendAt(curve.path().cubics[point - 1], 1), 1e-3);
            }
        }
    }

    void aStallIsFoundAndALiftCuresIt() {
        SceneSpline ramp = splineThrough({{0, 0, 0}, {40, 30, 0}});
        QVERIFY(findProblems(ramp).empty());
        ramp = coasting(ramp, 12);
        const Problem stall = problemsOf(ramp, ProblemKind::Stall).at(0);
        CHECK_NEAR(stall.from, 144 / (2 * g * 0.6), 1e-3);
        CHECK_CONTAINS(stall.message, "22.7 m below the top");
        QVERIFY(fixProblems(ramp).empty());
        CHECK_NEAR(ramp.motion->drives.at(0).range.from * 50, (144 - 16) / (2 * g * 0.6), 0.15);

        SceneSpline tooSlow = withShape({Kind::Loop, 24});
        tooSlow.motion->startSpeed = 15;
        QVERIFY(!problemsOf(tooSlow, ProblemKind::Stall).at(0).fix);
    }

    void aCameraThatPassesOverItsTargetSpins() {
        SceneSpline dolly = splineThrough({{0, 5, 0}, {60, 5, 0}});
        const auto spinsFor = [&](const CameraTarget& target) {
            dolly.camera = CameraRig{.targets = {target}};
            return problemsOf(dolly, ProblemKind::UpFlip);
        };
        for (const double height : {0, 5, 9})
            CHECK_NEAR(spinsFor({{0, 1}, {30, height, 0}}).at(0).from, 30, 0.21); // A frame at 6 m/s.
        QVERIFY(spinsFor({{0, 1}, {30, 0, 2}}).empty());
        QVERIFY(spinsFor({{0, 0.3}, {30, 0, 0}}).empty());
    }

    void forcesPastTheLimitsAreFoundAndFixed() {
        SceneSpline ring = coasting({shapes::circle(20)}, 20);
        QVERIFY(findProblems(ring).empty());
        ring.motion->limits.side = 1.5;
        CHECK_CONTAINS(problemsOf(ring, ProblemKind::Force).at(0).message, "reaches 2.06 g"); // 2.04, and the ripple.
        QVERIFY(fixProblems(ring).empty());
        CHECK_NEAR(ring.points[1].roll, -glm::degrees(std::atan(20 / g)), 0.5);

        SceneSpline launch = coasting({shapes::line(100)}, 1);
        launch.motion->drives = {{{0.1, 0.9}, 30, 25}};
        launch.motion->limits.ahead = 2;
        const Problem jolt = problemsOf(launch, ProblemKind::Force).at(0);
        CHECK_NEAR(jolt.to - jolt.from, (900 - 1) / 50.0, 0.8);
        QVERIFY(fixProblems(launch).empty());
        CHECK_NEAR(launch.motion->drives[0].acceleration, 2 * g, 0.1);

        SceneSpline dip = coasting(
            splineThrough({{-90, 20, 0}, {-50, 16, 0}, {-15, 6, 0}, {0, 0, 0}, {15, 6, 0}, {50, 16, 0}, {90, 20, 0}}),
            8);
        dip.motion->limits.up = 4;
        QCOMPARE(problemsOf(dip, ProblemKind::Force).size(), 1U);
        QVERIFY(fixProblems(dip).empty() && extremesOf(Rider(dip))[Gauge::SeatForce].high < 4.01);

        SceneSpline hill = withShape({.kind = Kind::Hill, .speed = 22, .crest = -1});
        hill.motion->limits.down = -0.5;
        CHECK_CONTAINS(problemsOf(hill, ProblemKind::Force).at(0).message, "falls to -1.");

        SceneSpline corner = coasting(splineThrough({{0, 0, 0}, {50, 0, 0}, {50, 0, 50}}, PointMode::Linear), 10);
        corner.motion->limits.side = 1.8;
        CHECK_NEAR(problemsOf(corner, ProblemKind::Force).at(0).from, 50, 1e-9);
        QVERIFY(fixProblems(corner).empty());
    }

    void autoBankUsesTheSpeedAtEachPlace() {
        const SceneSpline spiral = coasting({shapes::helix(25, -20, 2)}, 5);
        const Curve banked(autoBank(spiral, Banking::ofCoaster()).spline);
        const double slope = std::atan(10 / (50 * std::numbers::pi));
        for (const double share : {0.25, 0.5, 0.9}) {
            const double squared = 25 + 2 * g * 20 * share;
            CHECK_NEAR(banked.frameAtDistance(share * banked.length()).roll,
                       -glm::degrees(std::atan(squared * std::cos(slope) / (25 * g))), 0.5);
        }
    }

    void theTrackRollsAboutTheHeartline() {
        SceneSpline roll{shapes::line(20)};
        roll.points[1].roll = 180;
        roll.heartline = 1.2;
        roll.parts = {Extrusion{.profile = {{-0.5, 0}, {0.5, 0}}}, Placement{.box = Vec3(0.1), .spacing = 5}};
        const Built built = buildSpline(roll);
        for (const Vertex& vertex : built.parts.at(0).model->submeshes.at(0).mesh.vertices)
            CHECK_NEAR(std::hypot(vertex.position.y, vertex.position.z), 1.3, 1e-5);
        CHECK_NEAR(built.parts.at(1).copies.at(0).position, Vec3(-10, -1.2, 0), 1e-9);
        CHECK_NEAR(built.parts.at(1).copies.at(2).position, Vec3(0, 0, -1.2), 1e-6);
    }

    void drivesArePaintedAndMovedAsRanges() {
        SceneSpline ring = coasting({shapes::circle(50 / std::numbers::pi)}, 10);
        const Curve curve(ring);
        Ruler ruler(curve);
        paintDrive(*ring.motion, DriveKind::Launch, 10, 60, ruler);
        paintDrive(*ring.motion, DriveKind::Brake, 40, 30, ruler);
        const auto metres = [&](std::size_t index) {
            const auto [from, to] = distancesOf(ring.motion->drives.at(index).range, ruler);
            return Vec3(from, to, ring.motion->drives[index].speed);
        };
        CHECK_NEAR(metres(0), Vec3(10, 30, 25), 1e-6);
        CHECK_NEAR(metres(1), Vec3(40, 60, 25), 1e-6);
        const PlaceRef brake{PlaceRef::Kind::Range, PlaceRef::drives, 2};
        QVERIFY(movePlace(ring, brake, 65, ruler) == brake);
        CHECK_NEAR(metres(2), Vec3(95, 105, 3), 1e-6);
        QVERIFY(ring.motion->drives[2].range.to < 1);
        removePlace(ring, {PlaceRef::Kind::RangeEnd, PlaceRef::drives, 0});
        QVERIFY(!holdsPlace(ring, brake));
    }

    void aCircuitStartsWithALiftAndBrakes() {
        SceneSpline circuit =
            splineThrough({{0, 0, 0}, {40, 20, 0}, {70, 8, 40}, {20, 0, 70}, {-40, 1, 40}}, PointMode::Auto, true);
        startCoasting(circuit);
        const Rider rider(circuit);
        Ruler ruler(rider.curve());
        QVERIFY(rider.timing().loops());
        QCOMPARE(kindOf(circuit.motion->drives.at(0), rider.timing(), ruler), DriveKind::Lift);
        QCOMPARE(kindOf(circuit.motion->drives.at(1), rider.timing(), ruler), DriveKind::Brake);
        CHECK_NEAR(rider.timing().keys().back().speed, circuit.motion->startSpeed, 1e-6);
    }

    void theExampleAndTheTemplateGetRoundUnderFiveG() {
        for (const char* file : {"resources/examples/Coaster.batten", "resources/templates/Coaster.batten"}) {
            const SceneSpline spline = io::load(sourcePath(file)).scene.splines.at(0);
            const Rider rider(spline);
            QVERIFY(rider.timing().loops() && rider.motion().kind == MotionKind::Gravity &&
                    rider.motion().friction > 0);
            CHECK_NEAR(rider.timing().keys().back().speed, rider.motion().startSpeed, 1e-6);
            for (const RiderState& state : rider.atDistances(distancesEvery(rider.curve(), 0.1)))
                QVERIFY(glm::length(state.g) < 5);
            QVERIFY(findProblems(spline).empty());
        }
    }

    void convertBuildsACoaster() {
        const Workspace work;
        work.write("start.batten", sceneOf({splineThrough({{0, 3, 0}, {15, 3, 0}})}));
        const auto convert = [&](const QStringList& options) {
            return work.batten(QStringList{"convert", "start.batten", "-o", "ride.batten"} + options);
        };
        QCOMPARE(convert({"--coast", "--heartline=1.1", "--append=climb:30,drop:30:60,loop:left,turn:180",
                          "--append=hill,corkscrew"})
                     .status,
                 0);
        const SceneSpline ride = io::load(work.path("ride.batten")).scene.splines.at(0);
        QVERIFY(ride.heartline == 1.1 && ride.motion->drives.size() == 1);
        CHECK_NEAR(Curve(ride).frameAtKey(999).tangent, -axisX, 1e-3);
        QCOMPARE(work.batten({"check", "ride.batten"}).status, 0);

        QCOMPARE(convert({"--coast", "--append=climb:35,turn,drop,loop,turn,hill,return"}).status, 0);
        const Rider circuit(io::load(work.path("ride.batten")).scene.splines.at(0));
        QVERIFY(circuit.timing().loops());
        CHECK_NEAR(circuit.timing().keys().back().speed, 3, 1e-6);
        QCOMPARE(work.batten({"check", "ride.batten"}).status, 0);

        QCOMPARE(convert({"--append=turn:180:40", "--design-speed=10", "--auto-bank=10"}).status, 0);
        CHECK_NEAR(
            std::ranges::max(io::load(work.path("ride.batten")).scene.splines.at(0).points, {}, &Point::roll).roll, 10,
            0);
        for (const char* wrong : {"--append=spiral", "--append=loop:big", "--append=loop:1:2", "--auto-bank=95"})
            QCOMPARE(convert({wrong}).status, 2);
        CHECK_CONTAINS(convert({"--append=turn:720"}).err, "angle must be from 1 to 360");

        work.write("slow.batten", sceneOf({coasting(splineThrough({{0, 0, 0}, {40, 30, 0}}), 5)}));
        QVERIFY(work.batten({"check", "slow.batten", "--json"}).json().at(0)["kind"] == "stall");
    }
};

BATTEN_TEST(CoasterTest)

} // namespace batten::test

#include "coaster_test.moc"
