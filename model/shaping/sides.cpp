#include "model/shaping/sides.h"

#include "model/build/profile_edits.h"

#include <algorithm>

namespace batten {
namespace {

ForwardAxis opposite(ForwardAxis axis) {
    // The enumerators come in pairs.
    return static_cast<ForwardAxis>(static_cast<unsigned>(axis) ^ 1U);
}

DistanceRange reversedRange(const DistanceRange& range, double length) {
    DistanceRange result{std::max(0.0, length - range.to.value_or(length))};
    if (range.from > 0)
        result.to = std::max(0.0, length - range.from);
    return result;
}

/// False if none of the range is left.
bool cropRange(DistanceRange& range, double from, double to) {
    double end = range.to.value_or(infinity);
    // Of a range across a loop's seam, the part before the seam is kept if the piece has any of it.
    if (end < range.from && range.from < to)
        end = infinity;
    else if (end < range.from)
        range.from = 0;
    if (range.from >= to || end <= from)
        return range == DistanceRange{};
    range = {std::max(0.0, range.from - from), end < to ? std::optional(end - from) : std::nullopt};
    return true;
}

template <typename Attachment>
void cropAll(std::vector<Attachment>& attachments, double from, double to) {
    std::vector<Attachment> kept;
    for (Attachment& attachment : attachments) {
        if (cropRange(attachment.range, from, to))
            kept.push_back(std::move(attachment));
    }
    attachments = std::move(kept);
}

void swapSides(Attachments& attachments) {
    for (Extrusion& extrusion : attachments.extrusions) {
        extrusion.profile = mirrored(std::move(extrusion.profile));
        extrusion.offset.x = 0 - extrusion.offset.x;
    }
    for (Placement& placement : attachments.placements)
        placement.offset.x = 0 - placement.offset.x;
}

} // namespace

void mirrorAttachments(Attachments& attachments) {
    swapSides(attachments);
    for (Placement& placement : attachments.placements)
        placement.turn = 0 - placement.turn;
}

void reverseAttachments(Attachments& attachments, double length) {
    swapSides(attachments);
    for (Extrusion& extrusion : attachments.extrusions)
        extrusion.range = reversedRange(extrusion.range, length);
    for (Placement& placement : attachments.placements) {
        placement.range = reversedRange(placement.range, length);
        if (!placement.model.empty())
            placement.forward = opposite(placement.forward);
    }
}

void cropAttachments(Attachments& attachments, double from, double to) {
    cropAll(attachments.extrusions, from, to);
    cropAll(attachments.placements, from, to);
}

void delayAttachments(Attachments& attachments, double metres) {
    const auto delay = [&](DistanceRange& range) {
        if (range != DistanceRange{})
            range = {range.from + metres, range.to ? std::optional(*range.to + metres) : std::nullopt};
    };
    for (Extrusion& extrusion : attachments.extrusions)
        delay(extrusion.range);
    for (Placement& placement : attachments.placements)
        delay(placement.range);
}

bool hasRanges(const Attachments& attachments) {
    const auto ranged = [](const auto& attachment) { return attachment.range != DistanceRange{}; };
    return std::ranges::any_of(attachments.extrusions, ranged) || std::ranges::any_of(attachments.placements, ranged);
}

} // namespace batten
