#include "model/curve/sampler.h"
#include "tests/game/stage.h"
#include "tests/paving/layouts.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

#include <algorithm>

namespace batten::test {

/// Chunks, and their levels of detail.
class LevelsTest : public QObject {
    Q_OBJECT

    using Spot = std::array<double, 3>;
    using Edge = std::pair<Spot, Spot>;

    /// The edges that have a triangle on one side only. Vertices must be in exactly one place to count as joined.
    static std::multiset<Edge> openEdges(std::span<const Triangle> triangles) {
        std::multiset<Edge> open;
        for (const Triangle& triangle : triangles) {
            for (std::size_t i = 0; i < 3; ++i) {
                const Vec3& a = triangle[i];
                const Vec3& b = triangle[(i + 1) % 3];
                if (const auto twin = open.find({{b.x, b.y, b.z}, {a.x, a.y, a.z}}); twin != open.end())
                    open.erase(twin);
                else
                    open.insert({{a.x, a.y, a.z}, {b.x, b.y, b.z}});
            }
        }
        return open;
    }

    /// A sheet without cracks has one rim, and each crack or loose piece adds another.
    static std::size_t rimsOf(std::span<const Triangle> triangles) {
        std::multimap<Spot, Spot> onward;
        for (const Edge& edge : openEdges(triangles))
            onward.insert(edge);
        std::size_t rims = 0;
        for (; !onward.empty(); ++rims) {
            for (auto at = onward.begin(); at != onward.end();)
                at = onward.find(onward.extract(at).mapped());
        }
        return rims;
    }

    static bool isAsphalt(const io::MeshPart& part) {
        return part.name.find("Asphalt") != std::string::npos || part.name.starts_with("Cross1_c");
    }

    /// Each chunk at a level of its own.
    static PartFilter mixed(unsigned seed, int lods, const PartFilter& wanted) {
        return [=](const io::MeshPart& part) {
            return wanted(part) &&
                   part.level == int(Random(seed * 1000 + unsigned(*part.chunk)).below(std::size_t(lods) + 1));
        };
    }

private Q_SLOTS:
    void theDeckIsOneSheetWhateverLevelEachChunkShows() {
        for (const unsigned seed : {1U, 2U, 3U}) {
            const Scene scene = windingStage(seed);
            const io::MeshScene meshes = meshesOf(scene, {.chunk = 37, .lods = 3});
            QCOMPARE(meshes.junctions.size(), 1U);
            for (unsigned mix = 0; mix < 6; ++mix)
                QCOMPARE(rimsOf(trianglesOf(meshes, mixed(mix, 3, isAsphalt))), 1U);
        }
    }

    void aTubeStaysClosedThroughCornersFoldsAndSeams() {
        Random random(4);
        for (int round = 0; round < 40; ++round) {
            SceneSpline spline = round % 4 == 0 ? random.fairRing(10) : random.spline();
            spline.parts = {Extrusion{.profile = {{-0.6, -0.3}, {-0.6, 0.3}, {0.6, 0.3}, {0.6, -0.3}},
                                      .spacing = 0.7,
                                      .loop = true,
                                      .tolerance = round % 2 == 0 ? std::optional(0.02) : std::nullopt,
                                      .coverage = round % 8 == 0 ? Coverage{40, 25} : Coverage(),
                                      .caps = true}};
            const Scene scene = sceneOf({spline});
            const io::MeshScene meshes =
                meshesOf(scene, {.chunk = std::max(Curve(spline).length() / 5, 1.0), .lods = 2});
            for (unsigned mix = 0; mix < 3; ++mix) {
                const auto triangles = trianglesOf(meshes, mixed(mix, 2, [](const io::MeshPart&) { return true; }));
                QVERIFY2(openEdges(triangles).empty(), qPrintable(QString::number(round)));
            }
        }
    }

    void linesSurviveAboveTheDeckAtEveryLevel() {
        for (const auto& [seed, preset] : {std::pair(5U, "Country road"), {6U, "Dual carriageway"}}) {
            const Scene scene = windingStage(seed, preset);
            const io::MeshScene meshes = meshesOf(scene, {.chunk = 120, .lods = 4});
            double fullArea = 0;
            for (int level = 0; level <= 4; ++level) {
                const auto deck =
                    trianglesOf(meshes, [&](const auto& part) { return part.level == level && isAsphalt(part); });
                double area = 0;
                for (const auto& [a, b, c] : trianglesOf(meshes, [&](const io::MeshPart& part) {
                         return part.level == level && part.name.starts_with("Main") &&
                                part.name.find(" line") != std::string::npos;
                     })) {
                    area += glm::length(glm::cross(b - a, c - a)) / 2;
                    for (const Vec3& spot : {(a + b + c) / 3.0, 0.9 * a + 0.05 * (b + c)}) {
                        const std::optional<double> below = heightOver(deck, spot);
                        QVERIFY2(below && spot.y > *below + (level == 0 ? 0 : 0.005),
                                 fmt::format("{} at level {}: {} over {}, at x = {}", preset, level, spot.y,
                                             below.value_or(0), spot.x)
                                     .c_str());
                    }
                }
                fullArea = level == 0 ? area : fullArea;
                CHECK_NEAR(area / fullArea, 1, 0.03);
            }
        }
    }

