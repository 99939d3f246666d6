#include "app/diagnosis/graph_view.h"
#include "app/profile/profile_canvas.h"
#include "app/ride/ride.h"
#include "tests/support/parts.h"
#include "tests/window_support/editor.h"

#include <QLineEdit>
#include <QTableView>

namespace batten::test {

class DraggingTest : public QObject {
    Q_OBJECT

    static SceneSpline levelRoad() {
        SceneSpline road = splineThrough({{0, 3, 0}, {20, 3, 10}, {40, 3, -5}, {60, 3, 5}});
        road.parts = partsOf({{.profile = {{-2, 0}, {0, 1}, {2, 0}}}});
        return road;
    }

    /// Drags with each key that cancels, and goes on dragging after it. There is an earlier step to undo by mistake.
    template <typename State>
    static void expectCancelled(Editor& editor, QWidget* in, const std::function<Vec2()>& from, const Vec2& by,
                                const State& state, Qt::MouseButton button = Qt::LeftButton) {
        editor.document().modify("Rename", editor.spline().id, [](Spline& spline) { spline.name += "!"; });
        for (const QKeyCombination key : {Qt::CTRL | Qt::Key_Z, QKeyCombination(Qt::Key_Escape)}) {
            const std::string bytes = editor.bytes();
            const int step = editor.steps().index();
            const auto before = state();
            const Vec2 start = from();
            editor.press(start, {}, button, in);
            editor.moveTo(start + by);
            editor.settle();
            QVERIFY(state() != before);
            editor.key(key.key(), key.keyboardModifiers());
            editor.key(key.key(), key.keyboardModifiers());
            editor.moveTo(start + by * 1.5);
            editor.release();
            QVERIFY(state() == before);
            QCOMPARE(editor.bytes(), bytes);
            QCOMPARE(editor.steps().index(), step);
        }
    }

    static std::function<Vec2()> middleOf(const QWidget* widget) {
        return [widget] { return Vec2(widget->width(), widget->height()) / 2.0; };
    }

private Q_SLOTS:
    void undoCancelsADragInTheViewport() {
        Editor editor({levelRoad()});
        const auto bytes = [&] { return editor.bytes(); };
        const auto point = [&] { return editor.pixelOfPoint(1); };
        expectCancelled(editor, nullptr, point, {40, 30}, bytes);
        expectCancelled(
            editor, nullptr, point, {40, 30}, [&] { return editor.viewport().camera(); }, Qt::RightButton);

        const std::string before = editor.bytes();
        editor.key(Qt::Key_G);
        editor.type("x5");
        QVERIFY(editor.bytes() != before);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.viewport().inGesture());
        QCOMPARE(editor.bytes(), before);
    }

    void theInspectorFollowsADragAndIsExactAtItsEnd() {
        Editor editor({levelRoad()});
        const auto error = [&] {
            const double shown = editor.find<QLineEdit>("point.position.x")->text().toDouble();
            return std::abs(shown - editor.spline().points[1].position.x);
        };
        const Vec2 start = editor.pixelOfPoint(1);
        editor.press(start);
        editor.moveTo(start + Vec2(60, 0));
        QVERIFY(std::abs(editor.spline().points[1].position.x - 20) > 1);
        QTRY_VERIFY(error() < 0.01);
        editor.moveTo(start + Vec2(120, 0));
        editor.release();
        QVERIFY(error() < 0.01);
    }

    void undoCancelsADragInAPanel() {
        Editor editor({levelRoad()});
        editor.workbench().setUpdatesEnabled(false);
        const auto bytes = [&] { return editor.bytes(); };
        editor.key(Qt::Key_BracketRight);
        auto* roll = editor.find<QWidget>("point.roll");
        expectCancelled(editor, roll, middleOf(roll), {40, 0}, bytes);

        editor.showPanel("build");
        auto* canvas = editor.find<app::ProfileCanvas>({});
        const auto ridge = [&] {
            const QPointF pixel = canvas->view().toScreen({0, 1});
            return Vec2(pixel.x(), pixel.y());
        };
        expectCancelled(editor, canvas, ridge, {30, 20}, bytes);
        expectCancelled(
            editor, canvas, ridge, {30, 20}, [&] { return canvas->view().centre; }, Qt::RightButton);

        editor.showPanel("ride");
        const auto* ride = editor.find<app::Ride>({});
        auto* track = editor.find<QWidget>("timeline.track");
        expectCancelled(editor, track, middleOf(track), {30, 0}, [&] { return ride->time(); });

        editor.showPanel("graph");
        auto* graph = editor.find<app::GraphView>("graph.view");
        graph->setFocus();
        editor.key(Qt::Key_Plus);
        expectCancelled(editor, graph, middleOf(graph), {-60, 0}, [&] { return graph->stretch().low; });

        const std::string before = editor.bytes();
        editor.press({40, 8}, {}, Qt::LeftButton, editor.find<QTableView>("points")->viewport());
        editor.moveTo({40, 70});
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.release();
        QCOMPARE(editor.bytes(), before);
    }

    void aLevelHandleStaysLevelUnlessAsked() {
        Editor editor({levelRoad()});
        editor.click(editor.pixelOfPoint(1));
        editor.key(Qt::Key_U);
        const auto tip = [&] { return editor.spline().points[1].position + editor.spline().points[1].out; };
        const Vec2 target = editor.pixelOf(tip()) + Vec2(25, -40);
        editor.drag(editor.pixelOf(tip()), target);
        QCOMPARE(editor.spline().points[1].out.y, 0);
        QCOMPARE(editor.spline().points[1].in.y, 0);
        CHECK_NEAR(glm::distance(editor.pixelOf(tip()), target), 0, 1);

        editor.press(target);
        editor.moveTo(target + Vec2(0, -30));
        editor.key(Qt::Key_Y);
        editor.release();
        QVERIFY(editor.spline().points[1].out.y > 0.5);
    }

    void modeKeysSetEveryPointOfAWholeSpline() {
        Editor editor({levelRoad()});
        editor.key(Qt::Key_V);
        CHECK_CONTAINS(editor.workbench().messages().toStdString(), "Select some points");
        editor.key(Qt::Key_L);
        QCOMPARE(editor.workbench().messages(), "");
        for (const auto& [key, mode] :
             {std::pair(Qt::Key_U, PointMode::User), {Qt::Key_V, PointMode::Linear}, {Qt::Key_A, PointMode::Auto}}) {
            editor.key(key);
            QCOMPARE(std::ranges::count(editor.spline().points, mode, &Point::mode), 4);
        }
        editor.run("handles.mirrored");
        QCOMPARE(std::ranges::count(editor.spline().points, HandleLink::Mirrored, &Point::link), 4);
        QCOMPARE(editor.steps().count(), 4);
    }
};

BATTEN_TEST(DraggingTest)

} // namespace batten::test

#include "dragging_test.moc"
