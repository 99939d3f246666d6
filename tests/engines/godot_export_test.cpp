#include "io/engines/godot_fit.h"
#include "io/engines/godot_tilts.h"
#include "tests/engines/engine_checks.h"

#include <QRegularExpression>

namespace batten::test {

class GodotExportTest : public QObject {
    Q_OBJECT

    static SceneSpline mirroredBarrelRoll() {
        SceneSpline spline = withRolls(track(), {0, 60, 120, 180, 240, 300});
        spline.transform = {{5, 2, -3}, glm::angleAxis(0.4, axisY), {-0.5, 1, 0.7}};
        return spline;
    }

    static SceneSpline cornered() {
        return withRolls(splineThrough({{0, 0, 0}, {4, 1, 0}, {5, 3, 3}, {1, 2, 5}}, PointMode::Linear),
                         {0, 20, -30, 10});
    }

    static Mismatch mismatchOf(const Spline& spline, const nlohmann::json& samples, double blind = 0) {
        Mismatch mismatch(spline);
        for (const nlohmann::json& sample : samples)
            mismatch.add(toVec3(sample.at("position")), toVec3(sample.at("up")), blind);
        return mismatch;
    }

    static std::vector<double> numbersAfter(const std::string& text, const std::string& opening) {
        const std::size_t start = text.find(opening) + opening.size();
        std::vector<double> numbers;
        for (const QString& item : QString::fromStdString(text.substr(start, text.find(')', start) - start)).split(','))
            numbers.push_back(item.toDouble());
        return numbers;
    }

    static io::GodotCurve curveIn(const std::string& text, io::GodotVersion version) {
        const std::vector<double> n = numbersAfter(text, "Vector3Array(");
        const std::vector<double> tilts =
            numbersAfter(text, version == io::GodotVersion::Three ? "RealArray(" : "Float32Array(");
        io::GodotCurve curve{version};
        curve.bakeInterval =
            QRegularExpression("bake_interval = (.*)").match(QString::fromStdString(text)).captured(1).toDouble();
        const auto vector = [&](std::size_t at) { return Vec3(n.at(at), n.at(at + 1), n.at(at + 2)); };
        for (std::size_t i = 0; i < tilts.size(); ++i)
            curve.points.push_back({vector(9 * i), vector(9 * i + 3), vector(9 * i + 6), tilts[i]});
        return curve;
    }

    static Scene level() {
        Scene scene =
            sceneOf({splineThrough({{20, 0, 30}, {600, 0, 80}, {900, 0, 500}, {200, 0, 400}}, PointMode::Auto, true),
                     splineThrough({{0, 0, 0}, {480, 0, 0}, {480, 0, 720}, {0, 0, 720}}, PointMode::Linear, true)});
        scene.settings.flat = true;
        return scene;
    }

    Workspace project_;
    nlohmann::json loaded_;
    nlohmann::json reports_;

private Q_SLOTS:
    void initTestCase() {
        SKIP_ON_WINDOWS("Godot");
        const QStringList three{"--engine=godot3"};
        SceneSpline named = bend();
        named.name = hostileName();
        reports_ = reportOfConverting(project_, sceneOf({bankedTrack(), bankedLoop(), mirroredBarrelRoll()}),
                                      "rides.tscn", three);
        convertScene(project_, sceneOf({flatSquare()}), "square.tres", three);
        convertScene(project_, sceneOf({cornered()}), "corners.tres", three);
        convertScene(project_, sceneOf({named, named}), "names.tscn", three);
        convertScene(project_, sceneOf({withRolls(splineThrough({{0, 0, 0}, {0, 0, -10}}), {30, 30})}), "sign.tres",
                     three);
        convertScene(project_, level(), "level.tscn", three);
        project_.write("project.godot", "config_version=4\n");
        project_.environment.insert("HOME", project_.path("home"));
        const Finished godot =
            project_.run("godot3-server", {"--path", ".", "-s", sourcePath("tests/engines/fixtures/follow_paths.gd")});
        const std::size_t start = godot.out.find("RESULT");
        QVERIFY2(start != std::string::npos, (godot.out + godot.err).c_str());
        loaded_ = nlohmann::json::parse(godot.out.substr(start + 6, godot.out.find('\n', start) - start - 6));
    }

