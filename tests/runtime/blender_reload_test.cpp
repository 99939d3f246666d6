#include "io/load.h"
#include "model/curve/curve.h"
#include "model/scene/junctions.h"
#include "tests/current_engines/programs.h"
#include "tests/support/checks.h"

namespace batten::test {

/// The add-on's meshes and reloads, and what it carries unseen; see drivers/blender_reload_driver.py.
class BlenderReloadTest : public QObject {
    Q_OBJECT

    Workspace work_;
    nlohmann::json seen_;
    Scene first_;

    Scene exported(const QString& edit) const { return io::load(work_.path("out/" + edit + ".batten")).scene; }
    const nlohmann::json& shown(const char* step, const char* name) const {
        return seen_.at(step).at("objects").at(name);
    }

    static constexpr const char* importerIsBroken = "The glTF importer of Debian 12's Blender fails with its NumPy.";
    bool lacksImporter() const {
        return seen_["first"]["trouble"].dump().find("'numpy' has no attribute") != std::string::npos;
    }

private Q_SLOTS:
    void initTestCase() {
        const QString blender = programUnderTest("blender");
        if (blender.isEmpty())
            QSKIP("This Blender is absent; scripts/prove-engines unpacks it.");
        auto stage = nlohmann::json::parse(R"({"format": "batten", "version": 2, "user": {"level": 3},
            "terrain": {"hills": {"seed": 1, "size": 33}, "origin": [-20, -9, -64], "cell": 4, "height": 5},
            "materials": [{"name": "Tar", "pattern": "asphalt"}],
            "exports": [{"path": "game/stage.btable"}],
            "splines": [
              {"id": 4, "name": "Road", "width": [3, 3], "earthworks": {"except": [[2.25, 2.5]]},
               "points": [{"position": [0, 0, 0]}, {"position": [30, 0, 0]}, {"position": [60, 0, 0]}, {"position": [90, 0, 0]}],
               "extrusions": [{"name": "Deck", "profile": [[-3, 0], [3, 0]], "side": "between", "material": "Tar"}],
               "placements": [{"name": "Posts", "box": [0.2, 1, 0.2], "mode": "count", "count": 3, "offset": [5, 0]}],
               "markers": [{"name": "Start", "at": 0.5}],
               "motion": {"gravity": true, "speed": 9, "drives": [{"range": [0.25, 1.5], "speed": 12}]}},
              {"id": 7, "name": "Lane", "width": [3, 3], "transform": {"translation": [30, 0, 0], "rotation": [0, 0.6, 0, 0.8]},
               "points": [{"position": [0, 0, 0]}, {"position": [40, 0, 0]}],
               "extrusions": [{"name": "Deck", "profile": [[-3, 0], [3, 0]], "side": "between", "material": "Tar"}],
               "camera": {"fov": 40, "targets": [{"range": [0.25, 0.5], "spline": 4}]}},
              {"id": 8, "name": "Spare", "transform": {"translation": [0, 20, 0]},
               "points": [{"position": [0, 0, 9]}, {"position": [9, 0, 9]}]}],
            "junctions": [{"name": "Fork", "radius": 4, "arms": [{"spline": 4, "at": 1}, {"spline": 7, "at": 0}]}]})");
        work_.write("first.json", stage.dump());
        first_ = io::load(work_.path("first.json")).scene;
        stage["splines"].erase(2);
        stage["splines"][0]["points"][3]["position"][0] = 120;
        stage["splines"][0]["markers"][0]["at"] = 2;
        stage["splines"][0]["placements"][0]["count"] = 4;
        stage["splines"][1]["name"] = "Drive";
        stage["terrain"]["origin"][0] = -30;
        work_.write("second.json", stage.dump());
        work_.write("broken.json", stage.dump().substr(0, 99));
        stage["splines"][0]["extrusions"][0] = {{"profile", {{0, 0}, {1, 0}}}, {"texture", "absent.png"}};
        work_.write("unbuildable.json", stage.dump());
        work_.write("out/.keep", "");

        QCOMPARE(work_.batten({"kit", "blender", "-o", "."}).status, 0);
        work_.environment.insert("HOME", work_.path("home"));
        work_.environment.insert("XDG_CONFIG_HOME", work_.path("home"));
        work_.environment.insert("BATTEN_PROGRAM", battenProgram());
        const Finished finished =
            work_.run(blender, {"--background", "--factory-startup", "--python-exit-code", "1", "--python",
                                sourcePath("tests/runtime/drivers/blender_reload_driver.py"), "--",
                                work_.path("batten_curves.zip")});
        QVERIFY2(finished.status == 0, finished.err.c_str());
        seen_ = nlohmann::json::parse(work_.read("seen.json"));
    }

    void aNewFileHasAllThatTheOldOneHad() {
        const Finished diff = work_.batten({"diff", "first.json", "out/same.batten"});
        QVERIFY2(diff.status == 0, (diff.out + diff.err).c_str());
        QVERIFY(exported("same").settings.exportTargets.at(0).path == "../game/stage.btable");
    }

    void junctionsDrivesAndTunnelsStayWhereTheyWere() {
        for (const QString edit : {"subdivided", "reversed"}) {
            const Scene back = exported(edit);
            const Junctions junctions(back);
            QCOMPARE(junctions.all().size(), 1U);
            const Junction& fork = junctions.all().front();
            QVERIFY(fork.name == "Fork" && fork.radius == 4 && fork.gap() < 1e-9);
            CHECK_NEAR(fork.position(), Vec3(30, 0, 0), 1e-9);
            QCOMPARE(fork.arms.at(0).point(), edit == "reversed" ? 2U : 3U);

            const SceneSpline& road = back.splines.at(0);
            const auto metres = [&](const PlaceRange& range) {
                const Vec2 ends(Curve(road).positionAtKey(range.from).x, Curve(road).positionAtKey(range.to).x);
                return edit == "reversed" ? Vec3(ends.y, ends.x, 0) : Vec3(ends, 0);
            };
            CHECK_NEAR(metres(road.motion.value().drives.at(0).range), Vec3(7.5, 45, 0), 1e-3);
            CHECK_NEAR(metres(road.earthworks.value().except.at(0)), Vec3(67.5, 75, 0), 1e-3);
            QVERIFY(back.splines.at(1).camera == first_.splines[1].camera);
        }
    }

