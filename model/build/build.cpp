#include "model/build/build.h"

#include "model/base/parallel.h"
#include "model/build/bend.h"
#include "model/build/build_steps.h"
#include "model/build/built_in_models.h"
#include "model/build/fill_mesh.h"
#include "model/build/hang.h"
#include "model/build/place.h"
#include "model/build/spans.h"
#include "model/scene/materials.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <utility>

namespace batten {
namespace {

constexpr Color placeholderColor{255, 64, 200};

/// The copies of a box, each with a texture in metres however it is scaled.
BuiltPart withTexturesInMetres(BuiltPart part, const Submesh& box, std::span<const Copy> copies) {
    const Vec3 size = box.mesh.bounds().size();
    Mesh all;
    for (const Copy& copy : copies) {
        Submesh own = box;
        Mesh scaled = boxMesh(size * glm::max(copy.scale, 1e-9));
        for (std::size_t i = 0; Vertex & vertex : scaled.vertices) {
            own.mesh.vertices[i++].uv = vertex.uv;
            vertex.position = copy.position + copy.rotation * Vec3(vertex.position);
            vertex.normal = copy.rotation * Vec3(vertex.normal);
        }
        part.unshared.emplace_back(copy, std::make_shared<const Model>(Model{{std::move(own)}}));
        all.append(std::move(scaled));
    }
    part.model = std::make_shared<const Model>(Model{{{std::move(all), box.material}}});
    return part;
}

std::shared_ptr<const Model> dressed(Model model, const Material& material) {
    for (Submesh& submesh : model.submeshes)
        submesh.material = material;
    return std::make_shared<const Model>(std::move(model));
}

Trail trailOf(std::span<const VertexOrigin> origins) {
    constexpr std::uint32_t strandsOnALine = 4096;
    Trail trail;
    trail.reserve(origins.size());
    for (const auto& [distance, column, line] : origins)
        trail.emplace_back(distance,
                           column == VertexOrigin::onCap ? -1 : float(column + strandsOnALine * unsigned(line)));
    return trail;
}

Copy placingOf(const Transform& transform) {
    return {transform.translation, glm::quat_cast(transform.rotationMatrix())};
}

/// Builds one spline in two steps, so that every file and every limit is checked before any memory is taken.
class SplineBuilder {
public:
    SplineBuilder(const SceneSpline& spline, const BuildOptions& options)
        : ownCurve_(spline.parts.empty() ? Curve() : Curve(spline)), curve_(ownCurve_),
          trimmed_(asBuilt(spline, &curve_)), spline_(trimmed_ ? *trimmed_ : spline), options_(options) {}
    SplineBuilder(const SceneSpline& spline, const Curve& curve, const BuildOptions& options,
                  std::vector<PartTrace>* traces)
        : curve_(curve), spline_(spline), options_(options), traces_(traces) {}

    void prepare(Budget& expected) {
        if (curve_.empty())
            return;
        deck_.emplace(curve_, spline_);
        for (std::size_t i = 0; i < spline_.parts.size(); ++i) {
            if (!partEnabled(spline_.parts[i]))
                continue;
            Job& job = jobs_.emplace_back(Job{{i, exportedName(spline_.parts, i), nullptr, {Copy()}}});
            std::visit([&](const auto& part) { preparePart(part, job, expected); }, spline_.parts[i]);
        }
    }

    Built build(Budget& budget, const Progress& progress) {
        for (std::size_t i = 0; i < jobs_.size(); ++i) {
            const Progress share = partOf(progress, i, jobs_.size());
            report(share, 0);
            Job& job = jobs_[i];
            const BuildSite site{*deck_, built_.placing, budget, share};
            const std::size_t before = built_.parts.size();
            std::visit([&](const auto& kind) { buildPart(site, kind, job); }, spline_.parts[job.result.source]);
            if (built_.parts.size() == before)
                noteEmpty(job.result);
            for (const Fold& fold : job.folds) {
                warn(BuildWarning::Kind::Fold, job.result,
                     Text::tr("the inner edge is gathered from {0:.2f} m to {1:.2f} m, where the turn is too tight "
                              "for its width",
                              fold.from, fold.to),
                     fold.from, fold.to);
            }
        }
        return std::move(built_);
    }

