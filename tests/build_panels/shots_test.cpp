#include "app/diagnosis/graph_view.h"
#include "app/ride/ride.h"
#include "tests/build_panels/panels.h"
#include "tests/support/parts.h"
#include "tests/support/workspace.h"
#include "viewport/tools/shot_view.h"

#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace batten::test {

class ShotsTest : public QObject {
    Q_OBJECT

    static app::Ride& rideOf(Editor& editor) { return *editor.find<app::Ride>({}); }

    /// 20 m along +X in 4 s, 3 m up.
    static SceneSpline dolly() {
        SceneSpline spline = splineThrough({{0, 3, 0}, {20, 3, 0}});
        spline.name = "Dolly";
        spline.motion = Motion{.speed = 5};
        spline.camera.emplace();
        return spline;
    }

    /// 10 m by 4 m, 1 m up.
    static SceneSpline platform() {
        SceneSpline spline = splineThrough({{5, 1, 8}, {15, 1, 8}});
        spline.parts = partsOf({{.profile = {{-2, 0}, {2, 0}}}});
        return spline;
    }

    static void lookFrom(Editor& editor, const Vec3& eye, const Vec3& towards) {
        Camera camera = editor.viewport().camera();
        camera.lookFrom(eye, towards - eye, axisY, glm::distance(eye, towards));
        editor.viewport().setCamera(camera);
    }

    static void clickInView(Editor& editor, const Vec3& position) {
        editor.hover(editor.pixelOf(position));
        editor.click(editor.pixelOf(position));
    }

private Q_SLOTS:
    void pointsFromViewsGiveThoseViewsBack() {
        Editor editor;
        const std::array<std::pair<Vec3, Vec3>, 3> views{
            {{{0, 5, 30}, {0, 1, 0}}, {{25, 9, 10}, {3, 2, -4}}, {{20, 2, -20}, {-10, 9, 0}}}};
        for (const auto& [eye, aim] : views) {
            lookFrom(editor, eye, aim);
            editor.viewport().setFocus();
            editor.key(Qt::Key_V, Qt::ShiftModifier);
        }
        QCOMPARE(editor.document().scene().splines.size(), 1U);
        QCOMPARE(editor.steps().count(), 3);
        app::Ride& ride = rideOf(editor);
        CHECK_NEAR(ride.duration(), 12, 1e-9);
        QVERIFY(editor.find<QWidget>("timeline")->isVisible());

        editor.key(Qt::Key_0);
        for (std::size_t index = 0; index < views.size(); ++index) {
            ride.moveTo(ride.curve().frameAtKey(double(index)).distance);
            const auto& [eye, aim] = views.at(index);
            CHECK_NEAR(editor.viewport().camera().eye(), eye, 1e-3);
            CHECK_NEAR(editor.viewport().camera().forward(), glm::normalize(aim - eye), 1e-3);
        }
        editor.key(Qt::Key_0);

        editor.document().select(Selection::ofPoint({editor.spline().id, 1}));
        lookFrom(editor, {30, 4, 0}, {0, 4, 0});
        editor.run("shot.movePoint");
        ride.moveTo(ride.curve().frameAtKey(1).distance);
        CHECK_NEAR(ride.shot()->at(ride.time()).position, Vec3(30, 4, 0), 1e-3);
        CHECK_NEAR(ride.shot()->at(ride.time()).look, -axisX, 1e-3);
        editor.steps().setIndex(0);
        QVERIFY(editor.document().scene().splines.empty());
    }

    void aRoadGainsNoPointFromAView() {
        Editor editor({platform()});
        editor.run("shot.addPoint");
        editor.run("shot.addPoint");
        QCOMPARE(editor.document().scene().splines[0].points.size(), 2U);
        QCOMPARE(editor.spline().name, "Shot");
        QCOMPARE(editor.spline().points.size(), 1U);
    }

