#include "io/gpx/gpx_format.h"
#include "io/maps/map_curves.h"
#include "io/maps/xml_elements.h"
#include "io/text.h"

#include <QStringList>

#include <algorithm>
#include <utility>

namespace batten::io {
namespace {

class GpxReader {
public:
    explicit GpxReader(const Source& source)
        : source_(source), xml_(source.bytes), map_(source, source.options.channels) {}

    Reading read() && {
        xml_.walk(
            "gpx", "GPX", partOf(source_.progress, 0, 2), [this] { start(); }, [this] { end(); });
        map_.dropUnfixedPositions();
        return std::move(map_).finish(Text::tr("Save a track or a route in it"));
    }

private:
    static bool isPoint(std::string_view name) { return name == "trkpt" || name == "rtept" || name == "wpt"; }

    static double number(std::string_view text, std::string_view what) {
        if (const std::optional<double> value = parseLocalNumber(trimmed(text)))
            return *value;
        throw Error(text.empty() ? Text::tr("a point has no {0}", what)
                                 : Text::tr("{0} is not a number", excerpt(text)));
    }

    void start() {
        const std::string_view name = xml_.name();
        if (isPoint(name) || name == "rpt") {
            map_.count();
            const Vec3 position =
                mapPosition(number(xml_.attribute("lat"), "lat"), number(xml_.attribute("lon"), "lon"));
            // Garmin lists the road from a route's point to the next within it.
            (name == "rpt" ? onwards_.emplace_back() : position_) = position;
        } else if (name == "copyright") {
            credit_ = xml_.attribute("author");
        }
    }

    void end() {
        const std::string_view name = xml_.name();
        if (isPoint(name)) {
            endPoint();
        } else if (name == "trkseg" || name == "rte" || name == "trk") {
            endLine();
        } else if (name == "name" && (xml_.name(1) == "trk" || xml_.name(1) == "rte" || isPoint(xml_.name(1)))) {
            (isPoint(xml_.name(1)) ? pointName_ : lineName_) = xml_.text();
        } else if (name == "ele" && isPoint(xml_.name(1)) && !xml_.text().empty()) {
            position_ = mapPosition(position_.y, position_.x, number(std::string(xml_.text()), "ele"));
        } else if (xml_.isWithin("trkpt") || xml_.isWithin("rtept")) {
            map_.addValue(run_, run_.positions.size(), name, xml_.text());
        } else if (name == "license" && !xml_.text().empty()) {
            credit_ += (credit_.empty() ? "" : ", ") + std::string(xml_.text());
        } else if (name == "copyright") {
            for (const QString& line : QString::fromStdString(std::exchange(credit_, {})).split('\n'))
                map_.addCredit(line.toStdString());
        }
    }

    void endPoint() {
        if (xml_.name() == "wpt")
            map_.addWaypoint(pointName_, position_);
        else
            run_.positions.push_back(position_);
        run_.positions.insert(run_.positions.end(), onwards_.begin(), onwards_.end());
        onwards_.clear();
        pointName_.clear();
    }

    /// A track's name may follow its segments.
    void endLine() {
        if (xml_.name() != "trk" || !run_.positions.empty())
            segments_.push_back(std::exchange(run_, {}));
        if (xml_.name() == "trkseg" && xml_.name(1) == "trk")
            return;
        for (PointRun& segment : std::exchange(segments_, {})) {
            segment.name = lineName_;
            map_.add(std::move(segment));
        }
        lineName_.clear();
    }

    const Source& source_;
    XmlElements xml_;
    MapCurves map_;
    PointRun run_;
    std::vector<PointRun> segments_;
    std::string lineName_;
    Vec3 position_{0};
    std::vector<Vec3> onwards_;
    std::string pointName_;
    std::string credit_;
};

} // namespace

Reading readGpx(Source& source) {
    return GpxReader(source).read();
}

} // namespace batten::io
