#include "model/live/cutting.h"

#include "model/curve/ruler.h"

#include <algorithm>
#include <unordered_map>

namespace batten {
namespace {

/// The same from either end, so that two triangles cut their shared edge at one place.
template <typename Value>
Value valueOnCut(const Value& low, const Value& high, float lowDistance, float highDistance, double cut) {
    return low + (high - low) * float((cut - lowDistance) / (double(highDistance) - lowDistance));
}

class Cutter {
public:
    /// With `rest` it keeps the inside.
    Cutter(const Mesh& mesh, const Trail& trail, const Windows& windows, const Seams& own, const Seams* rest)
        : mesh_(mesh), trail_(trail), windows_(windows), own_(own), rest_(rest) {}

    Mesh run(std::span<const std::uint32_t> corners) {
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            const auto triangle = corners.subspan(first, 3);
            const auto [low, high] = std::minmax({slotOf(triangle[0]), slotOf(triangle[1]), slotOf(triangle[2])});
            for (std::size_t slot = low; slot <= high; ++slot) {
                if ((slot % 2 == 1) == (rest_ != nullptr))
                    addSlice(triangle, slot);
            }
        }
        return std::move(result_);
    }

private:
    std::size_t slotOf(std::uint32_t vertex) const { return windows_.slotOf(trail_[vertex].x); }

    void addSlice(std::span<const std::uint32_t> triangle, std::size_t slot) {
        polygon_.clear();
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint32_t from = triangle[i];
            const std::uint32_t to = triangle[(i + 1) % 3];
            if (slotOf(from) == slot)
                polygon_.push_back(keep(from));
            const bool rising = slotOf(from) < slotOf(to);
            const std::uint32_t low = rising ? from : to;
            const std::uint32_t high = rising ? to : from;
            for (const bool upper : {!rising, rising}) {
                if (const std::size_t above = slot + (upper ? 1 : 0); slotOf(low) < above && above <= slotOf(high))
                    polygon_.push_back(addOnCut(low, high, above - 1, upper ? high : low));
            }
        }
        for (std::size_t i = 2; i < polygon_.size(); ++i) {
            const auto at = [&](std::size_t corner) { return result_.vertices[polygon_[corner]].position; };
            if (at(0) != at(i - 1) && at(i - 1) != at(i) && at(i) != at(0))
                result_.indices.insert(result_.indices.end(), {polygon_[0], polygon_[i - 1], polygon_[i]});
        }
    }

    std::uint32_t keep(std::uint32_t index) {
        const auto [entry, isNew] = kept_.try_emplace(index, std::uint32_t(result_.vertices.size()));
        if (isNew) {
            result_.vertices.push_back(mesh_.vertices[index]);
            if (!mesh_.colors.empty())
                result_.colors.push_back(mesh_.colors[index]);
            if (rest_)
                result_.vertices.back().position += easing(index);
        }
        return entry->second;
    }

    /// Takes up whatever the rest has yet to follow, such as the twist of a carried frame.
    glm::vec3 easing(std::uint32_t index) const {
        constexpr double shareOfWindow = 0.2;
        const std::size_t slot = slotOf(index);
        const double along =
            (trail_[index].x - windows_.cuts()[slot - 1]) / (windows_.cuts()[slot] - windows_.cuts()[slot - 1]);
        const double weight = 1 - std::min(along, 1 - along) / shareOfWindow;
        if (weight <= 0)
            return glm::vec3(0);
        const std::size_t end = windows_.endOf(along < 0.5 ? slot - 1 : slot);
        const glm::vec3* from = own_.find(end, trail_[index].y, mesh_.vertices[index].position);
        const glm::vec3* to = from ? rest_->find(end, trail_[index].y, *from) : nullptr;
        return to ? (*to - *from) * float(weight) : glm::vec3(0);
    }

