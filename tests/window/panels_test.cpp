#include "tests/window_support/editor.h"

#include "app/features.h"
#include "model/document/commands.h"
#include "model/document/transaction.h"

#include <QApplication>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QToolButton>

namespace batten::test {
namespace {

Vec2 cellCentre(QTableView* list, int row, int column = 0) {
    const QPointF centre = QRectF(list->visualRect(list->model()->index(row, column))).center();
    return {centre.x(), centre.y()};
}

void chooseFromList(Editor& editor, const QString& field, int index) {
    auto* box = editor.find<QComboBox>(field);
    box->setCurrentIndex(index);
    Q_EMIT box->activated(index);
    editor.settle();
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEmptyDocumentSaysWhatToDo() {
        Editor editor;
        const auto* advice = editor.find<QLabel>("advice");
        QVERIFY(advice->text().contains("press +"));
        QTRY_VERIFY(advice->visibleRegion().boundingRect().width() >= advice->sizeHint().width());
        editor.key(Qt::Key_Plus);
        CHECK_NEAR(editor.spline().points.at(0).position, Vec3(0), 0);
        QCOMPARE(editor.spline().autoTangents, AutoTangents::Fair);
        editor.key(Qt::Key_Plus);
        CHECK_NEAR(editor.document().curve(editor.spline().id).length(), 4, 1e-12);
        QCOMPARE(editor.find<QLabel>("advice")->text(), QString());
    }

    void thePointListAndTheViewportShareTheSelection() {
        Editor editor({track()});
        auto* points = editor.find<QTableView>("points");
        editor.click(cellCentre(points, 4), {}, points->viewport());
        QVERIFY(editor.document().selection() == Selection::ofPoint({1, 4}));
        editor.click(editor.pixelOfPoint(1));
        QCOMPARE(points->selectionModel()->selectedRows().size(), 1);
        QCOMPARE(points->selectionModel()->selectedRows().front().data().toString(), "1");
    }

    void aReorderIsOneStep() {
        Editor editor({track()});
        auto* points = editor.find<QTableView>("points");
        const std::string before = editor.bytes();
        editor.press(cellCentre(points, 1), {}, Qt::LeftButton, points->viewport());
        editor.moveTo((cellCentre(points, 3) + cellCentre(points, 4)) / 2.0, 20);
        editor.release();
        const std::array<std::size_t, 6> order{0, 2, 3, 1, 4, 5};
        for (std::size_t index = 0; index < order.size(); ++index)
            QVERIFY(editor.spline().points[index] == track().points[order[index]]);
        QVERIFY(editor.document().selection() == Selection::ofPoint({1, 3}));
        QCOMPARE(editor.steps().count(), 1);

        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), before);
        QVERIFY(editor.document().selection() == Selection::ofPoint({1, 1}));
        CHECK_NEAR(editor.document().curve(1).length(), 240.180477512, 1e-8);
    }

    void theOutlinerManagesSplines() {
        Editor editor({track()});
        const std::string before = editor.bytes();
        editor.run("edit.duplicateSpline");
        const SplineId copy = editor.spline().id;
        QVERIFY(copy != 1 && editor.spline().points == track().points);
        QVERIFY(editor.spline().name != editor.document().spline(1).name);

        editor.key(Qt::Key_F2);
        editor.type("<b>Pit & lane");
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.spline().name, "<b>Pit & lane");

        auto* splines = editor.find<QTableView>("splines");
        editor.click(cellCentre(splines, 0, splines->model()->columnCount() - 1), {}, splines->viewport());
        QVERIFY(!editor.document().spline(1).visible && editor.document().spline(1).enabled);
        editor.run("edit.deleteSpline");
        QVERIFY(!editor.document().find(copy));
        editor.run("add.spline");
        QCOMPARE(splines->model()->rowCount(), 2);

