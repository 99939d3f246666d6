#include "model/game/game_meshes.h"

#include "model/build/build_steps.h"
#include "model/curve/nearest_index.h"
#include "model/game/joined_colliders.h"
#include "model/game/part_collision.h"
#include "model/game/stations.h"
#include "model/game/swept_levels.h"

#include <algorithm>
#include <set>
#include <utility>

namespace batten {
namespace {

using SharedModel = std::shared_ptr<const Model>;

bool isSweptBlocks(const Part& part, Collision kind) {
    const auto* extrusion = std::get_if<Extrusion>(&part);
    const auto* placement = std::get_if<Placement>(&part);
    return kind >= Collision::Wall && (extrusion ? !extrusion->hang : placement && placement->mode == PlaceMode::Bend);
}

/// For a part that is not swept again: its own triangles, or a box for each copy.
void addPlainCollider(GamePart& own, const BuiltPart& built, const Part& source, std::optional<Mesh>& rough) {
    if (own.collision == Collision::None)
        return;
    if (!own.levels.empty()) {
        own.collision = Collision::Mesh;
        for (const Submesh& submesh : own.levels.front()->submeshes)
            addToCollider(own.collider, submesh.mesh, own.copies.front());
        return;
    }
    const Model& model = built.unshared.empty() ? *built.model : *built.unshared.front().second;
    const Box bounds = model.bounds();
    for (const Copy& copy : own.copies) {
        if (own.collision != Collision::Mesh) {
            own.blocks.push_back(Block::around(bounds, copy));
        } else if (std::get<Placement>(source).mode == PlaceMode::EndToEnd) { // These may be a road's tiles.
            for (const Submesh& submesh : model.submeshes)
                addToCollider(own.collider, submesh.mesh, copy);
        } else {
            addToCollider(own.collider, rough ? *rough : rough.emplace(roughly(model)), copy);
        }
    }
}

/// The same at every level.
GamePart wholePart(const BuiltPart& built, const GameOptions& game) {
    if (!built.instanced && built.unshared.empty())
        return {.levels = std::vector(std::size_t(game.lods) + 1, built.model), .copies = built.copies};
    GamePart part{.copies = built.instanced ? built.copies : std::vector<Copy>()};
    for (const auto& [copy, model] : built.unshared)
        part.copies.push_back(copy);
    for (std::size_t i = 0; i < part.copies.size(); ++i)
        part.numbers.push_back(i);
    return part;
}

class SplineCutter {
public:
    /// `given` is the spline with its parts whole, and `shown` as it was built.
    SplineCutter(const SceneSpline& given, const SceneSpline& shown, const Built& built, const GameOptions& game,
                 const BuildOptions& options)
        : given_(given), spline_(asBuilt(shown).value_or(shown)), built_(built), game_(game), options_(options),
          cuts_(game.chunk ? Cuts(curve_, *game.chunk, reach(), built.warnings) : Cuts(curve_)) {}

    std::vector<GameChunk> run(bool onTerrain) {
        chunks_.resize(cuts_.count());
        Sampler sampler(curve_);
        for (std::size_t i = 0; i < chunks_.size(); ++i)
            chunks_[i].pivot = site_.localPosition(sampler.positionAtDistance(cuts_.middleOf(i)));
        site_.cuts = cuts_.count() > 1 ? cuts_.starts() : std::span<const double>();
        const double headroom =
            onTerrain && spline_.earthworks ? std::max(0.8 * spline_.earthworks->depth, 0.02) : infinity;
        std::map<std::size_t, std::vector<SweptChunk>> swept =
            sweptLevels(spline_, site_, cuts_, game_.lods, headroom, options_);
        for (std::size_t i = 0; i < built_.parts.size(); ++i) {
            const auto own = swept.find(built_.parts[i].source);
            addPart(i, own == swept.end() ? nullptr : &own->second);
        }
        return std::move(chunks_);
    }

private:
    double reach() const {
        const Box box = reachOfParts(spline_, deck_);
        return glm::length(glm::max(-box.low, box.high));
    }

    std::size_t chunkNear(const Vec3& local) {
        if (cuts_.count() == 1)
            return 0;
        const NearestIndex& index = nearest_ ? *nearest_ : nearest_.emplace(curve_);
        return cuts_.chunkAt(index.nearest(built_.placing.position + built_.placing.rotation * local).distance);
    }

