#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/assets/user_presets.h"
#include "io/document/document_format.h"
#include "io/load.h"
#include "tests/building/fixtures.h"
#include "tests/building/mesh_checks.h"
#include "tests/support/checks.h"
#include "tests/support/parts.h"
#include "tests/support/splines.h"

#include <QDir>

namespace batten::test {

class AssetsTest : public QObject {
    Q_OBJECT

    static Scene sceneWith(Parts parts) {
        SceneSpline spline = bend();
        spline.parts = std::move(parts);
        return sceneOf({spline});
    }

private Q_SLOTS:
    void everySettingSurvivesSaving() {
        const Surface surface{{1, 2, 254, 128}, "a b.png", 0.25, 0.5, true, Pattern::CrossWood};
        const Extrusion extrusion{"E", {{0, 1}, {2, 3}}, 2,    true,    0.1,  {1, 2}, true, {3, 9}, true, 10,
                                  2,   {3, 4},           true, surface, false};
        const Placement placement{"P",
                                  Vec3(1, 2, 3),
                                  "m.glb",
                                  3,
                                  {1, 2},
                                  true,
                                  PlaceMode::EndToEnd,
                                  7,
                                  Remainder::Shorten,
                                  true,
                                  {1, 0},
                                  ForwardAxis::MinusX,
                                  2,
                                  90,
                                  true,
                                  0.5,
                                  0,
                                  15,
                                  0.2,
                                  4'000'000'000,
                                  surface,
                                  false};
        const Scene scene = sceneWith(partsOf({extrusion}, {placement}));
        io::Notes notes;
        QVERIFY(io::parseDocument(io::documentText(scene), notes) == scene);
        QVERIFY(notes.empty());
    }

    void aPatternIsATintedImageUnlessThereIsATexture() {
        const Workspace folder;
        Extrusion river = ribbon(2);
        river.surface = {.color = {255, 0, 0}, .pattern = Pattern::Water};
        const auto material = [&] {
            const Scene scene = sceneWith(partsOf({river}));
            return buildSpline(scene.splines[0], {io::assetsOf(scene.settings)})
                .parts.at(0)
                .model->submeshes[0]
                .material;
        };
        QVERIFY(material().texture->isPng());
        QCOMPARE(material().texture->name, "water");
        CHECK_NEAR(Vec3(material().color), axisX, 1e-12);
        river.surface.texture = folder.write("own.tga", tinyTga()).toStdString();
        QCOMPARE(material().texture->name, "own");
        CHECK_NEAR(Vec3(material().color), Vec3(1), 0);
    }

    void wrongSettingIsNamed() {
        for (const std::string member :
             {R"("color": "#12345g")", R"("color": [255, 0, 0])", R"("tileSize": 0)", R"("mitreLimit": 0.5)",
              R"("tolerance": -1)", R"("from": "start")", R"("pattern": "tartan")"}) {
            const std::string text = documentWithExtrusionMember(member);
            io::Notes notes;
            CHECK_CONTAINS(errorFrom([&] { io::parseDocument(text, notes); }),
                           "extrusions[0]." + member.substr(1, member.find(':') - 2));
        }
    }

