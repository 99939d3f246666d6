#include "model/junctions/paving.h"

#include "model/build/build_steps.h"
#include "model/build/spans.h"
#include "model/junctions/road_site.h"
#include "model/junctions/switch_site.h"
#include "model/junctions/trimming.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace batten {
namespace paving {

struct Road {
    /// With its parts where they really stand, so that what is made from them needs no heartline.
    static SceneSpline settled(const SceneSpline& spline) {
        SceneSpline built = asBuilt(spline).value_or(spline);
        built.heartline = 0;
        return built;
    }

    SceneSpline given;
    SceneSpline built = settled(given);
    Curve curve{built};
};

/// A stretch between two road junctions: a spline, and the point that it starts from.
using Link = std::pair<SplineId, std::size_t>;

/// Junctions that are paved as one, and the links between them that are paved too.
struct Cluster {
    std::set<JunctionId> junctions;
    std::set<Link> links;

    bool operator<(const Cluster& other) const {
        return std::tie(junctions, links) < std::tie(other.junctions, other.links);
    }
};

/// A site, and enough of what it was made from to tell whether it still holds.
struct Attempt {
    std::shared_ptr<const JunctionSite> site;
    std::vector<double> setBacks; ///< For each way.
    std::vector<std::shared_ptr<const Road>> roads;
    std::vector<Way> ways;      ///< They point into the roads.
    std::size_t overshoots = 0; ///< How many of them, at the end, are paved over.
};

} // namespace paving

struct Paving::Memory {
    std::map<SplineId, std::shared_ptr<const paving::Road>> roads;
    std::map<paving::Cluster, paving::Attempt> attempts;
};

namespace paving {
namespace {

constexpr std::size_t mostMergedWays = 128;
constexpr double shortestDeck = 0.5; ///< Metres between two junctions.

Link linkOf(const Way& way) {
    return {way.spline().id, way.stub.ahead ? way.stub.point : way.nextPoint};
}

/// True if a way is the same for as far as a site with that set-back can have looked.
bool isUnchanged(const Way& way, const Way& before, double setBack) {
    if (way.stub.point != before.stub.point || way.stub.ahead != before.stub.ahead || way.next != before.next ||
        way.junction != before.junction)
        return false;
    if (way.stub.spline == before.stub.spline)
        return way.room == before.room;
    const SceneSpline& now = way.spline();
    const SceneSpline& was = before.spline();
    const double reach = std::min(2.3 * setBack + 20, 1000.0);
    constexpr double noise = 1e-9;
    if (now.id != was.id || now.name != was.name || now.parts != was.parts || now.ties != was.ties ||
        now.transform != was.transform || now.earthworks != was.earthworks ||
        std::abs(std::min(way.room, reach) - std::min(before.room, reach)) > noise)
        return false;
    // Parts that stop at typed distances slide along with an edit anywhere before them.
    const auto isMeasured = [](const Part& part) { return partCoverage(part).from != 0 || partCoverage(part).to; };
    if (way.distanceAt(0) != before.distanceAt(0) && std::ranges::any_of(now.parts, isMeasured))
        return false;
    for (int step = 0; step <= 24; ++step) {
        const double metres = std::min(reach, way.room) * step / 24;
        const Rib a = way.ribAt(metres);
        const Rib b = before.ribAt(metres);
        if (glm::distance(a.edges[Left], b.edges[Left]) + glm::distance(a.edges[Right], b.edges[Right]) +
                glm::distance(a.frame.up, b.frame.up) + glm::distance(a.frame.scale, b.frame.scale) >
            noise)
            return false;
    }
    return true;
}

/// Not between bare curves, nor while the pen has drawn only the first point of a branch.
bool needsPaving(std::span<const Way> ways) {
    const auto isOfAnotherArm = [&](const Way& way) {
        return way.junction != ways[0].junction || way.stub.arm != ways[0].stub.arm;
    };
    return std::ranges::any_of(ways, isOfAnotherArm) &&
           std::ranges::any_of(ways, [](const Way& way) { return way.deck().hasWidth() || way.roadway(); });
}

/// True for a dead end that barely pokes out of another road, as where a stroke overshoots. It is paved over.
bool isOvershoot(const Way& way, std::span<const Way> ways) {
    constexpr double beyondEdge = 2; // Metres.
    const auto covers = [&](const Way& other) {
        const Rib rib = other.ribAt(0);
        const double reach = std::min(rib.widthOn(Left), rib.widthOn(Right)) + beyondEdge;
        return other.junction == way.junction && other.stub.arm != way.stub.arm && way.room < reach &&
               (other.next != 0 || other.room > 2 * reach);
    };
    return way.next == 0 && std::ranges::count_if(ways, covers) >= 2;
}

class Planner {
public:
    Planner(const Junctions& junctions, Paving::Memory& memory, const Paving::Memory* before, const Progress& progress)
        : junctions_(junctions), memory_(memory), before_(before), progress_(progress) {
        for (const Junction& junction : junctions.all()) {
            clusters_[junction.id] = {{junction.id}};
            leaders_[junction.id] = junction.id;
            for (const JunctionArm& arm :
                 junction.kind == JunctionKind::Road ? junction.arms : std::vector<JunctionArm>())
                stops_[arm.spline->id][arm.point()] = junction.id;
        }
    }

