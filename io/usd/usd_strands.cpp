#include "io/usd/usd_strands.h"

#include "io/import/attitudes.h"
#include "io/import/pen.h"
#include "model/base/thread_progress.h"
#include "model/curve/ruler.h"
#include "model/curve/size_limits.h"

#include <algorithm>

namespace batten::io::usd {
namespace {

/// One prim is all lines or all cubics, so the lines of a mixed curve come as cubics with handles a third long.
void findLines(Spline& spline) {
    std::vector<Point>& points = spline.points;
    std::vector<bool> bends(points.size());
    for (std::size_t i = 0; i < spline.segmentCount(); ++i) {
        const Point& from = points[i];
        const Point& to = points[spline.next(i)];
        const Vec3 third = (to.position - from.position) / 3.0;
        const double rounding = 2e-7 * std::max(largestComponent(from.position), largestComponent(to.position));
        if (largestComponent(from.out - third) + largestComponent(to.in + third) >
            2 * std::min(rounding, 1e-4 * glm::length(third)))
            bends[i] = bends[spline.next(i)] = true;
    }
    for (std::size_t i = 0; i < points.size(); ++i)
        points[i] = bends[i] ? points[i] : Point{points[i].position, PointMode::Linear};
}

/// USD blends the normal itself, and we blend a roll from level. Where that shows on a segment longer than `shortest`,
/// it is split exactly and all rolls are lost. Returns how many were split.
std::size_t halveWhereBankStrays(Spline& spline, const FreeForm& normals, std::vector<double>& parameters,
                                 double shortest) {
    constexpr double mostDegrees = 0.3;
    const Curve curve(spline);
    Sampler sampler(curve);
    Pen pen(spline.points.front().position);
    std::vector<double> finer{parameters.front()};
    for (std::size_t segment = 0; segment < curve.segmentCount(); ++segment) {
        const auto strays = [&](double t) {
            const Frame frame = sampler.frameAtKey(double(segment) + t);
            const Vec3 normal = normals.positionAt(std::lerp(parameters[segment], parameters[segment + 1], t));
            return glm::length(glm::cross(frame.tangent, normal)) > 0.05 &&
                   glm::degrees(angleBetween(frame.up, squareTo(frame.tangent, normal))) > mostDegrees;
        };
        const int parts =
            curve.path().lengths[segment] > shortest && (strays(0.25) || strays(0.5) || strays(0.75)) ? 2 : 1;
        for (int part = 1; part <= parts; ++part) {
            const double to = double(part) / parts;
            const auto controls = curve.path().cubics[segment].part(double(part - 1) / parts, to).bezier();
            pen.cubicTo(controls[1], controls[2],
                        part == parts ? spline.points[spline.next(segment)].position : controls[3]);
            finer.push_back(std::lerp(parameters[segment], parameters[segment + 1], to));
        }
    }
    const std::size_t added = finer.size() - parameters.size();
    if (added > 0) {
        spline = std::move(pen).finish();
        findLines(spline);
        parameters = std::move(finer);
    }
    return added;
}

/// USD blends widths by parameter, and a channel by distance, so a segment may need keys inside it.
class EdgeKeys {
public:
    struct Key {
        double place = 0;
        double distance = 0;
        Vec2 edges{0};
    };

    EdgeKeys(const Spline& spline, const Strand& strand, const std::vector<double>& parameters, double tolerance)
        : curve_(spline), ruler_(curve_), strand_(strand), parameters_(parameters), tolerance_(tolerance) {}

    std::vector<Key> find() {
        constexpr int mostHalvings = 6;
        keys_ = {keyAt(0)};
        for (std::size_t next = 1; next < parameters_.size() && keys_.size() <= limits::keysAndMarkers; ++next) {
            chanceToCancel();
            addUpTo(keyAt(double(next)), mostHalvings);
        }
        if (curve_.closed())
            keys_.pop_back();
        return std::move(keys_);
    }

private:
    Key keyAt(double place) {
        const std::size_t segment = std::min(std::size_t(place), parameters_.size() - 2);
        const double parameter = std::lerp(parameters_[segment], parameters_[segment + 1], place - double(segment));
        const double whole = std::max(0.0, strand_.widths->positionAt(parameter).x);
        const double left =
            strand_.leftWidths ? std::clamp(strand_.leftWidths->positionAt(parameter).x, 0.0, whole) : whole / 2;
        return {place, ruler_.distanceAt(place), {left, whole - left}};
    }

