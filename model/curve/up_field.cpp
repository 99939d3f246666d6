#include "model/curve/up_field.h"

#include "model/base/thread_progress.h"
#include "model/curve/arc_pieces.h"
#include "model/curve/steep_ranges.h"
#include "model/curve/transport.h"
#include "model/curve/up_spans.h"
#include "model/curve/winding.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace batten {
namespace {

using Span = UpField::Span;
using UpStretch = std::span<Span>;

/// Adds the spans of these segments, which are not yet measured.
void findSpans(const Path& path, const UpRule& rule, std::size_t first, std::size_t end, std::vector<Span>& spans) {
    for (std::size_t segment = first; rule.mode == UpMode::Transport && segment < end; ++segment) {
        if (path.lengths[segment] != 0)
            spans.emplace_back().segment = segment;
    }
    for (; rule.mode == UpMode::Level && first < end; first += cubicsInASieve) {
        const auto cubics = std::span(path.cubics).subspan(first, std::min(cubicsInASieve, end - first));
        for (std::uint64_t left = maybeSteep(cubics, rule.up); left != 0; left &= left - 1) {
            const std::size_t segment = first + std::size_t(std::countr_zero(left));
            if (path.lengths[segment] == 0)
                continue;
            for (const ParameterRange& range : steepRanges(path.cubics[segment], rule.up))
                spans.push_back({segment, range.from, range.to});
        }
    }
}

void measureDistances(const Path& path, std::span<Span> spans) {
    std::vector<Cubic> parts;
    for (const Span& span : spans) {
        if (span.from > 0)
            parts.push_back(path.cubics[span.segment].part(0, span.from));
        if (span.to < 1)
            parts.push_back(path.cubics[span.segment].part(span.from, span.to));
    }
    std::vector<double> lengths(parts.size());
    measureLengths(parts, lengths);
    auto length = lengths.begin();
    for (Span& span : spans) {
        span.fromDistance = span.from > 0 ? *length++ : 0;
        span.toDistance = span.to < 1 ? span.fromDistance + *length++ : path.lengths[span.segment];
    }
}

void measureSpans(const Path& path, std::span<Span> spans) {
    if (spans.empty())
        return;
    measureDistances(path, spans);
    const lanes::Kernels& kernels = lanes::kernels();
    // Each step waits for the one before, so it is taken for several spans in turn, which the processor can overlap.
    constexpr std::size_t batchSize = 16;
    std::array<lanes::Winding, batchSize> windings;
    std::array<double, batchSize> angles;
    for (std::size_t first = 0; first < spans.size(); first += batchSize) {
        chanceToCancel();
        const std::span batch = spans.subspan(first, std::min(batchSize, spans.size() - first));
        for (auto winding = windings.begin(); Span & span : batch) {
            const Heading heading(path.cubics[span.segment]);
            span.axis = windingAxis(heading, span.from, span.to);
            span.firstTangent = heading.unit(span.from);
            span.lastTangent = heading.unit(span.to);
            *winding++ = windingAbout(heading, span.axis);
        }
        for (std::size_t i = 0; i < batch.size(); ++i)
            kernels.untwist(windings[i], std::array{batch[i].from, batch[i].to}.data(), 1, &angles[i]);
        for (Span& span : batch) {
            span.firstNormal = squareTo(span.firstTangent, span.axis);
            span.lastNormal = squareTo(span.lastTangent, span.axis);
        }
        for (auto next = angles.begin(); Span & span : batch) {
            const double angle = *next++;
            span.lastNormal = std::isnan(angle) ? carry(Heading(path.cubics[span.segment]), span.from, span.to,
                                                        span.firstNormal, &span.reversed)
                                                : turnAbout(span.lastTangent, span.lastNormal, angle);
        }
    }
}

/// `swing`, sooner where the tangents differ only by rounding, as they mostly do.
Vec3 swingAcross(const Vec3& normal, const Vec3& from, const Vec3& to) {
    return lengthSquared(to - from) < 1e-28 ? normal : swing(normal, from, to);
}

bool joinsOn(const Path& path, const Span& last, const Span& next) {
    return last.to == 1 && next.from == 0 && path.after(last.segment) == next.segment;
}

/// The one that the spans begin with.
UpStretch firstStretch(const Path& path, std::span<Span> spans) {
    std::size_t count = 1;
    while (count < spans.size() && joinsOn(path, spans[count - 1], spans[count]))
        ++count;
    return spans.first(count);
}

Vec3 carryThrough(UpStretch stretch, Vec3 up) {
    const Span* last = nullptr;
    double length = 0;
    for (Span& span : stretch) {
        span.firstUp = last ? swingAcross(up, last->lastTangent, span.firstTangent) : up;
        span.intoStretch = length;
        length += span.toDistance - span.fromDistance;
        up = span.lastNormal * glm::dot(span.firstUp, span.firstNormal) +
             glm::cross(span.lastTangent, span.lastNormal) * (span.reversed ? -1.0 : 1.0) *
                 glm::dot(span.firstUp, glm::cross(span.firstTangent, span.firstNormal));
        last = &span;
    }
    for (Span& span : stretch) {
        span.stretchLength = length;
        span.twist = 0;
        span.signAfter = 1;
    }
    return up;
}

Vec3 referenceUp(const UpRule& rule, const Cubic& cubic, double t, const Vec3& tangent) {
    if (lengthSquared(glm::cross(tangent, rule.up)) > 1e-20)
        return squareTo(tangent, rule.up);
    // Along `up` itself, take the limit from the way that the curve leans.
    const Vec3 lean = Heading(cubic).slope(t) * (t < 1 ? -1.0 : 1.0) * glm::dot(tangent, rule.up);
    const bool leans = glm::length(glm::cross(tangent, lean)) > 1e-9 * cubic.polygonLength();
    return squareTo(tangent, leans && !cubic.isStraight() ? lean : rule.fallback, rule.fallback);
}

void resolveUnbroken(const Path& path, UpStretch stretch, const Vec3& firstUp) {
    const Vec3 lastUp = carryThrough(stretch, firstUp);
    if (!path.closed)
        return;
    const Vec3& seam = stretch.front().firstTangent;
    const double twist = angleAbout(seam, swing(lastUp, stretch.back().lastTangent, seam), firstUp);
    for (Span& span : stretch)
        span.twist = twist;
}

void resolveLevel(const Path& path, const UpRule& rule, std::span<Span> spans) {
    double sign = 1;
    while (!spans.empty()) {
        const UpStretch stretch = firstStretch(path, spans);
        spans = spans.subspan(stretch.size());
        // The tangents on the level side of each end, which differ from the stretch's own at a corner.
        const Span& first = stretch.front();
        const Span& last = stretch.back();
        std::optional<Vec3> entry = first.firstTangent;
        std::optional<Vec3> exit = last.lastTangent;
        if (first.from == 0) {
            const auto before = path.before(first.segment);
            entry = before ? std::optional(path.cubics[*before].tangent(1)) : std::nullopt;
        }
        if (last.to == 1) {
            const auto after = path.after(last.segment);
            exit = after ? std::optional(path.cubics[*after].tangent(0)) : std::nullopt;
        }

        const Vec3 firstUp =
            entry ? swingAcross(squareTo(*entry, rule.up) * sign, *entry, first.firstTangent) : first.firstNormal;
        const Vec3 lastUp = carryThrough(stretch, firstUp);
        if (!exit)
            continue;

        const Vec3 arriving = swingAcross(lastUp, last.lastTangent, *exit);
        const Vec3 upright = squareTo(*exit, rule.up);
        const bool mustBeUpright = !entry || (path.closed && spans.empty());
        sign = mustBeUpright || glm::dot(arriving, upright) > -1e-8 ? 1 : -1;
        const double twist = angleAbout(*exit, arriving, upright * sign);
        if (!entry) {
            // A reversal on the way makes a turn at the start come out the other way at the end.
            const Vec3 turned = carryThrough(stretch, turnAbout(first.firstTangent, firstUp, twist));
            if (glm::dot(swing(turned, last.lastTangent, *exit), upright) < 1 - 1e-9)
                carryThrough(stretch, turnAbout(first.firstTangent, firstUp, -twist));
            continue;
        }
        for (Span& span : stretch) {
            span.twist = twist;
            span.signAfter = sign;
        }
    }
}

void resolve(const Path& path, const UpRule& rule, std::span<Span> spans) {
    if (spans.empty())
        return;
    const Span& first = spans.front();
    const Span& last = spans.back();
    if (rule.mode == UpMode::Transport) {
        resolveUnbroken(path, spans, referenceUp(rule, path.cubics[first.segment], 0, first.firstTangent));
        return;
    }
    const bool coversStart = first.from == 0 && path.starts[first.segment] == 0;
    const bool coversEnd = last.to == 1 && path.starts[last.segment + 1] == path.length();
    const std::size_t opening = firstStretch(path, spans).size();
    if (opening == spans.size() && coversStart && coversEnd) {
        resolveUnbroken(path, spans, squareTo(first.firstTangent, rule.fallback));
        return;
    }
    // Walking a loop begins where it is level, so a steep start is the end of its last stretch.
    const auto moved = std::ptrdiff_t(path.closed && coversStart ? opening : 0);
    std::rotate(spans.begin(), spans.begin() + moved, spans.end());
    resolveLevel(path, rule, spans);
    std::rotate(spans.begin(), spans.end() - moved, spans.end());
}

} // namespace

