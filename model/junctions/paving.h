#pragma once

#include "model/junctions/site.h"

#include <map>
#include <set>

namespace batten {

class SettledSpline;

/// All the junctions among some splines, laid out. It refers to none of them, is cheap to copy, and const use is safe
/// across threads.
class Paving {
public:
    using Sites = std::vector<std::shared_ptr<const JunctionSite>>;
    /// What a site takes of one spline.
    struct Claim {
        const JunctionSite* site = nullptr;
        const JunctionSite::Arm* arm = nullptr;
    };
    struct Memory;

    Paving() = default;
    /// The result does not depend on `previous`, which only saves work: a site whose roads are as they were near it is
    /// the very same object.
    Paving(std::span<const SceneSpline* const> splines, const Paving& previous, const Progress& progress = {});
    /// Of those that are enabled.
    static Paving of(std::span<const SceneSpline> splines, const Paving& previous, const Progress& progress = {});

    /// One for each junction of any kind, or for each group that has merged, by their first junction.
    const Sites& sites() const { return sites_; }
    std::span<const Claim> claimsOn(SplineId spline) const;
    /// Where its deck gives way to paving.
    std::vector<PlaceRange> pavedOn(SplineId spline) const;

    /// All that it gives up. For as long as these and the spline stay the same, so does `trimmed`.
    std::vector<PlaceRange> takenFrom(SplineId spline) const;
    /// The spline with its parts kept out of its junctions. Nothing if that changes nothing.
    std::optional<SceneSpline> trimmed(SplineId spline) const;

    // These follow edits at the cost of the junctions that they reach.

    /// Takes effect at the next `update`. Null takes the spline out.
    void put(SplineId id, std::shared_ptr<const SettledSpline> road);
    /// The splines' order in their scene, which decides between arms whose ties do not.
    void setOrder(std::span<const SplineId> order);
    /// Returns the splines whose claims have changed. Unless `exact`, junctions far along a long spline from its edit
    /// are left for later. If it throws, nothing has changed.
    std::set<SplineId> update(bool exact, const Progress& progress);
    /// False while some are left for later.
    bool isExact() const;

private:
    Memory& ownMemory();
    void replace(const Sites& gone, const Sites& added);

    Sites sites_;
    std::map<SplineId, std::vector<Claim>> claims_;
    std::shared_ptr<Memory> memory_; ///< Copies share it until one changes.
};

} // namespace batten