    void aMovedArmTakesTheOtherAlong() {
        const Scene back = exported("lifted");
        const Junctions junctions(back);
        QCOMPARE(junctions.all().size(), 1U);
        for (const JunctionArm& arm : junctions.all().front().arms)
            CHECK_NEAR(arm.position(), Vec3(30, 3, 0), 1e-5);
    }

    void whatNamesSomethingDeletedGoesWithIt() {
        const Scene thinned = exported("thinned");
        QVERIFY(thinned.splines.at(0).ties.empty() && thinned.splines.at(1).points == first_.splines[1].points);
        const Scene lone = exported("lone");
        QVERIFY(lone.splines.at(0).ties.empty() && lone.splines[0].camera.value().targets.empty());
    }

    void meshesAndTerrainArriveOnTheCurves() {
        if (lacksImporter())
            QSKIP(importerIsBroken);
        QVERIFY2(seen_["first"]["trouble"].get<std::string>().empty(), seen_["first"]["trouble"].dump().c_str());
        CHECK_NEAR(toVec3(shown("first", "Road_Deck")["low"]), Vec3(0, 0, -3), 1e-4);
        CHECK_NEAR(toVec3(shown("first", "Road_Deck")["high"]), Vec3(90, 0, 3), 1e-4);
        CHECK_NEAR(shown("first", "Terrain_0_0")["low"][0].get<double>(), -20, 1e-4);
        CHECK_NEAR(shown("first", "Terrain_0_0")["high"][2].get<double>(), 64, 1e-4);
        QVERIFY(shown("first", "Fork")["type"] == "MESH" && shown("first", "Road")["type"] == "CURVE");
        QVERIFY(shown("first", "Lane_Deck")["materials"] == nlohmann::json::array({"Tar"}));
        QCOMPARE(seen_["again"].dump(), seen_["first"].dump());
    }

    void aReloadKeepsWhatTheUserDid() {
        if (lacksImporter())
            QSKIP(importerIsBroken);
        CHECK_NEAR(shown("second", "Road")["high"][0].get<double>(), 120, 1e-4);
        CHECK_NEAR(toVec3(shown("second", "Road_Deck")["high"]), Vec3(120, 0, 3), 1e-4);
        CHECK_NEAR(toVec3(shown("second", "Start")["low"]), Vec3(60, 0, 0), 1e-4);
        CHECK_NEAR(shown("second", "Terrain_0_0")["low"][0].get<double>(), -30, 1e-4);
        for (const char* name : {"Road", "Start", "Road_Deck", "Bent post"})
            QVERIFY2(shown("second", name)["note"] == "mine", name);
        QVERIFY(shown("second", "Road")["bevel"] == 0.25 && shown("second", "Lamp")["parent"] == "Road_Deck");
        QVERIFY(shown("second", "Road_Deck")["modifiers"][0] == "Thick");
        QVERIFY(shown("second", "Road_Deck")["materials"][0] == "Wet");
        QVERIFY(shown("second", "Drive_Deck")["materials"][0] == "Tar");
        QVERIFY(shown("second", "Road_Posts_0007")["parent"] == "Road_Posts");
        CHECK_NEAR(toVec3(shown("second", "Sign")["low"]), Vec3(1, 23, -2), 1e-4);
        for (const char* gone : {"Spare", "Lane", "Lane_Deck", "Road_Posts_0001", "Road.001", "Road_Deck.001"})
            QVERIFY2(!seen_["second"]["objects"].contains(gone), gone);
    }

    void whatCannotBeReadOrBuiltLeavesTheLastGoodScene() {
        if (lacksImporter())
            QSKIP(importerIsBroken);
        CHECK_CONTAINS(seen_["broken"]["trouble"], "it is damaged");
        QVERIFY(seen_["broken"]["objects"] == seen_["second"]["objects"]);
        CHECK_CONTAINS(seen_["unbuildable"]["trouble"], "absent.png");
        QVERIFY(shown("unbuildable", "Road_Deck") == shown("second", "Road_Deck"));
    }

    void editsInBlenderAreNeverLostUnasked() {
        if (lacksImporter())
            QSKIP(importerIsBroken);
        CHECK_CONTAINS(seen_["both"]["trouble"], "\"Road\" has edits that were not exported");
        CHECK_NEAR(toVec3(shown("both", "Road")["high"]), Vec3(120, 3, 0), 1e-4);
        CHECK_NEAR(toVec3(shown("discarded", "Road")["high"]), Vec3(90, 0, 0), 1e-4);
        // Once exported they come back as meshes, and a curve that was drawn here does not come back twice.
        QVERIFY2(seen_["sent"]["trouble"].get<std::string>().empty(), seen_["sent"]["trouble"].dump().c_str());
        CHECK_NEAR(shown("sent", "Road_Deck")["high"][1].get<double>(), 3, 1e-2);
        QCOMPARE(seen_["sent"]["objects"].size(), seen_["discarded"]["objects"].size() + 1);
    }
};

BATTEN_TEST(BlenderReloadTest)

} // namespace batten::test

#include "blender_reload_test.moc"
