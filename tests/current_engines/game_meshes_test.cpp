#include "tests/current_engines/programs.h"
#include "tests/game/stage.h"
#include "tests/support/checks.h"

#include <fmt/format.h>

namespace batten::test {

/// Colliders, levels and lightmap UVs, through Godot 4's own importers.
class GameMeshesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bodiesSlideOverEveryCutAndThroughTheJunction() {
        SKIP_WITHOUT(godot4);
        Scene scene = windingStage(1);
        scene.splines[0].name = "Main road 1.5: Süd";
        const GodotProject project;
        project.write("in.batten", scene);
        const QStringList files{"stage.glb", "stage.fbx"};
        for (const QString& file : files) {
            project.batten({"convert", "in.batten", "-o", file, "--engine=godot", "--no-table", "--collision",
                            "--chunk=30", "--lods=2", "--lightmap-uvs"});
        }
        const Finished imported = project.import();
        QVERIFY2(imported.err.find("ERROR") == std::string::npos, imported.err.c_str());

        const Curve curve(scene.splines[0]);
        nlohmann::json tour;
        nlohmann::json rays;
        for (int metres = 5; metres < curve.length() - 1; ++metres) {
            const Frame frame = curve.frameAtDistance(metres);
            tour.push_back({frame.position.x, frame.position.y, frame.position.z});
            // Diagonals cross the very middle, and the older physics can miss a ray that is exactly on an edge.
            for (const double across : {-2.5, 0.3, 2.5}) {
                const Vec3 at = frame.position + frame.right() * across;
                // A junction's paving has a shape of its own.
                if (glm::length(frame.position) > 15)
                    rays.push_back({at.x, at.y, at.z, frame.up.x, frame.up.y, frame.up.z});
            }
        }
        for (const auto& [a, b, c] :
             trianglesOf(meshesOf(scene, {}), [](const auto& part) { return part.name == "Cross1"; })) {
            const Vec3 at = (a + b + c) / 3.0;
            rays.push_back({at.x, at.y, at.z, 0, 1, 0});
        }
        project.write("tour.json", tour.dump());
        project.write("rays.json", rays.dump());

        const std::string jolt = "Jolt Physics";
        for (const auto& [file, physics] : {std::pair(files[0], jolt),
                                            {files[1], jolt},
                                            {files[0], "GodotPhysics3D"},
                                            {files[1], "GodotPhysics3D"}}) {
            project.write("override.cfg", fmt::format("[physics]\n3d/physics_engine=\"{}\"\n", physics));
            double worst = 0;
            const nlohmann::json heights = project.runScript("tests/current_engines/drivers/cast_rays.gd", {file});
            for (std::size_t i = 0; i < rays.size(); ++i) {
                QVERIFY2(!heights.at(i).is_null(), fmt::format("ray {} {}", i, rays[i].dump()).c_str());
                worst = std::max(worst, std::abs(heights[i].get<double>()));
            }
            const nlohmann::json seen = project.runScript("tests/current_engines/drivers/slide_on_colliders.gd", {file},
                                                          {"--fixed-fps", "60", "--quit-after", "10000"});
            printFigure(fmt::format("Godot 4, {} with {}: {} rays within {:.1f} mm; jolts of a ball and a box {} m/s",
                                    file.toStdString(), physics, rays.size(), worst * 1000, seen.at("jolts").dump()));
            CHECK_NEAR(worst, 0, 0.02);
            QCOMPARE(seen.at("arrived").dump(), "[true,true]");
            // Godot's older physics bumps a body at every edge of every mesh.
            for (const double kick : physics == jolt ? seen.at("jolts") : nlohmann::json::array())
                CHECK_NEAR(kick, 0, 1);

            const auto level = [&](int number) {
                return seen.at("meshes").at(fmt::format("Main road 1_5_ Süd_Edge lines_c001_LOD{}", number));
            };
            QVERIFY2(level(0)[0] == 0 && level(0)[1] > 60 && level(0)[1] == level(1)[0] && level(1)[1] > level(1)[0] &&
                         level(1)[1] == level(2)[0] && level(2)[1] == 0,
                     level(1).dump().c_str());
            for (const auto& [name, mesh] : seen.at("meshes").items())
                QVERIFY2(mesh[2] == true && name.find("collider") == std::string::npos, name.c_str());
        }
    }
};

BATTEN_TEST(GameMeshesTest)

} // namespace batten::test

#include "game_meshes_test.moc"
