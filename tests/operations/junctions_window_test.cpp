#include "app/junctions/junction_tool.h"
#include "model/build/preset_use.h"
#include "model/scene/junction_edits.h"
#include "model/shaping/ways.h"
#include "tests/operations/card.h"

#include <QAction>
#include <QComboBox>
#include <QSignalSpy>

namespace batten::test {

class JunctionsWindowTest : public QObject {
    Q_OBJECT

    /// Along X, with the first of the built-in presets or another.
    static SceneSpline mainRoad(std::size_t preset = 0) {
        SceneSpline road = splineThrough({{-60, 0, 0}, {60, 0, 0}});
        road.name = "Main";
        applyPreset(road, builtInPresets()[preset]);
        return road;
    }
    /// From above, at a tenth of a metre to the pixel.
    static void fromAbove(Editor& editor) {
        editor.workbench().setUpdatesEnabled(false);
        Camera camera = editor.viewport().camera();
        camera.setView(View::Top);
        camera.aimAt(Vec3(0), camera.distance() * 0.1 / camera.metresPerPixel(camera.target()));
        editor.viewport().setCamera(camera);
        editor.document().select(Selection::none(1));
    }
    static void drawWithPen(Editor& editor, const std::vector<Vec3>& places, Qt::KeyboardModifiers modifiers = {}) {
        editor.key(Qt::Key_P);
        for (const Vec3& place : places)
            editor.click(editor.pixelOf(place), modifiers);
        editor.key(Qt::Key_Return);
    }
    static std::vector<std::size_t> armCounts(Editor& editor) {
        std::vector<std::size_t> counts;
        const Junctions junctions(editor.document().scene());
        for (const Junction& junction : junctions.all())
            counts.push_back(junction.isApart() ? 0 : junction.stubs().size());
        return counts;
    }
    static Junction first(Editor& editor) {
        return *editor.document().junction(editor.document().tiedSplines().begin()->first);
    }

    using Counts = std::vector<std::size_t>;

private Q_SLOTS:
    void aRiverDrawnAcrossARoadLeavesIt() {
        Editor editor({mainRoad()});
        fromAbove(editor);
        drawWithPen(editor, {{0, 0, -20}, {0, 0, 20}});
        QVERIFY((armCounts(editor) == Counts{4}));
        editor.run("build.preset6");
        QVERIFY(wayOf(*editor.document().activeSpline()) == WayKind::Water);
        QVERIFY(editor.document().tiedSplines().empty());
        editor.document().undoStack().undo();
        QVERIFY((armCounts(editor) == Counts{4}));
    }

    void thePenJoinsARoadAndTakesItOn() {
        Editor editor({mainRoad()});
        fromAbove(editor);
        editor.key(Qt::Key_P);
        QSignalSpy hints(&editor.viewport(), &Viewport::hintChanged);
        editor.hover(editor.pixelOf({-20, 0, 2.5}));
        CHECK_CONTAINS(hints.last()[0].toString().toStdString(), "Click: join Main");
        drawWithPen(editor, {{-20, 0, 2.5}, {-20, 0, 22}, {20, 0, 22}, {20, 0, 0.3}});
        QVERIFY((armCounts(editor) == Counts{3, 3}));
        CHECK_NEAR(first(editor).position(), Vec3(-20, 0, 0), 0.1);
        QVERIFY(first(editor).kind == JunctionKind::Road);
        QVERIFY(editor.spline().parts == mainRoad().parts && editor.spline().width == mainRoad().width);
        QCOMPARE(editor.steps().count(), 4);

        drawWithPen(editor, {{0, 0, -20}, {0, 0, 0}}, Qt::ControlModifier);
        QCOMPARE(armCounts(editor).size(), 2U);
        // A click near a junction adds to it.
        drawWithPen(editor, {{-25, 0, -20}, {-22, 0, -1}});
        QVERIFY((armCounts(editor) == Counts{4, 3}));
        editor.steps().setIndex(0);
        QCOMPARE(editor.document().spline(1).points.size(), 2U);
    }

