#include "model/shaping/flight.h"

#include "model/motion/timing.h"

#include <algorithm>
#include <cmath>

namespace batten {
namespace {

constexpr double crawlingSpeed = 4; ///< Metres a second.

/// By the midpoint rule. `top` is the height at which the rider has `speed`.
Waypoint flownOn(const Waypoint& from, double speed, double top, const Pilot& pilot, double time, double step) {
    const auto moved = [&](const Waypoint& by, double at, double seconds) {
        const double now = speedAfter(speed, by.position.y - top);
        const Steering steering = pilot(at, by.pitch);
        const double turn = standardGravity * seconds / now;
        return Waypoint{from.position + by.tangent() * (now * seconds), from.pitch + steering.lift * turn,
                        from.heading + steering.side * turn / std::cos(by.pitch)};
    };
    Waypoint to = moved(moved(from, time, step / 2), time + step / 2, step);
    to.bank = pilot(time + step, to.pitch).bank;
    return to;
}

/// Pitch is the cubic that starts with the bend's rate, and the sideways bend and the bank fade out.
Flight easedOver(const Waypoint& start, const Vec3& bend, double pitch, double length) {
    const bool isSlight = bend == Vec3(0) && start.bank == 0 && std::abs(pitch - start.pitch) < 0.8;
    const int steps = (isSlight ? 3 : 4) * stepsPerSegment;
    const double rising = glm::dot(bend, start.levelUp()) * length;
    const double turning = glm::dot(bend, start.levelRight()) * length / std::max(std::cos(start.pitch), 0.3);
    const auto at = [&](double u) {
        return Waypoint{Vec3(0), std::lerp(start.pitch, pitch, eased(u)) + rising * u * (1 - u) * (1 - u),
                        start.heading + turning * u * (1 - u * u * (1 - u / 2)), start.bank * (1 - eased(u))};
    };
    Flight flight{start};
    for (int step = 1; step <= steps; ++step) {
        Waypoint next = at(double(step) / steps);
        next.position = flight.back().position + at((step - 0.5) / steps).tangent() * (length / steps);
        flight.push_back(next);
    }
    return flight;
}

} // namespace

Waypoint Waypoint::of(const Vec3& position, const Vec3& tangent, const Vec3& up) {
    const double level = std::hypot(tangent.x, tangent.z);
    const Vec3 ahead = level > 1e-6 ? tangent : up * -tangent.y;
    Waypoint waypoint{position, std::atan2(tangent.y, level), std::atan2(ahead.z, ahead.x)};
    waypoint.bank = angleAbout(tangent, waypoint.levelUp(), up);
    return waypoint;
}

Vec3 Waypoint::tangent() const {
    return {std::cos(pitch) * std::cos(heading), std::sin(pitch), std::cos(pitch) * std::sin(heading)};
}

Vec3 Waypoint::levelRight() const {
    return {-std::sin(heading), 0, std::cos(heading)};
}

Vec3 Waypoint::levelUp() const {
    return glm::cross(levelRight(), tangent());
}

double eased(double share) {
    return glm::smoothstep(0.0, 1.0, share);
}

double speedAfter(double speed, double rise) {
    return std::sqrt(std::max(speed * speed - 2 * standardGravity * rise, crawlingSpeed * crawlingSpeed));
}

double solveBetween(double low, double high, const std::function<double(double)>& excess) {
    for (int halving = 0; halving < 24; ++halving) {
        const double middle = (low + high) / 2;
        (excess(middle) > 0 ? high : low) = middle;
    }
    return low;
}

Flight fly(const Waypoint& start, double speed, const Pilot& pilot, double seconds, int segments) {
    const int steps = segments * stepsPerSegment;
    Flight flight{start};
    for (int step = 0; step < steps; ++step)
        flight.push_back(
            flownOn(flight.back(), speed, start.position.y, pilot, seconds * step / steps, seconds / steps));
    return flight;
}

Arrival arrivalOf(double speed, const Pilot& pilot, double earliest,
                  const std::function<double(const Waypoint&)>& excess) {
    const double step = earliest / 32;
    Waypoint at;
    for (int count = 0; count < 4096; ++count) {
        const Waypoint next = flownOn(at, speed, 0, pilot, count * step, step);
        if (count >= 32 && excess(next) >= 0) {
            const double share = std::max(0.0, excess(at) / (excess(at) - excess(next)));
            return {(count + share) * step, std::lerp(at.position.y, next.position.y, share)};
        }
        at = next;
    }
    return {};
}

Flight easeTo(const Waypoint& start, const Vec3& bend, double speed, double pitch) {
    constexpr double leastRadius = 9; // Metres.
    constexpr double leastSeconds = 0.9;
    constexpr double fastestRoll = 1.4; // Radians a second, on average.
    const auto seatForce = [&](const Waypoint& at, double rate) {
        return std::cos(at.pitch) +
               rate * std::pow(speedAfter(speed, at.position.y - start.position.y), 2) / standardGravity;
    };
    // What the track already asks of the rider is allowed.
    const double first = seatForce(start, glm::dot(bend, start.levelUp()));
    const Vec2 allowed(std::min(-0.2, first - 0.1), std::max(3.3, first + 0.1));
    const double least = std::max(1.5 * leastRadius * std::abs(pitch - start.pitch),
                                  speedAfter(speed, 0) * std::max(leastSeconds, std::abs(start.bank) / fastestRoll));
    const double length = solveBetween(least, 8 * least, [&](double tried) {
        const Flight flight = easedOver(start, bend, pitch, tried);
        double spare = infinity;
        for (std::size_t i = 1; i < flight.size(); ++i) {
            const double force =
                seatForce(flight[i], (flight[i].pitch - flight[i - 1].pitch) * double(flight.size() - 1) / tried);
            spare = std::min({spare, force - allowed.x, allowed.y - force});
        }
        return spare;
    });
    return easedOver(start, bend, pitch, length);
}

std::vector<FlightKnot> knotsOf(const Flight& flight, const Vec3& tangent, const Vec3& bend) {
    // The control points of a uniform B-spline, each from the flight's position and derivatives at a knot (de Boor and
    // Fix). The three at each end come from that end, which they then match exactly.
    constexpr double perSegment = stepsPerSegment;
    const auto last = std::ssize(flight) - 1;
    const auto at = [&](std::ptrdiff_t step) { return flight[std::size_t(step)].position; };
    const auto secondAt = [&](std::ptrdiff_t step) {
        return (at(step - 1) - at(step) * 2.0 + at(step + 1)) * (perSegment * perSegment);
    };
    std::vector<Vec3> controls;
    const auto addEnd = [&](std::ptrdiff_t step, std::ptrdiff_t inward, const Vec3& along, const Vec3& bent) {
        const double quickening = glm::dot(secondAt(step + inward), along);
        const double pace =
            glm::distance(at(step), at(step + inward)) * perSegment - quickening * double(inward) / (2 * perSegment);
        const Vec3 second = bent * (pace * pace) + along * quickening;
        controls.insert(controls.end(), {at(step) - along * pace + second / 3.0, at(step) - second / 6.0,
                                         at(step) + along * pace + second / 3.0});
    };
    addEnd(0, 1, tangent, bend);
    for (std::ptrdiff_t step = 2 * stepsPerSegment; step < last - stepsPerSegment; step += stepsPerSegment)
        controls.push_back(at(step) - secondAt(step) / 6.0);
    addEnd(last, -1, flight.back().tangent(), Vec3(0));

    std::vector<FlightKnot> knots;
    for (std::size_t i = 0; i + 2 < controls.size(); ++i) {
        knots.push_back({(controls[i] + controls[i + 1] * 4.0 + controls[i + 2]) / 6.0,
                         (controls[i + 2] - controls[i]) / 6.0, flight[i * stepsPerSegment].up()});
    }
    return knots;
}

} // namespace batten
