// Loads a .btable baked by Batten and samples it. C++17, with no dependencies and no exceptions. MIT licence.
//
//   batten::runtime::Table table;
//   if (!table.loadFile("track.btable"))
//       return report(table.error);
//   const batten::runtime::Frame frame = table.find("Road")->atDistance(12.5);
#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <limits>
#include <locale>
#include <map>
#include <optional>
#include <queue>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace batten::runtime {

struct Vec3 {
    float x = 0, y = 0, z = 0;
};

/// One place on a spline, in the table's axes and units. Tangent, up and right are unit length and perpendicular.
struct Frame {
    Vec3 position;
    Vec3 tangent{1, 0, 0};
    Vec3 up{0, 1, 0}; ///< Includes the roll.
    Vec3 right{0, 0, 1};
    Vec3 scale{1, 1, 1};
    float roll = 0; ///< Degrees; positive lowers the right side.
    float key = 0;
    float distance = 0;
    float alpha = 0;
    float gap = 0; ///< How far away the point given to `nearest` is.

    // Only `atTime` sets these. Without a camera, the view is straight ahead and `fov` is 0.
    double time = 0;
    float speed = 0;
    Vec3 look{1, 0, 0};
    Vec3 lookUp{0, 1, 0};
    float fov = 0; ///< Vertical degrees.
};

namespace detail {

inline Vec3 sum(Vec3 a, float s, Vec3 b, float t) {
    return {a.x * s + b.x * t, a.y * s + b.y * t, a.z * s + b.z * t};
}
inline Vec3 minus(Vec3 a, Vec3 b) {
    return sum(a, 1, b, -1);
}
inline Vec3 mix(Vec3 a, Vec3 b, float t) {
    return sum(a, 1, minus(b, a), t);
}
inline double dot(Vec3 a, Vec3 b) {
    return double{a.x} * b.x + double{a.y} * b.y + double{a.z} * b.z;
}
inline double norm(Vec3 v) {
    return std::sqrt(dot(v, v));
}
inline Vec3 unit(Vec3 v) {
    return mix({}, v, static_cast<float>(1 / norm(v)));
}
inline Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline std::uint32_t readWord(const unsigned char* at) {
    return std::uint32_t{at[0]} | std::uint32_t{at[1]} << 8 | std::uint32_t{at[2]} << 16 | std::uint32_t{at[3]} << 24;
}
inline float readFloat(const unsigned char* at) {
    const std::uint32_t word = readWord(at);
    float value = 0;
    std::memcpy(&value, &word, sizeof value);
    return value;
}
/// By its bits, which fast-math options cannot optimise away.
inline bool isFinite(const unsigned char* at) {
    return (readWord(at) >> 23 & 0xFF) != 0xFF;
}

/// Checks JSON text, and finds the values in it.
class JsonScanner {
public:
    explicit JsonScanner(std::string_view text) : text_(text) {}

    bool isWhole() { return skipValue(0) && text_.find_first_not_of(blanks) == std::string_view::npos; }

    std::string string() {
        std::string result;
        return take('"') && readRestOfString(result) ? result : std::string();
    }

    /// Calls `visit` with the key and the text of each value in an object or array. False if it is neither.
    template <typename Visit>
    bool forEach(const Visit& visit, int depth = 0) {
        const bool object = take('{');
        if (!object && !take('['))
            return false;
        for (bool first = true; !take(object ? '}' : ']'); first = false) {
            std::string key;
            if (depth == 64 || (!first && !take(',')) || (object && !(take('"') && readRestOfString(key) && take(':'))))
                return false;
            skipBlanks();
            const std::string_view start = text_;
            if (!skipValue(depth + 1))
                return false;
            visit(key, start.substr(0, start.size() - text_.size()));
        }
        return true;
    }

private:
    static constexpr const char* blanks = " \t\r\n";

    static void ignore(const std::string&, std::string_view) {}

    void skipBlanks() { text_.remove_prefix(std::min(text_.find_first_not_of(blanks), text_.size())); }

    bool take(char wanted) {
        skipBlanks();
        const bool there = !text_.empty() && text_.front() == wanted;
        text_.remove_prefix(there ? 1 : 0);
        return there;
    }

