#pragma once

#include "io/format.h"
#include "io/osm/way_classes.h"

namespace batten::io {

/// The highways and railways of an OpenStreetMap XML file, as a network of streets.
Reading readOsm(Source& source);

/// What there is to choose from. Empty for a file of another kind. Throws an Error if it is damaged.
std::vector<osm::ClassCount> classesIn(Source source);

} // namespace batten::io
