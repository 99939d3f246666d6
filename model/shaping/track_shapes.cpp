// Shapes are laid out by the forces that they put on a rider: half is steered, and the other half is its mirror image
// in time.

#include "model/shaping/track_shapes.h"

#include "model/curve/bend_vector.h"
#include "model/motion/timing.h"
#include "model/shaping/exact.h"
#include "model/shaping/flight.h"
#include "model/shaping/keep_tangents.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace batten {
namespace {

using TrackKind = TrackShape::Kind;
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

/// One pull towards its centre all the way round, so it is tightest where it is slowest.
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

/// Pulls up, and then floats over the top.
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

/// Pulls up while it starts to roll, and presses the rider straight into the seat throughout.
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

/// The bank eases in, and the bend is always the one that it balances.
Flight turnFlight(const Waypoint& start, double speed, double radius, double angle, double way) {
    const double balanced = std::atan(speed * speed / (standardGravity * radius));
    double ease = std::max(1.1 * std::max(balanced, 0.6), 0.5 * radius / speed);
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
                                   std::clamp(int(std::ceil(std::max(4.5 * seconds / ease, 3 * angle))), 6, 32));
    flight.back().heading = start.heading + way * angle;
    return flight;
}

Flight straightFlight(const Waypoint& start, double length) {
    Waypoint end = start;
    end.position += start.tangent() * length;
    return {start, end};
}

/// `rise` and `pitch` are negative for a drop.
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

/// The end of a track, and the way from there to a level start.
struct TrackEnd {
    TrackEnd(const Spline& spline, double speedThere) {
        const Curve curve(spline);
        frame = curve.frameAtKey(double(curve.segmentCount()));
        if (curve.length() > 0) {
            const Place last = curve.path().withLength(curve.path().placeAtKey(frame.key));
            bend = bendAt(curve.path().cubics[last.segment], last.t);
            bend /= std::max(1.0, 4 * glm::length(bend)); // No ride could follow a radius under 4 m.
        }
        level = Waypoint::of(frame.position, frame.tangent, frame.up);
        speed = speedAfter(speedThere, 0);
        if (std::abs(level.pitch) + std::abs(level.bank) > 0.003 ||
            glm::length(bend) * speed * speed > 0.05 * standardGravity || glm::length(bend) > 0.002) {
            leadIn = easeTo(level, bend, speed, 0);
            level = leadIn.back();
            speed = speedAfter(speed, level.position.y - frame.position.y);
        }
        level.pitch = level.bank = 0;
    }

    Frame frame;
    Vec3 bend{0};
    Flight leadIn; ///< Empty if the end is level already.
    Waypoint level;
    double speed = 0; ///< At the level start.
};

TrackShape filledIn(TrackShape shape, double speed) {
    const double head = speed * speed / (2 * standardGravity); // The metres that it could climb.
    const std::array<double, 7> sizes{20,
                                      25,
                                      20,
                                      std::max(10.0, head),
                                      std::max(2.0, 0.5 * head),
                                      std::max(8.0, 0.72 * head),
                                      std::clamp(0.4 * head, 4.0, 8.0)};
    shape.size = shape.size.value_or(std::round(2 * sizes.at(std::size_t(shape.kind))) / 2);
    shape.angle = shape.angle.value_or(shape.kind == TrackKind::Climb ? 30 : shape.kind == TrackKind::Drop ? 55 : 90);
    return shape;
}

void requireSoundShape(const TrackShape& shape) {
    const auto require = [](double value, double least, double most, const std::string& name) {
        if (!(value >= least && value <= most))
            throw Error(Text::tr("{0} must be from {1:g} to {2:g}, and it is {3:g}", name, least, most, value));
    };
    require(shape.speed, 0, 200, Text::tr("the shape's speed"));
    require(shape.size.value_or(1), 0.5, 5000, Text::tr("the shape's size"));
    require(shape.angle.value_or(1), 1, shape.kind == TrackKind::Turn ? 360 : 90, Text::tr("the shape's angle"));
    require(shape.crest, -1.5, 0.2, Text::tr("the force over the crest"));
}

std::vector<Flight> flightsOf(const TrackShape& shape, const Waypoint& start, double speed) {
    const double size = shape.size.value();
    const double angle = glm::radians(shape.angle.value());
    const double way = shape.left ? -1 : 1;
    switch (shape.kind) {
    case TrackKind::Straight:
        return {straightFlight(start, size)};
    case TrackKind::Climb:
        return slopeFlights(start, speed, size, angle);
    case TrackKind::Drop:
        return slopeFlights(start, speed, -size, -angle);
    case TrackKind::Turn:
        return {turnFlight(start, speed, size, angle, way)};
    case TrackKind::Hill:
        return {hillFlight(start, speed, size, shape.crest)};
    case TrackKind::Loop:
        return {loopFlight(start, speed, size, way)};
    case TrackKind::Corkscrew:
        break;
    }
    return {corkscrewFlight(start, speed, size, way)};
}

