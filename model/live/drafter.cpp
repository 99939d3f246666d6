#include "model/live/drafter.h"

#include "model/base/thread_progress.h"
#include "model/build/build_steps.h"
#include "model/build/reach.h"
#include "model/live/narrowing.h"

#include <algorithm>
#include <utility>

namespace batten {
namespace {

bool isFill(const PartTrace& trace) {
    return trace.submeshes.empty() && trace.copies.empty();
}

std::span<const std::uint32_t> cornersOf(const Built& built, const Patch& patch) {
    return std::span(built.parts[patch.part].model->submeshes[patch.submesh].mesh.indices)
        .subspan(patch.indices.first, patch.indices.count);
}

/// Those of a run of copies that are inside the windows, or those that are not.
std::vector<Copy> copiesOn(bool inside, const BuiltPart& part, const PartTrace& trace, const Patch::Run& run,
                           const Windows& windows) {
    std::vector<Copy> copies;
    for (std::size_t i = run.first; i < run.first + run.count; ++i) {
        if (windows.holds(trace.copies[i]) == inside)
            copies.push_back(part.copies[i]);
    }
    return copies;
}

/// There may be several, since mending fills a mesh's gaps with triangles from its far end.
std::vector<glm::vec2> spansOfPatch(const Built& built, const Patch& patch, const PartTrace& trace) {
    std::vector<glm::vec2> spans;
    const auto add = [&](const glm::vec2& span) {
        if (spans.empty() || span.x > spans.back().y || span.y < spans.back().x)
            spans.push_back(span);
        spans.back() = {std::min(spans.back().x, span.x), std::max(spans.back().y, span.y)};
    };
    if (!trace.copies.empty()) {
        for (const float distance : std::span(trace.copies).subspan(patch.copies.first, patch.copies.count))
            add(glm::vec2(distance));
    } else if (!isFill(trace)) {
        const Trail& trail = trace.submeshes[patch.submesh];
        const std::span corners = cornersOf(built, patch);
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            const auto [low, high] =
                std::minmax({trail[corners[i]].x, trail[corners[i + 1]].x, trail[corners[i + 2]].x});
            add({low, high});
        }
    }
    std::ranges::sort(spans, {}, [](const glm::vec2& span) { return span.x; });
    std::ranges::for_each(std::exchange(spans, {}), add);
    return spans;
}

bool reachesAWindow(std::span<const glm::vec2> spans, const Windows& windows) {
    for (std::size_t cut = 0; cut < windows.cuts().size(); cut += 2) {
        const auto first = std::ranges::lower_bound(spans, windows.cuts()[cut], {},
                                                    [](const glm::vec2& span) { return double(span.y); });
        if (first != spans.end() && first->x < windows.cuts()[cut + 1])
            return true;
    }
    return false;
}

Piece pieceOf(Built built, Patches patches) {
    return {std::make_shared<const Built>(std::move(built)), std::make_shared<const Patches>(std::move(patches))};
}

} // namespace

Drafter::Drafter(SettledPointer road, Parts parts, Piece whole, std::vector<PartTrace> traces)
    : road_(std::move(road)), parts_(std::move(parts)), whole_(std::move(whole)), traces_(std::move(traces)) {
    for (const Patch& patch : *whole_.patches) {
        chanceToCancel();
        spans_.push_back(spansOfPatch(*whole_.built, patch, traces_[patch.part]));
    }
}

std::optional<Draft> Drafter::carriedWhole(const SettledSpline& road, const Parts& parts) const {
    const Transform& now = road.spline.transform;
    SceneSpline moved = road_->withParts(parts_);
    moved.transform.translation = now.translation;
    moved.transform.rotation = now.rotation;
    const auto points = road.movedSince(road_->revision);
    if (!points || !points->empty() || moved != road.withParts(parts))
        return std::nullopt;
    const Copy placing{now.translation, glm::quat_cast(now.rotationMatrix())};
    return Draft{{whole_}, placing.matrix() * glm::inverse(whole_.built->placing.matrix())};
}

