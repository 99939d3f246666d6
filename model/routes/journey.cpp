#include "model/routes/journey.h"

#include "model/curve/ruler.h"
#include "model/routes/turns.h"

#include <algorithm>
#include <deque>
#include <set>

namespace batten {
namespace {

constexpr double shortestJourneyLeg = 1e-6; ///< Metres.

/// On a loop the distances may be past the seam.
void addLegsAlong(std::vector<Leg>& legs, const Original& original, double from, double to) {
    Ruler ruler(original.curve);
    const double first = ruler.keyAt(std::min(from, to));
    const double last = ruler.keyAt(std::max(from, to));
    std::vector<Leg> added;
    for (auto whole = std::int64_t(std::floor(first)); double(whole) < last; ++whole) {
        const Leg leg{&original, std::size_t(wrapped(double(whole), double(original.curve.segmentCount()))),
                      std::max(first - double(whole), 0.0), std::min(last - double(whole), 1.0)};
        if ((leg.to - leg.from) * original.curve.path().lengths[leg.segment] > shortestJourneyLeg)
            added.push_back(leg);
    }
    std::ranges::copy(to < from ? backwards(added) : added, std::back_inserter(legs));
}

/// A whole town takes seconds to pave. So this has only the route's junctions, their neighbours, and whatever is so
/// close to those that it may be paved with them.
Paving pavingAlong(const Route& route, const Network& network, std::span<const SceneSpline* const> splines) {
    constexpr double close = 40; // Metres.
    std::set<JunctionId> kept;
    std::vector<const Network::Node*> waiting;
    const auto keep = [&](Network::Passage passage) {
        if (const Network::Node& node = network.nodeOf(passage); kept.insert(node.id).second)
            waiting.push_back(&node);
    };
    for (const RouteLeg& leg : route.legs) {
        if (leg.move)
            keep(leg.move->in);
    }
    for (std::size_t i = 0, own = waiting.size(); i < waiting.size(); ++i) {
        for (const std::size_t arm : waiting[i]->arms) {
            for (const Network::Run& run : {network.runFrom({arm, 1}), network.runFrom({arm, -1})}) {
                if (run.arrival && (i < own || run.metres < close))
                    keep(*run.arrival);
            }
        }
    }
    const auto isFar = [&](const Tie& tie) { return !kept.contains(tie.junction.id); };
    std::vector<SceneSpline> nearby;
    for (const SceneSpline* spline : splines) {
        if (std::ranges::all_of(spline->ties, isFar))
            continue;
        std::erase_if(nearby.emplace_back(*spline).ties, isFar);
        nearby.back().enabled = true;
    }
    return Paving::of(nearby, {});
}

void layOutJourney(Journey& journey, const Network& network, const Turns& turns) {
    const std::vector<RouteLeg>& route = journey.route.legs;
    std::deque<Turn> taken;
    std::deque<Original> measured;
    std::vector<Leg> legs;
    double metres = 0;
    double after = 0; // Metres of this leg that the last turn has covered.
    for (std::size_t i = 0; i < route.size(); ++i) {
        const RouteLeg& leg = route[i];
        const Network::Line& line = network.line(leg.spline);
        const double sense = leg.to < leg.from ? -1 : 1;
        const double start = leg.from + sense * after;
        double before = 0;
        after = 0;
        if (leg.move && !turns.isSmooth(*leg.move) && std::min(leg.length(), route[i + 1].length()) > 1e-3) {
            before = std::min(turns.setBack(leg.move->in.opposite()), leg.length());
            after = std::min(turns.setBack(leg.move->out), route[i + 1].length());
        }
        addLegsAlong(legs, line, start, leg.to - sense * before);
        metres += std::abs(leg.to - sense * before - start);
        double rest = 0;
        if (before > 0) {
            const Original& turn =
                measured.emplace_back(taken.emplace_back(turns.turn(*leg.move, before, after)).spline);
            std::ranges::copy(legsOf(turn), std::back_inserter(legs));
            rest = turn.curve.length() * after / (before + after);
            metres += turn.curve.length() - rest;
        }
        journey.stages.push_back(
            {metres, {leg.spline, leg.from}, leg.to - leg.from, line.curve.closed() ? line.curve.length() : 0});
        metres += rest;
    }
    const Frame start = network.line(route.front().spline).curve.frameAtDistance(route.front().from);
    if (legs.empty())
        journey.spline.points = {{.position = start.position}};
    else
        journey.spline = retrace({}, std::move(legs)).spline;
}

} // namespace

NetworkPlace Journey::placeAt(double metres) const {
    const auto stage = std::ranges::lower_bound(stages.begin(), stages.end() - 1, metres, {}, &Stage::end);
    const double begin = stage == stages.begin() ? 0 : std::prev(stage)->end;
    const double share = stage->end > begin ? std::clamp((metres - begin) / (stage->end - begin), 0.0, 1.0) : 0;
    const double distance = stage->start.distance + stage->travel * share;
    return {stage->start.spline, stage->lap > 0 ? wrapped(distance, stage->lap) : distance};
}

std::optional<Journey> journeyBetween(std::span<const SceneSpline* const> splines, NetworkPlace from, NetworkPlace to) {
    std::vector<const SceneSpline*> used;
    std::ranges::copy_if(splines, std::back_inserter(used), [&](const SceneSpline* spline) {
        return !spline->points.empty() &&
               (!spline->ties.empty() || spline->id == from.spline || spline->id == to.spline);
    });
    const auto has = [&](SplineId id) { return std::ranges::count(used, id, &SceneSpline::id) > 0; };
    if (!has(from.spline) || !has(to.spline))
        return std::nullopt;
    const Network network(used);
    std::optional<Route> route = shortestRoute(network, from, to);
    if (!route)
        return std::nullopt;
    Journey journey{std::move(*route)};
    const Paving paving = pavingAlong(journey.route, network, used);
    layOutJourney(journey, network, Turns(network, paving));
    return journey;
}

} // namespace batten
