#include "model/shaping/connect.h"

#include "model/base/linked_groups.h"
#include "model/base/thread_progress.h"
#include "model/curve/ruler.h"
#include "model/curve/size_limits.h"
#include "model/scene/junction_edits.h"
#include "model/shaping/exact.h"
#include "model/shaping/junction_hold.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace batten {
namespace {

/// A spot of a meeting, or a point that is in a junction already.
struct Stop {
    double key = 0;
    double along = 0;
    std::size_t group = 0;
    bool crosses = false;
    const Tie* tie = nullptr;
};

/// What the stops that lie together on one spline come to.
struct PlannedArm {
    std::size_t spline = 0; ///< Its index.
    double key = 0;
    Vec3 position{0};
    std::size_t group = 0;
    JunctionId tiedTo = 0;
    std::size_t stubs = 2;
    std::size_t overshoot = 0; ///< Of an end: the points next to it that lie beyond the junction too.
    Tie tie;
};

class Connector {
public:
    Connector(Scene& scene, const ConnectOptions& options) : scene_(scene), options_(options) {}

    Connected connect(std::span<const Meeting> meetings) {
        std::map<std::size_t, std::vector<Stop>> stops = stopsOf(meetings);
        std::vector<PlannedArm> arms;
        for (auto& [spline, own] : stops)
            planArms(spline, own, arms);
        std::vector<std::vector<PlannedArm>> groups;
        std::unordered_map<std::size_t, std::size_t> numbers;
        for (PlannedArm& arm : arms) {
            const auto [number, isNew] = numbers.try_emplace(groups_.leaderOf(arm.group), groups.size());
            (isNew ? groups.emplace_back() : groups[number->second]).push_back(std::move(arm));
        }
        std::map<std::size_t, std::vector<PlannedArm>> bySpline;
        for (std::vector<PlannedArm>& group : groups) {
            if (!planJunction(group))
                continue;
            ++result_.junctions;
            for (PlannedArm& arm : group)
                bySpline[arm.spline].push_back(std::move(arm));
        }
        requireRoomForJunctions(existing_.all().size() + fresh_.size());
        for (auto& [spline, own] : bySpline)
            tieArms(scene_.splines[spline], own);
        requireRoomForPoints(double(scene_.pointCount()));
        chooseKinds();
        if (crowded_ > 0) {
            result_.notes.push_back(Text::tr("Places where over {0} arms meet were left unconnected: {1}.",
                                             limits::junctionArms, Text::count(double(crowded_))));
        }
        return result_;
    }

private:
    std::map<std::size_t, std::vector<Stop>> stopsOf(std::span<const Meeting> meetings) {
        std::unordered_map<SplineId, std::size_t> indices;
        for (const SceneSpline& spline : scene_.splines)
            indices.emplace(spline.id, indices.size());
        std::map<std::size_t, std::vector<Stop>> stops;
        for (const Meeting& meeting : meetings) {
            const std::size_t group = groups_.add();
            for (const Spot& spot : {meeting.one, meeting.other})
                stops[indices.at(spot.spline)].push_back({spot.key, 0, group, meeting.crosses});
        }
        std::unordered_map<JunctionId, std::size_t> known;
        for (auto& [spline, own] : stops) {
            for (const Tie& tie : scene_.splines[spline].ties) {
                if (existing_.find(tie.junction.id))
                    own.push_back({double(tie.point), 0,
                                   known.try_emplace(tie.junction.id, groups_.add()).first->second, false, &tie});
            }
        }
        return stops;
    }

