#pragma once

#include "model/document/document.h"

#include <map>

namespace batten {

/// The splines of a document that came from one file, by their names in that file.
using ImportedSplines = std::multimap<std::string, SplineId>;

ImportedSplines importedSplinesOf(const Scene& scene);

/// Adds the splines and selects them, as one undo step. Each takes the place of the `earlier` one of its name, keeping
/// what lay along that, and the other earlier ones go. Nothing if the document refuses the step. The file's
/// materials, place on Earth and credits come from `brought`. With `afresh`, nothing of the earlier ones is kept.
std::optional<ImportedSplines> placeImported(Document& document, const QString& stepName,
                                             std::vector<SceneSpline> imported, ImportedSplines earlier,
                                             std::vector<std::string>& notes, const SceneSettings& brought = {},
                                             bool afresh = false);

} // namespace batten
