#include "model/build/presets.h"
#include "model/game/lightmap.h"
#include "tests/game/stage.h"
#include "tests/paving/layouts.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

#include <algorithm>

namespace batten::test {

class LightmapTest : public QObject {
    Q_OBJECT

    struct Flat {
        std::array<Vec2, 3> corners{};
        Vec2 low{infinity};
        Vec2 high{-infinity};
        std::size_t island = 0;
    };

    /// The widest gap between them along the normal of any edge. It is negative if they overlap.
    static double separation(const Flat& a, const Flat& b) {
        double widest = std::max({b.low.x - a.high.x, a.low.x - b.high.x, b.low.y - a.high.y, a.low.y - b.high.y});
        for (const auto& [own, other] :
             {std::pair(a.corners.data(), b.corners.data()), {b.corners.data(), a.corners.data()}}) {
            for (int i = 0; i < 3; ++i) {
                const Vec2 from = own[i];
                const double x = own[(i + 1) % 3].x - from.x;
                const double y = own[(i + 1) % 3].y - from.y;
                const auto side = [&](const Vec2& at) { return x * (at.y - from.y) - y * (at.x - from.x); };
                const double outward = (side(own[(i + 2) % 3]) > 0 ? -1 : 1) / std::hypot(x, y);
                widest = std::max(
                    widest, std::min({side(other[0]) * outward, side(other[1]) * outward, side(other[2]) * outward}));
            }
        }
        return widest;
    }

    /// Empty if the islands lie in the square, fill 60% of it, keep their gap and do not overlap.
    static std::string flawOf(const Model& model, int size) {
        std::vector<Flat> flats;
        std::map<std::pair<float, float>, std::size_t> firstAt;
        std::vector<std::size_t> leaders;
        const auto leaderOf = [&](std::size_t index) {
            while (leaders[index] != index)
                index = leaders[index] = leaders[leaders[index]];
            return index;
        };
        const double gap = 0.99 * lightmapGap / size;
        double fill = 0;
        for (const auto& [mesh, material] : model.submeshes) {
            for (auto at = mesh.indices.begin(); at != mesh.indices.end(); at += 3) {
                Flat& flat = flats.emplace_back();
                leaders.push_back(leaders.size());
                for (std::size_t i = 0; i < 3; ++i) {
                    const glm::vec2 uv = mesh.secondUvs.at(at[std::ptrdiff_t(i)]);
                    flat.corners[i] = uv;
                    flat.low = glm::min(flat.low, Vec2(uv));
                    flat.high = glm::max(flat.high, Vec2(uv));
                    leaders[leaderOf(flats.size() - 1)] =
                        leaderOf(firstAt.try_emplace({uv.x, uv.y}, flats.size() - 1).first->second);
                }
                const auto& [a, b, c] = flat.corners;
                fill += std::abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
                if (!(std::min({flat.low.x, flat.low.y, 1 - flat.high.x, 1 - flat.high.y}) >= gap))
                    return "an island is on the rim";
            }
        }
        for (std::size_t i = 0; i < flats.size(); ++i)
            flats[i].island = leaderOf(i);
        std::ranges::sort(flats, {}, [](const Flat& flat) { return flat.low.x; });
        for (const Flat *a = flats.data(), *end = a + flats.size(); a != end; ++a) {
            for (const Flat* b = a + 1; b != end && b->low.x < a->high.x + gap; ++b) {
                if (b->low.y < a->high.y + gap && a->low.y < b->high.y + gap &&
                    separation(*a, *b) < (a->island == b->island ? -1e-6 : gap))
                    return fmt::format("two triangles are {} texels apart", separation(*a, *b) * size);
            }
        }
        return fill >= 0.6 ? "" : fmt::format("it fills {}", fill);
    }