    /// Junctions start apart, and merge until every link has room for both its set-backs.
    Paving::Sites run() {
        for (bool merged = true; merged;) {
            std::map<Link, double> needs;
            std::vector<const Way*> crowded;
            for (const auto& [leader, cluster] : clusters_) {
                const Attempt& attempt = attemptAt(cluster);
                for (std::size_t i = 0; i < attempt.setBacks.size() && attempt.site->kind == JunctionKind::Road; ++i) {
                    const Way& way = attempt.ways[i];
                    if (way.next != 0 && !way.inner && attempt.setBacks[i] > 0 &&
                        (needs[linkOf(way)] += attempt.setBacks[i]) > way.room - shortestDeck)
                        crowded.push_back(&way);
                }
            }
            for (const Way* way : crowded)
                merge(*way);
            merged = !crowded.empty();
        }
        Paving::Sites sites;
        for (const auto& [leader, cluster] : clusters_)
            sites.push_back(attemptAt(cluster).site);
        return sites;
    }

private:
    void merge(const Way& way) {
        const auto [kept, lost] = std::minmax({leaders_.at(way.junction), leaders_.at(way.next)});
        Cluster& cluster = clusters_.at(kept);
        cluster.links.insert(linkOf(way));
        if (lost == kept)
            return;
        Cluster other = std::move(clusters_.extract(lost).mapped());
        for (const JunctionId id : other.junctions)
            leaders_[id] = kept;
        cluster.junctions.merge(other.junctions);
        cluster.links.merge(other.links);
    }

    void findNextStop(Way& way) const {
        const std::map<std::size_t, JunctionId>& stops = stops_.at(way.spline().id);
        const Curve& curve = way.deck().curve();
        auto next = stops.find(way.stub.point);
        const bool isLast = way.stub.ahead ? std::next(next) == stops.end() : next == stops.begin();
        if (isLast && !curve.closed())
            return;
        next = way.stub.ahead ? (isLast ? stops.begin() : std::next(next)) : std::prev(isLast ? stops.end() : next);
        way.nextPoint = next->first;
        way.next = next->second;
        way.room = (curve.path().starts[way.nextPoint] - way.distanceAt(0)) * (way.stub.ahead ? 1 : -1) +
                   (isLast ? curve.length() : 0);
    }

    const Attempt& attemptAt(const Cluster& cluster) {
        const auto [entry, isNew] = memory_.attempts.try_emplace(cluster);
        Attempt& attempt = entry->second;
        if (!isNew)
            return attempt;
        report(progress_, double(memory_.attempts.size()) / double(memory_.attempts.size() + junctions_.all().size()));
        for (const JunctionId id : cluster.junctions) {
            const Junction& junction = *junctions_.find(id);
            for (const Stub& stub : junction.stubs()) {
                const std::shared_ptr<const Road>& road = memory_.roads.at(stub.spline->id);
                if (road->curve.length() == 0)
                    continue;
                attempt.roads.push_back(road);
                Way& way = attempt.ways.emplace_back(junction, stub, road->curve);
                if (junction.kind == JunctionKind::Road)
                    findNextStop(way);
                way.inner = way.next != 0 && cluster.links.contains(linkOf(way));
            }
        }
        const std::vector<Way> all = attempt.ways;
        attempt.overshoots = std::size_t(attempt.ways.end() -
                                         std::stable_partition(attempt.ways.begin(), attempt.ways.end(),
                                                               [&](const Way& way) { return !isOvershoot(way, all); }));
        if (!takeOver(cluster, attempt))
            layOut(cluster, attempt);
        return attempt;
    }

    bool takeOver(const Cluster& cluster, Attempt& attempt) const {
        if (!before_ || !before_->attempts.contains(cluster))
            return false;
        const Attempt& old = before_->attempts.at(cluster);
        if (old.ways.size() != attempt.ways.size())
            return false;
        for (std::size_t i = 0; i < old.ways.size(); ++i) {
            if (!isUnchanged(attempt.ways[i], old.ways[i], old.setBacks.empty() ? infinity : old.setBacks[i]))
                return false;
        }
        attempt.site = old.site;
        attempt.setBacks = old.setBacks;
        return true;
    }

    void requireSoundArms(const Cluster& cluster, const Attempt& attempt) const {
        for (const JunctionId id : cluster.junctions) {
            const Junction& junction = *junctions_.find(id);
            if (junction.isApart())
                throw Error(Text::tr("the points of \"{0}\" are {1:.3f} m apart", junction.name, junction.gap()));
        }
        if (attempt.ways.size() > mostMergedWays)
            throw Error(Text::tr("{0} junctions are too close together to be paved apart", cluster.junctions.size()));
    }

