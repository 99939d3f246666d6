#include "io/engines/engine.h"

#include "io/text.h"

namespace batten::io {

std::string_view engineName(Engine engine) {
    constexpr std::array<std::string_view, allEngines.size()> names{"godot",   "godot3",  "unity",   "unreal",
                                                                    "threejs", "blender", "nolimits"};
    return names[static_cast<std::size_t>(engine)];
}

std::string_view engineLabel(Engine engine) {
    constexpr std::array<std::string_view, allEngines.size()> labels{"Godot 4",  "Godot 3", "Unity",     "Unreal",
                                                                     "three.js", "Blender", "NoLimits 2"};
    return labels[static_cast<std::size_t>(engine)];
}

std::optional<Engine> findEngine(std::string_view name) {
    const std::string wanted = asciiLower(name);
    for (const Engine engine : allEngines) {
        if (engineName(engine) == wanted)
            return engine;
    }
    return std::nullopt;
}

std::string engineNames() {
    std::string list;
    for (const Engine engine : allEngines)
        list.append(list.empty() ? "" : ", ").append(engineName(engine));
    return list;
}

EngineSpace EngineSpace::of(std::optional<Engine> engine) {
    // The columns are where our X, Y and Z go.
    if (engine == Engine::Unity)
        return {Mat3(-axisX, axisY, axisZ)};
    if (engine == Engine::Unreal)
        return {Mat3(axisX, axisZ, axisY), 100};
    if (engine == Engine::Blender)
        return {Mat3(axisX, axisZ, -axisY)};
    return {};
}

Mat4 EngineSpace::transform(const Mat4& ours) const {
    Mat4 theirs(axes * Mat3(ours) * glm::transpose(axes));
    theirs[3] = Vec4(point(Vec3(ours[3])), 1);
    return theirs;
}

} // namespace batten::io
