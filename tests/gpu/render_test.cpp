#include "tests/support/checks.h"
#include "tests/support/parts.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"
#include "viewport/tables/table_preview.h"

#include <QImage>

namespace batten::test {

class RenderTest : public QObject {
    Q_OBJECT

    /// The box round the pixels that `accept` takes.
    static QRect boxOf(const QImage& image, const std::function<bool(const QColor&)>& accept) {
        QRect box;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (accept(image.pixelColor(x, y)))
                    box |= QRect(x, y, 1, 1);
            }
        }
        return box;
    }

    static QRect drawnPart(const QImage& image) {
        return boxOf(image, [&](const QColor& colour) { return colour != image.pixelColor(0, 0); });
    }

    static QImage render(const Workspace& workspace, const QStringList& options) {
        const Finished drawn = workspace.batten(
            QStringList{"render", "in.batten", "-o", "out.png", "--size=300x200", "--no-grid"} + options);
        return drawn.status == 0 && drawn.err.empty() ? QImage(workspace.path("out.png")) : QImage();
    }

    /// 40 m along x, 10 m along y and 20 m along z, far from the origin.
    static Scene staircase() {
        SceneSpline spline = splineThrough({{0, 0, 0}, {40, 0, 0}, {40, 10, 0}, {40, 10, 20}}, PointMode::Linear);
        spline.transform.translation = {5000, 0, -7000};
        return sceneOf({spline});
    }

