#pragma once

#include "io/osm/streets.h"
#include "model/build/presets.h"

namespace batten::io::osm {

/// Where a part is built, within its leg.
enum class Extent : std::uint8_t {
    Whole,
    OffRoads,    ///< A path or a tram's bed gives way to the roads that it meets.
    OnRoads,     ///< The stripes of a crossing.
    OffCrossings ///< A road's lines stop at those.
};

/// Makes the parts of streets, from the presets.
class StreetKit {
public:
    struct Item {
        Part part;
        Extent extent = Extent::Whole;
    };

    /// Metres from a railway's curve, which is level with the roads that it crosses, down to the foot of its ballast.
    static constexpr double trackDepth = 0.4;

    std::vector<Item> itemsFor(const Leg& leg) const;
    /// The grass inside a roundabout.
    Fill island() const;

private:
    const Preset& preset(const std::string& name) const;
    void addPreset(std::vector<Item>& items, const std::string& name) const;
    Extrusion roadway(const Traits& traits, const std::string& group, Pattern usual) const;
    void addRoad(std::vector<Item>& items, const Leg& leg) const;
    void addLines(std::vector<Item>& items, const Traits& traits, const Preset& own) const;
    void addEdges(std::vector<Item>& items, const Leg& leg) const;
    void addPath(std::vector<Item>& items, const Traits& traits) const;
    void addTrack(std::vector<Item>& items, const Traits& traits) const;
    void addSpan(std::vector<Item>& items, const Traits& traits) const;

    std::vector<Preset> presets_ = builtInPresets();
};

} // namespace batten::io::osm
