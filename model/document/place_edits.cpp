#include "model/document/place_edits.h"

#include "model/build/range_painting.h"

#include <algorithm>
#include <numeric>

namespace batten {
namespace {

using PlaceKind = PlaceRef::Kind;

void setCoverage(SplineContents& contents, std::size_t owner, Coverage coverage) {
    if (owner == PlaceRef::earthworks)
        contents.earthworks->except = std::move(coverage.ranges.value());
    else if (takesRanges(contents.parts[owner]))
        partCoverage(contents.parts[owner]) = std::move(coverage);
}

/// The nearest free name from "Gate 2" on, for "Gate" or "Gate 1".
template <typename Named>
std::string nameCountingOn(const std::string& name, const std::vector<Named>& taken) {
    const std::size_t digitsFrom = name.find_last_not_of("0123456789") + 1;
    const bool numbered = digitsFrom < name.size() && name.size() - digitsFrom < 10;
    const std::string stem = numbered ? name.substr(0, digitsFrom) : name + ' ';
    std::vector<std::string_view> names;
    for (const Named& each : taken) {
        if (each.name.starts_with(stem))
            names.push_back(each.name);
    }
    std::ranges::sort(names);
    long number = numbered ? std::stol(name.substr(digitsFrom)) + 1 : 2;
    while (std::ranges::binary_search(names, std::string_view(stem + std::to_string(number))))
        ++number;
    return stem + std::to_string(number);
}

/// Null if there is none.
template <typename Contents>
auto* findRange(Contents& contents, const PlaceRef& ref) {
    const auto among = [&](auto& list) { return ref.index < list.size() ? &list[ref.index] : nullptr; };
    const auto rangeOf = [](auto* item) { return item ? &item->range : nullptr; };
    if (ref.owner == PlaceRef::drives && contents.motion && contents.motion->kind == MotionKind::Gravity)
        return rangeOf(among(contents.motion->drives));
    if (ref.owner == PlaceRef::targets && contents.camera)
        return rangeOf(among(contents.camera->targets));
    if (ref.owner == PlaceRef::earthworks && contents.earthworks)
        return among(contents.earthworks->except);
    auto* ranges = ref.owner < contents.parts.size() ? &partCoverage(contents.parts[ref.owner]).ranges : nullptr;
    return ranges && *ranges ? among(**ranges) : nullptr;
}

PlaceRef moveRange(SplineContents& contents, PlaceRef ref, double metres, Ruler& ruler) {
    PlaceRange& own = *findRange(contents, ref);
    auto [from, to] = distancesOf(own, ruler);
    if (ref.kind == PlaceKind::Range && !ruler.curve().closed())
        metres = std::max(-from, std::min(metres, ruler.curve().length() - to));
    from += ref.kind == PlaceKind::RangeEnd ? 0 : metres;
    to += ref.kind == PlaceKind::RangeStart ? 0 : metres;
    if (to < from && ref.kind != PlaceKind::Range)
        ref.kind = ref.kind == PlaceKind::RangeStart ? PlaceKind::RangeEnd : PlaceKind::RangeStart;
    if (ref.owner == PlaceRef::drives || ref.owner == PlaceRef::targets) {
        const double lap = lapOfKeys(ruler);
        own = rangeBetween(from, to, ruler);
        if (from != to)
            own = coalesced({own}, lap).front();
        else if (lap > 0)
            own.from = own.to = wrapped(own.from, lap);
        return ref;
    }
    Coverage coverage = coverageOwnedBy(contents, ref.owner).value();
    std::vector<PlaceRange>& ranges = coverage.ranges.value();
    ranges.erase(ranges.begin() + std::ptrdiff_t(ref.index));
    ref.index = mergeRange(ranges, rangeBetween(from, to, ruler), lapOfKeys(ruler));
    setCoverage(contents, ref.owner, coverage);
    return ref;
}

} // namespace

std::vector<PlaceRange> rangesOwnedBy(const SplineContents& contents, std::size_t owner) {
    std::vector<PlaceRange> ranges;
    while (const PlaceRange* range = findRange(contents, {PlaceKind::Range, owner, ranges.size()}))
        ranges.push_back(*range);
    return ranges;
}

std::optional<Coverage> coverageOwnedBy(const SplineContents& contents, std::size_t owner) {
    if (owner == PlaceRef::earthworks && contents.earthworks)
        return Coverage{.ranges = contents.earthworks->except};
    return owner < contents.parts.size() ? std::optional(partCoverage(contents.parts[owner])) : std::nullopt;
}

bool holdsPlace(const SplineContents& contents, const PlaceRef& ref) {
    if (ref.kind == PlaceKind::Marker)
        return ref.index < contents.markers.size();
    if (ref.kind == PlaceKind::Key)
        return ref.owner < contents.channels.size() && ref.index < contents.channels[ref.owner].keys.size();
    return findRange(contents, ref) != nullptr;
}

double placeOf(const SplineContents& contents, const PlaceRef& ref) {
    if (ref.kind == PlaceKind::Marker)
        return contents.markers[ref.index].at;
    if (ref.kind == PlaceKind::Key)
        return contents.channels[ref.owner].keys[ref.index].place;
    const PlaceRange& range = *findRange(contents, ref);
    return ref.kind == PlaceKind::RangeEnd ? range.to : range.from;
}

std::vector<std::size_t> markersInOrder(const SplineContents& contents) {
    std::vector<std::size_t> order(contents.markers.size());
    std::iota(order.begin(), order.end(), 0);
    if (!std::ranges::is_sorted(contents.markers, {}, &Marker::at))
        std::ranges::stable_sort(order, {}, [&](std::size_t index) { return contents.markers[index].at; });
    return order;
}

PlaceRef placeBeside(const SplineContents& contents, PlaceRef ref, bool forwards) {
    const auto stepped = [&](std::size_t index, std::size_t count) {
        return (index + (forwards ? 1 : count - 1)) % count;
    };
    if (ref.kind == PlaceKind::Marker) {
        const std::vector<std::size_t> order = markersInOrder(contents);
        ref.index = order[stepped(std::size_t(std::ranges::find(order, ref.index) - order.begin()), order.size())];
    } else if (ref.kind == PlaceKind::Key) {
        ref.index = stepped(ref.index, contents.channels[ref.owner].keys.size());
    } else {
        const std::size_t end = stepped(2 * ref.index + (ref.kind == PlaceKind::RangeEnd ? 1 : 0),
                                        2 * rangesOwnedBy(contents, ref.owner).size());
        ref.index = end / 2;
        ref.kind = end % 2 == 0 ? PlaceKind::RangeStart : PlaceKind::RangeEnd;
    }
    return ref;
}

double roomiestPlace(const SplineContents& contents, std::optional<std::size_t> channel, Ruler& ruler) {
    const Path& path = ruler.curve().path();
    std::vector<double> places{0, double(path.size())};
    if (channel)
        std::ranges::transform(contents.channels[*channel].keys, std::back_inserter(places), &ChannelKey::place);
    else
        std::ranges::transform(contents.markers, std::back_inserter(places), &Marker::at);
    std::ranges::sort(places);
    // Measuring each exactly would take long where there are many.
    const auto roughDistance = [&](double key) {
        const Place place = path.placeAtKey(key);
        return path.starts[place.segment] + place.t * path.lengths[place.segment];
    };
    const auto gapAfter = [&](std::size_t i) { return roughDistance(places[i + 1]) - roughDistance(places[i]); };
    std::size_t widest = 0;
    for (std::size_t i = 1; i + 1 < places.size(); ++i)
        widest = gapAfter(i) > gapAfter(widest) ? i : widest;
    return ruler.keyAt((ruler.distanceAt(places[widest]) + ruler.distanceAt(places[widest + 1])) / 2);
}

PlaceRef addMarker(SplineContents& contents, double place, const std::string& stem) {
    std::vector<Marker>& markers = contents.markers;
    const auto later = std::ranges::find_if(markers, [&](const Marker& marker) { return marker.at > place; });
    const std::string name =
        markers.empty() ? stem + " 1" : nameCountingOn((later == markers.begin() ? later : later - 1)->name, markers);
    const auto added = markers.insert(later, {name, place});
    return {PlaceKind::Marker, 0, std::size_t(added - markers.begin())};
}

PlaceRef addChannel(SplineContents& contents, const std::string& name, const ChannelKey& key) {
    contents.channels.push_back(
        {.name = contents.findChannel(name) ? nameCountingOn(name, contents.channels) : name, .keys = {key}});
    return {PlaceKind::Key, contents.channels.size() - 1, 0};
}

PlaceRef addKey(SplineContents& contents, std::size_t channel, const ChannelKey& key) {
    std::vector<ChannelKey>& keys = contents.channels[channel].keys;
    const auto added = keys.insert(std::ranges::upper_bound(keys, key.place, {}, &ChannelKey::place), key);
    return {PlaceKind::Key, channel, std::size_t(added - keys.begin())};
}

PlaceRef movePlace(SplineContents& contents, PlaceRef ref, double metres, Ruler& ruler) {
    const double length = ruler.curve().length();
    if (metres == 0 || length == 0)
        return ref;
    if (ref.isRange())
        return moveRange(contents, ref, metres, ruler);
    const double distance = ruler.distanceAt(placeOf(contents, ref)) + metres;
    const bool isPastSeam = ruler.curve().closed() && (distance < -1e-9 || distance > length + 1e-9);
    const double place = ruler.keyAt(isPastSeam ? wrapped(distance, length) : std::clamp(distance, 0.0, length));
    if (ref.kind == PlaceKind::Marker) {
        contents.markers[ref.index].at = place;
        return ref;
    }
    std::vector<ChannelKey>& keys = contents.channels[ref.owner].keys;
    const ChannelKey was = keys[ref.index];
    if (place == was.place)
        return ref;
    keys.erase(keys.begin() + std::ptrdiff_t(ref.index));
    return addKey(contents, ref.owner, {place, was.value});
}

PlaceRef movePlaceTo(SplineContents& contents, const PlaceRef& ref, double distance, Ruler& ruler) {
    double metres = distance - ruler.distanceAt(placeOf(contents, ref));
    if (const double lap = ruler.curve().length();
        ref.isRange() && ref.kind != PlaceKind::Range && ruler.curve().closed()) {
        const auto [from, to] = distancesOf(*findRange(contents, ref), ruler);
        const double sign = ref.kind == PlaceKind::RangeEnd ? 1 : -1;
        if (const double length = to - from + sign * metres; length < 0 || length > lap + 1e-9)
            metres = sign * (wrapped(length, lap) - (to - from));
    }
    return movePlace(contents, ref, metres, ruler);
}

void removePlace(SplineContents& contents, const PlaceRef& ref) {
    const auto removeFrom = [](auto& list, std::size_t index) { list.erase(list.begin() + std::ptrdiff_t(index)); };
    if (ref.kind == PlaceKind::Marker) {
        removeFrom(contents.markers, ref.index);
    } else if (ref.owner == PlaceRef::drives) {
        removeFrom(contents.motion.value().drives, ref.index);
    } else if (ref.owner == PlaceRef::targets) {
        removeFrom(contents.camera.value().targets, ref.index);
    } else if (ref.isRange()) {
        Coverage coverage = coverageOwnedBy(contents, ref.owner).value();
        removeFrom(coverage.ranges.value(), ref.index);
        setCoverage(contents, ref.owner, coverage);
    } else if (contents.channels[ref.owner].keys.size() > 1) {
        removeFrom(contents.channels[ref.owner].keys, ref.index);
    } else {
        removeFrom(contents.channels, ref.owner);
    }
}

void paintRange(SplineContents& contents, std::size_t owner, double from, double to, Ruler& ruler) {
    setCoverage(contents, owner, withRangePainted(coverageOwnedBy(contents, owner).value(), from, to, ruler));
}

void eraseRange(SplineContents& contents, std::size_t owner, double from, double to, Ruler& ruler) {
    setCoverage(contents, owner, withRangeErased(coverageOwnedBy(contents, owner).value(), from, to, ruler));
}

std::pair<double, double> stretchThrough(const std::vector<std::size_t>& points, Ruler& ruler) {
    const auto distanceOf = [&](std::size_t i) { return ruler.distanceAt(double(points[i])); };
    std::pair shortest(distanceOf(0), distanceOf(points.size() - 1));
    for (std::size_t first = 1; ruler.curve().closed() && first < points.size(); ++first) {
        const std::pair round(distanceOf(first), distanceOf(first - 1) + ruler.curve().length());
        if (round.second - round.first < shortest.second - shortest.first - 1e-9)
            shortest = round;
    }
    return shortest;
}

std::pair<double, double> distancesOf(const PlaceRange& range, Ruler& ruler) {
    return {ruler.distanceAt(range.from), ruler.distanceAt(range.to + (range.to < range.from ? lapOfKeys(ruler) : 0))};
}

} // namespace batten
