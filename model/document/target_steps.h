#pragma once

#include "model/document/transaction.h"

namespace batten {

/// From the id that a spline had to the one that it, or its copy, has now.
using Heirs = std::map<SplineId, SplineId>;

/// Makes cameras that follow one of those splines follow its heir: every camera, or only those of `cameras`.
void redirectTargets(Transaction& step, const Document& document, const Heirs& heirs,
                     const std::vector<SplineId>* cameras = nullptr);

/// Adds copies as `Transaction::addAll` does, and selects them. Their cameras follow the copies of what they followed.
void addCopies(Transaction& step, Document& document, std::vector<SceneSpline> copies, bool keepsIds = false);

/// Removes the targets that follow a spline that is gone, or their own. Every commit does.
void dropLostTargets(Transaction& step, const Document& document);

} // namespace batten
