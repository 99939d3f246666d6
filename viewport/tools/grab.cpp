#include "viewport/tools/grab.h"

#include "model/document/handles.h"

#include <algorithm>
#include <map>

namespace batten {
namespace {

/// Each selected point at 1, and its neighbours falling smoothly to 0 at `reach` metres.
std::map<std::size_t, double> softWeights(const Spline& spline, const Curve& curve,
                                          const std::vector<std::size_t>& selected, double reach) {
    std::map<std::size_t, double> weights;
    for (const std::size_t index : selected)
        weights.emplace_hint(weights.end(), index, 1);
    for (const std::size_t start : reach > 0 ? selected : std::vector<std::size_t>()) {
        for (const bool forwards : {true, false}) {
            double distance = 0;
            for (std::size_t index = start; spline.isLoop() || index != (forwards ? spline.points.size() - 1 : 0);) {
                const std::size_t next = forwards ? spline.next(index) : spline.previous(index);
                distance += curve.path().lengths[forwards ? index : next];
                if (distance >= reach || std::ranges::binary_search(selected, next))
                    break;
                weights[next] = std::max(weights[next], glm::smoothstep(0.0, 1.0, 1 - distance / reach));
                index = next;
            }
        }
    }
    return weights;
}

Transform movedTransform(Transform transform, const Displacement& motion) {
    if (motion.factors == Vec3(1)) {
        transform.translation += motion.shiftOf(transform.translation);
        if (motion.radians != 0)
            transform.rotation = glm::angleAxis(motion.radians, motion.turnAxis) * glm::normalize(transform.rotation);
        return transform;
    }
    // A transform cannot shear, so each of its own axes takes the stretch along it, and the pivot stays put.
    const Vec3 pivot = transform.toLocal(motion.pivot);
    const Mat3 axes = transform.rotationMatrix();
    for (int axis = 0; axis < 3; ++axis)
        transform.scale[axis] *= glm::dot(axes[axis], motion.linear() * axes[axis]);
    transform.translation += motion.pivot - transform.toWorld(pivot);
    return transform;
}

} // namespace

Displacement Displacement::scaledBy(double weight) const {
    Displacement part = *this;
    if (weight != 1) {
        part.translation *= weight;
        part.radians *= weight;
        part.factors = 1.0 + (factors - 1.0) * weight;
    }
    return part;
}

Mat3 Displacement::rotation() const {
    return glm::mat3_cast(glm::angleAxis(radians, turnAxis));
}

Mat3 Displacement::linear() const {
    const Mat3 stretched(scaleAxes[0] * factors.x, scaleAxes[1] * factors.y, scaleAxes[2] * factors.z);
    return rotation() * stretched * glm::transpose(scaleAxes);
}

Vec3 Displacement::shiftOf(const Vec3& position) const {
    return onlyTranslates() ? translation : translation + (linear() - Mat3(1)) * (position - pivot);
}

Grab::Grab(const Document& document, double softReach) : part_(document.selection().part) {
    for (const SplineId id : document.selection().touchedSplines()) {
        if (document.selection().contains(id))
            held_.push_back({document.spline(id).settings(), true});
        else
            held_.push_back(holdPoints(document, id, part_ == PointPart::Position ? softReach : 0));
        for (const Tie& tie : document.spline(id).ties) {
            if (held_.back().whole || std::ranges::binary_search(held_.back().indices, tie.point))
                junctions_.insert(tie.junction.id);
        }
    }
    if (const std::optional<std::size_t> index = document.selection().reference)
        reference_ = {*index, document.scene().settings.references[*index].transform};
    if (held_.size() == 1 && held_.front().indices.size() == 1) {
        const auto [id, index] = document.selection().points.front();
        lone_ = {editablePoint(document.spline(id), index), document.curve(id).frameAtKey(double(index)).tangent};
    }
}

Grab::Held Grab::holdPoints(const Document& document, SplineId id, double softReach) {
    const Spline& spline = document.spline(id);
    const Curve& curve = document.curve(id);
    Held held{spline.settings()};
    for (const auto& [index, weight] : softWeights(spline, curve, document.selection().indicesIn(id), softReach)) {
        held.indices.push_back(index);
        held.points.push_back(spline.points[index]);
        held.weights.push_back(weight);
    }
    return held;
}

Point Grab::movedPoint(const Held& held, std::size_t at, const Displacement& motion) const {
    const Transform& transform = held.settings.transform;
    const Mat3 toLocal = transform.inverseLinear();
    if (part_ != PointPart::Position && motion.translation != Vec3(0)) {
        const Point& start = lone_->editable;
        return withHandle(start, part_, (part_ == PointPart::In ? start.in : start.out) + toLocal * motion.translation);
    }
    Point point = held.points[at];
    if (lone_ && !motion.onlyTranslates()) {
        // The part of a turn that is about the tangent is roll, which needs no handles.
        const double aboutTangent = glm::dot(motion.turnAxis, lone_->tangent);
        if (motion.radians == 0 || std::abs(aboutTangent) < 1 - 1e-12)
            point = lone_->editable;
        point.roll += glm::degrees(motion.radians) * aboutTangent * (transform.mirrors() ? -1 : 1);
    }
    point.position += toLocal * motion.shiftOf(transform.toWorld(point.position));
    if (!motion.onlyTranslates() && point.mode == PointMode::User) {
        const Mat3 change = toLocal * (motion.linear() - Mat3(1)) * transform.linear();
        point.in += change * point.in;
        point.out += change * point.out;
    }
    return point;
}

void Grab::apply(Transaction& step, const Displacement& motion) const {
    if (reference_) {
        step.modifySettings([&](SceneSettings& settings) {
            settings.references.at(reference_->first).transform = movedTransform(reference_->second, motion);
        });
    }
    for (const Held& held : held_) {
        if (held.whole) {
            SetSettings edit{held.settings};
            edit.settings.transform = movedTransform(held.settings.transform, motion);
            step.apply(std::move(edit));
            continue;
        }
        SetPoints edit{held.settings.id, held.indices};
        for (std::size_t at = 0; at < held.indices.size(); ++at)
            edit.points.push_back(movedPoint(held, at, motion.scaledBy(held.weights[at])));
        step.apply(std::move(edit));
    }
    step.settle();
}

double Grab::weightOf(const PointRef& point) const {
    for (const Held& held : held_) {
        if (held.settings.id != point.spline)
            continue;
        const auto at = std::ranges::lower_bound(held.indices, point.index);
        if (at != held.indices.end() && *at == point.index)
            return held.weights[static_cast<std::size_t>(at - held.indices.begin())];
        return held.whole ? 1 : 0;
    }
    return 0;
}

bool Grab::carries(const SceneSpline& spline, std::size_t point) const {
    const Tie* tie = spline.tieAt(point);
    return weightOf({spline.id, point}) > 0 || (tie && junctions_.contains(tie->junction.id));
}

bool Grab::affectsSegment(const SceneSpline& spline, std::size_t segment) const {
    const std::size_t next = spline.next(segment);
    return std::ranges::any_of(std::array{spline.previous(segment), segment, next, spline.next(next)},
                               [&](std::size_t index) { return carries(spline, index); });
}

} // namespace batten
