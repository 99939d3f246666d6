#pragma once

#include "model/build/settled_spline.h"
#include "model/junctions/paving.h"
#include "model/junctions/way.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>

// What a `Paving` keeps from one edit to the next, for itself and its planner.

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

} // namespace batten