    void modelComesWithItsMaterials() {
        const Workspace folder;
        writeLamp(folder);
        const auto lamp = io::loadModel(folder.path("props/lamp.obj"));
        QCOMPARE(lamp->submeshes.size(), 2U);
        CHECK_NEAR(volumeOf(lamp->submeshes[0].mesh), 1, 1e-6);
        CHECK_NEAR(worstShading(lamp->submeshes[0].mesh), 1, 1e-6);
        CHECK_NEAR(Vec3(lamp->submeshes[0].material.color), Vec3(0.5, 0, 0), 0);
        QVERIFY(lamp->submeshes[1].material.texture->isPng());
        for (const Vertex& vertex : lamp->submeshes[1].mesh.vertices)
            QCOMPARE(vertex.uv.y, 1 - vertex.position.y / 4);
        QCOMPARE(io::loadModel(folder.path("props/lamp.obj")), lamp);

        folder.write("props/lamp.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        QCOMPARE(io::loadModel(folder.path("props/lamp.obj"))->triangleCount(), 1U);
    }

    void daeArrivesInMetresWithYUp() {
        const Workspace folder;
        const auto model = io::loadModel(folder.write("flag.dae", mirroredFlagDae()));
        CHECK_NEAR(model->bounds().low, Vec3(-1, 0, 0), 1e-6);
        CHECK_NEAR(model->bounds().high, Vec3(0, 3, 0), 1e-6);
        CHECK_NEAR(triangleFacing(model->submeshes[0].mesh, 0), Vec3(0, 0, 3), 1e-5);
    }

    void brokenFilesAreNamed() {
        const Workspace folder;
        for (const QString name : {"a.glb", "a.gltf", "a.obj", "a.fbx", "a.dae", "a.max"}) {
            CHECK_CONTAINS(errorFrom([&] { io::loadModel(folder.path(name)); }), "no such model");
            folder.write(name, "Nothing that a model is made of.\n");
            CHECK_CONTAINS(errorFrom([&] { io::loadModel(folder.path(name)); }), name.toStdString() + ": ");
        }
        const std::string png = io::loadTexture(folder.write("whole.tga", tinyTga()))->bytes;
        CHECK_CONTAINS(errorFrom([&] { io::loadTexture(folder.write("cut.png", png.substr(0, 45))); }),
                       "cut.png: the image is damaged");
    }

    void modelWithoutItsImageStillLoads() {
        const Workspace folder;
        writeLamp(folder);
        QVERIFY(QFile::remove(folder.path("props/poster.tga")));
        CHECK_CONTAINS(io::loadModel(folder.path("props/lamp.obj"))->notes.at(0), "poster.tga");
    }

    void pathsFollowADocumentToAnotherFolder() {
        const Workspace folder;
        folder.write("a/track.batten",
                     sceneWith(partsOf({{.surface = {.texture = "art\\tar.png"}}},
                                       {{.model = "../props/lamp.obj"}, {.model = "/opt/lamp.obj"}})));
        QCOMPARE(folder.batten({"convert", "a/track.batten", "-o", "b/c/"}).status, 0);
        const Parts moved = io::load(folder.path("b/c/track.batten")).scene.splines[0].parts;
        QCOMPARE(nth<Extrusion>(moved, 0).surface.texture, "../../a/art/tar.png");
        QCOMPARE(nth<Placement>(moved, 0).model, "../../props/lamp.obj");
        QCOMPARE(nth<Placement>(moved, 1).model, "/opt/lamp.obj");
    }

    void firstSaveMakesPathsRelative() {
        const Workspace folder;
        Parts parts{Placement{.model = io::assetPath({}, folder.path("props/lamp.obj"))}};
        io::rebaseAssets(parts, {}, io::folderOf(folder.path("track.batten")));
        QCOMPARE(nth<Placement>(parts, 0).model, "props/lamp.obj");
    }

    void usersPresetsKeepAnyName() {
        const Workspace folder;
        const Preset preset{"../Straße 50%", {ribbon(3), Placement{.model = folder.path("lamp.obj").toStdString()}}};
        io::savePreset(folder.path("presets"), {preset.name, {}});
        io::savePreset(folder.path("presets"), preset);
        folder.write("presets/broken.batten", "{");
        io::Notes notes;
        QVERIFY(io::loadPresets(folder.path("presets"), notes) == std::vector{preset});
        CHECK_CONTAINS(notes.at(0), "broken.batten");
        QCOMPARE(folder.files(), QStringList{"presets"});

        io::removePreset(folder.path("presets"), preset.name);
        QVERIFY(io::loadPresets(folder.path("presets"), notes).empty());
    }

    void examplesNeedNoFilesAndBuildCleanly() {
        for (const auto& [name, spline] :
             {std::pair("Minecart", mine()), std::pair("Circuit", track()), std::pair("Fence", fence())}) {
            const io::Loaded example = io::load(sourcePath("resources/examples") + '/' + name + ".batten");
            QVERIFY(example.notes.empty());
            CHECK_NEAR(Curve(example.scene.splines.at(0)).length(), Curve(spline).length(), 1e-9);
            QVERIFY(buildSpline(example.scene.splines[0]).warnings.empty());
        }
    }

    void aModelFollowsTheFilesThatItNames() {
        const Workspace folder;
        writeLamp(folder);
        QVERIFY(QFile::remove(folder.path("props/poster.tga")));
        const auto lamp = [&] { return io::loadModel(folder.path("props/lamp.obj")); };
        QVERIFY(!lamp()->submeshes.at(1).material.texture);
        folder.write("props/poster.tga", tinyTga());
        QVERIFY(lamp()->submeshes.at(1).material.texture);
        folder.write("props/lamp.mtl", "newmtl Paint\nKd 0 0 1\nnewmtl Poster\n");
        CHECK_NEAR(Vec3(lamp()->submeshes[0].material.color), Vec3(0, 0, 1), 0);
    }

    void anImageOfAKindNotOfferedIsNotDecoded() {
        const Workspace folder;
        CHECK_CONTAINS(errorFrom([&] { io::loadTexture(folder.write("a.png", "P5 1 1 255 x")); }), "is not a PNG");
    }
};

BATTEN_TEST(AssetsTest)

} // namespace batten::test

#include "assets_test.moc"
