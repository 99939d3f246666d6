#include "model/scene/scene.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <unordered_set>

namespace batten {
namespace {

/// Export targets count, so that a new spline is not taken for the deleted one that a target names.
template <typename Visit>
void forEachUsedId(const Scene& scene, const Visit& visit) {
    for (const SceneSpline& spline : scene.splines)
        visit(spline.id);
    for (const ExportTarget& target : scene.settings.exportTargets)
        std::ranges::for_each(target.splines, visit);
}

/// Hands out ids above the highest in use, or the gaps once those run out.
class IdSource {
public:
    explicit IdSource(const Scene& scene) {
        forEachUsedId(scene, [&](SplineId id) {
            used_.insert(id);
            last_ = std::max(last_, id);
        });
    }

    SplineId take() {
        do
            ++last_;
        while (!used_.insert(last_).second);
        return last_;
    }

private:
    std::unordered_set<SplineId> used_{0};
    SplineId last_ = 0;
};

} // namespace

const Channel* SplineContents::findChannel(std::string_view name) const {
    const auto found = std::ranges::find(channels, name, &Channel::name);
    return found == channels.end() ? nullptr : &*found;
}

const Tie* SplineContents::tieAt(std::size_t point) const {
    const auto found = std::ranges::lower_bound(ties, point, {}, &Tie::point);
    return found != ties.end() && found->point == point ? &*found : nullptr;
}

void SceneSettings::handOverTargets(SplineId spline, SplineId heir) {
    shareTargets(spline, heir);
    for (ExportTarget& target : exportTargets)
        std::erase(target.splines, spline);
}

void SceneSettings::shareTargets(SplineId spline, SplineId heir) {
    for (ExportTarget& target : exportTargets) {
        if (std::ranges::count(target.splines, spline) > 0 && std::ranges::count(target.splines, heir) == 0)
            target.splines.push_back(heir);
    }
}

std::size_t Scene::keyAndMarkerCount() const {
    std::size_t count = 0;
    for (const SceneSpline& spline : splines) {
        count += spline.markers.size() + (spline.camera ? spline.camera->targets.size() : 0) +
                 (spline.motion ? spline.motion->drives.size() : 0);
        for (const Channel& channel : spline.channels)
            count += channel.keys.size();
    }
    return count;
}

std::size_t Scene::pointCount() const {
    std::size_t count = 0;
    for (const SceneSpline& spline : splines)
        count += spline.points.size();
    return count;
}

std::vector<const Spline*> Scene::enabledSplines() const {
    std::vector<const Spline*> enabled;
    for (const SceneSpline& spline : splines) {
        if (spline.enabled)
            enabled.push_back(&spline);
    }
    return enabled;
}

const SceneSpline* Scene::findRidden(SplineId id) const {
    for (const std::vector<SceneSpline>* list : {&splines, &followed}) {
        if (const auto found = std::ranges::find(*list, id, &SceneSpline::id); found != list->end())
            return &*found;
    }
    return nullptr;
}

std::size_t Scene::narrowTo(const std::function<bool(const SceneSpline&)>& isWanted) {
    std::unordered_set<SplineId> watched;
    for (const SceneSpline& spline : splines) {
        for (std::size_t i = 0; spline.camera && i < spline.camera->targets.size() && isWanted(spline); ++i)
            watched.insert(spline.camera->targets[i].spline);
    }
    for (const SceneSpline& spline : splines) {
        if (watched.contains(spline.id) && !isWanted(spline)) {
            followed.push_back({spline, {.channels = spline.channels, .motion = spline.motion}});
            followed.back().enabled = false;
        }
    }
    return std::erase_if(splines, std::not_fn(isWanted));
}

SplineId Scene::unusedId() const {
    // This and `unusedName` build no set as a rule, since pasting calls them for each of thousands of splines.
    SplineId highest = 0;
    forEachUsedId(*this, [&](SplineId id) { highest = std::max(highest, id); });
    return highest < std::numeric_limits<SplineId>::max() ? highest + 1 : IdSource(*this).take();
}

std::string Scene::unusedName(std::string_view wanted) const {
    if (std::ranges::find(splines, wanted, &SceneSpline::name) == splines.end())
        return std::string(wanted);

    // "Road 2" is followed by "Road 3", not by "Road 2 2".
    const std::size_t space = wanted.find_last_not_of("0123456789");
    const bool numbered = space != std::string_view::npos && space + 1 < wanted.size() && wanted[space] == ' ';
    const std::string stem = std::string(numbered ? wanted.substr(0, space) : wanted) + ' ';
    std::vector<bool> taken(splines.size() + 3);
    for (const SceneSpline& spline : splines) {
        const std::string& name = spline.name;
        std::size_t number = 0;
        if (name.starts_with(stem) &&
            std::from_chars(name.data() + stem.size(), name.data() + name.size(), number).ptr ==
                name.data() + name.size() &&
            number < taken.size())
            taken[number] = true;
    }
    return stem + std::to_string(std::find(taken.begin() + 2, taken.end(), false) - taken.begin());
}

void Scene::makeUnique(std::span<SceneSpline> arrivals) const {
    IdSource ids(*this);
    std::unordered_set<std::string> names;
    for (const SceneSpline& spline : splines)
        names.insert(spline.name);
    std::map<std::string, int> copies;
    for (SceneSpline& spline : arrivals) {
        spline.id = ids.take();
        const std::string stem = spline.name;
        while (!names.insert(spline.name).second)
            spline.name = stem + ' ' + std::to_string(++copies[stem] + 1);
    }
}

std::size_t Scene::assignIds() {
    IdSource ids(*this);
    std::unordered_set<SplineId> seen;
    std::size_t repeats = 0;
    for (SceneSpline& spline : splines) {
        if (spline.id != 0 && seen.insert(spline.id).second)
            continue;
        repeats += spline.id != 0 ? 1 : 0;
        spline.id = ids.take();
    }
    return repeats;
}

} // namespace batten
