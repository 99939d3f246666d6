#include "model/document/chosen_parts.h"
#include "tests/build_panels/panels.h"
#include "tests/support/parts.h"
#include "tests/support/workspace.h"
#include "viewport/tools/edge_tool.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>

namespace batten::test {

class EdgesAndPartsTest : public QObject {
    Q_OBJECT

    using Indices = std::vector<std::size_t>;

    /// 100 m along +X, so that its right is +Z. Posts stand every 10 m, 1 m outside that edge.
    static SceneSpline postedRoad() {
        SceneSpline spline = splineThrough({{0, 0, 0}, {50, 0, 0}, {100, 0, 0}});
        spline.width = Vec2(3);
        spline.parts =
            partsOf({{.name = "Road", .profile = {{-1, 0}, {1, 0}}, .group = "Lane", .edge = {Side::Between}},
                     {.name = "Wire", .profile = {{-0.1, 0}, {0.1, 0}}, .offset = {0, 1}, .hang = Hang{"Posts"}}},
                    {{.name = "Posts",
                      .box = Vec3(2),
                      .spacing = 10,
                      .offset = {1, 0},
                      .group = "Lane",
                      .edge = {Side::Right}}});
        return spline;
    }
    static void lookDown(Editor& editor) {
        editor.showPanel("build");
        editor.viewport().setView(View::Top);
        editor.viewport().frameAll();
    }
    static void pullRightGrip(Editor& editor, double metres) {
        const Vec2 grip = EdgeTool::grips(editor.viewport().toolContext()).at(1).pixel;
        editor.press(grip);
        editor.moveTo(grip + editor.pixelOf({0, 0, metres}) - editor.pixelOf(Vec3(0)));
    }
    static double postSide(Editor& editor, std::size_t post) {
        return settledBuild(editor).parts.back().copies.at(post).position.z;
    }
    static Indices chosen(Editor& editor) { return ChosenParts::of(editor.document()).indices(); }
    static QTreeWidgetItem* rowOf(Editor& editor, const QString& name) {
        editor.settle();
        return editor.find<QTreeWidget>("build.parts")->findItems(name, Qt::MatchRecursive).value(0);
    }
    static void clickRow(Editor& editor, const QString& name, Qt::KeyboardModifiers modifiers = {}, int x = 90) {
        auto* list = editor.find<QTreeWidget>("build.parts");
        list->scrollToItem(rowOf(editor, name));
        const QRect row = list->visualRect(list->indexFromItem(rowOf(editor, name)));
        editor.click({row.left() + x, row.center().y()}, modifiers, list->viewport());
    }

private Q_SLOTS:
    void aPartShowsItsColliderAndTakesAnother() {
        Editor editor({postedRoad()});
        lookDown(editor);
        clickRow(editor, "Wire");
        QCOMPARE(labelled<QComboBox>(editor, "Collider")->currentText(), "Nothing");
        const std::string before = editor.bytes();
        choose(editor, "Collider", "Box");
        QCOMPARE(partCollision(editor.document().activeSpline()->parts[1]), Collision::Box);
        editor.steps().undo();
        QCOMPARE(editor.bytes(), before);
    }

    void aGripMakesALayByInOneStep_data() {
        QTest::addColumn<bool>("flat");
        QTest::newRow("3D") << false;
        QTest::newRow("2D") << true;
    }

    void aGripMakesALayByInOneStep() {
        QFETCH(const bool, flat);
        Editor editor({postedRoad()});
        if (flat)
            editor.run("view.flat");
        lookDown(editor);
        const int steps = editor.steps().count();
        const std::string before = editor.bytes();
        editor.click(editor.pixelOfPoint(1));
        pullRightGrip(editor, 4);
        CHECK_NEAR(postSide(editor, 5), 8, 0.2);
        editor.key(Qt::Key_Escape);
        editor.release();
        QCOMPARE(editor.bytes(), before);

        pullRightGrip(editor, 4);
        editor.release();
        QCOMPARE(editor.steps().count(), steps + 1);
        const double inLayBy = postSide(editor, 5);
        CHECK_NEAR(inLayBy, 8, 0.2);
        CHECK_NEAR(postSide(editor, 2), 4, 1e-9);
        editor.enter("build.width", "8");
        CHECK_NEAR(postSide(editor, 5), inLayBy + 1, 1e-9);
        CHECK_NEAR(postSide(editor, 2), 5, 1e-9);
        editor.steps().setIndex(steps);
        QCOMPARE(editor.bytes(), before);
    }

