// Shapes are laid out by the forces that they put on a rider: half is steered, and the other half is its mirror image
// in time.

#include "model/shaping/track_flights.h"

#include "model/motion/timing.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace batten {
namespace {

constexpr double halfATurn = std::numbers::pi;

/// The speed that would lose this share of its energy on a rise.
double speedToSpend(double rise, double share) {
    return std::sqrt(2 * standardGravity * rise / share);
}

/// The bank goes back the way it came, or with `rollsOn` on to a whole turn.
Flight mirroredFlight(const Waypoint& start, double speed, const Pilot& half, double seconds, int segments,
                      bool rollsOn = false) {
    const auto whole = [&](double time, double pitch) {
        Steering steering = half(std::min(time, 2 * seconds - time), pitch);
        if (rollsOn && time > seconds)
            steering = {steering.lift, -steering.side, 2 * half(seconds, 0).bank - steering.bank};
        return steering;
    };
    Flight flight = fly(start, speed, whole, 2 * seconds, segments);
    flight.back().pitch = 0; // It is within a hair of that, or of a whole turn.
    return flight;
}

} // namespace

// One pull towards its centre all the way round, so it is tightest where it is slowest.
Flight loopFlight(const Waypoint& start, double speed, double height, double way) {
    constexpr double sideways = 3.5; // Metres by which it misses itself.
    speed = std::clamp(speed, speedToSpend(height, 0.85), speedToSpend(height, 0.5));
    const double ease = 0.35 * speed / standardGravity;
    const auto pilotFor = [ease](double pull) -> Pilot {
        return [=](double time, double) { return Steering{pull * eased(time / ease)}; };
    };
    const auto topFor = [&](double pull) {
        return arrivalOf(speed, pilotFor(pull), ease, [](const Waypoint& at) { return at.pitch - halfATurn; });
    };
    const double pull = solveBetween(1, 16, [&](double tried) { return height - topFor(tried).height; });
    const Flight flat = mirroredFlight(start, speed, pilotFor(pull), topFor(pull).seconds, 12);
    // The top is turned about the vertical where the track is steep, which a rider feels only as a slight roll.
    const auto twisted = [&](double twist) {
        const auto turnAt = [&](double pitch) {
            return -way * twist * eased(1.5 - std::abs(pitch - halfATurn) / (halfATurn / 2));
        };
        Flight flight = flat;
        for (std::size_t i = 1; i < flat.size(); ++i) {
            const double turn =
                turnAt(flat[i - 1].pitch + std::remainder(flat[i].pitch - flat[i - 1].pitch, 2 * halfATurn) / 2);
            flight[i].position =
                flight[i - 1].position + glm::angleAxis(-turn, axisY) * (flat[i].position - flat[i - 1].position);
            flight[i].heading += turnAt(flat[i].pitch);
        }
        return flight;
    };
    return twisted(solveBetween(0, 0.8, [&](double twist) {
        return way * glm::dot(twisted(twist).back().position - start.position, start.levelRight()) -
               std::min(sideways, height / 4);
    }));
}

// Pulls up, and then floats over the top.
Flight hillFlight(const Waypoint& start, double speed, double height, double crest) {
    constexpr double hardestPull = 3.2; // In g. A higher hill holds it for longer.
    speed = std::max(speed, speedToSpend(height, 0.8));
    const double ease = std::min(0.35 * speed / standardGravity, 0.9);
    const auto pilotFor = [=](double effort) -> Pilot {
        const double pull = std::lerp(1, hardestPull, std::min(effort, 1.0));
        const double release = ease * std::max(effort, 1.0);
        return [=](double time, double pitch) {
            return Steering{std::lerp(std::lerp(1, pull, eased(time / ease)), crest, eased((time - release) / ease)) -
                            std::cos(pitch)};
        };
    };
    const auto topFor = [&](double effort) {
        bool overturns = false;
        const Arrival top = arrivalOf(speed, pilotFor(effort), ease, [&](const Waypoint& at) {
            overturns |= at.pitch > halfATurn / 2;
            return overturns ? 0 : -at.pitch;
        });
        return overturns ? Arrival() : top;
    };
    const double effort = solveBetween(1e-3, 2 + speed / (standardGravity * ease),
                                       [&](double tried) { return topFor(tried).height - height; });
    const double seconds = topFor(effort).seconds;
    return mirroredFlight(start, speed, pilotFor(effort), seconds, std::clamp(int(3 * seconds / ease), 6, 20));
}

