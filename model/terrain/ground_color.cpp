#include "model/terrain/ground_color.h"

#include <glm/gtc/noise.hpp>

namespace batten {
namespace {

// Linear light.
constexpr glm::vec3 lushGrass(0.105, 0.185, 0.06);
constexpr glm::vec3 dryGrass(0.2, 0.235, 0.085);
constexpr glm::vec3 bareRock(0.235, 0.21, 0.185);
constexpr glm::vec3 dugEarth(0.3, 0.215, 0.125);
constexpr glm::vec3 heapedEarth(0.27, 0.26, 0.12);

} // namespace

glm::vec3 groundColorAt(const HeightField& field, const glm::ivec2& at, const glm::vec3& normal) {
    const Vec2 spot = field.grid().spotOf(at.x, at.y);
    // Patches of drier grass show the lie and the size of level land.
    const glm::vec2 wrapped = glm::abs(glm::mod(spot + 12288.0, 16384.0) - 8192.0); // Mirrored, so it has no seam.
    const float dryness = 0.45F + 0.3F * glm::simplex(wrapped / 90.0F) + 0.14F * glm::simplex(wrapped / 11.0F);
    const glm::vec3 grass = glm::mix(lushGrass, dryGrass, glm::clamp(dryness + 1.5F * (1 - normal.y), 0.0F, 1.0F));
    // Rock shows between slopes of 28° and 45°.
    const glm::vec3 land = glm::mix(bareRock, grass, glm::smoothstep(0.707F, 0.883F, normal.y));
    // Neighbours count too, or the rim of a cut would be a saw.
    const glm::ivec2 last(field.grid().columns - 1, field.grid().rows - 1);
    glm::vec3 sum(0);
    for (int row = -1; row <= 1; ++row) {
        for (int column = -1; column <= 1; ++column) {
            const glm::ivec2 near = glm::clamp(at + glm::ivec2(column, row), glm::ivec2(0), last);
            const std::uint8_t marks = field.marks(near.x, near.y);
            const bool isCut = (marks & GroundMark::cut) != 0;
            sum += float((2 - std::abs(row)) * (2 - std::abs(column))) *
                   (isCut || (marks & GroundMark::fill) != 0 ? (isCut ? dugEarth : heapedEarth) : land);
        }
    }
    return glm::mix(land, sum / 16.0F, 0.75F);
}

} // namespace batten
