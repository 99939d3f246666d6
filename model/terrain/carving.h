#pragma once

#include "model/base/progress.h"
#include "model/scene/scene.h"
#include "model/terrain/height_field.h"

#include <map>

namespace batten {

class Paving;
class SettledSpline;

/// Cubic metres.
struct EarthVolumes {
    double cut = 0;
    double fill = 0;

    bool operator==(const EarthVolumes&) const = default;
};

/// A terrain after its earthworks. It is cheap to copy, and const use is safe across threads.
struct Carving {
    struct Memory;

    std::shared_ptr<const HeightField> source;
    std::shared_ptr<const HeightField> field; ///< Has the source's own tiles wherever nothing changed.
    EarthVolumes volumes;
    std::map<SplineId, EarthVolumes> volumesBySpline; ///< A sample counts for the spline that set its height.
    std::size_t tilesCarved = 0;                      ///< How many had to be worked out anew.
    bool isDraft = false;                             ///< A long spline was followed only where an edit reached it.
    std::shared_ptr<const Memory> memory;             ///< What the next carving compares with.
};

/// True if it has earthworks, and is enabled.
bool movesEarth(const SceneSpline& spline);
/// True if its earthworks level its inside too.
bool hasPad(const SceneSpline& spline);

/// Brings the ground to the decks of the splines that have earthworks. The result does not depend on `previous`, which
/// only saves work: tiles that no change reaches are taken from it. Nor does it depend on `paved`, which is
/// the paving of much the same splines.
Carving carve(std::shared_ptr<const HeightField> source, std::span<const SceneSpline> splines,
              const Carving& previous = {}, const Progress& progress = {}, const Paving* paved = nullptr);

/// Splines that are measured and paved already.
struct CarvingInputs {
    std::vector<std::shared_ptr<const SettledSpline>> splines; ///< Those that move earth, by their ids.
    const Paving& paving;
    const std::vector<std::vector<Vec2>>& islands;
    bool exact = true; ///< Otherwise the result may be a draft.
};

/// The same, where a spline that has not changed is known by its pointer.
Carving carveSettled(std::shared_ptr<const HeightField> source, const CarvingInputs& inputs, const Carving& previous,
                     const Progress& progress);

} // namespace batten
