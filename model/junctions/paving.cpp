#include "model/junctions/paving.h"

#include "model/base/parallel.h"
#include "model/build/reach.h"
#include "model/build/spans.h"
#include "model/junctions/road_site.h"
#include "model/junctions/switch_site.h"
#include "model/junctions/trimming.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace batten {
namespace paving {

/// A stretch between two road junctions: a spline, and the point that it starts from.
using Link = std::pair<SplineId, std::size_t>;

/// Junctions that are paved as one, and the links between them that are paved too.
struct Cluster {
    std::set<JunctionId> junctions;
    std::set<Link> links;

    bool operator==(const Cluster&) const = default;
    bool operator<(const Cluster& other) const {
        return std::tie(junctions, links) < std::tie(other.junctions, other.links);
    }
};

/// A site, and enough of what it was made from to tell whether it still holds.
struct Attempt {
    Cluster cluster;
    std::shared_ptr<const JunctionSite> site;
    std::vector<double> setBacks; ///< For each way.
    std::vector<SettledPointer> roads;
    std::vector<Way> ways;      ///< They point into the roads.
    std::size_t overshoots = 0; ///< How many of them, at the end, are paved over.
};

using AttemptPointer = std::shared_ptr<const Attempt>;

/// What is known of one junction.
struct Node {
    std::vector<std::pair<SplineId, std::size_t>> ties; ///< Each is a spline and an index of its ties.
    std::vector<AttemptPointer> attempts;               ///< Those in which it comes first.
    std::shared_ptr<const JunctionSite> site;

    bool isMerged() const { return attempts.size() > 1 || (site && site->junctions.size() > 1); }
};

} // namespace paving

struct Paving::Memory {
    std::map<SplineId, SettledPointer> roads;
    std::unordered_map<SplineId, std::size_t> ranks;
    std::map<JunctionId, paving::Node> nodes;
    std::set<JunctionId> stale;
    std::set<JunctionId> rewired; ///< They have gained or lost a tie, which their neighbours may notice.
    std::set<SplineId> deferred;

    std::optional<Junction> junction(JunctionId id) const {
        auto ties = nodes.at(id).ties;
        std::ranges::sort(ties, {}, [this](const auto& tie) { return std::pair(ranks.at(tie.first), tie.second); });
        std::vector<JunctionArm> arms;
        for (const auto& [road, index] : ties) {
            const SceneSpline& spline = roads.at(road)->spline;
            arms.push_back({&spline, &spline.ties[index]});
        }
        return junctionOf(std::move(arms));
    }

    void markAllOn(const SceneSpline& spline) {
        for (const Tie& tie : spline.ties)
            stale.insert(tie.junction.id);
    }

    /// Those in the window, and the next on either side.
    void markAround(const SceneSpline& spline, const PlaceRange& window) {
        const std::size_t count = spline.ties.size();
        const auto tiesBefore = [&](double place) {
            return std::size_t(
                std::ranges::lower_bound(spline.ties, place, {}, [](const Tie& tie) { return double(tie.point); }) -
                spline.ties.begin());
        };
        const std::size_t last = tiesBefore(window.to) + (window.to < window.from ? 2 * count : count);
        for (std::size_t i = tiesBefore(window.from) + count - 1; i <= last; ++i)
            stale.insert(spline.ties[i % count].junction.id);
    }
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

/// Lays out the stale junctions again, with whichever others they are merged with, before or after. That is the *core*.
/// Its neighbours take part as they were, to tell whether they would merge with it.
class Planner {
public:
    Planner(const Paving::Memory& memory, const Progress& progress) : memory_(memory), progress_(progress) {
        for (std::vector<JunctionId> more(memory.stale.begin(), memory.stale.end()); !more.empty(); more = mergeAll())
            widen(std::move(more));
    }

