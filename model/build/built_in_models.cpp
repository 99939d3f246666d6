#include "model/build/built_in_models.h"

#include "model/build/pattern.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <map>
#include <mutex>
#include <numbers>

namespace batten {
namespace props {
namespace {

// Sizes are metres. A prop's +X points towards the road, and +Z along it.

constexpr double fullTurn = 2 * std::numbers::pi;

/// A circle about `centre`, square to `axis`.
struct Hoop {
    Vec3 centre;
    Vec3 axis;
    double radius;
};

/// Joins each hoop to the next. Faces meet in a hard edge where they turn by more than about 45°.
Mesh skinOf(const std::vector<Hoop>& hoops, std::uint32_t sides) {
    const auto outward = [&](const Hoop& hoop, std::uint32_t side) {
        const Vec3 first = unitOr(glm::cross(hoop.axis, axisZ), axisX);
        return turnAbout(hoop.axis, first, fullTurn * (side % sides) / sides);
    };
    const auto pointOf = [&](const Hoop& hoop, std::uint32_t side) {
        return hoop.centre + outward(hoop, side) * hoop.radius;
    };
    const auto normalOf = [&](std::size_t band, std::uint32_t side) {
        const Hoop& from = hoops[band];
        const Vec3 round = glm::cross(from.axis, outward(from, side));
        return glm::normalize(glm::cross(round, pointOf(hoops[band + 1], side) - pointOf(from, side)));
    };
    const double girth = fullTurn * std::ranges::max(hoops, {}, &Hoop::radius).radius;
    Mesh mesh;
    double along = 0;
    for (std::size_t band = 0; band + 1 < hoops.size(); ++band) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const std::size_t end : {band, band + 1}) {
            const std::size_t neighbour =
                std::min(end == band ? std::max<std::size_t>(band, 1) - 1 : end, hoops.size() - 2);
            along += glm::distance(pointOf(hoops[band], 0), pointOf(hoops[end], 0));
            for (std::uint32_t side = 0; side <= sides; ++side) {
                const Vec3 own = normalOf(band, side);
                const Vec3 other = normalOf(neighbour, side);
                mesh.vertices.push_back({pointOf(hoops[end], side),
                                         glm::dot(own, other) > 0.7 ? glm::normalize(own + other) : own,
                                         Vec2(girth * side / sides, along)});
            }
        }
        for (std::uint32_t low = first; low < first + sides; ++low) {
            const std::uint32_t high = low + sides + 1;
            if (hoops[band].radius > 0)
                mesh.indices.insert(mesh.indices.end(), {low, low + 1, high + 1});
            if (hoops[band + 1].radius > 0)
                mesh.indices.insert(mesh.indices.end(), {low, high + 1, high});
        }
    }
    return mesh;
}

/// A closed solid, turned on a lathe. The outline is radii and distances along the axis.
Mesh turned(const Vec3& origin, const Vec3& axis, const ProfilePoints& outline, std::uint32_t sides) {
    std::vector<Hoop> hoops{{origin + axis * outline.front().y, axis, 0}};
    for (const Vec2& point : outline)
        hoops.push_back({origin + axis * point.y, axis, point.x});
    hoops.push_back({hoops.back().centre, axis, 0});
    return skinOf(hoops, sides);
}

Mesh rod(const Vec3& from, const Vec3& to, double radius, std::uint32_t sides) {
    return turned(from, glm::normalize(to - from), {{radius, 0}, {radius, glm::distance(from, to)}}, sides);
}

Mesh transformed(Mesh mesh, const Mat4& matrix) {
    const Mat3 forNormals = glm::transpose(glm::inverse(Mat3(matrix)));
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = matrix * Vec4(vertex.position, 1);
        vertex.normal = glm::normalize(forNormals * Vec3(vertex.normal));
    }
    return mesh;
}

Mesh block(const Vec3& centre, const Vec3& size) {
    return transformed(boxMesh(size), glm::translate(Mat4(1), centre));
}

Submesh joined(const Material& material, std::vector<Mesh> pieces) {
    Submesh all{{}, material};
    for (Mesh& piece : pieces)
        all.mesh.append(std::move(piece));
    return all;
}

Material painted(std::string name, const Color& color, double metallic, double roughness) {
    Material material;
    material.name = std::move(name);
    material.color = srgbToLinear(Vec4(color.red, color.green, color.blue, 255) / 255.0);
    material.metallic = metallic;
    material.roughness = roughness;
    return material;
}

