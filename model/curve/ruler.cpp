#include "model/curve/ruler.h"

namespace batten {

Ruler::Ruler(const Curve& curve)
    : curve_(curve), sampler_(curve.length() > 0 ? std::optional<Sampler>(curve) : std::nullopt) {}

double Ruler::distanceAt(double key) {
    if (!sampler_)
        return 0;
    const auto lap = double(curve_.segmentCount());
    const double laps = curve_.closed() ? std::floor(key / lap) : 0;
    return sampler_->distanceAtKey(key - laps * lap) + laps * curve_.length();
}

double Ruler::keyAt(double distance) {
    if (!sampler_)
        return 0;
    const double laps = curve_.closed() ? std::floor(distance / curve_.length()) : 0;
    return sampler_->placeAtDistance(distance - laps * curve_.length()).key() + laps * double(curve_.segmentCount());
}

} // namespace batten
