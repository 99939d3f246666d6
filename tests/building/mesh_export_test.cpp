#include "io/assets/assets.h"
#include "io/load.h"
#include "io/save.h"
#include "model/build/preset_use.h"
#include "tests/building/fixtures.h"
#include "tests/building/mesh_checks.h"
#include "tests/support/checks.h"
#include "tests/support/parts.h"
#include "tests/support/splines.h"

#include <QDir>
#include <QtEndian>

namespace batten::test {

class MeshExportTest : public QObject {
    Q_OBJECT

    static QStringList extensions() { return {"glb", "gltf", "obj", "fbx"}; }

    /// A rolled run along X, which is where Euler angles fail, with a textured road and lamps.
    static Scene street() {
        SceneSpline spline = splineThrough({{0, 0, 0}, {6, 0, 0}, {6, 2, 6}}, PointMode::Linear);
        spline.name = "High Street";
        spline.points[1].roll = 30;
        spline.transform = {{10, 20, 30}, glm::angleAxis(0.5, axisY), {2, 1, -1}};
        Extrusion road = ribbon(2);
        road.name = "Road";
        road.surface.texture = "props/poster.tga";
        spline.parts = partsOf(
            {road}, {{.name = "Lamps", .model = "props/lamp.obj", .spacing = 5, .offset = {2, 0}, .size = 0.5}});
        return sceneOf({spline});
    }

    /// Blender's reading of a binary FBX record: children, or no properties, mean a null record at the end.
    static bool fbxRecordsAreClosed(const std::string& file, std::size_t at, std::size_t end) {
        const auto number = [&](std::size_t offset) { return qFromLittleEndian<quint64>(&file.at(offset)); };
        for (; number(at) != 0; at = number(at)) {
            const std::size_t children = at + 25 + static_cast<unsigned char>(file.at(at + 24)) + number(at + 16);
            if (number(at) >= end || (children < number(at) && !fbxRecordsAreClosed(file, children, number(at))))
                return false;
        }
        return at + 25 <= end;
    }

private Q_SLOTS:
    void everyFormatReadsBackWhereItWasBuilt() {
        const Workspace folder;
        writeLamp(folder);
        const Scene scene = io::load(folder.write("street.batten", street())).scene;
        const Built built = buildSpline(scene.splines[0], {io::assetsOf(scene.settings)});
        for (const QString& extension : extensions()) {
            const Finished run = folder.batten({"convert", "street.batten", "-o", "out put." + extension});
            QVERIFY2(run.status == 0 && run.err.find("warning") == std::string::npos, run.err.c_str());
            const auto model = io::loadModel(folder.path("out put." + extension));
            const Mesh all = merged(*model);
            QCOMPARE(all.triangleCount(), built.triangleCount());
            CHECK_NEAR(worstShading(all), worstShading(merged(*built.parts[0].model)), 1e-4);
            for (const BuiltPart& part : built.parts) {
                for (const Copy& copy : part.copies) {
                    for (const Vertex& vertex : merged(*part.model).vertices)
                        CHECK_NEAR(gapToVertex(all, built.placing.matrix() * copy.matrix() * Vec4(vertex.position, 1)),
                                   0, 1e-3);
                }
            }

            std::map<std::string, Submesh> parts;
            for (const Submesh& submesh : model->submeshes)
                parts[submesh.material.name] = submesh;
            CHECK_NEAR(Vec3(parts.at("Paint").material.color), Vec3(0.5, 0, 0), 1e-6);
            QVERIFY(parts.at("Road").material.texture && parts.at("Poster").material.texture);
            QCOMPARE(std::ranges::min(parts.at("Poster").mesh.vertices, {}, [](auto& v) { return v.uv.y; }).uv.y,
                     0.75F);

            const std::string first = folder.read("out put." + extension);
            folder.batten({"convert", "street.batten", "-o", "out put." + extension});
            QVERIFY2(folder.read("out put." + extension) == first, qPrintable(extension));
        }
        const std::string fbx = folder.read("out put.fbx");
        QVERIFY(fbxRecordsAreClosed(fbx, 27, fbx.size()));
    }

    void gltfCopiesAreNodesThatShareAMesh() {
        const Workspace folder;
        writeLamp(folder);
        folder.batten({"convert", folder.write("street.batten", street()), "-o", "street.gltf"});
        const auto gltf = nlohmann::json::parse(folder.read("street.gltf"));
        std::map<std::string, nlohmann::json> nodes;
        for (const auto& node : gltf["nodes"])
            nodes[node["name"]] = node;
        CHECK_NEAR(toVec3(nodes.at("High Street")["translation"]), Vec3(10, 20, 30), 0);
        QVERIFY(!nodes.at("High Street").contains("scale"));
        QCOMPARE(nodes.at("High Street_Lamps")["children"].size(), 4U);
        QCOMPARE(nodes.at("High Street_Lamps_0003").at("mesh"), nodes.at("High Street_Lamps_0000").at("mesh"));
    }

