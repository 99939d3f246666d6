#include "io/files.h"
#include "io/load.h"
#include "model/scene/measured_channel.h"
#include "tests/engines/engine_checks.h"
#include "tests/support/parts.h"
#include "tests/support/placed_splines.h"

namespace batten::test {

/// Channels, markers and fair curves in each format.
class EnginePlacesTest : public QObject {
    Q_OBJECT

    static Scene both() { return sceneOf({circuitWithPlaces(), roadWithPlaces()}); }

    /// As FRichCurve evaluates keys without weights.
    static double unrealValue(const nlohmann::json& keys, double time) {
        std::size_t next = 1;
        while (next + 1 < keys.size() && keys[next].at("Time") <= time)
            ++next;
        const auto number = [&](std::size_t index, const char* name) { return keys[index].at(name).get<double>(); };
        const double span = number(next, "Time") - number(next - 1, "Time");
        const double t = (time - number(next - 1, "Time")) / span;
        const double first = number(next - 1, "Value");
        const double last = number(next, "Value");
        if (keys[next - 1].at("InterpMode") == "RCIM_Linear")
            return std::lerp(first, last, t);
        const double s = 1 - t;
        return first * s * s * s + (3 * first + number(next - 1, "LeaveTangent") * span) * s * s * t +
               (3 * last - number(next, "ArriveTangent") * span) * s * t * t + last * t * t * t;
    }

private Q_SLOTS:
    void godot3SamplesOurChannelsAndHasOurMarkers() {
        SKIP_ON_WINDOWS("Godot");
        const Workspace project;
        convertScene(project, both(), "both.tscn", {"--engine=godot3"});
        convertScene(project, sceneOf({circuitWithPlaces()}), "loop.tres", {"--engine=godot3"});
        project.write("project.godot", "config_version=4\n");
        const Finished godot =
            project.run("godot3-server", {"--path", ".", "-s", sourcePath("tests/engines/fixtures/sample_places.gd"),
                                          "--files", "both.tscn", "--files", "loop.tres"});
        const QString result = QString::fromStdString(godot.out).section("RESULT", 1).section('\n', 0, 0);
        QVERIFY2(!result.isEmpty(), (godot.out + godot.err).c_str());
        const auto seen = nlohmann::json::parse(QByteArray::fromBase64(result.toLatin1()).toStdString());
        checkPlacesInGodot(seen.at("both.tscn").at(0), circuitWithPlaces());
        checkPlacesInGodot(seen.at("both.tscn").at(1), roadWithPlaces());
        checkPlacesInGodot(seen.at("loop.tres").at(0), circuitWithPlaces());
    }

    void theyComeBackOnImport() {
        const Workspace work;
        for (const QString engine : {"--engine=godot", "--engine=godot3"}) {
            for (const QString file : {"out.tscn", "out.tres", "out.glb"}) {
                for (const SceneSpline& spline : both().splines) {
                    convertScene(work, sceneOf({spline}), file, {engine});
                    const auto back = io::load(work.path(file));
                    checkSamePlaces(back.scene.splines.at(0), spline);
                    QVERIFY2(back.notes.empty(), back.notes.empty() ? "" : back.notes[0].c_str());
                }
            }
        }
    }

    void whatWasMadeInGodotComesToo() {
        const std::string scene = io::readFile(sourcePath("tests/engines/fixtures/own_places.tscn"));
        const Workspace work;
        const auto loaded = io::load(work.write("own.tscn", scene));
        const SceneSpline& spline = loaded.scene.splines.at(0);
        QCOMPARE(spline.channels.size(), 1U);
        QVERIFY(spline.channels[0].name == "own" && spline.channels[0].keys.size() == 2);
        CHECK_NEAR(Curve(spline).positionAtKey(spline.channels[0].keys[0].place), Vec3(9, 0, 0), 1e-6);
        QVERIFY(spline.markers.at(0).name == "Moved");
        const std::string value = R"({"at":[1,2,3],"far":"inf","list":[4]})";
        QCOMPARE(spline.markers[0].value, value);
        CHECK_NEAR(Curve(spline).positionAtKey(spline.markers[0].at), Vec3(17, 0, 0), 1e-6);
        CHECK_CONTAINS(loaded.notes.at(0), "marker \"Moved\" is 2");

        const auto refusal = [&](const QString& from, const QString& to) {
            const std::string damaged = QString::fromStdString(scene).replace(from, to).toStdString();
            return errorFrom([&] { io::load(work.write("bad.tscn", damaged)); });
        };
        CHECK_CONTAINS(refusal("0.5, 4", "0.5, nan"), "\"nan\" is not finite");
        CHECK_CONTAINS(refusal("\"other\": 3", "\"own\": SubResource(\"c\")"), "two channels are named \"own\"");
        CHECK_CONTAINS(refusal("0, 0]", "0]"), "a point of a channel is incomplete");
        CHECK_CONTAINS(refusal("[4]", QString(80, '[') + QString(80, ']')), "nested deeper than the limit");
    }

