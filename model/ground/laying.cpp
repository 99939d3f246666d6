#include "model/ground/laying.h"

#include "model/build/profile_edits.h"
#include "model/build/spans.h"
#include "model/ground/plan.h"
#include "model/ground/ramps.h"
#include "model/ground/stick_index.h"
#include "model/junctions/plan_view.h"
#include "model/scene/deck.h"
#include "model/shaping/exact.h"
#include "model/shaping/ways.h"

#include <algorithm>
#include <numbers>
#include <set>
#include <unordered_map>

namespace batten {
namespace laying {
namespace {

enum Tier : std::uint8_t { Railway, Road, Path };

/// Where a height is chosen.
struct Post {
    double station = 0; ///< On the plan.
    double along = 0;   ///< Metres, from above.
    Vec2 spot{0};
    Vec2 right{0};
    std::size_t place = 0; ///< In the network. The arms of a junction share one, and so do a loop's first and last.
    bool isOnSpan = false;
    double lean = 0; ///< Rise over run, to the right.
};

struct Course {
    SceneSpline spline;
    Curve curve;
    std::optional<Plan> plan; ///< Nothing if it has no length, and is left alone.
    double halfWidth = 0;
    Tier tier = Road;
    std::vector<PlaceRange> spans;
    std::vector<Post> posts;
};

/// A place between two posts of a course.
struct Passage {
    std::size_t course = 0;
    std::size_t post = 0;
    double share = 0;
};

struct Crossing {
    Passage moved;
    Passage held;
    double gap = 0;   ///< Metres that the first must be above the second. Under it, they are negative.
    double reach = 0; ///< Metres along each, either way, over which they overlap.
};

/// The mean of the ground round a spot. Neighbouring ways all take it, so they agree. Beyond its rim it runs on level.
std::optional<double> evenGround(const Ground& ground, const Vec2& spot, double height) {
    constexpr int around = 6;
    constexpr double radius = 5; // Metres.
    const Box& bounds = ground.bounds();
    const Vec3 inset = bounds.size() * 1e-6;
    double sum = 0;
    int count = 0;
    for (int i = 0; i <= around; ++i) {
        const double angle = 2 * std::numbers::pi * i / around;
        const Vec2 at = spot + Vec2(std::cos(angle), std::sin(angle)) * (i == around ? 0 : radius);
        Vec3 inside = glm::clamp(Vec3(at.x, 0, at.y), bounds.low + inset, bounds.high - inset);
        inside.y = height;
        if (const std::optional<double> found = ground.heightNear(inside)) {
            sum += *found;
            ++count;
        }
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

/// Metres from the curve up to the top of what covers it there, or 0.
double roofAt(const SceneSpline& spline, double key) {
    double top = 0;
    for (const Part& part : spline.parts) {
        const auto* roof = std::get_if<Extrusion>(&part);
        if (!roof || !roof->enabled || roof->edge.side != Side::Between ||
            (roof->coverage.ranges && !isInRanges(*roof->coverage.ranges, key)))
            continue;
        const auto [low, high] = profileBounds(roof->profile);
        top = low.y + roof->offset.y > 2 ? std::max(top, high.y + roof->offset.y) : top;
    }
    return top;
}

class Layer {
public:
    Layer(std::span<const SceneSpline> splines, const Ground& ground, const LayingOptions& options)
        : ground_(ground), options_(options) {
        double length = 0;
        courses_.reserve(splines.size());
        for (const SceneSpline& spline : splines) {
            report(options.progress, 0);
            length += addCourse(spline).curve.length();
        }
        constexpr double mostPosts = 2e6;
        for (Course& course : courses_) {
            report(options.progress, 0.1);
            if (course.plan)
                addPosts(course, std::max(8.0, length / mostPosts));
        }
    }

    std::vector<Shaped> run() {
        if (!ground_.empty())
            findGround();
        Ramps ramps(bases_.size());
        separate(survey(), ramps);
        std::vector<Shaped> laid;
        for (Course& course : courses_) {
            report(options_.progress, 0.6 + 0.4 * double(laid.size()) / double(courses_.size()));
            laid.push_back(Shaped::unchanged(std::move(course.spline)));
            if (course.plan)
                applyHeights(laid.back(), course, ramps);
        }
        return laid;
    }

private:
    const Course& addCourse(const SceneSpline& spline) {
        constexpr double widestPath = 3; // Metres.
        Course& course = courses_.emplace_back(Course{withInvertibleTransform(spline).spline});
        course.curve.update(course.spline);
        if (course.curve.empty() || glm::length(course.curve.bounds().size() * Vec3(1, 0, 1)) < 0.01)
            return course;
        course.plan.emplace(course.spline);
        course.halfWidth = Deck(course.curve, course.spline).widest();
        // Rails without a raised bed lie in the street, and climb as it does.
        const bool isTrack = wayOf(spline) == WayKind::Track;
        course.tier = isTrack && spline.heartline > 0                  ? Railway
                      : !isTrack && 2 * course.halfWidth <= widestPath ? Path
                                                                       : Road;
        course.spans = spline.earthworks ? spline.earthworks->except : spansOf(spline.parts, course.curve);
        return course;
    }

    void addPosts(Course& course, double spacing) {
        const Plan& plan = *course.plan;
        std::unordered_map<std::size_t, JunctionId> tied;
        for (const Tie& tie : course.spline.ties)
            tied[std::size_t(plan.stations[tie.point])] = tie.junction.id;
        const auto add = [&](std::size_t span, double t) {
            const Vec3 position = plan.spans[span].position(t);
            const Vec3 right = glm::cross(plan.spans[span].tangent(t), axisY);
            Post post{double(span) + t, 0, {position.x, position.z}, {right.x, right.z}, bases_.size()};
            post.isOnSpan = !course.spans.empty() && isInRanges(course.spans, plan.keyAt(post.station));
            if (!course.posts.empty())
                post.along = course.posts.back().along + glm::distance(course.posts.back().spot, post.spot);
            if (const auto tie = tied.find(std::size_t(post.station)); t == std::floor(t) && tie != tied.end())
                post.place = junctions_.try_emplace(tie->second, post.place).first->second;
            if (t == 1 && plan.closed)
                post.place = course.posts.front().place;
            if (post.place == bases_.size())
                bases_.push_back(0);
            course.posts.push_back(post);
        };
        for (std::size_t span = 0; span < plan.spans.size(); ++span) {
            constexpr double mostSteps = 512;
            const int steps = int(std::min(std::ceil(plan.spans[span].polygonLength() / spacing), mostSteps));
            for (int step = 0; step < steps; ++step)
                add(span, double(step) / steps);
        }
        add(plan.spans.size() - 1, 1);
    }

    void findGround() {
        // A place hangs free if a span runs through it, or two meet there, or it has no ground.
        std::vector<int> spanArms(bases_.size());
        for (const Course& course : courses_) {
            report(options_.progress, 0.2);
            for (const Post& post : course.posts) {
                const std::optional<double> height = evenGround(ground_, post.spot, ownHeight(course, post.station));
                bases_[post.place] = height.value_or(ground_.bounds().centre().y);
                spanArms[post.place] += height ? 0 : 2;
                for (const double step : {-1e-6, 1e-6})
                    spanArms[post.place] += isInRanges(course.spans, course.plan->keyAt(post.station) + step) ? 1 : 0;
            }
        }
        stretchSpans(spanArms);
    }

    /// Pulls what hangs free taut, like a net between the places that do not.
    void stretchSpans(const std::vector<int>& spanArms) {
        constexpr int rounds = 100;
        std::vector<bool> isKnot(bases_.size());
        for (const auto& [id, place] : junctions_)
            isKnot[place] = true;
        const auto isFree = [&](const Post& post) { return spanArms[post.place] >= 2; };
        std::vector<std::span<const Post>> strings;
        for (const Course& course : courses_) {
            for (std::size_t from = 0, to = 1; to < course.posts.size(); ++to) {
                const Post& post = course.posts[to];
                if (isFree(post) && !isKnot[post.place] && to + 1 < course.posts.size())
                    continue;
                if (to > from + 1 || isFree(post) || isFree(course.posts[from]))
                    strings.push_back(std::span(course.posts).subspan(from, to - from + 1));
                from = to;
            }
        }
        for (int round = 0; round < rounds; ++round) {
            std::unordered_map<std::size_t, Vec2> pulls; // Weighted heights, and weights.
            for (const std::span<const Post> string : strings) {
                const double weight = 1 / std::max(string.back().along - string.front().along, 0.01);
                for (const auto& [end, other] :
                     {std::pair(string.front(), string.back()), {string.back(), string[0]}}) {
                    // Steps that lead down from a bridge must not pull it with them.
                    const Vec2 pull = Vec2(bases_[other.place], 1) * weight * (end.isOnSpan ? 1 : 1e-3);
                    if (isFree(end))
                        pulls.try_emplace(end.place, 0).first->second += pull;
                }
            }
            for (const auto& [place, pull] : pulls)
                bases_[place] = std::lerp(bases_[place], pull.x / pull.y, 0.8);
        }
        for (const std::span<const Post> string : strings) {
            for (const Post& post : string.subspan(1, string.size() - 2)) {
                bases_[post.place] =
                    std::lerp(bases_[string.front().place], bases_[string.back().place],
                              (post.along - string[0].along) / (string.back().along - string[0].along));
            }
        }
    }

    static double ownHeight(const Course& course, double station) {
        return course.curve.positionAtKey(course.plan->keyAt(station)).y;
    }

    double stationOf(const Passage& at) const {
        const std::vector<Post>& posts = courses_[at.course].posts;
        return std::lerp(posts[at.post].station, posts[at.post + 1].station, at.share);
    }
    double keyOf(const Passage& at) const { return courses_[at.course].plan->keyAt(stationOf(at)); }
    std::array<std::size_t, 2> placesOf(const Passage& at) const {
        return {courses_[at.course].posts[at.post].place, courses_[at.course].posts[at.post + 1].place};
    }

    /// Finds the crossings, and sets the lean of what has neighbours.
    std::vector<Crossing> survey() {
        constexpr double neighbourly = 4; // Metres between two decks.
        std::vector<Stick> sticks;
        std::vector<Passage> owners;
        for (std::size_t index = 0; index < courses_.size(); ++index) {
            const Course& course = courses_[index];
            for (std::size_t i = 0; i + 1 < course.posts.size(); ++i) {
                sticks.push_back({course.posts[i].spot, course.posts[i + 1].spot, course.halfWidth + neighbourly / 2});
                owners.push_back({index, i});
            }
        }
        const StickIndex index(sticks);
        std::vector<Crossing> crossings;
        for (std::size_t i = 0; i < sticks.size(); ++i) {
            report(options_.progress, 0.3 + 0.3 * double(i) / double(sticks.size()));
            bool hasNeighbour = false;
            for (const std::size_t other : index.around(sticks[i])) {
                hasNeighbour = hasNeighbour || owners[other].course != owners[i].course;
                if (other > i)
                    addCrossing(crossings, {owners[i], owners[other]}, sticks[i], sticks[other]);
            }
            Course& course = courses_[owners[i].course];
            if (hasNeighbour && !ground_.empty()) {
                setLean(course, course.posts[owners[i].post]);
                setLean(course, course.posts[owners[i].post + 1]);
            }
        }
        return crossings;
    }

    void setLean(const Course& course, Post& post) const {
        constexpr double steepest = 0.12;
        const double aside = std::max(course.halfWidth, 2.0);
        if (post.isOnSpan || post.lean != 0)
            return;
        const std::optional<double> left = evenGround(ground_, post.spot - post.right * aside, bases_[post.place]);
        const std::optional<double> right = evenGround(ground_, post.spot + post.right * aside, bases_[post.place]);
        post.lean = left && right ? std::clamp((*right - *left) / (2 * aside), -steepest, steepest) : 0;
    }

    void addCrossing(std::vector<Crossing>& crossings, std::array<Passage, 2> both, const Stick& a,
                     const Stick& b) const {
        const double area = paving::turning(a.to - a.from, b.to - b.from);
        both[0].share = paving::turning(b.from - a.from, b.to - b.from) / area;
        both[1].share = paving::turning(b.from - a.from, a.to - a.from) / area;
        const auto isWithin = [](const Passage& at) { return at.share > -1e-9 && at.share < 1 + 1e-9; };
        const auto isShared = [&](std::size_t place) { return std::ranges::count(placesOf(both[1]), place) > 0; };
        if (area == 0 || !std::ranges::all_of(both, isWithin) || std::ranges::any_of(placesOf(both[0]), isShared))
            return;
        for (Passage& at : both)
            at.share = std::clamp(at.share, 0.0, 1.0);
        const auto rankOf = [&](const Passage& at) {
            return options_.rank ? options_.rank(at.course, keyOf(at)) : ownHeight(courses_[at.course], stationOf(at));
        };
        const double lead = rankOf(both[0]) - rankOf(both[1]);
        if (std::abs(lead) <= 2)
            return;
        const Passage& upper = both[lead > 0 ? 0 : 1];
        const Passage& lower = both[lead > 0 ? 1 : 0];
        const double sine = std::abs(area) / (glm::distance(a.from, a.to) * glm::distance(b.from, b.to));
        const double reach =
            (courses_[upper.course].halfWidth + courses_[lower.course].halfWidth) / std::max(sine, 0.3);
        // Metres from deck to deck, by what passes below.
        constexpr std::array gaps{7.0, 6.0, 4.7};
        if (const double roof = roofAt(courses_[lower.course].spline, keyOf(lower)); roof > 0)
            crossings.push_back({lower, upper, -std::max(roof + 0.9, gaps[Path]), reach});
        else
            crossings.push_back({upper, lower, gaps.at(courses_[lower.course].tier), reach});
    }

    /// A course, and which of its spans the place is on, or else their count.
    std::pair<std::size_t, std::size_t> spanOf(const Passage& at) const {
        const std::vector<PlaceRange>& spans = courses_[at.course].spans;
        const double key = keyOf(at);
        const auto holdsIt = [&](const PlaceRange& span) { return isInRanges({&span, 1}, key); };
        return {at.course, std::size_t(std::ranges::find_if(spans, holdsIt) - spans.begin())};
    }

    /// Bounds the posts over which a crossing reaches.
    void pin(Ramps& ramps, const Passage& at, double reach, double height, bool isLeast) const {
        const std::vector<Post>& posts = courses_[at.course].posts;
        const double along = std::lerp(posts[at.post].along, posts[at.post + 1].along, at.share);
        std::size_t first = at.post;
        while (first > 0 && along - posts[first].along < reach)
            --first;
        for (std::size_t i = first; i < posts.size() && (i <= at.post + 1 || posts[i - 1].along - along < reach); ++i) {
            if (isLeast)
                ramps.keepAbove(posts[i].place, height);
            else
                ramps.keepBelow(posts[i].place, height);
        }
    }

    /// A span that is itself crossed must find its own height first, so this goes a storey at a time.
    void separate(std::vector<Crossing> waiting, Ramps& ramps) const {
        constexpr std::array grades{0.025, 0.06, 0.15};
        constexpr int storeys = 5;
        for (const Course& course : waiting.empty() ? std::span<const Course>() : courses_) {
            for (std::size_t i = 1; i < course.posts.size(); ++i) {
                const Post& a = course.posts[i - 1];
                const Post& b = course.posts[i];
                // Most of the climbing is left to the approaches.
                const double grade = grades.at(course.tier) / (a.isOnSpan && b.isOnSpan ? 3 : 1);
                ramps.join(a.place, b.place, grade * std::max(b.along - a.along, 1e-3), course.tier);
            }
        }
        for (int storey = 1; !waiting.empty(); ++storey) {
            report(options_.progress, 0.6);
            std::set<std::pair<std::size_t, std::size_t>> unsettled;
            for (const Crossing& crossing : waiting)
                unsettled.insert(spanOf(crossing.moved));
            std::erase_if(waiting, [&](const Crossing& crossing) {
                if (storey < storeys && unsettled.contains(spanOf(crossing.held)))
                    return false;
                const auto [heldFrom, heldTo] = placesOf(crossing.held);
                const auto [from, to] = placesOf(crossing.moved);
                const double held = std::lerp(ramps.heightAt(heldFrom), ramps.heightAt(heldTo), crossing.held.share);
                const double apart = std::lerp(bases_[from], bases_[to], crossing.moved.share) -
                                     std::lerp(bases_[heldFrom], bases_[heldTo], crossing.held.share);
                pin(ramps, crossing.moved, crossing.reach, held + crossing.gap - apart, crossing.gap > 0);
                // It may use up what room there is to spare.
                const double spare =
                    crossing.gap > 0 ? std::max(apart - crossing.gap, held) : std::min(apart - crossing.gap, held);
                pin(ramps, crossing.held, crossing.reach, spare, crossing.gap < 0);
                return true;
            });
            ramps.solve();
        }
    }

    /// One for each post. The grades are harmonic means, so that the curve never overshoots the foot or top of a ramp.
    std::vector<HeightKnot> knotsOf(const Course& course, const Ramps& ramps) const {
        const std::vector<Post>& posts = course.posts;
        const auto heightAt = [&](std::size_t i) { return bases_[posts[i].place] + ramps.heightAt(posts[i].place); };
        const auto slopeAfter = [&](std::size_t i) {
            return (heightAt(i + 1) - heightAt(i)) / std::max(posts[i + 1].along - posts[i].along, 1e-3);
        };
        const std::size_t last = posts.size() - 1;
        std::vector<HeightKnot> knots;
        for (std::size_t i = 0; i <= last; ++i) {
            const double before = slopeAfter(i > 0 ? i - 1 : course.plan->closed ? last - 1 : 0);
            const double after = slopeAfter(i < last ? i : course.plan->closed ? 0 : last - 1);
            knots.push_back({posts[i].station, heightAt(i), before * after > 0 ? 2 / (1 / before + 1 / after) : 0});
        }
        return knots;
    }

    /// The posts that the plan needs, and those that the heights cannot do without.
    static std::vector<std::size_t> neededPosts(const Course& course, std::span<const HeightKnot> knots) {
        constexpr double tolerance = 0.02; // Metres, since paint and rails lie about so far above a road.
        const std::vector<Post>& posts = course.posts;
        const auto joins = [&](std::size_t from, std::size_t to) {
            const double run = posts[to].along - posts[from].along;
            const Cubic rise{Vec3(knots[from].height), Vec3(knots[to].height - knots[from].height),
                             Vec3(knots[from].grade * run), Vec3(knots[to].grade * run)};
            for (std::size_t i = from + 1; i < to; ++i) {
                const double t = (posts[i].along - posts[from].along) / run;
                const double lean = std::lerp(posts[from].lean, posts[to].lean, t) - posts[i].lean;
                if (posts[i].station == std::floor(posts[i].station) ||
                    std::abs(rise.position(t).y - knots[i].height) + std::abs(lean) * course.halfWidth > tolerance)
                    return false;
            }
            return true;
        };
        constexpr std::size_t longestStride = 64;
        std::vector<std::size_t> needed{0};
        for (std::size_t i = 1; i < posts.size(); ++i) {
            if (i + 1 == posts.size() || i - needed.back() == longestStride || !joins(needed.back(), i + 1))
                needed.push_back(i);
        }
        return needed;
    }

    void applyHeights(Shaped& shaped, const Course& course, const Ramps& ramps) const {
        const std::vector<HeightKnot> all = knotsOf(course, ramps);
        const Box bounds = course.curve.bounds();
        if (ground_.empty() && bounds.low.y == 0 && bounds.high.y == 0 &&
            std::ranges::all_of(all, [](const HeightKnot& knot) { return knot.height == 0; }))
            return;
        const std::vector<std::size_t> needed = neededPosts(course, all);
        std::vector<HeightKnot> knots;
        std::ranges::transform(needed, std::back_inserter(knots), [&](std::size_t i) { return all[i]; });
        setHeights(shaped, *course.plan, knots);
        if (ground_.empty())
            return;
        SceneSpline& spline = shaped.spline;
        for (std::size_t i = 0; i < std::min(needed.size(), spline.points.size()); ++i) {
            const double degrees = glm::degrees(std::atan(course.posts[needed[i]].lean));
            spline.points[i].roll = course.curve.mirrored() ? degrees : negated(degrees);
        }
        spline.closingTurns.reset();
        if (!spline.earthworks && course.halfWidth > 0)
            spline.earthworks = earthworksFor(spline, Curve(spline));
    }

    const Ground& ground_;
    const LayingOptions& options_;
    std::vector<Course> courses_;
    std::unordered_map<JunctionId, std::size_t> junctions_; ///< Their places.
    std::vector<double> bases_;                             ///< The height of each place, but for ramps.
};

} // namespace
} // namespace laying

void requireGround(const Ground& ground) {
    if (ground.empty())
        throw Error(Text::tr("there is no terrain or reference mesh above or below the spline"));
}

std::vector<Shaped> layOnGround(std::span<const SceneSpline> splines, const Ground& ground,
                                const LayingOptions& options) {
    return laying::Layer(splines, ground, options).run();
}

} // namespace batten
