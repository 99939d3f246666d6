#include "model/problems/problem.h"
#include "model/terrain/carving.h"
#include "tests/paving/layouts.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <nlohmann/json.hpp>
#include <set>

namespace batten::test {

/// What runs round a junction, stops short of it, lies under it, and is exported of it.
class PartsTest : public QObject {
    Q_OBJECT

    static std::vector<Vec3> verticesOf(const Built& built, const std::string& name) {
        std::vector<Vec3> positions;
        for (const BuiltPart& part : built.parts) {
            for (const Copy& copy : part.name == name ? part.copies : std::vector<Copy>()) {
                for (const Vertex& vertex :
                     part.instanced ? std::vector<Vertex>(1) : part.model->submeshes[0].mesh.vertices)
                    positions.emplace_back(copy.matrix() * Vec4(vertex.position, 1));
            }
        }
        return positions;
    }

    static double gapTo(const std::vector<Vec3>& positions, const Vec3& position) {
        double gap = infinity;
        for (const Vec3& other : positions)
            gap = std::min(gap, glm::distance(other, position));
        return gap;
    }

    /// The main road runs along X, and the other comes in from +Z.
    static Scene teeOf(const std::string& main, const std::string& side, double grade = 0) {
        return starOf({withPreset(strip({{-60, -60 * grade, 0}, {0, 0, 0}, {60, 60 * grade, 0}}, 3, 60 * grade), main),
                       withPreset(strip({{0, 30 * grade, 60}, {0, 0, 0}}, 3), side)});
    }

private Q_SLOTS:
    void kerbsAndPavementsMeetTheRoadsOwn() {
        const BuiltNetwork network = builtNetwork(teeOf("Street", "Street", 0.08));
        for (const char* name : {"Kerbs", "Pavements"}) {
            const std::vector<Vec3> round = verticesOf(network.sites[0].built, name);
            std::size_t met = 0;
            for (const Built& road : network.splines) {
                std::vector<Vec3> own = verticesOf(road, name);
                // The last ring is the nearest, and the next is metres away.
                std::erase_if(own,
                              [](const Vec3& position) { return std::max(std::abs(position.x), position.z) > 12; });
                for (const Vec3& position : own)
                    CHECK_NEAR(gapTo(round, position), 0, 1e-4);
                met += own.size();
            }
            QVERIFY(met >= 6 * 4);
        }
    }

    void aKerbFollowsTheRadius() {
        const BuiltNetwork network = builtNetwork(teeOf("Street", "Street"));
        std::size_t onArc = 0;
        for (const Vec3& position : verticesOf(network.sites[0].built, "Kerbs")) {
            if (position.x > 0 && position.x < 9.4 && position.z > 0 && position.z < 9.4 && position.y > 0.12 &&
                position.y < 0.13) {
                CHECK_NEAR(std::hypot(position.x - 9.5, position.z - 9.5), 6, 0.01);
                ++onArc;
            }
        }
        QVERIFY(onArc > 8);
    }

    void nothingIsLeftStandingOnThePaving() {
        Scene scene = teeOf("Country road", "Country road");
        for (SceneSpline& road : scene.splines) {
            road = withPreset(withPreset(road, "Barriers"), "Street lamps");
            addPart(road.parts, Placement{.name = "Studs", .box = Vec3(0.2), .spacing = 1});
        }
        const BuiltNetwork network = builtNetwork(scene);
        const Welded asphalt(network);
        std::vector<Vec3> posts;
        for (const Built& built : {network.splines[0], network.splines[1], network.sites[0].built}) {
            for (const char* name : {"Centre line", "Studs"})
                QVERIFY(gapTo(verticesOf(built, name), Vec3(0)) > 9.5);
            for (const char* name : {"Lamps", "Guardrail posts"}) {
                for (const Vec3& position : verticesOf(built, name))
                    QVERIFY(!asphalt.heightAt(position.x, position.z));
            }
            QVERIFY(gapTo(verticesOf(built, "Guardrail ends"), Vec3(0)) > 55);
            std::ranges::copy(verticesOf(built, "Guardrail posts"), std::back_inserter(posts));
        }
        while (posts.size() > 1) {
            const Vec3 post = posts.back();
            posts.pop_back();
            QVERIFY(gapTo(posts, post) > 1);
        }
        QVERIFY(verticesOf(network.sites[0].built, "Guardrail posts").size() >= 2 * 4 + 8);
    }

    void aRailThatOnlyOneRoadHasEndsHalfWayRound() {
        Scene scene = teeOf("Country road", "Country road");
        scene.splines[1] = withPreset(scene.splines[1], "Barriers");
        const std::vector<Vec3> ends = verticesOf(builtNetwork(scene).sites[0].built, "Guardrail ends");
        QCOMPARE(ends.size(), 2U);
        const double middle = 9 - (6 - 0.45) * std::sqrt(0.5);
        CHECK_NEAR(gapTo(ends, {middle, 0, middle}) + gapTo(ends, {-middle, 0, middle}), 0, 0.05);
    }

