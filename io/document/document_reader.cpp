#include "io/assets/asset_paths.h"
#include "io/document/color_json.h"
#include "io/document/density_json.h"
#include "io/document/document_format.h"
#include "io/document/earth_json.h"
#include "io/document/junctions_json.h"
#include "io/document/motion_json.h"
#include "io/document/names.h"
#include "io/document/parts_json.h"
#include "io/document/places_json.h"
#include "io/document/surfaces_json.h"
#include "io/document/targets_json.h"
#include "io/document/terrain_json.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <map>

namespace batten::io {
namespace {

class DocumentReader {
public:
    DocumentReader(std::string_view text, Notes& notes, SceneFolder folder = {})
        : text_(text), notes_(notes), folder_(std::move(folder)) {}

    Scene read(bool isClipping, const Progress& progress = {}) {
        const Json root = parseJson(text_, [&](std::span<const JsonStep> path, Json& element, std::size_t offset) {
            report(progress, double(offset) / double(text_.size()));
            return takePoint(path, element, offset);
        });
        const JsonValue document(root);
        if (!root.is_object() || !root.contains("format"))
            throw Error(Text::tr("this is JSON, but not a Batten document: it has no \"format\": \"batten\""));
        JsonFields fields(document);
        reading_.version = readVersion(fields);
        if (firstFault_)
            throw Error(*firstFault_);

        Scene scene;
        const JsonValue splines = fields.require("splines");
        for (const JsonValue& value : splines.elements())
            scene.splines.push_back(readSpline(value, scene.splines.size()));
        if (const auto references = fields.find("references")) {
            for (const JsonValue& value : references->elements())
                scene.settings.references.push_back(readReference(value));
        }
        fields.read("flat", scene.settings.flat);
        if (const auto lift = reading_.findNew(fields, "lift"))
            scene.settings.lift = lift->number();
        scene.settings.geoOrigin = readGeoOrigin(fields, reading_);
        scene.settings.credits = readCredits(fields, reading_);
        scene.settings.materials = readMaterials(fields, reading_);
        scene.settings.terrain = readTerrain(fields, reading_, folder_);
        readExportTargets(fields, scene.settings, reading_);
        readJunctions(fields, scene, reading_, notes_);
        motions_.resolve(scene, isClipping);
        scene.settings.unknown = fields.unknown(reading_.unknownNames);
        noteUnknownKeys();
        return scene;
    }

private:
    static int readVersion(JsonFields& fields) {
        const JsonValue format = fields.require("format");
        if (format.text() == "batten-table")
            throw Error(Text::tr("this is a baked table, not a document"));
        if (format.text() != "batten")
            format.failExpecting("\"batten\"");
        const std::int64_t version = fields.require("version").integer(1, std::numeric_limits<std::int32_t>::max());
        if (version > newestDocumentVersion) {
            throw Error(Text::tr("this document is version {0}, and this Batten reads up to version {1}; open it with "
                                 "a newer Batten",
                                 version, newestDocumentVersion));
        }
        return int(version);
    }

    bool takePoint(std::span<const JsonStep> path, const Json& element, std::size_t offset) {
        if (path.size() != 4 || path[0].key != "splines" || !path[1].inArray || path[2].key != "points")
            return false;
        requirePointRoom(++pointCount_);
        if (firstFault_)
            return true;
        try {
            const JsonValue splines(element, "splines");
            const JsonValue spline(element, splines, path[1].index);
            const JsonValue points(element, spline, "points");
            points_[path[1].index].push_back(readPoint(JsonValue(element, points, path[3].index)));
        } catch (const Error& error) {
            // The version may come later in the file, and a newer one would be the real cause.
            firstFault_ = describePlace(text_, offset) + ": " + error.what();
        }
        return true;
    }

    Point readPoint(const JsonValue& value) {
        JsonFields fields(value);
        Point point;
        point.position = fields.require("position").vec3();
        if (const auto mode = fields.find("mode"))
            point.mode = mode->choice<PointMode>(pointModeNames);
        if (const auto link = fields.find("handles"))
            point.link = link->choice<HandleLink>(handleLinkNames);
        fields.read("in", point.in);
        fields.read("out", point.out);
        fields.read("roll", point.roll);
        fields.read("scale", point.scale);
        point.unknown = fields.unknown(reading_.unknownNames);
        return point;
    }

    Transform readTransform(const JsonValue& value) {
        JsonFields fields(value);
        Transform transform;
        fields.read("translation", transform.translation);
        if (const auto rotation = fields.find("rotation")) {
            const Vec4 q = rotation->vec4();
            if (glm::length(q) < 1e-6)
                rotation->failExpecting(Text::tr("a quaternion such as [0, 0, 0, 1]"));
            transform.rotation = Quat(q.w, q.x, q.y, q.z);
        }
        fields.read("scale", transform.scale);
        transform.unknown = fields.unknown(reading_.unknownNames);
        return transform;
    }

