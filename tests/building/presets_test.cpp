#include "io/assets/surroundings.h"
#include "io/assets/user_presets.h"
#include "io/document/versions.h"
#include "io/load.h"
#include "model/build/built_in_models.h"
#include "model/build/preset_use.h"
#include "model/build/range_painting.h"
#include "model/shaping/shapes.h"
#include "tests/building/fixtures.h"
#include "tests/building/mesh_checks.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

#include <algorithm>
#include <map>

namespace batten::test {

class PresetsTest : public QObject {
    Q_OBJECT

    static Preset named(const std::string& name) {
        const std::vector<Preset> all = builtInPresets();
        return all.at(std::size_t(std::ranges::find(all, name, &Preset::name) - all.begin()));
    }
    static SceneSpline dressed(SceneSpline spline, const std::vector<std::string>& names) {
        for (const std::string& name : names)
            applyPreset(spline, named(name));
        return spline;
    }
    /// Along -Z, so that x is metres to the right.
    static SceneSpline ahead(double height = 0) { return splineThrough({{0, height, 0}, {0, height, -120}}); }
    static Built builtOf(const SceneSpline& spline) {
        const Scene scene = sceneOf({spline});
        return buildSpline(spline, {io::assetsWithGround(scene)});
    }
    static Built only(Built built, const std::string& name) {
        std::erase_if(built.parts, [&](const BuiltPart& part) { return part.name != name; });
        return built;
    }
    static Box boundsOf(const Built& built, const std::string& name) { return only(built, name).bounds(); }

private Q_SLOTS:
    void eachBuildsCleanlyAndReplacesItself() {
        QCOMPARE(presetsInGalleryOrder().size(), builtInPresets().size());
        for (const std::size_t index : presetsInGalleryOrder()) {
            const Preset preset = builtInPresets().at(index);
            SceneSpline spline = arc(40, 90);
            if (preset.role == PresetRole::Area)
                spline = {shapes::circle(40)};
            spline.transform.translation.y = 8;
            const SceneSpline once = dressed(spline, {preset.name});
            QVERIFY2(dressed(once, {preset.name}) == once, preset.name.c_str());
            const Built built = builtOf(once);
            QVERIFY2(built.warnings.empty(), built.warnings.empty() ? "" : built.warnings[0].message.c_str());
            QCOMPARE(built.parts.size(), preset.name == "Island" ? 0 : preset.parts.size());
            for (const BuiltPart& part : built.parts) {
                const Part& source = once.parts[part.source];
                const auto* extrusion = std::get_if<Extrusion>(&source);
                QCOMPARE(partGroup(source), preset.name);
                QVERIFY(!extrusion || extrusion->tolerance);
                for (const Submesh& submesh : part.model->submeshes) {
                    QVERIFY2(worstShading(submesh.mesh) > 0.3, part.name.c_str());
                    if (extrusion ? extrusion->loop : std::holds_alternative<Placement>(source))
                        QVERIFY2(openEdges(submesh.mesh) == 0 && volumeOf(submesh.mesh) > 0, part.name.c_str());
                }
            }
            SceneSpline bare = once;
            QVERIFY(removePreset(bare, preset) && bare == spline);
        }
    }

    void widthIsOneNumber() {
        SceneSpline road = dressed(ahead(), {"Country road", "Barriers", "Street lamps", "Power line"});
        const Built before = builtOf(road);
        CHECK_NEAR(boundsOf(before, "Asphalt").size().x, 6, 1e-5);
        road.width += Vec2(2);
        const Built after = builtOf(road);
        for (const BuiltPart& part : before.parts) {
            const double moved = boundsOf(after, part.name).high.x - boundsOf(before, part.name).high.x;
            CHECK_NEAR(moved, part.name == "Centre line" ? 0 : 2, 1e-4);
        }
        for (Point& point : road.points)
            point.scale.x = 2;
        const Built scaled = builtOf(road);
        CHECK_NEAR(boundsOf(scaled, "Asphalt").size().x, 20, 1e-4);
        CHECK_NEAR(boundsOf(scaled, "Centre line").size().x, 0.12, 1e-5);
        CHECK_NEAR(areaOf(merged(*only(scaled, "Edge lines").parts.at(0).model)), 2 * 0.12 * 120, 1e-3);
    }

