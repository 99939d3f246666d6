#include "model/scene/scene.h"

#include "model/scene/unused.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace batten {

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
    return IdSource(*this).take();
}

std::string Scene::unusedName(std::string_view wanted) const {
    return NameSource(*this).take(wanted);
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
