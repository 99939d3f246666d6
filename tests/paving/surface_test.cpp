#include "model/junctions/corners.h"
#include "model/scene/junctions.h"
#include "tests/paving/layouts.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

#include <numbers>

namespace batten::test {

/// The outline and heights of the paving, and how it meets the decks.
class SurfaceTest : public QObject {
    Q_OBJECT

    static QString faultIn(const BuiltNetwork& network, std::size_t islands = 0) {
        for (const auto& site : network.paving.sites()) {
            if (!site->fault.empty())
                return QString::fromStdString(site->fault);
        }
        return QString::fromStdString(Welded(network).flaw(islands));
    }

    static Scene crossroads(double radius = 6) {
        return starOf({strip({{-50, 0, 0}, {0, 0, 0}, {50, 0, 0}}, 3), strip({{0, 0, -50}, {0, 0, 0}, {0, 0, 50}}, 3)},
                      radius);
    }

    /// Three to six arms, 15° to 165° apart, with widths of up to 1:3, grades to 12% and banks to 10°.
    static Scene randomJunction(Random& random) {
        std::vector<double> gaps(3 + random.below(4));
        do {
            double sum = 0;
            for (double& gap : gaps)
                sum += gap = random.between(15, 165);
            for (double& gap : gaps)
                gap *= 360 / sum;
        } while (std::ranges::min(gaps) < 15 || std::ranges::max(gaps) > 165);
        std::vector<SceneSpline> arms;
        double degrees = random.between(0, 360);
        const double narrowest = random.between(1.5, 3);
        for (const double gap : gaps) {
            arms.push_back(spoke(degrees += gap, narrowest * random.between(1, 3), random.between(-0.12, 0.12),
                                 random.between(-10, 10)));
            if (random.chance(0.5))
                std::ranges::reverse(arms.back().points);
        }
        return starOf(arms);
    }

private Q_SLOTS:
    void aCrossroadsHasTheAreaOfItsRoadsAndFillets() {
        for (const double radius : {1, 6, 15}) {
            const BuiltNetwork network = builtNetwork(crossroads(radius));
            QCOMPARE(faultIn(network), "");
            // Chords add up to 3 mm, or 4° of arc, round the corners.
            const double chords =
                std::numbers::pi * radius * std::max(0.006, radius * std::pow(glm::radians(4.0), 2) / 6);
            CHECK_NEAR(Welded(network).area(), 2 * 600 - 36 + (4 - std::numbers::pi) * radius * radius + chords / 2,
                       chords / 2);
        }
    }

    void eachCornerHasItsOwnRadius() {
        Scene scene = crossroads();
        scene.splines[0].ties[0].ahead.radius = 10; // On the right of someone who leaves along +X.
        const Welded mesh(builtNetwork(scene));
        const auto reachOf = [](double radius) { return 3 + radius * (1 - std::sqrt(0.5)); };
        QVERIFY(mesh.heightAt(reachOf(10) - 0.02, reachOf(10) - 0.02) &&
                !mesh.heightAt(reachOf(10) + 0.02, reachOf(10) + 0.02));
        QVERIFY(mesh.heightAt(reachOf(6) - 0.02, 0.02 - reachOf(6)) &&
                !mesh.heightAt(reachOf(6) + 0.02, -0.02 - reachOf(6)));
        std::map<SplineId, Curve> curves;
        const auto corners =
            kerbCorners(Junctions(scene).all().front(), [&](const SceneSpline& spline) -> const Curve& {
                return curves.try_emplace(spline.id, spline).first->second;
            });
        QCOMPARE(corners.size(), 4U);
        const KerbCorner& widest = *std::ranges::max_element(corners, {}, &KerbCorner::radius);
        CHECK_NEAR(widest.middle, Vec3(reachOf(10), 0, reachOf(10)), 1e-6);
        CHECK_NEAR(widest.apex, Vec3(3, 0, 3), 1e-6);
    }