std::vector<FlightKnot> straightKnots(const Flight& flight, const Vec3& tangent) {
    const double third = glm::distance(flight.front().position, flight.back().position) / 3;
    return {{flight.front().position, tangent * third},
            {flight.back().position, flight.back().tangent() * third, flight.back().up()}};
}

/// Rolls the points from `first` on so that they have these ups, each by the least turn from the one before.
void rollTo(Spline& spline, std::size_t first, const std::vector<Vec3>& ups) {
    const Curve curve(spline);
    for (std::size_t index = first; index < spline.points.size(); ++index) {
        const Frame frame = curve.frameAtKey(double(index));
        const Vec3 up = squareTo(frame.tangent, ups[index - first]);
        const double turn = glm::degrees(angleAbout(frame.tangent, frame.up, up)) * (curve.mirrored() ? -1 : 1);
        const double before = spline.points[index - 1].roll;
        double& roll = spline.points[index].roll;
        roll = withoutMinusZero(std::round(100 * (before + std::remainder(roll + turn - before, 360))) / 100);
    }
}

void requireAnEnd(const Spline& spline) {
    if (spline.isLoop())
        throw Error(Text::tr("\"{0}\" is closed, so it has no end to join; split it first", spline.name));
    if (spline.points.empty())
        throw Error(Text::tr("\"{0}\" has no points", spline.name));
}

} // namespace

std::optional<double> speedAtEnd(const SceneSpline& spline) {
    if (!spline.motion)
        return std::nullopt;
    const Timing timing(spline, Curve(spline));
    return timing.stall() ? std::nullopt : std::optional(timing.keys().back().speed);
}

TrackShape suitedTo(const SceneSpline& spline, TrackShape shape) {
    requireAnEnd(spline);
    return filledIn(shape, TrackEnd(spline, shape.speed).speed);
}

Shaped appendShape(const SceneSpline& spline, const TrackShape& shape) {
    requireAnEnd(spline);
    requireSoundShape(shape);
    Shaped result = withInvertibleTransform(spline);
    Spline after = result.spline;
    after.closed = false;
    const TrackEnd end(after, shape.speed);
    std::vector<Flight> flights = flightsOf(filledIn(shape, end.speed), end.level, end.speed);
    if (!end.leadIn.empty()) {
        flights.insert(flights.begin(), end.leadIn);
        result.notes.push_back(Text::tr("The track levels out first."));
    }

    const std::size_t first = after.points.size();
    const Mat3 toLocal = after.transform.inverseLinear();
    std::vector<Tangents> tangents = tangentsFrom(after, 0, first);
    std::vector<Vec3> ups;
    for (const Flight& flight : flights) {
        const Vec3 tangent = ups.empty() ? end.frame.tangent : flight.front().tangent();
        const std::vector<FlightKnot> knots = flight.size() == 2
                                                  ? straightKnots(flight, tangent)
                                                  : knotsOf(flight, tangent, ups.empty() ? end.bend : Vec3(0));
        tangents.back().leave = toLocal * knots.front().handle * 3.0;
        for (const FlightKnot& knot : std::span(knots).subspan(1)) {
            const Vec3 handle = toLocal * knot.handle;
            after.points.push_back({after.transform.toLocal(knot.position), PointMode::User, negated(handle), handle,
                                    after.points.back().roll, after.points.back().scale, HandleLink::Aligned});
            tangents.push_back({handle * 3.0, handle * 3.0});
            ups.push_back(knot.up);
        }
    }
    requireRoomForPoints(double(after.points.size()));
    keepTangents(after, tangents);
    if (after.upMode == UpMode::Reference && shape.kind == TrackKind::Loop) {
        after.upMode = UpMode::Level;
        result.notes.push_back(Text::tr("The up mode is now Level, which goes round a loop without flipping."));
    }
    rollTo(after, first, ups);
    const auto hasRolled = [&](std::size_t count) {
        return std::ranges::any_of(std::span(after.points).first(count), [&](const Point& point) {
            return point.roll != after.points[0].roll || point.scale != after.points[0].scale;
        });
    };
    if (after.blend != Blend::Smooth && hasRolled(after.points.size())) {
        after.blend = Blend::Smooth;
        if (hasRolled(first))
            result.notes.push_back(Text::tr("Roll and scale now blend smoothly."));
    }
    result.replacePoints(std::move(after), PlaceMap::ofInsertion(result.spline, first, ups.size()));
    return result;
}

} // namespace batten
