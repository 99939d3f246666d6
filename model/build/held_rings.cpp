#include "model/build/held_rings.h"

#include <algorithm>

namespace batten {
namespace {

using lanes::RingRows;

template <typename Vector>
void writeField(RingRows row, std::size_t field, const Vector& value) {
    *row[field] = value.x;
    *row[field + 1] = value.y;
    if constexpr (Vector::length() == 3)
        *row[field + 2] = value.z;
}

/// `Section::arm` as a constant and the factors of x and y.
inline Mat3 armTerms(const Section& section) {
    return {section.right * section.shift.x + section.up * section.shift.y, section.right * section.scale.x,
            section.up * section.scale.y};
}

} // namespace

Section HeldRings::section(std::size_t index) const {
    if (rings_[index])
        return rings_[index]->section;
    const RingRows row = rowsFrom(index);
    const auto triple = [&](std::size_t field) { return Vec3(*row[field], *row[field + 1], *row[field + 2]); };
    const Vec3 forward = triple(RingRows::Forward);
    return {triple(RingRows::Origin),
            forward,
            triple(RingRows::Right),
            triple(RingRows::Up),
            forward,
            scale(index),
            shift(index)};
}

HeldRing& HeldRings::hold(const Ring& ring) {
    if (spare_.empty())
        spare_.push_back(&store_.emplace_back());
    HeldRing& held = *spare_.back();
    spare_.pop_back();
    static_cast<Ring&>(held) = ring;
    held.turnsSharply = held.calm = false;
    return held;
}

HeldRing& HeldRings::open(std::size_t index) {
    if (!rings_[index]) {
        rings_[index] = &hold({Ring::Link::Band, distances()[index], {}, section(index)});
        rings_[index]->calm = true;
    }
    return *rings_[index];
}

[[gnu::noinline]] HeldRing& HeldRings::addPoints(std::size_t index) {
    HeldRing& ring = open(index);
    ring.ownPoints.resize(profile_.size());
    const Mat3 arm = armTerms(ring.section);
    std::ranges::transform(profile_, ring.ownPoints.begin(),
                           [arm, foot = ring.section.origin + arm[0]](const Vec2& point) {
                               return foot + arm[1] * point.x + arm[2] * point.y;
                           });
    ring.points = ring.ownPoints;
    return ring;
}

HeldRing& HeldRings::add(const Ring& ring) {
    const RingRows row = roomFor(1);
    const Section& section = ring.section;
    *row[RingRows::Distance] = ring.distance;
    writeField(row, RingRows::Origin, section.origin);
    writeField(row, RingRows::Forward, section.forward);
    writeField(row, RingRows::Right, section.right);
    writeField(row, RingRows::Up, section.up);
    writeField(row, RingRows::Scale, section.scale);
    writeField(row, RingRows::Shift, section.shift);

    HeldRing& held = *rings_.emplace_back(&hold(ring));
    if (ring.frame)
        held.frame = &(held.ownFrame = *ring.frame);
    if (!ring.points.empty()) {
        held.ownPoints.assign(ring.points.begin(), ring.points.end());
        held.points = held.ownPoints;
    }
    return held;
}

RingRows HeldRings::roomFor(std::size_t count) {
    if (const std::size_t needed = size() + count + lanes::width; needed > rows_.stride) {
        // An odd number of cache lines, so that the arrays do not all fall in one set.
        const std::size_t stride = (needed + needed / 2) / 16 * 16 + 24;
        std::vector<double> values(stride * RingRows::Fields);
        const RingRows rows{values.data(), stride};
        for (std::size_t field = 0; field < RingRows::Fields; ++field)
            std::copy_n(rows_[field], size(), rows[field]);
        values_ = std::move(values);
        rows_ = rows;
    }
    return rowsFrom(size());
}

void HeldRings::setChange(std::size_t index, const SectionChange& change) {
    const Section& section = rings_[index]->section;
    Mat3 motion = (armTerms(change.to) - armTerms(change.from)) * (1 / change.metres);
    motion[0] += section.travel;
    const RingRows row = rowsFrom(index);
    writeField(row, RingRows::Motion, section.right * motion);
    writeField(row, RingRows::Motion + 3, section.up * motion);
    writeField(row, RingRows::Motion + 6, section.forward * motion);
}

void HeldRings::dropFirst(std::size_t count) {
    for (std::size_t field = 0; field < RingRows::Fields; ++field)
        std::copy(rows_[field] + count, rows_[field] + size(), rows_[field]);
    const auto end = rings_.begin() + std::ptrdiff_t(count);
    std::copy_if(rings_.begin(), end, std::back_inserter(spare_), std::identity());
    rings_.erase(rings_.begin(), end);
}

} // namespace batten
