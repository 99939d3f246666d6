#include "io/mesh/mesh_scene.h"

#include "io/assets/image.h"
#include "io/assets/surroundings.h"
#include "io/engines/engine_places.h"
#include "io/file_names.h"
#include "io/godot/import_hints.h"
#include "io/mesh/game_parts.h"
#include "io/mesh/recentring.h"
#include "io/mesh/ride_keys.h"
#include "io/text.h"
#include "model/base/thread_progress.h"
#include "model/build/train.h"
#include "model/curve/nearest.h"
#include "model/curve/table_error.h"
#include "model/junctions/site_meshes.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cstring>
#include <set>
#include <tuple>
#include <utility>

namespace batten::io {
namespace {

/// Hands out names that differ even to a tool or a file system that ignores case.
class NameBook {
public:
    explicit NameBook(Naming naming, std::optional<GodotNamed> inGodot = {}) : naming_(naming), inGodot_(inGodot) {}

    std::string take(std::string wanted, const char* fallback) {
        chanceToCancel();
        std::ranges::replace_if(
            wanted, [](unsigned char letter) { return letter < ' '; }, '_');
        // Godot would change these itself, and then not find the animation's settings.
        if (inGodot_ == GodotNamed::Animation)
            std::ranges::replace_if(
                wanted, [](char letter) { return std::strchr(".:@/\"%,[\\", letter) != nullptr; }, '_');
        std::string stem = wanted.empty() ? fallback : naming_ == Naming::OneWord ? asOneWord(wanted) : wanted;
        if (inGodot_)
            stem = withoutGodotHints(stem, *inGodot_);
        std::string name = stem;
        while (!used_.insert(caseFolded(name)).second)
            name = stem + '-' + std::to_string(++repeats_[stem] + 1);
        return name;
    }

private:
    Naming naming_;
    std::optional<GodotNamed> inGodot_;
    std::set<std::string> used_;
    std::map<std::string, int> repeats_;
};

class MeshSceneBuilder {
public:
    MeshSceneBuilder(const Target& target, Naming naming, Maps maps)
        : target_(target), maps_(maps), nodeNames_(naming, ifForGodot(GodotNamed::Node)),
          materialNames_(naming, ifForGodot(GodotNamed::Material)),
          rideNames_(naming, ifForGodot(GodotNamed::Animation)), imageNames_(Naming::OneWord) {}

    MeshScene run(const Paving& paved) {
        std::vector<const SceneSpline*> splines;
        for (const SceneSpline& spline : target_.scene.splines) {
            if (!spline.enabled)
                target_.notes.push_back(Text::tr("spline {0} is not enabled, so it is left out", excerpt(spline.name)));
            else if (std::optional<SceneSpline> moved = recentred(spline))
                splines.push_back(&scene_.recentredSplines.emplace_back(std::move(*moved)));
            else
                splines.push_back(&spline);
        }
        // Godot's own node is found by this name in the import settings.
        if (target_.options.engine == Engine::Godot)
            nodeNames_.take("AnimationPlayer", "");
        materialNames_.take(hiddenMaterialName, "");

        const bool forGame = target_.options.game != GameOptions();
        scene_.paving = Paving(splines, paved, keepAlive(target_.progress));
        BuildOptions options{assetsWithGround(target_.scene, target_.progress, &scene_.paving), false,
                             partOf(target_.progress, 0, 2)};
        BuiltNetwork network = buildNetwork(splines, scene_.paving, options);
        options.progress = [this](double) { report(target_.progress, 0.5); };
        std::vector<GameNode> nodes(splines.size() + network.sites.size());
        if (forGame) {
            nodes =
                gameNodes(splines, network, target_.options.game, target_.scene.settings.terrain.has_value(), options);
            game_.emplace(
                target_, [this](const std::string& name) { return nodeNames_.take(name, ""); },
                [this](SharedMesh mesh) { return addMesh(std::move(mesh)); });
        }
        std::vector<Built>& built = network.splines;
        scene_.splines.reserve(splines.size());
        for (std::size_t i = 0; i < splines.size(); ++i)
            scene_.splines.push_back({splines[i], nodeNames_.take(splines[i]->name, "Spline"), built[i].placing});
        for (const Built& each : built)
            addSharedMaterials(each);
        for (std::size_t i = 0; i < splines.size(); ++i)
            addSpline(scene_.splines[i], std::move(built[i]), nodes[i]);
        for (MeshSpline& spline : scene_.splines) {
            weighRounding(spline);
            spline.tableName = nodeNames_.take(spline.name + "_table", "");
            spline.riderName = nodeNames_.take(spline.name + "_rider", "");
            spline.rideName = rideNames_.take(spline.name, "");
            addCameraAndTrain(spline, options.assets);
        }
        scene_.allRidesName = rideNames_.take("Motion", "");
        std::map<SplineId, const SceneSpline*> byId;
        for (const SceneSpline* spline : splines)
            byId[spline->id] = spline;
        for (std::size_t i = 0; i < network.sites.size(); ++i)
            addJunction(*scene_.paving.sites()[i], std::move(network.sites[i]), nodes[splines.size() + i], byId);
        // Last, so that adding a marker never renames another kind of node.
        for (MeshSpline& spline : scene_.splines)
            addMarkers(spline);
        return std::move(scene_);
    }

private:
    std::optional<GodotNamed> ifForGodot(GodotNamed kind) const {
        const std::optional<Engine> engine = target_.options.engine;
        return engine == Engine::Godot || engine == Engine::Godot3 ? std::optional(kind) : std::nullopt;
    }

