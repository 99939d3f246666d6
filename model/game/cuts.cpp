#include "model/game/cuts.h"

#include "model/build/stretch.h"

#include <algorithm>

namespace batten {
namespace {

constexpr double mostChunks = 100'000;

double outOfFolds(double cut, double reach, std::span<const BuildWarning> warnings) {
    std::array<double, 2> ways{cut, cut};
    for (bool moved = true; moved;) {
        moved = false;
        for (const BuildWarning& fold : warnings) {
            const std::array ends{fold.from - reach, fold.to + reach};
            for (const std::size_t way : {0U, 1U}) {
                if (fold.kind == BuildWarning::Kind::Fold && ways[way] > ends[0] && ways[way] < ends[1]) {
                    ways[way] = ends[way];
                    moved = true;
                }
            }
        }
    }
    return cut - ways[0] < ways[1] - cut ? ways[0] : ways[1];
}

double ontoCorner(double cut, double reach, const Curve& curve) {
    constexpr double longestMitre = 4; // Times the reach.
    double best = infinity;
    const double most = longestMitre * reach;
    forEachSegment(curve.path(), std::max(cut - most, 0.0), std::min(cut + most, curve.length()),
                   [&](std::size_t segment, double start) {
                       const double angle = curve.cornerAngle(segment);
                       const double mitre = std::min(2 * reach * std::tan(angle / 2), most) + 0.01;
                       if (std::abs(start - cut) < std::min(mitre, std::abs(best - cut)))
                           best = start;
                   });
    return best == infinity ? cut : best;
}

} // namespace

Cuts::Cuts(const Curve& curve, double metres, double reach, std::span<const BuildWarning> warnings) : curve_(curve) {
    const double count = std::round(curve.length() / metres);
    if (count > mostChunks) {
        throw Error(
            Text::tr("there would be more chunks than the limit of {0}; make them longer", Text::count(mostChunks)));
    }
    for (int i = 1; i < count; ++i) {
        const double cut = ontoCorner(outOfFolds(curve.length() * i / count, reach, warnings), reach, curve);
        if (cut > starts_.back() + metres / 4 && cut < curve.length() - metres / 4)
            starts_.push_back(cut);
    }
}

double Cuts::middleOf(std::size_t chunk) const {
    return (starts_[chunk] + (chunk + 1 < count() ? starts_[chunk + 1] : curve_.length())) / 2;
}

std::size_t Cuts::chunkAt(double distance) const {
    if (curve_.closed() && distance > curve_.length() + distanceSlack(curve_))
        distance -= curve_.length();
    return std::size_t(std::upper_bound(starts_.begin() + 1, starts_.end(), distance) - starts_.begin() - 1);
}

std::vector<MeshPiece> splitMesh(const Mesh& mesh, std::span<const std::size_t> chunks, std::size_t count) {
    std::vector<MeshPiece> pieces(count);
    for (std::size_t i = 0; i < mesh.indices.size(); ++i)
        pieces[chunks[i / 3]].mesh.indices.push_back(mesh.indices[i]);
    std::vector<std::uint32_t> moved(mesh.vertices.size());
    for (auto& [own, sources] : pieces) {
        sources = own.indices;
        std::ranges::sort(sources);
        sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
        for (const std::uint32_t source : sources) {
            moved[source] = std::uint32_t(own.vertices.size());
            own.vertices.push_back(mesh.vertices[source]);
            if (!mesh.colors.empty())
                own.colors.push_back(mesh.colors[source]);
            if (!mesh.secondUvs.empty())
                own.secondUvs.push_back(mesh.secondUvs[source]);
        }
        for (std::uint32_t& index : own.indices)
            index = moved[index];
    }
    return pieces;
}

} // namespace batten
