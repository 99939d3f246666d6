#include "model/build/presets.h"
#include "tests/game/stage.h"
#include "tests/paving/layouts.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

namespace batten::test {

/// The options for a game, through the command line and a document's targets.
class GameFilesTest : public QObject {
    Q_OBJECT

    static Finished convert(const Workspace& work, const QString& file, const QStringList& more = {}) {
        return work.batten(
            QStringList{"convert", "in.batten", "-o", file, "--collision", "--chunk=60", "--lods=2", "--lightmap-uvs"} +
            more);
    }

    static Scene shortRoad() {
        SceneSpline road = withPreset(strip({{0, 0, 0}, {60, 2, 20}, {120, 0, 0}}, 3), "Country road");
        road.name = "Road";
        return sceneOf({road});
    }

private Q_SLOTS:
    void gltfIsValidWithEveryPreset() {
        Scene scene = windingStage(1);
        Random random(2);
        for (const Preset& preset : builtInPresets())
            scene.splines.push_back(withPreset(random.spline(true), preset.name));
        scene.splines.push_back(splineThrough({}));
        const Workspace work;
        work.write("in.batten", sceneOf(scene.splines));
        for (const QString engine : {"godot", "unreal"}) {
            const Finished done = convert(work, engine + ".glb", {"--engine=" + engine, "--no-table"});
            QVERIFY2(done.status == 0, done.err.c_str());
        }
        SKIP_ON_WINDOWS("Node");
        const Finished validator =
            work.run("node", {sourcePath("tests/node/validate_gltf.js"), "godot.glb", "unreal.glb"});
        QVERIFY2(validator.out == "[]\n", (validator.out + validator.err).substr(0, 2000).c_str());
    }

    void namesSuitTheEngine() {
        const Workspace work;
        work.write("in.batten", shortRoad());
        for (const auto& [engine, name] :
             {std::pair("godot", "Road_Asphalt_collider-colonly\""), {"unity", "Road_Asphalt_collider\""}}) {
            QCOMPARE(convert(work, "road.gltf", {QString("--engine=") + engine}).status, 0);
            CHECK_CONTAINS(work.read("road.gltf"), name);
            CHECK_CONTAINS(work.read("road.gltf"), "\"Road_Centre line_c001_LOD2\"");
            QVERIFY(work.read("road.gltf").find("line_collider") == std::string::npos);
        }
        CHECK_CONTAINS(
            work.read("road.gltf.import"),
            "\"PATH:Road/Road_chunk001/Road_Asphalt_c001_LOD1\": {\n\"mesh_instance/visibility_range_begin\"");
        CHECK_CONTAINS(convert(work, "road.fbx", {"--engine=unreal"}).err, "Use Complex Collision As Simple");
    }

    void aFormatSaysWhatItCannotHold() {
        const Workspace work;
        work.write("in.batten", shortRoad());
        CHECK_CONTAINS(convert(work, "road.obj").err, "no lightmap UVs");
        CHECK_CONTAINS(work.read("road.obj"), "o Road_Asphalt_c001_LOD2\n");
        CHECK_CONTAINS(convert(work, "road.obj", {"--engine=godot"}).err, "as one mesh");
        QVERIFY(work.read("road.obj").find("_LOD") == std::string::npos);
        CHECK_CONTAINS(convert(work, "road.svg").err, "holds no meshes");
        CHECK_CONTAINS(convert(work, "road.tscn").err, "without --with-meshes");
        CHECK_CONTAINS(convert(work, "road.glb", {"--with-meshes"}).err, "is for a Godot scene");
        for (const QString bad : {"--lods=5", "--lods=-1", "--chunk=0.5", "--chunk=long"})
            QCOMPARE(work.batten({"convert", "in.batten", "-o", "bad.glb", bad}).status, 2);
    }

    void aTargetAndAPartKeepTheirSettings() {
        Scene scene = shortRoad();
        partCollision(scene.splines[0].parts[3]) = Collision::None;
        scene.settings.exportTargets = {{.path = "target.glb", .game = {true, 60, 2, true}}};
        const Workspace work;
        work.write("in.batten", scene);
        CHECK_CONTAINS(work.read("in.batten"), R"("collision": true, "chunk": 60, "lods": 2, "lightmapUvs": true})");
        CHECK_CONTAINS(work.read("in.batten"), R"("collision": "none")");
        QCOMPARE(work.batten({"export", "in.batten"}).status, 0);
        QCOMPARE(convert(work, "typed.glb").status, 0);
        QVERIFY(work.read("target.glb") == work.read("typed.glb"));
        QVERIFY(work.read("target.glb").find("Shoulders_collider") == std::string::npos);
        SKIP_ON_WINDOWS("Node");
        QCOMPARE(work.run("node", {sourcePath("tests/node/check_schema.js"), sourcePath("resources/batten.schema.json"),
                                   "in.batten"})
                     .out,
                 "[[]]\n");
    }

    void inVersion1TheKeysAreTheUsersOwn() {
        const Workspace work;
        work.write("in.batten", R"({"format": "batten", "version": 1, "exports": [{"path": "a.gltf", "lods": "many"}],
            "splines": [{"name": "A", "points": [{"position": [0, 0, 0]}, {"position": [9, 0, 0]}],
            "extrusions": [{"name": "B", "profile": [[-1, 0], [1, 0]], "collision": "none"}]}]})");
        QCOMPARE(work.batten({"export", "in.batten"}).status, 0);
        QCOMPARE(convert(work, "a.gltf").status, 0);
        CHECK_CONTAINS(work.read("a.gltf"), "A_B_collider");
    }
};

BATTEN_TEST(GameFilesTest)

} // namespace batten::test

#include "game_files_test.moc"
