#include "io/gltf/gltf_keys.h"

#include "io/import/pen.h"

#include <algorithm>

namespace batten::io {

GltfKeys::GltfKeys(const tinygltf::Model& model, const tinygltf::AnimationSampler& sampler, int type)
    : values_(readGltfAccessor<Vec4>(model, sampler.output, type)), isRotation_(type == TINYGLTF_TYPE_VEC4),
      cubic_(sampler.interpolation == "CUBICSPLINE"), steps_(sampler.interpolation == "STEP") {
    for (const Vec3& time : readGltfAccessor(model, sampler.input, TINYGLTF_TYPE_SCALAR)) {
        if (!std::isfinite(time.x) || (!times_.empty() && time.x < times_.back()))
            throw Error(Text::tr("the times of an animation are out of order"));
        times_.push_back(time.x);
    }
    if (values_.size() != times_.size() * (cubic_ ? 3 : 1))
        throw Error(Text::tr("an animation has {0} times but {1} values", times_.size(), values_.size()));
    for (std::size_t i = 0; times_.size() > 1 && i < values_.size(); ++i) {
        const Vec4 still = cubic_ && i % 3 != 1 ? Vec4(0) : value(0);
        // By more than float32 rounding.
        changes_ = changes_ || glm::distance(values_[i], still) > 1e-6 * std::max(1.0, glm::length(value(0)));
    }
}

Vec4 GltfKeys::at(double time, double from) const {
    const auto next = std::size_t(std::ranges::upper_bound(times_, from) - times_.begin());
    if (next == 0 || next == times_.size() || steps_)
        return value(next == 0 ? 0 : next - 1);
    const double span = times_[next] - times_[next - 1];
    const double t = (time - times_[next - 1]) / span;
    if (cubic_) {
        const Vec4 bend = values_[3 * next - 1] * (1 - t) - values_[3 * next] * t;
        return glm::mix(value(next - 1), value(next), t * t * (3 - 2 * t)) + bend * (span * t * (1 - t));
    }
    if (!isRotation_)
        return glm::mix(value(next - 1), value(next), t);
    const Quat turn = glm::slerp(gltfRotation(value(next - 1)), gltfRotation(value(next)), t);
    return {turn.x, turn.y, turn.z, turn.w};
}

Spline GltfKeys::path() const {
    Pen pen{Vec3(value(0))};
    for (std::size_t key = 1; key < times_.size(); ++key) {
        const Vec3 end(value(key));
        const double third = (times_[key] - times_[key - 1]) / 3;
        if (cubic_)
            pen.cubicTo(pen.position() + Vec3(values_[3 * key - 1]) * third, end - Vec3(values_[3 * key]) * third, end);
        else
            pen.lineTo(end);
    }
    return std::move(pen).finish();
}

} // namespace batten::io
