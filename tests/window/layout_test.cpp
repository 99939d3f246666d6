#include "app/diagnosis/problem_watch.h"
#include "app/recovery/draft.h"
#include "app/view/command_list.h"
#include "io/assets/user_presets.h"
#include "model/document/chosen_parts.h"
#include "model/document/transaction.h"
#include "tests/support/workspace.h"
#include "tests/window/clipping.h"
#include "tests/window_support/editor.h"
#include "translations/language.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QFontDatabase>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace batten::test {
namespace {

/// Opens whatever the window can show, by way of its panels and its menus, and notes what is clipped.
class LayoutTour {
public:
    LayoutTour(Editor& editor, QString language) : editor_(editor), language_(std::move(language)) {
        editor.workbench().setUpdatesEnabled(!pictures_.isEmpty());
    }

    void visitPanels(const QString& state) {
        for (QDockWidget* dock : editor_.workbench().findChildren<QDockWidget*>()) {
            editor_.showPanel(dock->objectName());
            look(editor_.workbench(), state + '-' + dock->objectName());
            // A list's current row decides which form stands under it.
            for (auto* list : dock->findChildren<QAbstractItemView*>()) {
                const bool hasForms = list->inherits("QTreeWidget") || list->inherits("QListWidget");
                for (int row = 0; hasForms && row < list->model()->rowCount(); ++row) {
                    list->setCurrentIndex(list->model()->index(row, 0));
                    look(editor_.workbench(), state + '-' + dock->objectName() + "-row");
                }
            }
            ++panels;
        }
        editor_.run("window.reset");
    }

    /// Looks at the dialog or menu that `open` shows, and closes it.
    void visitOpened(const QString& name, const std::function<void()>& open) {
        command_ = name;
        QTimer watch;
        watch.callOnTimeout([this] { visitWindows(); });
        watch.start(0);
        open();
        visitWindows();
    }

