#include "viewport/tools/place_pins.h"

#include "viewport/tools/screen_curve.h"

#include <algorithm>
#include <tuple>

namespace batten {
namespace {

constexpr double pinCrowdPixels = 8;
constexpr std::ptrdiff_t mostPinsInACrowd = 3;

double stemPixels(const PlaceRef& ref) {
    return ref.kind == PlaceRef::Kind::Marker ? 29 : ref.kind == PlaceRef::Kind::Key ? -25 : 16;
}

/// Visits the positions, in a list sorted by place, of the items that lie on these strokes.
template <typename Sorted, typename PlaceOf, typename Visit>
void visitOnStrokes(const std::vector<Stroke>& strokes, const Sorted& sorted, const PlaceOf& place,
                    const Visit& visit) {
    auto next = sorted.begin();
    for (const Stroke& stroke : strokes) {
        const auto first = std::ranges::lower_bound(next, sorted.end(), stroke.fromKey, {}, place);
        next = std::ranges::upper_bound(first, sorted.end(), stroke.toKey, {}, place);
        for (auto item = first; item != next && item - first < mostPinsInACrowd; ++item)
            visit(std::size_t(item - sorted.begin()));
    }
}

/// A few pins may stand close. Many would hide the curve.
void thinOut(std::vector<Pin>& pins) {
    for (const auto& [kind, many, room] :
         {std::tuple{PlaceRef::Kind::Marker, 80, 20.0}, {PlaceRef::Kind::Key, 16, 48.0}}) {
        const auto isOfKind = [wanted = kind](const Pin& pin) { return pin.ref.kind == wanted; };
        const double gap = std::ranges::count_if(pins, isOfKind) > many ? room : 2;
        const auto crowds = [&](const Pin& kept, const Pin& pin) {
            return isOfKind(kept) && isOfKind(pin) && glm::distance(kept.foot, pin.foot) < gap;
        };
        pins.erase(std::unique(pins.begin(), pins.end(), crowds), pins.end());
    }
}

} // namespace

std::vector<std::size_t> ShownPlaces::rangeOwners() const {
    std::vector owners{PlaceRef::drives, PlaceRef::targets};
    if (ranges)
        owners.insert(owners.begin(), *ranges);
    return owners;
}

std::optional<Pin> pinOf(const Document& document, const Camera& camera, SplineId spline, const PlaceRef& ref) {
    const Curve& curve = document.curve(spline);
    if (curve.empty())
        return std::nullopt;
    const double key = placeOf(document.spline(spline), ref);
    const auto foot = camera.project(curve.positionAtKey(key));
    if (!foot)
        return std::nullopt;
    constexpr double nearby = 1e-3;
    const Vec2 along = camera.project(curve.positionAtKey(key + nearby)).value_or(*foot) -
                       camera.project(curve.positionAtKey(key - nearby)).value_or(*foot);
    const Vec2 left = glm::length(along) > 1e-12 ? glm::normalize(Vec2(along.y, -along.x)) : Vec2(0, -1);
    return Pin{spline, ref, *foot, *foot + left * stemPixels(ref)};
}

std::vector<Pin> visiblePins(const Document& document, const Camera& camera, const ShownPlaces& shown) {
    const Region region = camera.region().grown(24);
    std::vector<Pin> pins;
    for (const SceneSpline& spline : document.scene().splines) {
        const bool active = spline.id == document.selection().active;
        const auto add = [&](const PlaceRef& ref) {
            if (const auto pin = pinOf(document, camera, spline.id, ref); pin && region.contains(pin->foot))
                pins.push_back(*pin);
        };
        if (!spline.visible)
            continue;
        for (const std::size_t owner : active ? shown.rangeOwners() : std::vector<std::size_t>()) {
            for (std::size_t index = 0; const PlaceRange& range : rangesOwnedBy(spline, owner)) {
                if (range.from == range.to && owner == PlaceRef::targets) {
                    add({PlaceRef::Kind::Range, owner, index});
                } else {
                    add({PlaceRef::Kind::RangeStart, owner, index});
                    add({PlaceRef::Kind::RangeEnd, owner, index});
                }
                ++index;
            }
        }
        const bool hasKeys = active && shown.channel;
        if (!shown.pins || (spline.markers.empty() && !hasKeys))
            continue;
        std::vector<Stroke> strokes;
        traceEvenly(document.curve(spline.id), camera, region, pinCrowdPixels,
                    [&](const Stroke& stroke) { strokes.push_back(stroke); });
        if (strokes.empty())
            continue;
        const std::vector<std::size_t> order = markersInOrder(spline);
        visitOnStrokes(
            strokes, order, [&](std::size_t index) { return spline.markers[index].at; },
            [&](std::size_t at) {
                add({PlaceRef::Kind::Marker, 0, order[at]});
            });
        if (hasKeys) {
            visitOnStrokes(strokes, spline.channels[*shown.channel].keys, &ChannelKey::place, [&](std::size_t index) {
                add({PlaceRef::Kind::Key, *shown.channel, index});
            });
        }
    }
    thinOut(pins);
    return pins;
}

} // namespace batten
