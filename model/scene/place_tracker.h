#pragma once

#include "model/curve/place_map.h"
#include "model/curve/ruler.h"
#include "model/scene/coverage.h"

namespace batten {

/// Follows places through a `PlaceMap`. The splines and the map must outlive it. It measures the two curves only if
/// a place needs that.
class PlaceTracker {
public:
    PlaceTracker(const Spline& before, const Spline& after, const PlaceMap& map);
    /// For another source of the same new spline, which is then measured once for both. `first` must outlive it.
    PlaceTracker(const Spline& before, PlaceTracker& first, const PlaceMap& map);
    PlaceTracker(const PlaceTracker&) = delete;
    PlaceTracker& operator=(const PlaceTracker&) = delete;

    /// Nothing if it is left behind.
    std::optional<double> place(double was);
    /// Nothing if there is no longer a point there.
    std::optional<std::size_t> point(std::size_t index) const;
    /// What is left of a range, which may be in pieces.
    std::vector<PlaceRange> range(const PlaceRange& was);

    /// For a key within a run. Both may count on past a seam.
    double along(const PlaceMap::Run& run, double was);
    /// A new key within the first lap, and without the noise of rounding.
    double onNewCurve(double key) const;
    /// True if the whole of the old curve became the whole of the new one, and it neither opened nor closed.
    bool isWhole() const;

    const PlaceMap& map() const { return map_; }
    // A loop's count of segments, and otherwise 0.
    double oldLap() const { return oldLap_; }
    double newLap() const { return newLap_; }
    Ruler& oldRuler();
    Ruler& newRuler();

private:
    struct Measured {
        explicit Measured(const Spline& spline) : curve(spline), ruler(curve) {}

        Curve curve;
        Ruler ruler;
    };

    /// The run that holds a key, with the key as that run counts it. Of two that meet there, it is the later.
    std::optional<std::pair<const PlaceMap::Run*, double>> find(double was) const;
    double gathered(double was) const;
    bool keptItsCubic(const PlaceMap::Pair& from, const PlaceMap::Pair& to);
    double nearestBetween(const PlaceMap::Pair& from, const PlaceMap::Pair& to, double was);

    const Spline& before_;
    const Spline& after_;
    const PlaceMap& map_;
    double oldLap_;
    double newLap_;
    std::optional<Measured> old_;
    std::optional<Measured> new_;
    PlaceTracker* measurer_ = this; ///< Whose `new_` is used.
};

} // namespace batten