    /// A diagonal goes to the seam of the strand that it is cut from, so that the mesh ends in one ring.
    std::uint32_t addOnCut(std::uint32_t low, std::uint32_t high, std::size_t cut, std::uint32_t lost) {
        const auto onCut = [&](const auto& a, const auto& b) {
            return valueOnCut(a, b, trail_[low].x, trail_[high].x, windows_.cuts()[cut]);
        };
        const Vertex& a = mesh_.vertices[low];
        const Vertex& b = mesh_.vertices[high];
        Vertex vertex{onCut(a.position, b.position), onCut(a.normal, b.normal), onCut(a.uv, b.uv)};
        if (const float strand = trail_[lost].y; strand >= 0) {
            const glm::vec3* seam = rest_ ? rest_->find(windows_.endOf(cut), strand, vertex.position) : nullptr;
            seam = seam ? seam : own_.find(windows_.endOf(cut), strand, vertex.position);
            // A strand that has no crossing is gathered into one place there.
            vertex.position = seam ? *seam : mesh_.vertices[lost].position;
            vertex.normal = mesh_.vertices[lost].normal;
            vertex.uv.x = mesh_.vertices[lost].uv.x;
        }
        result_.vertices.push_back(vertex);
        if (!mesh_.colors.empty())
            result_.colors.push_back(onCut(mesh_.colors[low], mesh_.colors[high]));
        return std::uint32_t(result_.vertices.size() - 1);
    }

    const Mesh& mesh_;
    const Trail& trail_;
    const Windows& windows_;
    const Seams& own_;
    const Seams* rest_;
    Mesh result_;
    std::unordered_map<std::uint32_t, std::uint32_t> kept_;
    std::vector<std::uint32_t> polygon_;
};

} // namespace

Windows::Windows(const Curve& curve, std::span<const PlaceRange> places) : ends_(2 * places.size()) {
    constexpr double betweenFloats = 1 + 1e-8; // So that no vertex lies on a cut.
    const auto segments = double(curve.segmentCount());
    Ruler ruler(curve);
    const auto add = [&](double key) {
        const double beyond = curve.closed() ? 0 : key <= 0 ? -1 : key >= segments ? 1 : 0;
        cuts_.push_back(double(float(ruler.distanceAt(key) + beyond * (1 + 1e-6 * curve.length()))) * betweenFloats);
    };
    for (int lap = curve.closed() ? -1 : 0; lap <= (curve.closed() ? 2 : 0); ++lap) {
        for (const auto& [from, to] : places) {
            add(from + lap * segments);
            add(to + (lap + (to < from ? 1 : 0)) * segments);
        }
    }
}

std::size_t Windows::slotOf(float distance) const {
    return std::size_t(std::ranges::upper_bound(cuts_, double(distance)) - cuts_.begin());
}

void Seams::add(const Mesh& mesh, const Trail& trail, std::span<const std::uint32_t> corners, const Windows& windows) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto [low, high] = std::minmax(corners[i], corners[i % 3 == 2 ? i - 2 : i + 1],
                                             [&](std::uint32_t a, std::uint32_t b) { return trail[a].x < trail[b].x; });
        if (const float strand = trail[low].y; strand < 0 || strand != trail[high].y || strand != std::floor(strand))
            continue;
        for (std::size_t cut = windows.slotOf(trail[low].x); cut < windows.slotOf(trail[high].x); ++cut) {
            crossings_.emplace(std::pair(windows.endOf(cut), int(trail[low].y)),
                               valueOnCut(mesh.vertices[low].position, mesh.vertices[high].position, trail[low].x,
                                          trail[high].x, windows.cuts()[cut]));
        }
    }
}

const glm::vec3* Seams::find(std::size_t end, float strand, const glm::vec3& position) const {
    const glm::vec3* nearest = nullptr;
    for (auto [crossing, last] = crossings_.equal_range({end, int(std::floor(strand))}); crossing != last; ++crossing) {
        if (!nearest || glm::distance(crossing->second, position) < glm::distance(*nearest, position))
            nearest = &crossing->second;
    }
    return nearest;
}

Mesh cutOutside(const Mesh& mesh, const Trail& trail, std::span<const std::uint32_t> corners, const Windows& windows,
                const Seams& own) {
    return Cutter(mesh, trail, windows, own, nullptr).run(corners);
}

Mesh cutInside(const Mesh& mesh, const Trail& trail, const Windows& windows, const Seams& own, const Seams& rest) {
    return Cutter(mesh, trail, windows, own, &rest).run(mesh.indices);
}

} // namespace batten
