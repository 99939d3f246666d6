#include "model/curve/nearest.h"
#include "model/scene/measured_channel.h"
#include "tests/runtime/reader_session.h"
#include "tests/support/checks.h"
#include "tests/support/placed_splines.h"

#include <QFileInfo>

namespace batten::test {

/// Unity's package and Unreal's script, against stand-ins, since neither engine can be run here.
class EngineKitsTest : public QObject {
    Q_OBJECT

    static Vec3 fromUnreal(const nlohmann::json& centimetres) {
        const Vec3 v = toVec3(centimetres) / 100.0;
        return {v.x, v.z, v.y};
    }

    static void compareSpline(const nlohmann::json& component, const SceneSpline& spline) {
        QVERIFY(component["closed"] == spline.closed && component["updated"] == true);
        const Curve curve(spline);
        const nlohmann::json& points = component["points"];
        double length = 0;
        for (std::size_t i = 0; i + (spline.closed ? 0 : 1) < points.size(); ++i) {
            const nlohmann::json& next = points[(i + 1) % points.size()];
            QVERIFY(points[i]["input_key"] == i && points[i]["type"] == "custom");
            const Vec3 start = fromUnreal(points[i]["position"]);
            const Vec3 end = fromUnreal(next["position"]);
            const Vec3 bulge = fromUnreal(points[i]["leave_tangent"]) - fromUnreal(next["arrive_tangent"]);
            const Vec3 middle = (start + end) / 2.0 + bulge / 8.0;
            CHECK_NEAR(nearest(curve, middle).gap, 0, 1e-3);
            length += glm::distance(start, middle) + glm::distance(middle, end);

            // Of a point's rotation, Unreal uses only the Z axis.
            const Vec3 angles = glm::radians(toVec3(points[i]["rotation"]));
            const Vec3 up = glm::angleAxis(-angles.y, axisY) * glm::angleAxis(angles.x, axisZ) *
                            glm::angleAxis(angles.z, axisX) * axisY;
            const Frame frame = curve.frameAtKey(nearest(curve, start).key);
            CHECK_NEAR(glm::degrees(std::atan2(glm::dot(up, frame.right()), glm::dot(up, frame.up))), 0, 0.25);
        }
        CHECK_NEAR(length / curve.length(), 1, 0.02);
    }

private Q_SLOTS:
    void unitysPackageHoldsTheLooseKitsInItsTwoAssemblies() {
        const Workspace work;
        const QString package = "Packages/org.batten.splines/";
        const auto paths = work.batten({"kit", "unity-package", "-o", "Packages", "--json"}).json();
        const auto manifest = nlohmann::json::parse(work.read(package + "package.json"));
        QVERIFY(manifest["name"] == "org.batten.splines" && manifest["dependencies"].contains("com.unity.splines"));
        const auto runtime = nlohmann::json::parse(work.read(package + "Runtime/Batten.Splines.asmdef"));
        const auto editor = nlohmann::json::parse(work.read(package + "Editor/Batten.Splines.Editor.asmdef"));
        QVERIFY(editor["references"][0] == runtime["name"] && editor["includePlatforms"][0] == "Editor");

        std::size_t scripts = 0;
        for (const char* kit : {"unity", "unity-splines"}) {
            for (const std::string path : work.batten({"kit", kit, "-o", ".", "--json"}).json()) {
                const QString name = QFileInfo(QString::fromStdString(path)).fileName();
                const bool needsEditor = work.read(name).find("using UnityEditor") != std::string::npos;
                QVERIFY(work.read(package + (needsEditor ? "Editor/" : "Runtime/") + name) == work.read(name));
                ++scripts;
            }
        }
        QCOMPARE(paths.size(), scripts + 4);
    }

    void unitysPackageMakesCollidersOfOursAlone() {
        const Workspace work;
        const Finished built = compileCSharp(work, {"-out:model.exe"},
                                             {"resources/unity/org.batten.splines/Editor/BattenColliders.cs",
                                              "tests/runtime/drivers/UnityModelStandIn.cs"});
        QVERIFY2(built.status == 0, (built.out + built.err).c_str());
        QCOMPARE(work.run("mono", {"model.exe", "Road_collider:Batten_collider", "Tree_collider:Bark", "Road:Tar"}).out,
                 "MeshCollider of 1 Road_collider\nMeshRenderer of 2 \nMeshRenderer of 2 \n");
    }

    void unrealsScriptMakesActorsAndThenUpdatesThem() {
        const Workspace work;
        const SceneSpline circuit = circuitWithPlaces();
        SceneSpline moved = roadWithPlaces();
        moved.name = circuit.name;
        moved.points[1].position.y += 5;
        moved.markers.pop_back();
        work.write("first.batten", sceneOf({circuit}));
        work.write("second.batten", sceneOf({moved}));
        work.batten({"convert", "first.batten", "second.batten", "-o", ".", "--format=json", "--engine=unreal"});
        work.batten({"kit", "unreal", "-o", "Batten"});
        const Finished run =
            work.run("python3", {"-B", sourcePath("tests/runtime/drivers/unreal_driver.py"), "Batten/batten_splines.py",
                                 "first.json", "second.json", "first.batten"});
        QVERIFY2(run.status == 0, run.err.c_str());
        const nlohmann::json runs = run.json();

        const nlohmann::json& actors = runs[0]["actors"];
        QCOMPARE(actors.size(), circuit.markers.size() + 1);
        compareSpline(actors[0]["spline"], circuit);
        const Curve curve(circuit);
        for (std::size_t i = 0; i < circuit.markers.size(); ++i) {
            QVERIFY(actors[i + 1]["parent"] == "Circuit" && actors[i + 1]["tags"][1] == circuit.markers[i].name);
            CHECK_NEAR(fromUnreal(actors[i + 1]["pose"][0]), curve.positionAtKey(circuit.markers[i].at), 1e-6);
        }
        QVERIFY(actors[3]["tags"].back() == "Value=-4");
        Ruler ruler(curve);
        for (const Channel& channel : circuit.channels) {
            const QString asset =
                "/Game/Batten/my_track/Circuit_" + QString::fromStdString(channel.name).replace(' ', '_');
            const std::vector<std::array<double, 2>> keys = runs[0]["curves"].at(asset.toStdString());
            const auto [least, most] = std::ranges::minmax(channel.keys, {}, &ChannelKey::value);
            CHECK_NEAR(keys.back()[0] - keys.front()[0], 100 * curve.length(), 0.01);
            for (std::size_t i = 1; i < keys.size(); ++i) {
                if (keys[i][0] - keys[i - 1][0] > 1)
                    CHECK_NEAR((keys[i][1] + keys[i - 1][1]) / 2,
                               MeasuredChannel::of(channel, ruler).valueAt((keys[i][0] + keys[i - 1][0]) / 200),
                               1e-3 * (most.value - least.value));
            }
        }

        QVERIFY(runs[1]["actors"].size() == actors.size() && runs[1]["actors"][0]["label"] == "Renamed");
        compareSpline(runs[1]["actors"][0]["spline"], moved);
        QCOMPARE(runs[1]["actors"][3]["tags"].size(), actors[3]["tags"].size());
        CHECK_CONTAINS(runs[1]["log"], "is no longer in my track.json");
        CHECK_CONTAINS(runs[2]["log"], "my track.json is not Batten's Unreal spline points");
        QVERIFY(runs[2]["actors"] == runs[1]["actors"]);
    }
};

BATTEN_TEST(EngineKitsTest)

} // namespace batten::test

#include "engine_kits_test.moc"
