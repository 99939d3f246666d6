#include "app/ride/ride.h"
#include "app/ride/time_track.h"
#include "tests/build_panels/panels.h"

#include <QLineEdit>

namespace batten::test {

class RidePanelTest : public QObject {
    Q_OBJECT

    static app::Ride& rideOf(Editor& editor) { return *editor.workbench().findChild<app::Ride*>(); }

    static void showPlayback(Editor& editor) {
        editor.showPanel("ride");
        editor.unfold(*editor.find<QWidget>("ridePosition"));
    }

    static Stage stageOf(Editor& editor) {
        return gatherStage(editor.viewport().options().stage, [](const Box&) { return 1.0; });
    }

private Q_SLOTS:
    void playsPausesAndStopsAtTheEnd() {
        Editor editor({straightWith()});
        showPlayback(editor);
        app::Ride& ride = rideOf(editor);
        ride.advance(4);
        CHECK_NEAR(ride.pose()->position, Vec3(4, 0, 0), 1e-6);
        editor.key(Qt::Key_Space);
        QVERIFY(ride.isPlaying());
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(ride.pose()->position.x - 4) > 0.01, patience);
        editor.key(Qt::Key_Space);
        QVERIFY(!ride.isPlaying());

        editor.run("ride.loop");
        typeInto(editor, "Play at", "100");
        editor.run("ride.play");
        QTRY_VERIFY_WITH_TIMEOUT(!ride.isPlaying(), patience);
        QCOMPARE(labelled<QLineEdit>(editor, "Distance")->text(), "20 m");
        typeInto(editor, "Play at", "-1");
        ride.advance(1);
        CHECK_NEAR(ride.pose()->position, Vec3(14, 0, 0), 1e-6);
        QCOMPARE(editor.steps().count(), 0);
    }

    void scrubsInMetresAndByRatio() {
        Editor editor({straightWith()});
        showPlayback(editor);
        const app::Ride& ride = rideOf(editor);
        typeInto(editor, "Distance", "5");
        QCOMPARE(labelled<QLineEdit>(editor, "Ratio")->text(), "0.25");
        typeInto(editor, "Ratio", "0.75");
        typeInto(editor, "Offset Right", "2");
        CHECK_NEAR(ride.pose()->position, Vec3(15, 0, 2), 1e-6);
        CHECK_NEAR(ride.pose()->forward, axisX, 1e-9);
        tick(editor, "Rotate with the curve");
        CHECK_NEAR(ride.pose()->forward, axisZ, 0);
    }

    void theMotionIsSavedAndEachEditIsOneStep() {
        Editor editor({straightWith()});
        editor.showPanel("ride");
        const std::string before = editor.bytes();
        app::Ride& ride = rideOf(editor);
        typeInto(editor, "Speed", "4");
        QCOMPARE(editor.spline().motion->speed, 4.0);
        choose(editor, "Moves", "In a set time");
        CHECK_NEAR(ride.duration(), 5, 1e-9);
        typeInto(editor, "Duration", "11");
        typeInto(editor, "Ease in", "2");
        // An even ease loses half its time, so the rest goes at 2 m/s.
        editor.enter("timeline.time", "6");
        CHECK_NEAR(ride.pose()->position, Vec3(10, 0, 0), 1e-3);
        choose(editor, "Moves", "By gravity");
        QCOMPARE(editor.spline().motion->kind, MotionKind::Gravity);
        QCOMPARE(editor.steps().count(), 5);
        editor.steps().setIndex(0);
        QCOMPARE(editor.bytes(), before);
    }

    void theTimelineWaitsUntilSomethingMoves() {
        Editor editor({straightWith()});
        const auto* timeline = editor.find<QWidget>("timeline");
        QVERIFY(!timeline->isVisible());
        editor.key(Qt::Key_Space);
        QVERIFY(timeline->isVisible());
        editor.key(Qt::Key_Space, Qt::ShiftModifier);
        QVERIFY(!timeline->isVisible() && !rideOf(editor).isPlaying());
    }

    void scrubbingMovesEveryTrainAndSnapsToMarkers() {
        SceneSpline quick = straightWith();
        quick.motion = Motion{.speed = 4};
        quick.markers = {{"Gate", 0.5}};
        SceneSpline slow = splineThrough({{0, 0, 5}, {20, 0, 5}});
        slow.motion = Motion{.speed = 2, .train = Train{.count = 2, .spacing = 3}};
        Editor editor({quick, slow});
        const app::Ride& ride = rideOf(editor);
        CHECK_NEAR(ride.duration(), 10, 1e-9);
        auto* track = editor.find<app::TimeTrack>("timeline.track");
        track->repaint();
        editor.click({track->xOf(2.5) + 3, 10}, {}, track);
        CHECK_NEAR(ride.pose()->position, Vec3(10, 0, 0), 1e-6);
        QTRY_COMPARE_WITH_TIMEOUT(stageOf(editor).size(), 2U, patience);
        CHECK_NEAR(Vec3(stageOf(editor)[0].transform[3]), Vec3(5, 0, 5), 1e-6);
        CHECK_NEAR(Vec3(stageOf(editor)[1].transform[3]), Vec3(2, 0, 5), 1e-6);
        editor.press({track->xOf(4), 10}, {}, Qt::LeftButton, track);
        editor.moveTo({track->xOf(8), 10});
        editor.release();
        CHECK_NEAR(ride.pose()->position, Vec3(20, 0, 0), 1e-6);
        CHECK_NEAR(stageOf(editor)[0].transform[3].x, 16, 0.1);
        QCOMPARE(editor.steps().count(), 0);
    }

