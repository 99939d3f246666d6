#include "io/engines/curve_export.h"
#include "io/engines/engine_writers.h"
#include "io/engines/pieces.h"
#include "io/json/json_writer.h"
#include "io/unique_names.h"

#include <cmath>

namespace batten::io {
namespace {

/// An FSplinePoint.
struct UnrealPoint {
    Vec3 position{0};
    Vec3 arrive{0};
    Vec3 leave{0};
    Vec3 rotation{0}; ///< Pitch, yaw and roll, in degrees.
    Vec3 scale{1};
};

/// Unreal's text import takes no exponents, and six places are finer than anything it shows.
std::string unrealNumber(double value) {
    std::string text = fmt::format("{:.6f}", std::round(value * 1e6) / 1e6 + 0.0);
    text.erase(text.find_last_not_of('0') + 1);
    return text.back() == '.' ? text.substr(0, text.size() - 1) : text;
}

/// The FRotator that points +X along `forward` and +Z along `up`.
Vec3 unrealRotator(const Vec3& forward, const Vec3& up) {
    const double level = std::hypot(forward.x, forward.y);
    const double yaw = level > 1e-9 ? std::atan2(forward.y, forward.x) : 0;
    const Vec3 levelRight(-std::sin(yaw), std::cos(yaw), 0);
    const double roll = std::atan2(glm::dot(up, levelRight), glm::dot(glm::cross(up, forward), levelRight));
    return glm::degrees(Vec3(std::atan2(forward.z, level), yaw, roll));
}

/// Unreal blends the points' quaternions without minding their signs, and a whole turn of yaw changes the sign.
Vec3 rotatorNear(Vec3 rotator, const Vec3& before) {
    const auto quaternion = [](const Vec3& r) { return Quat(glm::radians(Vec3(-r.z, -r.x, r.y))); };
    if (glm::dot(quaternion(rotator), quaternion(before)) < 0) {
        // Angles stay within a turn, since Unreal drops whole turns from larger ones.
        double& angle = std::abs(rotator.y) > 1e-3 || std::abs(rotator.z) <= 1e-3 ? rotator.y : rotator.z;
        angle += angle > 0 ? -360 : 360;
    }
    return rotator;
}

std::vector<UnrealPoint> unrealPoints(const Target& target, const Spline& spline, const Progress& progress) {
    const EngineSpace space = EngineSpace::of(Engine::Unreal);
    const Curve curve(spline);
    // Unreal eases its rotations through the points, and the rest of the tolerance is for that.
    const Pieces pieces = splitForEngine(curve, {UpBlend::Rotations, 0.5 * target.tolerance().up}, progress);
    std::vector<UnrealPoint> points;
    for (const EngineKnot& knot : knotsOfPieces(curve, pieces, false)) {
        const Frame& frame = knot.frame;
        const Vec3 rotator = unrealRotator(space.direction(frame.tangent), space.direction(frame.up));
        // Unreal's scale is along, right and up.
        points.push_back({space.point(frame.position), space.point(knot.arrive), space.point(knot.leave),
                          points.empty() ? rotator : rotatorNear(rotator, points.back().rotation),
                          Vec3(frame.scale.z, frame.scale.x, frame.scale.y)});
    }
    reportCurve(target, curve, {spline.name, points.size(), pieces.shapeError, pieces.upError}, pieces.jumps);
    return points;
}

std::vector<const SceneSpline*> curvesForUnreal(const Target& target) {
    return curvesToExport(target, "Unreal", {.roll = true, .scale = true});
}

/// Row names are FNames, and a spreadsheet must not take one for a formula.
UniqueNames unrealRowNames() {
    return UniqueNames("\"' ,.|&!~@#(){}[]=;^%$`+-/\\:");
}

/// In quotes, on one line, and behind an apostrophe if a spreadsheet would run it.
std::string spreadsheetText(const std::string& text) {
    QString cell = QString::fromStdString(text).simplified().replace('"', "\"\"");
    if (!cell.isEmpty() && QStringView(u"=+-@").contains(cell.front()))
        cell.prepend('\'');
    return '"' + cell.toStdString() + '"';
}

using FieldNames = std::array<std::string_view, 3>;
constexpr FieldNames vectorFields{"X", "Y", "Z"};
constexpr FieldNames rotatorFields{"Pitch", "Yaw", "Roll"};

/// Calls `visit` with the name, value and field names of each struct in a point, in FSplinePoint's order.
template <typename Visit>
void visitStructs(const UnrealPoint& point, const Visit& visit) {
    visit("Position", point.position, vectorFields);
    visit("ArriveTangent", point.arrive, vectorFields);
    visit("LeaveTangent", point.leave, vectorFields);
    visit("Rotation", point.rotation, rotatorFields);
    visit("Scale", point.scale, vectorFields);
}

} // namespace

void writeUnrealPointRows(const Target& target) {
    const std::vector<const SceneSpline*> splines = curvesForUnreal(target);
    Sink& sink = target.files.open(target.path);
    sink.write("Name,Spline,ClosedLoop,InputKey,Position,ArriveTangent,LeaveTangent,Rotation,Scale,Type\n");
    for (std::size_t i = 0; i < splines.size(); ++i) {
        const std::string name = spreadsheetText(splines[i]->name);
        std::size_t key = 0;
        for (const UnrealPoint& point : unrealPoints(target, *splines[i], partOf(target.progress, i, splines.size()))) {
            sink.print("S{}_{},{},{},{}", splines[i]->id, key, name, splines[i]->isLoop() ? "True" : "False", key);
            visitStructs(point, [&](std::string_view, const Vec3& v, const FieldNames& fields) {
                sink.print(",\"({}={},{}={},{}={})\"", fields[0], unrealNumber(v.x), fields[1], unrealNumber(v.y),
                           fields[2], unrealNumber(v.z));
            });
            sink.write(",CurveCustomTangent\n");
            ++key;
        }
    }
}

void writeUnrealSplines(const Target& target) {
    constexpr auto lines = JsonWriter::Layout::Lines;
    const std::vector<const SceneSpline*> splines = curvesForUnreal(target);
    JsonWriter json(target.files.open(target.path));
    UniqueNames rows = unrealRowNames();
    json.beginArray(lines);
    for (std::size_t i = 0; i < splines.size(); ++i) {
        json.beginObject(lines).field("Name", rows.take(splines[i]->name)).field("Spline", splines[i]->name);
        json.field("ClosedLoop", splines[i]->isLoop()).key("Points").beginArray(lines);
        std::size_t key = 0;
        for (const UnrealPoint& point : unrealPoints(target, *splines[i], partOf(target.progress, i, splines.size()))) {
            json.beginObject().field("InputKey", key++);
            visitStructs(point, [&](std::string_view name, const Vec3& v, const FieldNames& fields) {
                json.key(name).beginObject().key(fields[0]).raw(unrealNumber(v.x));
                json.key(fields[1]).raw(unrealNumber(v.y)).key(fields[2]).raw(unrealNumber(v.z)).end();
            });
            json.field("Type", "CurveCustomTangent").end();
        }
        json.end().end();
    }
    json.end();
}

} // namespace batten::io
