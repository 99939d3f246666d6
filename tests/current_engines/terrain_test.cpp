#include "tests/current_engines/programs.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

#include <fmt/format.h>

namespace batten::test {

/// A lopsided hill and a banked road across its flank, each through the program's own importer.
class TerrainTest : public QObject {
    Q_OBJECT

    static constexpr Vec3 corner{-64, 3, -64};
    static constexpr Vec3 summit{66, 43, -34};

    static void exportHill(const Workspace& work) {
        std::string grid = "ncols 161 nrows 101 ";
        for (int i = 0; i < 161 * 101; ++i) {
            const Vec2 away = Vec2(i % 161 - 130, i / 161 - 30) / Vec2(70, 40);
            grid += fmt::format("{:.3f} ", 40 * std::exp(-glm::length(away)));
        }
        work.write("hill.asc", grid);
        Scene scene = sceneOf({splineThrough({{-50, 12, 20}, {0, 14, -20}, {40, 18, 10}, {85, 16, 0}})});
        SceneSpline& road = scene.splines[0];
        road.points[1].roll = 12;
        road.points[2].roll = -12;
        road.blend = Blend::Smooth;
        road.width = {2, 4};
        road.earthworks.emplace();
        road.parts = {Extrusion{.profile = {{-2, 0}, {4, 0}}}};
        scene.settings.terrain = {.path = "hill.asc", .origin = corner};
        work.write("in.batten", scene);
        work.batten({"convert", "in.batten", "-o", "road.glb", "--no-table"});
        work.batten({"terrain", "in.batten", "-o", "land.glb"});
        work.batten({"terrain", "in.batten", "-o", "land.exr", "--engine=godot"});
    }

    static void judge(const std::string& program, const nlohmann::json& found) {
        const std::vector<double> gaps = found.at("gaps");
        QVERIFY(gaps.size() > 300);
        const auto [least, most] = std::ranges::minmax(gaps);
        printFigure(fmt::format("{}, terrain: {:.0f} to {:.0f} mm under the road", program, 1000 * least, 1000 * most));
        CHECK_NEAR(least, 0.05, 0.025);
        CHECK_NEAR(most, 0.05, 0.025);
        CHECK_NEAR(toVec3(found.at("summit")), summit, 0.01);
        CHECK_NEAR(toVec3(found.at("brightest")), summit - Vec3(corner.x, 0, corner.z), 1e-4);
    }

private Q_SLOTS:
    void theHillLandsUnderItsRoadInGodot() {
        SKIP_WITHOUT(godot4);
        const GodotProject project;
        exportHill(project);
        project.import();
        judge("Godot 4", project.runScript("tests/current_engines/fixtures/ground_under_road.gd"));
    }

    void theHillLandsUnderItsRoadInBlender() {
        SKIP_WITHOUT(blender4);
        const Workspace work;
        exportHill(work);
        const Finished blender = runBlender(work, blender4, "tests/current_engines/fixtures/ground_under_road.py");
        QVERIFY2(blender.status == 0, blender.err.c_str());
        judge("Blender 4", nlohmann::json::parse(work.read("found.json")));
    }
};

BATTEN_TEST(TerrainTest)

} // namespace batten::test

#include "terrain_test.moc"
