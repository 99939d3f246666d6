#include "model/curve/nearest.h"
#include "model/routes/journey.h"
#include "model/routes/turns.h"
#include "tests/paving/layouts.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"

#include <numbers>

namespace batten::test {

/// Routes, the turns through junctions, and journeys along both.
class RoutesTest : public QObject {
    Q_OBJECT

    static std::vector<const SceneSpline*> allOf(const Scene& scene) {
        std::vector<const SceneSpline*> splines;
        for (const SceneSpline& spline : scene.splines)
            splines.push_back(&spline);
        return splines;
    }

    static std::vector<Turn> turnsIn(const Scene& scene) {
        const Network network = Network::of(scene);
        const Paving paving = Paving::of(scene.splines, {});
        std::vector<Turn> all;
        for (const Network::Node& node : network.nodes())
            std::ranges::copy(Turns(network, paving).at(node), std::back_inserter(all));
        return all;
    }

    static Frame frameOf(const Scene& scene, NetworkPlace place) {
        return Curve(scene.splines.at(place.spline - 1)).frameAtDistance(place.distance);
    }

    static double worstCorner(const Curve& curve) {
        double worst = 0;
        for (std::size_t i = 0; i < curve.segmentCount(); ++i)
            worst = std::max(worst, curve.cornerAngle(i));
        return worst;
    }

    /// Metres that it is above or below the mesh at most; infinite if it leaves it.
    static double worstHeight(const Curve& curve, const Welded& mesh, int steps) {
        double worst = 0;
        for (int step = 0; step <= steps; ++step) {
            const Vec3 at = curve.frameAtDistance(curve.length() * step / steps).position;
            worst = std::max(worst, std::abs(mesh.heightAt(at.x, at.z).value_or(infinity) - at.y));
        }
        return worst;
    }

private Q_SLOTS:
    void routesAreAsShortAsBruteForceFinds() {
        int withNoWay = 0;
        for (unsigned seed = 0; seed < 20; ++seed) {
            Random random(seed);
            const Scene scene = randomNetwork(random);
            const Network network(allOf(scene));
            for (int n = 0; n < 15; ++n) {
                const NetworkPlace from = randomPlace(scene, random);
                const NetworkPlace to = randomPlace(scene, random);
                const double wanted = shortestByBruteForce(scene, from, to);
                const std::optional<Route> route = shortestRoute(network, from, to);
                QCOMPARE(route.has_value(), wanted < infinity);
                withNoWay += route ? 0 : 1;
                if (route)
                    CHECK_NEAR(route->length, wanted, 1e-9);
            }
        }
        QVERIFY(withNoWay > 20 && withNoWay < 150);
    }

    void aRightAngleIsAQuarterCircleRoundTheKerb() {
        const std::vector<Turn> turns = turnsIn(starOf({spoke(0, 4), spoke(90, 4), spoke(180, 4), spoke(270, 4)}));
        QCOMPARE(turns.size(), 12U);
        for (const Turn& turn : turns) {
            const double setBack = turn.from.distance;
            CHECK_NEAR(setBack, 4 + 6, 0.5);
            const bool isStraight = (turn.from.spline + turn.to.spline) % 2 == 0;
            CHECK_NEAR(Curve(turn.spline).length(), setBack * (isStraight ? 2 : std::numbers::pi / 2), 0.005);
        }
    }

    void turnsJoinTheDecksAndLieOnThePaving() {
        std::vector<Scene> scenes{smallTown(), starOf({spoke(0, 3), spoke(15, 3), spoke(180, 3), spoke(195, 3)})};
        // Two junctions that are paved as one.
        scenes.push_back(sceneOf({strip({{-60, -3, 0}, {0, 0, 0}, {10, 0.5, 0}, {70, 3.5, 0}}, 4),
                                  strip({{0, 0, 0}, {0, 2, 60}}, 3), strip({{10, 0.5, 0}, {10, 0, -60}}, 3)}));
        tieWherePointsMeet(scenes.back(), [](const Vec3&) { return JunctionKind::Road; });
        for (Random random(5); scenes.size() < 11;) {
            std::vector<SceneSpline> spokes;
            for (double angle = 0; angle < 345 && spokes.size() < 5; angle += random.between(15, 150))
                spokes.push_back(spoke(angle, random.between(2, 6), random.between(-0.1, 0.1), random.between(-8, 8)));
            scenes.push_back(starOf(std::move(spokes)));
        }
        scenes[0].splines.resize(3); // Without the switch, whose decks overlap.
        for (const Scene& scene : scenes) {
            const Welded mesh(builtNetwork(scene));
            for (const Turn& turn : turnsIn(scene)) {
                const Curve curve(turn.spline);
                for (const auto& [place, distance] : {std::pair{turn.from, 0.0}, {turn.to, curve.length()}}) {
                    const Frame own = curve.frameAtDistance(distance);
                    const Frame road = frameOf(scene, place);
                    CHECK_NEAR(own.position, road.position, 1e-6);
                    CHECK_NEAR(glm::cross(own.tangent, road.tangent), Vec3(0), 1e-6);
                    CHECK_NEAR(own.up, road.up, 1e-6);
                }
                CHECK_NEAR(worstCorner(curve), 0, 1e-6);
                CHECK_NEAR(worstHeight(curve, mesh, 12), 0, 0.02);
            }
        }
    }