// Pulls up while it starts to roll, and presses the rider straight into the seat throughout.
Flight corkscrewFlight(const Waypoint& start, double speed, double height, double way) {
    constexpr int segments = 10;
    constexpr double forceOnTop = 0.9;
    speed = std::max(speed, speedToSpend(height, 0.55));
    double seconds = std::sqrt(height / 2); // To the top.
    const auto pilotFor = [&](double pull) -> Pilot {
        return [=](double time, double pitch) {
            const double u = time / seconds;
            const double ramp = std::clamp((u - 0.05) / 0.6, 0.0, 1.0); // The rate of roll eases in, and then holds.
            const double bank =
                way * halfATurn * (0.6 * ramp * ramp * ramp * (1 - ramp / 2) + std::max(0.0, u - 0.65)) / 0.65;
            const double force = std::lerp(std::lerp(1, pull, eased(u / 0.4)), forceOnTop, eased((u - 0.4) / 0.6));
            return Steering{force * std::cos(bank) - std::cos(pitch), force * std::sin(bank), bank};
        };
    };
    const auto topFor = [&](double pull) { return fly({}, speed, pilotFor(pull), seconds, segments / 2).back(); };
    const auto levelPull = [&] { return solveBetween(1, 4.5, [&](double tried) { return topFor(tried).pitch; }); };
    for (int round = 0; round < 6; ++round)
        seconds *= std::sqrt(height / topFor(levelPull()).position.y);
    return mirroredFlight(start, speed, pilotFor(levelPull()), seconds, segments, true);
}

// The bank eases in, and the bend is always the one that it balances.
Flight turnFlight(const Waypoint& start, double speed, double radius, double angle, double way) {
    const double balanced = std::atan(speed * speed / (standardGravity * radius));
    double ease = std::max(1.1 * std::max(balanced, 0.6), 0.8 * radius / speed);
    const auto pilotFor = [&](double bank, double side) -> Pilot {
        return [=](double time, double) {
            const double now = side * bank * eased(time / ease);
            return Steering{0, std::tan(now), now};
        };
    };
    const auto turnedInEase = [&](double bank) { return fly({}, speed, pilotFor(bank, 1), ease, 2).back().heading; };
    // A short turn gets a shorter ease, and failing that a wider radius.
    ease *= std::clamp(angle / 2 / turnedInEase(balanced), 0.6, 1.0);
    const double bank = solveBetween(0, balanced, [&](double tried) { return turnedInEase(tried) - angle / 2; });
    const double seconds = ease + (angle / 2 - turnedInEase(bank)) * speed / (standardGravity * std::tan(bank));
    Flight flight = mirroredFlight(start, speed, pilotFor(bank, way), seconds,
                                   std::clamp(int(std::ceil(std::max(4.2 * seconds / ease, 3 * angle))), 6, 32));
    flight.back().heading = start.heading + way * angle;
    return flight;
}

Flight straightFlight(const Waypoint& start, double length) {
    Waypoint end = start;
    end.position += start.tangent() * length;
    return {start, end};
}

