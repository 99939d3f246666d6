#include "io/engines/godot_frames.h"
#include "model/curve/insertion.h"
#include "model/curve/sampler.h"

#include <algorithm>
#include <cmath>

namespace batten::io {
namespace {

/// A point can be Linear if that changes neither the shape nor the bank of the segments that touch it.
Spline shapeOfGodotCurve(const GodotCurve& curve, const Transform& transform) {
    const std::vector<GodotPoint>& points = curve.points;
    const auto plain = [&](std::size_t from) {
        return points[from].out == Vec3(0) && points[from + 1].in == Vec3(0) &&
               points[from].tilt == points[from + 1].tilt;
    };
    Spline spline;
    spline.transform = transform;
    spline.points.reserve(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        if ((i == 0 || plain(i - 1)) && (i + 1 == points.size() || plain(i)))
            spline.points.push_back({points[i].position, PointMode::Linear});
        else
            spline.points.push_back({points[i].position, PointMode::User, points[i].in, points[i].out});
    }
    return spline;
}

/// What Godot shows along a curve, in world space.
class GodotBank {
public:
    /// `world` has Godot's segments, and must outlive this. Only its distances are used.
    GodotBank(const GodotCurve& curve, const Curve& world, const Spline& spline)
        : curve_(curve), bake_(bakeLikeGodot(curve)), world_(world), transform_(spline.transform),
          sameKeys_(spline.segmentCount() == world.segmentCount()) {}

    /// The turn in degrees from `frame`'s up to Godot's up before tilt, and Godot's tilt, at the same distance.
    /// Both are in the spline's own sense, which a mirror reverses.
    std::pair<double, double> at(const Frame& frame, bool outgoing) {
        const double key = keyOf(frame);
        const double whole = std::round(key);
        const Vec3 tangent = unitOr(transform_.inverseLinear() * frame.tangent, axisX);
        const Vec3 local = bake_.upAt(std::abs(key - whole) < 1e-4 ? whole : key, tangent, outgoing);
        const double tilt = curve_.tiltAt(key);
        const Vec3 shown = squareTo(frame.tangent, transform_.linear() * turnAbout(tangent, local, tilt), frame.up);
        const double turn = angleAbout(frame.tangent, frame.up, shown) * (transform_.mirrors() ? -1 : 1);
        return {std::remainder(glm::degrees(turn - tilt), 360), glm::degrees(tilt)};
    }

private:
    double keyOf(const Frame& frame) const {
        const Path& path = world_.path();
        const bool same = sameKeys_ && path.lengths[path.placeAtKey(frame.key).segment] > 0;
        return same ? frame.key : world_.frameAtDistance(frame.distance).key;
    }

    const GodotCurve& curve_;
    GodotBake bake_;
    const Curve& world_;
    Transform transform_;
    bool sameKeys_;
};

/// Returns the worst error in degrees. `curve` follows the spline, since a million points leave no room for copies.
double rollToMatch(Spline& spline, Curve& curve, UpMode mode, GodotBank& bank) {
    const auto remeasure = [&] {
        curve = Curve(); // Updating would hold the old path beside the new.
        curve.update(spline);
    };
    spline.upMode = mode;
    spline.closingTurns.reset();
    for (Point& point : spline.points)
        point.roll = 0;
    remeasure();
    Sampler sampler(curve);
    const std::size_t segments = spline.segmentCount();
    double offset = 0;
    for (std::size_t i = 0; i <= segments; ++i) {
        const auto [turn, tilt] =
            bank.at(sampler.frameAtKey(double(i)), i == 0 || curve.cornerAngle(i % segments) > 1e-3);
        offset += std::remainder(turn - offset, 360);
        // Float32 leaves noise in the last places, which would only clutter the inspector.
        const double roll = std::round((offset + tilt) * 1000) / 1000 + 0.0;
        if (i < spline.points.size()) {
            spline.points[i].roll = roll;
        } else if (std::abs(spline.rollAtEndOf(segments - 1) - roll) > 180) {
            const double turns = std::round((roll - spline.points.front().roll) / 360);
            spline.closingTurns = int(std::clamp(turns, -1e6, 1e6));
        }
    }

    remeasure();
    Sampler checker(curve);
    double worst = 0;
    for (std::size_t i = 0; i < segments; ++i) {
        for (const double t : {0.25, 0.5, 0.75}) {
            const auto [turn, tilt] = bank.at(checker.frameAtKey(double(i) + t), false);
            worst = std::max(worst, std::abs(std::remainder(turn + tilt, 360)));
        }
    }
    return worst;
}

} // namespace

SplineFromGodot splineFromGodot(const GodotCurve& curve, const Transform& transform) {
    Spline spline = shapeOfGodotCurve(curve, transform);
    if (spline.points.size() < 2) {
        for (Point& point : spline.points)
            point.roll = glm::degrees(curve.points.front().tilt);
        return {spline};
    }
    Curve measured(spline);
    const std::size_t segments = spline.segmentCount();
    if (endsMeet(spline))
        closeLoop(spline);
    // Closing splits the segments of a very short loop, and then its keys are no longer Godot's.
    const Curve unsplit = spline.segmentCount() == segments ? Curve() : measured;
    GodotBank bank(curve, unsplit.empty() ? measured : unsplit, spline);
    // Level is the easier to edit, so it wins wherever it is as good as anyone can see.
    const double level = rollToMatch(spline, measured, UpMode::Level, bank);
    double error = level <= 0.25 ? level : rollToMatch(spline, measured, UpMode::Transport, bank);
    if (spline.upMode != UpMode::Level && !(error < level))
        error = rollToMatch(spline, measured, UpMode::Level, bank);
    return {std::move(spline), error};
}

} // namespace batten::io
