#pragma once

#include "viewport/render/stage_painter.h"
#include "viewport/stage/stage_change.h"

namespace batten {

/// Brings a picture up to date after edits, while the camera is still, by drafting only the rectangle that they touch.
/// What the edits leave alone there is drawn once and kept, so the meshes that keep changing, the loose ones, are all
/// that a drag draws.
class Retouch {
public:
    Retouch(StagePainter& painter, std::size_t trianglesAFrame) : painter_(painter), budget_(trianglesAFrame) {}

    /// Takes whether all that is in view is more than a frame's work. If not, the first edit drafts all of it, which
    /// leaves no seam.
    void setCrowded(bool crowded);
    bool isCrowded() const { return isCrowded_; }
    /// What is kept no longer suits the sight or the shadows.
    void forget();
    /// The whole picture has been drawn again by other means.
    void noteRedrawn();

    /// `relit` holds whatever else may look different. Returns whether the picture is affected.
    bool plan(const Sight& sight, const Stage& before, const std::shared_ptr<const Stage>& stage,
              const StageChange& change, std::span<const Box> relit);
    bool isPending() const { return looseList_.has_value(); }
    /// Does a frame's work, and returns where `picture` has changed, which is nowhere until all is ready.
    Area draw(const Sight& sight, const ShadowMaps& shadows, Layer& picture);

private:
    using Shares = std::vector<DrawList::Share>;

    DrawList listOf(const Sight& sight, const std::shared_ptr<const Stage>& stage, const Area& area,
                    const Shares& shares, DrawList::Detail detail) const;
    Area areaToDraw() const { return showsKept_ ? stale_ : keptArea_; }
    void planKept(const Sight& sight, const std::shared_ptr<const Stage>& stage);

    StagePainter& painter_;
    std::size_t budget_;
    bool isCrowded_ = false;

    Shares loose_;           ///< For each mesh of the stage, or empty if nothing is kept.
    Area stale_;             ///< Of the picture.
    bool showsKept_ = false; ///< The picture has the draft all over the kept area.
    std::optional<DrawList> looseList_;

    Layer kept_;
    Area keptArea_; ///< The part of it that is in use.
    Area spoilt_;   ///< The part of that which must be drawn again.
    std::optional<DrawList> keptList_;
    DrawList::Detail keptDetail_ = DrawList::Detail::Full;
};

} // namespace batten
