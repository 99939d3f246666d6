#include "model/terrain/hills.h"

#include <algorithm>
#include <queue>

namespace batten {
namespace {

/// Smooth noise from about -1 to 1, with features about a unit apart. It uses no library's random numbers, which would
/// differ from one system to the next.
class LandNoise {
public:
    explicit LandNoise(std::uint32_t seed) : seed_(seed) {}

    double at(const Vec2& spot, std::uint32_t layer) const {
        const Vec2 corner = glm::floor(spot);
        const Vec2 within = spot - corner;
        const Vec2 blend = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
        const auto from = [&](int x, int y) {
            const std::uint32_t bits = hash(int(corner.x) + x, int(corner.y) + y, layer);
            return glm::dot(Vec2(bits & 0xffffU, bits >> 16U) / 32767.5 - 1.0, within - Vec2(x, y));
        };
        return 2 *
               glm::mix(glm::mix(from(0, 0), from(1, 0), blend.x), glm::mix(from(0, 1), from(1, 1), blend.x), blend.y);
    }

    std::uint32_t hash(int x, int y, std::uint32_t layer) const {
        std::uint32_t bits = std::uint32_t(x) * 0x9e3779b1U + std::uint32_t(y) * 0x85ebca77U +
                             (seed_ * 64 + layer) * 0xc2b2ae3dU + (seed_ >> 26U);
        bits = (bits ^ (bits >> 16U)) * 0x7feb352dU;
        bits = (bits ^ (bits >> 15U)) * 0x846ca68bU;
        return bits ^ (bits >> 16U);
    }

private:
    std::uint32_t seed_;
};

/// From 0 to 1, for a spot within the unit square.
double landAt(const LandNoise& noise, const Vec2& spot) {
    const Vec2 bent = spot + 0.07 * Vec2(noise.at(spot * 2.3 + 0.4, 20), noise.at(spot * 2.3 + 0.7, 21));
    // A river's valley winds across the middle, and the land climbs away from it.
    const double heading = 40 * noise.at({0.37, 0.61}, 22);
    const Vec2 across = glm::normalize(Vec2(1, heading / 20));
    const double along = glm::dot(bent - 0.5, Vec2(-across.y, across.x));
    const double fromRiver = glm::dot(bent - 0.5, across) - 0.12 + 0.12 * noise.at({along * 2.6, 0.5}, 23);
    const double upland = 1 - std::exp(-fromRiver * fromRiver / 0.012);

    // Ridges are where the noise crosses zero. Each finer layer shows most on the high ground of those before it, as
    // on land whose valleys have silted up.
    double ridges = 0;
    double weight = 1;
    double strength = 0.5;
    Vec2 place = bent * 2.4 + Vec2(0.31, 0.83);
    for (std::uint32_t layer = 0; layer < 4; ++layer) {
        const double value = noise.at(place, layer);
        const double crest = std::max(0.0, 1.1 - std::sqrt(value * value + 0.02));
        ridges += strength * weight * crest * crest;
        weight = std::clamp(weight * (0.3 + crest * crest), 0.25, 1.0);
        strength *= 0.43;
        place = Vec2(0.8 * place.x - 0.6 * place.y, 0.6 * place.x + 0.8 * place.y) * 2.03 + 7.3;
    }
    const double massif = glm::smoothstep(-0.7, 0.7, noise.at(spot * 1.6 + 0.27, 24));
    return 0.06 + 0.03 * along + ridges * 0.05 + upland * (0.1 + ridges * (0.3 + 0.55 * massif));
}

/// The land on a coarse grid, after rain has cut its valleys. The grid is the same whatever size is asked for.
class WornLand {
public:
    explicit WornLand(const LandNoise& noise) : noise_(noise) {
        for (std::size_t at = 0; at < std::size_t(side) * side; ++at)
            heights_.push_back(landAt(noise, Vec2(placeOf(at)) / (side - 1.0)));
        for (std::uint32_t age = 0; age < 16; ++age) {
            wear(age);
            creep();
        }
    }

    /// A cubic B-spline through the grid, which leaves no creases along its lines.
    double at(const Vec2& spot) const {
        const Vec2 place = spot * (side - 1.0);
        const glm::ivec2 corner(glm::floor(place));
        const auto weights = [](double t) {
            const double u = 1 - t;
            return Vec4(u * u * u, 4 + t * t * (3 * t - 6), 4 + u * u * (3 * u - 6), t * t * t) / 6.0;
        };
        const Vec4 across = weights(place.x - corner.x);
        const Vec4 down = weights(place.y - corner.y);
        double sum = 0;
        for (int i = 0; i < 16; ++i)
            sum += across[i % 4] * down[i / 4] * heights_[indexOf(corner + glm::ivec2(i % 4 - 1, i / 4 - 1))];
        return sum;
    }

private:
    static constexpr int side = 129;

