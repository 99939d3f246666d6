#include "model/scene/remap.h"

#include "model/base/thread_progress.h"
#include "model/scene/carry_channel.h"
#include "model/scene/carry_ties.h"
#include "model/scene/motion_places.h"

#include <algorithm>
#include <deque>

namespace batten {
namespace {

std::vector<PlaceRange> carriedRanges(const std::vector<PlaceRange>& ranges, PlaceTracker& tracker) {
    std::vector<PlaceRange> carried;
    for (const PlaceRange& range : ranges)
        std::ranges::copy(tracker.range(range), std::back_inserter(carried));
    return carried;
}

/// True if distances from the start now mean other spots of the same curve, or run on to another curve.
bool upsetsDistances(const PlaceTracker& tracker) {
    const PlaceMap& map = tracker.map();
    return map.match == PlaceMap::Match::Exact &&
           !(tracker.isWhole() && map.runs[0].front().was == 0 && map.runs[0].front().now == 0);
}

Coverage carriedCoverage(Coverage coverage, PlaceTracker& tracker) {
    if ((coverage.from == 0 && !coverage.to) || !upsetsDistances(tracker)) {
        if (coverage.ranges)
            coverage.ranges = carriedRanges(*coverage.ranges, tracker);
        return coverage;
    }
    std::vector<PlaceRange> covered = placesCovered(coverage, tracker.oldRuler());
    if (covered.empty())
        return coverage;
    covered = carriedRanges(covered, tracker);
    if (coverage.ranges || covered.size() != 1)
        return {.ranges = std::move(covered)};
    // To a nanometre, so that round figures stay round.
    const auto metresTo = [&](double key) { return std::round(tracker.newRuler().distanceAt(key) * 1e9) / 1e9; };
    const bool toTheEnd = covered[0].to == double(tracker.newRuler().curve().segmentCount());
    return {metresTo(covered[0].from), toTheEnd ? std::nullopt : std::optional(metresTo(covered[0].to))};
}

Parts carriedParts(const Parts& parts, PlaceTracker& tracker) {
    Parts carried;
    for (Part part : parts) {
        Coverage& coverage = partCoverage(part);
        const auto isNowhere = [&] { return coverage.ranges && coverage.ranges->empty(); };
        const bool wasNowhere = isNowhere();
        coverage = carriedCoverage(coverage, tracker);
        if (wasNowhere || !isNowhere() || tracker.map().rest == PlaceMap::Rest::Gathered)
            carried.push_back(std::move(part));
    }
    return carried;
}

/// Each of `more` is added, or gives its stretches to a part of the others that is built alike.
void mergeParts(Parts& parts, const Parts& more, PlaceTracker& tracker) {
    Parts unmatched;
    std::vector<bool> matched(parts.size());
    for (const Part& part : more) {
        std::size_t i = 0;
        while (i < parts.size() && (matched[i] || !buildsAlike(parts[i], part)))
            ++i;
        if (i == parts.size()) {
            unmatched.push_back(part);
            continue;
        }
        matched[i] = true;
        if (partCoverage(parts[i]) == Coverage())
            continue;
        std::vector<PlaceRange> ranges = placesCovered(partCoverage(parts[i]), tracker.newRuler());
        std::ranges::copy(placesCovered(partCoverage(part), tracker.newRuler()), std::back_inserter(ranges));
        ranges = coalesced(ranges, tracker.newLap());
        const bool everywhere = ranges == placesCovered({}, tracker.newRuler());
        partCoverage(parts[i]) = everywhere ? Coverage() : Coverage{.ranges = std::move(ranges)};
    }
    for (Part& part : unmatched)
        addPart(parts, std::move(part));
}

/// The first settings count, and the stretches that either leaves alone.
void mergeEarthworks(std::optional<Earthworks>& works, const std::optional<Earthworks>& more, PlaceTracker& tracker) {
    if (!more)
        return;
    std::vector<PlaceRange> except = carriedRanges(more->except, tracker);
    if (works)
        except.insert(except.begin(), works->except.begin(), works->except.end());
    else
        works = more;
    works->except = std::move(except);
}

/// For each source, the channels that keep its width where another source has a different one. A source without a
/// width takes on the others'.
std::vector<std::vector<Channel>> widthsAsChannels(std::span<const RemapSource> sources) {
    std::vector<std::vector<Channel>> channels(sources.size());
    for (const auto& [side, name] : {std::pair{0, widthLeftChannel}, {1, widthRightChannel}}) {
        std::optional<double> shared;
        bool differ = false;
        for (const RemapSource& source : sources) {
            const SplineContents& own = source.contents;
            differ = differ || own.findChannel(name) || (own.width != Vec2(0) && shared && own.width[side] != *shared);
            shared = own.width != Vec2(0) ? own.width[side] : shared;
        }
        for (std::size_t i = 0; differ && i < sources.size(); ++i) {
            if (const SplineContents& own = sources[i].contents; own.width != Vec2(0) && !own.findChannel(name))
                channels[i].push_back({std::string(name), ChannelBlend::Linear, {{0, own.width[side]}}});
        }
    }
    return channels;
}

} // namespace

SplineContents remap(std::span<const RemapSource> sources, const Spline& after) {
    SplineContents contents;
    std::deque<PlaceTracker> trackers;
    std::vector<std::vector<ChannelSource>> channels;
    const std::vector<std::vector<Channel>> widths = widthsAsChannels(sources);
    for (const RemapSource& source : sources) {
        chanceToCancel();
        PlaceTracker& tracker = trackers.empty() ? trackers.emplace_back(source.spline, after, source.places)
                                                 : trackers.emplace_back(source.spline, trackers[0], source.places);
        Parts parts = carriedParts(source.contents.parts, tracker);
        if (contents.parts.empty())
            contents.parts = std::move(parts);
        else
            mergeParts(contents.parts, parts, tracker);
        for (const Marker& marker : source.contents.markers) {
            if (const auto place = tracker.place(marker.at))
                contents.markers.emplace_back(marker).at = *place;
        }
        const auto earlier = std::ssize(channels);
        const auto carry = [&](const Channel& channel) {
            const auto same = std::ranges::find(channels.begin(), channels.begin() + earlier, channel.name,
                                                [](const auto& group) { return group.front().channel->name; });
            (same == channels.begin() + earlier ? channels.emplace_back() : *same).push_back({&channel, &tracker});
        };
        std::ranges::for_each(source.contents.channels, carry);
        std::ranges::for_each(widths[trackers.size() - 1], carry);
        contents.width = contents.width == Vec2(0) ? source.contents.width : contents.width;
        contents.color = contents.color ? contents.color : source.contents.color;
        mergeEarthworks(contents.earthworks, source.contents.earthworks, tracker);
        carryMotion(source, tracker, contents);
        carryTies(source, tracker, after, contents);
    }
    for (const std::vector<ChannelSource>& group : channels)
        contents.channels.push_back(carryChannel(group));
    return contents;
}

void editPoints(SceneSpline& spline, const std::function<PlaceMap(Spline&)>& edit) {
    // The copy would double the memory of a large import.
    const bool bare = spline.contents() == SplineContents();
    const Spline before = bare ? Spline() : Spline(spline);
    const PlaceMap places = edit(spline);
    if (!bare)
        spline.contents() = remap(std::array{RemapSource{before, spline, places}}, spline);
}

} // namespace batten
