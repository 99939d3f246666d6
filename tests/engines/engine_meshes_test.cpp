#include "io/format.h"
#include "tests/engines/engine_checks.h"
#include "tests/support/parts.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <sstream>

namespace batten::test {

/// glTF, OBJ and FBX as an engine gets them, and what comes back from them.
class EngineMeshesTest : public QObject {
    Q_OBJECT

    /// A wall 1 m high on the curve, with a ring at each entry of its table.
    static Scene wall() {
        SceneSpline spline = withRolls(fence(), {0, 20, -30, 10});
        spline.name = hostileName();
        spline.transform = {{5, 2, -3}, glm::angleAxis(0.4, axisY), {-1, 1, 1.5}};
        spline.density.interval = 1;
        spline.parts = partsOf({{.name = hostileName(), .profile = {{0, 0}, {0, 1}}, .spacing = 1}});
        return sceneOf({spline});
    }

    /// How far the wall's vertices are, at worst, from where the engine's table says its foot and top are.
    static double gapToTable(const Workspace& work, const QString& engine, double height,
                             const std::vector<Vec3>& vertices) {
        work.batten({"bake", "in.batten", "-o", "table.json", "--engine", engine});
        const auto table = nlohmann::json::parse(work.read("table.json"));
        double worst = 0;
        for (const nlohmann::json& sample : table.at("splines").at(0).at("samples")) {
            for (const double lift : {0.0, height}) {
                const Vec3 wanted = toVec3(sample.at("position")) + lift * toVec3(sample.at("up"));
                double gap = infinity;
                for (const Vec3& vertex : vertices)
                    gap = std::min(gap, glm::distance(vertex, wanted));
                worst = std::max(worst, gap);
            }
        }
        return worst;
    }

    static Scene everything() {
        Random random(3);
        Scene scene = wall();
        scene.splines.insert(scene.splines.end(), {splineThrough({}), splineThrough({{1, 2, 3}}), bankedTrack()});
        for (int i = 0; i < 6; ++i)
            scene.splines.push_back(random.spline(i % 2 == 0));
        scene = sceneOf(scene.splines);
        scene.splines[3].id = 4'000'000'000;
        scene.splines[3].unknown = UnknownKeys(R"("empty": [], "large": 12345678901234)");
        scene.splines[3].parts = partsOf({}, {{.box = Vec3(1), .spacing = 20}});
        scene.splines[4].enabled = false;
        scene.settings.references = {{.name = "Hills", .path = "art/hills.obj"}};
        scene.settings.exportTargets = {{.path = "game/all.tscn", .engine = "godot3"}};
        return scene;
    }

private Q_SLOTS:
    void aDocumentComesBackWithTheSameBytes() {
        Scene disabled = sceneOf({track()});
        disabled.splines[0].enabled = false;
        const Workspace work;
        work.write("out/keep", "");
        QStringList validated{sourcePath("tests/node/validate_gltf.js")};
        for (const Scene& scene : {everything(), disabled, Scene()}) {
            for (const QString extension : {"glb", "gltf", "json"}) {
                const QString file = QString("out/%1.%2").arg(validated.size()).arg(extension);
                convertScene(work, scene, file, {"--animate"});
                QCOMPARE(work.batten({"convert", file, "-o", "back.batten"}).status, 0);
                QCOMPARE(work.read("back.batten"), work.read("in.batten"));
                if (extension != "json")
                    validated.append(file);
            }
        }
        SKIP_ON_WINDOWS("Node");
        const Finished validator = work.run("node", validated);
        QVERIFY2(validator.out == "[]\n", (validator.out + validator.err).c_str());
    }

    void blenderPutsTheMeshOnItsTable() {
        SKIP_ON_WINDOWS("Blender");
        Workspace work;
        convertScene(work, wall(), "wall.obj", {"--engine=blender"});
        convertScene(work, wall(), "metres.fbx", {"--engine=blender"});
        QVERIFY(convertScene(work, wall(), "centimetres.fbx", {"--engine=unreal"}) != work.read("metres.fbx"));
        work.environment.insert("HOME", work.path("home"));
        work.environment.insert("XDG_CONFIG_HOME", work.path("home"));
        const Finished blender =
            work.run("blender", {"--background", "--factory-startup", "--python-exit-code", "1", "--python",
                                 sourcePath("tests/engines/fixtures/import_meshes.py")});
        QVERIFY2(blender.status == 0, blender.err.c_str());
        const auto found = nlohmann::json::parse(work.read("vertices.out"));
        for (const char* file : {"wall.obj", "metres.fbx", "centimetres.fbx"}) {
            std::vector<Vec3> vertices;
            std::ranges::transform(found.at(file), std::back_inserter(vertices), toVec3);
            CHECK_NEAR(gapToTable(work, "blender", 1, vertices), 0, 1e-4);
        }
    }

