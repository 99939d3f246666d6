#include "viewport/render/retouch.h"

#include <algorithm>

namespace batten {
namespace {

using Share = DrawList::Share;

/// A refined picture has a halo of occlusion this far round each mesh.
constexpr double haloPixels = 36;

/// What is see-through is never kept, as it must be drawn after whatever changes behind it.
Share alwaysLooseIn(const StagedMesh& mesh) {
    const bool isSeeThrough = std::ranges::any_of(mesh.full.built->parts, [](const BuiltPart& part) {
        return std::ranges::any_of(part.model->submeshes, [](const Submesh& own) { return own.material.blended; });
    });
    return isSeeThrough ? Share::SeeThrough : Share::None;
}

std::vector<Share> looseAfter(const Stage& stage, const StageChange& change, const std::vector<Share>& before) {
    std::vector<Share> loose;
    loose.reserve(stage.size());
    for (std::size_t i = 0; i < stage.size(); ++i) {
        const std::optional<std::size_t> former = change.formerly[i];
        // What comes with a recut may be the rim of the gap, which stays. The next edit shows what does not.
        if (!former && change.recut.empty())
            loose.push_back(Share::All);
        else
            loose.push_back(former && !before.empty() ? before[*former] : alwaysLooseIn(stage[i]));
    }
    return loose;
}

} // namespace

void Retouch::setCrowded(bool crowded) {
    if (std::exchange(isCrowded_, crowded) != crowded)
        forget();
}

void Retouch::forget() {
    loose_.clear();
    keptArea_ = spoilt_ = {};
    keptList_.reset();
    looseList_.reset();
}

void Retouch::noteRedrawn() {
    stale_ = {};
    showsKept_ = false;
}

DrawList Retouch::listOf(const Sight& sight, const std::shared_ptr<const Stage>& stage, const Area& area,
                         const Shares& shares, DrawList::Detail detail) const {
    const Frustum frustum(area.cropping(sight.size()) * sight.toClip, sight.camera.target());
    const PixelSize pixelSize = pixelSizeIn(sight.camera);
    return {stage, [&](const Box& box) { return frustum.touches(box) ? pixelSize(box) : infinity; }, detail,
            DrawList::budgetForPart(isCrowded_), shares};
}

bool Retouch::plan(const Sight& sight, const Stage& before, const std::shared_ptr<const Stage>& stage,
                   const StageChange& change, std::span<const Box> relit) {
    std::vector<Box> ofKept(relit.begin(), relit.end());
    ofKept.insert(ofKept.end(), change.recut.begin(), change.recut.end());
    std::vector<Box> ofLoose;
    for (const std::size_t index : change.gone)
        addPatchBounds(before[index], !loose_.empty() && loose_[index] == Share::All ? ofLoose : ofKept);
    for (const std::size_t index : change.come)
        addPatchBounds((*stage)[index], ofLoose);
    loose_ = looseAfter(*stage, change, loose_);
    Area spoilt = Area::covering(ofKept, sight.toClip, sight.camera.target(), sight.size());
    Area touched = Area::covering(ofLoose, sight.toClip, sight.camera.target(), sight.size());
    touched.add(spoilt);
    if (touched.empty())
        return false;

    stale_.add(touched);
    // Meshes that earlier edits left loose join the kept ones whenever all of those are drawn again.
    const auto keepAfresh = [&] {
        loose_ = looseAfter(*stage, change, {});
        spoilt = keptArea_;
        spoilt_ = {};
    };
    if (!keptArea_.holds(stale_)) {
        const Area all = Area::ofPicture(sight.size());
        const int room = int(haloPixels * sight.pixelRatio) + std::max(stale_.size().x, stale_.size().y) / 4;
        keptArea_ = isCrowded_ ? stale_.grown(room).within(all) : all;
        showsKept_ = false;
        keepAfresh();
    } else if (!change.recut.empty()) {
        keepAfresh();
    }
    looseList_ = listOf(sight, stage, areaToDraw(), loose_, DrawList::Detail::Full);
    if (looseList_->triangles() > budget_) {
        // All is drawn out of sight, over several frames, so that nothing flickers.
        isCrowded_ = true;
        std::ranges::transform(*stage, loose_.begin(), alwaysLooseIn);
        spoilt = keptArea_;
        looseList_ = listOf(sight, stage, areaToDraw(), loose_, DrawList::Detail::Full);
    }
    if (!spoilt.empty()) {
        spoilt_.add(spoilt);
        planKept(sight, stage);
    }
    return true;
}

void Retouch::planKept(const Sight& sight, const std::shared_ptr<const Stage>& stage) {
    Shares kept;
    for (const Share loose : loose_)
        kept.push_back(loose == Share::All ? Share::None : Share::Opaque);
    const bool isAll = spoilt_ == keptArea_;
    if (isAll)
        keptDetail_ = DrawList::Detail::Full;
    keptList_ = listOf(sight, stage, spoilt_, kept, keptDetail_);
    if (isAll && keptList_->triangles() > 3 * budget_) {
        keptDetail_ = DrawList::Detail::Coarse;
        keptList_ = listOf(sight, stage, spoilt_, kept, keptDetail_);
    }
}

Area Retouch::draw(const Sight& sight, const ShadowMaps& shadows, Layer& picture) {
    if (keptList_) {
        const Exposure exposure{sight, shadows, std::nullopt, spoilt_};
        std::size_t budget = budget_;
        kept_.bind(sight.size());
        if (keptList_->isFresh())
            painter_.begin(exposure);
        painter_.draw(exposure, keptList_->take(budget));
        if (!keptList_->isDone())
            return {};
        keptList_.reset();
        spoilt_ = {};
    }
    const Area area = areaToDraw();
    std::size_t budget = looseList_.value().triangles() + 1;
    picture.bind(sight.size());
    kept_.copy(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, area);
    painter_.draw({sight, shadows, std::nullopt, area}, looseList_->take(budget));
    looseList_.reset();
    stale_ = {};
    showsKept_ = true;
    return area;
}

} // namespace batten
