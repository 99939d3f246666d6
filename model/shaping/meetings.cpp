#include "model/shaping/meetings.h"

#include "model/base/error.h"
#include "model/base/thread_progress.h"
#include "model/curve/nearest.h"
#include "model/curve/ruler.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

namespace batten {
namespace {

constexpr Vec3 ontoPlan{1, 0, 1};

/// So nearly straight from above that it crosses another such piece once at most.
struct PlanPiece {
    Cubic cubic;
    double from = 0; ///< Keys.
    double to = 1;
    std::size_t owner = 0;

    Cubic flat() const {
        return {cubic.start * ontoPlan, cubic.chord * ontoPlan, cubic.leave * ontoPlan, cubic.arrive * ontoPlan};
    }
    double keyAt(double t) const { return std::lerp(from, to, t); }
};

void appendPieces(const PlanPiece& piece, std::vector<PlanPiece>& pieces) {
    chanceToCancel();
    const Cubic flat = piece.flat();
    if (flat.isPoint())
        return;
    if (flat.polygonLength() <= 1.002 * glm::length(flat.chord) || piece.to - piece.from < 1.0 / 64) {
        pieces.push_back(piece);
        return;
    }
    appendPieces({piece.cubic.part(0, 0.5), piece.from, piece.keyAt(0.5), piece.owner}, pieces);
    appendPieces({piece.cubic.part(0.5, 1), piece.keyAt(0.5), piece.to, piece.owner}, pieces);
}

double planCross(const Vec3& a, const Vec3& b) {
    return a.x * b.z - a.z * b.x;
}

/// False if the box is clear of a flat piece, which strays from its chord by under a tenth of that.
bool mayTouch(const Cubic& flat, const Box& around, const Box& box) {
    constexpr double slack = 1e-6;
    if (box.low.x > around.high.x + slack || box.high.x < around.low.x - slack || box.low.z > around.high.z + slack ||
        box.high.z < around.low.z - slack)
        return false;
    const double stray = 2 * std::sqrt(std::max(std::pow(flat.polygonLength(), 2) - lengthSquared(flat.chord), 0.0));
    const Vec3 along = unitOr(flat.chord, axisX);
    const Vec3 half = box.size() / 2.0;
    return std::abs(planCross(along, box.centre() - flat.start)) <=
           std::abs(along.z) * half.x + std::abs(along.x) * half.z + stray + slack;
}

/// The parameters at which two flat pieces cross, by meeting their tangents again and again.
std::optional<Vec2> crossingOf(const Cubic& a, const Cubic& b) {
    constexpr double leastSine = 0.02; // Curves that run together do not cross.
    Vec2 at(0.5);
    for (int round = 0; round < 12; ++round) {
        const Vec3 alongA = a.tangent(at.x);
        const Vec3 alongB = b.tangent(at.y);
        const Vec3 apart = b.position(at.y) - a.position(at.x);
        const double sine = planCross(alongA, alongB);
        if (glm::length(apart) < 1e-6)
            return std::abs(sine) > leastSine ? std::optional(at) : std::nullopt;
        if (std::abs(sine) < 1e-9)
            break;
        const Vec3 met = a.position(at.x) + alongA * (planCross(apart, alongB) / sine);
        const Vec2 next(nearestOn(a, met).t, nearestOn(b, met).t);
        if (next == at)
            break;
        at = next;
    }
    return std::nullopt;
}

/// The pieces of many splines, in a tree.
class PlanIndex {
public:
    explicit PlanIndex(std::span<const PlanPiece> pieces) : order_(pieces.size()) {
        std::vector<Vec3> middles;
        for (const PlanPiece& piece : pieces)
            middles.push_back(piece.flat().position(0.5));
        std::iota(order_.begin(), order_.end(), 0);
        arrange(order_, middles);
        std::vector<Cubic> flats;
        for (const std::size_t index : order_)
            flats.push_back(pieces[index].flat());
        tree_.build(flats);
    }

    template <typename Touches, typename Visit>
    void forEach(const Touches& touches, const Visit& visit) const {
        tree_.walk([&](const Box& box, std::size_t, std::size_t) { return touches(box); },
                   [&](std::size_t leaf) { visit(order_[leaf]); });
    }

private:
    /// Halves them as the tree will, across their longer side.
    static void arrange(std::span<std::size_t> indices, std::span<const Vec3> middles) {
        if (indices.size() <= 2)
            return;
        Box box;
        for (const std::size_t index : indices)
            box.add(middles[index]);
        const int axis = box.size().x > box.size().z ? 0 : 2;
        const std::size_t half = std::bit_ceil(indices.size()) / 2;
        std::nth_element(indices.begin(), indices.begin() + std::ptrdiff_t(half), indices.end(),
                         [&](std::size_t a, std::size_t b) { return middles[a][axis] < middles[b][axis]; });
        arrange(indices.first(half), middles);
        arrange(indices.subspan(half), middles);
    }

    std::vector<std::size_t> order_;
    BoundsTree tree_;
};

class MeetingFinder {
public:
    MeetingFinder(std::span<const Spline* const> splines, double rise)
        : splines_(splines), rise_(rise), index_(cutUp()) {}

