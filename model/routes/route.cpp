#include "model/routes/route.h"

#include <algorithm>
#include <queue>

namespace batten {
namespace {

/// Dijkstra's search over the ways out of junctions, since at a switch the way in decides which of those are open.
class RouteSearch {
public:
    RouteSearch(const Network& network, NetworkPlace goal)
        : network_(network), goal_(goal), taken_(2 * network.arms().size()) {}

    std::optional<Route> from(NetworkPlace start) {
        for (const int sense : {1, -1})
            follow({start, {.sense = sense}}, network_.runFrom(start, sense), 0);
        while (!queue_.empty() && queue_.top().first < best_) {
            const auto [cost, index] = queue_.top();
            queue_.pop();
            for (const Network::Passage out : network_.exitsFrom(steps_[index].in)) {
                const std::size_t slot = 2 * out.arm + (out.sense > 0 ? 1 : 0);
                if (!taken_[slot])
                    follow({network_.arms()[out.arm], out, index}, network_.runFrom(out), cost);
                taken_[slot] = true;
            }
        }
        return last_ ? std::optional(routeFound()) : std::nullopt;
    }

private:
    struct Step {
        NetworkPlace start;
        Network::Passage out;
        std::optional<std::size_t> before;
        double metres = 0;
        Network::Passage in; ///< At its end.
    };

    void follow(Step step, const Network::Run& run, double cost) {
        if (step.start.spline == goal_.spline) {
            const Curve& curve = network_.line(goal_.spline).curve;
            step.metres = (goal_.distance - step.start.distance) * step.out.sense;
            step.metres += step.metres < 0 && curve.closed() ? curve.length() : 0;
            if (step.metres >= 0 && step.metres <= run.metres && cost + step.metres < best_) {
                best_ = cost + step.metres;
                last_ = step;
            }
        }
        if (run.arrival) {
            step.metres = run.metres;
            step.in = *run.arrival;
            queue_.emplace(cost + run.metres, steps_.size());
            steps_.push_back(step);
        }
    }

    Route routeFound() const {
        Route route{best_};
        std::optional<Network::Passage> onward;
        for (const Step* step = &*last_; step; step = step->before ? &steps_[*step->before] : nullptr) {
            const double distance = step->start.distance;
            route.legs.push_back({step->start.spline, distance, distance + step->metres * step->out.sense});
            if (onward)
                route.legs.back().move = {step->in, *onward};
            onward = step->out;
        }
        std::ranges::reverse(route.legs);
        // Setting off from a junction along one's own spline needs no leg that leads there.
        if (const std::vector<RouteLeg>& legs = route.legs; legs.size() > 1 && legs[0].length() == 0 &&
                                                            legs[1].spline == legs[0].spline &&
                                                            legs[1].from == legs[0].from)
            route.legs.erase(legs.begin());
        return route;
    }

    using Waiting = std::pair<double, std::size_t>; ///< Metres from the start to the end of a step.

    const Network& network_;
    NetworkPlace goal_;
    std::vector<bool> taken_;
    std::vector<Step> steps_;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue_;
    double best_ = infinity;
    std::optional<Step> last_;
};

} // namespace

std::optional<Route> shortestRoute(const Network& network, NetworkPlace from, NetworkPlace to) {
    return RouteSearch(network, network.onLine(to)).from(network.onLine(from));
}

} // namespace batten