private Q_SLOTS:
    void eachViewIsFramedAndInProportion() {
        const Workspace workspace;
        workspace.write("in.batten", staircase());
        for (const auto& [view, shape] : {std::pair("top", 0.5), {"front", 0.25}, {"side", 0.5}}) {
            const QImage image = render(workspace, {"--no-labels", "--view", view});
            QCOMPARE(image.size(), QSize(300, 200));
            const QRect drawn = drawnPart(image);
            CHECK_NEAR(drawn.width(), 270, 15);
            CHECK_NEAR(double(drawn.height()) / drawn.width(), shape, 0.04);
            QVERIFY((drawn.center() - image.rect().center()).manhattanLength() < 6);
        }
        // From the front, the long run is at the bottom. The file's name is the only thing in the top corner.
        const QImage plain = render(workspace, {"--no-labels", "--view=front"});
        QVERIFY(drawnPart(plain.copy(0, 0, 150, 100)).isEmpty());
        QVERIFY(!drawnPart(render(workspace, {"--view=front"}).copy(0, 0, 150, 30)).isEmpty());
    }

    /// Qt counts 256 MB for it, which is over its own limit.
    void aTextureOf8192PixelsASideIsDrawn() {
        const Workspace workspace;
        QImage texture(8192, 8192, QImage::Format_Mono);
        texture.setColorTable({qRgb(255, 0, 0), qRgb(0, 0, 255)});
        texture.fill(0U);
        QVERIFY(texture.save(workspace.path("large.png")));
        SceneSpline spline = splineThrough({{0, 0, 0}, {10, 0, 0}});
        spline.parts = partsOf({{.profile = {{-3, 0}, {3, 0}}}});
        nth<Extrusion>(spline.parts, 0).surface.texture = "large.png";
        workspace.write("in.batten", sceneOf({spline}));
        const QColor drawn = render(workspace, {"--no-labels", "--view=top"}).pixelColor(150, 70);
        QVERIFY2(drawn.red() > 120 && drawn.green() < 60 && drawn.blue() < 60, qPrintable(drawn.name()));
    }

    void tablesAreDrawnWithOrWithoutComputeShaders() {
        Workspace workspace;
        Scene scene = sceneOf({track()});
        scene.splines[0].density.samplesPerSegment = 2;
        workspace.write("in.batten", scene);
        const auto redPart = [&](const QStringList& options) {
            const Ink red = palette::tableErrors[2];
            return boxOf(render(workspace, options), [&](const QColor& colour) {
                return glm::distance(Vec3(colour.redF(), colour.greenF(), colour.blueF()), Vec3(red)) < 0.02;
            });
        };
        QVERIFY(redPart({}).isEmpty());
        const QRect computed = redPart({"--tables"});
        QVERIFY(computed.width() > 150);
        workspace.environment.insert("MESA_GL_VERSION_OVERRIDE", "3.3");
        QCOMPARE(redPart({"--tables"}), computed);
    }

    void meshesAreDrawnAndFramed() {
        const Workspace workspace;
        SceneSpline spline = splineThrough({{0, 0, 0}, {10, 0, 0}});
        spline.parts = partsOf({{.profile = {{-20, 0}, {20, 0}}, .surface = {{255, 0, 255}}}});
        workspace.write("in.batten", sceneOf({spline}));
        const auto magentaPart = [&](const QStringList& options) {
            return boxOf(render(workspace, QStringList{"--view=top"} + options),
                         [](const QColor& colour) { return colour.blue() > 150 && colour.green() < 5; });
        };
        const QRect road = magentaPart({});
        CHECK_NEAR(road.height(), 172, 4);
        CHECK_NEAR(road.width(), 43, 2);
        QVERIFY(magentaPart({"--no-meshes"}).isEmpty());

        spline.parts = partsOf({}, {{.name = "Lamps", .model = "lamp.glb"}});
        workspace.write("in.batten", sceneOf({spline}));
        const Finished drawn = workspace.batten({"render", "in.batten", "-o", "out.png"});
        QCOMPARE(drawn.status, 0);
        CHECK_CONTAINS(drawn.err, "lamp.glb: there is no such model");
    }

    void daylightHasASkyAndTheReferences() {
        const Workspace workspace;
        workspace.write("slab.obj", std::string_view("v -5 8 -5\nv 5 8 -5\nv 5 8 5\nv -5 8 5\nf 1 4 3 2\n"));
        Scene scene = sceneOf({splineThrough({{-30, 0, 20}, {30, 0, -20}})});
        scene.settings.references = {{.path = "slab.obj"}};
        workspace.write("in.batten", scene);
        const QImage top = render(workspace, {"--lit", "--no-curves", "--view=top"});
        const QColor plain = top.pixelColor(2, 2);
        QVERIFY(plain.green() > plain.blue() + 10);
        QVERIFY(top.pixelColor(150, 100).lightness() > plain.lightness() + 50);
        QVERIFY(
            !boxOf(top, [&](const QColor& colour) { return colour.lightness() < 0.7 * plain.lightness(); }).isEmpty());
        const QColor sky = render(workspace, {"--lit", "--no-curves", "--view=front"}).pixelColor(2, 2);
        QVERIFY(sky.blue() > sky.red() + 30);
        QVERIFY(drawnPart(render(workspace, {"--no-curves"})).isEmpty());
        QCOMPARE(workspace.batten({"render", "in.batten", "-o", "out.png", "--lit", "--wireframe"}).status, 2);
    }

    void faultsLeaveTheOldPicture() {
        Workspace workspace;
        workspace.write("in.batten", staircase());
        workspace.write("out.png", std::string_view("old"));
        for (const char* wrong : {"--size=0x9", "--size=9000x100", "--size=big", "--view=below", "--output=out.gif"})
            QCOMPARE(workspace.batten({"render", "in.batten", "-o", "out.png", wrong}).status, 2);
        QCOMPARE(workspace.batten({"render", "missing.batten", "-o", "out.png"}).status, 1);
        SKIP_ON_WINDOWS("EGL");
        workspace.environment.insert("__EGL_VENDOR_LIBRARY_FILENAMES", "missing.json");
        const Finished refused = workspace.batten({"render", "in.batten", "-o", "out.png"});
        QCOMPARE(refused.status, 1);
        CHECK_CONTAINS(refused.err, "there is no OpenGL context");
        QCOMPARE(workspace.read("out.png"), "old");
    }
};

BATTEN_TEST(RenderTest)

} // namespace batten::test

#include "render_test.moc"
