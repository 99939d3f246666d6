#include "model/build/build.h"
#include "model/build/spans.h"
#include "model/ground/bridging.h"
#include "model/shaping/shapes.h"
#include "model/terrain/carving.h"
#include "tests/land/lands.h"
#include "tests/support/checks.h"
#include "tests/support/parts.h"

namespace batten::test {

class BridgingTest : public QObject {
    Q_OBJECT

    static SceneSpline across() { return roadBetween({-400, 50, 0}, {400, 50, 0}); }
    static SceneSpline bridged(const SceneSpline& road, const Ground& ground,
                               const std::vector<SceneSpline>& scene = {}) {
        return findBridgesAndTunnels(road, ground, scene, {}).spline;
    }
    /// The x of both ends of each range of a preset.
    static std::vector<Vec2> reachOf(const SceneSpline& road, const Preset& preset) {
        const Curve curve(road);
        Ruler ruler(curve);
        std::vector<Vec2> reaches;
        for (const PlaceRange& range : placesOfPreset(road.parts, preset, ruler))
            reaches.emplace_back(curve.positionAtKey(range.from).x, curve.positionAtKey(range.to).x);
        return reaches;
    }
    static Vec2 portalSizeOf(const SceneSpline& road) {
        Vec2 size(0);
        for (const Vec2& point :
             std::get<Extrusion>(road.parts[partsOfPreset(road.parts, portalPreset()).at(0)]).profile)
            size = glm::max(size, point);
        return size;
    }
    static std::vector<Box> copiesOf(const SceneSpline& road, const Ground& ground, const std::string& name) {
        const Built built = buildSpline(road, {{.groundNear = [&](const Vec3& at) { return ground.heightNear(at); }}});
        std::vector<Box> boxes;
        for (const BuiltPart& part : built.parts) {
            for (const Copy& copy : part.name == name ? part.copies : std::vector<Copy>())
                boxes.push_back(Built{built.placing, {{.model = part.model, .copies = {copy}}}}.bounds());
        }
        return boxes;
    }

private Q_SLOTS:
    void deepFillsAndCutsBecomeRanges() {
        const Ground ground = groundOf(ridgeAndGorge(30, 30));
        const SceneSpline road = bridged(across(), ground);
        const std::vector<Vec2> bridges = reachOf(road, bridgePreset());
        const std::vector<Vec2> tunnels = reachOf(road, tunnelPreset());
        QVERIFY(bridges.size() == 1 && tunnels.size() == 1 && road.earthworks->except.size() == 2);
        // A verge of 2 m beyond the rims of the gorge, and where the ridge is as high as a portal.
        CHECK_NEAR(bridges[0].x, 150 - 42, 1);
        CHECK_NEAR(bridges[0].y, 150 + 42, 1);
        CHECK_NEAR(tunnels[0].x, -150 - (60 - 2 * portalSizeOf(road).y), 1);
        CHECK_NEAR(tunnels[0].y, -150 + (60 - 2 * portalSizeOf(road).y), 1);
        QVERIFY(road.earthworks->except == spansOf(road.parts, Curve(road)));

        const std::array splines{road};
        Ground carved;
        carved.setTerrain(carve(ground.terrain(), splines).field);
        // The gorge is steeper than a fill, which therefore runs down from the end of the verge to its floor.
        CHECK_NEAR(*carved.heightNear({150, 0, 0}), 49.9 - (42 - std::sqrt(8)) * std::tan(glm::radians(34.0)), 0.3);
        CHECK_NEAR(*carved.heightNear({-150, 0, 0}), 80, 1e-4);
        const std::vector<Box> piers = copiesOf(road, carved, "Piers");
        QVERIFY(piers.size() >= 3);
        for (const Box& pier : piers)
            CHECK_NEAR(pier.low.y, *carved.heightNear(pier.centre()) - 0.25, 0.26);
    }

    void aSheerGorgeIsNotDammed() {
        const Ground ground = groundOf([](double x, double) { return std::abs(x) < 20 ? 20 : 50; });
        const std::array road{bridged(across(), ground)};
        Ground carved;
        carved.setTerrain(carve(ground.terrain(), road).field);
        CHECK_NEAR(*carved.heightNear(Vec3(0)), 20, 1.6);
        // 30 m down in the 20 m from the rim to the middle.
        CHECK_NEAR(road[0].earthworks->fill, glm::degrees(std::atan(1.5)), 3);
        QVERIFY(bridged(road[0], ground) == road[0]);
    }

