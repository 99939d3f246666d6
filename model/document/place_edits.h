#pragma once

#include "model/curve/ruler.h"
#include "model/document/selection.h"
#include "model/scene/scene.h"

namespace batten {

// Changes to what lies along one spline. `ruler` is on that spline, and a `PlaceRef` must be one that it holds. What
// is returned refers to the thing that was added or moved, whose index may be new.

/// The ranges of a part, or of one of `PlaceRef`'s owners. Drives count only under gravity.
std::vector<PlaceRange> rangesOwnedBy(const SplineContents& contents, std::size_t owner);
/// Where a part is built, or what the earthworks leave out. Nothing if there is no such owner.
std::optional<Coverage> coverageOwnedBy(const SplineContents& contents, std::size_t owner);

bool holdsPlace(const SplineContents& contents, const PlaceRef& ref);
/// For a whole range, where it starts.
double placeOf(const SplineContents& contents, const PlaceRef& ref);
/// Indices of the markers, in their order along the spline.
std::vector<std::size_t> markersInOrder(const SplineContents& contents);
/// The next or the previous marker, key of the same channel or end of the same part's ranges, going round.
PlaceRef placeBeside(const SplineContents& contents, PlaceRef ref, bool forwards);
/// The middle of the longest stretch that has no marker, or no key of the channel if one is given.
double roomiestPlace(const SplineContents& contents, std::optional<std::size_t> channel, Ruler& ruler);

/// Its name counts on from that of the marker before it, so "Gate 2" follows "Gate". The first is numbered `stem`.
PlaceRef addMarker(SplineContents& contents, double place, const std::string& stem);
/// With one key. A name that is taken gains a number.
PlaceRef addChannel(SplineContents& contents, const std::string& name, const ChannelKey& key);
PlaceRef addKey(SplineContents& contents, std::size_t channel, const ChannelKey& key);
/// By metres: round and round a loop, and otherwise as far as an end. Ranges that meet become one, except
/// those of drives and targets.
PlaceRef movePlace(SplineContents& contents, PlaceRef ref, double metres, Ruler& ruler);
/// To a distance. On a loop, a range's end that is put before its start makes it run across the seam.
PlaceRef movePlaceTo(SplineContents& contents, const PlaceRef& ref, double distance, Ruler& ruler);
/// Either end of a range takes the range with it, and the last key its channel.
void removePlace(SplineContents& contents, const PlaceRef& ref);

// These take two distances in either order, which may count on past a loop's seam.

/// A part that covers the whole spline is then built only there.
void paintRange(SplineContents& contents, std::size_t owner, double from, double to, Ruler& ruler);
void eraseRange(SplineContents& contents, std::size_t owner, double from, double to, Ruler& ruler);

/// The stretch that points span, as two distances: on a loop, the shortest that holds them all. The indices are sorted,
/// and at least one.
std::pair<double, double> stretchThrough(const std::vector<std::size_t>& points, Ruler& ruler);

/// A range in metres. Across a loop's seam, the second counts on past the length.
std::pair<double, double> distancesOf(const PlaceRange& range, Ruler& ruler);

} // namespace batten