    static void check(const Scene& scene, GameOptions game) {
        const io::MeshScene plain = meshesOf(scene, game);
        game.lightmapUvs = true;
        const io::MeshScene mapped = meshesOf(scene, game);
        for (const io::SharedMesh& mesh : mapped.meshes) {
            const std::string flaw = flawOf(*mesh.model, mesh.lightmapSize);
            QVERIFY2(flaw.empty() && mesh.lightmapSize <= 2048,
                     fmt::format("{} at {}: {}", mesh.name, mesh.lightmapSize, flaw).c_str());
        }
        const auto isFull = [](const io::MeshPart& part) { return part.isFullMesh() && !part.instanced; };
        QVERIFY(trianglesOf(mapped, isFull) == trianglesOf(plain, isFull));
    }

private Q_SLOTS:
    void everyPreset() {
        Random random(8);
        for (const Preset& preset : builtInPresets()) {
            SceneSpline spline =
                withPreset(preset.role == PresetRole::Area ? random.fairRing(3) : fence(), preset.name);
            spline.width = preset.width;
            for (Part& part : spline.parts) {
                if (auto* placement = std::get_if<Placement>(&part); placement && placement->isSupport()) {
                    placement->downToSurface = false;
                    placement->ground = -8;
                }
            }
            check(sceneOf({spline}), {.chunk = 20});
        }
    }

    void junctionsAndLevels() {
        check(windingStage(1), {.chunk = 150, .lods = 1});
        check(starOf({spoke(0, 4, 0.1, 0, 40), spoke(50, 3, 0, 5, 40), spoke(130, 6, 0, 0, 40),
                      spoke(200, 2, -0.1, 0, 40), spoke(290, 3, 0, 0, 40)}),
              {.chunk = 100});
    }

    void awkwardCurves() {
        Random random(9);
        for (int round = 0; round < 24; ++round) {
            SceneSpline spline = random.spline(round % 2 == 0);
            spline.parts = {
                Extrusion{.profile = {{-0.6, 0}, {0, 0.4}, {0.6, 0}}, .spacing = 1.5, .loop = true, .caps = true}};
            check(sceneOf({spline}), {.lods = 1});
        }
    }

    void aLongRoadIsEvenlyLit() {
        std::vector<Vec3> positions;
        for (int i = 0; i < 40; ++i)
            positions.emplace_back(80 * i, 0, 30 * std::sin(i));
        const Scene scene = sceneOf({strip(positions, 4)});
        const io::SharedMesh road = meshesOf(scene, {.lightmapUvs = true}).meshes.at(0);
        QCOMPARE(flawOf(*road.model, road.lightmapSize), "");
        const Mesh& mesh = road.model->submeshes[0].mesh;
        std::vector<double> texelsPerMetre;
        for (auto at = mesh.indices.begin(); at != mesh.indices.end(); at += 3) {
            for (const int i : {1, 2}) {
                texelsPerMetre.push_back(glm::distance(mesh.secondUvs[at[0]], mesh.secondUvs[at[i]]) *
                                         float(road.lightmapSize) /
                                         glm::distance(mesh.vertices[at[0]].position, mesh.vertices[at[i]].position));
            }
        }
        const auto [least, most] = std::ranges::minmax(texelsPerMetre);
        QVERIFY2(least > 3 && most < 2 * least, fmt::format("{} to {}", least, most).c_str());
    }

    void modelsWithoutTextureCoordinates() {
        Random random(10);
        Mesh soup;
        for (std::uint32_t i = 0; i < 3 * 101; ++i) {
            soup.vertices.push_back({random.vector(i % 7 + 1)});
            soup.indices.push_back(i);
        }
        // It lies on itself as seen from above, exactly.
        Mesh ramp;
        for (std::uint32_t step = 0; step <= 48; ++step) {
            const double angle = glm::radians(22.5 * (step % 16));
            for (const double radius : {0.5, 5.0})
                ramp.vertices.push_back({Vec3(radius * std::cos(angle), 0.02 * step, radius * std::sin(angle))});
            if (const std::uint32_t at = 2 * step; step > 0)
                ramp.indices.insert(ramp.indices.end(), {at - 2, at, at + 1, at - 2, at + 1, at - 1});
        }
        for (const Model& model :
             {Model{{{soup}}}, Model{{{ramp}}}, Model{{{ramp}, {ramp}, {boxMesh({0.01, 30, 0.01})}}}}) {
            const Lightmapped mapped = withLightmapUvs(model, false);
            QCOMPARE(flawOf(mapped.model, mapped.size), "");
        }
    }
};

BATTEN_TEST(LightmapTest)

} // namespace batten::test

#include "lightmap_test.moc"
