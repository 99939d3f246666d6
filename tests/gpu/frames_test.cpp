#include "tests/support/checks.h"
#include "tests/support/parts.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <QDir>
#include <QImage>
#include <QLineF>
#include <QStandardPaths>

namespace batten::test {

class FramesTest : public QObject {
    Q_OBJECT

    static QRect redPart(const QString& path) {
        const QImage image(path);
        QRect box;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (const QColor colour = image.pixelColor(x, y); colour.red() > 40 + 2 * colour.green())
                    box |= QRect(x, y, 1, 1);
            }
        }
        return box;
    }

    /// A camera that goes from 20 m to 10 m in 2 s, straight at a red wall 2 m wide and 2 m high. Its field of view
    /// goes from 90° to 45°.
    static Scene approach() {
        SceneSpline wall = splineThrough({{20, 4, -1}, {20, 4, 1}});
        wall.parts = partsOf({{.profile = {{0, 0}, {0, 2}}, .surface = {{255, 0, 0}}}});
        nth<Extrusion>(wall.parts, 0).surface.doubleSided = true;
        SceneSpline shot = splineThrough({{0, 5, 0}, {10, 5, 0}});
        shot.name = "Shot";
        shot.motion = Motion{.speed = 5};
        shot.camera.emplace();
        shot.channels = {{"fov", ChannelBlend::Linear, {{0, 90}, {1, 45}}}};
        return sceneOf({wall, shot});
    }

    static Finished render(const Workspace& workspace, const QStringList& options) {
        return workspace.batten(QStringList{"render", "in.batten", "--samples=1"} + options);
    }

