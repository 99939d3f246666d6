#pragma once

#include "io/format.h"

namespace batten::io {

/// The curves of model space, with its blocks placed and touching pieces chained. It decodes the bytes itself, since a
/// drawing names its own code page and may be binary.
Reading readDxf(Source& source);

} // namespace batten::io
