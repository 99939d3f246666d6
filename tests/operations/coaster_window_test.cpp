#include "app/diagnosis/graph_view.h"
#include "model/shaping/shapes.h"
#include "tests/operations/card.h"

#include <QToolButton>

namespace batten::test {

class CoasterWindowTest : public QObject {
    Q_OBJECT

    static SceneSpline coastingLine(double speed) {
        SceneSpline line{shapes::line(100)};
        line.motion = Motion{.kind = MotionKind::Gravity, .startSpeed = speed};
        return line;
    }

private Q_SLOTS:
    void aLaunchIsPaintedDraggedAndShownAsItChanges() {
        Editor editor({coastingLine(5)});
        const std::string before = editor.bytes();
        editor.showPanel("ride");
        editor.showPanel("graph");
        editor.run("view.top");
        editor.run("view.frameAll");
        const auto* graph = editor.find<app::GraphView>("graph.view");
        const auto topSpeed = [&] { return graph->survey().extremes()[Gauge::Speed].high; };
        const auto pixelAt = [&](double metres) { return editor.pixelOf({metres - 50, 0, 0}); };
        QVERIFY(graph->plot().rows().forces);

        editor.clickOn(editor.find<QToolButton>("coaster.launch"));
        editor.press(pixelAt(20));
        editor.moveTo(pixelAt(30));
        editor.settle();
        const auto range = [&] { return editor.spline().motion->drives.at(0).range; };
        CHECK_NEAR(range().to - range().from, 0.1, 0.02);
        CHECK_NEAR(topSpeed(), std::sqrt(25 + 2 * 12 * 10), 0.6);
        editor.release();
        editor.key(Qt::Key_Escape);
        editor.enter("coaster.driveSpeed", "9");
        CHECK_NEAR(topSpeed(), 9, 1e-6);

        editor.drag(pixelAt(25), pixelAt(65));
        CHECK_NEAR(Ruler(editor.document().curve(1)).distanceAt(range().from), 60, 1);
        editor.run("view.colourBy.speed");
        const auto colourAt = [&](double metres) {
            return editor.viewport().grabFramebuffer().pixelColor(int(pixelAt(metres).x), int(pixelAt(metres).y) + 1);
        };
        QVERIFY(colourAt(13).blue() > colourAt(13).red() + 80 && colourAt(87).red() > colourAt(87).blue() + 80);

        editor.enter("coaster.heartline", "1.1");
        QCOMPARE(editor.spline().heartline, 1.1);
        editor.clickOn(editor.find<QToolButton>("coaster.deleteDrive"));
        QVERIFY(editor.spline().motion->drives.empty());
        QCOMPARE(editor.steps().count(), 5);
        editor.steps().setIndex(0);
        QCOMPARE(editor.bytes(), before);
    }

    void shapesJoinTheActiveTrackAtItsSpeed() {
        Editor editor({coastingLine(24)});
        Card card(editor);
        card.open("add.loop");
        CHECK_CONTAINS(card.text("notes").toStdString(), "leaves at 24.0 m/s");
        card.apply();
        CHECK_NEAR(editor.spline().points.at(7).position.y, 0.36 * 24 * 24 / 9.80665, 0.3);
        card.open("add.turn");
        card.choose("Goes", 1);
        card.apply();
        CHECK_NEAR(editor.document().curve(1).frameAtKey(99).tangent, -axisZ, 1e-3);
        QVERIFY(editor.steps().count() == 2 && editor.document().scene().splines.size() == 1);

        editor.document().modify("Close", 1, [](SceneSpline& spline) { spline.closed = true; });
        card.open("add.corkscrew");
        card.apply();
        QCOMPARE(editor.document().scene().splines.at(1).points.back().roll, 360.0);
        QVERIFY(!editor.spline().parts.empty() && !Rider(editor.spline()).timing().stall());
    }
};

BATTEN_TEST(CoasterWindowTest)

} // namespace batten::test

#include "coaster_window_test.moc"
