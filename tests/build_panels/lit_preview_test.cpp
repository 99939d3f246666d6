#include "tests/build_panels/panels.h"
#include "tests/support/materials.h"
#include "tests/support/parts.h"
#include "tests/support/workspace.h"
#include "viewport/preview/lit_view.h"

#include <QDockWidget>
#include <QGuiApplication>

namespace batten::test {

class LitPreviewTest : public QObject {
    Q_OBJECT

    static LitView* litView() {
        for (QWindow* window : QGuiApplication::allWindows()) {
            if (auto* view = qobject_cast<LitView*>(window))
                return view;
        }
        return nullptr;
    }

    static LitView& openPreview(Editor& editor) {
        editor.run("window.preview");
        settledBuild(editor);
        if (!QTest::qWaitFor([] { return litView() && litView()->framesDrawn() > 0; }, patience))
            qFatal("the lit preview drew nothing");
        return *litView();
    }

    static QColor colourAt(const LitView& view, const QImage& image, const Vec3& position) {
        const Mat4 toClip = view.camera().viewProjection(Vec3(0), double(image.width()) / image.height(), {});
        const Vec4 clip = toClip * Vec4(position, 1);
        return image.pixelColor(int((1 + clip.x / clip.w) / 2 * image.width()),
                                int((1 - clip.y / clip.w) / 2 * image.height()));
    }

    /// 255 for each channel that is strong, and 0 for the rest.
    static QColor primaryOf(const QColor& colour) {
        const auto level = [](int channel) { return channel > 150 ? 255 : 0; };
        return {level(colour.red()), level(colour.green()), level(colour.blue())};
    }

private Q_SLOTS:
    void showsVertexColoursAndNormalMaps() {
        const Workspace folder;
        const auto strip = [&](double x, const QString& name, const std::string& map) {
            return Extrusion{.profile = {{x - 1, 0}, {x + 1, 0}},
                             .surface = {.normalMap = folder.write(name, map).toStdString()}};
        };
        // Here u runs along +Z and the image's up along -X, and the sun is on both those sides.
        SceneSpline spline = straightWith(
            {strip(-6, "flat.tga", plainImage(128, 128, 255)), strip(-3, "left.tga", plainImage(38, 128, 218)),
             strip(0, "up.tga", plainImage(128, 218, 218)), strip(3, "down.tga", plainImage(128, 38, 218)),
             Extrusion{.profile = {{5, 0}, {7, 0}}, .paint = {"wet", {0, 1}, {255, 0, 0}, {0, 0, 255}}}});
        spline.channels = {{.name = "wet", .blend = ChannelBlend::Step, .keys = {{0, 0}, {0.5, 1}}}};
        Editor editor({spline});
        LitView& view = openPreview(editor);
        const QImage image = view.capture();
        const auto light = [&](double across) { return colourAt(view, image, {10, 0, across}).lightness(); };
        QVERIFY(light(-3) < light(-6) - 20);
        QVERIFY(light(3) < light(0) - 20);
        QCOMPARE(primaryOf(colourAt(view, image, {5, 0, 6})), QColor(Qt::red));
        QCOMPARE(primaryOf(colourAt(view, image, {15, 0, 6})), QColor(Qt::blue));
    }

    void showsTheTexturedMeshAndItsCopies() {
        const Workspace folder;
        QImage quarters(32, 32, QImage::Format_RGB32);
        const std::array<QColor, 4> colours{Qt::red, Qt::green, Qt::blue, Qt::yellow};
        for (int pixel = 0; pixel < 32 * 32; ++pixel)
            quarters.setPixelColor(pixel % 32, pixel / 32, colours.at(pixel % 32 / 16 + pixel / 512 * 2));
        QVERIFY(quarters.save(folder.path("quarters.png")));
        Extrusion deck{.profile = {{-4, 0}, {4, 0}}, .tileSize = {8, 20}};
        deck.surface.texture = folder.path("quarters.png").toStdString();
        const Placement slabs{.box = Vec3(2, 0.2, 2), .spacing = 10, .offset = {6, 0}, .surface = {{255, 0, 255}}};
        Editor editor({straightWith(partsOf({deck}, {slabs}))});
        LitView& view = openPreview(editor);

        const QImage image = view.capture();
        QCOMPARE(image.size(), view.size() * view.devicePixelRatio());
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Vec3 middle(quarter < 2 ? 5 : 15, 0, quarter % 2 == 0 ? -2 : 2);
            QCOMPARE(primaryOf(colourAt(view, image, middle)), colours.at(quarter));
        }
        for (const double along : {0, 10, 20})
            QCOMPARE(primaryOf(colourAt(view, image, {along, 0.1, 6})), QColor(Qt::magenta));

        editor.document().modify("Repaint", 1, [](SceneSpline& spline) {
            nth<Extrusion>(spline.parts, 0).surface = {{0, 255, 255}};
        });
        settledBuild(editor);
        QCOMPARE(primaryOf(colourAt(view, view.capture(), {5, 0, -2})), QColor(Qt::cyan));
    }

    void doesNothingWhenIdleAndIsGoneWhenClosed() {
        Editor editor({straightWith(partsOf({{.profile = {{-4, 0}, {4, 0}}}}))});
        QVERIFY(!litView());
        LitView& view = openPreview(editor);
        QTest::qWait(200);
        QVERIFY(!view.capture().isNull());
        // On a busy machine the first frames may still be on their way.
        std::size_t frames = 0;
        for (int waits = 0; waits < 10 && std::exchange(frames, view.framesDrawn()) != view.framesDrawn(); ++waits)
            QTest::qWait(500);
        editor.hover({50, 50});
        editor.document().select(Selection::ofPoint({1, 0}));
        QTest::qWait(400);
        QCOMPARE(view.framesDrawn(), frames);

        const Camera viewportCamera = editor.viewport().camera();
        QTest::mousePress(&view, Qt::LeftButton, {}, {50, 50});
        QTest::mouseMove(&view, {150, 50});
        QTest::mouseRelease(&view, Qt::LeftButton, {}, {150, 50});
        QTRY_VERIFY_WITH_TIMEOUT(view.framesDrawn() > frames, patience);
        QCOMPARE(view.camera().yaw, -10.0);
        QVERIFY(editor.viewport().camera() == viewportCamera);

        editor.find<QDockWidget>("preview")->close();
        QTRY_VERIFY_WITH_TIMEOUT(!litView(), patience);
        QCOMPARE(openPreview(editor).camera().yaw, -10.0);
    }

    void theRideCanLookThroughIt() {
        Editor editor({straightWith(partsOf({{.profile = {{-4, 0}, {4, 0}}, .surface = {{255, 0, 0}}}}))});
        editor.showPanel("ride");
        editor.unfold(*editor.find<QWidget>("ridePosition"));
        choose(editor, "Look from it", "In the lit preview");
        QTRY_VERIFY_WITH_TIMEOUT(litView() && litView()->framesDrawn() > 0, patience);
        CHECK_NEAR(litView()->camera().pose().position, Vec3(0, 1.6, 0), 1e-9);
        const QImage image = litView()->capture();
        QCOMPARE(primaryOf(image.pixelColor(image.width() / 2, image.height() - 2)), QColor(Qt::red));
    }
};

BATTEN_TEST(LitPreviewTest)

} // namespace batten::test

#include "lit_preview_test.moc"