    /// Unity and Unreal cannot be run here. Each mirrors one axis of what it imports.
    void mirroredAsItsImporterDoesAnObjMeetsItsTable() {
        for (const auto& [engine, mirror, metre] :
             {std::tuple("unity", Vec3(-1, 1, 1), 1.0), {"unreal", Vec3(1, -1, 1), 100.0}}) {
            const Workspace work;
            std::istringstream text(convertScene(work, wall(), "wall.obj", {"--engine", engine}));
            std::vector<Vec3> vertices;
            for (std::string word; text >> word;) {
                if (Vec3 v; word == "v" && text >> v.x >> v.y >> v.z)
                    vertices.push_back(v * mirror);
            }
            CHECK_NEAR(gapToTable(work, engine, metre, vertices), 0, 1e-4 * metre);
        }
    }

    void meshesReportTheirSizeAndError() {
        // Near enough a circle of radius 10, on which a step of length s is s² / 80 inside the curve.
        std::vector<Vec3> circle;
        for (int i = 0; i < 360; ++i)
            circle.emplace_back(10 * std::cos(glm::radians(double(i))), 0, 10 * std::sin(glm::radians(double(i))));
        SceneSpline ring = splineThrough(circle, PointMode::Auto, true);
        ring.parts = partsOf({{.profile = {{-1, 0}, {1, 0}}, .spacing = 2}}, {{.box = Vec3(1), .spacing = 10}});
        SceneSpline square = flatSquare();
        square.parts = partsOf({{.profile = {{-1, 0}, {1, 0}}, .spacing = 3}});
        const Workspace work;
        work.write("in.batten", sceneOf({ring, square}));
        for (const QString file : {"out.obj", "out.fbx", "out.glb"}) {
            const nlohmann::json splines =
                work.batten({"convert", "in.batten", "-o", file, "--json"}).json().at(0).at("splines");
            QCOMPARE(splines.at(0).at("triangles").get<int>(), 32 * 2 + 7 * 12);
            QCOMPARE(splines.at(0).at("copies").get<int>(), 7);
            CHECK_NEAR(splines.at(0).at("positionError").get<double>(), std::pow(62.832 / 32, 2) / 80, 1e-4);
            CHECK_NEAR(splines.at(1).at("positionError").get<double>(), 0, 1e-4);
        }
    }

    void whatAMeshFormatLeavesOutIsSaid() {
        Scene scene = sceneOf({wall().splines[0], track(), loop()});
        scene.splines[2].enabled = false;
        const Workspace work;
        work.write("in.batten", scene);
        const std::string obj = work.batten({"convert", "in.batten", "-o", "out.obj", "--animate"}).err;
        for (const char* part :
             {"\"Spline 2\", so it is written as a line", "\"Spline 3\" is not enabled", "no animation"})
            CHECK_CONTAINS(obj, part);
        CHECK_CONTAINS(work.batten({"convert", "in.batten", "-o", "out.fbx"}).err, "\"Spline 2\" is left out");
    }

    void aGltfTableTakesItsDensityFromTheOptions() {
        const Workspace work;
        work.write("in.batten", sceneOf({track()}));
        const auto reportWith = [&](const QString& option) {
            return work.batten({"convert", "in.batten", "-o", "out.glb", "--json", option})
                .json()
                .at(0)
                .at("splines")
                .at(0);
        };
        QCOMPARE(reportWith("--interval=1").at("points").get<int>(), 242);
        QCOMPARE(reportWith("--samples-per-segment=4").at("points").get<int>(), 25);
        CHECK_NEAR(reportWith("--tolerance=0.001").at("positionError").get<double>(), 0.00075, 0.00025);
    }

    void namesStayTextAndSteerNoPathInAnyFormat() {
        Scene scene = sceneOf({wall().splines[0], wall().splines[0]});
        scene.splines[1].name = "/tmp/../=2\r\nv 9 9 9\n../x";
        scene.settings.geoOrigin = GeoOrigin{47, 8};
        for (const io::Format& format : io::formats()) {
            if (!format.write)
                continue;
            const Workspace work;
            work.write("in.batten", scene);
            const QString extension = QString::fromStdString(format.extensions.front());
            QStringList words{format.content == io::Content::Table ? "bake" : "convert",
                              "in.batten",
                              "-o",
                              "a/b/",
                              "--format",
                              extension};
            if (!format.dialects.empty())
                words << "--engine" << QString::fromStdString(std::string(io::engineName(format.dialects.front())));
            QVERIFY2(work.batten(words).status == 0, format.label.c_str());
            for (QDirIterator files(work.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = QDir(work.path()).relativeFilePath(files.next());
                QVERIFY2(file.contains(QRegularExpression(R"(^(in\.batten|a/b/in[^/]*)$)")), qPrintable(file));
            }

            const std::string text = work.read("a/b/in." + extension);
            if (QStringList{"batten", "gltf", "json", "geojson", "battenspline"}.contains(extension)) {
                QVERIFY2(nlohmann::json::accept(text), format.label.c_str());
                CHECK_CONTAINS(text, nlohmann::json(hostileName()).dump());
            } else if (QStringList{"obj", "csv", "tres", "tscn", "svg", "usda"}.contains(extension)) {
                QVERIFY2(!QString::fromStdString(text).contains(
                             QRegularExpression("(^|[\r\n])(v 9|\\[node name=\"x|\"?=)|,\"?=2")),
                         format.label.c_str());
            }
        }
    }
};

BATTEN_TEST(EngineMeshesTest)

} // namespace batten::test

#include "engine_meshes_test.moc"
