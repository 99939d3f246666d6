#include "model/document/clippings.h"
#include "model/document/commands.h"
#include "model/document/imported_splines.h"
#include "model/shaping/shot_fit.h"
#include "tests/support/checks.h"
#include "tests/support/shots.h"

namespace batten::test {

class ShotTest : public QObject {
    Q_OBJECT

    /// Along +X from the origin, ten seconds at 10 m/s, so that a place is a time.
    static SceneSpline dolly(std::vector<CameraTarget> targets) {
        std::vector<Vec3> positions;
        for (int i = 0; i <= 10; ++i)
            positions.emplace_back(10 * i, 0, 0);
        SceneSpline spline = splineThrough(positions, PointMode::Linear);
        spline.motion = {.speed = 10};
        spline.camera = {.targets = std::move(targets)};
        return spline;
    }

    static double degreesOff(const Shot& shot, double time, const Vec3& target) {
        return glm::degrees(angleBetween(shot.at(time).look, target - shot.at(time).position));
    }

    /// The most that the view's acceleration changes from one millisecond to the next. A jump in acceleration of one
    /// radian a second squared gives at least a half.
    static double worstJolt(const Shot& shot, double until) {
        constexpr double step = 1e-3;
        double worst = 0;
        std::array<CameraPose, 4> last{};
        for (int i = 0; i * step < until; ++i) {
            last = {last[1], last[2], last[3], shot.at(i * step)};
            for (const auto axis : {&CameraPose::look, &CameraPose::up}) {
                const Vec3 third = last[3].*axis - 3.0 * (last[2].*axis - last[1].*axis) - last[0].*axis;
                worst = std::max(worst, i < 3 ? 0 : glm::length(third) / (step * step));
            }
        }
        return worst;
    }

    static std::vector<ViewAt> filmed(double seconds, const std::function<CameraPose(double)>& pose) {
        std::vector<ViewAt> views;
        for (int frame = 0; frame <= 24 * seconds; ++frame)
            views.push_back({pose(frame / 24.0), frame / 24.0});
        return views;
    }

    static void checkFit(const std::vector<ViewAt>& views, const FittedShot& fitted, double metres, double degrees) {
        requireSoundPlaces(fitted.camera);
        Scene scene{.splines = {fitted.camera}};
        if (fitted.aim)
            requireSoundPlaces(scene.splines.emplace_back(*fitted.aim));
        const Shot shot(fitted.camera, scene);
        for (const ViewAt& view : views) {
            CHECK_NEAR(shot.at(view.time).position, view.position, metres);
            CHECK_NEAR(shot.at(view.time).look, view.look, glm::radians(degrees));
            CHECK_NEAR(shot.at(view.time).up, view.up, glm::radians(degrees));
            CHECK_NEAR(shot.at(view.time).fov, view.fov, 0.11);
        }
    }

private Q_SLOTS:
    void itTurnsToATargetAndBackWithoutAJoltAndWithALevelHorizon() {
        const Vec3 statue(45, -12, 15);
        const Shot shot(dolly({{{3, 6}, statue, 0, 2}}), {});
        for (const double time : {0.0, 1.0, 8.0, 10.0})
            CHECK_NEAR(shot.at(time).look, axisX, 1e-9);
        for (const double time : {3.0, 4.4, 6.0})
            CHECK_NEAR(degreesOff(shot, time, statue), 0, 1e-7);
        for (const double time : {1.7, 2.2, 7.0})
            CHECK_NEAR(glm::cross(shot.at(time).look, shot.at(time).up).y, 0, 1e-9);
        CHECK_NEAR(worstJolt(shot, 10), 0, 0.1);
    }

    void aTurnKeepsItsWayRoundWhileTheTargetPassesBehind() {
        SceneSpline crossing = splineThrough({{-20, 0, -40}, {-20, 0, 40}});
        crossing.motion = {.speed = 10};
        const Scene scene = sceneOf({crossing, dolly({{{5, 6}, {}, 1, 3}})});
        const Shot shot(scene.splines[1], scene);
        CHECK_NEAR(degreesOff(shot, 5.5, {-20, 0, 15}), 0, 1e-6);
        CHECK_NEAR(worstJolt(shot, 7.9), 0, 0.1);
    }

    void aTurnFromStraightUpIsSmooth() {
        SceneSpline spline = dolly({{{4, 5}, {30, 40, 10}, 0, 2}});
        spline.transform.rotation = glm::angleAxis(glm::radians(90.0), axisZ);
        spline.up = axisX;
        CHECK_NEAR(worstJolt(Shot(spline, {}), 10), 0, 0.1);
    }

    void ofOverlappingTargetsTheLaterIsLookedAt() {
        const Vec3 far(50, 0, 90);
        const Vec3 near(60, 5, -30);
        const Shot shot(dolly({{{4, 5}, near, 0, 1.5}, {{0, 10}, far}}), {});
        CHECK_NEAR(degreesOff(shot, 2.5, far) + degreesOff(shot, 4, near) + degreesOff(shot, 5, near) +
                       degreesOff(shot, 6.5, far),
                   0, 1e-6);
        CHECK_NEAR(worstJolt(shot, 10), 0, 0.1);
    }

    void glancesInARowArePassedThroughWithoutWobbling() {
        const auto heading = [](double time) { return Vec3(std::sin(0.1 * time), 0, std::cos(0.1 * time)); };
        std::vector<CameraTarget> targets;
        for (const double time : {0.0, 3.0, 5.0, 10.0})
            targets.push_back({{time, time}, Vec3(10 * time, 0, 0) + heading(time) * (2 + time), 0, 60});
        const Shot shot(dolly(targets), {});
        for (double time = 0; time <= 10; time += 0.25)
            CHECK_NEAR(shot.at(time).look, heading(time), 1e-9);
    }

