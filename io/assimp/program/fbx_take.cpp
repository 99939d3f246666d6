#include "io/assimp/program/fbx_take.h"

#include <glm/gtx/euler_angles.hpp>

#include <algorithm>
#include <numbers>

namespace batten::io::assimp {
namespace {

constexpr double filmWidth = 36; ///< Millimetres.

qint64 fbxTime(double seconds) {
    return std::llround(std::min(seconds, 1e8) * 46'186'158'000.0);
}

std::string fbxName(std::string_view name, const char* kind) {
    return std::string(name) + '\0' + '\1' + kind;
}

double focalLength(const WireLens& lens, double fov) {
    return filmWidth / lens.aspect / 2 / std::tan(glm::radians(fov) / 2);
}

/// Degrees about X, Y and Z that never jump. The turn about Y comes last and the roll first, so they are badly behaved
/// only straight up and down. An FBX camera looks along +X.
std::vector<Vec3> fbxAngles(const std::vector<WireKey>& keys, bool isCamera) {
    const int pitch = isCamera ? 2 : 0;
    std::vector<Vec3> all;
    for (const WireKey& key : keys) {
        Vec3 angles;
        if (isCamera) {
            const Mat4 turn = glm::mat4_cast(key.rotation * glm::angleAxis(std::numbers::pi / 2, axisY));
            glm::extractEulerAngleYZX(turn, angles.y, angles.z, angles.x);
        } else {
            glm::extractEulerAngleYXZ(glm::mat4_cast(key.rotation), angles.y, angles.x, angles.z);
        }
        angles = glm::degrees(angles);
        Vec3 other = angles + 180.0;
        other[pitch] = 180 - angles[pitch];
        const Vec3 last = all.empty() ? angles : all.back();
        for (Vec3* each : {&angles, &other})
            *each -= glm::round((*each - last) / 360.0) * 360.0;
        all.push_back(glm::distance(angles, last) <= glm::distance(other, last) ? angles : other);
    }
    return all;
}

} // namespace

void FbxTake::add(std::string node, const WireLens& lens, std::vector<WireKey> keys) {
    seconds_ = std::max(seconds_, keys.back().time);
    motions_[std::move(node)] = {lens, std::move(keys)};
}

qint64 FbxTake::addObject(const char* type, std::string_view name, const char* kind, const char* subtype) {
    objects_.emplace_back(type, ++lastId_, fbxName(name, kind), subtype);
    return lastId_;
}

void FbxTake::animate(qint64 owner, const char* property, const char* shortName, const Motion& motion,
                      const std::vector<std::pair<const char*, std::vector<float>>>& curves) {
    if (layer_ == 0) {
        const qint64 stack = addObject("AnimationStack", "Motion", "AnimStack", "");
        FbxRecord span("Properties70");
        for (const char* stop : {"LocalStop", "ReferenceStop"})
            span.add(FbxRecord("P", stop, "KTime", "Time", "", fbxTime(seconds_)));
        objects_.back().add(std::move(span));
        layer_ = addObject("AnimationLayer", "Motion", "AnimLayer", "");
        objects_.back().add(FbxRecord("Properties70"));
        connections_.emplace_back("C", "OO", layer_, stack);
    }
    const qint64 node = addObject("AnimationCurveNode", shortName, "AnimCurveNode", "");
    FbxRecord resting("Properties70");
    for (const auto& [name, values] : curves)
        resting.add(FbxRecord("P", name, "Number", "", "A", double(values.front())));
    objects_.back().add(std::move(resting));
    connections_.emplace_back("C", "OO", node, layer_);
    connections_.emplace_back("C", "OP", node, owner, property);
    std::vector<qint64> times;
    for (const WireKey& key : motion.keys)
        times.push_back(fbxTime(key.time));
    constexpr qint32 linear = 4;
    for (const auto& [name, values] : curves) {
        connections_.emplace_back("C", "OP", addObject("AnimationCurve", "", "AnimCurve", ""), node, name);
        FbxRecord& curve = objects_.back();
        curve.add(FbxRecord("Default", double(values.front()))).add(FbxRecord("KeyVer", 4008));
        curve.add(FbxRecord("KeyTime", times)).add(FbxRecord("KeyValueFloat", values));
        curve.add(FbxRecord("KeyAttrFlags", std::vector{linear}))
            .add(FbxRecord("KeyAttrDataFloat", std::vector<float>(4)));
        curve.add(FbxRecord("KeyAttrRefCount", std::vector{qint32(times.size())}));
    }
}

void FbxTake::addCamera(qint64 model, const std::string& name, const Motion& motion) {
    constexpr double millimetresInInch = 25.4;
    constexpr qint32 byFocalLength = 3;
    const WireLens& lens = motion.lens;
    const double fov = motion.keys.front().fov;
    const double across = glm::degrees(2 * std::atan(filmWidth / 2 / focalLength(lens, fov)));
    FbxRecord settings("Properties70");
    for (const auto& [key, value] : {std::pair{"AspectWidth", 1080 * lens.aspect},
                                     {"AspectHeight", 1080},
                                     {"FilmWidth", filmWidth / millimetresInInch},
                                     {"FilmHeight", filmWidth / lens.aspect / millimetresInInch},
                                     {"FilmAspectRatio", lens.aspect},
                                     {"NearPlane", lens.nearest},
                                     {"FarPlane", lens.farthest}})
        settings.add(FbxRecord("P", key, "double", "Number", "", value));
    for (const auto& [key, value] : {std::pair{"FieldOfView", across}, {"FieldOfViewX", across}, {"FieldOfViewY", fov}})
        settings.add(FbxRecord("P", key, key, "", "A", value));
    settings.add(FbxRecord("P", "ApertureMode", "enum", "", "", byFocalLength));
    settings.add(FbxRecord("P", "FocalLength", "Number", "", "A", focalLength(lens, fov)));
    const qint64 camera = addObject("NodeAttribute", name, "NodeAttribute", "Camera");
    objects_.back()
        .add(std::move(settings))
        .add(FbxRecord("TypeFlags", "Camera"))
        .add(FbxRecord("GeometryVersion", 124));
    connections_.emplace_back("C", "OO", camera, model);
    if (std::ranges::all_of(motion.keys, [&](const WireKey& key) { return key.fov == fov; }))
        return;
    std::vector<float> lengths;
    for (const WireKey& key : motion.keys)
        lengths.push_back(float(focalLength(lens, key.fov)));
    animate(camera, "FocalLength", "FocalLength", motion, {{"d|FocalLength", std::move(lengths)}});
}

std::optional<FbxRecord> FbxTake::replaceModel(std::string_view properties) {
    // An id, a name and a subtype, each after a letter for its type; a text starts with its length.
    const auto id = qFromLittleEndian<qint64>(&properties.at(1));
    const std::string_view fullName = properties.substr(14, qFromLittleEndian<quint32>(&properties.at(10)));
    const auto found = motions_.find(fullName.substr(0, fullName.find('\0')));
    if (found == motions_.end())
        return std::nullopt;
    const Motion& motion = found->second;
    const bool isCamera = motion.lens.aspect > 0;
    std::vector<Vec3> positions;
    for (const WireKey& key : motion.keys)
        positions.push_back(key.position);

    constexpr qint32 orderXzy = 1;
    constexpr qint32 orderZxy = 4;
    FbxRecord settings("Properties70");
    settings.add(FbxRecord("P", "RotationOrder", "enum", "", "", isCamera ? orderXzy : orderZxy));
    settings.add(FbxRecord("P", "RotationActive", "bool", "", "", 1))
        .add(FbxRecord("P", "InheritType", "enum", "", "", 1));
    settings.add(FbxRecord("P", "DefaultAttributeIndex", "int", "Integer", "", 0));
    const auto move = [&](const char* property, const char* shortName, const std::vector<Vec3>& values) {
        settings.add(FbxRecord("P", property, property, "", "A+", values[0].x, values[0].y, values[0].z));
        std::vector<std::pair<const char*, std::vector<float>>> curves{{"d|X", {}}, {"d|Y", {}}, {"d|Z", {}}};
        for (const Vec3& value : values) {
            for (int axis = 0; axis < 3; ++axis)
                curves[std::size_t(axis)].second.push_back(float(value[axis]));
        }
        animate(id, property, shortName, motion, curves);
    };
    move("Lcl Translation", "T", positions);
    move("Lcl Rotation", "R", fbxAngles(motion.keys, isCamera));
    if (isCamera)
        addCamera(id, found->first, motion);
    FbxRecord model("Model", id, fullName, isCamera ? "Camera" : properties.substr(14 + fullName.size() + 5));
    return model.add(FbxRecord("Version", 232)).add(std::move(settings)).add(FbxRecord("Culling", "CullingOff"));
}

std::vector<FbxRecord> FbxTake::additionsTo(std::string_view section) const {
    if (section != "Definitions" || motions_.empty())
        return section == "Objects" ? objects_ : section == "Connections" ? connections_ : std::vector<FbxRecord>();
    qint32 cameras = 0;
    for (const auto& [name, motion] : motions_)
        cameras += motion.lens.aspect > 0 ? 1 : 0;
    const auto moving = qint32(motions_.size());
    std::vector<FbxRecord> types;
    for (const auto& [type, most] : {std::pair{"NodeAttribute", cameras},
                                     {"AnimationCurveNode", 2 * moving + cameras},
                                     {"AnimationCurve", 6 * moving + cameras}})
        types.emplace_back("ObjectType", type).add(FbxRecord("Count", most));
    return types;
}

} // namespace batten::io::assimp
