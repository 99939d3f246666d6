#include "io/mesh/game_parts.h"

#include "io/text.h"
#include "model/game/lightmap.h"

namespace batten::io {
namespace {

bool hasImageOnSecondUvs(const Submesh& submesh) {
    return std::ranges::any_of(materialTextures, [&](auto member) {
        return submesh.material.*member && (submesh.material.*member)->sampling.uvSet == 1;
    });
}

} // namespace

GameParts::GameParts(const Target& target, std::function<std::string(const std::string&)> takeName,
                     std::function<std::size_t(SharedMesh)> addMesh)
    : target_(target), takeName_(std::move(takeName)), addMesh_(std::move(addMesh)) {}

void GameParts::add(MeshSpline& node, std::span<const BuiltPart> built, const Parts& sources, GameNode& made,
                    bool isPaved) {
    const std::optional<Engine> engine = target_.options.engine;
    std::vector<std::string> stems;
    for (const BuiltPart& part : built)
        stems.push_back(isPaved && stems.empty() ? node.name : takeName_(node.name + '_' + part.name));
    const std::map<std::size_t, MixedRow> rows = mixedRowsOf(built, *node.source);
    for (std::size_t number = 0; number < made.chunks.size(); ++number) {
        const GameChunk& chunk = made.chunks[number];
        const Box bounds = chunk.bounds();
        const bool hasNode = target_.options.game.chunk && !chunk.parts.empty();
        const std::string label = chunk.isArea ? "Area" : fmt::format("{:03}", number);
        if (hasNode)
            node.chunks.push_back({takeName_(node.name + "_chunk" + label), chunk.pivot, bounds});
        for (const GamePart& share : chunk.parts) {
            const Part& source = sources[built[share.built].source];
            const bool fromFile = std::holds_alternative<Placement>(source) && !std::get<Placement>(source).isBox();
            const std::string& stem = stems[share.built];
            MeshPart part{.name = hasNode && !chunk.isArea ? takeName_(fmt::format("{}_c{}", stem, label)) : stem,
                          .copies = share.copies,
                          .extrusion = std::get_if<Extrusion>(&source),
                          .chunk = hasNode ? std::optional(node.chunks.size() - 1) : std::nullopt,
                          .copyStem = stem,
                          .copyNumbers = share.numbers};
            if (const auto row = rows.find(share.built); row != rows.end()) {
                part.copyStem = stems[row->second.firstPart];
                for (std::size_t& copy : part.copyNumbers)
                    copy = row->second.numbers[copy];
            }
            if (!share.levels.empty())
                addLevels(node, part, share, fromFile, bounds);
            else if (!share.copies.empty())
                addCopies(node, part, share, built[share.built], stem, fromFile);
            if (engine == Engine::Unreal && share.collision != Collision::None)
                addConvexPieces(node, part, share, built[share.built]);
        }
    }
    const bool takesHint = engine != Engine::Unity && !target_.options.withMeshes;
    for (std::size_t i = 0; i < made.colliders.size() && engine != Engine::Unreal; ++i) {
        if (!made.colliders[i].indices.empty()) {
            const std::string name = takeName_(stems[i] + (takesHint ? "_collider-colonly" : "_collider"));
            addCollider(node, {.name = name, .copies = {Copy()}}, std::move(made.colliders[i]));
        }
    }
}

void GameParts::addLevels(MeshSpline& node, MeshPart part, const GamePart& share, bool fromFile, const Box& bounds) {
    const std::string stem = part.name;
    const int coarsest = target_.options.game.lods;
    for (int level = 0; level <= coarsest; ++level) {
        if (coarsest > 0) {
            part.name = takeName_(fmt::format("{}_LOD{}", stem, level));
            part.level = level;
            part.shownBetween = levelDistances(level, coarsest, bounds);
        }
        part.mesh = addShownMesh(part.name, share.levels[std::size_t(level)], fromFile);
        node.parts.push_back(part);
    }
}

void GameParts::addCopies(MeshSpline& node, MeshPart part, const GamePart& share, const BuiltPart& built,
                          const std::string& meshName, bool fromFile) {
    part.instanced = true;
    part.meshForEachCopy = !built.unshared.empty();
    if (part.meshForEachCopy) {
        for (std::size_t i = 0; i < share.numbers.size(); ++i)
            part.mesh = addShownMesh(part.copyName(i), built.unshared[share.numbers[i]].second, false) - i;
    } else {
        part.mesh = addShownMesh(meshName, built.model, fromFile);
    }
    node.parts.push_back(std::move(part));
}

void GameParts::addConvexPieces(MeshSpline& node, const MeshPart& shown, const GamePart& share,
                                const BuiltPart& built) {
    if (share.collision == Collision::Mesh) {
        noteOnce(Text::tr("Unreal takes only convex colliders from a file, so roads and other surfaces have none; set "
                          "their Collision Complexity to Use Complex Collision As Simple"));
    } else if (!share.numbers.empty()) {
        // Each copy has its own, which goes by its name.
        const Model& model = built.unshared.empty() ? *built.model : *built.unshared.front().second;
        MeshPart boxes = shown;
        boxes.name = takeName_(shown.name + "_colliders");
        boxes.copyStem = "UCX_" + shown.copyStem;
        boxes.instanced = true;
        addCollider(node, std::move(boxes), Block::around(model.bounds()).mesh(true));
    } else if (!share.levels.empty()) {
        const std::string owner = shown.name + (target_.options.game.lods > 0 ? "_LOD0" : "");
        for (std::size_t i = 0; i < share.blocks.size(); ++i) {
            addCollider(
                node,
                {.name = takeName_(fmt::format("UCX_{}_{:02}", owner, i)), .copies = {Copy()}, .chunk = shown.chunk},
                share.blocks[i].mesh(true));
        }
    }
}

std::size_t GameParts::addShownMesh(const std::string& name, const std::shared_ptr<const Model>& model, bool fromFile) {
    if (const auto known = shownMeshes_.find(model); known != shownMeshes_.end())
        return known->second;
    SharedMesh mesh{name, model, {}, fromFile};
    if (target_.options.game.lightmapUvs && std::ranges::any_of(model->submeshes, hasImageOnSecondUvs)) {
        noteOnce(
            Text::tr("the model of {0} keeps its own second UV set, because its material uses that", excerpt(name)));
    } else if (target_.options.game.lightmapUvs) {
        report(target_.progress, 0.5);
        Lightmapped mapped = withLightmapUvs(*model, !fromFile);
        mesh.model = std::make_shared<const Model>(std::move(mapped.model));
        mesh.lightmapSize = mapped.size;
    }
    return shownMeshes_[model] = addMesh_(std::move(mesh));
}

void GameParts::addCollider(MeshSpline& node, MeshPart part, Mesh mesh) {
    const Material unseen{.name = "Batten_collider", .color = {1, 1, 1, 0}, .alphaCutoff = 0.5};
    part.collider = true;
    part.mesh = addMesh_({part.copyName(0), std::make_shared<const Model>(Model{{{std::move(mesh), unseen}}})});
    node.parts.push_back(std::move(part));
}

void GameParts::noteOnce(const std::string& note) {
    if (std::ranges::count(target_.notes, note) == 0)
        target_.notes.push_back(note);
}

} // namespace batten::io
