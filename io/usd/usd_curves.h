#pragma once

#include "io/import/free_form.h"
#include "io/usd/usd_stage.h"

#include <functional>
#include <optional>

namespace batten::io::usd {

/// Ours, on a curve whose edges differ: the part of each width that lies to the left.
inline constexpr std::string_view leftWidthsName = "primvars:batten:widthLeft";

/// One curve of a prim, in the world. What varies along it is a curve over the same parameter.
struct Strand {
    FreeForm shape;
    std::optional<FreeForm> widths; ///< In x.
    std::optional<FreeForm> leftWidths;
    std::optional<FreeForm> normals;
};

bool isCurves(std::string_view type);

/// Hands over each curve of a prim of such a type, and notes those that cannot be drawn.
void forEachStrand(const Prim& prim, const Mat4& toWorld, Findings& findings,
                   const std::function<void(const Strand&)>& use);

} // namespace batten::io::usd
