#include "app/render/scenery.h"

#include "app/reference_files/reference_file.h"
#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/assets/image.h"
#include "io/assets/surroundings.h"
#include "io/terrain/scene_terrain.h"
#include "io/text.h"
#include "model/junctions/site_meshes.h"
#include "model/motion/rider.h"
#include "viewport/stage/cars.h"
#include "viewport/stage/terrain_chunks.h"

#include <algorithm>
#include <set>

namespace batten {
namespace {

void addParts(const Scene& scene, Stage& stage, io::Notes& notes) {
    // A hidden road still shapes its junctions.
    std::vector<const SceneSpline*> needed;
    std::set<SplineId> visible;
    for (const SceneSpline& spline : scene.splines) {
        if (spline.visible || !spline.ties.empty())
            needed.push_back(&spline);
        if (spline.visible)
            visible.insert(spline.id);
    }
    const Paving paving = Paving::of(scene.splines, {});
    BuiltNetwork network = buildNetwork(needed, paving, {io::assetsWithGround(scene, {}, &paving), true});
    for (std::size_t i = 0; i < needed.size(); ++i) {
        for (const BuildWarning& warning : network.splines[i].warnings) {
            if (warning.kind == BuildWarning::Kind::Asset)
                notes.push_back(Text::tr("spline {0}: {1}", io::excerpt(needed[i]->name), warning.message));
        }
        if (needed[i]->visible && !network.splines[i].parts.empty())
            stage.push_back({.full = Drawable::of(std::move(network.splines[i]))});
    }
    for (std::size_t i = 0; i < network.sites.size(); ++i) {
        const auto isVisible = [&](const JunctionSite::Arm& arm) { return visible.contains(arm.spline); };
        if (!network.sites[i].built.parts.empty() && std::ranges::any_of(network.paving.sites()[i]->arms, isVisible))
            stage.push_back({.full = Drawable::of(std::move(network.sites[i].built))});
    }
}

void addReferences(const SceneSettings& settings, Stage& stage, io::Notes& notes) {
    for (const Reference& reference : settings.references) {
        try {
            if (reference.visible) {
                stage.push_back(
                    app::readReferenceFile(io::assetFile(settings.folder, reference.path), reference.kind, {})
                        .placed(reference, app::usualReferenceBrightness));
            }
        } catch (const Error& error) {
            notes.emplace_back(error.what());
        }
    }
}

StageSource terrainOf(const Scene& scene, io::Notes& notes) {
    std::shared_ptr<const Texture> colors;
    try {
        if (const std::string& path = scene.settings.terrain.value().colorImage; !path.empty())
            colors = std::make_shared<const Texture>(io::readTextureFile(io::assetFile(scene.settings.folder, path)));
    } catch (const Error& error) {
        notes.emplace_back(error.what());
    }
    return [field = io::carvedTerrain(scene).field, colors, chunks = TerrainChunks()](
               const PixelSize& pixelSize, Stage& stage) mutable { chunks.addTo(stage, *field, colors, pixelSize); };
}

StageSource trainOf(const SceneSpline& spline, const SceneSettings& settings, const double& time, io::Notes& notes) {
    std::string fault;
    const Drawable car = drawableCar(spline.motion.value().train.value(), io::assetsOf(settings), fault);
    if (!fault.empty())
        notes.push_back(Text::tr("spline {0}: {1}", io::excerpt(spline.name), fault));
    return [car, rider = Rider(spline), &time](const PixelSize&, Stage& stage) { addCars(stage, car, rider, time); };
}

} // namespace

std::vector<StageSource> stageOf(const Scene& scene, const cli::RenderRequest& request, const double& time,
                                 io::Notes& notes) {
    Stage fixed;
    if (request.meshes)
        addParts(scene, fixed, notes);
    if (request.lit)
        addReferences(scene.settings, fixed, notes);
    std::vector<StageSource> sources{
        [fixed](const PixelSize&, Stage& stage) { stage.insert(stage.end(), fixed.begin(), fixed.end()); }};
    if (scene.settings.terrain && scene.settings.terrain->visible)
        sources.push_back(terrainOf(scene, notes));
    for (const SceneSpline& spline : scene.splines) {
        if (request.meshes && spline.visible && spline.motion && spline.motion->train)
            sources.push_back(trainOf(spline, scene.settings, time, notes));
    }
    return sources;
}

} // namespace batten