    /// Each triangle or copy goes to the chunk that it is nearest to.
    std::vector<GamePart> sharesOf(const BuiltPart& built) {
        GamePart whole = wholePart(built, game_);
        if (cuts_.count() == 1)
            return {std::move(whole)};
        std::vector<GamePart> shares(cuts_.count());
        for (const std::size_t number : whole.numbers) {
            GamePart& share = shares[chunkNear(whole.copies[number].position)];
            share.copies.push_back(whole.copies[number]);
            share.numbers.push_back(number);
        }
        if (whole.levels.empty())
            return shares;
        std::vector<Model> models(cuts_.count());
        for (const auto& [mesh, material] : built.model->submeshes) {
            std::vector<std::size_t> homes;
            for (auto at = mesh.indices.begin(); at != mesh.indices.end(); at += 3) {
                const Vec3 sum = Vec3(mesh.vertices[at[0]].position) + Vec3(mesh.vertices[at[1]].position) +
                                 Vec3(mesh.vertices[at[2]].position);
                homes.push_back(chunkNear(sum / 3.0));
            }
            report(options_.progress, 0);
            for (auto model = models.begin(); MeshPiece & piece : splitMesh(mesh, homes, cuts_.count())) {
                if (!piece.mesh.indices.empty())
                    model->submeshes.push_back({std::move(piece.mesh), material});
                ++model;
            }
        }
        for (std::size_t i = 0; i < models.size(); ++i) {
            if (!models[i].submeshes.empty()) {
                shares[i].levels.assign(whole.levels.size(), std::make_shared<const Model>(std::move(models[i])));
                shares[i].copies = whole.copies;
            }
        }
        return shares;
    }

    void addPart(std::size_t index, std::vector<SweptChunk>* swept) {
        const BuiltPart& built = built_.parts[index];
        const Part& source = spline_.parts[built.source];
        const Collision kind = game_.collision
                                   ? collisionOf(given_.parts[built.source], given_.parts, options_.assets.materials)
                                   : Collision::None;
        const bool isArea = std::holds_alternative<Fill>(source);
        std::vector<GamePart> shares = swept    ? std::vector<GamePart>(cuts_.count())
                                       : isArea ? std::vector{wholePart(built, game_)}
                                                : sharesOf(built);
        if (isSweptBlocks(source, kind)) {
            for (const Block& block : sweptBlocks(site_, source, kind, options_.assets))
                shares[cuts_.chunkAt(block.distance)].blocks.push_back(block);
        }
        if (isArea && game_.chunk && !chunks_.back().isArea)
            chunks_.push_back({.pivot = built.model->bounds().centre(), .isArea = true});
        std::optional<Mesh> rough;
        for (std::size_t i = 0; i < shares.size(); ++i) {
            GamePart& share = shares[i];
            share.built = index;
            share.collision = kind;
            if (swept && !(*swept)[i].levels.empty()) {
                share.levels = std::move((*swept)[i].levels);
                share.copies = {Copy()};
                if (kind == Collision::Mesh)
                    share.collider = std::move((*swept)[i].surface);
            } else if (!isSweptBlocks(source, kind) && !share.copies.empty()) {
                addPlainCollider(share, built, source, rough);
            }
            if (!share.copies.empty() || !share.blocks.empty())
                (isArea ? chunks_.back() : chunks_[i]).parts.push_back(std::move(share));
        }
    }

    const SceneSpline& given_;
    const SceneSpline spline_;
    const Built& built_;
    const GameOptions& game_;
    const BuildOptions& options_;
    const Curve curve_{spline_};
    const Deck deck_{curve_, spline_};
    const Cuts cuts_;
    Budget budget_;
    BuildSite site_{deck_, built_.placing, budget_, options_.progress};
    std::optional<NearestIndex> nearest_;
    std::vector<GameChunk> chunks_;
};

std::vector<Block> blocksRoundCorners(const JunctionSite& site, const Copy& placing, const std::string& name,
                                      Collision kind, const BuildOptions& options) {
    std::vector<Block> blocks;
    for (const SceneSpline& trim : site.trims) {
        const Curve curve(trim);
        const Deck deck(curve, trim);
        Budget budget;
        for (std::size_t i = 0; i < trim.parts.size(); ++i) {
            const Part& part = trim.parts[i];
            if (partEnabled(part) && exportedName(trim.parts, i) == name && isSweptBlocks(part, kind) &&
                collisionOf(part, trim.parts, options.assets.materials) == kind) {
                std::ranges::copy(sweptBlocks({deck, placing, budget, options.progress}, part, kind, options.assets),
                                  std::back_inserter(blocks));
            }
        }
    }
    return blocks;
}

/// A junction is small, so it is one chunk, and the same at every level.
GameChunk junctionChunk(const JunctionSite& site, const BuiltSite& made, const GameOptions& game,
                        const BuildOptions& options) {
    GameChunk chunk;
    std::set<std::pair<std::string, Collision>> walled;
    for (const BuiltPart& built : made.built.parts) {
        const Part& source = made.parts[built.source];
        GamePart& part = chunk.parts.emplace_back(wholePart(built, game));
        part.built = chunk.parts.size() - 1;
        part.collision = game.collision ? collisionOf(source, made.parts, options.assets.materials) : Collision::None;
        if (walled.contains({built.name, part.collision}))
            continue;
        if (isSweptBlocks(source, part.collision))
            part.blocks = blocksRoundCorners(site, made.built.placing, built.name, part.collision, options);
        if (std::optional<Mesh> rough; part.blocks.empty())
            addPlainCollider(part, built, source, rough);
        else
            walled.emplace(built.name, part.collision);
    }
    if (const Box bounds = chunk.bounds(); !bounds.empty())
        chunk.pivot = bounds.centre();
    return chunk;
}

bool leavesInPlace(const Copy& copy) {
    return copy.matrix() == Mat4(1);
}

/// Moves chunks onto their pivots. Vertices first go to a grid on which taking away a pivot, and adding it again, are
/// both exact in 32 bits. So the vertices that two chunks have in common are still in one place.
class Pivoter {
public:
    explicit Pivoter(std::span<GameNode> all) : all_(all) {
        double reach = 1;
        for (GameNode& node : all) {
            for (GameChunk& chunk : node.chunks) {
                chunk.pivot = glm::vec3(glm::round(chunk.pivot * 16.0) / 16.0);
                const Box bounds = chunk.bounds();
                if (!bounds.empty())
                    reach = std::max(reach,
                                     largestComponent(glm::max(bounds.high - chunk.pivot, chunk.pivot - bounds.low)));
            }
        }
        step_ = std::ldexp(1.0, std::ilogb(reach) + 1 - std::numeric_limits<float>::digits);
    }

