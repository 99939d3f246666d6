#include "app/files/document_files.h"
#include "io/targets/export_targets.h"
#include "model/document/transaction.h"
#include "tests/support/parts.h"
#include "tests/support/workspace.h"
#include "tests/window_support/editor.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QStatusBar>
#include <QTreeWidget>

namespace batten::test {

class ExportingTest : public QObject {
    Q_OBJECT

    static SceneSpline road() {
        SceneSpline spline = track();
        spline.points[2].roll = 20;
        spline.parts = partsOf({{.profile = {{-2, 0}, {2, 0}}}});
        return spline;
    }

    static void choose(QWidget& dialog, const QString& name, const QString& text) {
        auto* box = dialog.findChild<QComboBox*>("export." + name);
        QVERIFY2(box->isVisible() && box->findText(text, Qt::MatchContains) >= 0, qPrintable(text));
        box->setCurrentIndex(box->findText(text, Qt::MatchContains));
    }

    static void fill(QWidget& dialog, const QString& name, const QString& text) {
        auto* field = dialog.findChild<QLineEdit*>("export." + name);
        QVERIFY2(field->isVisible(), qPrintable(name));
        field->selectAll();
        QTest::keyClicks(field, text);
    }

    static void press(QWidget& dialog, const QString& text) {
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
            if (button->text().remove('&') == text)
                return button->click();
        }
        QFAIL(qPrintable(text));
    }

