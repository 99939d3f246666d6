#pragma once

#include "model/document/transaction.h"
#include "model/shaping/meetings.h"

namespace batten {

/// The junctions of the selected points, each once.
std::vector<JunctionId> selectedJunctions(const Document& document);
/// True if a selected point, or any point of a selected spline, is in a junction.
bool canUnlink(const Document& document);
/// One undo step. The junctions of selected points go, and selected splines leave theirs.
void unlinkSelection(Document& document);

/// Calls `change` for each arm of these sorted junctions. It must leave a junction's arms with the same settings.
void changeJunctions(Transaction& step, const Document& document, const std::vector<JunctionId>& ids,
                     const std::function<void(Tie&, SplineId)>& change);
/// Of the junction, in place of any that a corner of this arm had.
void setEveryRadius(Tie& tie, double metres);
/// A name that another junction has gains a number.
void renameJunction(Transaction& step, const Document& document, JunctionId id, const std::string& name);

/// Applies the differences that `change` makes to the splines of a copy of the scene. It must keep their number.
void changeSplines(Transaction& step, const Document& document, const std::function<void(Scene&)>& change);

/// True if a spline that is drawn across `crossed` should make a junction with it.
bool joinsOnCrossing(const SplineContents& drawn, const SplineContents& crossed);
/// A river that was drawn across a road has joined it. This takes `contents`, of one of the splines that are `changing`
/// to water, out of their junctions with other roads and tracks.
void keepWaterOffRoads(const Document& document, const std::vector<SplineId>& changing, SplineContents& contents);
/// Ties a spline that is being drawn or dragged, which is `one` in each meeting, to what it meets. If it has no parts
/// it takes on those of the first road or track among them.
void joinDrawn(Transaction& step, const Document& document, std::span<const Meeting> meetings);

} // namespace batten
