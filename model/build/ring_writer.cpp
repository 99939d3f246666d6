#include "model/build/ring_writer.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace batten {
namespace {

constexpr std::size_t indexPadding = 8;

/// Far enough for memory to arrive before it is written, and near enough for it to stay in the cache.
template <typename Item>
std::uintptr_t wellPastEndOf(const std::vector<Item>& items) {
    constexpr std::size_t bytes = 2048;
    return std::bit_cast<std::uintptr_t>(items.data() + items.size()) + bytes;
}

} // namespace

RingWriter::RingWriter(const Copy& placing, const Profile& profile, double tileWidth, Mesh& mesh)
    : profile_(profile), mesh_(mesh), origin_(placing.position), rotation_(glm::conjugate(placing.rotation)),
      toLocal_(glm::mat3_cast(rotation_)), groups_(profile.columns.size()),
      vertices_(groupSize * profile.columns.size()), verdicts_(profile.faces.size()),
      indices_(groupSize * 6 * profile.faces.size() / indexPadding + 2) {
    columns_.reserve(profile.columns.size());
    for (const Profile::Column& column : profile.columns) {
        const Vec2& point = profile.points[column.point];
        columns_.push_back({{point.x, point.y},
                            {float(point.x), float(point.y)},
                            {float(column.normal.x), float(column.normal.y)},
                            float(column.u / tileWidth)});
    }
    for (std::vector<std::uint32_t>& band : bands_)
        band.reserve(6 * profile.faces.size() + indexPadding);
    for (const std::size_t face : profile.faces) {
        const auto a = std::uint32_t(face);
        const auto b = std::uint32_t(face + columns_.size());
        bands_[0].insert(bands_[0].end(), {a, a + 1, b + 1, a, b + 1, b});
        bands_[1].insert(bands_[1].end(), {a, b + 1, a + 1, a, b, b + 1});
    }
    for (std::vector<std::uint32_t>& band : bands_)
        band.resize(band.size() + indexPadding);
}

void RingWriter::shapeGroup(lanes::RingRows rows, std::span<const HeldRing* const> rings, double firstV,
                            double tilesPerMetre) {
    constexpr std::size_t before = groupSize - 1;
    const std::size_t last = before + std::exchange(count_, rings.size());
    for (lanes::ColumnGroup& group : groups_) {
        for (lanes::ColumnGroup::Components* components : {&group.position, &group.normal}) {
            auto& [x, y, z] = *components;
            x[before] = x[last];
            y[before] = y[last];
            z[before] = z[last];
        }
    }

    const auto triple = [](const Vec3& v) { return lanes::Triple{v.x, v.y, v.z}; };
    const lanes::RingPlacing placing{triple(origin_),
                                     toLocal_ != Mat3(1),
                                     {triple(toLocal_[0]), triple(toLocal_[1]), triple(toLocal_[2])},
                                     firstV,
                                     tilesPerMetre};
    kernels_.placeRings(columns_, rows, count_, placing, groups_.data());
    for (std::size_t slot = 0; slot < count_; ++slot) {
        if (rings[slot] && !rings[slot]->frame)
            movePoints(slot, *rings[slot], placing.turned);
    }
    kernels_.shadeRings(columns_, rows, count_, placing, groups_.data(), vertices_.data(),
                        wellPastEndOf(mesh_.vertices));
    plain_ = kernels_.plainBands(profile_.faces, groups_.data(), count_, wellPastEndOf(mesh_.indices));
    judged_.reset();
}

void RingWriter::movePoints(std::size_t slot, const Ring& ring, bool turned) {
    const auto move = [&, origin = origin_](const auto& turn) {
        for (auto group = groups_.begin(); const Profile::Column& column : profile_.columns) {
            const Vec3 position = turn(ring.points[column.point] - origin);
            auto& [x, y, z] = (group++)->position;
            x[groupSize + slot] = float(position.x);
            y[groupSize + slot] = float(position.y);
            z[groupSize + slot] = float(position.z);
        }
    };
    if (turned)
        move([&](const Vec3& v) { return rotation_ * v; });
    else
        move(std::identity());
}

void RingWriter::addVertices(std::size_t first, std::size_t end) {
    const AlignedVertex* group = vertices_.data();
    mesh_.vertices.insert(mesh_.vertices.end(), group + first * columns_.size(), group + end * columns_.size());
}

void RingWriter::addPlainBands(std::size_t count, bool reversed) {
    const std::span band = std::span(bands_[reversed ? 1 : 0]).first(6 * profile_.faces.size());
    const auto start = std::uint32_t(mesh_.vertices.size() - (count + 1) * columns_.size());
    kernels_.repeat(band, start, std::uint32_t(columns_.size()), count, indices());
    mesh_.indices.insert(mesh_.indices.end(), indices(), indices() + count * band.size());
}

std::size_t RingWriter::addSoundFaces(std::size_t slot, bool reversed, std::size_t first) {
    if (std::exchange(judged_, reversed) != reversed)
        kernels_.judgeFaces(profile_.faces, groups_.data(), reversed ? -1 : 1, verdicts_.data());
    std::uint32_t* end = indices();
    first += kernels_.keepFaces(std::span(verdicts_).subspan(first), slot, &bands_[reversed ? 1 : 0][6 * first],
                                std::uint32_t(mesh_.vertices.size() - 2 * columns_.size()), end);
    mesh_.indices.insert(mesh_.indices.end(), indices(), end);
    return first;
}

} // namespace batten
