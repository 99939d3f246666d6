#pragma once

#include "io/import/findings.h"
#include "model/shaping/shot_fit.h"

namespace batten::io {

/// The times of these keys in order, with more between any that are over a frame or two apart.
std::vector<double> viewTimes(std::vector<double> keyTimes);

/// For a camera with that matrix, which looks along its own `look` and has its own `up` at the top.
ViewAt viewThrough(const Mat4& toWorld, const Vec3& look, const Vec3& up, double time, double fov);

/// False for a camera that stays as it is.
bool changesView(std::span<const ViewAt> views);

/// Adds such a camera with its timing and aim. The views are
/// in the file's axes and units, as the splines then are. An `aspect` of 0 is the usual one.
void addCameraTake(Findings& findings, std::vector<ViewAt> views, double aspect, const std::string& name, UpAxis up,
                   double metresPerUnit);

} // namespace batten::io
