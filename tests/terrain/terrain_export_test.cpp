#include "io/terrain/scene_terrain.h"
#include "tests/support/checks.h"
#include "tests/support/materials.h"
#include "tests/support/workspace.h"
#include "tests/terrain/lands.h"

#include <QFile>

#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <fmt/format.h>

#include <cstring>

namespace batten::test {

/// Outputs are read by GDAL, or by OpenEXR's C++ library where Debian's GDAL has no driver.
class TerrainExportTest : public QObject {
    Q_OBJECT

    template <typename Value>
    static std::vector<Value> recordsIn(std::string_view bytes) {
        std::vector<Value> values(bytes.size() / sizeof(Value));
        std::memcpy(values.data(), bytes.data(), values.size() * sizeof(Value));
        return values;
    }

    static std::vector<double> valuesIn(const Workspace& work, const QString& name, int columns, int rows) {
        if (name.endsWith(".exr")) {
            Imf::InputFile file(qPrintable(work.path(name)));
            std::vector<float> values(std::size_t(file.header().dataWindow().size().x + 1) *
                                      std::size_t(file.header().dataWindow().size().y + 1));
            Imf::FrameBuffer buffer;
            buffer.insert("R", Imf::Slice::Make(Imf::FLOAT, values.data(), file.header().dataWindow()));
            file.setFrameBuffer(buffer);
            file.readPixels(0, rows - 1);
            return {values.begin(), values.end()};
        }
        if (!name.endsWith(".png")) {
            work.write(name + ".hdr",
                       fmt::format("ENVI\nsamples = {}\nlines = {}\nbands = 1\ndata type = 12\nbyte order = 0\n",
                                   columns, rows));
        }
        if (const Finished gdal = work.run("gdal_translate", {"-q", "-of", "ENVI", "-ot", "Float64", name, "gdal.bin"});
            gdal.status != 0)
            throw std::runtime_error(gdal.err);
        return recordsIn<double>(work.read("gdal.bin"));
    }

    /// The heights that a mesh's chunks give. Those of a sample that no triangle uses are NaN.
    static PlainGrid meshIn(const std::string& glb, PlainGrid grid) {
        const std::size_t jsonBytes = recordsIn<std::uint32_t>(glb.substr(12, 4))[0];
        const auto json = nlohmann::json::parse(glb.substr(20, jsonBytes));
        const auto bytesOf = [&](int accessor) {
            const nlohmann::json& view =
                json.at("bufferViews").at(json.at("accessors").at(accessor).at("bufferView").get<int>());
            return std::string_view(glb).substr(28 + jsonBytes + view.at("byteOffset").get<std::size_t>(),
                                                view.at("byteLength"));
        };
        grid.heights.assign(std::size_t(grid.columns) * std::size_t(grid.rows), NAN);
        for (const nlohmann::json& node : json.at("nodes")) {
            if (!node.contains("mesh"))
                continue;
            const nlohmann::json& primitive = json.at("meshes").at(node.at("mesh").get<int>()).at("primitives").at(0);
            const auto vertices = recordsIn<std::array<float, 8>>(bytesOf(primitive.at("attributes").at("POSITION")));
            const Vec3 pivot = toVec3(node.at("translation"));
            std::vector<bool> used(vertices.size());
            for (const std::uint16_t index : recordsIn<std::uint16_t>(bytesOf(primitive.at("indices"))))
                used.at(index) = true;
            for (std::size_t i = 0; i < vertices.size(); ++i) {
                const long column = std::lround((pivot.x + vertices[i][0] - grid.corner.x) / grid.step.x);
                const long row = std::lround((pivot.z + vertices[i][2] - grid.corner.y) / grid.step.y);
                if (used[i])
                    grid.heights.at(std::size_t(row * grid.columns + column)) = pivot.y + vertices[i][1];
            }
        }
        return grid;
    }

    static std::vector<double> typed(const nlohmann::json& beside, const char* label) {
        std::vector<double> numbers;
        for (const QString& word : QString::fromStdString(beside.at("settings").at(label)).split(", "))
            numbers.push_back(word.toDouble());
        return numbers;
    }

