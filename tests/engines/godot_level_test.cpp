#include "io/files.h"
#include "io/godot/godot_text.h"
#include "io/load.h"
#include "tests/engines/small_stage.h"
#include "tests/support/checks.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <cstring>
#include <map>

namespace batten::test {

/// What can be told of `--with-meshes` and the Godot kits without Godot 4.
class GodotLevelTest : public QObject {
    Q_OBJECT

    /// Nodes by their paths, and resources by the values that refer to them.
    struct Level {
        std::string text;
        std::map<std::string, io::GodotSection> nodes;
        std::map<std::string, io::GodotSection, std::less<>> resources;

        Level(const Workspace& work, const Scene& scene, const QStringList& options = {}) {
            work.write("in.batten", scene);
            const Finished done =
                work.batten(QStringList{"convert", "in.batten", "-o", "l.tscn", "--with-meshes"} + options);
            if (done.status != 0)
                throw std::runtime_error(done.err);
            text = work.read("l.tscn");
            for (const io::GodotSection& section : io::parseGodotText(text)) {
                const std::string parent = section.attribute("parent");
                const std::string path = (parent.size() > 1 ? parent + '/' : "") + section.attribute("name");
                if (section.tag == "sub_resource" && nodes.empty())
                    resources["SubResource(\"" + section.attribute("id") + "\")"] = section;
                else if (section.tag == "node" &&
                         ((parent.size() > 1 && !nodes.contains(parent)) || !nodes.emplace(path, section).second))
                    throw std::runtime_error(path + " is there twice, or has no parent");
            }
        }
        Level(const Level&) = delete;

        const io::GodotSection& resourceOf(const std::string& node, std::string_view property) const {
            return resources.at(std::string(nodes.at(node).properties.at(property)));
        }
        QStringList pathsOf(const std::string& type) const {
            QStringList paths;
            for (const auto& [path, node] : nodes) {
                if (node.attribute("type") == type)
                    paths.append(QString::fromStdString(path));
            }
            return paths;
        }
    };

    template <typename Record>
    static std::vector<Record> recordsIn(std::string_view value) {
        const QByteArray bytes = QByteArray::fromBase64(io::unquoteGodot(io::godotArguments(value)).c_str());
        std::vector<Record> records(std::size_t(bytes.size()) / sizeof(Record));
        std::memcpy(records.data(), bytes.constData(), records.size() * sizeof(Record));
        return records;
    }

    static Scene plainRoad() {
        SceneSpline road = splineThrough({{0, 2, 0}, {40, 2, 0}}, PointMode::Linear);
        road.name = "Road";
        road.parts = {Extrusion{.name = "Deck", .profile = {{-3, 0}, {3, 0}}},
                      Placement{.name = "Posts", .spacing = 10}};
        return sceneOf({road});
    }

private Q_SLOTS:
    void aDeckFacesUpByGodotsWindingAndCopiesAreOneMultimesh() {
        const Workspace work;
        const Level level(work, plainRoad());
        const std::string_view list = level.resourceOf("Meshes/Road/Road_Deck", "mesh").properties.at("_surfaces");
        const io::GodotSection::Values surface = io::godotEntries(list.substr(1, list.size() - 2));
        const auto positions = recordsIn<glm::vec3>(surface.at("vertex_data"));
        const auto indices = recordsIn<std::uint16_t>(surface.at("index_data"));
        Vec3 area(0);
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const glm::vec3 first = positions.at(indices[i]);
            area += glm::cross(positions.at(indices[i + 2]) - first, positions.at(indices[i + 1]) - first) / 2.0F;
        }
        CHECK_NEAR(area, Vec3(0, 240, 0), 1e-3);

        const auto rows =
            io::godotNumbers(level.resourceOf("Meshes/Road/Road_Posts", "multimesh").properties.at("buffer"));
        QCOMPARE(rows.size(), 5U * 12);
        for (std::size_t i = 0; i < 5; ++i)
            CHECK_NEAR(rows[12 * i + 3], 10.0 * double(i), 1e-4);
        QVERIFY(level.pathsOf("CollisionShape3D").filter("Meshes/Collider/Road_Deck").size() == 1);
    }

    void nodesKeepTheirPathsThroughEdits() {
        const Workspace work;
        Scene scene = smallStage(work);
        const Level before(work, scene);
        QVERIFY(before.pathsOf("MeshInstance3D").contains("Meshes/Tee/Tee"));
        scene.splines[0].points[0].position.x -= 70;
        scene.splines[0].parts.insert(scene.splines[0].parts.begin(), Placement{.name = "Cones", .spacing = 30});
        scene.splines.insert(scene.splines.begin(), roadBetween({0, 50, 0}, {90, 50, 0}));
        scene.assignIds();
        const Level after(work, scene);
        for (const auto& [path, node] : before.nodes)
            QVERIFY2(after.nodes.contains(path) && after.nodes.at(path).attribute("type") == node.attribute("type"),
                     path.c_str());
    }

