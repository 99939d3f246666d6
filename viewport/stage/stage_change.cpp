#include "viewport/stage/stage_change.h"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <unordered_map>

namespace batten {
namespace {

bool differsAtMostInPatches(const StagedMesh& a, const StagedMesh& b) {
    return a.full.built == b.full.built && a.transform == b.transform && a.brightness == b.brightness;
}

Patches patchesInOnlyOne(Patches a, Patches b) {
    const auto keyOf = [](const Patch& patch) {
        return std::tie(patch.part, patch.submesh, patch.indices.first, patch.indices.count, patch.copies.first,
                        patch.copies.count);
    };
    const auto isLess = [&](const Patch& first, const Patch& second) { return keyOf(first) < keyOf(second); };
    std::ranges::sort(a, isLess);
    std::ranges::sort(b, isLess);
    Patches different;
    std::ranges::set_symmetric_difference(a, b, std::back_inserter(different), isLess);
    return different;
}

} // namespace

StageChange::StageChange(const Stage& before, const Stage& after) : formerly(after.size()) {
    // Most meshes keep their places, and only the rest are looked up.
    std::unordered_multimap<const Built*, std::size_t> unmatched;
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (i < after.size() && hasSameShape(before[i], after[i]))
            formerly[i] = i;
        else
            unmatched.emplace(before[i].full.built.get(), i);
    }
    for (std::size_t i = 0; i < after.size(); ++i) {
        if (formerly[i])
            continue;
        const auto [first, last] = unmatched.equal_range(after[i].full.built.get());
        const auto same = std::find_if(
            first, last, [&](const auto& entry) { return differsAtMostInPatches(before[entry.second], after[i]); });
        if (same == last) {
            come.push_back(i);
            continue;
        }
        if (const Drawable& old = before[same->second].full; old.patches != after[i].full.patches) {
            for (const Patch& patch : patchesInOnlyOne(*old.patches, *after[i].full.patches))
                recut.push_back(placedBounds(patch.bounds, after[i].transform));
        }
        formerly[i] = same->second;
        unmatched.erase(same);
    }
    for (const auto& [built, index] : unmatched)
        gone.push_back(index);
}

void addPatchBounds(const StagedMesh& mesh, std::vector<Box>& boxes) {
    for (const Drawable* drawable : {&mesh.full, &mesh.coarse}) {
        if (!drawable->patches)
            continue;
        for (const Patch& patch : *drawable->patches)
            boxes.push_back(placedBounds(patch.bounds, mesh.transform));
    }
}

} // namespace batten
