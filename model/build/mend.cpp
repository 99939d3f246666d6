#include "model/build/mend.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace batten {
namespace {

constexpr std::size_t firstRoom = 2; ///< Rings on each side of an unsound triangle whose vertices may move.

} // namespace

/// The triangles that lead up to some rings. It goes round and round them, and looks again at each that has moved.
class Mender::Window {
public:
    /// For rings `first` to `last`, and `room` rings on each side.
    Window(Mender& mender, bool loop, std::size_t first, std::size_t last, std::size_t room)
        : mender_(mender), mesh_(mender.mesh_), nodes_(mender.nodes_), firstRing_(first - std::min(first, room)),
          lastRing_(last + room) {
        while (startOf(lastRing_).twin)
            ++lastRing_;
        if (loop && (firstRing_ == 0 || lastRing_ + 1 >= mender.rings.size())) { // The ends of a loop move together.
            firstRing_ = 0;
            lastRing_ = mender.rings.size();
        }
        indices_ = {startOf(firstRing_).index, startOf(lastRing_ + 1).index};
        movable_ = {startOf(firstRing_).vertex, startOf(lastRing_).vertex};
        const RingStart before = startOf(firstRing_ - std::min<std::size_t>(firstRing_, 1));
        first_ = before.vertex;
        for (std::size_t index = indices_[0]; before.twin && index < indices_[1]; ++index)
            first_ = std::min(first_, mesh_.indices[index]);
        hashVertices(startOf(lastRing_ + 1).vertex - first_);
    }

    [[gnu::flatten]] void mend(std::span<const std::size_t> all) {
        const std::span unsound(std::ranges::lower_bound(all, indices_[0]), std::ranges::lower_bound(all, indices_[1]));
        // Time counts indices, lap after lap. Each unsound triangle has moved just as the first lap reaches it.
        for (const std::size_t index : unsound)
            nodes_.moved[mesh_.indices[index] - first_] = index + 1;
        stirred_ = {unsound.front(), unsound.back() + 3};
        for (std::size_t last = unsound.back() + 1; lap_ + stirred_[0] < last; lap_ += lapTime()) {
            for (std::size_t index = nextMoved(stirred_[0]); index < stirred_[1]; index = nextMoved(index + 3)) {
                if (look(index, unsound))
                    last = lap_ + lapTime() + index + 1;
            }
        }
    }

private:
    static constexpr std::uint32_t none = -1;

    RingStart startOf(std::size_t ring) const {
        return ring < mender_.rings.size() ? mender_.rings[ring] : RingStart::atEndOf(mesh_);
    }
    std::size_t lapTime() const { return indices_[1] - indices_[0]; }
    std::uint32_t& next(std::uint32_t vertex) { return nodes_.next[vertex - first_]; }

    /// The factors are even, which drops the signs, so that both zeros hash alike.
    static std::size_t bucketOf(const glm::vec3& position, std::size_t buckets) {
        const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
        const std::uint32_t hash =
            bits(position.x) * 0x9e3779b2 + bits(position.y) * 0x85ebca6a + bits(position.z) * 0xc2b2ae36;
        return std::size_t(std::uint64_t(hash) * buckets >> 32);
    }

    void hashVertices(std::size_t count) {
        nodes_.moved.assign(count, 0);
        nodes_.next.assign(count, none);
        nodes_.buckets.assign(count, none);
        nodes_.alike.resize(std::max(count, nodes_.alike.size()));
        nodes_.home.resize(nodes_.alike.size());
        const std::span vertices = std::span(mesh_.vertices).subspan(first_, count);
        for (std::uint32_t i = 0; i < count; ++i)
            nodes_.alike[i] = std::exchange(nodes_.buckets[bucketOf(vertices[i].position, count)], i);
    }

    /// The first triangle from `index` that has moved since the lap before.
    std::size_t nextMoved(std::size_t index) const {
        const auto moved = [&](std::size_t corner) { return nodes_.moved[mesh_.indices[corner] - first_]; };
        while (index < stirred_[1] &&
               std::max(std::max(moved(index), moved(index + 1)), moved(index + 2)) <= lap_ + index)
            index += 3;
        return index;
    }

    /// True if it joins two corners.
    bool look(std::size_t index, std::span<const std::size_t> unsound) {
        const Corners corners{mesh_.indices[index], mesh_.indices[index + 1], mesh_.indices[index + 2]};
        const Places at = placesOf(mesh_, corners);
        if (isCollapsed(at)) {
            mender_.gone_.push_back(index);
            return false;
        }
        const glm::vec3 normals = normalsOf(mesh_, corners);
        if (isSound(at, normals))
            return false;
        // A triangle that was unsound already, such as in a model with bad normals, is not ours to remove.
        const auto home = [&](std::size_t k) -> const glm::vec3& {
            return next(corners[k]) == none ? mesh_.vertices[corners[k]].position : nodes_.home[corners[k] - first_];
        };
        if (!std::ranges::binary_search(unsound, index) && !isSound({home(0), home(1), home(2)}, normals))
            return false;
        if (collapse(corners, at, lap_ + lapTime() + index + 1))
            return true;
        mender_.stuck_.push_back(index);
        return false;
    }

    void linkCircle(std::uint32_t start) {
        const glm::vec3 position = mesh_.vertices[start].position;
        next(start) = start;
        nodes_.home[start - first_] = position;
        for (auto i = nodes_.buckets[bucketOf(position, nodes_.buckets.size())]; i != none; i = nodes_.alike[i]) {
            if (nodes_.next[i] == none && mesh_.vertices[first_ + i].position == position) {
                nodes_.next[i] = std::exchange(next(start), first_ + i);
                nodes_.home[i] = position;
            }
        }
    }

