#include "io/document/document_format.h"
#include "io/load.h"
#include "model/motion/shot.h"
#include "tests/engines/engine_checks.h"
#include "tests/support/shots.h"

#include <QDir>

namespace batten::test {

/// Motions and cameras in documents, on the command line, and out to other formats and back.
class CamerasTest : public QObject {
    Q_OBJECT

    static std::string lineWith(std::string_view more, int version = 2) {
        return fmt::format(R"({{"format": "batten", "version": {}, "splines": [
            {{"name": "Rail", "points": [{{"position": [0, 0, 0]}}, {{"position": [60, 0, 0]}}], {}}},
            {{"name": "Walker", "points": [{{"position": [0, 0, 30]}}, {{"position": [0, 0, 90]}}], "motion": {{"speed": 2}}}}]}})",
                           version, more);
    }

    static void checkSameShot(const Scene& back, const Scene& sent, bool zooms) {
        const auto camera = std::ranges::find(back.splines, "Shot_camera", &Spline::name);
        QVERIFY(camera != back.splines.end() && camera->points.size() < 20);
        QVERIFY(glm::distance(camera->points[0].position, camera->points[1].position) > 0.01);
        const Shot found(*camera, back);
        const Shot shot(sent.splines[1], sent);
        CHECK_NEAR(found.duration(), 12, 1e-4);
        CHECK_NEAR(found.aspect(), shot.aspect(), 1e-5);
        for (double time = 0; time < 12; time += 0.13) {
            CHECK_NEAR(found.at(time).position, shot.at(time).position, 0.03);
            CHECK_NEAR(found.at(time).look, shot.at(time).look, glm::radians(0.5));
            CHECK_NEAR(found.at(time).up, shot.at(time).up, glm::radians(0.5));
            CHECK_NEAR(found.at(time).fov, shot.at(zooms ? time : 0).fov, 0.2);
        }
    }