    void aGltfHasChannelsInExtrasAndMarkersAsNodes() {
        const Workspace work;
        const SceneSpline spline = circuitWithPlaces();
        const auto nodes = nlohmann::json::parse(convertScene(work, sceneOf({spline}), "out.gltf")).at("nodes");
        const auto channels = nlohmann::json::parse(nodes[0]["extras"]["batten"].at("channels").get<std::string>());
        const Curve curve(spline);
        QVERIFY(channels.size() == 4 && channels[1]["name"] == "gear" && channels[1]["blend"] == "step");
        CHECK_NEAR(channels[1]["keys"][1][0].get<double>(), curve.frameAtKey(3).distance, 1e-4);
        const nlohmann::json& node = nodes[nodes[0]["children"][2].get<std::size_t>()];
        QVERIFY(node["name"] == "Circuit_Checkpoint-2" && node["extras"]["batten"]["value"] == "-4");
        const std::vector<double> q = node["rotation"];
        const Quat turn = spline.transform.rotation * Quat(q[3], q[0], q[1], q[2]);
        const Frame frame = curve.frameAtKey(3.5);
        CHECK_NEAR(spline.transform.toWorld(toVec3(node["translation"])), frame.position, 1e-6);
        CHECK_NEAR(turn * axisZ, frame.tangent, 1e-6);
        CHECK_NEAR(turn * axisY, frame.up, 1e-6);
    }

    void unrealsRowsHaveCurvesAndMarkersInCentimetres() {
        const Workspace work;
        Scene scene = sceneOf({circuitWithPlaces(), roadWithPlaces(), fence()});
        scene.splines[0].channels[0].name = "widthLeft";
        const auto rows = nlohmann::json::parse(convertScene(work, scene, "out.json", {"--engine=unreal"}));
        for (std::size_t row = 0; const SceneSpline& spline : scene.splines) {
            const nlohmann::json& written = rows.at(row++);
            const Curve curve(spline);
            Ruler ruler(curve);
            QCOMPARE(written.at("Channels").size(), spline.channels.size());
            for (const nlohmann::json& channel : written["Channels"]) {
                const std::string name = channel.at("Channel");
                const MeasuredChannel wanted = MeasuredChannel::of(*spline.findChannel(name), ruler);
                for (int step = 0; step < 200; ++step) {
                    const double distance = curve.length() * (step + 0.5) / 200;
                    CHECK_NEAR(unrealValue(channel["Curve"]["EditorCurveData"]["Keys"], 100 * distance) /
                                   (name == "widthLeft" ? 100 : 1),
                               wanted.valueAt(distance), 1e-4);
                }
            }
            QCOMPARE(written.at("Markers").size(), spline.markers.size());
            for (std::size_t i = 0; i < spline.markers.size(); ++i) {
                const nlohmann::json& marker = written["Markers"][i];
                const Frame frame = curve.frameAtKey(spline.markers[i].at);
                QVERIFY(marker["Marker"] == spline.markers[i].name && marker["Value"] == spline.markers[i].value);
                CHECK_NEAR(marker["Distance"].get<double>(), 100 * frame.distance, 1e-5);
                CHECK_NEAR(marker["Position"]["Y"].get<double>(), 100 * frame.position.z, 1e-5);
                const double yaw = glm::degrees(std::atan2(frame.tangent.z, frame.tangent.x));
                CHECK_NEAR(std::remainder(marker["Rotation"]["Yaw"].get<double>() - yaw, 360), 0, 1e-5);
            }
        }
    }