    void godot3HasOurCurveAndBankBetweenPoints() {
        const std::array splines{bankedTrack(), bankedLoop(), mirroredBarrelRoll()};
        for (std::size_t i = 0; i < splines.size(); ++i) {
            const nlohmann::json& path = loaded_.at("rides.tscn").at(i);
            const Mismatch curve = mismatchOf(splines[i], path.at("samples"));
            CHECK_NEAR(curve.metres, 0, 0.001);
            CHECK_NEAR(curve.degrees, 0, 0.25);
            const Mismatch follower = mismatchOf(splines[i], path.at("followed"));
            CHECK_NEAR(follower.metres, 0, 0.001);
            CHECK_NEAR(follower.degrees, 0, 0.5);
            checkReport(reports_.at(i), curve);
            checkReport(reports_.at(i), follower);
            CHECK_NEAR(path.at("length").get<double>() / Curve(splines[i]).length(), 1, 1e-4);
            QCOMPARE(path.at("loop").get<bool>(), splines[i].closed);
        }
    }

    void a2dDocumentArrivesAsPathsInPixels() {
        CHECK_CONTAINS(project_.read("level.tscn"), "type=\"PathFollow2D\"");
        for (std::size_t i = 0; i < 2; ++i) {
            const nlohmann::json& path = loaded_.at("level.tscn").at(i);
            CHECK_NEAR(mismatchOf(level().splines[i], path.at("followed")).metres, 0, 0.25);
            CHECK_NEAR(path.at("length").get<double>() / Curve(level().splines[i]).length(), 1, 1e-3);
        }
        const std::string four = convertScene(Workspace(), level(), "out.tres");
        CHECK_CONTAINS(four, "[gd_resource type=\"Curve2D\" format=3]");
        const std::size_t points = numbersAfter(four, "PackedVector2Array(").size() / 6;
        CHECK_CONTAINS(four, fmt::format("point_count = {}\n", points));
        QVERIFY(points <= 2 * level().splines[0].points.size());
    }

    void aClosedCurveArrivesClosed() {
        const nlohmann::json& square = loaded_.at("square.tres").at(0);
        CHECK_NEAR(square.at("length").get<double>(), 40, 0.004);
        CHECK_NEAR(mismatchOf(flatSquare(), square.at("samples")).metres, 0, 0.001);
    }

    void theBankHoldsOnBothSidesOfACorner() {
        const Mismatch mismatch = mismatchOf(cornered(), loaded_.at("corners.tres").at(0).at("samples"), 0.15);
        CHECK_NEAR(mismatch.degrees, 0, 0.25);
    }

    void rollTurnsTheSameWay() {
        CHECK_NEAR(toVec3(loaded_.at("sign.tres").at(0).at("samples").at(250).at("up")), Vec3(0.5, 0.866, 0), 1e-3);
    }

    void namesStayText() {
        QCOMPARE(loaded_.at("names.tscn").size(), 2U);
        const auto bytes = loaded_.at("names.tscn").at(1).at("name").get<std::vector<unsigned char>>();
        QCOMPARE(std::string(bytes.begin(), bytes.end()), hostileName());
    }

    void ourModelOfGodot3MeasuresAsGodotDoes() {
        for (const char* file : {"square.tres", "corners.tres"}) {
            const double length = io::bakeLikeGodot(curveIn(project_.read(file), io::GodotVersion::Three)).length;
            CHECK_NEAR(length, loaded_.at(file).at(0).at("length").get<double>(), 1e-4);
        }
    }