Material withPattern(Material material, Pattern pattern, const Assets& assets) {
    material.texture = assets.pattern ? assets.pattern(pattern) : nullptr;
    return material;
}

Material zinc(const Assets& assets) {
    return withPattern(painted("Galvanised steel", naturalColor(Pattern::Galvanised), 0.6, 0.45), Pattern::Galvanised,
                       assets);
}

Material greyPaint() {
    return painted("Grey paint", {138, 146, 152}, 0.3, 0.45);
}

Material lampGlass() {
    Material glass = painted("Lamp glass", {255, 244, 214}, 0, 0.2);
    glass.emission = {1, 0.85, 0.55};
    return glass;
}

Model lamp(const Assets& /*assets*/) {
    constexpr double bendRadius = 0.9;
    constexpr int bendSteps = 6;
    std::vector<Hoop> mast{{{0, -0.6, 0}, axisY, 0}};
    for (const Vec2& point : ProfilePoints{{0.13, -0.6}, {0.13, 0.2}, {0.095, 0.2}, {0.095, 1.1}, {0.065, 1.12}})
        mast.push_back({axisY * point.y, axisY, point.x});
    for (int step = 0; step <= bendSteps; ++step) {
        const double angle = fullTurn / 4 * step / bendSteps;
        const Vec3 axis(std::sin(angle), std::cos(angle), 0);
        mast.push_back({Vec3(bendRadius * (1 - axis.y), 5.1 + bendRadius * axis.x, 0), axis, 0.042 - 0.002 * step});
    }
    const Vec3 neck(1.4, 6, 0);
    mast.insert(mast.end(), {{neck, axisX, 0.03}, {neck, axisX, 0}});
    const Mesh head =
        turned(Vec3(0), axisX, {{0.07, -0.05}, {0.13, 0.1}, {0.17, 0.35}, {0.165, 0.6}, {0.12, 0.74}, {0.05, 0.8}}, 10);
    const Mesh bowl = turned(Vec3(0), axisY, {{0.06, -0.115}, {0.11, -0.09}, {0.135, -0.03}}, 10);
    return {{joined(greyPaint(),
                    {skinOf(mast, 10), transformed(head, glm::scale(glm::translate(Mat4(1), neck), Vec3(1, 0.5, 1)))}),
             joined(lampGlass(),
                    {transformed(bowl, glm::scale(glm::translate(Mat4(1), neck + axisX * 0.45), Vec3(1.8, 1, 1)))})}};
}

Model pole(const Assets& assets) {
    // Its foot goes deep, so that it meets ground that falls away from the road.
    const Mesh trunk = turned(Vec3(0), axisY, {{0.16, -2}, {0.105, 9}}, 10);
    const Mat4 lying = glm::rotate(glm::translate(Mat4(1), Vec3(0, 8.3, 0.13)), fullTurn / 4, axisZ);
    std::vector<Mesh> insulators;
    insulators.reserve(poleInsulators.size());
    for (const Vec2& top : poleInsulators) {
        insulators.push_back(
            turned(Vec3(top, top.x == 0 ? 0 : 0.13), axisY,
                   {{0.015, -0.24}, {0.015, -0.15}, {0.075, -0.15}, {0.03, -0.08}, {0.06, -0.08}, {0.025, 0.01}}, 8));
    }
    return {{joined(withPattern(painted("Pole wood", {118, 92, 68}, 0, 0.85), Pattern::Wood, assets),
                    {trunk, transformed(boxMesh({0.12, 2.1, 0.1}), lying)}),
             joined(zinc(assets), {rod({0, 7.55, 0.11}, {-0.65, 8.28, 0.13}, 0.018, 4),
                                   rod({0, 7.55, 0.11}, {0.65, 8.28, 0.13}, 0.018, 4)}),
             joined(painted("Porcelain", {214, 220, 214}, 0, 0.2), std::move(insulators))}};
}

/// An I-section post, and the spacer and bolt that hold the beam. Its origin is under the beam's face.
Model guardrailPost(const Assets& assets) {
    return {{joined(zinc(assets),
                    {block({-0.19, 0.13, 0}, {0.008, 1.26, 0.1}), block({-0.3, 0.13, 0}, {0.008, 1.26, 0.1}),
                     block({-0.245, 0.13, 0}, {0.102, 1.26, 0.008}), block({-0.136, 0.6, 0}, {0.1, 0.28, 0.08}),
                     rod({-0.09, 0.6, 0}, {-0.066, 0.6, 0}, 0.018, 6)})}};
}

