#include "io/mesh/mesh_report.h"

#include "io/mesh/chords.h"
#include "model/build/bend.h"

namespace batten::io {
namespace {

double reachOf(const Box& bounds) {
    return bounds.empty() ? 0 : glm::length(glm::max(glm::abs(bounds.low), glm::abs(bounds.high)));
}

double roundingOfPlacing(const Copy& placing, double reach) {
    // Each of a rotation's four numbers is rounded.
    const double turning = placing.rotation == Copy().rotation ? 0 : 4 * float32Rounding * reach;
    return glm::distance(placing.position, Vec3(glm::vec3(placing.position))) + turning;
}

} // namespace

double placingError(const MeshSpline& spline, const Box& bounds) {
    return roundingOfPlacing(spline.placing, reachOf(bounds)) + spline.engineRounding;
}

SplineReport reportOnMeshes(const MeshScene& scene, const MeshSpline& spline, const Progress& progress,
                            double unitsPerMetre) {
    SplineReport all{spline.source->name};
    std::optional<Curve> curve;
    std::map<const Extrusion*, double> chordErrors; // The chunks of a part share one.
    for (const MeshPart& part : spline.parts) {
        if (!part.isFullMesh())
            continue;
        const Model& model = *scene.meshes[part.mesh].model;
        for (const Submesh& submesh : model.submeshes)
            all.vertices += submesh.mesh.vertices.size() * part.copies.size();
        all.mesh.count += model.triangleCount() * part.copies.size();
        all.copies += part.instanced ? part.copies.size() : 0;

        const double modelReach = reachOf(model.bounds());
        double reach = 0;
        for (const Copy& copy : part.copies)
            reach = std::max(reach, glm::length(copy.position) + modelReach * largestComponent(copy.scale));
        reach += glm::length(spline.pivotOf(part));
        double error = reach * float32Rounding + roundingOfPlacing(spline.placing, reach);
        error += spline.engineRounding * (part.instanced ? 2 : 1); // For the copy's node, and again for its vertices.
        if (unitsPerMetre != 1) {                                  // Scaling rounds everything again.
            const Vec3 scaled = spline.placing.position * unitsPerMetre;
            error += reach * float32Rounding + roundingOfPlacing({scaled}, 0) / unitsPerMetre;
        }
        if (part.extrusion && !chordErrors.contains(part.extrusion))
            chordErrors[part.extrusion] =
                extrusionError(curve ? *curve : curve.emplace(*spline.source), *part.extrusion, progress);
        if (part.extrusion)
            error += chordErrors[part.extrusion];
        else if (!part.instanced)
            error += bendTolerance;
        all.mesh.positionError = std::max(all.mesh.positionError, error);
    }
    return all;
}

void reportOnJunctions(const MeshScene& scene, ExportReport& report) {
    std::map<std::string, std::size_t> byName;
    for (std::size_t i = 0; i < report.size() && !scene.junctions.empty(); ++i)
        byName.emplace(report[i].name, i);
    for (const MeshJunction& junction : scene.junctions) {
        const SplineReport own = reportOnMeshes(scene, junction, {});
        const auto [found, isNew] = byName.emplace(own.name, report.size());
        SplineReport& arm = isNew ? report.emplace_back(SplineReport{own.name}) : report[found->second];
        arm.mesh.count += own.mesh.count;
        arm.vertices += own.vertices;
        arm.copies += own.copies;
    }
}

} // namespace batten::io
