#include "model/ground/mesh_index.h"

#include "model/base/error.h"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

namespace batten {
namespace {

/// Made on first use and never released, since an index may outlive any static object.
RTCDevice embreeDevice() {
    static const RTCDevice device = rtcNewDevice("set_affinity=0"); // Some builds would pin threads to cores.
    if (!device)
        throw Error(Text::tr("Embree, which casts rays at meshes, does not run on this computer"));
    return device;
}

/// How far along the ray it enters the box, which is negative if that is behind its origin.
std::optional<double> entryInto(const Box& box, const Vec3& origin, const Vec3& direction) {
    double entry = -infinity;
    double exit = infinity;
    for (int axis = 0; axis < 3; ++axis) {
        const double low = box.low[axis] - origin[axis];
        const double high = box.high[axis] - origin[axis];
        if (direction[axis] != 0) {
            entry = std::max(entry, std::min(low / direction[axis], high / direction[axis]));
            exit = std::min(exit, std::max(low / direction[axis], high / direction[axis]));
        } else if (low > 0 || high < 0) {
            return std::nullopt;
        }
    }
    return entry <= exit && std::isfinite(entry) ? std::optional(entry) : std::nullopt;
}

} // namespace

MeshIndex::MeshIndex(std::shared_ptr<const Model> model)
    : model_(std::move(model)), bounds_(model_->bounds()), scene_(rtcNewScene(embreeDevice()), rtcReleaseScene) {
    // Robust casts never slip between two triangles, as a ray straight down a terrain's grid line would.
    rtcSetSceneFlags(scene_.get(), RTC_SCENE_FLAG_ROBUST);
    for (std::size_t submesh = 0; submesh < model_->submeshes.size(); ++submesh) {
        const Mesh& mesh = model_->submeshes[submesh].mesh;
        RTCGeometry geometry = rtcNewGeometry(embreeDevice(), RTC_GEOMETRY_TYPE_TRIANGLE);
        rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, mesh.vertices.data(), 0,
                                   sizeof(Vertex), mesh.vertices.size());
        rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, mesh.indices.data(), 0,
                                   3 * sizeof(std::uint32_t), mesh.triangleCount());
        rtcCommitGeometry(geometry);
        rtcAttachGeometryByID(scene_.get(), geometry, unsigned(submesh));
        rtcReleaseGeometry(geometry);
    }
    rtcCommitScene(scene_.get());
    const RTCError error = rtcGetDeviceError(embreeDevice());
    if (error == RTC_ERROR_OUT_OF_MEMORY)
        throw std::bad_alloc();
    if (error != RTC_ERROR_NONE)
        throw Error(Text::tr("Embree cannot sort the mesh for ray casts (error {0})", int(error)));
}

std::optional<MeshIndex::Triangle> MeshIndex::firstHit(const Vec3& origin, const Vec3& direction, bool bothWays) const {
    // Embree works in float, so the ray is first brought up to the mesh in double.
    const Vec3 unit = unitOr(direction, Vec3(0));
    const double margin = 0.01 * largestComponent(bounds_.size()) + 1e-5 * largestComponent(bounds_.centre());
    const auto entry = entryInto({bounds_.low - margin, bounds_.high + margin}, origin, unit);
    if (!entry)
        return std::nullopt;
    const glm::vec3 start(origin + unit * (bothWays ? *entry : std::max(*entry, 0.0)));
    const glm::vec3 heading(unit);

    RTCRayHit cast{};
    cast.ray = {.org_x = start.x,
                .org_y = start.y,
                .org_z = start.z,
                .dir_x = heading.x,
                .dir_y = heading.y,
                .dir_z = heading.z,
                .tfar = std::numeric_limits<float>::infinity(),
                .mask = ~0U};
    cast.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if RTC_VERSION_MAJOR >= 4
    rtcIntersect1(scene_.get(), &cast);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene_.get(), &context, &cast);
#endif
    if (cast.hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;

    const Mesh& mesh = model_->submeshes[cast.hit.geomID].mesh;
    Triangle corners;
    for (std::size_t corner = 0; corner < 3; ++corner)
        corners[corner] = mesh.vertices[mesh.indices[std::size_t{3} * cast.hit.primID + corner]].position;
    return corners;
}

} // namespace batten
