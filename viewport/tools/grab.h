#pragma once

#include "model/document/transaction.h"

#include <set>

namespace batten {

/// A move, a turn or a scale in world space.
struct Displacement {
    Vec3 translation{0};
    Vec3 pivot{0};
    Vec3 turnAxis = axisY;
    double radians = 0;
    Mat3 scaleAxes{1};
    Vec3 factors{1};

    /// The same, `weight` of the way.
    Displacement scaledBy(double weight) const;
    Mat3 rotation() const;
    Mat3 linear() const;
    bool onlyTranslates() const { return radians == 0 && factors == Vec3(1); }
    /// How far it carries a position. A translation gives exactly itself.
    Vec3 shiftOf(const Vec3& position) const;
};

/// The start values of whatever is selected, from which each step of a drag is computed afresh.
class Grab {
public:
    /// Points within `softReach` metres of a selected one, along its curve, follow in part.
    Grab(const Document& document, double softReach);

    void apply(Transaction& step, const Displacement& motion) const;
    std::optional<Vec3> referenceOrigin() const {
        return reference_ ? std::optional(reference_->second.translation) : std::nullopt;
    }

    /// How much of the motion this point takes, from 0 to 1.
    double weightOf(const PointRef& point) const;
    /// True if the motion moves the point, or the junction that it is in.
    bool carries(const SceneSpline& spline, std::size_t point) const;
    /// True if it reshapes or moves this segment.
    bool affectsSegment(const SceneSpline& spline, std::size_t segment) const;

private:
    struct Held {
        SplineSettings settings;
        bool whole = false;
        std::vector<std::size_t> indices;
        std::vector<Point> points;
        std::vector<double> weights;
    };

    /// A point that moves by itself, so that its handles are what a turn or a scale acts on.
    struct Lone {
        Point editable;
        Vec3 tangent{0}; ///< In the world.
    };

    static Held holdPoints(const Document& document, SplineId id, double softReach);
    Point movedPoint(const Held& held, std::size_t at, const Displacement& motion) const;

    PointPart part_;
    std::vector<Held> held_;
    std::set<JunctionId> junctions_; ///< Those that it moves.
    std::optional<Lone> lone_;
    std::optional<std::pair<std::size_t, Transform>> reference_;
};

} // namespace batten
