#include "tests/window_support/editor.h"
#include "viewport/tools/gizmo.h"
#include "viewport/tools/picking.h"

namespace batten::test {
namespace {

SceneSpline straightRun() {
    return splineThrough({{0, 0, 0}, {10, 0, 0}, {20, 0, 0}, {30, 0, 0}, {40, 0, 0}});
}

/// Grabs the selection by key, types an axis and an amount, and confirms.
void grabAndType(Editor& editor, const QString& keys) {
    editor.hover({200, 150});
    editor.key(Qt::Key_G);
    editor.type(keys);
    editor.key(Qt::Key_Return);
}

Vec2 gripOn(Editor& editor, int axis) {
    const ToolContext context = editor.viewport().toolContext();
    return Gizmo(context, pivotOf(context).value()).gripOf({Constraint::Kind::Axis, axis}).value();
}

} // namespace

class TransformingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTypedMoveFollowsTheChosenAxes_data() {
        QTest::addColumn<QString>("axes");
        QTest::addColumn<QList<double>>("shift");
        // The spline is turned a quarter about Y, so its X, along which it runs, is the world's -Z.
        QTest::newRow("world") << "axes.world" << QList<double>{2.5, 0, 0};
        QTest::newRow("local") << "axes.local" << QList<double>{0, 0, -2.5};
        QTest::newRow("curve") << "axes.curve" << QList<double>{0, -2.5, 0};
    }

    void aTypedMoveFollowsTheChosenAxes() {
        QFETCH(const QString, axes);
        QFETCH(const QList<double>, shift);
        SceneSpline spline = straightRun();
        spline.points[2].roll = 90;
        spline.transform = {{3, 4, 5}, glm::angleAxis(glm::radians(90.0), axisY), {2, 3, 4}};
        Editor editor({spline});
        editor.click(editor.pixelOfPoint(2));
        editor.run(axes);
        const Vec3 before = editor.document().worldPosition({1, 2});
        grabAndType(editor, "x2.5");
        CHECK_NEAR(editor.document().worldPosition({1, 2}) - before, Vec3(shift[0], shift[1], shift[2]), 1e-9);
        QCOMPARE(editor.steps().count(), 1);
    }

    void theRingTurnsPointsAboutTheirMiddle() {
        Editor editor({straightRun()});
        editor.key(Qt::Key_7);
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.key(Qt::Key_E);
        const Vec2 centre = editor.pixelOfPoint(2);
        const Vec2 arm = gripOn(editor, 1) - centre;
        editor.drag(centre + arm, centre + Vec2(arm.y, -arm.x));
        CHECK_NEAR(editor.spline().points[4].position, Vec3(20, 0, -20), 1e-9);
        CHECK_NEAR(editor.spline().points[0].position, Vec3(20, 0, 20), 1e-9);
        QCOMPARE(editor.steps().undoText(), "Rotate Points");
    }

    void scalingAlongAnAxisLeavesTheOthers() {
        Editor editor({splineThrough({{-10, 0, -3}, {10, 0, 3}})});
        editor.key(Qt::Key_7);
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.key(Qt::Key_R);
        const Vec2 grip = gripOn(editor, 0);
        editor.drag(grip, grip + (grip - editor.pixelOf(Vec3(0))) / 2.0);
        CHECK_NEAR(editor.spline().points[1].position, Vec3(15, 0, 3), 1e-9);
    }

    void aWholeSplineTurnsAndScalesByItsTransform() {
        Editor editor({track()});
        const auto chord = [&] {
            return editor.document().worldPosition({1, 1}) - editor.document().worldPosition({1, 0});
        };
        editor.key(Qt::Key_L);
        editor.key(Qt::Key_E);
        grabAndType(editor, "y90");
        CHECK_NEAR(chord(), Vec3(0, 0, -60), 1e-9);
        editor.key(Qt::Key_R);
        grabAndType(editor, "0.5");
        CHECK_NEAR(chord(), Vec3(0, 0, -30), 1e-9);
        QVERIFY(editor.spline().points == track().points);
    }

    void softFalloffFadesAlongTheCurve() {
        Editor editor({straightRun()});
        editor.click(editor.pixelOfPoint(2));
        editor.key(Qt::Key_O);
        grabAndType(editor, "y8");
        // The reach is 20 m, so the neighbours are half way out.
        const std::array<double, 5> heights{0, 4, 8, 4, 0};
        for (std::size_t index = 0; index < heights.size(); ++index)
            CHECK_NEAR(editor.spline().points[index].position.y, heights[index], 1e-9);
    }

    void arrowKeysNudgeAsTheViewLies() {
        Editor editor({straightRun()});
        editor.key(Qt::Key_7);
        editor.click(editor.pixelOfPoint(2));
        editor.key(Qt::Key_S);
        editor.key(Qt::Key_Right);
        editor.key(Qt::Key_Up, Qt::ShiftModifier);
        CHECK_NEAR(editor.spline().points[2].position, Vec3(21, 0, -10), 1e-12);
    }

    void handlesAreMirroredAlignedOrBroken() {
        // The automatic handles are 10/3 m long.
        const Vec3 out(6, 0, -8);
        for (const auto& [link, in] : {std::pair("handles.mirrored", -out), std::pair("handles.aligned", -out / 3.0),
                                       std::pair("handles.broken", Vec3(-10 / 3.0, 0, 0))}) {
            Editor editor({straightRun()});
            editor.key(Qt::Key_7);
            editor.click(editor.pixelOfPoint(2));
            editor.key(Qt::Key_U);
            editor.run(link);
            editor.drag(editor.pixelOf(shownHandles(editor.document()).back().position),
                        editor.pixelOf(Vec3(20, 0, 0) + out));
            CHECK_NEAR(editor.spline().points[2].out, out, 1e-6);
            CHECK_NEAR(editor.spline().points[2].in, in, 1e-6);
        }
    }

    void aTypedAmountGoesTheWayOfTheDrag() {
        for (const auto& [typed, x] : {std::pair{"0.5", 20.5}, {"-3", 17.0}}) {
            Editor editor({straightRun()});
            editor.run("view.top");
            editor.document().select(Selection::ofPoint({1, 2}));
            editor.settle();
            editor.hover({200, 150});
            editor.key(Qt::Key_G);
            editor.hover({260, 150});
            editor.type(typed);
            editor.key(Qt::Key_Return);
            CHECK_NEAR(editor.spline().points[2].position, Vec3(x, 0, 0), 1e-6);
        }
    }
};

BATTEN_TEST(TransformingTest)

} // namespace batten::test

#include "transforming_test.moc"
