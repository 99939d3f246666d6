#include "model/shaping/track_shapes.h"

#include "model/curve/bend_vector.h"
#include "model/motion/timing.h"
#include "model/shaping/coasting.h"
#include "model/shaping/exact.h"
#include "model/shaping/keep_tangents.h"
#include "model/shaping/track_flights.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace batten {
namespace {

using TrackKind = TrackShape::Kind;

/// An end of a track, facing outward, and the way from there to a level start.
struct TrackEnd {
    TrackEnd(const Spline& spline, double speedThere, bool isLast = true) {
        const Curve curve(spline);
        frame = curve.frameAtKey(isLast ? double(curve.segmentCount()) : 0);
        frame.tangent *= isLast ? 1 : -1;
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
        aboveStart = level.position.y - curve.positionAtKey(0).y;
    }

    Frame frame;
    Vec3 bend{0};
    Flight leadIn; ///< Empty if the end is level already.
    Waypoint level;
    double speed = 0;      ///< This and the next are at the level start.
    double aboveStart = 0; ///< Metres over the track's first point.
};

TrackShape filledIn(TrackShape shape, const TrackEnd& end) {
    const double head = end.speed * end.speed / (2 * standardGravity); // The metres that it could climb.
    const std::array<double, 8> sizes{20,
                                      25,
                                      end.aboveStart > 5 ? end.aboveStart : 20,
                                      std::max(10.0, head),
                                      std::max(2.0, 0.5 * head),
                                      std::max(8.0, 0.72 * head),
                                      std::clamp(0.4 * head, 4.0, 8.0),
                                      std::max(10.0, head)};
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
        return {corkscrewFlight(start, speed, size, way)};
    case TrackKind::Return:
        break;
    }
    return {};
}

/// To the level start of `home`, by way of a straight that is long enough for brakes if the rider coasts.
std::vector<Flight> flightsHome(const SceneSpline& spline, const TrackEnd& end, const TrackEnd& home, double radius) {
    Waypoint door = home.level;
    door.heading += std::numbers::pi;
    const double speed = speedAfter(end.speed, door.position.y - end.level.position.y);
    const bool coasts = spline.motion && spline.motion->kind == MotionKind::Gravity;
    Waypoint porch = door;
    porch.position -= door.tangent() * (coasts ? brakingRun(speed) + 2 : 2);
    std::vector<Flight> flights = flightsBetween(end.level, end.speed, porch, radius);
    // Ends that are too close leave no room for the slope, so the track first runs on.
    for (int doubling = 0; flights.empty() && doubling < 6; ++doubling) {
        const Flight away = straightFlight(end.level, std::ldexp(30, doubling));
        flights = flightsBetween(away.back(), end.speed, porch, radius);
        if (!flights.empty())
            flights.insert(flights.begin(), away);
    }
    if (flights.empty())
        throw Error(Text::tr("no way back to the start was found; try another radius"));
    flights.push_back({flights.back().back(), door});
    return flights;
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
    return filledIn(shape, TrackEnd(spline, shape.speed));
}

Shaped appendShape(const SceneSpline& spline, const TrackShape& shape) {
    requireAnEnd(spline);
    requireSoundShape(shape);
    Shaped result = withInvertibleTransform(spline);
    Spline after = result.spline;
    after.closed = false;
    const TrackEnd end(after, shape.speed);
    const TrackEnd home(after, spline.motion ? spline.motion->startSpeed : shape.speed, false);
    const TrackShape sized = filledIn(shape, end);
    const bool closes = shape.kind == TrackKind::Return;
    std::vector<Flight> flights =
        closes ? flightsHome(spline, end, home, sized.size.value()) : flightsOf(sized, end.level, end.speed);
    if (!end.leadIn.empty()) {
        flights.insert(flights.begin(), end.leadIn);
        result.notes.push_back(Text::tr("The track levels out first."));
    }

    const std::size_t first = after.points.size();
    const Mat3 toLocal = after.transform.inverseLinear();
    std::vector<Tangents> tangents = tangentsFrom(after, 0, first);
    std::vector<Vec3> ups;
    const auto addKnots = [&](const std::vector<FlightKnot>& knots) {
        tangents.back().leave = toLocal * knots.front().handle * 3.0;
        for (const FlightKnot& knot : std::span(knots).subspan(1)) {
            const Vec3 handle = toLocal * knot.handle;
            after.points.push_back({after.transform.toLocal(knot.position), PointMode::User, negated(handle), handle,
                                    after.points.back().roll, after.points.back().scale, HandleLink::Aligned});
            tangents.push_back({handle * 3.0, handle * 3.0});
            ups.push_back(knot.up);
        }
    };
    for (const Flight& flight : flights) {
        const Vec3 tangent = ups.empty() ? end.frame.tangent : flight.front().tangent();
        addKnots(flight.size() == 2 ? straightKnots(flight, tangent)
                                    : knotsOf(flight, tangent, ups.empty() ? end.bend : Vec3(0)));
    }
    if (closes) {
        if (!home.leadIn.empty()) {
            std::vector<FlightKnot> knots = knotsOf(home.leadIn, home.frame.tangent, home.bend);
            std::ranges::reverse(knots);
            for (FlightKnot& knot : knots)
                knot.handle = -knot.handle;
            addKnots(knots);
        }
        tangents.front().arrive =
            toLocal * -home.frame.tangent * glm::length(after.transform.linear() * tangents.back().arrive);
        tangents.pop_back();
        after.points.pop_back();
        ups.pop_back();
        after.closed = true;
        after.closingTurns.reset();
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
    if (shape.kind == TrackKind::Climb && addLift(result.spline))
        result.notes.push_back(Text::tr("A lift takes the rider up."));
    if (closes && addLastBrakes(result.spline))
        result.notes.push_back(Text::tr("Brakes slow the rider before the start."));
    return result;
}

} // namespace batten
