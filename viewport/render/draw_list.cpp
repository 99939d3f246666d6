#include "viewport/render/draw_list.h"

#include <algorithm>
#include <limits>

namespace batten {

DrawList::DrawList(std::shared_ptr<const Stage> stage, const PixelSize& pixelSize, Detail detail, std::size_t budget,
                   std::span<const Share> shares)
    : stage_(std::move(stage)) {
    for (std::size_t i = 0; i < stage_->size(); ++i) {
        const Share share = shares.empty() ? Share::All : shares[i];
        if (share == Share::None)
            continue;
        const StagedMesh& mesh = (*stage_)[i];
        const Drawable& drawable = detail == Detail::Coarse && mesh.coarse.built ? mesh.coarse : mesh.full;
        for (const Patch& patch : *drawable.patches) {
            const double metres = pixelSize(placedBounds(patch.bounds, mesh.transform));
            if (metres == infinity)
                continue;
            const Material& material = drawable.built->parts[patch.part].model->submeshes[patch.submesh].material;
            if (share == (material.blended ? Share::Opaque : Share::SeeThrough))
                continue;
            const bool isPart = mesh.role == StagedMesh::Role::Parts;
            entries_.push_back({&mesh, &drawable, &patch, &material, isPart ? patch.girth / metres : infinity});
            triangles_ += patch.triangleCount();
        }
    }
    isCrowded_ = triangles_ > budget;
    if (isCrowded_) {
        std::erase_if(entries_, [this](const Entry& entry) {
            const bool isSpeck = entry.girthPixels < 0.25;
            triangles_ -= isSpeck ? entry.patch->triangleCount() : 0;
            return isSpeck;
        });
        std::ranges::stable_sort(entries_, std::greater(), &Entry::girthPixels);
    }
    std::stable_partition(entries_.begin(), entries_.end(),
                          [](const Entry& entry) { return !entry.material->blended; });
}

std::size_t DrawList::budgetForPart(bool isWholeCrowded) {
    return isWholeCrowded ? 0 : std::numeric_limits<std::size_t>::max();
}

std::span<const DrawList::Entry> DrawList::take(std::size_t& budget) {
    const std::size_t first = next_;
    for (; next_ < entries_.size() && budget > 0; ++next_)
        budget -= std::min(budget, entries_[next_].patch->triangleCount());
    started_ = true;
    return std::span(entries_).subspan(first, next_ - first);
}

void DrawList::rewind() {
    next_ = 0;
    started_ = false;
}

} // namespace batten
