#include "model/curve/sampler.h"
#include "model/curve/table.h"
#include "model/curve/table_entries.h"
#include "model/curve/table_plan.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

namespace batten::test {

class BakingTest : public QObject {
    Q_OBJECT

    /// By brute force, from the float32 entries themselves.
    static double worstError(const Curve& curve, std::size_t entries) {
        std::vector<SampleRecord> samples;
        for (EntryBaker baker; samples.size() < entries;)
            std::ranges::copy(baker.bake(curve, entries, samples.size(), entries), std::back_inserter(samples));
        Sampler sampler(curve);
        double worst = 0;
        const auto probe = [&](double distance) {
            const double cells = distance / curve.length() * double(entries - 1);
            const std::size_t cell = std::min(std::size_t(cells), entries - 2);
            const Vec3 blend =
                glm::mix(Vec3(samples[cell].position), Vec3(samples[cell + 1].position), cells - double(cell));
            worst = std::max(worst, glm::distance(blend, sampler.positionAtDistance(distance)));
        };
        for (std::size_t i = 0; i < entries * 12; ++i)
            probe(curve.length() * double(i) / double(entries * 12));
        std::ranges::for_each(curve.path().starts, probe);
        return worst;
    }

private Q_SLOTS:
    void entriesAreEvenInDistance() {
        SceneSpline spline = track();
        spline.points[2].roll = 25;
        spline.points[2].scale = {2, 3, 4};
        const Curve curve(spline);
        const Table table = bake(spline);
        QCOMPARE(table.samples.size(), 6 * 16 + 1U);
        for (std::size_t i = 0; i < table.samples.size(); ++i) {
            const SampleRecord& sample = table.samples[i];
            const Frame frame = curve.frameAtDistance(240.180477512 * double(i) / 96);
            CHECK_NEAR(sample.distance, frame.distance, 2e-5);
            CHECK_NEAR(sample.key, frame.key, 1e-6);
            CHECK_NEAR(sample.roll, frame.roll, 1e-5);
            CHECK_NEAR(Vec3(sample.position), frame.position, 1e-5);
            CHECK_NEAR(Vec3(sample.tangent), frame.tangent, 1e-6);
            CHECK_NEAR(Vec3(sample.up), frame.up, 1e-6);
            CHECK_NEAR(Vec3(sample.scale), frame.scale, 1e-6);
        }
    }

    void recordsAreInWorldSpace() {
        SceneSpline spline = bend();
        spline.points[0].roll = 10;
        spline.transform.translation = {1, 2, 3};
        spline.transform.scale = {-2, 1, 1};
        const Table table = bake(spline);
        CHECK_NEAR(Vec3(table.points[1].position), Vec3(-15, 2, 11), 0);
        CHECK_NEAR(Vec3(table.points[0].leave), Vec3(-24, 0, 0), 0);
        QCOMPARE(table.points[0].roll, -10.0F);
        QCOMPARE(table.samples[0].roll, -10.0F);
        QVERIFY(table.splines[0].localToWorld * table.splines[0].worldToLocal == glm::mat4(1));
    }

    void intervalCounts() {
        QCOMPARE(planTable(Curve(track()), {.interval = 0.5}).entries, 482U);
        // 2.1 / 0.3 is a little over 7 in double precision.
        QCOMPARE(planTable(Curve(splineThrough({{0, 0, 0}, {2.1, 0, 0}})), {.interval = 0.3}).entries, 8U);
        QCOMPARE(planTable(Curve(splineThrough({{0, 0, 0}})), {.interval = 0.3}).entries, 1U);
        QCOMPARE(planTable(Curve(Spline()), {}).entries, 0U);
    }

    void toleranceIsMetWithAboutTheFewestEntries() {
        for (const SceneSpline& spline : {track(), loop(), bend(), arch()}) {
            for (const double tolerance : {0.1, 0.001}) {
                const Curve curve(spline);
                const TablePlan plan = planTable(curve, {.tolerance = tolerance});
                QVERIFY(plan.shortfall.empty());
                QVERIFY(worstError(curve, plan.entries) <= tolerance);
                QVERIFY(worstError(curve, plan.entries * 9 / 10) > tolerance);
            }
        }
    }

    void toleranceIsMetThroughCornersAndCusps() {
        Random random(9);
        for (int trial = 0; trial < 80; ++trial) {
            const Curve curve(random.spline(trial % 2 == 0));
            const double tolerance = random.between(0.02, 0.5);
            if (curve.length() > 0)
                CHECK_NEAR(worstError(curve, planTable(curve, {.tolerance = tolerance}).entries), 0, tolerance);
        }
    }

    void entriesLandOnCornersWhereTheyCan() {
        const Curve square(splineThrough({{0, 0, 0}, {10, 0, 0}, {10, 0, 10}, {0, 0, 10}}, PointMode::Linear, true));
        QCOMPARE(planTable(square, {.tolerance = 0.001}).entries, 5U);
    }

    void unreachableToleranceGivesItsCause() {
        SceneSpline distant = track();
        distant.transform.translation.x = 5e6;
        CHECK_CONTAINS(planTable(Curve(distant), {.tolerance = 0.001}).shortfall, "float32");

        Random random(10);
        SceneSpline jagged;
        for (int i = 0; i < 300; ++i)
            jagged.points.push_back({random.vector(50), PointMode::Linear});
        jagged.density.tolerance = 1e-5;
        CHECK_CONTAINS(errorFrom([&] { bake(jagged); }), "sharp corner");
    }

    void tooManyEntriesAreRefused() {
        SceneSpline spline = track();
        spline.density.interval = 1e-300;
        CHECK_CONTAINS(errorFrom([&] { bake(spline); }), "32,000,000");
    }
};

BATTEN_TEST(BakingTest)

} // namespace batten::test

#include "baking_test.moc"