private Q_SLOTS:
    void aFrameHasThePinholeCamerasPicture() {
        const Workspace workspace;
        workspace.write("in.batten", approach());
        for (const auto& [time, gap, fov] : {std::tuple("0", 20, 90.0), {"1", 15, 67.5}, {"2", 10, 45.0}}) {
            const Finished drawn =
                render(workspace, {"--camera=Shot", "--time", time, "--size=320x200", "-o", "a.png"});
            QCOMPARE(drawn.err, "");
            const QRect wall = redPart(workspace.path("a.png"));
            CHECK_NEAR(wall.height(), 200 / (gap * std::tan(glm::radians(fov / 2))), 1.01);
            CHECK_NEAR(wall.width(), wall.height(), 1);
            CHECK_NEAR(QLineF(QRectF(wall).center(), QPointF(160, 100)).length(), 0, 1);
        }
        const QColor sky = QImage(workspace.path("a.png")).pixelColor(0, 0);
        QVERIFY(sky.blue() > 150 && sky.blue() > sky.red());
        CHECK_CONTAINS(render(workspace, {"--camera=Shot", "--time=3", "--size=16x16", "-o", "a.png"}).err,
                       "ends at 2 s");
    }

    void aWholeShotIsEachOfItsFrames() {
        const Workspace workspace;
        workspace.write("in.batten", approach());
        const Finished drawn = render(workspace, {"--camera=Shot", "--fps=2", "--size=96x54", "-o", "a/b", "--json"});
        QCOMPARE(drawn.json()[0]["frames"].get<int>(), 4);
        QCOMPARE(QDir(workspace.path("a/b")).entryList(QDir::Files),
                 QStringList({"frame_00000.png", "frame_00001.png", "frame_00002.png", "frame_00003.png"}));
        render(workspace, {"--camera=Shot", "--time=1.5", "--size=96x54", "-o", "one.png"});
        QCOMPARE(workspace.read("a/b/frame_00003.png"), workspace.read("one.png"));

        const Finished fewer =
            render(workspace, {"--camera=Shot", "--fps=1", "--size=16x16", "-o", "a/b", "--progress"});
        QCOMPARE(fewer.out, "1/2\n2/2\n");
        CHECK_CONTAINS(fewer.err, "frame_00002.png on are older");
    }

    void theSizeFollowsTheCamerasFrameAndTrainsMove() {
        const Workspace workspace;
        Scene scene = approach();
        scene.splines[1].camera->aspect = 0.5;
        // Its car hides the wall after one second.
        SceneSpline tram = splineThrough({{8, 4.5, -20}, {8, 4.5, 20}});
        tram.id = 3;
        tram.motion = Motion{.speed = 20, .train = Train()};
        scene.splines.push_back(tram);
        workspace.write("in.batten", scene);
        render(workspace, {"--camera=Shot", "-o", "before.png"});
        QCOMPARE(QImage(workspace.path("before.png")).size(), QSize(720, 1440));
        render(workspace, {"--camera=Shot", "--fps=2", "--size=96x54", "-o", "."});
        QVERIFY(!redPart(workspace.path("frame_00001.png")).isEmpty());
        QVERIFY(redPart(workspace.path("frame_00002.png")).isEmpty());
    }

    void whatCannotBeDrawnIsNamedAndNothingIsWritten() {
        Workspace workspace;
        workspace.write("in.batten", approach());
        if (!onWindows()) // There it leads to the DLLs.
            workspace.environment.insert("PATH", workspace.path());
        const std::vector<std::pair<QStringList, std::string>> refusals{
            {{"--camera=Shoot", "-o", "a.png"}, "Shoot"},
            {{"--camera=Shot", "--fps=50001", "-o", "a"}, "100,000 frames"},
            {{"--camera=Shot", "--fps=0", "-o", "a"}, "--fps"},
            {{"--camera=Shot", "--time=-1", "-o", "a.png"}, "--time"},
            {{"--camera=Shot", "--fps=2", "-o", "a.png"}, "a folder"},
            {{"--camera=Shot", "--fps=2", "-o", "in.batten"}, "in.batten"},
            {{"--camera=Shot", "--fps=2", "-o", "a.mp4"}, "ffmpeg"},
            {{"--fps=2", "-o", "a"}, "--camera"}};
        for (const auto& [options, cause] : refusals) {
            const Finished refused = render(workspace, options);
            QVERIFY(refused.status > 0);
            CHECK_CONTAINS(refused.err, cause);
            QCOMPARE(QDir(workspace.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                     QStringList{"in.batten"});
        }
    }

    void aFailedVideoLeavesTheOldOne() {
        SKIP_ON_WINDOWS("a shell");
        Workspace workspace;
        workspace.write("in.batten", approach());
        workspace.write("a.mp4", "old");
        QFile::setPermissions(workspace.write("ffmpeg", "#!/bin/sh\necho 'no such codec' >&2\nexit 1\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        workspace.environment.insert("PATH", workspace.path());
        const Finished failed = render(workspace, {"--camera=Shot", "--fps=2", "--size=320x200", "-o", "a.mp4"});
        QVERIFY(failed.status > 0);
        CHECK_CONTAINS(failed.err, "a.mp4: ffmpeg failed: no such codec");
        QCOMPARE(workspace.read("a.mp4"), "old");
    }

    void aVideoHoldsTheFrames() {
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty())
            QSKIP("ffmpeg is not installed");
        const Workspace workspace;
        workspace.write("in.batten", approach());
        QCOMPARE(render(workspace, {"--camera=Shot", "--fps=2", "--size=161x101", "-o", "a.mp4"}).err, "");
        QCOMPARE(workspace.run("ffmpeg", {"-i", "a.mp4", "%d.png"}).status, 0);
        QCOMPARE(workspace.files(), QStringList({"1.png", "2.png", "3.png", "4.png", "a.mp4", "in.batten"}));
        CHECK_NEAR(redPart(workspace.path("3.png")).height(), 101 / (15 * std::tan(glm::radians(67.5 / 2))), 2);
    }
};

BATTEN_TEST(FramesTest)

} // namespace batten::test

#include "frames_test.moc"
