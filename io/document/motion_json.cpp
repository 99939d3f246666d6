#include "io/document/motion_json.h"

#include "io/assets/asset_paths.h"
#include "io/document/names.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <map>

namespace batten::io {
namespace {

constexpr std::pair<std::string_view, std::optional<double> ForceLimits::*> forceLimitKeys[] = {
    {"up", &ForceLimits::up},
    {"down", &ForceLimits::down},
    {"side", &ForceLimits::side},
    {"ahead", &ForceLimits::ahead}};

PlaceRange requiredRange(JsonFields& fields) {
    const Vec2 ends = fields.require("range").vec2();
    return {ends.x, ends.y};
}

Drive readDrive(const JsonValue& value, DocumentReading& reading) {
    JsonFields fields(value);
    Drive drive{requiredRange(fields), fields.require("speed").number()};
    fields.read("acceleration", drive.acceleration);
    drive.unknown = fields.unknown(reading.unknownNames);
    return drive;
}

ForceLimits readForceLimits(const JsonValue& value, DocumentReading& reading) {
    JsonFields fields(value);
    ForceLimits limits;
    for (const auto& [key, member] : forceLimitKeys) {
        if (const auto given = fields.find(key))
            limits.*member = given->number();
    }
    limits.unknown = fields.unknown(reading.unknownNames);
    return limits;
}

Train readTrain(const JsonValue& value, DocumentReading& reading) {
    JsonFields fields(value);
    Train train;
    fields.read("model", train.model);
    if (const auto count = fields.find("count"))
        train.count = int(count->integer(1, limits::cars));
    fields.read("spacing", train.spacing);
    if (const auto forward = fields.find("forward"))
        train.forward = forward->choice<ForwardAxis>(forwardAxisNames);
    fields.read("size", train.size);
    fields.read("offset", train.offset);
    train.unknown = fields.unknown(reading.unknownNames);
    return train;
}

bool hasCoastingSettings(const Motion& motion) {
    return motion.friction != 0 || motion.drag != 0 || !motion.drives.empty();
}

void writeCoasting(JsonWriter& json, const Motion& motion) {
    json.field("friction", motion.friction).field("drag", motion.drag);
    if (motion.drives.empty())
        return;
    json.key("drives").beginArray();
    for (const Drive& drive : motion.drives) {
        json.beginObject().field("range", Vec2(drive.range.from, drive.range.to)).field("speed", drive.speed);
        json.field("acceleration", drive.acceleration).raw(drive.unknown.members()).end();
    }
    json.end();
}

void writeTrain(JsonWriter& json, const Train& train, const SceneFolder& from, const SceneFolder& to) {
    json.key("train").beginObject();
    if (!train.model.empty())
        json.field("model", isBuiltInModel(train.model) ? train.model : rebasedAsset(train.model, from, to));
    json.field("count", train.count).field("spacing", train.spacing);
    if (train.forward != ForwardAxis::PlusZ)
        json.field("forward", nameOf(train.forward, forwardAxisNames));
    if (train.size != 1)
        json.field("size", train.size);
    if (train.offset != Vec2(0))
        json.field("offset", train.offset);
    json.raw(train.unknown.members()).end();
}

void writeCameraRig(JsonWriter& json, const CameraRig& camera) {
    json.key("camera").beginObject().field("fov", camera.fov);
    if (camera.aspect != CameraRig().aspect)
        json.field("aspect", camera.aspect);
    if (!camera.targets.empty()) {
        json.key("targets").beginArray(JsonWriter::Layout::Lines);
        for (const CameraTarget& target : camera.targets) {
            json.beginObject().field("range", Vec2(target.range.from, target.range.to));
            if (target.spline != 0)
                json.field("spline", target.spline);
            else
                json.field("position", target.position);
            json.field("ease", target.ease).raw(target.unknown.members()).end();
        }
        json.end();
    }
    json.raw(camera.unknown.members()).end();
}

} // namespace

Motion MotionReader::readMotion(const JsonValue& value, const std::string& splineName) {
    JsonFields fields(value);
    Motion motion;
    const auto gravity = fields.find("gravity");
    const auto duration = fields.find("duration");
    const auto speed = fields.find("speed");
    if (gravity && gravity->flag())
        motion.kind = MotionKind::Gravity;
    if (speed)
        (motion.kind == MotionKind::Gravity ? motion.startSpeed : motion.speed) = speed->positive();
    if (duration) {
        motion.duration = duration->positive();
        if (speed || motion.kind == MotionKind::Gravity)
            value.fail(Text::tr("a \"duration\" cannot go with a \"speed\" or with \"gravity\""));
        motion.kind = MotionKind::Duration;
    }
    fields.read("easeIn", motion.easeIn);
    fields.read("easeOut", motion.easeOut);
    fields.read("friction", motion.friction);
    fields.read("drag", motion.drag);
    if (const auto drives = fields.find("drives")) {
        for (const JsonValue& drive : drives->elements())
            motion.drives.push_back(readDrive(drive, reading_));
    }
    if (const auto limits = fields.find("limits"))
        motion.limits = readForceLimits(*limits, reading_);
    if (const auto train = fields.find("train"))
        motion.train = readTrain(*train, reading_);
    motion.unknown = fields.unknown(reading_.unknownNames);

    const std::string name = excerpt(splineName);
    if (!gravity && hasCoastingSettings(motion))
        notes_.push_back(
            Text::tr("spline {0} has friction, drag or drives, which do nothing without \"gravity\"", name));
    if (!duration && motion.easeIn + motion.easeOut > 0)
        notes_.push_back(Text::tr("spline {0} has eases, which do nothing without a \"duration\"", name));
    return motion;
}

CameraRig MotionReader::readCamera(const JsonValue& value, std::size_t spline) {
    JsonFields fields(value);
    CameraRig camera;
    fields.read("fov", camera.fov);
    fields.read("aspect", camera.aspect);
    const auto targets = fields.find("targets");
    for (const JsonValue& each : targets ? targets->elements() : std::vector<JsonValue>()) {
        JsonFields own(each);
        CameraTarget target{requiredRange(own)};
        const auto position = own.find("position");
        const auto followed = own.find("spline");
        if (position.has_value() == followed.has_value())
            each.fail(Text::tr("a target needs either a \"position\" or a \"spline\""));
        if (position) {
            target.position = position->vec3();
        } else if (followed->json().is_string()) {
            namings_.push_back({spline, camera.targets.size(), followed->text()});
        } else {
            target.spline = SplineId(followed->integer(1, std::numeric_limits<SplineId>::max()));
            namings_.push_back({spline, camera.targets.size()});
        }
        own.read("ease", target.ease);
        target.unknown = own.unknown(reading_.unknownNames);
        camera.targets.push_back(std::move(target));
    }
    camera.unknown = fields.unknown(reading_.unknownNames);
    return camera;
}

void MotionReader::read(JsonFields& fields, SceneSpline& spline, std::size_t index) {
    if (const auto motion = reading_.findNew(fields, "motion"))
        spline.motion = readMotion(*motion, spline.name);
    if (const auto camera = reading_.findNew(fields, "camera"))
        spline.camera = readCamera(*camera, index);
    if (const auto heartline = reading_.findNew(fields, "heartline"))
        spline.heartline = heartline->number();
}

void MotionReader::resolve(Scene& scene, bool isClipping) const {
    if (namings_.empty())
        return;
    // With the ids that the splines are about to be given.
    Scene numbered{{.exportTargets = scene.settings.exportTargets}};
    for (const SceneSpline& spline : scene.splines)
        numbered.splines.emplace_back().id = spline.id;
    numbered.assignIds();
    std::map<std::string_view, std::size_t> byName;
    std::map<SplineId, std::size_t> byId;
    for (std::size_t i = 0; i < scene.splines.size(); ++i) {
        byName.emplace(scene.splines[i].name, i);
        byId.emplace(numbered.splines[i].id, i);
    }
    const auto indexIn = [&](const auto& indices, const auto& key) {
        return indices.contains(key) ? indices.at(key) : scene.splines.size();
    };
    for (const Naming& naming : namings_) {
        SceneSpline& camera = scene.splines[naming.spline];
        SplineId& id = camera.camera->targets[naming.target].spline;
        const std::size_t index = naming.name ? indexIn(byName, *naming.name) : indexIn(byId, id);
        const auto fail = [&](const std::string& cause) {
            throw Error(Text::tr("spline {0}: {1}", excerpt(camera.name),
                                 fmt::format("camera.targets[{}].spline: {}", naming.target, cause)));
        };
        if (index == naming.spline)
            fail(Text::tr("a camera cannot follow its own spline"));
        if (index < scene.splines.size())
            id = numbered.splines[index].id;
        else if (naming.name)
            fail(Text::tr("no spline is named {0}", excerpt(*naming.name)));
        else if (!isClipping)
            fail(Text::tr("no spline has the id {0}", id));
    }
}

void writeMotion(JsonWriter& json, const SplineContents& spline, const SceneFolder& from, const SceneFolder& to) {
    if (const std::optional<Motion>& motion = spline.motion) {
        // Drives are kept while another kind is tried.
        const bool coasts = motion->kind == MotionKind::Gravity;
        json.key("motion").beginObject();
        if (coasts || hasCoastingSettings(*motion))
            json.field("gravity", coasts);
        if (motion->kind == MotionKind::Duration)
            json.field("duration", motion->duration).field("easeIn", motion->easeIn).field("easeOut", motion->easeOut);
        else if (!coasts || motion->startSpeed > 0)
            json.field("speed", coasts ? motion->startSpeed : motion->speed);
        if (coasts || hasCoastingSettings(*motion))
            writeCoasting(json, *motion);
        if (motion->limits != ForceLimits()) {
            json.key("limits").beginObject();
            for (const auto& [key, member] : forceLimitKeys) {
                if (const std::optional<double>& limit = motion->limits.*member)
                    json.field(key, *limit);
            }
            json.raw(motion->limits.unknown.members()).end();
        }
        if (motion->train)
            writeTrain(json, *motion->train, from, to);
        json.raw(motion->unknown.members()).end();
    }
    if (spline.camera)
        writeCameraRig(json, *spline.camera);
    if (spline.heartline != 0)
        json.field("heartline", spline.heartline);
}

} // namespace batten::io
