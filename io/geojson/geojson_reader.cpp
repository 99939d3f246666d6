#include "io/geojson/geojson_format.h"
#include "io/json/json_fields.h"
#include "io/maps/map_curves.h"
#include "io/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace batten::io {
namespace {

/// How the numbers of a position become degrees. Before 2016 a file could choose, with a `crs`.
class GeoJsonAxes {
public:
    GeoJsonAxes() = default;
    explicit GeoJsonAxes(const JsonValue& crs) {
        const Json::json_pointer named("/properties/name");
        const Json::json_pointer coded("/properties/code");
        const Json& given = crs.json().contains(named)   ? crs.json()[named]
                            : crs.json().contains(coded) ? crs.json()[coded]
                                                         : crs.json();
        const std::string name = given.is_string() ? given.get<std::string>() : given.dump();
        static const QRegularExpression lastNumber(R"((\d{1,9})h?$)");
        const int code = lastNumber.match(QString::fromStdString(name).right(16)).captured(1).toInt();
        isWeb_ = code == 3857 || code == 900913 || code == 102100 || code == 3785;
        grid_ = MercatorGrid::ofCode(code);
        // EPSG numbers its systems in degrees from 4000, and the datums of today are within metres of each other.
        if (!isWeb_ && !grid_ && code != 84 && code != 83 && code / 1000 != 4)
            crs.fail(Text::tr("Batten does not know the coordinate system {0}; save the file in WGS 84 (EPSG:4326)",
                              excerpt(name)));
    }

    void toDegrees(std::span<Vec3> positions) const {
        const std::vector<GeoPlace> places =
            grid_ ? grid_->toEarth(std::vector<Vec2>(positions.begin(), positions.end())) : std::vector<GeoPlace>();
        for (std::size_t i = 0; i < places.size(); ++i)
            positions[i] = {places[i].longitude, places[i].latitude, positions[i].z};
        for (Vec3& position : isWeb_ ? positions : std::span<Vec3>()) {
            const Vec2 radians = Vec2(position) / MercatorGrid().radius;
            position = {glm::degrees(radians.x), glm::degrees(std::atan(std::sinh(radians.y))), position.z};
        }
    }

private:
    bool isWeb_ = false;
    std::optional<MercatorGrid> grid_;
};

class GeoJsonReader {
public:
    explicit GeoJsonReader(const Source& source) : source_(source), map_(source, source.options.channels) {}

    Reading read() && {
        const Json root = parseJson(source_.bytes, std::bind_front(&GeoJsonReader::takePosition, this));
        const JsonValue document(root);
        if (root.is_array()) {
            for (const JsonValue& object : document.elements())
                readObject(object, {});
        } else {
            readObject(document, {});
        }
        return std::move(map_).finish(Text::tr("Save a LineString or a Polygon in it"));
    }

private:
    /// What an object has from those round it.
    struct Context {
        GeoJsonAxes axes;
        std::string name;
        const Json* times = nullptr; ///< Shaped as the coordinates are.
    };
    struct Positions {
        std::vector<Vec3> numbers;
        std::vector<std::size_t> offsets; ///< Into the text.
    };

    static std::optional<Vec3> numbersOf(const Json& position) {
        if (!position.is_array() || position.size() < 2 || !position[0].is_number() || !position[1].is_number() ||
            (position.size() > 2 && !position[2].is_number() && !position[2].is_null()))
            return std::nullopt;
        return Vec3(position[0].get<double>(), position[1].get<double>(),
                    position.size() > 2 && position[2].is_number() ? position[2].get<double>() : NAN);
    }

    /// Keeps positions out of the tree. The first of each array leaves the index of its list there, as a kind of
    /// value that no text can give.
    bool takePosition(std::span<const JsonStep> path, Json& element, std::size_t offset) {
        report(source_.progress, double(offset) / double(2 * source_.bytes.size()));
        const auto member =
            std::find_if(path.rbegin(), path.rend(), [](const JsonStep& step) { return !step.inArray; });
        if (!element.is_array() || member == path.rend() || member->key != "coordinates")
            return false;
        const std::optional<Vec3> numbers = numbersOf(element);
        const bool isFirst = path.back().index == 0;
        if (!numbers || (!isFirst && (lists_.empty() || lists_.back().numbers.size() != path.back().index)))
            return false;
        map_.count();
        if (isFirst) {
            element = Json::binary({}, lists_.size());
            lists_.emplace_back();
        }
        lists_.back().numbers.push_back(*numbers);
        lists_.back().offsets.push_back(offset);
        return !isFirst;
    }

    static Vec3 checkedPosition(const Vec3& numbers) {
        try {
            return mapPosition(numbers.y, numbers.x, numbers.z);
        } catch (const Error& error) {
            throw Error(Text::tr("{0}. GeoJSON gives longitude and then latitude, in degrees", error.what()));
        }
    }

    [[noreturn]] static void failAtPosition(const JsonValue& value) {
        value.fail(Text::tr("each position needs a longitude and a latitude, as numbers"));
    }

    std::vector<Vec3> positionsIn(const JsonValue& value, const Context& context) {
        const Json& list = value.json();
        if (list.is_array() && list.empty())
            return {};
        if (!list.is_array() || list.size() != 1 || !list[0].is_binary())
            failAtPosition(value);
        Positions positions = std::move(lists_[std::size_t(list[0].get_binary().subtype())]);
        context.axes.toDegrees(positions.numbers);
        for (std::size_t i = 0; i < positions.numbers.size(); ++i) {
            try {
                positions.numbers[i] = checkedPosition(positions.numbers[i]);
            } catch (const Error& error) {
                throw Error(describePlace(source_.bytes, positions.offsets[i]) + ": " + error.what());
            }
        }
        return std::move(positions.numbers);
    }

