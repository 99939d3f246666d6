#pragma once

#include "model/base/error.h"
#include "model/base/progress.h"
#include "model/scene/scene.h"

#include <functional>
#include <memory>

namespace batten {

class HeightField;
class Paving;
struct Model;

enum class ProblemKind : std::uint8_t {
    UpFlip,
    Inverted,
    Cusp,
    DuplicatePoints,
    SeamKink,
    Fold,
    TableError,
    ZeroLength,
    MissingFile,
    TightRadius,
    SteepSlope,
    TooLarge,
    MissingMaterial,
    Pinch,
    InsideOut,
    Buried,
    Clearance,
    StrayHole,
    Junction,
    Stall,
    Force,
};

/// As scripts see it, such as "up-flip".
std::string_view problemKindName(ProblemKind kind);
/// As people do, such as "Up flips".
std::string problemTitle(ProblemKind kind);

struct Fix {
    std::string label; ///< In the imperative.
    /// For the spline as it was when it was checked. Throws an Error if it finds that it cannot help.
    std::function<void(SceneSpline&)> apply;
};

struct Problem {
    ProblemKind kind = ProblemKind::UpFlip;
    double from = 0; ///< Metres along the curve.
    double to = 0;
    std::string message; ///< The cause, in whole sentences. It counts points from 0 and does not name the spline.
    std::optional<Fix> fix;
    SplineId spline = 0; ///< 0 for a problem with the document itself.
    std::string file;    ///< The path of a missing file, as the document gives it.
};

/// Such as "at 12.5 m" or "3.0 to 7.2 m".
std::string problemPlace(const Problem& problem);

struct CheckOptions {
    std::optional<double> leastRadius;   ///< Metres.
    std::optional<double> steepestSlope; ///< Degrees from the horizontal.
    /// For a path as the document gives it. Without this, files are not checked.
    std::function<bool(const std::string& path)> fileExists;
    Progress progress;
    SharedMaterials materials; ///< The document's. Their names are checked along with the files.
    /// As in `Assets`, and asked only for models that are bent. Without this, those are not checked for their shape.
    std::function<std::shared_ptr<const Model>(const std::string& path)> model;
    std::optional<double> leastClearance = 4.5; ///< Metres from a deck up to another.
    /// A scene's terrain after its earthworks, or null if it cannot be had. Without this, nothing is found buried.
    std::function<std::shared_ptr<const HeightField>(const Scene&)> carvedGround;
    /// Keeps the junctions from one check to the next, so that only those that have changed are laid out again.
    std::shared_ptr<Paving> paving;
};

/// In order along the curve. Safe on any thread.
std::vector<Problem> findProblems(const SceneSpline& spline, const CheckOptions& options = {});
/// The problems of the document itself: references and terrain whose files are missing.
std::vector<Problem> findProblems(const SceneSettings& settings, const CheckOptions& options);
/// Those of decks that are buried in the terrain, or too near above another, and of junctions that cannot be
/// built. They depend on the whole scene.
std::vector<Problem> findDeckProblems(const Scene& scene, const CheckOptions& options);
/// Puts one spline's share of those among its own problems, in order.
void addDeckProblems(std::vector<Problem>& own, SplineId spline, std::span<const Problem> ofDecks);
/// All of them: those of the document, then spline by spline.
std::vector<Problem> findProblems(const Scene& scene, const CheckOptions& options = {});

/// Takes every fix that works, except those that give up a missing file. Returns the problems that are left.
std::vector<Problem> fixProblems(SceneSpline& spline, CheckOptions options = {});
/// The same for `findDeckProblems`.
std::vector<Problem> fixDeckProblems(Scene& scene, const CheckOptions& options);

} // namespace batten
