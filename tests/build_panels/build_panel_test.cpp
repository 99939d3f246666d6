#include "tests/build_panels/panels.h"
#include "tests/support/parts.h"
#include "tests/support/workspace.h"

#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

namespace batten::test {

class BuildPanelTest : public QObject {
    Q_OBJECT

    static void press(Editor& editor, const QString& button) { clickInPanel(editor, editor.find<QToolButton>(button)); }
    static std::string textOf(Editor& editor, const QString& label) {
        return editor.find<QLabel>(label)->text().toStdString();
    }
    static Extrusion magentaRibbon() { return {.profile = {{-3, 0}, {3, 0}}, .surface = {{255, 0, 255}}}; }
    static int magentaPixels(Editor& editor) {
        return countPixels(editor.viewport().grabFramebuffer(),
                           [](const QColor& colour) { return colour.blue() > 150 && colour.green() < 5; });
    }

    static constexpr const char* wedgeObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 4\nf 1 2 3\nf 1 4 2\n";

private Q_SLOTS:
    void eachSettingIsOneStep() {
        Editor editor({straightWith()});
        editor.showPanel("build");
        std::vector<std::string> states{editor.bytes()};
        const auto step = [&](const std::function<void()>& edit) {
            edit();
            states.push_back(editor.bytes());
        };
        step([&] { press(editor, "build.addExtrusion"); });
        clickInPanel(editor, labelled<QToolButton>(editor, "Mesh detail"));
        step([&] { typeInto(editor, "Spacing", "2"); });
        clickInPanel(editor, labelled<QToolButton>(editor, "Start and stop by distance"));
        step([&] { typeInto(editor, "Start at", "4"); });
        step([&] { tick(editor, "Double-sided"); });
        step([&] { choose(editor, "Pattern", "Water"); });
        const Submesh& part = settledBuild(editor).parts.at(0).model->submeshes.at(0);
        QCOMPARE(part.mesh.triangleCount(), 16U);
        QVERIFY(part.material.doubleSided);
        QCOMPARE(part.material.texture->name, "water");

        step([&] { press(editor, "build.addBoxes"); });
        step([&] { choose(editor, "Place", "By count"); });
        step([&] { typeInto(editor, "Count", "5"); });
        step([&] { typeInto(editor, "Offset Right", "3"); });
        QCOMPARE(settledBuild(editor).copyCount(), 5U);
        CHECK_NEAR(settledBuild(editor).parts.at(1).copies.at(1).position, Vec3(5, 0, 3), 1e-9);

        QCOMPARE(editor.steps().count(), 9);
        for (states.pop_back(); !states.empty(); states.pop_back()) {
            editor.key(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(editor.bytes(), states.back());
        }
    }

    void roadMarkingsKeepToTheRoadsWidth() {
        Editor editor({straightWith(partsOf({{.profile = {{-2, 0}, {2, 0}}}}))});
        editor.showPanel("build");
        choose(editor, "Pattern", "Road with markings");
        typeInto(editor, "Size Across", "9");
        QCOMPARE(settledBuild(editor).parts.at(0).model->submeshes.at(0).mesh.vertices.back().uv.x, 1.0F);
        QCOMPARE(editor.steps().count(), 2);
    }

    void draggingAFieldIsOneStepAndEscapeTakesItBack() {
        Editor editor({straightWith(partsOf({}, {{.box = Vec3(1)}}))});
        editor.showPanel("build");
        auto* spacing = labelled<QLineEdit>(editor, "Spacing");
        const std::string before = editor.bytes();
        for (const bool keep : {false, true}) {
            editor.press({20, 10}, {}, Qt::LeftButton, spacing);
            editor.moveTo({90, 10}, 10);
            QVERIFY(nth<Placement>(editor.spline().parts, 0).spacing > 2.3);
            if (!keep)
                editor.key(Qt::Key_Escape);
            editor.release();
            QCOMPARE(editor.steps().count(), keep ? 1 : 0);
            QCOMPARE(editor.bytes() != before, keep);
        }
    }

    void partsAreDuplicatedRenamedSwitchedAndDeleted() {
        Editor editor({straightWith(partsOf({{.name = "Deck", .profile = {{-1, 0}, {1, 0}}}}))});
        editor.showPanel("build");
        const auto extrusions = [&] { return all<Extrusion>(editor.spline().parts); };
        auto* list = editor.find<QTreeWidget>("build.parts");
        editor.run("build.duplicatePart");
        QCOMPARE(extrusions().at(1).name, "Deck 2");
        list->setFocus();
        editor.key(Qt::Key_F2);
        editor.type("<b>Verge");
        editor.key(Qt::Key_Return);
        QCOMPARE(extrusions().at(1).name, "<b>Verge");

        const QRect first = list->visualItemRect(list->topLevelItem(0));
        editor.click({first.left() + 9, first.center().y()}, {}, list->viewport());
        QVERIFY(!extrusions().at(0).enabled);
        QCOMPARE(settledBuild(editor).parts.size(), 1U);
        editor.click({first.left() + 90, first.center().y()}, {}, list->viewport());
        editor.key(Qt::Key_Delete);
        QCOMPARE(extrusions().size(), 1U);
        QCOMPARE(extrusions().at(0).name, "<b>Verge");
        QCOMPARE(editor.steps().count(), 4);
    }

    void aModelIsPlacedClearOfItself() {
        const Workspace folder;
        Editor editor({straightWith()});
        editor.whenAskedForFile(folder.write("wedge.obj", std::string_view(wedgeObj)));
        editor.run("build.model");
        QCOMPARE(nth<Placement>(editor.spline().parts, 0).name, "wedge");
        QCOMPARE(settledBuild(editor).copyCount(), 5U);
        QCOMPARE(settledBuild(editor).triangleCount(), 10U);

        editor.whenAskedForFile(folder.write("broken.glb", std::string_view("no model")));
        editor.run("build.model");
        CHECK_CONTAINS(editor.workbench().messages().toStdString(), "broken.glb");
        QCOMPARE(editor.steps().count(), 1);
    }

    void aMissingModelIsAPlaceholderUntilItComesBack() {
        const Workspace folder;
        const std::string path = folder.path("wedge.obj").toStdString();
        Editor editor({straightWith(partsOf({}, {{.name = "Wedges", .model = path}}))});
        editor.showPanel("build");
        QVERIFY(settledBuild(editor).parts.at(0).placeholder);
        CHECK_CONTAINS(editor.workbench().messages().toStdString(), "wedge.obj: there is no such model");
        CHECK_CONTAINS(textOf(editor, "buildWarnings"), "wedge.obj: there is no such model");
        QCOMPARE(nth<Placement>(editor.spline().parts, 0).model, path);

        folder.write("wedge.obj", std::string_view(wedgeObj));
        QTRY_VERIFY_WITH_TIMEOUT(!editor.find<QLabel>("buildWarnings")->isVisible(), patience);
        QCOMPARE(settledBuild(editor).triangleCount(), 22U);
    }

    void tooManyTrianglesAreRefusedInThePanel() {
        SceneSpline spline = splineThrough({{0, 0, 0}, {1e6, 0, 0}});
        spline.parts = partsOf({{.profile = {{-1, 0}, {1, 0}}, .spacing = 0.001}});
        Editor editor({spline});
        editor.showPanel("build");
        QVERIFY(settledBuild(editor).parts.empty());
        CHECK_CONTAINS(textOf(editor, "buildWarnings"), "limit of 50,000,000");
    }

    void theViewportShowsMeshesInEachStyle() {
        Editor editor({straightWith(partsOf({magentaRibbon()}))});
        editor.viewport().setView(View::Top);
        settledBuild(editor);
        const double pixelsAMetre = 1 / editor.viewport().camera().metresPerPixel(Vec3(0));
        CHECK_NEAR(magentaPixels(editor) / (pixelsAMetre * pixelsAMetre), 120, 6);
        QList<QImage> pictures;
        for (const char* style : {"meshes.wireframe", "meshes.checker", "meshes.hidden"}) {
            editor.run(style);
            QCOMPARE(magentaPixels(editor), 0);
            QVERIFY(!pictures.contains(editor.viewport().grabFramebuffer()));
            pictures << editor.viewport().grabFramebuffer();
        }
    }

    void theOldMeshStaysWhileADragRebuildsIt() {
        Editor editor({straightWith(partsOf({magentaRibbon()}))});
        editor.viewport().setView(View::Top);
        const Built* before = &settledBuild(editor);
        const app::LiveBuild& build = app::LiveBuild::of(editor.document());
        const auto old = build.resultFor(1)->built;
        editor.press(editor.pixelOfPoint(1));
        editor.moveTo(editor.pixelOf({12, 0, 0}), 1);
        CHECK_NEAR(editor.spline().points[1].position.x, 12, 0.1);
        QCOMPARE(build.resultFor(1)->built.get(), before);
        CHECK_NEAR(settledBuild(editor).bounds().high.x, 12, 0.1);
        QVERIFY(editor.document().inTransaction());
        editor.release();
        QCOMPARE(editor.steps().count(), 1);
    }

    void aVeryLongRoadFollowsTheDrag() {
        SceneSpline spline = straightWith(partsOf({{.profile = {{-1, 0}, {1, 0}}, .spacing = 0.19}}));
        spline.points.resize(100'000);
        for (std::size_t i = 0; i < spline.points.size(); ++i)
            spline.points[i].position.x = double(i);
        Editor editor({spline});
        editor.viewport().setView(View::Front);
        editor.viewport().frame({{0, 0, 0}, {10, 4, 0}});
        QVERIFY(settledBuild(editor).triangleCount() > 1'000'000);
        const app::LiveBuild& build = app::LiveBuild::of(editor.document());
        const auto whole = build.resultFor(1)->built;
        editor.press(editor.pixelOfPoint(0));
        for (const double height : {1, 2, 3}) {
            editor.moveTo(editor.pixelOf({0, height, 0}), 1);
            editor.settle();
            CHECK_NEAR(editor.spline().points[0].position.y, height, 0.1);
            QTRY_VERIFY_WITH_TIMEOUT(build.isCurrent(), patience);
            CHECK_NEAR(boundsOf(build.resultFor(1)->shown).high.y, height, 0.1);
            QCOMPARE(build.resultFor(1)->built, whole);
        }
        editor.release();
        CHECK_NEAR(settledBuild(editor).bounds().high.y, 3, 0.1);
    }
};

BATTEN_TEST(BuildPanelTest)

} // namespace batten::test

#include "build_panel_test.moc"