    /// Where the ground lands, in Batten's axes. An engine's is placed only by what is typed there, as it would be.
    static PlainGrid exported(const Workspace& work, const QString& name, const QStringList& options = {}) {
        if (const Finished run = work.batten(QStringList{"terrain", "a.batten", "-o", name} + options); run.status != 0)
            throw std::runtime_error(run.err);
        const auto beside = nlohmann::json::parse(work.read(name + ".json"));
        const Vec3 origin = toVec3(beside.at("origin"));
        PlainGrid grid{
            beside.at("columns"), beside.at("rows"), {origin.x, origin.z}, Vec2(beside.at("cell").get<double>())};
        if (name.endsWith(".glb"))
            return meshIn(work.read(name), grid);
        const bool inMetres = name.endsWith(".exr");
        double zero = origin.y;
        double step = beside.at("height").get<double>() / (inMetres ? 1 : 65535);
        if (const std::string engine = beside.value("engine", ""); engine == "unity") {
            const auto size = typed(beside, "Terrain Size");
            const auto position = typed(beside, "Position");
            grid.corner = {-position[0], position[2]};
            grid.step = Vec2(-size[0], size[2]) / (typed(beside, "Resolution")[0] - 1);
            std::tie(zero, step) = std::pair{position[1], size[1] / 65536};
        } else if (engine == "unreal") {
            const auto location = typed(beside, "Location");
            const auto scale = typed(beside, "Scale");
            grid.step = Vec2(scale[0], scale[1]) / 100.0;
            grid.corner =
                Vec2(location[0], location[1]) / 100.0 - grid.step * Vec2(grid.columns - 1, grid.rows - 1) / 2.0;
            std::tie(zero, step) = std::pair{(location[2] - 256 * scale[2]) / 100, scale[2] / 12800};
        } else if (engine == "godot") {
            const auto position = typed(beside, "Import Position");
            grid.step = Vec2(typed(beside, "Vertex Spacing")[0]);
            const double region = typed(beside, "Region Size")[0] * grid.step.x;
            grid.corner = glm::floor(Vec2(position[0], position[1]) / region + 1e-6) * region;
            const auto range = inMetres ? std::vector{0.0, 65535.0} : typed(beside, "R16 Range");
            std::tie(zero, step) = std::pair{range[0], (range[1] - range[0]) / 65535};
        }
        for (const double value : valuesIn(work, name, grid.columns, grid.rows))
            grid.heights.push_back(zero + value * step);
        if (grid.heights.size() != std::size_t(grid.columns) * std::size_t(grid.rows))
            throw std::runtime_error("the file is not the size that its .json gives");
        return grid;
    }

    static Scene roadOn(const Terrain& terrain, const SceneSpline& road) {
        Scene scene = sceneOf({road});
        scene.settings.terrain = terrain;
        return scene;
    }

