#pragma once

#include "model/scene/junctions.h"
#include "model/shaping/retrace.h"

#include <map>

namespace batten {

struct NetworkPlace {
    SplineId spline = 0;
    double distance = 0; ///< Metres.
};

/// Splines and their junctions, measured for finding one's way. The splines must outlive it and stay as they are.
class Network {
public:
    /// A point of a spline at a junction.
    struct Arm : NetworkPlace {
        std::size_t point = 0;
        std::size_t node = 0;
        std::size_t rank = 0;  ///< Among the arms on its spline.
        bool reversed = false; ///< At a switch, its spline runs against the first arm's.
    };
    struct Node : JunctionSettings {
        Vec3 position{0};
        std::vector<std::size_t> arms;
    };
    struct Line : Original {
        using Original::Original;

        std::vector<std::size_t> arms; ///< In order along it.
    };
    /// Being at an arm, on the way along its spline.
    struct Passage {
        std::size_t arm = 0;
        int sense = 1; ///< 1 towards greater distances, or -1.

        Passage opposite() const { return {arm, -sense}; }
    };
    /// A way through a junction.
    struct Move {
        Passage in;
        Passage out;
    };
    /// The way on from a place to the next junction, or else to the spline's end.
    struct Run {
        double metres = 0;
        std::optional<Passage> arrival;
    };

    Network() = default;
    explicit Network(std::span<const SceneSpline* const> splines);
    /// Of only those splines that have junctions.
    static Network of(const Scene& scene, bool onlyEnabled = true);

    const std::vector<Node>& nodes() const { return nodes_; }
    const std::vector<Arm>& arms() const { return arms_; }
    const Node& nodeOf(Passage passage) const { return nodes_[arms_[passage.arm].node]; }
    /// These two need one of its splines.
    const Line& line(SplineId spline) const { return lines_.at(spline); }
    /// On an open spline a distance stops at the ends, and on a loop it wraps.
    NetworkPlace onLine(NetworkPlace place) const;

    Run runFrom(Passage passage) const;
    /// From a place that is on its line. A junction that is right there is the next.
    Run runFrom(NetworkPlace place, int sense) const;
    /// Every way on, except straight back, and at a switch except those for which a train would have to reverse.
    std::vector<Passage> exitsFrom(Passage in) const;

private:
    Run runTo(NetworkPlace place, int sense, std::ptrdiff_t rank) const;

    std::map<SplineId, Line> lines_;
    std::vector<Node> nodes_;
    std::vector<Arm> arms_;
};

} // namespace batten
