#include "model/junctions/road_site.h"

#include "model/build/extrude.h"
#include "model/build/pattern.h"
#include "model/build/polygon_fill.h"
#include "model/build/spans.h"
#include "model/junctions/kerbs.h"
#include "model/junctions/markings.h"
#include "model/junctions/triangulation.h"

#include <algorithm>

namespace batten::paving {
namespace {

constexpr std::size_t mostVerticesAJunction = 4000;

class RoadSiteMaker {
public:
    RoadSiteMaker(JunctionSite& site, std::span<const Way> ways, const Footprint& footprint)
        : site_(site), ways_(ways), footprint_(footprint),
          view_(footprint.view), placing_{site.frame.translation, glm::quat_cast(site.frame.rotationMatrix())},
          mouths_(ways.size()) {}

    void run() {
        std::vector<PavedSurface::Mouth> mouths;
        std::vector<Vec3> held;
        for (std::size_t i = 0; i < ways_.size(); ++i) {
            const Way& way = ways_[i];
            const double setBack = footprint_.setBacks[i];
            JunctionSite::Arm& arm = site_.arms[i];
            arm.taken = arm.unmarked = way.rangeOf(0, way.inner ? way.room : setBack);
            arm.hasMouth = !way.inner && !footprint_.bays[i];
            constexpr double holdEvery = 5; // Metres.
            for (int step = 0; step * holdEvery <= (arm.hasMouth ? 0 : setBack); ++step) {
                const Rib rib = way.ribAt(step * holdEvery);
                held.push_back(rib.frame.position + rib.frame.up * (rib.levelOn(Left) + rib.levelOn(Right)) / 2.0);
            }
            if (arm.hasMouth)
                mouths.push_back(addMouth(i));
        }
        if (mouths.empty())
            throw Error(Text::tr("its roads are too short to reach beyond it"));
        site_.surface = PavedSurface(view_, mouths, held);
        pave();
        for (const Footprint::Corner& corner : footprint_.corners)
            site_.trims.push_back(kerbOf(corner, ways_, footprint_.setBacks, site_));
        chooseLook();
    }

private:
    Vec3 worldOf(const Vertex& vertex) const { return placing_.position + placing_.rotation * Vec3(vertex.position); }
    Vertex vertexAt(const Vec3& position, const Vec3& normal) const {
        const Quat back = glm::conjugate(placing_.rotation);
        return {back * (position - placing_.position), back * normal, view_.spotOf(position) * Vec2(1, -1)};
    }

    /// The very vertices that the deck stops with, from left to right.
    std::vector<Vertex> lastRingOf(const Way& way, const Rib& rib, double metres) const {
        if (!way.roadway())
            return {vertexAt(rib.edges[Left], rib.frame.up), vertexAt(rib.edges[Right], rib.frame.up)};
        Extrusion piece = way.roadway()->part;
        piece.coverage = {.ranges = {{way.rangeOf(metres, metres + 0.05)}}};
        piece.caps = false;
        Budget budget;
        std::vector<VertexOrigin> origins;
        const Mesh mesh = extrude({way.deck(), placing_, budget, Progress()}, piece, nullptr, &origins);
        std::vector<Vertex> ring;
        for (const std::size_t column : way.roadway()->columns) {
            std::optional<std::size_t> found;
            for (std::size_t i = 0; i < origins.size(); ++i)
                found = origins[i].column == column && (!found || !way.stub.ahead) ? i : found;
            if (!found)
                throw Error(Text::tr("\"{0}\" bends too tightly there", way.spline().name));
            ring.push_back(mesh.vertices[*found]);
            ring.back().uv = vertexAt(worldOf(ring.back()), axisY).uv;
            if (glm::dot(placing_.rotation * Vec3(ring.back().normal), rib.frame.up) < 0)
                ring.back().normal *= -1;
        }
        if (glm::dot(worldOf(ring.back()) - worldOf(ring.front()), rib.right()) < 0)
            std::ranges::reverse(ring);
        return ring;
    }

    PavedSurface::Mouth addMouth(std::size_t index) {
        const Way& way = ways_[index];
        const double metres = footprint_.setBacks[index];
        const Rib rib = way.ribAt(metres);
        const Rib beyond = way.ribAt(metres + 0.01);
        PavedSurface::Mouth mouth{rib.edges,
                                  {beyond.edges[Left] - rib.edges[Left], beyond.edges[Right] - rib.edges[Right]}};
        for (Vec3& onward : mouth.onward) {
            if (glm::dot(onward, rib.onward) < 1e-4)
                throw Error(Text::tr("\"{0}\" bends too tightly there", way.spline().name));
            onward = glm::normalize(onward);
        }
        mouths_[index] = lastRingOf(way, rib, metres);
        for (const Vertex& vertex : mouths_[index])
            mouth.crown.push_back(worldOf(vertex));
        // From far out, rounding would pass for a crown.
        if (mouth.crown.size() == 2)
            mouth.crown.clear();
        const double marked = addMarkings(site_.markings, way, metres, mouth.crown,
                                          [&](const Vec3& position, const Vec3& up) { return vertexAt(position, up); });
        site_.arms[index].unmarked = way.rangeOf(0, std::min(metres + marked, way.room));
        return mouth;
    }

    double shareOf(const Vec2& spot, std::size_t way) const {
        return shareAlong(spot, view_.spotOf(worldOf(mouths_[way].front())),
                          view_.spotOf(worldOf(mouths_[way].back())));
    }