    /// Batten writes \u only for control characters, so one byte holds it.
    bool readRestOfString(std::string& result) {
        for (std::size_t i = 0; i < text_.size(); ++i) {
            char character = text_[i];
            if (character == '"') {
                text_.remove_prefix(i + 1);
                return true;
            }
            if (character == '\\' && ++i < text_.size()) {
                const std::size_t letter = std::string_view("bfnrt").find(text_[i]);
                character = letter == std::string_view::npos ? text_[i] : "\b\f\n\r\t"[letter];
                if (text_[i] == 'u') {
                    character =
                        static_cast<char>(std::strtol(std::string(text_.substr(i + 1, 4)).c_str(), nullptr, 16));
                    i += 4;
                }
            }
            result += character;
        }
        return false;
    }

    bool skipValue(int depth) {
        if (std::string unused; take('"'))
            return readRestOfString(unused);
        const std::size_t length = std::min(text_.find_first_not_of("+-.0123456789Eaeflnrstu"), text_.size());
        text_.remove_prefix(length);
        return length > 0 || forEach(ignore, depth);
    }

    std::string_view text_;
};

/// The distances of keys or markers, in order. On a loop they repeat every lap, so an index may pass either end.
struct Stops {
    std::vector<double> distances;
    double lap = 0; ///< 0 on an open spline.

    std::int64_t count() const { return static_cast<std::int64_t>(distances.size()); }
    std::int64_t lapsBefore(std::int64_t index) const {
        return lap > 0 ? (index < 0 ? index + 1 - count() : index) / count() : 0;
    }
    std::size_t item(std::int64_t index) const {
        return static_cast<std::size_t>(std::clamp<std::int64_t>(index - lapsBefore(index) * count(), 0, count() - 1));
    }
    double at(std::int64_t index) const {
        return distances[item(index)] + static_cast<double>(lapsBefore(index)) * lap;
    }

    /// The index of the first that is past `distance`, or with `orAt` of the first that is not before it.
    std::int64_t firstPast(double distance, bool orAt) const {
        std::int64_t low = lap > 0 ? (static_cast<std::int64_t>(std::floor(distance / lap)) - 2) * count() : 0;
        for (std::int64_t high = low + (lap > 0 ? 4 : 1) * count(); low < high;) {
            const std::int64_t middle = low + (high - low) / 2;
            if (orAt ? at(middle) >= distance : at(middle) > distance)
                high = middle;
            else
                low = middle + 1;
        }
        return low;
    }

    /// False if it is out of order. One that is the length as a 32-bit float becomes the length exactly.
    bool add(double distance, double length) {
        distances.push_back(distance > length * (1 - 1e-7) ? length : distance);
        return distances.back() >= (count() > 1 ? distances[distances.size() - 2] : 0);
    }
};

struct Channel {
    Stops keys;
    std::vector<double> values;
    bool steps = false, smooth = false;

    double rise(std::int64_t key) const { return values[keys.item(key + 1)] - values[keys.item(key)]; }
    double run(std::int64_t key) const { return keys.at(key + 1) - keys.at(key); }

    /// Fritsch and Butland's slope, which cannot overshoot the key on either side.
    double slope(std::int64_t key) const {
        const double back = run(key - 1), ahead = run(key), rose = rise(key - 1), rises = rise(key);
        if (back <= 0 || ahead <= 0 || rose * rises <= 0)
            return 0;
        return 3 * (back + ahead) / ((back + 2 * ahead) * back / rose + (2 * back + ahead) * ahead / rises);
    }

    double valueAt(double distance) const {
        distance -= keys.lap > 0 ? std::floor(distance / keys.lap) * keys.lap : 0;
        distance = distance > 0 ? (keys.lap > 0 ? std::min(distance, keys.lap) : distance) : 0;
        const std::int64_t key = keys.firstPast(distance, false) - 1;
        const double value = values[keys.item(key)];
        if (steps || run(key) <= 0)
            return value;
        const double u = (distance - keys.at(key)) / run(key);
        if (!smooth)
            return value + rise(key) * u;
        return value + rise(key) * u * u * (3 - 2 * u) +
               (slope(key) * (1 - u) - slope(key + 1) * u) * run(key) * u * (1 - u);
    }
};

} // namespace detail

/// Any JSON value, such as a marker's: `marker.value["lap"].boolean()`. What is absent is null.
struct JsonText {
    std::string text = "null"; ///< As it is in the file, for a JSON library of your own.

    bool isNull() const { return text == "null"; }
    /// False, or empty, for a value of another kind.
    bool boolean() const { return text == "true"; }
    std::string string() const { return detail::JsonScanner(text).string(); }

    double number(double fallback = 0) const {
        std::istringstream stream(text);
        stream.imbue(std::locale::classic());
        double result = 0;
        return stream >> result ? result : fallback;
    }

