#include "app/references/draping.h"

#include "app/workbench/task.h"
#include "model/document/transaction.h"
#include "model/ground/drape.h"

#include <QStatusBar>

namespace batten::app {
namespace {

using DrapedSplines = std::map<SplineId, Draped>;

/// It only reads the document, so it may run on another thread.
DrapedSplines draped(const Document& document, const Ground& ground, const DrapeOptions& options) {
    const Selection& selection = document.selection();
    DrapedSplines splines;
    const std::vector<SplineId> ids = selection.empty() ? std::vector{selection.active} : selection.touchedSplines();
    for (const SplineId id : ids) {
        DrapeOptions own = options;
        own.progress = partOf(options.progress, splines.size(), ids.size());
        if (const SceneSpline* spline = document.find(id))
            splines.emplace(id, drape(*spline, ground, own, selection.indicesIn(id)));
    }
    return splines;
}

std::vector<std::string> applyDraped(Document& document, const QString& stepName, const DrapedSplines& splines) {
    if (std::ranges::all_of(splines, [](const auto& entry) { return entry.second.landed == 0; }))
        throw Error(Text::tr("There is no ground above or below these points."));
    Transaction step(document, stepName);
    Selection selection = document.selection();
    const bool ofPoints = !std::exchange(selection.points, {}).empty();
    std::vector<std::string> notes;
    for (const auto& [id, result] : splines) {
        step.modify(id, [&draped = result](SceneSpline& spline) { spline = draped.spline; });
        for (std::size_t i = 0; ofPoints && i < result.points.size(); ++i)
            selection.points.push_back({id, result.points[i]});
        for (const std::string& note : result.notes)
            notes.push_back(splines.size() == 1 ? note : result.spline.name + ": " + note);
    }
    document.select(selection);
    step.commit();
    return notes;
}

} // namespace

void drapeSelection(Workbench& workbench, const References& references, const QString& stepName, bool followsBetween) {
    const Ground ground = references.readyGround();
    if (ground.empty()) {
        workbench.showErrorWhile(
            References::tr("There is no ground on show. The Add menu has a terrain and reference meshes."),
            [&references] { return references.ground().empty(); });
        return;
    }
    DrapeOptions options{workbench.document().scene().settings.lift,
                         followsBetween ? std::optional(references.drapeTolerance) : std::nullopt,
                         references.drapeTilts};
    DrapedSplines splines;
    runWithProgress(&workbench, References::tr("Draping"), [&](const Progress& progress) {
        options.progress = progress;
        splines = draped(workbench.document(), ground, options);
    });
    const std::uint64_t before = workbench.document().revision();
    const std::size_t pointsBefore = workbench.document().scene().pointCount();
    workbench.inform(applyDraped(workbench.document(), stepName, splines));
    if (workbench.document().scene().pointCount() > pointsBefore + 50)
        workbench.inform(References::tr("For fewer, undo, and raise “Drape within” in the References panel."));
    if (workbench.document().revision() == before)
        workbench.statusBar()->showMessage(References::tr("It lies on the ground already."), 4000);
}

} // namespace batten::app