    Reference readReference(const JsonValue& value) {
        JsonFields fields(value);
        Reference reference;
        fields.read("name", reference.name);
        reference.kind = fields.require("kind").choice<Reference::Kind>(referenceKindNames);
        reference.path = fields.require("path").text();
        if (const auto transform = fields.find("transform"))
            reference.transform = readTransform(*transform);
        fields.read("visible", reference.visible);
        reference.unknown = fields.unknown(reading_.unknownNames);
        return reference;
    }

    SceneSpline readSpline(const JsonValue& value, std::size_t index) {
        JsonFields fields(value);
        SceneSpline spline;
        if (const auto id = fields.find("id"))
            spline.id = static_cast<SplineId>(id->integer(0, std::numeric_limits<SplineId>::max()));
        spline.name = fmt::format("Spline {}", index + 1);
        fields.read("name", spline.name);
        if (const auto transform = fields.find("transform"))
            spline.transform = readTransform(*transform);
        fields.read("closed", spline.closed);
        if (const auto turns = fields.find("closingTurns"))
            spline.closingTurns = int(turns->integer(-limits::closingTurns, limits::closingTurns));
        fields.read("smooth", spline.smooth);
        fields.read("up", spline.up);
        if (const auto mode = fields.find("upMode"))
            spline.upMode = mode->choice<UpMode>(upModeNames);
        if (const auto rule = fields.find("autoTangents"))
            spline.autoTangents = rule->choice<AutoTangents>(autoTangentsNames);
        if (const auto blend = fields.find("blend"))
            spline.blend = blend->choice<Blend>(blendNames);
        spline.density = readDensity(fields).value_or(TableDensity());
        fields.read("sendToGpu", spline.sendToGpu);
        fields.read("enabled", spline.enabled);
        fields.read("visible", spline.visible);
        if (const JsonValue points = fields.require("points"); !points.json().is_array())
            points.failExpecting(Text::tr("a list"));
        spline.points.assign(std::move_iterator(points_[index].begin()), std::move_iterator(points_[index].end()));
        points_.erase(index);
        spline.parts = readParts(fields, reading_);
        if (const auto width = reading_.findNew(fields, "width"))
            spline.width = width->vec2();
        if (const auto color = reading_.findNew(fields, "color"))
            spline.color = readColor(*color);
        review(spline);
        try {
            spline.channels = readChannels(fields, reading_);
            spline.markers = readMarkers(fields, reading_);
            spline.earthworks = readEarthworks(fields, reading_);
            motions_.read(fields, spline, index);
            requireSoundPlaces(spline);
        } catch (const Error& error) {
            throw Error(Text::tr("spline {0}: {1}", excerpt(spline.name), error.what()));
        }
        spline.unknown = fields.unknown(reading_.unknownNames);
        return spline;
    }

    /// Says where a spline will not be what its file seems to ask for.
    void review(Spline& spline) {
        const std::string name = excerpt(spline.name);
        if (spline.closed && !spline.isLoop()) {
            spline.closed = false;
            notes_.push_back(
                Text::tr("spline {0} is marked closed but has fewer than three points, so it is open", name));
        }
        if (spline.up == Vec3(0))
            notes_.push_back(Text::tr("spline {0} has an up of zero, so +Y is used", name));
        if (std::ranges::any_of(spline.points, [](const Point& point) {
                return point.mode != PointMode::User && (point.in != Vec3(0) || point.out != Vec3(0));
            }))
            notes_.push_back(
                Text::tr("spline {0} has handles that do nothing, on points whose mode is not \"user\"", name));
    }

    void noteUnknownKeys() {
        constexpr std::size_t mostShown = 12;
        // That is where a user's own keys belong.
        reading_.unknownNames.erase("user");
        std::vector<std::string> shown;
        for (const std::string& name : reading_.unknownNames) {
            if (shown.size() <= mostShown)
                shown.push_back(shown.size() < mostShown ? excerpt(name) : "…");
        }
        if (!shown.empty())
            notes_.push_back(
                Text::tr("unknown keys are kept but have no effect: {0}", fmt::format("{}", fmt::join(shown, ", "))));
    }

    std::string_view text_;
    Notes& notes_;
    SceneFolder folder_;
    std::map<std::size_t, std::deque<Point>> points_; ///< By spline. A deque keeps no room to spare as it grows.
    std::size_t pointCount_ = 0;
    std::optional<std::string> firstFault_;
    DocumentReading reading_;
    MotionReader motions_{reading_, notes_};
};

} // namespace

Scene parseDocument(std::string_view text, Notes& notes) {
    return DocumentReader(text, notes).read(true);
}

Reading readDocument(Source& source) {
    Reading reading{.isDocument = true};
    reading.scene = DocumentReader(source.bytes, reading.notes, folderOf(source.path)).read(false, source.progress);
    return reading;
}

} // namespace batten::io
