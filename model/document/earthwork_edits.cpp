#include "model/document/earthwork_edits.h"

#include <algorithm>

namespace batten {
namespace {

using Spans = std::vector<PlaceRange>;

double lapOfSpans(const Curve& curve) {
    return curve.closed() ? double(curve.segmentCount()) : 0;
}

Spans spansWithout(Spans spans, const Spans& others) {
    std::erase_if(spans, [&](const PlaceRange& span) { return std::ranges::count(others, span) > 0; });
    return spans;
}

/// Does to `follower` what turned `before` into `after`.
void followSpans(Spans& follower, const Spans& before, const Spans& after, const Curve& curve) {
    follower = spansWithout(follower, spansWithout(before, after));
    std::ranges::copy(spansWithout(after, before), std::back_inserter(follower));
    follower = coalesced(follower, lapOfSpans(curve));
}

void moveSpanningParts(Parts& parts, const Spans& before, const Spans& after, const Curve& curve) {
    // Of several that changed at once, there is no telling which became which.
    const Spans changed = spansWithout(before, after);
    if (changed.size() != 1)
        return;
    for (const std::size_t index : spanningParts(parts)) {
        std::optional<Spans>& ranges = partCoverage(parts[index]).ranges;
        if (ranges && std::ranges::count(*ranges, changed.front()) > 0)
            followSpans(*ranges, before, after, curve);
    }
}

} // namespace

void keepEarthworksInStep(const Document& document, const SplineContents& before, SplineContents& after,
                          std::optional<SplineId> id) {
    const Curve& curve = document.curve(id.value_or(document.selection().active));
    if (document.scene().settings.terrain && !before.earthworks && !after.earthworks && restsOnGround(after, curve) &&
        (!restsOnGround(before, curve) || (before.parts.empty() && !after.parts.empty())))
        after.earthworks = earthworksFor(after, curve);
    if (!before.earthworks || !after.earthworks)
        return;
    Earthworks& earthworks = *after.earthworks;
    if (after.parts == before.parts) {
        moveSpanningParts(after.parts, before.earthworks->except, earthworks.except, curve);
        return;
    }
    if (const Spans was = spansOf(before.parts, curve), now = spansOf(after.parts, curve); was != now)
        followSpans(earthworks.except, was, now, curve);
    if (const Earthworks suited = earthworksFor(after, curve); suited.bed != earthworksFor(before, curve).bed)
        earthworks = {suited.cut,     suited.fill, suited.verge,        suited.depth,      earthworks.except,
                      earthworks.pad, suited.bed,  earthworks.headroom, earthworks.unknown};
    // Without this, a closed spline that has lost its fill would still be a pad.
    if (restsOnGround(before, curve) && !restsOnGround(after, curve) && earthworks.except.empty())
        after.earthworks.reset();
}

} // namespace batten
