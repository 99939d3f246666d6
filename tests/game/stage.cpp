#include "tests/game/stage.h"

#include "tests/paving/layouts.h"
#include "tests/support/splines.h"

namespace batten::test {

Scene windingStage(unsigned seed, const std::string& preset) {
    Random random(seed);
    std::vector<Vec3> positions;
    for (int i = -3; i <= 4; ++i) {
        const double wander = std::abs(i) > 1 ? 1 : 0;
        positions.emplace_back(45 * i, wander * random.between(-4, 4) + 1.5 * i, wander * random.between(-25, 25));
    }
    SceneSpline main = withPreset(withPreset(strip(positions, 3), preset), "Barriers");
    main.name = "Main";
    for (Point& point : main.points)
        point.roll = point.position == Vec3(0) ? 0 : random.between(-8, 8);
    main.channels = {{.name = "widthLeft", .keys = {{5, main.width.x}, {6, main.width.x + 2}, {7, main.width.x}}}};
    SceneSpline side = withPreset(withPreset(strip({{0, 0, 0}, {5, 2, 45}, {30, 3, 80}}, 3), preset), "Barriers");
    side.name = "Side";
    return starOf({main, side});
}

io::MeshScene meshesOf(const Scene& scene, const GameOptions& game, std::optional<io::Engine> engine) {
    io::OutputFiles files;
    io::Notes notes;
    io::ExportReport report;
    return io::buildMeshScene({{}, scene, {.engine = engine, .game = game}, {}, files, notes, report});
}

std::vector<Triangle> trianglesOf(const io::MeshScene& scene, const io::MeshSpline& node, const io::MeshPart& part) {
    std::vector<Triangle> triangles;
    const glm::vec3 pivot = node.pivotOf(part);
    for (std::size_t copy = 0; copy < part.copies.size(); ++copy) {
        const Mat4 matrix = part.copies[copy].matrix();
        for (const auto& [mesh, material] : scene.meshes[part.meshOf(copy)].model->submeshes) {
            std::vector<Vec3> placed;
            for (const Vertex& vertex : mesh.vertices)
                placed.emplace_back(glm::vec3(matrix * Vec4(vertex.position, 1)) + pivot);
            for (auto at = mesh.indices.begin(); at != mesh.indices.end(); at += 3)
                triangles.push_back({placed[at[0]], placed[at[1]], placed[at[2]]});
        }
    }
    return triangles;
}

std::vector<Triangle> trianglesOf(const io::MeshScene& scene, const PartFilter& wanted) {
    std::vector<Triangle> triangles;
    for (const io::MeshSpline* node : scene.nodes()) {
        for (const io::MeshPart& part : node->parts) {
            if (wanted(part))
                std::ranges::copy(trianglesOf(scene, *node, part), std::back_inserter(triangles));
        }
    }
    return triangles;
}

std::optional<double> heightOver(std::span<const Triangle> triangles, const Vec3& spot) {
    std::optional<double> highest;
    for (const Triangle& triangle : triangles) {
        const Vec3* at = triangle.data();
        const auto weightOf = [&](const Vec3& a, const Vec3& b) {
            return (a.z - spot.z) * (b.x - spot.x) - (a.x - spot.x) * (b.z - spot.z);
        };
        const double first = weightOf(at[1], at[2]);
        if (first < 0)
            continue;
        const double second = weightOf(at[2], at[0]);
        const double third = weightOf(at[0], at[1]);
        if (const double sum = first + second + third; second >= 0 && third >= 0 && sum > 0)
            highest =
                std::max(highest.value_or(-infinity), (first * at[0].y + second * at[1].y + third * at[2].y) / sum);
    }
    return highest;
}

} // namespace batten::test
