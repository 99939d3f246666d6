#include "model/curve/nearest.h"
#include "model/ground/laying.h"
#include "model/ground/ramps.h"
#include "model/scene/junction_edits.h"
#include "tests/land/lands.h"
#include "tests/support/checks.h"

namespace batten::test {

class LayingTest : public QObject {
    Q_OBJECT

    static std::vector<SceneSpline> laid(const std::vector<SceneSpline>& splines, const Ground& ground) {
        std::vector<SceneSpline> results;
        for (const Shaped& shaped : layOnGround(splines, ground))
            results.push_back(shaped.spline);
        return results;
    }

private Q_SLOTS:
    void aRampKeepsItsGradeWhereThereIsRoom() {
        // In a row, with the tenth lifted and the seventh held down.
        Ramps ramps(20);
        for (std::size_t i = 1; i < 20; ++i)
            ramps.join(i - 1, i, 1, 1);
        ramps.keepAbove(10, 6);
        ramps.keepBelow(7, 0);
        ramps.solve();
        for (int i = 0; i < 20; ++i)
            CHECK_NEAR(ramps.heightAt(std::size_t(i)), std::max(i < 10 ? 2 * (i - 7) : 16 - i, 0), 1e-12);
    }

    void aPathDoesNotLiftTheRoadThatItJoins() {
        Ramps ramps(4);
        ramps.join(0, 1, 1, 1);
        ramps.join(1, 2, 1, 2);
        ramps.join(2, 3, 1, 2);
        ramps.keepAbove(3, 6);
        ramps.solve();
        QCOMPARE(ramps.heightAt(1), 0);
        QCOMPARE(ramps.heightAt(2), 3);
    }

    void roadsFollowTheLandAndStayJoined() {
        const Relief relief = [](double x, double z) { return 50 + 6 * std::sin(x / 60) + 0.05 * z; };
        const Ground ground = groundOf(relief);
        std::vector roads{roadBetween({-200, 0, 0}, {0, 0, 0}), roadBetween({0, 0, 0}, {100, 0, 200})};
        addTie(roads[0], {{1, "Corner"}, 1, 0});
        addTie(roads[1], {{1, "Corner"}, 0, 1});
        const std::vector<SceneSpline> once = laid(roads, ground);
        QCOMPARE(once[0].points[once[0].ties.at(0).point].position, once[1].points[once[1].ties.at(0).point].position);
        for (const SceneSpline& road : once) {
            const Curve curve(road);
            for (int metres = 0; metres < 200; ++metres) {
                const Vec3 at = curve.frameAtDistance(metres).position;
                CHECK_NEAR(at.y, relief(at.x, at.z), 0.06);
            }
            QVERIFY(road.earthworks && road.points.size() < 15);
        }
        // It leans with the hill only beside the other.
        const Curve first(once[0]);
        CHECK_NEAR(first.frameAtDistance(first.length()).right().y, 0.05, 0.002);
        CHECK_NEAR(first.frameAtDistance(50).right().y, 0, 0.005);
        CHECK_NEAR(Curve(laid(once, ground)[0]).frameAtDistance(77).position, first.frameAtDistance(77).position, 0.05);
    }

    void aBridgeSpansItsGorgeAndAFlyoverStaysClear() {
        std::vector roads{roadBetween({0, 0, 0}, {300, 0, 0}), roadBetween({40, 9, -200}, {40, 9, 200})};
        roads[0].earthworks = {.except = {{105.0 / 300, 195.0 / 300}}};
        const std::vector<SceneSpline> results = laid(roads, groundOf(ridgeAndGorge(0, 30)));
        CHECK_NEAR(Curve(results[0]).frameAtDistance(150).position.y, 50, 0.5);
        CHECK_NEAR(nearest(Curve(results[1]), {40, 50, 0}).position.y, 56, 0.05);
        CHECK_NEAR(results[1].points.front().position.y, 50, 1e-6);
    }
};

BATTEN_TEST(LayingTest)

} // namespace batten::test

#include "laying_test.moc"
