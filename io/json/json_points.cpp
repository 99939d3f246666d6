#include "io/json/json_points.h"

#include "io/import/point_curves.h"
#include "io/json/json_attitude.h"
#include "io/json/json_parser.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace batten::io {
namespace {

bool isOneOfKeys(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, asciiLower(key)) > 0;
}

/// x, y and z as the file gives them: null for a lost sample, and no pointer for one that it leaves out.
using JsonCoordinates = std::array<const Json*, 3>;

std::optional<JsonCoordinates> coordinatesOf(const Json& value) {
    JsonCoordinates found{};
    if (value.is_array() && (value.size() == 2 || value.size() == 3) &&
        std::ranges::none_of(value, &Json::is_structured)) {
        std::ranges::transform(value, found.begin(), [](const Json& coordinate) { return &coordinate; });
        return found;
    }
    if (!value.is_object())
        return std::nullopt;
    for (const auto& [key, member] : value.items()) {
        if (isOneOfKeys(key, {"x", "y", "z"}) && !member.is_structured())
            found[std::size_t(asciiLower(key).front() - 'x')] = &member;
        else if (isOneOfKeys(key, {"position", "pos", "location", "translation", "point", "p", "co"}) &&
                 coordinatesOf(member))
            return coordinatesOf(member);
    }
    return found[0] && (found[1] || found[2]) ? std::optional(found) : std::nullopt;
}

class JsonPointReader {
public:
    JsonPointReader(const QString& path, std::string_view text) : text_(text), findings_(path) {}

    Reading read() && {
        const Json root = parseJson(text_, std::bind_front(&JsonPointReader::take, this));
        // A mesh's faces and a curve's tangents are arrays of three numbers too.
        const bool anyKnown = std::ranges::any_of(lists_, &List::known);
        std::vector<PointRun> runs;
        bool hasZ = false;
        for (List& list : lists_) {
            if ((anyKnown && !list.known) || (list.run.positions.empty() && list.fault.empty())) {
                findings_.skip(Text::tr("other arrays"));
                continue;
            }
            if (!list.fault.empty())
                throw Error(list.fault);
            const auto beside = [&](const char* key) {
                const Json::json_pointer place = list.place.parent_pointer() / key;
                return !list.place.empty() && root.contains(place) ? root[place] : Json();
            };
            if (const Json name = beside("name"); name.is_string())
                list.run.name = name;
            list.run.closed = beside("closed") == true || beside("loop") == true || beside("cyclic") == true;
            if (const std::size_t before = root.contains(list.place) ? root[list.place].size() : 0; before > 0)
                findings_.skip(Text::tr("entries before an array's first point"), before);
            if (list.lost > 0)
                findings_.note(lostSamplesNote(describePlace(text_, list.firstLost), list.lost));
            if (list.hasExtras)
                findings_.note(list.run.attitudes.values.empty()
                                   ? Text::tr("only the positions of the points are read")
                                   : Text::tr("only the positions and the bank of the points are read"));
            hasZ = hasZ || list.hasZ;
            runs.push_back(std::move(list.run));
        }
        std::vector<Attitudes> attitudes = addPointRuns(std::move(runs), findings_);
        Reading reading = std::move(findings_).finish(
            Text::tr("As JSON, Batten reads its own documents and tables, and arrays of points with two or three "
                     "coordinates each, such as [[0, 0, 0], [10, 0, 5]]"));
        reading.attitudes = std::move(attitudes);
        reading.up = hasZ ? UpAxis::Y : UpAxis::Z;
        return reading;
    }

private:
    struct List {
        Json::json_pointer place;
        bool known = false; ///< Its key says that it holds a curve's points.
        PointRun run;
        bool hasZ = false;
        bool hasExtras = false;
        std::size_t lost = 0;
        std::size_t firstLost = 0; ///< An offset into the text.
        std::string fault;         ///< Matters only if the list is used.
    };

    List* listAt(std::span<const JsonStep> path, bool create) {
        Json::json_pointer place;
        std::string key;
        for (const JsonStep& step : path.first(path.size() - 1)) {
            place /= step.inArray ? std::to_string(step.index) : step.key;
            key = step.inArray ? key : step.key;
        }
        if (const auto found = listOfPlace_.find(place.to_string()); found != listOfPlace_.end())
            return &lists_[found->second];
        if (!create)
            return nullptr;
        listOfPlace_.emplace(place.to_string(), lists_.size());
        const bool known =
            isOneOfKeys(key, {"points", "positions", "vertices", "waypoints", "path", "coordinates", "coords"});
        return &lists_.emplace_back(List{place, known, {known ? "" : key}});
    }

    bool take(std::span<const JsonStep> path, const Json& element, std::size_t offset) {
        const std::optional<JsonCoordinates> coordinates = coordinatesOf(element);
        // An object with a position of its own may be what holds the points.
        const auto holdsList = [](const Json& member) { return member.is_array() && member.empty(); };
        const bool isPoint = coordinates && !(element.is_object() && std::ranges::any_of(element, holdsList));
        List* list = listAt(path, isPoint);
        if (!list)
            return false;
        const std::size_t pointsBefore = list->run.positions.size();
        const auto isLost = [](const Json* value) { return !value || value->is_null(); };
        if (element.is_null() || (isPoint && std::ranges::all_of(*coordinates, isLost)))
            list->firstLost = list->lost++ == 0 ? offset : list->firstLost;
        else if ((!isPoint || !add(*list, *coordinates)) && list->fault.empty())
            list->fault = describePlace(text_, offset) + ": " +
                          Text::tr("each point of this array needs the same two or three numbers");
        const std::size_t used = !element.contains("x") && !element.contains("X") ? 1 : list->hasZ ? 3 : 2;
        if (isPoint && element.is_object() && element.size() > used) {
            const bool added = list->run.positions.size() > pointsBefore;
            const std::size_t banking = added ? addAttitude(list->run, element) : 0;
            list->hasExtras = list->hasExtras || element.size() > used + banking;
        }
        return true;
    }

    bool add(List& list, const JsonCoordinates& coordinates) {
        requirePointRoom(points_++);
        Vec3 position(0);
        for (int axis = 0; axis < 3; ++axis) {
            const Json* value = coordinates[std::size_t(axis)];
            const std::optional<double> number = !value               ? 0
                                                 : value->is_number() ? value->get<double>()
                                                 : value->is_string()
                                                     ? parseNumber(value->get_ref<const std::string&>())
                                                     : std::nullopt;
            if (!number)
                return false;
            position[axis] = *number;
        }
        const bool hasZ = coordinates[2] != nullptr;
        list.hasZ = list.run.positions.empty() ? hasZ : list.hasZ;
        list.run.positions.push_back(position);
        return list.hasZ == hasZ;
    }

    std::string_view text_;
    Findings findings_;
    std::vector<List> lists_;
    std::map<std::string, std::size_t> listOfPlace_;
    std::size_t points_ = 0;
};

} // namespace

Reading readJsonPoints(Source& source) {
    return JsonPointReader(source.path, source.bytes).read();
}

bool isJsonPoints(const Source& source) {
    static const QRegularExpression nested(R"(\[\s*[\[{])");
    const std::string& text = source.bytes;
    return QString::fromStdString(text.substr(0, 65536)).contains(nested) &&
           (trimmed(text).starts_with('[') ||
            (text.find("\"batten") == std::string::npos && text.find("\"splines\"") == std::string::npos));
}

} // namespace batten::io