    void theFrameHasTheCamerasFieldOfViewUntilTheViewIsTaken() {
        SceneSpline spline = dolly();
        spline.camera = CameraRig{.fov = 20, .aspect = 2.39};
        Editor editor({spline});
        editor.key(Qt::Key_0);
        editor.workbench().resize(editor.workbench().size() - QSize(40, 90));
        editor.settle();
        const Camera& camera = editor.viewport().camera();
        const Region frame = frameWithin(camera.size(), 2.39);
        const double opening = std::tan(glm::radians(10.0));
        QTRY_VERIFY(glm::distance(editor.pixelOf({1, 3 + opening, -2.39 * opening}), frame.low) < 0.01);
        editor.drag({100, 100}, {130, 110}, {}, Qt::RightButton);
        QCOMPARE(rideOf(editor).camera, app::RideCamera::Off);
        CHECK_NEAR(camera.fieldOfView(), 45, 1e-9);
    }

    void aTargetIsPickedOnAMeshAndDraggedOverIt() {
        Editor editor({platform(), dolly()});
        settledBuild(editor);
        editor.document().select(Selection::none(2));
        editor.showPanel("ride");
        lookFrom(editor, {10, 20, 25}, {10, 1, 5});
        editor.viewport().grabFramebuffer();
        const std::string before = editor.bytes();
        editor.run("shot.lookAt");
        clickInView(editor, {12, 1, 9});
        const auto target = [&] { return editor.spline().camera->targets.at(0); };
        CHECK_NEAR(target().position, Vec3(12, 1, 9), 0.1);
        // It is looked at as the camera passes it, which is where the timeline now is.
        const CameraPose seen = rideOf(editor).shot()->at(rideOf(editor).time());
        CHECK_NEAR(seen.position, Vec3(12, 3, 0), 0.1);
        CHECK_NEAR(seen.look, glm::normalize(target().position - seen.position), 1e-6);

        editor.viewport().grabFramebuffer();
        editor.drag(editor.pixelOf(target().position), editor.pixelOf({7, 1, 7}));
        CHECK_NEAR(target().position, Vec3(7, 1, 7), 0.1);
        typeInto(editor, "Looks From", "1");
        CHECK_NEAR(rideOf(editor).curve().positionAtKey(target().range.from), Vec3(5, 3, 0), 1e-6);
        typeInto(editor, "Turns for", "0.25");
        QCOMPARE(target().ease, 0.25);
        editor.run("shot.aimAgain");
        clickInView(editor, {9, 1, 9});
        CHECK_NEAR(target().position, Vec3(9, 1, 9), 0.1);
        QCOMPARE(target().ease, 0.25);
        editor.key(Qt::Key_Delete);
        QVERIFY(editor.spline().camera->targets.empty());
        QCOMPARE(editor.steps().count(), 6);
        editor.steps().setIndex(0);
        QCOMPARE(editor.bytes(), before);
    }

    void aLookThatCrowdsOutTheEndViewsIsHeld() {
        SceneSpline spline = dolly();
        const Vec3 statue(10, 3, 8);
        spline.camera->targets = {{{0, 0}, {0, 3, 9}, 0, 60}, {{1, 1}, {20, 3, 9}, 0, 60}, {{0.3, 0.7}, statue, 0, 2}};
        const Shot shot(spline, {});
        for (const double time : {0.0, 0.5, 3.5, 4.0})
            CHECK_NEAR(shot.at(time).look, glm::normalize(statue - shot.at(time).position), 1e-9);
    }

    void aClickOnAnotherRiderFollowsIt() {
        SceneSpline runner = splineThrough({{0, 0, 10}, {20, 0, 10}});
        runner.motion = Motion{.speed = 2};
        Editor editor({dolly(), runner});
        editor.run("shot.lookAt");
        clickInView(editor, {14, 0, 10});
        QCOMPARE(editor.spline().camera->targets.at(0).spline, SplineId(2));
        CHECK_NEAR(rideOf(editor).shot()->at(3).look, glm::normalize(Vec3(6, 0, 10) - Vec3(15, 3, 0)), 1e-6);
    }

