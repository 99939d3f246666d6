#pragma once

#include "model/curve/geometry.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace batten::io {

enum class Engine { Godot, Godot3, Unity, Unreal, ThreeJs, Blender, NoLimits };

inline constexpr std::array allEngines{Engine::Godot,   Engine::Godot3,  Engine::Unity,   Engine::Unreal,
                                       Engine::ThreeJs, Engine::Blender, Engine::NoLimits};

/// As `--engine` and files spell it, such as "godot3".
std::string_view engineName(Engine engine);
/// As people spell it, such as "Godot 3".
std::string_view engineLabel(Engine engine);
/// Case does not matter.
std::optional<Engine> findEngine(std::string_view name);
/// "godot, godot3, …", for messages.
std::string engineNames();

/// An engine's axes and units. Each is where that engine's own glTF importer puts things, so curves meet meshes.
struct EngineSpace {
    Mat3 axes{1}; ///< From Batten's axes to the engine's: a rotation, with a mirror if the engine is left-handed.
    double unitsPerMetre = 1;

    /// Batten's own space if there is no engine.
    static EngineSpace of(std::optional<Engine> engine);

    bool isNative() const { return axes == Mat3(1) && unitsPerMetre == 1; }
    bool leftHanded() const { return glm::determinant(axes) < 0; }

    /// For positions, handles and Hermite tangents.
    Vec3 point(const Vec3& ours) const { return direction(ours) * unitsPerMetre; }
    Vec3 direction(const Vec3& ours) const { return axes * ours; }
    /// The same transform, acting on the engine's coordinates.
    Mat4 transform(const Mat4& ours) const;
    /// From the engine's coordinates back to Batten's.
    EngineSpace inverse() const { return {glm::transpose(axes), 1 / unitsPerMetre}; }

    // As the metadata of a table spells them.
    std::string_view upName() const { return direction(axisY).z > 0 ? "+Z" : "+Y"; }
    std::string_view handednessName() const { return leftHanded() ? "left" : "right"; }
    std::string_view unitName() const { return unitsPerMetre == 1 ? "metre" : "centimetre"; }
};

/// How far an engine's curve may be from ours, anywhere along it.
struct EngineTolerance {
    double position = 0.001; ///< Metres.
    double up = 0.25;        ///< Degrees.

    bool operator==(const EngineTolerance&) const = default;
};

} // namespace batten::io