    void addUpTo(const Key& end, int halvingsLeft) {
        const Key start = keys_.back();
        const auto strays = [&](double share) {
            const Key key = keyAt(std::lerp(start.place, end.place, share));
            const Vec2 blended =
                glm::mix(start.edges, end.edges, (key.distance - start.distance) / (end.distance - start.distance));
            return glm::distance(blended, key.edges) > tolerance_;
        };
        if (halvingsLeft > 0 && end.distance > start.distance && (strays(0.5) || strays(0.21) || strays(0.79))) {
            addUpTo(keyAt((start.place + end.place) / 2), halvingsLeft - 1);
            addUpTo(end, halvingsLeft - 1);
        } else {
            keys_.push_back(end);
        }
    }

    Curve curve_;
    Ruler ruler_;
    const Strand& strand_;
    const std::vector<double>& parameters_;
    double tolerance_;
    std::vector<Key> keys_;
};

bool isConstant(const FreeForm& values) {
    const auto differ = [](const Vec4& a, const Vec4& b) { return std::abs(a.x / a.w - b.x / b.w) > 1e-12; };
    return std::ranges::adjacent_find(values.controls, differ) == values.controls.end();
}

/// Without the keys that lie between two of the same value.
Channel channelOfEdge(const std::vector<EdgeKeys::Key>& keys, int edge, double tolerance) {
    Channel channel{std::string(edge == 0 ? widthLeftChannel : widthRightChannel)};
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const auto isAsLast = [&](std::size_t index) {
            return std::abs(keys[index].edges[edge] - channel.keys.back().value) < tolerance / 100;
        };
        if (i == 0 || !isAsLast(i) || (i + 1 < keys.size() ? !isAsLast(i + 1) : channel.keys.size() > 1))
            channel.keys.push_back({keys[i].place, keys[i].edges[edge]});
    }
    return channel;
}

} // namespace

SceneSpline StrandDrawer::draw(const Strand& strand) {
    std::vector<double> parameters;
    SceneSpline spline{strand.shape.toSpline(&parameters)};
    if (strand.shape.basis == FreeForm::Basis::Bezier && strand.shape.degree == 3)
        findLines(spline);
    if (strand.normals && parameters.size() > 1)
        setBank(spline, *strand.normals, parameters);
    if (strand.widths && parameters.size() > 1)
        setWidths(spline, strand, parameters);
    return spline;
}

void StrandDrawer::setBank(Spline& spline, const FreeForm& normals, std::vector<double>& parameters) {
    constexpr int mostHalvings = 4;
    constexpr std::size_t mostAddedPoints = limits::points / 10;
    for (int halvings = 0;; ++halvings) {
        std::vector<Vec3> ups(parameters.size());
        std::ranges::transform(parameters, ups.begin(), [&](double at) { return normals.positionAt(at); });
        spline.up = up_ == UpAxis::Z ? axisZ : axisY;
        rollToUps(spline, ups);
        spline.blend = Blend::Linear;
        if (halvings == mostHalvings || addedPoints_ > mostAddedPoints)
            break;
        const std::size_t added = halveWhereBankStrays(spline, normals, parameters, 0.5 / metresPerUnit_);
        if (added == 0)
            break;
        addedPoints_ += added;
    }
    // The rest is the rounding of 32-bit points.
    for (Point& point : spline.points)
        point.roll = withoutMinusZero(std::round(point.roll * 100) / 100);
}

void StrandDrawer::setWidths(SceneSpline& spline, const Strand& strand, const std::vector<double>& parameters) {
    if (!strand.leftWidths && isConstant(*strand.widths)) {
        spline.width = Vec2(std::max(0.0, strand.widths->positionAt(parameters.front()).x) / 2);
        return;
    }
    const double tolerance = 0.0005 / metresPerUnit_; // Of each edge.
    const std::vector<EdgeKeys::Key> keys = EdgeKeys(spline, strand, parameters, tolerance).find();
    spline.width = keys.front().edges;
    if (keys_ + 2 * keys.size() > limits::keysAndMarkers) {
        findings_.note(Text::tr("the widths need more channel keys than the limit of {0}, so some curves keep the "
                                "width that they start with",
                                Text::count(limits::keysAndMarkers)));
        return;
    }
    for (const int edge : {0, 1}) {
        if (Channel channel = channelOfEdge(keys, edge, tolerance); channel.keys.size() > 1) {
            keys_ += channel.keys.size();
            spline.channels.push_back(std::move(channel));
        }
    }
}

} // namespace batten::io::usd
