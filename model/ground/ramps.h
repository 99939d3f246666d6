#pragma once

#include "model/curve/geometry.h"

#include <vector>

namespace batten {

/// Lifts and sinks the places of a network just enough to pass some heights, which count from where each would lie.
/// Ways come in tiers: one follows those of lower tiers wherever they meet, and never moves them.
class Ramps {
public:
    static constexpr int tiers = 3;

    explicit Ramps(std::size_t places) : places_(places) {}

    /// `rise` is the most by which the two should differ, and is above zero.
    void join(std::size_t a, std::size_t b, double rise, int tier);
    void keepAbove(std::size_t place, double height);
    void keepBelow(std::size_t place, double height);

    /// A ramp that has no room for its grade is made steeper.
    void solve();
    double heightAt(std::size_t place) const { return places_[place].height; }

private:
    struct Step {
        std::size_t to = 0;
        double rise = 0;
        int tier = 0;
    };
    struct Spot {
        Vec2 bounds{-infinity}; ///< The least height, and minus the greatest.
        double height = 0;
        int tier = tiers;
        std::vector<Step> steps;
    };
    /// One of those bounds, as it has spread from elsewhere.
    struct Reach {
        double bound = -infinity;
        double spent = 0; ///< The rises on the way.
    };

    std::vector<Reach> spread(int tier, int which) const;

    std::vector<Spot> places_;
};

} // namespace batten
