#pragma once

#include "io/usd/usd_stage.h"

namespace batten::io::usd {

/// From the prim's space to the world, by the first sample of each of its operations.
Mat4 toWorldOf(const Prim& prim, const Mat4& parentToWorld, Findings& findings);

/// Notes that an attribute has more samples than the one that is read, if it does.
void noteIfAnimated(const Prim& prim, std::string_view attribute, Findings& findings);

} // namespace batten::io::usd