    /// The values in an array or an object, and an object's keys in the same order.
    std::vector<JsonText> items() const {
        std::vector<JsonText> found;
        detail::JsonScanner(text).forEach([&](auto&, std::string_view item) { found.push_back({std::string(item)}); });
        return found;
    }
    std::vector<std::string> keys() const {
        std::vector<std::string> found;
        if (text[0] == '{')
            detail::JsonScanner(text).forEach([&](const std::string& key, auto) { found.push_back(key); });
        return found;
    }

    JsonText operator[](std::string_view wanted) const {
        JsonText found;
        detail::JsonScanner(text).forEach([&](const std::string& key, std::string_view item) {
            if (text[0] == '{' && key == wanted)
                found.text = item;
        });
        return found;
    }
};

namespace detail {

/// Rows of numbers that each start with a time, in order.
struct TimedRows {
    std::size_t width = 1;
    std::vector<double> times, numbers;

    /// False if a row is not valid.
    bool read(const JsonText& list) {
        for (const JsonText& row : list.items()) {
            const std::vector<JsonText> items = row.items();
            if (items.size() != width + 1 || items[0].number(-1) < (times.empty() ? 0 : times.back()))
                return false;
            times.push_back(items[0].number());
            for (std::size_t i = 1; i <= width; ++i)
                numbers.push_back(items[i].number());
        }
        return true;
    }

    struct Between {
        const double* from;
        const double* to;
        double seconds, share;

        double mixed(std::size_t i) const { return from[i] + (to[i] - from[i]) * share; }
        Vec3 vector(std::size_t i) const {
            return {static_cast<float>(mixed(i)), static_cast<float>(mixed(i + 1)), static_cast<float>(mixed(i + 2))};
        }
    };

    Between at(double time) const {
        const auto past =
            static_cast<std::size_t>(std::upper_bound(times.begin() + 1, times.end(), time) - times.begin());
        const std::size_t first = past - 1, next = std::min(past, times.size() - 1);
        const double seconds = times[next] - times[first];
        return {&numbers[first * width], &numbers[next * width], seconds,
                seconds > 0 ? (time - times[first]) / seconds : 0};
    }
};

} // namespace detail

/// A named place on a spline.
struct Marker {
    std::string name; ///< UTF-8.
    double distance = 0;
    JsonText value;
};

/// Sampling allocates nothing and is safe from any thread. A spline with no entries must not be sampled.
class Spline {
public:
    std::uint32_t id = 0;
    std::string name; ///< UTF-8.
    bool closed = false;
    float length = 0;
    double duration = 0; ///< Seconds that its rider takes. Without a motion it goes 6 metres a second.
    std::vector<std::string> channelNames;
    std::vector<Marker> markers; ///< In order of distance.

    std::size_t sampleCount() const { return entries_.size(); }

    /// Past an end these stop there, or with `wrap` go round again.
    Frame atDistance(double distance, bool wrap = false) const {
        return atAlpha(length > 0 ? distance / length : 0, wrap);
    }
    Frame atAlpha(double alpha, bool wrap = false) const {
        alpha -= wrap ? std::floor(alpha) : 0;
        return atRow((alpha > 0 ? std::min(alpha, 1.0) : 0) * lastRow());
    }

    /// Where the rider is after so many seconds, with its speed and what its camera sees.
    Frame atTime(double time, bool wrap = false) const {
        using namespace detail;
        time -= wrap && duration > 0 ? std::floor(time / duration) * duration : 0;
        time = time > 0 ? std::min(time, duration) : 0;
        const auto [a, b, seconds, u] = timing_.at(time);
        const double rise = b[0] - a[0], pace = seconds > 0 ? rise / seconds : 0;
        Frame frame =
            atDistance(a[0] + rise * u * u * (3 - 2 * u) + (a[1] * (1 - u) - b[1] * u) * seconds * u * (1 - u));
        frame.time = time;
        frame.speed = static_cast<float>((6 * pace * u + a[1] * (1 - 3 * u)) * (1 - u) + b[1] * u * (3 * u - 2));
        frame.look = frame.tangent;
        frame.lookUp = frame.up;
        if (!camera_.times.empty()) {
            const TimedRows::Between aim = camera_.at(time);
            frame.look = unit(aim.vector(0));
            frame.lookUp = unit(cross(cross(frame.look, aim.vector(3)), frame.look));
            frame.fov = static_cast<float>(aim.mixed(6));
        }
        return frame;
    }

