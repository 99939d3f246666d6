#pragma once

#include "io/format.h"

namespace batten::io {

/// With Z up, (x, y, z) becomes (x, z, -y).
Vec3 toBattenAxes(const Vec3& v, UpAxis up);

/// Takes a spline from a file's axes and units to +Y up and metres.
/// An `up` of +Y is taken as unstated, and stays.
void toBattenSpace(Spline& spline, UpAxis up, double metresPerUnit);
/// The same for the places that its camera looks at.
void aimTargetsInBattenSpace(SplineContents& contents, UpAxis up, double metresPerUnit);

/// For a survey that is read with y up.
std::string onItsSideWarning(bool recentre);

/// The options that a survey needs and lacks.
struct SurveyAdvice {
    bool recentre = false;
    std::string warning;
};

/// Nothing unless the curves look like eastings, northings and heights, and the options do not yet put z up and
/// recentre them.
std::optional<SurveyAdvice> adviseOnSurvey(const Reading& reading, const ImportOptions& options);

/// Moves the scene as the options' origin asks, and notes by how much.
void recentre(Scene& scene, const ImportOptions& options, Notes& notes);

} // namespace batten::io
