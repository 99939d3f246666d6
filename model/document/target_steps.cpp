#include "model/document/target_steps.h"

#include <algorithm>
#include <set>

namespace batten {
namespace {

/// `change` gets a copy of a camera's targets.
template <typename Change>
void changeTargets(Transaction& step, const Document& document, const Change& change) {
    for (const SceneSpline& spline : document.scene().splines) {
        if (!spline.camera)
            continue;
        std::vector<CameraTarget> targets = spline.camera->targets;
        change(spline.id, targets);
        if (targets != spline.camera->targets) {
            SetContents edit{spline.id, spline.contents()};
            edit.contents.camera->targets = std::move(targets);
            step.apply(std::move(edit));
        }
    }
}

} // namespace

void redirectTargets(Transaction& step, const Document& document, const Heirs& heirs,
                     const std::vector<SplineId>* cameras) {
    const std::set<SplineId> only = cameras ? std::set(cameras->begin(), cameras->end()) : std::set<SplineId>();
    changeTargets(step, document, [&](SplineId camera, std::vector<CameraTarget>& targets) {
        if (cameras && !only.contains(camera))
            return;
        for (CameraTarget& target : targets) {
            if (target.spline != 0 && heirs.contains(target.spline))
                target.spline = heirs.at(target.spline);
        }
    });
}

void addCopies(Transaction& step, Document& document, std::vector<SceneSpline> copies, bool keepsIds) {
    if (copies.empty())
        return;
    std::vector<SplineId> originals(copies.size());
    std::ranges::transform(copies, originals.begin(), &SceneSpline::id);
    const bool haveCameras =
        std::ranges::any_of(copies, [](const SceneSpline& copy) { return copy.camera.has_value(); });
    const std::vector<SplineId> added = step.addAll(std::move(copies), keepsIds);
    if (haveCameras) {
        Heirs heirs;
        for (std::size_t i = 0; i < added.size(); ++i)
            heirs[originals[i]] = added[i];
        redirectTargets(step, document, heirs, &added);
    }
    document.select({.active = added.back(), .splines = added});
}

void dropLostTargets(Transaction& step, const Document& document) {
    changeTargets(step, document, [&](SplineId camera, std::vector<CameraTarget>& targets) {
        std::erase_if(targets, [&](const CameraTarget& target) {
            return target.spline == camera || (target.spline != 0 && !document.find(target.spline));
        });
    });
}

} // namespace batten