    void aSwitchHasOnlyATrainsMovesAndKeepsToTheRails() {
        Scene scene = smallTown();
        for (SceneSpline& spline : std::span(scene.splines).first(3))
            spline.enabled = false;
        const Curve main(scene.splines[3]);
        const Curve branch(scene.splines[4]);
        const std::vector<Turn> turns = turnsIn(scene);
        QCOMPARE(turns.size(), 4U);
        for (const Turn& turn : turns) {
            const auto isTrunk = [&](NetworkPlace end) {
                return end.spline == 4 && end.distance < main.path().starts[1];
            };
            QVERIFY(isTrunk(turn.from) != isTrunk(turn.to));
            const Curve curve(turn.spline);
            for (int step = 0; step <= 40; ++step) {
                const Vec3 at = curve.frameAtDistance(curve.length() * step / 40).position;
                CHECK_NEAR(std::min(nearest(main, at).gap, nearest(branch, at).gap), 0, 1e-3);
            }
        }
        QVERIFY(journeyBetween(allOf(scene), {4, 10}, {5, 10}));
        QVERIFY(!journeyBetween(allOf(scene), {4, 140}, {5, 10}));
    }

    void aJourneyIsOneSmoothCurveOnTheRoads() {
        Scene scene = smallTown();
        scene.splines.resize(3);
        const Welded mesh(builtNetwork(scene));
        // Against High's direction, and backwards over the ring's seam.
        const NetworkPlace from{1, 150};
        const NetworkPlace to{3, 200};
        const Journey journey = journeyBetween(allOf(scene), from, to).value();
        QCOMPARE(journey.route.legs.size(), 3U);
        const Curve curve(journey.spline);
        QVERIFY(curve.length() < journey.route.length - 4);
        CHECK_NEAR(worstCorner(curve), 0, 1e-6);
        CHECK_NEAR(worstHeight(curve, mesh, 100), 0, 0.02);
        for (const double metres : {0.0, 30.0, curve.length() - 20, curve.length()}) {
            const Frame own = curve.frameAtDistance(metres);
            const Frame road = Curve(scene.splines[metres < 50 ? 0 : 2])
                                   .frameAtDistance(metres < 50 ? 150 - metres : 200 + curve.length() - metres);
            CHECK_NEAR(own.position, road.position, 1e-5);
            CHECK_NEAR(own.tangent, -road.tangent, 1e-5);
            CHECK_NEAR(own.up, road.up, glm::radians(0.25));
            CHECK_NEAR(frameOf(scene, journey.placeAt(metres)).position, own.position, 3);
        }
    }

    void anyJourneyEndsWhereItWasSent() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Random random(seed);
            const Scene scene = randomNetwork(random);
            // From a spline's very start, which is often in a junction.
            const NetworkPlace from = seed % 2 == 0 ? randomPlace(scene, random) : NetworkPlace{2, 0};
            const NetworkPlace to = seed == 0 ? from : randomPlace(scene, random);
            const std::optional<Journey> journey = journeyBetween(allOf(scene), from, to);
            QVERIFY(journey || shortestByBruteForce(scene, from, to) == infinity);
            if (!journey)
                continue;
            const Curve curve(journey->spline);
            CHECK_NEAR(curve.frameAtDistance(0).position, frameOf(scene, from).position, 1e-5);
            CHECK_NEAR(curve.frameAtDistance(curve.length()).position, frameOf(scene, to).position, 1e-5);
            CHECK_NEAR(worstCorner(curve), 0, 1e-3);
            CHECK_NEAR(journey->placeAt(curve.length()).distance, to.distance, 1e-4);
        }
    }
};

BATTEN_TEST(RoutesTest)

} // namespace batten::test

#include "routes_test.moc"
