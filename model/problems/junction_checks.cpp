#include "model/junctions/paving.h"
#include "model/problems/checks.h"

#include <algorithm>
#include <map>

namespace batten {

void checkJunctions(const Scene& scene, const Paving& paving, std::vector<Problem>& found) {
    std::map<SplineId, const SceneSpline*> splines;
    for (const SceneSpline& spline : scene.splines)
        splines.emplace(spline.id, &spline);
    std::map<SplineId, Curve> curves;
    for (const std::shared_ptr<const JunctionSite>& site : paving.sites()) {
        for (const JunctionId id : site->fault.empty() ? std::vector<JunctionId>() : site->junctions) {
            const auto arm = std::ranges::find(site->arms, id, &JunctionSite::Arm::junction);
            if (arm == site->arms.end() || !splines.contains(arm->spline))
                continue;
            const SceneSpline& spline = *splines.at(arm->spline);
            const double distance = curves.try_emplace(spline.id, spline).first->second.path().starts[arm->point];
            found.push_back({ProblemKind::Junction, distance, distance,
                             Text::tr("The junction \"{0}\" cannot be built, because {1}. Its roads are built whole.",
                                      spline.tieAt(arm->point)->junction.name, site->fault),
                             std::nullopt, arm->spline});
        }
    }
}

} // namespace batten
