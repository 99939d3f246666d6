#include "io/assets/asset_paths.h"
#include "io/assets/used_files.h"
#include "io/diff/pairing.h"
#include "io/diff/spline_differences.h"
#include "io/document/document_format.h"
#include "io/terrain/scene_terrain.h"
#include "model/curve/nearest.h"
#include "model/scene/junctions.h"

#include <algorithm>
#include <map>

namespace batten::io {
namespace {

/// Without the points, of which there may be a million.
Json savedForm(const Scene& scene) {
    Json saved = parseJson(documentText(scene), [](std::span<const JsonStep> path, Json&, std::size_t) {
        return path.size() == 4 && path[0].key == "splines" && path[2].key == "points";
    });
    saved.erase("version");
    return saved;
}

Pairing pairSplines(const Scene& before, const Scene& after) {
    const auto spline = [&](bool isNewer, std::size_t index) -> const SceneSpline& {
        return (isNewer ? after : before).splines[index];
    };
    Pairing pairs(before.splines.size(), after.splines.size());
    pairs.byKey([&](bool isNewer, std::size_t i) {
        return fmt::format("{} {}", spline(isNewer, i).id, spline(isNewer, i).name);
    });
    pairs.where([&](std::size_t older, std::size_t newer) {
        const SceneSpline& was = before.splines[older];
        return was.id == after.splines[newer].id && was.points == after.splines[newer].points;
    });
    pairs.byKey([&](bool isNewer, std::size_t i) { return spline(isNewer, i).name; });

    std::map<const SceneSpline*, Curve> curves;
    const auto curveOf = [&](const SceneSpline& each) -> const Curve& {
        return curves.try_emplace(&each, each).first->second;
    };
    const auto isNear = [&](std::size_t older, std::size_t newer, double share) {
        const Curve& was = curveOf(before.splines[older]);
        const Curve& now = curveOf(after.splines[newer]);
        const double reach = share * std::max(was.length(), now.length());
        const auto reaches = [&](double along) {
            return nearestPlace(was, now.frameAtDistance(along * now.length()).position).gap <= reach;
        };
        return !was.empty() && !now.empty() && std::abs(was.length() - now.length()) <= 2 * reach &&
               std::ranges::all_of(std::array{0.0, 0.25, 0.5, 0.75, 1.0}, reaches);
    };
    pairs.where([&](std::size_t older, std::size_t newer) { return isNear(older, newer, 0.002); });
    // A new spline may have been given the id of one that was deleted.
    pairs.where([&](std::size_t older, std::size_t newer) {
        return (before.splines.size() == 1 && after.splines.size() == 1) ||
               (before.splines[older].id == after.splines[newer].id && isNear(older, newer, 0.1));
    });
    return pairs;
}

/// Puts names in place of the ids by which anything refers to a spline.
void nameSplineIds(Json& value, const std::string& key, const std::map<SplineId, std::string>& names) {
    if (value.is_number_unsigned() && (key == "spline" || key == "splines")) {
        if (const auto found = names.find(value.get<SplineId>()); found != names.end())
            value = found->second;
    } else if (value.is_structured() && key != "user" && key != "value") {
        for (const auto& item : value.items())
            nameSplineIds(item.value(), value.is_object() ? item.key() : key, names);
    }
}

/// Gives each junction its position, in place of its arms' indices, which change with every point that is added.
void placeJunctions(Json& saved, const Scene& scene) {
    const Junctions junctions(scene);
    for (std::size_t i = 0; const Junction& junction : junctions.all()) {
        Json& item = saved["junctions"][i++];
        item["position"] = {junction.position().x, junction.position().y, junction.position().z};
        for (Json& arm : item["arms"])
            arm.erase("at");
    }
}

QString realFile(const Scene& scene, const std::string& path) {
    return resolvedPath(assetFile(scene.settings.folder, path));
}

void compareHeights(const Scene& before, const Scene& after, JsonComparison& comparison) {
    const std::optional<Terrain>& terrain = after.settings.terrain;
    if (!before.settings.terrain || !terrain)
        return;
    Terrain same = *terrain;
    same.path = before.settings.terrain->path;
    if (same == before.settings.terrain &&
        (same.hills || realFile(before, same.path) == realFile(after, terrain->path)))
        return;
    const std::shared_ptr<const HeightField> was = loadTerrain(before.settings);
    const std::shared_ptr<const HeightField> now = loadTerrain(after.settings);
    double largest = 0;
    Vec2 where(0);
    for (int row = 0; row < now->grid().rows; ++row) {
        for (int column = 0; column < now->grid().columns; ++column) {
            const Vec2 spot = now->grid().spotOf(column, row);
            const double height = now->height(column, row);
            if (const double step = std::abs(height - was->heightAt(spot).value_or(height)); step > largest) {
                largest = step;
                where = spot;
            }
        }
    }
    if (largest > comparison.tolerance) {
        comparison.found.push_back(
            {Difference::Change::Moved,
             {"terrain", "heights"},
             Text::tr("moved by up to {0}, at x {1:.1f}, z {2:.1f}", describeGap(largest), where.x, where.y),
             largest});
    }
}

/// Two copies of a project name their models and images alike.
void compareFiles(const Scene& before, const Scene& after, Differences& found) {
    const std::vector<std::string> older = namedAssets(before);
    for (const std::string& path : namedAssets(after)) {
        if (!std::ranges::binary_search(older, path) || realFile(before, path) == realFile(after, path))
            continue;
        const QByteArray was = fileDigest(realFile(before, path));
        const QByteArray now = fileDigest(realFile(after, path));
        if (!was.isEmpty() && !now.isEmpty() && was != now)
            found.push_back({.path = {"files", path}, .message = Text::tr("its contents differ")});
    }
}

} // namespace

Differences compareScenes(const Scene& before, const Scene& after, std::optional<double> tolerance, Notes& notes) {
    constexpr double rounding = 1e-5; // Metres.
    const auto lastStep = [](std::string_view path) { return path.substr(path.rfind('/') + 1); };
    JsonComparison comparison{tolerance.value_or(rounding), [&](const std::string& was, const std::string& now) {
                                  return before.settings.folder.path != after.settings.folder.path && !was.empty() &&
                                         lastStep(was) == lastStep(now) &&
                                         assetFile(before.settings.folder, was) ==
                                             assetFile(after.settings.folder, now);
                              }};
    const Pairing pairs = pairSplines(before, after);
    Json older = savedForm(before);
    Json newer = savedForm(after);
    std::map<SplineId, std::string> olderNames;
    std::map<SplineId, std::string> newerNames;
    for (std::size_t i = 0; i < before.splines.size(); ++i)
        olderNames[before.splines[i].id] =
            (pairs.newerOf(i) ? after.splines[*pairs.newerOf(i)] : before.splines[i]).name;
    for (const SceneSpline& spline : after.splines)
        newerNames[spline.id] = spline.name;
    nameSplineIds(older, {}, olderNames);
    nameSplineIds(newer, {}, newerNames);
    placeJunctions(older, before);
    placeJunctions(newer, after);

    const auto noteLone = [&](const SceneSpline& spline, bool added) {
        const double length = Curve(spline).length();
        comparison.noteAddedOrRemoved({"splines", spline.name}, added, {{"id", spline.id}, {"length", length}});
        comparison.found.back().message += ": " + Text::tr("{0:.3f} m", length);
    };
    for (std::size_t i = 0; i < before.splines.size(); ++i) {
        if (!pairs.newerOf(i))
            noteLone(before.splines[i], false);
    }
    for (std::size_t i = 0; i < after.splines.size(); ++i) {
        const std::optional<std::size_t> former = pairs.olderOf(i);
        if (!former) {
            noteLone(after.splines[i], true);
            continue;
        }
        CurvePair curves(before.splines[*former], after.splines[i], comparison.tolerance);
        compareSplines({before.splines[*former], older["splines"][*former]}, {after.splines[i], newer["splines"][i]},
                       curves, tolerance.has_value(), comparison);
    }
    if (pairs.isReordered())
        comparison.noteReordered({"splines"});
    older.erase("splines");
    newer.erase("splines");
    comparison.compare({}, older, newer);

    try {
        compareHeights(before, after, comparison);
    } catch (const FileError& error) {
        notes.push_back(Text::tr("the terrains' heights were not compared, since {0}", error.what()));
    }
    compareFiles(before, after, comparison.found);
    return comparison.found;
}

} // namespace batten::io