/// A buffer end: the beam's section, wrapped round the last post. It looks the same from either way.
Model guardrailEnd(const Assets& assets) {
    constexpr double radius = 0.24;
    const Vec3 axis(0.012 - radius, 0, 0);
    ProfilePoints outline = wBeamFace();
    for (Vec2& point : outline)
        point = {radius - point.x, point.y + (point.y - 0.6) * 0.08};
    return {{joined(zinc(assets), {turned(axis, axisY, outline, 16)}),
             joined(painted("Reflector", {240, 150, 20}, 0, 0.3),
                    {turned(axis, axisY, {{radius - 0.06, 0.565}, {radius - 0.06, 0.635}}, 16)})}};
}

/// It hangs from its origin.
Model tunnelLight(const Assets& /*assets*/) {
    return {{joined(greyPaint(), {block({0, -0.03, 0}, {0.3, 0.2, 1.4})}),
             joined(lampGlass(), {block({0, -0.14, 0}, {0.22, 0.04, 1.3})})}};
}

Model coasterTie(const Assets& /*assets*/) {
    return {{joined(painted("Coaster paint", {205, 44, 38}, 0.2, 0.35),
                    {rod({-0.55, 0, 0}, {0.55, 0, 0}, 0.035, 6), rod({-0.55, 0, 0}, {0, -0.5, 0}, 0.04, 6),
                     rod({0.55, 0, 0}, {0, -0.5, 0}, 0.04, 6)})}};
}

/// Two rows of two seats, 2.4 m long, on the rails of the coaster track.
Model coasterCar(const Assets& /*assets*/) {
    const Mesh hull = turned(
        Vec3(0), axisZ, {{0.5, -1.2}, {0.85, -1.12}, {1, -0.9}, {1, 0.55}, {0.9, 0.85}, {0.65, 1.08}, {0.3, 1.2}}, 16);
    std::vector<Mesh> dark;
    std::vector<Mesh> bright;
    for (const double z : {-0.75, 0.2}) {
        for (const double side : {-1.0, 1.0}) {
            dark.push_back(block({side * 0.3, 0.68, z + 0.15}, {0.5, 0.14, 0.45}));
            dark.push_back(block({side * 0.3, 0.95, z - 0.1}, {0.5, 0.7, 0.12}));
            dark.push_back(block({side * 0.3, 1.38, z - 0.1}, {0.26, 0.2, 0.12}));
            dark.push_back(rod({side * 0.5, 0.19, z + 0.2}, {side * 0.62, 0.19, z + 0.2}, 0.12, 10));
            bright.push_back(rod({side * 0.5, 0.55, z + 0.55}, {side * 0.5, 0.98, z + 0.35}, 0.025, 6));
        }
        bright.push_back(rod({-0.52, 0.98, z + 0.35}, {0.52, 0.98, z + 0.35}, 0.035, 6));
    }
    return {{joined(painted("Car paint", {20, 150, 190}, 0.3, 0.3),
                    {transformed(hull, glm::scale(glm::translate(Mat4(1), {0, 0.43, 0}), {0.74, 0.3, 1}))}),
             joined(painted("Seats", {34, 40, 48}, 0, 0.7), std::move(dark)),
             joined(painted("Lap bars", {255, 198, 41}, 0.2, 0.4), std::move(bright))}};
}

/// One metre down from its origin, to be stretched as a support.
Model column(const Assets& /*assets*/) {
    return {{joined(painted("Column paint", {226, 228, 230}, 0.2, 0.4), {rod(-axisY, Vec3(0), 0.15, 12)})}};
}

/// A bolted joint for a pipe of one metre.
Model flange(const Assets& assets) {
    constexpr int bolts = 12;
    const auto hoop = [](double radius, double z) { return Hoop{axisZ * z, axisZ, radius}; };
    std::vector<Mesh> pieces{
        skinOf({hoop(0.48, -0.05), hoop(0.62, -0.05), hoop(0.62, 0.05), hoop(0.48, 0.05), hoop(0.48, -0.05)}, 24)};
    for (int bolt = 0; bolt < bolts; ++bolt) {
        const Vec3 at = turnAbout(axisZ, axisX * 0.565, fullTurn * bolt / bolts);
        pieces.push_back(rod(at - axisZ * 0.08, at + axisZ * 0.08, 0.026, 6));
    }
    return {{joined(zinc(assets), std::move(pieces))}};
}

