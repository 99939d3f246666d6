#include "model/build/place.h"

#include "model/build/layout.h"
#include "model/build/spans.h"
#include "model/build/spread.h"
#include "model/curve/nearest.h"

#include <algorithm>
#include <utility>

namespace batten {
namespace {

bool isAtSpots(const Placement& placement) {
    return placement.mode >= PlaceMode::Points;
}

/// Puts the copies of one stretch on the curve.
class Placer {
public:
    /// `count` is of the copies on earlier stretches, and goes on counting.
    Placer(const BuildSite& site, const Stretch& stretch, const PlaceRules& rules, Placed& placed, std::size_t& count)
        : site_(site), rules_(rules), placement_(rules.placement), placed_(placed), count_(count),
          row_(site.curve, stretch, placement_, placement_.measureOnOffset || placement_.mode == PlaceMode::EndToEnd,
               keepAlive(site.progress)),
          sampler_(site.curve, stretch),
          steady_(rules.spline.autoTangents == AutoTangents::Fair || site.deck.hasWidth() ||
                  placement_.coverage.ranges || followsRules(placement_)) {
        if (placement_.edge.side == Side::Alternate && placement_.mode != PlaceMode::EndToEnd) {
            Stretch left = stretch;
            left.anchor.line = Anchor::Line::LeftEdge;
            leftRow_.emplace(site.curve, left, placement_, false, site.progress);
        }
    }

    void run() {
        if (placement_.mode == PlaceMode::EndToEnd) {
            layChords();
        } else if (isAtSpots(placement_)) {
            for (const double distance : spotsOn(row_.stretch(), placement_, rules_.spline.markers))
                standAt(row_.alongAt(distance), 0);
        } else {
            const EvenSpread spread = evenSpread(placement_, row_.length(), row_.stretch().wholeLoop);
            Budget().spend(0, spread.count);
            for (std::size_t i = 0; double(i) < spread.count; ++i)
                standAt(double(i) * spread.step,
                        placement_.mode == PlaceMode::Count ? spread.step : placement_.spacing);
        }
    }

private:
    /// One copy, before it is turned, sized and brought to the ground.
    struct Slot {
        Frame frame;
        Anchor::Line line = Anchor::Line::Curve;
        std::uint64_t dice = 0;        ///< What its random choices depend on.
        std::optional<double> squeeze; ///< It is centred on the frame, with exactly this fraction of its length.
    };

    /// Steady dice count steps from the point before, so that an edit elsewhere, which slides the copies along, leaves
    /// the choices here as they were. Version 1 of the file format counts copies from the start.
    std::uint64_t diceAt(const Frame& frame, Anchor::Line line, double step) {
        const std::size_t index = count_++;
        if (!steady_ || site_.curve.segmentCount() == 0)
            return index;
        constexpr double spotsInASegment = 4096;
        const Path& path = site_.curve.path();
        const Place place = path.placeAtKey(frame.key);
        const double steps =
            step > 0 ? std::max(0.0, frame.distance - path.starts[place.segment]) / step : place.t * spotsInASegment;
        return (std::uint64_t(place.segment) << 34) + (std::uint64_t(steps + 1e-6) << 2) + std::uint64_t(line);
    }

    std::size_t propFor(std::uint64_t dice) const {
        return chooseProp(rules_.props, (jitter(~placement_.seed, dice, 0) + 1) / 2);
    }

    void standAt(double along, double step) {
        if (count_ % 1024 == 0)
            report(site_.progress, along / std::max(row_.length(), 1e-9));
        Slot slot{row_.frameAt(along), row_.stretch().anchor.line};
        if (leftRow_ && std::exchange(onLeft_, !onLeft_))
            slot = {leftRow_->frameAt(onStretch(slot.frame.distance) - row_.stretch().from), Anchor::Line::LeftEdge};
        slot.dice = diceAt(slot.frame, slot.line, step);
        stand(slot);
    }

    /// A frame's distance, counted on past the seam if the stretch is.
    double onStretch(double distance) const {
        return distance < row_.stretch().from - distanceSlack(site_.curve) ? distance + site_.curve.length() : distance;
    }

    /// Upright panels stay level, so it is their level length that must match.
    Vec3 chordBetween(const Vec3& from, const Vec3& to) const {
        return (to - from) * Vec3(1, placement_.upright ? 0 : 1, 1);
    }

    /// The first place after `along` that is a whole chord from `start`.
    std::optional<double> chordEnd(double along, const Vec3& start, double wanted) {
        const auto lack = [&](double at) {
            return wanted - glm::length(chordBetween(start, row_.frameAt(at).position));
        };
        // A chord grows no faster than the row, so a step as long as what it lacks cannot pass the answer.
        double low = along;
        double high = along;
        double lacking = wanted;
        while (lacking > 1e-12 * wanted) {
            if (high >= row_.length())
                return lacking < 1e-6 * wanted ? std::optional(high) : std::nullopt;
            low = high;
            high = std::min(high + std::max(lacking, wanted / 256), row_.length());
            lacking = lack(high);
        }
        for (int i = 0; i < 32 && lacking < -1e-12 * wanted; ++i) {
            const double middle = (low + high) / 2;
            (lack(middle) > 0 ? low : high) = middle;
        }
        return high;
    }

