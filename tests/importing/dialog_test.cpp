#include "app/files/document_files.h"
#include "app/widgets/number_field.h"
#include "model/document/commands.h"
#include "tests/support/parts.h"
#include "tests/support/workspace.h"
#include "tests/window_support/editor.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace batten::test {

/// The open import dialog, as a user works it.
class ImportSheet {
public:
    explicit ImportSheet(QWidget& dialog) : dialog_(dialog) {}

    std::string text(const char* name) {
        settle();
        const auto* choice = dialog_.findChild<QComboBox*>(name);
        return (choice ? choice->currentText() : dialog_.findChild<QWidget*>(name)->property("text").toString())
            .toStdString();
    }
    void choose(const char* name, const QString& start) {
        settle();
        auto* box = dialog_.findChild<QComboBox*>(name);
        const int wanted = box->findText(start, Qt::MatchStartsWith);
        QVERIFY2(wanted >= 0, qPrintable(start));
        for (int steps = wanted - box->currentIndex(); steps != 0; steps += steps > 0 ? -1 : 1)
            QTest::keyClick(box, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
    void type(const char* name, const QString& text) {
        auto* field = dialog_.findChild<app::NumberField*>(name);
        field->selectAll();
        QTest::keyClicks(field, text);
    }
    bool shows(const char* name) {
        settle();
        return dialog_.findChild<QWidget*>(name)->isVisible();
    }
    void tick(const char* name) { dialog_.findChild<QCheckBox*>(name)->click(); }
    void tickGroup(int row, bool on) {
        settle();
        dialog_.findChild<QTreeWidget*>("import.classes")
            ->topLevelItem(row)
            ->setCheckState(0, on ? Qt::Checked : Qt::Unchecked);
        QCoreApplication::processEvents();
    }
    bool mayAccept() {
        settle();
        return dialog_.findChild<QPushButton*>("import.accept")->isEnabled();
    }
    void accept() {
        if (mayAccept())
            dialog_.findChild<QPushButton*>("import.accept")->click();
        else
            cancel();
    }
    void cancel() { QTest::keyClick(&dialog_, Qt::Key_Escape); }

private:
    void settle() {
        QVERIFY(QTest::qWaitFor([&] { return dialog_.property("settled").toBool(); }, 60'000));
    }

    QWidget& dialog_;
};

class DialogTest : public QObject {
    Q_OBJECT

    Workspace files_;
    const QString corner_ = files_.write("corner.csv", "x,y,z\n0,0,0\n300,0,0\n300,400,100\n");
    const QString unclear_ = files_.write("unclear.csv", "5,2,9,4\n1,7,3,8\n6,0,2,2\n");
    const QString drawing_ = files_.write(
        "drawing.svg",
        R"(<svg><rect id="Yard" width="30" height="40"/><path id="Lane" d="M0 0H60"/><text>A</text></svg>)");

    /// Accepts once `work` is done, even if a check in it has failed.
    static void whenImporting(Editor& editor, const std::function<void(ImportSheet&)>& work = {}) {
        editor.whenAsked([work](QWidget& dialog) {
            ImportSheet sheet(dialog);
            if (work)
                work(sheet);
            if (dialog.isVisible())
                sheet.accept();
        });
    }
    static void importFile(Editor& editor, const QString& path, const std::function<void(ImportSheet&)>& work = {}) {
        editor.whenAskedForFile(path);
        whenImporting(editor, work);
        editor.run("file.import");
    }
    static void open(Editor& editor, const QString& path, const io::ImportOptions& options = {}) {
        editor.files().open({path}, options);
        editor.settle();
    }
    static void drop(Editor& editor, const QString& path, Qt::KeyboardModifiers modifiers) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        const QPoint at = editor.viewport().mapTo(&editor.workbench(), editor.viewport().rect().center());
        QDragEnterEvent enter(at, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, modifiers);
        QCoreApplication::sendEvent(editor.workbench().windowHandle(), &enter);
        QDropEvent release(at, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, modifiers);
        QCoreApplication::sendEvent(editor.workbench().windowHandle(), &release);
        QCOMPARE(release.dropAction(), Qt::CopyAction);
        editor.settle();
    }

private Q_SLOTS:
    void aStreetMapOffersItsClassesAndShowsItsCredit() {
        Editor editor(std::vector{bend()});
        importFile(editor, drawing_, [](ImportSheet& sheet) { QVERIFY(!sheet.shows("import.classes")); });
        importFile(editor, sourcePath("tests/io/fixtures/corner.osm"), [](ImportSheet& sheet) {
            QCOMPARE(sheet.text("import.found"), "3 open");
            for (const int group : {0, 1, 2})
                sheet.tickGroup(group, false);
            QVERIFY(!sheet.mayAccept());
            sheet.tickGroup(0, true);
            QCOMPARE(sheet.text("import.found"), "1 open");
        });
        QCOMPARE(editor.spline().name, "Quay & Strand");
        const auto* credits = editor.workbench().findChild<QLabel*>("credits");
        QVERIFY(credits->isVisible() && credits->text().contains("OpenStreetMap"));
        editor.steps().undo();
        editor.settle();
        QVERIFY(!credits->isVisible());

        // Without the sidewalks of the map, Mill Lane needs its own on both sides.
        open(editor, sourcePath("tests/io/fixtures/village.osm"));
        whenImporting(editor, [](ImportSheet& sheet) { sheet.tickGroup(1, false); });
        editor.run("file.importSettings");
        const std::vector<SceneSpline>& splines = editor.document().scene().splines;
        const auto lane = std::ranges::find(splines, "Mill Lane", &Spline::name);
        QVERIFY(lane != splines.end() && std::ranges::count(splines, "Footway", &Spline::name) == 0);
        QVERIFY(!partCoverage(lane->parts.back()).ranges && partName(lane->parts.back()) == "Pavements");
    }

    void importAddsToTheDocumentInOneStep() {
        Editor editor(std::vector{bend()});
        const std::string before = editor.bytes();
        importFile(editor, drawing_, [](ImportSheet& sheet) {
            QCOMPARE(sheet.text("import.found"), "1 open, 1 closed");
            QCOMPARE(sheet.text("import.length"), "200 m");
            QCOMPARE(sheet.text("import.size"), "60 m × 0 m × 40 m");
            CHECK_CONTAINS(sheet.text("import.notes"), "texts (1)");
            sheet.choose("import.unit", "Centimetres");
            QCOMPARE(sheet.text("import.length"), "2 m");
        });
        QCOMPARE(editor.workbench().tabs().count(), 1);
        QCOMPARE(editor.document().scene().splines.size(), 3U);
        QCOMPARE(editor.document().selection().splines.size(), 2U);
        CHECK_NEAR(editor.spline().points[2].position, Vec3(0.3, 0, 0.4), 1e-12);

        importFile(editor, drawing_);
        QCOMPARE(editor.spline().name, "Yard 2");
        QCOMPARE(editor.steps().count(), 2);
        editor.steps().setIndex(0);
        QCOMPARE(editor.bytes(), before);
    }

    void everyChoiceApplies() {
        Editor editor;
        importFile(editor, corner_, [](ImportSheet& sheet) {
            sheet.choose("import.up", "Z");
            sheet.tick("import.close");
            sheet.choose("import.origin", "A given place");
            sheet.type("import.place.x", "1");
            sheet.type("import.place.y", "2");
            sheet.type("import.place.z", "3");
            // Left half typed, for the button to take.
            sheet.type("import.scale", "1/10");
        });
        QVERIFY(editor.spline().closed);
        CHECK_NEAR(editor.spline().points[2].position, Vec3(29, 8, -43), 1e-12);
    } // namespace batten::test

    void anUnclearFileAsksAndAClearOneDoesNot() {
        Editor editor;
        open(editor, corner_);
        QCOMPARE(editor.spline().points.size(), 3U);

        whenImporting(editor, [](ImportSheet& sheet) {
            CHECK_CONTAINS(sheet.text("import.reason"), "no header says which are x, y and z");
            sheet.choose("import.column.y", "None");
            sheet.choose("import.column.z", "None");
            QVERIFY(!sheet.mayAccept());
            sheet.choose("import.column.z", "Column 4");
        });
        open(editor, unclear_);
        QVERIFY(editor.wasAsked());
        QCOMPARE(editor.workbench().tabs().count(), 2);
        QCOMPARE(editor.spline().points[1].position, Vec3(1, 0, 8));

        whenImporting(editor, [](ImportSheet& sheet) { sheet.cancel(); });
        open(editor, unclear_);
        QCOMPARE(editor.workbench().tabs().count(), 2);
        QCOMPARE(editor.workbench().messages(), "");
    }

    void severalCurvesCanBeSplit() {
        Editor editor;
        importFile(editor, files_.write("roads.csv", "road,x,y,z\nA,0,0,0\nA,20,0,0\nB,0,0,50\nB,20,0,50\n"),
                   [](ImportSheet& sheet) {
                       CHECK_CONTAINS(sheet.text("import.notes"),
                                      "2 curves apart, but they are joined into one; set Splitting");
                       QVERIFY(!sheet.shows("import.encoding"));
                       sheet.choose("import.split", "By road");
                       QCOMPARE(sheet.text("import.length"), "40 m");
                       QCOMPARE(sheet.text("import.notes"), "");
                   });
        QCOMPARE(editor.document().scene().splines.at(1).name, "B");
    }

    void otherColumnsAreOfferedAsChannels() {
        Editor editor;
        importFile(editor, files_.write("track.csv", "x,y,z,w\n0,0,0,3.5\n10,0,5,4.5\n"), [](ImportSheet&) {
            const auto* button = QApplication::activeModalWidget()->findChild<QToolButton*>("import.channels");
            QVERIFY(button->isVisible());
            QCOMPARE(button->menu()->actions().size(), 1);
            button->menu()->actions().at(0)->menu()->actions().at(2)->trigger();
        });
        QVERIFY((editor.spline().channels ==
                 std::vector<Channel>{{"widthLeft", ChannelBlend::Linear, {{0, 3.5}, {1, 4.5}}}}));
    }

    void aSurveyStartsUprightAndRecentred() {
        Editor editor;
        importFile(editor, files_.write("survey.csv", "X,Y,Z\n500010,5400020,210\n500050,5400040,212\n"));
        QCOMPARE(editor.spline().points[0].position, Vec3(-20, -1, 10));
        whenImporting(editor, [](ImportSheet& sheet) { sheet.choose("import.origin", "As in the file"); });
        editor.run("file.importSettings");
        whenImporting(editor);
        editor.run("file.importSettings");
        QCOMPARE(editor.spline().points[0].position, Vec3(500010, 210, -5400020));
    }

    void aLostLetterUnfoldsTheEncoding() {
        Editor editor;
        importFile(editor, files_.write("old.obj", "o \xC4\xE0\nv 0 0 0\nv 1 0 0\nl 1 2\n"), [](ImportSheet& sheet) {
            QVERIFY(sheet.shows("import.encoding") && !sheet.shows("import.split"));
            sheet.choose("import.encoding", "Cyrillic");
        });
        QCOMPARE(editor.spline().name, "Да");

        whenImporting(editor, [](ImportSheet& sheet) {
            sheet.choose("import.encoding", "Unicode (utf-16le)");
            QVERIFY(sheet.shows("import.column.x"));
        });
        open(editor, files_.write("wide.csv", std::string("0\0,\0"
                                                          "0\0\n\0"
                                                          "3\0,\0"
                                                          "4\0",
                                                          14)));
        QCOMPARE(editor.spline().points[1].position, Vec3(3, 0, -4));
    }

    void aGuessPointsToTheDialog() {
        Editor editor;
        open(editor, files_.write("lap.csv", "x,y,width\n0,0,7\n3,4,8\n"));
        const std::string shown = editor.workbench().messages().toStdString();
        CHECK_CONTAINS(shown, "leaving out \"width\"");
        CHECK_CONTAINS(shown, "File > Import Settings");
        QVERIFY(shown.find("--") == std::string::npos);

        whenImporting(editor, [](ImportSheet& sheet) { sheet.choose("import.column.z", "width"); });
        editor.run("file.importSettings");
        QCOMPARE(editor.document().scene().splines.size(), 1U);
        QCOMPARE(editor.spline().points[1].position, Vec3(3, 4, 8));
    }

    void settingsReplaceOnlyWhatWasImported() {
        Editor editor;
        QVERIFY(!editor.find<QAction>("file.importSettings")->isEnabled());
        open(editor, drawing_, {.scale = 0.001});
        Document& document = editor.document();
        document.modify("Build", 1, [](SceneSpline& yard) { append<Extrusion>(yard.parts); });
        Commands(document).deleteSplines({2});
        Commands(document).addSpline();
        Commands(document).moveSplines({1}, 2);
        const SceneSpline drawn = document.spline(2);
        const std::string before = editor.bytes();

        whenImporting(editor, [](ImportSheet& sheet) {
            QCOMPARE(sheet.text("import.unit"), "Millimetres");
            sheet.choose("import.unit", "Metres");
        });
        editor.run("file.importSettings");
        QCOMPARE(document.scene().splines.size(), 3U);
        QVERIFY(document.spline(2) == drawn);
        QCOMPARE(document.spline(1).points[2].position, Vec3(30, 0, 40));
        QCOMPARE(all<Extrusion>(document.spline(1).parts).size(), 1U);
        editor.steps().undo();
        QCOMPARE(editor.bytes(), before);
    }

    void aFileWithoutACurveCannotBeImported() {
        Editor editor;
        importFile(editor, files_.write("box.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), [](ImportSheet& sheet) {
            CHECK_CONTAINS(sheet.text("import.notes"), "The file holds no curve, only faces (1)");
            QVERIFY(!sheet.mayAccept());
        });
        QCOMPARE(editor.steps().count(), 0);
    }

    void aDropOpensAndWithShiftImports() {
        Editor editor;
        drop(editor, corner_, {});
        QTRY_COMPARE(editor.workbench().tabs().current().title, "corner.csv");
        whenImporting(editor);
        drop(editor, drawing_, Qt::ShiftModifier);
        QTRY_COMPARE(editor.document().scene().splines.size(), 3U);
        QCOMPARE(editor.workbench().tabs().count(), 1);
    }

    void readersAreHandedOut() {
        const Workspace game;
        Editor editor;
        editor.whenAskedForFile(game.path());
        editor.run("file.kit.javascript");
        QCOMPARE(game.read("batten-table.mjs"),
                 io::readFile(sourcePath("resources/runtime/javascript/batten-table.mjs")));

        game.write("batten-table.mjs", "changed");
        editor.whenAskedForFile(game.path());
        editor.whenAskedPress("No");
        editor.run("file.kit.javascript");
        QCOMPARE(game.read("batten-table.mjs"), "changed");
    }

    void mapsLineUpWithTheFirst() {
        const auto lane = [&](const QString& name, double latitude) {
            return files_.write(name,
                                QString(R"({"type": "LineString", "coordinates": [[8, %1], [8, %2]], "credits": "%3"})")
                                    .arg(latitude)
                                    .arg(latitude + 0.002)
                                    .arg(name)
                                    .toStdString());
        };
        const auto startOfLast = [](Editor& editor) {
            return Curve(editor.document().scene().splines.back()).positionAtKey(0);
        };
        constexpr double thousandth = 111.171; // Metres north.
        Editor editor;
        const auto settings = [&] { return editor.document().scene().settings; };
        importFile(editor, lane("a.geojson", 47), [](ImportSheet& sheet) { QVERIFY(!sheet.shows("import.up")); });
        QVERIFY(settings().geoOrigin == (GeoOrigin{47.001, 8}));
        importFile(editor, lane("b.geojson", 47.003));
        CHECK_NEAR(startOfLast(editor), Vec3(0, 0, -2 * thousandth), 0.01);
        QCOMPARE(settings().credits, (std::vector<std::string>{"a.geojson", "b.geojson"}));
        whenImporting(editor, [](ImportSheet& sheet) { sheet.tick("import.lineUp"); });
        editor.run("file.importSettings");
        CHECK_NEAR(startOfLast(editor), Vec3(0, 0, thousandth), 0.01);

        editor.run("edit.copy");
        editor.steps().setIndex(0);
        QVERIFY(!settings().geoOrigin && settings().credits.empty());
        editor.whenAsked([](QWidget& dialog) {
            ImportSheet(dialog).type("earth.latitude", "47");
            ImportSheet(dialog).type("earth.longitude", "8");
            static_cast<QDialog&>(dialog).accept();
        });
        editor.run("edit.placeOnEarth");
        editor.run("edit.paste");
        CHECK_NEAR(startOfLast(editor), Vec3(0), 0.01);
        QCOMPARE(settings().credits.size(), 2U);

        // One from another part of the world comes to the origin, at its true size.
        importFile(editor, lane("c.geojson", -47.002));
        CHECK_NEAR(startOfLast(editor), Vec3(0, 0, thousandth), 0.01);
    }

    void hiddenCurvesComeBackWithAnImport() {
        Editor editor;
        editor.run("view.overlays");
        QVERIFY(!editor.viewport().options().overlays);
        importFile(editor, files_.write("line.csv", "x,y,z\n0,0,0\n5,0,1\n9,0,4\n"));
        QVERIFY(editor.viewport().options().overlays);
        editor.run("view.overlays");
        QVERIFY(!editor.viewport().options().overlays);
        editor.run("file.new");
        QVERIFY(editor.viewport().options().overlays);
    }

    void aNoisyTraceIsOfferedCleaned() {
        std::string text = "<gpx><trk><trkseg>";
        Random random(1);
        for (int i = 0; i < 200; ++i) {
            text += QString("<trkpt lat='%1' lon='%2'><time>2024-05-01T10:%3Z</time></trkpt>")
                        .arg(47 + i * 5e-5, 0, 'f', 6)
                        .arg(8 + random.between(-4e-5, 4e-5), 0, 'f', 6)
                        .arg(QTime(0, 0).addSecs(i).toString("mm:ss"))
                        .toStdString();
        }
        Editor editor;
        importFile(editor, files_.write("walk.gpx", text + "</trkseg></trk></gpx>"), [](ImportSheet& sheet) {
            CHECK_CONTAINS(sheet.text("import.points"), ", from 200");
            sheet.tick("import.times");
        });
        QVERIFY(editor.spline().points.size() < 10);
        QCOMPARE(editor.spline().channels.at(0).keys.back().value, 199);
        whenImporting(editor, [](ImportSheet& sheet) { sheet.tick("import.clean"); });
        editor.run("file.importSettings");
        QCOMPARE(editor.spline().points.size(), 200U);
        whenImporting(editor, [](ImportSheet& sheet) { QCOMPARE(sheet.text("import.points"), "200"); });
        editor.run("file.importSettings");
    }
};

BATTEN_TEST(DialogTest)

} // namespace batten::test

#include "dialog_test.moc"
