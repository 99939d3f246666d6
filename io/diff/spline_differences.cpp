#include "io/diff/spline_differences.h"

#include "model/curve/nearest.h"
#include "model/scene/measured_channel.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

namespace batten::io {
namespace {

using DiffPath = JsonComparison::Path;

/// Gathers the numbers that are places. These are the only keys of a spline that a comparison has to know.
void findSavedPlaces(Json& value, const std::string& key, double lastKey, std::vector<Json*>& places) {
    static const std::set<std::string> placeKeys{"at", "except", "keys", "range", "ranges"};
    if (key == "user" || key == "value" || key == "vertexColor")
        return;
    if (value.is_number() && placeKeys.contains(key) && value >= 0 && value <= lastKey) {
        places.push_back(&value);
    } else if (key == "keys" && value.is_array() && value.size() == 2 && value[0].is_number()) {
        findSavedPlaces(value[0], key, lastKey, places);
    } else if (value.is_structured()) {
        for (const auto& item : value.items())
            findSavedPlaces(item.value(), value.is_object() ? item.key() : key, lastKey, places);
    }
}

std::vector<Json*> savedPlaces(const SavedSpline& version) {
    std::vector<Json*> places;
    if (!version.spline.points.empty())
        findSavedPlaces(version.saved, {}, double(version.spline.segmentCount()), places);
    return places;
}

/// Markers then differ by how far they moved in the world. A user's own key of that name has no markers.
void addMarkerPositions(const SavedSpline& version, const Curve& curve) {
    for (std::size_t i = 0; !curve.empty() && i < version.spline.markers.size(); ++i) {
        const Vec3 position = curve.positionAtKey(version.spline.markers[i].at);
        version.saved["markers"][i]["position"] = {position.x, position.y, position.z};
    }
}

/// Turns places into metres along their curves. An older one that is still there gets the very same number, although
/// the curve before it may have grown.
void measureBothPlaces(const SavedSpline& older, const SavedSpline& newer, CurvePair& curves) {
    addMarkerPositions(older, curves.before);
    addMarkerPositions(newer, curves.after);
    std::map<double, double> newerKeys; // By distance.
    for (Json* place : savedPlaces(newer)) {
        const auto key = place->get<double>();
        *place = newerKeys.emplace(curves.afterRuler.distanceAt(key), key).first->first;
    }
    const auto stillThere = [&](double key) -> std::optional<double> {
        if (newerKeys.empty())
            return std::nullopt;
        const Vec3 was = curves.before.positionAtKey(key);
        const double kept = curves.afterRuler.distanceAt(key);
        const double share = curves.beforeRuler.distanceAt(key) / std::max(curves.before.length(), 1e-9);
        // The nearest spot is in doubt on a seam or a crossing, where the share of the length is not.
        for (const double guess : curves.redrawn
                                      ? std::vector{(curves.reversed ? 1 - share : share) * curves.after.length(),
                                                    nearest(curves.after, was).distance}
                                      : std::vector{kept}) {
            auto found = newerKeys.lower_bound(guess);
            if (found == newerKeys.end() ||
                (found != newerKeys.begin() && guess - std::prev(found)->first < found->first - guess))
                --found;
            if ((curves.redrawn ? glm::distance(was, curves.after.positionAtKey(found->second))
                                : std::abs(found->first - kept)) <= curves.slack)
                return found->first;
        }
        return std::nullopt;
    };
    for (Json* place : savedPlaces(older)) {
        const auto key = place->get<double>();
        *place = stillThere(key).value_or(curves.beforeRuler.distanceAt(key));
    }
    // A marker that was carried over to other points has not moved.
    if (!curves.redrawn || curves.before.empty() || curves.after.empty())
        return;
    for (std::size_t i = 0; i < older.spline.markers.size(); ++i) {
        Json& marker = older.saved["markers"][i];
        if (const auto found = newerKeys.find(marker["at"].get<double>()); found != newerKeys.end()) {
            const Vec3 now = curves.after.positionAtKey(found->second);
            if (glm::distance(now, curves.before.positionAtKey(older.spline.markers[i].at)) <= curves.slack)
                marker["position"] = {now.x, now.y, now.z};
        }
    }
}

void compareCurves(const DiffPath& path, const CurvePair& curves, JsonComparison& comparison) {
    if (curves.gap > comparison.tolerance) {
        std::string message = Text::tr("moved by up to {0}, at {1:.1f} m", describeGap(curves.gap), curves.gapAt);
        std::vector<std::string> stretches;
        for (const Vec2& stretch : curves.stretches)
            stretches.push_back(Text::tr("{0:.1f} to {1:.1f} m", stretch.x, stretch.y));
        if (!stretches.empty() && stretches.size() <= 4)
            message += fmt::format(" ({})", fmt::join(stretches, ", "));
        message +=
            "; " + Text::tr("its length was {0:.3f} m, now {1:.3f} m", curves.before.length(), curves.after.length());
        comparison.found.push_back({Difference::Change::Moved, path / "curve", message, curves.gap,
                                    Json{{"length", curves.before.length()}}.dump(),
                                    Json{{"length", curves.after.length()}}.dump(), curves.gapAt, curves.stretches});
    }
    if (curves.reversed) {
        comparison.found.push_back({.path = path / "curve", .message = Text::tr("runs the other way")});
    } else if (curves.redrawn && curves.before.closed() && curves.after.closed()) {
        const double shift = glm::distance(curves.before.positionAtKey(0), curves.after.positionAtKey(0));
        if (shift > curves.gap + curves.slack) {
            comparison.found.push_back({.path = path / "curve",
                                        .message = Text::tr("its start moved by {0}", describeGap(shift)),
                                        .amount = shift});
        }
    }
}

void comparePoints(const DiffPath& path, const Spline& older, const Spline& newer, const CurvePair& curves,
                   bool shapeOnly, Differences& found) {
    if (older.points.size() != newer.points.size()) {
        if (shapeOnly)
            return;
        found.push_back({.path = path / "points",
                         .message = Text::tr("was {0}, now {1}", older.points.size(), newer.points.size()) + "; " +
                                    Text::tr("the curves are within {0}", describeGap(curves.gap)),
                         .before = std::to_string(older.points.size()),
                         .after = std::to_string(newer.points.size())});
        return;
    }
    if (curves.reversed)
        return;
    const auto note = [&](const char* key, const auto& differs) {
        std::vector<std::size_t> changed;
        for (std::size_t i = 0; i < newer.points.size(); ++i) {
            if (differs(older.points[i], newer.points[i]))
                changed.push_back(i);
        }
        if (changed.empty())
            return false;
        const std::size_t listed = std::min<std::size_t>(changed.size(), 8);
        const std::string list = fmt::format("{}{}", fmt::join(changed.begin(), changed.begin() + long(listed), ", "),
                                             listed < changed.size() ? ", …" : "");
        found.push_back({.path = path / "points" / key, .message = Text::tr("changed at these points: {0}", list)});
        return true;
    };
    note("user", [](const Point& a, const Point& b) { return a.unknown != b.unknown; });
    if (shapeOnly)
        return;
    double farthest = 0;
    if (note("position", [&](const Point& a, const Point& b) {
            const double move = glm::distance(older.transform.toWorld(a.position), newer.transform.toWorld(b.position));
            farthest = std::max(farthest, move);
            return a.position != b.position && move > 0;
        })) {
        found.back().change = Difference::Change::Moved;
        found.back().amount = farthest;
        found.back().message += "; " + Text::tr("moved by up to {0}", describeGap(farthest));
    }
    note("mode", [](const Point& a, const Point& b) { return a.mode != b.mode; });
    note("handles", [](const Point& a, const Point& b) { return a.in != b.in || a.out != b.out || a.link != b.link; });
    note("roll", [](const Point& a, const Point& b) { return a.roll != b.roll; });
    note("scale", [](const Point& a, const Point& b) { return a.scale != b.scale; });
}

/// The most that `differ` gives for the keys of one spot on both curves, and the metres along the newer at which it
/// does.
Vec2 largestAlong(CurvePair& curves, const std::vector<double>& keys,
                  const std::function<double(double older, double newer)>& differ) {
    Vec2 largest(0);
    for (const double key : keys) {
        if (const auto older = curves.olderKey(key))
            largest = std::ranges::max(largest, Vec2(differ(*older, key), key), {}, [](const Vec2& v) { return v.x; });
    }
    return {largest.x, curves.afterRuler.distanceAt(largest.y)};
}

void compareFrames(const DiffPath& path, const Spline& older, const Spline& newer, CurvePair& curves,
                   Differences& found) {
    // Moving a point on a slope tilts the frame a little, which is no change of bank.
    const auto sameValues = [](const Point& a, const Point& b) { return a.roll == b.roll && a.scale == b.scale; };
    if (!curves.redrawn && std::ranges::equal(older.points, newer.points, sameValues) && older.up == newer.up &&
        older.upMode == newer.upMode && older.blend == newer.blend && older.closingTurns == newer.closingTurns)
        return;
    const std::vector<double> keys = curves.keysToSample();
    const Vec2 bank = largestAlong(curves, keys, [&](double was, double now) {
        const Frame old = curves.before.frameAtKey(was);
        const Frame frame = curves.after.frameAtKey(now);
        // From level, where there is one, since a turn on a slope changes up but not the bank.
        const auto fromLevel = [](const Frame& each) { return std::atan2(each.right().y, each.up.y); };
        const double turn = std::abs(frame.tangent.y) < 0.7
                                ? fromLevel(frame) - fromLevel(old) * (curves.reversed ? -1 : 1)
                                : std::atan2(glm::dot(old.up, frame.right()), glm::dot(old.up, frame.up));
        return std::abs(std::remainder(glm::degrees(turn), 360));
    });
    const Vec2 scale = largestAlong(curves, keys, [&](double was, double now) {
        const Vec3 step = glm::abs(curves.after.frameAtKey(now).scale - curves.before.frameAtKey(was).scale);
        return std::max({step.x, step.y, step.z});
    });
    // Reshaping keeps the bank and the scale to within these.
    if (bank.x > (curves.redrawn ? 0.25 : 1e-3)) {
        found.push_back({.path = path / "bank",
                         .message = Text::tr("differs by up to {0:.2f}°, at {1:.1f} m", bank.x, bank.y),
                         .amount = bank.x,
                         .at = bank.y});
    }
    if (scale.x > (curves.redrawn ? 0.005 : 1e-6)) {
        found.push_back({.path = path / "scale",
                         .message = Text::tr("differs by up to {0:.4g}, at {1:.1f} m", scale.x, scale.y),
                         .amount = scale.x,
                         .at = scale.y});
    }
}

/// Channels that both have are compared by their values along the curve, and lose their saved keys.
void compareChannels(const DiffPath& path, const SavedSpline& older, const SavedSpline& newer, CurvePair& curves,
                     Differences& found) {
    for (std::size_t i = 0; i < newer.spline.channels.size(); ++i) {
        const Channel& channel = newer.spline.channels[i];
        const Channel* former = older.spline.findChannel(channel.name);
        if (!former || curves.before.empty() || curves.after.empty())
            continue;
        Json& oldKeys = older.saved["channels"][std::size_t(former - older.spline.channels.data())]["keys"];
        Json& newKeys = newer.saved["channels"][i]["keys"];
        if (oldKeys == newKeys && former->blend == channel.blend)
            continue;
        const auto was = MeasuredChannel::of(*former, curves.beforeRuler);
        const auto now = MeasuredChannel::of(channel, curves.afterRuler);
        // A jump must not count for having shifted within the slack, so the values on both sides are tried.
        const double aside = curves.redrawn ? curves.slack : 0;
        std::vector<double> keys = curves.keysToSample();
        for (const Json* saved : {&oldKeys, &newKeys}) {
            for (const Json& key : *saved) {
                for (const double step : {-1e-6 - 2 * aside, 0.0, 2 * aside})
                    keys.push_back(
                        curves.afterRuler.keyAt(std::clamp(key[0].get<double>() + step, 0.0, curves.after.length())));
            }
        }
        const Vec2 largest = largestAlong(curves, keys, [&](double olderKey, double newerKey) {
            const double value = now.valueAt(curves.afterRuler.distanceAt(newerKey));
            const double at = curves.beforeRuler.distanceAt(olderKey);
            const auto [low, high] = std::minmax({was.valueAt(at - aside), was.valueAt(at), was.valueAt(at + aside)});
            return value >= low && value <= high ? 0 : std::abs(value - was.valueAt(at));
        });
        const auto [least, most] = std::ranges::minmax(former->keys, {}, &ChannelKey::value);
        const bool differs = largest.x > (curves.redrawn ? 0.002 * (most.value - least.value) : 0) + 1e-9;
        if (differs) {
            found.push_back({.path = path / "channels" / channel.name,
                             .message = Text::tr("differs by up to {0:.4g}, at {1:.1f} m", largest.x, largest.y),
                             .amount = largest.x,
                             .before = oldKeys.dump(),
                             .after = newKeys.dump(),
                             .at = largest.y});
        }
        if (differs || curves.redrawn)
            oldKeys = newKeys = channel.name;
    }
}

} // namespace

void compareSplines(const SavedSpline& older, const SavedSpline& newer, CurvePair& curves, bool shapeOnly,
                    JsonComparison& comparison) {
    const DiffPath path{"splines", newer.spline.name};
    compareCurves(path, curves, comparison);
    comparePoints(path, older.spline, newer.spline, curves, shapeOnly, comparison.found);
    compareFrames(path, older.spline, newer.spline, curves, comparison.found);
    measureBothPlaces(older, newer, curves);
    compareChannels(path, older, newer, curves, comparison.found);
    for (const char* key : {"autoTangents", "blend", "closingTurns", "smooth", "transform"}) {
        if (shapeOnly)
            older.saved[key] = newer.saved[key] = nullptr;
    }
    comparison.compare(path, older.saved, newer.saved);
}

} // namespace batten::io