    void khronosValidatorFindsNothing() {
        const Workspace folder;
        writeLamp(folder);
        folder.write("props/lamp.mtl", "newmtl Paint\nd 0.5\nnewmtl Poster\nmap_Kd poster.tga\nnorm poster.tga\n");
        Scene scene = street();
        scene.splines.push_back(scene.splines[0]);
        nth<Placement>(scene.splines.back().parts, 0).mode = PlaceMode::Bend;
        scene.splines.insert(scene.splines.end(), {track(), splineThrough({}), splineThrough({{1, 2, 3}})});
        Random random(9);
        for (const Preset& preset : builtInPresets())
            addPreset(scene.splines.emplace_back(random.spline(true)), preset);
        folder.write("all.batten", sceneOf(scene.splines));

        QStringList arguments{sourcePath("tests/node/validate_gltf.js"), "all.glb", "all.gltf", "coaster.glb"};
        QCOMPARE(folder.batten({"convert", "all.batten", "-o", "all.glb"}).status, 0);
        QCOMPARE(folder.batten({"convert", "all.batten", "-o", "all.gltf"}).status, 0);
        QCOMPARE(
            folder.batten({"convert", sourcePath("resources/examples/Coaster.batten"), "-o", "coaster.glb"}).status, 0);
        SKIP_ON_WINDOWS("Node");
        const Finished validator = folder.run("node", arguments);
        QVERIFY2(validator.out == "[]\n", (validator.out + validator.err).c_str());
    }

    void exportedPipeIsWatertight() {
        const Workspace folder;
        SceneSpline pipe = loop();
        pipe.parts = retiredPresets().at(2).parts;
        folder.write("pipe.batten", sceneOf({pipe}));
        for (const QString& extension : extensions()) {
            folder.batten({"convert", "pipe.batten", "-o", "pipe." + extension});
            const Mesh mesh = merged(*io::loadModel(folder.path("pipe." + extension)));
            QCOMPARE(openEdges(mesh), 0U);
            CHECK_NEAR(volumeOf(mesh), 0.76537 * 104.716, 0.1);
        }
    }

    void bareSplineIsALineOrAMessage() {
        const Workspace folder;
        folder.write("bare.batten", sceneOf({splineThrough({{0, 0, 0}, {10, 0, 0}, {10, 0, 10}, {0, 0, 10}},
                                                           PointMode::Linear, true)}));
        for (const QString name : {"bare.obj", "bare.glb"}) {
            QCOMPARE(folder.batten({"convert", "bare.batten", "-o", name}).status, 0);
            const Curve back(io::load(folder.path(name)).scene.splines.at(0));
            QVERIFY(back.closed());
            CHECK_NEAR(back.length(), 40, 1e-6);
        }
        const Finished fbx = folder.batten({"convert", "bare.batten", "-o", "bare.fbx"});
        QCOMPARE(fbx.status, 1);
        CHECK_CONTAINS(fbx.err, "nothing is built along the splines");
    }

    void missingModelFailsOnlyTheExport() {
        const Workspace folder;
        folder.write("props/poster.tga", tinyTga());
        QCOMPARE(folder.batten({"info", folder.write("street.batten", street())}).status, 0);
        for (const QString& extension : extensions()) {
            const Finished run = folder.batten({"convert", "street.batten", "-o", "street." + extension});
            QCOMPARE(run.status, 1);
            CHECK_CONTAINS(run.err, QDir::toNativeSeparators("props/lamp.obj: there is no such model").toStdString());
        }
        QCOMPARE(folder.files(), (QStringList{"props", "street.batten"}));
    }

    void exportNeverReplacesItsOwnModel() {
        const Workspace folder;
        writeLamp(folder);
        const std::string materials = folder.read("props/lamp.mtl");
        QCOMPARE(folder.batten({"convert", folder.write("street.batten", street()), "-o", "props/lamp.obj"}).status, 1);
        QCOMPARE(folder.read("props/lamp.mtl"), materials);
    }

    void cancellingLeavesTheOldFile() {
        const Workspace folder;
        SceneSpline spline = track();
        spline.parts = partsOf({ribbon(2, 0.01)});
        for (const QString& extension : extensions()) {
            const QString path = folder.write("road." + extension, "old");
            const Progress cancel = [](double fraction) { return fraction > 0.6 ? throw Cancelled() : void(); };
            const io::Format& format = *io::findWriter(extension, io::Content::Curves);
            QVERIFY_THROWS_EXCEPTION(Cancelled, io::save(sceneOf({spline}), path, format, {}, cancel));
            QCOMPARE(folder.read("road." + extension), "old");
        }
        QCOMPARE(folder.files().size(), 4);
    }
};

BATTEN_TEST(MeshExportTest)

} // namespace batten::test

#include "mesh_export_test.moc"
#include "tests/support/compared_json.h"
