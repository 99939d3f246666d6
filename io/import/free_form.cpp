#include "io/import/free_form.h"

#include "io/import/pen.h"
#include "model/base/error.h"
#include "model/curve/nearest.h"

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

/// The cubic with the span's ends and directions. Where it has weights, only its shape is followed and not its pace.
Cubic cubicFor(const BezierSpan& span) {
    const std::size_t last = span.size() - 1;
    const Vec3 start = unweighted(span[0]);
    const Vec3 end = unweighted(span[last]);
    // Weights times the powers of any ratio give the same shape. This one makes those of the ends equal.
    const double ratio = std::pow(span[0].w / span[last].w, 1 / double(last));
    const double second = span[1].w * ratio / span[0].w;
    const double lastButOne = span[last - 1].w / ratio / span[last].w;
    // A conic's cubic passes through its middle, which takes far fewer pieces.
    const double reach = last == 2 ? 4 / (1 + second) : double(last);
    return {start, end - start, (unweighted(span[1]) - start) * (reach * second),
            (end - unweighted(span[last - 1])) * (reach * lastButOne)};
}

class SpanDrawer {
public:
    SpanDrawer(const Vec3& start, double parameter, double tolerance)
        : pen_(start), parameters_{parameter}, tolerance_(tolerance) {}

    /// Halves the span while its cubic strays. `to` is the parameter at its end.
    void draw(const BezierSpan& span, double to, int halvingsLeft = 8) {
        // A knot that is repeated more often than the degree lets the curve jump.
        if (const Vec3 start = unweighted(span[0]); glm::distance(start, pen_.position()) > tolerance_) {
            pen_.lineTo(start);
            parameters_.push_back(parameters_.back());
        }
        const Cubic cubic = cubicFor(span);
        const auto strays = [&](double t) {
            const Vec3 truth = positionOnSpan(span, t);
            return glm::distance(cubic.position(t), truth) > tolerance_ &&
                   nearestOn(cubic, truth).gapSquared > tolerance_ * tolerance_;
        };
        if (span.size() == 2) {
            pen_.lineTo(unweighted(span.back()));
        } else if (halvingsLeft > 0 && std::ranges::any_of(std::array{0.5, 0.2, 0.8, 0.35, 0.65}, strays)) {
            draw(partOfSpan(span, 0, 0.5), (parameters_.back() + to) / 2, halvingsLeft - 1);
            draw(partOfSpan(span, 0.5, 1), to, halvingsLeft - 1);
            return;
        } else {
            const auto controls = cubic.bezier();
            pen_.cubicTo(controls[1], controls[2], unweighted(span.back()));
        }
        parameters_.push_back(to);
    }

    Spline finish(std::vector<double>* parametersOfPoints) && {
        Spline spline = std::move(pen_).finish();
        // Closing a loop of too few points halves its last segment.
        while (parameters_.size() <= spline.segmentCount())
            parameters_.insert(parameters_.end() - 1, (parameters_.rbegin()[1] + parameters_.back()) / 2);
        if (parametersOfPoints)
            *parametersOfPoints = std::move(parameters_);
        return spline;
    }

private:
    Pen pen_;
    std::vector<double> parameters_;
    double tolerance_;
};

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

Spline FreeForm::toSpline(std::vector<double>* parametersOfPoints) const {
    if (degree < 1 || degree > highestDegree)
        throw Error(Text::tr("a curve's degree must be from 1 to {0}", highestDegree));
    if (parameters.size() != parametersNeeded())
        throw Error(Text::tr("the curve has {0} knots where {1} are needed", parameters.size(), parametersNeeded()));
    if (!std::is_sorted(parameters.begin(), parameters.end()))
        throw Error(Text::tr("the curve's knots must not decrease"));
    if (!std::ranges::all_of(controls, [](const Vec4& control) { return control.w > 1e-100; }))
        throw Error(Text::tr("the curve's weights must be above 0"));
    Box box;
    for (const Vec4& control : controls)
        box.add(unweighted(control));
    const double size = glm::length(box.size());
    // The second term is the rounding error of coordinates far from the origin.
    const double tolerance = std::clamp(2e-4, 1e-8 * size, 1e-6 * size) + 1e-13 * largestComponent(box.centre());

    const std::size_t margin = basis == Basis::BSpline ? degree : 0;
    std::optional<SpanDrawer> drawer;
    for (std::size_t i = margin; i + margin + 1 < parameters.size(); ++i) {
        const double start = parameters[i];
        const double width = parameters[i + 1] - start;
        const double low = std::max(start, std::min(from, to));
        const double high = std::min(parameters[i + 1], std::max(from, to));
        if (high <= low)
            continue;
        const BezierSpan span = partOfSpan(spanOf(*this, i), (low - start) / width, (high - start) / width);
        if (!drawer)
            drawer.emplace(unweighted(span.front()), low, tolerance);
        drawer->draw(span, high);
    }
    if (!drawer)
        throw Error(Text::tr("the curve's range, {0} to {1}, lies outside its knots", from, to));
    return std::move(*drawer).finish(parametersOfPoints);
}

Vec3 FreeForm::positionAt(double parameter) const {
    const auto margin = std::ptrdiff_t(basis == Basis::BSpline ? degree : 0);
    const auto first = parameters.begin() + margin;
    // Spans at the end may have no width.
    const auto last = std::lower_bound(first + 1, parameters.end() - margin, parameters.end()[-margin - 1]);
    const auto end = std::upper_bound(first + 1, last, parameter);
    const BezierSpan span = spanOf(*this, std::size_t(end - parameters.begin()) - 1);
    return positionOnSpan(span, (parameter - end[-1]) / (*end - end[-1]));
}

} // namespace batten::io