    void portalsHideEveryCellThatIsTakenAway() {
        for (const auto& [cell, angle] : {std::pair(1, 0.3), {2, 0.0}, {2, 0.8}, {4, 0.6}}) {
            const Vec2 ahead(std::cos(angle), std::sin(angle));
            const Ground ground =
                groundOf([&](double x, double z) { return 50 + 40 * tent(x * ahead.x + z * ahead.y, 0, 70); }, cell);
            const Vec3 reach = Vec3(ahead.x, 0, ahead.y) * 100.0;
            const std::array road{bridged(roadBetween(axisY * 50.0 - reach, axisY * 50.0 + reach), ground)};
            const Vec2 portal = portalSizeOf(road[0]);
            const auto field = carve(ground.terrain(), road).field;
            int holes = 0;
            for (int row = 300 / cell; row < 500 / cell; ++row) {
                for (int column = 300 / cell; column < 500 / cell; ++column) {
                    const bool isHole = (field->marks(column, row) & GroundMark::hole) != 0;
                    holes += isHole ? 1 : 0;
                    for (int near = 0; isHole && near < 9; ++near) {
                        const glm::ivec2 at(column + near % 3 - 1, row + near / 3 - 1);
                        const Vec2 spot = field->grid().spotOf(at.x, at.y);
                        QVERIFY(std::abs(spot.x * ahead.y - spot.y * ahead.x) < 3 + portal.x);
                        QVERIFY(field->height(at.x, at.y) < 50 + portal.y);
                    }
                }
            }
            QVERIFY(holes >= 4);
        }
    }

    void shallowOnesStayAndANewResultReplacesTheOld() {
        const SceneSpline first = bridged(across(), groundOf(ridgeAndGorge(30, 30)));
        QVERIFY(bridged(first, groundOf(ridgeAndGorge(30, 30))) == first);
        const SceneSpline none = bridged(first, groundOf(ridgeAndGorge(14, 5)));
        QVERIFY(none.parts == across().parts && none.earthworks->except.empty());

        SceneSpline painted = first;
        const std::size_t deck = partsOfPreset(painted.parts, bridgePreset()).front();
        partSurface(painted.parts[deck]).color = {200, 0, 0};
        const SceneSpline moved =
            bridged(painted, groundOf([](double x, double) { return 50 - 30 * tent(x, -20, 40); }));
        QCOMPARE(moved.parts.size(), across().parts.size() + bridgePreset().parts.size());
        CHECK_NEAR(reachOf(moved, bridgePreset()).at(0).x, -62, 1);
        QCOMPARE(partSurface(moved.parts[partsOfPreset(moved.parts, bridgePreset()).front()]).color.red, 200);
        CHECK_CONTAINS(errorFrom([] { bridged(fence(), {}); }), "width");
    }

    void aBridgeCrossesALoopsSeam() {
        SceneSpline ring = withPreset({shapes::circle(150)}, "Country road");
        ring.transform.translation.y = 50;
        const SceneSpline road =
            bridged(ring, groundOf([](double x, double z) { return x > 0 ? 50 - 30 * tent(z, 0, 40) : 50; }));
        QCOMPARE(road.earthworks->except.size(), 1U);
        const PlaceRange range = road.earthworks->except[0];
        CHECK_NEAR(Curve(road).positionAtKey(range.from).z, 42, 1.5);
        CHECK_NEAR(Curve(road).positionAtKey(range.to).z, -42, 1.5);
    }

    void aLakeIsBridgedHoweverLowTheRoad() {
        SceneSpline lake = withPreset({shapes::circle(50)}, "Lake");
        lake.transform.translation.y = 49;
        lake.earthworks = earthworksFor(lake, Curve(lake));
        const Scene scene = sceneOf({across(), lake});
        const SceneSpline road = bridged(scene.splines[0], groundOf([](double, double) { return 50; }), scene.splines);
        const Vec2 reach = reachOf(road, bridgePreset()).at(0);
        CHECK_NEAR(reach.x, -55, 4);
        CHECK_NEAR(reach.y, 55, 4);
    }

    void whatStandsBesideTheRoadKeepsOffItsSpans() {
        const Ground ground = groundOf(ridgeAndGorge(30, 30));
        SceneSpline road = withPreset(withPreset(across(), "Fence"), "Street lamps");
        append<Placement>(road.parts, {.name = "Bollards", .box = Vec3(1), .edge = {Side::Right}, .onGround = true});
        road = bridged(road, ground);
        const auto countIn = [&](const std::string& name, double middle) {
            return std::ranges::count_if(copiesOf(road, ground, name),
                                         [&](const Box& box) { return std::abs(box.centre().x - middle) < 30; });
        };
        QVERIFY(countIn("Fence posts", 0) > 0 && countIn("Fence posts", 150) == 0 && countIn("Fence posts", -150) == 0);
        QVERIFY(countIn("Lamps", 150) > 0 && countIn("Lamps", -150) == 0);
        QVERIFY(countIn("Bollards", 150) > 0);
        for (const Box& bollard : copiesOf(road, ground, "Bollards")) {
            if (std::abs(std::abs(bollard.centre().x) - 150) < 30)
                CHECK_NEAR(bollard.low.y, 50, 1e-4);
        }
    }
};

BATTEN_TEST(BridgingTest)

} // namespace batten::test

#include "bridging_test.moc"
