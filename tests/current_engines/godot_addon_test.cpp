#include "io/assets/assets.h"
#include "io/assets/image.h"
#include "io/load.h"
#include "model/build/spans.h"
#include "model/junctions/site_meshes.h"
#include "model/scene/deck.h"
#include "tests/current_engines/programs.h"
#include "tests/engines/small_stage.h"
#include "tests/support/checks.h"
#include "tests/support/placed_splines.h"

#include <QFile>

#include <fmt/format.h>

namespace batten::test {

/// Whole levels in Godot 4, through `--with-meshes` and through the add-on.
class GodotAddonTest : public QObject {
    Q_OBJECT

    static QString driver(const QString& name) { return "tests/current_engines/drivers/" + name + ".gd"; }

    static void installDemo(GodotProject& project) {
        QFile::remove(project.path("project.godot"));
        project.environment.remove("BATTEN_PROGRAM");
        project.batten({"kit", "godot-demo", "-o", "."});
    }

    /// Makes Godot the linter of the kit's scripts.
    static std::string warningsAsErrors() {
        std::string settings = "[debug]\ngdscript/warnings/directory_rules={\"res://addons\": 1}\n";
        for (const char* warning : {"untyped_declaration", "unsafe_method_access", "unsafe_property_access",
                                    "unused_variable", "unused_parameter", "shadowed_variable",
                                    "shadowed_variable_base_class", "narrowing_conversion", "integer_division"})
            settings += fmt::format("gdscript/warnings/{}=2\n", warning);
        return settings;
    }

