#pragma once

#include "model/scene/scene.h"

#include <variant>

namespace batten {

struct SetPoints {
    SplineId spline = 0;
    std::vector<std::size_t> indices; ///< No index twice.
    std::vector<Point> points;        ///< One for each index.
};

/// Puts `inserted` in the place of `removed` points, starting at `at`.
struct SplicePoints {
    SplineId spline = 0;
    std::size_t at = 0;
    std::size_t removed = 0;
    std::vector<Point> inserted;
};

/// For the spline with the settings' id.
struct SetSettings {
    SplineSettings settings;
};

struct SetContents {
    SplineId spline = 0;
    SplineContents contents;
};

struct InsertSplines {
    std::vector<std::size_t> indices; ///< Those that they are to have, rising.
    std::vector<SceneSpline> splines; ///< One for each index, with ids that are not in use.

    /// Side by side, from the index `first` on.
    static InsertSplines from(std::size_t first, std::vector<SceneSpline> splines);
};

struct RemoveSplines {
    std::vector<SplineId> splines; ///< No id twice.
};

struct SetSceneSettings {
    SceneSettings settings;
};

/// Every change to a document is made of these. Applying one gives another that takes it back.
using Edit =
    std::variant<SetPoints, SplicePoints, SetSettings, SetContents, InsertSplines, RemoveSplines, SetSceneSettings>;

/// Small edits that turn one state of a spline into another; none if they are the same.
std::vector<Edit> editsBetween(const SceneSpline& before, const SceneSpline& after);

/// True for edits that add or remove points or splines.
bool isStructural(const Edit& edit);

/// The spline whose values an edit sets; 0 if it is structural, or for the whole scene.
SplineId splineSetBy(const Edit& edit);

/// True if both edits set the very same values, so that the later one hides the earlier.
bool sameTarget(const Edit& a, const Edit& b);

} // namespace batten
