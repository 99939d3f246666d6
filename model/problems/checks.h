#pragma once

#include "model/curve/curve.h"
#include "model/problems/problem.h"

namespace batten {

// The parts of `findProblems`. `curve` is the spline's, and has some length.

void checkUpFlips(const Spline& spline, const Curve& curve, std::vector<Problem>& found);
void checkInversion(const Spline& spline, const Curve& curve, std::vector<Problem>& found);

/// Cusps too, since repeated points cause them and are then the thing to report.
void checkPoints(const Spline& spline, const Curve& curve, std::vector<Problem>& found);
void checkSeam(const Spline& spline, const Curve& curve, std::vector<Problem>& found);

/// Folds, pinches, and profiles that are inside out. `found` must have the flips of up already.
void checkSweeps(const SceneSpline& spline, const Curve& curve, const CheckOptions& options,
                 std::vector<Problem>& found);
void checkRadius(const Curve& curve, double leastRadius, std::vector<Problem>& found);
void checkSlope(const Curve& curve, double steepest, std::vector<Problem>& found);
/// A stall, and forces past the limits. The spline has a motion.
void checkRide(const SceneSpline& spline, const Curve& curve, std::vector<Problem>& found);

/// As `findDeckProblems`, with a paving that may be of more splines than the scene has.
std::vector<Problem> findDeckProblems(const Scene& scene, const Paving& paving, const CheckOptions& options);

// The parts of that.

void checkJunctions(const Scene& scene, const Paving& paving, std::vector<Problem>& found);
void checkBurial(const Scene& scene, const Paving& paving, const CheckOptions& options, std::vector<Problem>& found);
void checkClearance(const Scene& scene, const Paving& paving, double clearance, const Progress& progress,
                    std::vector<Problem>& found);

// Fixes that several checks offer.

Fix upModeFix(UpMode mode);
Fix easingFix(double from, double to, double radius);

} // namespace batten
