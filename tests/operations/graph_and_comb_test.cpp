#include "app/diagnosis/comb.h"
#include "app/diagnosis/graph_view.h"
#include "model/shaping/shapes.h"
#include "tests/operations/card.h"

#include <QDockWidget>

#include <numbers>

namespace batten::test {

class GraphAndCombTest : public QObject {
    Q_OBJECT

    static Spread spreadOf(const Survey& survey, Gauge gauge) {
        Spread all;
        for (std::size_t column = 0; column < survey.columns.size(); ++column)
            all.add(survey.at(column, gauge));
        return all;
    }

    /// Level, but for one point that is 2 m up.
    static SceneSpline longRoadWithABump() {
        std::vector<Vec3> positions;
        for (int i = 0; i < 100'000; ++i)
            positions.emplace_back(i, i == 61'234 ? 2 : 0, 300 * std::sin(i / 400.0));
        return splineThrough(positions);
    }

private Q_SLOTS:
    void theGraphReadsAHelixAtTheRidesSpeed() {
        constexpr double radius = 20;
        constexpr double pitch = 30 / (4 * std::numbers::pi); // Metres a radian.
        SceneSpline ramp{shapes::helix(radius, 30, 2)};
        ramp.motion = Motion{.speed = 14};
        Editor editor({ramp});
        auto* graph = editor.find<app::GraphView>("graph.view");
        QVERIFY(graph->survey().columns.empty());
        editor.key(Qt::Key_G, Qt::ShiftModifier);

        const double bend = radius + pitch * pitch / radius;
        const double slope = std::atan(pitch / radius);
        for (const auto& [gauge, value] : {std::pair{Gauge::Slope, glm::degrees(slope)},
                                           {Gauge::Radius, bend},
                                           {Gauge::Bank, 0},
                                           {Gauge::Speed, 14},
                                           {Gauge::ForwardForce, std::sin(slope)},
                                           {Gauge::SeatForce, std::cos(slope)},
                                           {Gauge::SideForce, -14 * 14 / bend / 9.80665}}) {
            CHECK_NEAR(spreadOf(graph->survey(), gauge).low, value, 0.02 * std::abs(value) + 1e-6);
            CHECK_NEAR(spreadOf(graph->survey(), gauge).high, value, 0.02 * std::abs(value) + 1e-6);
        }
        CHECK_NEAR(spreadOf(graph->survey(), Gauge::Height).high, 30, 1e-3);

        editor.find<QDockWidget>("graph")->close();
        editor.run("curve.reverse");
        QVERIFY(graph->survey().columns.empty());
    }

    void theGraphAndTheViewportPointAtEachOther() {
        Editor editor({track()});
        editor.showPanel("graph");
        editor.run("view.frameAll");
        auto* graph = editor.find<app::GraphView>("graph.view");
        const Curve& curve = editor.document().curve(1);
        editor.hover(editor.pixelOf(curve.frameAtDistance(100).position));
        CHECK_NEAR(graph->marked().value_or(-1), 100, 0.5);

        const Vec2 spot = editor.pixelOf(curve.frameAtDistance(30).position);
        const auto colourThere = [&] {
            return editor.viewport().grabFramebuffer().pixelColor(int(spot.x), int(spot.y) + 3);
        };
        const QColor unmarked = colourThere();
        editor.hover({graph->xOf(30), 20}, {}, graph);
        CHECK_NEAR(graph->marked().value_or(-1), 30, 0.5);
        QVERIFY(colourThere().lightness() > unmarked.lightness() + 60);

        editor.click({graph->xOf(curve.path().starts[3] + 4), 20}, {}, graph);
        QVERIFY(editor.document().selection() == Selection::ofPoint({1, 3}));
        QTest::mouseDClick(graph, Qt::LeftButton, {}, QPoint(int(graph->xOf(200)), 20));
        CHECK_NEAR(editor.viewport().camera().target(), curve.frameAtDistance(200).position, 0.5);

        graph->setFocus();
        editor.key(Qt::Key_Plus);
        CHECK_NEAR(graph->stretch().high - graph->stretch().low, curve.length() / 2, 1e-9);
        editor.key(Qt::Key_Home);
        QVERIFY(!graph->isZoomed());
        QCOMPARE(editor.steps().count(), 0);
    }

    void oneBumpShowsAmongManyPoints() {
        Editor editor({longRoadWithABump()});
        editor.showPanel("graph");
        const auto* graph = editor.find<app::GraphView>("graph.view");
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(spreadOf(graph->survey(), Gauge::Height).high - 2) < 1e-6, patience);
        editor.document().modify("Raise", 1, [](SceneSpline& spline) { spline.points[77].position.y = 5; });
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(spreadOf(graph->survey(), Gauge::Height).high - 5) < 1e-6, patience);

        const Curve& curve = editor.document().curve(1);
        const std::size_t teeth = app::combOf(curve, editor.viewport().camera(), app::usualCurvature(curve)).size();
        QVERIFY2(teeth > 50 && teeth < 5000, qPrintable(QString::number(teeth)));
    }

    void teethStandOutsideBendsInProportion() {
        SceneSpline stadium{shapes::roundedRectangle(60, 20, 10)};
        const Curve curve(stadium);
        Camera camera;
        camera.setView(View::Top);
        camera.frame(curve.bounds());
        CHECK_NEAR(app::usualCurvature(curve), 0.1, 0.002);
        const std::vector<app::Tooth> teeth = app::combOf(curve, camera, 0.1);
        const std::vector<app::Tooth> halved = app::combOf(curve, camera, 0.2);
        QVERIFY(teeth.size() > 100);
        for (std::size_t i = 0; i < teeth.size(); ++i) {
            const Vec3 root = teeth[i].root;
            const Vec3 reach = teeth[i].tip - root;
            CHECK_NEAR(halved.at(i).tip - root, reach / 2.0, 1e-9);
            if (std::abs(root.x) < 19.99)
                CHECK_NEAR(reach, Vec3(0), 1e-9);
            if (std::abs(root.x) > 20.01)
                CHECK_NEAR(glm::normalize(reach), (root - Vec3(std::copysign(20, root.x), 0, 0)) / 10.0, 0.01);
        }

        Editor editor({stadium});
        const QImage plain = editor.viewport().grabFramebuffer();
        editor.key(Qt::Key_C, Qt::ShiftModifier);
        QVERIFY(editor.viewport().grabFramebuffer() != plain);
        editor.key(Qt::Key_C, Qt::ShiftModifier);
        QVERIFY(editor.viewport().grabFramebuffer() == plain);
    }
};

BATTEN_TEST(GraphAndCombTest)

} // namespace batten::test

#include "graph_and_comb_test.moc"