    void eachLevelHasFewerTrianglesAndStaysNearTheCurve() {
        for (const bool bySpacing : {false, true}) {
            SceneSpline ring = strip({{60, 0, 0}, {0, 4, 70}, {-60, 0, 0}, {0, -3, -50}}, 3);
            ring.closed = true;
            std::get<Extrusion>(ring.parts[0]).tolerance = bySpacing ? std::nullopt : std::optional(0.01);
            const Scene scene = sceneOf({ring});
            const io::MeshScene meshes = meshesOf(scene, {.lods = 3});
            const Curve curve(ring);
            std::size_t before = std::numeric_limits<int>::max();
            for (int level = 0; level <= 3; ++level) {
                QCOMPARE(meshes.splines[0].parts.at(std::size_t(level)).name,
                         fmt::format("{}_Deck_LOD{}", scene.splines[0].name, level));
                const auto deck = trianglesOf(meshes, [&](const auto& part) { return part.level == level; });
                QVERIFY(double(deck.size()) < 0.7 * double(std::exchange(before, deck.size())));
                for (int step = 0; step < 50; ++step) {
                    const Vec3 spot = curve.frameAtDistance(curve.length() * (step + 0.5) / 50).position;
                    CHECK_NEAR(heightOver(deck, spot).value_or(infinity), spot.y, 0.02 * std::pow(4, level));
                }
            }
        }
    }

    void noLevelSinksIntoTheGround() {
        Scene scene = windingStage(7);
        scene.settings.terrain = Terrain{.hills = Hills{.size = 33}, .origin = {-200, -30, -200}, .cell = 14};
        scene.splines[0].earthworks.emplace();
        const io::MeshScene meshes = meshesOf(scene, {.lods = 3});
        const auto deck = trianglesOf(meshes, [](const auto& part) { return part.name == "Main_Asphalt_LOD3"; });
        QVERIFY(deck.size() <
                trianglesOf(meshes, [](const auto& part) { return part.name == "Main_Asphalt_LOD0"; }).size());
        const Curve curve(scene.splines[0]);
        for (int metres = 1; metres < curve.length(); ++metres) {
            const Frame frame = curve.frameAtDistance(metres);
            for (const double across : {-2.0, 0.0, 2.0}) {
                const Vec3 spot = frame.position + frame.right() * across;
                QVERIFY(heightOver(deck, spot).value_or(infinity) > spot.y - scene.splines[0].earthworks->depth);
            }
        }
    }

    void chunksAreOfTheLengthAskedWithPivotsOnTheCurve() {
        SceneSpline spline =
            withPreset(withPreset(strip({{1000, 5, 0}, {1310, 5, 0}}, 3), "Country road"), "Street lamps");
        spline.name = "Road";
        const Scene scene = sceneOf({spline});
        const io::MeshScene whole = meshesOf(scene, {});
        const io::MeshScene meshes = meshesOf(scene, {.chunk = 100});
        const io::MeshSpline& road = meshes.splines[0];
        QCOMPARE(road.chunks.size(), 3U);
        for (std::size_t i = 0; i < 3; ++i) {
            QCOMPARE(road.chunks[i].name, fmt::format("Road_chunk00{}", i));
            CHECK_NEAR(road.placing.position + road.chunks[i].pivot, Vec3(1000 + 310 * (double(i) + 0.5) / 3, 5, 0),
                       0.04);
            CHECK_NEAR(road.chunks[i].bounds.size().x, 310.0 / 3, 1e-3);
        }
        std::map<std::string, Vec3> lamps;
        for (const io::MeshPart& part : road.parts) {
            for (std::size_t i = 0; part.instanced && i < part.copies.size(); ++i) {
                QVERIFY(std::abs(part.copies[i].position.x) < 52);
                lamps[part.copyName(i)] = road.pivotOf(part) + part.copies[i].position;
            }
        }
        const io::MeshPart& uncut = whole.splines[0].parts.back();
        QCOMPARE(lamps.size(), uncut.copies.size());
        for (std::size_t i = 0; i < uncut.copies.size(); ++i)
            CHECK_NEAR(lamps.at(uncut.copyName(i)), uncut.copies[i].position, 1e-9);
    }

    void tooManyChunksAreRefused() {
        const Scene scene = sceneOf({withPreset(strip({{0, 0, 0}, {200'000, 0, 0}}, 3), "River")});
        CHECK_CONTAINS(errorFrom([&] { meshesOf(scene, {.chunk = 1}); }), "more chunks than the limit of 100,000");
    }
};

BATTEN_TEST(LevelsTest)

} // namespace batten::test

#include "levels_test.moc"
