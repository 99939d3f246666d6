#include "model/shaping/join.h"

#include "model/base/thread_progress.h"
#include "model/shaping/exact.h"
#include "model/shaping/free_ends.h"
#include "model/shaping/retrace.h"
#include "model/shaping/sides.h"

#include <algorithm>
#include <array>
#include <deque>
#include <tuple>
#include <unordered_map>

namespace batten {
namespace {

constexpr double meetingGap = 1e-6; ///< Metres.

/// One end of an open spline, in world space.
struct JoinEnd {
    Vec3 position{0};
    Vec3 outward{0}; ///< Zero where the curve may turn a corner.
    Knot knot;
};

JoinEnd joinEndOf(const Original& original, bool last) {
    const Frame frame = original.curve.frameAtKey(last ? double(original.curve.segmentCount()) : 0);
    const bool corner =
        original.curve.length() == 0 ||
        original.spline.effectiveMode(last ? original.spline.points.size() - 1 : 0) == PointMode::Linear;
    return {frame.position, frame.tangent * (corner ? 0.0 : last ? 1.0 : -1.0), {frame.roll, frame.scale}};
}

/// A segment that leaves one end and meets the other without a corner, unless an end is Linear.
Spline bridgeBetween(const JoinEnd& from, const JoinEnd& to) {
    Spline bridge;
    const double handle = glm::distance(from.position, to.position) / 3;
    for (const JoinEnd& end : {from, to}) {
        bridge.points.push_back({end.position, end.outward == Vec3(0) ? PointMode::Linear : PointMode::User,
                                 end.outward * handle, end.outward * handle, end.knot.roll, end.knot.scale});
    }
    return bridge;
}

bool runsWhole(const Part& part) {
    return takesRanges(part) && partCoverage(part) == Coverage();
}

bool hasAllAlong(const Parts& parts, const Part& wanted) {
    return std::ranges::any_of(parts, [&](const Part& part) { return runsWhole(part) && buildsAlike(part, wanted); });
}

/// A spline in a chain, or the new segment across a gap.
struct ChainLink {
    Original original;
    SplineContents contents; ///< With its sides as they are in the whole.
    bool isBridge = false;
    bool reversed = false;
};

/// Splines are strung end to end, and then traced over once, so that joining many costs no more for each than two.
class SplineChain {
public:
    /// The splines must outlive it.
    explicit SplineChain(const SceneSpline& first) : whole_(withInvertibleTransform(first)), settings_(whole_.spline) {
        settings_.closed = false;
        ChainLink& link = links_.emplace_back(ChainLink{Original(whole_.spline), whole_.spline.contents()});
        order_.push_back(&link);
        ends_ = {joinEndOf(link.original, false), joinEndOf(link.original, true)};
        legCount_ = first.segmentCount();
    }

    std::array<Vec3, 2> ends() const { return {ends_[0].position, ends_[1].position}; }
    bool isClosed() const { return settings_.closed; }

    void add(const SceneSpline& spline, JoinAt ownAt, JoinAt otherAt) {
        ChainLink& link = links_.emplace_back(ChainLink{Original(spline), spline.contents()});
        const std::array other{joinEndOf(link.original, false), joinEndOf(link.original, true)};
        const auto gapAt = [&](bool ownLast, bool otherLast) {
            return glm::distance(ends_[ownLast].position, other[otherLast].position);
        };
        const auto allows = [](JoinAt at, bool last) { return at != (last ? JoinAt::Start : JoinAt::End); };
        bool ownLast = allows(ownAt, true);
        bool otherLast = !allows(otherAt, false);
        for (const auto& [a, b] : {std::pair{true, true}, {false, true}, {false, false}}) {
            if (allows(ownAt, a) && allows(otherAt, b) && gapAt(a, b) < gapAt(ownLast, otherLast) - meetingGap)
                std::tie(ownLast, otherLast) = std::pair{a, b};
        }

        const auto attach = [&](ChainLink& added) {
            order_.insert(ownLast ? order_.end() : order_.begin(), &added);
            legCount_ += added.original.curve.segmentCount();
        };
        if (const double gap = gapAt(ownLast, otherLast); gap > meetingGap || legCount_ + spline.segmentCount() == 0) {
            bridges_.push_back(ownLast ? bridgeBetween(ends_[1], other[otherLast])
                                       : bridgeBetween(other[otherLast], ends_[0]));
            attach(links_.emplace_back(ChainLink{Original(bridges_.back()), {}, true}));
            widestGap_ = std::max(widestGap_, gap);
        }
        attach(link);
        link.reversed = ownLast == otherLast;
        if (settings_.transform.mirrors() != spline.transform.mirrors())
            mirrorSides(link.contents);
        if (link.reversed)
            reverseSides(link.contents);
        settings_.smooth = settings_.smooth || spline.smooth;
        settings_.closed = gapAt(!ownLast, !otherLast) <= meetingGap && legCount_ >= 2;
        ends_[ownLast] = other[!otherLast];
    }

