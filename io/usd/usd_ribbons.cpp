#include "io/usd/usd_ribbons.h"

#include "io/engines/pieces.h"
#include "io/usd/usd_curves.h"
#include "model/curve/size_limits.h"
#include "model/curve/table_error.h"

#include <algorithm>
#include <array>
#include <functional>

namespace batten::io::usd {
namespace {

/// Only the part of a normal that is square to the curve counts, so at most corners one can give both sides their up.
Vec3 normalBetween(const Frame& arriving, const Frame& leaving) {
    const Vec3 middle = unitOr(arriving.up + leaving.up, leaving.up);
    const Vec3 shared = glm::cross(arriving.right(), leaving.right());
    const Vec3 normal =
        glm::length(shared) < 1e-4 ? middle : glm::normalize(glm::dot(shared, middle) < 0 ? -shared : shared);
    return std::min(glm::dot(normal, arriving.up), glm::dot(normal, leaving.up)) > 0.5 ? normal : leaving.up;
}

class RibbonFitter {
public:
    RibbonFitter(const Deck& deck, const EngineTolerance& tolerance)
        : deck_(deck), curve_(deck.curve()), path_(curve_.path()), sampler_(curve_), tolerance_(tolerance),
          // Float32 must still give the shortest piece a direction.
          shortest_(std::clamp(256 * float32Floor(curve_), 0.001, 0.05)) {}

    Ribbon run(const Progress& progress) {
        const std::vector<double> kinks = deck_.keyDistances();
        Ribbon::Knot last;
        for (segment_ = 0; segment_ < path_.size(); ++segment_) {
            report(progress, double(segment_) / double(path_.size()));
            if (path_.lengths[segment_] == 0)
                continue;
            straight_ = path_.cubics[segment_].isStraight();
            ribbon_.allStraight &= straight_;
            const double start = path_.starts[segment_];
            End from{0, startOf(segment_)};
            double reached = start;
            for (auto kink = std::ranges::upper_bound(kinks, start);
                 kink != kinks.end() && *kink < path_.starts[segment_ + 1] - shortest_; ++kink) {
                if (*kink < reached + shortest_)
                    continue;
                reached = *kink;
                const End to = endAt(straight_ ? (reached - start) / path_.lengths[segment_]
                                               : sampler_.placeAtDistance(reached).t);
                fit(from, to);
                from = to;
            }
            const std::optional<std::size_t> next = path_.after(segment_);
            last = next ? startOf(*next) : endAt(1).knot;
            fit(from, {1, last});
        }
        if (!curve_.closed())
            ribbon_.knots.push_back(last);
        return std::move(ribbon_);
    }

private:
    /// A line is written at an even pace, so there `share` is of its length, and elsewhere it is the parameter.
    struct End {
        double share = 0;
        Ribbon::Knot knot;
    };

    Frame frameAt(double share) {
        Place place{segment_, share};
        if (straight_ && share > 0 && share < 1)
            place = sampler_.placeAtDistance(path_.starts[segment_] + share * path_.lengths[segment_]);
        return curve_.frameAt(place, sampler_.distanceAt(place));
    }

    Vec2 edgesAt(const Frame& frame) const {
        const Vec2 edges = glm::max(deck_.widthsAt(frame), 0.0);
        return curve_.mirrored() ? Vec2(edges.y, edges.x) : edges;
    }

    End endAt(double share) {
        const Frame frame = frameAt(share);
        return {share, {frame.up, edgesAt(frame)}};
    }

    Ribbon::Knot startOf(std::size_t segment) const {
        const Frame leaving = curve_.frameAt({segment, 0}, path_.starts[segment]);
        const std::optional<std::size_t> before = path_.before(segment);
        return {before ? normalBetween(curve_.frameAt({*before, 1}, path_.starts[*before + 1]), leaving) : leaving.up,
                edgesAt(leaving)};
    }

    Cubic cubicBetween(double from, double to) const {
        const Cubic& whole = path_.cubics[segment_];
        const Vec3 chord = whole.chord * (to - from);
        return straight_ ? Cubic{whole.start + whole.chord * from, chord, chord, chord} : whole.part(from, to);
    }