    void aWholeSplinesGripMovesThatEdgeEverywhere() {
        Editor editor({postedRoad()});
        lookDown(editor);
        editor.click(editor.pixelOf({75, 0, 0}));
        pullRightGrip(editor, 3);
        editor.release();
        CHECK_NEAR(glm::distance(editor.spline().width, Vec2(3, 6)), 0, 0.2);
        QVERIFY(editor.spline().channels.empty());
        editor.enter("build.widthLeft", "0");
        editor.enter("build.widthRight", "0");
        QVERIFY(EdgeTool::grips(editor.viewport().toolContext()).empty());
    }

    void aClickOnACopyChoosesItsPart() {
        SceneSpline moved = postedRoad();
        moved.transform.translation = {0, 0, 20};
        Editor editor({postedRoad(), moved});
        const SplineId second = editor.document().scene().splines[1].id;
        lookDown(editor);
        settledBuild(editor);
        editor.showPanel("inspector");
        editor.click(editor.pixelOf({20.5, 0, 24.6}));
        QCOMPARE(editor.spline().id, second);
        QCOMPARE(chosen(editor), Indices{2});
        QCOMPARE(labelled<QLineEdit>(editor, "Spacing")->text(), "10 m");
        QVERIFY(rowOf(editor, "Posts")->isSelected() && rowOf(editor, "Lane")->isExpanded());
        const auto orange = [&] {
            return countPixels(editor.viewport().grabFramebuffer(), [](const QColor& colour) {
                return colour.red() > colour.green() + 20 && colour.green() > colour.blue() + 30;
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(orange() > 100, patience);

        editor.click(editor.pixelOf({25, 0, 17.6}), Qt::ShiftModifier);
        QCOMPARE(chosen(editor), (Indices{0, 2}));
        editor.click(editor.pixelOf({25, 0, 11}));
        QTRY_COMPARE_WITH_TIMEOUT(orange(), 0, patience);
        editor.click(editor.pixelOf({25, 0, 0}));
        QCOMPARE(editor.document().selection().splines.size(), 1U);
        QCOMPARE(editor.steps().count(), 0);
    }

    void severalPartsAreChangedAtOnce() {
        Editor editor({postedRoad()});
        lookDown(editor);
        const auto& parts = [&]() -> const Parts& { return editor.spline().parts; };
        QCOMPARE(chosen(editor), (Indices{0, 2}));
        clickRow(editor, "Lane", {}, 9);
        QVERIFY(!partEnabled(parts()[0]) && partEnabled(parts()[1]) && !partEnabled(parts()[2]));
        clickRow(editor, "Lane", {}, 9);
        clickInPanel(editor, editor.find<QToolButton>("build.changeAll"));
        typeInto(editor, "Offset Up", "2");
        QVERIFY(nth<Placement>(parts(), 0).offset == Vec2(1, 2));
        QVERIFY(nth<Extrusion>(parts(), 0).offset == Vec2(0, 2));
        QVERIFY(nth<Extrusion>(parts(), 1).offset == Vec2(0, 1));

        clickRow(editor, "Wire", Qt::ControlModifier);
        editor.key(Qt::Key_G, Qt::ControlModifier);
        editor.key(Qt::Key_F2);
        editor.type("All");
        editor.key(Qt::Key_Return);
        editor.settle();
        QCOMPARE(partGroup(parts()[1]), "All");
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(chosen(editor), (Indices{2, 3, 5}));
        QCOMPARE(partGroup(parts()[5]), "All 2");
        QCOMPARE(nth<Extrusion>(parts(), 3).hang->between, "Posts 2");
        editor.key(Qt::Key_Delete);
        QCOMPARE(parts().size(), 3U);
        QCOMPARE(editor.steps().count(), 7);
    }

    void partsArePastedIntoAnotherDocument() {
        SceneSpline ranged = postedRoad();
        partCoverage(ranged.parts[0]).ranges = {{1.5, 2}};
        Editor editor({ranged});
        lookDown(editor);
        clickRow(editor, "Wire");
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.key(Qt::Key_C, Qt::ControlModifier);
        editor.workbench().tabs().add({std::make_unique<Document>(sceneOf({straightWith()})), "Other"});
        editor.viewport().setFocus();
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.spline().contents() == postedRoad().contents());
        QCOMPARE(editor.document().scene().splines.size(), 1U);
        QCOMPARE(editor.steps().count(), 1);

        editor.run("file.new");
        editor.run("edit.paste");
        CHECK_CONTAINS(editor.workbench().messages().toStdString(), "Select a spline");
    }

    void everyRuleHasItsRow() {
        const Workspace folder;
        SceneSpline spline = postedRoad();
        spline.markers = {{"Gate", 0.5}, {"Sign", 1}, {"Gate", 1.5}};
        nth<Extrusion>(spline.parts, 1).holes = {{{0, 0}, {0.01, 0}, {0, 0.01}}};
        Editor editor({spline});
        lookDown(editor);
        const auto wire = [&] { return nth<Extrusion>(editor.spline().parts, 1); };
        const auto posts = [&] { return nth<Placement>(editor.spline().parts, 0); };
        clickRow(editor, "Posts");
        editor.key(Qt::Key_F2);
        editor.type("Poles");
        editor.key(Qt::Key_Return);
        editor.settle();
        QCOMPARE(wire().hang->between, "Poles");
        choose(editor, "Place", "On markers");
        choose(editor, "Marker", "Gate");
        QCOMPARE(settledBuild(editor).parts.back().copies.size(), 2U);
        choose(editor, "Ground", "Reach down to it");
        QVERIFY(posts().downToSurface && !posts().onGround);
        choose(editor, "Ground", "Stand on it");
        QVERIFY(!posts().downToSurface && posts().onGround);
        choose(editor, "Ground", "Ignore it");
        choose(editor, "Place", "End to end");
        typeInto(editor, "Pitch", "1.25");
        QCOMPARE(settledBuild(editor).parts.back().copies.size(), 80U);

        typeInto(editor, "Model", folder.write("one.obj", std::string_view("v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n")));
        editor.whenAskedForFile(folder.write("other.obj", std::string_view("v 0 0 0\nv 2 0 0\nv 0 1 1\nf 1 2 3\n")));
        clickInPanel(editor, editor.find<QToolButton>("build.mixModels"));
        typeInto(editor, "Weight", "3");
        QCOMPARE(posts().models.size(), 2U);
        QCOMPARE(posts().models[0].weight, 3.0);
        QCOMPARE(std::ranges::count(settledBuild(editor).parts, 2U, &BuiltPart::source), 2);
        QCOMPARE(rowOf(editor, "Poles")->text(1), "80");
        choose(editor, "Side", "Outside of bends");
        typeInto(editor, "Bend radius", "25");
        QVERIFY(posts().edge == (EdgeRule{Side::Outside, 25}));

        clickRow(editor, "Wire");
        typeInto(editor, "Sag", "10");
        QVERIFY(wire().hang == (Hang{"Poles", 0.1}));
        clickInPanel(editor, editor.find<QToolButton>("build.fillHoles"));
        choose(editor, "Hang from", "Nothing");
        typeInto(editor, "Gap between dashes", "9");
        QVERIFY(!wire().hang && wire().holes.empty() && wire().dashes == Vec2(3, 9));
    }
};

BATTEN_TEST(EdgesAndPartsTest)

} // namespace batten::test

#include "edges_and_parts_test.moc"
