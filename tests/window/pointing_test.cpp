#include "model/curve/nearest.h"
#include "tests/window_support/editor.h"
#include "viewport/tools/gizmo.h"
#include "viewport/tools/picking.h"
#include "viewport/tools/point_dials.h"

namespace batten::test {

Vec2 gizmoGrip(Editor& editor, Constraint::Kind kind, int axis) {
    const ToolContext context = editor.viewport().toolContext();
    return Gizmo(context, pivotOf(context).value()).gripOf({kind, axis}).value();
}

class PointingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clicksSelectAndDeselect() {
        Editor editor({track()});
        QVERIFY(editor.viewport().hasFocus());
        editor.click(editor.pixelOfPoint(2));
        QVERIFY(editor.document().selection() == Selection::ofPoint({1, 2}));
        editor.click(editor.pixelOfPoint(4), Qt::ShiftModifier);
        QCOMPARE(editor.document().selection().indicesIn(1), (std::vector<std::size_t>{2, 4}));
        editor.click({5, 5});
        QVERIFY(editor.document().selection() == Selection::none(1));
        editor.click(editor.pixelOf(editor.document().curve(1).positionAtKey(0.5)));
        QVERIFY(editor.document().selection() == Selection::ofSpline(1));
        QCOMPARE(editor.steps().count(), 0);
    }

    void aBoxSelectsAcrossSplines() {
        Editor editor(
            {splineThrough({{0, 0, 0}, {10, 0, 0}, {20, 0, 0}}), splineThrough({{0, 0, 5}, {10, 0, 5}, {20, 0, 5}})});
        editor.key(Qt::Key_7);
        editor.drag(editor.pixelOf({5, 0, -2}), editor.pixelOf({15, 0, 7}));
        QVERIFY((editor.document().selection().points == std::vector<PointRef>{{1, 1}, {2, 1}}));
        editor.drag(editor.pixelOfPoint(1), editor.pixelOf({12, 0, 1}));
        CHECK_NEAR(editor.document().worldPosition({2, 1}), Vec3(12, 0, 6), 1e-6);
        QCOMPARE(editor.steps().count(), 1);
    }

