#include "model/build/presets.h"
#include "model/game/part_collision.h"
#include "tests/game/stage.h"
#include "tests/paving/layouts.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

#include <algorithm>

namespace batten::test {

class CollidersTest : public QObject {
    Q_OBJECT

    static Collision usualFor(const std::string& presetName, const std::string& partName) {
        const Parts parts = withPreset({}, presetName).parts;
        const auto found = std::ranges::find(parts, partName, [](const Part& part) { return batten::partName(part); });
        return collisionOf(parts.at(std::size_t(found - parts.begin())), parts, {});
    }

    static double volumeOf(std::span<const Triangle> triangles) {
        double volume = 0;
        for (const auto& [a, b, c] : triangles)
            volume += glm::dot(a, glm::cross(b, c)) / 6;
        return volume;
    }

    static PartFilter colliderOf(const std::string& name) {
        return [name](const io::MeshPart& part) { return part.collider && part.name.find(name) != std::string::npos; };
    }

private Q_SLOTS:
    void presetsCollideSensibly() {
        for (const Preset& preset : builtInPresets()) {
            for (const Part& part : preset.parts) {
                const std::string& name = partName(part);
                const bool isUnfelt = name.ends_with(" line") || name.ends_with(" lines") || name.ends_with(" wire") ||
                                      name == "Water" || name == "Guardrail posts" || name == "Tunnel lights" ||
                                      name == "Ties";
                QVERIFY2((collisionOf(part, preset.parts, {}) == Collision::None) == isUnfelt, name.c_str());
            }
        }
        for (const auto& [preset, part] : {std::pair("Guardrail", "Guardrail beam"),
                                           {"Race track", "Barriers"},
                                           {"Fence", "Top rail"},
                                           {"Dual carriageway", "Central barrier"},
                                           {"Bridge", "Handrails"}})
            QCOMPARE(usualFor(preset, part), Collision::Wall);
        for (const auto& [preset, part] : {std::pair("Tunnel", "Tunnel walls"),
                                           {"Street", "Kerbs"},
                                           {"Pipe", "Pipe"},
                                           {"Street lamps", "Lamps"},
                                           {"Plaza", "Paving"},
                                           {"Coaster track", "Left rail"}})
            QCOMPARE(usualFor(preset, part), Collision::Mesh);
        QCOMPARE(usualFor("Bridge", "Piers"), Collision::Box);
    }

    void aStripIsPaintOnlyWhereSomethingIsUnderIt() {
        const Extrusion deck{.profile = {{-3, 0}, {3, 0}}};
        const Extrusion patch{.profile = {{-1, 0.01}, {1, 0.01}}};
        Extrusion shorter = deck;
        shorter.coverage.to = 20;
        QCOMPARE(collisionOf(patch, {deck, patch}, {}), Collision::None);
        QCOMPARE(collisionOf(patch, {shorter, patch}, {}), Collision::Mesh);
        QCOMPARE(collisionOf(patch, {patch}, {}), Collision::Mesh);
        const Extrusion underside{.profile = {{3, 0}, {3, -0.4}, {-3, -0.4}, {-3, 0}}};
        QCOMPARE(collisionOf(patch, {underside, patch}, {}), Collision::Mesh);
        const Extrusion slab{.profile = {{-4, -0.04}, {4, -0.04}}};
        QCOMPARE(collisionOf(deck, {slab, deck}, {}), Collision::Mesh);
        const Placement startLine{.box = Vec3(6, 0.02, 0.9), .offset = {0, 0.025}};
        QCOMPARE(collisionOf(startLine, {deck, startLine}, {}), Collision::None);
        QCOMPARE(collisionOf(startLine, {startLine}, {}), Collision::Box);
        QCOMPARE(collisionOf(deck, {deck, patch}, {}), Collision::Mesh);
    }

    void theDeckIsMetEverywhereJunctionIncluded() {
        for (const auto& [seed, preset] : {std::pair(1U, "Country road"), {2U, "Street"}}) {
            const Scene scene = windingStage(seed, preset);
            const auto deck = trianglesOf(meshesOf(scene, {}), [](const io::MeshPart& part) {
                return part.name.ends_with("Asphalt") || part.name == "Cross1";
            });
            const auto colliders = trianglesOf(meshesOf(scene, {.collision = true, .chunk = 50}), colliderOf(""));
            for (const auto& [a, b, c] : deck) {
                const Vec3 spot = (a + b + c) / 3.0;
                CHECK_NEAR(heightOver(colliders, spot).value_or(infinity), spot.y, 0.02);
            }
        }
    }

    void decksThatMeetAreOneMeshWithOneRim() {
        Scene scene = windingStage(4);
        // The same side road, in a frame of its own.
        Transform& moved = scene.splines[1].transform;
        moved.translation = {7.3, -1.1, 20.7};
        for (Point& point : scene.splines[1].points)
            point.position -= moved.translation;
        const io::MeshScene meshes = meshesOf(scene, {.collision = true, .chunk = 40});
        const io::MeshPart& deck = *std::ranges::find_if(meshes.splines[0].parts, colliderOf("Asphalt"));
        const Mesh& mesh = meshes.meshes[deck.mesh].model->submeshes[0].mesh;
        QCOMPARE(mesh.triangleCount(), trianglesOf(meshes, [](const io::MeshPart& part) {
                                           return !part.collider && (part.name.find("Asphalt") != std::string::npos ||
                                                                     part.name == "Cross1_c000");
                                       }).size());
        std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
        for (std::size_t i = 0; i < mesh.indices.size(); ++i)
            edges.insert(std::minmax({mesh.indices[i], mesh.indices[i - i % 3 + (i + 1) % 3]}));
        QCOMPARE(mesh.vertices.size() + mesh.triangleCount() - edges.size(), 1U); // Euler's formula for a disc.
    }