    void unrealsCsvHasThemInTablesBesideIt() {
        const Workspace work;
        SceneSpline line = splineThrough({{0, 0, 0}, {10, 0, 0}}, PointMode::Linear);
        line.name = "Line";
        const std::string plain = convertScene(work, sceneOf({line}), "out.csv", {"--engine=unreal"});
        QCOMPARE(work.files().filter(".csv"), QStringList{"out.csv"});
        line.channels = {{"=limit", ChannelBlend::Linear, {{0, 30}, {1, 10}}}};
        line.markers = {{"Gate", 0.25, R"({"a":"b  c"})"}};
        QCOMPARE(convertScene(work, sceneOf({line}), "out.csv", {"--engine=unreal"}), plain);
        QCOMPARE(
            work.read("out-markers.csv"),
            "Name,Spline,Marker,Distance,Position,Rotation,Value\n"
            "S1_0,\"Line\",\"Gate\",250,\"(X=250,Y=0,Z=0)\",\"(Pitch=0,Yaw=0,Roll=0)\",\"{\"\"a\"\":\"\"b  c\"\"}\""
            "\n");
        CHECK_CONTAINS(work.read("out-channels.csv"), "S1_0,\"Line\",\"'=limit\",\"(EditorCurveData=(Keys=((Interp");
        CHECK_CONTAINS(work.read("out-channels.csv"), "Time=1000,Value=10,ArriveTangent=-0.02,");
    }

    void aFormatThatLosesThemSaysSoOnce() {
        const Workspace work;
        Scene scene = both();
        append<Extrusion>(scene.splines[0].parts).profile = {{-2, 0}, {2, 0}};
        work.write("in.batten", scene);
        const auto warnings = [&](const QString& arguments) {
            const Finished finished = work.batten(("convert in.batten -o " + arguments).split(' '));
            return finished.status == 0 ? QString::fromStdString(finished.err).count("no channels") : -1;
        };
        for (const char* arguments : {"a.svg", "a.obj", "a.fbx", "a.json --engine=threejs"})
            QVERIFY2(warnings(arguments) == 1, arguments);
        for (const char* arguments : {"a.glb", "a.tscn", "a.tres", "a.battenspline", "a.csv --engine=unreal"})
            QVERIFY2(warnings(arguments) == 0, arguments);
        CHECK_CONTAINS(work.read("a.fbx"), "Road_Checkpoint-2");
    }

    /// The formats that Batten cannot read are in unity_and_unreal_test.cpp, through `smoothRides`.
    void aFairCurveIsTheSameInEveryFormat() {
        Random random(5);
        const Workspace work;
        for (const QString arguments : {"a.tscn", "a.tres --engine=godot3", "a.svg", "a.obj"}) {
            const QStringList words = arguments.split(' ');
            const SceneSpline ring = random.fairRing(words[0] == "a.svg" ? 0 : 10);
            convertScene(work, sceneOf({ring}), words[0], words.mid(1));
            const Curve back(io::load(work.path(words[0]), {.scale = 1}).scene.splines.at(0));
            Mismatch mismatch(ring);
            for (int step = 0; step < 200; ++step)
                mismatch.add(back.frameAtDistance(back.length() * step / 200).position, axisY);
            CHECK_NEAR(mismatch.metres, 0, 1e-3);
            CHECK_NEAR(back.length(), Curve(ring).length(), 0.01);
        }

        // Without its document, a glTF comes back by its table.
        const SceneSpline ring = random.fairRing(10);
        auto gltf = nlohmann::json::parse(convertScene(work, sceneOf({ring}), "a.gltf"));
        gltf.erase("extras");
        const SceneSpline table = io::load(work.write("bare.gltf", gltf.dump())).scene.splines.at(0);
        const auto three = nlohmann::json::parse(convertScene(work, sceneOf({ring}), "a.json", {"--engine=threejs"}));
        Mismatch mismatch(ring);
        for (const Point& point : table.points)
            mismatch.add(point.position, axisY);
        for (const nlohmann::json& c : three.at("curves"))
            mismatch.add((toVec3(c["v0"]) + toVec3(c["v3"]) + (toVec3(c["v1"]) + toVec3(c["v2"])) * 3.0) / 8.0, axisY);
        QVERIFY(table.points.size() > 80 && three["curves"].size() == ring.points.size());
        CHECK_NEAR(mismatch.metres, 0, 1e-4);
    }
};

BATTEN_TEST(EnginePlacesTest)

} // namespace batten::test

#include "engine_places_test.moc"
