#include "io/document/names.h"
#include "io/engines/engine_places.h"
#include "io/godot/godot_places.h"
#include "io/godot/godot_values.h"
#include "io/table/places_by_distance.h"
#include "io/unique_names.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace batten::io {
namespace {

/// Godot spells a basis a row at a time. A marker faces +Z along the path, as its follower does.
std::string godotPoseOf(const Frame& frame, bool three) {
    const Mat3 rows = glm::transpose(Mat3(-frame.right(), frame.up, frame.tangent));
    std::string text = three ? "Transform(" : "Transform3D(";
    const char* separator = "";
    for (const Vec3& v : {rows[0], rows[1], rows[2], frame.position}) {
        for (int axis = 0; axis < 3; ++axis)
            text += std::exchange(separator, ", ") + godotReal(v[axis]);
    }
    return text + ')';
}

} // namespace

std::string GodotPlacesWriter::idOf(std::size_t number) const {
    return three_ ? fmt::format("{}", number) : fmt::format("\"Curve_{}\"", number);
}

void GodotPlacesWriter::writeChannels(const SceneSpline& spline) {
    if (spline.channels.empty())
        return;
    const double length = float(Curve(spline).length());
    const double metresPerUnit = three_ && length > 0 ? length : 1;
    for (const PlacesByDistance::NamedChannel& channel : PlacesByDistance::of(spline).channels) {
        const std::vector<ChannelPoint> points = channelPoints(channel, length);
        sink_.print("\n[sub_resource type=\"Curve\" id={}]\nresource_name = {}\n", idOf(++lastId_),
                    spelledForGodot(channel.name));
        // The limits only frame Godot's graph, which needs some height.
        const auto [least, most] = std::ranges::minmax(points, {}, &ChannelPoint::value);
        const std::string low = godotReal(std::min(least.value, 0.0));
        const std::string high = godotReal(std::max(most.value, 1.0));
        if (three_)
            sink_.print("min_value = {}\nmax_value = {}\n", low, high);
        else
            sink_.print("_limits = [{}, {}, 0.0, {}]\n", low, high, godotReal(std::max(length, 0.01)));
        sink_.write("_data = [");
        const char* separator = "";
        for (const ChannelPoint& point : points) {
            // Mode 1 keeps a line straight when its points are dragged in Godot.
            sink_.print("{0}Vector2({1}, {2}), {3}, {4}, {5}, {5}", std::exchange(separator, ", "),
                        godotReal(point.distance / metresPerUnit), godotReal(point.value),
                        godotReal(point.arrive * metresPerUnit), godotReal(point.leave * metresPerUnit),
                        channel.blend == ChannelBlend::Smooth ? 0 : 1);
        }
        sink_.write("]\n");
        if (!three_)
            sink_.print("point_count = {}\n", points.size());
        writeGodotMetadata(sink_, version_, {{"blend", spelledForGodot(nameOf(channel.blend, channelBlendNames))}});
    }
}

void GodotPlacesWriter::writeCurveMetadata(const SceneSpline& spline, bool withMarkers) {
    GodotMetadata metadata;
    if (!spline.channels.empty()) {
        std::string entries;
        for (std::size_t id = lastId_ - spline.channels.size(); const Channel& channel : spline.channels) {
            entries += fmt::format("{}\n{}: SubResource({})", entries.empty() ? "{" : ",",
                                   spelledForGodot(channel.name), idOf(++id));
        }
        metadata.emplace_back("channels", entries + "\n}");
    }
    if (withMarkers && !spline.markers.empty()) {
        std::string items;
        for (const PlacesByDistance::MeasuredMarker& marker : PlacesByDistance::of(spline).markers) {
            items += fmt::format("{}\n{{\"name\": {}, \"distance\": {}", items.empty() ? "[" : ",",
                                 spelledForGodot(marker.name), godotReal(marker.distance));
            items += marker.value.empty() ? "}" : ", \"value\": " + spelledForGodot(Json::parse(marker.value)) + '}';
        }
        metadata.emplace_back("markers", items + "\n]");
    }
    writeGodotMetadata(sink_, version_, metadata);
}

void GodotPlacesWriter::writeMarkerNodes(const SceneSpline& spline, const std::string& pathName, bool flat) {
    if (spline.markers.empty())
        return;
    UniqueNames names(forbiddenInGodotNames);
    names.take("Follower");
    for (const auto& [marker, frame] : posedMarkers(spline.markers, Curve(spline))) {
        sink_.print("\n[node name=\"{}\" type=\"{}{}\" parent=\"{}\"]\n",
                    names.take(marker.name.empty() ? "Marker" : marker.name), three_ ? "Position" : "Marker",
                    flat ? "2D" : "3D", pathName);
        if (flat) {
            sink_.print("position = Vector2({}, {})\nrotation = {}\n", godotReal(frame.position.x),
                        godotReal(frame.position.z), godotReal(std::atan2(frame.tangent.z, frame.tangent.x)));
        } else {
            sink_.print("transform = {}\n", godotPoseOf(frame, three_));
        }
        GodotMetadata metadata{{"name", spelledForGodot(marker.name)}, {"distance", godotReal(frame.distance)}};
        if (!marker.value.empty())
            metadata.emplace_back("value", spelledForGodot(Json::parse(marker.value)));
        writeGodotMetadata(sink_, version_, metadata);
    }
}

} // namespace batten::io
