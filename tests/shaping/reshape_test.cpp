#include "model/curve/nearest.h"
#include "model/curve/sampler.h"
#include "model/shaping/exact.h"
#include "model/shaping/fit.h"
#include "model/shaping/gauges.h"
#include "model/shaping/reshape.h"
#include "model/shaping/shapes.h"
#include "tests/shaping/comparing.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

#include <numbers>

namespace batten::test {

class ReshapeTest : public QObject {
    Q_OBJECT

    static constexpr double pi = std::numbers::pi;

    static SceneSpline square() { return {shapes::roundedRectangle(10, 10, 0)}; }
    static double lengthOf(const Spline& spline) { return Curve(spline).length(); }

    static SceneSpline skewed(SceneSpline spline) {
        spline.transform = {{3, 4, 5}, glm::angleAxis(0.7, glm::normalize(Vec3(1, 2, 3))), {-2, 1, 0.5}};
        return spline;
    }

private Q_SLOTS:
    void simplifyStaysWithinItsTolerance() {
        Random random(41);
        for (int trial = 0; trial < 60; ++trial) {
            const SceneSpline source = random.spline(trial % 4 == 3);
            const SceneSpline dense = resample(source, 0.7).spline;
            const double tolerance = random.between(0.02, 1);
            const SceneSpline simple = simplify(dense, tolerance).spline;
            QVERIFY(simple.points.size() <= dense.points.size());
            QCOMPARE(simple.isLoop(), dense.isLoop());
            CHECK_NEAR(gapBothWays(dense, simple, 0.2), 0, tolerance);
        }
    }

    void simplifyKeepsASmoothRoadSmoothAndBanked() {
        SceneSpline road = track();
        road.points[3].roll = 20;
        const SceneSpline simple = simplify(resample(road, 0.5).spline, 0.1).spline;
        QVERIFY(simple.points.size() <= 14);
        CHECK_NEAR(sharpestCorner(simple), 0, 1e-6);
        const Curve curve(simple);
        CHECK_NEAR(curve.frameAtKey(nearest(curve, road.points[3].position).key).roll, 20, 1.1);
    }

    void simplifyFindsThePolygonInAPolyline() {
        const SceneSpline simple = simplify(subdivide(square(), 30).spline, 0.1).spline;
        QCOMPARE(simple.points.size(), 4U);
        QCOMPARE(std::ranges::count(simple.points, PointMode::Linear, &Point::mode), 4);
        CHECK_CONTAINS(simplify(square(), 0.1).notes.at(0), "No point can be spared");
    }

    void aShakyStrokeTakesFewPoints() {
        Random random(42);
        std::vector<Vec3> stroke;
        for (int i = 0; i <= 300; ++i)
            stroke.push_back(Vec3(i / 10.0, 0, 4 * std::sin(i * pi / 150)) + random.vector(0.04));
        for (int i = 1; i <= 100; ++i)
            stroke.push_back(Vec3(30 - i / 20.0, 0, i / 10.0) + random.vector(0.04));
        const Spline spline = fitStroke(stroke, 0.25);
        QVERIFY2(spline.points.size() <= 7, std::to_string(spline.points.size()).c_str());
        QVERIFY(sharpestCorner(spline) > 50);
        CHECK_NEAR(gapBothWays(spline, splineThrough(stroke, PointMode::Linear), 0.05), 0, 0.25);
    }

