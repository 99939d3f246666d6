#include "io/table/table_places.h"

#include "io/document/names.h"
#include "io/table/places_by_distance.h"
#include "io/text.h"
#include "model/base/error.h"

#include <algorithm>

namespace batten::io {
namespace {

class TablePlaceReader {
public:
    TablePlaceReader(const Curve& curve, double metres, double unitsPerMetre)
        : ruler_(curve), length_((metres > 0 ? metres : curve.length()) * unitsPerMetre),
          unitsPerMetre_(unitsPerMetre) {}

    Channel channel(const JsonValue& value) {
        JsonFields fields(value);
        Channel channel{fields.require("name").text()};
        if (const auto blend = fields.find("blend"))
            channel.blend = blend->choice<ChannelBlend>(channelBlendNames);
        const double scale = channelScale(channel.name, unitsPerMetre_);
        const JsonValue keys = fields.require("keys");
        for (const JsonValue& key : keys.elements()) {
            const std::vector<JsonValue> pair = key.elements();
            if (pair.size() != 2)
                key.failExpecting(Text::tr("a list of {0} numbers", 2));
            channel.keys.push_back({placeAt(pair[0], channel.name), pair[1].numberOfAnySize() / scale});
        }
        std::ranges::stable_sort(channel.keys, {}, &ChannelKey::place);
        return channel;
    }

    Marker marker(const JsonValue& value) {
        JsonFields fields(value);
        Marker marker{fields.require("name").text()};
        marker.at = placeAt(fields.require("distance"), marker.name);
        if (const auto own = fields.find("value"))
            marker.value = own->json().dump();
        return marker;
    }

private:
    double placeAt(const JsonValue& value, const std::string& owner) {
        constexpr double rounding = 3e-7; // Of the length: a few steps of float32.
        const double distance = value.numberOfAnySize();
        // A spreadsheet may have rounded the length in a CSV table.
        if (distance < 0 || distance > length_ * 1.001 + 0.01) {
            value.fail(Text::tr("{0} is at {1}, off a curve whose distances run from 0 to {2}", excerpt(owner),
                                distance, float(length_)));
        }
        const double whole = ruler_.curve().length();
        const double along = length_ > 0 ? whole * std::min(distance / length_, 1.0) : 0;
        const double place = ruler_.keyAt(along);
        const double point = std::round(place);
        return std::abs(ruler_.distanceAt(point) - along) <= rounding * whole ? point : place;
    }

    Ruler ruler_;
    double length_; ///< In the table's units.
    double unitsPerMetre_;
};

} // namespace

void readPlacesByDistance(const JsonValue& described, SceneSpline& spline, double metres, double unitsPerMetre) {
    JsonFields members(described);
    const auto channels = members.find("channels");
    const auto markers = members.find("markers");
    if (!channels && !markers)
        return;
    try {
        const Curve curve(spline);
        TablePlaceReader reader(curve, metres, unitsPerMetre);
        for (const JsonValue& value : channels ? channels->elements() : std::vector<JsonValue>())
            spline.channels.push_back(reader.channel(value));
        for (const JsonValue& value : markers ? markers->elements() : std::vector<JsonValue>())
            spline.markers.push_back(reader.marker(value));
        requireSoundPlaces(spline);
    } catch (const Error& error) {
        throw Error(Text::tr("spline {0}: {1}", excerpt(spline.name), error.what()));
    }
}

} // namespace batten::io
