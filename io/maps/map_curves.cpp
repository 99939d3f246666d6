#include "io/maps/map_curves.h"

#include "io/csv/csv_rows.h"
#include "io/import/option_hints.h"
#include "io/text.h"
#include "model/curve/size_limits.h"
#include "model/curve/tangents.h"
#include "model/scene/measured_channel.h"

#include <QDateTime>

#include <algorithm>

namespace batten::io {
namespace {

GeoPlace placeOfMapPosition(const Vec3& position) {
    return {position.y, position.x};
}

Vec3 inPlan(const Vec3& v) {
    return {v.x, 0, v.z};
}

/// Metres along the projected run, in plan.
std::vector<double> distancesInPlan(const PointRun& run) {
    std::vector<double> distances(run.positions.size());
    for (std::size_t i = 1; i < distances.size(); ++i)
        distances[i] = distances[i - 1] + glm::length(inPlan(run.positions[i] - run.positions[i - 1]));
    return distances;
}

/// From those on either side. Returns how many it gave, in a run that has any.
std::size_t fillElevations(PointRun& run) {
    const std::vector<double> distances = distancesInPlan(run);
    MeasuredChannel known;
    for (std::size_t i = 0; i < distances.size(); ++i) {
        if (!std::isnan(run.positions[i].y))
            known.keys.push_back({distances[i], run.positions[i].y});
    }
    for (std::size_t i = 0; i < distances.size(); ++i) {
        if (std::isnan(run.positions[i].y))
            run.positions[i].y = known.keys.empty() ? 0 : known.valueAt(distances[i]);
    }
    return known.keys.empty() ? 0 : distances.size() - known.keys.size();
}

/// At each timed position, from those on either side.
std::vector<ChannelKey> speedsFromTimes(const PointRun& run, const std::vector<ChannelKey>& times) {
    const std::vector<double> distances = distancesInPlan(run);
    std::vector<ChannelKey> speeds;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const ChannelKey& from = times[i == 0 ? 0 : i - 1];
        const ChannelKey& to = times[std::min(i + 1, times.size() - 1)];
        if (const double seconds = to.value - from.value; seconds > 1e-6)
            speeds.push_back(
                {times[i].place, (distances[std::size_t(to.place)] - distances[std::size_t(from.place)]) / seconds});
    }
    return speeds;
}

Channel* channelOfRun(PointRun& run, std::string_view name) {
    const auto found = std::ranges::find(run.channels, name, &Channel::name);
    return found == run.channels.end() ? nullptr : &*found;
}

void tidyRecordedValues(PointRun& run) {
    constexpr double crawl = 0.1; // Metres a second. A ride never gets past a speed of zero.
    for (Channel& channel : run.channels) {
        const double start = channel.name == timeChannel && !channel.keys.empty() ? channel.keys.front().value : 0;
        for (ChannelKey& key : channel.keys)
            key.value = channel.name == speedChannel ? std::max(key.value, crawl) : key.value - start;
        std::erase_if(channel.keys, [](const ChannelKey& key) { return !limits::inRange(key.value); });
    }
}

/// How much longer the curve is than its chords, as a share and in plan.
double bulgeInPlan(const Spline& spline) {
    constexpr int steps = 6;
    double chords = 0;
    double length = 0;
    for (std::size_t segment = 0; segment < spline.segmentCount(); ++segment) {
        const Cubic cubic = localCubic(spline, segment);
        chords += glm::length(inPlan(cubic.chord));
        for (int step = 0; step < steps; ++step)
            length += glm::length(inPlan(cubic.position((step + 1.0) / steps) - cubic.position(double(step) / steps)));
    }
    return chords > 0 ? length / chords - 1 : 0;
}

/// Makes Linear the points where the line turns by over `degrees` in plan.
void keepCornersOver(double degrees, Spline& spline) {
    for (std::size_t i = 0; i < spline.points.size(); ++i) {
        const Vec3& here = spline.points[i].position;
        const bool isEnd = !spline.isLoop() && (i == 0 || spline.next(i) == 0);
        const double turn = isEnd ? 0
                                  : angleBetween(inPlan(here - spline.points[spline.previous(i)].position),
                                                 inPlan(spline.points[spline.next(i)].position - here));
        if (turn > glm::radians(degrees))
            spline.points[i].mode = PointMode::Linear;
    }
}

/// A map's line stands for a smooth road in one place and a street corner in the next.
void keepMapCorners(Spline& spline, bool isOutline) {
    constexpr double mostBulge = 0.006;
    constexpr double everyPoint = -1;
    for (const double degrees : {60.0, 20.0, everyPoint}) {
        keepCornersOver(isOutline ? everyPoint : degrees, spline);
        if (isOutline || bulgeInPlan(spline) < mostBulge)
            break;
    }
}

} // namespace

