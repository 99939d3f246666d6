#include "io/osm/street_ties.h"

#include "model/base/error.h"
#include "model/curve/size_limits.h"
#include "model/junctions/plan_view.h"
#include "model/scene/junction_edits.h"

#include <algorithm>
#include <span>

namespace batten::io::osm {
namespace {

/// A street at one of its nodes.
struct Visit {
    std::size_t node = 0; ///< Of the file.
    std::size_t street = 0;
    std::size_t index = 0; ///< Among the street's nodes.
};

class TieMaker {
public:
    TieMaker(const std::vector<Street>& streets, const Spots& spots, const File& file,
             const std::function<bool(std::size_t, double)>& isOnRoad)
        : streets_(streets), spots_(spots), file_(file), isOnRoad_(isOnRoad) {
        ties_.ofStreet.resize(streets.size());
        ties_.isShared.resize(spots.size());
    }

    StreetTies run(const Progress& progress) && {
        std::vector<Visit> visits;
        for (std::size_t i = 0; i < streets_.size(); ++i) {
            for (std::size_t index = 0; index < streets_[i].nodes.size() - (streets_[i].closed ? 1 : 0); ++index)
                visits.push_back({streets_[i].nodes[index], i, index});
        }
        std::ranges::stable_sort(visits, {}, &Visit::node);
        for (std::size_t from = 0, to = 0; from < visits.size(); from = to) {
            report(progress, double(from) / double(visits.size()));
            while (to < visits.size() && visits[to].node == visits[from].node)
                ++to;
            if (to - from > 1)
                tieNode(std::span(visits).subspan(from, to - from));
        }
        requireRoomForJunctions(count_);
        for (std::vector<StreetTie>& ties : ties_.ofStreet)
            std::ranges::sort(ties, {}, &StreetTie::node);
        return std::move(ties_);
    }

private:
    /// The directions in which their streets lead away.
    std::vector<Vec2> headingsFrom(std::span<const Visit> visits) const {
        std::vector<Vec2> headings;
        for (const auto& [node, index, at] : visits) {
            const Street& street = streets_[index];
            if (at > 0 || street.closed)
                headings.push_back(
                    glm::normalize(spots_[street.nodes[(at > 0 ? at : street.nodes.size() - 1) - 1]] - spots_[node]));
            if (at + 1 < street.nodes.size())
                headings.push_back(glm::normalize(spots_[street.nodes[at + 1]] - spots_[node]));
        }
        return headings;
    }

    bool isSwitch(std::span<const Visit> tracks) const {
        constexpr double widest = 0.35; // The sine of 20°.
        const std::vector<Vec2> headings = headingsFrom(tracks);
        const auto isInLine = [&](const Vec2& way) { return std::abs(paving::turning(way, headings[0])) < widest; };
        const auto runsThrough = [&](const Visit& visit) { return headingsFrom({&visit, 1}).size() == 2; };
        // Two lines that both run through may only cross.
        return std::ranges::all_of(headings, isInLine) && std::ranges::count_if(tracks, runsThrough) < 2;
    }

    /// Not on a road, nor where a footway only passes under a cycleway.
    bool needPaving(std::span<const Visit> paths) const {
        const auto isOnRoad = [&](const Visit& at) {
            return isOnRoad_(at.street, streets_[at.street].along[at.index]);
        };
        const auto isCycleway = [&](const Visit& at) {
            return streets_[at.street].legs[0].traits.style == Style::Cycleway;
        };
        return std::ranges::none_of(paths, isOnRoad) &&
               (paths.size() > 2 || isCycleway(paths[0]) == isCycleway(paths[1]));
    }

    /// A point is in one junction at most, so what only crosses a paved junction or a switch is no arm of it.
    void tieNode(std::span<const Visit> visits) {
        ties_.isShared[visits.front().node] = true;
        std::vector<Visit> linked;
        for (const Family family : {Family::Road, Family::Rail, Family::Path}) {
            std::vector<Visit> own;
            std::ranges::copy_if(visits, std::back_inserter(own),
                                 [&](const Visit& visit) { return streets_[visit.street].family() == family; });
            if (own.size() > 1 && family == Family::Rail && isSwitch(own))
                tie(own, JunctionKind::Switch);
            else if ((own.size() > 1 && family == Family::Road) ||
                     (own.size() == visits.size() && family == Family::Path && needPaving(own)))
                tie(own, JunctionKind::Road);
            else
                linked.insert(linked.end(), own.begin(), own.end());
        }
        if (linked.size() > 1)
            tie(linked, JunctionKind::Link);
    }

    void tie(std::span<const Visit> visits, JunctionKind kind) {
        if (const std::size_t arms = headingsFrom(visits).size(); arms > limits::junctionArms) {
            throw Error(Text::tr("node {0} has {1} arms, over the limit of {2}", file_.nodes[visits.front().node].id,
                                 arms, limits::junctionArms));
        }
        if (++count_ > limits::junctions)
            return;
        JunctionSettings junction = source_.renewed({.kind = kind});
        for (const Visit& visit : visits) {
            const Street& street = streets_[visit.street];
            junction.radius = std::min(junction.radius, street.legs.front().traits.wayClass.kerbRadius);
        }
        for (std::uint32_t order = 0; const Visit& visit : visits)
            ties_.ofStreet[visit.street].push_back({visit.index, junction, order++});
    }

    const std::vector<Street>& streets_;
    const Spots& spots_;
    const File& file_;
    const std::function<bool(std::size_t, double)>& isOnRoad_;
    JunctionSource source_;
    std::size_t count_ = 0;
    StreetTies ties_;
};

} // namespace

StreetTies tieStreets(const std::vector<Street>& streets, const Spots& spots, const File& file,
                      const std::function<bool(std::size_t, double)>& isOnRoad, const Progress& progress) {
    return TieMaker(streets, spots, file, isOnRoad).run(progress);
}

} // namespace batten::io::osm