    std::map<std::size_t, Dress> dresses() const {
        std::map<std::size_t, Dress> all;
        for (const Job& job : jobs_) {
            if (std::holds_alternative<Extrusion>(spline_.parts[job.result.source]))
                all.emplace(job.result.source, job.dress);
        }
        return all;
    }

private:
    struct Job {
        BuiltPart result;
        Dress dress;
        std::vector<Prop> props;
        std::vector<Fold> folds;
    };

    PlaceRules rulesOf(const Placement& placement, const Job& job) const {
        return {spline_, placement, job.props, options_.assets};
    }

    void preparePart(const Extrusion& extrusion, Job& job, Budget& expected) {
        expected.spend(extrusion.hang ? 0 : expectedTriangles(*deck_, extrusion));
        job.dress.materials[{}] = materialOf(extrusion.surface, job.result);
        for (const std::string& name : extrusion.edgeMaterials) {
            if (name != extrusion.surface.material && !job.dress.materials.contains(name))
                job.dress.materials[name] = sharedMaterial(name, job.result);
        }
        if (extrusion.paint.channel.empty())
            return;
        if (const Channel* channel = spline_.findChannel(extrusion.paint.channel)) {
            Ruler ruler(curve_);
            job.dress.paintChannel = MeasuredChannel::of(*channel, ruler);
        } else {
            warn(BuildWarning::Kind::Asset, job.result,
                 Text::tr("it has no vertex colours, because the spline has no channel named \"{0}\"",
                          extrusion.paint.channel));
        }
    }

    void preparePart(const Placement& placement, Job& job, Budget& expected) {
        const bool bent = placement.mode == PlaceMode::Bend;
        std::size_t fewestTriangles = limits::triangles;
        for (const auto& [path, weight] :
             placement.models.empty() ? std::vector<WeightedModel>{{placement.model}} : placement.models) {
            // A bent model is mirrored by the curve that carries it.
            Prop& prop =
                job.props.emplace_back(modelOf(placement, path, job.result), placement, curve_.mirrored() && !bent);
            prop.weight = weight;
            fewestTriangles = std::min(fewestTriangles, prop.model->triangleCount());
        }
        const double repeats = expectedRepeats(*deck_, rulesOf(placement, job));
        expected.spend(repeats * double(fewestTriangles), bent ? 0 : repeats);
    }

    void preparePart(const Fill& fill, Job& job, Budget&) {
        job.dress.materials[{}] = materialOf(fill.surface, job.result);
    }

    void keep(BuiltPart part, std::shared_ptr<const Model> model, PartTrace trace = {}) {
        part.model = std::move(model);
        if (part.triangleCount() == 0)
            return;
        built_.parts.push_back(std::move(part));
        if (traces_)
            traces_->push_back(std::move(trace));
    }

    Mesh hangingMesh(const BuildSite& site, const Extrusion& extrusion, const Job& job,
                     std::vector<VertexOrigin>* origins) {
        const Placement* poles = findPlacement(spline_.parts, extrusion.hang->between);
        const auto carrier = std::ranges::find(jobs_, poles, [&](const Job& other) {
            return std::get_if<Placement>(&spline_.parts[other.result.source]);
        });
        if (!poles || carrier == jobs_.end() || poles->mode == PlaceMode::Bend) {
            warn(BuildWarning::Kind::Empty, job.result,
                 Text::tr("it hangs between \"{0}\", but no copies of that name are placed", extrusion.hang->between));
            return {};
        }
        Budget uncounted;
        const Placed placed =
            placeCopies({site.deck, site.placing, uncounted, site.progress}, rulesOf(*poles, *carrier), true);
        Mesh mesh;
        for (const Cable& cable : cablesOf(curve_, extrusion, placed.lines)) {
            const Curve curve(cable.spline);
            const std::size_t first = mesh.vertices.size();
            mesh.append(
                extrude({Deck(curve), site.placing, site.budget, site.progress}, asCable(extrusion), nullptr, origins));
            if (origins)
                cable.carryBack(curve, std::span(*origins).subspan(first));
        }
        return mesh;
    }

