#pragma once

#include "io/usd/usd_curves.h"

namespace batten::io::usd {

/// Makes splines of strands, in the stage's axes and units.
class StrandDrawer {
public:
    StrandDrawer(UpAxis up, double metresPerUnit, Findings& findings)
        : up_(up), metresPerUnit_(metresPerUnit), findings_(findings) {}

    /// Widths become the two edges, and normals the roll.
    SceneSpline draw(const Strand& strand);

private:
    void setBank(Spline& spline, const FreeForm& normals, std::vector<double>& parameters);
    void setWidths(SceneSpline& spline, const Strand& strand, const std::vector<double>& parameters);

    UpAxis up_;
    double metresPerUnit_;
    Findings& findings_;
    std::size_t keys_ = 0; ///< This and the next count over the whole stage.
    std::size_t addedPoints_ = 0;
};

} // namespace batten::io::usd
