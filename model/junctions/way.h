#pragma once

#include "model/build/profile.h"
#include "model/scene/junctions.h"

#include <memory>

namespace batten::paving {

/// Left and right are those of someone who leaves the junction.
enum Hand : std::uint8_t { Left, Right };

/// Metres. A narrower part is a marking or a kerb.
inline constexpr double narrowestLane = 2;

/// A line across a way.
struct Rib {
    Frame frame;
    Vec3 onward{0}; ///< Away from the junction.
    std::array<Vec3, 2> edges{};

    Vec3 middle() const { return (edges[Left] + edges[Right]) / 2.0; }
    Vec3 right() const { return glm::cross(onward, frame.up); }
    double widthOn(Hand hand) const { return std::abs(glm::dot(edges[hand] - frame.position, right())); }
    double levelOn(Hand hand) const { return glm::dot(edges[hand] - frame.position, frame.up); }
};

/// The faces of the part that is driven on.
struct Roadway {
    Extrusion part;
    SweepSettings settings;
    std::vector<std::size_t> columns; ///< Of its `Profile`, from one edge to the other.
    std::array<Vec2, 2> ends{};       ///< The first and last of those, in the profile.
};

/// One way out of a junction. *Metres* count along it from the junction's point. The spline and the curve must outlive
/// it.
class Way {
public:
    Way(const Junction& from, const Stub& own, const Curve& curve);

    JunctionId junction = 0;
    Stub stub;
    double room = 0;     ///< Metres to the next road junction, or else to the spline's end.
    JunctionId next = 0; ///< That junction, or 0.
    std::size_t nextPoint = 0;
    bool inner = false; ///< It is paved all the way to the next.

    const SceneSpline& spline() const { return *stub.spline; }
    const Deck& deck() const { return *deck_; }
    const std::optional<Roadway>& roadway() const { return roadway_; }

    /// Along the spline, not brought within its length.
    double distanceAt(double metres) const { return start_ + (stub.ahead ? metres : -metres); }
    /// Past an open end it goes straight on.
    Rib ribAt(double metres) const;
    /// The places between two of its metres.
    PlaceRange rangeOf(double from, double to) const;
    /// The spline's own name for that edge.
    Side sideOn(Hand hand) const;
    /// The first metres from these on where no corner's mitre is in the way of a square end.
    double pastCorners(double metres) const;

private:
    std::shared_ptr<const Deck> deck_;
    double start_;
    std::optional<Roadway> roadway_;
};

/// The least and the greatest x of a part, with its offset.
Vec2 extentAcross(const Part& part);

} // namespace batten::paving
