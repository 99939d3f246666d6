#include "io/osm/neighbours.h"

#include "model/build/polygon_fill.h"
#include "model/junctions/plan_view.h"

#include <algorithm>
#include <functional>
#include <span>

namespace batten::io::osm {
namespace {

constexpr double farthestSidewalk = 8; ///< Metres from a road's edge.

/// The shares of the way from one value to another between which it is within the bounds.
Vec2 sharesWithin(double from, double to, double low, double high) {
    if (from == to)
        return from >= low && from <= high ? Vec2(0, 1) : Vec2(1, 0);
    const Vec2 shares = (Vec2(low, high) - from) / (to - from);
    return {std::min(shares.x, shares.y), std::max(shares.x, shares.y)};
}

template <typename Item, typename Measure>
double medianOf(std::span<const Item> items, const Measure& measure) {
    std::vector<double> values(items.size());
    std::ranges::transform(items, values.begin(), measure);
    std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
    return values[values.size() / 2];
}

} // namespace

Stretches merged(Stretches stretches) {
    std::ranges::sort(stretches, {}, [](const Vec2& stretch) { return stretch.x; });
    Stretches joined;
    for (const Vec2& stretch : stretches) {
        if (!joined.empty() && stretch.x <= joined.back().y + 1e-6)
            joined.back().y = std::max(joined.back().y, stretch.y);
        else
            joined.push_back(stretch);
    }
    return joined;
}

Stretches without(const Stretches& stretches, const Stretches& removed) {
    Stretches left;
    for (Vec2 stretch : stretches) {
        auto gap = std::ranges::upper_bound(removed, stretch.x, {}, [](const Vec2& each) { return each.y; });
        for (; gap != removed.end() && gap->x < stretch.y; ++gap) {
            if (gap->x > stretch.x)
                left.emplace_back(stretch.x, gap->x);
            stretch.x = gap->y;
        }
        if (stretch.x < stretch.y)
            left.push_back(stretch);
    }
    return left;
}

bool holds(const Stretches& stretches, double metres) {
    const auto found = std::ranges::lower_bound(stretches, metres, {}, [](const Vec2& each) { return each.y; });
    return found != stretches.end() && found->x <= metres;
}

Neighbours::Neighbours(const std::vector<Street>& streets, const Spots& spots)
    : streets_(streets), spots_(spots), index_(gatherSticks()) {
    double lead = 0; // Metres in town, less those in the country.
    for (const Street& street : streets) {
        for (const auto& [traits, from, to, pavements] : street.legs) {
            if (traits.use == FootUse::Sidewalk || traits.isInTown.value_or(traits.style == Style::Street))
                lead += to - from;
            else if (traits.style == Style::Usual || traits.wayClass.name == "track")
                lead -= to - from;
        }
    }
    isTown_ = lead > 0;
}

std::vector<Stick> Neighbours::gatherSticks() {
    std::vector<Stick> sticks;
    for (std::size_t index = 0; index < streets_.size(); ++index) {
        const Street& street = streets_[index];
        for (std::size_t i = 1; i < street.nodes.size(); ++i) {
            owners_.push_back({index, (street.along[i - 1] + street.along[i]) / 2});
            sticks.push_back({spots_[street.nodes[i - 1]], spots_[street.nodes[i]], traitsOf(sticks.size()).width / 2});
        }
    }
    return sticks;
}

const Traits& Neighbours::traitsOf(std::size_t stick) const {
    return streets_[owners_[stick].street].legAt(owners_[stick].middle).traits;
}

Neighbours::Outlook Neighbours::lookAround(std::size_t street, const Vec2& stretch, const Vec2& spot,
                                           const Vec2& heading) const {
    constexpr double parallel = 0.9; // A cosine.
    constexpr double divider = 0.8;  // Metres between two carriageways.
    const Traits& own = streets_[street].legAt((stretch.x + stretch.y) / 2).traits;
    const Vec2 right(-heading.y, heading.x);
    const Vec2 sight = right * (own.width / 2 + farthestSidewalk);
    Outlook outlook{stretch};
    for (const std::size_t index : index_.around({spot - sight, spot + sight, 0})) {
        const Stick& stick = index_.sticks()[index];
        const Traits& other = traitsOf(index);
        const Vec2 ahead(glm::dot(stick.from - spot, heading), glm::dot(stick.to - spot, heading));
        if (ahead.x * ahead.y > 0 || std::abs(ahead.x - ahead.y) < parallel * glm::distance(stick.from, stick.to) ||
            other.storey != own.storey || other.use >= FootUse::Crossing)
            continue;
        const double aside = glm::dot(glm::mix(stick.from, stick.to, ahead.x / (ahead.x - ahead.y)) - spot, right);
        const double gap = std::abs(aside) - (own.width + other.width) / 2;
        const bool isTramInIt = other.style == Style::Tramway && std::abs(aside) < own.width / 2;
        if (isTramInIt)
            outlook.narrowest = std::max(outlook.narrowest, 2 * std::abs(aside) + other.width);
        if (std::abs(aside) < 1e-3 || isTramInIt || gap > farthestSidewalk)
            continue;
        double& room = outlook.room[aside < 0 ? 0 : 1];
        room = std::min(room, other.use == FootUse::Sidewalk ? -infinity : gap);
        if (other.use == FootUse::Sidewalk)
            outlook.widest = std::min(outlook.widest, own.width + 2 * gap);
        else if (other.family() == Family::Road && (own.isLink || !other.isLink) && other.style != Style::Service)
            outlook.widest = std::min(outlook.widest, own.width + gap - divider);
    }
    return outlook;
}

std::vector<Neighbours::Outlook> Neighbours::outlooksOf(std::size_t index) const {
    constexpr double step = 6;       // Metres.
    constexpr double mostSteps = 32; // Between two nodes.
    const Street& street = streets_[index];
    std::vector<Outlook> outlooks;
    for (std::size_t i = 1; i < street.nodes.size(); ++i) {
        const Vec2& from = spots_[street.nodes[i - 1]];
        const Vec2& to = spots_[street.nodes[i]];
        const double steps = std::min(std::ceil(glm::distance(from, to) / step), mostSteps);
        for (int look = 0; look < int(steps); ++look) {
            const Vec2 shares = Vec2(look, look + 1) / steps;
            outlooks.push_back(lookAround(index, glm::mix(Vec2(street.along[i - 1]), Vec2(street.along[i]), shares),
                                          glm::mix(from, to, (look + 0.5) / steps), glm::normalize(to - from)));
        }
    }
    return outlooks;
}

Style Neighbours::styleOf(const Traits& traits) const {
    return traits.style != Style::Usual        ? traits.style
           : traits.isInTown.value_or(isTown_) ? Style::Street
                                               : Style::Country;
}

Stretches Neighbours::pavementsOn(const Street& street, const std::vector<Outlook>& outlooks, int side) const {
    constexpr double shortest = 30; // Metres, of a pavement between two neighbours, or of a gap for another road.
    Spots outline;
    for (const std::size_t node : street.closed ? std::span(street.nodes).subspan(1) : std::span<const std::size_t>())
        outline.push_back(spots_[node]);
    // With z south, a positive area runs clockwise.
    const bool isInside = street.closed && (signedArea(outline) > 0) == (side == 1);
    Stretches wanted;
    Stretches taken;
    Stretches crowded;
    for (const Outlook& outlook : outlooks) {
        const Traits& traits = street.legAt((outlook.stretch.x + outlook.stretch.y) / 2).traits;
        const Sidewalk said = traits.sidewalks.at(std::size_t(side));
        const bool isLikely = styleOf(traits) == Style::Street && !(traits.isRoundabout && isInside);
        if (said == Sidewalk::Unsaid ? isLikely : said != Sidewalk::None)
            wanted.push_back(outlook.stretch);
        if (outlook.room[side] < (said == Sidewalk::Own ? 1.8 : 5))
            (outlook.room[side] == -infinity ? taken : crowded).push_back(outlook.stretch);
    }
    const auto isShort = [&](const Vec2& stretch) {
        return stretch.y - stretch.x < std::min(shortest, street.length() / 2);
    };
    crowded = merged(std::move(crowded));
    std::erase_if(crowded, isShort);
    wanted = merged(std::move(wanted));
    Stretches left = without(without(wanted, crowded), merged(std::move(taken)));
    if (left != wanted)
        std::erase_if(left, [](const Vec2& stretch) { return stretch.y - stretch.x < shortest; });
    return left;
}

std::vector<Leg> Neighbours::fitted(std::size_t index) const {
    constexpr double window = 20; // Metres beyond a leg that count too, so that a short one is like its neighbours.
    const Street& street = streets_[index];
    const std::vector<Outlook> outlooks = outlooksOf(index);
    const std::array pavements{pavementsOn(street, outlooks, 0), pavementsOn(street, outlooks, 1)};
    std::vector<double> changes;
    for (const Stretches& side : pavements) {
        for (const Vec2& stretch : side)
            changes.insert(changes.end(), {stretch.x, stretch.y});
    }
    std::ranges::sort(changes);
    std::vector<Leg> legs;
    for (Leg leg : street.legs) {
        Traits& traits = leg.traits;
        traits.style = styleOf(traits);
        const auto start = [](const Outlook& outlook) { return outlook.stretch.x; };
        const std::span<const Outlook> seen(std::ranges::lower_bound(outlooks, leg.from - window, {}, start),
                                            std::ranges::upper_bound(outlooks, leg.to + window, {}, start));
        const double widest = std::floor(medianOf(seen, std::mem_fn(&Outlook::widest)) * 2) / 2;
        double width = std::min(traits.width, std::max({widest, 0.7 * traits.width, 3.0}));
        width = std::max(width, std::ceil(medianOf(seen, std::mem_fn(&Outlook::narrowest))));
        // A small ring keeps an island.
        width = traits.isRoundabout && street.closed ? std::min(width, street.length() / 5) : width;
        if (traits.isWidthGuessed) {
            traits.margins *= width / traits.width;
            traits.width = width;
        }
        for (const double end = leg.to; leg.from < end; leg.from = leg.to) {
            const auto change = std::ranges::upper_bound(changes, leg.from + 1e-3);
            leg.to = change != changes.end() && *change < end - 1e-3 ? *change : end;
            leg.pavements = {holds(pavements[0], (leg.from + leg.to) / 2),
                             holds(pavements[1], (leg.from + leg.to) / 2)};
            legs.push_back(leg);
        }
    }
    return legs;
}

Stretches Neighbours::onRoads(std::size_t index, double inset) const {
    constexpr double overlap = 0.3; // Metres past a stick's ends, which close the gap on the outside of a bend.
    const Street& street = streets_[index];
    Stretches found;
    for (std::size_t i = 1; i < street.nodes.size(); ++i) {
        const Stick own{spots_[street.nodes[i - 1]], spots_[street.nodes[i]]};
        const double storey = street.legAt(street.along[i - 1]).traits.storey;
        for (const std::size_t other : index_.around(own)) {
            const Stick& road = index_.sticks()[other];
            const Traits& traits = traitsOf(other);
            const double half = traits.width / 2 - inset;
            if (traits.family() != Family::Road || traits.storey != storey || half <= 0)
                continue;
            const Vec2 heading = glm::normalize(road.to - road.from);
            const Vec2 from = own.from - road.from;
            const Vec2 to = own.to - road.from;
            const Vec2 along = sharesWithin(glm::dot(from, heading), glm::dot(to, heading), -overlap,
                                            glm::distance(road.from, road.to) + overlap);
            const Vec2 across = sharesWithin(paving::turning(heading, from), paving::turning(heading, to), -half, half);
            const Vec2 shares(std::max({along.x, across.x, 0.0}), std::min({along.y, across.y, 1.0}));
            if (shares.x < shares.y)
                found.push_back(glm::mix(Vec2(street.along[i - 1]), Vec2(street.along[i]), shares));
        }
    }
    return merged(std::move(found));
}

} // namespace batten::io::osm
