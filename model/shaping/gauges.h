#pragma once

#include "model/curve/bend_vector.h"
#include "model/motion/rider.h"

namespace batten {

/// The greatest curvature, found by samples and then by halving.
double peakCurvature(const Cubic& cubic);

/// In g, the push of the seat on a rider who takes this bend at a steady `speed`, in metres a second. At rest it is the
/// unit vector `skyward`.
Vec3 feltForce(const Vec3& bend, double speed, const Vec3& skyward = axisY);

/// What a surveyor and a rider would measure. Gravity is along -Y.
enum class Gauge : std::uint8_t {
    Height,
    Slope,  ///< Degrees; positive climbs.
    Radius, ///< Metres.
    Bank,   ///< Degrees from level, within ±180; positive lowers the right side.
    Speed,
    SeatForce, ///< This and the next two are a rider's g: up, right and ahead.
    SideForce,
    ForwardForce,
};
inline constexpr std::size_t gaugeCount = 8;

/// Something for each gauge.
template <typename Value>
struct ByGauge : std::array<Value, gaugeCount> {
    Value& operator[](Gauge gauge) { return this->at(std::size_t(gauge)); }
    const Value& operator[](Gauge gauge) const { return this->at(std::size_t(gauge)); }
};
using Gauges = ByGauge<double>;

/// `frame` is on the rider's curve, which has a segment.
Gauges gaugesAt(const Rider& rider, const Frame& frame);

} // namespace batten