    void planArms(std::size_t index, std::vector<Stop>& stops, std::vector<PlannedArm>& arms) {
        const Curve curve(scene_.splines[index]);
        Ruler ruler(curve);
        for (Stop& stop : stops)
            stop.along = ruler.distanceAt(stop.key);
        std::ranges::stable_sort(stops, {}, &Stop::along);
        const auto isTied = [](const Stop& stop) { return stop.tie != nullptr; };
        std::vector<std::vector<Stop>> runs;
        for (const Stop& stop : stops) {
            // Two junctions stay two, however near they are.
            if (runs.empty() || stop.along - runs.back().back().along > options_.reach ||
                (stop.tie && std::ranges::any_of(runs.back(), isTied)))
                runs.emplace_back();
            runs.back().push_back(stop);
        }
        if (curve.closed() && runs.size() > 1 &&
            stops.front().along + curve.length() - stops.back().along <= options_.reach &&
            !(std::ranges::any_of(runs.front(), isTied) && std::ranges::any_of(runs.back(), isTied))) {
            std::ranges::copy(runs.back(), std::back_inserter(runs.front()));
            runs.pop_back();
        }
        for (const std::vector<Stop>& run : runs) {
            for (const Stop& stop : run)
                groups_.link(stop.group, run.front().group);
            arms.push_back(armOf(index, run, curve));
        }
    }

    PlannedArm armOf(std::size_t index, std::span<const Stop> run, const Curve& curve) const {
        const Spline& spline = scene_.splines[index];
        const std::vector<double>& starts = curve.path().starts;
        const auto isEnd = [&](const Stop& stop) {
            return !spline.isLoop() && (stop.key == 0 || stop.key == double(spline.segmentCount()));
        };
        const Stop best = std::ranges::max(run, {}, [&](const Stop& stop) {
            return std::tuple{stop.tie != nullptr, stop.crosses, isEnd(stop)};
        });
        PlannedArm arm{index, best.key, curve.positionAtKey(best.key), best.group,
                       best.tie ? best.tie->junction.id : 0};
        const auto before = std::size_t(best.key);
        const std::size_t after = std::min(before + 1, spline.segmentCount());
        const std::size_t nearest = best.along - starts[before] <= starts[after] - best.along ? before : after;
        const bool slides =
            options_.split == Split::Natural && spline.effectiveMode(nearest % spline.points.size()) == PointMode::Auto;
        if (const auto end = std::ranges::find_if(run, isEnd); end != run.end() && !best.tie) {
            arm.key = end->key;
            const double beyond = end->key == 0 ? best.key : end->key - best.key;
            arm.overshoot = std::min(std::size_t(beyond + 1e-6), std::max<std::size_t>(spline.segmentCount(), 1) - 1);
        } else if (std::abs(starts[nearest] - best.along) <= std::min(options_.reach, slides ? infinity : 0.01)) {
            arm.key = double(nearest % spline.points.size());
            arm.position = slides && best.crosses ? arm.position : curve.positionAtKey(arm.key);
        }
        if (arm.key == std::floor(arm.key))
            arm.stubs = stubCount(spline, std::size_t(arm.key));
        return arm;
    }

    /// Gives the arms their ties and one position. Returns false if there is nothing to do.
    bool planJunction(std::vector<PlannedArm>& arms) {
        chanceToCancel();
        std::set<JunctionId> known;
        std::size_t stubs = 0;
        for (const PlannedArm& arm : arms) {
            if (arm.tiedTo == 0)
                stubs += std::max<std::size_t>(arm.stubs, 1);
            else if (known.insert(arm.tiedTo).second)
                stubs += existing_.find(arm.tiedTo)->stubs().size();
        }
        if (arms.size() < 2 || (known.size() == 1 && std::ranges::count(arms, 0U, &PlannedArm::tiedTo) == 0))
            return false;
        if (stubs > limits::junctionArms) {
            ++crowded_;
            return false;
        }
        const Junction* kept = known.empty() ? nullptr : existing_.find(*known.begin());
        const JunctionSettings settings = kept ? kept->settings() : source_.renewed({});
        if (!kept)
            fresh_.push_back(settings.id);
        const Vec3 position = kept ? kept->position() : meetingPlace(arms);
        std::erase_if(arms, [&](const PlannedArm& arm) { return arm.tiedTo == settings.id; });
        for (std::uint32_t order = kept ? kept->arms.back().tie->order + 1 : 0; PlannedArm & arm : arms) {
            arm.tie = {.junction = settings, .order = order++};
            arm.position = position;
        }
        return true;
    }