    Frame nearest(Vec3 point) const {
        Search search{point};
        if (entries_.size() > 1)
            narrow(search, 0, entries_.size() - 1);
        Frame frame = atRow(search.row);
        frame.gap = static_cast<float>(detail::norm(detail::minus(point, frame.position)));
        return frame;
    }

    /// A channel holds its end values on an open spline, and wraps on a loop. One that is not there gives `fallback`.
    float channel(std::string_view channelName, double distance,
                  float fallback = std::numeric_limits<float>::quiet_NaN()) const {
        for (std::size_t i = 0; i < channels_.size(); ++i) {
            if (channelNames[i] == channelName)
                return static_cast<float>(channels_[i].valueAt(distance));
        }
        return fallback;
    }

    /// Copies of the markers met on the way, in order and each once, including one at `from` but not one at `to`.
    /// It goes backwards if `to` is less. On a loop the distances may run past the seam.
    std::vector<Marker> markersBetween(double from, double to) const {
        std::vector<Marker> met;
        const detail::Stops& stops = markerStops_;
        const bool forwards = to > from;
        if (!(forwards || to < from) || (stops.lap > 0 && !(std::abs(from) < 1e9 * stops.lap)))
            return met;
        for (std::int64_t i = stops.firstPast(from, forwards) - (forwards ? 0 : 1); met.size() < markers.size();
             i += forwards ? 1 : -1) {
            if ((stops.lap == 0 && (i < 0 || i >= stops.count())) || (forwards ? stops.at(i) >= to : stops.at(i) <= to))
                break;
            met.push_back(markers[stops.item(i)]);
        }
        return met;
    }

private:
    friend class Table;

    struct Entry {
        Vec3 position;
        float distance;
        Vec3 tangent;
        float key;
        Vec3 up;
        float roll;
        Vec3 scale;
    };

    struct Search {
        Vec3 point;
        double gap = 1e300;
        double row = 0;
    };

    double lastRow() const { return static_cast<double>(entries_.size()) - 1; }

    Vec3 rightOf(Vec3 tangent, Vec3 up) const {
        return leftHanded_ ? detail::cross(up, tangent) : detail::cross(tangent, up);
    }

    Vec3 upRolledTo(const Entry& entry, float roll) const {
        const float angle = (roll - entry.roll) * 0.017453292F;
        return detail::sum(entry.up, std::cos(angle), rightOf(entry.tangent, entry.up), std::sin(angle));
    }

    Frame atRow(double row) const {
        using namespace detail;
        assert(!entries_.empty() && "the spline has no points");
        Frame frame;
        if (entries_.empty())
            return frame;
        const auto index = static_cast<std::size_t>(row);
        const Entry& a = entries_[index];
        const Entry& b = entries_[std::min(index + 1, entries_.size() - 1)];
        const auto t = static_cast<float>(row - std::floor(row));
        frame.position = mix(a.position, b.position, t);
        frame.scale = mix(a.scale, b.scale, t);
        frame.roll = a.roll + (b.roll - a.roll) * t;
        frame.key = a.key + (b.key - a.key) * t;
        frame.alpha = static_cast<float>(row / std::max(lastRow(), 1.0));
        frame.distance = frame.alpha * length;

        // Rolling both entries to the same angle first keeps a fast roll from cancelling itself.
        Vec3 tangent = mix(a.tangent, b.tangent, t);
        Vec3 right = rightOf(tangent, mix(upRolledTo(a, frame.roll), upRolledTo(b, frame.roll), t));
        if (norm(right) < 0.01) { // The curve doubles back or flips here.
            const Entry& nearer = t < 0.5F ? a : b;
            tangent = nearer.tangent;
            right = rightOf(tangent, upRolledTo(nearer, frame.roll));
        }
        frame.tangent = unit(tangent);
        frame.right = unit(right);
        frame.up = rightOf(frame.right, frame.tangent);
        return frame;
    }

    /// Entries are evenly spaced, so the gaps to a stretch's two ends bound how near any of it can come.
    void narrow(Search& search, std::size_t first, std::size_t last) const {
        using namespace detail;
        const Vec3 fromFirst = minus(search.point, entries_[first].position);
        const double firstGap = norm(fromFirst);
        const double lastGap = norm(minus(search.point, entries_[last].position));
        if (firstGap + lastGap - static_cast<double>(last - first) * length / lastRow() > 2 * search.gap)
            return;
        if (last - first > 1) {
            const std::size_t middle = first + (last - first) / 2;
            const bool forwards = firstGap <= lastGap;
            narrow(search, forwards ? first : middle, forwards ? middle : last);
            narrow(search, forwards ? middle : first, forwards ? last : middle);
            return;
        }
        const Vec3 chord = minus(entries_[last].position, entries_[first].position);
        const double along = dot(fromFirst, chord);
        const double t = along > 0 ? std::min(along / dot(chord, chord), 1.0) : 0;
        if (const double gap = norm(sum(fromFirst, 1, chord, static_cast<float>(-t))); gap < search.gap)
            search = {search.point, gap, static_cast<double>(first) + t};
    }

