#include "model/shaping/reshape.h"

#include "model/curve/up_field.h"
#include "model/shaping/exact.h"
#include "model/shaping/keep_tangents.h"
#include "model/shaping/sides.h"

#include <algorithm>
#include <numeric>

namespace batten {
namespace {

std::vector<std::size_t> chosenOrAll(const Spline& spline, std::span<const std::size_t> points) {
    std::vector<std::size_t> chosen(points.begin(), points.end());
    if (chosen.empty()) {
        chosen.resize(spline.points.size());
        std::iota(chosen.begin(), chosen.end(), 0);
    }
    return chosen;
}

/// Moves each point `share` of the way to the place between its neighbours that divides them as it does.
void relax(Spline& spline, std::span<const std::size_t> points, double share) {
    const Mat3 linear = spline.transform.linear();
    std::vector<Vec3> moves;
    for (const std::size_t index : points) {
        const Vec3 back = spline.points[spline.previous(index)].position - spline.points[index].position;
        const Vec3 ahead = spline.points[spline.next(index)].position - spline.points[index].position;
        const double near = glm::length(linear * back);
        const double both = near + glm::length(linear * ahead);
        moves.push_back(both > 0 ? glm::mix(back, ahead, near / both) * share : Vec3(0));
    }
    for (std::size_t i = 0; i < points.size(); ++i)
        spline.points[points[i]].position += moves[i];
}

} // namespace

Shaped smoothOut(const SceneSpline& spline, int passes, std::span<const std::size_t> points) {
    std::vector<std::size_t> chosen = chosenOrAll(spline, points);
    if (!spline.isLoop())
        std::erase_if(chosen, [&](std::size_t index) { return index == 0 || spline.next(index) == 0; });
    if (chosen.empty())
        throw Error(Text::tr("there is no point between the ends to smooth"));

    Shaped result{spline};
    // Taubin's filter: a step inward, then a slightly longer one outward, removes wobbles and leaves long bends.
    for (int pass = 0; pass < passes; ++pass) {
        relax(result.spline, chosen, 0.5);
        relax(result.spline, chosen, -0.51);
    }
    // Handles keep their lengths, and line up along the neighbours as an Auto point's would.
    for (const std::size_t index : chosen) {
        Point& point = result.spline.points[index];
        if (point.mode != PointMode::User)
            continue;
        const Vec3 direction =
            unitOr(unitOr(point.position - result.spline.points[spline.previous(index)].position, Vec3(0)) +
                       unitOr(result.spline.points[spline.next(index)].position - point.position, Vec3(0)),
                   Vec3(0));
        point.in = Vec3(0) - direction * glm::length(point.in);
        point.out = direction * glm::length(point.out);
    }
    return result;
}

Shaped flatten(const SceneSpline& spline, Axis axis, double level, std::span<const std::size_t> points) {
    Shaped result = withInvertibleTransform(spline);
    const Transform& transform = result.spline.transform;
    const int along = static_cast<int>(axis);
    // In local space: how far a vector reaches along the axis, and the move of one metre along it.
    const Vec3 measure = glm::transpose(transform.linear())[along];
    const Vec3 metre = transform.inverseLinear()[along];
    for (const std::size_t index : chosenOrAll(spline, points)) {
        Point& point = result.spline.points[index];
        point.position -= metre * glm::dot(measure, point.position);
        point.position += metre * (level - transform.translation[along]);
        point.in -= metre * glm::dot(measure, point.in);
        point.out -= metre * glm::dot(measure, point.out);
    }
    return result;
}

bool layFlat(SceneSpline& spline) {
    const Box box = Curve(spline).bounds();
    // Under a tilted transform, a point's X and Z fields would lead out of the plane.
    const Mat3 linear = spline.transform.linear();
    const bool level = linear[0].y == 0 && linear[2].y == 0 && spline.transform.translation.y == 0;
    spline = flatten(level ? spline : applyTransform(spline).spline, Axis::Y, 0).spline;
    return !box.empty() && std::max(-box.low.y, box.high.y) > 1e-6;
}

Shaped mirror(const SceneSpline& spline, Axis axis, double level) {
    Shaped result = withInvertibleTransform(spline);
    SceneSpline& image = result.spline;
    const int along = static_cast<int>(axis);
    Mat3 flip(1);
    flip[along][along] = -1;
    const Mat3 inverse = image.transform.inverseLinear();
    const Mat3 local = inverse * flip * image.transform.linear();
    const Vec3 shift = inverse[along] * (2 * (level - image.transform.translation[along]));
    noteFrozen(result.notes, mapPoints(image, local, shift));
    negateRolls(image);

    const Vec3 up = UpRule::of(image).up;
    const bool turnsOver = glm::dot(flip * up, up) < -1e-9;
    image.up = local * unitOr(image.up, axisY) * (turnsOver ? -1.0 : 1.0) + Vec3(0);
    if (!turnsOver)
        mirrorAttachments(image.attachments);
    return result;
}

} // namespace batten
