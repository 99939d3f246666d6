#include "model/problems/problem.h"

#include <algorithm>

namespace batten {
namespace {

/// Causes come before their effects: a repeated point makes a cusp, and a cusp makes a fold.
constexpr std::array fixingOrder{ProblemKind::ZeroLength, ProblemKind::DuplicatePoints, ProblemKind::SeamKink,
                                 ProblemKind::Cusp,       ProblemKind::TightRadius,     ProblemKind::Fold,
                                 ProblemKind::SteepSlope, ProblemKind::UpFlip,          ProblemKind::Pinch,
                                 ProblemKind::Inverted,   ProblemKind::InsideOut,       ProblemKind::Stall,
                                 ProblemKind::Force,      ProblemKind::TableError};

/// From the end backwards, so that each fix finds the points and distances before it as they were. Returns whether
/// any fix was taken.
bool fixKind(SceneSpline& spline, const std::vector<Problem>& found, ProblemKind kind, const Progress& progress) {
    bool taken = false;
    for (std::size_t i = found.size(); i-- > 0;) {
        if (found[i].kind != kind || !found[i].fix)
            continue;
        report(progress, 0);
        try {
            found[i].fix->apply(spline);
            taken = true;
        } catch (const Error&) {
            continue; // It stays among the problems that are left.
        }
    }
    return taken;
}

} // namespace

std::vector<Problem> fixProblems(SceneSpline& spline, CheckOptions options) {
    constexpr int mostRounds = 3;
    options.fileExists = nullptr;
    std::vector<Problem> found = findProblems(spline, options);
    bool changed = true;
    for (int round = 0; round < mostRounds && changed; ++round) {
        changed = false;
        for (const ProblemKind kind : fixingOrder) {
            if (fixKind(spline, found, kind, options.progress)) {
                found = findProblems(spline, options);
                changed = true;
            }
        }
    }
    return found;
}

std::vector<Problem> fixDeckProblems(Scene& scene, const CheckOptions& options) {
    constexpr int mostRounds = 24;
    std::vector<Problem> found = findDeckProblems(scene, options);
    // Raising comes first, since it may lift a deck out of the ground. It moves the distances along a spline, so each
    // is raised once in a round.
    for (int round = 0; round < mostRounds; ++round) {
        bool changed = false;
        for (SceneSpline& spline : scene.splines) {
            const auto low = std::ranges::find_if(found, [&](const Problem& problem) {
                return problem.spline == spline.id && problem.kind == ProblemKind::Clearance && problem.fix;
            });
            changed |= low != found.end() && fixKind(spline, {*low}, ProblemKind::Clearance, options.progress);
        }
        if (!changed)
            break;
        found = findDeckProblems(scene, options);
    }
    bool dug = false;
    for (SceneSpline& spline : scene.splines) {
        std::vector<Problem> own;
        addDeckProblems(own, spline.id, found);
        dug |= fixKind(spline, own, ProblemKind::Buried, options.progress);
    }
    return dug ? findDeckProblems(scene, options) : found;
}

} // namespace batten