        QCOMPARE(editor.steps().count(), 5);
        editor.steps().setIndex(0);
        QCOMPARE(editor.bytes(), before);
    }

    void typingAHandleMakesThePointUser() {
        Editor editor({track()});
        editor.click(editor.pixelOfPoint(1));
        editor.enter("point.out.y", "2.5");
        // Catmull-Rom gives (80, 3, -15) / 6 for the rest.
        const Point point = editor.spline().points[1];
        QCOMPARE(point.mode, PointMode::User);
        CHECK_NEAR(point.out, Vec3(80 / 6.0, 2.5, -2.5), 1e-12);
        CHECK_NEAR(point.in, Vec3(-80, -3, 15) / 6.0, 1e-12);
        QCOMPARE(editor.steps().count(), 1);
    }

    void manyPointsAreEditedAtOnce() {
        Editor editor({track()});
        editor.click(editor.pixelOfPoint(0));
        editor.click(editor.pixelOfPoint(1), Qt::ShiftModifier);
        QCOMPARE(editor.find<QLineEdit>("point.position.x")->text(), QString());
        QCOMPARE(editor.find<QLineEdit>("point.position.y")->text(), "0");
        editor.enter("point.position.x", "+=12/5");
        editor.enter("point.roll", "2*(3+4)");
        editor.enter("point.scale.x", "nonsense");
        for (const std::size_t index : {0U, 1U}) {
            CHECK_NEAR(editor.spline().points[index].position.x, 60.0 * double(index) + 2.4, 1e-12);
            QCOMPARE(editor.spline().points[index].roll, 14);
        }
        QVERIFY(editor.spline().points[2] == track().points[2]);
        QCOMPARE(editor.steps().count(), 2);
    }

    void enterGivesTheKeysBackToTheViewport() {
        Editor editor({track()});
        editor.click(editor.pixelOfPoint(2));
        editor.clickOn(editor.find<QLineEdit>("point.roll"));
        editor.type("8");
        editor.key(Qt::Key_Return);
        editor.key(Qt::Key_7);
        QCOMPARE(editor.viewport().camera().view(), View::Top);
        QCOMPARE(editor.spline().points[2].roll, 8);
    }

    void scrubbingAFieldIsOneStep() {
        Editor editor({track()});
        editor.click(editor.pixelOfPoint(2));
        auto* roll = editor.find<QLineEdit>("point.roll");
        editor.press({10, 8}, {}, Qt::LeftButton, roll);
        editor.moveTo({90, 8}, 16);
        QCOMPARE(editor.spline().points[2].roll, 20);
        editor.release();
        QCOMPARE(editor.steps().count(), 1);

        editor.press({10, 8}, {}, Qt::LeftButton, roll);
        editor.moveTo({50, 8});
        editor.key(Qt::Key_Escape);
        editor.release();
        QCOMPARE(editor.spline().points[2].roll, 20);
        QCOMPARE(editor.steps().count(), 1);
    }

    void theInspectorEditsEveryField() {
        Editor editor({track()});
        const std::string before = editor.bytes();
        QCOMPARE(editor.find<QLabel>("spline.length")->text(), "240.180 m");
        QVERIFY(editor.find<QLabel>("table.size")->text().startsWith("97 entries"));

        SceneSpline wanted = editor.spline();
        editor.enter("spline.name", "Ring");
        wanted.name = "Ring";
        for (const char* axis : {"x", "y", "z"})
            editor.enter(QString("spline.scale.") + axis, "2");
        wanted.transform.scale = Vec3(2);
        QCOMPARE(editor.find<QLabel>("spline.length")->text(), "480.361 m");
        editor.enter("table.samples", "1000");
        wanted.density.samplesPerSegment = 256;
        QVERIFY(editor.find<QLabel>("table.size")->text().startsWith("1,537 entries"));
        chooseFromList(editor, "table.rule", 1);
        editor.enter("table.interval", "10 m");
        wanted.density.interval = 10;
        QVERIFY(editor.find<QLabel>("table.size")->text().startsWith("50 entries"));

        editor.enter("spline.translation.z", "-7,5");
        wanted.transform.translation.z = -7.5;
        editor.enter("spline.up.x", "1");
        wanted.up.x = 1;
        chooseFromList(editor, "spline.upMode", 2);
        wanted.upMode = UpMode::Transport;
        chooseFromList(editor, "spline.autoTangents", 1);
        wanted.autoTangents = AutoTangents::Bounded;
        chooseFromList(editor, "spline.blend", 1);
        wanted.blend = Blend::Smooth;
        for (const char* check : {"closed", "smooth", "enabled", "visible", "sendToGpu"}) {
            editor.find<QCheckBox>(QString("spline.") + check)->click();
            editor.settle();
        }
        wanted.closed = wanted.smooth = wanted.enabled = wanted.visible = false;
        wanted.sendToGpu = true;
        editor.enter("spline.id", "42");
        wanted.id = 42;
        QVERIFY(editor.spline() == wanted);

        editor.enter("spline.rotation.y", "90");
        CHECK_NEAR(editor.spline().transform.toWorld({1, 0, 0}), Vec3(0, 0, -9.5), 1e-12);
        editor.steps().setIndex(0);
        QCOMPARE(editor.bytes(), before);
    }

    void whatIsRareIsFoldedAway() {
        Editor editor({track()});
        editor.click(editor.pixelOfPoint(1));
        for (const char* first : {"point.position", "point.roll", "spline.name", "spline.color", "spline.closed"})
            QVERIFY2(!editor.find<QWidget>(first)->visibleRegion().isEmpty(), first);
        for (const char* rare : {"point.in", "spline.id", "spline.upMode", "spline.rotation", "table.rule"})
            QVERIFY2(!editor.find<QWidget>(rare)->isVisible(), rare);
        editor.clickOn(editor.find<QWidget>("fold.transform"));
        QVERIFY(editor.find<QWidget>("spline.rotation")->isVisible());

        app::Workbench nextStart;
        app::installFeatures(nextStart);
        QVERIFY(nextStart.findChild<QToolButton*>("fold.transform")->isChecked());
        QVERIFY(!nextStart.findChild<QToolButton*>("fold.table")->isChecked());
    }

    void aSwatchColoursTheSelectedSplines() {
        Editor editor({track(), fence()});
        const std::string before = editor.bytes();
        const auto shownInOutliner = [&](int row) {
            const QModelIndex name = editor.find<QTableView>("splines")->model()->index(row, 0);
            return name.data(Qt::DecorationRole).value<QIcon>().pixmap(32).toImage().pixelColor(16, 16);
        };
        QVERIFY(shownInOutliner(0) != shownInOutliner(1));
        editor.clickOn(editor.find<QWidget>("spline.color2"));
        QCOMPARE(shownInOutliner(0), shownInOutliner(1));
        QVERIFY(editor.find<QToolButton>("spline.color2")->isChecked());
        editor.clickOn(editor.find<QWidget>("spline.color1"));
        QCOMPARE(editor.bytes(), before);

        Selection both = Selection::ofSpline(1);
        both.splines.push_back(2);
        editor.document().select(both);
        editor.whenAsked([](QWidget& dialog) {
            dynamic_cast<QColorDialog&>(dialog).setCurrentColor({10, 20, 30});
            dynamic_cast<QColorDialog&>(dialog).accept();
        });
        editor.clickOn(editor.find<QWidget>("spline.otherColor"));
        QCOMPARE(shownInOutliner(0), QColor(10, 20, 30));
        QVERIFY((editor.document().spline(2).color == Color{10, 20, 30}));
        QCOMPARE(editor.steps().count(), 3);
        editor.run("edit.undo");
        QCOMPARE(editor.bytes(), before);
    }

    void aPanelIsNamedOnceAndCanBeMovedFloatedAndClosed() {
        Editor editor;
        auto* dock = editor.find<QDockWidget>("inspector");
        const QWidget* title = dock->titleBarWidget()->findChild<QLabel*>();
        QTRY_VERIFY(!title->isVisible());
        QVERIFY(editor.find<QWidget>("outliner.title")->findChild<QLabel*>()->isVisible());

        editor.clickOn(editor.find<QWidget>("inspector.float"));
        QTRY_VERIFY(dock->isFloating() && title->isVisible());
        editor.clickOn(editor.find<QWidget>("inspector.float"));
        QTRY_VERIFY(!dock->isFloating() && !title->isVisible());
        editor.showPanel("inspector");
        editor.clickOn(editor.find<QWidget>("inspector.close"));
        QVERIFY(dock->isHidden());

        editor.showPanel("inspector");
        editor.press({100, 7}, {}, Qt::LeftButton, dock->titleBarWidget());
        editor.moveTo({60, 7}, 1);
        QVERIFY(dock->isFloating());
        editor.release();
    }

    void escapeTakesATypedNameBack() {
        Editor editor({track()});
        const std::string name = editor.spline().name;
        auto* field = editor.find<QLineEdit>("spline.name");
        field->setFocus();
        editor.type("xy");
        editor.key(Qt::Key_Escape);
        editor.viewport().setFocus();
        QCOMPARE(editor.spline().name, name);
        QCOMPARE(field->text().toStdString(), name);
    }

    void exportTargetsFollowANewId() {
        Editor editor({track()});
        Transaction step(editor.document(), "Keep");
        step.modifySettings(
            [](SceneSettings& settings) { settings.exportTargets = {{.path = "a.glb", .splines = {1}}}; });
        step.commit();
        editor.enter("spline.id", "7");
        QCOMPARE(editor.document().scene().settings.exportTargets[0].splines, std::vector<SplineId>{7});
    }

    void severalSplinesAreReorderedTogether() {
        Document document(sceneOf(std::vector(5, bend())));
        Commands(document).moveSplines({3, 1}, 4);
        QVERIFY(std::ranges::equal(document.scene().splines, std::array{2U, 4U, 1U, 3U, 5U}, {}, &SceneSpline::id));
        Commands(document).moveSplines({1, 3}, 3);
        QCOMPARE(document.undoStack().count(), 1);
    }
};

BATTEN_TEST(PanelsTest)

} // namespace batten::test

#include "panels_test.moc"