    void theUsersWidthStays() {
        SceneSpline own = ahead();
        own.width = {1, 4};
        QVERIFY(dressed(own, {"Country road", "Race track"}).width == Vec2(1, 4));
        QVERIFY(dressed(ahead(), {"Bridge", "Country road", "Race track"}).width == Vec2(6));
        QVERIFY(dressed(ahead(), {"Race track", "Bridge"}).width == Vec2(6));
    }

    void paintNeverSinksIntoAHillyRoad() {
        const SceneSpline road =
            dressed(splineThrough({{0, 0, 0}, {0, 9, -40}, {0, -4, -70}, {0, 3, -130}}), {"Country road"});
        const Built built = builtOf(road);
        const auto heightsOf = [&](const std::string& name) {
            std::map<double, double> heights;
            for (const Vertex& vertex : only(built, name).parts.at(0).model->submeshes.at(0).mesh.vertices)
                heights[vertex.position.z] = vertex.position.y;
            return heights;
        };
        const auto heightAt = [](const std::map<double, double>& heights, double z) {
            const auto next = heights.upper_bound(z);
            const auto last = std::prev(next);
            return std::lerp(last->second, next->second, (z - last->first) / (next->first - last->first));
        };
        const auto asphalt = heightsOf("Asphalt");
        const auto paint = heightsOf("Edge lines");
        for (int step = 1; step < 1290; ++step)
            QVERIFY(heightAt(paint, -0.1 * step) > heightAt(asphalt, -0.1 * step));
    }

    void theyAddUpWhateverTheirOrder() {
        for (const Preset& first : builtInPresets()) {
            for (const Preset& second : builtInPresets()) {
                const Parts both = dressed(ahead(), {first.name, second.name}).parts;
                const bool replaces = first == second || (first.role == second.role && first.role != PresetRole::None);
                QVERIFY2(both.size() == second.parts.size() + (replaces ? 0 : first.parts.size()),
                         (first.name + second.name).c_str());
            }
        }
        for (const auto& [preset, part] : {std::pair("Power line", "Poles"), {"Pipe", "Flanges"}}) {
            const Vec3 alone = only(builtOf(dressed(ahead(), {preset})), part).parts.at(0).copies.at(0).position;
            const Box beside = boundsOf(builtOf(dressed(ahead(), {preset, "Street"})), part);
            CHECK_NEAR(alone.x, 0, 1e-9);
            QVERIFY(std::min(std::abs(beside.low.x), std::abs(beside.high.x)) > 3.5 + 1.85);
            CHECK_NEAR(boundsOf(builtOf(dressed(ahead(), {"Street", preset})), part).centre(), beside.centre(), 1e-9);
        }
    }

    void anEditIsNeverOverwritten() {
        for (const Preset& preset : builtInPresets()) {
            SceneSpline edited = dressed(ahead(), {preset.name});
            partName(edited.parts.front()) = "Mine";
            for (Part& part : edited.parts)
                partSurface(part).roughness = 0.123;
            const SceneSpline before = edited;
            QVERIFY2(hasPreset(edited.parts, preset), preset.name.c_str());
            QVERIFY(dressed(edited, {preset.name}) == before);
            QVERIFY(!removePreset(edited, preset) && edited == before);
            edited.parts.pop_back();
            const Parts mended = dressed(edited, {preset.name}).parts;
            QVERIFY(std::ranges::equal(std::span(mended).first(edited.parts.size()), edited.parts));
            QCOMPARE(mended.size(), preset.parts.size());
        }
        SceneSpline road = dressed(ahead(), {"Country road"});
        partSurface(road.parts.front()).color = {255, 0, 0};
        const Parts red = road.parts;
        CHECK_CONTAINS(applyPreset(road, named("Street")).at(0), "has been edited");
        QVERIFY(std::ranges::equal(std::span(road.parts).first(red.size()), red));

        SceneSpline railed = dressed(ahead(), {"Guardrail"});
        for (Part& part : railed.parts)
            partEdge(part).side = Side::Both;
        QVERIFY(dressed(railed, {"Guardrail"}) == railed);
    }

    void aPresetIsKnownUnderTheNamesOfAnotherLanguage() {
        SceneSpline translated = dressed(ahead(), {"Country road"});
        for (Part& part : translated.parts) {
            partName(part).insert(0, "Die ");
            partGroup(part) = "Landstraße";
        }
        QVERIFY(dressed(translated, {"Country road"}) == translated);
        QVERIFY(removePreset(translated, named("Country road")) && translated == ahead());
    }