    /// A deck may have only two vertices across, so the paving is meshed up to a lip that can have as many as it needs.
    void pave() {
        struct Ring {
            Spots spots;
            std::vector<std::array<std::size_t, 3>> lips; ///< A way, and the first and last spots across it.
        };
        std::vector<Ring> rings;
        std::vector<bool> used(footprint_.corners.size());
        for (std::size_t first = 0; first < used.size(); ++first) {
            if (used[first])
                continue;
            Ring& ring = rings.emplace_back();
            for (std::size_t at = first; !used[at];) {
                used[at] = true;
                const Footprint::Corner& corner = footprint_.corners[at];
                ring.spots.insert(ring.spots.end(), corner.spots.begin(),
                                  corner.spots.end() - (corner.isIsland ? 1 : 0));
                if (corner.isIsland)
                    break;
                at = std::size_t(std::ranges::find(footprint_.corners, corner.to, &Footprint::Corner::from) -
                                 footprint_.corners.begin());
                const std::size_t left = ring.spots.size() - 1;
                for (const Vertex& vertex : std::span(mouths_[corner.to]).subspan(1, mouths_[corner.to].size() - 2)) {
                    ring.spots.push_back(glm::mix(ring.spots[left], footprint_.corners[at].spots.front(),
                                                  shareOf(view_.spotOf(worldOf(vertex)), corner.to)));
                }
                ring.lips.push_back({corner.to, left, at == first ? 0 : ring.spots.size()});
            }
        }
        std::ranges::sort(rings, {}, [](const Ring& ring) { return signedArea(ring.spots); });
        std::vector<Spots> outlines;
        std::ranges::transform(rings, std::back_inserter(outlines), &Ring::spots);
        Triangulation mesh(outlines);
        mesh.follow(site_.surface, mostVerticesAJunction * site_.junctions.size());

        for (const Vec2& spot : mesh.spots()) {
            const PavedSurface::Sample sample = site_.surface.sampleAt(spot);
            site_.paved.vertices.push_back(
                vertexAt(view_.positionAt(spot, sample.height), site_.surface.normalOf(sample)));
        }
        for (const Triangulation::Triangle& triangle : mesh.triangles())
            site_.paved.indices.insert(site_.paved.indices.end(), triangle.begin(), triangle.end());
        for (std::size_t first = 0; const Ring& ring : rings) {
            for (const auto& [way, left, right] : ring.lips)
                joinLip(way, mesh.rimBetween(std::uint32_t(first + left), std::uint32_t(first + right)), mesh.spots());
            first += ring.spots.size();
        }
    }

    void joinLip(std::size_t way, std::span<const std::uint32_t> lip, const Spots& spots) {
        const std::vector<Vertex>& mouth = mouths_[way];
        Mesh& paved = site_.paved;
        const auto first = std::uint32_t(paved.vertices.size());
        paved.vertices.insert(paved.vertices.end(), mouth.begin(), mouth.end());
        const auto onMouth = [&](std::size_t i) { return shareOf(view_.spotOf(worldOf(mouth[i])), way); };
        const auto onLip = [&](std::size_t i) {
            return shareAlong(spots[lip[i]], spots[lip.front()], spots[lip.back()]);
        };
        for (std::uint32_t m = 0, l = 0; m + 1 < mouth.size() || l + 1 < lip.size();) {
            const bool alongMouth =
                l + 1 == lip.size() || (m + 1 < mouth.size() && onMouth(m) + onMouth(m + 1) < onLip(l) + onLip(l + 1));
            paved.indices.insert(paved.indices.end(), {first + m, lip[l]});
            paved.indices.push_back(alongMouth ? first + ++m : lip[++l]);
        }
    }

    /// A road that goes through wins over one that ends, and then the wider.
    void chooseLook() {
        const Way& main = *std::ranges::max_element(ways_, {}, [](const Way& way) {
            const Rib rib = way.ribAt(0);
            return std::tuple(way.roadway().has_value(), stubCount(way.spline(), way.stub.point),
                              rib.widthOn(Left) + rib.widthOn(Right));
        });
        const Extrusion asphalt{.name = "Asphalt",
                                .tileSize = Vec2(1.5),
                                .surface = {.color = naturalColor(Pattern::Asphalt), .pattern = Pattern::Asphalt}};
        site_.look = main.roadway() ? main.roadway()->part : asphalt;
        site_.level = (main.ribAt(0).levelOn(Left) + main.ribAt(0).levelOn(Right)) / 2;
        for (const Part& part : main.spline().parts) {
            const auto* slab = std::get_if<Extrusion>(&part);
            const auto hasIt = [&](const Way& way) {
                Ruler ruler(way.deck().curve());
                return std::ranges::any_of(way.spline().parts, [&](const Part& own) {
                    return partName(own) == slab->name && partEnabled(own) &&
                           isInRanges(placesCovered(partCoverage(own), ruler), way.ribAt(0.01).frame.key);
                });
            };
            if (slab && slab->loop &&
                (*slab == site_.look || (slab->edge.side == Side::Between && std::ranges::all_of(ways_, hasIt))))
                site_.slabs.push_back(*slab);
        }
        for (const Way& way : ways_) {
            const std::optional<Earthworks>& works = way.spline().earthworks;
            if (works && !site_.earthworks && !isInRanges(works->except, way.ribAt(0.01).frame.key)) {
                site_.earthworks = works;
                site_.earthworks->except.clear();
                site_.digger = way.spline().id;
            }
        }
    }

    JunctionSite& site_;
    std::span<const Way> ways_;
    const Footprint& footprint_;
    const PlanView& view_;
    Copy placing_;
    std::vector<std::vector<Vertex>> mouths_; ///< For each way.
};

} // namespace

void layOutRoads(JunctionSite& site, std::span<const Way> ways, const Footprint& footprint) {
    RoadSiteMaker(site, ways, footprint).run();
}

} // namespace batten::paving
