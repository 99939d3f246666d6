#include "app/files/samples.h"
#include "app/start/start_feature.h"
#include "io/load.h"
#include "model/build/preset_use.h"
#include "tests/support/workspace.h"
#include "tests/window/clipping.h"
#include "tests/window_support/editor.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QRegularExpression>

#include <algorithm>

namespace batten::test {
namespace {

void openStartPage(Editor& editor) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    app::showStartPage(editor.workbench());
    editor.settle();
}

bool startPageShows(Editor& editor) {
    return std::ranges::any_of(editor.workbench().findChildren<QWidget*>("start"), &QWidget::isVisible);
}

QString focusedName() {
    return QApplication::focusWidget() ? QApplication::focusWidget()->objectName() : QString();
}

void drawFirstCurve(Editor& editor) {
    editor.key(Qt::Key_P);
    for (const Vec2& share : {Vec2(0.2, 0.6), Vec2(0.45, 0.4), Vec2(0.8, 0.55)})
        editor.click(editor.viewport().camera().size() * share);
}

} // namespace

class StartTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySampleHasAPictureAndOpensWithOneClick() {
        Editor editor;
        const QStringList files = QDir(sourcePath("resources/examples")).entryList({"*.batten"});
        QCOMPARE(std::ssize(app::exampleSamples()), files.size());
        for (const auto& [kind, samples] :
             {std::pair("template", app::templateSamples()), std::pair("example", app::exampleSamples())}) {
            for (const app::Sample& sample : samples) {
                QCOMPARE(QImage(sample.picture()).size(), QSize(640, 360));
                openStartPage(editor);
                editor.clickOn(editor.find<QWidget>(QString("start.%1.%2").arg(kind, sample.name())));
                QVERIFY2(!startPageShows(editor), qPrintable(sample.file));
                QVERIFY(editor.document().scene() == io::load(sample.file).scene);
                QVERIFY(editor.document().path().isEmpty() && !editor.workbench().tabs().current().isModified());
            }
        }
        QCOMPARE(editor.workbench().tabs().count(), 4 + files.size());
    }

    void theRallyStageComesFirstAndOpensOnItsBestSide() {
        const app::Sample rally = app::exampleSamples().front();
        QCOMPARE(rally.name(), "Rally");
        Editor editor;
        editor.run("file.example.Rally");
        const auto [eye, target] = rally.outlook.value_or(app::Sample::Outlook{});
        CHECK_NEAR(editor.viewport().camera().target(), target, 1e-6);
        CHECK_NEAR(editor.viewport().camera().forward(), glm::normalize(target - eye), 1e-6);
    }

    void templatesAreFairAndMadeOfTodaysPresets() {
        std::vector<std::string> found;
        for (const app::Sample& sample : app::templateSamples()) {
            const Scene scene = io::load(sample.file).scene;
            QCOMPARE(scene.settings.flat, sample.name() == "Path");
            QCOMPARE(scene.splines.at(0).autoTangents, AutoTangents::Fair);
            for (const Preset& preset : builtInPresets()) {
                SplineContents contents = scene.splines[0];
                if (hasPreset(contents.parts, preset) && removePreset(contents, preset)) // Only if it is unedited.
                    found.push_back(preset.name);
            }
            QCOMPARE(Workspace().batten({"check", sourcePath("resources" + sample.file.mid(1))}).status, 0);
        }
        QCOMPARE(found, (std::vector<std::string>{"Country road", "Guardrail", "Street lamps", "Coaster track"}));
    }

    void theKeyboardStaysInThePage() {
        Editor editor({track()});
        editor.document().select(Selection::ofPoint({1, 2}));
        openStartPage(editor);
        QCOMPARE(focusedName(), "start.empty");
        QSet<QString> visited;
        for (int press = 0; press < 40; ++press) {
            editor.key(Qt::Key_Tab);
            visited << focusedName();
        }
        QCOMPARE(visited.size(),
                 editor.find<QWidget>("start")->findChildren<QAbstractButton*>(QRegularExpression("^start")).size());
        QVERIFY(std::ranges::all_of(visited, [](const QString& name) { return name.startsWith("start."); }));
        editor.key(Qt::Key_Escape);
        QVERIFY(!startPageShows(editor) && editor.viewport().hasFocus());
        QVERIFY(editor.document().selection() == Selection::ofPoint({1, 2}));

        openStartPage(editor);
        for (const auto& [key, name] :
             {std::pair(Qt::Key_Down, "start.example.Rally"), std::pair(Qt::Key_Right, "start.example.Circuit"),
              std::pair(Qt::Key_Up, "start.template.Road")}) {
            editor.key(key);
            QCOMPARE(focusedName(), name);
        }
        editor.key(Qt::Key_Space);
        QCOMPARE(editor.spline().name, "Road");
        openStartPage(editor);
        editor.key(Qt::Key_Return);
        QVERIFY(editor.document().scene().splines.empty());
        QCOMPARE(editor.workbench().tabs().count(), 3);
    }

    void onlyWorkTakesThePageAway() {
        Editor editor;
        openStartPage(editor);
        for (const char* command : {"file.open", "preferences.show", "help.about"}) {
            editor.whenAsked([](QWidget& dialog) { dialog.close(); });
            editor.run(command);
            QVERIFY2(editor.wasAsked() && startPageShows(editor), command);
        }
        editor.click({300, 5}, {}, editor.find<QWidget>("start"));
        QVERIFY(startPageShows(editor));
        editor.key(Qt::Key_Plus);
        QVERIFY(!startPageShows(editor));
        QCOMPARE(editor.spline().points.size(), 1U);
        for (const char* command : {"tool.pen", "view.top", "window.build", "file.new", "file.start"}) {
            openStartPage(editor);
            editor.run(command);
            QVERIFY2(!startPageShows(editor), command);
        }
        openStartPage(editor);
        editor.clickOn(editor.find<QWidget>("start.empty"));
        QVERIFY(!startPageShows(editor));
        QCOMPARE(editor.workbench().tabs().count(), 2); // The blank one was used.
    }

    void recentAndDroppedFilesOpen() {
        const Workspace folder;
        const QString kept = folder.write("R&D <b>.batten", sceneOf({track()}));
        const QString lost = folder.write("lost.batten", sceneOf({fence()}));
        Editor editor;
        editor.files().open({kept, lost});
        editor.run("file.close");
        editor.run("file.close");
        QVERIFY(QFile::remove(lost));

        openStartPage(editor);
        editor.clickOn(editor.find<QWidget>("start.recent1"));
        QVERIFY(startPageShows(editor) && editor.workbench().messages().contains("lost.batten"));
        const auto* banner = editor.find<QWidget>("banner");
        QVERIFY(banner->isAncestorOf(editor.workbench().childAt(banner->mapTo(&editor.workbench(), QPoint(30, 15)))));
        QCOMPARE(editor.find<QWidget>("start.recent2")->accessibleName(), "R&D <b>.batten");
        editor.clickOn(editor.find<QWidget>("start.recent2"));
        QVERIFY(!startPageShows(editor));
        QCOMPARE(editor.document().path(), kept);
        openStartPage(editor);
        editor.clickOn(editor.find<QWidget>("start.recent1"));
        QVERIFY(!startPageShows(editor) && editor.workbench().tabs().count() == 1);

        openStartPage(editor);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.write("dropped.batten", sceneOf({bend()})))});
        QDragEnterEvent enter({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(editor.workbench().windowHandle(), &enter);
        QCoreApplication::sendEvent(editor.workbench().windowHandle(), &drop);
        QTRY_COMPARE(editor.workbench().tabs().current().title, "dropped.batten");
        QVERIFY(!startPageShows(editor));
    }

    void aFirstCurveSuitsARoadAndLeadsToThePresets() {
        Editor editor;
        const auto* hint = editor.find<QLabel>("presetHint");
        QVERIFY(!hint->isVisible());
        drawFirstCurve(editor);
        const double length = editor.document().curve(editor.spline().id).length();
        QVERIFY2(length > 80 && length < 400, qPrintable(QString::number(length)));
        QVERIFY(hint->isVisible());
        QCOMPARE(clippedIn(editor.workbench()), QStringList());
        editor.clickOn(editor.find<QWidget>("presetHint.open"));
        QTRY_VERIFY(!editor.find<QWidget>("build.presetButton1")->visibleRegion().isEmpty());
        QCOMPARE(editor.spline().points.size(), 3U);
        editor.showPanel("inspector");
        editor.run("add.point");
        QVERIFY(!hint->isVisible());

        editor.run("file.new");
        drawFirstCurve(editor);
        QVERIFY(hint->isVisible());
        editor.clickOn(editor.find<QWidget>("presetHint.close"));
        QVERIFY(!hint->isVisible() && editor.find<QDockWidget>("build")->visibleRegion().isEmpty());
        editor.run("file.newFlat");
        drawFirstCurve(editor);
        QVERIFY(!hint->isVisible());
    }

    void enterEndsThePen() {
        Editor editor;
        drawFirstCurve(editor);
        const std::string drawn = editor.bytes();
        const Vec2 elsewhere = editor.viewport().camera().size() * Vec2(0.3, 0.75);
        editor.key(Qt::Key_Return);
        editor.click(elsewhere);
        QCOMPARE(editor.bytes(), drawn);

        editor.run("file.new");
        drawFirstCurve(editor);
        editor.key(Qt::Key_Enter, Qt::KeypadModifier);
        editor.key(Qt::Key_P);
        editor.click(elsewhere);
        QCOMPARE(editor.document().scene().splines.size(), 2U);
        QCOMPARE(editor.document().scene().splines[0].points.size(), 3U);
    }
};

BATTEN_TEST(StartTest)

} // namespace batten::test

#include "start_test.moc"
