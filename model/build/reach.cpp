#include "model/build/reach.h"

#include "model/build/spans.h"
#include "model/curve/tangents.h"

#include <algorithm>
#include <utility>

namespace batten {

Reach::Reach(const SettledSpline& was, const SettledSpline& now)
    : was_(was), now_(now), segments_(double(now.curve.segmentCount())), lap_(now.curve.closed() ? segments_ : 0) {
    const SceneSpline& old = was.spline;
    const SceneSpline& spline = now.spline;
    const auto moved = now.movedSince(was.revision);
    std::optional<Earthworks> works = old.earthworks;
    if (works && spline.earthworks)
        add(std::exchange(works->except, spline.earthworks->except), spline.earthworks->except);
    reachesAll_ = !moved || !now.isLong() || old.settings() != spline.settings() || old.width != spline.width ||
                  works != spline.earthworks || old.channels.size() != spline.channels.size() ||
                  old.markers.size() != spline.markers.size();
    if (reachesAll_)
        return;
    const auto around = double(tangentReach(spline) + 1);
    for (const std::size_t point : *moved)
        reached_.push_back({double(point) - around, double(point) + around});
    for (std::size_t i = 0; i < spline.channels.size(); ++i)
        addChannel(old.channels[i], spline.channels[i]);
    for (std::size_t i = 0; i < spline.markers.size(); ++i) {
        if (const Marker& marker = spline.markers[i]; marker != old.markers[i])
            reached_.insert(reached_.end(), {{marker.at, marker.at}, {old.markers[i].at, old.markers[i].at}});
    }
}

void Reach::addChannel(const Channel& was, const Channel& now) {
    const auto count = std::ssize(now.keys);
    reachesAll_ = reachesAll_ || was.name != now.name || was.blend != now.blend || std::ssize(was.keys) != count;
    const std::ptrdiff_t around = now.blend == ChannelBlend::Smooth ? 2 : 1;
    for (std::ptrdiff_t i = 0; i < count && !reachesAll_; ++i) {
        if (was.keys[std::size_t(i)] == now.keys[std::size_t(i)])
            continue;
        for (const Channel* channel : {&was, &now}) {
            const auto placeOf = [&](std::ptrdiff_t key) {
                const double laps = std::floor(double(key) / double(count));
                return channel->keys[std::size_t((key + 2 * count) % count)].place + laps * segments_;
            };
            reached_.push_back({placeOf(i - around), placeOf(i + around)});
        }
    }
}

void Reach::add(const Parts& was, const Parts& now) {
    reachesAll_ = reachesAll_ || was.size() != now.size();
    for (std::size_t i = 0; i < now.size() && !reachesAll_; ++i) {
        if (was[i] == now[i])
            continue;
        Part moved = was[i];
        partCoverage(moved) = partCoverage(now[i]);
        reachesAll_ = moved != now[i];
        Ruler before(was_.curve);
        Ruler after(now_.curve);
        add(placesCovered(partCoverage(was[i]), before), placesCovered(partCoverage(now[i]), after));
    }
}

void Reach::add(const std::vector<PlaceRange>& was, const std::vector<PlaceRange>& now) {
    if (was == now)
        return;
    for (const auto& differing : {rangesWithout(was, now, lap_), rangesWithout(now, was, lap_)}) {
        for (const PlaceRange& range : differing)
            reached_.push_back({range.from, range.to + (range.to < range.from ? lap_ : 0)});
    }
}

std::optional<std::vector<PlaceRange>> Reach::windows() const {
    constexpr double margin = 1.5; // Segments. A smooth bank reaches one more than a tangent.
    if (reachesAll_)
        return std::nullopt;
    std::vector<PlaceRange> windows;
    for (const PlaceRange& range : reached_) {
        PlaceRange window{std::floor(range.from) - margin, std::ceil(range.to) + margin};
        if (lap_ == 0)
            window = {std::max(window.from, 0.0), std::min(window.to, segments_)};
        if (window.to - window.from > segments_ / 2)
            return std::nullopt;
        windows.push_back(window);
    }
    windows = coalesced(windows, lap_);
    double covered = 0;
    for (const PlaceRange& window : windows)
        covered += window.to - window.from + (window.to < window.from ? lap_ : 0);
    return covered > segments_ / 2 ? std::nullopt : std::optional(std::move(windows));
}

} // namespace batten
