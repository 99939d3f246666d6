#include "io/document/document_format.h"
#include "io/load.h"
#include "model/build/preset_use.h"
#include "model/curve/nearest.h"
#include "model/curve/tangents.h"
#include "model/document/clippings.h"
#include "model/document/commands.h"
#include "model/document/imported_splines.h"
#include "model/document/junction_steps.h"
#include "model/scene/junction_edits.h"
#include "model/shaping/connect.h"
#include "model/shaping/ease.h"
#include "model/shaping/exact.h"
#include "model/shaping/join.h"
#include "model/shaping/reshape.h"
#include "model/shaping/roundabout.h"
#include "model/shaping/straights_and_arcs.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <map>
#include <set>

namespace batten::test {
namespace {

void tieTogether(Scene& scene, const std::vector<PointRef>& points, JunctionSettings settings = {}) {
    settings = JunctionSource(scene).renewed(settings);
    for (std::uint32_t order = 0; const PointRef& point : points)
        addTie(scene.splines.at(point.spline - 1), {settings, point.index, order++});
}

/// A road along X through the origin, and a branch from there along Z.
Scene teeScene(JunctionKind kind = JunctionKind::Road) {
    Scene scene =
        sceneOf({splineThrough({{-60, 0, 0}, {0, 0, 0}, {60, 0, 0}}), splineThrough({{0, 0, 0}, {20, 0, 60}})});
    tieTogether(scene, {{1, 1}, {2, 0}}, {.name = "Tee", .kind = kind});
    return scene;
}

std::vector<std::size_t> stubCounts(const Scene& scene) {
    std::vector<std::size_t> counts;
    const Junctions junctions(scene);
    for (const Junction& junction : junctions.all())
        counts.push_back(junction.gap() < 1e-6 ? junction.stubs().size() : 0);
    return counts;
}

using Counts = std::vector<std::size_t>;

Frame frameOfArm(const JunctionArm& arm) {
    return Curve(*arm.spline).frameAtKey(double(arm.point()));
}

/// Radians between the lines of the first two arms, and between their ups, together.
double switchError(const Scene& scene) {
    const Junctions junctions(scene);
    const Frame a = frameOfArm(junctions.all().at(0).arms[0]);
    const Frame b = frameOfArm(junctions.all().at(0).arms[1]);
    return glm::length(glm::cross(a.tangent, b.tangent)) + angleBetween(a.up, b.up);
}

Scene reloaded(const std::string& text, const io::ImportOptions& options = {}) {
    return io::loadBytes("town.batten", text, options).scene;
}

std::string teeText(const std::string& junctions, int version = 2) {
    return R"({"format": "batten", "version": )" + std::to_string(version) + R"(, "junctions": )" + junctions +
           R"(, "splines": [
        {"name": "Main", "points": [{"position": [-60, 0, 0]}, {"position": [0, 0, 0], "roll": 8}, {"position": [60, 3, 0]}]},
        {"name": "Side", "points": [{"position": [0, 0, 0]}, {"position": [50, 0, 20]}]}]})";
}

SceneSpline straight(const Vec3& from, const Vec3& to) {
    return splineThrough({from, to}, PointMode::Linear);
}

} // namespace

class JunctionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSavedFormKeepsEverything() {
        const Scene scene = reloaded(teeText(R"([{"name": "T", "radius": 4, "crossings": true, "user": 1, "arms": [
            {"spline": 2, "at": 0, "ahead": {"radius": 9, "stopLine": true, "user": 2}}, {"spline": 1, "at": 1, "user": 3}]}])"));
        const std::string text = io::documentText(scene);
        QVERIFY(reloaded(text) == scene);
        const auto saved = nlohmann::json::parse(text);
        QVERIFY(saved["version"] == 2 && saved["junctions"][0]["kind"] == "road" && saved["junctions"][0]["user"] == 1);
        QVERIFY(saved["junctions"][0]["arms"][0]["ahead"]["user"] == 2 &&
                saved["junctions"][0]["arms"][1]["user"] == 3);
        const std::vector<Stub> stubs = Junctions(scene).all().at(0).stubs();
        QCOMPARE(stubs.size(), 3U);
        QVERIFY(stubs[0].radius == 9 && stubs[0].stopLine && stubs[1].radius == 4 && !stubs[1].stopLine &&
                stubs[2].crossing);

        const Scene old = reloaded(teeText(R"("mine")", 1));
        QVERIFY(nlohmann::json::parse(io::documentText(old))["junctions"] == "mine");
    }

    void badFilesAreRefusedOrMendedByName() {
        const auto refusal = [](const std::string& arm, const std::string& more = {}) {
            return errorFrom([&] {
                reloaded(teeText(R"([{"name": "T", )" + more + R"("arms": [{"spline": 1, "at": 1}, )" + arm + "]}]"));
            });
        };
        CHECK_CONTAINS(refusal(R"({"spline": 7, "at": 0})"), "no spline has the id 7");
        CHECK_CONTAINS(refusal(R"({"spline": 2, "at": 2})"), "\"Side\" has no point 2");
        CHECK_CONTAINS(refusal(R"({"spline": 2, "at": 0.5})"), "junction \"T\"");
        CHECK_CONTAINS(refusal(R"({"spline": 2, "at": 0})", R"("radius": -1, )"), "0 or more");

        const io::Loaded twice = io::loadBytes("a.batten", teeText(R"([
            {"name": "T", "arms": [{"spline": 1, "at": 1}, {"spline": 2, "at": 0}]},
            {"name": "T", "arms": [{"spline": 1, "at": 2}, {"spline": 2, "at": 1}]}, {"arms": [{"spline": 1, "at": 0}]}])"));
        const Junctions junctions(twice.scene);
        QCOMPARE(junctions.all().size(), 2U);
        QCOMPARE(junctions.all()[1].name, "T 2");
        QVERIFY(junctions.all()[1].isApart());
        QCOMPARE(twice.notes.size(), 2U);

        Scene star = sceneOf(std::vector(17, straight({0, 0, 0}, {9, 0, 0})));
        std::vector<PointRef> ends;
        for (const SceneSpline& spline : star.splines)
            ends.push_back({spline.id, 0});
        tieTogether(star, ends);
        CHECK_CONTAINS(errorFrom([&] { reloaded(io::documentText(star)); }), "17 arms, over the limit of 16");
        std::string many = "[{}";
        for (int i = 0; i < 100'000; ++i)
            many += ",{}";
        CHECK_CONTAINS(errorFrom([&] { reloaded(teeText(many + "]")); }), "limit of 100,000");
    }

    void movingAnyArmMovesAllInOneStep() {
        Scene scene = teeScene();
        scene.splines[1].transform = {{0, 0, 0}, glm::angleAxis(0.3, axisY), {-2, 1, 1}};
        Document document(scene);
        document.modify("Move", 2, [](SceneSpline& branch) {
            branch.points[0].position = branch.transform.toLocal({3, 1, 2});
        });
        CHECK_NEAR(document.worldPosition({1, 1}), Vec3(3, 1, 2), 1e-9);
        document.modify("Move", 1, [](SceneSpline& road) { road.transform.translation.y = 4; });
        CHECK_NEAR(document.worldPosition({2, 0}), Vec3(3, 5, 2), 1e-9);

        // Splines that move together leave each other alone, even if the step settles between them.
        const std::vector<Point> points = document.spline(2).points;
        Transaction step(document, "Move Both");
        for (const SplineId id : {1U, 2U}) {
            SetSettings edit{document.spline(id).settings()};
            edit.settings.transform.translation.x += 10;
            step.apply(edit);
            step.settle();
        }
        step.commit();
        QVERIFY(document.spline(2).points == points);
        CHECK_NEAR(document.worldPosition({1, 1}), Vec3(13, 5, 2), 1e-9);
        QCOMPARE(document.undoStack().count(), 3);
        document.undoStack().setIndex(0);
        QVERIFY(document.scene() == scene);
    }

    void aMoveTouchesOnlyTheArmsOfItsJunction() {
        std::vector<SceneSpline> streets;
        for (int i = 0; i < 10; ++i) {
            streets.push_back(straight({-20, 0, 50 * i}, {470, 0, 50 * i}));
            streets.push_back(straight({50 * i, 0, -20}, {50 * i, 0, 470}));
        }
        Scene town = sceneOf(streets);
        QCOMPARE(connectSplines(town, {}).junctions, 100U);
        Document document(town);
        std::set<SplineId> touched;
        connect(&document, &Document::changed, [&](const Change& change) { touched.insert(change.spline); });
        document.modify("Move", 1, [](SceneSpline& street) { street.points[3].position.y = 2; });
        QVERIFY((touched == std::set<SplineId>{1, 6}));
        QVERIFY(stubCounts(document.scene()) == Counts(100, 4));
    }

    void pointsThatAFileHasApartStayUntilOneIsMoved() {
        Scene scene = teeScene();
        scene.splines[1].points[0].position.z = 1;
        Document document(reloaded(io::documentText(scene)));
        document.modify("Move", 2, [](SceneSpline& branch) { branch.points[1].position.x = 9; });
        CHECK_NEAR(document.junction(1)->gap(), 1, 1e-12);
        document.modify("Move", 1, [](SceneSpline& road) { road.points[1].position.x = 2; });
        CHECK_NEAR(document.worldPosition({2, 0}), Vec3(2, 0, 0), 1e-12);
    }

    void aJunctionSurvivesEveryOperation() {
        for (unsigned seed = 1; seed <= 25; ++seed) {
            Random random(seed);
            SceneSpline road = random.fairRing(4);
            road.closed = random.chance(0.5);
            road.autoTangents = AutoTangents(random.below(3));
            road.points[2].mode = random.chance(0.4) ? PointMode::Linear : PointMode::Auto;
            road.transform = {
                random.vector(50), glm::angleAxis(random.between(-3, 3), axisY), {random.chance(0.3) ? -1 : 1, 1, 1.2}};
            const Vec3 spot = road.transform.toWorld(road.points[2].position);
            Scene scene = sceneOf({road, splineThrough({spot, spot + Vec3(5, 30, 0)})});
            tieTogether(scene, {{1, 2}, {2, 0}}, {.name = "Tee"});
            scene.splines[0].ties[0].ahead.radius = 9;
            road = scene.splines[0];
            const SceneSpline dense = subdivide(road, 5).spline;
            const std::array<std::size_t, 3> some{1, 2, 3};
            const auto pieces = [&](const std::vector<double>& keys) {
                std::vector<SceneSpline> all;
                for (const Shaped& piece : splitAt(road, keys))
                    all.push_back(piece.spline);
                return all;
            };
            const std::vector<SceneSpline> halves = pieces(road.isLoop() ? std::vector{0.5, 2.0} : std::vector{2.0});
            // With the metres that the junction may move.
            std::map<std::string, std::pair<std::vector<SceneSpline>, double>> results{
                {"reverse", {{reverse(road).spline}, 0}},
                {"subdivide", {{dense}, 0}},
                {"apply transform", {{applyTransform(road).spline}, 0}},
                {"auto-bank", {{autoBank(road, {.transition = 10, .addPoints = true}).spline}, 0}},
                {"split there", {pieces({2}), 0}},
                {"split elsewhere", {pieces({0.5, 3.3}), 0}},
                {"join", {{join(halves[0], halves[1], JoinAt::End, JoinAt::Start).spline}, 0}},
                {"join reversed",
                 {{join(halves[1], reverse(halves[0]).spline, JoinAt::Start, JoinAt::Start).spline}, 0}},
                {"simplify", {{simplify(dense, 0.1).spline}, 0.1}},
                {"resample", {{resample(road, 3).spline}, 0.3}},
                {"resample some", {{resample(road, 3, true, some).spline}, 0.3}},
                {"offset", {{offsetCurve(road, {0, 0.5}).spline}, 0.52}},
                {"smooth", {{smoothOut(dense, 2).spline}, 3}},
                {"flatten", {{flatten(road, Axis::Y, spot.y + 1).spline}, 1}},
                {"straighten", {{straighten(road, some).spline}, 60}},
                {"arc", {{makeArc(road, 80, some).spline}, 60}},
                {"ease", {{easeBend(road, 0, Curve(road).length(), 5).spline}, 15}}};
            if (road.isLoop())
                results["set first point"] = {{setFirstPoint(road, 2).spline}, 0};
            if (road.points[2].mode == PointMode::Linear)
                results["round"] = {{roundCorners(road, 2).spline}, 5};
            SceneSpline toggled = road;
            editPoints(toggled, road.isLoop() ? openLoop : closeLoop);
            results["open or close"] = {{toggled}, 0};

            for (const auto& [name, result] : results) {
                const QByteArray what = QByteArray::fromStdString(name + ", seed " + std::to_string(seed));
                Document document(scene);
                Transaction step(document, "Shape");
                step.modify(1, [&, &splines = result.first](SceneSpline& spline) { spline = splines.front(); });
                for (const SceneSpline& piece : std::span(result.first).subspan(1))
                    step.add(piece);
                step.commit();
                QVERIFY2(stubCounts(document.scene()) == Counts{3}, what);
                const Junction junction = *document.junction(1);
                QVERIFY2(glm::distance(junction.position(), spot) <= result.second + 1e-6, what);
                // The corner's own radius stays with the way that leads to the next point.
                const std::vector<Stub> stubs = junction.stubs();
                QVERIFY2(std::ranges::count(stubs, 9, &Stub::radius) == 1, what);
                const Stub& own = *std::ranges::find(stubs, 9, &Stub::radius);
                const Vec3 ahead = Curve(road).frameAtKey(2).tangent;
                const Vec3 way = Curve(*own.spline).frameAtKey(double(own.point) + (own.ahead ? 1e-3 : -1e-3)).tangent;
                QVERIFY2(result.second > 0 || glm::dot(way, ahead) * (own.ahead ? 1 : -1) > 0.9, what);
                document.undoStack().setIndex(0);
                QVERIFY2(document.scene() == scene, what);
            }
        }
    }

    void copiesGetJunctionsOfTheirOwn() {
        Document document(teeScene());
        Commands(document).duplicateSplines({2});
        QVERIFY(stubCounts(document.scene()) == Counts{3} && document.spline(3).ties.empty());
        document.select({.active = 1, .splines = {1, 2}});
        Clippings(document).duplicate();
        Commands(document).duplicateSplines({1, 2});
        std::vector<std::string> notes;
        const auto placed = placeImported(document, "Import", teeScene().splines, {}, notes);
        placeImported(document, "Import", teeScene().splines, *placed, notes);
        QVERIFY(stubCounts(document.scene()) == Counts(4, 3));
        QCOMPARE(Junctions(document.scene()).all().back().name, "Tee 4");
    }

    void deletingLeavesASoundJunctionOrNone() {
        Scene scene = teeScene();
        scene.splines.push_back(scene.splines[1]);
        scene.splines[2].id = 3;
        scene.splines[2].ties[0].order = 2;
        Document document(scene);
        Commands(document).deleteSplines({3});
        QVERIFY(stubCounts(document.scene()) == Counts{3});
        document.select(Selection::ofPoint({1, 0}));
        Commands(document).deleteSelection();
        QVERIFY(stubCounts(document.scene()) == Counts{2});
        document.select(Selection::ofPoint({2, 0}));
        Commands(document).deleteSelection();
        QVERIFY(document.tiedSplines().empty());
        CHECK_NEAR(document.worldPosition({1, 0}), Vec3(0), 0);
        document.undoStack().setIndex(0);
        QVERIFY(document.scene() == scene);

        document.select(Selection::ofSpline(3));
        unlinkSelection(document);
        QVERIFY(stubCounts(document.scene()) == Counts{3});
        document.select(Selection::ofPoint({1, 1}));
        unlinkSelection(document);
        QVERIFY(document.tiedSplines().empty());
    }

    void aSwitchKeepsOneTangentAndBank() {
        const Scene scene =
            reloaded(teeText(R"([{"kind": "switch", "arms": [{"spline": 2, "at": 0}, {"spline": 1, "at": 1}]}])"));
        CHECK_NEAR(switchError(scene), 0, 1e-6);
        QCOMPARE(scene.splines[0].points[1].mode, PointMode::Auto);
        QVERIFY(reloaded(io::documentText(scene)) == scene);

        Document document(scene);
        document.modify("Move", 1, [](SceneSpline& line) { line.points[2].position = {50, 9, -25}; });
        CHECK_NEAR(switchError(document.scene()), 0, 1e-6);
        QCOMPARE(document.spline(1).points[1].mode, PointMode::Auto);
        document.modify("Turn", 2, [](SceneSpline& branch) {
            branch.points[0].out = {10, 0, 3};
            branch.points[0].roll = -20;
        });
        CHECK_NEAR(switchError(document.scene()), 0, 1e-6);
        CHECK_NEAR(document.curve(1).frameAtKey(1).tangent, glm::normalize(Vec3(10, 0, 3)), 1e-6);
        CHECK_NEAR(document.spline(1).points[1].roll, -20, 1e-6);
        document.modify("Reverse", 2, [](SceneSpline& branch) { branch = reverse(branch).spline; });
        CHECK_NEAR(switchError(document.scene()), 0, 1e-6);
        CHECK_NEAR(document.spline(1).points[1].roll, -20, 1e-6);
    }

    void theKindFollowsWhatIsBuilt() {
        const std::vector<Preset> presets = builtInPresets();
        const std::map<std::string, JunctionKind> kinds{
            {"Country road", JunctionKind::Road}, {"Dual carriageway", JunctionKind::Road},
            {"Railway", JunctionKind::Switch},    {"Coaster track", JunctionKind::Switch},
            {"River", JunctionKind::Link},        {"Fence", JunctionKind::Link}};
        for (const auto& [name, kind] : kinds) {
            const auto preset = std::ranges::find(presets, name, &Preset::name);
            QVERIFY2(preset != presets.end(), name.c_str());
            Document document(teeScene(JunctionKind::Link));
            for (const SplineId id : {1U, 2U})
                document.modify("Build", id, [&](SceneSpline& spline) { applyPreset(spline, *preset); });
            QVERIFY2(document.junction(1)->kind == kind, name.c_str());
        }
    }

    void connectFindsWhatBruteForceDoes() {
        Random random(5);
        std::vector<SceneSpline> lines;
        for (int i = 0; i < 60; ++i) {
            const Vec3 level(1, 0.004, 1);
            lines.push_back(straight(random.vector(500) * level, random.vector(500) * level));
        }
        std::size_t expected = 0;
        const auto across = [](const Vec3& a, const Vec3& b) { return a.x * b.z - a.z * b.x; };
        for (std::size_t i = 0; i < lines.size(); ++i) {
            for (std::size_t k = 0; k < i; ++k) {
                const Cubic a = worldCubic(lines[i], 0);
                const Cubic b = worldCubic(lines[k], 0);
                const double s = across(b.start - a.start, b.chord) / across(a.chord, b.chord);
                const double t = across(b.start - a.start, a.chord) / across(a.chord, b.chord);
                expected += std::min(s, t) > 0 && std::max(s, t) < 1 &&
                            std::abs(a.position(s).y - b.position(t).y) <= 2 &&
                            std::abs(across(glm::normalize(a.chord), glm::normalize(b.chord))) > 0.02;
            }
        }
        Scene scene = sceneOf(lines);
        QVERIFY(expected > 200);
        QCOMPARE(connectSplines(scene, {.reach = 1e-3}).junctions, expected);
        QVERIFY(stubCounts(scene) == Counts(expected, 4));
    }

    void connectTidiesEndsAndKeepsTheShape() {
        const SceneSpline bend = splineThrough({{-50, 0, 0}, {-10, 0, -6}, {50, 0, 0}});
        const Curve curve(bend);
        const Vec3 a = curve.positionAtKey(0.5);
        const Vec3 b = curve.positionAtKey(1.3);
        const Vec3 c = curve.positionAtKey(1.7);
        Scene scene = sceneOf({bend, straight(a + axisZ * 0.5, a + axisZ * 30.0),
                               splineThrough({b + axisZ * 30.0, b - axisZ * 0.2, b - axisZ * 0.6}, PointMode::Linear),
                               straight(c + Vec3(0, 2.5, 20), c + Vec3(0, 2.5, -20)),
                               straight({50.4, 0, 0}, {90, 0, 0}), straight({-30, 0, 5}, {-45, 0, 5})});
        scene.splines[5].transform.translation.y = 9;
        QCOMPARE(connectSplines(scene, {.reach = 1}).junctions, 3U);
        QVERIFY((stubCounts(scene) == Counts{3, 3, 2}));
        QCOMPARE(scene.splines[2].points.size(), 2U);
        CHECK_NEAR(scene.splines[2].points[1].position, b, 1e-5);
        CHECK_NEAR(nearestPlace(curve, Curve(scene.splines[0]).positionAtKey(0.5)).gap, 0, 1e-6);
        const Scene once = scene;
        QCOMPARE(connectSplines(scene, {.reach = 1}).junctions, 0U);
        QVERIFY(scene == once);
    }

    void aRoundaboutLiesInThePlaneOfItsArms() {
        const auto onSlope = [](double x, double z) { return Vec3(x, 0.08 * x - 0.05 * z, z); };
        Scene scene = sceneOf({straight(onSlope(-80, 0), onSlope(80, 0)), straight(onSlope(-30, -80), onSlope(30, 80)),
                               straight(onSlope(50, 0), onSlope(50, 40))});
        for (SceneSpline& spline : scene.splines)
            applyPreset(spline, builtInPresets().front());
        connectSplines(scene, {});
        CHECK_CONTAINS(errorFrom([&] { makeRoundabout(scene, 1, 60); }), "\"Junction 2\" would be inside the ring");
        const Roundabout made = makeRoundabout(scene, 1, 18);
        std::vector<SceneSpline> splines = made.pieces;
        splines.insert(splines.end(), {made.ring, scene.splines[2]});
        QVERIFY(stubCounts({.splines = splines}) == Counts(5, 3));
        QVERIFY(made.ring.parts == scene.splines[0].parts);
        const Curve ring(made.ring);
        for (int step = 0; step < 50; ++step) {
            const Frame frame = ring.frameAtDistance(ring.length() * step / 50);
            CHECK_NEAR(frame.position, onSlope(frame.position.x, frame.position.z), 1e-3);
            CHECK_NEAR(std::hypot(frame.position.x, frame.position.z), 18, 0.02);
            CHECK_NEAR(frame.up, glm::normalize(Vec3(-0.08, 1, 0.05)), 0.01);
        }
    }

    void theCommandLineConnectsAndKeepsJunctions() {
        const Workspace work;
        work.write(
            "lines.obj",
            "v -50 0 0\nv 50 0 0\nv 0 -50 0\nv 0 50 0\nv 20 0.3 0\nv 20 40 0\no A\nl 1 2\no B\nl 3 4\no C\nl 5 6\n");
        QCOMPARE(work.batten({"convert", "lines.obj", "--import-up=z", "--connect=0.5", "-o", "town.batten"}).status,
                 0);
        const auto saved = [&](const QStringList& options) {
            work.batten(QStringList{"convert", "town.batten", "-o", "out.batten"} + options);
            return io::load(work.path("out.batten")).scene;
        };
        QVERIFY(
            (stubCounts(saved({"--simplify=0.1", "--resample=7", "--reverse", "--import-scale=2"})) == Counts{4, 3}));
        QVERIFY(Junctions(saved({})).all().at(0).kind == JunctionKind::Road);
        QVERIFY(stubCounts(saved({"--spline=A"})).empty());
        QVERIFY(nlohmann::json::parse(work.read("out.batten"))["version"] == 1);
        work.batten(
            {"convert", "lines.obj", "--import-up=z", "--connect=0.5", "--preset=railway", "-o", "rails.batten"});
        const auto rails = nlohmann::json::parse(work.read("rails.batten"))["junctions"];
        QVERIFY(rails[0]["kind"] == "link" && rails[1]["kind"] == "switch");
        QCOMPARE(work.batten({"info", "lines.obj", "--connect=0"}).status, 2);
    }
};

BATTEN_TEST(JunctionsTest)

} // namespace batten::test

#include "junctions_test.moc"
