#include "model/build/build.h"
#include "tests/support/checks.h"
#include "tests/terrain/lands.h"

#include <numbers>

namespace batten::test {

class EarthworksTest : public QObject {
    Q_OBJECT

    static constexpr double verge = std::numbers::sqrt2;
    static constexpr double pi = std::numbers::pi;
    static inline const double fall = std::tan(glm::radians(34.0));

    static Carving carved(const std::shared_ptr<const HeightField>& land, const std::vector<SceneSpline>& splines,
                          const Carving& previous = {}) {
        return carve(land, splines, previous);
    }

    static double worstMismatch(const HeightField& field, const std::function<double(Vec2)>& expected) {
        const PlainGrid grid = PlainGrid::of(field);
        double worst = 0;
        for (std::size_t i = 0; i < grid.heights.size(); ++i)
            worst = std::max(worst, std::abs(grid.heights[i] - expected(grid.spotOf(i))));
        return worst;
    }

    static bool isSame(const HeightField& a, const HeightField& b) {
        return std::ranges::equal(a.tiles(), b.tiles(), [](const auto& one, const auto& other) {
            return one->values == other->values && one->marks == other->marks;
        });
    }

    static std::uint8_t marksAt(const HeightField& field, int x, int z) {
        return field.marks(x + field.grid().columns / 2, z + field.grid().rows / 2);
    }

    /// From a rectangle about the origin.
    static double outside(const Vec2& spot, const Vec2& half) {
        return glm::length(glm::max(glm::abs(spot) - half, 0.0));
    }

    static SceneSpline square(double half, double height) {
        SceneSpline loop =
            straightRoad({{-half, height, -half}, {half, height, -half}, {half, height, half}, {-half, height, half}});
        loop.closed = true;
        loop.width = Vec2(0);
        return loop;
    }

private Q_SLOTS:
    void aLevelRoadHasItsSlopesAndVolumesAllRound() {
        for (const double way : {1.0, -1.0}) {
            const double slope = way > 0 ? fall : 1;
            const double deck = 10 + 6 * way;
            const Carving carving = carved(plainAt(10), {straightRoad({{-40, deck + 0.05, 0}, {40, deck + 0.05, 0}})});
            const auto expected = [&](Vec2 spot) {
                return deck - way * std::clamp(slope * (outside(spot, {40, 3.5}) - verge), 0.0, 6.0);
            };
            CHECK_NEAR(worstMismatch(*carving.field, expected), 0, 0.01);
            // Each level slice is the deck grown by some distance.
            const auto areaUpTo = [](double d) { return 80 * 7 * d + 87 * d * d + pi * d * d * d / 3; };
            const double volume = slope * (areaUpTo(verge + 6 / slope) - areaUpTo(verge));
            CHECK_NEAR(way > 0 ? carving.volumes.fill : carving.volumes.cut, volume, 0.003 * volume);
            QCOMPARE(way > 0 ? carving.volumes.cut : carving.volumes.fill, 0);
            QCOMPARE(carving.volumesBySpline.at(1), carving.volumes);
            const std::uint8_t moved = way > 0 ? GroundMark::fill : GroundMark::cut;
            QCOMPARE(marksAt(*carving.field, 0, 3), GroundMark::deck | moved);
            QCOMPARE(marksAt(*carving.field, 0, 4), moved);
            QCOMPARE(marksAt(*carving.field, 0, 20), 0);
        }
    }