    /// `depth` is how many levels of arrays stand round each line.
    void readLines(const JsonValue& value, int depth, bool areRings, const Context& context, const Json* times) {
        const bool hasTimes = times && times->is_array();
        if (depth > 0) {
            for (std::size_t i = 0; const JsonValue& inner : value.elements()) {
                readLines(inner, depth - 1, areRings, context, hasTimes && i < times->size() ? &(*times)[i] : nullptr);
                ++i;
            }
            return;
        }
        PointRun run{context.name, positionsIn(value, context), areRings};
        for (std::size_t i = 0; hasTimes && i < times->size(); ++i) {
            const Json& time = (*times)[i];
            // As a number it is JavaScript's, in milliseconds.
            constexpr double farFuture = 1e11;
            if (const double number = time.is_number() ? time.get<double>() : 0; time.is_number())
                map_.addValue(run, i, timeChannel, fmt::format("{}", number > farFuture ? number / 1000 : number));
            else if (time.is_string())
                map_.addValue(run, i, timeChannel, time.get_ref<const std::string&>());
        }
        map_.add(std::move(run));
    }

    void readPoint(const JsonValue& value, const Context& context) {
        std::optional<Vec3> numbers = numbersOf(value.json());
        if (!numbers && !value.json().empty())
            failAtPosition(value);
        if (!numbers)
            return;
        context.axes.toDegrees({&*numbers, 1});
        try {
            map_.addWaypoint(context.name, checkedPosition(*numbers));
        } catch (const Error& error) {
            value.fail(error.what());
        }
    }

    static void readProperties(const Json& feature, Context& context) {
        const auto properties = feature.find("properties");
        if (properties == feature.end() || !properties->is_object())
            return;
        for (const std::string_view wanted : {"id", "ref", "label", "title", "name"}) {
            for (const auto& item : properties->items()) {
                if (item.value().is_string() && !item.value().get_ref<const std::string&>().empty() &&
                    asciiLower(item.key()) == wanted)
                    context.name = item.value().get<std::string>();
            }
        }
        static const Json::json_pointer places[] = {Json::json_pointer("/coordTimes"),
                                                    Json::json_pointer("/coordinateProperties/times")};
        for (const Json::json_pointer& place : places)
            context.times = properties->contains(place) ? &(*properties)[place] : context.times;
    }

    void readCredits(JsonFields& fields) {
        for (const char* key : {"copyright", "attribution", "credits"}) {
            const std::optional<JsonValue> given = fields.find(key);
            if (!given || given->json().is_object())
                continue;
            // Anything but an array is its own only element.
            for (const Json& credit : given->json())
                map_.addCredit(credit.is_string() ? credit.get<std::string>() : "");
        }
    }

    void readObject(const JsonValue& value, Context context) {
        report(source_.progress, 0.5);
        JsonFields fields(value);
        if (const auto crs = fields.find("crs"))
            context.axes = GeoJsonAxes(*crs);
        readCredits(fields);
        const JsonValue given = fields.require("type");
        const std::string type = asciiLower(given.text());
        if (type == "featurecollection" || type == "geometrycollection") {
            const JsonValue members = fields.require(type == "featurecollection" ? "features" : "geometries");
            for (const JsonValue& member : members.elements())
                readObject(member, context);
        } else if (type == "feature") {
            readProperties(value.json(), context);
            if (const auto geometry = fields.find("geometry"))
                readObject(*geometry, context);
            else
                map_.findings().skip(Text::tr("features without a shape"));
        } else if (type == "point") {
            readPoint(fields.require("coordinates"), context);
        } else if (type == "multipoint") {
            for (const Vec3& position : positionsIn(fields.require("coordinates"), context))
                map_.addWaypoint(context.name, position);
        } else if (type == "linestring" || type == "multilinestring" || type == "polygon" || type == "multipolygon") {
            const bool areRings = type.ends_with("polygon");
            readLines(fields.require("coordinates"), int(areRings) + int(type.starts_with("multi")), areRings, context,
                      context.times);
        } else {
            given.failExpecting(Text::tr("a type of GeoJSON, such as \"LineString\""));
        }
    }

    const Source& source_;
    MapCurves map_;
    std::vector<Positions> lists_;
};

} // namespace

Reading readGeoJson(Source& source) {
    return GeoJsonReader(source).read();
}

bool isGeoJson(const Source& source) {
    static const QRegularExpression type(
        R"re(^"type"\s*:\s*"(Feature|FeatureCollection|GeometryCollection|Topology|(Multi)?(LineString|Polygon))")re");
    const std::string& text = source.bytes;
    // A document may hold some among its user's keys.
    if (text.find("\"splines\"") != std::string::npos && text.find("\"batten") != std::string::npos)
        return false;
    // Where keys are sorted, the type follows any amount of coordinates.
    for (std::size_t at = 0; (at = text.find("\"type\"", at)) != std::string::npos; ++at) {
        if (type.match(QString::fromStdString(text.substr(at, 64))).hasMatch())
            return true;
    }
    return false;
}

} // namespace batten::io