std::string unreadTimesNote() {
    return withOptionHint(Text::tr("its times are left out"),
                          Text::tr("use --channels={0} to keep them", timesAndSpeeds));
}

std::optional<double> parseTime(std::string_view text) {
    const QString given = QString::fromUtf8(text.data(), std::ssize(text)).trimmed();
    // Only differences count, so a time without a zone is taken as UTC, which has no summer time.
    for (const QString& zoned : {given.endsWith('Z') ? given : given + 'Z', given}) {
        if (const QDateTime moment = QDateTime::fromString(zoned, Qt::ISODateWithMs); moment.isValid())
            return double(moment.toMSecsSinceEpoch()) / 1000;
    }
    const QTime clock = given.contains(':') ? QTime::fromString(given, Qt::ISODateWithMs) : QTime();
    return clock.isValid() ? std::optional(clock.msecsSinceStartOfDay() / 1000.0) : std::nullopt;
}

Vec3 mapPosition(double latitude, double longitude, double elevation) {
    const GeoPlace place = checkedPlace(latitude, longitude);
    if (!std::isnan(elevation) && !limits::inRange(elevation))
        throw Error(Text::tr("the elevation {0} is beyond the limit of 1e9", elevation));
    return {place.longitude, place.latitude, elevation};
}

MapCurves::MapCurves(const Source& source, std::string_view channels) : source_(source), findings_(source.path) {
    std::vector<std::string_view> entries;
    splitCells(channels, ',', entries);
    for (const std::string_view entry : entries) {
        const std::string value = asciiLower(trimmed(entry.substr(0, entry.find(':'))));
        const std::string name(entry.find(':') == std::string_view::npos ? ""
                                                                         : trimmed(entry.substr(entry.find(':') + 1)));
        const Wanted wanted{value, name.empty() ? value : name};
        if (std::ranges::count(wanted_, wanted.name, &Wanted::name) > 0)
            throw Error(Text::tr("two channels are named \"{0}\"", wanted.name));
        wanted_.push_back(wanted);
        needsTimes_ = needsTimes_ || value == timeChannel || value == speedChannel;
    }
}

void MapCurves::count() {
    // The last may yet be merged into the first.
    requirePointRoom(positions_++);
}

void MapCurves::addValue(PointRun& run, std::size_t index, std::string_view name, std::string_view text) {
    const bool isTime = name == timeChannel;
    passedOverTimes_ = passedOverTimes_ || (isTime && !needsTimes_);
    if (isTime ? !needsTimes_ : std::ranges::count(wanted_, name, &Wanted::value) == 0)
        return;
    std::optional<double> value = parseNumber(trimmed(text));
    if (isTime && !value)
        value = parseTime(text);
    if (!value || !std::isfinite(*value)) {
        findings_.skip(Text::tr("values that are no number or time"), trimmed(text).empty() ? 0 : 1);
        return;
    }
    Channel* channel = channelOfRun(run, name);
    (channel ? *channel : run.channels.emplace_back(Channel{std::string(name)}))
        .keys.push_back({double(index), *value});
}

void MapCurves::add(PointRun run) {
    const auto isElsewhere = [&](const Vec3& position) { return Vec2(position) != Vec2(run.positions.front()); };
    if (std::ranges::none_of(run.positions, isElsewhere)) {
        findings_.skip(run.positions.empty() ? Text::tr("empty lines") : Text::tr("lines of one position"));
        return;
    }
    for (Channel& channel : run.channels)
        std::erase_if(channel.keys, [&](const ChannelKey& key) { return key.place >= double(run.positions.size()); });
    runs_.push_back(std::move(run));
}

void MapCurves::addWaypoint(std::string name, const Vec3& position) {
    waypoints_.push_back({name.empty() ? "waypoint" : std::move(name), position});
}

