#include "model/shaping/shaped.h"

#include "model/curve/size_limits.h"
#include "model/scene/carry_ties.h"
#include "model/scene/junction_edits.h"
#include "model/shaping/exact.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace batten {
namespace {

/// The first of the points that the map may have kept, and one past the last.
std::pair<std::size_t, std::size_t> pointsOnRuns(const Spline& spline, const PlaceMap& places) {
    const std::size_t count = spline.points.size();
    if (places.runs.empty() || places.rest == PlaceMap::Rest::Gathered)
        return {0, count};
    const double first = std::floor(places.runs.front().front().was);
    const double end = std::ceil(places.runs.back().back().was) + 1;
    const bool passesSeam = first < 0 || end > double(count);
    return passesSeam ? std::pair{std::size_t{0}, count} : std::pair{std::size_t(first), std::size_t(end)};
}

/// Returns how many points' own keys found no point to go to.
std::size_t carryOwnKeys(const RemapSource& source, Spline& after) {
    const PlaceTracker tracker(source.spline, after, source.places);
    std::size_t lost = 0;
    for (auto [index, end] = pointsOnRuns(source.spline, source.places); index < end; ++index) {
        const UnknownKeys& own = source.spline.points[index].unknown;
        if (own.members().empty())
            continue;
        const std::optional<std::size_t> now = tracker.point(index);
        if (now && after.points[*now].unknown.members().empty())
            after.points[*now].unknown = own;
        // A piece of a split lacks only the points that another piece has.
        else if (now ? after.points[*now].unknown != own : source.places.rest == PlaceMap::Rest::Gathered)
            ++lost;
    }
    return lost;
}

} // namespace

Shaped Shaped::unchanged(SceneSpline spline, std::vector<std::string> notes) {
    Shaped shaped;
    shaped.spline = std::move(spline);
    shaped.notes = std::move(notes);
    return shaped;
}

Shaped Shaped::madeOf(const SceneSpline& before, Spline after, const PlaceMap& places, std::vector<std::string> notes) {
    Shaped shaped = unchanged({}, std::move(notes));
    shaped.takePoints(before, std::move(after), places, {});
    return shaped;
}

void Shaped::replacePoints(Spline after, const PlaceMap& places, std::span<const RemapSource> joined) {
    takePoints(spline, std::move(after), places, joined);
}

void Shaped::takePoints(const SceneSpline& before, Spline after, const PlaceMap& places,
                        std::span<const RemapSource> joined) {
    std::vector<RemapSource> sources{{before, before, places}};
    std::ranges::copy(joined, std::back_inserter(sources));
    std::size_t lost = 0;
    for (const RemapSource& source : sources)
        lost += carryOwnKeys(source, after);
    if (lost > 0) {
        notes.push_back(Text::tr("Points that had your own keys are gone, and the keys with them: {0}.",
                                 Text::count(double(lost))));
    }
    PlaceTracker tracker(before, after, places);
    std::multimap<double, Tie> stranded; // By their places on the new curve.
    for (const Tie& tie : before.ties) {
        if (after.points.empty() || pointForTie(tie, before, tracker, after))
            continue;
        if (const std::optional<double> place = tracker.place(double(tie.point)))
            stranded.emplace(*place, tieAfter(tie, before, places));
    }
    if (!renumbered_) {
        renumbered_.emplace();
        for (auto [index, end] = pointsOnRuns(before, places); index < end; ++index)
            renumbered_->emplace_back(index, index);
    }
    std::map<std::size_t, std::size_t> inputs; // The index in the operation's input of each tied point that is gone.
    for (const auto& [input, last] : std::exchange(*renumbered_, {})) {
        if (const std::optional<std::size_t> now = tracker.point(last))
            renumbered_->emplace_back(input, *now);
        else if (before.tieAt(last))
            inputs[last] = input;
    }
    SplineContents contents = remap(sources, after);
    spline = {std::move(after), std::move(contents)};

    std::vector<double> keys;
    for (const auto& [key, tie] : stranded)
        keys.push_back(key);
    const std::vector<std::size_t> points = addPointsAt(*this, keys);
    for (auto point = points.begin(); auto& [key, tie] : stranded) {
        if (const auto input = inputs.find(tie.point); input != inputs.end())
            renumbered_->emplace_back(input->second, *point);
        tie.point = *point++;
        addTie(spline, std::move(tie));
    }
    if (!stranded.empty())
        std::ranges::sort(*renumbered_);
}

std::optional<std::size_t> Shaped::pointAfter(std::size_t index) const {
    if (!renumbered_)
        return index;
    const auto found = std::ranges::lower_bound(*renumbered_, std::pair{index, std::size_t{0}});
    return found != renumbered_->end() && found->first == index ? std::optional(found->second) : std::nullopt;
}

void requireRoomForPoints(double count) {
    if (!(count <= double(limits::points))) {
        throw Error(Text::tr("that would take {0} points, over the limit of {1}", Text::count(count),
                             Text::count(limits::points)));
    }
}

} // namespace batten