    void buildPart(const BuildSite& site, const Extrusion& extrusion, Job& job) {
        std::vector<VertexOrigin> origins;
        auto* wanted = job.dress.needsOrigins() || traces_ ? &origins : nullptr;
        Mesh mesh =
            extrusion.hang ? hangingMesh(site, extrusion, job, wanted) : extrude(site, extrusion, &job.folds, wanted);
        // An extrusion has no second UVs, so they can carry its trail through the dressing.
        if (traces_)
            mesh.secondUvs = trailOf(origins);
        Model model = dressExtrusion(std::move(mesh), extrusion, job.dress, origins, site.budget);
        PartTrace trace;
        for (Submesh& submesh : model.submeshes)
            trace.submeshes.push_back(std::exchange(submesh.mesh.secondUvs, {}));
        keep(job.result, std::make_shared<const Model>(std::move(model)), std::move(trace));
    }

    void buildPart(const BuildSite& site, const Placement& placement, Job& job) {
        if (placement.mode == PlaceMode::Bend) {
            PartTrace trace;
            Model bent = bendModel(site, placement, job.props, job.folds, traces_ ? &trace.submeshes : nullptr);
            keep(job.result, std::make_shared<const Model>(std::move(bent)), std::move(trace));
            return;
        }
        Placed placed = placeCopies(site, rulesOf(placement, job), false);
        for (std::size_t i = 0; i < job.props.size(); ++i) {
            const std::shared_ptr<const Model>& model = job.props[i].model;
            if (placement.isBox() && placement.isSupport() && !model->submeshes.empty() &&
                model->submeshes.front().material.texture) {
                const BuiltPart boxes = withTexturesInMetres(job.result, model->submeshes.front(), placed.copies[i]);
                Trail trail;
                for (const float distance : placed.distances[i])
                    trail.insert(trail.end(), model->submeshes.front().mesh.vertices.size(), {distance, -1});
                keep(boxes, boxes.model, {{std::move(trail)}});
                continue;
            }
            BuiltPart copies = job.result;
            copies.copies = std::move(placed.copies[i]);
            copies.instanced = true;
            keep(std::move(copies), model, {.copies = std::move(placed.distances[i])});
        }
        for (const Placed::Gap& gap : placed.gaps) {
            warn(BuildWarning::Kind::Remainder, job.result,
                 Text::tr("the copies leave a gap of {0:.3f} m at the end", gap.metres), gap.from, gap.to);
        }
        if (placed.withoutGround > 0) {
            warn(BuildWarning::Kind::Empty, job.result,
                 Text::tr("copies with no reference mesh below or above them: {0}",
                          Text::count(double(placed.withoutGround))));
        }
    }

    void buildPart(const BuildSite& site, const Fill& fill, Job& job) {
        if (!curve_.closed()) {
            warn(BuildWarning::Kind::Empty, job.result,
                 Text::tr("nothing is filled, because the spline is not closed"));
        } else if (!fill.island) {
            Mesh mesh = fillMesh(site, fill, options_.assets.islands);
            keep(job.result, std::make_shared<const Model>(Model{{{std::move(mesh), job.dress.materials[{}]}}}));
        }
    }