    /// False if a channel or a marker is not valid.
    bool readPlaces(const JsonText& described) {
        markerStops_.lap = closed ? length : 0;
        for (const JsonText& json : described["channels"].items()) {
            detail::Channel& added = channels_.emplace_back();
            channelNames.push_back(json["name"].string());
            const std::string blend = json["blend"].string();
            added.steps = blend == "step";
            added.smooth = blend == "smooth";
            added.keys.lap = markerStops_.lap;
            for (const JsonText& key : json["keys"].items()) {
                const std::vector<JsonText> pair = key.items();
                if (pair.size() != 2 || !added.keys.add(pair[0].number(-1), length))
                    return false;
                added.values.push_back(pair[1].number());
            }
            if (added.values.empty())
                return false;
        }
        for (const JsonText& json : described["markers"].items()) {
            if (!markerStops_.add(json["distance"].number(-1), length))
                return false;
            markers.push_back({json["name"].string(), markerStops_.distances.back(), json["value"]});
        }
        return true;
    }

    /// False if it is not valid.
    bool readTiming(const JsonText& described, double usualSpeed) {
        timing_ = {2, {}, {}};
        if (!timing_.read(described["timing"]) || !camera_.read(described["camera"]))
            return false;
        if (timing_.times.empty())
            timing_ = {2, {0, length / usualSpeed}, {0, usualSpeed, length, usualSpeed}};
        duration = timing_.times.back();
        return true;
    }

    std::vector<Entry> entries_;
    detail::TimedRows timing_{2, {0}, {0, 0}}; ///< Distance and speed.
    detail::TimedRows camera_{7, {}, {}};      ///< Look, up and field of view.
    std::vector<detail::Channel> channels_;
    detail::Stops markerStops_;
    bool leftHanded_ = false;
};

/// Where a spline meets a junction.
struct Arm {
    std::uint32_t spline = 0; ///< Its id.
    double distance = 0;
    bool reversed = false; ///< At a switch, the spline runs against the first arm's.
};

struct Junction {
    std::string name; ///< UTF-8.
    std::string kind; ///< "road", "switch" or "link".
    Vec3 position;
    std::vector<Arm> arms;
};

/// A stretch of one spline, as far as the next junction or the goal.
struct Leg {
    const Spline* spline = nullptr;
    double from = 0;
    double to = 0;                      ///< Less than `from` to go backwards. On a loop it may be past the seam.
    const Junction* junction = nullptr; ///< At its end. Null on the last leg.
};

/// It points into its table, and is valid until that changes.
struct Route {
    double length = 0;
    std::vector<Leg> legs;

    /// The frame so far along the route, facing the way of travel. Its `distance` is that on its own spline.
    /// With a `rounding`, it cuts each corner in an arc that starts so far before the junction, except at a switch.
    Frame atDistance(double distance, double rounding = 0) const {
        Frame frame = onSplines(distance);
        double corner = 0;
        for (std::size_t i = 1; i < legs.size() && rounding > 0; ++i) {
            const double before = std::abs(legs[i - 1].to - legs[i - 1].from);
            const double reach = std::min({rounding, before / 2, std::abs(legs[i].to - legs[i].from) / 2});
            corner += before;
            if (std::abs(distance - corner) < reach && legs[i - 1].junction->kind != "switch")
                moveToArc(frame, onSplines(corner - reach), onSplines(corner + reach),
                          static_cast<float>((distance - corner + reach) / (2 * reach)));
        }
        return frame;
    }

private:
    static void moveToArc(Frame& frame, const Frame& a, const Frame& b, float u) {
        using namespace detail;
        const Vec3 chord = minus(b.position, a.position);
        const auto pace = static_cast<float>(2 * norm(chord) / (1 + norm(mix(a.tangent, b.tangent, 0.5F))));
        if (pace == 0)
            return;
        const Vec3 bulge = sum(a.tangent, 1 - u, b.tangent, -u);
        const Vec3 swerve = sum(a.tangent, (1 - u) * (1 - 3 * u), b.tangent, u * (3 * u - 2));
        frame.position = sum(a.position, 1, sum(chord, u * u * (3 - 2 * u), bulge, pace * u * (1 - u)), 1);
        frame.tangent = unit(sum(chord, 6 * u * (1 - u), swerve, pace));
        const Vec3 side = unit(cross(frame.tangent, mix(a.up, b.up, u)));
        frame.up = cross(side, frame.tangent);
        frame.right = dot(cross(a.tangent, a.up), a.right) > 0 ? side : minus({}, side);
    }