    void drawingAcrossMakesACrossroadsOrAFlyover() {
        SceneSpline high = mainRoad();
        high.transform.translation = {0, 6, 12};
        Editor editor({mainRoad(), high});
        fromAbove(editor);
        drawWithPen(editor, {{5, 0, -22}, {5, 0, 22}});
        QVERIFY(armCounts(editor) == Counts{4});
        CHECK_NEAR(first(editor).position(), Vec3(5, 0, 0), 0.1);
        QCOMPARE(editor.spline().points.size(), 3U);
    }

    void noStubIsLeftTooShortForItsJunction() {
        SceneSpline road = mainRoad();
        road.points = splineThrough({{-20, 0, 0}, {20, 0, 0}}).points;
        Editor editor({road});
        fromAbove(editor);
        drawWithPen(editor, {{-16, 0, -22}, {-16, 0, 22}});
        drawWithPen(editor, {{16, 0, -22}, {16, 0, 0}});
        QVERIFY((armCounts(editor) == Counts{3, 2}));
        CHECK_NEAR(first(editor).position(), Vec3(-20, 0, 0), 1e-9);
    }

    void roadsOnUnevenGroundCrossAndMoveOnIt() {
        SceneSpline road = mainRoad();
        road.earthworks.emplace();
        Editor editor({road});
        fromAbove(editor);
        // A valley along X, whose floor is 1 m under the road.
        const auto valley = [](const Vec3& place) { return Vec3(place.x, 0.2 * std::abs(place.z) - 1, place.z); };
        editor.viewport().setRayCaster([&](const Ray& ray) { return std::optional(valley(ray.origin)); });
        drawWithPen(editor, {{5, 0, -22}, {5, 0, 22}});
        CHECK_NEAR(editor.spline().points[0].position.y, 3.4, 0.05);
        QVERIFY(armCounts(editor) == Counts{4});
        CHECK_NEAR(first(editor).position(), Vec3(5, 0, 0), 0.1);

        editor.drag(editor.pixelOf({5, 0, 0}), editor.pixelOf({-10, 0, 10}));
        CHECK_NEAR(first(editor).position(), valley({-10, 0, 10}) + axisY, 0.2);

        editor.steps().setIndex(0);
        editor.document().modify("Bridge", 1, [](SceneSpline& spline) { spline.earthworks->except = {{0, 1}}; });
        editor.document().select(Selection::none(1));
        drawWithPen(editor, {{5, 0, -22}, {5, 0, 22}});
        QVERIFY(armCounts(editor).empty());
    }

    void connectJoinsCurvesThatAreAsFarApartAsItIsTold() {
        SceneSpline across = mainRoad();
        across.transform = {.translation = axisY * 3.0, .rotation = glm::angleAxis(1.4, axisY)};
        Editor editor({mainRoad(), across});
        Card card(editor);
        card.open("curve.connect");
        QVERIFY(armCounts(editor).empty());
        card.enter("Height apart", "4");
        QTRY_VERIFY_WITH_TIMEOUT(armCounts(editor) == Counts{4}, patience);
        CHECK_NEAR(first(editor).position().y, 1.5, 1e-6);
    }

    void aStrokeJoinsAtBothEndsAndWhereItCrosses() {
        SceneSpline north = mainRoad();
        SceneSpline south = mainRoad();
        north.transform.translation.z = -20;
        south.transform.translation.z = 20;
        Editor editor({mainRoad(), north, south});
        fromAbove(editor);
        editor.key(Qt::Key_D);
        editor.drag(editor.pixelOf({-10, 0, -19}), editor.pixelOf({10, 0, 21}));
        QVERIFY((armCounts(editor) == Counts{4, 3, 3}));
        QCOMPARE(editor.steps().count(), 1);
    }

    void railsGetASwitchAndBareCurvesALink() {
        SceneSpline bare = splineThrough({{-60, 0, -20}, {60, 0, -20}});
        Editor editor({mainRoad(1), bare});
        fromAbove(editor);
        drawWithPen(editor, {{-20, 0, 0}, {25, 0, 15}});
        QVERIFY(first(editor).kind == JunctionKind::Switch);
        CHECK_NEAR(editor.document().curve(3).frameAtKey(0).tangent, axisX, 1e-6);
        drawWithPen(editor, {{0, 0, -10}, {0, 0, -20}});
        QVERIFY(editor.document().junction(2).value().kind == JunctionKind::Link);
    }