    void markingsComeOnlyWhenAskedFor() {
        Scene scene = teeOf("Street", "Street");
        QVERIFY(verticesOf(builtNetwork(scene).sites[0].built, "Markings").empty());
        scene.splines[1].ties[0].back = {.stopLine = true, .crossing = true};
        const BuiltNetwork network = builtNetwork(scene);
        Box paint;
        for (const Vec3& position : verticesOf(network.sites[0].built, "Markings")) {
            paint.add(position);
            QVERIFY(position.z < 13.5 || position.x > -0.1); // Arriving from +Z, the right is +X.
        }
        CHECK_NEAR(paint.size(), Vec3(6, 0, 4.4), 0.25);
        QVERIFY(gapTo(verticesOf(network.splines[1], "Centre line"), Vec3(0)) > paint.high.z - 0.01);
    }

    void aSwitchHasOneRowOfSleepers() {
        SceneSpline branch = withPreset(strip({{0, 0, 0}, {60, 0, 12}}, 2), "Railway");
        branch.points[0] = {.mode = PointMode::User, .out = {20, 0, 0}};
        Scene scene = sceneOf({withPreset(strip({{-30, 0, 0}, {0, 0, 0}, {60, 0, 0}}, 2), "Railway"), branch});
        tie(scene, Vec3(0), JunctionKind::Switch);
        const BuiltNetwork network = builtNetwork(scene);
        QVERIFY(!network.paving.sites()[0]->isPaved());
        QCOMPARE(verticesOf(network.splines[1], "Left rail"), verticesOf(buildSpline(scene.splines[1]), "Left rail"));
        std::vector<Box> sleepers;
        for (const Built& built : {network.splines[0], network.splines[1], network.sites[0].built}) {
            const BuiltPart& part = *std::ranges::find(built.parts, "Sleepers", &BuiltPart::name);
            for (const Copy& copy : part.copies)
                sleepers.push_back(placedBounds(part.model->bounds(), copy.matrix()));
        }
        // Each rail of both tracks lies on exactly one sleeper for each 0.65 m.
        for (const SceneSpline& track : scene.splines) {
            const Curve curve(track);
            for (const double aside : {-0.75, 0.75}) {
                std::set<std::size_t> under;
                for (int step = 0; step < 1000; ++step) {
                    const Frame frame = curve.frameAtDistance(curve.length() - 55 + 0.05 * step);
                    const Vec3 foot = frame.position + frame.right() * aside + axisY * 0.2;
                    for (std::size_t i = 0; i < sleepers.size(); ++i) {
                        if (sleepers[i].gapSquared(foot) == 0)
                            under.insert(i);
                    }
                }
                CHECK_NEAR(double(under.size()), 50 / 0.65, 2.5);
            }
        }
    }

    void earthworksFollowThePaving() {
        Scene scene = teeOf("Street", "Street", 0.08);
        for (SceneSpline& road : scene.splines)
            road.earthworks.emplace();
        const Welded asphalt(builtNetwork(scene));
        for (const double level : {-4, 4}) {
            HeightFieldBuilder flat(161, 161);
            for (int row = 0; row < 161; ++row)
                flat.setRow(row, std::vector<float>(161));
            const auto ground = carve(flat.finish({-80.3, level, -80.6}), scene.splines).field;
            Random random(1);
            int inCorners = 0;
            for (int sample = 0; sample < 1500; ++sample) {
                const Vec2 spot(random.between(-12, 12), random.between(-4, 12));
                if (const std::optional<double> deck = asphalt.heightAt(spot.x, spot.y)) {
                    CHECK_NEAR(*deck - ground->highestAt(spot).value(), 0.1, 0.1);
                    inCorners += std::abs(spot.x) > 3.5 && spot.y > 3.5 ? 1 : 0;
                }
            }
            QVERIFY(inCorners > 20);
            CheckOptions options;
            options.carvedGround = [&](const Scene&) { return ground; };
            scene.settings.terrain = {.hills = Hills()};
            QCOMPARE(findDeckProblems(scene, options).size(), 0U);
        }
    }

    void everyMeshFormatHasANodeOfItsName() {
        const Workspace folder;
        folder.write("in.batten", teeOf("Street", "Country road"));
        for (const char* output : {"out.gltf", "out.obj", "out.fbx"})
            QCOMPARE(folder.batten({"convert", "in.batten", "-o", output}).status, 0);
        CHECK_CONTAINS(folder.read("out.obj"), "\no Cross1\n");
        CHECK_CONTAINS(folder.read("out.fbx"), "Cross1_Kerbs");
        const auto gltf = nlohmann::json::parse(folder.read("out.gltf"));
        const auto& nodes = gltf.at("nodes");
        const auto node =
            std::find_if(nodes.begin(), nodes.end(), [](const auto& each) { return each.at("name") == "Cross1"; });
        QVERIFY(node != nodes.end() && node->contains("mesh"));
        const auto& materials = gltf.at("materials");
        QCOMPARE(std::count_if(materials.begin(), materials.end(),
                               [](const nlohmann::json& each) {
                                   return each.at("name").get<std::string>().starts_with("Asphalt");
                               }),
                 1);
    }

