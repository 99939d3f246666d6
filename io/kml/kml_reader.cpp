#include "io/kml/kml_reader.h"

#include "io/maps/map_curves.h"
#include "io/maps/xml_elements.h"
#include "io/text.h"
#include "model/base/thread_progress.h"

#include <algorithm>
#include <utility>

namespace batten::io {
namespace {

class KmlReader {
public:
    explicit KmlReader(const Source& source)
        : source_(source), xml_(source.bytes), map_(source, source.options.channels) {}

    Reading read() && {
        xml_.walk(
            "kml", "KML", partOf(source_.progress, 0, 2), [] {}, [this] { end(); });
        endPlacemark();
        return std::move(map_).finish(Text::tr("Save a path or a polygon in it"));
    }

private:
    /// Takes "longitude,latitude[,altitude]" off the start of trimmed text. A track has spaces for those commas.
    Vec3 takePosition(std::string_view& text, bool hasCommas) {
        map_.count();
        const std::string_view from = text;
        Vec3 numbers(NAN);
        int count = 0;
        for (bool goesOn = true; goesOn && !text.empty(); ++count) {
            const std::string_view word = text.substr(0, text.find_first_of(", \t\r\n"));
            const std::optional<double> number = parseNumber(word);
            if (!number || count == 3)
                throw Error(Text::tr("{0} is not a longitude, a latitude and an optional altitude", excerpt(from)));
            numbers[count] = *number;
            text = trimmed(text.substr(word.size()));
            // Some programs put a comma between positions too.
            goesOn = !hasCommas || (text.starts_with(',') && count < 2);
            text = trimmed(text.substr(text.starts_with(',') ? 1 : 0));
        }
        if (count < 2)
            throw Error(Text::tr("{0} is not a longitude, a latitude and an optional altitude", excerpt(from)));
        return mapPosition(numbers.y, numbers.x, numbers.z);
    }

    void readCoordinates() {
        const std::string_view owner = xml_.name(1);
        if (owner != "point" && owner != "linestring" && owner != "linearring")
            return;
        PointRun run{.closed = owner == "linearring"};
        for (std::string_view text = xml_.text(); !text.empty(); chanceToCancel())
            (owner == "point" ? points_ : run.positions).push_back(takePosition(text, true));
        if (owner != "point")
            lines_.push_back(std::move(run));
    }

    /// A track lists its times, its positions and each kind of value apart. A position may be empty.
    void readTrackMember() {
        const std::string_view name = xml_.name();
        if (std::string_view text = xml_.text(); name == "coord") {
            trackIndices_.push_back(text.empty() ? -1 : double(track_.positions.size()));
            if (!text.empty())
                track_.positions.push_back(takePosition(text, false));
        } else if (name == "when" && xml_.name(1) == "track") {
            map_.addValue(track_, times_++, timeChannel, text);
        } else if (name == "track") {
            for (Channel& channel : track_.channels) {
                for (ChannelKey& key : channel.keys)
                    key.place = key.place < double(trackIndices_.size()) ? trackIndices_[std::size_t(key.place)] : -1;
                std::erase_if(channel.keys, [](const ChannelKey& key) { return key.place < 0; });
            }
            lines_.push_back(std::exchange(track_, {}));
            trackIndices_.clear();
            times_ = 0;
        }
    }

    void end() {
        const std::string_view name = xml_.name();
        if (name == "altitudemode" && xml_.text().starts_with("relativeTo") && xml_.name(1) != "point" &&
            xml_.name(1) != "lookat" && xml_.name(1) != "camera")
            map_.findings().note(Text::tr("some altitudes count from the ground, and are taken as heights above zero"));
        if (xml_.isWithin("track"))
            readTrackMember();
        else if (name == "coordinates")
            readCoordinates();
        else if (name == "name" && xml_.name(1) == "placemark")
            name_ = xml_.text();
        else if (name == "placemark")
            endPlacemark();
        else if (name == "groundoverlay" || name == "screenoverlay" || name == "photooverlay")
            map_.findings().skip(Text::tr("images"));
        else if (name == "networklink" || name == "model")
            map_.findings().skip(Text::tr("links to other files"));
    }

    void endPlacemark() {
        for (PointRun& line : std::exchange(lines_, {})) {
            line.name = name_;
            map_.add(std::move(line));
        }
        for (const Vec3& point : std::exchange(points_, {}))
            map_.addWaypoint(name_, point);
        name_.clear();
    }

    const Source& source_;
    XmlElements xml_;
    MapCurves map_;
    std::string name_; ///< With the next two, of the placemark that is being read.
    std::vector<PointRun> lines_;
    std::vector<Vec3> points_;
    PointRun track_;
    std::vector<double> trackIndices_; ///< The position that each of its entries gave, or -1.
    std::size_t times_ = 0;
};

} // namespace

Reading readKml(Source& source) {
    return KmlReader(source).read();
}

} // namespace batten::io