    void anEndThatIsDraggedOnJoinsAndThenMovesAll() {
        Editor editor({mainRoad(), splineThrough({{0, 0, 22}, {0, 0, 10}})});
        fromAbove(editor);
        editor.drag(editor.pixelOf({0, 0, 10}), editor.pixelOf({5, 0, 1}));
        QVERIFY(armCounts(editor) == Counts{3});
        QCOMPARE(editor.steps().count(), 1);

        editor.press(editor.pixelOf({5, 0, 0}));
        editor.moveTo(editor.pixelOf({-8, 0, -6}));
        CHECK_NEAR(editor.document().worldPosition({1, 1}), Vec3(-8, 0, -6), 0.15);
        editor.release();
        editor.key(Qt::Key_Left);
        editor.showPanel("inspector");
        editor.enter("point.position.y", "3");
        QVERIFY(armCounts(editor) == Counts{3});
        CHECK_NEAR(first(editor).position().y, 3, 1e-9);
        QCOMPARE(editor.steps().count(), 4);

        editor.clickOn(editor.find<QWidget>("junction.curve.unlink"));
        QVERIFY(armCounts(editor).empty() && !editor.find<QWidget>("junction.name")->isVisible());
    }

    void theInspectorAndTheGripsSetAJunction() {
        Editor editor({mainRoad()});
        fromAbove(editor);
        drawWithPen(editor, {{0, 0, 24}, {0, 0, 0}});
        editor.click(editor.pixelOf({0, 0, 0}));
        editor.showPanel("inspector");
        editor.enter("junction.name", "Mill Corner");
        editor.enter("junction.radius", "8");
        auto* lines = editor.find<QComboBox>("junction.stopLines");
        lines->setFocus(Qt::TabFocusReason);
        for (int choice = 1; choice < lines->count(); ++choice)
            editor.key(Qt::Key_Down);
        QVERIFY(first(editor).name == "Mill Corner" && first(editor).radius == 8);
        QCOMPARE(std::ranges::count(first(editor).stubs(), true, &Stub::stopLine), 1);

        const KerbCorner corner = app::JunctionTool::corners(editor.document()).at(0);
        const Vec3 further = corner.middle + (corner.middle - corner.apex) * 0.5;
        editor.drag(editor.pixelOf(corner.middle), editor.pixelOf(further));
        std::vector<KerbCorner> corners = app::JunctionTool::corners(editor.document());
        std::ranges::sort(corners, {}, [&](const KerbCorner& each) { return glm::distance(each.apex, corner.apex); });
        CHECK_NEAR(corners.at(0).radius, 12, 0.5);
        CHECK_NEAR(corners.at(1).radius, 8, 1e-9);
    }

    void connectAndRoundaboutAreOneStepEach() {
        SceneSpline across = mainRoad();
        across.transform.rotation = glm::angleAxis(1.4, axisY);
        Editor editor({mainRoad(), across});
        fromAbove(editor);
        Card card(editor);
        QVERIFY(!editor.find<QAction>("curve.roundabout")->isEnabled());
        card.open("curve.connect");
        card.apply();
        QVERIFY(armCounts(editor) == Counts{4});
        editor.click(editor.pixelOf({0, 0, 0}));
        card.open("curve.roundabout");
        card.enter("Radius", "20");
        card.apply();
        QVERIFY(armCounts(editor) == Counts(4, 3));
        QVERIFY(editor.spline().isLoop() && editor.steps().count() == 2);

        const Vec3 before = first(editor).position();
        editor.viewport().setFocus();
        editor.key(Qt::Key_G);
        editor.type("x3");
        editor.key(Qt::Key_Return);
        QVERIFY(armCounts(editor) == Counts(4, 3));
        CHECK_NEAR(first(editor).position(), before + axisX * 3.0, 1e-9);
    }
};

BATTEN_TEST(JunctionsWindowTest)

} // namespace batten::test

#include "junctions_window_test.moc"
