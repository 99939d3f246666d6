#include "io/usd/usd_curves.h"

#include "io/text.h"
#include "io/usd/usd_transforms.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <tuple>

namespace batten::io::usd {
namespace {

/// A prim that USD would open and not draw. The rest of the file is still read.
class Undrawable : public Error {
public:
    using Error::Error;
};

/// How one curve's vertices become controls.
struct Layout {
    std::size_t vertices = 0;
    std::size_t controls = 0; ///< More than the vertices where they wrap round, and none if there are too few.
    std::size_t varying = 0;  ///< The values that it takes of a `varying` attribute.
    std::size_t degree = 3;
    std::size_t firstKnot = 0;
};

/// An attribute that has values along the curves.
struct Spread {
    enum class Kind { Absent, Constant, Uniform, Varying, Vertex };

    Kind kind = Kind::Absent;
    std::vector<Vec3> values;
};

/// Where a curve's values start in each kind of array.
struct Offsets {
    std::size_t curve = 0;
    std::size_t varying = 0;
    std::size_t vertex = 0;
};

std::vector<Vec3> vectorsIn(const Value& value, std::size_t size) {
    const std::vector<double> numbers = value.numbers(size);
    std::vector<Vec3> vectors(numbers.size() / size, Vec3(0));
    for (std::size_t i = 0; i < numbers.size(); ++i)
        vectors[i / size][int(i % size)] = numbers[i];
    return vectors;
}

/// A simulation may start with no points.
double firstTimeWithPoints(const Prim& prim) {
    if (const Value samples = prim.attribute("points").samples) {
        for (const auto& [time, points] : samples.samples()) {
            if (points.text.find('(') != std::string_view::npos)
                return time;
        }
    }
    return Prim::firstSample;
}

class CurveBatch {
public:
    CurveBatch(const Prim& prim, const Mat4& toWorld, Findings& findings)
        : prim_(prim), toWorld_(toWorld), findings_(findings), time_(firstTimeWithPoints(prim)),
          isHermite_(prim.type() == "HermiteCurves"), isNurbs_(prim.type() == "NurbsCurves") {}

    void run(const std::function<void(const Strand&)>& use) {
        noteIfAnimated(prim_, "points", findings_);
        readVertices();
        if (isNurbs_)
            layOutNurbs();
        else
            layOutSegments();
        const Spread widths = widthsOf("widths");
        const Spread leftWidths = widthsOf(leftWidthsName);
        const Spread normals = normalsInWorld();
        for (Offsets at; const Layout& layout : layouts_) {
            if (layout.controls > 0) {
                const FreeForm form = formOf(layout, at.curve);
                use({isHermite_ ? throughTangents(form, layout, at) : throughVertices(form, layout, points_, at),
                     along(widths, form, layout, at), along(leftWidths, form, layout, at),
                     along(normals, form, layout, at)});
            } else {
                findings_.skip(Text::tr("curves with too few points"));
            }
            at = {at.curve + 1, at.varying + layout.varying, at.vertex + layout.vertices};
        }
    }

    void note(const std::string& text) const { findings_.note(prim_.specs.front()->place() + ": " + text); }

private:
    Value value(std::string_view name) const { return prim_.value(name, time_); }

    void readVertices() {
        points_ = vectorsIn(value("points"), 3);
        if (points_.empty())
            throw Undrawable(Text::tr("it has no points"));
        for (Vec3& point : points_) {
            point = withoutMinusZero(Mat3(toWorld_) * point + Vec3(toWorld_[3]));
            if (!limits::inRange(point))
                value("points").fail(Text::tr("a coordinate is not finite or is beyond the limit of 1e9"));
        }
        std::size_t total = 0;
        const std::vector<double> counts = value("curveVertexCounts").numbers();
        requirePointRoom(counts.size());
        for (const double count : counts) {
            if (!(count >= 0 && count <= double(points_.size() - total)))
                break;
            total += layouts_.emplace_back(Layout{std::size_t(count)}).vertices;
        }
        if (counts.empty() || layouts_.size() < counts.size()) {
            throw Undrawable(Text::tr("its curveVertexCounts add up to {0}, but it has {1} points",
                                      std::accumulate(counts.begin(), counts.end(), 0.0), points_.size()));
        }
        if (total < points_.size())
            note(Text::tr("points that make no whole segment are left out"));
    }

