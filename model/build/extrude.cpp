#include "model/build/extrude.h"

#include "model/build/layout.h"
#include "model/build/mend.h"
#include "model/build/polygon_fill.h"
#include "model/build/profile.h"
#include "model/build/ring_steps.h"
#include "model/build/ring_writer.h"
#include "model/build/sweep.h"
#include "model/curve/large_buffer.h"

#include <algorithm>
#include <utility>

namespace batten {
namespace {

/// A ring's vertex for each column.
struct VertexRow {
    static constexpr std::uint32_t none = -1;

    std::uint32_t first = none;
    std::vector<std::uint32_t> shared; ///< All of them, unless they simply count on from the first.

    std::uint32_t operator[](std::size_t column) const {
        return shared.empty() ? first + std::uint32_t(column) : shared[column];
    }
};

class Extruder {
public:
    Extruder(const BuildSite& site, const Extrusion& extrusion, std::vector<VertexOrigin>* origins)
        : site_(site), origins_(origins), extrusion_(extrusion), profile_(extrusion),
          settings_(sweepSettings(extrusion, profile_, {.deck = &site.deck})),
          writer_(site.placing, profile_, extrusion.tileSize.x, mesh_) {
        settings_.cuts = site.cuts;
        settings_.stations = site.stations;
    }

    Mesh run(std::vector<Fold>* folds) {
        std::vector<Stretch> stretches = stretchesOf(site_.deck, extrusion_);
        std::erase_if(stretches, [&](const Stretch& each) { return each.length() <= distanceSlack(site_.curve); });
        if (profile_.faces.empty())
            return {};
        if (!extrusion_.tolerance)
            reserveFor(stretches);
        for (std::size_t i = 0; i < stretches.size(); ++i) {
            const Progress share = partOf(site_.progress, i, stretches.size());
            if (i % 256 == 255)
                report(share, 0);
            const std::vector<Fold> gathered = addStretch(stretches[i], share);
            if (folds)
                folds->insert(folds->end(), gathered.begin(), gathered.end());
        }
        return std::move(mesh_);
    }

private:
    void reserveFor(std::span<const Stretch> stretches) {
        double rings = 0;
        for (const Stretch& stretch : stretches)
            rings += leastSteps(site_.curve, stretch, settings_) + 3 + 3 * double(countCorners(site_.curve, stretch));
        rings *= 1.1; // Folds take a few more.
        reserveLarge(mesh_.vertices,
                     std::size_t(rings) * profile_.columns.size() + 2 * profile_.points.size() * stretches.size());
        reserveLarge(mesh_.indices, std::size_t(rings) * profile_.faces.size() * 6);
        mender_.rings.reserve(std::size_t(rings));
    }

    std::vector<Fold> addStretch(const Stretch& stretch, const Progress& progress) {
        settings_.anchor = stretch.anchor;
        tilesPerMetre_ = 1 / extrusion_.tileSize.y;
        if (extrusion_.wholeTiles) {
            tilesPerMetre_ = std::max(1.0, std::round(stretch.length() / extrusion_.tileSize.y)) / stretch.length();
            firstV_ = stretch.from;
        }
        row_ = {};
        const RowVisitor visit = [&](HeldRings& rings, std::size_t count) {
            for (std::size_t first = 0; first < count; first += RingWriter::groupSize)
                addGroup(rings, first, std::min(count - first, RingWriter::groupSize));
            if (!stretch.wholeLoop)
                mender_.catchUp();
        };
        std::vector<Fold> folds = sweepInRows(site_.curve, stretch, settings_, progress, visit);
        mender_.finish(stretch.wholeLoop);
        return folds;
    }

    void addGroup(HeldRings& rings, std::size_t first, std::size_t count) {
        std::array<const HeldRing*, RingWriter::groupSize> careful{};
        for (std::size_t i = 0; i < count; ++i) {
            const HeldRing* ring = rings.find(first + i);
            if (!ring || (ring->calm && !ring->gathered))
                continue;
            careful[i] = ring->frame ? ring : &rings.withPoints(first + i);
            rings.setChange(first + i, changeAt(site_.curve, settings_, *ring));
        }
        writer_.shapeGroup(rings.rowsFrom(first), std::span(careful).first(count), firstV_, tilesPerMetre_);
        for (std::size_t i = 0; i < count;) {
            std::size_t end = i;
            while (end < count && !careful[end] && writer_.isPlain(end))
                ++end;
            if (end > i && !lastWasMoved_ && isNewest(row_) && !origins_) {
                addCalmRings(i, end, rings.reflects(first + i));
                i = end;
            } else {
                addRing(careful[i] ? *careful[i] : rings.open(first + i), i);
                ++i;
            }
        }
    }

