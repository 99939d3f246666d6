#pragma once

#include "model/base/progress.h"
#include "model/scene/scene.h"

#include <QDir>

namespace batten::bench {

/// May be run again and again. The caller makes the progress the thread's too, as the window does.
using Work = std::function<void(const Progress&)>;

struct GrowthRow {
    std::string name;
    std::size_t size = 0; ///< The larger of the two that are compared.
    std::string unit;
    /// Makes the input, which is not measured. Files go in the folder.
    std::function<Work(std::size_t size, const QDir& folder)> prepare;
    bool cancellable = true; ///< Edits of a document are not: they are made at once, on the window's thread.
    bool inAnotherProcess = false;
    std::size_t smallest = 8; ///< Less is done in one go.
};

std::vector<GrowthRow> editRows();
std::vector<GrowthRow> operationRows();
std::vector<GrowthRow> exportRows();
std::vector<GrowthRow> readerRows();

/// Splines of four points side by side, 200 to a row.
Scene manySplines(std::size_t count);
/// A winding road that heads east from the origin, with a point every 20 m or so.
SceneSpline longRoad(std::size_t points);
/// Ids are filled in.
Scene sceneWith(std::vector<SceneSpline> splines);

} // namespace batten::bench
