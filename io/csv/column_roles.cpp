#include "io/csv/column_roles.h"

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

namespace batten::io {
namespace {

/// The entry of a space-separated list that equals `word`, or an empty view.
std::string_view findWord(std::string_view list, std::string_view word) {
    while (!list.empty()) {
        const std::string_view entry = list.substr(0, list.find(' '));
        if (entry == word)
            return entry;
        list.remove_prefix(std::min(list.size(), entry.size() + 1));
    }
    return {};
}

bool isOneOf(std::string_view word, std::string_view list) {
    return !findWord(list, word).empty();
}

/// "posX (m)" gives pos, x and m.
std::vector<std::string> wordsOf(std::string_view cell) {
    std::vector<std::string> words(1);
    bool afterLower = false;
    for (const char character : cell.substr(0, 200)) {
        const bool upper = character >= 'A' && character <= 'Z';
        const bool lower = character >= 'a' && character <= 'z';
        const bool letter = upper || lower || (character >= '0' && character <= '9');
        if ((!letter || (upper && afterLower)) && !words.back().empty())
            words.emplace_back();
        if (letter)
            words.back() += upper ? char(character - 'A' + 'a') : character;
        afterLower = lower;
    }
    if (words.back().empty())
        words.pop_back();
    return words;
}

constexpr std::string_view positionWords =
    "p pos position point pt loc location coord coords coordinate koordinate world global centre center ref utm "
    "translate translation trans";

ColumnRole axisOf(std::string_view word) {
    if (isOneOf(word, "east easting"))
        return ColumnRole::X;
    if (isOneOf(word, "north northing"))
        return ColumnRole::Y;
    if (isOneOf(word, "height elevation elev ele altitude alt"))
        return ColumnRole::Height;
    for (const auto& [letter, role] : {std::pair{'x', ColumnRole::X}, {'y', ColumnRole::Y}, {'z', ColumnRole::Z}}) {
        const bool last =
            word.ends_with(letter) && (word.size() == 1 || isOneOf(word.substr(0, word.size() - 1), positionWords));
        if (last || (word.starts_with(letter) && (word.substr(1) == "m" || isOneOf(word.substr(1), positionWords))))
            return role;
    }
    return ColumnRole::Unknown;
}

/// A logger's "G Force Lat" is lateral.
ColumnName degreesNamed(std::string_view cell) {
    ColumnName name{.plain = true};
    for (const std::string& word : wordsOf(cell)) {
        if (isOneOf(word, "g force acc accel acceleration vel velocity speed slip err error std sigma accuracy"))
            return {};
        if (isOneOf(word, "lat latitude gpslat gpslatitude breitengrad latitud latitudine"))
            name.role = ColumnRole::Latitude;
        else if (isOneOf(word, "lon long lng longitude gpslon gpslongitude longitud longitudine"))
            name.role = ColumnRole::Longitude;
        else if (!isOneOf(word, "gps deg degrees"))
            name.plain = false;
    }
    const auto has = [&](std::string_view part) { return cell.find(part) != std::string_view::npos; };
    if (has("ирота") || has("緯度") || has("纬度"))
        name.role = ColumnRole::Latitude;
    if (has("ängengrad") || has("олгота") || has("経度") || has("经度"))
        name.role = ColumnRole::Longitude;
    return name;
}

} // namespace

ColumnName readColumnName(std::string_view cell) {
    if (const ColumnName degrees = degreesNamed(cell); degrees.role != ColumnRole::Unknown)
        return degrees;
    ColumnName name{.plain = true};
    bool other = false;
    for (const std::string& word : wordsOf(cell)) {
        // A pose's translation. In a table it is the tangent, so any plainer name comes first.
        if (isOneOf(word, "tx ty tz") && name.role == ColumnRole::Unknown) {
            name = {axisOf(word.substr(1))};
            continue;
        }
        const std::string_view unit = findWord("mm cm km ft feet inch inches", word);
        if (const ColumnRole axis = axisOf(word); axis != ColumnRole::Unknown && name.role == ColumnRole::Unknown)
            name.role = axis;
        else if (!unit.empty())
            name.unit = unit;
        else if (!isOneOf(word, positionWords) && !isOneOf(word, "m in metre metres meter meters"))
            name.plain = false;
        other =
            other ||
            isOneOf(
                word,
                "w width s dist distance station chainage length t time timestamp frame id index "
                "idx no nr unnamed speed velocity vel acceleration radius roll bank tilt yaw pitch "
                "heading psi curvature kappa normal tangent rotation rot scale key "
                "q qx qy qz qw quat quaternion orientation rotate euler angle angular vx vy vz acc accel gyro stamp");
    }
    if (other && !name.plain)
        name.role = ColumnRole::Other;
    return name;
}

bool namesNorthing(std::string_view cell) {
    const std::vector<std::string> words = wordsOf(cell);
    return !words.empty() && isOneOf(words.front(), "n north northing");
}

bool namesCurves(std::string_view cell) {
    const std::vector<std::string> words = wordsOf(cell);
    const auto isKind = [](const std::string& word) {
        constexpr std::string_view kinds =
            "id fid name label road street route way track path line lane curve spline segment part object shape "
            "feature stroke string group layer vehicle agent river rail trail fence pipe cable contour polyline trip";
        return isOneOf(word, kinds) || (word.ends_with("id") && isOneOf(word.substr(0, word.size() - 2), kinds));
    };
    return !words.empty() &&
           (isKind(words.back()) || (isKind(words.front()) && isOneOf(words.back(), "no nr num number index idx")));
}

} // namespace batten::io
