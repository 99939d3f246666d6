#include "model/motion/rider.h"
#include "model/shaping/exact.h"
#include "model/shaping/join.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

#include <numbers>

namespace batten::test {

class MotionTest : public QObject {
    Q_OBJECT

    static constexpr double g = 9.80665;

    static SceneSpline moving(SceneSpline spline, Motion motion) {
        spline.motion = std::move(motion);
        return spline;
    }
    static SceneSpline lineTo(const Vec3& end, Motion motion) {
        return moving(splineThrough({Vec3(0), end / 2.0, end}, PointMode::Linear), std::move(motion));
    }
    static Motion coasting(double speed, double friction = 0, double drag = 0, std::vector<Drive> drives = {}) {
        return {.kind = MotionKind::Gravity,
                .startSpeed = speed,
                .friction = friction,
                .drag = drag,
                .drives = std::move(drives)};
    }
    /// It starts along `ahead`, and bends towards `inward`.
    static SceneSpline circle(double radius, const Vec3& ahead, const Vec3& inward) {
        constexpr int count = 90;
        const double step = 2 * std::numbers::pi / count;
        SceneSpline spline;
        spline.closed = true;
        for (int i = 0; i < count; ++i) {
            const Vec3 handle =
                (ahead * std::cos(i * step) + inward * std::sin(i * step)) * (radius * 4 / 3 * std::tan(step / 4));
            spline.points.push_back({(ahead * std::sin(i * step) + inward * (1 - std::cos(i * step))) * radius,
                                     PointMode::User, -handle, handle});
        }
        return spline;
    }

private Q_SLOTS:
    void aSpeedChannelGivesTheIntegralOfSlowness() {
        SceneSpline spline = lineTo({100, 0, 0}, {});
        spline.channels = {{"speed", ChannelBlend::Linear, {{0, 0.01}, {2, 20}}}};
        const double rate = (20 - 0.01) / 100;
        const Rider ramp(spline);
        CHECK_NEAR(ramp.timing().duration(), std::log(20 / 0.01) / rate, 1e-4);
        for (const double time : {1.0, 17.3, 36.0}) {
            CHECK_NEAR(ramp.atTime(time).distance, 0.01 * std::expm1(rate * time) / rate, 1e-3);
            CHECK_NEAR(ramp.atTime(time).g.z, ramp.atTime(time).speed * rate / g, 1e-3);
        }
        spline.channels = {{"speed", ChannelBlend::Step, {{0, 5}, {1, 25}}}};
        const Timing steps(spline, Curve(spline));
        CHECK_NEAR(steps.duration(), 12, 1e-9);
        CHECK_NEAR(steps.atTime(9.999).speed, 5, 1e-9);
        CHECK_NEAR(steps.atTime(11).distance, 75, 1e-9);
        spline.motion.reset();
        CHECK_NEAR(Timing(spline, Curve(spline)).duration(), 100 / 6.0, 1e-9);
    }

    void aDurationEasesFromRestToRestAndKeepsThePaceInProportion() {
        SceneSpline spline =
            lineTo({0, 0, 90}, {.kind = MotionKind::Duration, .duration = 12, .easeIn = 2, .easeOut = 4});
        const Timing even(spline, Curve(spline));
        QCOMPARE(even.duration(), 12.0);
        CHECK_NEAR(even.atTime(0).speed + even.atTime(12).speed, 0, 1e-12);
        CHECK_NEAR(even.atTime(5).speed, 10, 1e-9);
        CHECK_NEAR(even.atTime(8).distance, 70, 1e-9);
        for (double x = 0.03; x < 1; x += 0.1) {
            CHECK_NEAR(even.atTime(2 * x).distance, 20 * (std::pow(x, 3) - std::pow(x, 4) / 2), 1e-5);
            CHECK_NEAR(even.atTime(2 * x).acceleration, 30 * x * (1 - x), 0.01);
            CHECK_NEAR(even.atDistance(even.atTime(12 * x).distance).time, 12 * x, 1e-7);
        }
        spline.channels = {{"speed", ChannelBlend::Step, {{0, 0.003}, {1, 0.001}}}};
        const Timing paced(spline, Curve(spline));
        QCOMPARE(paced.duration(), 12.0);
        CHECK_NEAR(paced.atTime(2.5).speed, 20, 1e-6);
        CHECK_NEAR(paced.atTime(7).speed, 20 / 3.0, 1e-6);

        spline.channels.clear();
        spline.motion->easeIn = spline.motion->easeOut = 100;
        CHECK_NEAR(Timing(spline, Curve(spline)).atTime(6).speed, 15, 1e-9);
    }