    /// A part that waits for a bend, a marker, a range's end or a second pole has nothing to say until there is one.
    void noteEmpty(const BuiltPart& result) {
        const Part& part = spline_.parts[result.source];
        const Side side = partEdge(part).side;
        const auto* placement = std::get_if<Placement>(&part);
        const auto* extrusion = std::get_if<Extrusion>(&part);
        const auto* fill = std::get_if<Fill>(&part);
        const bool waits = (fill && fill->island) || (extrusion && extrusion->hang) || side == Side::Outside ||
                           side == Side::Inside ||
                           (placement && (placement->mode > PlaceMode::Points || placement->downToSurface));
        if (waits || (!built_.warnings.empty() && built_.warnings.back().source == result.source &&
                      built_.warnings.back().kind == BuildWarning::Kind::Empty))
            return;
        warn(BuildWarning::Kind::Empty, result,
             side == Side::Between && !deck_->hasWidth()
                 ? Text::tr("nothing is built between the edges, because the spline has no width")
                 : Text::tr("nothing is built, because its shape has no size or does not fit in its range"));
    }

    void warn(BuildWarning::Kind kind, const BuiltPart& part, const std::string& cause, double from = 0,
              double to = 0) {
        built_.warnings.push_back({kind, part.source, from, to, part.name + ": " + cause});
    }

    /// Nothing if the file cannot be read and placeholders are allowed.
    template <typename Asset>
    Asset fetch(const std::function<Asset(const std::string&)>& source, const std::string& path,
                const BuiltPart& part) {
        try {
            if (!source)
                throw Error(Text::tr("{0}: files cannot be read here", path));
            return source(path);
        } catch (const Error& error) {
            if (!options_.placeholders)
                throw Error(part.name + ": " + error.what());
            warn(BuildWarning::Kind::Asset, part, error.what());
            return nullptr;
        }
    }

    Material sharedMaterial(const std::string& name, const BuiltPart& part) {
        const SharedMaterial* shared = findMaterial(options_.assets.materials, name);
        if (!shared) {
            const std::string cause = Text::tr("the document has no material named \"{0}\"", name);
            if (!options_.placeholders)
                throw Error(part.name + ": " + cause);
            warn(BuildWarning::Kind::Asset, part, cause);
        }
        Material material = materialOf(shared ? shared->surface : Surface{placeholderColor}, part);
        material.name = name;
        material.shared = true;
        return material;
    }

    Material materialOf(const Surface& surface, const BuiltPart& part) {
        if (!surface.material.empty())
            return sharedMaterial(surface.material, part);
        const Color& color = surface.color;
        Material material{.name = part.name,
                          .color = linearColor(color),
                          .metallic = surface.metallic,
                          .roughness = surface.roughness,
                          .doubleSided = surface.doubleSided,
                          .blended = color.alpha < 255};
        const auto image = [&](const std::string& path) {
            return path.empty() ? nullptr : fetch(options_.assets.texture, path, part);
        };
        material.texture = image(surface.texture);
        material.normalMap = image(surface.normalMap);
        material.roughnessMap = image(surface.roughnessMap);
        material.occlusionMap = image(surface.occlusionMap);
        if (material.roughnessMap)
            material.roughness = 1;
        if (material.texture)
            material.color = Vec4(1, 1, 1, material.color.a);
        else if (surface.pattern != Pattern::None && options_.assets.pattern)
            material.texture = options_.assets.pattern(surface.pattern);
        return material;
    }

    std::shared_ptr<const Model> modelOf(const Placement& placement, const std::string& path, BuiltPart& part) {
        if (!path.empty()) {
            if (auto model = isBuiltInModel(path) ? builtInModel(path, options_.assets)
                                                  : fetch(options_.assets.model, path, part)) {
                for (const std::string& note : model->notes)
                    warn(BuildWarning::Kind::Asset, part, note);
                return placement.surface.material.empty() ? model
                                                          : dressed(*model, materialOf(placement.surface, part));
            }
            part.placeholder = true;
        }
        Model box;
        box.submeshes.push_back({boxMesh(placement.box.value_or(Vec3(0.5 / placement.size))),
                                 materialOf(part.placeholder ? Surface{placeholderColor} : placement.surface, part)});
        return std::make_shared<const Model>(std::move(box));
    }