    /// BATTEN_JUNCTIONS=2000 runs them all.
    void randomJunctionsAreSound() {
        const int count =
            qEnvironmentVariableIsSet("BATTEN_JUNCTIONS") ? qEnvironmentVariableIntValue("BATTEN_JUNCTIONS") : 30;
        int reported = 0;
        QStringList flaws;
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const BuiltNetwork network = builtNetwork(randomJunction(random));
            if (const std::string& fault = network.paving.sites().at(0)->fault; !fault.empty()) {
                qInfo("seed %d: %s", seed, fault.c_str());
                ++reported;
                continue;
            }
            const std::string flaw = Welded(network).flaw();
            if (!flaw.empty())
                flaws << QString::fromStdString(fmt::format("seed {}: {}", seed, flaw));
        }
        qInfo("%d of %d built", count - reported, count);
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join("; ")));
        QVERIFY(100 * reported <= count);
    }

    void armsInOnePlaneGiveThatPlane() {
        const Vec3 normal = glm::normalize(Vec3(0.1, 1, -0.07));
        for (unsigned seed = 0; seed < 10; ++seed) {
            Random random(seed);
            Scene scene = randomJunction(random);
            for (SceneSpline& arm : scene.splines) {
                arm.up = normal;
                arm.upMode = UpMode::Reference;
                for (Point& point : arm.points) {
                    point.position.y -= glm::dot(point.position, normal) / normal.y;
                    point.roll = 0;
                }
            }
            const BuiltNetwork network = builtNetwork(scene);
            QCOMPARE(faultIn(network), "");
            QVERIFY(network.sites[0].built.triangleCount() < 300);
            for (const Vec3& position : Welded(network).positions)
                CHECK_NEAR(glm::dot(position, normal), 0, 1e-4);
        }
    }

    void aBankedCrossingIsSmoothUnderAWheel() {
        for (const double roll : {6, -6}) {
            const BuiltNetwork network = builtNetwork(starOf({strip({{-50, -4, 0}, {0, 0, 0}, {50, 4, 0}}, 3.5, roll),
                                                              strip({{0, -2.5, -50}, {0, 0, 0}, {0, 2.5, 50}}, 3.5)}));
            QCOMPARE(faultIn(network), "");
            const Welded mesh(network);
            double worst = 0;
            for (const double aside : {-2.6, -0.9, 1.75})
                worst = std::max(
                    {worst, mesh.worstJolt({-12, aside}, {12, aside}), mesh.worstJolt({aside, -12}, {aside, 12})});
            qInfo("%.2f° in 0.25 m, with %zu triangles", worst, network.sites[0].built.triangleCount());
            QVERIFY(worst <= 1);
        }
    }

    void twoArmsTaperFromOneWidthToTheOther() {
        const BuiltNetwork network = builtNetwork(starOf({spoke(180, 6), spoke(0, 3)}));
        QCOMPARE(faultIn(network), "");
        const Welded mesh(network);
        QVERIFY(mesh.heightAt(0, 5.99) && !mesh.heightAt(0, 6.01));
        QVERIFY(mesh.heightAt(12, 4.4) && !mesh.heightAt(12, 4.6));
        QVERIFY(mesh.heightAt(25, 2.99) && !mesh.heightAt(25, 3.01));
        for (const double degrees : {20, 45, 90, 135, 170, 179, 180})
            QCOMPARE(faultIn(builtNetwork(starOf({spoke(0, 3, 0.05), spoke(degrees, degrees == 90 ? 5 : 3)}))), "");
    }

    void aSlipRoadLeavesTheMainRoadWhole() {
        SceneSpline slip = strip({{0, 0, 0}, {60, 1, 8}, {100, 3, 30}}, 2);
        slip.points[0] = {.mode = PointMode::User, .out = {20, 0, 0}};
        const BuiltNetwork network = builtNetwork(starOf({strip({{-150, 0, 0}, {0, 0, 0}, {150, 0, 0}}, 6), slip}));
        QCOMPARE(faultIn(network), "");
        const Welded mesh(network);
        for (int x = -20; x < 90; x += 2)
            QVERIFY(mesh.heightAt(x, 5.99) && mesh.heightAt(x, -5.99) && !mesh.heightAt(x, -6.01));
        // With a kerb of 6 m, the paving would go on to where the two are 12 m apart.
        QVERIFY(mesh.heightAt(59, 6.5) && !mesh.heightAt(75, 7.5));
    }

    void aWideRoadThatEndsAskewStaysOnItsOwnSide() {
        const BuiltNetwork network =
            builtNetwork(starOf({strip({{-90, 0, 0}, {0, 0, 0}, {90, 0, 0}}, 2.5), spoke(45, 7.5)}));
        QCOMPARE(faultIn(network), "");
        for (const Vec3& position : Welded(network).positions)
            QVERIFY(position.z < 2.501);
    }

    void closeJunctionsMerge() {
        for (const auto& [apart, side, sites] :
             {std::tuple(30.0, 1.0, 2U), {12, 1, 1}, {9, 1, 1}, {10, -1, 1}, {2, -1, 1}}) {
            Scene scene = starOf({strip({{-50, -2, 0}, {0, 0, 0}, {apart, 0.04 * apart, 0}, {80, 3.2, 0}}, 3),
                                  strip({{0, 0, 0}, {-20, 1, 50}}, 3),
                                  strip({{apart, 0.04 * apart, 0}, {apart + 20, 0, 50 * side}}, 3)});
            tie(scene, {apart, 0.04 * apart, 0});
            const BuiltNetwork network = builtNetwork(scene);
            QCOMPARE(faultIn(network), "");
            QCOMPARE(network.sites.size(), sites);
        }
    }

    void aRingKeepsItsIsland() {
        for (const auto& [radius, sites] : {std::pair(25.0, 4U), {9, 1}}) {
            const std::vector<Vec3> points{{radius, 0.3, 0}, {0, 0, -radius}, {-radius, -0.3, 0}, {0, 0, radius}};
            std::vector splines{strip(points, 3)};
            splines[0].closed = true;
            for (const Vec3& point : points)
                splines.push_back(strip({point, point * (80 / radius)}, 3));
            Scene scene = sceneOf(splines);
            for (const Vec3& point : points)
                tie(scene, point);
            const BuiltNetwork network = builtNetwork(scene);
            QCOMPARE(faultIn(network, 1), "");
            QCOMPARE(network.sites.size(), sites);
            const double shore = (radius - 3) * std::sqrt(0.5);
            QVERIFY(Welded(network).heightAt(shore + 0.05, shore + 0.05) &&
                    !Welded(network).heightAt(shore - 0.05, shore - 0.05));
        }
    }

    void twoRoadsMayShareBothEnds() {
        for (const auto& [bulge, islands] : {std::pair(30.0, 1U), {9, 1}, {4, 0}}) {
            Scene scene = starOf({strip({{-50, 0, 0}, {0, 0, 0}, {80, 0, 0}, {130, 0, 0}}, 3),
                                  strip({{0, 0, 0}, {40, 0.5, bulge}, {80, 0, 0}}, 3)});
            tie(scene, {80, 0, 0});
            QCOMPARE(faultIn(builtNetwork(scene), islands), "");
        }
    }

    void aRoadMayMeetItself() {
        QCOMPARE(faultIn(builtNetwork(starOf(
                             {strip({{-60, 0, 0}, {0, 0, 0}, {50, 1, 0}, {50, 2, 50}, {0, 1, 40}, {0, 0, 0}}, 3)})),
                         1),
                 "");
    }

    void polylinesWithCornersNearTheMouthsAreSound() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Random random(seed);
            std::vector<SceneSpline> arms;
            for (const double degrees : {0, 115, 235}) {
                SceneSpline& arm = arms.emplace_back(spoke(degrees, 3, 0, 0, 60));
                const Vec3 bend = arm.points[1].position * random.between(0.05, 0.25);
                arm.points[1].position += random.vector(15) * Vec3(1, 0, 1);
                arm.points.insert(arm.points.begin() + 1, {.position = bend});
                arm.smooth = false;
            }
            QCOMPARE(faultIn(builtNetwork(starOf(arms))), "");
        }
    }

    void aCrownedDeckSharesEveryVertex() {
        Scene scene = crossroads();
        std::get<Extrusion>(scene.splines[0].parts[0]).profile = {{-3, 0}, {-1, 0.06}, {0, 0.08}, {2, 0.03}, {3, 0}};
        scene.splines[1].width = {};
        scene.splines[1].parts = {Extrusion{.profile = {{-2, 0.1}, {0, 0.15}, {2.5, 0.1}}}};
        QCOMPARE(faultIn(builtNetwork(scene)), "");
    }

    void aDeckIsMetWhateverItsUnitsOrItsHeartline() {
        Scene scene = crossroads();
        auto& deck = std::get<Extrusion>(scene.splines[0].parts[0]);
        deck.profile = {{0, 0}, {0.05, 0.1}, {0.1, 0}};
        deck.smoothAngle = 170;
        for (SceneSpline& spline : scene.splines)
            spline.heartline = 1;
        QCOMPARE(faultIn(builtNetwork(scene)), "");
    }

    void aTransformedArmMeetsThePaving() {
        Scene scene = crossroads();
        for (SceneSpline& spline : scene.splines)
            spline.transform = {{900, 20, -300}, glm::angleAxis(0.7, axisY), {spline.id == 1 ? -1 : 1.5, 1, 1}};
        scene.splines[0].width = {2, 4};
        const BuiltNetwork network = builtNetwork(scene);
        QCOMPARE(faultIn(network), "");
        CHECK_NEAR(Welded(network).area(), 600 + 600 - 36 + (4 - std::numbers::pi) * 36, 0.2);
    }

    void whatCannotBeBuiltLeavesItsRoadsWhole() {
        Scene apart = crossroads();
        apart.splines[1].points[1].position.x = 0.5;
        const SceneSpline through = strip({{-50, 0, 0}, {0, 0, 0}, {50, 0, 0}}, 3);
        for (const auto& [scene, cause] :
             {std::pair(apart, "0.500 m apart"),
              {starOf({through, spoke(8, 3, 0, 0, 30)}), "ends 30.0 m from it"},
              {starOf({through, spoke(0, 3, 0, 0, 40)}), "does not part"},
              {starOf({through, spoke(90, 3, 0, 85)}), "too banked"},
              {starOf({through, splineThrough({{0, 0, 0}, {0, 0, 9}})}), "has no width"}}) {
            const BuiltNetwork network = builtNetwork(scene);
            CHECK_CONTAINS(network.paving.sites().at(0)->fault, cause);
            QVERIFY(network.sites[0].built.parts.empty());
            QCOMPARE(network.splines[0].triangleCount(), buildSpline(scene.splines[0]).triangleCount());
        }
    }

    void aShortDeadEndTightensItsCorners() {
        QCOMPARE(faultIn(builtNetwork(starOf({strip({{-50, 0, 0}, {0, 0, 0}, {50, 0, 0}}, 3), spoke(90, 3, 0, 0, 6)}))),
                 "");
    }

    void aDeadEndThatCannotGetClearIsPaved() {
        const SceneSpline stub = spoke(20, 3, 0, 0, 10);
        const BuiltNetwork network = builtNetwork(starOf({strip({{-50, 0, 0}, {0, 0, 0}, {50, 0, 0}}, 3), stub}));
        QCOMPARE(faultIn(network), "");
        QCOMPARE(network.splines[1].triangleCount(), 0);
        const Frame end = Curve(stub).frameAtDistance(9.9);
        for (const Vec3& corner : {end.position + end.right() * 2.9, end.position - end.right() * 2.9})
            QVERIFY(Welded(network).heightAt(corner.x, corner.z));
    }

    void aStrokeThatOvershootsMakesAPlainT() {
        for (const double beyond : {0.5, 3.3, 4.9}) {
            const BuiltNetwork network = builtNetwork(starOf(
                {strip({{-50, 0, 0}, {0, 0, 0}, {50, 0, 0}}, 3), strip({{0, 0, -beyond}, {0, 0, 0}, {0, 0, 50}}, 3)}));
            QCOMPARE(faultIn(network), "");
            CHECK_NEAR(Welded(network).area(), 600 + 6 * 47 + (2 - std::numbers::pi / 2) * 36, 0.1);
        }
    }

    void onlyWhatAnEditReachesIsLaidOutAgain() {
        std::vector<Vec3> along;
        std::vector<SceneSpline> splines;
        for (int i = 0; i < 9; ++i) {
            along.emplace_back(100 * i, 0, 0);
            splines.push_back(strip({along.back(), along.back() + Vec3(0, 2, 60)}, 3));
        }
        splines.push_back(strip(along, 3));
        splines.back().smooth = false;
        Scene scene = sceneOf(splines);
        for (const Vec3& position : along)
            tie(scene, position);
        const Paving before = Paving::of(scene.splines, {});
        scene.splines[4].points[0].position = scene.splines[9].points[4].position = {405, 1, 3};
        const Paving after = Paving::of(scene.splines, before);
        const Paving fresh = Paving::of(scene.splines, {});
        for (std::size_t i = 0; i < 9; ++i) {
            QCOMPARE(after.sites()[i] != before.sites()[i], i >= 3 && i <= 5);
            QCOMPARE(after.sites()[i]->paved.indices.size(), fresh.sites()[i]->paved.indices.size());
            CHECK_NEAR(after.sites()[i]->arms.back().mouth(), fresh.sites()[i]->arms.back().mouth(), 1e-9);
        }
    }
};

BATTEN_TEST(SurfaceTest)

} // namespace batten::test

#include "surface_test.moc"
