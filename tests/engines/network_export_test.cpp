#include "io/load.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"
#include "tests/support/workspace.h"

namespace batten::test {

/// Junctions in `info`, `route` and exported files.
class NetworkExportTest : public QObject {
    Q_OBJECT

    Workspace work_;
    Scene town_ = smallTown();

    Frame frameOf(const nlohmann::json& spline, const nlohmann::json& distance) const {
        return Curve(town_.splines.at(spline.get<std::size_t>() - 1)).frameAtDistance(distance);
    }

private Q_SLOTS:
    void initTestCase() { work_.write("town.batten", town_); }

    void infoListsEachArmByDistance() {
        const nlohmann::json listed = work_.batten({"info", "town.batten", "--json"}).json()[0]["junctions"];
        QCOMPARE(listed.size(), 3U);
        for (const nlohmann::json& junction : listed) {
            QCOMPARE(junction["arms"].size(), 2U);
            for (const nlohmann::json& arm : junction["arms"])
                CHECK_NEAR(frameOf(arm["spline"], arm["distance"]).position, toVec3(junction["position"]), 1e-6);
        }
        QVERIFY(listed[0]["kind"] == "switch" && listed[0]["arms"][1]["reversed"] == true);
        QVERIFY(work_.batten({"info", "town.batten", "--json", "--spline=High"}).json()[0].at("junctions").empty());
        CHECK_CONTAINS(work_.batten({"info", "town.batten"}).out, "Junction \"J2\" (road)");
    }

    void routePrintsTheLegsOrWhyThereAreNone() {
        const auto route = [&](const char* from, const char* to) {
            return work_.batten({"route", "town.batten", "--from", from, "--to", to, "--json"});
        };
        const nlohmann::json found = route("High:10", "Ring:30").json();
        CHECK_NEAR(found["length"].get<double>(), shortestByBruteForce(town_, {1, 10}, {3, 30}), 1e-6);
        QVERIFY(found["legs"][1]["name"] == "Cross" && found["legs"][1]["junction"] == "J3");
        CHECK_CONTAINS(route("High:10", "Main:5").err, "no way leads from \"High\" to \"Main\"");
        CHECK_CONTAINS(route("High:10", "Low:5").err, "is named \"Low\"");
        QCOMPARE(route("High", "Ring:30").status, 2);
    }

    void junctionsComeBackAndTurnsDoNot_data() {
        QTest::addColumn<QStringList>("command");
        for (const QString line : {"bake out.btable --engine=unreal", "bake out.json", "bake out.csv", "bake out.exr",
                                   "convert out.tscn", "convert three.tscn --engine=godot3", "convert out.glb"})
            QTest::newRow(qPrintable(line)) << line.split(' ');
    }
    void junctionsComeBackAndTurnsDoNot() {
        QFETCH(const QStringList, command);
        QCOMPARE(work_.batten(QStringList{command[0], "town.batten", "-o"} + command.mid(1)).status, 0);
        const Scene back = io::load(work_.path(command[1])).scene;
        QCOMPARE(back.splines.size(), town_.splines.size());
        const Junctions got(back);
        const Junctions sent(town_);
        QCOMPARE(got.all().size(), sent.all().size());
        for (std::size_t i = 0; const Junction& junction : got.all()) {
            const Junction& wanted = sent.all()[i++];
            QVERIFY(junction.name == wanted.name && junction.kind == wanted.kind && !junction.isApart());
            CHECK_NEAR(junction.position(), wanted.position(), 1e-3);
            QCOMPARE(junction.stubs().size(), wanted.stubs().size());
        }
    }

    void aGltfHasACurveForEachTurn() {
        QCOMPARE(work_.batten({"convert", "town.batten", "-o", "town.gltf"}).status, 0);
        nlohmann::json gltf = nlohmann::json::parse(work_.read("town.gltf"));
        const nlohmann::json& nodes = gltf["nodes"];
        std::vector<std::size_t> counts;
        for (const nlohmann::json& junction : nodes) {
            if (!junction.contains("/extras/batten/junction"_json_pointer))
                continue;
            counts.push_back(junction["children"].size());
            const Vec3 origin = junction.contains("translation") ? toVec3(junction["translation"]) : Vec3(0);
            for (const std::size_t child : junction["children"]) {
                const nlohmann::json& own = nodes[child]["extras"]["batten"];
                const nlohmann::json points = nlohmann::json::parse(own["turn"].get<std::string>());
                CHECK_NEAR(origin + toVec3(points.front()["position"]),
                           frameOf(own["fromSpline"], own["fromDistance"]).position, 1e-4);
                CHECK_NEAR(toVec3(points.back()["up"]), frameOf(own["toSpline"], own["toDistance"]).up, 1e-4);
                QVERIFY(nodes[child].contains("mesh"));
            }
        }
        QCOMPARE(counts, (std::vector<std::size_t>{4, 12, 6}));

        // As another program would save it.
        gltf.erase("extras");
        QCOMPARE(io::load(work_.write("resaved.gltf", gltf.dump())).scene.splines.size(), town_.splines.size());
    }

    void aDisabledSplineLeavesItsJunctionsOut() {
        Scene scene = town_;
        scene.splines[2].enabled = false;
        work_.write("less.batten", scene);
        QCOMPARE(work_.batten({"bake", "less.batten", "-o", "less.json"}).status, 0);
        QCOMPARE(nlohmann::json::parse(work_.read("less.json"))["junctions"].size(), 2U);
        CHECK_CONTAINS(work_.batten({"convert", "less.batten", "-o", "less.svg"}).err, "holds no junctions");
    }
};

BATTEN_TEST(NetworkExportTest)

} // namespace batten::test

#include "network_export_test.moc"