    Frame onSplines(double distance) const {
        const Leg* on = &legs.front();
        double along = 0;
        for (const Leg& leg : legs) {
            const double span = std::abs(leg.to - leg.from);
            if (span == 0)
                continue;
            on = &leg;
            along = distance > 0 ? std::min(distance, span) : 0;
            if ((distance -= span) <= 0)
                break;
        }
        const bool backwards = on->to < on->from;
        Frame frame = on->spline->atDistance(on->from + (backwards ? -along : along), on->spline->closed);
        if (backwards) {
            frame.tangent = detail::minus({}, frame.tangent);
            frame.right = detail::minus({}, frame.right);
            frame.roll = -frame.roll;
        }
        return frame;
    }
};

class Table {
public:
    std::vector<Spline> splines;
    std::vector<Junction> junctions;
    std::string upAxis = "+Y"; ///< "+Y" or "+Z".
    bool leftHanded = false;
    float unitsPerMetre = 1;
    std::string error; ///< Why the last load failed.

    /// On failure these return false and change only `error`. The bytes are not needed afterwards.
    bool loadBytes(const void* bytes, std::size_t size) {
        Table loaded;
        error = loaded.read(static_cast<const unsigned char*>(bytes), size);
        if (error.empty())
            *this = std::move(loaded);
        return error.empty();
    }

    bool loadFile(const std::string& path) {
        std::string bytes;
        std::FILE* file = std::fopen(path.c_str(), "rb");
        if (file) {
            char block[4096];
            while (const std::size_t count = std::fread(block, 1, sizeof block, file))
                bytes.append(block, count);
            std::fclose(file);
        }
        if (file && loadBytes(bytes.data(), bytes.size()))
            return true;
        error = path + ": " + (file ? error : "cannot read the file");
        return false;
    }

    /// The first spline with this name, or null.
    const Spline* find(std::string_view name) const {
        const auto found =
            std::find_if(splines.begin(), splines.end(), [&](const Spline& s) { return s.name == name; });
        return found == splines.end() ? nullptr : &*found;
    }

    /// The spline with this id, or null.
    const Spline* findId(std::uint32_t id) const {
        const auto found = lines_.find(id);
        return found == lines_.end() ? nullptr : &splines[found->second.spline];
    }

    /// The shortest way between two places, each a spline or its id and a distance. Nothing if there is no way, or no
    /// such spline. Splines run both ways, and a route never doubles back at a switch.
    std::optional<Route> route(const Spline& from, double fromDistance, const Spline& to, double toDistance) const {
        return route(from.id, fromDistance, to.id, toDistance);
    }
    std::optional<Route> route(std::uint32_t from, double fromDistance, std::uint32_t to, double toDistance) const {
        if (!findId(from) || !findId(to))
            return std::nullopt;
        const double start = within(*findId(from), fromDistance);
        RouteSearch search{*this, to, within(*findId(to), toDistance)};
        std::ptrdiff_t before = 0, reached = 0;
        for (const std::size_t stop : lines_.at(from).stops) {
            before += stops_[stop].distance < start ? 1 : 0;
            reached += stops_[stop].distance <= start ? 1 : 0;
        }
        search.follow({from, start, 1}, before);
        search.follow({from, start, -1}, reached - 1);
        return search.finish();
    }

private:
    struct Stop : Arm {
        std::size_t junction = 0;
        std::ptrdiff_t rank = 0; ///< Among those on its spline.
    };
    struct Line {
        std::size_t spline = 0;
        std::vector<std::size_t> stops; ///< In order along it.
    };

    static double within(const Spline& spline, double distance) {
        distance -= spline.closed && spline.length > 0 ? std::floor(distance / spline.length) * spline.length : 0;
        return distance > 0 ? std::min<double>(distance, spline.length) : 0;
    }

