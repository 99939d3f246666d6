#include "model/motion/shot.h"
#include "tests/current_engines/programs.h"
#include "tests/engines/engine_checks.h"
#include "tests/support/shots.h"

namespace batten::test {

/// Our cameras and trains, frame by frame, as Blender and Godot play them.
class PlayedMotionTest : public QObject {
    Q_OBJECT

    static void checkFrames(const nlohmann::json& files) {
        const Scene scene = statueShot();
        const Shot shot(scene.splines[1], scene);
        const Rider train(scene.splines[0]);
        for (const auto& [file, frames] : files.items()) {
            QVERIFY(frames.size() > 500);
            Vec4 worst(0);
            for (const nlohmann::json& frame : frames) {
                const CameraPose pose = shot.at(frame.at("time"));
                const Frame car = train.carAt(frame.at("time"), 2);
                const double radians = std::max(angleBetween(pose.look, toVec3(frame.at("look"))),
                                                angleBetween(pose.up, toVec3(frame.at("up"))));
                worst = glm::max(worst, Vec4(glm::distance(pose.position, toVec3(frame.at("position"))),
                                             glm::degrees(radians), std::abs(pose.fov - frame.at("fov").get<double>()),
                                             glm::distance(car.position + car.up / 2.0, toVec3(frame.at("car")))));
            }
            printFigure(fmt::format("{}: camera {:.2f} mm and {:.3f}°, field of view {:.3f}°, car {:.2f} mm", file,
                                    worst.x * 1000, worst.y, worst.z, worst.w * 1000));
            CHECK_NEAR(glm::max(worst.x, worst.w), 0, 0.005);
            CHECK_NEAR(glm::max(worst.y, worst.z), 0, 0.25);
        }
    }

private Q_SLOTS:
    void blenderPlaysAGltfAndAnFbx() {
        SKIP_WITHOUT(blender4);
        const Workspace work;
        const QStringList files{"out.glb", "out.fbx"};
        for (const QString& file : files)
            convertScene(work, statueShot(), file, {"--animate", "--engine=blender"});
        const Finished blender = runBlender(work, blender4, "tests/current_engines/fixtures/imported_motion.py", files);
        QVERIFY2(blender.status == 0, blender.err.c_str());
        checkFrames(nlohmann::json::parse(work.read("imported.json")));
    }

    void godotPlaysASceneAndAGltf() {
        SKIP_WITHOUT(godot4);
        const GodotProject project;
        convertScene(project, statueShot(), "level.tscn", {"--with-meshes"});
        convertScene(project, statueShot(), "out.glb", {"--animate", "--engine=godot"});
        project.import();
        checkFrames(project.runScript("tests/current_engines/drivers/play_motion.gd", {"level.tscn", "out.glb"}));
    }
};

BATTEN_TEST(PlayedMotionTest)

} // namespace batten::test

#include "played_motion_test.moc"
