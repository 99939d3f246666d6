#pragma once

#include "model/build/presets.h"
#include "model/curve/ruler.h"

namespace batten {

// A span is a bridge or a tunnel: one of the `except` ranges of a spline's earthworks.

/// On a loop, ranges may run across the seam.
bool isInRanges(std::span<const PlaceRange> ranges, double place);
/// What is left of `ranges` outside `removed`. `lap` is as for `coalesced`.
std::vector<PlaceRange> rangesWithout(const std::vector<PlaceRange>& ranges, std::span<const PlaceRange> removed,
                                      double lap);
/// Between two distances, which on a loop may be past the seam either way.
PlaceRange rangeAlong(double from, double to, Ruler& ruler);

/// Where the first of the preset's parts is built.
std::vector<PlaceRange> placesOfPreset(const Parts& parts, const Preset& preset, Ruler& ruler);

/// Indices of the parts that take a deck over the ground, or through it.
std::vector<std::size_t> spanningParts(const Parts& parts);
/// Where those are built.
std::vector<PlaceRange> spansOf(const Parts& parts, const Curve& curve);

/// True if it has a fill, or a deck that is not a bridge, a tunnel or a coaster's track from end to end.
bool restsOnGround(const SplineContents& contents, const Curve& curve);
/// True for a river or a lake.
bool holdsWater(const SplineContents& contents);
/// Earthworks that suit what is built along a spline: they leave out its bridges and tunnels, make room for what is on
/// its edges, and give water a bed.
Earthworks earthworksFor(const SplineContents& contents, const Curve& curve);

/// True if it stands too far beside the road for a bridge to carry it.
bool isBeyondSpans(const Part& part, double halfWidth);
/// The spline as it is built, if that may differ: such parts are left out of its spans, upright copies on its edges are
/// left out of tunnels, and guardrails give way to parapets and tunnel walls. A part with ranges of its own keeps to
/// them. With its curve, it needs no points.
std::optional<SceneSpline> withRoadsideOffSpans(const SceneSpline& spline, const Curve* measured = nullptr);

} // namespace batten