/// Trees come by the thousand, so they have few triangles. The trunk goes deep, to meet a slope.
Model tree(const Material& foliage, const ProfilePoints& crown) {
    std::vector<Hoop> hoops;
    for (const Vec2& point : crown)
        hoops.push_back({axisY * point.y, axisY, point.x});
    return {{joined(painted("Bark", {92, 70, 52}, 0, 0.9), {rod(-axisY, axisY * (crown.front().y + 0.3), 0.22, 4)}),
             joined(foliage, {skinOf(hoops, 7)})}};
}

Model fir(const Assets& /*assets*/) {
    return tree(painted("Needles", {48, 88, 56}, 0, 0.95),
                {{0, 1.6}, {2.5, 1.3}, {1.2, 4.4}, {1.9, 4.2}, {0.7, 7}, {1.25, 6.8}, {0, 10}});
}

Model broadleaf(const Assets& /*assets*/) {
    return tree(painted("Leaves", {88, 124, 52}, 0, 0.95),
                {{0, 1.8}, {2, 2.3}, {2.9, 3.9}, {2.6, 5.6}, {1.5, 7}, {0, 7.5}});
}

/// A chequered banner, 5 m over a road that is up to 9 m wide.
Model gantry(const Assets& /*assets*/) {
    constexpr int columns = 16;
    constexpr double square = 0.6;
    constexpr double post = columns * square / 2 + 0.25;
    std::array<std::vector<Mesh>, 2> squares;
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < 2; ++row) {
            const Vec3 centre((column + 0.5 - columns / 2.0) * square, 5 + (row + 0.5) * square, 0);
            squares.at(std::size_t(column + row) % 2).push_back(block(centre, {square, square, 0.1}));
        }
    }
    return {{joined(painted("Gantry paint", {214, 48, 38}, 0, 0.5),
                    {block({-post, 2.7, 0}, {0.5, 7.4, 0.5}), block({post, 2.7, 0}, {0.5, 7.4, 0.5})}),
             joined(painted("White squares", {240, 240, 236}, 0, 0.7), std::move(squares[0])),
             joined(painted("Black squares", {28, 28, 30}, 0, 0.7), std::move(squares[1]))}};
}

struct Recipe {
    std::string_view name;
    Model (*make)(const Assets&);
};

constexpr std::array<Recipe, 12> recipes{{{"builtin:lamp", lamp},
                                          {"builtin:pole", pole},
                                          {"builtin:guardrailPost", guardrailPost},
                                          {"builtin:guardrailEnd", guardrailEnd},
                                          {"builtin:tunnelLight", tunnelLight},
                                          {"builtin:coasterTie", coasterTie},
                                          {"builtin:coasterCar", coasterCar},
                                          {"builtin:column", column},
                                          {"builtin:flange", flange},
                                          {"builtin:fir", fir},
                                          {"builtin:broadleaf", broadleaf},
                                          {"builtin:gantry", gantry}}};

} // namespace
} // namespace props

bool isBuiltInModel(std::string_view name) {
    return std::ranges::count(props::recipes, name, &props::Recipe::name) > 0;
}

std::shared_ptr<const Model> builtInModel(std::string_view name, const Assets& assets) {
    const auto* recipe = std::ranges::find(props::recipes, name, &props::Recipe::name);
    if (recipe == props::recipes.end())
        return nullptr;
    // Splines that share a model export it once.
    static std::mutex mutex;
    static std::map<std::pair<std::string_view, bool>, std::shared_ptr<const Model>> made;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const Model>& model = made[{recipe->name, assets.pattern != nullptr}];
    if (!model)
        model = std::make_shared<const Model>(recipe->make(assets));
    return model;
}

ProfilePoints wBeamFace() {
    // Two waves, 312 mm high and 83 mm deep in all.
    return {{0.08, 0.444},  {0.072, 0.458}, {0.01, 0.484}, {0, 0.503},    {0.01, 0.522},  {0.072, 0.572}, {0.08, 0.6},
            {0.072, 0.628}, {0.01, 0.678},  {0, 0.697},    {0.01, 0.716}, {0.072, 0.742}, {0.08, 0.756}};
}

} // namespace batten