    Shaped finish() && {
        if (bridges_.size() == 1) {
            whole_.notes.push_back(Text::tr("A new segment crosses the gap of {0:.4g} m.", widestGap_));
        } else if (!bridges_.empty()) {
            whole_.notes.push_back(Text::tr("Gaps that new segments cross: {0}. The widest is {1:.4g} m.",
                                            Text::count(double(bridges_.size())), widestGap_));
        }
        if (isClosed())
            whole_.notes.push_back(Text::tr("Both pairs of ends met, so the spline is now closed."));
        confineParts();
        Retraced traced = retrace(settings_, legs());
        std::ranges::move(traced.notes, std::back_inserter(whole_.notes));

        std::unordered_map<const ChainLink*, PlaceMap> places;
        for (std::size_t leg = 0; const ChainLink* link : order_) {
            places.emplace(link, link->original.curve.segmentCount() == 0
                                     ? PlaceMap({{{0, double(leg)}}}, PlaceMap::Match::Exact)
                                     : traced.placesOf(link->original, leg));
            while (leg < traced.legs.size() && traced.legs[leg].original == &link->original)
                ++leg;
        }
        std::vector<RemapSource> joined;
        for (const ChainLink& link : links_) {
            if (&link != &links_.front() && !(link.isBridge && link.contents.parts.empty()))
                joined.push_back({link.original.spline, link.contents, places.at(&link)});
        }
        whole_.spline.parts = links_.front().contents.parts;
        whole_.replacePoints(std::move(traced.spline), places.at(&links_.front()), joined);
        return std::move(whole_);
    }

private:
    std::vector<Leg> legs() const {
        std::vector<Leg> all;
        for (const ChainLink* link : order_) {
            for (const Leg& leg : link->reversed ? backwards(legsOf(link->original)) : legsOf(link->original))
                all.emplace_back(leg).bridge = link->isBridge;
        }
        if (isClosed() && all.size() < fewestLoopPoints) {
            all.push_back(all.back());
            all[1].to = all[2].from = 0.5;
        }
        return all;
    }

    /// Gives a range to each part that would otherwise spread over splines with other parts. It still runs on over a
    /// spline that has none, and across a gap to one that has it too.
    void confineParts() {
        std::optional<Parts> everywhere;
        for (const ChainLink& link : links_) {
            const Parts& own = link.contents.parts;
            if (own.empty())
                continue;
            if (!everywhere)
                everywhere = own;
            std::erase_if(*everywhere, [&](const Part& part) { return !runsWhole(part) || !hasAllAlong(own, part); });
        }
        if (!everywhere)
            return;
        const auto isLocal = [&](const Part& part) { return runsWhole(part) && !hasAllAlong(*everywhere, part); };
        const auto takeFrom = [&](const ChainLink& neighbour, ChainLink& link) {
            std::ranges::copy_if(neighbour.contents.parts, std::back_inserter(link.contents.parts), isLocal);
        };
        const ChainLink* dressed =
            *std::ranges::find_if(order_, [](const ChainLink* link) { return !link->contents.parts.empty(); });
        for (ChainLink* link : order_) {
            if (!link->contents.parts.empty())
                dressed = link;
            else if (!link->isBridge && link->original.curve.segmentCount() > 0)
                takeFrom(*dressed, *link);
        }
        for (std::size_t i = 0; i < order_.size(); ++i) {
            if (!order_[i]->isBridge)
                continue;
            takeFrom(*order_[i - 1], *order_[i]);
            std::erase_if(order_[i]->contents.parts,
                          [&](const Part& part) { return !hasAllAlong(order_[i + 1]->contents.parts, part); });
        }
        for (ChainLink& link : links_) {
            for (Part& part : link.contents.parts) {
                if (isLocal(part))
                    partCoverage(part).ranges = {{0, double(link.original.curve.segmentCount())}};
            }
        }
    }

    Shaped whole_; ///< The first spline, until the end.
    SplineSettings settings_;
    std::deque<Spline> bridges_;
    std::deque<ChainLink> links_;  ///< As they were added.
    std::deque<ChainLink*> order_; ///< Along the chain.
    std::array<JoinEnd, 2> ends_;
    std::size_t legCount_ = 0;
    double widestGap_ = 0;
};

} // namespace

Shaped join(const SceneSpline& first, const SceneSpline& second, JoinAt firstAt, JoinAt secondAt) {
    for (const SceneSpline* spline : {&first, &second}) {
        if (spline->isLoop())
            throw Error(Text::tr("\"{0}\" is closed, so it has no end to join; split it first", spline->name));
        if (spline->points.empty())
            throw Error(Text::tr("\"{0}\" has no points", spline->name));
    }
    SplineChain chain(first);
    chain.add(second, firstAt, secondAt);
    return std::move(chain).finish();
}

Joined joinAll(std::span<const SceneSpline* const> splines) {
    std::vector<Vec3> ends;
    for (const SceneSpline* spline : splines) {
        for (const Point* end : {&spline->points.front(), &spline->points.back()})
            ends.push_back(spline->transform.toWorld(end->position));
    }
    FreeEnds waiting(ends);
    waiting.take(0);
    SplineChain chain(*splines.front());
    std::vector<SplineId> absorbed;
    while (absorbed.size() + 1 < splines.size() && !chain.isClosed()) {
        chanceToCancel();
        const SceneSpline& next = *splines[waiting.takeNearest(chain.ends())];
        chain.add(next, JoinAt::Nearest, JoinAt::Nearest);
        absorbed.push_back(next.id);
    }
    return {std::move(chain).finish(), std::move(absorbed)};
}

} // namespace batten
