#include "io/diff/difference.h"
#include "io/document/document_format.h"
#include "model/curve/curve.h"
#include "model/shaping/exact.h"
#include "model/shaping/reshape.h"
#include "tests/support/checks.h"
#include "tests/support/placed_splines.h"
#include "tests/support/workspace.h"

#include <fmt/ranges.h>

#include <map>

namespace batten::test {

class DiffTest : public QObject {
    Q_OBJECT

    /// By path, with slashes between its steps.
    struct Found : std::map<std::string, io::Difference> {
        Found(const Scene& before, const Scene& after, std::optional<double> tolerance = {}) {
            io::Notes notes;
            for (const io::Difference& each : io::compareScenes(before, after, tolerance, notes))
                emplace(fmt::to_string(fmt::join(each.path, "/")), each);
        }
        QStringList paths() const {
            QStringList all;
            for (const auto& [path, difference] : *this)
                all.append(QString::fromStdString(path));
            return all;
        }
    };

    static nlohmann::json stage() {
        return nlohmann::json::parse(R"({"format": "batten", "version": 2,
            "terrain": {"hills": {"seed": 1, "size": 17}, "height": 5}, "exports": [{"path": "a.glb", "splines": [2]}],
            "splines": [
              {"id": 1, "name": "Road", "width": [3, 3],
               "points": [{"position": [0, 0, 0]}, {"position": [30, 0, 0]}, {"position": [60, 0, 0]}],
               "extrusions": [{"name": "Deck", "profile": [[-3, 0], [3, 0]]}, {"name": "Rail", "profile": [[0, 0], [0, 1]], "ranges": [[0.5, 1]]}],
               "channels": [{"name": "grip", "keys": [[0, 1], [2, 3]]}],
               "markers": [{"name": "Gate", "at": 0.5}, {"name": "Gate", "at": 1.5}, {"name": "End", "at": 2}],
               "motion": {"speed": 6}},
              {"id": 2, "name": "Lane", "points": [{"position": [30, 0, 0]}, {"position": [30, 0, 40]}]},
              {"id": 3, "name": "Spare", "points": [{"position": [0, 9, 0]}, {"position": [5, 9, 0]}]}],
            "junctions": [{"name": "Fork", "arms": [{"spline": 1, "at": 1}, {"spline": 2, "at": 0}]}]})");
    }

    static Scene parsed(const nlohmann::json& document) {
        io::Notes notes;
        return io::parseDocument(document.dump(), notes);
    }

private Q_SLOTS:
    void theGapIsThatOfBruteForce() {
        Random random(5);
        for (int round = 0; round < 4; ++round) {
            SceneSpline before = random.fairRing(5);
            before.name = "Ring";
            SceneSpline after = round % 2 == 0 ? before : resample(before, 15).spline;
            after.points[2].position += random.vector(4);
            const auto dense = [](const Spline& spline) {
                const Curve curve(spline);
                std::vector<Vec3> spots;
                for (int i = 0; i <= 700; ++i)
                    spots.push_back(curve.positionAtKey(double(curve.segmentCount()) * i / 700));
                return spots;
            };
            double farthest = 0;
            for (const auto& [from, to] : {std::pair(dense(before), dense(after)), {dense(after), dense(before)}}) {
                for (const Vec3& spot : from) {
                    double least = infinity;
                    for (std::size_t i = 1; i < to.size() && least > farthest; ++i) {
                        const Vec3 chord = to[i] - to[i - 1];
                        const double t = glm::dot(spot - to[i - 1], chord) / glm::dot(chord, chord);
                        least = std::min(least, glm::distance(spot, to[i - 1] + std::clamp(t, 0.0, 1.0) * chord));
                    }
                    farthest = std::max(farthest, least);
                }
            }
            CHECK_NEAR(Found(sceneOf({before}), sceneOf({after})).at("splines/Ring/curve").amount.value(), farthest,
                       0.01);
        }
    }

    void resamplingChangesNothingButThePoints() {
        for (const SceneSpline& spline : {circuitWithPlaces(), roadWithPlaces()}) {
            const Scene before = sceneOf({spline});
            const Scene after = sceneOf({resample(before.splines[0], 1).spline});
            QCOMPARE(Found(before, before).paths(), QStringList());
            QCOMPARE(Found(before, after, 0.01).paths(), QStringList());
            QVERIFY(Found(before, after).contains("splines/" + spline.name + "/points"));
            const Found turned(before, sceneOf({reverse(before.splines[0]).spline}), 0.01);
            QVERIFY(turned.at("splines/" + spline.name + "/curve").message == "runs the other way");
            QCOMPARE(turned.paths().filter("/markers/") + turned.paths().filter("/bank"), QStringList());
        }
    }