    void note(const MeshSpline& spline, const std::string& message) const {
        target_.notes.push_back(Text::tr("spline {0}: {1}", excerpt(spline.source->name), message));
    }

    /// Before the others, so that a part's own material cannot take one's name.
    void addSharedMaterials(const Built& built) {
        for (const BuiltPart& part : built.parts) {
            for (const Submesh& submesh : part.model->submeshes) {
                if (submesh.material.shared)
                    addMaterial(submesh.material);
            }
        }
    }

    void addSpline(MeshSpline& spline, Built built, GameNode& forGame) {
        for (const BuildWarning& warning : built.warnings)
            note(spline, warning.message);
        if (game_)
            game_->add(spline, built.parts, spline.source->parts, forGame);
        else
            addParts(spline, built.parts, spline.source->parts);
        if (spline.parts.empty() && Curve(*spline.source).length() == 0)
            note(spline, Text::tr("it has no length, so there is nothing to draw"));
    }

    void addJunction(const JunctionSite& site, BuiltSite built, GameNode& forGame,
                     const std::map<SplineId, const SceneSpline*>& splines) {
        if (!site.fault.empty()) {
            target_.notes.push_back(Text::tr("junction {0} cannot be built, because {1}; its roads are built whole",
                                             excerpt(site.name), site.fault));
        }
        if (built.built.parts.empty())
            return;
        MeshJunction& junction = scene_.junctions.emplace_back(MeshJunction{
            {splines.at(site.arms.front().spline), nodeNames_.take(site.name, "Junction"), built.built.placing},
            &site});
        std::span parts(built.built.parts);
        if (site.look && !game_) {
            junction.parts.push_back({junction.name, addMesh({junction.name, parts.front().model}), {Copy()}});
            parts = parts.subspan(1);
        }
        if (game_)
            game_->add(junction, parts, built.parts, forGame, site.look.has_value());
        else
            addParts(junction, parts, built.parts);
        for (MeshPart& part : junction.parts)
            part.extrusion = nullptr;
    }

    void addParts(MeshSpline& spline, std::span<BuiltPart> parts, const Parts& sources) {
        const std::map<std::size_t, MixedRow> rows = mixedRowsOf(parts, *spline.source);
        const std::size_t first = spline.parts.size();
        for (BuiltPart& part : parts) {
            const std::string name = nodeNames_.take(spline.name + '_' + part.name, "");
            const Part& source = sources[part.source];
            if (!part.unshared.empty()) {
                spline.parts.push_back(
                    {.name = name, .mesh = scene_.meshes.size(), .instanced = true, .meshForEachCopy = true});
                for (MeshPart& added = spline.parts.back(); const auto& [copy, model] : part.unshared) {
                    addMesh({added.copyName(added.copies.size()), model});
                    added.copies.push_back(copy);
                }
                continue;
            }
            const bool fromFile = std::holds_alternative<Placement>(source) && !std::get<Placement>(source).isBox();
            spline.parts.push_back(
                {name, addMesh({name, part.model, {}, fromFile}), std::move(part.copies), part.instanced});
            spline.parts.back().extrusion = std::get_if<Extrusion>(&source);
        }
        for (const auto& [index, row] : rows) {
            spline.parts[first + index].copyStem = spline.parts[first + row.firstPart].name;
            spline.parts[first + index].copyNumbers = row.numbers;
        }
    }