    static inline const QList<QStringList> outputs{{"a.png"},
                                                   {"a.r16"},
                                                   {"a.exr"},
                                                   {"a.glb"},
                                                   {"a.png", "--size=60"},
                                                   {"a.raw", "--engine=unity"},
                                                   {"a.png", "--engine=unreal"},
                                                   {"a.exr", "--engine=terrain3d"},
                                                   {"a.r16", "--engine=godot"}};

private Q_SLOTS:
    void aMillionSpotsOfTheDeckFindNoGroundAboveThem() {
        SKIP_ON_WINDOWS("GDAL");
        const int scenes = std::max(qEnvironmentVariableIntValue("BATTEN_TERRAIN_SCENES"), 4);
        Random random(16);
        const Workspace work;
        for (int scene = 0; scene < scenes; ++scene) {
            SceneSpline road = mountainRoad(random);
            road.earthworks->depth = scene % 2 == 0 ? 0.05 : 0;
            work.write("a.batten", roadOn(testHills(std::uint32_t(scene), scene % 4 < 2 ? 257 : 150), road));
            const std::vector<Vec3> spots = spotsOnDeck(road, 250'000, random);
            for (const QStringList& output : outputs) {
                const double poke = exported(work, output[0], output.mid(1)).worstPoke(spots);
                // The ground also comes up to the deck, so the two are in the same place.
                QVERIFY2(poke <= 1e-6 && poke > -0.06,
                         qPrintable(QString("%1 %2: %3").arg(scene).arg(output.join(' ')).arg(poke)));
            }
        }
    }

    void everyOutputIsReadBackWithinAStep() {
        SKIP_ON_WINDOWS("GDAL");
        Random random(17);
        const Workspace work;
        const Scene scene = roadOn(testHills(3), mountainRoad(random));
        work.write("a.batten", scene);
        const auto field = io::carvedTerrain(scene).field;
        for (const QStringList& output : outputs) {
            if (output.contains("--size=60") || output.contains("--engine=unreal"))
                continue;
            const PlainGrid grid = exported(work, output[0], output.mid(1));
            const double step = output[0].endsWith(".exr") || output[0].endsWith(".glb") ? 1e-5 : 60.0 / 65535;
            int compared = 0;
            for (std::size_t i = 0; i < grid.heights.size(); ++i) {
                // Terrain3D's is carried on past the edges.
                if (const auto height = field->heightAt(glm::round(grid.spotOf(i)))) {
                    CHECK_NEAR(grid.heights[i], *height - step / 2, step / 2 + 1e-7);
                    ++compared;
                }
            }
            QCOMPARE(compared, 257 * 257);
        }
    }

    void aLopsidedSlopeLandsTheRightWayRoundInEachEngine() {
        SKIP_ON_WINDOWS("GDAL");
        const Workspace work;
        std::string text = "ncols 40 nrows 21 ";
        for (int i = 0; i < 40 * 21; ++i)
            text += std::to_string(i % 40 + 3 * (i / 40)) + ' ';
        work.write("slope.asc", text);
        work.write("a.batten", Scene{{.terrain = Terrain{.path = "slope.asc", .origin = {10, -5, -31}, .cell = 2}}});
        for (const auto& [output, side] : {std::pair{outputs[5], 65}, {outputs[6], 505}, {outputs[7], 45}}) {
            const PlainGrid grid = exported(work, output[0], output.mid(1));
            QCOMPARE(grid.columns, side);
            for (std::size_t i = 0; i < grid.heights.size(); i += 5) {
                const Vec2 at = glm::clamp((grid.spotOf(i) - Vec2(10, -31)) / 2.0, Vec2(0), Vec2(39, 20));
                CHECK_NEAR(grid.heights[i], -5 + at.x + 3 * at.y, 99.0 / 65535 + 1e-5);
            }
        }
    }

    void untouchedSamplesKeepTheirBytesAndTheSourceIsKept() {
        SKIP_ON_WINDOWS("GDAL");
        const Workspace work;
        Random random(18);
        std::string source(std::size_t(2) * 90 * 70, '\0');
        std::ranges::generate(source, [&] { return char(100 + random.below(50)); });
        work.write("source.r16", source);
        const Terrain terrain{.path = "source.r16", .origin = {-45, 0.3, -35}, .height = 7.7, .columns = 90};
        for (const double level : {2.0, -1.0, -20.0}) {
            work.write("a.batten", roadOn(terrain, straightRoad({{-10, level, 0}, {10, level, 0}})));
            const PlainGrid grid = exported(work, "a.r16");
            CHECK_NEAR(grid.heights[35 * 90 + 45], level - 0.05, 4e-4);
            const auto values = recordsIn<std::uint16_t>(source);
            for (std::size_t i = 0; i < 3 * std::size_t(90); ++i)
                CHECK_NEAR(grid.heights[i], 0.3 + values[i] * 7.7 / 65535, level > -20 ? 1e-12 : 4e-4);
            QCOMPARE(work.read("a.r16").substr(0, 2000) == source.substr(0, 2000), level == 2);
        }
        QFile::link(work.path("source.r16"), work.path("link.png"));
        for (const QStringList& words : QList<QStringList>{{"a.batten", "-o", "./source.r16"},
                                                           {"a.batten", "-o", "b.png", "--mask=link.png"},
                                                           {"a.batten", "-o", "source.r16", "--terrain=hills"},
                                                           {"a.batten", "-o", "b.png", "--mask=b.png"},
                                                           {"source.r16", "--terrain-columns=90", "-o", "source.r16"}})
            QCOMPARE(work.batten(QStringList{"terrain"} + words).status, 1);
        QVERIFY(work.read("source.r16") == source && work.files().filter("b.png").empty());
    }

    void masksAndMeshesShowDecksCutsFillsAndHoles() {
        SKIP_ON_WINDOWS("GDAL");
        const Workspace work;
        SceneSpline road = straightRoad({{-100, 40, -20}, {-30, -10, -20}, {100, -10, -20}});
        road.earthworks->except = {{1.3, 1.7}};
        Scene scene = roadOn(testHills(1), road);
        work.write("green.tga", plainImage(0, 255, 0));
        scene.settings.terrain->colorImage = "green.tga";
        work.write("a.batten", scene);
        const auto field = io::carvedTerrain(scene).field;
        exported(work, "a.raw", {"--engine=unity", "--all-masks", "--mask=decks.png"});
        for (const auto& [name, mark] : {std::pair{"decks.png", GroundMark::deck},
                                         {"a_cut.png", GroundMark::cut},
                                         {"a_fill.png", GroundMark::fill},
                                         {"a_hole.png", GroundMark::hole}}) {
            const std::vector<double> mask = valuesIn(work, name, 257, 257);
            QVERIFY2(std::ranges::count(mask, 255) > 20, name);
            for (int i = 0; i < 257 * 257; ++i)
                QVERIFY(mask[std::size_t(i)] == ((field->marks(256 - i % 257, i / 257) & mark) != 0 ? 255 : 0));
        }
        const PlainGrid mesh = exported(work, "a.glb");
        for (int i = 0; i < 257 * 257; ++i)
            QVERIFY(std::isnan(mesh.heights[std::size_t(i)]) ==
                    ((field->marks(i % 257, i / 257) & GroundMark::hole) != 0));
        const Finished validator = work.run("node", {sourcePath("tests/node/validate_gltf.js"), "a.glb"});
        QVERIFY2(validator.out == "[]\n", (validator.out + validator.err).c_str());
        CHECK_CONTAINS(work.batten({"terrain", "a.batten", "-o", "a.png"}).err, "holes");
    }

    void aTargetWritesWhatTheVerbWrites() {
        const Workspace work;
        Scene scene = roadOn(testHills(1, 65), straightRoad({{-50, 9, 0}, {50, 9, 0}}));
        scene.settings.exportTargets = {
            {.path = "game/land.raw", .engine = "unity", .terrain = true, .masks = true, .size = 129}};
        work.write("a.batten", scene);
        const Finished run = work.batten({"export", "a.batten", "--json"});
        QVERIFY(run.json().at(0).at("settings").at("Resolution") == "129");
        CHECK_CONTAINS(
            work.batten({"terrain", "a.batten", "-o", "land.raw", "--engine=unity", "--size=129", "--all-masks"}).err,
            "Terrain Size: 256, 60.0009");
        for (const QString name : {"land.raw", "land.raw.json", "land_deck.png", "land_cut.png"})
            QVERIFY(!work.read(name).empty() && work.read(name) == work.read("game/" + name));
    }

    void theCommandLineGivesADocumentItsTerrain() {
        SKIP_ON_WINDOWS("GDAL");
        const Workspace work;
        work.write("flat.asc", "ncols 3 nrows 3 cellsize 50 xllcenter -50 yllcenter -50 2 2 2 2 2 2 2 2 2");
        work.write("road.csv", "x,y,z\n-20,1.05,0\n20,1.05,0\n");
        QCOMPARE(work.batten({"convert", "road.csv", "--terrain=flat.asc", "--earthworks", "-o", "a.batten"}).status,
                 0);
        const nlohmann::json info = work.batten({"info", "a.batten", "--json"}).json().at(0);
        QCOMPARE(toVec3(info.at("terrain").at("origin")), Vec3(-50, 0, -50));
        CHECK_NEAR(info.at("terrain").at("cutVolume").get<double>(), 100 * 100, 0.01);
        QVERIFY(info.at("splines").at(0).at("cutVolume") == info.at("terrain").at("cutVolume"));
        CHECK_CONTAINS(work.batten({"info", "a.batten"}).out, "cut 10,000 m³, fill 0 m³");

        // What it wrote places itself when it is read.
        exported(work, "first.r16", {"--size=5"});
        QCOMPARE(work.batten({"terrain", "first.r16", "-o", "second.r16"}).status, 0);
        QCOMPARE(work.read("second.r16"), work.read("first.r16"));
        QCOMPARE(nlohmann::json::parse(work.read("second.r16.json")).at("cell").get<double>(), 25);

        CHECK_CONTAINS(work.batten({"terrain", "a.batten", "-o", "x.png"}).err, "has no width");
        CHECK_CONTAINS(work.batten({"terrain", "a.batten", "-o", "x.png", "--terrain-origin=30,0,0"}).err,
                       "off the terrain");
        CHECK_CONTAINS(work.batten({"terrain", "road.csv", "-o", "x.png"}).err, "has no terrain");
        CHECK_CONTAINS(work.batten({"terrain", "a.batten", "-o", "x.raw", "--engine=unity", "--size=100"}).err,
                       "33, 65");
        for (const QStringList& wrong : QList<QStringList>{{},
                                                           {"-o", "x.obj"},
                                                           {"-o", "x.png", "--engine=godot"},
                                                           {"-o", "x.png", "--mask=m.jpg"},
                                                           {"-o", "x.png", "--size=8194"}})
            QCOMPARE(work.batten(QStringList{"terrain", "a.batten"} + wrong).status, 2);
    }
};

BATTEN_TEST(TerrainExportTest)

} // namespace batten::test

#include "terrain_export_test.moc"