    void aDragOfFiftyMovesIsOneStep() {
        Editor editor({track()});
        editor.click(editor.pixelOfPoint(3));
        const std::string before = editor.bytes();
        const Selection selected = editor.document().selection();
        editor.press(editor.pixelOfPoint(3));
        editor.moveTo(editor.pixelOfPoint(3) + Vec2(-80, 40), 50);
        editor.release();
        const std::string after = editor.bytes();
        QVERIFY(after != before);
        QCOMPARE(editor.steps().count(), 1);
        QCOMPARE(editor.steps().undoText(), "Move Point");
        editor.click({5, 5});
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), before);
        QVERIFY(editor.document().selection() == selected);
        CHECK_NEAR(editor.document().curve(1).length(), 240.180477512, 1e-8);
        editor.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.bytes(), after);
    }

    void escapeCancelsADrag() {
        Editor editor({track()});
        const std::string before = editor.bytes();
        editor.press(editor.pixelOfPoint(1));
        editor.moveTo(editor.pixelOfPoint(1) + Vec2(50, 50));
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.spline().points.size(), 6);
        QVERIFY(editor.bytes() != before);
        editor.key(Qt::Key_Escape);
        editor.moveTo({300, 300});
        editor.release();
        QCOMPARE(editor.bytes(), before);
        QCOMPARE(editor.steps().count(), 0);
    }

    void anAxisDragDoesNotDrift() {
        Editor editor({splineThrough({{-9, 0, 0}, {1, 2, 3}, {5, 0, -12}})});
        editor.click(editor.pixelOfPoint(1));
        const Vec2 grip = gizmoGrip(editor, Constraint::Kind::Axis, 0);
        editor.drag(grip, grip + Vec2(70, -23));
        const Vec3 moved = editor.spline().points[1].position;
        QVERIFY(moved.x > 1.3 && moved.y == 2 && moved.z == 3);

        const Vec2 plane = gizmoGrip(editor, Constraint::Kind::Plane, 1);
        editor.drag(plane, plane + Vec2(-30, 40));
        const Vec3 slid = editor.spline().points[1].position;
        QVERIFY(slid.x != moved.x && slid.y == 2 && slid.z != 3);
    }

    void aDraggedPointStaysUnderTheCursorUnderAnyTransform() {
        SceneSpline spline = track();
        spline.transform = {{5e6, 30, -4e6}, glm::angleAxis(0.7, glm::normalize(Vec3(1, 2, 3))), {-2, 0.5, 1.5}};
        Editor editor({spline});
        const Vec2 target = editor.pixelOfPoint(2) + Vec2(-61, 37);
        editor.drag(editor.pixelOfPoint(2), target);
        CHECK_NEAR(glm::distance(editor.pixelOfPoint(2), target), 0, 1e-3);
    }

    void theGizmoMovesAWholeSpline() {
        Editor editor({track()});
        editor.click(editor.pixelOf(editor.document().curve(1).positionAtKey(0.5)));
        const Vec2 grip = gizmoGrip(editor, Constraint::Kind::Axis, 1);
        editor.drag(grip, grip - Vec2(0, 40));
        const Vec3 shift = editor.spline().transform.translation;
        QVERIFY(shift.x == 0 && shift.y > 1 && shift.z == 0);
        QVERIFY(editor.spline().points == track().points);
    }

    void draggingAHandleMakesThePointUser() {
        Editor editor({track()});
        editor.click(editor.pixelOfPoint(1));
        const Vec2 target = editor.pixelOf(shownHandles(editor.document()).back().position) + Vec2(25, -30);
        editor.drag(editor.pixelOf(shownHandles(editor.document()).back().position), target);
        const Point point = editor.spline().points[1];
        QCOMPARE(point.mode, PointMode::User);
        CHECK_NEAR(glm::distance(editor.pixelOf(point.position + point.out), target), 0, 1e-3);
        CHECK_NEAR(glm::normalize(point.in), -glm::normalize(point.out), 1e-12);

        editor.drag(editor.pixelOfPoint(0), editor.pixelOfPoint(0) + Vec2(20, 20));
        QVERIFY(editor.spline().points[1] == point);
        editor.click({5, 5});
        editor.run("curve.resetTangents");
        QVERIFY(editor.spline().points[1] == track().points[1]);
    }

    void controlClickSplitsExactly() {
        Editor editor({bend()});
        editor.click(editor.pixelOf({5.5, 0, 2.5}), Qt::ControlModifier);
        const std::vector<Point>& points = editor.spline().points;
        QCOMPARE(points.size(), 3);
        CHECK_NEAR(points[1].position, Vec3(5.5, 0, 2.5), 1e-5);
        CHECK_NEAR(points[1].out, Vec3(1.5, 0, 1.5), 1e-5);
        CHECK_NEAR(points[1].in, Vec3(-1.5, 0, -1.5), 1e-5);
        CHECK_NEAR(points[0].out, Vec3(2, 0, 0), 1e-5);
        CHECK_NEAR(points[2].in, Vec3(0, 0, -2), 1e-5);
        QVERIFY(editor.document().selection() == Selection::ofPoint({1, 1}));
    }

    void insertingOnTheClosingSegmentAddsALastPoint() {
        Editor editor({track()});
        const Vec3 place = Curve(track()).positionAtKey(5.5);
        editor.click(editor.pixelOf(place), Qt::ControlModifier);
        QCOMPARE(editor.spline().points.size(), 7);
        QVERIFY(std::ranges::equal(std::span(editor.spline().points).first(6), track().points));
        QCOMPARE(editor.spline().points[6].mode, PointMode::Auto);
        CHECK_NEAR(editor.spline().points[6].position, place, 1e-4);

        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.click(editor.pixelOf(place), Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.spline().points.at(6).mode, PointMode::User);
        CHECK_NEAR(editor.document().curve(1).length(), 240.180477512, 1e-8);
    }

    void plusCarriesOnWithoutDoublingBack() {
        SceneSpline spline = splineThrough({{0, 0, 0}, {60, 0, 0}});
        spline.autoTangents = AutoTangents::Bounded;
        Editor editor({spline});
        editor.key(Qt::Key_Plus);
        CHECK_NEAR(editor.spline().points.at(2).position, Vec3(64, 0, 0), 1e-12);
        const Curve& curve = editor.document().curve(1);
        for (int step = 0; step < 200; ++step)
            QVERIFY(curve.positionAtKey((step + 1) / 100.0).x > curve.positionAtKey(step / 100.0).x);
    }

    void deletingBelowThreePointsOpensALoop() {
        Editor editor({splineThrough({{0, 0, 0}, {10, 0, 0}, {5, 0, 8}}, PointMode::Auto, true)});
        editor.click(editor.pixelOfPoint(1));
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.spline().points.size(), 2);
        QVERIFY(!editor.spline().closed);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.spline().isLoop());
    }

    void theRollHandleNeverStealsTheClick() {
        Editor editor({bend()});
        editor.key(Qt::Key_7);
        editor.click(editor.pixelOfPoint(0));
        editor.click(editor.pixelOfPoint(0));
        QVERIFY(editor.document().selection() == Selection::ofPoint({1, 0}));
        QCOMPARE(editor.steps().count(), 0);

        // From above, the curve heads along +X, so its right is down the screen. The ring's top goes that way.
        const Vec2 grip = PointDials::of(editor.viewport().toolContext())->gripOf(PointDials::Dial::Roll).value();
        editor.drag(grip, grip + Vec2(0, 40));
        QVERIFY(editor.spline().points[0].roll > 10);
        QVERIFY(editor.document().curve(1).frameAtKey(0).up.z > 0.15);
        QVERIFY(editor.spline().points[0].position == Vec3(0));
    }

    void aWidthHandleScalesThePoint() {
        Editor editor({bend()});
        editor.key(Qt::Key_7);
        editor.click(editor.pixelOfPoint(0));
        const Vec2 grip = PointDials::of(editor.viewport().toolContext())->gripOf(PointDials::Dial::Right).value();
        editor.drag(grip, grip + (grip - editor.pixelOfPoint(0)) / 2.0);
        CHECK_NEAR(editor.spline().points[0].scale, Vec3(1.5, 1, 1), 1e-12);
    }

    void navigationKeepsWhatIsUnderTheCursor() {
        Editor editor({track()});
        const Vec2 cursor = editor.pixelOfPoint(2);
        const double distance = editor.viewport().camera().distance();
        const QPointF position(cursor.x, cursor.y);
        QWheelEvent wheel(position, editor.viewport().mapToGlobal(position), {}, {0, 600}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(&editor.viewport(), &wheel);
        QVERIFY(editor.viewport().camera().distance() < 0.6 * distance);
        CHECK_NEAR(glm::distance(editor.pixelOfPoint(2), cursor), 0, 0.01);

        const Vec3 forward = editor.viewport().camera().forward();
        editor.drag(cursor, cursor + Vec2(80, 20), Qt::AltModifier);
        CHECK_NEAR(glm::distance(editor.pixelOfPoint(2), cursor), 0, 0.5);
        QVERIFY(glm::distance(editor.viewport().camera().forward(), forward) > 0.2);

        editor.key(Qt::Key_F);
        for (std::size_t index = 0; index < 6; ++index)
            QVERIFY(editor.viewport().camera().region().contains(editor.pixelOfPoint(index)));
        QCOMPARE(editor.steps().count(), 0);
    }

    void zoomingBesideACurveArrivesAtIt() {
        Editor editor({splineThrough({{0, 0, -300}, {0, 0, 0}, {0, 0, 300}})});
        const Vec2 cursor = editor.pixelOfPoint(2) + Vec2(20, 0);
        const QPointF position(cursor.x, cursor.y);
        for (int notch = 0; notch < 12; ++notch) {
            QWheelEvent wheel(position, editor.viewport().mapToGlobal(position), {}, {0, 120}, {}, {},
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&editor.viewport(), &wheel);
        }
        QVERIFY(editor.viewport().camera().eye().y > 0);
        QVERIFY(glm::distance(editor.pixelOfPoint(2), cursor) < 250);
    }

    void theCurveIsDrawnWhereItIsAtAnyZoom() {
        SceneSpline spline = bend();
        spline.color = Color{255, 255, 255};
        spline.density.samplesPerSegment = 2;
        spline.transform.translation = {7e6, 0, 3e6};
        Editor editor({spline});
        const Curve& curve = editor.document().curve(1);
        const Vec3 place = curve.positionAtKey(0.3);
        editor.viewport().options().names = false;
        editor.key(Qt::Key_7);
        for (const double reach : {3.0, 0.3, 0.003}) {
            editor.viewport().frame({place - reach, place + reach});
            editor.settle();
            const QImage image = editor.viewport().grabFramebuffer();
            int lit = 0;
            for (int y = 100; y < image.height() - 100; y += 3) { // Between the labels.
                for (int x = 0; x < image.width(); ++x) {
                    if (qGray(image.pixel(x, y)) < 225)
                        continue;
                    const Camera& camera = editor.viewport().camera();
                    const double gap = nearestPlace(curve, camera.unproject({x + 0.5, y + 0.5}, place)).gap;
                    lit += gap < camera.metresPerPixel(place) ? 1 : 0;
                    QVERIFY(gap < 6 * camera.metresPerPixel(place)); // An arrowhead's half width.
                }
            }
            QVERIFY2(lit > 100, qPrintable(QString::number(lit)));
        }
    }
};

BATTEN_TEST(PointingTest)

} // namespace batten::test

#include "pointing_test.moc"
