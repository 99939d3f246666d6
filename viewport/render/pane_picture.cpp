#include "viewport/render/pane_picture.h"

#include <algorithm>

namespace batten {
namespace {

/// Fewer look no better than the draft.
constexpr int fewestSamplesShown = 4;

} // namespace

Area PanePicture::update(const Sight& sight, Stage stage, bool moving) {
    editWaits_ = false;
    if (!stage_ || sight != sight_) {
        sight_ = sight;
        stage_ = std::make_shared<const Stage>(std::move(stage));
        survey();
        startOver();
    } else if (stage != *stage_) {
        // In a drag a draft is finished first, or one that takes several frames would never show.
        editWaits_ = moving && isDrafting();
        if (!editWaits_)
            takeEdit(std::move(stage));
    }
    if (!whole_ && !isDrafting() && !moving) {
        survey();
        if (samplesWanted_ == 0) // No sample will replace what is left of the meshes.
            startOver();
    }

    if (retouch_.isPending()) {
        const Area changed = retouch_.draw(sight_, shadows_, shown_);
        showsStage_ = !retouch_.isPending();
        return changed;
    }
    if (std::size_t budget = effort_.trianglesAFrame; draft_) {
        showsStage_ = expose(shown_, *draft_, std::nullopt, budget);
        if (showsStage_)
            draft_.reset();
    } else if ((moving && !refinesAtOnce_) || !refine()) {
        return {};
    }
    return Area::ofPicture(sight_.size());
}

DrawList PanePicture::listOf(DrawList::Detail detail) const {
    return {stage_, pixelSizeIn(sight_.camera), detail, effort_.trianglesAFrame};
}

void PanePicture::survey() {
    const DrawList& whole = whole_.emplace(listOf(DrawList::Detail::Full));
    retouch_.setCrowded(whole.isCrowded());
    samplesDone_ = 0;
    const std::size_t affordable = effort_.trianglesAPicture / std::max<std::size_t>(whole.triangles(), 1);
    samplesWanted_ =
        whole.isEmpty() && !(isLit() && !stage_->empty())
            ? 0
            : int(std::min<std::size_t>(effort_.samples, std::max<std::size_t>(affordable, fewestSamplesShown)));
    if (isLit()) {
        shadows_.allocate();
        shadows_.aim(stage_, sight_.camera, effort_.trianglesAFrame);
    }
    fitsAFrame_ = whole.triangles() + (isLit() ? shadows_.triangles() : 0) <= effort_.trianglesAFrame;
    refinesAtOnce_ = effort_.samplesAFrame > 1 && fitsAFrame_ && samplesWanted_ > 0;
}

void PanePicture::startOver() {
    showsStage_ = false;
    draft_.reset();
    retouch_.forget();
    retouch_.noteRedrawn();
    if (refinesAtOnce_)
        return;
    if (std::size_t budget = effort_.trianglesAFrame; isLit() && fitsAFrame_)
        shadows_.draw(painter_, budget);
    draft_ = whole_.value().triangles() <= effort_.trianglesAFrame / 2 ? *whole_ : listOf(DrawList::Detail::Coarse);
}

void PanePicture::takeEdit(Stage stage) {
    const std::shared_ptr<const Stage> before = std::exchange(stage_, std::make_shared<const Stage>(std::move(stage)));
    const StageChange change(*before, *stage_);
    whole_.reset();
    // A draft that is cut short leaves nothing to build on.
    const bool cutsDraftShort = draft_ && !change.isEmpty();
    if (cutsDraftShort || effort_.samplesAFrame > 1)
        survey();
    if (cutsDraftShort || refinesAtOnce_)
        return startOver();

    // In a crowded view the shadows wait until it is at rest.
    std::optional<std::vector<Box>> relit;
    if (isLit() && !retouch_.isCrowded() && !change.isEmpty()) {
        std::vector<Box> changed = change.recut;
        for (const std::size_t index : change.gone)
            addPatchBounds((*before)[index], changed);
        for (const std::size_t index : change.come)
            addPatchBounds((*stage_)[index], changed);
        relit = shadows_.mend(painter_, *before, stage_, std::move(changed), sight_.camera, sight_.plain,
                              effort_.trianglesAFrame);
        if (!relit) {
            survey();
            if (fitsAFrame_)
                return startOver();
        }
    }
    if (retouch_.plan(sight_, *before, stage_, change, relit.value_or(std::vector<Box>())))
        showsStage_ = false;
}

bool PanePicture::expose(Layer& layer, DrawList& list, std::optional<int> sample, std::size_t& budget) {
    const Exposure exposure{sight_, shadows_, sample};
    layer.bind(sight_.size());
    if (list.isFresh())
        painter_.begin(exposure);
    painter_.draw(exposure, list.take(budget));
    return list.isDone();
}

bool PanePicture::refine() {
    std::size_t budget = effort_.trianglesAFrame;
    if (!whole_ || samplesDone_ == samplesWanted_)
        return false;
    if (isLit() && !shadows_.isUpToDate()) {
        retouch_.forget();
        if (!shadows_.draw(painter_, budget))
            return false;
    }
    const bool hasOutline = std::ranges::any_of(*stage_, [](const StagedMesh& mesh) { return !mesh.outlined.empty(); });
    const int before = samplesDone_;
    while (samplesDone_ < std::min(samplesWanted_, before + effort_.samplesAFrame) && budget > 0 &&
           expose(sample_, *whole_, samplesDone_, budget)) {
        if (samplesDone_ == 0) {
            shown_.bind(sight_.size());
            sample_.copy(GL_DEPTH_BUFFER_BIT);
        }
        (samplesWanted_ > 1 ? average_ : shown_).bind(sight_.size());
        painter_.finish({sight_, shadows_, samplesDone_++}, sample_, hasOutline);
        whole_->rewind();
    }
    if (samplesDone_ == before)
        return false;
    if (samplesWanted_ == 1 || !showsStage_ || samplesDone_ >= std::min(samplesWanted_, fewestSamplesShown)) {
        if (samplesWanted_ > 1) {
            shown_.bind(sight_.size());
            average_.copy(GL_COLOR_BUFFER_BIT);
        }
        showsStage_ = true;
        retouch_.noteRedrawn();
    }
    return true;
}

} // namespace batten
