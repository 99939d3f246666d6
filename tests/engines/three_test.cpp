#include "io/document/document_format.h"
#include "tests/engines/engine_checks.h"
#include "tests/support/parts.h"

namespace batten::test {

/// The curve file and the glTF in the real three.js; see tests/node/load_in_three.js.
class ThreeTest : public QObject {
    Q_OBJECT

    static constexpr double speed = 8;
    Scene scene_;
    nlohmann::json loaded_;

private Q_SLOTS:
    void initTestCase() {
        SKIP_ON_WINDOWS("Node");
        SceneSpline road = bankedTrack();
        road.name = hostileName();
        road.parts = partsOf({{.profile = {{-2, 0}, {2, 0}}}}, {{.box = Vec3(1), .spacing = 10}});
        SceneSpline placed = bankedLoop();
        placed.transform = {{5, 2, -3}, glm::angleAxis(0.7, glm::normalize(Vec3(1, 3, 2))), {-0.5, 1, 0.7}};
        scene_ = sceneOf({road, placed, flatSquare(), withRolls(splineThrough({{0, 0, 0}, {0, 0, -10}}), {0, 720})});

        const Workspace work;
        convertScene(work, scene_, "curves.json", {"--engine=threejs"});
        convertScene(work, scene_, "all.glb", {"--engine=threejs", "--speed", QString::number(speed)});
        const Finished node = work.run("node", {sourcePath("tests/node/load_in_three.js"), "curves.json", "all.glb"});
        QVERIFY2(node.status == 0 && node.err.empty(), node.err.c_str());
        loaded_ = node.json();
    }

    void theCurvePathIsOurCurve() {
        QCOMPARE(loaded_.at("curves").size(), scene_.splines.size());
        for (std::size_t i = 0; i < scene_.splines.size(); ++i) {
            const nlohmann::json& path = loaded_.at("curves").at(i);
            QCOMPARE(path.at("name").get<std::string>(), scene_.splines[i].name);
            Mismatch mismatch(scene_.splines[i]);
            for (const nlohmann::json& point : path.at("points"))
                mismatch.add(toVec3(point), axisY);
            CHECK_NEAR(mismatch.metres, 0, 1e-6);
        }
        CHECK_NEAR(loaded_.at("curves").at(0).at("length").get<double>(), 240.180477512, 0.01);
        CHECK_NEAR(loaded_.at("curves").at(2).at("length").get<double>(), 40, 0.01);
    }

    void theTableIsALineWithOurFrames() {
        for (std::size_t i = 0; i < scene_.splines.size(); ++i) {
            const Curve curve(scene_.splines[i]);
            const nlohmann::json& table = loaded_.at("splines").at(i).at("table");
            QCOMPARE(table.size(), curve.segmentCount() * 16 + 1);
            for (std::size_t row = 0; row < table.size(); ++row) {
                const Frame frame = curve.frameAtDistance(curve.length() * double(row) / double(table.size() - 1));
                CHECK_NEAR(table[row].at("distance").get<double>(), frame.distance, 1e-4);
                CHECK_NEAR(toVec3(table[row].at("position")), frame.position, 1e-4);
                CHECK_NEAR(toVec3(table[row].at("up")), frame.up, 1e-5);
            }
            QCOMPARE(loaded_.at("splines").at(i).at("lineShows").get<bool>(), i > 0);
        }
    }

    void theRiderKeepsItsSpeedAndOurBank() {
        for (std::size_t i = 0; i < scene_.splines.size(); ++i) {
            const Curve curve(scene_.splines[i]);
            for (const nlohmann::json& moment : loaded_.at("splines").at(i).at("ride")) {
                const Frame frame = curve.frameAtDistance(speed * moment.at("time").get<double>());
                CHECK_NEAR(toVec3(moment.at("position")), frame.position, 0.001);
                CHECK_NEAR(toVec3(moment.at("forward")), frame.tangent, glm::radians(0.25));
                CHECK_NEAR(toVec3(moment.at("up")), frame.up, glm::radians(0.25));
            }
        }
    }

    void meshesCopiesAndTheDocumentArrive() {
        const nlohmann::json& road = loaded_.at("splines").at(0);
        QCOMPARE(road.at("meshes").get<int>(), 1 + 25);
        QCOMPARE(road.at("geometries").get<int>(), 2);
        QCOMPARE(road.at("name").get<std::string>(), hostileName());
        QVERIFY(road.at("closed").get<bool>());
        QCOMPARE(loaded_.at("document").get<std::string>(), io::documentText(scene_));
    }
};

BATTEN_TEST(ThreeTest)

} // namespace batten::test

#include "three_test.moc"