    void theFieldOfViewIsKeyedAtTheTimelinesTime() {
        Editor editor({dolly()});
        editor.showPanel("ride");
        typeInto(editor, "Field of view", "60");
        QCOMPARE(editor.spline().camera->fov, 60.0);
        editor.enter("timeline.time", "1");
        editor.run("shot.keyZoom");
        editor.enter("timeline.time", "3");
        typeInto(editor, "Field of view", "25");
        typeInto(editor, "Field of view", "20");
        QCOMPARE(editor.spline().findChannel("fov")->keys.size(), 2U);
        for (const auto& [time, degrees] : {std::pair(0, 60), {1, 60}, {2, 40}, {3, 20}, {4, 20}})
            CHECK_NEAR(rideOf(editor).shot()->at(time).fov, degrees, 1e-6);
    }

    void oneClickStartsASpeedCurveThatCannotBeDraggedToAStop() {
        Editor editor({dolly()});
        const std::string before = editor.bytes();
        editor.clickOn(editor.find<QWidget>("timeline.motion.speedCurve"));
        editor.settle();
        auto* graph = editor.find<app::GraphView>("graph.view");
        QVERIFY(graph->isInFront());
        CHECK_NEAR(rideOf(editor).duration(), 4, 1e-6);

        const Vec2 middle(graph->xOf(10), graph->plot().channelArea(0).center().y());
        editor.press(middle, {}, Qt::LeftButton, graph);
        editor.moveTo(middle + Vec2(0, 8));
        QVERIFY(rideOf(editor).timing()->atDistance(10).speed < 4.9);
        editor.moveTo(middle + Vec2(0, 300));
        editor.release();
        QVERIFY(!rideOf(editor).timing()->stall());
        QVERIFY(rideOf(editor).timing()->atDistance(10).speed < 0.1);
        editor.run("motion.steadySpeed");
        QCOMPARE(editor.bytes(), before);
        QCOMPARE(editor.steps().count(), 3);
    }

    void framesAreWrittenWithoutSavingAndCanBeCancelled() {
        const Workspace folder;
        Editor editor({dolly(), platform()});
        const auto order = [&](const QString& name, const QString& rate) {
            editor.whenAsked([&folder, name, rate](QWidget& dialog) {
                Q_EMIT dialog.findChild<QComboBox*>("frames.size")->activated(0);
                QTest::mouseClick(dialog.findChild<QWidget*>("frames.draft"), Qt::LeftButton, {}, {6, 8});
                auto* field = dialog.findChild<QLineEdit*>("frames.rate");
                field->selectAll();
                QTest::keyClicks(field, rate);
                dialog.findChild<QLineEdit*>("frames.path")->setText(folder.path(name));
                dialog.findChild<QPushButton*>("frames.write")->click();
            });
        };
        order("whole", "0.5");
        editor.run("shot.writeFrames");
        QCOMPARE(QDir(folder.path("whole")).entryList(QDir::Files),
                 QStringList({"frame_00000.png", "frame_00001.png"}));
        QCOMPARE(QImage(folder.path("whole/frame_00001.png")).size(), QSize(640, 360));
        CHECK_CONTAINS(editor.workbench().messages().toStdString(), folder.path("whole").toStdString());

        order("cut", "25");
        QTimer impatience;
        impatience.callOnTimeout([&] {
            auto* progress = editor.workbench().findChild<QDialog*>("progress");
            if (progress && progress->findChild<QProgressBar*>()->value() > 0)
                progress->reject();
        });
        impatience.start(20);
        editor.run("shot.writeFrames");
        QVERIFY(QDir(folder.path("cut")).entryList(QDir::Files).size() < 50);
        QVERIFY(!editor.workbench().messages().contains(folder.path("cut")));
        QCOMPARE(editor.steps().count(), 0);
    }
};

BATTEN_TEST(ShotsTest)

} // namespace batten::test

#include "shots_test.moc"
