#include "io/usd/usd_motion.h"

#include "io/mesh/ride_error.h"

namespace batten::io::usd {
namespace {

void writeSamples(Output& out, std::string_view declaration, const RideKeys& keys,
                  const std::function<void(Sink&, const RidePose&)>& value) {
    out.array(fmt::format("{}.timeSamples", declaration), keys.times.size(), {}, [&](Sink& sink, std::size_t key) {
        sink.print("{:.10g}: ", double(keys.times[key]) * timeCodesPerSecond);
        value(sink, keys.pose(key));
    });
}

/// USD measures a lens in tenths of the stage's unit. The film is 36 mm wide.
void writeLens(Output& out, const Mover::Lens& lens, const RideKeys& keys) {
    const double units = out.space().unitsPerMetre;
    const double width = 0.036 * units * 10;
    const double height = width / lens.aspect;
    const auto focalLength = [&](const RidePose& pose) {
        return float(height / 2 / std::tan(glm::radians(pose.fov) / 2));
    };
    out.line(
        fmt::format("float2 clippingRange = ({}, {})", Mover::Lens::nearest * units, Mover::Lens::farthest * units));
    out.line(fmt::format("float horizontalAperture = {}", float(width)));
    out.line(fmt::format("float verticalAperture = {}", float(height)));
    out.line(fmt::format("float focalLength = {}", focalLength(keys.pose(0))));
    if (lens.zooms)
        writeSamples(out, "float focalLength", keys,
                     [&](Sink& sink, const RidePose& pose) { sink.number(focalLength(pose)); });
}

} // namespace

Figures writeMotion(Output& out, const Mover& mover, double seconds, const EngineTolerance& tolerance,
                    const Progress& progress) {
    // Keys are floats and USD's are doubles, so they are fitted about their start, however far out that is.
    RideTrack track = mover.track.lasting(seconds);
    const Vec3 origin = glm::round(track.poseAt(0).position);
    track.poseAt = [&](double at) {
        RidePose pose = mover.track.poseAt(at);
        pose.position -= origin;
        return pose;
    };
    const RideKeys keys = rideKeys(track, tolerance, progress);

    // A camera looks down its own -Z with +Y up, whatever the stage's axes.
    const Quat toStage = glm::quat_cast(out.space().axes);
    writeSamples(out, "double3 xformOp:translate", keys, [&](Sink& sink, const RidePose& pose) {
        const Vec3 p = withoutMinusZero(glm::round(out.space().point(origin + pose.position) * 1e6) / 1e6);
        sink.print("({}, {}, {})", p.x, p.y, p.z);
    });
    writeSamples(out, "quatf xformOp:orient", keys, [&](Sink& sink, const RidePose& pose) {
        const glm::quat q(mover.lens ? toStage * pose.rotation : out.rotation(pose.rotation));
        sink.print("({}, {}, {}, {})", q.w, q.x, q.y, q.z);
    });
    out.line(R"(uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:orient"])");
    if (mover.lens)
        writeLens(out, *mover.lens, keys);

    // The cars go the same way as their rider.
    Figures figures = mover.mesh < 0 ? rideError(track, keys, progress) : Figures();
    figures.count = keys.times.size();
    return figures;
}

} // namespace batten::io::usd
