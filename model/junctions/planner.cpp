#include "model/junctions/planner.h"

#include "model/base/parallel.h"
#include "model/junctions/road_site.h"
#include "model/junctions/switch_site.h"

#include <algorithm>
#include <utility>

namespace batten::paving {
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

/// The stale junctions, with whichever others they are merged with before or after, are the *core*.
/// Its neighbours take part as they were, to tell whether they would merge with it.
class Planner {
public:
    Planner(const Paving::Memory& memory, const Progress& progress) : memory_(memory), progress_(progress) {
        for (std::vector<JunctionId> more(memory.stale.begin(), memory.stale.end()); !more.empty(); more = mergeAll())
            widen(std::move(more));
    }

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

std::pair<Paving::Sites, Paving::Sites> planStale(Paving::Memory& memory, const Progress& progress) {
    return Planner(memory, progress).writeTo(memory);
}

} // namespace batten::paving
