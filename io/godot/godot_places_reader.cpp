#include "io/document/names.h"
#include "io/engines/engine_places.h"
#include "io/export_report.h"
#include "io/godot/godot_places.h"
#include "io/godot/godot_values.h"
#include "io/text.h"
#include "io/unique_names.h"
#include "model/curve/nearest.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <cmath>

namespace batten::io {
namespace {

/// As it is written, or empty if it is absent.
/// Godot 3 keeps six digits, and a curve's length changes a little as its points are rounded.
double lengthNoise(const Curve& curve) {
    return channelJumpLength(curve.length()) + 1e-5 * curve.length();
}

double keyAtGodotDistance(Ruler& ruler, double distance) {
    const Curve& curve = ruler.curve();
    return distance > curve.length() - lengthNoise(curve) ? double(curve.segmentCount())
                                                          : ruler.keyAt(std::max(distance, 0.0));
}

/// The shortest decimal that is the same float32, so that 0.1 comes back as 0.1.
double asTyped(double value) {
    return parseNumber(fmt::format("{}", float(value))).value_or(value);
}

/// Sorted, with distances in metres.
std::vector<ChannelPoint> pointsOfGodotChannel(const GodotSection& section, double length) {
    const auto data = section.properties.find("_data");
    const bool isList =
        data != section.properties.end() && data->second.starts_with('[') && data->second.ends_with(']');
    const auto items = godotItems(isList ? data->second.substr(1, data->second.size() - 2) : "");
    // Godot gives a vertical line an infinite slope.
    const auto slope = [](std::string_view text) {
        const double number = parseNumber(text).value_or(0);
        return std::isfinite(number) ? number : 0;
    };
    constexpr std::size_t stride = 5; // The position, then the slope and the mode of each side.
    std::vector<ChannelPoint> points;
    for (std::size_t i = 0; i < items.size(); i += stride) {
        const std::vector<double> position = godotNumbers(items[i]);
        if (position.size() != 2 || i + stride > items.size())
            throw Error(Text::tr("a point of a channel is incomplete"));
        points.push_back({position[0], asTyped(position[1]), slope(items[i + 1]), slope(items[i + 2])});
    }
    std::ranges::stable_sort(points, {}, &ChannelPoint::distance);

    const auto limits = section.properties.find("_limits");
    const Json domain = limits == section.properties.end() ? Json() : godotAsJson(limits->second);
    const bool hasDomain = domain.is_array() && domain.size() == 4 && domain[3] != 1;
    if (!hasDomain && !points.empty() && points.back().distance <= 1 && length > 0) {
        for (ChannelPoint& point : points)
            point = {point.distance * length, point.value, point.arrive / length, point.leave / length};
    }
    return points;
}

/// Undoes `channelPoints`: a short ramp becomes a jump, and the points at the ends go if the rest imply them.
MeasuredChannel channelThrough(const std::vector<ChannelPoint>& points, ChannelBlend blend, const Curve& curve) {
    const double length = curve.length();
    MeasuredChannel all{blend, {}, curve.closed() ? length : 0};
    for (const ChannelPoint& point : points) {
        const double distance = point.distance > length - lengthNoise(curve) ? length : std::max(point.distance, 0.0);
        const bool jumps = !all.keys.empty() && distance - all.keys.back().distance < 2 * channelJumpLength(length);
        if (jumps && blend == ChannelBlend::Step)
            all.keys.pop_back();
        else if (jumps)
            all.keys.back().distance = distance;
        all.keys.push_back({distance, point.value});
    }
    const auto [least, most] = std::ranges::minmax(points, {}, &ChannelPoint::value);
    const auto isAlike = [range = most.value - least.value, length](const ChannelPoint& a, const ChannelPoint& b) {
        const auto near = [&](double x, double y) { return std::abs(x - y) <= 1e-4 * (range + std::abs(x)); };
        return std::abs(a.value - b.value) <= 1e-4 * range && near(a.arrive * length, b.arrive * length) &&
               near(a.leave * length, b.leave * length);
    };
    const std::ptrdiff_t atStart = all.keys.front().distance == 0 ? 1 : 0;
    const std::ptrdiff_t atEnd = all.keys.back().distance == length ? 1 : 0;
    for (const auto& [first, last] : {std::pair{atStart, atEnd}, {0, atEnd}, {atStart, 0}}) {
        if (std::ssize(all.keys) <= first + last)
            continue;
        MeasuredChannel fewer{blend, {all.keys.begin() + first, all.keys.end() - last}, all.lap};
        const std::vector<ChannelPoint> implied = channelPoints(fewer, length);
        if (isAlike(implied.front(), points.front()) && isAlike(implied.back(), points.back()))
            return fewer;
    }
    return all;
}

std::optional<Channel> readGodotChannel(std::string name, const GodotSection& section, const Curve& local) {
    const std::vector<ChannelPoint> points = pointsOfGodotChannel(section, local.length());
    if (points.empty() || name.empty())
        return std::nullopt;
    const auto named = std::ranges::find(channelBlendNames, godotText(godotMetadata(section.properties, "blend")));
    Channel channel{std::move(name), named == channelBlendNames.end()
                                         ? ChannelBlend::Smooth
                                         : static_cast<ChannelBlend>(named - channelBlendNames.begin())};
    Ruler ruler(local);
    for (const MeasuredChannel::Key& key : channelThrough(points, channel.blend, local).keys)
        channel.keys.push_back({keyAtGodotDistance(ruler, key.distance), key.value});
    return channel;
}

/// The Curve resource that a value refers to, if it does.
const GodotSection* godotChannelAt(GodotProject& project, const GodotFile& file, std::string_view value) {
    const GodotSection* section = value.ends_with(')') ? file.referredTo(value) : nullptr;
    if (!section || section->attribute("type") != "Curve")
        return nullptr;
    if (section->tag == "sub_resource")
        return section;
    const GodotFile* other = project.open(*section, file);
    return other ? other->mainResource() : nullptr;
}

std::string markerValueText(const Json& value) {
    return value.is_null() ? std::string() : value.dump();
}

} // namespace

void readGodotPlaces(GodotProject& project, const GodotFile& file, const GodotSection& curve, const Curve& local,
                     SceneSpline& spline) {
    if (const std::string_view channels = godotMetadata(curve.properties, "channels"); channels.starts_with('{')) {
        for (const auto& [name, value] : godotPairs(channels)) {
            const GodotSection* section = godotChannelAt(project, file, value);
            if (auto channel = section ? readGodotChannel(godotText(name), *section, local) : std::nullopt)
                spline.channels.push_back(std::move(*channel));
        }
    }
    if (const std::string_view markers = godotMetadata(curve.properties, "markers"); markers.starts_with('[')) {
        Ruler ruler(local);
        for (const std::string_view item : godotItems(markers.substr(1, markers.size() - 2))) {
            GodotSection::Values entries = item.starts_with('{') ? godotEntries(item) : GodotSection::Values();
            const std::optional<double> distance = parseNumber(entries["distance"]);
            if (!distance || !limits::inRange(*distance) || !entries.contains("name"))
                continue;
            spline.markers.push_back({godotText(entries["name"]), keyAtGodotDistance(ruler, *distance),
                                      entries.contains("value") ? markerValueText(godotAsJson(entries["value"])) : ""});
        }
    }
    requireSoundPlaces(spline);
}

std::string_view godotMetadata(const GodotSection::Values& properties, const std::string& name) {
    if (const auto found = properties.find("metadata/" + name); found != properties.end())
        return found->second;
    const auto all = properties.find("__meta__");
    return all == properties.end() ? std::string_view() : godotEntries(all->second)[name];
}

bool hasGodotPlaces(const GodotSection& curve) {
    return !godotMetadata(curve.properties, "channels").empty() || !godotMetadata(curve.properties, "markers").empty();
}

bool isGodotMarker(const GodotNode& node) {
    return node.type == "Marker3D" || node.type == "Marker2D" || node.type == "Position3D" || node.type == "Position2D";
}

Marker readGodotMarker(const GodotNode& node, const Curve& world, const Curve& local, bool flat, Findings& findings) {
    // Nodes have fewer letters to choose from than markers, and must differ. One that was renamed keeps its new name.
    const std::string_view written = godotMetadata(node.properties, "name");
    Marker marker{godotText(written)};
    if (written.empty() ||
        !node.name.starts_with(UniqueNames(forbiddenInGodotNames).take(marker.name.empty() ? "Marker" : marker.name)))
        marker.name = node.name;
    if (const std::string_view value = godotMetadata(node.properties, "value"); !value.empty())
        marker.value = markerValueText(godotAsJson(value));

    const Vec3 origin(node.toWorld(flat)[3]);
    const Vec3 position = flat ? Vec3(origin.x, 0, origin.y) : origin;
    const NearestPlace found = nearestPlace(world, position);
    marker.at = found.place.key();
    // Where a path crosses itself or ends on its start, only the distance tells which pass was meant.
    const double close = flat ? 0.25 : 0.01;
    if (const auto distance = parseNumber(godotMetadata(node.properties, "distance"));
        distance && limits::inRange(*distance)) {
        Ruler ruler(local);
        const double key = keyAtGodotDistance(ruler, *distance);
        if (glm::distance(world.positionAtKey(key), position) <= found.gap + close / 10)
            marker.at = key;
    }
    if (found.gap > close) {
        findings.note(Text::tr("marker {0} is {1} from its path, so it goes to the nearest spot", excerpt(marker.name),
                               describeGap(found.gap, flat)));
    }
    return marker;
}

} // namespace batten::io