    const Curve ownCurve_;
    const Curve& curve_;
    const std::optional<SceneSpline> trimmed_;
    const SceneSpline& spline_;
    const BuildOptions& options_;
    std::vector<PartTrace>* traces_ = nullptr;
    std::optional<Deck> deck_;
    std::vector<Job> jobs_;
    Built built_{placingOf(spline_.transform)};
};

Built buildAlone(SplineBuilder builder, const Progress& progress) {
    Budget expected;
    builder.prepare(expected);
    Budget budget;
    return builder.build(budget, progress);
}

} // namespace

std::optional<SceneSpline> asBuilt(const SceneSpline& spline, const Curve* measured) {
    std::optional<SceneSpline> built = withRoadsideOffSpans(spline, measured);
    if (spline.heartline == 0)
        return built;
    // A cable's offset is from its poles, and that of a copy on the ground from there.
    const Overloaded lower{[&](Extrusion& part) { part.offset.y -= part.hang ? 0 : spline.heartline; },
                           [&](Placement& part) { part.offset.y -= part.onGround ? 0 : spline.heartline; },
                           [](Fill&) {}};
    for (Part& part : (built ? *built : built.emplace(spline)).parts)
        std::visit(lower, part);
    return built;
}

Mat4 Copy::matrix() const {
    return glm::scale(glm::translate(Mat4(1), position) * glm::mat4_cast(rotation), scale);
}

std::size_t Built::triangleCount() const {
    std::size_t count = 0;
    for (const BuiltPart& part : parts)
        count += part.triangleCount();
    return count;
}

std::size_t Built::copyCount() const {
    std::size_t count = 0;
    for (const BuiltPart& part : parts)
        count += part.instanced ? part.copies.size() : part.unshared.size();
    return count;
}

Box Built::bounds() const {
    Box box;
    for (const BuiltPart& part : parts) {
        const Box own = part.model->bounds();
        for (const Copy& copy : part.copies)
            box.add(placedBounds(own, placing.matrix() * copy.matrix()));
    }
    return box;
}

Built buildSpline(const SceneSpline& spline, const BuildOptions& options) {
    return buildAlone({spline, options}, options.progress);
}

Built buildOnCurve(const SceneSpline& spline, const Curve& curve, const BuildOptions& options,
                   std::vector<PartTrace>* traces) {
    return buildAlone({spline, curve, options, traces}, options.progress);
}

std::vector<Built> buildSplines(std::span<const SceneSpline* const> splines, const BuildOptions& options) {
    // Each spline counts for itself, and the counts are summed in order, so the same one always passes a limit.
    const auto forEachSpline = [&](const Progress& progress, const auto& step) {
        std::vector<Budget> budgets(splines.size());
        Budget whole;
        std::size_t summed = 0;
        try {
            forEachInParallel(
                splines.size(), progress, [&](std::size_t i, const Progress& own) { step(i, budgets[i], own); },
                [&](std::size_t i) {
                    whole.spend(budgets[i]);
                    ++summed;
                });
        } catch (const Error& error) {
            throw Error(Text::tr("spline \"{0}\": {1}", splines[summed]->name, error.what()));
        }
    };
    std::vector<std::optional<SplineBuilder>> builders(splines.size());
    forEachSpline({}, [&](std::size_t i, Budget& expected, const Progress&) {
        builders[i].emplace(*splines[i], options).prepare(expected);
    });
    std::vector<Built> results(splines.size());
    forEachSpline(options.progress, [&](std::size_t i, Budget& budget, const Progress& progress) {
        results[i] = builders[i]->build(budget, progress);
        builders[i].reset();
    });
    return results;
}

std::map<std::size_t, Dress> dressesOf(const SceneSpline& spline, const BuildOptions& options) {
    SplineBuilder builder(spline, options);
    Budget expected;
    builder.prepare(expected);
    return builder.dresses();
}

void requireRoomToBuild(const SceneSpline& spline) {
    const BuildOptions withoutFiles{.placeholders = true};
    Budget expected;
    SplineBuilder(spline, withoutFiles).prepare(expected);
}

} // namespace batten
