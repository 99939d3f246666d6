#include "model/curve/nearest.h"
#include "model/curve/ruler.h"
#include "model/curve/sampler.h"
#include "model/scene/measured_channel.h"
#include "model/shaping/clean_trace.h"
#include "model/shaping/trace.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

namespace batten::test {

class CleanTraceTest : public QObject {
    Q_OBJECT

    /// About 2 km, with a hairpin and a hill.
    static SceneSpline circuit() {
        SceneSpline spline = splineThrough({{0, 0, 0},
                                            {300, 4, 0},
                                            {480, 12, -60},
                                            {500, 18, -220},
                                            {460, 20, -250},
                                            {430, 20, -210},
                                            {380, 16, -120},
                                            {220, 10, -200},
                                            {60, 6, -330},
                                            {-120, 2, -240},
                                            {-130, 0, -60}},
                                           PointMode::Auto, true);
        spline.autoTangents = AutoTangents::Fair;
        return spline;
    }

    struct Drive {
        double laps = 0.9;
        double step = 5;   ///< Metres between fixes.
        double jitter = 2; ///< A standard deviation in plan. That of heights is twice as much.
        double memory = 0; ///< The share of its error that a fix hands to the next.
        int stop = 0;      ///< Fixes of standing still, at 600 m.
        bool spikes = false;
    };

    /// Its channel gives the true distance of each fix.
    static SceneSpline recorded(const Drive& drive) {
        const Curve truth(circuit());
        Sampler sampler(truth);
        Random random(3);
        std::vector<Vec3> fixes;
        Channel odometer{"odometer"};
        Vec3 error(0);
        int waiting = drive.stop;
        for (double distance = 0; distance < drive.laps * truth.length();) {
            const Vec3 normal = random.vector(1) + random.vector(1) + random.vector(1);
            error = error * drive.memory +
                    normal * Vec3(1, 2, 1) * (drive.jitter * std::sqrt(1 - drive.memory * drive.memory));
            odometer.keys.push_back({double(fixes.size()), distance});
            fixes.push_back(sampler.positionAtDistance(wrapped(distance, truth.length())) + error);
            if (drive.spikes && fixes.size() % 70 == 0)
                fixes.back() += Vec3(60, 90, -45);
            distance += distance >= 600 && waiting-- > 0 ? 0 : drive.step;
        }
        SceneSpline spline = splineThrough(fixes);
        spline.autoTangents = AutoTangents::Bounded;
        spline.channels = {odometer};
        return spline;
    }

    static SceneSpline cleaned(const SceneSpline& trace) {
        return cleanTrace(trace, noiseOfTrace(trace).tolerance).spline;
    }

private Q_SLOTS:
    void theRoadIsFoundAgain() {
        const Curve truth(circuit());
        for (const Drive& drive : {Drive{},
                                   {.step = 1.4},
                                   {.step = 25},
                                   {.memory = 0.9},
                                   {.stop = 400},
                                   {.memory = 0.95, .stop = 400},
                                   {.spikes = true},
                                   {.jitter = 0.5}}) {
            const SceneSpline trace = recorded(drive);
            QVERIFY(noiseOfTrace(trace).isNoisy);
            const SceneSpline road = cleaned(trace);
            const Curve curve(road);
            double worst = 0;
            double tightest = infinity;
            double steepest = 0;
            for (double key = 0; key < double(curve.segmentCount()); key += 0.05) {
                const Frame frame = curve.frameAtKey(key);
                const Frame next = curve.frameAtKey(key + 0.05);
                worst = std::max(worst, nearestPlace(truth, frame.position).gap);
                tightest =
                    std::min(tightest, (next.distance - frame.distance) / angleBetween(frame.tangent, next.tangent));
                steepest = std::max(steepest, std::abs(frame.tangent.y));
            }
            Ruler ruler(curve);
            const double half = MeasuredChannel::of(road.channels.at(0), ruler).valueAt(curve.length() / 2);
            QVERIFY(road.autoTangents == AutoTangents::Fair && !road.closed && road.points.size() < 60);
            CHECK_NEAR(worst, 0, 5 * drive.jitter);
            CHECK_NEAR(curve.length(), 0.9 * truth.length(), 0.02 * truth.length());
            QVERIFY(tightest > 10 && steepest < 0.2);
            CHECK_NEAR(half, 0.45 * truth.length(), 20);
        }
    }

    void badHeightsCloseTogetherGoButAHillStays() {
        std::vector<Vec3> fixes;
        for (int i = 0; i < 100; ++i)
            fixes.emplace_back(25 * i, std::max(0, 60 - 15 * std::abs(i - 70)), 0);
        fixes[20].y = 60;
        fixes[22].y = 45;
        fixes[24].y = -50;
        fixes[26].y = 55;
        const Curve curve(cleanTrace(splineThrough(fixes), 3).spline);
        for (int x = 450; x < 700; x += 5)
            CHECK_NEAR(nearestPlace(curve, Vec3(x, 0, 0)).gap, 0, 3);
        CHECK_NEAR(nearestPlace(curve, fixes[70]).gap, 0, 6);
    }

    void lapsBecomeOneLoop() {
        const Curve truth(circuit());
        for (const double laps : {1.02, 2.5, 6.0}) {
            SceneSpline trace = recorded({.laps = laps, .step = 10, .memory = 0.7});
            trace.markers = {{"Last", double(trace.segmentCount())}};
            const SceneSpline loop = cleaned(trace);
            const Curve curve(loop);
            QVERIFY(loop.isLoop());
            CHECK_NEAR(gapBetween(curve, truth), 0, laps < 6 ? 10 : 5);
            CHECK_NEAR(curve.length(), truth.length(), 0.02 * truth.length());
            CHECK_NEAR(loop.channels.at(0).keys.back().value, truth.length(), 40);
            CHECK_NEAR(curve.positionAtKey(loop.markers.at(0).at), trace.points.back().position, 12);
            requireSoundPlaces(loop);
        }
    }

    void aRampOrTheWayBackIsNoLap() {
        std::vector<Vec3> ramp;
        std::vector<Vec3> thereAndBack;
        for (int i = 0; i < 300; ++i) {
            ramp.emplace_back(15 * std::cos(i / 10.0), i / 20.0, 15 * std::sin(i / 10.0));
            thereAndBack.emplace_back(5 * std::min(i, 300 - i), 0, 40 * std::sin(std::min(i, 300 - i) / 20.0));
        }
        for (const std::vector<Vec3>& positions : {ramp, thereAndBack}) {
            const SceneSpline trace = splineThrough(positions);
            QVERIFY(!noiseOfTrace(trace).isNoisy);
            const SceneSpline curve = cleaned(trace);
            QVERIFY(!curve.closed);
            CHECK_NEAR(gapBetween(Curve(curve), Curve(trace)), 0, 1.5 * noiseOfTrace(trace).tolerance);
        }
    }

    void anySplineStaysSound() {
        Random random(8);
        for (int i = 0; i < 200; ++i) {
            SceneSpline spline = random.spline(i % 2 == 0);
            spline.markers = {{"End", double(spline.segmentCount())}};
            const SceneSpline after = cleanTrace(spline, std::pow(10, random.between(-3, 2))).spline;
            QVERIFY(std::isfinite(Curve(after).length()) && after.markers.size() == 1);
            requireSoundPlaces(after);
        }
    }
};

BATTEN_TEST(CleanTraceTest)

} // namespace batten::test

#include "clean_trace_test.moc"