    void lanesThatArePartsOfTheirOwnMeetThePaving() {
        for (const double halfWidth : {7.0, 0.0}) {
            Scene scene = starOf({strip({{-60, 0, 0}, {0, 0, 0}, {60, 0, 0}}, halfWidth), spoke(90, halfWidth)});
            for (SceneSpline& road : scene.splines) {
                road.parts.clear();
                for (const double x : {0.0, -7.0, 3.5, -3.5}) {
                    const std::vector<Vec2> crowned{{0, -0.02 * std::abs(x)}, {3.5, -0.02 * std::abs(x + 3.5)}};
                    road.parts.emplace_back(Extrusion{.name = "Lane", .profile = crowned, .offset = {x, 0}});
                }
            }
            const BuiltNetwork network = builtNetwork(scene);
            const std::vector<Vec3> paving = verticesOf(network.sites.at(0).built, "Lane");
            std::size_t met = 0;
            for (const Built& road : network.splines) {
                for (const BuiltPart& lane : road.parts) {
                    for (const Vertex& vertex : lane.model->submeshes[0].mesh.vertices)
                        met += gapTo(paving, vertex.position) < 1e-5 ? 1 : 0;
                }
            }
            QCOMPARE(met, 3U * 4 * 2); // Mouths, lanes and their edges.
        }
    }

    void roadsWithOnlyAWidthArePavedToo() {
        Scene scene = starOf({strip({{-60, 0, 0}, {0, 0, 0}, {60, 0, 0}}, 3), spoke(90, 3)});
        for (SceneSpline& road : scene.splines)
            road.parts.clear();
        const Welded paving(builtNetwork(scene));
        // The kerb turns about (9, -9), 6 m from it.
        QVERIFY(paving.heightAt(0.1, 0.2) && paving.heightAt(4.6, -4.6) && !paving.heightAt(4.9, -4.9));
    }

    void theEndsOfALoopRoadAreNoKink() {
        const SceneSpline loop = splineThrough({{0, 0, 0}, {60, 0, 30}, {60, 0, -30}, {0, 0, 0}});
        const auto kinksIn = [](const SceneSpline& spline) {
            return std::ranges::count(findProblems(spline), ProblemKind::SeamKink, &Problem::kind);
        };
        QCOMPARE(kinksIn(loop), 1);
        QCOMPARE(kinksIn(starOf({loop, spoke(180, 3)}).splines[0]), 0);
    }

    void mixedModelsAreExportedAsOneRow() {
        SceneSpline road = splineThrough({{0, 0, 0}, {95, 0, 0}});
        road.name = "Road";
        road.parts = {Placement{.name = "Row", .spacing = 5, .models = {{"builtin:pole"}, {"builtin:lamp"}}}};
        const Workspace folder;
        folder.write("in.batten", sceneOf({road}));
        for (const char* option : {"--no-table", "--collision"}) {
            QCOMPARE(folder.batten({"convert", "in.batten", "-o", "out.gltf", option}).status, 0);
            const auto nodes = nlohmann::json::parse(folder.read("out.gltf")).at("nodes");
            const auto row = std::find_if(nodes.begin(), nodes.end(),
                                          [](const auto& each) { return each.at("name") == "Road_Row"; });
            QVERIFY(row != nodes.end());
            QCOMPARE(row->at("children").size(), 20U);
            std::set<int> meshes;
            for (const auto& child : row->at("children")) {
                const auto& copy = nodes.at(child.get<std::size_t>());
                const double along = copy.contains("translation") ? toVec3(copy.at("translation")).x : 0;
                QCOMPARE(copy.at("name").get<std::string>(), fmt::format("Road_Row_{:04}", std::lround(along / 5)));
                meshes.insert(copy.at("mesh").get<int>());
            }
            QCOMPARE(meshes.size(), 2U);
        }
    }

    void oneThatCannotBeBuiltIsReported() {
        const Workspace folder;
        folder.write("in.batten", starOf({strip({{-50, 0, 0}, {0, 0, 0}, {50, 0, 0}}, 3), spoke(8, 3, 0, 0, 30)}));
        const Finished checked = folder.batten({"check", "in.batten", "--json"});
        CHECK_CONTAINS(checked.out, "\"junction\"");
        CHECK_CONTAINS(checked.out, "ends 30.0 m from it");
        CHECK_CONTAINS(folder.batten({"convert", "in.batten", "-o", "out.glb"}).err, "its roads are built whole");
    }
};

BATTEN_TEST(PartsTest)

} // namespace batten::test

#include "parts_test.moc"