    void withoutFrictionEnergyIsConserved() {
        Random random(18);
        for (int round = 0; round < 40; ++round) {
            const Rider rider(moving(random.spline(round % 2 == 1), coasting(random.between(1, 40))));
            const auto energy = [](const RiderState& at) { return at.speed * at.speed / 2 + g * at.frame.position.y; };
            const RiderState start = rider.atTime(0);
            for (int step = 1; step <= 97 && rider.timing().duration() > 0; ++step) {
                const RiderState state = rider.atTime(rider.timing().duration() * step / 97);
                const double kinetic = std::max(start.speed * start.speed, state.speed * state.speed) / 2;
                CHECK_NEAR(energy(state), energy(start), 2e-4 * kinetic);
            }
        }
    }

    void aSlopeWithFrictionGivesEvenAcceleration() {
        const Rider rider(lineTo({80, -60, 0}, coasting(0, 0.25)));
        const double pull = g * (0.6 - 0.25 * 0.8);
        CHECK_NEAR(rider.timing().duration(), std::sqrt(200 / pull), 1e-6);
        CHECK_NEAR(rider.atTime(3).distance, pull * 4.5, 1e-5);
        CHECK_NEAR(rider.atTime(3).g, Vec3(0, 0.8, -0.2), 1e-9);
    }

    void dragSlowsExponentiallyAndLimitsAFall() {
        const Rider level(lineTo({200, 0, 0}, coasting(30, 0, 0.01)));
        CHECK_NEAR(level.atDistance(150).speed, 30 * std::exp(-1.5), 1e-4);
        CHECK_NEAR(level.timing().duration(), std::expm1(2.0) / 0.3, 1e-4);
        const Rider fall(lineTo({0, -300, 0}, coasting(0, 0.5, 0.02)));
        const double terminal = std::sqrt(g / 0.02);
        for (const double time : {0.1, 2.0, 11.0})
            CHECK_NEAR(fall.atTime(time).speed, terminal * std::tanh(g * time / terminal), 1e-3);
    }

    void frictionGrowsWithTheForceInABend() {
        const Rider rider(moving(circle(20, axisX, axisZ), coasting(25, 0.05)));
        const double distance = 100;
        const double squared = 20 * g * std::sinh(std::asinh(25 * 25 / (20 * g)) - 2 * 0.05 * distance / 20);
        const RiderState state = rider.atDistance(distance);
        CHECK_NEAR(state.speed, std::sqrt(squared), 1e-3);
        CHECK_NEAR(state.g, Vec3(squared / 20 / g, 1, -0.05 * std::hypot(squared / 20 / g, 1)), 2e-3);
    }

    void aVerticalLoopPressesSixGMoreAtItsFootAndSwingsLikeAPendulum() {
        SceneSpline spline = moving(circle(10, axisX, axisY), coasting(24));
        spline.upMode = UpMode::Transport;
        const Rider rider(spline);
        CHECK_NEAR(rider.atTime(0).g, Vec3(0, 1 + 57.6 / g, 0), 5e-3);
        CHECK_NEAR(rider.atDistance(10 * std::numbers::pi).g, Vec3(0, 57.6 / g - 5, 0), 5e-3);
        CHECK_NEAR(rider.timing().duration(), 40 / 24.0 * std::comp_ellint_1(std::sqrt(40 * g) / 24), 1e-5);
        CHECK_NEAR(rider.atTime(rider.timing().duration() + 1).distance, rider.atTime(1).distance, 1e-9);
    }