    void layChords() {
        const Anchor::Line line = row_.stretch().anchor.line;
        const double shortest = std::ranges::min(rules_.props, {}, &Prop::length).length();
        for (double along = 0; shortest > 0 && along < row_.length();) {
            if (count_ % 256 == 0)
                report(site_.progress, along / row_.length());
            const Frame start = row_.frameAt(along);
            const std::uint64_t dice = diceAt(start, line, shortest);
            const double length = rules_.props[propFor(dice)].length();
            const std::optional<double> whole = chordEnd(along, start.position, length);
            const double end = whole.value_or(row_.length());
            const Vec3 finish = row_.frameAt(end).position;
            const Vec3 chord = chordBetween(start.position, finish);
            if (!whole && glm::length(chord) < 1e-6 * length)
                return;
            if (!whole && placement_.remainder == Remainder::Gap) {
                placed_.gaps.push_back({glm::length(chord), start.distance, row_.frameAt(end).distance});
                return;
            }
            Frame frame = row_.frameAt((along + end) / 2);
            const Vec3 onRow = std::exchange(frame.position, (start.position + finish) / 2.0);
            frame.tangent = glm::normalize(chord);
            frame.up = squareTo(frame.tangent, frame.up);
            if (!isInFold(onRow, frame.distance))
                place({frame, line, dice, whole ? 1 : glm::length(chord) / length});
            along = end;
        }
    }

    /// Inside a bend that is tighter than its offset, a row doubles back, and comes nearer to the curve than that.
    bool isInFold(const Vec3& position, double distance) {
        if (placement_.offset.x == 0 && row_.stretch().anchor.line == Anchor::Line::Curve)
            return false;
        const double offset = glm::distance(position, sampler_.frameAt(onStretch(distance)).position);
        const NearestPlace found = nearestPlace(site_.curve, position);
        if (found.gap >= 0.99 * offset - 1e-6)
            return false;
        const double apart = nearest(site_.curve, position).distance - distance;
        constexpr double foldInOffsets = 6; // Further along it is another stretch of road, and not this bend.
        return std::abs(site_.curve.closed() ? std::remainder(apart, site_.curve.length()) : apart) <
               foldInOffsets * offset;
    }

    /// Leaves out a copy that is in a fold, or that would stand in the one on the fold's other side.
    void stand(const Slot& slot) {
        const Vec3 size = rules_.props[propFor(slot.dice)].bounds.size();
        if (!isAtSpots(placement_) && isInFold(slot.frame.position, slot.frame.distance)) {
            pastFold_ = true;
        } else if (!pastFold_ || !last_ || glm::distance(*last_, slot.frame.position) >= std::hypot(size.x, size.z)) {
            pastFold_ = false;
            last_ = slot.frame.position;
            place(slot);
        }
    }

    Vec3 scaleOf(const Slot& slot, const Prop& prop) const {
        Vec3 scale = placement_.followScale ? glm::max(glm::abs(slot.frame.scale), 1e-6) : Vec3(1);
        scale.x = slot.line == Anchor::Line::Curve ? scale.x : 1;
        scale *= 1 + placement_.sizeVariation * jitter(placement_.seed, slot.dice, 0);
        if (const Vec2 widths = site_.deck.widthsAt(slot.frame);
            slot.line == Anchor::Line::BothEdges && prop.bounds.size().x > 0)
            scale.x = std::max(widths.x + widths.y, 1e-6) / prop.bounds.size().x;
        scale.z = slot.squeeze.value_or(scale.z);
        return scale;
    }

    std::optional<double> groundNear(const Vec3& position) {
        const std::optional<double> height =
            rules_.assets.groundNear ? rules_.assets.groundNear(position) : std::nullopt;
        placed_.withoutGround += height ? 0 : 1;
        return height;
    }

    /// On a bridge or in a tunnel, it is the deck.
    std::optional<double> groundUnder(const Slot& slot, const Vec3& position) {
        const std::optional<Earthworks>& works = rules_.spline.earthworks;
        if (works && isInRanges(works->except, slot.frame.key) && !isBeyondSpans(placement_, site_.deck.widest()))
            return position.y - placement_.offset.y - placement_.lift;
        return groundNear(position);
    }