    void onALoopATurnRunsAcrossTheSeam() {
        SceneSpline spline = track();
        spline.camera = {.targets = {{{double(spline.segmentCount()) - 0.5, 0.01}, {0, 30, 0}, 0, 3}}};
        const Shot shot(spline, {});
        CHECK_NEAR(degreesOff(shot, 0, {0, 30, 0}) + degreesOff(shot, shot.duration() - 0.1, {0, 30, 0}), 0, 1e-6);
        CHECK_NEAR(shot.at(shot.duration() + 1).look, shot.at(1).look, 1e-9);
    }

    void anyTargetsOnAnyCurveGiveASoundView() {
        Random random(7);
        for (int round = 0; round < 150; ++round) {
            SceneSpline spline = random.spline(round % 2 == 1);
            spline.motion = {.kind = MotionKind(round % 3),
                             .easeIn = random.between(0, 9),
                             .startSpeed = random.between(0, 20),
                             .friction = 0.1};
            spline.camera.emplace();
            const auto place = [&] { return std::round(random.between(0, 2 * double(spline.segmentCount()))) / 2; };
            for (std::size_t count = random.below(5); count > 0; --count) {
                PlaceRange range{place(), place()};
                if (range.to < range.from && !spline.isLoop())
                    std::swap(range.from, range.to);
                spline.camera->targets.push_back({range, random.vector(9), 0, double(random.below(3))});
            }
            const Shot shot(spline, {});
            std::vector<double> times = shot.events();
            for (int step = 0; step <= 30; ++step)
                times.push_back(shot.duration() * step / 20);
            for (const double time : times)
                CHECK_NEAR(glm::length(glm::cross(shot.at(time).look, shot.at(time).up)), 1, 1e-9);
        }
    }

    void targetsFollowTheirSplinesThroughEdits() {
        Document document(statueShot());
        const auto followedBy = [&](std::size_t index) {
            return document.scene().splines.at(index).camera->targets.back().spline;
        };
        Commands(document).duplicateSplines({1, 2});
        QCOMPARE(followedBy(1), 1U);
        QCOMPARE(followedBy(3), document.scene().splines[2].id);
        document.select(Selection::ofSpline(2));
        Clippings(document).duplicate();
        QCOMPARE(followedBy(4), 1U);
        std::vector<std::string> notes;
        placeImported(document, "Import", statueShot().splines, {}, notes, {});
        QCOMPARE(followedBy(6), document.scene().splines[5].id);

        Commands(document).deleteSplines({1});
        QCOMPARE(document.spline(2).camera->targets.size(), 1U);
        document.undoStack().undo();
        QCOMPARE(followedBy(1), 1U);
        document.modify("Stop", 2, [](SceneSpline& spline) { spline.channels[0].keys[1].value = 0; });
        QCOMPARE(document.spline(2).channels[0].keys[1].value, 1.0);
    }

    void aFilmedShotComesBackWithFewPoints() {
        const Scene scene = statueShot();
        const Shot shot(scene.splines[1], scene);
        const std::vector<ViewAt> views = filmed(12, [&](double time) { return shot.at(time); });
        const FittedShot fitted = fitShot(views, 9);
        QVERIFY2(fitted.camera.points.size() <= 16, std::to_string(fitted.camera.points.size()).c_str());
        QVERIFY(fitted.camera.findChannel("speed")->keys.size() <= 45);
        checkFit(views, fitted, 0.03, 0.5);
    }

    void anEasedShotComesBackWithItsEasesAndNoKeys() {
        SceneSpline dolly = splineThrough({{0, 2, 0}, {40, 2, 0}});
        dolly.motion = {.kind = MotionKind::Duration, .duration = 8, .easeIn = 2, .easeOut = 1};
        const Shot shot(dolly, {});
        const std::vector<ViewAt> views = filmed(8, [&](double time) { return shot.at(time); });
        const FittedShot fitted = fitShot(views, 9);
        QVERIFY(fitted.camera.motion == dolly.motion && fitted.camera.channels.empty());
        checkFit(views, fitted, 0.005, 0.1);
    }

    void anOrbitThatPausesLooksAtOnePlace() {
        const std::vector<ViewAt> views = filmed(9, [](double time) {
            const double angle = 0.5 * (std::min(time, 3.0) + std::max(time - 5, 0.0));
            const Vec3 position(12 * std::cos(angle), 5, 12 * std::sin(angle));
            const Vec3 look = glm::normalize(Vec3(0, 1, 0) - position);
            return CameraPose{position, look, squareTo(look, axisY), 40 - 5 * std::clamp(time - 3, 0.0, 2.0)};
        });
        const FittedShot fitted = fitShot(views, 9);
        QVERIFY(!fitted.aim && fitted.camera.points.size() <= 8);
        CHECK_NEAR(fitted.camera.camera->targets.at(0).position, Vec3(0, 1, 0), 1e-4);
        checkFit(views, fitted, 0.015, 0.1);
    }

    void aCameraThatOnlyPansKeepsItsTurn() {
        const std::vector<ViewAt> views = filmed(4, [](double time) {
            return CameraPose{{1, 2, 3}, {std::sin(time * time / 8), 0, std::cos(time * time / 8)}};
        });
        checkFit(views, fitShot(views, 9), 1e-9, 0.3);
    }
};

BATTEN_TEST(ShotTest)

} // namespace batten::test

#include "shot_test.moc"
