#include "app/diagnosis/problem_fixes.h"

#include "io/assets/asset_paths.h"
#include "model/document/commands.h"
#include "model/shaping/keep_tangents.h"
#include "model/shaping/trace.h"

#include <QFileDialog>

#include <algorithm>

namespace batten::app {
namespace {

/// How far fixing has moved the curves, if that is enough to see.
std::vector<std::string> notesOnMoves(const Document& document, const std::vector<SceneSpline>& splines) {
    constexpr double leastMove = 0.01; // Metres.
    std::vector<std::pair<double, std::string>> moves;
    for (const SceneSpline& fixed : splines) {
        const Spline& before = document.spline(fixed.id);
        if (before == static_cast<const Spline&>(fixed) || before.segmentCount() == 0 || fixed.segmentCount() == 0)
            continue;
        if (const double gap = gapBetween(document.curve(fixed.id), Curve(fixed)); gap >= leastMove)
            moves.emplace_back(gap, fixed.name);
    }
    if (moves.empty())
        return {};
    const auto [metres, name] = std::ranges::max(moves);
    return {moves.size() == 1 ? Text::tr("\"{0}\" moved by up to {1:.2f} m.", name, metres)
                              : Text::tr("Splines that moved: {0}. \"{1}\" moved most, by up to {2:.2f} m.",
                                         Text::count(double(moves.size())), name, metres)};
}

} // namespace

QString ProblemFixes::labelOf(const Problem& problem) {
    if (problem.fix)
        return QString::fromStdString(problem.fix->label);
    if (problem.kind == ProblemKind::ZeroLength)
        return tr("Delete the spline");
    return problem.spline == 0 ? tr("Do without the file") : QString();
}

void ProblemFixes::fix(const Problem& problem) {
    Document& document = workbench_.document();
    const QString name = labelOf(problem);
    if (problem.spline == 0) {
        SceneSettings settings = document.scene().settings;
        std::erase_if(settings.references, [&](const Reference& reference) { return reference.path == problem.file; });
        if (settings.terrain && settings.terrain->path == problem.file)
            settings.terrain.reset();
        Transaction step(document, name);
        step.apply(SetSceneSettings{settings});
        step.commit();
        return;
    }
    if (!problem.fix) {
        Commands(document).deleteSplines({problem.spline});
        return;
    }
    SceneSpline fixed = document.spline(problem.spline);
    const auto work = [&](const Progress& progress) {
        try {
            problem.fix->apply(fixed);
        } catch (const Error& error) {
            throw Error(Text::tr("That could not be fixed: {0}.", error.what()));
        }
        report(progress, 1);
    };
    if (workbench_.runTask(name, work))
        keep(name, {std::move(fixed)});
}

void ProblemFixes::findFile(const std::string& missing) {
    Document& document = workbench_.document();
    const SceneFolder folder = document.scene().settings.folder;
    const QString chosen = QFileDialog::getOpenFileName(
        &workbench_, tr("Find %1").arg(QFileInfo(io::assetFile(folder, missing)).fileName()),
        QString::fromStdString(folder.path));
    if (chosen.isEmpty())
        return;
    const auto repoint = [&, found = io::assetPath(folder, chosen)](std::string& path) {
        if (path == missing)
            path = found;
    };
    Transaction step(document, tr("Find File"));
    step.modifySettings([&](SceneSettings& settings) {
        for (Reference& reference : settings.references)
            repoint(reference.path);
        if (settings.terrain)
            repoint(settings.terrain->path);
        io::forEachMaterialPath(settings.materials, repoint);
    });
    for (const SceneSpline& spline : document.scene().splines) {
        SplineContents contents = spline;
        io::forEachAssetPathOf(contents, repoint);
        if (contents != spline.contents())
            step.apply(SetContents{spline.id, std::move(contents)});
    }
    step.commit();
}

void ProblemFixes::fixAll(const CheckOptions& limits) {
    Document& document = workbench_.document();
    const QString name = tr("Fix All Problems");
    Scene scene = document.scene();
    std::vector<SceneSpline>& splines = scene.splines;
    std::size_t left = 0;
    const auto work = [&](const Progress& progress) {
        CheckOptions options = limits;
        for (std::size_t i = 0; i < splines.size(); ++i) {
            options.progress = partOf(progress, i, splines.size());
            left += fixProblems(splines[i], options).size();
        }
        options.progress = keepAlive(progress);
        left += fixDeckProblems(scene, options).size();
    };
    if (!workbench_.runTask(name, work))
        return;
    keep(name, splines);
    if (left > 0)
        workbench_.inform(tr("What is still in the Problems panel needs editing by hand."));
}

void ProblemFixes::keep(const QString& name, const std::vector<SceneSpline>& splines) {
    Document& document = workbench_.document();
    Transaction step(document, name);
    workbench_.dismissMessages();
    const std::vector<std::string> moves = notesOnMoves(document, splines);
    std::vector<std::string> notes;
    for (const SceneSpline& fixed : splines) {
        const SceneSpline& before = document.spline(fixed.id);
        if (fixed.points.size() != before.points.size()) {
            notes.push_back(Text::tr("\"{0}\" went from {1} points to {2}.", fixed.name,
                                     Text::count(double(before.points.size())),
                                     Text::count(double(fixed.points.size()))));
            document.select(Selection::none(document.selection().active)); // Its indices name other points now.
        }
        noteNewUserPoints(notes, before, fixed);
        step.modify(fixed.id, [&](SceneSpline& spline) { spline = fixed; });
    }
    step.commit();
    workbench_.inform(notes);
    workbench_.inform(moves);
}

} // namespace batten::app