    /// The number of vertices in its place, or infinity if one of them must stay there.
    double weightOf(std::uint32_t start) {
        if (next(start) == none)
            linkCircle(start);
        std::size_t weight = 0;
        std::uint32_t vertex = start;
        do {
            if (vertex < movable_[0] || vertex >= movable_[1])
                return infinity;
            ++weight;
        } while ((vertex = next(vertex)) != start);
        return double(weight);
    }

    /// Widens `stirred_` to every triangle that uses a vertex from `low` to `high`.
    void stir(std::uint32_t low, std::uint32_t high) {
        const std::span rings =
            std::span(mender_.rings).first(std::min(lastRing_, mender_.rings.size())).subspan(firstRing_);
        const auto ringAfter = [&](std::uint32_t vertex) {
            return firstRing_ +
                   std::size_t(std::ranges::upper_bound(rings, vertex, {}, &RingStart::vertex) - rings.begin());
        };
        std::size_t last = ringAfter(high);
        while (startOf(last).twin)
            ++last;
        stirred_ = {std::min<std::size_t>(stirred_[0], startOf(ringAfter(low) - 1).index),
                    std::max<std::size_t>(stirred_[1], startOf(last + 1).index)};
    }

    /// Closes the shortest side. A place where many have met stays, or it would be dragged along the mesh; and
    /// otherwise the longest side keeps its ends, which mark the outline.
    bool collapse(const Corners& corners, const Places& at, std::size_t time) {
        const std::array opposite{glm::distance(at.b, at.c), glm::distance(at.c, at.a), glm::distance(at.a, at.b)};
        const auto apex = std::size_t(std::ranges::min_element(opposite) - opposite.begin());
        std::uint32_t from = corners[(apex + 1) % 3];
        std::uint32_t to = corners[(apex + 2) % 3];
        const double fromWeight = weightOf(from);
        const double toWeight = weightOf(to);
        if (std::min(fromWeight, toWeight) == infinity)
            return false;
        if (std::pair(fromWeight, opposite[(apex + 2) % 3]) > std::pair(toWeight, opposite[(apex + 1) % 3]))
            std::swap(from, to);
        std::uint32_t vertex = from;
        std::array range{from, from};
        do {
            mesh_.vertices[vertex].position = mesh_.vertices[to].position;
            nodes_.moved[vertex - first_] = time;
            range = {std::min(range[0], vertex), std::max(range[1], vertex)};
        } while ((vertex = next(vertex)) != from);
        std::swap(next(from), next(to));
        stir(range[0], range[1]);
        return true;
    }

    Mender& mender_;
    Mesh& mesh_;
    Nodes& nodes_;
    std::size_t firstRing_;
    std::size_t lastRing_;
    std::array<std::size_t, 2> indices_{};   ///< Each pair is a first and an end.
    std::array<std::uint32_t, 2> movable_{}; ///< Other vertices belong to triangles outside too.
    std::array<std::size_t, 2> stirred_{};   ///< No triangle at another index has moved.
    std::uint32_t first_ = 0;                ///< The vertex of the first node.
    std::size_t lap_ = 0;                    ///< Plus an index, the time at which the lap before this one passed it.
};

bool isFlat(const Places& at) {
    const Vec3 first = Vec3(at.b) - Vec3(at.a);
    const Vec3 second = Vec3(at.c) - Vec3(at.a);
    const double longestSquared = std::max(lengthSquared(first), lengthSquared(second));
    return lengthSquared(glm::cross(first, second)) <= 1e-20 * longestSquared * longestSquared;
}

void Mender::mendBefore(std::size_t end, bool loop, std::size_t room) {
    const auto ringOf = [&](std::size_t index) {
        return std::size_t(std::ranges::upper_bound(rings, index, {}, &RingStart::index) - rings.begin() - 1);
    };
    auto done = unsound.begin();
    for (auto next = done; next != unsound.end(); done = next) {
        const std::size_t first = ringOf(*next);
        std::size_t last = first;
        const auto isBefore = [&](std::size_t ring) { return ring >= rings.size() || *next < rings[ring].index; };
        for (; next != unsound.end() && isBefore(last + 2 * room + 1); ++next) {
            while (!isBefore(last + 1))
                ++last;
        }
        if (last >= end)
            break;
        Window(*this, loop, first, last, room).mend(unsound);
    }
    unsound.erase(unsound.begin(), done);
}

void Mender::catchUp() {
    // No window may reach the last ring that is not a twin, whose vertices the next band will use.
    std::size_t end = rings.size();
    while (end > 0 && rings[--end].twin) {
    }
    mendBefore(end - std::min(end, 2 * firstRoom), false, firstRoom);
}

void Mender::finish(bool loop) {
    // With room for all the rings nothing is stuck, since every vertex may move.
    for (std::size_t room = firstRoom; !unsound.empty() || !stuck_.empty(); room *= 4) {
        mendBefore(rings.size(), loop, room);
        std::ranges::sort(stuck_);
        std::swap(unsound, stuck_);
    }
    std::ranges::sort(gone_);
    gone_.erase(std::unique(gone_.begin(), gone_.end()), gone_.end());
    // The rest close up in order, since a view culls and cuts a mesh by runs of neighbouring triangles.
    std::uint32_t* indices = mesh_.indices.data();
    for (std::size_t i = 0; i < gone_.size(); ++i) {
        const std::size_t end = i + 1 < gone_.size() ? gone_[i + 1] : mesh_.indices.size();
        std::copy(indices + gone_[i] + 3, indices + end, indices + gone_[i] - 3 * i);
    }
    mesh_.indices.resize(mesh_.indices.size() - 3 * gone_.size());
    gone_.clear();
    rings.clear();
}

} // namespace batten
