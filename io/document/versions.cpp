#include "io/document/versions.h"

#include "model/build/built_in_models.h"
#include "model/scene/junctions.h"
#include "model/scene/materials.h"

#include <algorithm>

namespace batten::io {
namespace {

/// Some have no effect yet. They are set aside all the same, so that giving them one needs no further version.
std::vector<const char*> namesOfVersion2(KeyOwner owner) {
    switch (owner) {
    case KeyOwner::Document:
        return {"credits", "geoOrigin", "junctions", "lift", "materials", "terrain"};
    case KeyOwner::Spline:
        return {"camera", "channels", "color", "earthworks", "fills", "heartline", "markers", "motion", "width"};
    case KeyOwner::Part:
        return {"bendRadius", "collision", "dashes",   "edgeMaterials", "group",     "hang",
                "holes",      "marker",    "material", "models",        "normalMap", "occlusionMap",
                "onGround",   "pitch",     "ranges",   "roughnessMap",  "side",      "vertexColor"};
    case KeyOwner::Target:
        return {"chunk", "collision", "lightmapUvs", "lods", "masks", "noTable", "size", "terrain", "withMeshes"};
    }
    return {};
}

bool usesNewBuiltIns(const Part& part) {
    const auto* placement = std::get_if<Placement>(&part);
    return partSurface(part).pattern >= Pattern::Asphalt || (placement && isBuiltInModel(placement->model));
}

bool usesNewSettings(const ExportTarget& target) {
    return target.noTable || target.terrain || target.masks || target.size || target.withMeshes ||
           target.game != GameOptions();
}

bool needsVersion2(const SceneSpline& spline) {
    return spline.autoTangents == AutoTangents::Fair || !spline.channels.empty() || !spline.markers.empty() ||
           spline.width != Vec2(0) || spline.color || spline.earthworks || spline.motion || spline.camera ||
           spline.heartline != 0 || std::ranges::any_of(spline.parts, [](const Part& part) {
               return partCoverage(part).ranges || !partGroup(part).empty() || followsRules(part) ||
                      usesNewBuiltIns(part) || usesMaterialFeatures(part) || partCollision(part) != Collision::Auto;
           });
}

} // namespace

int versionNeeded(const Scene& scene) {
    const SceneSettings& settings = scene.settings;
    return settings.lift != 0 || settings.terrain || !settings.materials.empty() || settings.geoOrigin ||
                   !settings.credits.empty() || std::ranges::any_of(settings.exportTargets, usesNewSettings) ||
                   std::ranges::any_of(scene.splines, needsVersion2) || !Junctions(scene).all().empty()
               ? 2
               : 1;
}

std::string DocumentWriting::ownKeys(const UnknownKeys& keys, KeyOwner owner) {
    if (version < 2 || keys.members().empty())
        return std::string(keys.members());
    Json own = Json::parse('{' + std::string(keys.members()) + '}');
    for (const char* name : namesOfVersion2(owner)) {
        if (!own.contains(name))
            continue;
        // A "user" that cannot take the key is itself the user's own, and moves in too.
        if (own.contains("user") && (!own["user"].is_object() || own["user"].contains(name)))
            own["user"] = Json::object({{"user", own["user"]}});
        own["user"][name] = own[name];
        own.erase(name);
        movedNames.insert(name);
    }
    std::set<std::string> names;
    const JsonValue object(own);
    return std::string(JsonFields(object).unknown(names).members());
}

} // namespace batten::io
