#include "model/curve/up_field.h"

#include "model/curve/arc_pieces.h"
#include "model/curve/steep_ranges.h"
#include "model/curve/transport.h"
#include "model/curve/up_spans.h"

#include <algorithm>

namespace batten {
namespace {

using Span = UpField::Span;
using UpStretch = std::vector<Span*>;

void measureSpans(const Path& path, const UpRule& rule, std::size_t segment, std::vector<Span>& spans) {
    if (rule.mode == UpMode::Reference || path.lengths[segment] == 0)
        return;
    const Cubic& cubic = path.cubics[segment];
    const auto add = [&](const ParameterRange& range) {
        const Heading heading(cubic);
        Span span{segment, range.from, range.to, 0, path.lengths[segment]};
        if (range.from > 0 || range.to < 1) {
            std::array<double, 2> lengths{};
            measureLengths(std::array{cubic.part(0, range.from), cubic.part(range.from, range.to)}, lengths);
            span.fromDistance = lengths[0];
            span.toDistance = lengths[0] + lengths[1];
        }
        span.firstTangent = heading.unit(range.from);
        span.lastTangent = heading.unit(range.to);
        span.firstNormal = anyPerpendicular(span.firstTangent);
        span.lastNormal = carry(heading, range.from, range.to, span.firstNormal, &span.reversed);
        spans.push_back(span);
    };
    if (rule.mode == UpMode::Transport)
        add({});
    else
        std::ranges::for_each(steepRanges(cubic, rule.up), add);
}

std::vector<UpStretch> stretches(const Path& path, std::span<Span> spans) {
    std::vector<UpStretch> all;
    for (Span& span : spans) {
        const Span* last = all.empty() ? nullptr : all.back().back();
        if (!last || last->to < 1 || span.from > 0 || path.after(last->segment) != span.segment)
            all.emplace_back();
        all.back().push_back(&span);
    }
    return all;
}

Vec3 carryThrough(const UpStretch& stretch, Vec3 up) {
    const Span* last = nullptr;
    double length = 0;
    for (Span* span : stretch) {
        span->firstUp = last ? swing(up, last->lastTangent, span->firstTangent) : up;
        span->intoStretch = length;
        length += span->toDistance - span->fromDistance;
        up = span->lastNormal * glm::dot(span->firstUp, span->firstNormal) +
             glm::cross(span->lastTangent, span->lastNormal) * (span->reversed ? -1.0 : 1.0) *
                 glm::dot(span->firstUp, glm::cross(span->firstTangent, span->firstNormal));
        last = span;
    }
    for (Span* span : stretch) {
        span->stretchLength = length;
        span->twist = 0;
        span->signAfter = 1;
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

void resolveUnbroken(const Path& path, const UpStretch& stretch, const Vec3& firstUp) {
    const Vec3 lastUp = carryThrough(stretch, firstUp);
    if (!path.closed)
        return;
    const Vec3& seam = stretch.front()->firstTangent;
    const double twist = angleAbout(seam, swing(lastUp, stretch.back()->lastTangent, seam), firstUp);
    for (Span* span : stretch)
        span->twist = twist;
}

void resolveLevel(const Path& path, const UpRule& rule, const std::vector<UpStretch>& all) {
    double sign = 1;
    for (const UpStretch& stretch : all) {
        // The tangents on the level side of each end, which differ from the stretch's own at a corner.
        const Span& first = *stretch.front();
        const Span& last = *stretch.back();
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
            entry ? swing(squareTo(*entry, rule.up) * sign, *entry, first.firstTangent) : first.firstNormal;
        const Vec3 lastUp = carryThrough(stretch, firstUp);
        if (!exit)
            continue;

        const Vec3 arriving = swing(lastUp, last.lastTangent, *exit);
        const Vec3 upright = squareTo(*exit, rule.up);
        const bool mustBeUpright = !entry || (path.closed && &stretch == &all.back());
        sign = mustBeUpright || glm::dot(arriving, upright) > -1e-8 ? 1 : -1;
        const double twist = angleAbout(*exit, arriving, upright * sign);
        if (!entry) {
            // A reversal on the way makes a turn at the start come out the other way at the end.
            const Vec3 turned = carryThrough(stretch, turnAbout(first.firstTangent, firstUp, twist));
            if (glm::dot(swing(turned, last.lastTangent, *exit), upright) < 1 - 1e-9)
                carryThrough(stretch, turnAbout(first.firstTangent, firstUp, -twist));
            continue;
        }
        for (Span* span : stretch) {
            span->twist = twist;
            span->signAfter = sign;
        }
    }
}

void resolve(const Path& path, const UpRule& rule, std::span<Span> spans) {
    if (spans.empty())
        return;
    std::vector<UpStretch> all = stretches(path, spans);
    const Span& first = spans.front();
    const Span& last = spans.back();
    const bool coversStart = first.from == 0 && path.starts[first.segment] == 0;
    const bool coversEnd = last.to == 1 && path.starts[last.segment + 1] == path.length();

    if (rule.mode == UpMode::Transport) {
        resolveUnbroken(path, all.front(), referenceUp(rule, path.cubics[first.segment], 0, first.firstTangent));
    } else if (all.size() == 1 && coversStart && coversEnd) {
        resolveUnbroken(path, all.front(), squareTo(first.firstTangent, rule.fallback));
    } else {
        if (path.closed && coversStart) {
            // Walking a loop begins where it is level, so a steep start is the end of its last stretch.
            UpStretch start = std::move(all.front());
            all.erase(all.begin());
            if (!coversEnd)
                all.emplace_back();
            all.back().insert(all.back().end(), start.begin(), start.end());
        }
        resolveLevel(path, rule, all);
    }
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
    for (std::size_t segment = 0; segment < path.size(); ++segment)
        measureSpans(path, rule_, segment, spans_);
    resolve(path, rule_, spans_);
}

void UpField::rearrange(const Path& path, std::span<const std::optional<std::size_t>> sources) {
    std::vector<Span> spans;
    for (std::size_t segment = 0; segment < path.size(); ++segment) {
        if (!sources[segment]) {
            measureSpans(path, rule_, segment, spans);
            continue;
        }
        auto kept = std::ranges::lower_bound(spans_, *sources[segment], {}, &Span::segment);
        for (; kept != spans_.end() && kept->segment == *sources[segment]; ++kept)
            spans.emplace_back(*kept).segment = segment;
    }
    spans_ = std::move(spans);
    resolve(path, rule_, spans_);
}

void UpField::update(const Path& path, std::span<const std::size_t> segments) {
    std::erase_if(spans_, [&](const Span& span) { return std::ranges::binary_search(segments, span.segment); });
    const auto kept = std::ssize(spans_);
    for (const std::size_t segment : segments)
        measureSpans(path, rule_, segment, spans_);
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
