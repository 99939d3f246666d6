#pragma once

#include "io/osm/streets.h"
#include "model/scene/tie.h"

#include <functional>

namespace batten::io::osm {

/// A junction's hold on a street.
struct StreetTie {
    std::size_t node = 0; ///< An index into the street's nodes.
    JunctionSettings junction;
    std::uint32_t order = 0;
};

struct StreetTies {
    std::vector<std::vector<StreetTie>> ofStreet; ///< In order along each.
    std::vector<bool> isShared;                   ///< For each node of the file.
};

/// Makes a junction wherever streets share a node. Roads are paved together, and so are paths where they are not on a
/// road, which `isOnRoad` tells for a street and metres along it. Throws an Error on passing a limit on junctions.
StreetTies tieStreets(const std::vector<Street>& streets, const Spots& spots, const File& file,
                      const std::function<bool(std::size_t, double)>& isOnRoad, const Progress& progress);

} // namespace batten::io::osm