    void run() const {
        for (GameNode& node : all_) {
            for (GameChunk& chunk : node.chunks) {
                for (GamePart& part : chunk.parts)
                    move(part, chunk.pivot);
            }
        }
    }

private:
    void move(Mesh& mesh, const Vec3& pivot) const {
        for (Vertex& vertex : mesh.vertices)
            vertex.position = glm::round(Vec3(vertex.position) / step_) * step_ - pivot;
    }

    void move(GamePart& part, const Vec3& pivot) const {
        for (Block& block : part.blocks) {
            for (Vec3& corner : block.corners)
                corner -= pivot;
        }
        if (part.levels.empty() || !leavesInPlace(part.copies.front())) {
            for (Copy& copy : part.copies)
                copy.position -= pivot;
            return;
        }
        SharedModel before;
        SharedModel after;
        for (SharedModel& level : part.levels) {
            if (level != before) {
                Model model = *(before = level);
                for (Submesh& submesh : model.submeshes)
                    move(submesh.mesh, pivot);
                after = std::make_shared<const Model>(std::move(model));
            }
            level = after;
        }
    }

    std::span<GameNode> all_;
    double step_ = 0;
};

void gatherColliders(GameNode& node, std::size_t parts, Budget& budget) {
    node.colliders.resize(parts);
    for (GameChunk& chunk : node.chunks) {
        for (GamePart& part : chunk.parts) {
            for (const Block& block : part.blocks)
                addToCollider(part.collider, block.mesh(false));
            budget.spend(double(part.collider.triangleCount()));
            node.colliders[part.built].append(std::exchange(part.collider, {}));
        }
    }
    for (Mesh& collider : node.colliders)
        collider = welded(collider);
}

} // namespace

Box GameChunk::bounds() const {
    Box box;
    for (const GamePart& part : parts) {
        for (const SharedModel& level : part.levels)
            box.add(placedBounds(level->bounds(), part.copies.front().matrix()));
    }
    return box;
}

std::vector<GameNode> gameNodes(std::span<const SceneSpline* const> splines, const BuiltNetwork& network,
                                const GameOptions& game, bool onTerrain, const BuildOptions& options) {
    std::vector<GameNode> all(splines.size());
    for (std::size_t i = 0; i < splines.size(); ++i) {
        if (network.splines[i].parts.empty())
            continue;
        const std::optional<SceneSpline> trimmed = network.paving.trimmed(splines[i]->id);
        try {
            all[i].chunks =
                SplineCutter(*splines[i], trimmed ? *trimmed : *splines[i], network.splines[i], game, options)
                    .run(onTerrain);
        } catch (const Error& error) {
            throw Error(Text::tr("spline \"{0}\": {1}", splines[i]->name, error.what()));
        }
    }
    for (std::size_t i = 0; i < network.sites.size(); ++i)
        all.push_back({{junctionChunk(*network.paving.sites()[i], network.sites[i], game, options)}});
    Budget budget;
    std::vector<PlacedCollider> colliders;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Built& built = i < splines.size() ? network.splines[i] : network.sites[i - splines.size()].built;
        gatherColliders(all[i], built.parts.size(), budget);
        for (Mesh& collider : all[i].colliders)
            colliders.push_back({&collider, built.placing});
        if (!game.chunk && !all[i].chunks.empty())
            all[i].chunks.front().pivot = Vec3(0);
    }
    joinColliders(colliders);
    if (game.chunk)
        Pivoter(all).run();
    return all;
}

Vec2 levelDistances(int level, int coarsest, const Box& bounds) {
    // Each level starts where it strays by under a pixel of a screen 1,080 high, at the chunk's nearest end.
    const auto start = [&](int which) { return std::ceil(glm::length(bounds.size()) / 2 + 20 * std::pow(3, which)); };
    return {level == 0 ? 0 : start(level), level == coarsest ? 0 : start(level + 1)};
}

} // namespace batten
