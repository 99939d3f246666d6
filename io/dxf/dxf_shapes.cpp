#include "io/dxf/dxf_shapes.h"

#include "io/import/arcs.h"
#include "io/import/free_form.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <numbers>

namespace batten::io::dxf {
namespace {

constexpr double wholeTurn = 2 * std::numbers::pi;
constexpr double arcTolerance = 2e-4; // Drawing units.

[[noreturn]] void failLacking(const Records& record, std::size_t offset, int code) {
    record.fail(offset, Text::tr("the {0} lacks its group code {1}", record.type(), code));
}

void requireCodes(const Records& record, std::initializer_list<int> codes) {
    for (const int code : codes) {
        if (!record.find(code))
            failLacking(record, record.offset(), code);
    }
}

/// Every point with this code, and as w the value of `extraCode` that follows it.
std::vector<Vec4> listedPoints(const Records& record, int code, int extraCode = -1) {
    std::vector<Vec4> points;
    std::size_t withY = 0;
    for (const Tag& tag : record.tags()) {
        if (tag.code == code && withY == points.size())
            points.emplace_back(record.number(tag), 0, 0, 0);
        else if (tag.code == code + 10 && withY++ + 1 == points.size())
            points.back().y = record.number(tag);
        else if (tag.code == code || tag.code == code + 10)
            failLacking(record, tag.offset, 2 * code + 10 - tag.code);
        else if (!points.empty() && (tag.code == code + 20 || tag.code == extraCode))
            points.back()[tag.code == extraCode ? 3 : 2] = record.number(tag);
    }
    if (withY != points.size())
        failLacking(record, record.offset(), code + 10);
    return points;
}

std::vector<double> listedNumbers(const Records& record, int code) {
    std::vector<double> numbers;
    for (const Tag& tag : record.tags()) {
        if (tag.code == code)
            numbers.push_back(record.number(tag));
    }
    return numbers;
}

/// Anticlockwise, between two angles in radians.
Spline conic(const Vec3& centre, const Vec3& major, const Vec3& minor, double from, double to) {
    // A whole turn may be written to few digits.
    const bool whole = std::abs(std::abs(to - from) - wholeTurn) < 1e-4;
    const double rest = std::fmod(to - from, wholeTurn);
    const EllipticArc arc{major * std::cos(from) + minor * std::sin(from),
                          minor * std::cos(from) - major * std::sin(from),
                          whole ? wholeTurn : rest + (rest < 0 ? wholeTurn : 0)};
    Pen pen(centre + arc.outward);
    if (arc.sweep > 0 && lengthSquared(major) > 0)
        drawArc(pen, arc, pen.start() + (whole ? Vec3(0) : arc.offset(arc.sweep)), arcTolerance);
    return std::move(pen).finish();
}

Spline circleOrArc(const Records& record) {
    requireCodes(record, {40});
    const bool isArc = record.type() == "ARC";
    const Mat3 axes = objectAxes(record);
    const double radius = std::abs(record.number(40));
    return conic(axes * requiredPoint(record, 10), axes[0] * radius, axes[1] * radius,
                 isArc ? glm::radians(record.number(50)) : 0, isArc ? glm::radians(record.number(51, 360)) : wholeTurn);
}

Spline ellipse(const Records& record) {
    const Vec3 major = requiredPoint(record, 11);
    const Vec3 across = unitOr(glm::cross(objectAxes(record)[2], major), Vec3(0));
    const double from = record.number(41);
    const double to = record.number(42, wholeTurn);
    return conic(requiredPoint(record, 10), major, across * (glm::length(major) * record.number(40, 1)), from,
                 to == from ? from + wholeTurn : to);
}

Stroke lightPolyline(const Records& record, Findings& findings) {
    const std::vector<Vec4> vertices = listedPoints(record, 10, 42);
    if (record.number(90) > double(vertices.size()))
        findings.note(Text::tr("a polyline has fewer vertices than it says, so some may be lost"));
    const double elevation = record.number(38);
    const Vec2 usualWidths(record.number(43));
    const bool tapers = record.find(40) || record.find(41);
    const std::vector<Vec4> starts = tapers ? listedPoints(record, 10, 40) : std::vector<Vec4>();
    const std::vector<Vec4> ends = tapers ? listedPoints(record, 10, 41) : std::vector<Vec4>();
    PolylinePen pen;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const Vec4& vertex = vertices[i];
        const Vec2 widths = tapers ? Vec2(starts[i].w, ends[i].w) : Vec2(0);
        pen.add({vertex.x, vertex.y, elevation != 0 ? elevation : vertex.z}, vertex.w,
                widths == Vec2(0) ? usualWidths : widths);
    }
    return std::move(pen).finish((record.whole(70) & 1) != 0, objectAxes(record));
}

/// The cubic spline that CAD programs lay through fit points: its parameter is the length of the chords, its curvature
/// has no jump, and it has none at an end whose direction is zero.
Spline throughFitPoints(std::vector<Vec3> points, bool closed, const Vec3& firstDirection, const Vec3& lastDirection) {
    if (closed && !points.empty())
        points.push_back(points.front());
    const auto coincide = [](const Vec3& a, const Vec3& b) { return glm::distance(a, b) < 1e-9; };
    points.erase(std::unique(points.begin(), points.end(), coincide), points.end());
    if (points.size() < 2)
        return {};
    requirePointRoom(points.size() - 1);
    const std::size_t last = points.size() - 1;
    std::vector<double> chords;
    std::vector<Vec3> headings;
    for (std::size_t i = 0; i < last; ++i) {
        chords.push_back(glm::distance(points[i], points[i + 1]));
        headings.push_back((points[i + 1] - points[i]) / chords[i]);
    }
    std::vector<Vec3> slopes(points.size(), Vec3(0));
    const auto endSlope = [](const Vec3& direction, const Vec3& heading, const Vec3& neighbour) {
        return unitOr(direction, (heading * 3.0 - neighbour) / 2.0);
    };
    // Each sweep at least halves the error, and serves a loop as well as an open curve.
    for (int sweep = 0; sweep < 40; ++sweep) {
        for (std::size_t i = closed ? 0 : 1; i < last; ++i) {
            const std::size_t before = (i == 0 ? last : i) - 1;
            const double share = chords[before] / (chords[before] + chords[i]);
            slopes[i] =
                glm::mix(headings[before] * 3.0 - slopes[before], headings[i] * 3.0 - slopes[i + 1], share) / 2.0;
        }
        slopes[0] = closed ? slopes[0] : endSlope(firstDirection, headings.front(), slopes[1]);
        slopes[last] = closed ? slopes[0] : endSlope(lastDirection, headings.back(), slopes[last - 1]);
    }
    Pen pen(points.front());
    for (std::size_t i = 0; i < last; ++i)
        pen.cubicTo(points[i] + slopes[i] * (chords[i] / 3), points[i + 1] - slopes[i + 1] * (chords[i] / 3),
                    points[i + 1]);
    return std::move(pen).finish();
}

void repairKnots(FreeForm& form, bool closed, Findings& findings) {
    std::vector<double>& knots = form.parameters;
    // Some programs leave out the two outermost, which shape nothing.
    if (!knots.empty() && knots.size() + 2 == form.controls.size() + form.degree + 1) {
        knots.insert(knots.begin(), knots.front());
        knots.push_back(knots.back());
        return;
    }
    if (!knots.empty())
        findings.note(Text::tr("a spline has the wrong number of knots, so even ones are used"));
    knots.clear();
    form.degree = std::min(form.degree, form.controls.size() - 1);
    const auto seam = form.controls.begin() + std::ptrdiff_t(form.degree);
    const std::vector<Vec4> opening(form.controls.begin(), seam);
    if (closed && form.controls.front() != form.controls.back() &&
        !std::equal(opening.rbegin(), opening.rend(), form.controls.rbegin()))
        form.controls.insert(form.controls.end(), opening.begin(), opening.end());
    form.spaceParametersEvenly();
}

Spline freeSpline(const Records& record, Findings& findings) {
    const bool closed = (record.whole(70) & 1) != 0;
    FreeForm form{.degree = std::size_t(std::max(0, record.whole(71, 3))),
                  .controls = listedPoints(record, 10),
                  .parameters = listedNumbers(record, 40)};
    if (form.controls.size() < 2) {
        const std::vector<Vec4> fitted = listedPoints(record, 11);
        return throughFitPoints({fitted.begin(), fitted.end()}, closed, record.point(12), record.point(13));
    }
    // Equal weights shape nothing, whatever they are.
    std::vector<double> weights = listedNumbers(record, 41);
    if (std::ranges::adjacent_find(weights, std::not_equal_to()) == weights.end())
        weights.assign(form.controls.size(), 1);
    if (weights.size() != form.controls.size())
        failLacking(record, record.offset(), 41);
    for (std::size_t i = 0; i < weights.size(); ++i)
        form.controls[i] = Vec4(Vec3(form.controls[i]), 1) * weights[i];
    try {
        if (form.parameters.size() != form.controls.size() + form.degree + 1)
            repairKnots(form, closed, findings);
        form.from = form.parameters.front();
        form.to = form.parameters.back();
        Spline spline = form.toSpline();
        if (closed && !spline.closed)
            findings.note(Text::tr("a spline says that it is closed, but its ends do not meet, so it stays open"));
        return spline;
    } catch (const Error& error) {
        record.fail(record.offset(), error.what());
    }
}

} // namespace