    std::vector<Meeting> find(double reach) && {
        for (std::size_t piece = 0; piece < pieces_.size(); ++piece)
            addCrossings(piece);
        for (std::size_t owner = 0; owner < splines_.size(); ++owner) {
            if (const Spline& spline = *splines_[owner]; !spline.isLoop() && spline.segmentCount() > 0) {
                addNearEnd(owner, 0, reach);
                addNearEnd(owner, spline.segmentCount(), reach);
            }
        }
        return std::move(found_);
    }

private:
    std::span<const PlanPiece> cutUp() {
        for (const Spline* spline : splines_) {
            const Path& path = curves_.emplace_back(*spline).path();
            firstPieces_.push_back(pieces_.size());
            for (std::size_t i = 0; i < path.size(); ++i)
                appendPieces({path.cubics[i], double(i), double(i + 1), curves_.size() - 1}, pieces_);
        }
        firstPieces_.push_back(pieces_.size());
        return pieces_;
    }

    bool followEachOther(std::size_t earlier, std::size_t later) const {
        const std::size_t owner = pieces_[earlier].owner;
        return owner == pieces_[later].owner &&
               (later == earlier + 1 ||
                (earlier == firstPieces_[owner] && later + 1 == firstPieces_[owner + 1] &&
                 glm::distance(pieces_[earlier].cubic.start, pieces_[later].cubic.end()) < 1e-6));
    }

    void add(const Meeting& meeting) {
        if (found_.size() > 4 * limits::junctionArms * limits::junctions) {
            throw Error(Text::tr("the curves meet so often that they would pass the limit of {0} junctions",
                                 Text::count(limits::junctions)));
        }
        found_.push_back(meeting);
    }

    void addCrossings(std::size_t index) {
        chanceToCancel();
        const PlanPiece& piece = pieces_[index];
        const Cubic flat = piece.flat();
        const Box around = flat.bounds();
        const auto visit = [&](std::size_t later) {
            const PlanPiece& other = pieces_[later];
            if (later <= index || followEachOther(index, later) ||
                !mayTouch(other.flat(), other.cubic.bounds(), around))
                return;
            const std::optional<Vec2> at = crossingOf(flat, other.flat());
            if (at && std::abs(piece.cubic.position(at->x).y - other.cubic.position(at->y).y) <= rise_)
                add({{splines_[piece.owner]->id, piece.keyAt(at->x)},
                     {splines_[other.owner]->id, other.keyAt(at->y)},
                     true});
        };
        index_.forEach([&](const Box& box) { return mayTouch(flat, around, box); }, visit);
    }

    void addNearEnd(std::size_t owner, std::size_t point, double reach) {
        chanceToCancel();
        const Curve& curve = curves_[owner];
        const Vec3 end = curve.positionAtKey(double(point));
        Ruler ruler(curve);
        // Its own curve counts where it comes back, but not at its other end: that is for closing it.
        const auto comesBack = [&](double key) {
            const double along = std::abs(ruler.distanceAt(key) - curve.path().starts[point]);
            return along > 4 * reach + 1e-3 && along < curve.length() - 2 * reach;
        };
        std::map<std::size_t, std::pair<double, double>> nearest; // The squared gap and the key, by spline.
        const auto visit = [&](std::size_t index) {
            const PlanPiece& piece = pieces_[index];
            const NearestOnCubic on = nearestOn(piece.flat(), end * ontoPlan);
            if (on.gapSquared > reach * reach || std::abs(piece.cubic.position(on.t).y - end.y) > rise_ ||
                (piece.owner == owner && !comesBack(piece.keyAt(on.t))))
                return;
            auto& best = nearest.try_emplace(piece.owner, infinity, 0).first->second;
            best = std::min(best, std::pair{on.gapSquared, piece.keyAt(on.t)});
        };
        index_.forEach([&](const Box& box) { return box.gapSquared(end * ontoPlan) <= reach * reach; }, visit);
        for (const auto& [other, best] : nearest)
            add({{splines_[owner]->id, double(point)}, {splines_[other]->id, best.second}});
    }

    std::span<const Spline* const> splines_;
    double rise_;
    std::vector<Curve> curves_;
    std::vector<PlanPiece> pieces_;
    std::vector<std::size_t> firstPieces_; ///< Of each spline, and then their count.
    PlanIndex index_;
    std::vector<Meeting> found_;
};

} // namespace

std::vector<PlanCrossing> crossingsOf(const Cubic& cubic, const Curve& curve) {
    std::vector<PlanPiece> drawn;
    appendPieces({cubic}, drawn);
    std::vector<PlanCrossing> found;
    for (const PlanPiece& piece : drawn) {
        const Cubic flat = piece.flat();
        const Box around = flat.bounds();
        std::vector<PlanPiece> others;
        curve.tree().walk([&](const Box& box, std::size_t, std::size_t) { return mayTouch(flat, around, box); },
                          [&](std::size_t i) {
                              appendPieces({curve.path().cubics[i], double(i), double(i + 1)}, others);
                          });
        for (const PlanPiece& other : others) {
            const std::optional<Vec2> at = crossingOf(flat, other.flat());
            if (!at)
                continue;
            const Vec3 position = other.cubic.position(at->y);
            if (found.empty() || glm::distance(found.back().position, position) > 1e-3)
                found.push_back(
                    {piece.keyAt(at->x), other.keyAt(at->y), position, piece.cubic.position(at->x).y - position.y});
        }
    }
    return found;
}

std::vector<Meeting> findMeetings(std::span<const Spline* const> splines, double reach, double rise) {
    return MeetingFinder(splines, rise).find(reach);
}

} // namespace batten