    void aSolidDeckHasNoFaceAcrossTheRoadAtAMouthOrACut() {
        SceneSpline main = strip({{-80, 0, 0}, {0, 0, 0}, {80, 0, 0}}, 3);
        main.parts = {Extrusion{
            .profile = {{-1, -0.5}, {-1, 0}, {1, 0}, {1, -0.5}}, .loop = true, .caps = true, .edge = {Side::Between}}};
        SceneSpline side = strip({{0, 0, 0}, {0, 0, 60}}, 3);
        side.parts = main.parts;
        const Scene scene = starOf({main, side});
        const auto colliders = trianglesOf(meshesOf(scene, {.collision = true, .chunk = 30}), colliderOf(""));
        for (const auto& [a, b, c] : colliders)
            QVERIFY(std::abs(glm::normalize(glm::cross(b - a, c - a)).x) < 0.1 || std::min({a.z, b.z, c.z}) >= 3);
        for (int x = -79; x < 80; ++x)
            CHECK_NEAR(heightOver(colliders, {x + 0.3, 0, 0.7}).value_or(infinity), 0, 1e-4);
    }

    void aRailIsAClosedWallFromTheDeckToItsTop() {
        for (const double mirror : {1, -1}) {
            SceneSpline road = withPreset(strip({{0, 0, 0}, {90, 0, 0}}, 3), "Barriers");
            road.transform.scale.z = mirror;
            const Scene scene = sceneOf({road});
            const io::MeshScene meshes = meshesOf(scene, {.collision = true, .chunk = 30});
            Box beam;
            for (const Triangle& triangle :
                 trianglesOf(meshes, [](const auto& part) { return part.name.ends_with("beam_c001"); }))
                std::ranges::for_each(triangle, [&](const Vec3& at) { beam.add(glm::abs(at)); });
            const auto walls = trianglesOf(meshes, colliderOf("beam"));
            QCOMPARE(walls.size(), 2U * (3 * 8 + 4));
            CHECK_NEAR(volumeOf(walls), 2 * 90 * 0.25 * (beam.high.y + 0.1), 1e-3);
            CHECK_NEAR(heightOver(walls, {45, 0, beam.low.z + 0.001}).value_or(0), beam.high.y, 1e-4);
            QVERIFY(!heightOver(walls, {45, 0, beam.low.z - 0.001}));
        }
    }

    void wallsCarryOnRoundAJunction() {
        const Scene scene = windingStage(3);
        const io::MeshScene meshes = meshesOf(scene, {.collision = true});
        const auto walls = trianglesOf(meshes, colliderOf("beam"));
        const auto beams = trianglesOf(meshes, [](const auto& part) { return part.name == "Cross1_Guardrail beam"; });
        QVERIFY(!beams.empty() && trianglesOf(meshes, colliderOf("Cross1_Guardrail beam")).empty());
        for (const auto& [a, b, c] : beams) {
            // Both stray from the true corner, so a little way round the middle will do.
            const Vec3 spot = (a + b + c) / 3.0;
            QVERIFY(std::ranges::any_of(std::array{axisX, -axisX, axisZ, -axisZ}, [&](const Vec3& way) {
                return heightOver(walls, spot + 0.05 * way) > spot.y - 0.05;
            }));
        }
    }

    void aPartsOwnChoiceHolds() {
        SceneSpline road = strip({{0, 0, 0}, {10, 0, 0}}, 3);
        partCollision(road.parts[0]) = Collision::None;
        road.parts.emplace_back(
            Placement{.name = "Crates", .box = Vec3(1, 2, 3), .spacing = 5, .offset = {0, 1}, .turn = 30});
        road.parts.emplace_back(Placement{.name = "Bent",
                                          .box = Vec3(0.5, 1, 2),
                                          .offset = {4, 0.5},
                                          .mode = PlaceMode::Bend,
                                          .collision = Collision::Box});
        const Scene scene = sceneOf({road});
        const io::MeshScene meshes = meshesOf(scene, {.collision = true});
        QVERIFY(trianglesOf(meshes, colliderOf("Deck")).empty());
        CHECK_NEAR(volumeOf(trianglesOf(meshes, colliderOf("Crates"))), 3 * 6, 1e-4);
        CHECK_NEAR(volumeOf(trianglesOf(meshes, colliderOf("Bent"))), 5, 1e-4);
    }

    void unrealGetsConvexPiecesNamedAfterTheirMeshes() {
        const Scene scene = sceneOf({withPreset(withPreset(withPreset(bend(), "Country road"), "Barriers"), "Fence")});
        const io::MeshScene meshes = meshesOf(scene, {.collision = true, .chunk = 5}, io::Engine::Unreal);
        std::set<std::string> shown;
        std::size_t pieces = 0;
        for (const io::MeshPart& part : meshes.splines[0].parts) {
            for (std::size_t i = 0; i < part.copies.size(); ++i) {
                const std::string name = part.copyName(i);
                if (!part.collider) {
                    shown.insert("UCX_" + name);
                    continue;
                }
                ++pieces;
                QVERIFY2(shown.contains(name.substr(0, name.rfind('_'))) && name.find("Asphalt") == std::string::npos,
                         name.c_str());
                QCOMPARE(meshes.meshes[part.mesh].model->submeshes[0].mesh.vertices.size(), 8U);
            }
        }
        QVERIFY(pieces > 20);
    }
};

BATTEN_TEST(CollidersTest)

} // namespace batten::test

#include "colliders_test.moc"
