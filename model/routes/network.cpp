#include "model/routes/network.h"

#include <algorithm>

namespace batten {

Network::Network(std::span<const SceneSpline* const> splines) {
    for (const SceneSpline* spline : splines)
        lines_.try_emplace(spline->id, *spline);
    const Junctions junctions(splines);
    for (const Junction& junction : junctions.all()) {
        Node& node = nodes_.emplace_back(Node{junction.settings(), junction.position()});
        Vec3 heading(0);
        for (const JunctionArm& arm : junction.arms) {
            Line& own = lines_.at(arm.spline->id);
            const Vec3 tangent = junction.kind == JunctionKind::Switch && own.curve.length() > 0
                                     ? own.curve.frameAtKey(double(arm.point())).tangent
                                     : Vec3(0);
            heading = heading == Vec3(0) ? tangent : heading;
            node.arms.push_back(arms_.size());
            own.arms.push_back(arms_.size());
            arms_.push_back({{arm.spline->id, own.curve.path().starts[arm.point()]},
                             arm.point(),
                             nodes_.size() - 1,
                             0,
                             glm::dot(tangent, heading) < 0});
        }
    }
    for (auto& [id, own] : lines_) {
        std::ranges::sort(own.arms, {}, [this](std::size_t arm) { return arms_[arm].point; });
        for (std::size_t rank = 0; rank < own.arms.size(); ++rank)
            arms_[own.arms[rank]].rank = rank;
    }
}

Network Network::of(const Scene& scene, bool onlyEnabled) {
    std::vector<const SceneSpline*> tied;
    for (const SceneSpline& spline : scene.splines) {
        if (!spline.ties.empty() && (spline.enabled || !onlyEnabled))
            tied.push_back(&spline);
    }
    return Network(tied);
}

NetworkPlace Network::onLine(NetworkPlace place) const {
    const Curve& curve = line(place.spline).curve;
    return {place.spline,
            curve.closed() ? wrapped(place.distance, curve.length()) : std::clamp(place.distance, 0.0, curve.length())};
}

Network::Run Network::runTo(NetworkPlace place, int sense, std::ptrdiff_t rank) const {
    const Line& own = line(place.spline);
    const std::ptrdiff_t count = std::ssize(own.arms);
    const double length = own.curve.length();
    const bool isPastTheEnd = rank < 0 || rank >= count;
    if (isPastTheEnd && !own.curve.closed())
        return {sense > 0 ? length - place.distance : place.distance};
    if (count == 0)
        return {length};
    const std::size_t next = own.arms[std::size_t((rank + count) % count)];
    return {(arms_[next].distance - place.distance) * sense + (isPastTheEnd ? length : 0), Passage{next, sense}};
}

Network::Run Network::runFrom(Passage passage) const {
    const Arm& arm = arms_[passage.arm];
    return runTo(arm, passage.sense, std::ptrdiff_t(arm.rank) + passage.sense);
}

Network::Run Network::runFrom(NetworkPlace place, int sense) const {
    const std::ptrdiff_t before = std::ranges::count_if(line(place.spline).arms, [&](std::size_t arm) {
        return sense > 0 ? arms_[arm].distance < place.distance : arms_[arm].distance <= place.distance;
    });
    return runTo(place, sense, sense > 0 ? before : before - 1);
}

std::vector<Network::Passage> Network::exitsFrom(Passage in) const {
    const Node& node = nodeOf(in);
    std::vector<Passage> exits;
    for (const std::size_t arm : node.arms) {
        const int onward = arms_[arm].reversed == arms_[in.arm].reversed ? in.sense : -in.sense;
        exits.push_back({arm, onward});
        if (arm != in.arm && node.kind != JunctionKind::Switch)
            exits.push_back({arm, -onward});
    }
    return exits;
}

} // namespace batten