    void oldPresetsGiveWay() {
        SceneSpline old = ahead();
        old.parts = retiredPresets().front().parts;
        QCOMPARE(io::versionNeeded(sceneOf({old})), 1);
        QVERIFY(dressed(old, {"Country road"}) == dressed(ahead(), {"Country road"}));
    }

    void wiresFollowPolesThatAreRenamedOnArrival() {
        SceneSpline spline = ahead();
        spline.parts = {Placement{.name = "Poles", .box = Vec3(1), .spacing = 7}};
        const Built built = builtOf(dressed(spline, {"Power line"}));
        QCOMPARE(only(built, "Poles 2").copyCount(), 5U);
        CHECK_NEAR(boundsOf(built, "Top wire").low.y, poleInsulators[1].y - 0.025 * 30, 0.03);
    }

    void piersReachTheGround() {
        const SceneSpline bridge = dressed(ahead(12), {"Bridge"});
        CHECK_NEAR(boundsOf(builtOf(bridge), "Piers").low.y, 0, 1e-5);
        const Workspace folder;
        const QString ground =
            folder.write("ground.obj", std::string_view("v -99 -7 50\nv 99 -7 50\nv 0 -7 -400\nf 1 2 3\n"));
        Scene scene = sceneOf({bridge});
        scene.settings.references.push_back({.kind = Reference::Kind::Mesh, .path = ground.toStdString()});
        applyPreset(scene.splines[0], named("Power line"));
        const Built built = buildSpline(scene.splines[0], {io::assetsWithGround(scene)});
        CHECK_NEAR(boundsOf(built, "Piers").low.y, -7, 1e-4);
        CHECK_NEAR(boundsOf(built, "Poles").high.y, -7 + poleInsulators[1].y, 0.02);
    }

    void builtInModelsNameNoFile() {
        const Workspace folder;
        SceneSpline spline = ahead();
        spline.parts = {Placement{.model = "builtin:lamp", .spacing = 60}};
        QCOMPARE(io::versionNeeded(sceneOf({spline})), 2);
        folder.write("a.batten", sceneOf({spline}));
        QCOMPARE(folder.batten({"convert", "a.batten", "-o", "deep/"}).status, 0);
        QVERIFY(io::load(folder.path("deep/a.batten")).scene.splines.at(0).parts == spline.parts);
        QCOMPARE(folder.batten({"check", "deep/a.batten"}).status, 0);
        QCOMPARE(folder.batten({"convert", "deep/a.batten", "-o", "a.glb"}).status, 0);
        spline.parts = {Placement{.model = "builtin:nothing"}};
        folder.write("b.batten", sceneOf({spline}));
        CHECK_CONTAINS(folder.batten({"check", "b.batten"}).out, "needs the file builtin:nothing");
    }

    void aPointListBecomesARaceTrackInOneCommand() {
        const Workspace folder;
        folder.write("track.csv", std::string_view("x,y,right,left\n0,0,4,7\n0,50,4,7\n0,100,9,7\n"));
        const Finished done = folder.batten({"convert", "track.csv", "--channels=right:widthRight,left:widthLeft",
                                             "--preset=race-track", "--preset=lamps", "-o", "track.batten"});
        QVERIFY2(done.status == 0, done.err.c_str());
        const Built built = builtOf(io::load(folder.path("track.batten")).scene.splines.at(0));
        CHECK_NEAR(boundsOf(built, "Asphalt").low.x, -7, 1e-4);
        CHECK_NEAR(boundsOf(built, "Asphalt").high.x, 9, 1e-4);
        CHECK_NEAR(boundsOf(built, "Barriers").high.x, 9 + 1.83, 1e-3);
        QCOMPARE(only(built, "Lamps").copyCount(), 6U);

        const Finished unsure = folder.batten({"convert", "track.csv", "--preset=track", "-o", "other.batten"});
        QCOMPARE(unsure.status, 2);
        CHECK_CONTAINS(unsure.err, "Dirt track");
    }

