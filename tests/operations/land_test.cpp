#include "app/diagnosis/problem_watch.h"
#include "model/build/spans.h"
#include "model/document/transaction.h"
#include "tests/land/lands.h"
#include "tests/operations/card.h"
#include "tests/support/parts.h"
#include "tests/support/workspace.h"

#include <QComboBox>
#include <QToolButton>

namespace batten::test {

class LandTest : public QObject {
    Q_OBJECT

    static void addLand(Editor& editor, const Workspace& work) {
        const QString file = work.write("land.asc", asciiGridOf(ridgeAndGorge(14, 30)));
        Transaction step(editor.document(), "Land");
        step.modifySettings([&](SceneSettings& settings) {
            settings.terrain = {file.toStdString(), {}, {-400, 0, -100}, 4};
        });
        step.commit();
    }
    static void runPreset(Editor& editor, const std::string& name) {
        const std::vector<Preset> presets = builtInPresets();
        editor.run(
            QString("build.preset%1").arg(std::ranges::find(presets, name, &Preset::name) - presets.begin() + 1));
    }
    static std::vector<Problem> problemsIn(Editor& editor) {
        const auto* watch = editor.workbench().findChild<app::ProblemWatch*>();
        if (!QTest::qWaitFor([&] { return watch->isCurrent(); }, patience))
            qFatal("the check did not end");
        editor.settle();
        return watch->listed();
    }
    static Box heightsOf(const Spline& spline) {
        Box box;
        for (const Point& point : spline.points)
            box.add(spline.transform.toWorld(point.position));
        return box;
    }

private Q_SLOTS:
    void aRoadIsFittedAndBridgedInTwoSteps() {
        const Workspace work;
        Editor editor({splineThrough({{-380, 50, 0}, {-150, 64, 20}, {150, 20, -20}, {380, 50, 0}})});
        addLand(editor, work);
        Card card(editor);
        runPreset(editor, "Country road");
        QVERIFY(editor.spline().earthworks);
        const std::string drawn = editor.bytes();
        const int steps = editor.steps().count();

        card.open("curve.fitToGround");
        CHECK_CONTAINS(card.text("notes").toStdString(), "deepest cut");
        QVERIFY(heightsOf(editor.spline()).low.y > 40);
        card.enter("Steepest slope", "0.2");
        QTRY_VERIFY_WITH_TIMEOUT(heightsOf(editor.spline()).size().y < 2.7, patience);
        card.cancel();
        QCOMPARE(editor.bytes(), drawn);

        card.open("curve.fitToGround");
        card.enter("Steepest slope", "7");
        card.apply();
        card.open("curve.findBridges");
        CHECK_CONTAINS(card.text("notes").toStdString(), "Bridges: 1");
        card.apply();
        QCOMPARE(editor.steps().count(), steps + 2);
        QVERIFY(hasPreset(editor.spline().parts, bridgePreset()));
        QVERIFY(problemsIn(editor).empty());
        editor.steps().setIndex(steps);
        QCOMPARE(editor.bytes(), drawn);
    }

    void aSplineIsLaidOnTheGroundInOneStep() {
        const Workspace work;
        Editor editor({splineThrough({{-380, 0, 0}, {-150, 0, 20}, {0, 0, 0}})});
        addLand(editor, work);
        const std::string drawn = editor.bytes();
        editor.run("curve.layOnGround");
        CHECK_NEAR(heightsOf(editor.spline()).low.y, 50, 1e-3);
        CHECK_NEAR(heightsOf(editor.spline()).high.y, 64, 1);
        editor.steps().undo();
        QCOMPARE(editor.bytes(), drawn);
    }

    void lakesAndRiversAreDug() {
        const Workspace work;
        Editor editor({splineThrough({{0, 50, -80}, {-250, 50, 0}, {-60, 50, 80}})});
        addLand(editor, work);
        Card card(editor);
        runPreset(editor, "River");
        QVERIFY(editor.spline().earthworks.value().bed > 0);
        editor.run("curve.downhill");
        QVERIFY(heightsOf(editor.spline()).high.y < 50);
        runPreset(editor, "Lake");
        QVERIFY(!editor.spline().closed && all<Fill>(editor.spline().parts).empty());

        card.open("add.lake");
        card.enter("Water depth", "5");
        card.apply();
        QVERIFY(editor.spline().isLoop() && holdsWater(editor.spline()));
        QCOMPARE(editor.spline().earthworks.value().bed, 5);
        runPreset(editor, "Plaza");
        QCOMPARE(editor.spline().earthworks.value().bed, 0);
        runPreset(editor, "Island");
        QVERIFY(!editor.spline().earthworks);
    }

    void aFillClosesABareSplineAndIsEditedAndCopied() {
        Editor editor({splineThrough({{0, 2, 0}, {40, 2, 0}, {20, 2, 30}})});
        runPreset(editor, "Lake");
        QVERIFY(editor.spline().isLoop() && editor.steps().count() == 1 && !editor.spline().earthworks);
        QVERIFY(!editor.find<QWidget>("ranges.paint")->isVisible());
        auto* shape = editor.find<QWidget>("fillForm")->findChild<QComboBox*>();
        QVERIFY(shape->isVisible());
        shape->setFocus();
        editor.key(Qt::Key_Down);
        QCOMPARE(nth<Fill>(editor.spline().parts, 0).level, 2);
        QVERIFY(!nth<Fill>(editor.spline().parts, 0).atLowest);

        editor.viewport().setFocus();
        editor.document().select({.active = 1, .splines = {1}});
        editor.key(Qt::Key_C, Qt::ControlModifier);
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.document().scene().splines.at(1).parts == editor.document().scene().splines[0].parts);
    }

    void buriedAndLowDecksAreFixedFromThePanel() {
        const Workspace work;
        Editor editor({roadBetween({-380, 51, 0}, {100, 51, 0}), roadBetween({0, 52, -95}, {0, 52, 95})});
        editor.workbench().setUpdatesEnabled(false);
        QCOMPARE(problemsIn(editor).size(), 1U);
        addLand(editor, work);
        const std::vector<Problem> found = problemsIn(editor);
        QVERIFY(found.size() == 2 && found[0].kind == ProblemKind::Buried && found[1].kind == ProblemKind::Clearance);
        editor.clickOn(editor.find<QToolButton>("problems.count"));
        editor.enter("problems.clearance", "0.5");
        QCOMPARE(problemsIn(editor).size(), 1U);
        editor.enter("problems.clearance", "4.5");
        QCOMPARE(problemsIn(editor).size(), 2U);
        const int steps = editor.steps().count();
        editor.clickOn(editor.find<QWidget>("problems.fixAllButton"));
        QVERIFY(problemsIn(editor).empty() && editor.steps().count() == steps + 1);
    }
};

BATTEN_TEST(LandTest)

} // namespace batten::test

#include "land_test.moc"