    void aBankedClimbCarriesItsOwnPlaneOn() {
        for (const double mirror : {1.0, -1.0}) {
            SceneSpline road = straightRoad({{-60 * mirror, 4, 0}, {60 * mirror, 16, 0}});
            road.transform.scale.x = mirror;
            road.points[0].roll = road.points[1].roll = 25;
            road.width = {2, 5};
            road.earthworks = {.cut = 20, .fill = 50, .verge = 3, .depth = 0.2};
            const Frame frame = Curve(road).frameAtKey(0.5);
            const auto plane = [&](double x, double z) {
                return 10 - (frame.up.x * x + frame.up.z * z) / frame.up.y - 0.2;
            };
            const Vec2 edges = Vec2(-2, 5) * (mirror * frame.right().z);
            const auto field = carved(plainAt(10), {road}).field;
            for (const double x : {-20, 0, 30}) {
                for (double z = -40; z <= 40; ++z) {
                    const double rim = std::clamp(z, std::min(edges.x, edges.y) - 3, std::max(edges.x, edges.y) + 3);
                    const double beyond = std::abs(z - rim);
                    CHECK_NEAR(field->heightAt({x, z}).value(),
                               std::clamp(10.0, plane(x, rim) - beyond * std::tan(glm::radians(50.0)),
                                          plane(x, rim) + beyond * std::tan(glm::radians(20.0))),
                               1e-5);
                }
            }
            CHECK_NEAR(field->heightAt({62, 0}).value(), plane(62, 0), 1e-5);
        }
    }

    void aRingRoadKeepsItsMiddle() {
        SceneSpline ring = straightRoad({});
        for (int i = 0; i < 48; ++i)
            ring.points.push_back({{40 * std::cos(i * pi / 24), 5.05, 40 * std::sin(i * pi / 24)}});
        ring.closed = true;
        const auto expected = [](Vec2 spot) {
            return std::clamp(5 + std::abs(glm::length(spot) - 40) - 3.5 - verge, 5.0, 10.0);
        };
        CHECK_NEAR(worstMismatch(*carved(plainAt(10), {ring}).field, expected), 0, 0.015);
    }

