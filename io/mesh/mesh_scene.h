#pragma once

#include "io/format.h"
#include "model/junctions/paving.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace batten::io {

/// A model that one or more parts show.
struct SharedMesh {
    std::string name;
    std::shared_ptr<const Model> model;
    std::vector<std::size_t> materials; ///< For each submesh, its index in the scene's materials.
    bool fromFile = false;              ///< Its texture coordinates are a model's own, and not metres.
    int lightmapSize = 0; ///< Texels on a side that suit its `secondUvs`, if those were made for a lightmap.
};

/// A piece of a spline or a junction, whose parts stand in a node of their own.
struct MeshChunk {
    std::string name;
    Vec3 pivot{0}; ///< In the spline's frame.
    Box bounds;    ///< About the pivot, of every part that has levels.
};

struct MeshPart {
    std::string name;
    std::size_t mesh = 0;
    std::vector<Copy> copies;
    bool instanced = false;
    const Extrusion* extrusion = nullptr; ///< If that is what it was built from.
    bool meshForEachCopy = false;         ///< They follow `mesh`, and have its materials.
    std::optional<std::size_t> chunk;     ///< One of the spline's. `copies` are then about its pivot.
    std::optional<int> level;             ///< 0 is the full mesh. Without one it is shown at every distance.
    Vec2 shownBetween{0};                 ///< Metres from the camera. An end of 0 is no limit.
    bool collider = false;                ///< It is never shown, and has one submesh.
    std::string copyStem;                 ///< With the next, it names a chunk's copies as if there were no chunks.
    std::vector<std::size_t> copyNumbers;

    /// False for colliders and coarser levels.
    bool isFullMesh() const { return !collider && level.value_or(0) == 0; }
    std::size_t meshOf(std::size_t copy) const { return mesh + (meshForEachCopy ? copy : 0); }
    /// Numbered from 0 along the curve, and the same however many there are.
    std::string copyName(std::size_t index) const;
};

/// A placement that mixes models is built as a part for each, but its copies are named as one row.
struct MixedRow {
    std::size_t firstPart = 0;
    std::vector<std::size_t> numbers; ///< Of this part's copies, along the curve.
};

/// By the index of each built part that has a share in such a row.
std::map<std::size_t, MixedRow> mixedRowsOf(std::span<const BuiltPart> parts, const Spline& spline);

/// An empty node that faces +Z along the curve, with +Y up.
struct MeshMarker {
    const Marker* source = nullptr;
    std::string name;
    Copy placing;
    double distance = 0;
};

struct MeshSpline {
    const SceneSpline* source = nullptr; ///< As it was built: the same in the world, but perhaps recentred.
    std::string name;
    Copy placing; ///< The rest is in this frame.
    std::vector<MeshPart> parts;
    std::vector<MeshMarker> markers;
    std::string tableName; ///< These two are for nodes that a format may add under the spline's.
    std::string riderName;
    std::string rideName;      ///< For its animation.
    double engineRounding = 0; ///< Metres that the engine loses as it adds the placing, if it does so in 32 bits.
    std::vector<MeshChunk> chunks;
    std::string cameraName;            ///< If it has a camera.
    std::vector<std::string> carNames; ///< Of its train, in an export that moves it.
    std::size_t carMesh = 0;

    /// The origin of the part's chunk, in the spline's frame.
    Vec3 pivotOf(const MeshPart& part) const { return part.chunk ? chunks[*part.chunk].pivot : Vec3(0); }
    /// Calls `add(name, placing, parent, mesh)`, which returns a node, for its own node and those of its parts. Either
    /// of the last two may be -1. Returns its own.
    int addNodes(const std::function<int(const std::string&, const Copy&, int, int)>& add) const;
};

/// A node with a junction's name. A part of that same name is its paving, and belongs on the node itself.
struct MeshJunction : MeshSpline {
    const JunctionSite* site = nullptr; ///< `source` is the spline of its first arm.
};

/// A scene built for export, with everything named once and nothing held twice.
struct MeshScene {
    std::vector<MeshSpline> splines; ///< The enabled ones.
    Paving paving;
    std::vector<MeshJunction> junctions; ///< Those that have meshes.
    std::vector<SharedMesh> meshes;
    std::vector<Material> materials;
    std::set<std::size_t> paintedMaterials;                           ///< Those that some mesh with vertex colours has.
    std::map<std::shared_ptr<const Texture>, std::string> imageNames; ///< As files, with their extensions.
    std::deque<SceneSpline> recentredSplines;
    std::string allRidesName; ///< For an animation of everything at once.

    /// The splines, and then the junctions.
    std::vector<const MeshSpline*> nodes() const;
};

/// No material of a scene has this name.
inline constexpr const char* hiddenMaterialName = "Batten_hidden";

/// Whether names may keep their spaces and punctuation.
enum class Naming { AsTyped, OneWord };

/// Whether a format reads roughness and occlusion from grey images, or from the channels that glTF gives them.
enum class Maps { Grey, AsInGltf };

/// Builds every enabled spline, which takes the first half of the target's progress, and adds the warnings to its
/// notes. Throws an Error if a model or a texture is missing, or a limit would be passed. `paved` only saves work.
MeshScene buildMeshScene(const Target& target, Naming naming = Naming::AsTyped, Maps maps = Maps::Grey,
                         const Paving& paved = {});

/// The spline without the translation and rotation that its node has.
Spline inOwnFrame(Spline spline);

/// Explains an engine that has no effect on the numbers in a mesh file, unless its axes are Batten's anyway.
void noteImporterConverts(const Target& target, std::string_view format);

/// `name` with `_` for whatever would end a name or a file name in a text format.
std::string asOneWord(std::string name);

/// OBJ and FBX count v from the bottom of an image. Without an image, v stays the metres along the curve.
inline glm::vec2 bottomUpUv(const glm::vec2& uv, const SharedMesh& mesh, const Material& material) {
    const bool hasImage =
        std::ranges::any_of(materialTextures, [&](auto member) { return material.*member != nullptr; });
    return mesh.fromFile || hasImage ? glm::vec2(uv.x, 1 - uv.y) : uv;
}

/// OBJ and FBX hold vertex colours as sRGB.
glm::vec4 displayColor(const glm::vec4& linear);

} // namespace batten::io