Vec3 requiredPoint(const Records& record, int code) {
    requireCodes(record, {code, code + 10});
    // Before R12, code 38 held the height.
    return record.point(code, {0, 0, record.number(38)});
}

Mat3 objectAxes(const Records& record) {
    // Some programs write 0, 0, 0 for the usual direction.
    const Vec3 normal = unitOr(record.point(210, axisZ), axisZ);
    const bool nearPole = std::max(std::abs(normal.x), std::abs(normal.y)) < 1.0 / 64;
    const Vec3 across = glm::normalize(glm::cross(nearPole ? axisY : axisZ, normal));
    return {across, glm::cross(normal, across), normal};
}

void PolylinePen::add(const Vec3& vertex, double bulge, const Vec2& widths) {
    if (!pen_)
        pen_.emplace(vertex);
    int drawn = 0;
    const Vec3 chord = vertex - pen_->position();
    if (std::abs(bulge_) > 1e-9 && (chord.x != 0 || chord.y != 0)) {
        const double half = 2 * std::atan(bulge_);
        const Vec3 ahead = turnAbout(axisZ, {chord.x, chord.y, 0}, -half) / (2 * std::sin(half));
        drawn = drawArc(*pen_, {glm::cross(ahead, axisZ), ahead, 2 * half}, vertex, arcTolerance);
    } else if (largestComponent(chord) > 1e-9) {
        pen_->lineTo(vertex);
        drawn = 1;
    }
    if (drawn > 0) {
        addWidth(widths_, {segments_, nextWidths_.x});
        addWidth(widths_, {segments_ += drawn, nextWidths_.y});
    }
    bulge_ = bulge;
    nextWidths_ = glm::abs(widths);
}

Stroke PolylinePen::finish(bool closed, const Mat3& axes) && {
    if (!pen_)
        return {};
    if (closed)
        add(Vec3(pen_->start()), 0, Vec2(0));
    Spline spline = std::move(*pen_).finish();
    applyToPoints(spline, Mat4(axes));
    return {.points = std::move(spline.points), .closed = spline.closed, .widths = std::move(widths_)};
}

std::optional<Stroke> shapeOf(const Records& record, Findings& findings) {
    const std::string& type = record.type();
    if (type == "LINE" || type == "3DLINE")
        return Stroke::of(polyline(std::array{requiredPoint(record, 10), requiredPoint(record, 11)}));
    if (type == "ARC" || type == "CIRCLE")
        return Stroke::of(circleOrArc(record));
    if (type == "ELLIPSE")
        return Stroke::of(ellipse(record));
    if (type == "LWPOLYLINE")
        return lightPolyline(record, findings);
    if (type == "SPLINE" || type == "HELIX")
        return Stroke::of(freeSpline(record, findings));
    return std::nullopt;
}

} // namespace batten::io::dxf