    void aRiderStallsWhereItsEnergyEnds() {
        const Timing climb = Rider(lineTo({80, 60, 0}, coasting(10))).timing();
        CHECK_NEAR(climb.stall().value(), 50 / (0.6 * g), 1e-5);
        CHECK_NEAR(climb.duration(), 10 / (0.6 * g), 1e-5);
        QCOMPARE(climb.atTime(99).speed, 0.0);
        QCOMPARE(Rider(lineTo({9, 0, 0}, coasting(0))).timing().stall(), std::optional(0.0));
        QVERIFY(Rider(lineTo({9000, 0, 0}, coasting(5, 0, 10))).timing().stall());
        // The crest of this one segment is 7.5 m up.
        for (const double spare : {-1e-3, 1e-3}) {
            const SceneSpline hump = bezierSpline({0, 0, 0}, {5, 10, 0}, {90, 0, 0}, {-60, 10, 0});
            QCOMPARE(Rider(moving(hump, coasting(std::sqrt(2 * g * (7.5 + spare))))).timing().stall().has_value(),
                     spare < 0);
        }
    }

    void drivesHeadForTheirSpeedsAndTheLaterCounts() {
        const Rider rider(lineTo({160, 120, 0}, coasting(0, 0.1, 0, {{{0, 2}, 20, 5}, {{1.5, 2}, 2, 2}})));
        CHECK_NEAR(rider.atTime(3).distance, 22.5, 1e-9);
        CHECK_NEAR(rider.atTime(3).g.z, 0.6 + 5 / g, 1e-9);
        CHECK_NEAR(rider.atDistance(100).speed, 20, 1e-9);
        CHECK_NEAR(rider.atDistance(200).speed, std::sqrt(400 - 4 * 50), 1e-9);
        const Rider ring(moving(circle(20, axisX, axisZ), coasting(1, 0.01, 0, {{{80, 10}, 9, 50}})));
        CHECK_NEAR(ring.atDistance(5).speed, 9, 1e-9);
        QVERIFY(ring.atDistance(100).speed < 8.5);
        CHECK_NEAR(ring.atDistance(125).speed, 9, 1e-9);
    }

    void fewKeysGiveTheSameRide() {
        const Timing timing = Rider(moving(track(), coasting(25, 0.02, 0.001, {{{1, 1.5}, 15, 9}}))).timing();
        const std::vector<Timing::Key> few = timing.fewKeys(1e-3, 1e-2);
        QVERIFY(few.size() * 2 < timing.keys().size());
        for (std::size_t i = 1; i < few.size(); ++i) {
            const double time = std::lerp(few[i - 1].time, few[i].time, 0.4);
            CHECK_NEAR(momentBetween(few[i - 1], few[i], time).distance, timing.atTime(time).distance, 1e-3);
        }
    }

    void carsTrailUnderTheHeartline() {
        SceneSpline spline =
            lineTo({50, 0, 0}, {.speed = 2, .train = Train{.count = 3, .spacing = 4, .offset = {1, 0.25}}});
        spline.heartline = 1;
        CHECK_NEAR(Rider(spline).carAt(1, 2).position, Vec3(-6, -0.75, 1), 1e-9);
    }

    void piecesShareADurationAndTheirDrives() {
        const SceneSpline whole =
            lineTo({0, 0, 80}, {.kind = MotionKind::Duration, .duration = 12, .drives = {{{0.25, 1.5}, 7}}});
        const std::vector<Shaped> pieces = splitAt(whole, {0.5});
        CHECK_NEAR(pieces.at(0).spline.motion->duration, 3, 1e-9);
        QCOMPARE(pieces.at(1).spline.motion->drives.at(0).speed, 7.0);
        CHECK_NEAR(join(pieces[0].spline, pieces[1].spline).spline.motion->duration, 12, 1e-9);
    }
};

BATTEN_TEST(MotionTest)

} // namespace batten::test

#include "motion_test.moc"
