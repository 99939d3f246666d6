#include "model/problems/problem.h"

#include "model/build/build.h"
#include "model/build/built_in_models.h"
#include "model/curve/size_limits.h"
#include "model/curve/table_error.h"
#include "model/curve/table_plan.h"
#include "model/junctions/paving.h"
#include "model/problems/checks.h"
#include "model/scene/materials.h"

#include <algorithm>

namespace batten {
namespace {

constexpr double worstTableError = 0.05; ///< Metres.
constexpr double fixedTableError = 0.02;

void checkTable(const Spline& spline, const Curve& curve, std::vector<Problem>& found) {
    const std::size_t entries = std::min(planTable(curve, spline.density).entries, limits::tableEntries);
    const TableDeviation worst = TableError(curve).worst(entries);
    if (const double floor = float32Floor(curve); floor > worstTableError) {
        found.push_back(
            {ProblemKind::TableError, 0, curve.length(),
             Text::tr("The spline is so far from the origin that the GPU's numbers are up to {0:.2f} m out. "
                      "Move it nearer.",
                      floor)});
        return;
    }
    if (worst.metres <= worstTableError)
        return;
    const double cell = curve.length() / double(entries - 1);
    const double from = std::floor(worst.distance / cell) * cell;
    Problem problem{
        ProblemKind::TableError, from, std::min(from + cell, curve.length()),
        Text::tr("The table sent to the GPU has too few samples, and cuts the curve by {0:.3f} m here.", worst.metres)};
    if (const TablePlan plan = planTable(curve, {.tolerance = fixedTableError});
        plan.shortfall.empty() && plan.entries <= limits::tableEntries)
        problem.fix = {Text::tr("Bake to within {0} m", fixedTableError),
                       [](Spline& fixed) { fixed.density.tolerance = fixedTableError; }};
    found.push_back(std::move(problem));
}

void checkTableSize(const Spline& spline, const Curve& curve, std::vector<Problem>& found) {
    // The size for a tolerance is left to baking, since finding it is most of that work.
    if (!spline.density.tolerance && planTable(curve, spline.density).entries > limits::tableEntries) {
        found.push_back({ProblemKind::TooLarge, 0, curve.length(),
                         Text::tr("The table would have more entries than the limit of {0}. Use fewer samples, or a "
                                  "larger interval.",
                                  Text::count(limits::tableEntries))});
    }
}

void checkMeshes(const SceneSpline& spline, const Curve& curve, const CheckOptions& options,
                 std::vector<Problem>& found) {
    try {
        requireRoomToBuild(spline);
    } catch (const Error& error) {
        found.push_back(
            {ProblemKind::TooLarge, 0, curve.length(), Text::tr("Nothing can be built: {0}.", error.what())});
        return; // Looking for folds takes memory for each corner of the mesh.
    }
    checkSweeps(spline, curve, options, found);
}

void checkFiles(const SceneSpline& spline, double length, const CheckOptions& options, std::vector<Problem>& found) {
    const auto require = [&](const std::string& path, const std::string& user, std::optional<Fix> fix) {
        if (!path.empty() && !isBuiltInModel(path) && !options.fileExists(path)) {
            found.push_back({ProblemKind::MissingFile, 0, length,
                             Text::tr("\"{0}\" needs the file {1}, which is not there.", user, path), std::move(fix),
                             spline.id, path});
        }
    };
    if (spline.motion && spline.motion->train) {
        require(spline.motion->train->model, spline.name,
                Fix{Text::tr("Use a box instead"), [](SceneSpline& fixed) { fixed.motion->train->model.clear(); }});
    }
    std::set<std::string> names;
    for (std::size_t i = 0; i < spline.parts.size(); ++i) {
        const Part& part = spline.parts[i];
        if (!partEnabled(part))
            continue;
        if (const auto* placement = std::get_if<Placement>(&part); placement && !placement->models.empty()) {
            for (const WeightedModel& each : placement->models)
                require(each.model, placement->name, std::nullopt);
        } else if (placement && !placement->isBox()) {
            require(placement->model, placement->name, Fix{Text::tr("Use a box instead"), [i](SceneSpline& fixed) {
                                                               auto& boxed = std::get<Placement>(fixed.parts[i]);
                                                               boxed.model.clear();
                                                               boxed.box = boxed.box.value_or(Vec3(1));
                                                           }});
        } else if (partSurface(part).material.empty()) {
            for (const auto image : surfaceImages) {
                require(partSurface(part).*image, partName(part),
                        Fix{Text::tr("Do without the texture"),
                            [i, image](SceneSpline& fixed) { (partSurface(fixed.parts[i]).*image).clear(); }});
            }
        }
        names.merge(materialNamesOf(part));
    }
    for (const std::string& name : names) {
        if (const SharedMaterial* material = findMaterial(options.materials, name)) {
            for (const auto image : surfaceImages)
                require(material->surface.*image, name, std::nullopt);
        } else {
            found.push_back({ProblemKind::MissingMaterial, 0, length,
                             Text::tr("A part names the material \"{0}\", which the document does not have.", name),
                             Fix{Text::tr("Use the part's own look"),
                                 [name](SceneSpline& fixed) { renameMaterialIn(fixed.parts, name, {}); }}});
        }
    }
}

Problem describeNoLength(const Spline& spline) {
    Problem problem{ProblemKind::ZeroLength};
    const auto isOnFirst = [&](const Point& point) { return point.position == spline.points[0].position; };
    if (spline.points.empty()) {
        problem.message = Text::tr("The spline has no points, so there is nothing to follow or build along.");
    } else if (spline.points.size() == 1) {
        problem.message = Text::tr("The spline has only one point, so there is nothing to follow or build along.");
    } else if (std::ranges::all_of(spline.points, isOnFirst)) {
        problem.message = Text::tr("All the points are in one place, so the spline has no length.");
    } else {
        problem.message = Text::tr("The spline is scaled to nothing, so it has no length.");
        problem.fix = {Text::tr("Reset the scale"), [](Spline& fixed) { fixed.transform.scale = Vec3(1); }};
    }
    return problem;
}

} // namespace

std::string_view problemKindName(ProblemKind kind) {
    constexpr std::array<std::string_view, 21> names{
        "up-flip",          "inverted",    "cusp",         "duplicate-points", "seam-kink",   "fold",
        "table-error",      "zero-length", "missing-file", "tight-radius",     "steep-slope", "too-large",
        "missing-material", "pinch",       "inside-out",   "buried",           "clearance",   "stray-hole",
        "junction",         "stall",       "force"};
    return names[static_cast<std::size_t>(kind)];
}

std::string problemTitle(ProblemKind kind) {
    switch (kind) {
    case ProblemKind::UpFlip:
        return Text::tr("Up flips");
    case ProblemKind::Inverted:
        return Text::tr("Ends upside down");
    case ProblemKind::Cusp:
        return Text::tr("Doubles back");
    case ProblemKind::DuplicatePoints:
        return Text::tr("Repeated point");
    case ProblemKind::SeamKink:
        return Text::tr("Kink at the seam");
    case ProblemKind::Junction:
        return Text::tr("Junction is not built");
    case ProblemKind::Stall:
        return Text::tr("Stalls");
    case ProblemKind::Force:
        return Text::tr("Too much force");
    case ProblemKind::Fold:
        return Text::tr("Mesh is gathered");
    case ProblemKind::Pinch:
        return Text::tr("Mesh is pinched");
    case ProblemKind::InsideOut:
        return Text::tr("Inside out");
    case ProblemKind::StrayHole:
        return Text::tr("Hole out of place");
    case ProblemKind::Buried:
        return Text::tr("Buried");
    case ProblemKind::Clearance:
        return Text::tr("Too little clearance");
    case ProblemKind::TableError:
        return Text::tr("Coarse table");
    case ProblemKind::ZeroLength:
        return Text::tr("No length");
    case ProblemKind::MissingFile:
        return Text::tr("Missing file");
    case ProblemKind::MissingMaterial:
        return Text::tr("Missing material");
    case ProblemKind::TightRadius:
        return Text::tr("Too tight");
    case ProblemKind::TooLarge:
        return Text::tr("Too large");
    case ProblemKind::SteepSlope:
        break;
    }
    return Text::tr("Too steep");
}

std::string problemPlace(const Problem& problem) {
    return std::abs(problem.to - problem.from) < 0.1 ? Text::tr("at {0:.1f} m", problem.from)
                                                     : Text::tr("{0:.1f} to {1:.1f} m", problem.from, problem.to);
}

namespace {

/// As those of a loop road do. They are then two arms, at whatever angle.
bool endsShareAJunction(const SceneSpline& spline) {
    const Tie* first = spline.tieAt(0);
    const Tie* last = spline.tieAt(spline.points.size() - 1);
    return !spline.closed && first && last && first->junction.id == last->junction.id;
}

} // namespace

std::vector<Problem> findProblems(const SceneSpline& spline, const CheckOptions& options) {
    const Curve curve(spline);
    std::vector<Problem> found;
    if (options.fileExists)
        checkFiles(spline, curve.length(), options, found);
    if (curve.length() == 0) {
        found.push_back(describeNoLength(spline));
    } else {
        checkPoints(spline, curve, found);
        if (!endsShareAJunction(spline))
            checkSeam(spline, curve, found);
        report(options.progress, 0.25);
        // A rider that is only there for a camera to follow shows no up.
        if (spline.enabled || !spline.motion || spline.camera || !spline.parts.empty()) {
            checkUpFlips(spline, curve, found);
            checkInversion(spline, curve, found);
        }
        report(options.progress, 0.5);
        checkMeshes(spline, curve, options, found);
        report(options.progress, 0.75);
        checkTableSize(spline, curve, found);
        if (spline.sendToGpu && spline.enabled)
            checkTable(spline, curve, found);
        if (spline.motion || spline.camera)
            checkRide(spline, curve, found);
        if (options.leastRadius)
            checkRadius(curve, *options.leastRadius, found);
        if (options.steepestSlope)
            checkSlope(curve, *options.steepestSlope, found);
    }
    for (Problem& problem : found)
        problem.spline = spline.id;
    std::ranges::stable_sort(found, {}, &Problem::from);
    return found;
}

std::vector<Problem> findProblems(const SceneSettings& settings, const CheckOptions& options) {
    std::vector<Problem> found;
    for (const Reference& reference : settings.references) {
        if (options.fileExists && !options.fileExists(reference.path)) {
            found.push_back({ProblemKind::MissingFile, 0, 0,
                             Text::tr("The reference \"{0}\" needs the file {1}, which is not there.", reference.name,
                                      reference.path),
                             std::nullopt, 0, reference.path});
        }
    }
    if (const std::optional<Terrain>& terrain = settings.terrain;
        terrain && !terrain->hills && options.fileExists && !options.fileExists(terrain->path)) {
        found.push_back({ProblemKind::MissingFile, 0, 0,
                         Text::tr("The terrain needs the file {0}, which is not there.", terrain->path), std::nullopt,
                         0, terrain->path});
    }
    return found;
}

std::vector<Problem> findDeckProblems(const Scene& scene, const CheckOptions& options) {
    const Paving paving =
        Paving::of(scene.splines, options.paving ? *options.paving : Paving(), keepAlive(options.progress));
    if (options.paving)
        *options.paving = paving;
    return findDeckProblems(scene, paving, options);
}

std::vector<Problem> findDeckProblems(const Scene& scene, const Paving& paving, const CheckOptions& options) {
    std::vector<Problem> found;
    checkJunctions(scene, paving, found);
    const std::optional<Terrain>& terrain = scene.settings.terrain;
    if (terrain && options.carvedGround && (terrain->hills || !options.fileExists || options.fileExists(terrain->path)))
        checkBurial(scene, paving, options, found);
    if (options.leastClearance && !scene.settings.flat)
        checkClearance(scene, paving, *options.leastClearance, options.progress, found);
    std::ranges::stable_sort(found, {}, [](const Problem& problem) { return std::pair(problem.spline, problem.from); });
    return found;
}

void addDeckProblems(std::vector<Problem>& own, SplineId spline, std::span<const Problem> ofDecks) {
    std::ranges::copy(std::ranges::lower_bound(ofDecks, spline, {}, &Problem::spline),
                      std::ranges::upper_bound(ofDecks, spline, {}, &Problem::spline), std::back_inserter(own));
    std::ranges::stable_sort(own, {}, &Problem::from);
}

std::vector<Problem> findProblems(const Scene& scene, const CheckOptions& options) {
    std::vector<Problem> found = findProblems(scene.settings, options);
    CheckOptions part = options;
    part.materials = scene.settings.materials;
    const std::vector<Problem> ofDecks = findDeckProblems(scene, options);
    for (std::size_t i = 0; i < scene.splines.size(); ++i) {
        part.progress = partOf(options.progress, i, scene.splines.size());
        std::vector<Problem> own = findProblems(scene.splines[i], part);
        addDeckProblems(own, scene.splines[i].id, ofDecks);
        std::ranges::move(own, std::back_inserter(found));
    }
    return found;
}

} // namespace batten