    void addCalmRings(std::size_t first, std::size_t end, bool reversed) {
        RingStart start = RingStart::atEndOf(mesh_);
        mender_.rings.resize(mender_.rings.size() + end - first);
        for (RingStart& each : std::span(mender_.rings).last(end - first)) {
            each = start;
            start.vertex += std::uint32_t(profile_.columns.size());
            start.index += std::uint32_t(6 * profile_.faces.size());
        }
        site_.budget.spend(2 * double(profile_.faces.size() * (end - first)));
        writer_.addVertices(first, end);
        writer_.addPlainBands(end - first, reversed);
        row_.first = std::uint32_t(mesh_.vertices.size() - profile_.columns.size());
    }

    /// True if its vertices are all its own, and the last in the mesh.
    bool isNewest(const VertexRow& row) const {
        return row.shared.empty() && row.first + profile_.columns.size() == mesh_.vertices.size();
    }

    void noteOrigins(const Ring& ring) {
        origins_->resize(firstOrigin_ + mesh_.vertices.size(),
                         {ring.distance, VertexOrigin::onCap, settings_.anchor.line});
        for (std::size_t column = 0; column < profile_.columns.size(); ++column)
            (*origins_)[firstOrigin_ + row_[column]].column = std::uint32_t(column);
    }

    std::uint32_t addVertex(const Vec3& position, const Vec3& normal, const Vec2& uv) {
        mesh_.vertices.push_back({site_.localPosition(position), site_.localDirection(normal), uv});
        return static_cast<std::uint32_t>(mesh_.vertices.size() - 1);
    }

    /// Gives the newest vertices the texture of the place that they have slid to.
    void slideTexture(const Ring& ring) {
        Vertex* vertex = &mesh_.vertices[row_.first];
        const Vec3 origin = ring.section.origin;
        const Vec3 axis = ring.textureAxis * tilesPerMetre_;
        const double v = (ring.distance - firstV_) * tilesPerMetre_;
        for (const Profile::Column& column : profile_.columns)
            (vertex++)->uv.y = float(v + glm::dot(ring.points[column.point] - origin, axis));
    }

    /// Drops those of the newest vertices that the ring before has already.
    void shareVertices() {
        std::uint32_t end = row_.first;
        for (std::size_t i = 0; i < profile_.columns.size(); ++i) {
            const Vertex vertex = mesh_.vertices[row_.first + i];
            const bool known = same(vertex, mesh_.vertices[lastRow_[i]]);
            row_.shared.push_back(known ? lastRow_[i] : end);
            if (!known)
                mesh_.vertices[end++] = vertex;
        }
        mesh_.vertices.resize(end);
    }

    /// `slot` is its place in the writer's group.
    void addRing(const HeldRing& ring, std::size_t slot) {
        const bool twin = ring.link != Ring::Link::Band;
        mender_.rings.push_back(RingStart::atEndOf(mesh_, twin));
        const bool inOrder = !twin && isNewest(row_);
        lastRow_ = std::exchange(row_, {std::uint32_t(mesh_.vertices.size())});
        writer_.addVertices(slot, slot + 1);
        if (ring.textureAxis != Vec3(0))
            slideTexture(ring);
        if (twin && lastRow_.first != VertexRow::none)
            shareVertices();

        const bool moved = ring.gathered || ring.onCorner;
        const bool doubtful = std::exchange(lastWasMoved_, moved) || moved || ring.turnsSharply;
        if (ring.link != Ring::Link::None)
            addBand(ring, inOrder ? std::optional(slot) : std::nullopt, doubtful);
        if (ring.end != End::Neither && extrusion_.caps && profile_.area != 0)
            addCap(ring, ring.end == End::Last);
        if (origins_)
            noteOrigins(ring);
    }

