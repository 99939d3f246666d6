#include "model/build/paint.h"

#include "model/scene/materials.h"

#include <algorithm>

namespace batten {
namespace {

constexpr double thinnestSlice = 0.005; ///< Metres.
constexpr double besideCut = 1e-5;      ///< Metres from a cut at which the colour on one side of it is taken.
constexpr double shareTolerance = 1.0 / 256;

} // namespace

MeshPainter::MeshPainter(Mesh& mesh, std::vector<double> distances, MeasuredChannel channel, Paint paint)
    : mesh_(mesh), distances_(std::move(distances)), channel_(std::move(channel)), paint_(std::move(paint)),
      low_(linearColor(paint_.low)), high_(linearColor(paint_.high)), cuts_{-infinity} {
    // A stretch across a loop's seam counts on into a second lap, and a ramp across it starts in the lap before.
    for (int lap = channel_.lap > 0 ? -1 : 0; lap <= (channel_.lap > 0 ? 2 : 0); ++lap) {
        for (const MeasuredChannel::Key& key : channel_.keys) {
            const double at = key.distance + lap * channel_.lap;
            if (cuts_.size() > 1)
                addCutsBetween(cuts_.back(), at);
            if (at > cuts_.back() + 2 * besideCut)
                cuts_.push_back(at);
        }
    }
    cuts_.push_back(infinity);

    mesh_.colors.reserve(distances_.size());
    for (double& distance : distances_) {
        if (const double near = *std::ranges::lower_bound(cuts_, distance - thinnestSlice);
            near <= distance + thinnestSlice)
            distance = near;
        mesh_.colors.push_back(colorAt(distance + besideCut));
    }
}

double MeshPainter::shareAt(double distance) const {
    const double value = channel_.valueAt(distance);
    const Vec2& range = paint_.range;
    return range.x == range.y ? double(value >= range.x)
                              : std::clamp((value - range.x) / (range.y - range.x), 0.0, 1.0);
}

glm::vec4 MeshPainter::colorAt(double distance) const {
    return glm::clamp(glm::mix(low_, high_, shareAt(distance)), 0.0, 1.0);
}

void MeshPainter::addCutsBetween(double from, double to) {
    const double first = shareAt(from + besideCut);
    const double last = shareAt(to - besideCut);
    const auto strays = [&](double t) {
        return std::abs(shareAt(glm::mix(from, to, t)) - glm::mix(first, last, t)) > shareTolerance;
    };
    if (to - from < 4 * thinnestSlice || std::ranges::none_of(std::array{0.02, 0.25, 0.5, 0.75, 0.98}, strays))
        return;
    const double middle = (from + to) / 2;
    addCutsBetween(from, middle);
    cuts_.push_back(middle);
    addCutsBetween(middle, to);
}

std::uint32_t MeshPainter::vertexOnCut(std::uint32_t a, std::uint32_t b, double at, bool before) {
    before = before && std::abs(shareAt(at - besideCut) - shareAt(at + besideCut)) > shareTolerance;
    if (a == b && !before)
        return a;
    // From the same end always, so that two triangles cut their shared edge at exactly one place.
    if (distances_[a] > distances_[b])
        std::swap(a, b);
    const auto [entry, isNew] = added_.try_emplace({a, b, at, before}, std::uint32_t(mesh_.vertices.size()));
    if (isNew) {
        const auto t = float(a == b ? 0 : (at - distances_[a]) / (distances_[b] - distances_[a]));
        const Vertex from = mesh_.vertices[a];
        const Vertex to = mesh_.vertices[b];
        mesh_.vertices.push_back({from.position + (to.position - from.position) * t,
                                  unitOr(Vec3(glm::mix(from.normal, to.normal, t)), Vec3(from.normal)),
                                  glm::mix(from.uv, to.uv, t)});
        if (!mesh_.secondUvs.empty())
            mesh_.secondUvs.push_back(mesh_.secondUvs[a] + (mesh_.secondUvs[b] - mesh_.secondUvs[a]) * t);
        mesh_.colors.push_back(colorAt(before ? at - besideCut : at + besideCut));
    }
    return entry->second;
}

std::vector<std::uint32_t> MeshPainter::cut(std::span<const std::uint32_t> corners, Budget& budget) {
    std::vector<std::uint32_t> result;
    std::vector<std::uint32_t> slice;
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const auto triangle = corners.subspan(first, 3);
        const auto [near, far] =
            std::minmax({distances_[triangle[0]], distances_[triangle[1]], distances_[triangle[2]]});
        auto low = std::ranges::upper_bound(cuts_, near) - 1;
        const std::size_t before = result.size();
        do {
            const double high = *(low + 1);
            slice.clear();
            for (std::size_t i = 0; i < 3; ++i) {
                const std::uint32_t a = triangle[i];
                const std::uint32_t b = triangle[(i + 1) % 3];
                const double from = distances_[a];
                const double to = distances_[b];
                if (from >= *low && from <= high)
                    slice.push_back(from == high ? vertexOnCut(a, a, high, true) : a);
                for (const double at : {from < to ? *low : high, from < to ? high : *low}) {
                    if (at > std::min(from, to) && at < std::max(from, to))
                        slice.push_back(vertexOnCut(a, b, at, at == high));
                }
            }
            for (std::size_t i = 2; i < slice.size(); ++i)
                result.insert(result.end(), {slice[0], slice[i - 1], slice[i]});
        } while (*++low < far);
        budget.spend(double(result.size() - before) / 3 - 1);
    }
    return result;
}

} // namespace batten