    void layOut(const Cluster& cluster, Attempt& attempt) const {
        const Junction& first = *junctions_.find(*cluster.junctions.begin());
        const Transform& transform = first.arms.front().spline->transform;
        JunctionSite bare{first.name, {cluster.junctions.begin(), cluster.junctions.end()}, first.kind};
        bare.frame = {transform.translation, transform.rotation};
        for (const Way& way : attempt.ways) {
            const PlaceRange nothing{double(way.stub.point), double(way.stub.point)};
            bare.arms.push_back({way.junction, way.spline().id, way.stub.point, way.stub.ahead, nothing, nothing});
        }
        JunctionSite site = bare;
        try {
            requireSoundArms(cluster, attempt);
            if (first.kind == JunctionKind::Switch && !attempt.ways.empty()) {
                attempt.setBacks = layOutSwitch(site, attempt.ways);
            } else if (first.kind == JunctionKind::Road && needsPaving(attempt.ways)) {
                const auto ways = std::span(attempt.ways).first(attempt.ways.size() - attempt.overshoots);
                const Footprint footprint = footprintOf(ways);
                attempt.setBacks = footprint.setBacks;
                attempt.setBacks.resize(attempt.ways.size());
                if (!footprint.corners.empty())
                    layOutRoads(site, ways, footprint);
                for (std::size_t i = ways.size(); i < attempt.ways.size(); ++i) {
                    site.arms[i].taken = site.arms[i].unmarked = attempt.ways[i].rangeOf(0, attempt.ways[i].room);
                    site.arms[i].hasMouth = false;
                }
            }
        } catch (const Error& error) {
            site = std::move(bare);
            site.fault = error.what();
        }
        attempt.site = std::make_shared<const JunctionSite>(std::move(site));
    }

    const Junctions& junctions_;
    Paving::Memory& memory_;
    const Paving::Memory* before_;
    const Progress& progress_;
    std::map<SplineId, std::map<std::size_t, JunctionId>> stops_; ///< The road junctions, by point.
    std::map<JunctionId, Cluster> clusters_;                      ///< By their first junction.
    std::map<JunctionId, JunctionId> leaders_;
};

} // namespace
} // namespace paving

Paving::Paving(std::span<const SceneSpline* const> splines, const Paving& previous, const Progress& progress) {
    const auto memory = std::make_shared<Memory>();
    std::vector<const SceneSpline*> tied;
    for (const SceneSpline* spline : splines) {
        if (spline->ties.empty())
            continue;
        std::shared_ptr<const paving::Road>& road = memory->roads[spline->id];
        if (previous.memory_ && previous.memory_->roads.contains(spline->id))
            road = previous.memory_->roads.at(spline->id);
        if (!road || road->given != *spline)
            road.reset(new paving::Road{*spline});
        tied.push_back(&road->built);
    }
    sites_ = paving::Planner(Junctions(tied), *memory, previous.memory_.get(), progress).run();
    for (const std::shared_ptr<const JunctionSite>& site : sites_) {
        for (const JunctionSite::Arm& arm : site->arms)
            claims_[arm.spline].push_back({site.get(), &arm});
    }
    memory_ = memory;
}

Paving Paving::of(std::span<const SceneSpline> splines, const Paving& previous, const Progress& progress) {
    std::vector<const SceneSpline*> enabled;
    for (const SceneSpline& spline : splines) {
        if (spline.enabled)
            enabled.push_back(&spline);
    }
    return {enabled, previous, progress};
}

std::span<const Paving::Claim> Paving::claimsOn(SplineId spline) const {
    const auto found = claims_.find(spline);
    return found == claims_.end() ? std::span<const Claim>() : found->second;
}

std::vector<PlaceRange> Paving::pavedOn(SplineId spline) const {
    std::vector<PlaceRange> ranges;
    for (const Claim& claim : claimsOn(spline)) {
        if (claim.site->isPaved())
            ranges.push_back(claim.arm->taken);
    }
    return ranges;
}

std::vector<PlaceRange> Paving::takenFrom(SplineId spline) const {
    std::vector<PlaceRange> ranges;
    for (const Claim& claim : claimsOn(spline))
        ranges.insert(ranges.end(), {claim.arm->taken, claim.arm->unmarked});
    return ranges;
}

std::optional<SceneSpline> Paving::trimmed(SplineId spline) const {
    std::vector<Claim> claims;
    std::ranges::copy_if(claimsOn(spline), std::back_inserter(claims),
                         [](const Claim& claim) { return claim.arm->taken.from != claim.arm->taken.to; });
    if (claims.empty())
        return std::nullopt;
    const paving::Road& road = *memory_->roads.at(spline);
    return paving::withPartsKeptOut(road.built, road.curve, claims);
}

} // namespace batten