    void aTrainIsAddedAndAMissingModelIsNamed() {
        Editor editor({straightWith()});
        editor.showPanel("ride");
        tick(editor, "Carry a model or a train");
        typeInto(editor, "Cars", "3");
        QTRY_COMPARE_WITH_TIMEOUT(stageOf(editor).size(), 3U, patience);
        typeInto(editor, "Model", "gone.obj");
        QTRY_VERIFY_WITH_TIMEOUT(editor.workbench().messages().contains("gone.obj"), patience);
        QCOMPARE(stageOf(editor).size(), 3U);
        editor.steps().setIndex(0);
        QTRY_VERIFY_WITH_TIMEOUT(editor.workbench().messages().isEmpty(), patience);
        QVERIFY(stageOf(editor).empty());
    }

    void itIsSentRoundAJunctionAndOnFromThere() {
        SceneSpline road = splineThrough({{-40, 0, 0}, {0, 0, 0}, {40, 0, 0}});
        SceneSpline side = splineThrough({{0, 0, 0}, {0, 0, 40}});
        road.width = side.width = Vec2(3);
        road.ties = {{.junction = {.id = 1, .name = "T"}, .point = 1}};
        side.ties = {{.junction = {.id = 1, .name = "T"}, .point = 0, .order = 1}};
        side.motion = Motion{.speed = 2};
        Editor editor({road, side, splineThrough({{-30, 0, 30}, {-20, 0, 30}})});
        app::Ride& ride = rideOf(editor);
        const auto send = [&](const Vec3& goal) {
            editor.run("ride.send");
            editor.hover(editor.pixelOf(goal));
            editor.click(editor.pixelOf(goal));
        };
        send({-25, 0, 30});
        QVERIFY(!ride.isOnTrip() && editor.workbench().messages().contains("No way"));
        send({0, 0, 30});
        QVERIFY(ride.isPlaying());
        ride.setTime(0);
        for (Pose last = *ride.pose(); ride.isPlaying(); last = *ride.pose()) {
            ride.advance(0.02);
            QVERIFY(glm::dot(last.forward, ride.pose()->forward) > std::cos(glm::radians(5.0)));
        }
        CHECK_NEAR(ride.pose()->position, Vec3(0, 0, 30), 0.3);
        CHECK_NEAR(ride.timing()->atDistance(1).speed, 6, 1e-6);
        CHECK_NEAR(ride.timing()->atTime(ride.duration()).speed, 2, 1e-6);
        send({30, 0, 0});
        ride.setTime(0);
        CHECK_NEAR(ride.pose()->position, Vec3(0, 0, 30), 0.3);
        ride.advance(1000);
        CHECK_NEAR(ride.pose()->position, Vec3(30, 0, 0), 0.3);
        editor.run("ride.rewind");
        CHECK_NEAR(ride.pose()->position, Vec3(-40, 0, 0), 1e-9);
    }

    void theBakedTableCutsTheBend() {
        SceneSpline coarse = arch();
        coarse.density.samplesPerSegment = 2;
        Editor editor({coarse});
        showPlayback(editor);
        typeInto(editor, "Ratio", "0.25");
        QVERIFY(rideOf(editor).pose()->position.y > 28);
        choose(editor, "Sampling", "Baked table");
        CHECK_NEAR(rideOf(editor).pose()->position, Vec3(25, 22.5, 0), 1e-4);
    }

    void startsNearAPosition() {
        Editor editor({straightWith()});
        showPlayback(editor);
        typeInto(editor, "Near Z", "9");
        typeInto(editor, "Near X", "7.3");
        CHECK_NEAR(rideOf(editor).pose()->position, Vec3(7.3, 0, 0), 1e-6);
        editor.run("ride.pick");
        editor.hover(editor.pixelOf({13, 0, 3}));
        editor.click(editor.pixelOf({13, 0, 3}));
        CHECK_NEAR(rideOf(editor).pose()->position, Vec3(13, 0, 0), 0.1);
    }

    void theCameraRidesAndIsGivenBack() {
        SceneSpline banked = straightWith();
        banked.points[0].roll = banked.points[1].roll = 30;
        Editor editor({banked});
        showPlayback(editor);
        const Camera before = editor.viewport().camera();
        typeInto(editor, "Distance", "5");
        editor.run("ride.camera");
        const Vec3 up(0, std::sqrt(0.75), 0.5);
        CHECK_NEAR(editor.viewport().camera().eye(), Vec3(5, 0, 0) + 1.6 * up, 1e-6);
        CHECK_NEAR(editor.viewport().camera().forward(), axisX, 1e-9);
        CHECK_NEAR(editor.viewport().camera().up(), up, 1e-9);
        editor.run("ride.camera");
        QVERIFY(editor.viewport().camera() == before);
    }

    void outlivesItsSpline() {
        Editor editor({straightWith()});
        showPlayback(editor);
        editor.run("ride.camera");
        editor.run("ride.play");
        editor.document().modify("Clear", 1, [](SceneSpline& spline) { spline.points.clear(); });
        QTRY_VERIFY_WITH_TIMEOUT(!rideOf(editor).isPlaying(), patience);
        QVERIFY(!rideOf(editor).pose());
    }
};

BATTEN_TEST(RidePanelTest)

} // namespace batten::test

#include "ride_panel_test.moc"
