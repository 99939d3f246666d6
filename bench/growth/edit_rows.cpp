#include "bench/growth/rows.h"
#include "model/document/clippings.h"
#include "model/document/commands.h"
#include "model/document/imported_splines.h"

namespace batten::bench {
namespace {

enum class Selecting : std::uint8_t { All, EveryOther, LastPoints };

/// The edit is timed with its undo, which leaves the document ready for the next round.
GrowthRow editRow(const std::string& name, Selecting selecting, const std::function<void(Document&)>& edit) {
    const auto prepare = [=](std::size_t count, const QDir&) -> Work {
        const auto document = std::make_shared<Document>(manySplines(count));
        Selection selection;
        for (const SceneSpline& spline : document->scene().splines) {
            if (selecting == Selecting::LastPoints)
                selection.points.push_back({spline.id, spline.points.size() - 1});
            else if (selecting == Selecting::All || spline.id % 2 == 0)
                selection.splines.push_back(spline.id);
        }
        document->select(selection);
        return [=](const Progress&) {
            edit(*document);
            document->undoStack().undo();
        };
    };
    return {name, 10'000, "splines", prepare, false};
}

} // namespace

std::vector<GrowthRow> editRows() {
    const auto deleteSelection = [](Document& document) { Commands(document).deleteSelection(); };
    return {editRow("edit/duplicate", Selecting::All, [](Document& document) { Clippings(document).duplicate(); }),
            editRow("edit/cut", Selecting::EveryOther, [](Document& document) { Clippings(document).cut(); }),
            editRow("edit/delete-splines", Selecting::EveryOther, deleteSelection),
            editRow("edit/delete-points", Selecting::LastPoints, deleteSelection),
            editRow("edit/reorder", Selecting::EveryOther,
                    [](Document& document) { Commands(document).moveSplines(document.selection().splines, 0); }),
            editRow("edit/import", Selecting::All, [](Document& document) {
                std::vector<std::string> notes;
                placeImported(document, "Import", document.scene().splines, {}, notes, {});
            })};
}

} // namespace batten::bench
