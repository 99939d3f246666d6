#include "tests/support/checks.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

namespace batten::test {

/// What each verb answers, through the real program.
class VerbsTest : public QObject {
    Q_OBJECT

    Workspace work_;

    nlohmann::json answer(const QString& command) const {
        const Finished result = work_.batten(command.split(' ') << "--json");
        return result.status == 0 ? result.json() : nlohmann::json(result.err);
    }
    QList<double> column(const QString& command, const char* name) const {
        QList<double> values;
        for (const nlohmann::json& row : answer(command))
            values.append(std::round(row.value(name, -1.0) * 1e6) / 1e6);
        return values;
    }

private Q_SLOTS:
    void initTestCase() {
        SceneSpline line = splineThrough({{0, 0, 0}, {0, 0, -5}}, PointMode::Linear);
        line.name = "Line";
        line.transform.translation = {1, 0, 0};
        line.transform.scale = Vec3(2);
        line.points[0].roll = line.points[1].roll = 30;
        SceneSpline square = splineThrough({{0, 0, 0}, {10, 0, 0}, {10, 0, 10}, {0, 0, 10}}, PointMode::Linear, true);
        square.name = "Square";
        work_.write("shapes.batten", sceneOf({line, square, track(), {}}));
    }

    void infoDescribesEverySpline() {
        nlohmann::json files = answer("info shapes.batten");
        QVERIFY(files.size() == 1 && files[0]["file"] == "shapes.batten");
        nlohmann::json& splines = files[0]["splines"];
        CHECK_NEAR(splines[2]["length"].get<double>(), 240.180477512, 1e-8);
        QVERIFY(splines[2]["closed"] == true && splines[2]["segments"] == 6 &&
                splines[2]["end"] == splines[2]["start"]);
        QVERIFY(splines[3]["length"] == 0 && splines[3]["start"].is_null() && splines[3]["tableSamples"] == 0);
        splines[0].erase("length");
        QVERIFY(splines[0] == nlohmann::json::parse(R"({"id": 1, "name": "Line", "points": 2, "segments": 1,
            "closed": false, "start": [1, 0, 0], "end": [1, 0, -10], "tableSamples": 17, "tableBytes": 1088,
            "duration": null, "channels": [], "markers": []})"));
        CHECK_CONTAINS(work_.batten({"info", "shapes.batten"}).out, "240.180 m");
        QCOMPARE(answer("info shapes.batten --spline=Square")[0]["splines"].size(), 1U);
    }

    void sampleGivesAWholeFrame() {
        nlohmann::json frame = answer("sample shapes.batten --distance=4")[0];
        CHECK_NEAR(toVec3(frame["position"]), Vec3(1, 0, -4), 1e-9);
        CHECK_NEAR(toVec3(frame["tangent"]), Vec3(0, 0, -1), 1e-9);
        CHECK_NEAR(toVec3(frame["up"]), Vec3(0.5, std::sqrt(0.75), 0), 1e-9);
        CHECK_NEAR(toVec3(frame["right"]), Vec3(std::sqrt(0.75), -0.5, 0), 1e-9);
        CHECK_NEAR(toVec3(frame["derivative"]), Vec3(0, 0, -10), 1e-9);
        CHECK_NEAR(toVec3(frame["scale"]), Vec3(1), 1e-9);
        CHECK_NEAR(Vec3(frame["roll"].get<double>(), frame["key"].get<double>(), frame["distance"].get<double>()),
                   Vec3(30, 0.4, 4), 1e-9);
        CHECK_NEAR(toVec3(answer("sample shapes.batten --key=1 --local")[0]["position"]), Vec3(0, 0, -5), 1e-9);
        CHECK_CONTAINS(work_.batten({"sample", "shapes.batten", "--alpha", "0.25"}).out, "-2.5000");
    }

    void sampleClampsWrapsAndSteps() {
        const auto distances = [&](const QString& options) {
            return column("sample shapes.batten " + options, "distance");
        };
        QCOMPARE(distances("--distance -3,4,25"), QList<double>({0, 4, 10}));
        QCOMPARE(distances("--spline=Square --distance=-3,45 --wrap"), QList<double>({37, 5}));
        QCOMPARE(distances("--spline=Square --key=1.5,9"), QList<double>({15, 40}));
        QCOMPARE(distances("--spline=Square --key=-0.5 --key=9 --wrap"), QList<double>({35, 10}));
        QCOMPARE(distances("--spline=Square --alpha=0.5,1.25 --wrap"), QList<double>({20, 10}));
        QCOMPARE(distances("--every=4"), QList<double>({0, 4, 8, 10}));
        QCOMPARE(distances("--every=5"), QList<double>({0, 5, 10}));
        QCOMPARE(distances("--spline=Square --every=15"), QList<double>({0, 15, 30}));
        QCOMPARE(distances("--spline=Square --every=20"), QList<double>({0, 20}));
    }

    void nearestAnswersEachQueryInOrder() {
        work_.write("queries.csv", "X;Y;Z\n5;0;11,5\n");
        const QString command =
            "nearest shapes.batten --spline=Square --to=12,0,7.3 --to -1,0,-1 --queries=queries.csv";
        QCOMPARE(column(command, "distance"), QList<double>({17.3, 0, 25}));
        QCOMPARE(column(command, "key"), QList<double>({1.73, 0, 2.5}));
        QCOMPARE(column(command, "alpha"), QList<double>({0.4325, 0, 0.625}));
        QCOMPARE(column(command, "gap"), QList<double>({2, 1.414214, 1.5}));
        CHECK_NEAR(toVec3(answer(command)[0]["position"]), Vec3(10, 0, 7.3), 1e-9);
    }

    void bakeTakesEachKindOfDensity() {
        const auto entries = [&](const QString& option) {
            answer("bake shapes.batten -o table.json " + option);
            return nlohmann::json::parse(work_.read("table.json"))["splines"][0]["samples"].size();
        };
        QCOMPARE(entries("--spline=Square"), 65U);
        QCOMPARE(entries("--spline=Square --samples-per-segment=3"), 13U);
        QCOMPARE(entries("--spline=Square --interval=3"), 15U);
        QCOMPARE(entries("--spline=Line --tolerance=0.001"), 2U);
    }

    void convertKeepsEveryByteOfADocument() {
        QVERIFY(answer("convert shapes.batten -o copy.json")[0]["output"] == "copy.json");
        answer("convert copy.json -o back.batten");
        QVERIFY(work_.read("back.batten") == work_.read("shapes.batten"));
    }

    void convertAppliesImportOptions() {
        work_.write("survey.csv", "7,50000000,540000000,100\n8,50002000,540000000,100\n9,50002000,540001000,300\n");
        const nlohmann::json written =
            answer("convert survey.csv -o survey.batten --columns=2,3,4 --import-scale=0.01 --import-up=z --close "
                   "--origin=auto");
        CHECK_CONTAINS(written.dump(), "--origin=500010,2,-5400005");
        QVERIFY(answer("info survey.batten")[0]["splines"][0]["closed"] == true);
        CHECK_NEAR(toVec3(answer("sample survey.batten --key=2")[0]["position"]), Vec3(10, 1, -5), 1e-8);
    }
};

BATTEN_TEST(VerbsTest)

} // namespace batten::test

#include "verbs_test.moc"
