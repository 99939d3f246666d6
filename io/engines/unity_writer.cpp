#include "io/engines/curve_export.h"
#include "io/engines/engine_writers.h"
#include "io/engines/pieces.h"
#include "io/json/json_writer.h"
#include "model/curve/table_error.h"

namespace batten::io {
namespace {

/// As objects, which is how JsonUtility reads a Vector3 and a Quaternion.
void writeUnityVector(JsonWriter& json, std::string_view name, const Vec3& v) {
    json.key(name).beginObject().field("x", float(v.x)).field("y", float(v.y)).field("z", float(v.z)).end();
}

void writeUnityKnot(JsonWriter& json, const EngineKnot& knot) {
    const EngineSpace space = EngineSpace::of(Engine::Unity);
    const Vec3 forward = space.direction(knot.frame.tangent);
    const Vec3 up = space.direction(knot.frame.up);
    const Mat3 axes(glm::cross(up, forward), up, forward);
    const Quat rotation = glm::quat_cast(axes);
    const auto local = [&](const Vec3& handle) {
        const Vec3 turned = glm::transpose(axes) * space.point(handle);
        return glm::mix(turned, Vec3(0), glm::lessThan(glm::abs(turned), Vec3(1e-9 * glm::length(turned))));
    };

    json.beginObject();
    writeUnityVector(json, "position", space.point(knot.frame.position));
    writeUnityVector(json, "tangentIn", local(knot.arrive / -3.0));
    writeUnityVector(json, "tangentOut", local(knot.leave / 3.0));
    json.key("rotation").beginObject().field("x", float(rotation.x)).field("y", float(rotation.y));
    json.field("z", float(rotation.z)).field("w", float(rotation.w)).end();
    writeUnityVector(json, "scale", knot.frame.scale);
    json.field("mode", degreesBetween(knot.arrive, knot.leave) < 1e-6 ? "Continuous" : "Broken").end();
}

} // namespace

void writeUnitySplines(const Target& target) {
    constexpr auto lines = JsonWriter::Layout::Lines;
    const std::vector<const SceneSpline*> splines = curvesToExport(target, "Unity", {.roll = true, .scale = true});
    JsonWriter json(target.files.open(target.path));
    json.beginObject(lines).field("format", "batten-unity").field("version", 1).key("splines").beginArray(lines);
    for (std::size_t i = 0; i < splines.size(); ++i) {
        const Curve curve(*splines[i]);
        // The rest of the tolerance is for Unity's own steps, 15 to a segment.
        const Pieces pieces = splitForEngine(curve, {.upTolerance = 0.8 * target.tolerance().up},
                                             partOf(target.progress, i, splines.size()));
        const std::vector<EngineKnot> knots = knotsOfPieces(curve, pieces, false);
        reportCurve(target, curve,
                    {splines[i]->name, knots.size(), pieces.shapeError + float32Floor(curve), pieces.upError},
                    pieces.jumps);

        json.beginObject(lines).field("id", splines[i]->id).field("name", splines[i]->name);
        json.field("closed", curve.closed()).field("length", float(curve.length())).key("knots").beginArray(lines);
        for (const EngineKnot& knot : knots)
            writeUnityKnot(json, knot);
        json.end().end();
    }
    json.end().end();
}

} // namespace batten::io
