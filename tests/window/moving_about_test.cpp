#include "tests/support/workspace.h"
#include "tests/window_support/editor.h"
#include "viewport/tools/axis_widget.h"
#include "viewport/tools/framing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMenu>
#include <QSettings>
#include <QSignalSpy>
#include <QWheelEvent>

namespace batten::test {

class MovingAboutTest : public QObject {
    Q_OBJECT

    static constexpr int longWait = 60'000; ///< Milliseconds.

    static void turnWheel(Editor& editor, const Vec2& pixel, int notches) {
        const QPointF position(pixel.x, pixel.y);
        QWheelEvent wheel(position, editor.viewport().mapToGlobal(position), {}, {0, 120 * notches}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&editor.viewport(), &wheel);
    }
    static Vec2 pixelIn(Editor& editor, std::size_t pane, const Vec3& world) {
        const Panes& panes = editor.viewport().panes();
        return panes.region(pane).low + panes.camera(pane).project(world).value();
    }
    /// The way that the eye goes while a key is held.
    static Vec3 flightOf(Editor& editor, Qt::Key key) {
        const Camera& camera = editor.viewport().camera();
        const Vec3 start = camera.eye();
        editor.press({200, 200}, {}, Qt::RightButton);
        QTest::keyPress(editor.workbench().windowHandle(), key);
        const bool moved = QTest::qWaitFor([&] { return glm::distance(camera.eye(), start) > 1; }, longWait);
        QTest::keyRelease(editor.workbench().windowHandle(), key);
        editor.release();
        return moved ? glm::normalize(camera.eye() - start) : Vec3(0);
    }

private Q_SLOTS:
    void whatIsUnderTheCursorStaysPutInAnOrbitAndFollowsAPan() {
        Editor editor({track()});
        for (const Qt::Key view : {Qt::Key_5, Qt::Key_7, Qt::Key_1}) {
            editor.key(view);
            editor.run("view.frameAll");
            const Vec2 cursor = editor.pixelOfPoint(2);
            const Vec3 forward = editor.viewport().camera().forward();
            editor.drag(cursor, cursor + Vec2(-90, -25), {}, Qt::RightButton);
            QVERIFY(glm::distance(editor.viewport().camera().forward(), forward) > 0.1);
            CHECK_NEAR(glm::distance(editor.pixelOfPoint(2), cursor), 0, 0.5);
            CHECK_NEAR(editor.viewport().camera().right().y, 0, 1e-12);

            editor.drag(cursor, cursor + Vec2(-60, 40), {}, Qt::MiddleButton);
            CHECK_NEAR(glm::distance(editor.pixelOfPoint(2), cursor + Vec2(-60, 40)), 0, 0.5);
        }
        QVERIFY(!editor.workbench().isWindowModified());
    }

    void theKeysFlyWhileTheRightButtonIsDown() {
        Editor editor({track()});
        editor.document().select(Selection::ofPoint({1, 0}));
        const Tool* tool = editor.viewport().mainTool();
        const QSignalSpy menus(&editor.viewport(), &Viewport::menuRequested);
        const QSignalSpy commands(&editor.workbench(), &app::Workbench::commandStarting);
        const Camera start = editor.viewport().camera();
        for (const auto& [key, way] : {std::pair(Qt::Key_W, start.forward()),
                                       {Qt::Key_S, -start.forward()},
                                       {Qt::Key_A, -start.right()},
                                       {Qt::Key_D, start.right()},
                                       {Qt::Key_Q, -axisY},
                                       {Qt::Key_E, axisY},
                                       {Qt::Key_Up, start.forward()}})
            CHECK_NEAR(flightOf(editor, key), way, 1e-9);
        QCOMPARE(menus.size() + commands.size() + editor.steps().count(), 0);

        // A key that outlasts the button repeats, and must not take up the freehand tool.
        QWindow* window = editor.workbench().windowHandle();
        editor.press({200, 200}, {}, Qt::RightButton);
        QTest::keyPress(window, Qt::Key_D);
        editor.release();
        QTest::keyPress(window, Qt::Key_D);
        QTest::keyRelease(window, Qt::Key_D);
        QCOMPARE(editor.viewport().mainTool(), tool);
        editor.key(Qt::Key_D);
        QVERIFY(editor.viewport().mainTool() != tool);

        editor.press({200, 200}, {}, Qt::RightButton);
        editor.release();
        QCOMPARE(menus.size(), 1);
        editor.workbench().menus().contextMenu()->close();
    }