    void theCommandLinePutsAPresetOnRanges() {
        Workspace folder;
        folder.write("a.batten", sceneOf({ahead(8)}));
        const auto convert = [&](const QString& preset) {
            return folder.batten(
                {"convert", "a.batten", "--preset=country-road", "--preset=" + preset, "-o", "b.batten"});
        };
        QCOMPARE(convert("street:30-50.5,100-999").status, 0);
        const Built built = builtOf(io::load(folder.path("b.batten")).scene.splines.at(0));
        CHECK_NEAR(boundsOf(built, "Kerbs").high.z, -30, 1e-4);
        CHECK_NEAR(boundsOf(built, "Kerbs").low.z, -120, 1e-4);
        CHECK_NEAR(boundsOf(built, "Shoulders").low.z, -100, 1e-4);
        CHECK_CONTAINS(convert("bridge:130-150").err, "only 120.0 m long");
        CHECK_CONTAINS(convert("bridge:50-20").err, "closed spline");
        for (const char* wrong : {"bridge:", "bridge:20", "bridge:20-20", "bridge:-5-20", "bridge:1-2-3", "lake:1-5"})
            QCOMPARE(convert(wrong).status, 2);
    }

    void aDualCarriagewaysMiddleKeepsItsSize() {
        SceneSpline spline = dressed(ahead(), {"Dual carriageway"});
        spline.points[0].scale.x = spline.points[1].scale.x = 2;
        const Built built = builtOf(spline);
        CHECK_NEAR(boundsOf(built, "Asphalt").size().x, 35, 1e-4);
        CHECK_NEAR(boundsOf(built, "Central barrier").size(), Vec3(0.6, 1.05, 120), 1e-4);
        CHECK_NEAR(boundsOf(built, "Left inner line").size(), Vec3(0.2, 0, 120), 1e-4);
    }

    void aUTurnNarrowerThanItsRoadIsReported() {
        const auto checked = [](double apart) {
            const std::vector<Vec3> turn{{0, 0, 0}, {40, 0, 0}, {40, 0, apart}, {0, 0, apart}};
            Workspace folder;
            folder.write("u.batten", sceneOf({dressed(splineThrough(turn, PointMode::Linear), {"Country road"})}));
            return folder.batten({"check", "u.batten"});
        };
        CHECK_CONTAINS(checked(4).out, "overlaps itself");
        QCOMPARE(checked(12).status, 0);
    }

    void guardrailsGiveWayToParapets() {
        SceneSpline spline = dressed(ahead(8), {"Country road", "Barriers"});
        const Curve curve(spline);
        Ruler ruler(curve);
        paintPreset(spline, named("Bridge"), 40, 70, ruler);
        const auto beamArea = [&] {
            return areaOf(only(builtOf(spline), "Guardrail beam").parts.at(0).model->submeshes.at(0).mesh);
        };
        const double besideBridge = beamArea();
        QCOMPARE(only(builtOf(spline), "Guardrail ends").copyCount(), 8U);
        const Built posts = only(builtOf(spline), "Guardrail posts");
        for (const Copy& post : posts.parts.at(0).copies)
            QVERIFY(std::abs(post.position.z + 55) > 15 - 1e-6);

        partEnabled(*std::ranges::find(spline.parts, "Parapets", [](const Part& part) { return partName(part); })) =
            false;
        CHECK_NEAR(besideBridge / beamArea(), 90.0 / 120, 1e-5);
    }

    void aSavedPresetKeepsItsWidthAndMaterialsButNoRanges() {
        SKIP_ON_WINDOWS("XDG_CONFIG_HOME");
        Workspace folder;
        Extrusion strip{.name = "Strip", .profile = {{-1, 0}, {1, 0}}, .edge = {Side::Between}};
        strip.surface.material = "Moss";
        strip.coverage.ranges = {{3, 4}};
        io::savePreset(folder.path("config/batten/presets"),
                       {.name = "Path", .parts = {strip}, .width = {1, 2}, .materials = {{"Moss", {{1, 200, 3}}}}});
        folder.environment.insert("XDG_CONFIG_HOME", folder.path("config"));
        folder.write("a.batten", sceneOf({ahead()}));
        QCOMPARE(folder.batten({"convert", "a.batten", "--preset=path", "-o", "b.batten"}).status, 0);
        const Scene scene = io::load(folder.path("b.batten")).scene;
        QCOMPARE(scene.settings.materials.at(0).surface.color.green, 200);
        QCOMPARE(partGroup(scene.splines.at(0).parts.at(0)), "Path");
        CHECK_NEAR(buildSpline(scene.splines[0], {io::assetsWithGround(scene)}).bounds().size(), Vec3(3, 0, 120), 1e-5);
    }
};

BATTEN_TEST(PresetsTest)

} // namespace batten::test

#include "presets_test.moc"