    /// Returns the sites that go, and those that come in their place.
    std::pair<Paving::Sites, Paving::Sites> writeTo(Paving::Memory& memory) const {
        std::set<std::shared_ptr<const JunctionSite>> gone;
        for (const JunctionId id : core_) {
            Node& node = memory.nodes.at(id);
            if (node.site)
                gone.insert(std::exchange(node.site, nullptr));
            node.attempts.clear();
            if (node.ties.empty())
                memory.nodes.erase(id);
        }
        for (const auto& [cluster, attempt] : attempts_) {
            if (attempt && core_.contains(*cluster.junctions.begin()))
                memory.nodes.at(*cluster.junctions.begin()).attempts.push_back(attempt);
        }
        Paving::Sites added;
        for (const auto& [leader, cluster] : clusters_) {
            const std::shared_ptr<const JunctionSite>& site = attempts_.at(cluster)->site;
            for (const JunctionId id : cluster.junctions)
                memory.nodes.at(id).site = site;
            if (core_.contains(leader) && gone.erase(site) == 0)
                added.push_back(site);
        }
        return {Paving::Sites(gone.begin(), gone.end()), std::move(added)};
    }

private:
    void widen(std::vector<JunctionId> more) {
        while (!more.empty()) {
            std::vector<Cluster> wave;
            while (!more.empty()) {
                const JunctionId id = more.back();
                more.pop_back();
                if (!core_.insert(id).second)
                    continue;
                wave.push_back({{id}});
                if (const auto& site = memory_.nodes.at(id).site)
                    more.insert(more.end(), site->junctions.begin(), site->junctions.end());
            }
            attemptAll(wave);
            for (const Cluster& alone : wave) {
                const AttemptPointer& attempt = attempts_.at(alone);
                if (!attempt)
                    continue;
                involved_.insert(*alone.junctions.begin());
                for (const Way& way : attempt->ways) {
                    if (way.next != 0 && involved_.insert(way.next).second && memory_.nodes.at(way.next).isMerged())
                        more.push_back(way.next);
                }
            }
        }
    }

    /// Junctions start apart, and merge until every link has room for both its set-backs. It stops short if that takes
    /// in some outside the core, and returns those.
    std::vector<JunctionId> mergeAll() {
        clusters_.clear();
        for (const JunctionId id : involved_) {
            clusters_[id] = {{id}};
            leaders_[id] = id;
        }
        while (true) {
            const std::vector<const Way*> crowded = crowdedWays();
            std::vector<JunctionId> outside;
            for (const Way* way : crowded) {
                std::ranges::copy_if(std::array{way->junction, way->next}, std::back_inserter(outside),
                                     [this](JunctionId id) { return !core_.contains(id); });
            }
            if (crowded.empty() || !outside.empty())
                return outside;
            for (const Way* way : crowded)
                merge(*way);
        }
    }

    std::vector<const Way*> crowdedWays() {
        std::vector<Cluster> untried;
        for (const auto& [leader, cluster] : clusters_) {
            if (!attempts_.contains(cluster))
                untried.push_back(cluster);
        }
        attemptAll(untried);
        std::map<Link, double> needs;
        std::vector<const Way*> crowded;
        for (const auto& [leader, cluster] : clusters_) {
            const Attempt& attempt = *attempts_.at(cluster);
            for (std::size_t i = 0; i < attempt.setBacks.size() && attempt.site->kind == JunctionKind::Road; ++i) {
                const Way& way = attempt.ways[i];
                if (way.next != 0 && !way.inner && attempt.setBacks[i] > 0 &&
                    (needs[linkOf(way)] += attempt.setBacks[i]) > way.room - shortestDeck)
                    crowded.push_back(&way);
            }
        }
        return crowded;
    }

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
        const std::vector<Tie>& ties = way.spline().ties;
        const Curve& curve = way.deck().curve();
        const auto own = std::size_t(way.spline().tieAt(way.stub.point) - ties.data());
        for (std::size_t step = 1; step <= ties.size(); ++step) {
            const bool pastSeam = way.stub.ahead ? own + step >= ties.size() : step > own;
            if (pastSeam && !curve.closed())
                return;
            const Tie& tie = ties[(way.stub.ahead ? own + step : own + ties.size() - step) % ties.size()];
            const std::optional<Junction> next = memory_.junction(tie.junction.id);
            if (!next || next->kind != JunctionKind::Road || tie.point >= way.spline().points.size())
                continue;
            way.nextPoint = tie.point;
            way.next = next->id;
            way.room = (curve.path().starts[way.nextPoint] - way.distanceAt(0)) * (way.stub.ahead ? 1 : -1) +
                       (pastSeam ? curve.length() : 0);
            return;
        }
    }