    void inFlightTheMouseLooksAndTheWheelSetsTheSpeed() {
        Editor editor({track()});
        const QSignalSpy hints(&editor.viewport(), &Viewport::hintChanged);
        const Camera start = editor.viewport().camera();
        const Camera& camera = editor.viewport().camera();
        editor.press({200, 200}, {}, Qt::RightButton);
        turnWheel(editor, {200, 200}, -2);
        QVERIFY(camera == start);
        CHECK_CONTAINS(hints.back().front().toString().toStdString(),
                       "now " + std::to_string(std::lround(start.distance() / 2 / 1.25 / 1.25)) + " m/s");

        QTest::keyPress(editor.workbench().windowHandle(), Qt::Key_E);
        editor.moveTo({300, 200});
        QVERIFY(glm::dot(camera.forward(), start.right()) > 0.1);
        CHECK_NEAR((camera.eye() - start.eye()) * Vec3(1, 0, 1), Vec3(0), 1e-9);
        editor.key(Qt::Key_Escape);
        QVERIFY(camera == start);
        QTest::keyRelease(editor.workbench().windowHandle(), Qt::Key_E);
    }

    void afterAFlightTheViewAimsAtTheGroundAhead() {
        Editor editor;
        flightOf(editor, Qt::Key_E);
        CHECK_NEAR(editor.viewport().camera().target().y, 0, 1e-9);
    }

    void viewsEaseAndThenNothingIsDrawn() {
        Editor editor({track()});
        Viewport& viewport = editor.viewport();
        const Camera start = viewport.camera();
        QTest::keyClick(editor.workbench().windowHandle(), Qt::Key_7);
        QCOMPARE(viewport.camera().view(), View::Top);
        const Camera goal = viewport.camera();
        // Neither end of the way jumps, though one has perspective and the other none.
        for (std::size_t index = 0; index < 6; ++index) {
            const Vec3 point = editor.document().worldPosition({1, index});
            CHECK_NEAR(glm::distance(*Camera::between(start, goal, 1e-6).project(point), *start.project(point)), 0,
                       0.1);
            CHECK_NEAR(glm::distance(*Camera::between(start, goal, 1 - 1e-6).project(point), *goal.project(point)), 0,
                       1);
        }
        const Vec3 halfWay = glm::normalize(start.forward() + goal.forward());
        QVERIFY(glm::dot(Camera::between(start, goal, 0.5).forward(), halfWay) > 0.99);
        QTRY_VERIFY_WITH_TIMEOUT(viewport.drawnPanes() == viewport.panes(), longWait);

        QSignalSpy frames(&viewport, &QOpenGLWidget::frameSwapped);
        QTRY_VERIFY_WITH_TIMEOUT(!frames.wait(700), longWait);

        editor.hover({20, 300});
        viewport.setView(View::Front);
        QVERIFY(viewport.drawnPanes() != viewport.panes());
        QTest::mousePress(&viewport, Qt::MiddleButton, {}, {20, 300});
        QVERIFY(viewport.drawnPanes() == viewport.panes());
        QTest::mouseRelease(&viewport, Qt::MiddleButton, {}, {20, 300});
    }