std::vector<Flight> slopeFlights(const Waypoint& start, double speed, double rise, double pitch) {
    const auto riseTo = [&](const Flight& flight) { return flight.back().position.y - start.position.y; };
    const auto levelOut = [&](const Flight& from) {
        return easeTo(from.back(), Vec3(0), speedAfter(speed, riseTo(from)), 0);
    };
    const auto shortfall = [&](const Flight& last) { return std::abs(rise) - std::abs(riseTo(last)); };
    const auto entryFor = [&](double share) { return easeTo(start, Vec3(0), speed, pitch * share); };
    if (shortfall(levelOut(entryFor(1))) < 0.1) {
        const Flight entry =
            entryFor(solveBetween(0, 1, [&](double share) { return -shortfall(levelOut(entryFor(share))); }));
        return {entry, levelOut(entry)};
    }
    const Flight entry = entryFor(1);
    const double length = solveBetween(0, rise / std::sin(pitch), [&](double tried) {
        return -shortfall(levelOut(straightFlight(entry.back(), tried)));
    });
    const Flight straight = straightFlight(entry.back(), length);
    return {entry, straight, levelOut(straight)};
}

std::vector<Flight> flightsBetween(const Waypoint& start, double speed, const Waypoint& end, double radius) {
    constexpr double leastAngle = 1e-4;
    constexpr int tries = 48;
    const double rise = end.position.y - start.position.y;
    const auto slopeFrom = [&](const Waypoint& foot) {
        return std::abs(rise) < 0.01 ? std::vector<Flight>()
                                     : slopeFlights(foot, speed, rise, std::copysign(0.5, rise));
    };
    const std::vector<Flight> slope = slopeFrom({});
    const double slopeRun = slope.empty() ? 0 : slope.back().back().position.x;

    struct Way {
        Vec2 angles{0};
        Vec2 sides{0};
        double straight = 0;
        double miss = 0; ///< Metres to the right.
    };
    const auto lastTurn = [&](const Waypoint& from, const Way& way) {
        return turnFlight(from, speedAfter(speed, rise), radius, way.angles.y, way.sides.y);
    };
    const auto wayFor = [&](double angle, const Vec2& sides) {
        const Waypoint turned = turnFlight(start, speed, radius, angle, sides.x).back();
        Way way{{angle, leastAngle + wrapped(sides.y * (end.heading - turned.heading) - leastAngle / 2, 2 * halfATurn) -
                            leastAngle / 2},
                sides};
        const Vec3 gap = end.position - lastTurn(turned, way).back().position;
        way.straight = glm::dot(gap, turned.tangent()) - slopeRun;
        way.miss = glm::dot(gap, turned.levelRight());
        return way;
    };
    const auto lengthOf = [&](const Way& way) { return way.straight + radius * (way.angles.x + way.angles.y); };
    std::optional<Way> best;
    const auto offer = [&](const Way& way) {
        if (std::abs(way.miss) < 1e-3 * way.straight && (!best || lengthOf(way) < lengthOf(*best)))
            best = way;
    };
    for (const Vec2& sides : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
        Way last = wayFor(leastAngle, sides);
        offer(last);
        for (int step = 1; step <= tries; ++step) {
            const Way next = wayFor(2 * halfATurn * step / tries, sides);
            if (last.miss * next.miss <= 0 && std::max(last.straight, next.straight) > 0) {
                offer(wayFor(solveBetween(last.angles.x, next.angles.x,
                                          [&](double angle) { return wayFor(angle, sides).miss * next.miss; }),
                             sides));
            }
            last = next;
        }
    }
    if (!best)
        return {};
    std::vector<Flight> flights{turnFlight(start, speed, radius, best->angles.x, best->sides.x)};
    Flight straight = straightFlight(flights.back().back(), best->straight);
    straight.back().position += straight.back().levelRight() * best->miss + axisY * (slope.empty() ? rise : 0);
    flights.push_back(straight);
    std::ranges::move(slopeFrom(straight.back()), std::back_inserter(flights));
    flights.push_back(lastTurn(flights.back().back(), *best));
    return flights;
}

} // namespace batten
