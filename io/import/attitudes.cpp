#include "io/import/attitudes.h"

#include "io/import_space.h"
#include "model/curve/curve.h"

#include <algorithm>

namespace batten::io {
namespace {

/// In degrees, without a jump of a whole turn. The spline has no roll yet.
std::vector<double> rollsGiving(const Spline& spline, std::span<const Vec3> ups) {
    const Curve curve(spline);
    std::vector<double> rolls(spline.points.size());
    double roll = 0;
    for (std::size_t i = 0; i < rolls.size(); ++i) {
        const Frame frame = curve.frameAt(curve.path().placeAtKey(double(i)), curve.path().starts[i]);
        const Vec3 up = i < ups.size() ? unitOr(ups[i], Vec3(0)) : Vec3(0);
        if (glm::length(glm::cross(frame.tangent, up)) > 0.05) {
            const double turn = glm::degrees(angleAbout(frame.tangent, frame.up, squareTo(frame.tangent, up)));
            roll += std::remainder(turn - roll, 360);
        }
        rolls[i] = withoutMinusZero(std::round(roll * 1e4) / 1e4);
    }
    return rolls;
}

/// The sharpest change in the rate of roll, in degrees, which is what a blend between points cannot follow.
double rollRoughness(std::span<const double> rolls) {
    double worst = 0;
    for (std::size_t i = 2; i < rolls.size(); ++i)
        worst = std::max(worst, std::abs(rolls[i] - 2 * rolls[i - 1] + rolls[i - 2]));
    return worst;
}

Mat3 axesOfPose(const Vec4& quaternion, UpAxis fileUp) {
    if (glm::length(quaternion) < 1e-6)
        return Mat3(0);
    Mat3 axes = glm::mat3_cast(glm::normalize(Quat(quaternion.w, Vec3(quaternion))));
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] = toBattenAxes(axes[axis], fileUp);
    return axes;
}

/// Programs differ on which of a body's own axes is its up. For most it has the name of the world's, but not for a
/// camera that looks along that one, or for a sensor that is carried anyhow. Those take their most upright axis.
Vec3 upOfBody(const Spline& spline, std::span<const Vec4> quaternions, UpAxis fileUp) {
    Vec3 ahead(0);
    Vec3 upright(0);
    double travelled = 0;
    for (std::size_t i = 1; i < std::min(quaternions.size(), spline.points.size()); ++i) {
        const Mat3 axes = axesOfPose(quaternions[i - 1], fileUp);
        const Vec3 step = spline.points[i].position - spline.points[i - 1].position;
        ahead += glm::abs(step * axes);
        upright += axisY * axes;
        travelled += glm::length(step * axes);
    }
    const int usual = fileUp == UpAxis::Z ? 2 : 1;
    const bool facesItsWay = largestComponent(ahead) > 0.9 * travelled;
    int chosen = usual;
    if (facesItsWay && ahead[usual] < largestComponent(ahead))
        return Mat3(1)[usual];
    upright[usual] = facesItsWay ? 0 : upright[usual];
    for (const int axis : {3 - usual, 0})
        chosen = std::abs(upright[axis]) > std::abs(upright[chosen]) ? axis : chosen;
    return Mat3(1)[chosen] * (upright[chosen] < 0 ? -1.0 : 1.0);
}

} // namespace

void rollToUps(Spline& spline, std::span<const Vec3> ups) {
    if (spline.points.size() < 2)
        return;
    for (Point& point : spline.points)
        point.roll = 0;
    spline.closingTurns.reset();
    spline.blend = Blend::Smooth;
    spline.upMode = UpMode::Level;
    std::vector<double> rolls = rollsGiving(spline, ups);
    // Level rolls read as bank, but the level frame spins where a curve passes close to the vertical.
    if (const double roughness = rollRoughness(rolls); roughness > 1) {
        spline.upMode = UpMode::Transport;
        if (std::vector<double> carried = rollsGiving(spline, ups); rollRoughness(carried) < roughness / 2)
            rolls = std::move(carried);
        else
            spline.upMode = UpMode::Level;
    }
    for (std::size_t i = 0; i < rolls.size(); ++i)
        spline.points[i].roll = rolls[i];
}

void rollToAttitudes(Spline& spline, const Attitudes& attitudes, UpAxis fileUp) {
    const Vec3 own = attitudes.quaternions ? upOfBody(spline, attitudes.values, fileUp) : axisY;
    std::vector<Vec3> ups;
    ups.reserve(attitudes.values.size());
    for (const Vec4& value : attitudes.values)
        ups.push_back(attitudes.quaternions ? axesOfPose(value, fileUp) * own : toBattenAxes(Vec3(value), fileUp));
    rollToUps(spline, ups);
}

} // namespace batten::io