    void layOutSegments() {
        const std::string type = isHermite_ ? "linear" : value("type").stringOr("cubic");
        const std::string basis = type == "linear" ? "bezier" : value("basis").stringOr("bezier");
        const std::string wrap = value("wrap").stringOr("nonperiodic");
        if ((type != "linear" && type != "cubic") || (basis != "bezier" && basis != "bspline" && basis != "catmullRom"))
            throw Undrawable(Text::tr("USD has no curves of the kind {0}", excerpt(type == "cubic" ? basis : type)));
        if (isHermite_ && (tangents_ = vectorsIn(value("tangents"), 3)).size() != points_.size())
            throw Undrawable(Text::tr("its {0} do not fit its curves", "tangents"));
        basis_ = basis == "bezier"    ? FreeForm::Basis::Bezier
                 : basis == "bspline" ? FreeForm::Basis::BSpline
                                      : FreeForm::Basis::Cardinal;
        const bool periodic = wrap == "periodic";
        pinned_ = wrap == "pinned" && basis != "bezier";
        const std::size_t degree = type == "linear" ? 1 : 3;
        const std::size_t step = basis == "bezier" ? degree : 1;
        for (std::size_t first = 0; Layout & layout : layouts_) {
            const std::size_t count = layout.vertices;
            const std::size_t unpacked = count + (pinned_ ? 2 : 0);
            std::size_t segments = periodic ? count / step : unpacked > degree ? (unpacked - degree - 1) / step + 1 : 0;
            layout.varying = segments + (periodic ? 0 : 1);
            // Some programs close a loop of lines themselves, and call it periodic as well.
            if (periodic && degree == 1 && count > 2 && points_[first] == points_[first + count - 1])
                --segments;
            layout.degree = degree;
            layout.controls = count < 2 || segments == 0 ? 0 : (segments - 1) * step + degree + 1;
            if (layout.controls > 0 && layout.controls < count)
                note(Text::tr("points that make no whole segment are left out"));
            first += count;
        }
    }

    void layOutNurbs() {
        const std::vector<double> orders = value("order").numbers();
        std::size_t vertices = 0;
        std::size_t degrees = 0;
        for (std::size_t i = 0; i < layouts_.size(); ++i) {
            const double order = orders.empty() ? std::clamp(double(layouts_[i].vertices), 2.0, 4.0)
                                                : orders[std::min(i, orders.size() - 1)];
            if (!(order >= 2 && order <= FreeForm::highestDegree + 1))
                throw Undrawable(
                    Text::tr("its order is {0}, and not from 2 to {1}", order, FreeForm::highestDegree + 1));
            degrees += layouts_[i].degree = std::size_t(order) - 1;
            vertices += layouts_[i].vertices;
        }
        knots_ = value("knots").numbers();
        // Older versions of Blender leave out the points that a loop repeats. Scripts for Maya leave out two knots.
        const bool wraps = knots_.size() == vertices + 2 * degrees + layouts_.size();
        lacksOuterKnots_ = knots_.size() + layouts_.size() == vertices + degrees;
        if (!wraps && !lacksOuterKnots_ && knots_.size() != vertices + degrees + layouts_.size())
            knots_.clear();
        for (std::size_t first = 0; Layout & layout : layouts_) {
            const std::size_t controls = layout.vertices + (wraps ? layout.degree : 0);
            layout.controls = controls > layout.degree ? controls : 0;
            layout.varying = layout.controls > 0 ? controls - layout.degree + 1 : 0;
            layout.firstKnot = first;
            first += controls + layout.degree + 1 - (lacksOuterKnots_ ? 2 : 0);
        }
        ranges_ = vectorsIn(value("ranges"), 2);
        weights_ = value("pointWeights").numbers();
        const auto isSound = [](double weight) { return weight >= 1e-9 && limits::inRange(weight); };
        if (!weights_.empty() && (weights_.size() != points_.size() || !std::ranges::all_of(weights_, isSound))) {
            note(Text::tr("its {0} do not fit its curves, and are left out", "pointWeights"));
            weights_.clear();
        }
    }