    /// Dijkstra's search over the ways out of junctions, since at a switch the way in decides which of those are open.
    class RouteSearch {
    public:
        struct Step {
            std::uint32_t spline = 0;
            double from = 0;
            int sense = 1;
            double cost = 0; ///< From the start to `from`.
            std::optional<std::size_t> before{};
            double run = 0;
            const Stop* end = nullptr;
        };

        RouteSearch(const Table& table, std::uint32_t goal, double goalDistance)
            : table_(table), goal_(goal), goalDistance_(goalDistance) {}

        /// As far as the spline's stop of that rank, which may be past either end of them.
        void follow(Step step, std::ptrdiff_t rank) {
            const Line& line = table_.lines_.at(step.spline);
            const Spline& spline = table_.splines[line.spline];
            const auto count = static_cast<std::ptrdiff_t>(line.stops.size());
            const bool past = rank < 0 || rank >= count;
            if (count > 0 && (!past || spline.closed)) {
                step.end = &table_.stops_[line.stops[static_cast<std::size_t>((rank + count) % count)]];
                step.run = (step.end->distance - step.from) * step.sense + (past ? spline.length : 0);
                waiting_.emplace(step.cost + step.run, steps_.size());
                steps_.push_back(step);
            }
            double run = (goalDistance_ - step.from) * step.sense;
            run += run < 0 && spline.closed ? spline.length : 0;
            if (step.spline == goal_ && run >= 0 && (!step.end || run <= step.run) &&
                (!last_ || step.cost + run < last_->cost + last_->run))
                last_ = {step.spline, step.from, step.sense, step.cost, step.before, run};
        }

        std::optional<Route> finish() {
            std::vector<bool> taken(2 * table_.stops_.size());
            while (!waiting_.empty() && (!last_ || waiting_.top().first < last_->cost + last_->run)) {
                const auto [cost, index] = waiting_.top();
                waiting_.pop();
                const Stop& in = *steps_[index].end;
                const int arriving = steps_[index].sense;
                const Junction& junction = table_.junctions[in.junction];
                for (std::size_t way = 0; way < 2 * junction.arms.size(); ++way) {
                    const std::size_t slot = 2 * table_.firstStops_[in.junction] + way;
                    const Stop& out = table_.stops_[slot / 2];
                    const int sense = way % 2 == 0 ? 1 : -1;
                    const bool onward = (sense == arriving) == (out.reversed == in.reversed);
                    if (taken[slot] || !(onward || (&out != &in && junction.kind != "switch")))
                        continue;
                    taken[slot] = true;
                    follow({out.spline, out.distance, sense, cost, index}, out.rank + sense);
                }
            }
            if (!last_)
                return std::nullopt;
            Route found{last_->cost + last_->run, {}};
            for (const Step* step = &*last_; step; step = step->before ? &steps_[*step->before] : nullptr) {
                found.legs.push_back({table_.findId(step->spline), step->from, step->from + step->sense * step->run,
                                      step->end ? &table_.junctions[step->end->junction] : nullptr});
            }
            std::reverse(found.legs.begin(), found.legs.end());
            // Setting off from a junction along one's own spline needs no leg that leads there.
            if (const std::vector<Leg>& legs = found.legs; legs.size() > 1 && legs[0].from == legs[0].to &&
                                                           legs[1].spline == legs[0].spline &&
                                                           legs[1].from == legs[0].from)
                found.legs.erase(legs.begin());
            return found;
        }

    private:
        using Waiting = std::pair<double, std::size_t>;

        const Table& table_;
        std::uint32_t goal_;
        double goalDistance_;
        std::vector<Step> steps_;
        std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
        std::optional<Step> last_;
    };

    /// False if one is not valid.
    bool readJunctions(const JsonText& list) {
        for (const JsonText& json : list.items()) {
            const std::vector<JsonText> xyz = json["position"].items();
            if (xyz.size() != 3)
                return false;
            const auto at = [&](std::size_t i) { return static_cast<float>(xyz[i].number()); };
            junctions.push_back({json["name"].string(), json["kind"].string(), {at(0), at(1), at(2)}, {}});
            firstStops_.push_back(stops_.size());
            for (const JsonText& arm : json["arms"].items()) {
                const double id = arm["spline"].number(), distance = arm["distance"].number(-1);
                const Spline* spline = id >= 1 && id < 0x1p32 ? findId(static_cast<std::uint32_t>(id)) : nullptr;
                if (!spline || distance < 0)
                    return false;
                const Arm read{spline->id, distance > spline->length * (1 - 1e-7) ? spline->length : distance,
                               arm["reversed"].boolean()};
                junctions.back().arms.push_back(read);
                lines_[spline->id].stops.push_back(stops_.size());
                stops_.push_back({read, junctions.size() - 1});
            }
        }
        for (auto& [id, line] : lines_) {
            std::stable_sort(line.stops.begin(), line.stops.end(),
                             [&](std::size_t a, std::size_t b) { return stops_[a].distance < stops_[b].distance; });
            for (std::size_t rank = 0; rank < line.stops.size(); ++rank)
                stops_[line.stops[rank]].rank = static_cast<std::ptrdiff_t>(rank);
        }
        return true;
    }