    void theGroundLiesAtItsDepthUnderAWindingRoad() {
        SceneSpline road = track();
        road.transform = {{-30, 10, 30}, {1, 0, 0, 0}, {1.5, 1, 1.5}};
        road.autoTangents = AutoTangents::Fair;
        road.width = Vec2(3.5);
        road.earthworks.emplace();
        for (std::size_t i = 0; i < road.points.size(); ++i)
            road.points[i].roll = 8 * std::sin(double(i));
        Random random(1);
        const auto field = carved(fieldOf(testHills(2)), {road}).field;
        for (const Vec3& spot : spotsOnDeck(road, 20'000, random))
            CHECK_NEAR(field->heightAt({spot.x, spot.z}).value(), spot.y - 0.05, 0.02);
    }

    void noGroundShowsThroughAnyDeck() {
        Random random(2);
        for (std::uint32_t round = 0; round < 60; ++round) {
            SceneSpline road = round < 20 ? mountainRoad(random) : random.spline(round % 2 == 0);
            if (round >= 20) {
                road.width = {random.between(0.1, 4), random.between(0.1, 4)};
                road.transform.translation = random.vector(20);
            }
            road.earthworks = {random.between(10, 90), random.between(10, 90), random.between(0, 3), 0};
            if (Curve(road).length() == 0)
                continue;
            const auto field =
                carved(fieldOf(testHills(round / 7, std::array{257, 100, 33}.at(round / 7 % 3))), {road}).field;
            const double poke = PlainGrid::of(*field).worstPoke(spotsOnDeck(road, 10'000, random));
            QVERIFY2(poke <= 1e-6, qPrintable(QString("round %1: %2").arg(round).arg(poke)));
        }
    }

    void theMitresOfABuiltRoadAreClearToo() {
        SceneSpline road = straightRoad({{-50, 2, 0}, {0, 4, 0}, {0, 1, 40}, {30, 3, 5}, {60, 3, 10}});
        road.parts = {Extrusion{.profile = {{-3.5, 0}, {3.5, 0}}}};
        const Built built = buildSpline(road);
        std::vector<Vec3> corners;
        for (const Vertex& vertex : built.parts.at(0).model->submeshes.at(0).mesh.vertices)
            corners.emplace_back(built.placing.matrix() * Vec4(vertex.position, 1));
        const double poke = PlainGrid::of(*carved(plainAt(10), {road}).field).worstPoke(corners);
        QVERIFY2(poke < 0, qPrintable(QString::number(poke)));
    }

    void aMeshThatIsGatheredInATightBendIsClearToo() {
        SceneSpline corner = straightRoad({{-40, 0, -20}, {0, 3, -20}, {-20, 5, 20}});
        SceneSpline hairpin = corner;
        hairpin.points = splineThrough({{-40, 0, -6}, {20, 2, -6}, {26, 3, 0}, {20, 4, 6}, {-40, 8, 6}}).points;
        hairpin.smooth = true;
        for (SceneSpline road : {corner, hairpin}) {
            road.parts = {Extrusion{.profile = {{-1, 0}, {1, 0}}, .edge = {Side::Between}}};
            for (const double roll : {-10.0, 5.0}) {
                for (Point& point : road.points)
                    point.roll = roll;
                const Built built = buildSpline(road);
                const Mesh& mesh = built.parts.at(0).model->submeshes.at(0).mesh;
                std::vector<Vec3> spots;
                for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
                    const auto at = [&](std::size_t j) { return Vec3(mesh.vertices[mesh.indices[i + j]].position); };
                    for (int a = 0; a <= 8; ++a) {
                        for (int b = 0; a + b <= 8; ++b)
                            spots.push_back((at(0) * double(a) + at(1) * double(b) + at(2) * double(8 - a - b)) / 8.0);
                    }
                }
                QVERIFY(PlainGrid::of(*carved(plainAt(20), {road}).field).worstPoke(spots) < 0);
            }
        }
    }

    void theLowerGroundWinsWhateverTheOrder() {
        Scene scene =
            sceneOf({straightRoad({{-60, 16.05, 0}, {60, 16.05, 0}}), straightRoad({{0, 11.05, -60}, {0, 11.05, 60}})});
        const Carving carving = carved(plainAt(10), scene.splines);
        CHECK_NEAR(carving.field->heightAt({0, 0}).value(), 11, 1e-5);
        CHECK_NEAR(carving.field->heightAt({8, 0}).value(), 11 + 8 - 3.5 - verge, 1e-5);
        CHECK_NEAR(carving.field->heightAt({20, 0}).value(), 16, 1e-5);
        CHECK_NEAR(carving.volumesBySpline.at(1).fill + carving.volumesBySpline.at(2).fill, carving.volumes.fill, 1e-6);

        Random random(3);
        scene = sceneOf({mountainRoad(random), mountainRoad(random), square(30, 20)});
        const auto hills = fieldOf(testHills(3));
        const Carving forwards = carved(hills, scene.splines);
        std::ranges::reverse(scene.splines);
        QCOMPARE(carved(hills, scene.splines).volumesBySpline, forwards.volumesBySpline);
        std::swap(scene.splines[0].id, scene.splines[2].id);
        QVERIFY(isSame(*carved(hills, scene.splines).field, *forwards.field));
    }

    void whatNoSlopeReachesIsUntouched() {
        const auto hills = fieldOf(testHills(4));
        SceneSpline road = straightRoad({{-100, 15, -110}, {-60, 18, -100}});
        const auto field = carved(hills, {road}).field;
        int untouched = 0;
        for (int i = 0; i < 257 * 257; ++i) {
            const Vec2 spot = hills->grid().spotOf(i % 257, i / 257);
            const double free = outside(spot - Vec2(-80, -105), {20, 5}) - 3.5 - verge;
            const double height = hills->height(i % 257, i / 257);
            if (free > 0 && height < 14.5 + free && height > 18.5 - free * fall) {
                QCOMPARE(field->value(i % 257, i / 257), hills->value(i % 257, i / 257));
                ++untouched;
            }
        }
        QVERIFY(untouched > 50'000 && field->tile(0, 0) != hills->tile(0, 0) && field->tile(3, 3) == hills->tile(3, 3));
        road.enabled = false;
        QCOMPARE(carved(hills, {road}).field, hills);
    }

    void aBridgeLeavesItsGorgeAlone() {
        SceneSpline road = straightRoad({{-70, 20.05, 0}, {70, 20.05, 0}});
        road.earthworks->except = {{0.25, 0.75}};
        const auto field = carved(plainAt(10), {road}).field;
        const auto expected = [](Vec2 spot) {
            return std::clamp(20 - fall * (outside({std::abs(spot.x) - 52.5, spot.y}, {17.5, 3.5}) - verge), 10.0,
                              20.0);
        };
        CHECK_NEAR(worstMismatch(*field, expected), 0, 0.01);
        QCOMPARE(marksAt(*field, 0, 0), 0);

        SceneSpline ring = square(40, 20.05);
        ring.width = Vec2(3.5);
        ring.earthworks->except = {{3.5, 0.5}};
        const auto ringed = carved(plainAt(10), {ring}).field;
        QCOMPARE(ringed->heightAt({-40, -40}), 10.0);
        CHECK_NEAR(ringed->heightAt({1, -40}).value(), 20, 1e-5);
        CHECK_NEAR(ringed->heightAt({-1, -40}).value(), 20, 1e-5);
        CHECK_NEAR(ringed->heightAt({-40, -1}).value(), 20, 1e-5);
    }

    void aTunnelHasAHoleAtEachMouthAndNowhereElse() {
        for (const double cut : {45.0, 89.0}) {
            SceneSpline road = straightRoad({{-70, 0.05, 0}, {70, 0.05, 0}});
            road.earthworks = {.cut = cut, .except = {{0.375, 0.625}}};
            const auto field = carved(plainAt(20), {road}).field;
            QCOMPARE(field->heightAt({0, 30}), 20.0);
            const int last = cut == 45 ? 11 : 16;
            for (int x = -80; x <= 80; ++x) {
                for (int z = -8; z <= 8; ++z) {
                    // The face starts a verge past 17.5, and is open as far as the headroom.
                    const bool isMouth = std::abs(z) <= 3 && std::abs(x) <= 16 && std::abs(x) >= last;
                    QCOMPARE((marksAt(*field, x, z) & GroundMark::hole) != 0, isMouth);
                }
            }
        }
    }

    void aClosedSplineWithoutAWidthMakesAPad() {
        const auto expected = [](Vec2 spot) { return std::clamp(4 + outside(spot, {20, 20}) - verge, 4.0, 10.0); };
        SceneSpline pad = square(20, 4.05);
        CHECK_NEAR(worstMismatch(*carved(plainAt(10), {pad}).field, expected), 0, 0.01);
        std::ranges::reverse(pad.points);
        pad.transform.translation.y = 30;
        pad.parts = {Fill{.level = 4.05}};
        CHECK_NEAR(worstMismatch(*carved(plainAt(10), {pad}).field, expected), 0, 0.01);
        pad.transform = {};
        pad.earthworks->pad = false;
        QCOMPARE(carved(plainAt(10), {pad}).field->heightAt({0, 0}), 10.0);
    }

    void noGroundShowsThroughASkin() {
        Random random(6);
        for (std::uint32_t round = 0; round < 4; ++round) {
            SceneSpline plaza = random.fairRing(6);
            plaza.parts = {Fill()};
            plaza.earthworks.emplace();
            const Built built = buildSpline(plaza);
            const Mesh& mesh = built.parts.at(0).model->submeshes.at(0).mesh;
            std::vector<Vec3> spots;
            for (std::size_t i = 0; i + 1 < mesh.indices.size(); ++i) {
                const Vec3 from = mesh.vertices[mesh.indices[i]].position;
                const Vec3 to = mesh.vertices[mesh.indices[i % 3 == 2 ? i - 2 : i + 1]].position;
                spots.emplace_back(built.placing.matrix() * Vec4(glm::mix(from, to, random.between(0, 1)), 1));
            }
            CHECK_NEAR(PlainGrid::of(*carved(fieldOf(testHills(round)), {plaza}).field).worstPoke(spots), -0.03, 0.03);
        }
    }

    void aLakeShelvesToItsShoreAndItsIslands() {
        Scene scene = sceneOf({square(50, 8.05), square(10, 0)});
        scene.splines[0].parts = {Fill{.atLowest = true}};
        scene.splines[0].earthworks->bed = 3;
        scene.splines[1].parts = {Fill{.island = true}};
        scene.splines[1].earthworks.reset();
        const auto land =
            landOf(161, 161, 1, [](Vec2 spot) { return spot.y > 25 && spot.y < 35 && std::abs(spot.x) < 9 ? 1 : 10; });
        const auto field = carved(land, scene.splines).field;
        for (const auto& [spot, height] : {std::pair{Vec2(30, 0), 5.0},
                                           {{48, 0}, 8 - 2 * fall},
                                           {{51, 0}, 8},
                                           {{0, -13}, 8 - 3 * fall},
                                           {{0, 0}, 10},
                                           {{0, 30}, 1}})
            CHECK_NEAR(field->heightAt(spot).value(), height, 1e-5);
        QVERIFY(carved(plainAt(0), scene.splines).field->heightAt({0, 0}) > 8.05);
    }

    void aRiverHasABed() {
        SceneSpline river = straightRoad({{-90, 9.05, 0}, {90, 9.05, 0}});
        river.width = Vec2(6);
        river.earthworks->bed = 2;
        const auto expected = [](Vec2 spot) {
            const double fromEdge = std::abs(spot.y) - 6;
            return 9 + (fromEdge < 0 ? std::max(fall * fromEdge, -2.0) : std::clamp(fromEdge - verge, 0.0, 1.0));
        };
        CHECK_NEAR(worstMismatch(*carved(plainAt(10), {river}).field, expected), 0, 1e-5);
    }

    void carvingAgainGivesWhatCarvingAfreshGives() {
        Random random(8);
        const auto hills = fieldOf(testHills(5));
        Scene scene = sceneOf({mountainRoad(random), square(25, 22), straightRoad({{-100, 40, 90}, {100, 35, 100}})});
        scene.splines[1].earthworks->bed = 2;
        scene.splines[0].earthworks->except = {{4.2, 5.5}, {12, 13}};
        Carving carving;
        for (int edit = 0; edit < 25; ++edit) {
            SceneSpline& spline = scene.splines[random.below(3)];
            if (random.chance(0.15))
                spline.enabled = !spline.enabled;
            else if (random.chance(0.15))
                spline.earthworks->fill = random.between(15, 60);
            else
                spline.points[random.below(spline.points.size())].position += random.vector(8);
            carving = carved(hills, scene.splines, carving);
            const Carving fresh = carved(hills, scene.splines);
            QVERIFY(isSame(*carving.field, *fresh.field));
            QCOMPARE(carving.volumesBySpline, fresh.volumesBySpline);
        }
        for (int row = 0; row < 4; ++row) {
            for (int column = 0; column < 3; ++column) {
                for (int line = 0; line < HeightTile::side; ++line)
                    QCOMPARE(carving.field->tile(column, row)->values[HeightTile::indexOf(64, line)],
                             carving.field->tile(column + 1, row)->values[HeightTile::indexOf(0, line)]);
            }
        }
    }

    void aDragCarvesOnlyWhatItReaches() {
        for (const Blend blend : {Blend::Linear, Blend::Smooth}) {
            const auto land = landOf(2049, 65, 1, [](Vec2 spot) { return std::sin(spot.x / 50); });
            SceneSpline road = straightRoad({});
            for (int i = -50; i <= 50; ++i)
                road.points.push_back(
                    {.position = {20 * i, std::cos(i), 5 * std::sin(i)}, .roll = 5 * std::sin(2 * i)});
            road.blend = blend;
            road.channels = {{"widthLeft", ChannelBlend::Linear, {{70, 3}, {80, 6}}}};
            const Carving before = carved(land, {road});
            QCOMPARE(before.tilesCarved, 32);
            QCOMPARE(carved(land, {road}, before).field, before.field);
            road.points[20].position += Vec3(1, 2, 3);
            const Carving after = carved(land, {road}, before);
            QVERIFY2(after.tilesCarved > 0 && after.tilesCarved <= 4, qPrintable(QString::number(after.tilesCarved)));
            QCOMPARE(after.field->tile(25, 0), before.field->tile(25, 0));
        }
    }
};

BATTEN_TEST(EarthworksTest)

} // namespace batten::test

#include "earthworks_test.moc"