    /// With as many controls as it needs, which are still to be set.
    FreeForm formOf(const Layout& layout, std::size_t curve) const {
        FreeForm form{basis_, layout.degree, std::vector<Vec4>(layout.controls, Vec4(0))};
        const std::size_t count = form.parametersNeeded();
        std::vector<double>& knots = form.parameters;
        // The outermost knots shape nothing, and programs differ on them.
        for (std::size_t i = 0; i < count && !knots_.empty(); ++i)
            knots.push_back(
                knots_[layout.firstKnot + std::clamp<std::size_t>(i, 1, count - 2) - (lacksOuterKnots_ ? 1 : 0)]);
        const bool hasKnots = !knots.empty() &&
                              std::ranges::all_of(knots, [](double knot) { return std::abs(knot) < 1e30; }) &&
                              std::ranges::is_sorted(knots) && knots[layout.degree] < knots[layout.controls];
        if (!hasKnots) {
            if (isNurbs_)
                note(Text::tr("its knots do not fit its curves, so even ones are used"));
            knots.resize(count);
            for (std::size_t i = 0; i < count; ++i)
                knots[i] = double(isNurbs_ ? std::clamp(i, layout.degree, layout.controls) : i);
        }
        form.from = knots[marginOf(form)];
        form.to = knots[count - 1 - marginOf(form)];
        if (hasKnots && curve < ranges_.size()) {
            const double from = std::max(form.from, ranges_[curve].x);
            const double to = std::min(form.to, ranges_[curve].y);
            form.from = from < to ? from : form.from;
            form.to = from < to ? to : form.to;
        }
        return form;
    }

    static std::size_t marginOf(const FreeForm& form) {
        return form.basis == FreeForm::Basis::BSpline ? form.degree : 0;
    }

    FreeForm throughVertices(FreeForm form, const Layout& layout, std::span<const Vec3> values,
                             const Offsets& at) const {
        std::vector<Vec4>& controls = form.controls;
        const std::size_t phantoms = pinned_ ? 1 : 0;
        for (std::size_t i = phantoms; i + phantoms < controls.size(); ++i) {
            const std::size_t vertex = at.vertex + (i - phantoms) % layout.vertices;
            controls[i] = Vec4(values[vertex], 1) * (weights_.empty() ? 1.0 : weights_[vertex]);
        }
        if (pinned_) {
            controls.front() = 2.0 * controls[1] - controls[2];
            controls.back() = 2.0 * controls.end()[-2] - controls.end()[-3];
        }
        return form;
    }

    FreeForm throughTangents(FreeForm form, const Layout& layout, const Offsets& at) const {
        form.degree = 3;
        form.controls.clear();
        for (std::size_t i = 0; i < layout.controls; ++i) {
            const std::size_t vertex = at.vertex + i % layout.vertices;
            const Vec3 handle = Mat3(toWorld_) * tangents_[vertex] / 3.0;
            if (!limits::inRange(handle))
                value("tangents").fail(Text::tr("a coordinate is not finite or is beyond the limit of 1e9"));
            for (int side = i == 0 ? 0 : -1; side <= (i + 1 == layout.controls ? 0 : 1); ++side)
                form.controls.emplace_back(points_[vertex] + handle * double(side), 1);
        }
        return form;
    }

    std::optional<FreeForm> along(const Spread& spread, const FreeForm& form, const Layout& layout,
                                  const Offsets& at) const {
        if (spread.kind == Spread::Kind::Absent)
            return std::nullopt;
        if (spread.kind == Spread::Kind::Vertex)
            return throughVertices(form, layout, spread.values, at);
        FreeForm lines{FreeForm::Basis::Bezier, 1, {}, {form.from, form.to}, form.from, form.to};
        if (spread.kind != Spread::Kind::Varying) {
            lines.controls.assign(2, Vec4(spread.values[spread.kind == Spread::Kind::Uniform ? at.curve : 0], 1));
            return lines;
        }
        const auto margin = std::ptrdiff_t(marginOf(form));
        lines.parameters.assign(form.parameters.begin() + margin, form.parameters.end() - margin);
        for (std::size_t i = 0; i < lines.parameters.size(); ++i)
            lines.controls.emplace_back(spread.values[at.varying + i % layout.varying], 1);
        return lines;
    }

