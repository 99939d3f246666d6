#pragma once

#include "model/scene/place_tracker.h"
#include "model/scene/remap.h"

namespace batten {

/// Adds a source's motion and camera to `contents`. The first settings count, and the drives and targets of all.
void carryMotion(const RemapSource& source, PlaceTracker& tracker, SplineContents& contents);

/// Throws an Error that names the first setting of the motion or the camera that is out of its range.
void requireSoundMotion(const SplineContents& contents);

} // namespace batten
