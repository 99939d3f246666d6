#include "model/routes/turns.h"

#include "model/shaping/trace.h"

#include <algorithm>

namespace batten {
namespace {

constexpr double shortestTurnArm = 1e-3; ///< Metres.
constexpr double turnPointSpacing = 4;   ///< Metres, at most.
constexpr double kerbClearance = 2;      ///< Metres from a turn to the kerb, where the roads are that wide.

/// The tangent is the way of travel.
using Poses = std::vector<Frame>;

/// So many metres on from an arm. At 0 it is just off the point, where the curve may have a corner.
Frame poseAlong(const Network& network, Network::Passage passage, double metres) {
    const Network::Arm& arm = network.arms()[passage.arm];
    const NetworkPlace place = network.onLine({arm.spline, arm.distance + passage.sense * std::max(metres, 1e-9)});
    Frame frame = network.line(arm.spline).curve.frameAtDistance(place.distance);
    frame.tangent *= passage.sense;
    return frame;
}

/// So many metres before an arm is reached.
Frame poseBefore(const Network& network, Network::Passage passage, double metres) {
    Frame frame = poseAlong(network, passage.opposite(), metres);
    frame.tangent *= -1;
    return frame;
}

/// An arc of a circle, if one fits the two.
Cubic arcBetween(const Frame& from, const Frame& to) {
    const Vec3 chord = to.position - from.position;
    const double speed = glm::length(chord) / std::pow(std::cos(angleBetween(from.tangent, to.tangent) / 4), 2);
    return {from.position, chord, from.tangent * speed, to.tangent * speed};
}

int turnStepsOver(double metres) {
    return int(std::clamp(std::ceil(metres / turnPointSpacing), 1.0, 32.0));
}

/// Without its ends.
void addArcPoses(Poses& poses, const Frame& from, const Frame& to) {
    const Cubic arc = arcBetween(from, to);
    const int steps = std::max({2, turnStepsOver(glm::length(arc.leave)),
                                int(std::ceil(angleBetween(from.tangent, to.tangent) / glm::radians(24.0)))});
    for (int step = 1; step < steps; ++step) {
        const double t = double(step) / steps;
        const double share = glm::smoothstep(0.0, 1.0, t);
        poses.push_back({.position = arc.position(t),
                         .tangent = arc.tangent(t),
                         .up = squareTo(arc.tangent(t), glm::mix(from.up, to.up, share), from.up),
                         .scale = glm::mix(from.scale, to.scale, share)});
    }
}

/// The edges of a site's paving, as seen from above.
class KerbLines {
public:
    explicit KerbLines(const JunctionSite& site) : view_(site.surface.view()) {
        for (const SceneSpline& kerb : site.trims) {
            for (std::size_t i = 0; i < kerb.segmentCount(); ++i) {
                const Cubic cubic = worldCubic(kerb, i);
                for (const double t : {0.0, 0.5})
                    edges_.push_back({view_.spotOf(cubic.position(t)), view_.spotOf(cubic.position(t + 0.5))});
            }
        }
    }

    double gapTo(const Vec3& position) const {
        double gap = infinity;
        for (const Vec2 spot = view_.spotOf(position); const auto& [from, to] : edges_)
            gap = std::min(gap, paving::gapBetween(spot, from, to));
        return gap;
    }

