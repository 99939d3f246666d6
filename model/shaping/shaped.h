#pragma once

#include "model/base/error.h"
#include "model/scene/remap.h"

namespace batten {

/// The result of an operation on a whole spline. Operations take metres and axes in world space, whatever the
/// spline's transform, and throw an Error that gives the reason when they cannot apply.
///
/// An operation may move the points of `spline` as it likes. To add, remove or rebuild any, it calls `replacePoints`.
class Shaped {
public:
    static Shaped unchanged(SceneSpline spline, std::vector<std::string> notes = {});
    /// `unchanged` and then `replacePoints`, without a copy of all that a small piece leaves behind.
    static Shaped madeOf(const SceneSpline& before, Spline after, const PlaceMap& places,
                         std::vector<std::string> notes);

    /// Takes the points and settings of `after`. What lies along the spline stays in place, and the user's own keys go
    /// with their points. A junction's point that is gone is put back on the new curve. `joined` are the other splines
    /// that `after` was made of.
    void replacePoints(Spline after, const PlaceMap& places, std::span<const RemapSource> joined = {});
    /// The index that a point of the operation's input has now. Nothing if it is gone.
    std::optional<std::size_t> pointAfter(std::size_t index) const;

    SceneSpline spline;
    std::vector<std::string> notes; ///< Sentences on what had to change besides what was asked for.

private:
    Shaped() = default;

    void takePoints(const SceneSpline& before, Spline after, const PlaceMap& places,
                    std::span<const RemapSource> joined);

    /// The input's index and the present one, of each point that is left. Absent while none has changed.
    std::optional<std::vector<std::pair<std::size_t, std::size_t>>> renumbered_;
};

/// Throws an Error if `count` points would pass a document's limit.
void requireRoomForPoints(double count);

} // namespace batten
