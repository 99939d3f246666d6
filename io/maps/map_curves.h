#pragma once

#include "io/import/point_curves.h"
#include "io/maps/projection.h"
#include "io/maps/waypoints.h"

namespace batten::io {

/// The channels that a recording can give, in seconds from its start and in metres a second.
inline constexpr std::string_view timeChannel = "time";
inline constexpr std::string_view timesAndSpeeds = "time,speed"; ///< As `ImportOptions::channels`.

/// The note on a file that has times which were not asked for.
std::string unreadTimesNote();

/// Seconds since 1970 in ISO 8601 text, or since midnight in a time of day.
std::optional<double> parseTime(std::string_view text);

/// A place as the runs of a `MapCurves` hold it: longitude, latitude, and an elevation that is NaN where there is none.
/// Throws an Error if it is not on Earth.
Vec3 mapPosition(double latitude, double longitude, double elevation = NAN);

/// Gathers lines and waypoints in degrees, and makes splines and markers of them in metres.
class MapCurves {
public:
    /// `channels` lists the values to keep, as `ImportOptions::channels` does. Reading is the first half of the
    /// progress.
    MapCurves(const Source& source, std::string_view channels);

    Findings& findings() { return findings_; }

    /// Counts a position as it is read. Throws an Error on passing the limit on points.
    void count();
    /// Gives the position at `index` a value, if the options ask for a channel of that name or need it for one.
    void addValue(PointRun& run, std::size_t index, std::string_view name, std::string_view text);

    /// A `closed` run is the outline of an area, and keeps its straight sides.
    void add(PointRun run);
    void addWaypoint(std::string name, const Vec3& position);
    void addCredit(std::string_view credit);

    /// For a file from a receiver, which may log 0°, 0° until it has a fix.
    void dropUnfixedPositions();

    /// With no curves, throws an Error as `Findings` does.
    Reading finish(const std::string& advice) &&;

private:
    struct Wanted {
        std::string value; ///< What the file calls it, in lower case.
        std::string name;
    };

    void makeChannels(PointRun& run);
    void addWaypoints(const Projection& projection);

    const Source& source_;
    Findings findings_;
    std::vector<Wanted> wanted_;
    bool needsTimes_ = false;
    bool passedOverTimes_ = false;
    std::vector<PointRun> runs_;
    std::vector<Waypoint> waypoints_;
    std::size_t positions_ = 0;
};

} // namespace batten::io
