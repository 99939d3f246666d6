#include "io/load.h"
#include "model/build/preset_use.h"
#include "tests/engines/engine_checks.h"

#include <QDir>

namespace batten::test {

class SchemaTest : public QObject {
    Q_OBJECT

    /// A list of faults for each file.
    static nlohmann::json faultsIn(const QStringList& files) {
        const Finished node = Workspace().run(
            "node",
            QStringList{sourcePath("tests/node/check_schema.js"), sourcePath("resources/batten.schema.json")} + files);
        return node.status == 0 ? node.json() : nlohmann::json::array({node.err});
    }

private Q_SLOTS:
    void theExamplesTheFixtureAndWhatWeSaveAreValid() {
        SKIP_ON_WINDOWS("Node");
        Random random(4);
        Scene scene;
        for (const Preset& preset : builtInPresets())
            addPreset(scene.splines.emplace_back(random.spline()), preset);
        scene = sceneOf(scene.splines);
        scene.settings = {.references = {{.path = "hills.obj"}},
                          .flat = true,
                          .exportTargets = {{"a.json", true, "unity", {1}, 0.1, 1, TableDensity{4, 1, 1}, 6, true}},
                          .exportOnSave = true};
        Scene newer = scene;
        newer.settings.lift = 0.5;
        newer.settings.exportTargets[0].noTable = true;
        SceneSpline& road = newer.splines[0];
        road.autoTangents = AutoTangents::Fair;
        road.channels = {{"speed", ChannelBlend::Step, {{0.5, -3}}}};
        road.markers = {{"Gate", 1, "[1]"}};
        partCoverage(road.parts[0]).ranges = {{0, 0.5}};
        road.earthworks = {.except = {{0, 0.5}}, .pad = false, .bed = 1, .headroom = 4};
        newer.settings.terrain = {.path = "hills.r16", .columns = 9, .colorImage = "hills.jpg", .visible = false};
        newer.settings.exportTargets.push_back({.path = "land.png", .terrain = true, .masks = true, .size = 65});
        const Workspace work;
        QStringList files{work.write("saved.batten", scene), work.write("newer.batten", newer),
                          sourcePath("tests/io/fixtures/version1.batten")};
        for (const QFileInfo& example : QDir(sourcePath("resources/examples")).entryInfoList({"*.batten"}))
            files.append(example.filePath());
        QVERIFY(files.size() >= 6);
        const nlohmann::json faults = faultsIn(files);
        for (qsizetype i = 0; i < files.size(); ++i)
            QVERIFY2(faults.at(std::size_t(i)).empty(), qPrintable(files[i] + faults[std::size_t(i)].dump().c_str()));
    }

    void whatTheReaderRefusesIsInvalid() {
        SKIP_ON_WINDOWS("Node");
        const Workspace work;
        QStringList files;
        for (const char* spline : {R"({})", R"({"points": [{}]})", R"({"points": [{"position": [0, 0]}]})",
                                   R"({"points": [{"position": [0, 0, 2e9]}]})", R"({"points": [], "upMode": "down"})",
                                   R"({"points": [], "samplesPerSegment": 1})",
                                   R"({"points": [], "extrusions": [{"profile": [], "spacing": 0}]})",
                                   R"({"points": [], "placements": [{"spacing": 1}]})",
                                   R"({"points": [], "placements": [{"box": [1, 1, 1]}]})"}) {
            files.append(work.write(QString("%1.batten").arg(files.size()),
                                    fmt::format(R"({{"format": "batten", "version": 1, "splines": [{}]}})", spline)));
            CHECK_CONTAINS(errorFrom([&] { io::load(files.back()); }), "splines[0]");
        }
        const nlohmann::json faults = faultsIn(files);
        QCOMPARE(qsizetype(faults.size()), files.size());
        for (const nlohmann::json& found : faults)
            QVERIFY2(!found.empty(), faults.dump().c_str());
    }
};

BATTEN_TEST(SchemaTest)

} // namespace batten::test

#include "schema_test.moc"