UpRule UpRule::of(const SplineSettings& spline) {
    const Mat3 linear = spline.transform.linear();
    const Mat3 rotation = spline.transform.rotationMatrix();
    const auto toWorld = [&](const Vec3& unit) { return unitOr(linear * unit, rotation * unit); };
    return {spline.upMode, toWorld(unitOr(spline.up, axisY)), toWorld(axisX)};
}

void UpField::reset(const Path& path, const UpRule& rule) {
    rule_ = rule;
    spans_.clear();
    spans_.reserve(rule.mode == UpMode::Transport ? path.size() : 0);
    findSpans(path, rule_, 0, path.size(), spans_);
    measureSpans(path, spans_);
    resolve(path, rule_, spans_);
}

void UpField::rearrange(const Path& path, std::span<const std::optional<std::size_t>> sources) {
    std::vector<Span> spans;
    std::vector<std::size_t> changed;
    for (std::size_t segment = 0; segment < path.size(); ++segment) {
        if (!sources[segment]) {
            changed.push_back(segment);
            continue;
        }
        auto kept = std::ranges::lower_bound(spans_, *sources[segment], {}, &Span::segment);
        for (; kept != spans_.end() && kept->segment == *sources[segment]; ++kept)
            spans.emplace_back(*kept).segment = segment;
    }
    spans_ = std::move(spans);
    update(path, changed);
}

void UpField::update(const Path& path, std::span<const std::size_t> segments) {
    std::erase_if(spans_, [&](const Span& span) { return std::ranges::binary_search(segments, span.segment); });
    const auto kept = std::ssize(spans_);
    for (const std::size_t segment : segments)
        findSpans(path, rule_, segment, segment + 1, spans_);
    measureSpans(path, std::span(spans_).subspan(std::size_t(kept)));
    std::ranges::inplace_merge(spans_, spans_.begin() + kept, {}, &Span::segment);
    resolve(path, rule_, spans_);
}

Vec3 UpField::at(const Path& path, const Place& place, double distance, const Vec3& tangent) const {
    const Cubic& cubic = path.cubics[place.segment];
    const Span* span = spanFrom(*this, place);
    if (!span || !holds(*span, place))
        return referenceUp(rule_, cubic, place.t, tangent) * (span ? span->signAfter : 1);
    const Vec3 carried = squareTo(tangent, carry(Heading(cubic), span->from, place.t, span->firstUp));
    return turnAbout(tangent, carried, twistAt(*span, rule_, path, distance));
}

} // namespace batten