void MapCurves::addCredit(std::string_view credit) {
    constexpr std::size_t mostCredits = 100;
    std::vector<std::string>& credits = findings_.scene().settings.credits;
    if (!trimmed(credit).empty() && credits.size() < mostCredits && std::ranges::count(credits, trimmed(credit)) == 0)
        credits.emplace_back(trimmed(credit));
}

void MapCurves::dropUnfixedPositions() {
    for (PointRun& run : runs_) {
        const auto isUnfixed = [](const Vec3& position) { return Vec2(position) == Vec2(0); };
        const auto isNearby = [&](const Vec3& position) {
            return !isUnfixed(position) && glm::length(Vec2(position)) < 2;
        };
        const auto unfixed = std::size_t(std::ranges::count_if(run.positions, isUnfixed));
        if (unfixed == 0 || run.positions.size() < unfixed + 2 || std::ranges::any_of(run.positions, isNearby))
            continue;
        std::vector<double> newIndices;
        for (double kept = 0; const Vec3& position : run.positions)
            newIndices.push_back(isUnfixed(position) ? -1 : kept++);
        for (Channel& channel : run.channels) {
            for (ChannelKey& key : channel.keys)
                key.place = newIndices[std::size_t(key.place)];
            std::erase_if(channel.keys, [](const ChannelKey& key) { return key.place < 0; });
        }
        findings_.skip(Text::tr("positions of 0°, 0°, logged without a fix"), std::erase_if(run.positions, isUnfixed));
    }
}

void MapCurves::makeChannels(PointRun& run) {
    if (const Channel* times = channelOfRun(run, timeChannel); needsTimes_ && times && !channelOfRun(run, speedChannel))
        run.channels.push_back({.name = std::string(speedChannel), .keys = speedsFromTimes(run, times->keys)});
    tidyRecordedValues(run);
    // A point list names its own.
    if (wanted_.empty())
        return;
    std::vector<Channel> named;
    for (const Wanted& wanted : wanted_) {
        if (const Channel* found = channelOfRun(run, wanted.value); found && !found->keys.empty())
            named.push_back({.name = wanted.name, .keys = found->keys});
        else
            findings_.note(Text::tr("a line has no {0} to read as a channel", excerpt(wanted.value)));
    }
    run.channels = std::move(named);
}

void MapCurves::addWaypoints(const Projection& projection) {
    // Some programs list every point of a track again.
    const bool repeatTheLines = waypoints_.size() > 50 && 2 * waypoints_.size() >= findings_.scene().pointCount();
    if (findings_.empty() || repeatTheLines) {
        findings_.skip(Text::tr("waypoints"), waypoints_.size());
        return;
    }
    for (Waypoint& waypoint : waypoints_)
        waypoint.position = projection.toScene(placeOfMapPosition(waypoint.position));
    findings_.skip(Text::tr("waypoints over {0} m from a curve", waypointReach),
                   markWaypoints(findings_.scene().splines, waypoints_));
}

Reading MapCurves::finish(const std::string& advice) && {
    std::vector<GeoPlace> places;
    for (const PointRun& run : runs_)
        std::ranges::transform(run.positions, std::back_inserter(places), placeOfMapPosition);
    const Projection projection = placeOnEarth(findings_.scene(), source_.options, places);
    std::vector<bool> areOutlines;
    std::size_t guessedElevations = 0;
    for (std::size_t done = 0; PointRun & run : runs_) {
        for (Vec3& position : run.positions) {
            report(source_.progress, (1 + double(done++) / double(places.size())) / 2);
            position = projection.toScene(placeOfMapPosition(position), position.z);
        }
        guessedElevations += fillElevations(run);
        makeChannels(run);
        areOutlines.push_back(run.closed);
    }
    addPointRuns(std::move(runs_), findings_);
    for (std::size_t i = 0; i < areOutlines.size(); ++i) {
        report(source_.progress, 1);
        keepMapCorners(findings_.scene().splines[i], areOutlines[i]);
    }
    addWaypoints(projection);
    if (guessedElevations > 0) {
        findings_.note(Text::tr("positions without an elevation take one from their neighbours ({0})",
                                Text::count(double(guessedElevations))));
    }
    if (passedOverTimes_ && !findings_.empty())
        findings_.note(unreadTimesNote());
    return std::move(findings_).finish(advice);
}

} // namespace batten::io