    void eachChangeIsNamedOnceWithItsAmount_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QStringList>("paths");
        QTest::addColumn<double>("amount"); // Of the first.
        const auto row = [](const char* pointer, const char* value, const QStringList& paths, double amount) {
            QTest::newRow(pointer) << pointer << value << paths << amount;
        };
        row("/splines/0/width/1", "4.5", {"splines/Road/width"}, 1.5);
        row("/splines/0/motion/speed", "8", {"splines/Road/motion/speed"}, 2);
        row("/splines/0/extrusions/1/ranges/0/1", "1.5", {"splines/Road/extrusions/Rail/ranges"}, 15);
        row("/splines/0/extrusions/1/name", R"("Wall")", {"splines/Road/extrusions/Wall"}, 0);
        row("/splines/0/channels/0/keys", "[[0, 1], [1, 2.75], [2, 3]]", {"splines/Road/channels/grip"}, 0.75);
        row("/splines/0/markers/1/at", "1.75", {"splines/Road/markers/Gate/at", "splines/Road/markers/Gate/position"},
            7.5);
        row("/splines/0/markers/3", R"({"name": "Pit", "at": 1})", {"splines/Road/markers/Pit"}, 0);
        row("/splines/1/points/1/roll", "12", {"splines/Lane/bank", "splines/Lane/points/roll"}, 12);
        row("/splines/1/points/1/position/2", "43", {"splines/Lane/curve", "splines/Lane/points/position"}, 3);
        row("/splines/1/name", R"("Drive")", {"splines/Drive"}, 0);
        row("/splines/2", R"({"id": 3, "name": "New", "points": [{"position": [90, 0, 0]}, {"position": [99, 0, 0]}]})",
            {"splines/New", "splines/Spare"}, 0);
        row("/splines/2/user/lap", "3", {"splines/Spare/user"}, 0);
        row("/junctions/0/radius", "9", {"junctions/Fork/radius"}, 3);
        row("/terrain/origin", "[0, 2, 0]", {"terrain/heights", "terrain/origin"}, 2);
        row("/exports/0/engine", R"("unity")", {"exports/a.glb/engine"}, 0);
    }

    void eachChangeIsNamedOnceWithItsAmount() {
        QFETCH(const QString, pointer);
        QFETCH(const QString, value);
        QFETCH(const QStringList, paths);
        QFETCH(const double, amount);
        nlohmann::json changed = stage();
        changed[nlohmann::json::json_pointer(pointer.toStdString())] = nlohmann::json::parse(value.toStdString());
        const Found found(parsed(stage()), parsed(changed));
        QCOMPARE(found.paths(), paths);
        CHECK_NEAR(found.begin()->second.amount.value_or(0), amount, 1e-6);
    }

    void theVerbTakesFilesOrFoldersAndTellsByItsStatus() {
        const Workspace work;
        nlohmann::json changed = stage();
        changed["splines"][1]["points"][1]["position"][2] = 40.5;
        for (const char* name : {"old/a.batten", "old/gone.batten"})
            work.write(name, stage().dump());
        work.write("new/a.batten", changed.dump());
        const Finished same = work.batten({"diff", "old/a.batten", "old/gone.batten"});
        QVERIFY(same.status == 0 && same.out == "No differences.\n");
        const Finished files = work.batten({"diff", "old/a.batten", "new/a.batten"});
        QCOMPARE(files.status, 3);
        CHECK_CONTAINS(files.out, "Lane > curve: moved by up to 0.50 m, at 40.5 m");
        const nlohmann::json folders = work.batten({"diff", "old", "new", "--json", "--tolerance=1"}).json();
        QVERIFY2(folders.size() == 1 && folders[0]["file"] == "old/gone.batten" && folders[0]["change"] == "removed",
                 folders.dump().c_str());
        QCOMPARE(work.batten({"diff", "old/a.batten", "absent.batten"}).status, 1);
        QCOMPARE(work.batten({"diff", "old/a.batten"}).status, 2);
    }
};

BATTEN_TEST(DiffTest)

} // namespace batten::test

#include "diff_test.moc"
