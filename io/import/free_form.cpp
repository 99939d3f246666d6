#include "io/import/free_form.h"

#include "io/import/pen.h"
#include "model/base/error.h"

#include <algorithm>
#include <optional>

namespace batten::io {
namespace {

using BezierSpan = std::vector<Vec4>;

Vec3 unweighted(const Vec4& control) {
    return Vec3(control) / control.w;
}

/// The controls of the part between two parameters, each by de Casteljau's rule with a mix of the two.
BezierSpan partOfSpan(const BezierSpan& span, double from, double to) {
    BezierSpan part;
    for (std::size_t index = 0; index < span.size(); ++index) {
        BezierSpan level = span;
        for (std::size_t step = 1; step < span.size(); ++step) {
            for (std::size_t i = 0; i + step < span.size(); ++i)
                level[i] = glm::mix(level[i], level[i + 1], step <= index ? to : from);
        }
        part.push_back(level.front());
    }
    return part;
}

Vec3 positionOnSpan(BezierSpan span, double t) {
    for (; span.size() > 1; span.pop_back()) {
        for (std::size_t i = 0; i + 1 < span.size(); ++i)
            span[i] = glm::mix(span[i], span[i + 1], t);
    }
    return unweighted(span.front());
}

/// The same by de Boor's rule, for the B-spline's piece that starts at knot `knot`.
BezierSpan spanAtKnot(const FreeForm& form, std::size_t knot) {
    const std::size_t degree = form.degree;
    const std::vector<double>& knots = form.parameters;
    BezierSpan span;
    for (std::size_t index = 0; index <= degree; ++index) {
        BezierSpan level(&form.controls[knot - degree], &form.controls[knot] + 1);
        for (std::size_t step = 1; step <= degree; ++step) {
            const double at = knots[step <= index ? knot + 1 : knot];
            for (std::size_t i = degree; i >= step; --i) {
                const double low = knots[knot - degree + i];
                level[i] = glm::mix(level[i - 1], level[i], (at - low) / (knots[knot + i - step + 1] - low));
            }
        }
        span.push_back(level.back());
    }
    return span;
}

BezierSpan spanOf(const FreeForm& form, std::size_t index) {
    const std::vector<Vec4>& c = form.controls;
    if (form.basis == FreeForm::Basis::BSpline)
        return spanAtKnot(form, index);
    if (form.basis == FreeForm::Basis::Bezier)
        return {&c[index * form.degree], &c[(index + 1) * form.degree] + 1};
    return {c[index + 1], c[index + 1] + (c[index + 2] - c[index]) / 6.0,
            c[index + 2] - (c[index + 3] - c[index + 1]) / 6.0, c[index + 2]};
}

/// Draws the cubic that has the span's ends and derivatives, or halves the span if that strays.
void drawSpan(Pen& pen, const BezierSpan& span, double tolerance, int halvingsLeft) {
    const std::size_t last = span.size() - 1;
    const Vec3 start = unweighted(span[0]);
    const Vec3 end = unweighted(span[last]);
    if (last == 1) {
        pen.lineTo(end);
        return;
    }
    const Cubic cubic{start, end - start, (unweighted(span[1]) - start) * (double(last) * span[1].w / span[0].w),
                      (end - unweighted(span[last - 1])) * (double(last) * span[last - 1].w / span[last].w)};
    const auto strays = [&](double t) { return glm::distance(cubic.position(t), positionOnSpan(span, t)) > tolerance; };
    if (halvingsLeft > 0 && (strays(0.25) || strays(0.5) || strays(0.75))) {
        drawSpan(pen, partOfSpan(span, 0, 0.5), tolerance, halvingsLeft - 1);
        drawSpan(pen, partOfSpan(span, 0.5, 1), tolerance, halvingsLeft - 1);
    } else {
        const auto controls = cubic.bezier();
        pen.cubicTo(controls[1], controls[2], end);
    }
}

} // namespace

std::size_t FreeForm::parametersNeeded() const {
    if (controls.size() <= degree) {
        throw Error(Text::tr("a curve of degree {0} needs at least {1} control points, but has {2}", degree, degree + 1,
                             controls.size()));
    }
    if (basis == Basis::Bezier && (controls.size() - 1) % degree != 0)
        throw Error(
            Text::tr("{0} control points do not make whole Bézier segments of degree {1}", controls.size(), degree));
    if (basis == Basis::BSpline)
        return controls.size() + degree + 1;
    return basis == Basis::Bezier ? (controls.size() - 1) / degree + 1 : controls.size() - 2;
}

void FreeForm::spaceParametersEvenly() {
    const bool repeatsControls = std::equal(controls.begin(), controls.begin() + std::ptrdiff_t(degree),
                                            controls.end() - std::ptrdiff_t(degree));
    const bool wasUnclamped = parameters.size() > 1 && parameters[0] != parameters[1];
    const bool clamp = basis == Basis::BSpline && !repeatsControls && !wasUnclamped;
    parameters.resize(parametersNeeded());
    for (std::size_t i = 0; i < parameters.size(); ++i)
        parameters[i] = double(clamp ? std::clamp(i, degree, controls.size()) : i);
    from = 0;
    to = parameters.back();
}

Spline FreeForm::toSpline() const {
    if (!std::is_sorted(parameters.begin(), parameters.end()))
        throw Error(Text::tr("the curve's parm values must not decrease"));
    Box box;
    for (const Vec4& control : controls)
        box.add(unweighted(control));
    // The second term is the rounding error of coordinates far from the origin.
    const double tolerance = 1e-6 * glm::length(box.size()) + 1e-13 * largestComponent(box.centre());

    const std::size_t margin = basis == Basis::BSpline ? degree : 0;
    std::optional<Pen> pen;
    for (std::size_t i = margin; i + margin + 1 < parameters.size(); ++i) {
        const double start = parameters[i];
        const double width = parameters[i + 1] - start;
        const double low = std::max(start, std::min(from, to));
        const double high = std::min(parameters[i + 1], std::max(from, to));
        if (high <= low)
            continue;
        const BezierSpan span = partOfSpan(spanOf(*this, i), (low - start) / width, (high - start) / width);
        if (!pen)
            pen.emplace(unweighted(span.front()));
        drawSpan(*pen, span, tolerance, 8);
    }
    if (!pen)
        throw Error(Text::tr("the curve's range, {0} to {1}, lies outside its parm values", from, to));
    return std::move(*pen).finish();
}

} // namespace batten::io
