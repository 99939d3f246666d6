#pragma once

#include "model/build/mesh.h"
#include "model/build/trace.h"
#include "model/curve/curve.h"
#include "model/scene/coverage.h"

#include <map>
#include <span>

namespace batten {

/// Some stretches of a curve, as the distances at which they start and stop.
class Windows {
public:
    /// `places` are as `Reach` gives them.
    Windows(const Curve& curve, std::span<const PlaceRange> places);

    /// Sorted, and over several laps of a loop. Those with an even index open a window.
    const std::vector<double>& cuts() const { return cuts_; }
    /// How many cuts come before it, which is odd inside a window.
    std::size_t slotOf(float distance) const;
    bool holds(float distance) const { return slotOf(distance) % 2 == 1; }
    /// The same for a cut on every lap, and on every curve with these places.
    std::size_t endOf(std::size_t cut) const { return cut % ends_; }

private:
    std::vector<double> cuts_;
    std::size_t ends_;
};

/// Where the strands of one part cross the ends of the windows.
class Seams {
public:
    void add(const Mesh& mesh, const Trail& trail, std::span<const std::uint32_t> corners, const Windows& windows);
    /// Several cables may share a strand, so it takes the crossing nearest to a position. Null if there is none.
    const glm::vec3* find(std::size_t end, float strand, const glm::vec3& position) const;

private:
    std::multimap<std::pair<std::size_t, int>, glm::vec3> crossings_;
};

/// What some triangles have outside the windows. Each strand stops on its seam.
Mesh cutOutside(const Mesh& mesh, const Trail& trail, std::span<const std::uint32_t> corners, const Windows& windows,
                const Seams& own);
/// What a mesh has inside them. Its strands ease over to the seams of `rest`, and stop on those.
Mesh cutInside(const Mesh& mesh, const Trail& trail, const Windows& windows, const Seams& own, const Seams& rest);

} // namespace batten
