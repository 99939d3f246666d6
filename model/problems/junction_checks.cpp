#include "model/junctions/paving.h"
#include "model/problems/checks.h"

#include <algorithm>

namespace batten {

void checkJunctions(const Scene& scene, const Paving& paving, std::vector<Problem>& found) {
    for (const std::shared_ptr<const JunctionSite>& site : paving.sites()) {
        for (const JunctionId id : site->fault.empty() ? std::vector<JunctionId>() : site->junctions) {
            const auto arm = std::ranges::find(site->arms, id, &JunctionSite::Arm::junction);
            if (arm == site->arms.end())
                continue;
            const SceneSpline& spline = *std::ranges::find(scene.splines, arm->spline, &Spline::id);
            const double distance = Curve(spline).path().starts[arm->point];
            found.push_back({ProblemKind::Junction, distance, distance,
                             Text::tr("The junction \"{0}\" cannot be built, because {1}. Its roads are built whole.",
                                      spline.tieAt(arm->point)->junction.name, site->fault),
                             std::nullopt, arm->spline});
        }
    }
}

} // namespace batten
