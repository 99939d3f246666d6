#include "model/document/target_steps.h"

#include <algorithm>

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
    changeTargets(step, document, [&](SplineId camera, std::vector<CameraTarget>& targets) {
        if (cameras && std::ranges::count(*cameras, camera) == 0)
            return;
        for (CameraTarget& target : targets) {
            if (target.spline != 0 && heirs.contains(target.spline))
                target.spline = heirs.at(target.spline);
        }
    });
}

void dropLostTargets(Transaction& step, const Document& document) {
    changeTargets(step, document, [&](SplineId camera, std::vector<CameraTarget>& targets) {
        std::erase_if(targets, [&](const CameraTarget& target) {
            return target.spline == camera || (target.spline != 0 && !document.find(target.spline));
        });
    });
}

} // namespace batten
