#include "model/live/live_checks.h"

#include "model/problems/checks.h"
#include "model/terrain/spline_works.h"

#include <algorithm>

namespace batten {

std::vector<Problem> LiveChecks::update(LiveScene& scene, const SceneSettings& settings,
                                        const std::shared_ptr<const HeightField>& source, CheckOptions options) {
    const auto [splines, paving] = scene.whole(options.progress);
    const std::shared_ptr<const HeightField> field =
        source ? scene.carved(source, true, keepAlive(options.progress)).field : nullptr;
    options.carvedGround = [&field](const Scene&) { return field; };

    std::map<SplineId, Checked> now;
    for (const SettledPointer& road : splines)
        now[road->spline.id] = {road->revision, {}, road->bounds()};
    for (const std::shared_ptr<const JunctionSite>& site : paving.sites()) {
        for (const JunctionSite::Arm& arm : site->arms)
            now.at(arm.spline).sites.push_back(site);
    }
    Box changed = changedGround(field_.get(), field.get());
    for (const auto& [id, old] : known_) {
        if (const auto same = now.find(id);
            same != now.end() && same->second.revision == old.revision && same->second.sites == old.sites)
            same->second.problems = old.problems;
        else
            changed.add(old.bounds);
    }
    std::set<SplineId> reached;
    for (const auto& [id, own] : now) {
        if (const auto old = known_.find(id);
            old == known_.end() || old->second.revision != own.revision || old->second.sites != own.sites)
            changed.add(own.bounds);
    }
    // A deck's problems depend on all that it overlaps, and not only on what has changed.
    Box around;
    for (auto& [id, own] : now) {
        if (overlapInPlan(own.bounds, changed)) {
            reached.insert(id);
            around.add(own.bounds);
            own.problems.clear();
        }
    }
    Scene nearby{settings};
    for (const SettledPointer& road : splines) {
        if (overlapInPlan(road->bounds(), around))
            nearby.splines.push_back(road->given());
    }
    for (Problem& problem : findDeckProblems(nearby, paving, options)) {
        if (reached.contains(problem.spline))
            now.at(problem.spline).problems.push_back(std::move(problem));
    }

    known_ = std::move(now);
    field_ = field;
    splinesChecked_ = reached.size();
    std::vector<Problem> all;
    for (const auto& [id, own] : known_)
        all.insert(all.end(), own.problems.begin(), own.problems.end());
    return all;
}

} // namespace batten