    void anyStrokeGivesASpline() {
        QVERIFY(fitStroke({}, 0.1).points.empty());
        QCOMPARE(fitStroke(std::vector<Vec3>(5, Vec3(1)), 0.1, true).points.size(), 1U);
        QCOMPARE(fitStroke(std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}}, 0.1).points.size(), 2U);
        std::vector<Vec3> ring;
        for (int i = 0; i < 100; ++i)
            ring.emplace_back(5 * std::cos(i * pi / 50), 0, 5 * std::sin(i * pi / 50));
        const Spline closed = fitStroke(ring, 0.2, true);
        QVERIFY(closed.isLoop() && closed.points.size() <= 4);
        CHECK_NEAR(sharpestCorner(closed), 0, 1e-6);
    }

    void resampleSpacesEvenlyInTheWorld() {
        const SceneSpline source = skewed(track());
        const SceneSpline even = resample(source, 2).spline;
        const Curve curve(source);
        QCOMPARE(double(even.points.size()), std::ceil(curve.length() / 2));
        for (std::size_t i = 0; i < even.points.size(); ++i) {
            CHECK_NEAR(even.transform.toWorld(even.points[i].position),
                       curve.frameAtDistance(curve.length() * double(i) / double(even.points.size())).position, 1e-9);
        }
        CHECK_NEAR(gapBothWays(even, source, 0.3), 0, 0.03);
        CHECK_NEAR(lengthOf(resample(square(), 3).spline), 40, 1e-9);
        QCOMPARE(resample(square(), 3, false).spline.points.size(), 14U);
        CHECK_CONTAINS(errorFrom([] { resample(track(), 1e-9); }), "limit of 1,000,000");
    }

    void smoothingRemovesWobbleWithoutShrinking() {
        std::vector<Vec3> ring;
        for (int i = 0; i < 60; ++i)
            ring.push_back(Vec3(std::cos(i * pi / 30), 0, std::sin(i * pi / 30)) * (i % 2 == 0 ? 20.5 : 19.5));
        for (const Point& point : smoothOut(splineThrough(ring, PointMode::Auto, true), 10).spline.points)
            CHECK_NEAR(glm::length(point.position), 20, 0.05);
        QCOMPARE(smoothOut(fence(), 5).spline.points.back().position, fence().points.back().position);
    }

    void smoothingNeverTightensTheTightestBend() {
        const auto leastRadius = [](const Spline& spline) {
            const Curve curve(spline);
            double curvature = 0;
            for (const Cubic& cubic : curve.path().cubics) {
                for (int step = 0; step <= 1000; ++step)
                    curvature = std::max(curvature, glm::length(bendAt(cubic, step / 1000.0)));
            }
            return 1 / curvature;
        };
        SceneSpline coaster = splineThrough({{-66, 15, 0},
                                             {-49, 3.6, 0},
                                             {-24.7, 4, 0},
                                             {-10, 16.3, 0},
                                             {-18.9, 30.9, 2},
                                             {-28.6, 18.2, 3},
                                             {-15, 4, 4},
                                             {9.4, 3.6, 4},
                                             {34, 6.5, 4}});
        coaster.autoTangents = AutoTangents::Bounded;
        for (const int passes : {1, 4, 100}) {
            const Shaped smoothed = smoothOut(coaster, passes, std::array<std::size_t, 5>{2, 3, 4, 5, 6});
            QVERIFY(leastRadius(smoothed.spline) >= leastRadius(coaster) * 0.999);
            CHECK_NEAR(lengthOf(smoothed.spline), lengthOf(coaster), 10);
            CHECK_CONTAINS(smoothed.notes.at(0), "held back");
        }
        Random random(44);
        int changed = 0;
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<Vec3> places;
            for (std::size_t i = 0, count = 3 + random.below(10); i < count; ++i)
                places.push_back(Vec3(8.0 * double(i), 0, 0) + random.vector(9));
            SceneSpline spline = splineThrough(places, PointMode::Auto, trial % 3 == 0);
            spline.transform.scale.x = random.between(0.5, 2);
            const SceneSpline smoothed = smoothOut(spline, 1 + int(random.below(20))).spline;
            QVERIFY(leastRadius(smoothed) >= leastRadius(spline) * 0.999);
            changed += leastRadius(smoothed) > 1.1 * leastRadius(spline) ? 1 : 0;
        }
        QVERIFY2(changed > 100, std::to_string(changed).c_str());
    }

    void flattenAndMirrorWorkInTheWorld() {
        Random random(43);
        for (int trial = 0; trial < 60; ++trial) {
            SceneSpline spline = random.spline();
            const Curve before(spline);
            const Curve flat(flatten(spline, Axis::Y, 2).spline);
            const Curve image(mirror(spline, Axis::X, 3).spline);
            const bool turnsOver = std::abs(before.upField().rule().up.x) > std::sqrt(0.5);
            const double key = random.between(0, double(spline.segmentCount()));
            CHECK_NEAR(flat.positionAtKey(key).y, 2, 1e-9);
            const Frame frame = before.frameAtKey(key);
            CHECK_NEAR(image.positionAtKey(key), frame.position * Vec3(-1, 1, 1) + Vec3(6, 0, 0), 1e-9);
            if (spline.upMode == UpMode::Reference)
                CHECK_NEAR(image.frameAtKey(key).up, frame.up * Vec3(-1, 1, 1) * (turnsOver ? -1.0 : 1.0), 1e-6);
        }
    }

    void roundingGivesArcsOfTheRadius() {
        const Shaped rounded = roundCorners(square(), 2);
        QCOMPARE(rounded.spline.points.size(), 8U);
        CHECK_NEAR(gapBothWays(rounded.spline, shapes::roundedRectangle(10, 10, 2), 0.1), 0, 1e-9);
        const Shaped cramped = roundCorners(square(), 50);
        CHECK_NEAR(gapBothWays(cramped.spline, shapes::circle(5), 0.1), 0, 1e-9);
        CHECK_CONTAINS(cramped.notes.at(0), "smaller radius at 4");
        CHECK_NEAR(lengthOf(roundCorners(square(), 2, std::array<std::size_t, 1>{1}).spline), 36 + pi, 1e-3);
        CHECK_CONTAINS(errorFrom([] { roundCorners(track(), 1); }), "no corner");

        // A turn of 120° is cut back by r·tan 60° on each side.
        const SceneSpline sharp = splineThrough({{0, 0, 0}, {10, 0, 0}, {5, 0, std::sqrt(75)}}, PointMode::Linear);
        CHECK_NEAR(lengthOf(roundCorners(sharp, 1).spline), 20 - 2 * std::sqrt(3) + 2 * pi / 3, 1e-3);
        CHECK_NEAR(sharpestCorner(roundCorners(skewed(square()), 1).spline), 0, 1e-6);
    }

    void offsetRunsParallel() {
        CHECK_NEAR(gapBothWays(offsetCurve({shapes::circle(10)}, {3, 0}).spline, shapes::circle(13), 0.1), 0, 0.012);
        for (const double side : {-1, 1}) {
            const SceneSpline frame = offsetCurve(square(), {side, 0}).spline;
            QCOMPARE(frame.points.size(), 4U);
            CHECK_NEAR(lengthOf(frame), 40 + 8 * side, 1e-9);
        }

        SceneSpline road = skewed(track());
        road.points[2].roll = 25;
        const Curve source(road);
        const Curve beside(offsetCurve(road, {1.5, 0.5}).spline);
        QVERIFY(beside.closed() && beside.segmentCount() < 50);
        for (const double distance : distancesEvery(source, 1)) {
            const Frame frame = source.frameAtDistance(distance);
            CHECK_NEAR(nearest(beside, frame.position + frame.right() * 1.5 + frame.up * 0.5).gap, 0, 0.01);
        }
    }

    void offsetCutsTheLoopInsideATightBend() {
        const Shaped inner = offsetCurve({shapes::roundedRectangle(20, 20, 1)}, {-3, 0});
        CHECK_NEAR(gapBothWays(inner.spline, shapes::roundedRectangle(14, 14, 0), 0.1), 0, 0.01);
        CHECK_CONTAINS(inner.notes.at(0), "wider than 4");
    }

    void autoBankLeansIntoTheTurn() {
        // The circle turns left, so its left side drops: tan(bank) = v² / (g·r).
        SceneSpline ring{shapes::circle(100)};
        const double bank = glm::degrees(std::atan(20 * 20 / (9.80665 * 100)));
        CHECK_NEAR(Curve(autoBank(ring, {20, 45}).spline).frameAtKey(1.5).roll, -bank, 0.1);
        ring.transform.scale.x = -1;
        CHECK_NEAR(Curve(autoBank(ring, {20, 45}).spline).frameAtKey(1.5).roll, bank, 0.1);
        const Shaped limited = autoBank(ring, {20, 10});
        CHECK_NEAR(Curve(limited.spline).frameAtKey(1.5).roll, 10, 1e-12);
        CHECK_CONTAINS(limited.notes.at(0), "holds back 4");
    }

    void autoBankKeepsWholeTurns() {
        // A straight needs no bank, so its corkscrew is all that is left, at its own pace.
        SceneSpline straight = subdivide(SceneSpline{shapes::line(160)}, 15).spline;
        for (std::size_t i = 0; i < straight.points.size(); ++i)
            straight.points[i].roll = -45 * std::clamp(double(i) - 4, 0.0, 8.0);
        const SceneSpline corkscrew = straight;
        straight.points[1].roll = 20;
        straight.points[15].roll = -350;
        const Shaped banked = autoBank(straight, {20, 45});
        for (std::size_t i = 0; i < straight.points.size(); ++i)
            CHECK_NEAR(banked.spline.points[i].roll, corkscrew.points[i].roll, 1e-9);
        CHECK_CONTAINS(banked.notes.at(0), "Whole turns");
        CHECK_NEAR(autoBank(straight, {20, 45}, std::array<std::size_t, 1>{15}).spline.points[15].roll, -360, 1e-9);

        // Wherever the turn lies on a loop, across its seam too, a lap gains it and the rest is banked.
        const double bank = glm::degrees(std::atan(20 * 20 / (9.80665 * 100)));
        for (int start = 0; start < 12; ++start) {
            SceneSpline ring = subdivide(SceneSpline{shapes::circle(100)}, 2).spline;
            QCOMPARE(ring.points.size(), 12U);
            for (int i = 0; i < 12; ++i)
                ring.points[std::size_t(i)].roll = 90 * std::min((i - start + 12) % 12, 4) - (i < start ? 360 : 0);
            ring.closingTurns = 1;
            for (const bool addPoints : {false, true}) {
                const Curve curve(autoBank(ring, {20, 45, 20, addPoints}).spline);
                CHECK_NEAR(curve.frameAtDistance(curve.length()).roll - curve.frameAtDistance(0).roll, 360, 1e-6);
                const auto rollAt = [&](int i) { return curve.frameAtDistance(curve.length() * (i % 12) / 12).roll; };
                CHECK_NEAR(std::remainder(rollAt(start + 8) + bank, 360), 0, 1);
                CHECK_NEAR(std::remainder(rollAt(start + 2) + bank - 180, 360), 0, 3);
            }
        }
    }

    void autoBankAddsPointsToKeepStraightsLevel() {
        const SceneSpline stadium{shapes::roundedRectangle(400, 200, 100)};
        const double bank = glm::degrees(std::atan(20 * 20 / (9.80665 * 100)));
        CHECK_CONTAINS(autoBank(stadium, {20, 45, 20}).notes.back(), "points added");
        const SceneSpline banked = autoBank(stadium, {20, 45, 20, true}).spline;
        CHECK_NEAR(gapBothWays(stadium, banked, 5), 0, 1e-6);
        const Curve curve(banked);
        for (double distance = 0; distance < curve.length(); ++distance) {
            const Frame frame = curve.frameAtDistance(distance);
            if (const double intoBend = std::abs(frame.position.x) - 100; std::abs(intoBend) > 12)
                CHECK_NEAR(frame.roll, intoBend > 0 ? -bank : 0, 2);
        }

        const Curve part(autoBank(stadium, {20, 45, 20, true}, std::array<std::size_t, 2>{1, 2}).spline);
        CHECK_NEAR(part.frameAtDistance(50 * pi + 100).roll, 0, 1e-9);
        QVERIFY(part.frameAtDistance(50 * pi).roll < -5 && part.frameAtDistance(700).roll == 0);
    }

    void gaugesReadABankedHelix() {
        // Radius r and rise c a radian give a slope of atan(c / r) and a radius of curvature of (r² + c²) / r.
        SceneSpline ramp{shapes::helix(20, 10 * pi, 1)};
        ramp.motion = Motion{.speed = 10};
        const Rider level(ramp);
        const Gauges read = gaugesAt(level, level.curve().frameAtKey(4.25));
        CHECK_NEAR(read[Gauge::Slope], glm::degrees(std::atan(0.25)), 0.05);
        CHECK_NEAR(read[Gauge::Radius], 21.25, 0.1);
        CHECK_NEAR(read[Gauge::Bank], 0, 1e-9);
        CHECK_NEAR(read[Gauge::SideForce], -100 / 21.25 / 9.80665, 0.005);
        CHECK_NEAR(read[Gauge::SeatForce], std::cos(std::atan(0.25)), 0.02);

        const Rider banked(autoBank(ramp, {.steepest = 60}).spline);
        CHECK_NEAR(gaugesAt(banked, banked.curve().frameAtKey(4.25))[Gauge::SideForce], 0, 0.01);
        const Frame frame = banked.curve().frameAtKey(4);
        CHECK_NEAR(gaugesAt(banked, frame)[Gauge::Bank], frame.roll, 1e-9);
    }

    void shapesHaveTheirKnownLengths() {
        CHECK_NEAR(lengthOf(shapes::line(7)), 7, 0);
        CHECK_NEAR(lengthOf(shapes::circle(5)), 10 * pi, 0.005);
        CHECK_NEAR(lengthOf(shapes::arc(5, -135)), 3.75 * pi, 0.002);
        CHECK_NEAR(lengthOf(shapes::roundedRectangle(10, 6, 2)), 16 + 4 * pi, 0.002);
        CHECK_NEAR(lengthOf(shapes::roundedRectangle(10, 6, 9)), 8 + 6 * pi, 0.003);
        CHECK_NEAR(lengthOf(shapes::helix(5, 12, 2.5)), std::hypot(25 * pi, 12), 0.002);
        // y = 10·cosh(x / 10), for x from -10 to 10.
        CHECK_NEAR(lengthOf(shapes::hangingCable(20, 10 * (std::cosh(1) - 1), 0)), 20 * std::sinh(1), 0.001);
        const Curve uneven(shapes::hangingCable(20, 3, 8));
        CHECK_NEAR(uneven.frameAtDistance(infinity).position, Vec3(10, 8, 0), 1e-9);
        CHECK_NEAR(uneven.positionAtKey(double(uneven.segmentCount()) / 2), Vec3(0, 1, 0), 1e-9);
    }
};

BATTEN_TEST(ReshapeTest)

} // namespace batten::test

#include "reshape_test.moc"
