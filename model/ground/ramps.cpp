#include "model/ground/ramps.h"

#include <algorithm>
#include <queue>

namespace batten {

void Ramps::join(std::size_t a, std::size_t b, double rise, int tier) {
    for (const auto& [from, to] : {std::pair(a, b), {b, a}}) {
        places_[from].steps.push_back({to, rise, tier});
        places_[from].tier = std::min(places_[from].tier, tier);
    }
}

void Ramps::keepAbove(std::size_t place, double height) {
    places_[place].bounds.x = std::max(places_[place].bounds.x, height);
}

void Ramps::keepBelow(std::size_t place, double height) {
    places_[place].bounds.y = std::max(places_[place].bounds.y, -height);
}

std::vector<Ramps::Reach> Ramps::spread(int tier, int which) const {
    std::vector<Reach> reaches(places_.size());
    std::priority_queue<std::pair<double, std::size_t>> open;
    double idle = 0; // A bound under this has no effect anywhere.
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const Spot& spot = places_[i];
        const Vec2 bounds = spot.tier < tier ? Vec2(spot.height, -spot.height) : spot.bounds;
        idle = std::min(idle, -bounds[1 - which]);
        reaches[i].bound = bounds[which];
        if (bounds[which] > -infinity)
            open.emplace(bounds[which], i);
    }
    while (!open.empty()) {
        const auto [bound, at] = open.top();
        open.pop();
        if (bound < reaches[at].bound)
            continue;
        for (const Step& step : places_[at].steps) {
            const Spot& next = places_[step.to];
            // It goes on from a place that is bounded the other way with no more than that allows.
            const double passed = std::min(bound - step.rise, -next.bounds[1 - which]);
            if (step.tier != tier || next.tier < tier || passed <= std::max(idle, reaches[step.to].bound))
                continue;
            reaches[step.to] = {passed, passed < bound - step.rise ? 0 : reaches[at].spent + step.rise};
            open.emplace(passed, step.to);
        }
    }
    return reaches;
}

void Ramps::solve() {
    for (int tier = 0; tier < tiers; ++tier) {
        const std::vector<Reach> floors = spread(tier, 0);
        const std::vector<Reach> ceilings = spread(tier, 1);
        for (std::size_t i = 0; i < places_.size(); ++i) {
            if (places_[i].tier != tier)
                continue;
            const double low = floors[i].bound;
            const double high = -ceilings[i].bound;
            const double spent = floors[i].spent + ceilings[i].spent;
            places_[i].height = low <= high ? std::clamp(0.0, low, high)
                                            : std::lerp(low, high, spent > 0 ? floors[i].spent / spent : 0);
        }
    }
}

} // namespace batten