Drafter::Rest Drafter::restOutside(const std::vector<PlaceRange>& places) const {
    const Built& built = *whole_.built;
    const Windows windows(road_->curve, places);
    Rest rest{places};
    Patches untouched;
    Patches cut;
    Patches copied;
    for (std::size_t i = 0; i < spans_.size(); ++i) {
        const Patch& patch = (*whole_.patches)[i];
        if (const PartTrace& trace = traces_[patch.part]; isFill(trace))
            continue;
        const bool isClear = !reachesAWindow(spans_[i], windows);
        (isClear ? untouched : built.parts[patch.part].instanced ? copied : cut).push_back(patch);
    }
    rest.untouched = {whole_.built, std::make_shared<const Patches>(std::move(untouched))};

    for (const Patch& patch : cut) {
        const BuiltPart& part = built.parts[patch.part];
        rest.seams[part.source].add(part.model->submeshes[patch.submesh].mesh,
                                    traces_[patch.part].submeshes[patch.submesh], cornersOf(built, patch), windows);
    }
    Built rim{built.placing};
    for (const Patch& patch : cut) {
        const BuiltPart& part = built.parts[patch.part];
        const Submesh& submesh = part.model->submeshes[patch.submesh];
        Mesh mesh = cutOutside(submesh.mesh, traces_[patch.part].submeshes[patch.submesh], cornersOf(built, patch),
                               windows, rest.seams[part.source]);
        if (!mesh.indices.empty()) {
            rim.parts.push_back({part.source,
                                 part.name,
                                 std::make_shared<const Model>(Model{{{std::move(mesh), submesh.material}}}),
                                 {Copy()}});
        }
    }
    Patches patches = patchesOf(rim);
    for (Patch patch : copied) {
        const BuiltPart& part = built.parts[patch.part];
        std::vector<Copy> copies = copiesOn(false, part, traces_[patch.part], patch.copies, windows);
        if (copies.empty())
            continue;
        patch.part = rim.parts.size();
        patch.copies = {0, copies.size()};
        patches.push_back(patch);
        rim.parts.push_back({part.source, part.name, part.model, std::move(copies), true, part.placeholder});
    }
    rest.rim = pieceOf(std::move(rim), std::move(patches));
    return rest;
}

std::optional<Draft> Drafter::draft(const SettledSpline& road, const Parts& parts, const BuildOptions& options) {
    Reach reach(*road_, road);
    reach.add(parts_, parts);
    const auto places = reach.windows();
    if (!places || road.curve.length() == 0)
        return carriedWhole(road, parts);
    if (!rest_ || rest_->windows != *places)
        rest_ = restOutside(*places);

    std::vector<PartTrace> traces;
    Built built = buildOnCurve(road.withParts(narrowedTo(parts, road.curve, *places)), road.curve, options, &traces);
    const Windows windows(road.curve, *places);
    for (std::size_t i = 0; i < built.parts.size(); ++i) {
        BuiltPart& part = built.parts[i];
        const PartTrace& trace = traces[i];
        if (part.instanced) {
            part.copies = copiesOn(true, part, trace, {0, part.copies.size()}, windows);
        } else if (!isFill(trace)) {
            const std::vector<Submesh>& submeshes = part.model->submeshes;
            Seams own;
            for (std::size_t each = 0; each < submeshes.size(); ++each)
                own.add(submeshes[each].mesh, trace.submeshes[each], submeshes[each].mesh.indices, windows);
            Model inside;
            for (std::size_t each = 0; each < submeshes.size(); ++each) {
                Mesh mesh =
                    cutInside(submeshes[each].mesh, trace.submeshes[each], windows, own, rest_->seams[part.source]);
                if (!mesh.indices.empty())
                    inside.submeshes.push_back({std::move(mesh), submeshes[each].material});
            }
            part.model = std::make_shared<const Model>(std::move(inside));
        }
    }
    std::erase_if(built.parts, [](const BuiltPart& part) { return part.triangleCount() == 0; });
    Patches patches = patchesOf(built, options.progress);
    Draft draft{{rest_->untouched, rest_->rim, pieceOf(std::move(built), std::move(patches))}};
    std::erase_if(draft.pieces, [](const Piece& piece) { return piece.patches->empty(); });
    return draft;
}

} // namespace batten
