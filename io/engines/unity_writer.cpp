#include "io/document/names.h"
#include "io/engines/curve_export.h"
#include "io/engines/engine_places.h"
#include "io/engines/engine_writers.h"
#include "io/engines/unity_spline.h"
#include "io/json/json_writer.h"
#include "io/table/places_by_distance.h"
#include "model/curve/table_error.h"
#include "model/routes/network.h"

#include <algorithm>

namespace batten::io {
namespace {

/// As objects, which is how JsonUtility reads a Vector3 and a Quaternion.
void writeUnityVector(JsonWriter& json, std::string_view name, const glm::vec3& v) {
    json.key(name).beginObject().field("x", v.x).field("y", v.y).field("z", v.z).end();
}

void writeUnityRotation(JsonWriter& json, const glm::quat& q) {
    json.key("rotation").beginObject().field("x", q.x).field("y", q.y).field("z", q.z).field("w", q.w).end();
}

void writeUnityKnot(JsonWriter& json, const UnityKnot& knot) {
    json.beginObject();
    writeUnityVector(json, "position", knot.position);
    writeUnityVector(json, "tangentIn", knot.in);
    writeUnityVector(json, "tangentOut", knot.out);
    writeUnityRotation(json, knot.rotation);
    writeUnityVector(json, "scale", knot.scale);
    json.field("mode", knot.continuous ? "Continuous" : "Broken").end();
}

/// As SplineData holds them, for blending in straight lines. Indices are shares of the length, because Unity measures
/// roughly, and on a loop would take a distance just past its own length for a second lap.
void writeUnityChannels(JsonWriter& json, const SceneSpline& spline, double length) {
    if (spline.channels.empty())
        return;
    json.key("channels").beginArray(JsonWriter::Layout::Lines);
    for (const PlacesByDistance::NamedChannel& channel : PlacesByDistance::of(spline).channels) {
        json.beginObject().field("name", channel.name).key("points").beginArray();
        for (const ChannelPoint& point : channelPolyline(channel, length)) {
            json.beginObject().field("t", float(length > 0 ? point.distance / length : 0));
            json.field("value", float(point.value)).end();
        }
        json.end().end();
    }
    json.end();
}

/// A value is text, since JsonUtility reads only what has a fixed type.
void writeUnityMarkers(JsonWriter& json, const SceneSpline& spline, const Curve& curve) {
    if (spline.markers.empty())
        return;
    json.key("markers").beginArray(JsonWriter::Layout::Lines);
    for (const auto& [marker, frame] : posedMarkers(spline.markers, curve)) {
        UnitySpline alone;
        alone.setKnots({{frame, frame.tangent, frame.tangent}}, false);
        json.beginObject().field("name", marker.name).field("distance", float(frame.distance));
        writeUnityVector(json, "position", alone.knots().front().position);
        writeUnityRotation(json, alone.knots().front().rotation);
        json.field("value", marker.value).end();
    }
    json.end();
}

/// A spline's place in the file, and the metres to each of its knots.
using UnityKnotDistances = std::map<SplineId, std::pair<std::size_t, std::vector<double>>>;

/// Each of a spline's points is a knot, unless it repeats its neighbour.
void writeUnityJunctions(JsonWriter& json, const Network& network, const UnityKnotDistances& splines) {
    if (network.nodes().empty())
        return;
    json.key("junctions").beginArray(JsonWriter::Layout::Lines);
    for (const Network::Node& node : network.nodes()) {
        json.beginObject().field("name", node.name).field("kind", nameOf(node.kind, junctionKindNames));
        json.key("knots").beginArray();
        for (const std::size_t index : node.arms) {
            const Network::Arm& arm = network.arms()[index];
            const auto& [place, distances] = splines.at(arm.spline);
            auto knot = std::ranges::lower_bound(distances, arm.distance * (1 - 1e-9));
            if (knot == distances.end())
                knot = network.line(arm.spline).curve.closed() ? distances.begin() : knot - 1;
            json.beginObject().field("spline", place).field("knot", knot - distances.begin()).end();
        }
        json.end().end();
    }
    json.end();
}

} // namespace

void writeUnitySplines(const Target& target) {
    constexpr auto lines = JsonWriter::Layout::Lines;
    const std::vector<const SceneSpline*> splines =
        curvesToExport(target, "Unity", {.roll = true, .scale = true, .places = true, .junctions = true});
    // A shorter piece would have handles that Unity ignores when it works out the up.
    const SplitRule rule{.upTolerance = target.tolerance().up, .shortest = 0.003};
    JsonWriter json(target.files.open(target.path));
    json.beginObject(lines).field("format", "batten-unity").field("version", 1).key("splines").beginArray(lines);
    UnityKnotDistances distances;
    for (std::size_t i = 0; i < splines.size(); ++i) {
        const Curve curve(*splines[i]);
        UnitySpline unity;
        const KnotFit fit = fitKnots(curve, rule, unity, partOf(target.progress, i, splines.size()));
        if (!splines[i]->ties.empty())
            distances[splines[i]->id] = {i, unity.distances()};
        // Between the places measured, a position may round the other way.
        reportCurve(target, curve, {splines[i]->name, fit.knots, fit.positionError + float32Floor(curve), fit.upError},
                    fit.jumps);

        json.beginObject(lines).field("id", splines[i]->id).field("name", splines[i]->name);
        json.field("closed", curve.closed()).field("length", float(curve.length())).key("knots").beginArray(lines);
        for (const UnityKnot& knot : unity.knots())
            writeUnityKnot(json, knot);
        json.end();
        writeUnityChannels(json, *splines[i], float(curve.length()));
        writeUnityMarkers(json, *splines[i], curve);
        json.end();
    }
    writeUnityJunctions(json.end(), Network::of(target.scene), distances);
    json.end();
}

} // namespace batten::io
