#pragma once

#include "io/format.h"

namespace batten::io {

/// The exact curves in AutoCAD 2007's text form, with z up and a layer for each.
void writeDxf(const Target& target);

} // namespace batten::io
