#include "model/junctions/rounding.h"

#include <algorithm>
#include <numbers>
#include <tuple>

namespace batten::paving {
namespace {

constexpr double smoothTurn = glm::radians(5.0); ///< Up to this, a line is taken to be a curve.
constexpr double arcStep = glm::radians(4.0);

/// How far a disc goes before it touches a segment; infinity if it never does.
double travelToTouch(const Vec2& centre, const Vec2& heading, double radius, const Vec2& from, const Vec2& to) {
    if (gapBetween(centre, from, to) < radius - 1e-6)
        return 0;
    double travel = infinity;
    const Vec2 along = glm::normalize(to - from);
    if (const double closing = -glm::dot(heading, leftOf(along)); closing > 1e-9) {
        const double metres = (glm::dot(centre - from, leftOf(along)) - radius) / closing;
        const double share = glm::dot(centre + heading * metres - from, along) / glm::distance(from, to);
        if (metres > -1e-6 && share >= 0 && share <= 1)
            travel = std::max(metres, 0.0);
    }
    for (const Vec2& end : {from, to}) {
        const double ahead = glm::dot(end - centre, heading);
        const double aside = std::abs(turning(heading, end - centre));
        if (ahead > 0 && aside < radius - 1e-6)
            travel = std::min(travel, std::max(ahead - std::sqrt(radius * radius - aside * aside), 0.0));
    }
    return travel;
}

/// Swings a disc about a jutting corner, from where it was free towards where it is not, until it touches a segment
/// from `first` on. Returns its centre, and that segment.
std::pair<Vec2, std::size_t> swingToTouch(std::span<const Vec2> line, std::size_t first, const Vec2& corner, Vec2 free,
                                          Vec2 blocked) {
    const double radius = glm::distance(corner, blocked);
    const auto nearestTo = [&](const Vec2& centre) {
        std::pair nearest(infinity, first);
        for (std::size_t i = first; i + 1 < line.size(); ++i)
            nearest = std::min(nearest, {gapBetween(centre, line[i], line[i + 1]), i});
        return nearest;
    };
    for (int step = 0; step < 30; ++step) {
        const Vec2 between = corner + glm::normalize(free + blocked - 2.0 * corner) * radius;
        (nearestTo(between).first < radius ? blocked : free) = between;
    }
    return {free, nearestTo(free).second};
}

void addArc(Rounded& rounded, const Vec2& centre, const Vec2& from, const Vec2& to) {
    double turn = turnBetween(from - centre, to - centre);
    turn += turn < -std::numbers::pi / 2 ? 2 * std::numbers::pi : 0;
    const auto spotAt = [&](double share) {
        const Vec2 arm = glm::normalize(from - centre);
        return centre + (arm * std::cos(turn * share) + leftOf(arm) * std::sin(turn * share)) *
                            std::lerp(glm::distance(from, centre), glm::distance(to, centre), share);
    };
    const int steps = std::max(1, int(std::ceil(turn / arcStep)));
    for (int step = 0; step <= steps; ++step)
        rounded.spots.push_back(spotAt(double(step) / steps));
    if (turn > smoothTurn && (!rounded.sharpest || turn > rounded.sharpest->turn)) {
        const double stretch = 1 / std::max(std::cos(turn / 2), 0.05);
        rounded.sharpest = {spotAt(0.5), centre + (spotAt(0.5) - centre) * stretch, turn};
    }
}

} // namespace

std::optional<Rounded> rollDisc(std::span<const Vec2> line, double radius, std::size_t ownAtStart,
                                std::size_t ownAtEnd) {
    const std::size_t count = line.size() - 1;
    const auto headingOf = [&](std::size_t segment) { return glm::normalize(line[segment + 1] - line[segment]); };
    Rounded rounded{{line.front()}};
    Vec2 at = line.front();
    for (std::size_t on = 0; on < count;) {
        const Vec2 heading = headingOf(on);
        const Vec2 centre = at + leftOf(heading) * radius;
        double travel = glm::distance(at, line[on + 1]);
        std::size_t touched = on;
        const bool goesOnSmoothly = on + 1 < count && turnBetween(heading, headingOf(on + 1)) < smoothTurn;
        const std::size_t first = on + ownAtEnd >= count ? count : std::max(on + (goesOnSmoothly ? 2 : 1), ownAtStart);
        for (std::size_t other = first; other < count; ++other) {
            if (const double metres = travelToTouch(centre, heading, radius, line[other], line[other + 1]);
                metres <= travel) {
                travel = metres;
                touched = other;
            }
        }
        if (touched == on) {
            rounded.spots.push_back(at = line[++on]);
            continue;
        }
        if (on == 0 && travel == 0)
            return std::nullopt;
        Vec2 rest = centre + heading * travel;
        if (travel == 0 && at == line[on] && turnBetween(headingOf(on - 1), heading) < -smoothTurn)
            std::tie(rest, touched) = swingToTouch(line, first, at, at + leftOf(headingOf(on - 1)) * radius, centre);
        const Vec2 contact =
            glm::mix(line[touched], line[touched + 1], shareAlong(rest, line[touched], line[touched + 1]));
        addArc(rounded, rest, at + heading * travel, contact);
        at = contact;
        on = touched;
    }
    return rounded;
}

} // namespace batten::paving
