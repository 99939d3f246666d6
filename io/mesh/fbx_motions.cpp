#include "io/mesh/fbx_motions.h"

#include "io/mesh/ride_error.h"
#include "model/curve/size_limits.h"

#include <algorithm>

namespace batten::io {

std::vector<Figures> writeFbxMotions(WireWriter& wire, const std::vector<std::vector<Mover>>& movers,
                                     double unitsPerMetre, const Progress& progress) {
    double seconds = 0;
    std::size_t count = 0;
    for (const std::vector<Mover>& own : movers) {
        seconds = std::max(seconds, longestRide(own));
        count += own.size();
    }
    wire.write(count);
    std::vector<Figures> figures;
    for (const std::vector<Mover>& own : movers) {
        Figures& worst = figures.emplace_back();
        for (const Mover& mover : own) {
            report(progress, 0);
            const RideTrack track = mover.track.lasting(seconds);
            // A camera has a key on every frame at 24, 30 or 60 a second.
            const double rate = std::min(mover.lens ? 120.0 : 60.0, double(limits::frames) / track.seconds());
            std::vector<WireKey> keys;
            RideKeys measured;
            while (keys.empty() || keys.back().time < track.seconds()) {
                const double due = keys.empty() ? 0 : double(keys.size()) / rate;
                const double time = due < track.seconds() - 1e-6 ? due : track.seconds();
                const RidePose pose = track.poseAt(std::min(time * track.perSecond, track.end()));
                keys.push_back({time, pose.position * unitsPerMetre, pose.rotation, pose.fov});
                measured.append(time, pose);
            }
            worst.count += keys.size();
            if (mover.mesh < 0) // The cars go the same way as their rider.
                worst.positionError = std::max(worst.positionError, rideError(track, measured, progress).positionError);
            wire.write(mover.name);
            wire.write(mover.lens ? WireLens{mover.lens->aspect, Mover::Lens::nearest * unitsPerMetre,
                                             Mover::Lens::farthest * unitsPerMetre}
                                  : WireLens());
            wire.write(keys);
        }
    }
    return figures;
}

} // namespace batten::io