    /// The height that a support reaches down to. Nothing if there is no ground, or a deck is in the way.
    std::optional<double> footOf(const Frame& frame, const Vec3& size) {
        if (!placement_.downToSurface)
            return placement_.ground;
        constexpr double ownDeck = 1; // Metres under the curve that are passed over, as the support's own deck.
        constexpr double buried = 1;  // A deck may lie so far under the ground.
        const double start = sampler_.frameAt(onStretch(frame.distance)).position.y;
        std::optional<double> lowest;
        for (const Vec2& corner : {Vec2(0), Vec2(-0.5, -0.5), Vec2(-0.5, 0.5), Vec2(0.5, -0.5), Vec2(0.5, 0.5)}) {
            Vec3 at = frame.position + frame.right() * (corner.x * size.x) + frame.tangent * (corner.y * size.z);
            const std::optional<double> ground = corner == Vec2(0) ? groundNear(at) : rules_.assets.groundNear(at);
            if (!ground && corner == Vec2(0))
                return std::nullopt;
            lowest = std::min(lowest.value_or(infinity), ground.value_or(infinity));
            at.y = std::min(at.y, start) - ownDeck -
                   glm::length(size * Vec3(1, 0, 1)) * std::abs(std::sin(glm::radians(frame.roll)));
            if (rules_.assets.deckBelow && rules_.assets.deckBelow(at).value_or(-infinity) > *lowest - buried)
                return std::nullopt;
        }
        return lowest;
    }

    void place(const Slot& slot) {
        const std::size_t chosen = propFor(slot.dice);
        const Prop& prop = rules_.props[chosen];
        Frame frame = placement_.upright || placement_.isSupport() ? uprightFrame(slot.frame) : slot.frame;
        if (slot.line == Anchor::Line::LeftEdge)
            frame.tangent = -frame.tangent;
        Vec3 scale = scaleOf(slot, prop);
        Vec3 position = frame.position + frame.up * placement_.lift;
        if (slot.squeeze)
            position -= frame.tangent * ((prop.bounds.low.z + prop.length() / 2) * scale.z);
        if (placement_.isSupport()) {
            // A support for track that is on its side or upside down would pass through it.
            const bool overhead = slot.frame.up.y < 0.25;
            const double top = position.y + prop.bounds.high.y * scale.y;
            const std::optional<double> foot = overhead ? std::nullopt : footOf(frame, prop.bounds.size() * scale);
            if (!foot || top <= *foot || prop.bounds.size().y == 0)
                return;
            scale.y = (top - *foot) / prop.bounds.size().y;
            position.y = top - prop.bounds.high.y * scale.y;
        } else if (const auto ground = placement_.onGround ? groundUnder(slot, position) : std::nullopt) {
            // A model's origin is its foot, but a box's is its middle.
            const double above = placement_.offset.y + placement_.lift;
            position.y = *ground + (placement_.isBox() ? std::max(above, -prop.bounds.low.y * scale.y) : above);
        }

        const double turn = placement_.turn + placement_.turnVariation * jitter(placement_.seed, slot.dice, 1);
        const Vec3 forward = turnAbout(frame.up, frame.tangent, glm::radians(site_.curve.mirrored() ? -turn : turn));
        const Mat3 axes(site_.localDirection(glm::cross(frame.up, forward)), site_.localDirection(frame.up),
                        site_.localDirection(forward));
        site_.budget.spend(double(prop.model->triangleCount()), 1);
        placed_.copies[chosen].push_back({site_.localPosition(position),
                                          glm::normalize(glm::quat_cast(axes * prop.facing)),
                                          glm::abs(glm::transpose(prop.facing) * scale) * placement_.size});
        placed_.distances[chosen].push_back(float(frame.distance));
        if (!placed_.lines.empty()) {
            const Vec3 right = glm::cross(forward, frame.up) * (site_.curve.mirrored() ? -scale.x : scale.x);
            placed_.lines.back().stands.push_back({position, right, frame.up * scale.y, frame.distance});
        }
    }

    const BuildSite& site_;
    const PlaceRules& rules_;
    const Placement& placement_;
    Placed& placed_;
    std::size_t& count_;
    Row row_;
    std::optional<Row> leftRow_; ///< For copies that alternate.
    bool onLeft_ = false;
    StretchSampler sampler_;
    bool steady_;
    std::optional<Vec3> last_;
    bool pastFold_ = false;
};

} // namespace

double expectedRepeats(const Deck& deck, const PlaceRules& rules) {
    const Placement& placement = rules.placement;
    const double longest = std::ranges::max(rules.props, {}, &Prop::length).length();
    double repeats = 0;
    for (const Stretch& stretch : stretchesOf(deck, placement)) {
        if (isAtSpots(placement))
            repeats += double(spotsOn(stretch, placement, rules.spline.markers).size());
        else if (placement.mode != PlaceMode::EndToEnd && placement.mode != PlaceMode::Bend)
            repeats += evenSpread(placement, stretch.length(), stretch.wholeLoop).count;
        else if (longest > 0)
            repeats += std::floor(stretch.length() / longest);
    }
    return repeats;
}

Placed placeCopies(const BuildSite& site, const PlaceRules& rules, bool withLines) {
    Placed placed{.copies = std::vector<std::vector<Copy>>(rules.props.size())};
    placed.distances.resize(rules.props.size());
    std::size_t count = 0;
    for (const Stretch& stretch : stretchesOf(site.deck, rules.placement)) {
        if (withLines)
            placed.lines.push_back({.closed = stretch.wholeLoop});
        Placer(site, stretch, rules, placed, count).run();
    }
    return placed;
}

} // namespace batten