    void attemptAll(std::span<const Cluster> clusters) {
        const auto isStale = [this](JunctionId id) { return memory_.stale.contains(id); };
        std::vector<std::pair<const Cluster*, AttemptPointer>> wanted;
        for (const Cluster& cluster : clusters) {
            const std::vector<AttemptPointer>& earlier = memory_.nodes.at(*cluster.junctions.begin()).attempts;
            const auto found = std::ranges::find(earlier, cluster, &Attempt::cluster);
            const AttemptPointer old = found == earlier.end() ? nullptr : *found;
            if (old && std::ranges::none_of(cluster.junctions, isStale))
                attempts_[cluster] = old;
            else
                wanted.emplace_back(&cluster, old);
        }
        forEachInParallel(wanted.size(), attempts_.empty() ? progress_ : keepAlive(progress_),
                          [&](std::size_t i, const Progress&) {
                              wanted[i].second = attemptAt(*wanted[i].first, wanted[i].second.get());
                          });
        for (auto& [cluster, attempt] : wanted)
            attempts_[*cluster] = std::move(attempt);
    }

    /// Null for a junction that has too few arms to be one.
    AttemptPointer attemptAt(const Cluster& cluster, const Attempt* old) const {
        Attempt attempt{cluster};
        std::vector<Junction> junctions;
        for (const JunctionId id : cluster.junctions) {
            std::optional<Junction> gathered = memory_.junction(id);
            if (!gathered)
                return nullptr;
            const Junction& junction = junctions.emplace_back(std::move(*gathered));
            for (const Stub& stub : junction.stubs()) {
                const SettledPointer& road = memory_.roads.at(stub.spline->id);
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
        if (!old || !takeOver(*old, attempt))
            layOut(junctions, attempt);
        return std::make_shared<const Attempt>(std::move(attempt));
    }

    static bool takeOver(const Attempt& old, Attempt& attempt) {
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

    static void requireSoundArms(std::span<const Junction> junctions, const Attempt& attempt) {
        for (const Junction& junction : junctions) {
            if (junction.isApart())
                throw Error(Text::tr("the points of \"{0}\" are {1:.3f} m apart", junction.name, junction.gap()));
        }
        if (attempt.ways.size() > mostMergedWays)
            throw Error(Text::tr("{0} junctions are too close together to be paved apart", junctions.size()));
    }

    static void layOut(std::span<const Junction> junctions, Attempt& attempt) {
        const Cluster& cluster = attempt.cluster;
        const Junction& first = junctions.front();
        const Transform& transform = first.arms.front().spline->transform;
        JunctionSite bare{first.name, {cluster.junctions.begin(), cluster.junctions.end()}, first.kind};
        bare.frame = {transform.translation, transform.rotation};
        for (const Way& way : attempt.ways) {
            const PlaceRange nothing{double(way.stub.point), double(way.stub.point)};
            bare.arms.push_back({way.junction, way.spline().id, way.stub.point, way.stub.ahead, nothing, nothing});
        }
        JunctionSite site = bare;
        try {
            requireSoundArms(junctions, attempt);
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

    const Paving::Memory& memory_;
    const Progress& progress_;
    std::set<JunctionId> core_;
    std::set<JunctionId> involved_; ///< Those of the core that exist, and their neighbours.
    std::map<Cluster, AttemptPointer> attempts_;
    std::map<JunctionId, Cluster> clusters_; ///< By their first junction.
    std::map<JunctionId, JunctionId> leaders_;
};

} // namespace
} // namespace paving

Paving::Paving(std::span<const SceneSpline* const> splines, const Paving& previous, const Progress& progress)
    : Paving(previous) {
    std::map<SplineId, SettledPointer> unused = ownMemory().roads;
    std::vector<SplineId> order;
    std::vector<const SceneSpline*> changed;
    for (const SceneSpline* spline : splines) {
        if (spline->ties.empty())
            continue;
        order.push_back(spline->id);
        if (const auto old = unused.extract(spline->id); !old || !old.mapped()->isOf(*spline))
            changed.push_back(spline);
    }
    std::vector<SettledPointer> roads(changed.size());
    forEachInParallel(
        changed.size(), keepAlive(progress),
        [&](std::size_t i, const Progress&) { roads[i] = std::make_shared<const SettledSpline>(*changed[i]); },
        [&](std::size_t i) { put(changed[i]->id, roads[i]); });
    for (const auto& [id, road] : unused)
        put(id, nullptr);
    setOrder(order);
    update(true, progress);
}

Paving::Memory& Paving::ownMemory() {
    if (memory_.use_count() != 1)
        memory_ = memory_ ? std::make_shared<Memory>(*memory_) : std::make_shared<Memory>();
    // Copying the pointer, unlike counting its holders, waits for whatever the last of them did on its thread.
    return *std::shared_ptr(memory_);
}

void Paving::put(SplineId id, SettledPointer road) {
    Memory& memory = ownMemory();
    const auto entry = memory.roads.extract(id);
    const SettledSpline* old = entry ? entry.mapped().get() : nullptr;
    if (road && road->spline.ties.empty())
        road = nullptr;
    if (road)
        memory.roads[id] = road;
    if (old && road && old->spline.ties == road->spline.ties) {
        Reach reach(*old, *road);
        reach.add(old->spline.parts, road->spline.parts);
        if (const auto windows = reach.windows()) {
            memory.deferred.insert(id);
            for (const PlaceRange& window : *windows)
                memory.markAround(road->spline, window);
        } else {
            memory.markAllOn(road->spline);
        }
        return;
    }
    for (std::size_t i = 0; old && i < old->spline.ties.size(); ++i) {
        std::erase(memory.nodes.at(old->spline.ties[i].junction.id).ties, std::pair(id, i));
        memory.rewired.insert(old->spline.ties[i].junction.id);
    }
    for (std::size_t i = 0; road && i < road->spline.ties.size(); ++i) {
        memory.nodes[road->spline.ties[i].junction.id].ties.emplace_back(id, i);
        memory.rewired.insert(road->spline.ties[i].junction.id);
    }
}

void Paving::setOrder(std::span<const SplineId> order) {
    Memory& memory = ownMemory();
    const auto former = std::exchange(memory.ranks, {});
    std::size_t highest = 0;
    for (const SplineId id : order) {
        memory.ranks.emplace(id, memory.ranks.size());
        if (const auto rank = former.find(id); rank != former.end() && memory.roads.contains(id)) {
            if (rank->second < highest)
                memory.markAllOn(memory.roads.at(id)->spline);
            highest = std::max(highest, rank->second);
        }
    }
}

std::set<SplineId> Paving::update(bool exact, const Progress& progress) {
    Memory& memory = ownMemory();
    std::set<SplineId> shaken = exact ? std::exchange(memory.deferred, {}) : std::set<SplineId>();
    for (const JunctionId id : std::exchange(memory.rewired, {})) {
        memory.stale.insert(id);
        for (const auto& [road, index] : memory.nodes.at(id).ties)
            shaken.insert(road);
    }
    for (const SplineId id : shaken) {
        if (const auto road = memory.roads.find(id); road != memory.roads.end())
            memory.markAllOn(road->second->spline);
    }
    const auto [gone, added] = paving::Planner(memory, progress).writeTo(memory);
    memory.stale.clear();
    replace(gone, added);
    std::set<SplineId> changed;
    for (const Sites* sites : {&gone, &added}) {
        for (const std::shared_ptr<const JunctionSite>& site : *sites) {
            for (const JunctionSite::Arm& arm : site->arms)
                changed.insert(arm.spline);
        }
    }
    return changed;
}

bool Paving::isExact() const {
    return !memory_ || memory_->deferred.empty();
}

void Paving::replace(const Sites& gone, const Sites& added) {
    const auto firstOf = [](const auto& site) { return site->junctions.front(); };
    for (const std::shared_ptr<const JunctionSite>& site : gone) {
        sites_.erase(std::ranges::lower_bound(sites_, firstOf(site), {}, firstOf));
        for (const JunctionSite::Arm& arm : site->arms)
            std::erase_if(claims_[arm.spline], [&](const Claim& claim) { return claim.arm == &arm; });
    }
    for (const std::shared_ptr<const JunctionSite>& site : added) {
        sites_.insert(std::ranges::lower_bound(sites_, firstOf(site), {}, firstOf), site);
        for (const JunctionSite::Arm& arm : site->arms) {
            std::vector<Claim>& claims = claims_[arm.spline];
            claims.insert(std::ranges::upper_bound(claims, firstOf(site), {},
                                                   [&](const Claim& claim) { return firstOf(claim.site); }),
                          {site.get(), &arm});
        }
    }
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
    if (claimsOn(spline).empty())
        return std::nullopt;
    const SettledSpline& road = *memory_->roads.at(spline);
    std::optional<Parts> parts = paving::partsKeptOut(road, claimsOn(spline));
    if (!parts)
        return std::nullopt;
    SceneSpline kept = road.withParts(std::move(*parts));
    kept.points = road.spline.points;
    return kept;
}

} // namespace batten
