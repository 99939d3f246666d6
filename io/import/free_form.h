#pragma once

#include "model/curve/spline.h"

#include <vector>

namespace batten::io {

/// A curve by its control points, as OBJ, DXF and USD hold one. A NURBS is a `BSpline` whose `parameters` are its
/// knots, clamped or not. A periodic one repeats its first `degree` controls at the end, and comes out closed.
struct FreeForm {
    enum class Basis { Bezier, BSpline, Cardinal };
    static constexpr std::size_t highestDegree = 20;

    Basis basis = Basis::BSpline;
    std::size_t degree = 3;
    std::vector<Vec4> controls; ///< Positions times their weights, then the weight.
    std::vector<double> parameters;
    double from = 0; ///< The range of the parameter that is drawn.
    double to = 1;

    /// How many parameters the basis, degree and controls call for.
    std::size_t parametersNeeded() const;
    /// Exact up to degree 3 without weights; otherwise cubics that stay within a millionth of its size, or 0.2 mm.
    /// Throws an Error if the controls, weights or parameters do not suit the degree. `parametersOfPoints` gets one for
    /// each end of a segment, so a loop has one more than it has points.
    Spline toSpline(std::vector<double>* parametersOfPoints = nullptr) const;
    /// Within the range that is drawn.
    Vec3 positionAt(double parameter) const;
    /// Replaces the parameters with the right number of even ones, over which the whole curve is drawn.
    void spaceParametersEvenly();
};

} // namespace batten::io