    /// The document must be modified, so that closing it asks first.
    void visitCommands() {
        const Selection selection = editor_.document().selection();
        const int step = editor_.steps().index();
        const int tab = editor_.workbench().tabs().currentIndex();
        for (const app::MenuCommand& command : app::menuCommands(editor_.workbench())) {
            const QString name = command.action->objectName();
            if (!command.action->isEnabled() || command.action->isCheckable() || name == "edit.undo")
                continue;
            visitOpened(name, [&] { command.action->trigger(); });
            if (editor_.find<QWidget>("operation")->isVisible()) {
                const auto* summary = editor_.find<QLabel>("operation.summary");
                QTRY_VERIFY_WITH_TIMEOUT(summary->text() != QObject::tr("Working…"), 60'000);
                ++cards;
            }
            look(editor_.workbench(), name);
            editor_.find<QAction>("select.none")->trigger();
            while (editor_.workbench().tabs().count() > tab + 1)
                editor_.workbench().tabs().remove(tab + 1);
            editor_.steps().setIndex(step);
            editor_.document().select(selection);
            QCoreApplication::processEvents();
        }
    }

    void look(QWidget& window, const QString& name) {
        // A change of size goes from a widget to its parent, an event at a time.
        for (int round = 0; round < 8; ++round) {
            if (round < 3)
                QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        QStringList faults = clippedIn(window);
        if (!faults.isEmpty()) {
            QTest::qWait(300); // The display may still be answering with a size that the window had before.
            faults = clippedIn(window);
        }
        for (const QString& fault : faults) {
            if (!clipped.contains(fault))
                qWarning().noquote() << name << (clipped << fault).back();
        }
        if (!pictures_.isEmpty())
            window.grab().save(pictures_ + '/' + language_ + '-' + name + ".png");
    }

    QStringList clipped;
    int panels = 0;
    int cards = 0;
    int dialogs = 0;

private:
    void visitWindows() {
        if (std::exchange(visiting_, true))
            return;
        for (QWidget* window : QApplication::topLevelWidgets()) {
            const bool opened = window->windowType() == Qt::Dialog || window->windowType() == Qt::Popup;
            if (!opened || !window->isVisible() || window->objectName() == "progress")
                continue;
            visitPages(*window);
            window->close();
            ++dialogs;
            break;
        }
        visiting_ = false;
    }

    void visitPages(QWidget& window) {
        QTRY_VERIFY_WITH_TIMEOUT(window.property("settled") != false, 60'000);
        if (const auto* report = window.findChild<QLabel*>("export.summary"))
            QTRY_VERIFY_WITH_TIMEOUT(report->text() != QObject::tr("Measuring…"), 60'000);
        look(window, command_ + "-dialog");
        for (auto* box : window.findChildren<QComboBox*>()) {
            // Choices bring rows with them. The theme would restyle every widget, and a language close the dialog.
            if (window.inherits("QFileDialog") || box->objectName() == "preferences.theme" ||
                box->objectName() == "preferences.language")
                continue;
            const int first = box->currentIndex();
            for (int turn = 1; turn <= box->count(); ++turn) {
                box->setCurrentIndex((first + turn) % box->count());
                Q_EMIT box->activated(box->currentIndex());
                look(window, command_ + "-choices");
            }
        }
        for (auto* pages : window.findChildren<QTabWidget*>()) {
            for (int page = 0; page < pages->count(); ++page) {
                pages->setCurrentIndex(page);
                look(window, command_ + "-page");
            }
        }
    }

    Editor& editor_;
    QString language_;
    QString pictures_ = qEnvironmentVariable("BATTEN_PICTURES");
    QString command_;
    bool visiting_ = false;
};

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

    static void visitPlaces(Editor& editor, LayoutTour& tour, SplineId track) {
        editor.document().modify("Places", track, [](SceneSpline& spline) {
            for (const char* name : {"speed", "widthLeft", "widthRight", "fov", "wind", "rain", "grip"})
                spline.channels.push_back({.name = name, .keys = {{0, 30}, {2, 12}}});
            spline.markers = {{"Checkpoint", 1}};
            partCoverage(spline.parts[0]) = {.from = 2, .ranges = {{{1, 2}}}};
        });
        for (const auto kind : {PlaceRef::Kind::Marker, PlaceRef::Kind::Key, PlaceRef::Kind::RangeEnd}) {
            editor.document().select(Selection::ofPlace(track, {kind, 0, 0}));
            for (const char* panel : {"inspector", "places", "build", "graph"}) {
                editor.showPanel(panel);
                tour.look(editor.workbench(), QString("place%1-%2").arg(int(kind)).arg(panel));
            }
            QVERIFY(editor.document().selection().place);
        }
    }

    static void visitWarnings(Editor& editor, LayoutTour& tour, SplineId track) {
        editor.document().select(Selection::none(track));
        editor.document().modify("Too wide", track, [](SceneSpline& spline) {
            spline.parts.assign(3, Extrusion{.name = "A deck that is far too wide", .profile = {{-40, 0}, {40, 0}}});
        });
        editor.showPanel("build");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QLabel>("buildWarnings")->text().contains("too wide"), 60'000);
        tour.look(editor.workbench(), "warnings");
        editor.steps().undo();
    }

    static void visitRules(Editor& editor, LayoutTour& tour, SplineId track) {
        editor.document().modify("Rules", track, [](SceneSpline& spline) {
            spline.channels.clear();
            spline.width = {3, 4};
            spline.parts = {
                Extrusion{.profile = {{0, 0}, {1, 0}}, .group = "Line", .hang = Hang{"Poles"}},
                Extrusion{.profile = {{0, 0}, {0, 9}, {9, 0}},
                          .loop = true,
                          .edge = {Side::Outside},
                          .dashes = Vec2(3),
                          .holes = {{{1, 1}, {1, 2}, {2, 1}}}},
                Placement{.name = "Poles", .box = Vec3(1), .mode = PlaceMode::Markers, .ground = 0, .group = "Line"},
                Placement{.mode = PlaceMode::EndToEnd, .pitch = 9, .models = {{"builtin:pole"}, {"builtin:lamp"}}}};
        });
        editor.showPanel("build");
        for (QToolButton* fold : editor.find<QDockWidget>("build")->findChildren<QToolButton*>()) {
            if (fold->property("role") == "fold")
                fold->setChecked(true);
        }
        for (const auto& chosen : std::vector<std::vector<std::size_t>>{{0}, {1}, {2}, {3}, {0, 2}}) {
            ChosenParts::of(editor.document()).choose(chosen);
            tour.look(editor.workbench(), QString("rules%1-%2").arg(chosen.size()).arg(chosen.front()));
        }
    }

    static void visitTerrain(Editor& editor, LayoutTour& tour, SplineId track, const Workspace& folder) {
        const QString survey = folder.write(
            "survey.asc", std::string_view("ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 9\n1 2\n3 4\n"));
        tour.visitOpened("heightmap", [&] { editor.files().open({survey}); });
        QImage map(8, 8, QImage::Format_RGB32);
        map.fill(Qt::gray);
        QVERIFY(map.save(folder.path("height.png")));
        tour.visitOpened("heightmap8", [&] { editor.files().open({folder.path("height.png")}); });
        Transaction land(editor.document(), "Terrain");
        land.modifySettings([](SceneSettings& settings) { settings.terrain = Terrain{.hills = Hills{.size = 33}}; });
        land.modify(track, [](SceneSpline& spline) { spline.earthworks = Earthworks{.except = {{1, 2}}}; });
        land.commit();
        editor.settle();
        editor.document().select(Selection::ofPlace(track, {PlaceRef::Kind::Range, PlaceRef::earthworks, 0}));
        editor.run("terrain.frame");
        editor.showPanel("terrain");
        editor.find<QToolButton>("fold.earthworks")->setChecked(true);
        tour.look(editor.workbench(), "terrain");
        tour.visitOpened("exportTerrain", [&] { editor.run("file.exportTerrain"); });
    }

    static void visitMotion(Editor& editor, LayoutTour& tour, SplineId track) {
        editor.document().modify("Film", track, [](SceneSpline& spline) {
            spline.motion = {.kind = MotionKind::Duration, .duration = 12};
            spline.camera = CameraRig{.targets = {{{1, 2}, {0, 2, 0}}}};
        });
        editor.document().select(Selection::ofPlace(track, {PlaceRef::Kind::Range, PlaceRef::targets, 0}));
        editor.showPanel("ride");
        tour.look(editor.workbench(), "camera");
        const int dialogsBefore = tour.dialogs;
        tour.visitOpened("writeFrames", [&] { editor.run("shot.writeFrames"); });
        QCOMPARE(tour.dialogs, dialogsBefore + 1);
        editor.document().modify("Coast", track, [](SceneSpline& spline) {
            spline.motion = {.kind = MotionKind::Gravity, .drives = {{{1, 2}, 4, 4}}, .train = Train{.count = 4}};
        });
        tour.look(editor.workbench(), "coaster");
    }

private Q_SLOTS:
    void initTestCase() {
        const QScreen* screen = QGuiApplication::primaryScreen();
        QCOMPARE(screen->size() * screen->devicePixelRatio(), QSize(1280, 720));
        QVERIFY2(!QFontDatabase::families(QFontDatabase::Japanese).isEmpty() &&
                     !QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty(),
                 "Without a font for Japanese and Chinese, empty boxes would be measured.");
    }

    void eachKindOfClippingIsFound() {
        const QString words = "Longer than its room";
        QWidget window;
        auto* box = new QComboBox(&window);
        box->addItems({"A", words});
        auto* tabs = new QTabBar(&window);
        tabs->addTab(words);
        auto* field = new QLineEdit(&window);
        field->setPlaceholderText(words);
        auto* list = new QTreeWidget(&window);
        list->setHeaderLabels({words, ""});
        list->setColumnWidth(0, 40);
        auto* wrapping = new QLabel(words, &window);
        wrapping->setWordWrap(true);
        const QWidgetList narrow{
            box, tabs, field, list, wrapping, new QLabel(words, &window), new QPushButton(words, &window)};
        for (qsizetype i = 0; i < narrow.size(); ++i) {
            narrow[i]->setObjectName(QString("narrow%1").arg(i));
            narrow[i]->setGeometry(0, 0, 60, narrow[i] == list ? 80 : 26);
        }
        (new QWidget(&window))->setGeometry(-10, 0, 20, 20);
        window.resize(2000, 100);
        window.show();
        const std::string found = clippedIn(window).join('\n').toStdString();
        for (const QWidget* widget : narrow)
            CHECK_CONTAINS(found, widget->objectName().toStdString());
        CHECK_CONTAINS(found, "QWidget is cut off");
        CHECK_CONTAINS(found, "off the screen");
    }

    void theStatusBarShowsOnlyWholeHints() {
        Editor editor;
        const auto* line = editor.find<QLabel>("hint");
        const QString hint = line->text();
        const QString message = "Short   ·   " + QString(400, 'n');
        editor.workbench().statusBar()->showMessage(message);
        QVERIFY(line->isVisible() && line->x() < 10);
        QCOMPARE(line->text(), "Short");
        QCOMPARE(line->toolTip(), message);
        editor.workbench().statusBar()->clearMessage();
        QCOMPARE(line->text(), hint);
    }

    void nothingIsClipped_data() {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void nothingIsClipped() {
        QFETCH(const QString, code);
        useLanguage(code);
        const auto restore = qScopeGuard([] { useLanguage("en"); });
        const Workspace folder;
        Editor editor;
        LayoutTour tour(editor, code);
        editor.run("file.start");
        tour.look(editor.workbench(), "start");
        editor.run("add.point");
        editor.run("add.point");
        tour.look(editor.workbench(), "first-curve");
        editor.steps().setIndex(0);
        tour.visitPanels("empty");
        for (QToolButton* fold : editor.workbench().findChildren<QToolButton*>(QRegularExpression("^fold\\.")))
            fold->setChecked(true);

        editor.run("file.example.Minecart");
        editor.workbench().tabs().remove(0);
        QCOMPARE(editor.workbench().tabs().count(), 1);
        editor.whenAskedForFile(folder.write("ground.obj", std::string_view("v 0 0 0\nv 0 0 90\nv 90 0 0\nf 1 2 3\n")));
        editor.run("add.referenceMesh");
        QImage map(8, 8, QImage::Format_RGB32);
        map.fill(Qt::gray);
        QVERIFY(map.save(folder.path("map.png")));
        editor.whenAskedForFile(folder.path("map.png"));
        editor.run("add.referenceImage");
        QCOMPARE(editor.document().scene().settings.references.size(), 2);
        editor.whenAskedForFile(folder.write("path.csv", std::string_view("x,y,z\n0,0,0\n9,0,0\n9,0,0.5\n0,0,1\n")));
        editor.whenAsked([](QWidget& dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(dialog.property("settled").toBool(), 60'000);
            QMetaObject::invokeMethod(&dialog, "accept");
        });
        editor.run("file.import");
        const SplineId track = editor.document().scene().splines.front().id;
        editor.document().modify("Upload", track, [](Spline& spline) {
            spline.sendToGpu = true;
            spline.density.interval = 20; // A problem, with a fix.
        });
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<app::ProblemWatch>({})->isCurrent(), 60'000);
        editor.run("problems.next");
        QVERIFY(editor.find<QWidget>("problems.fix")->isEnabled());
        editor.document().select(Selection::ofRange(track, 1, 3));
        editor.run("gpu.toggleProbe");
        tour.visitPanels("full");
        for (const QAction* title : editor.workbench().menuBar()->actions())
            tour.visitOpened("menu", [&] { title->menu()->popup({}); });
        editor.showPanel("build");
        io::savePreset(io::userPresetsFolder(), {"A name of several words, with " + std::string(60, 'n')});
        const auto tidy = qScopeGuard([] { QDir(io::userPresetsFolder()).removeRecursively(); });
        editor.find<QToolButton>("build.presets")->click();
        QVERIFY(editor.find<QWidget>("build.presetButton17")->isVisible());
        tour.look(editor.workbench(), "gallery");
        editor.find<QToolButton>("build.presets")->click();
        const auto buttons = editor.find<QDockWidget>("build")->findChildren<QToolButton*>();
        const auto colour =
            std::ranges::find_if(buttons, [](const QToolButton* button) { return button->text().startsWith('#'); });
        QVERIFY(colour != buttons.end());
        tour.visitOpened("colour", [&] { (*colour)->click(); });
        app::Draft().write(Scene(), {"Road"}); // For the offer to recover it.
        const auto discard = qScopeGuard([] { std::ranges::for_each(app::Draft::abandoned(), &app::Draft::discard); });
        tour.visitCommands();
        visitWarnings(editor, tour, track);
        editor.find<QWidget>("diskChange")->show();
        tour.look(editor.workbench(), "changed-on-disk");
        editor.find<QWidget>("diskChange")->hide();
        visitPlaces(editor, tour, track);
        visitRules(editor, tour, track);
        visitTerrain(editor, tour, track, folder);
        visitMotion(editor, tour, track);
        editor.run("view.flat");
        tour.visitPanels("flat");

        QCOMPARE(tour.clipped.size(), 0);
        QVERIFY2(
            tour.panels >= 30 && tour.cards >= 12 && tour.dialogs >= 15,
            qPrintable(QString("%1 panels, %2 cards, %3 dialogs").arg(tour.panels).arg(tour.cards).arg(tour.dialogs)));
    }
};

BATTEN_TEST(LayoutTest)

} // namespace batten::test

#include "layout_test.moc"
