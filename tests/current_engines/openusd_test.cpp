#include "io/load.h"
#include "model/curve/nearest.h"
#include "model/motion/shot.h"
#include "model/scene/deck.h"
#include "tests/current_engines/imported_meshes.h"
#include "tests/current_engines/programs.h"
#include "tests/engines/engine_checks.h"
#include "tests/support/materials.h"
#include "tests/support/networks.h"
#include "tests/support/shots.h"

#include <QDir>

namespace batten::test {

class OpenUsdTest : public QObject {
    Q_OBJECT

    /// Names the folder that has OpenUSD's `python` and `usdchecker`.
    static constexpr const char* openUsd = "BATTEN_OPENUSD";

    static Finished run(const Workspace& work, const QString& program, const QStringList& arguments) {
        return work.run(QDir(qEnvironmentVariable(openUsd)).filePath(program), arguments);
    }

    /// Throws if OpenUSD so much as warns.
    static nlohmann::json opened(const Workspace& work, const QStringList& arguments) {
        const Finished python =
            run(work, "python", QStringList{sourcePath("tests/current_engines/fixtures/usd_stage.py")} + arguments);
        if (python.status != 0 || !python.err.empty())
            throw std::runtime_error(python.err);
        return python.json();
    }

    static nlohmann::json checkedAndOpened(const Workspace& work) {
        const Finished checker = run(work, "usdchecker", {"--strict", "out.usda"});
        if (checker.status != 0)
            throw std::runtime_error(checker.out + checker.err);
        return opened(work, {"out.usda"});
    }

    /// The worst metres off the curve, degrees of up and metres of width.
    static Vec3 mismatch(const SceneSpline& spline, const nlohmann::json& samples) {
        const Curve curve(spline);
        const Deck deck(curve, spline);
        Vec3 worst(samples.empty() ? infinity : 0);
        for (const nlohmann::json& sample : samples) {
            const Nearest found = nearest(curve, toVec3(sample.at("position")));
            const Frame frame = curve.frameAtKey(found.key);
            const Vec2 edges = deck.widthsAt(frame);
            const double radians = sample.contains("up") ? angleBetween(frame.up, toVec3(sample.at("up"))) : 0;
            worst = glm::max(worst, Vec3(found.gap, glm::degrees(radians),
                                         std::abs(edges.x + edges.y - sample.at("width").get<double>())));
        }
        return worst;
    }

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT(openUsd); }

    void weReadWhatItWrites() {
        const Workspace work;
        const nlohmann::json curves = opened(work, {"random.usda", "1"}).at("curves");
        const std::vector<SceneSpline> splines = io::load(work.path("random.usda")).scene.splines;
        QCOMPARE(splines.size(), 12U);
        double worst = 0;
        for (const SceneSpline& spline : splines) {
            QCOMPARE(3 * spline.segmentCount(), curves.at(spline.name).size());
            worst = std::max(worst, mismatch(spline, curves.at(spline.name)).x);
        }
        printFigure(fmt::format("curves that OpenUSD wrote: {:.3f} mm", worst * 1000));
        CHECK_NEAR(worst, 0, 0.001);

        const QString fixture = sourcePath("tests/io/fixtures/every_curve.usda");
        const nlohmann::json composed = opened(work, {fixture}).at("curves");
        QCOMPARE(composed.size(), 3U);
        for (const SceneSpline& spline : io::load(fixture).scene.splines) {
            if (composed.contains(spline.name))
                CHECK_NEAR(mismatch(spline, composed.at(spline.name)).x, 0, 1e-6);
        }
    }

    void itReadsOurCurvesMeshesAndCopies() {
        SceneSpline spline = bankedCircuit(4);
        spline.name = "2 \"Ö\" \\\t1";
        spline.width = {3, 2};
        spline.channels = {{"widthLeft", ChannelBlend::Smooth, {{0.5, 3}, {1.2, 6}, {2, 3}}}};
        spline.markers = {{"Start", 1, "{\"lap\": true}"}};
        spline.transform = {{400'000, 30, -900}, glm::angleAxis(0.4, axisY)};
        for (const QStringList& engine : {QStringList(), {"--engine=blender"}, {"--engine=unreal"}}) {
            const Workspace work;
            convertScene(work, sceneOf({spline}), "out.usda", engine);
            const nlohmann::json found = checkedAndOpened(work);
            const Vec3 worst = mismatch(spline, found.at("curves").at(spline.name));
            const double vertexGap = vertexMismatch(spline, found.at("vertices"));
            printFigure(fmt::format("{}: curve {:.3f} mm and {:.2f}°, width {:.2f} mm, vertices {:.3f} mm",
                                    engine.value(0, "no engine").toStdString(), worst.x * 1000, worst.y, worst.z * 1000,
                                    vertexGap * 1000));
            CHECK_NEAR(std::max({worst.x, worst.z, vertexGap}), 0, 0.001);
            CHECK_NEAR(worst.y, 0, 0.25);
            QCOMPARE(found.at("materials").size(), 2U);
        }
    }

    void itTakesMaterialsJunctionsAndGameMeshes() {
        const Workspace work;
        writeDressedRoads(work);
        QCOMPARE(work.batten({"convert", "roads.batten", "-o", "out.usda"}).status, 0);
        const nlohmann::json materials = checkedAndOpened(work).at("materials");
        QCOMPARE(materials.size(), 3U);
        CHECK_CONTAINS(materials.at("Asphalt").dump(), "roughness");
        CHECK_CONTAINS(materials.at("Asphalt").dump(), "normal");

        CHECK_CONTAINS(convertScene(work, smallTown(), "out.usda"), "_paving\"");
        QCOMPARE(checkedAndOpened(work).at("curves").size(), 5U);
        CHECK_CONTAINS(convertScene(work, sceneOf({bankedCircuit()}), "out.usda",
                                    {"--collision", "--chunk=100", "--lods=1", "--lightmap-uvs"}),
                       "PhysicsCollisionAPI");
        QVERIFY(!checkedAndOpened(work).at("vertices").empty());
    }

    void itPlaysOurCameraAndTrain() {
        const Scene scene = statueShot();
        const Shot shot(scene.splines[1], scene);
        const Rider train(scene.splines[0]);
        for (const QStringList& options : {QStringList{"--animate"}, {"--animate", "--engine=unreal"}}) {
            const Workspace work;
            convertScene(work, scene, "out.usda", options);
            const nlohmann::json frames = checkedAndOpened(work).at("frames");
            QCOMPARE(frames.size(), 721U);
            Vec4 worst(0);
            for (const nlohmann::json& frame : frames) {
                const CameraPose pose = shot.at(frame.at("time"));
                const double radians = std::max(angleBetween(pose.look, toVec3(frame.at("look"))),
                                                angleBetween(pose.up, toVec3(frame.at("up"))));
                worst = glm::max(
                    worst, Vec4(glm::distance(pose.position, toVec3(frame.at("position"))), glm::degrees(radians),
                                std::abs(pose.fov - frame.at("fov").get<double>()),
                                glm::distance(train.carAt(frame.at("time"), 2).position, toVec3(frame.at("car")))));
            }
            printFigure(fmt::format("camera {:.2f} mm and {:.3f}°, field of view {:.3f}°, car {:.2f} mm",
                                    worst.x * 1000, worst.y, worst.z, worst.w * 1000));
            CHECK_NEAR(glm::max(worst.x, worst.w), 0, 0.001);
            CHECK_NEAR(glm::max(worst.y, worst.z), 0, 0.25);
        }
    }
};

BATTEN_TEST(OpenUsdTest)

} // namespace batten::test

#include "openusd_test.moc"