private Q_SLOTS:
    void everythingIsSavedAndFitsTheSchema() {
        Scene scene = statueShot();
        scene.splines[1].camera->aspect = 2.39;
        SceneSpline& car = scene.splines[0];
        car.heartline = 1.1;
        car.motion = {.kind = MotionKind::Gravity,
                      .friction = 0.02,
                      .drag = 0.001,
                      .drives = {{{3, 1}, 5, 2}},
                      .limits = {5, -1, 2, 3},
                      .train = Train{"cars/a.glb", 4, 2, ForwardAxis::MinusX, 0.5, {0, 1}}};
        const Workspace work;
        const QString file = work.write("a.batten", scene);
        const io::Loaded loaded = io::load(file);
        QVERIFY(loaded.scene == scene && loaded.notes.empty());
        SKIP_ON_WINDOWS("Node");
        QCOMPARE(work.run("node",
                          {sourcePath("tests/node/check_schema.js"), sourcePath("resources/batten.schema.json"), file})
                     .json()
                     .dump(),
                 "[[]]");
        CHECK_CONTAINS(work.batten({"check", file}).out, "cars/a.glb");
        QDir(work.path()).mkdir("moved");
        work.batten({"convert", file, "-o", "moved/a.batten"});
        CHECK_CONTAINS(work.read("moved/a.batten"), "\"../cars/a.glb\"");
    }

    void inVersionOneTheKeysAreTheUsersOwn() {
        io::Notes notes;
        const Scene scene = io::parseDocument(lineWith(R"("camera": 7, "heartline": "red")", 1), notes);
        QVERIFY(!scene.splines[0].camera && !scene.splines[1].motion);
        CHECK_CONTAINS(io::documentText(scene), "\"version\": 1");
    }

    void aBadValueIsNamed() {
        const Workspace work;
        for (const auto& [text, named] : std::vector<std::pair<const char*, const char*>>{
                 {R"("motion": {"duration": 0})", "motion.duration"},
                 {R"("motion": {"gravity": true, "speed": -2})", "motion.speed"},
                 {R"("motion": {"duration": 3, "speed": 2})", "\"duration\""},
                 {R"("motion": {"duration": 3, "easeIn": -1})", "motion.easeIn"},
                 {R"("motion": {"gravity": true, "drives": [{"range": [0, 1], "speed": 0}]})", "drives[0].speed"},
                 {R"("motion": {"gravity": true, "drives": [{"range": [0, 2], "speed": 1}]})", "drives[0]"},
                 {R"("motion": {}, "channels": [{"name": "speed", "keys": [[0, 0]]}])", "channel \"speed\""},
                 {R"("camera": {"fov": 180})", "camera.fov"},
                 {R"("camera": {"targets": [{"range": [0, 1]}]})", "targets[0]"},
                 {R"("camera": {"targets": [{"range": [0, 1], "spline": 9}]})", "the id 9"},
                 {R"("camera": {"targets": [{"range": [0, 1], "spline": "Runner"}]})", "\"Runner\""},
                 {R"("camera": {"targets": [{"range": [0, 1], "spline": "Rail"}]})", "its own"}}) {
            const std::string error =
                errorFrom([&, given = text] { io::load(work.write("bad.batten", lineWith(given))); });
            CHECK_CONTAINS(error, named);
            CHECK_CONTAINS(error, "\"Rail\"");
        }
    }

    void samplesFollowARiderThatWasNotAskedFor() {
        const Workspace work;
        work.write(
            "a.batten",
            lineWith(
                R"("motion": {"speed": 8}, "camera": {"fov": 30, "targets": [{"range": [0, 1], "spline": "Walker"}]})"));
        work.batten({"convert", "a.batten", "--spline=Rail", "-o", "alone.batten"});
        for (const char* file : {"a.batten", "alone.batten"}) {
            const nlohmann::json rows = work.batten({"sample", file, "--spline=Rail", "--time=5,99", "--json"}).json();
            CHECK_NEAR(toVec3(rows[0].at("position")), Vec3(40, 0, 0), 1e-9);
            CHECK_NEAR(toVec3(rows[0].at("look")), glm::normalize(Vec3(-1, 0, 1)), 1e-9);
            CHECK_NEAR(toVec3(rows[0].at("g")), axisY, 1e-9);
            QVERIFY(rows[0].at("speed") == 8 && rows[0].at("fov") == 30 && rows[1].at("time") == 7.5);
        }
        QVERIFY(work.batten({"sample", "a.batten", "--distance=16", "--json"}).json()[0].at("time") == 2);
        QVERIFY(work.batten({"info", "a.batten", "--json"}).json()[0]["splines"][1].at("duration") == 30);
    }

    void flagsMakeAShotOfAPointList() {
        const Workspace work;
        work.write("line.csv", "x,y,z\n0,0,0\n50,0,0\n");
        work.batten({"convert", "line.csv", "--duration=12", "--ease=4,0", "--look-at=25,0,9", "--aspect=4:3",
                     "--cars=2", "-o", "a.batten"});
        const Scene scene = io::load(work.path("a.batten")).scene;
        const Shot shot(scene.splines.at(0), scene);
        CHECK_NEAR(shot.at(7).position, Vec3(25, 0, 0), 1e-6);
        CHECK_NEAR(shot.at(7).look, axisZ, 1e-6);
        QVERIFY(shot.aspect() == 4.0 / 3 && scene.splines[0].motion->train->count == 2);
        CHECK_CONTAINS(work.batten({"convert", "line.csv", "--duration=0", "-o", "b.batten"}).err, "--duration");
    }

    void aGltfsCameraComesBackWithItsTimingAimAndZoom() {
        const Workspace work;
        nlohmann::json gltf = nlohmann::json::parse(convertScene(work, statueShot(), "out.gltf", {"--no-table"}));
        QCOMPARE(gltf.at("animations").size(), 1U);
        convertScene(work, statueShot(), "all.glb", {"--animate"});
        SKIP_ON_WINDOWS("Node");
        QCOMPARE(work.run("node", {sourcePath("tests/node/validate_gltf.js"), "out.gltf", "all.glb"}).out, "[]\n");
        gltf.erase("extras");
        const QString file = work.write("bare.gltf", gltf.dump());
        checkSameShot(io::load(file, {.keepCameras = true}).scene, statueShot(), true);
        const Scene plain = io::load(file).scene;
        QVERIFY(plain.splines.size() == 1 && !plain.splines[0].camera && plain.splines[0].points.size() > 100);
    }

    void soDoesAnFbxsInAnyUnit() {
        const Workspace work;
        Scene scene = statueShot();
        scene.splines[1].camera->aspect = 2;
        for (const char* engine : {"--engine=unity", "--engine=unreal"}) {
            convertScene(work, scene, "out.fbx", {engine});
            checkSameShot(io::load(work.path("out.fbx"), {.keepCameras = true}).scene, scene, false);
        }
    }

    /// Its rig makes a quarter turn in a second, in a file with Z up and half metres.
    void aDaesCameraThatLooksStraightDownKeepsItsTurn() {
        const Scene scene = io::load(sourcePath("tests/io/fixtures/lines_and_camera.dae"), {.keepCameras = true}).scene;
        const auto camera = std::ranges::find(scene.splines, "Eye", &Spline::name);
        QVERIFY(camera != scene.splines.end());
        const Shot shot(*camera, scene);
        const CameraPose halfway = shot.at(0.5);
        CHECK_NEAR(shot.duration(), 1, 1e-6);
        CHECK_NEAR(halfway.position, Vec3(1, 0, -1) * std::sqrt(50.0), 0.01);
        CHECK_NEAR(halfway.look, -axisY, 0.005);
        CHECK_NEAR(halfway.up, Vec3(-1, 0, -1) * std::sqrt(0.5), 0.005);
        CHECK_NEAR(halfway.fov, 40, 1e-4);
    }
};

BATTEN_TEST(CamerasTest)

} // namespace batten::test

#include "cameras_test.moc"