    /// The fault, or nothing.
    std::string read(const unsigned char* bytes, std::size_t size) {
        using namespace detail;
        if (size < 8 || std::memcmp(bytes, "BATTENTB", 8) != 0)
            return "this is not a Batten table";
        if (size < 32)
            return "the table is damaged: its size does not match its header";
        if (const std::uint32_t version = readWord(bytes + 8); version != 1)
            return "the table is version " + std::to_string(version) + ", and this reader reads version 1";
        const std::uint64_t splineCount = readWord(bytes + 12);
        const std::uint64_t sampleCount = readWord(bytes + 20);
        const std::uint64_t samplesAt = 32 + 160 * splineCount + 64 * std::uint64_t{readWord(bytes + 16)};
        const std::uint64_t metadataAt = samplesAt + 64 * sampleCount;
        if (metadataAt + readWord(bytes + 24) != size)
            return "the table is damaged: its size does not match its header";

        const JsonText metadata{std::string(bytes + metadataAt, bytes + size)};
        if (!metadata.text.empty() && (metadata.text.front() != '{' || !JsonScanner(metadata.text).isWhole()))
            return "the table is damaged: its metadata is not a JSON object";
        const JsonText axes = metadata["axes"];
        upAxis = axes["up"].string() == "+Z" ? "+Z" : "+Y";
        leftHanded = axes["handedness"].string() == "left";
        unitsPerMetre = metadata["units"]["length"].string() == "centimetre" ? 100 : 1;
        const std::vector<JsonText> names = metadata["names"].items();
        const std::vector<JsonText> described = metadata["splines"].items();

        std::uint64_t used = 0;
        for (std::size_t i = 0; i < splineCount; ++i) {
            const unsigned char* record = bytes + 32 + 160 * i;
            const std::uint64_t offset = readWord(record + 136);
            const std::uint32_t count = readWord(record + 140);
            used += count;
            if (offset + count > sampleCount || used > sampleCount || !isFinite(record + 144) ||
                readFloat(record + 144) < 0)
                return "the table is damaged: a spline's range or length is impossible";
            Spline& spline = splines.emplace_back();
            spline.id = readWord(record + 152);
            spline.name = i < names.size() ? names[i].string() : std::string();
            spline.closed = (readWord(record + 148) & 1) != 0;
            spline.length = readFloat(record + 144);
            spline.leftHanded_ = leftHanded;
            spline.entries_.resize(count);
            for (std::size_t row = 0; row < count; ++row) {
                if (!readEntry(bytes + samplesAt + 64 * (offset + row), spline.entries_[row]))
                    return "the table is damaged: an entry is not a valid frame";
            }
            if (i < described.size() && !spline.readPlaces(described[i]))
                return "the table is damaged: a channel or a marker is not valid";
            if (!spline.readTiming(i < described.size() ? described[i] : JsonText(), 6 * unitsPerMetre))
                return "the table is damaged: a spline's timing is not valid";
            lines_.insert({spline.id, {i, {}}});
        }
        return readJunctions(metadata["junctions"]) ? "" : "the table is damaged: a junction is not valid";
    }

    static bool readEntry(const unsigned char* at, Spline::Entry& entry) {
        float f[15];
        for (std::size_t i = 0; i < 15; ++i) {
            if (!detail::isFinite(at + 4 * i))
                return false;
            f[i] = detail::readFloat(at + 4 * i);
        }
        entry = {{f[0], f[1], f[2]}, f[3], {f[4], f[5], f[6]}, f[7], {f[8], f[9], f[10]}, f[11], {f[12], f[13], f[14]}};
        return std::abs(detail::norm(detail::cross(entry.tangent, entry.up)) - 1) < 0.01;
    }

    std::map<std::uint32_t, Line> lines_; ///< By the splines' ids.
    std::vector<Stop> stops_;             ///< The arms of all junctions, in order.
    std::vector<std::size_t> firstStops_; ///< For each junction.
};

} // namespace batten::runtime
