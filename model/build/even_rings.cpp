#include "model/build/even_rings.h"

#include "model/build/profile_edits.h"

#include <algorithm>

namespace batten {
namespace {

/// A section's scale and shift are linear in a frame's scale while that is positive, so two of them give the rule.
std::optional<lanes::CalmRule> calmRule(const SweepSettings& settings, bool mirrored) {
    if (settings.upright || (settings.anchor.line != Anchor::Line::Curve && !settings.widthKeys.empty()))
        return std::nullopt;
    const Section one = sectionOf({.scale = Vec3(1)}, settings, mirrored);
    const Section two = sectionOf({.scale = Vec3(2)}, settings, mirrored);
    const Vec2 size = glm::abs(one.scale);
    if (size.x <= settings.leastScale.x || size.y <= settings.leastScale.y)
        return std::nullopt;
    const auto pair = [](const Vec2& v) { return lanes::CalmRule::Pair{v.x, v.y}; };
    const auto [low, high] = profileBounds(settings.profile);
    return lanes::CalmRule{.scale = {pair(one.scale * 2.0 - two.scale), pair(two.scale - one.scale)},
                           .shift = {pair(one.shift * 2.0 - two.shift), pair(two.shift - one.shift)},
                           .leastScale = pair(settings.leastScale / size + 1e-6),
                           .middle = pair((low + high) / 2.0),
                           .halfSize = pair((high - low) / 2.0),
                           .growth = pair(bandsPerGrowth(settings) * (two.scale - one.scale)),
                           .leastCosine = sharpTurnCosine};
}

} // namespace

EvenRings::EvenRings(const Curve& curve, const Stretch& stretch, const SweepSettings& settings, std::size_t steps)
    : curve_(curve), stretch_(stretch), steps_(steps), rule_(calmRule(settings, curve.mirrored())) {}

bool EvenRings::take(std::size_t index, Place& place, MovingFrame& frame) {
    if (index >= firstFrame_ + frames_.size()) {
        const double distance = stretch_.step(index, steps_);
        lap_ = StretchSampler(curve_, stretch_).onFirstLap(distance) < distance ? curve_.length() : 0;
        firstFrame_ = index;
        frames_.fill(curve_, {stretch_.from - lap_, stretch_.length() / double(steps_)}, index, steps_ + 1,
                     rates_.get());
    }
    const std::size_t i = index - firstFrame_;
    if (frames_.isOpen(i))
        return false;
    place = frames_.place(i);
    frames_.read(i, *rates_, frame);
    return true;
}

std::size_t EvenRings::addCalm(std::size_t index, double end, HeldRings& rings) {
    const std::size_t first = index - firstFrame_ + 1;
    const double room = std::floor((end - stretch_.from) / stretch_.length() * double(steps_)) - double(firstFrame_);
    if (!rule_ || room <= double(first))
        return 0;
    const std::size_t last = frames_.nextOpen(first, std::size_t(std::min(room, double(frames_.size()))));
    rule_->lap = lap_;
    const std::size_t count =
        lanes::kernels().calmRings(*rule_, frames_.block(), *rates_, first, last, rings.roomFor(last - first));
    rings.addCalm(count);
    return count;
}

std::optional<Place> EvenRings::placeAt(double distance) const {
    const Path& path = curve_.path();
    const std::size_t segment = path.segmentAt(distance);
    const double margin = 2 * distanceSlack(curve_);
    if (distance <= path.starts[segment] + margin || distance >= path.starts[segment + 1] - margin)
        return std::nullopt;
    const double t = parameterOn(path, segment, distance);
    return t > 0 && t < 1 ? std::optional(Place{segment, t}) : std::nullopt;
}

} // namespace batten
