#pragma once

#include "model/build/patches.h"
#include "model/build/settled_spline.h"
#include "model/live/cutting.h"

namespace batten {

/// Meshes, and the patches of them that are on show.
struct Piece {
    std::shared_ptr<const Built> built;
    std::shared_ptr<const Patches> patches;

    bool operator==(const Piece&) const = default;
};

/// Stands in for what is built along a long spline, until there is time to build the whole again.
struct Draft {
    std::vector<Piece> pieces; ///< Those that an edit leaves alone keep their pointers.
    Mat4 carried{1};           ///< Applied to them all, where the spline has only been moved or turned.
};

/// Makes drafts from one whole build: the stretches that an edit reaches are built again, and joined to the rest.
class Drafter {
public:
    Drafter(SettledPointer road, Parts parts, Piece whole, std::vector<PartTrace> traces);

    /// Nothing if the edit reaches most of it. Throws the Errors that building would.
    std::optional<Draft> draft(const SettledSpline& road, const Parts& parts, const BuildOptions& options);

private:
    /// What stays of the whole.
    struct Rest {
        std::vector<PlaceRange> windows;
        Piece untouched;
        Piece rim;                          ///< What is left of the patches that the windows reach.
        std::map<std::size_t, Seams> seams; ///< By the part's source.
    };

    std::optional<Draft> carriedWhole(const SettledSpline& road, const Parts& parts) const;
    Rest restOutside(const std::vector<PlaceRange>& places) const;

    SettledPointer road_;
    Parts parts_;
    Piece whole_;
    std::vector<PartTrace> traces_;
    std::vector<std::vector<glm::vec2>> spans_; ///< For each patch, the distances that it covers, in order and apart.
    std::optional<Rest> rest_;
};

} // namespace batten