    bool areClearOf(const Cubic& arc, double clearance) const {
        const int steps = int(std::clamp(arc.polygonLength() / clearance, 8.0, 128.0));
        for (int step = 1; step < steps; ++step) {
            if (gapTo(arc.position(double(step) / steps)) < clearance)
                return false;
        }
        return true;
    }

private:
    const paving::PlanView& view_;
    std::vector<std::array<Vec2, 2>> edges_;
};

/// The ends stay on their splines, which may lie under the surface that is driven on.
void layOnPaving(Poses& poses, const paving::PavedSurface& surface) {
    const paving::PlanView& view = surface.view();
    const auto heightAbove = [&](const Frame& pose) {
        return view.heightOf(pose.position) - surface.heightAt(view.spotOf(pose.position), false);
    };
    const double first = heightAbove(poses.front());
    const double last = heightAbove(poses.back());
    for (std::size_t i = 1; i + 1 < poses.size(); ++i) {
        const Vec2 spot = view.spotOf(poses[i].position);
        const Vec2 direction = view.directionOf(poses[i].tangent);
        const paving::PavedSurface::Sample sample = surface.sampleAt(spot, false);
        const double lift = std::lerp(first, last, double(i) / double(poses.size() - 1));
        poses[i].position = view.positionAt(spot, sample.height + lift);
        poses[i].tangent = view.axes * glm::normalize(Vec3(direction, glm::dot(sample.slope, direction)));
        poses[i].up = surface.normalOf(sample);
    }
}

Spline splineThroughPoses(const Poses& poses) {
    std::vector<WorldPoint> points;
    for (const Frame& pose : poses)
        points.push_back({.source = double(points.size()), .position = pose.position, .knot = {.scale = pose.scale}});
    for (std::size_t i = 1; i < poses.size(); ++i) {
        const Cubic arc = arcBetween(poses[i - 1], poses[i]);
        points[i - 1].tangents.leave = arc.leave;
        points[i].tangents.arrive = arc.arrive;
    }
    Spline spline = splineFromWorldPoints(std::move(points), false);
    spline.upMode = UpMode::Transport;
    spline.up = poses.front().up;
    const Curve unrolled(spline);
    double roll = 0;
    for (std::size_t i = 0; i < poses.size(); ++i) {
        const Frame frame = unrolled.frameAtKey(double(i));
        roll += std::remainder(glm::degrees(angleAbout(frame.tangent, frame.up, poses[i].up)) - roll, 360);
        spline.points[i].roll = roll;
    }
    return spline;
}

} // namespace

Turns::Turns(const Network& network, const Paving& paving)
    : network_(network), paved_(network.nodes().size()), taken_(network.arms().size()) {
    for (const std::shared_ptr<const JunctionSite>& site : paving.sites()) {
        for (const JunctionSite::Arm& claim : site->arms) {
            const Network::Line& line = network.line(claim.spline);
            const std::size_t index = *std::ranges::lower_bound(
                line.arms, claim.point, {}, [&](std::size_t arm) { return network.arms()[arm].point; });
            const Network::Arm& arm = network.arms()[index];
            const int sense = claim.ahead ? 1 : -1;
            double metres = network.runFrom({index, sense}).metres;
            if (claim.taken.from == claim.taken.to) {
                metres = 0;
            } else if (claim.hasMouth) {
                metres = (line.curve.frameAtKey(claim.mouth()).distance - arm.distance) * sense;
                metres += metres < 0 ? line.curve.length() : 0;
            }
            taken_[index].at(claim.ahead) = metres;
            paved_[arm.node] = site->isPaved() ? site.get() : nullptr;
        }
    }
}

double Turns::wantedSetBack(Network::Passage out) const {
    const std::size_t index = network_.arms()[out.arm].node;
    const Network::Node& node = network_.nodes()[index];
    const double taken = taken_[out.arm].at(out.sense > 0);
    return paved_[index] ? taken : std::max(node.kind == JunctionKind::Switch ? taken : node.radius, 1.0);
}

double Turns::setBack(Network::Passage out) const {
    const Network::Run run = network_.runFrom(out);
    const double own = wantedSetBack(out);
    const double both = own + (run.arrival ? wantedSetBack(run.arrival->opposite()) : 0);
    return both > run.metres ? run.metres * own / both : own;
}

bool Turns::isSmooth(const Network::Move& move) const {
    const Frame in = poseBefore(network_, move.in, 0);
    const Frame out = poseAlong(network_, move.out, 0);
    return !paved_[network_.arms()[move.in.arm].node] && glm::distance(in.position, out.position) < 1e-6 &&
           angleBetween(in.tangent, out.tangent) + angleBetween(in.up, out.up) < 1e-3;
}

Turn Turns::turn(const Network::Move& move, double before, double after) const {
    const auto poseAt = [&](double metres) {
        return metres < 0 ? poseBefore(network_, move.in, -metres) : poseAlong(network_, move.out, metres);
    };
    // It keeps to the splines until `reach` metres from the point, and cuts the corner from there.
    double reach = isSmooth(move) ? 0 : std::min(before, after);
    const JunctionSite* site = paved_[network_.arms()[move.in.arm].node];
    if (site) {
        const KerbLines kerbs(*site);
        const double room = std::min(kerbs.gapTo(poseAt(-before).position), kerbs.gapTo(poseAt(after).position));
        const double clearance = std::clamp(0.75 * room, 1e-3, kerbClearance);
        for (int tries = 0; tries < 12 && !kerbs.areClearOf(arcBetween(poseAt(-reach), poseAt(reach)), clearance);
             ++tries)
            reach *= 0.85;
    }
    // A sliver of spline is not worth a point.
    const double entering = before < 1.05 * reach ? -before : -reach;
    const double leaving = after < 1.05 * reach ? after : reach;

    Poses poses;
    const auto follow = [&](double from, double to) {
        const int steps = from < to ? turnStepsOver(to - from) : 0;
        for (int step = 0; step < steps; ++step)
            poses.push_back(poseAt(std::lerp(from, to, double(step) / steps)));
    };
    follow(-before, entering);
    if (reach > 0) {
        poses.push_back(poseAt(entering));
        addArcPoses(poses, poseAt(entering), poseAt(leaving));
    }
    follow(leaving, after);
    poses.push_back(poseAt(after));
    if (site)
        layOnPaving(poses, site->surface);

    const Network::Arm& in = network_.arms()[move.in.arm];
    const Network::Arm& out = network_.arms()[move.out.arm];
    return {network_.onLine({in.spline, in.distance - move.in.sense * before}),
            network_.onLine({out.spline, out.distance + move.out.sense * after}), splineThroughPoses(poses)};
}

std::vector<Turn> Turns::at(const Network::Node& node) const {
    std::vector<Turn> turns;
    for (const std::size_t arm : node.arms) {
        for (const Network::Passage in : {Network::Passage{arm, 1}, Network::Passage{arm, -1}}) {
            const double before = setBack(in.opposite());
            for (const Network::Passage out : network_.exitsFrom(in)) {
                if (const double after = setBack(out); std::min(before, after) >= shortestTurnArm)
                    turns.push_back(turn({in, out}, before, after));
            }
        }
    }
    return turns;
}

} // namespace batten
