#include "model/build/follower.h"
#include "model/curve/table.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

namespace batten::test {

class FollowerTest : public QObject {
    Q_OBJECT

    /// Uneven points, so that a place by key would be another.
    static SceneSpline straight() { return splineThrough({{0, 0, 0}, {1, 0, 0}, {21, 0, 0}}, PointMode::Linear); }

private Q_SLOTS:
    void goesByDistanceAndClampsAtEitherEnd() {
        const Curve curve(straight());
        CHECK_NEAR(Follower().poseAt(curve, 12).position, Vec3(12, 0, 0), 1e-9);
        CHECK_NEAR(Follower().poseAt(curve, 100).position, Vec3(21, 0, 0), 1e-9);
        CHECK_NEAR(Follower{.tableEntries = 5}.poseAt(curve, -3).position, Vec3(0), 1e-9);
    }

    void offsetIsInTheRolledFrameEvenWithoutRotation() {
        SceneSpline spline = straight();
        for (Point& point : spline.points)
            point.roll = 90; // Right is now down, and up is +Z.
        const Curve curve(spline);
        Follower follower{.offset = {1, 2, 3}};
        CHECK_NEAR(follower.poseAt(curve, 0).position, Vec3(3, -1, 2), 1e-9);
        CHECK_NEAR(follower.poseAt(curve, 0).up, axisZ, 1e-9);
        follower.rotate = false;
        CHECK_NEAR(follower.poseAt(curve, 0).position, Vec3(3, -1, 2), 1e-9);
        QCOMPARE(follower.poseAt(curve, 0).up, axisY);
    }

    void mirroredSplineGivesTheMirroredRide() {
        SceneSpline spline = mine();
        const Follower follower{.offset = {1, 2, 3}};
        const Vec3 position = follower.poseAt(Curve(spline), 40).position;
        spline.transform.scale.x = -1;
        CHECK_NEAR(follower.poseAt(Curve(spline), 40).position, position * Vec3(-1, 1, 1), 1e-9);
    }

    void tableSamplingBlendsTheBakedEntries() {
        SceneSpline spline = mine();
        spline.density.samplesPerSegment = 2;
        const Curve curve(spline);
        const Table table = bake(spline);
        const double distance = curve.length() * 3.25 / 12;
        const Vec3 blend = glm::mix(Vec3(table.samples[3].position), Vec3(table.samples[4].position), 0.25);
        CHECK_NEAR(Follower{.tableEntries = table.samples.size()}.poseAt(curve, distance).position, blend, 1e-9);
        QVERIFY(glm::distance(blend, Follower().poseAt(curve, distance).position) > 0.05);
    }

    void survivesTheCurveShrinkingToAPoint() {
        const Curve point(splineThrough({{1, 2, 3}}));
        CHECK_NEAR(Follower{.tableEntries = 1}.poseAt(point, 20).position, Vec3(1, 2, 3), 0);
    }
};

BATTEN_TEST(FollowerTest)

} // namespace batten::test

#include "follower_test.moc"