    /// Ends go to what runs through, and equals meet half way.
    Vec3 meetingPlace(std::span<const PlannedArm> arms) const {
        const auto rank = [&](const PlannedArm& arm) {
            return std::pair{scene_.splines[arm.spline].id != options_.yielding, arm.stubs};
        };
        const PlannedArm& first = *std::ranges::max_element(arms, {}, rank);
        Vec3 sum(0);
        double count = 0;
        for (const PlannedArm& arm : arms) {
            if (rank(arm) == rank(first)) {
                sum += arm.position - first.position;
                ++count;
            }
        }
        return first.position + sum / count;
    }

    void tieArms(SceneSpline& spline, std::vector<PlannedArm>& arms) const {
        std::ranges::stable_sort(arms, {}, &PlannedArm::key);
        const auto tie = [&](PlannedArm& arm, std::size_t point) {
            chanceToCancel();
            Vec3& position = spline.points[point].position;
            if (glm::distance(spline.transform.toWorld(position), arm.position) > 1e-9)
                position = spline.transform.toLocal(arm.position);
            arm.tie.point = point;
            addTie(spline, arm.tie);
        };
        if (options_.split == Split::Exact) {
            std::vector<double> keys(arms.size());
            std::ranges::transform(arms, keys.begin(), &PlannedArm::key);
            Shaped shaped = Shaped::unchanged(std::move(spline));
            const std::vector<std::size_t> points = addPointsAt(shaped, keys);
            spline = std::move(shaped.spline);
            for (std::size_t i = 0; i < arms.size(); ++i)
                tie(arms[i], points[i]);
        } else {
            // From the end backwards, so that only the keys of one segment change.
            for (std::size_t i = arms.size(); i-- > 0;) {
                const double segment = std::floor(arms[i].key);
                const bool shares = i + 1 < arms.size() && std::floor(arms[i + 1].key) == segment;
                const double t = (arms[i].key - segment) / (shares ? std::max(arms[i + 1].key - segment, 1e-9) : 1);
                if (t > 0)
                    editPoints(spline,
                               [&](Spline& points) { return insertPoint(points, segment + t, Split::Natural); });
                tie(arms[i], std::size_t(segment) + (t > 0 ? 1 : 0));
            }
        }
        trimOvershoots(spline, arms);
    }

    static void trimOvershoots(SceneSpline& spline, std::span<const PlannedArm> arms) {
        std::set<std::size_t> beyond;
        for (const PlannedArm& arm : arms) {
            for (std::size_t i = 1; i <= arm.overshoot; ++i)
                beyond.insert(arm.key == 0 ? i : spline.points.size() - 1 - i);
        }
        std::erase_if(beyond, [&](std::size_t point) { return spline.tieAt(point) != nullptr; });
        if (const std::vector<std::size_t> points(beyond.begin(), beyond.end()); !points.empty())
            editPoints(spline, [&](Spline& trimmed) { return removePoints(trimmed, points); });
    }

    void chooseKinds() {
        const Junctions made(scene_);
        std::unordered_map<JunctionId, JunctionSettings> settings;
        for (const JunctionId id : fresh_) {
            if (const Junction* junction = made.find(id))
                (settings[id] = *junction).kind = usualKind(*junction, options_.way);
        }
        setJunctions(scene_.splines, settings);
    }

    Scene& scene_;
    const ConnectOptions& options_;
    Junctions existing_{scene_}; ///< Valid until the splines are tied.
    JunctionSource source_{scene_};
    LinkedGroups groups_;
    std::vector<JunctionId> fresh_;
    std::size_t crowded_ = 0;
    Connected result_;
};

} // namespace

Connected makeJunctions(Scene& scene, std::span<const Meeting> meetings, const ConnectOptions& options) {
    Connected result;
    holdJunctions(scene, [&] { result = Connector(scene, options).connect(meetings); });
    return result;
}

Connected connectSplines(Scene& scene, const ConnectOptions& options, std::span<const SplineId> among) {
    const std::unordered_set<SplineId> wanted(among.begin(), among.end());
    std::vector<const Spline*> splines;
    for (const SceneSpline& spline : scene.splines) {
        if (among.empty() || wanted.contains(spline.id))
            splines.push_back(&spline);
    }
    return makeJunctions(scene, findMeetings(splines, options.reach), options);
}

} // namespace batten