    void addCameraAndTrain(MeshSpline& spline, const Assets& assets) {
        const SceneSpline& source = *spline.source;
        if (source.camera)
            spline.cameraName = nodeNames_.take(spline.name + "_camera", "");
        if (!source.motion || !source.motion->train || source.points.empty() ||
            !(target_.options.animationSpeed || target_.options.withMeshes))
            return;
        const Train& train = *source.motion->train;
        spline.carMesh = addMesh({spline.name + "_car", carModel(train, assets), {}, !train.model.empty()});
        for (int car = 0; car < train.count; ++car)
            spline.carNames.push_back(nodeNames_.take(fmt::format("{}_car_{:04}", spline.name, car), ""));
    }

    void addMarkers(MeshSpline& spline) {
        if (spline.source->markers.empty())
            return;
        for (const auto& [marker, frame] : posedMarkers(spline.source->markers, Curve(inOwnFrame(*spline.source)))) {
            const std::string name =
                nodeNames_.take(spline.name + '_' + (marker.name.empty() ? "Marker" : marker.name), "");
            const RidePose pose = RidePose::of(frame);
            spline.markers.push_back({&marker, name, {pose.position, pose.rotation}, frame.distance});
        }
    }

    /// The file keeps the detail of a far spline, but what shows it may not.
    void weighRounding(MeshSpline& spline) const {
        const std::optional<Engine> engine = target_.options.engine;
        const double rounding = float32Floor(Curve(*spline.source));
        if (engine && engine != Engine::Unreal && engine != Engine::ThreeJs && spline.placing.position != Vec3(0))
            spline.engineRounding = rounding;
        constexpr double noticeable = 0x1p-8; // From 65 km out.
        if (rounding >= noticeable) {
            note(spline, Text::tr("this far from the origin, a program that works in 32-bit floats shows it about {0} "
                                  "off; recentre it, as --origin=auto does",
                                  describeGap(rounding, target_.scene.settings.flat)));
        }
    }

    std::size_t addMesh(SharedMesh mesh) {
        const auto [entry, isNew] = meshes_.try_emplace(mesh.model.get(), scene_.meshes.size());
        if (isNew) {
            for (const Submesh& submesh : mesh.model->submeshes) {
                mesh.materials.push_back(addMaterial(submesh.material));
                if (!submesh.mesh.colors.empty())
                    scene_.paintedMaterials.insert(mesh.materials.back());
            }
            scene_.meshes.push_back(std::move(mesh));
        }
        return entry->second;
    }

    std::size_t addMaterial(const Material& material) {
        std::vector<std::size_t>& alike =
            materialsByLook_[material.shared ? Look{material.name, 0, 0, 0, 0, 0, 0}
                                             : Look{material.name, material.color.r, material.color.g, material.color.b,
                                                    material.color.a, material.roughness, material.metallic}];
        for (const std::size_t index : alike) {
            if (const Material& known = materials_[index]; (known.shared && material.shared) || known == material)
                return index;
        }
        const std::size_t index = alike.emplace_back(materials_.size());
        materials_.push_back(material);
        Material& added = scene_.materials.emplace_back(material);
        added.name = materialNames_.take(material.name, "Material");
        suitMapsToFormat(added);
        for (const auto member : materialTextures) {
            if (const auto& texture = added.*member; texture && !scene_.imageNames.contains(texture))
                scene_.imageNames[texture] =
                    imageNames_.take(texture->name, "Image") + (texture->isPng() ? ".png" : ".jpg");
        }
        return index;
    }

    void suitMapsToFormat(Material& material) {
        const auto convert = [&](std::shared_ptr<const Texture>& map, int channel) {
            if (!map)
                return;
            std::shared_ptr<const Texture>& converted = convertedMaps_[{map, channel}];
            if (!converted)
                converted = maps_ == Maps::Grey ? channelAsGrey(map, channel) : packedRoughness(*map);
            map = converted;
        };
        // In glTF the map's blue multiplies the metal, so it matters only where there is some.
        if (maps_ == Maps::Grey || material.metallic > 0)
            convert(material.roughnessMap, 1);
        if (maps_ == Maps::Grey)
            convert(material.occlusionMap, 0);
        else if (material.roughnessMap)
            material.metallicRoughnessMap = std::exchange(material.roughnessMap, nullptr);
    }

    using Look = std::tuple<std::string, double, double, double, double, double, double>;

