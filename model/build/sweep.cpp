#include "model/build/sweep.h"

#include "model/build/ring_steps.h"

namespace batten {
namespace {

/// The section that shades both sides of a gentle corner.
Section halfway(const Joint& joint) {
    Section section = joint.arriving.turned(twistBetween(joint.arriving, joint.leaving) / 2);
    const Vec3 forward = unitOr(joint.arriving.forward + joint.leaving.forward, joint.arriving.forward);
    section.up = swing(section.up, section.forward, forward);
    section.right = glm::cross(forward, section.up);
    section.forward = forward;
    section.travel = unitOr(joint.arriving.travel + joint.leaving.travel, forward);
    return section;
}

void visitJoint(const Joint& joint, bool arrives, bool leaves, const SweepSettings& settings,
                const std::function<void(const Ring&)>& visit) {
    const double turn = std::acos(glm::clamp(glm::dot(joint.arriving.travel, joint.leaving.travel), -1.0, 1.0));
    const bool creased = joint.bevelled || glm::degrees(turn) > settings.smoothAngle + 1e-5;
    const bool onCorner = joint.angle > 1e-9;
    if (arrives) {
        visit({Ring::Link::Band, joint.distance, joint.arrivingPlace, creased ? joint.arriving : halfway(joint),
               joint.arrivingPoints, onCorner});
    }
    if (!arrives || joint.bevelled || (leaves && creased)) {
        visit({arrives && joint.bevelled ? Ring::Link::Bevel : Ring::Link::None, joint.distance, joint.leavingPlace,
               creased ? joint.leaving : halfway(joint), joint.leavingPoints, onCorner});
    }
}

bool nearJoint(const Joint& joint, double metres, double margin) {
    return std::abs(metres) <= 2 * joint.reach + margin + joint.clearance;
}

/// True if a ring, `metres` past a joint or before it if negative, would touch or cross the joint's.
bool crowdsJoint(const Ring& ring, const Joint& joint, double metres, double margin) {
    if (!nearJoint(joint, metres, margin))
        return false;
    margin += joint.clearance;
    if (std::abs(metres) <= margin)
        return true;
    const std::vector<Vec3>& mitre = metres > 0 ? joint.leavingPoints : joint.arrivingPoints;
    const Vec3 away = ring.section.forward * (metres > 0 ? 1.0 : -1.0);
    for (std::size_t i = 0; i < mitre.size(); ++i) {
        if (glm::dot(ring.points[i] - mitre[i], away) <= margin)
            return true;
    }
    return false;
}

} // namespace

void sweep(const Curve& curve, const Stretch& stretch, const SweepSettings& settings, const Progress& progress,
           const std::function<void(const Ring&)>& visit, RingPoints wanted) {
    const std::vector<Joint> joints = findJoints(curve, stretch, settings);
    RingSteps steps(curve, stretch, settings);
    StretchSampler sampler(curve, stretch);
    std::vector<Vec3> points(settings.profile.size());
    const double margin = 1e-3 * (settings.tolerance ? 0.1 : std::min({settings.spacing, stretch.length(), 1.0}));
    std::size_t count = 0;
    Frame frame;

    visitJoint(joints.front(), false, true, settings, visit);
    for (std::size_t next = 1; next < joints.size(); ++next) {
        const Joint& behind = joints[next - 1];
        const Joint& ahead = joints[next];
        Ring ring{Ring::Link::Band, behind.distance, {}, behind.leaving, points};
        while (true) {
            if (++count % 256 == 0)
                report(progress, (ring.distance - stretch.from) / stretch.length());
            ring.distance = steps.after(ring.distance, ring.section, ahead);
            if (ring.distance >= ahead.distance)
                break;
            const bool even = steps.takeEvenFrame(ring.place, frame);
            if (!even) {
                ring.place = sampler.placeAt(ring.distance);
                frame = curve.frameAt(ring.place, sampler.onFirstLap(ring.distance));
            }
            ring.frame = even ? &frame : nullptr;
            ring.section = sectionOf(frame, settings, curve.mirrored());
            const bool needsPoints = wanted == RingPoints::Always || !even ||
                                     nearJoint(behind, ring.distance - behind.distance, margin) ||
                                     nearJoint(ahead, ring.distance - ahead.distance, margin);
            ring.points = std::span(points).first(needsPoints ? points.size() : 0);
            for (std::size_t i = 0; i < ring.points.size(); ++i)
                points[i] = ring.section.at(settings.profile[i]);
            if (!crowdsJoint(ring, behind, ring.distance - behind.distance, margin) &&
                !crowdsJoint(ring, ahead, ring.distance - ahead.distance, margin))
                visit(ring);
        }
        visitJoint(ahead, true, next + 1 < joints.size(), settings, visit);
    }
}

} // namespace batten
