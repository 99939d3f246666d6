#include "model/live/narrowing.h"

#include "model/build/spread.h"
#include "model/curve/ruler.h"

#include <algorithm>

namespace batten {
namespace {

/// The metres after which a part repeats itself on a stretch, or 0.
double periodOf(const Extrusion& extrusion, double length, bool wholeLoop) {
    const auto fitted = [length](double period) { return length / std::max(1.0, std::round(length / period)); };
    if (extrusion.dashes && extrusion.dashes->y > 0) {
        const double period = extrusion.dashes->x + extrusion.dashes->y;
        return wholeLoop ? fitted(period) : period;
    }
    return extrusion.wholeTiles ? fitted(extrusion.tileSize.y) : 0;
}

double periodOf(const Placement& placement, double length, bool wholeLoop) {
    return placement.mode <= PlaceMode::Fit ? evenSpread(placement, length, wholeLoop).step : 0;
}

/// Metres along the curve, on three laps of a loop.
std::vector<Vec2> spansAround(std::span<const PlaceRange> windows, Ruler& ruler) {
    constexpr double margin = 10; // Metres, for ends and caps that will be cut off.
    const Curve& curve = ruler.curve();
    const auto lap = double(curve.segmentCount());
    std::vector<Vec2> spans;
    for (const auto& [from, to] : windows) {
        const Vec2 span(ruler.distanceAt(from - 1) - margin, ruler.distanceAt(to + 1 + (to < from ? lap : 0)) + margin);
        for (int laps = curve.closed() ? -1 : 0; laps <= (curve.closed() ? 1 : 0); ++laps)
            spans.push_back(span + laps * curve.length());
    }
    return spans;
}

template <typename Kind>
void narrow(Kind& part, std::span<const Vec2> spans, Ruler& ruler) {
    const Curve& curve = ruler.curve();
    const auto segments = double(curve.segmentCount());
    const std::vector<double>& starts = curve.path().starts;
    std::vector<PlaceRange> kept;
    double step = 0;
    for (const PlaceRange& range : placesCovered(part.coverage, ruler)) {
        const double lap = range.to < range.from ? curve.length() : 0;
        const auto startAt = [&](double key) { return starts[std::size_t(std::clamp(key, 0.0, segments))]; };
        for (const Vec2& span : spans) {
            if (span.y < startAt(range.from) || span.x > startAt(range.to + 1) + lap)
                continue;
            const double from = ruler.distanceAt(range.from);
            const double length = ruler.distanceAt(range.to) + lap - from;
            step = periodOf(part, length, curve.closed() && range == PlaceRange{0, segments});
            const double period = step * (part.edge.side == Side::Alternate ? 2 : 1);
            Vec2 own = span - from;
            if (period > 0)
                own = Vec2(std::floor(own.x / period), std::ceil(own.y / period)) * period;
            if (own.x <= length && own.y >= 0) {
                kept.push_back({own.x <= 0 ? range.from : ruler.keyAt(from + own.x),
                                own.y >= length ? range.to + (lap > 0 ? segments : 0) : ruler.keyAt(from + own.y)});
            }
        }
    }
    part.coverage = {.ranges = coalesced(kept, curve.closed() ? segments : 0), .joints = part.coverage.joints};
    if constexpr (std::is_same_v<Kind, Placement>) {
        if (part.mode == PlaceMode::Count && part.count > 1 && step > 0 && part.edge.side != Side::Outside &&
            part.edge.side != Side::Inside) {
            part.mode = PlaceMode::Fit;
            part.spacing = step * (1 + 1e-9);
        }
    }
}

} // namespace

Parts narrowedTo(Parts parts, const Curve& curve, std::span<const PlaceRange> windows) {
    Ruler ruler(curve);
    const std::vector<Vec2> spans = spansAround(windows, ruler);
    const Overloaded narrowKind{[&](Extrusion& extrusion) {
                                    if (!extrusion.hang) // A cable ends where its poles do.
                                        narrow(extrusion, spans, ruler);
                                },
                                [&](Placement& placement) { narrow(placement, spans, ruler); }, [](Fill&) {}};
    for (Part& part : parts)
        std::visit(narrowKind, part);
    return parts;
}

} // namespace batten