    /// The writer can help with a `slot`, if the two rings' vertices are the newest and in order.
    void addBand(const Ring& ring, std::optional<std::size_t> slot, bool doubtful) {
        site_.budget.spend(2 * double(profile_.faces.size()));
        if (slot && !doubtful && writer_.isPlain(*slot)) {
            writer_.addPlainBands(1, ring.section.reflects());
            return;
        }
        for (std::size_t next = 0; next < profile_.faces.size(); ++next) {
            if (slot && doubtful)
                next = writer_.addSoundFaces(*slot, ring.section.reflects(), next);
            if (next == profile_.faces.size())
                return;
            const std::size_t face = profile_.faces[next];
            std::array quad{lastRow_[face], lastRow_[face + 1], row_[face + 1], row_[face]};
            // Beside a corner a quad may be concave, and then only one diagonal lies inside it.
            if (glm::dot(facing({quad[0], quad[1], quad[2]}), facing({quad[0], quad[2], quad[3]})) < 0)
                std::rotate(quad.begin(), quad.begin() + 1, quad.end());
            addFace({quad[0], quad[1], quad[2]}, ring, doubtful);
            addFace({quad[0], quad[2], quad[3]}, ring, doubtful);
        }
    }

    glm::vec3 facing(const Corners& corners) const {
        const glm::vec3& first = mesh_.vertices[corners[0]].position;
        return glm::cross(mesh_.vertices[corners[1]].position - first, mesh_.vertices[corners[2]].position - first);
    }

    static bool same(const Vertex& a, const Vertex& b) {
        return a.position == b.position && a.uv == b.uv && glm::distance(a.normal, b.normal) < 1e-5F;
    }

    void addFace(Corners corners, const Ring& ring, bool doubtful) {
        if (ring.section.reflects())
            std::swap(corners[1], corners[2]);
        // The two sides of a crowded hairpin overlap. A loop needs such faces to stay closed; a ribbon does not.
        if (!profile_.loop && !extrusion_.caps &&
            (ring.link == Ring::Link::Bevel ? !isSound(placesOf(mesh_, corners), normalsOf(mesh_, corners))
                                            : !doubtful && isFlat(placesOf(mesh_, corners))))
            return;
        addTriangle(mesh_, corners, doubtful, mender_.unsound);
    }

    const FillTriangles& capTriangles() {
        if (!cap_)
            cap_ = fillPolygon(profile_.points, profile_.holeStarts);
        if (!cap_) {
            throw Error(Text::tr("the caps of \"{0}\" cannot be filled: each hole must lie inside the profile, and no "
                                 "lines may cross",
                                 extrusion_.name));
        }
        return *cap_;
    }

    void addCap(const Ring& ring, bool atEnd) {
        const Vec3 normal = ring.section.forward * (atEnd == (profile_.area < 0) ? 1.0 : -1.0);
        const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
        for (std::size_t i = 0; i < profile_.points.size(); ++i)
            addVertex(ring.points[i], normal, profile_.points[i] * Vec2(atEnd ? -1 : 1, -1) / extrusion_.tileSize);
        site_.budget.spend(double(capTriangles().size()));
        const bool reversed = atEnd == ring.section.reflects();
        const auto index = [&](std::size_t point) { return first + static_cast<std::uint32_t>(point); };
        for (const auto& [a, b, c] : capTriangles())
            addTriangle(mesh_, {index(a), index(reversed ? c : b), index(reversed ? b : c)}, ring.gathered,
                        mender_.unsound);
    }

    const BuildSite& site_;
    std::vector<VertexOrigin>* origins_;
    const std::size_t firstOrigin_ = origins_ ? origins_->size() : 0;
    const Extrusion& extrusion_;
    Profile profile_;
    SweepSettings settings_;
    double tilesPerMetre_ = 1;
    double firstV_ = 0;
    Mesh mesh_;
    RingWriter writer_;
    std::optional<FillTriangles> cap_;
    bool lastWasMoved_ = false;
    VertexRow row_;
    VertexRow lastRow_;
    Mender mender_{mesh_};
};

} // namespace

double expectedTriangles(const Deck& deck, const Extrusion& extrusion) {
    const Curve& curve = deck.curve();
    const Profile profile(extrusion);
    const SweepSettings settings = sweepSettings(extrusion, profile, {});
    double steps = 0;
    for (const Stretch& stretch : stretchesOf(deck, extrusion)) {
        if (!profile.faces.empty() && stretch.length() > 0)
            steps += std::max(leastSteps(curve, stretch, settings), double(countCorners(curve, stretch)));
    }
    return 2 * double(profile.faces.size()) * steps;
}

Mesh extrude(const BuildSite& site, const Extrusion& extrusion, std::vector<Fold>* folds,
             std::vector<VertexOrigin>* origins) {
    return Extruder(site, extrusion, origins).run(folds);
}

} // namespace batten
