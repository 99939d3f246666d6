#include "io/mesh/fbx_motions.h"

#include "model/curve/size_limits.h"

#include <algorithm>

namespace batten::io {

void writeFbxMotions(WireWriter& wire, const std::vector<std::vector<Mover>>& movers, double unitsPerMetre,
                     const Progress& progress) {
    double seconds = 0;
    std::size_t count = 0;
    for (const std::vector<Mover>& own : movers) {
        seconds = std::max(seconds, longestRide(own));
        count += own.size();
    }
    wire.write(count);
    for (const std::vector<Mover>& own : movers) {
        for (const Mover& mover : own) {
            report(progress, 0);
            const RideTrack track = mover.track.lasting(seconds);
            // A camera has a key on every frame at 24, 30 or 60 a second.
            const double rate = std::min(mover.lens ? 120.0 : 60.0, double(limits::frames) / track.seconds());
            std::vector<WireKey> keys;
            while (keys.empty() || keys.back().time < track.seconds()) {
                const double due = keys.empty() ? 0 : double(keys.size()) / rate;
                const double time = due < track.seconds() - 1e-6 ? due : track.seconds();
                const RidePose pose = track.poseAt(std::min(time * track.perSecond, track.end()));
                keys.push_back({time, pose.position * unitsPerMetre, pose.rotation, pose.fov});
            }
            wire.write(mover.name);
            wire.write(mover.lens ? WireLens{mover.lens->aspect, Mover::Lens::nearest * unitsPerMetre,
                                             Mover::Lens::farthest * unitsPerMetre}
                                  : WireLens());
            wire.write(keys);
        }
    }
}

} // namespace batten::io
