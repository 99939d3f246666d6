#include "model/curve/transform.h"

namespace batten {
namespace {

Mat4 affine(const Mat3& linear, const Vec3& translation) {
    Mat4 result(linear);
    result[3] = Vec4(translation, 1);
    return result;
}

} // namespace

Mat3 Transform::rotationMatrix() const {
    return rotation == Quat(1, 0, 0, 0) ? Mat3(1) : glm::mat3_cast(glm::normalize(rotation));
}

Mat3 Transform::linear() const {
    const Mat3 turned = rotationMatrix();
    return {turned[0] * scale.x, turned[1] * scale.y, turned[2] * scale.z};
}

Mat3 Transform::inverseLinear() const {
    Mat3 result = rotationMatrix();
    for (int axis = 0; axis < 3; ++axis)
        result[axis] *= glm::abs(scale[axis]) > 1e-20 ? 1 / scale[axis] : 0;
    return glm::transpose(result);
}

Mat4 Transform::matrix() const {
    return affine(linear(), translation);
}

Mat4 Transform::inverseMatrix() const {
    const Mat3 inverse = inverseLinear();
    return affine(inverse, -(inverse * translation));
}

Box placedBounds(const Box& box, const Mat4& matrix) {
    if (box.empty())
        return box;
    Box placed{matrix[3], matrix[3]};
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 low = Vec3(matrix[axis]) * box.low[axis];
        const Vec3 high = Vec3(matrix[axis]) * box.high[axis];
        placed.low += glm::min(low, high);
        placed.high += glm::max(low, high);
    }
    return placed;
}

} // namespace batten