    /// This needs no Godot 4. Its frame is rotation-minimising with the seam's twist spread by distance, and
    /// its tilt is linear in key, so a spline in transport mode with the tilts as rolls stands in for it.
    void godot4TiltsGiveOurBank() {
        for (const SceneSpline& spline : {bankedTrack(), bankedLoop(), mirroredBarrelRoll()}) {
            const Workspace workspace;
            const std::string text = convertScene(workspace, sceneOf({spline}), "out.tres");
            CHECK_CONTAINS(text, "[gd_resource type=\"Curve3D\" format=3]");
            const io::GodotCurve godot = curveIn(text, io::GodotVersion::Four);
            CHECK_CONTAINS(text, fmt::format("point_count = {}\n", godot.points.size()));
            QVERIFY(godot.points.size() < 50);
            Spline standIn;
            standIn.upMode = UpMode::Transport;
            for (const io::GodotPoint& point : godot.points)
                standIn.points.push_back(
                    {point.position, PointMode::User, point.in, point.out, glm::degrees(point.tilt)});
            if (spline.closed) {
                QCOMPARE(godot.points.back().position, godot.points.front().position);
                standIn.closed = true;
                standIn.closingTurns =
                    int(std::lround((standIn.points.back().roll - standIn.points.front().roll) / 360));
                standIn.points.pop_back();
            }
            const Curve curve(standIn);
            Mismatch mismatch(spline);
            for (int i = 0; i <= 500; ++i) {
                const Frame frame = curve.frameAtDistance(curve.length() * i / 500);
                mismatch.add(frame.position, frame.up);
            }
            CHECK_NEAR(mismatch.metres, 0, 1e-4);
            CHECK_NEAR(mismatch.degrees, 0, 0.25);
        }
    }

    void tiltsComeBackAsTheSameBank() {
        for (const auto version : {io::GodotVersion::Three, io::GodotVersion::Four}) {
            for (const SceneSpline& spline : {bankedTrack(), bankedLoop()}) {
                const Spline back = io::splineFromGodot(io::fitGodot(Curve(spline), version, {}).curve).spline;
                QCOMPARE(back.closed, spline.closed);
                const Curve curve(back);
                Mismatch mismatch(spline);
                for (int i = 0; i <= 200; ++i) {
                    const Frame frame = curve.frameAtDistance(curve.length() * i / 200);
                    mismatch.add(frame.position, frame.up);
                }
                CHECK_NEAR(mismatch.degrees, 0, 0.3);
            }
        }
    }

    void aSceneSetsTheFollowersMode() {
        const Workspace workspace;
        const std::string text = convertScene(workspace, sceneOf({bankedTrack()}), "out.tscn", {"--engine=godot"});
        CHECK_CONTAINS(text, "type=\"Path3D\" parent=\".\"]\ncurve = SubResource(\"Curve3D_1\")");
        CHECK_CONTAINS(text, "rotation_mode = 3\nuse_model_front = true\n");
    }

    void namesCannotSteerTheFilesOfSeveralResources() {
        SceneSpline named = bend();
        named.name = "../../up/\"x\"";
        const Workspace workspace;
        convertScene(workspace, sceneOf({arch(), named, named}), "out.tres");
        QCOMPARE(workspace.files(),
                 QStringList({"in.batten", "out-______up__x_.tres", "out-______up__x__2.tres", "out.tres"}));
    }

    void aFlatDocumentTakesAnyToleranceGiven() {
        const Workspace work;
        Scene scene = sceneOf({splineThrough({{0, 0, 0}, {300, 0, 100}, {400, 0, 400}})});
        scene.settings.flat = true;
        work.write("in.batten", scene);
        const auto written = [&](const QStringList& options) {
            work.batten(QStringList{"convert", "in.batten", "-o", "a.obj"} + options);
            return work.read("a.obj");
        };
        QVERIFY(written({}) == written({"--tolerance=0.25"}));
        QVERIFY(written({"--tolerance=0.001"}).size() > 10 * written({}).size());
    }
};

BATTEN_TEST(GodotExportTest)

} // namespace batten::test

#include "godot_export_test.moc"
