#include "io/assets/assets.h"
#include "io/document/document_format.h"
#include "io/load.h"
#include "model/build/edge_materials.h"
#include "model/build/part_edits.h"
#include "model/build/profile_edits.h"
#include "model/scene/materials.h"
#include "tests/building/fixtures.h"
#include "tests/building/mesh_checks.h"
#include "tests/support/checks.h"
#include "tests/support/materials.h"
#include "tests/support/parts.h"
#include "tests/support/splines.h"

#include <QDir>

#include <stb/stb_image.h>

namespace batten::test {

class MaterialsTest : public QObject {
    Q_OBJECT

    static Built builtFrom(const Scene& scene) {
        return buildSpline(scene.splines.at(0), {io::assetsOf(scene.settings)});
    }

    static std::map<std::string, Submesh> byMaterial(const Model& model) {
        std::map<std::string, Submesh> found;
        for (const Submesh& submesh : model.submeshes) {
            found[submesh.material.name].material = submesh.material;
            found[submesh.material.name].mesh.append(submesh.mesh);
        }
        return found;
    }

    static Vec3 firstPixel(const Texture& texture) {
        int side = 0;
        const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
            stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(texture.bytes.data()), int(texture.bytes.size()),
                                  &side, &side, nullptr, 3),
            stbi_image_free);
        return {pixels.get()[0], pixels.get()[1], pixels.get()[2]};
    }

    static void validate(const Workspace& folder, const QString& file) {
        SKIP_ON_WINDOWS("Node");
        const Finished validator = folder.run("node", {sourcePath("tests/node/validate_gltf.js"), file});
        QVERIFY2(validator.out == "[]\n", (validator.out + validator.err).c_str());
    }