    void namesAreTextAndNeverClash() {
        const Workspace work;
        Scene scene = smallStage(work);
        scene.splines[0].name = "Terrain";
        scene.splines[1].name = "a/\"b\"]\n[node name=\"x\"";
        const Level level(work, scene);
        QCOMPARE(level.nodes.at("Terrain").attribute("type"), "Path3D");
        QVERIFY(level.nodes.contains("Terrain_2/Terrain_1_0") && !level.nodes.contains("x"));
        QCOMPARE(io::load(work.path("l.tscn")).scene.splines.size(), 2U);
    }

    void levelsTakeOverFromOneAnother() {
        const Workspace work;
        const Level level(work, smallStage(work), {"--chunk=100", "--lods=2"});
        const QStringList asphalt = level.pathsOf("MeshInstance3D").filter("Road_Asphalt_c000");
        QCOMPARE(asphalt.size(), 3);
        double reached = 0;
        for (const QString& path : asphalt) {
            const auto& properties = level.nodes.at(path.toStdString()).properties;
            QCOMPARE(io::godotNumbers(properties.at("visibility_range_begin")).at(0), reached);
            reached = io::godotNumbers(properties.at("visibility_range_end")).at(0);
            QCOMPARE(reached == 0, path == asphalt.back());
        }
    }

    void aTerrainIsEnoughAndItsColliderHasItsHeights() {
        const Workspace work;
        Scene scene = smallStage(work);
        scene.splines.clear();
        const Level level(work, scene);
        const auto placing =
            io::godotNumbers(level.nodes.at("Terrain/Collider/Terrain_1_0").properties.at("transform"));
        const auto& shape = level.resourceOf("Terrain/Collider/Terrain_1_0", "shape").properties;
        const auto heights = io::godotNumbers(shape.at("map_data"));
        QVERIFY(shape.at("map_width") == "73" && shape.at("map_depth") == "51" && heights.size() == 73U * 51);
        for (int i = 0; i < 73 * 51; i += 7) {
            const Vec3 at = Vec3(i % 73 - 36, heights[i], std::floor(i / 73.0) - 25) * placing[0] +
                            Vec3(placing[9], placing[10], placing[11]);
            CHECK_NEAR(at.y, 50 + 2 * std::sin(at.x / 9) * std::cos(at.z / 7), 0.002);
        }
    }

    void theReportNamesWhatTheLevelUses() {
        const Workspace work;
        work.write("in.batten", smallStage(work));
        const auto report =
            work.batten({"convert", "in.batten", "-o", "l.tscn", "--with-meshes", "--json"}).json().at(0);
        QVERIFY(report.at("uses").at(0).get<std::string>().ends_with("/land.asc"));
        QVERIFY(report.at("splines").at(0).at("triangles") > 1000 && report.at("splines").at(0).contains("curve"));
        QVERIFY2(report.at("warnings").empty(), report.at("warnings").dump().c_str());
    }

    void godot3IsRefusedAnd2dStaysPaths() {
        const Workspace work;
        Scene scene = plainRoad();
        work.write("in.batten", scene);
        const Finished old = work.batten({"convert", "in.batten", "-o", "l.tscn", "--with-meshes", "--engine=godot3"});
        CHECK_CONTAINS(old.err, "Godot 4");
        QVERIFY(old.status != 0 && !work.files().contains("l.tscn"));
        scene.settings.flat = true;
        const Level flat(work, scene);
        QVERIFY(flat.pathsOf("Path2D").size() == 1 && !flat.nodes.contains("Meshes"));
    }

    void theKitsHoldAllThatTheyName() {
        for (const QString kit : {"godot-addon", "godot-demo"}) {
            const Workspace work;
            QCOMPARE(work.batten({"kit", kit, "-o", "."}).status, 0);
            QCOMPARE(work.files().contains("project.godot"), kit == "godot-demo");
            QCOMPARE(QFileInfo(work.read(".godot/batten_program").c_str()), QFileInfo(battenProgram()));
            const QRegularExpression naming("(?:preload\\(|script=|path=|main_scene=)\"(res://)?([^\"]+)\"");
            int named = 0;
            for (QDirIterator each(work.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
                const QFileInfo file(each.next());
                for (const auto& match : naming.globalMatch(QString::fromStdString(io::readFile(file.filePath())))) {
                    const QDir folder = match.hasCaptured(1) ? QDir(work.path()) : file.dir();
                    QVERIFY2(folder.exists(match.captured(2)), qPrintable(match.captured()));
                    ++named;
                }
            }
            QVERIFY(named >= 10);
        }
    }

    void theDemoLeavesAProjectAlone() {
        const Workspace work;
        work.write("project.godot", "mine");
        const Finished done = work.batten({"kit", "godot-demo", "-o", "."});
        QVERIFY(done.status != 0);
        CHECK_CONTAINS(done.err, "new folder");
        QVERIFY(work.files().size() == 1 && work.read("project.godot") == "mine");
    }
};

BATTEN_TEST(GodotLevelTest)

} // namespace batten::test

#include "godot_level_test.moc"