    static glm::ivec2 placeOf(std::size_t index) { return {index % side, index / side}; }
    static std::size_t indexOf(const glm::ivec2& place) {
        const glm::ivec2 within = glm::clamp(place, 0, side - 1);
        return std::size_t(within.y) * side + std::size_t(within.x);
    }

    /// Each sample sinks towards the one that it drains to, the more for the more water that passes (Braun and
    /// Willett's stream power). A flood that rises from the edges gives an order in which hollows drain too.
    void wear(std::uint32_t age) {
        struct Drain {
            std::size_t to = 0;
            double run = 1;
            double steepness = -infinity;
            double water = 1;
            bool flooded = false;
        };
        using Shore = std::pair<double, std::size_t>;
        std::priority_queue<Shore, std::vector<Shore>, std::greater<>> shore;
        std::vector<Drain> drains(heights_.size());
        for (std::size_t at = 0; at < drains.size(); ++at) {
            if (const glm::ivec2 place = placeOf(at) % (side - 1); place.x == 0 || place.y == 0) {
                shore.emplace(heights_[at], at);
                drains[at] = {.to = at, .steepness = 0};
            }
        }
        std::vector<std::size_t> upstream;
        while (!shore.empty()) {
            const std::size_t at = upstream.emplace_back(shore.top().second);
            shore.pop();
            drains[at].flooded = true;
            for (int way = 0; way < 9; ++way) {
                const glm::ivec2 step(way % 3 - 1, way / 3 - 1);
                const std::size_t next = indexOf(placeOf(at) + step);
                Drain& drain = drains[next];
                if (drain.flooded)
                    continue;
                if (drain.steepness == -infinity)
                    shore.emplace(heights_[next], next);
                // Chance keeps streams from following the grid's eight directions.
                const double run = glm::length(Vec2(step));
                const double chance = 1 + 2.0 * noise_.hash(int(next), way, 30 + age) / 0xffffffffU;
                if (const double steepness = (heights_[next] - heights_[at]) / run * chance;
                    steepness > drain.steepness)
                    drain = {at, run, steepness};
            }
        }
        std::for_each(upstream.rbegin(), upstream.rend(),
                      [&](std::size_t at) { drains[drains[at].to].water += drains[at].water; });
        for (const std::size_t at : upstream) {
            const double pull = 0.07 * std::sqrt(drains[at].water - 1) / drains[at].run;
            heights_[at] = (heights_[at] + pull * heights_[drains[at].to]) / (1 + pull);
        }
    }

    /// Soil slips into the gullies, and widens them.
    void creep() {
        const std::vector<double> before = heights_;
        for (std::size_t at = 0; at < before.size(); ++at) {
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                const double drop = before[indexOf(placeOf(at) + step)] - before[at];
                heights_[at] += drop * std::min(0.2, 0.015 + 5 * std::abs(drop));
            }
        }
    }

    const LandNoise& noise_;
    std::vector<double> heights_;
};

} // namespace

std::shared_ptr<const HeightField> makeHills(const Hills& hills, const Progress& progress) {
    HeightFieldBuilder builder(hills.size, hills.size);
    const LandNoise noise(hills.seed);
    const WornLand worn(noise);
    std::vector<float> values(static_cast<std::size_t>(hills.size));
    for (int row = 0; row < hills.size; ++row) {
        report(progress, double(row) / hills.size);
        for (int column = 0; float& value : values) {
            const Vec2 spot = Vec2(column++, row) / double(hills.size - 1);
            // A little wandering hides the directions of the coarse grid.
            const Vec2 wander(noise.at(spot * 17.0, 27), noise.at(spot * 17.0, 28));
            const double land = worn.at(0.01 + spot * 0.98 + wander * 0.007) *
                                (1 + 0.004 * noise.at(spot * 90.0, 25) + 0.0015 * noise.at(spot * 210.0, 26));
            value = float(std::round(std::clamp(land, 0.0, 1.0) * 65535));
        }
        builder.setRow(row, values);
    }
    return builder.finish(Vec3(0), 1, 1.0 / 65535);
}

Terrain startingHills(std::uint32_t seed) {
    return {.hills = Hills{.seed = seed, .size = 1025}, .origin = {-512, 0, -512}, .height = 120};
}

} // namespace batten
