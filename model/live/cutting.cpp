#include "model/live/cutting.h"

#include "model/curve/ruler.h"

#include <algorithm>
#include <limits>

namespace batten {
namespace {

/// The same from either end, so that two triangles cut their shared edge at one place.
template <typename Value>
Value valueOnCut(const Value& low, const Value& high, float lowDistance, float highDistance, double cut) {
    return low + (high - low) * float((cut - lowDistance) / (double(highDistance) - lowDistance));
}

/// The slots of a mesh's vertices. Nearly every one is in the same slot as the last, which saves the search.
class SlotFinder {
public:
    SlotFinder(const Trail& trail, const Windows& windows) : trail_(trail), windows_(windows) {}

    std::size_t operator()(std::uint32_t vertex) {
        const float distance = trail_[vertex].x;
        if (distance < from_ || distance >= to_) {
            slot_ = windows_.slotOf(distance);
            from_ = slot_ > 0 ? windows_.cuts()[slot_ - 1] : -infinity;
            to_ = slot_ < windows_.cuts().size() ? windows_.cuts()[slot_] : infinity;
        }
        return slot_;
    }

private:
    const Trail& trail_;
    const Windows& windows_;
    std::size_t slot_ = 0;
    double from_ = 0;
    double to_ = 0;
};

class Cutter {
public:
    /// With `rest` it keeps the inside.
    Cutter(const Mesh& mesh, const Trail& trail, const Windows& windows, const Seams& own, const Seams* rest)
        : mesh_(mesh), trail_(trail), windows_(windows), own_(own), rest_(rest), slotOf_(trail, windows) {}

    Mesh run(std::span<const std::uint32_t> corners) {
        if (corners.empty())
            return {};
        const auto [lowest, highest] = std::ranges::minmax(corners);
        firstVertex_ = lowest;
        kept_.assign(highest - lowest + 1, notKept);
        result_.vertices.reserve(std::min(kept_.size(), corners.size()));
        result_.indices.reserve(corners.size());
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            const auto triangle = corners.subspan(first, 3);
            const auto [low, high] = std::minmax({slotOf_(triangle[0]), slotOf_(triangle[1]), slotOf_(triangle[2])});
            for (std::size_t slot = low; slot <= high; ++slot) {
                if ((slot % 2 == 1) != (rest_ != nullptr))
                    continue;
                if (low == high)
                    addTriangle({keep(triangle[0]), keep(triangle[1]), keep(triangle[2])});
                else
                    addSlice(triangle, slot);
            }
        }
        return std::move(result_);
    }

private:
    static constexpr std::uint32_t notKept = std::numeric_limits<std::uint32_t>::max();

    void addTriangle(const std::array<std::uint32_t, 3>& corners) {
        const auto at = [&](std::size_t corner) { return result_.vertices[corners[corner]].position; };
        if (at(0) == at(1) || at(1) == at(2) || at(2) == at(0))
            return;
        for (const std::uint32_t corner : corners)
            result_.indices.push_back(corner);
    }

    void addSlice(std::span<const std::uint32_t> triangle, std::size_t slot) {
        polygon_.clear();
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint32_t from = triangle[i];
            const std::uint32_t to = triangle[(i + 1) % 3];
            if (slotOf_(from) == slot)
                polygon_.push_back(keep(from));
            const bool rising = slotOf_(from) < slotOf_(to);
            const std::uint32_t low = rising ? from : to;
            const std::uint32_t high = rising ? to : from;
            for (const bool upper : {!rising, rising}) {
                if (const std::size_t above = slot + (upper ? 1 : 0); slotOf_(low) < above && above <= slotOf_(high))
                    polygon_.push_back(addOnCut(low, high, above - 1, upper ? high : low));
            }
        }
        for (std::size_t i = 2; i < polygon_.size(); ++i)
            addTriangle({polygon_[0], polygon_[i - 1], polygon_[i]});
    }

    std::uint32_t keep(std::uint32_t index) {
        std::uint32_t& kept = kept_[index - firstVertex_];
        if (kept == notKept) {
            kept = std::uint32_t(result_.vertices.size());
            result_.vertices.push_back(mesh_.vertices[index]);
            if (!mesh_.colors.empty())
                result_.colors.push_back(mesh_.colors[index]);
            if (rest_)
                result_.vertices.back().position += easing(index);
        }
        return kept;
    }

    /// Takes up whatever the rest has yet to follow, such as the twist of a carried frame.
    glm::vec3 easing(std::uint32_t index) {
        constexpr double shareOfWindow = 0.2;
        const std::size_t slot = slotOf_(index);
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
    SlotFinder slotOf_;
    Mesh result_;
    std::uint32_t firstVertex_ = 0;
    std::vector<std::uint32_t> kept_; ///< Where each vertex from that one is in the result.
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
    SlotFinder slotOf(trail, windows);
    const auto addEdge = [&](std::uint32_t low, std::uint32_t high) {
        if (const float strand = trail[low].y; strand < 0 || strand != trail[high].y || strand != std::floor(strand))
            return;
        for (std::size_t cut = slotOf(low); cut < slotOf(high); ++cut) {
            crossings_.emplace(std::pair(windows.endOf(cut), int(trail[low].y)),
                               valueOnCut(mesh.vertices[low].position, mesh.vertices[high].position, trail[low].x,
                                          trail[high].x, windows.cuts()[cut]));
        }
    };
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const auto triangle = corners.subspan(first, 3);
        if (const std::size_t slot = slotOf(triangle[0]); slot == slotOf(triangle[1]) && slot == slotOf(triangle[2]))
            continue;
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint32_t from = triangle[i];
            const std::uint32_t to = triangle[(i + 1) % 3];
            if (trail[from].x < trail[to].x)
                addEdge(from, to);
            else
                addEdge(to, from);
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