private Q_SLOTS:
    void theSavedFormComesBackAndItsPathsFollowIt() {
        const Workspace folder;
        const Scene scene = io::load(writeDressedRoads(folder)).scene;
        io::Notes notes;
        QVERIFY(io::parseDocument(io::documentText(scene), notes) == scene);
        QVERIFY(notes.empty());
        QDir(folder.path()).mkdir("moved");
        QCOMPARE(folder.batten({"convert", "roads.batten", "-o", "moved/roads.batten"}).status, 0);
        QCOMPARE(io::load(folder.path("moved/roads.batten")).scene.settings.materials.at(0).surface.normalMap,
                 "../normal.tga");
    }

    void inVersion1TheKeysAreTheUsers() {
        io::Notes notes;
        Scene scene = io::parseDocument(documentWithExtrusionMember(R"("material": "Mine")"), notes);
        QCOMPARE(partSurface(scene.splines.at(0).parts.at(0)).material, "");
        CHECK_CONTAINS(io::documentText(scene), R"("version": 1)");
        partSurface(scene.splines[0].parts[0]).normalMap = "n.png";
        const auto saved = nlohmann::json::parse(io::documentText(scene));
        QVERIFY(saved["version"] == 2 && saved["splines"][0]["extrusions"][0]["user"]["material"] == "Mine");
    }

    void aMissingOrRepeatedNameIsAnErrorThatLosesNothing() {
        const Workspace folder;
        Scene scene = io::load(writeDressedRoads(folder)).scene;
        scene.settings.materials.at(1).name = "Curb";
        folder.write("lost.batten", scene);
        const Finished refused = folder.batten({"convert", "lost.batten", "-o", "lost.glb"});
        QVERIFY(refused.status != 0 && !folder.files().contains("lost.glb"));
        CHECK_CONTAINS(refused.err, "no material named \"Kerb\"");
        QVERIFY(folder.batten({"check", "lost.batten", "--json"}).json().at(0)["kind"] == "missing-material");
        QCOMPARE(folder.batten({"convert", "lost.batten", "-o", "again.batten"}).status, 0);
        QCOMPARE(folder.read("again.batten"), folder.read("lost.batten"));

        scene.settings.materials.at(1).name = "Asphalt";
        CHECK_CONTAINS(folder.batten({"info", folder.write("twice.batten", scene)}).err, "materials[1].name");
    }

    void theirImagesAreGuardedAndMissed() {
        const Workspace folder;
        Scene scene = io::load(writeDressedRoads(folder)).scene;
        QCOMPARE(folder.batten({"check", "roads.batten"}).status, 0);
        QVERIFY(QFile::rename(folder.path("rough.tga"), folder.path("rough.glb")));
        CHECK_CONTAINS(folder.batten({"check", "roads.batten"}).out, "rough.tga, which is not there");
        scene.settings.materials.at(0).surface.roughnessMap = "rough.glb";
        CHECK_CONTAINS(folder.batten({"convert", folder.write("roads.batten", scene), "-o", "rough.glb"}).err,
                       "the document uses this file");
    }

    void eachIsExportedOnceWithItsEdges() {
        const Workspace folder;
        writeDressedRoads(folder);
        for (const QString extension : {"gltf", "obj", "fbx"}) {
            const Finished run = folder.batten({"convert", "roads.batten", "-o", "out." + extension});
            QVERIFY2(run.status == 0, run.err.c_str());
            const auto model = io::loadModel(folder.path("out." + extension));
            QCOMPARE(model->submeshes.size(), 3U);
            const auto found = byMaterial(*model);
            // Two roads of 20 m: 4 m of asphalt, and kerbs of 1 m and 0.5 m. The box's own material gives way.
            CHECK_NEAR(areaOf(found.at("Asphalt").mesh), 2 * 20 * 4, 1e-3);
            CHECK_NEAR(areaOf(found.at("Kerb").mesh), 2 * 20 * 1.5, 1e-3);
            CHECK_NEAR(areaOf(found.at("Asphalt-2").mesh), 2 * 6, 1e-3);
            QVERIFY(found.at("Asphalt").material.normalMap);
            const Mesh& road = found.at("Asphalt").mesh;
            for (std::size_t i = 0; i < road.vertices.size(); ++i) {
                const Vec3 at(road.vertices[i].position);
                CHECK_NEAR(road.colors.at(i).g, at.z < 5 ? 1 - at.x / 20 : 1, 1e-3);
            }
        }
        validate(folder, "out.gltf");
        QCOMPARE(nlohmann::json::parse(folder.read("out.gltf"))["images"].size(), 3U);
        CHECK_CONTAINS(folder.read("out.mtl"), "map_Pr out_rough.png\nmap_Ka out_shade_red.png\n");

        const Material asphalt = byMaterial(*io::loadModel(folder.path("out.gltf"))).at("Asphalt").material;
        QCOMPARE(asphalt.roughness * firstPixel(*asphalt.metallicRoughnessMap).g, 64);
        QCOMPARE(asphalt.metallic * firstPixel(*asphalt.metallicRoughnessMap).b, 0.5 * 255);
        QCOMPARE(firstPixel(*asphalt.occlusionMap).r, 200);
    }

    void colourFollowsTheChannelBetweenRingsThatAreFarApart() {
        for (const ChannelBlend blend : {ChannelBlend::Linear, ChannelBlend::Step, ChannelBlend::Smooth}) {
            SceneSpline spline = splineThrough({{0, 0, 0}, {100, 0, 0}}, PointMode::Linear);
            spline.channels = {{.name = "wear", .blend = blend, .keys = {{0.25, 0}, {0.75, 20}}}};
            spline.parts = {Extrusion{.profile = rectangleProfile(2, 1),
                                      .loop = true,
                                      .tolerance = 0.01,
                                      .caps = true,
                                      .paint = {"wear", {0, 15}}}};
            const Mesh mesh = merged(*builtFrom(sceneOf({spline})).parts.at(0).model);
            CHECK_NEAR(areaOf(mesh), 604, 1e-2);
            QCOMPARE(openEdges(mesh), 0U);
            QVERIFY(mesh.triangleCount() < 600);
            for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
                double x = 0;
                double red = 0;
                for (const std::uint32_t corner : std::span(mesh.indices).subspan(i, 3)) {
                    x += mesh.vertices[corner].position.x / 3;
                    red += mesh.colors.at(corner).r / 3;
                }
                const double t = std::clamp((x - 25) / 50, 0.0, 1.0);
                const double share = blend == ChannelBlend::Linear ? t
                                     : blend == ChannelBlend::Step ? std::floor(t)
                                                                   : t * t * (3 - 2 * t);
                CHECK_NEAR(red, 1 - std::min(share * 20 / 15, 1.0), 0.01);
            }
        }
    }

    void aCableTakesTheColourOfThePlaceThatItHangsOver() {
        SceneSpline spline = splineThrough({{0, 0, 0}, {100, 0, 0}}, PointMode::Linear);
        spline.channels = {{.name = "wear", .keys = {{0, 0}, {1, 1}}}};
        spline.parts = {Extrusion{.profile = circleProfile(0.01, 4),
                                  .loop = true,
                                  .offset = {0, 5},
                                  .hang = Hang{"Poles"},
                                  .paint = {"wear"}},
                        Placement{.name = "Poles", .box = Vec3(1), .spacing = 20, .coverage = {.from = 40}}};
        const Mesh mesh = merged(*builtFrom(sceneOf({spline})).parts.at(0).model);
        CHECK_NEAR(mesh.bounds().size().x, 60, 0.01);
        for (std::size_t i = 0; i < mesh.vertices.size(); ++i)
            CHECK_NEAR(mesh.colors.at(i).r, 1 - mesh.vertices[i].position.x / 100, 1e-3);
    }

    void colouringLeavesAClosedProfileWatertight() {
        Random random(14);
        for (int round = 0; round < 40; ++round) {
            std::vector<Vec3> positions(4);
            std::ranges::generate(positions, [&] { return random.vector(30) * Vec3(1, 0.1, 1); });
            SceneSpline spline = splineThrough(positions, PointMode::Auto, round % 2 == 0);
            spline.points[random.below(4)].mode = PointMode::Linear;
            spline.channels = {{.name = "wear",
                                .blend = ChannelBlend(round % 3),
                                .keys = {{0.5, 0}, {random.between(0.6, 1.9), 1}, {2, 0.2}, {2.9, 2}}}};
            Extrusion tube{.profile = rectangleProfile(3, 1), .loop = true, .tolerance = 0.02, .caps = true};
            const Mesh plain = extruded(spline, tube);
            QCOMPARE(openEdges(plain), 0U);
            tube.paint.channel = "wear";
            const Mesh painted = extruded(spline, tube);
            QCOMPARE(painted.colors.size(), painted.vertices.size());
            QCOMPARE(openEdges(painted), 0U);
            CHECK_NEAR(areaOf(painted), areaOf(plain), 0.01);
        }
    }

    void anEdgeKeepsItsMaterialThroughEditsOfTheProfile() {
        const Extrusion before{
            .profile = {{-3, 0}, {-2, 0}, {2, 0}, {2, -1}}, .loop = true, .edgeMaterials = {"A", "", "C", "D"}};
        const auto after = [&](const ProfilePoints& profile) {
            Extrusion edited = before;
            edited.profile = profile;
            return std::get<Extrusion>(withFollowingSettings(before, edited)).edgeMaterials;
        };
        using Names = std::vector<std::string>;
        QCOMPARE(after(flipped(before.profile)), (Names{"C", "", "A", "D"}));
        QCOMPARE(after(mirrored(before.profile)), (Names{"C", "", "A", "D"}));
        QCOMPARE(after(resized(before.profile, {50, 1})), before.edgeMaterials);
        QCOMPARE(after({{-3, 0}, {-2.5, 0}, {-2, 0}, {2, 0}, {2, -1}}), (Names{"A", "A", "", "C", "D"}));
        QCOMPARE(after({{-3, 0}, {2, 0}, {2, -1}}), (Names{"", "C", "D"}));
    }

    void anArrivalNeverChangesWhatIsThere() {
        const Surface red{{255, 0, 0}};
        const Surface blue{{0, 0, 255}};
        SharedMaterials held{{"Paint", red}, {"Kerb", blue}};
        for (int time = 0; time < 2; ++time) {
            Parts parts{Extrusion{.surface = {.material = "Paint"}, .edgeMaterials = {"Kerb", "Paint"}}};
            adoptMaterials(held, {{"Paint", blue}, {"Kerb", blue}, {"Unused", red}}, parts);
            QVERIFY(held == (SharedMaterials{{"Paint", red}, {"Kerb", blue}, {"Paint 2", blue}}));
            QCOMPARE(materialNamesOf(parts[0]), (std::set<std::string>{"Kerb", "Paint 2"}));
        }
    }

    void aPlacedOrBentModelKeepsItsColoursUvsAndSampling() {
        const Workspace folder;
        writePaintedModel(folder);
        for (const PlaceMode mode : {PlaceMode::Count, PlaceMode::Bend}) {
            SceneSpline spline = mode == PlaceMode::Bend ? bend() : splineThrough({{0, 0, 0}, {0, 0, 4}});
            spline.parts = {Placement{.model = "painted.gltf", .mode = mode, .count = 2, .size = 12}};
            const QString out = mode == PlaceMode::Bend ? "bent.gltf" : "placed.gltf";
            QCOMPARE(folder.batten({"convert", folder.write("in.batten", sceneOf({spline})), "-o", out}).status, 0);
            validate(folder, out);
            const auto gltf = nlohmann::json::parse(folder.read(out));
            QVERIFY(gltf["samplers"][0] ==
                    nlohmann::json::parse(R"({"magFilter": 9728, "minFilter": 9984, "wrapS": 33071, "wrapT": 33648})"));
            QVERIFY(gltf["materials"][0]["occlusionTexture"]["texCoord"] == 1);
            QVERIFY(gltf["materials"][0]["occlusionTexture"]["strength"] == 0.5);

            const Mesh mesh = merged(*io::loadModel(folder.path(out)));
            QVERIFY(mode != PlaceMode::Bend || mesh.triangleCount() > 10);
            std::set<float> blues;
            for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
                const std::uint32_t corner = mesh.indices[i];
                const Vec2 uv(mesh.vertices[corner].uv);
                const glm::vec4 color = mesh.colors.at(corner);
                CHECK_NEAR(Vec3(color.r, color.g, color.a), Vec3(uv, 1), 1e-5);
                CHECK_NEAR(Vec3(mesh.secondUvs.at(corner), 0), Vec3(uv / 4.0 + color.b / 2.0, 0), 1e-5);
                QCOMPARE(color.b, mesh.colors[mesh.indices[i - i % 3]].b);
                blues.insert(color.b);
            }
            QCOMPARE(blues, (std::set<float>{0, 1}));
        }
    }
};

BATTEN_TEST(MaterialsTest)

} // namespace batten::test

#include "materials_test.moc"