    /// Once the dialog has worked it out.
    static std::string reportIn(QWidget& dialog) {
        const auto text = [&](const char* name) { return dialog.findChild<QLabel*>(name)->text(); };
        if (!QTest::qWaitFor([&] { return !text("export.summary").startsWith("Measuring"); }, 60'000))
            return {};
        return (text("export.summary") + '\n' + text("export.files") + '\n' + text("export.notes")).toStdString();
    }

    /// Fills in the dialog and presses Export. If that does not close it, it is cancelled.
    static void exportWith(Editor& editor, const std::function<void(QWidget&)>& settings,
                           const QString& command = "file.export") {
        editor.whenAsked([settings](QWidget& dialog) {
            settings(dialog);
            press(dialog, "Export");
            dialog.close();
        });
        editor.run(command);
    }

    static void saveAs(Editor& editor, const QString& path) { QVERIFY(editor.files().saveTo(path)); }
    static const std::vector<ExportTarget>& targetsOf(Editor& editor) {
        return editor.document().scene().settings.exportTargets;
    }

private Q_SLOTS:
    void aTableIsTheBytesThatBakeGivesFromTheSavedFile() {
        const Workspace work;
        SceneSpline spline = road();
        spline.points[0].position.y = spline.points[0].roll = -0.0; // Saving drops the sign.
        Editor editor({spline, bend()});
        editor.drag(editor.pixelOfPoint(1), editor.pixelOfPoint(1) + Vec2(31, 17));
        QCOMPARE(editor.steps().count(), 1);
        saveAs(editor, work.path("road.batten"));
        for (const QString extension : {"btable", "json", "csv", "exr"}) {
            exportWith(editor, [&](QWidget& dialog) {
                fill(dialog, "file", "any.btable");
                fill(dialog, "file", "window." + extension);
            });
            QCOMPARE(work.batten({"bake", "road.batten", "-o", "verb." + extension}).status, 0);
            QVERIFY2(work.read("window." + extension) == work.read("verb." + extension), qPrintable(extension));
        }
        exportWith(editor, [](QWidget& dialog) {
            choose(dialog, "format", "(.btable)");
            choose(dialog, "splines", "Spline 2");
            choose(dialog, "engine", "Unreal");
            choose(dialog, "density", "By interval");
            fill(dialog, "file", "chosen");
            fill(dialog, "interval", "1/4");
        });
        work.batten(
            {"bake", "road.batten", "-o", "verb.btable", "--engine=unreal", "--interval=0.25", "--spline=Spline 2"});
        QVERIFY(work.read("chosen.btable") == work.read("verb.btable"));
        QVERIFY(editor.steps().isClean());
    }

    void aTerrainIsTheBytesOfTheVerbAndItsNumbersStayToBeCopied() {
        const Workspace work;
        Scene scene = sceneOf({road()});
        scene.splines[0].earthworks.emplace();
        scene.settings.terrain = Terrain{.hills = Hills{.size = 65}, .origin = {-64, -5, -64}, .cell = 2, .height = 20};
        Editor editor;
        editor.files().open({work.write("road.batten", scene)});
        const std::array<std::array<QString, 3>, 5> kinds{{{"for Unity", "unity", "raw"},
                                                           {"for Unreal", "unreal", "png"},
                                                           {"Terrain3D", "godot", "exr"},
                                                           {"as a heightmap", "", "png"},
                                                           {"as a mesh", "", "glb"}}};
        for (const std::array<QString, 3>& kind : kinds) {
            exportWith(editor, [&](QWidget& dialog) {
                choose(dialog, "format", kind[0]);
                QVERIFY(dialog.findChild<QLineEdit*>("export.file")->text().endsWith("road_terrain." + kind[2]));
                QVERIFY(!dialog.findChild<QWidget*>("export.splines")->isVisible());
                fill(dialog, "file", "window" + kind[1]);
            });
            QStringList words{"terrain", "road.batten", "-o", "verb." + kind[2]};
            if (!kind[1].isEmpty())
                words << "--engine=" + kind[1];
            QCOMPARE(work.batten(words).status, 0);
            QVERIFY2(work.read("window" + kind[1] + '.' + kind[2]) == work.read("verb." + kind[2]),
                     qPrintable(kind[0]));
        }

        editor.whenAsked([&](QWidget& dialog) {
            choose(dialog, "format", "for Unity");
            choose(dialog, "size", "129");
            fill(dialog, "file", "kept");
            press(dialog, "Write masks too");
            press(dialog, "Keep as a target");
            press(dialog, "Export");
            if (dialog.findChild<QWidget*>("export.numbers")->isVisible())
                dialog.findChild<QAbstractButton*>("export.copyAll")->click();
            dialog.close();
        });
        editor.run("file.exportTerrain");
        CHECK_CONTAINS(QApplication::clipboard()->text().toStdString(), ": 129");
        const std::string written = work.read("kept.raw");
        QCOMPARE(written.size(), 2 * 129 * 129);
        QVERIFY(work.files().contains("kept_cut.png"));
        QVERIFY(editor.files().save() && QFile::remove(work.path("kept.raw")));
        QCOMPARE(work.batten({"export", "road.batten"}).status, 0);
        QVERIFY(work.read("kept.raw") == written);

        // The splines' own export has not turned into the terrain's.
        editor.whenAsked([](QWidget& dialog) {
            const bool isOfSplines = dialog.findChild<QWidget*>("export.splines")->isVisible();
            dialog.close();
            QVERIFY(isOfSplines);
        });
        editor.run("file.export");
    }

    void everyFormatInTheListCanBeKeptAndWrittenAgain() {
        const Workspace work;
        SceneSpline spline = bend();
        spline.parts = road().parts;
        Editor editor({spline});
        Transaction step(editor.document(), "Place");
        step.modifySettings([](SceneSettings& settings) { settings.geoOrigin = GeoOrigin{47, 8}; });
        step.commit();
        saveAs(editor, work.path("bend.batten"));
        std::vector<const io::Format*> written;
        for (const io::Format& format : io::formats()) {
            if (!format.write)
                continue;
            exportWith(editor, [&](QWidget& dialog) {
                auto* box = dialog.findChild<QComboBox*>("export.format");
                box->setCurrentIndex(box->findText(QString::fromStdString(format.label + " ("), Qt::MatchStartsWith));
                fill(dialog, "file", QString("out/%1").arg(written.size()));
                dialog.findChild<QCheckBox*>("export.keep")->setChecked(true);
            });
            written.push_back(&format);
            QCOMPARE(targetsOf(editor).size(), written.size());
            QCOMPARE(&io::targetFormat(targetsOf(editor).back()), &format);
        }
        editor.run("file.exportAll");
        CHECK_CONTAINS(editor.workbench().statusBar()->currentMessage().toStdString(),
                       fmt::format("{0} of {0}", written.size()));
        saveAs(editor, work.path("bend.batten"));
        QVERIFY(QDir(work.path()).rename("out", "window"));
        QCOMPARE(work.batten({"export", "bend.batten"}).status, 0);
        const Finished difference = work.run("diff", {"-r", "out", "window"});
        QVERIFY2(difference.status == 0, difference.out.c_str());
    }

    void theReportComesBeforeAnythingIsWritten() {
        const Workspace work;
        Editor editor({track()});
        std::vector<std::string> reports;
        editor.whenAsked([&](QWidget& dialog) {
            for (const QString file : {"a.svg", "a.fbx", "a.btable"}) {
                fill(dialog, "file", work.path(file));
                reports.push_back(reportIn(dialog));
            }
            press(dialog, "Cancel");
        });
        editor.key(Qt::Key_E, Qt::ControlModifier);
        CHECK_CONTAINS(reports.at(0), "Curve: 6 points, worst error 0.00 mm\nWrites a.svg");
        CHECK_CONTAINS(reports.at(0), "loses its heights");
        CHECK_CONTAINS(reports.at(1), "FBX holds only meshes");
        CHECK_CONTAINS(reports.at(2), "Table: 97 entries, worst error");
        QCOMPARE(work.files(), QStringList());
    }

    void aGltfHasItsTableOnlyIfThatIsTicked() {
        const Workspace work;
        Editor editor({road()});
        saveAs(editor, work.path("road.batten"));
        exportWith(editor,
                   [](QWidget& dialog) { QVERIFY(!dialog.findChild<QWidget*>("export.density")->isVisible()); });
        work.batten({"convert", "road.batten", "-o", "verb.glb", "--no-table"});
        QVERIFY(work.read("road.glb") == work.read("verb.glb"));

        std::string report;
        exportWith(editor, [&](QWidget& dialog) {
            fill(dialog, "file", "ticked.glb");
            press(dialog, "Include each spline's table");
            report = reportIn(dialog);
        });
        CHECK_CONTAINS(report, "Mesh: 482 triangles, worst error ");
        CHECK_CONTAINS(report, "\nTable: 97 entries, worst error ");
        work.batten({"convert", "road.batten", "-o", "verb.glb"});
        QVERIFY(work.read("ticked.glb") == work.read("verb.glb"));
    }

    void a2dDocumentIsReportedInPixels() {
        const Workspace work;
        Scene scene = sceneOf({bend()});
        scene.settings.flat = true;
        Editor editor;
        editor.files().open({work.write("in.batten", scene)});
        editor.settle();
        QStringList texts;
        editor.whenAsked([&](QWidget& dialog) {
            for (const QString file : {"a.tscn", "a.svg", "a.btable", "a.obj"}) {
                fill(dialog, "file", file);
                texts.append(QString::fromStdString(reportIn(dialog)));
            }
            for (const QString field : {"tolerance", "interval", "tableTolerance", "speed"})
                texts.append(dialog.findChild<QLineEdit*>("export." + field)->text());
            press(dialog, "Cancel");
        });
        editor.run("file.export");
        QCOMPARE(texts.filter(QRegularExpression(R"(\d px)")).size(), 8);
        QCOMPARE(texts.filter(QRegularExpression(R"(\d m)")), QStringList());
    }

    void anEngineSetsTheOptionsForAGameAndATargetKeepsItsOwn() {
        const Workspace work;
        Editor editor({road()});
        exportWith(
            editor,
            [&](QWidget& dialog) {
                fill(dialog, "file", work.path("road.glb"));
                choose(dialog, "engine", "Unreal");
                QCOMPARE(dialog.findChild<QComboBox*>("export.lods")->currentText(), "0");
                choose(dialog, "engine", "Unity");
                press(dialog, "Add lightmap UVs");
            },
            "file.exportAll");
        QVERIFY(targetsOf(editor).at(0).game == GameOptions({.collision = true, .chunk = 100, .lods = 2}));
        CHECK_CONTAINS(work.read("road.glb"), "_c001_LOD2");
        exportWith(editor, [&](QWidget& dialog) {
            QVERIFY(!dialog.findChild<QCheckBox*>("export.lightmapUvs")->isChecked());
            choose(dialog, "format", "SVG");
            QVERIFY(!dialog.findChild<QCheckBox*>("export.collision")->isVisible());
            choose(dialog, "format", "Godot scene");
            QVERIFY(dialog.findChild<QCheckBox*>("export.withMeshes")->isChecked());
        });
        CHECK_CONTAINS(work.read("road.tscn"), "StaticBody3D");
    }

    void targetsAreUndoneListedRemovedAndWrittenOnSave() {
        const Workspace work;
        Editor editor({road()});
        const std::string before = editor.bytes();
        exportWith(
            editor, [&](QWidget& dialog) { fill(dialog, "file", work.path("game/road.glb")); }, "file.exportAll");
        QCOMPARE(editor.steps().undoText(), "Add Export Target");
        editor.steps().undo();
        QCOMPARE(editor.bytes(), before);
        editor.steps().redo();

        const std::string first = work.read("game/road.glb");
        saveAs(editor, work.path("road.batten"));
        CHECK_CONTAINS(work.read("road.batten"), R"({"path": "game/road.glb", "noTable": true})");
        QCOMPARE(work.batten({"export", "road.batten"}).status, 0);
        QVERIFY(work.read("game/road.glb") == first);

        editor.run("file.exportOnSave");
        editor.run("file.save");
        CHECK_CONTAINS(work.read("game/road.glb"), "exportOnSave");
        saveAs(editor, work.path("game/moved.batten"));
        CHECK_CONTAINS(work.read("game/moved.batten"), R"({"path": "road.glb", "noTable": true})");

        editor.whenAsked([](QWidget& dialog) {
            const QString listed = dialog.findChild<QTreeWidget*>()->topLevelItem(0)->text(0);
            press(dialog, "Remove");
            press(dialog, "Close");
            QCOMPARE(listed, "road.glb");
        });
        editor.run("file.exportTargets");
        QVERIFY(targetsOf(editor).empty());
        QCOMPARE(editor.steps().undoText(), "Remove Export Target");
    }

    void oneShortcutWritesTheTargets() {
        const Workspace work;
        Scene scene = sceneOf({bend()});
        scene.settings.exportTargets = {{.path = "a.svg"}, {.path = "b.btable"}};
        Editor editor;
        editor.files().open({work.write("in.batten", scene)});
        editor.settle();
        editor.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(work.files(), QStringList({"a.svg", "b.btable", "in.batten"}));
    }

    void aTargetOutsideTheFolderIsAskedAboutOnce() {
        const Workspace work;
        Scene scene = sceneOf({bend()});
        scene.settings.exportTargets = {{.path = "../outside.csv"}, {.path = "inside.csv"}};
        scene.settings.exportOnSave = true;
        work.write("outside.csv", "precious");
        Editor editor;
        app::DocumentFiles& files = editor.files();
        files.open({work.write("level/sent.batten", scene)});

        editor.whenAskedPress("Skip These");
        editor.run("file.save");
        QVERIFY(editor.wasAsked());
        QCOMPARE(work.read("outside.csv"), "precious");
        editor.whenAskedPress("Allow");
        editor.run("file.exportAll");
        QVERIFY(work.read("outside.csv") == work.read("level/inside.csv"));

        // The consent outlasts the tab, but does not pass to another document.
        work.write("outside.csv", "stale");
        QVERIFY(files.close(editor.workbench().tabs().currentIndex()));
        files.open({work.path("level/sent.batten")});
        editor.whenAskedPress("Cancel");
        editor.run("file.exportAll");
        QVERIFY(!editor.wasAsked() && work.read("outside.csv") != "stale");
        files.open({work.write("other/sent.batten", scene)});
        editor.run("file.exportAll");
        QVERIFY(editor.wasAsked() && !QFile::exists(work.path("other/inside.csv")));
    }

    void replacingAFileIsAskedAndTheDocumentIsNeverReplaced() {
        const Workspace work;
        Editor editor({bend()});
        saveAs(editor, work.path("bend.batten"));
        const std::string saved = work.read("bend.batten");
        work.write("old.svg", "precious");
        exportWith(editor, [&](QWidget& dialog) {
            fill(dialog, "file", "old.svg");
            editor.whenAskedPress("No");
        });
        QCOMPARE(work.read("old.svg"), "precious");
        editor.document().modify("Rename", editor.spline().id, [](SceneSpline& spline) { spline.name = "New"; });
        exportWith(editor, [&](QWidget& dialog) {
            fill(dialog, "file", "bend.batten");
            editor.whenAskedPress("Yes");
        });
        QVERIFY(editor.wasAsked());
        QCOMPARE(work.read("bend.batten"), saved);
    }

    void cancellingLongWorkLeavesNoFileAndNoTarget() {
        const Workspace work;
        SceneSpline spline = track();
        spline.density.interval = 0.00005;
        Editor editor({spline});
        QTimer watch;
        bool shown = false;
        connect(&watch, &QTimer::timeout, this, [&] {
            if (QWidget* top = QApplication::activeModalWidget(); top && top->objectName() == "progress") {
                shown = true;
                press(*top, "Cancel");
            }
        });
        watch.start(5);
        exportWith(
            editor, [&](QWidget& dialog) { fill(dialog, "file", work.path("long.csv")); }, "file.exportAll");
        QVERIFY(shown);
        QCOMPARE(work.files(), QStringList());
        QVERIFY(targetsOf(editor).empty());
    }
};

BATTEN_TEST(ExportingTest)

} // namespace batten::test

#include "exporting_test.moc"