    /// A primvar outranks the attribute of its name. The number of values outranks an interpolation that it belies.
    Spread spreadOf(std::string_view plainName, std::size_t size) const {
        const std::string primvar = "primvars:" + std::string(plainName);
        const std::string name = value(primvar) ? primvar : std::string(plainName);
        Spread spread{Spread::Kind::Absent, vectorsIn(value(name), size)};
        if (spread.values.empty())
            return spread;
        if (const Value indices = value(name + ":indices")) {
            std::vector<Vec3> indexed;
            for (const double index : indices.numbers())
                indexed.push_back(index >= 0 && index < double(spread.values.size()) ? spread.values[std::size_t(index)]
                                                                                     : Vec3(infinity));
            spread.values = std::move(indexed);
        }
        std::size_t varying = 0;
        for (const Layout& layout : layouts_)
            varying += layout.varying;
        const std::string stated = prim_.attribute(name).interpolation.stringOr();
        const std::tuple<Spread::Kind, std::string_view, std::size_t> kinds[] = {
            {Spread::Kind::Constant, "constant", 1},
            {Spread::Kind::Vertex, "vertex", points_.size()},
            {Spread::Kind::Varying, "varying", varying},
            {Spread::Kind::Varying, "faceVarying", varying},
            {Spread::Kind::Uniform, "uniform", layouts_.size()}};
        for (const auto& [kind, interpolation, count] : kinds) {
            if (count == spread.values.size() && (spread.kind == Spread::Kind::Absent || interpolation == stated))
                spread.kind = kind;
        }
        if (spread.kind == Spread::Kind::Absent ||
            !std::ranges::all_of(spread.values, [](const Vec3& each) { return limits::inRange(each); })) {
            note(Text::tr("its {0} do not fit its curves, and are left out", name));
            return {};
        }
        return spread;
    }

    Spread widthsOf(std::string_view name) const {
        const Mat3 linear(toWorld_);
        // The middle one of the three scales, which a curve that is flattened or drawn out keeps.
        std::array scales{glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])};
        std::ranges::sort(scales);
        Spread widths = spreadOf(name, 1);
        for (Vec3& width : widths.values)
            width *= scales[1];
        return widths;
    }

    Spread normalsInWorld() const {
        const Mat3 m(toWorld_);
        // The inverse transpose but for a positive factor, which a flattening transform has too.
        const Mat3 forNormals = Mat3(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1])) *
                                (glm::determinant(m) < 0 ? -1.0 : 1.0);
        Spread normals = spreadOf("normals", 3);
        for (Vec3& normal : normals.values)
            normal = unitOr(forNormals * normal, Vec3(0));
        return normals;
    }

    const Prim& prim_;
    Mat4 toWorld_;
    Findings& findings_;
    double time_;
    bool isHermite_;
    bool isNurbs_;
    bool pinned_ = false;
    bool lacksOuterKnots_ = false;
    FreeForm::Basis basis_ = FreeForm::Basis::BSpline;
    std::vector<Vec3> points_;
    std::vector<Vec3> tangents_;
    std::vector<Layout> layouts_;
    std::vector<double> knots_;
    std::vector<double> weights_;
    std::vector<Vec3> ranges_;
};

} // namespace

bool isCurves(std::string_view type) {
    return type == "BasisCurves" || type == "NurbsCurves" || type == "HermiteCurves";
}

void forEachStrand(const Prim& prim, const Mat4& toWorld, Findings& findings,
                   const std::function<void(const Strand&)>& use) {
    CurveBatch batch(prim, toWorld, findings);
    try {
        batch.run(use);
    } catch (const Undrawable& cause) {
        batch.note(Text::tr("{0}, so it is left out", cause.what()));
    }
}

} // namespace batten::io::usd
