#include "model/junctions/site_meshes.h"

#include "model/base/parallel.h"
#include "model/build/budget.h"
#include "model/build/pattern.h"
#include "model/build/profile_edits.h"
#include "model/curve/nearest.h"
#include "model/scene/deck.h"

#include <algorithm>
#include <set>

namespace batten {
namespace {

/// A copy of the paving at each of two heights above it, and walls between. Without a top, the paving is the lid.
Mesh slabUnder(const Mesh& paved, const glm::vec3& up, double bottom, std::optional<double> top) {
    const auto layerAt = [&](double height, bool facesUp) {
        Mesh layer = paved;
        for (Vertex& vertex : layer.vertices)
            vertex = {vertex.position + vertex.normal * float(height), vertex.normal * (facesUp ? 1.0F : -1.0F),
                      vertex.uv};
        if (!facesUp)
            std::ranges::reverse(layer.indices);
        return layer;
    };
    Mesh slab = layerAt(bottom, false);
    std::set<std::pair<std::uint32_t, std::uint32_t>> rim;
    for (std::size_t i = 0; i < paved.indices.size(); ++i) {
        const std::uint32_t from = paved.indices[i];
        const std::uint32_t to = paved.indices[i % 3 == 2 ? i - 2 : i + 1];
        if (rim.erase({to, from}) == 0)
            rim.emplace(from, to);
    }
    for (const auto& [from, to] : rim) {
        const Vertex& a = paved.vertices[from];
        const Vertex& b = paved.vertices[to];
        const glm::vec3 along = glm::normalize(b.position - a.position);
        const auto first = std::uint32_t(slab.vertices.size());
        for (const auto& [corner, height] :
             {std::pair(&a, bottom), {&b, bottom}, {&b, top.value_or(0)}, {&a, top.value_or(0)}}) {
            slab.vertices.push_back({corner->position + corner->normal * float(height),
                                     glm::normalize(glm::cross(along, up)),
                                     {glm::dot(corner->position, along), -height}});
        }
        slab.indices.insert(slab.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    if (top)
        slab.append(layerAt(*top, true));
    return slab;
}

class SiteBuilder {
public:
    SiteBuilder(const JunctionSite& site, const BuildOptions& options) : site_(site), options_(options) {
        result_.built.placing = {site.frame.translation, glm::quat_cast(site.frame.rotationMatrix())};
    }

    BuiltSite run() {
        if (site_.look)
            addPaving(*site_.look);
        for (std::size_t i = 0; i < site_.trims.size(); ++i)
            addTrim(i);
        return std::move(result_);
    }

private:
    void addPaving(Extrusion look) {
        // This pattern has lane lines painted in.
        if (look.surface.pattern == Pattern::Road) {
            look.surface.pattern = Pattern::Asphalt;
            look.surface.color =
                look.surface.color == naturalColor(Pattern::Road) ? naturalColor(Pattern::Asphalt) : look.surface.color;
            look.tileSize = Vec2(1.5);
        }
        addMesh(site_.paved, look);
        const glm::vec3 up = site_.frame.inverseLinear() * site_.surface.view().up();
        for (Extrusion slab : site_.slabs) {
            const auto [low, high] = profileBounds(slab.profile);
            const double lift = slab.offset.y - site_.level;
            const bool isRoadway = slab == site_.look;
            slab.name += isRoadway ? " underside" : "";
            slab.collision = isRoadway ? Collision::None : slab.collision; // Its rim would be a seam at each mouth.
            addMesh(slabUnder(site_.paved, up, low.y + lift, isRoadway ? std::nullopt : std::optional(high.y + lift)),
                    slab);
        }
        if (!site_.markings.indices.empty())
            addMesh(site_.markings, {.name = "Markings",
                                     .surface = {.color = {236, 236, 228}, .roughness = 0.7},
                                     .collision = Collision::None});
    }

    /// Its material is the one that the part would have on a spline, so that exports hold it once.
    void addMesh(Mesh mesh, const Extrusion& like) {
        SceneSpline swatch;
        swatch.points = {{}, {.position = axisX}};
        swatch.parts = {Extrusion{.name = like.name, .profile = {{0, 0}, {1, 0}}, .surface = like.surface}};
        BuiltPart part = buildSpline(swatch, options_).parts.at(0);
        for (Vertex& vertex : mesh.vertices)
            vertex.uv /= glm::vec2(like.tileSize);
        part.model = std::make_shared<const Model>(Model{{{std::move(mesh), part.model->submeshes.at(0).material}}});
        part.source = result_.parts.size();
        result_.parts.emplace_back(like);
        result_.built.parts.push_back(std::move(part));
    }

    /// Each sleeper grows by as much as its bed has.
    void lengthenSleepers(BuiltPart& part, const SceneSpline& bed, const Copy& placing, const Vec2& oneTrack) const {
        const Curve curve(bed);
        const Deck deck(curve, bed);
        const Box bounds = part.model->bounds();
        for (Copy& copy : part.copies) {
            const Frame frame =
                curve.frameAtDistance(nearest(curve, placing.position + placing.rotation * copy.position).distance);
            const Vec2 growth = glm::max(deck.widthsAt(frame) - oneTrack, 0.0);
            const Vec3 right = glm::conjugate(placing.rotation) * frame.right() * (curve.mirrored() ? -1.0 : 1.0);
            const Vec3 inModel = glm::abs(glm::conjugate(copy.rotation) * right);
            const int axis = std::ranges::max(std::array{0, 1, 2}, {}, [&](int each) { return inModel[each]; });
            copy.scale[axis] += (growth.x + growth.y) / std::max(bounds.size()[axis], 1e-3);
            copy.position += right * (growth.y - growth.x) / 2.0;
        }
    }

    void addTrim(std::size_t index) {
        const SceneSpline& trim = site_.trims[index];
        Built built = buildSpline(trim, options_);
        if (result_.built.parts.empty())
            result_.built.placing = built.placing;
        std::map<std::size_t, std::size_t> seen; // How many built parts each source has had.
        for (BuiltPart& part : built.parts) {
            const Part& source = trim.parts[part.source];
            const auto* placement = std::get_if<Placement>(&source);
            if (placement && site_.kind == JunctionKind::Switch && placement->edge.side == Side::Centre &&
                !placement->isSupport() && part.instanced)
                lengthenSleepers(part, trim, built.placing, site_.trimWidths[index]);
            // Cables need a pole at each end, where the roads have theirs.
            if (placement && placement->mode == PlaceMode::Fit && !trim.closed && part.instanced &&
                part.copies.size() >= 2)
                part.copies = {part.copies.begin() + 1, part.copies.end() - 1};
            if (part.copies.empty())
                continue;
            const std::size_t nth = seen[part.source]++;
            keep(std::move(part), source, built.placing, nth);
        }
    }

    /// Joins it to the same part of an earlier corner, if there is one.
    void keep(BuiltPart part, const Part& source, const Copy& placing, std::size_t nth) {
        const Copy& own = result_.built.placing;
        const bool isInOwnFrame = placing.position == own.position && placing.rotation == own.rotation;
        for (Copy& copy : isInOwnFrame ? std::span<Copy>() : part.copies) {
            const Quat back = glm::conjugate(own.rotation);
            copy = {back * (placing.position + placing.rotation * copy.position - own.position),
                    back * placing.rotation * copy.rotation, copy.scale};
        }
        part.unshared.clear();
        const auto isAlike = [&](const BuiltPart& known) {
            const auto* a = std::get_if<Placement>(&source);
            const auto* b = std::get_if<Placement>(&result_.parts[known.source]);
            return known.name == part.name && known.instanced == part.instanced && nth == 0 && isInOwnFrame &&
                   std::ranges::equal(known.model->submeshes, part.model->submeshes, {}, &Submesh::material,
                                      &Submesh::material) &&
                   (!part.instanced || (a && b && a->models.empty() && a->box == b->box && a->model == b->model));
        };
        const auto known = std::ranges::find_if(result_.built.parts, isAlike);
        if (known == result_.built.parts.end()) {
            part.source = result_.parts.size();
            result_.parts.push_back(source);
            result_.built.parts.push_back(std::move(part));
        } else if (part.instanced) {
            known->copies.insert(known->copies.end(), part.copies.begin(), part.copies.end());
        } else {
            auto joined = std::make_shared<Model>(*known->model);
            for (std::size_t i = 0; i < joined->submeshes.size(); ++i)
                joined->submeshes[i].mesh.append(part.model->submeshes[i].mesh);
            known->model = std::move(joined);
        }
    }

    const JunctionSite& site_;
    const BuildOptions& options_;
    BuiltSite result_;
};

} // namespace

BuiltSite buildSite(const JunctionSite& site, const BuildOptions& options) {
    try {
        return SiteBuilder(site, options).run();
    } catch (const Error& error) {
        throw Error(Text::tr("junction \"{0}\": {1}", site.name, error.what()));
    }
}

BuiltNetwork buildNetwork(std::span<const SceneSpline* const> splines, const BuildOptions& options) {
    std::vector<const SceneSpline*> shown;
    std::ranges::copy_if(splines, std::back_inserter(shown), &SceneSpline::enabled);
    return buildNetwork(splines, Paving(shown, {}, keepAlive(options.progress)), options);
}

BuiltNetwork buildNetwork(std::span<const SceneSpline* const> splines, Paving paving, const BuildOptions& options) {
    BuiltNetwork network{std::move(paving)};
    std::vector<const SceneSpline*> shown(splines.begin(), splines.end());
    std::vector<std::optional<SceneSpline>> trimmed(splines.size());
    forEachInParallel(splines.size(), keepAlive(options.progress), [&](std::size_t i, const Progress&) {
        trimmed[i] = network.paving.trimmed(splines[i]->id);
        if (trimmed[i])
            shown[i] = &*trimmed[i];
    });
    network.splines = buildSplines(shown, options);

    Budget budget;
    const auto spend = [&](const Built& built) {
        budget.spend(double(built.triangleCount()), double(built.copyCount()));
    };
    std::ranges::for_each(network.splines, spend);
    const Paving::Sites& sites = network.paving.sites();
    network.sites.resize(sites.size());
    forEachInParallel(
        sites.size(), keepAlive(options.progress),
        [&](std::size_t i, const Progress& own) {
            network.sites[i] = buildSite(*sites[i], {options.assets, options.placeholders, own});
        },
        [&](std::size_t i) { spend(network.sites[i].built); });
    return network;
}

} // namespace batten