    void theAxisWidgetLeadsToEverySide() {
        Editor editor({track()});
        editor.document().select(Selection::ofPoint({1, 0}));
        const Camera& camera = editor.viewport().camera();
        for (const auto& [view, from] :
             {std::pair(View::Side, axisX), {View::Top, axisY}, {View::Front, axisZ}, {View::Left, -axisX}}) {
            editor.key(Qt::Key_5);
            editor.click(AxisWidget(camera, false).discOf(view));
            QVERIFY(camera.orthographic() && camera.forward() == -from);
            editor.click(AxisWidget(camera, false).discOf(view));
            QVERIFY(camera.orthographic() && camera.forward() == from);
            CHECK_NEAR(glm::cross(camera.forward(), camera.up()), camera.right(), 0);
        }
        editor.key(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(camera.view(), View::Back);

        const Vec3 target = camera.target();
        const Vec2 disc = AxisWidget(camera, false).discOf(View::Top);
        editor.drag(disc, disc + Vec2(-50, 40));
        QCOMPARE(camera.view(), View::Perspective);
        CHECK_NEAR(camera.target(), target, 1e-9);
        QVERIFY(editor.document().selection() == Selection::ofPoint({1, 0}));
    }

    void linkedPanesPanAndZoomTogether() {
        Editor editor({track()});
        const Panes& panes = editor.viewport().panes();
        editor.key(Qt::Key_4);
        QCOMPARE(panes.count(), 4);
        for (std::size_t pane = 0; pane < 4; ++pane) {
            QCOMPARE(panes.camera(pane).view(), View(pane));
            QVERIFY(showsAllCurves(panes.camera(pane), editor.document()));
        }
        const Panes before = panes;
        const Vec3 point = editor.document().worldPosition({1, 1});
        const Vec2 cursor = pixelIn(editor, 1, point);
        turnWheel(editor, cursor, 3);
        // The right button pans too, so that a linked view keeps its side. The drag ends in another pane.
        editor.drag(cursor, cursor + Vec2(-400, 20), {}, Qt::RightButton);
        CHECK_NEAR(glm::distance(pixelIn(editor, 1, point), cursor + Vec2(-400, 20)), 0, 1e-6);
        QVERIFY(panes.camera(0) == before.camera(0));
        for (std::size_t pane = 1; pane < 4; ++pane) {
            QCOMPARE(panes.camera(pane).view(), View(pane));
            QVERIFY(panes.camera(pane).target() == panes.camera(1).target());
            CHECK_NEAR(panes.camera(pane).distance(), before.camera(1).distance() * std::pow(0.85, 3), 1e-9);
        }
        CHECK_NEAR(panes.camera(2).target().y, before.camera(2).target().y, 1e-9);

        editor.key(Qt::Key_2);
        QCOMPARE(panes.count(), 2);
        editor.key(Qt::Key_2);
        QCOMPARE(panes.count(), 1);
        QCOMPARE(editor.viewport().camera().size().x, editor.viewport().width());
    }

    void aPointIsDrawnAndDraggedInEveryPane() {
        Editor editor({track()});
        editor.key(Qt::Key_4);
        for (std::size_t pane = 0; pane < 4; ++pane) {
            const Vec3 start = editor.document().worldPosition({1, 2});
            const Vec2 cursor = pixelIn(editor, pane, start);
            editor.drag(cursor, cursor + Vec2(-12, -9));
            QCOMPARE(editor.viewport().activePane(), pane);
            const Vec3 end = editor.document().worldPosition({1, 2});
            CHECK_NEAR(glm::distance(pixelIn(editor, pane, end), cursor + Vec2(-12, -9)), 0, 1e-6);
            CHECK_NEAR(glm::dot(end - start, editor.viewport().camera().forward()), 0, 1e-9);

            const QImage picture = editor.viewport().grabFramebuffer();
            for (std::size_t other = 0; other < 4; ++other) {
                const Vec2 pixel = pixelIn(editor, other, end);
                const QColor selected = picture.pixelColor(int(pixel.x), int(pixel.y));
                QVERIFY2(selected.red() > selected.blue() + 60, qPrintable(selected.name()));
            }
            editor.key(Qt::Key_Z, Qt::ControlModifier);
            editor.key(Qt::Key_Escape);
        }
    }

    void theRideTakesOnePane() {
        Editor editor({track()});
        const Panes& panes = editor.viewport().panes();
        editor.key(Qt::Key_2);
        const Panes before = panes;
        const Vec2 inTop = panes.region(1).low + Vec2(60, 200);
        editor.hover(inTop);
        editor.key(Qt::Key_0);
        QVERIFY(glm::distance(panes.camera(0).eye(), Vec3(0)) < 5);
        QVERIFY(panes.camera(1) == before.camera(1));
        turnWheel(editor, inTop, 1);
        QVERIFY(editor.find<QAction>("ride.camera")->isChecked());
        editor.key(Qt::Key_0);
        QVERIFY(panes.camera(0) == before.camera(0));
    }

    void theViewComesBackWithTheFile() {
        const Workspace folder;
        Editor editor;
        const Panes& panes = editor.viewport().panes();
        const auto reopen = [&](const QString& name) {
            editor.run("file.close");
            editor.files().open({folder.path(name)});
            editor.settle();
        };
        editor.files().open({folder.write("a.batten", sceneOf({track()}))});
        const std::string written = folder.read("a.batten");
        editor.run("view.two");
        editor.drag({100, 200}, {160, 230}, {}, Qt::RightButton);
        turnWheel(editor, panes.region(1).low + Vec2(50, 200), 4);
        const Panes left = panes;
        QVERIFY(!editor.workbench().isWindowModified());
        const auto isAsLeft = [&] {
            const auto same = [&](std::size_t pane) {
                return panes.camera(pane).view() == left.camera(pane).view() &&
                       glm::distance(panes.camera(pane).eye(), left.camera(pane).eye()) < 1e-9 &&
                       glm::distance(panes.camera(pane).target(), left.camera(pane).target()) < 1e-9;
            };
            return panes.count() == 2 && same(0) && same(1);
        };
        reopen("a.batten");
        QVERIFY(isAsLeft());
        QVERIFY(editor.files().saveTo(folder.path("b.batten")));
        QCOMPARE(folder.read("b.batten"), written);
        reopen("b.batten");
        QVERIFY(isAsLeft());

        SceneSpline elsewhere = track();
        elsewhere.transform.translation.x = 900;
        folder.write("a.batten", sceneOf({elsewhere}));
        reopen("a.batten");
        QCOMPARE(panes.count(), 1);
        QVERIFY(showsAllCurves(editor.viewport().camera(), editor.document()));

        QSettings().setValue("view/files",
                             QSettings().value("view/files").toString().replace("\"view\":1", "\"view\":9"));
        reopen("b.batten");
        QCOMPARE(panes.count(), 1);
    }

    void onlyTheLatestHundredViewsAreKept() {
        const Workspace folder;
        Editor editor({track()});
        QJsonArray older;
        for (int file = 0; file < 100; ++file)
            older << QJsonObject{{"file", QString::number(file)}};
        QSettings().setValue("view/files", QString::fromUtf8(QJsonDocument(older).toJson()));
        QVERIFY(editor.files().saveTo(folder.path("new.batten")));
        const QJsonArray kept = QJsonDocument::fromJson(QSettings().value("view/files").toByteArray()).array();
        QCOMPARE(kept.size(), 100);
        QVERIFY(kept.first()["file"].toString().endsWith("new.batten"));
        QCOMPARE(kept.last()["file"].toString(), "98");
    }

    void aNewShapeIsFramed() {
        Editor editor({track()});
        editor.run("add.circle");
        editor.type("900");
        editor.key(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT((editor.key(Qt::Key_Return), editor.steps().count()), 1, longWait);
        const Box circle = selectionBounds(editor.document());
        CHECK_NEAR(circle.size().x, 1800, 1);
        CHECK_NEAR(editor.viewport().camera().target(), circle.centre(), 1e-6);
        QVERIFY(showsWhole(editor.viewport().camera(), circle));
    }
};

BATTEN_TEST(MovingAboutTest)

} // namespace batten::test

#include "moving_about_test.moc"
