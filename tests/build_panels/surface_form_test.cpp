#include "app/profile/profile_canvas.h"
#include "io/load.h"
#include "model/document/transaction.h"
#include "tests/build_panels/panels.h"
#include "tests/support/materials.h"
#include "tests/support/parts.h"

#include <QApplication>
#include <QComboBox>
#include <QInputDialog>
#include <QTimer>
#include <QToolButton>

namespace batten::test {

class SurfaceFormTest : public QObject {
    Q_OBJECT

    static void answerWith(const QString& name) {
        QTimer::singleShot(20, [name] {
            auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
            if (!dialog)
                return answerWith(name);
            dialog->setTextValue(name);
            dialog->accept();
        });
    }

    static const SharedMaterials& materialsOf(Editor& editor) { return editor.document().scene().settings.materials; }
    static const Extrusion& roadOf(Editor& editor, SplineId id) {
        return nth<Extrusion>(editor.document().spline(id).parts, 0);
    }
    static Extrusion road() {
        return {.name = "Road", .profile = {{-3, 0}, {-2, 0}, {3, 0}}, .surface = {{255, 0, 0}}};
    }

private Q_SLOTS:
    void aLookIsSharedEditedRenamedAndDeletedAStepAtATime() {
        Extrusion other = road();
        other.surface = {.material = "Tar"};
        Editor editor({straightWith({road()}), straightWith({other})});
        editor.document().select(Selection::none(1));
        editor.showPanel("build");
        std::vector<std::string> states{editor.bytes()};

        answerWith("Tar");
        choose(editor, "Material", "Share as…");
        states.push_back(editor.bytes());
        QVERIFY(materialsOf(editor) == (SharedMaterials{{"Tar", road().surface}}));

        typeInto(editor, "Metallic", "0.25");
        states.push_back(editor.bytes());
        QCOMPARE(roadOf(editor, 1).surface.metallic, 0);
        settledBuild(editor);
        for (const SplineId id : {1, 2})
            QCOMPARE(app::LiveBuild::of(editor.document())
                         .resultFor(id)
                         ->built->parts.at(0)
                         .model->submeshes.at(0)
                         .material.metallic,
                     0.25);

        answerWith("Tarmac");
        clickInPanel(editor, labelled<QToolButton>(editor, "Rename the material"));
        states.push_back(editor.bytes());
        QCOMPARE(roadOf(editor, 2).surface.material, "Tarmac");

        choose(editor, "Material", "Own look");
        states.push_back(editor.bytes());
        QVERIFY(roadOf(editor, 1).surface == road().surface);
        choose(editor, "Material", "Tarmac");
        states.push_back(editor.bytes());
        QCOMPARE(materialsOf(editor).at(0).surface.metallic, 0.25);

        clickInPanel(editor, labelled<QToolButton>(editor, "Delete the material; its parts keep its look"));
        QVERIFY(materialsOf(editor).empty());
        QVERIFY(roadOf(editor, 2).surface == (Surface{.color = {255, 0, 0}, .metallic = 0.25}));
        for (; !states.empty(); states.pop_back()) {
            editor.steps().undo();
            QCOMPARE(editor.bytes(), states.back());
        }
    }

    void aSelectedEdgeTakesAMaterialAndKeepsItWhenSplit() {
        Editor editor({straightWith({road()})});
        Transaction step(editor.document(), "Materials");
        step.modifySettings([](SceneSettings& settings) { settings.materials = {{"Kerb", {{0, 0, 255}}}}; });
        step.commit();
        editor.showPanel("build");
        QVERIFY(!labelled<QComboBox>(editor, "Edge material")->isEnabled());
        auto* canvas = labelled<app::ProfileCanvas>(editor, "Profile");
        for (const Vec2& point : {Vec2(-3, 0), Vec2(-2, 0)})
            QTest::mouseClick(canvas, Qt::LeftButton, Qt::ShiftModifier, canvas->view().toScreen(point).toPoint());
        choose(editor, "Edge material", "Kerb");
        QCOMPARE(settledBuild(editor).parts.at(0).model->submeshes.at(1).mesh.bounds().size().z, 1);
        QTest::keyClick(canvas, Qt::Key_Insert);
        QCOMPARE(roadOf(editor, 1).edgeMaterials, (std::vector<std::string>{"Kerb", "Kerb"}));
    }

    void materialsTravelWithWhatIsCopied() {
        const Workspace folder;
        Editor editor({straightWith()});
        editor.workbench().tabs().add({std::make_unique<Document>(io::load(writeDressedRoads(folder)).scene), "Roads"});
        editor.document().select(Selection::none(1));
        editor.run("edit.copy");
        editor.run("file.new");
        editor.run("edit.paste");
        QCOMPARE(materialsOf(editor).size(), 2U);
        QVERIFY(settledBuild(editor).warnings.empty());
        QVERIFY(settledBuild(editor).parts.at(0).model->submeshes.at(0).material.normalMap);
        editor.steps().undo();
        QVERIFY(materialsOf(editor).empty());
    }

    void theViewportShowsVertexColours() {
        Extrusion painted{.profile = {{-3, 0}, {3, 0}}, .surface = {{255, 255, 255}}};
        SceneSpline spline = straightWith({painted});
        spline.channels = {{.name = "wet", .keys = {{0, 1}}}};
        nth<Extrusion>(spline.parts, 0).paint.high = {255, 0, 255};
        Editor editor({spline});
        editor.showPanel("build");
        const auto magenta = [&] {
            settledBuild(editor);
            return countPixels(editor.viewport().grabFramebuffer(),
                               [](const QColor& colour) { return colour.blue() > 150 && colour.green() < 5; });
        };
        QCOMPARE(magenta(), 0);
        clickInPanel(editor, labelled<QToolButton>(editor, "Colour by channel"));
        choose(editor, "Channel", "wet");
        QVERIFY(magenta() > 1000);
    }
};

BATTEN_TEST(SurfaceFormTest)

} // namespace batten::test

#include "surface_form_test.moc"