    void fit(const End& from, const End& to) {
        constexpr double measuredShare = 0.9; // The rest of a tolerance is for peaks between the places tried.
        double degrees = 0;
        double metres = 0;
        // They are uneven, so that whole turns of roll cannot hide between them.
        for (const double share : {0.01, 0.19, 0.36, 0.5, 0.67, 0.82, 0.99}) {
            const Frame frame = frameAt(glm::mix(from.share, to.share, share));
            const Vec3 normal = glm::mix(from.knot.normal, to.knot.normal, share);
            const Vec2 miss = glm::abs(glm::mix(from.knot.edges, to.knot.edges, share) - edgesAt(frame));
            degrees = std::max(degrees, degreesBetween(squareTo(frame.tangent, normal, frame.right()), frame.up));
            metres = std::max(metres, miss.x + miss.y);
        }
        const Cubic cubic = cubicBetween(from.share, to.share);
        const bool jumps = degrees > measuredShare * tolerance_.up;
        if ((jumps || metres > measuredShare * tolerance_.position) && cubic.polygonLength() > 2 * shortest_ &&
            to.share - from.share > 1e-9) {
            const End middle = endAt((from.share + to.share) / 2);
            fit(from, middle);
            fit(middle, to);
            return;
        }
        if (ribbon_.cubics.size() == limits::points) {
            throw Error(Text::tr("keeping the up within tolerance takes more points than the limit of {0}; allow a "
                                 "larger error",
                                 Text::count(limits::points)));
        }
        ribbon_.cubics.push_back(cubic);
        ribbon_.knots.push_back(from.knot);
        ribbon_.upError = std::max(ribbon_.upError, jumps ? 0 : degrees);
        ribbon_.jumps += jumps && !jumped_ ? 1 : 0;
        jumped_ = jumps;
    }

    const Deck& deck_;
    const Curve& curve_;
    const Path& path_;
    Sampler sampler_;
    EngineTolerance tolerance_;
    double shortest_; ///< Metres.
    std::size_t segment_ = 0;
    bool straight_ = false;
    bool jumped_ = false;
    Ribbon ribbon_;
};

void writeWidths(Output& out, const Ribbon& ribbon, std::string_view name,
                 const std::function<double(const Vec2&)>& width) {
    const auto widthOf = [&](const Ribbon::Knot& knot) { return float(width(knot.edges) * out.space().unitsPerMetre); };
    const bool varies = std::ranges::adjacent_find(ribbon.knots, std::not_equal_to(), widthOf) != ribbon.knots.end();
    out.array(fmt::format("float[] {}", name), varies ? ribbon.knots.size() : 1, varies ? "varying" : "constant",
              [&](Sink& sink, std::size_t i) { sink.number(widthOf(ribbon.knots[i])); });
}

} // namespace

Ribbon ribbonOf(const Deck& deck, const EngineTolerance& tolerance, const Progress& progress) {
    return RibbonFitter(deck, tolerance).run(progress);
}

void writeRibbon(Output& out, const Ribbon& ribbon) {
    const bool closed = ribbon.knots.size() == ribbon.cubics.size();
    const std::size_t step = ribbon.allStraight ? 1 : 3;
    const std::size_t count = ribbon.cubics.size() * step + (closed ? 0 : 1);
    double widest = 0;
    bool lopsided = false;
    for (const Ribbon::Knot& knot : ribbon.knots) {
        widest = std::max(widest, knot.edges.x + knot.edges.y);
        lopsided |= knot.edges.x != knot.edges.y;
    }
    out.line(fmt::format("uniform token type = \"{}\"", ribbon.allStraight ? "linear" : "cubic"));
    if (!ribbon.allStraight)
        out.line("uniform token basis = \"bezier\"");
    out.line(fmt::format("uniform token wrap = \"{}\"", closed ? "periodic" : "nonperiodic"));
    out.line(fmt::format("int[] curveVertexCounts = [{}]", count));
    out.points(count, widest / 2, [&](std::size_t i) {
        return i / step < ribbon.cubics.size() ? ribbon.cubics[i / step].bezier()[i % step]
                                               : ribbon.cubics.back().end();
    });
    out.normals(ribbon.knots.size(), "varying", [&](std::size_t i) { return ribbon.knots[i].normal; });
    if (widest > 0)
        writeWidths(out, ribbon, "widths", [](const Vec2& edges) { return edges.x + edges.y; });
    if (lopsided)
        writeWidths(out, ribbon, leftWidthsName, [](const Vec2& edges) { return edges.x; });
}

} // namespace batten::io::usd