    const Target& target_;
    Maps maps_;
    std::map<std::pair<std::shared_ptr<const Texture>, int>, std::shared_ptr<const Texture>> convertedMaps_;
    NameBook nodeNames_;
    NameBook materialNames_;
    NameBook rideNames_;
    NameBook imageNames_;
    std::optional<GameParts> game_;
    std::map<const Model*, std::size_t> meshes_;
    std::vector<Material> materials_; ///< As built, before they were renamed.
    std::map<Look, std::vector<std::size_t>> materialsByLook_;
    MeshScene scene_;
};

} // namespace

std::map<std::size_t, MixedRow> mixedRowsOf(std::span<const BuiltPart> parts, const Spline& spline) {
    std::map<std::size_t, std::vector<std::size_t>> bySource;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].instanced && parts[i].unshared.empty())
            bySource[parts[i].source].push_back(i);
    }
    std::map<std::size_t, MixedRow> rows;
    for (const auto& [source, shares] : bySource) {
        if (shares.size() < 2)
            continue;
        const Curve curve(inOwnFrame(spline));
        std::vector<std::tuple<double, std::size_t, std::size_t>> order; // Millimetres along, a part and its copy.
        for (const std::size_t part : shares) {
            const std::vector<Copy>& copies = parts[part].copies;
            rows[part] = {shares.front(), std::vector<std::size_t>(copies.size())};
            for (std::size_t copy = 0; copy < copies.size(); ++copy)
                order.emplace_back(std::round(nearest(curve, copies[copy].position).distance * 1000), part, copy);
        }
        std::ranges::sort(order);
        for (std::size_t number = 0; const auto& [along, part, copy] : order)
            rows[part].numbers[copy] = number++;
    }
    return rows;
}

std::string MeshPart::copyName(std::size_t index) const {
    if (!copyNumbers.empty())
        return fmt::format("{}_{:04}{}", copyStem, copyNumbers[index], collider ? "_00" : "");
    return instanced ? fmt::format("{}_{:04}", name, index) : name;
}

int MeshSpline::addNodes(const std::function<int(const std::string&, const Copy&, int, int)>& add) const {
    const bool hasOwnMesh = !parts.empty() && parts.front().name == name;
    const int root = add(name, placing, -1, hasOwnMesh ? int(parts.front().mesh) : -1);
    std::vector<int> chunkNodes;
    for (const MeshChunk& chunk : chunks)
        chunkNodes.push_back(add(chunk.name, {chunk.pivot}, root, -1));
    std::map<std::pair<int, std::string>, int> rowNodes;
    for (const MeshPart& part : std::span(parts).subspan(hasOwnMesh ? 1 : 0)) {
        const int home = part.chunk ? chunkNodes[*part.chunk] : root;
        const std::pair row(home, part.copyStem.empty() ? part.name : part.copyStem);
        if (part.instanced && !rowNodes.contains(row))
            rowNodes[row] = add(part.name, {}, home, -1);
        const int parent = part.instanced ? rowNodes[row] : home;
        for (std::size_t i = 0; i < part.copies.size(); ++i)
            add(part.copyName(i), part.copies[i], parent, int(part.meshOf(i)));
    }
    return root;
}

std::vector<const MeshSpline*> MeshScene::nodes() const {
    std::vector<const MeshSpline*> all;
    for (const MeshSpline& spline : splines)
        all.push_back(&spline);
    for (const MeshJunction& junction : junctions)
        all.push_back(&junction);
    return all;
}

Spline inOwnFrame(Spline spline) {
    spline.transform = {.scale = spline.transform.scale};
    return spline;
}

void noteImporterConverts(const Target& target, std::string_view format) {
    if (!EngineSpace::of(target.options.engine).isNative()) {
        target.notes.push_back(
            Text::tr("this {0} is in metres with +Y up; {1} converts it on import, and then it meets "
                     "the curves and tables written for {1}",
                     format, engineLabel(*target.options.engine)));
    }
}

std::string asOneWord(std::string name) {
    const auto unfit = [](unsigned char letter) {
        return letter <= ' ' ||
               std::string_view("#\\/:*?\"<>|%").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    std::ranges::replace_if(name, unfit, '_');
    return name;
}

glm::vec4 displayColor(const glm::vec4& linear) {
    return glm::convertLinearToSRGB(Vec4(linear), 2.4);
}

MeshScene buildMeshScene(const Target& target, Naming naming, Maps maps, const Paving& paved) {
    return MeshSceneBuilder(target, naming, maps).run(paved);
}

} // namespace batten::io