    /// Points all over each road's deck and each junction's paving, with their ups.
    static nlohmann::json raysAtDecks(const Scene& scene) {
        nlohmann::json rays;
        const auto add = [&](const Vec3& at, const Vec3& up) { rays.push_back({at.x, at.y, at.z, up.x, up.y, up.z}); };
        const Paving paving = Paving::of(scene.splines, {});
        for (const SceneSpline& spline : scene.splines) {
            const Curve curve(spline);
            const Deck deck(curve, spline);
            if (!deck.hasWidth() || holdsWater(spline)) // A river has no collider.
                continue;
            const std::vector<PlaceRange> paved = paving.pavedOn(spline.id);
            for (double distance = 0.01; distance < curve.length(); distance += 0.37) {
                const Frame frame = curve.frameAtDistance(distance);
                if (std::ranges::any_of(paved, [&](const PlaceRange& range) {
                        const bool inside =
                            frame.key >= std::min(range.from, range.to) && frame.key <= std::max(range.from, range.to);
                        return inside == (range.from <= range.to);
                    }))
                    continue;
                const Vec2 widths = deck.widthsAt(frame) - 0.15;
                for (int i = 0; i <= 6; ++i)
                    add(frame.position + frame.right() * glm::mix(-widths.x, widths.y, i / 6.0), frame.up);
            }
        }
        for (const auto& site : paving.sites()) {
            if (!site->look)
                continue;
            const Built built = buildSite(*site, {io::assetsOf(scene.settings)}).built;
            const Mesh& mesh = built.parts.front().model->submeshes.front().mesh;
            for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
                Vec3 sum(0);
                for (std::size_t corner = i; corner < i + 3; ++corner)
                    sum += mesh.vertices[mesh.indices[corner]].position;
                add(built.placing.matrix() * Vec4(sum / 3.0, 1), axisY);
            }
        }
        return rays;
    }

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT(godot4); }

    void theStageImportsAndIsDriven_data() {
        QTest::addColumn<bool>("example");
        QTest::newRow("The example") << true;
        QTest::newRow("A tunnel and a junction, in chunks") << false;
    }

    void theStageImportsAndIsDriven() {
        QFETCH(bool, example);
        GodotProject project;
        installDemo(project);
        const std::string usual = project.read("project.godot");
        if (!example) {
            project.write("Stage.batten", smallStage(project));
            project.write("Stage.batten.import", "[remap]\nimporter=\"batten.level\"\n[params]\n"
                                                 "meshes/chunk_length=60.0\nmeshes/coarser_levels=2\n");
        }
        project.write("project.godot", usual + warningsAsErrors());
        const Finished import = project.import();
        QVERIFY2(import.status == 0 && import.err.empty(), import.err.c_str());
        project.write("project.godot", usual);

        const Scene scene = io::load(project.path("Stage.batten")).scene;
        const nlohmann::json rays = raysAtDecks(scene);
        project.write("rays.json", rays.dump());
        const nlohmann::json heights = project.runScript(driver("cast_rays"), {"res://Stage.batten"});
        QVERIFY(heights.size() == rays.size() && rays.size() > 4000);
        double worst = 0;
        for (std::size_t i = 0; i < rays.size(); ++i) {
            const double gap = heights[i].is_null() ? infinity : std::abs(heights[i].get<double>());
            QVERIFY2(gap < 0.02, fmt::format("{} m at {}", gap, rays[i].dump()).c_str());
            worst = std::max(worst, gap);
        }

        const nlohmann::json drive = project.runScript(driver("drive_stage"), {}, {"--fixed-fps", "60"});
        printFigure(fmt::format("{}: {} rays within {:.1f} mm; over {} m, jolts to {:.2f} m/s and losses to {:.2f} m/s",
                                QTest::currentDataTag(), rays.size(), 1000 * worst, drive.at("metres").get<int>(),
                                drive.at("jolt").get<double>(), drive.at("loss").get<double>()));
        QVERIFY2(drive.at("car") == true && drive.at("ball") == true && drive.at("metres") > 250, drive.dump().c_str());
        QVERIFY2(drive.at("stray") < 3 && drive.at("loss") < 0.1, drive.dump().c_str());
        // A seam between two bodies gives 1 m/s. The facets of the example's banked hairpins give half of that.
        QVERIFY2(drive.at("jolt") < (example ? 0.75 : 0.5), drive.dump().c_str());
        if (!example) {
            QCOMPARE(drive.at("markers").dump(), R"([["Start",null],["Checkpoint",{"lap":true}]])");
            CHECK_NEAR(std::abs(toVec3(drive.at("end")).z - 17.5), 57.5, 1.5);
        }

        // This one bounces a ball on the edges of any triangles, even in a plane, so its jolts say nothing of seams.
        project.write("project.godot", usual + "[physics]\n3d/physics_engine=\"GodotPhysics3D\"\n");
        const nlohmann::json older = project.runScript(driver("drive_stage"), {}, {"--fixed-fps", "60"});
        QVERIFY2(older.at("car") == true && older.at("ball") == true && older.at("stray") < 3, older.dump().c_str());
    }

    void meshesAreAsGodotImportsThemFromGltf() {
        const GodotProject project;
        const auto writeImage = [&](const QString& name, int side) {
            std::vector<std::uint8_t> pixels;
            for (int i = 0; i < side * side; ++i)
                pixels.insert(pixels.end(),
                              {std::uint8_t(i % side * 255 / side), std::uint8_t(i / side * 255 / side), 200});
            project.write(name, io::pngOf(pixels.data(), side, side, 3));
        };
        writeImage("large.png", 600);
        writeImage("small.png", 37);
        Scene scene = smallStage(project);
        scene.splines[0].transform = {{3, 0, 1}, glm::angleAxis(0.01, axisY)};
        scene.splines[0].ties.clear();
        scene.splines[1].ties.clear();
        partSurface(scene.splines[0].parts[0]).texture = "large.png";
        partSurface(scene.splines[0].parts[0]).normalMap = "small.png";
        project.write("in.batten", scene);
        project.batten({"convert", "in.batten", "-o", "level.tscn", "--with-meshes", "--lightmap-uvs"});
        project.batten({"convert", "in.batten", "-o", "level.glb", "--lightmap-uvs"});
        const nlohmann::json worst = project.runScript(driver("compare_with_gltf"));
        for (const char* what :
             {"position", "normal", "tangent", "uv", "uv2", "colour", "setting", "image", "no mipmaps", "copies"})
            QVERIFY2(worst.value(what, 1.0) < 1e-3, worst.dump().c_str());
        QVERIFY(worst.at("large image") < 0.04);
    }

    void savedChangesArriveAndTheUsersWorkStays() {
        GodotProject project;
        installDemo(project);
        Scene scene = smallStage(project);
        project.write("Stage.batten", scene);
        project.write("game.tscn", "[gd_scene format=3]\n"
                                   "[ext_resource type=\"PackedScene\" path=\"res://Stage.batten\" id=\"1\"]\n"
                                   "[sub_resource type=\"StandardMaterial3D\" id=\"2\"]\n"
                                   "resource_name = \"Mine\"\n"
                                   "[node name=\"Game\" type=\"Node3D\"]\n"
                                   "[node name=\"Stage\" parent=\".\" instance=ExtResource(\"1\")]\n"
                                   "[node name=\"Mine\" type=\"Node3D\" parent=\"Stage/Road/Follower\"]\n"
                                   "[node name=\"Road_Asphalt\" parent=\"Stage/Meshes/Road\"]\n"
                                   "material_override = SubResource(\"2\")\n"
                                   "[node name=\"Mine\" type=\"Node3D\" parent=\"Stage/Meshes/Road/Road_Asphalt\"]\n"
                                   "[editable path=\"Stage\"]\n");
        project.import();

        scene.splines[0].points[0].position.x -= 50;
        scene.splines[0].parts.insert(scene.splines[0].parts.begin(), Placement{.name = "Cones", .spacing = 30});
        project.write("longer.next", scene);
        project.write("flat.next", asciiGridOf([](double, double) { return 40; }));
        project.write("materials/mine.next", "[gd_resource type=\"StandardMaterial3D\" format=3]\n[resource]\n");
        project.write("broken.next", project.read("longer.next").substr(0, 500));
        const nlohmann::json seen =
            project.runScript(driver("edit_while_open"),
                              {"longer.next>Stage.batten", "flat.next>land.asc",
                               "materials/mine.next>materials/Asphalt.tres", "broken.next>Stage.batten"},
                              {"--editor"});
        for (const nlohmann::json& each : seen)
            QVERIFY2(each.at("children").dump() == "[true,true]" && each.at("override") == "Mine", seen.dump().c_str());
        CHECK_NEAR(seen.at(1).at("length"), Curve(scene.splines[0]).length(), 0.05);
        QVERIFY(seen[0].at("west") > -295 && seen[1].at("west") < -335);
        QVERIFY(seen[1].at("summit") > 51);
        CHECK_NEAR(seen.at(2).at("summit"), 40, 1e-3);
        QVERIFY(seen.at(3).at("side") == "res://materials/Asphalt.tres");
        QVERIFY(seen.at(4) == seen[3]);

        // The next day the document is still broken, and the game still runs.
        const std::string message = project.batten({"info", "Stage.batten"}).err;
        const Finished import = project.import();
        CHECK_CONTAINS(import.err, "keeps its last good import");
        CHECK_CONTAINS(import.err, message.substr(message.find("Stage.batten")));
        project.write("rays.json", "[[-60, 50, 20, 0, 1, 0]]");
        QVERIFY(project.runScript(driver("cast_rays"), {"res://game.tscn"}).at(0).is_number());
    }

    void aMissingProgramIsExplainedAndFollowersSignalMarkers() {
        GodotProject project;
        project.write("project.godot", "config_version=5\n[editor_plugins]\n"
                                       "enabled=PackedStringArray(\"res://addons/batten/plugin.cfg\")\n");
        project.batten({"kit", "godot-addon", "-o", "."});
        Scene scene = sceneOf({circuitWithPlaces(), roadWithPlaces()});
        for (SceneSpline& spline : scene.splines)
            spline.markers = {{"A", 0}, {"B", 1.5}, {"C", 5}};
        // A shell would read the dollar.
        project.write("my $HOME é.batten", scene);
        scene.settings.flat = true;
        for (SceneSpline& spline : scene.splines) {
            for (Point& point : spline.points)
                point.position.y = 0;
        }
        project.write("flat.batten", scene);
        project.environment.insert("BATTEN_PROGRAM", project.path("absent"));
        CHECK_CONTAINS(project.import().err, "Editor Settings > Batten");
        project.environment.insert("BATTEN_PROGRAM", battenProgram());
        project.import();

        for (const QString file : {"my $HOME é.batten", "flat.batten"}) {
            const nlohmann::json seen = project.runScript(driver("follow_markers"), {"res://" + file});
            QCOMPARE(seen.at("Circuit").at("moves").dump(),
                     R"([["A","B","C","A","B"],["B","A","C","B","A","C"],["B"]])");
            QCOMPARE(seen.at("Road").at("moves").dump(), R"([["A","B","C"],["B","A"],["B"]])");
            const nlohmann::json& road = seen.at("Road");
            const QString at = "--distance=" + QString::number(road.at("at").get<double>(), 'f', 6);
            const nlohmann::json ours = project.batten({"sample", file, "--spline=Road", at, "--json"}).json();
            CHECK_NEAR(road.at("grip"), ours.at(0).at("channels").at("grip"), 0.01);
            QVERIFY(road.at("none") == 7);
        }
    }
};

BATTEN_TEST(GodotAddonTest)

} // namespace batten::test

#include "godot_addon_test.moc"
