#include "io/document/document_format.h"
#include "io/load.h"
#include "io/terrain/heightmap.h"
#include "io/terrain/scene_terrain.h"
#include "io/terrain/terrain_export.h"
#include "tests/support/checks.h"
#include "tests/support/workspace.h"
#include "tests/terrain/lands.h"

#include <QDir>

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <ImfRgbaFile.h>
#include <ImfTiledOutputFile.h>
#include <zlib.h>

namespace batten::test {

/// The files are written by GDAL and by OpenEXR's C++ library.
class HeightmapsTest : public QObject {
    Q_OBJECT

    static constexpr int columns = 70;
    static constexpr int rows = 45;

    static int valueAt(int column, int row, int bits = 16) { return (column * 3 + row * 1409) % (1 << bits); }

    static std::string grid(int bits = 16) {
        std::string text = fmt::format("ncols {}\nnrows {}\nxllcorner 0\nyllcorner 0\ncellsize 1\n", columns, rows);
        for (int i = 0; i < columns * rows; ++i)
            text += std::to_string(valueAt(i % columns, i / columns, bits)) + (i % columns == columns - 1 ? '\n' : ' ');
        return text;
    }

    static QString translated(const Workspace& work, int bits, const QString& name, const QString& options) {
        work.write("in.asc", grid(bits));
        const QStringList type{"-q", "-ot", bits == 8 ? "Byte" : "UInt16", "in.asc", name};
        if (const Finished gdal = work.run("gdal_translate", options.split(' ') + type); gdal.status != 0)
            throw std::runtime_error(gdal.err);
        return work.path(name);
    }

    static QString exr(const Workspace& work, Imf::Compression compression, const QStringList& channels, bool tiled) {
        Imf::Header header(Imath::Box2i({0, 0}, {99, 99}), Imath::Box2i({3, -2}, {columns + 2, rows - 3}));
        header.compression() = compression;
        std::vector<float> heights;
        for (int i = 0; i < columns * rows; ++i)
            heights.push_back(float(valueAt(i % columns, i / columns)));
        std::vector<float> others(heights.size(), 1);
        Imf::FrameBuffer buffer;
        for (const QString& name : channels) {
            header.channels().insert(name.toStdString(), Imf::Channel(Imf::FLOAT));
            buffer.insert(
                name.toStdString(),
                Imf::Slice::Make(Imf::FLOAT, (name == channels[0] ? heights : others).data(), header.dataWindow()));
        }
        const std::string path = work.path("in.exr").toStdString();
        if (tiled) {
            header.setTileDescription({32, 16});
            Imf::TiledOutputFile file(path.c_str(), header);
            file.setFrameBuffer(buffer);
            file.writeTiles(0, file.numXTiles() - 1, 0, file.numYTiles() - 1);
        } else {
            Imf::OutputFile file(path.c_str(), header);
            file.setFrameBuffer(buffer);
            file.writePixels(rows);
        }
        return work.path("in.exr");
    }

    static bool holdsTheGrid(const QString& path, int bits, double unit, std::optional<int> given = {}) {
        const auto field = io::readHeightmap(path, given);
        bool same = field->grid() == HeightGrid{columns, rows, Vec3(0), 1, unit};
        for (int i = 0; i < columns * rows; ++i)
            same = same && field->value(i % columns, i / columns) == float(valueAt(i % columns, i / columns, bits));
        return same;
    }

    static std::string pngChunk(const std::string& content) {
        const auto word = [](unsigned long n) {
            return std::string{char(n >> 24), char(n >> 16), char(n >> 8), char(n)};
        };
        return word(content.size() - 4) + content +
               word(crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), content.size()));
    }

    static std::string documentWith(const std::string& terrain, const std::string& earthworks = "{}", int version = 2) {
        return fmt::format(R"({{"format": "batten", "version": {}, "terrain": {}, "splines": [{{"earthworks": {},
            "points": [{{"position": [0, 0, 0]}}, {{"position": [9, 0, 0]}}]}}]}})",
                           version, terrain, earthworks);
    }

private Q_SLOTS:
    void imagesAndRawFilesGiveTheirExactValues() {
        SKIP_ON_WINDOWS("GDAL");
        const Workspace work;
        for (const char* options : {"-of PNG", "-of PNG -b 1 -b 1 -b 1", "-of PNG -b 1 -b 1 -b 1 -b 1",
                                    "-of PNG -b 1 -b 1", "-of PNG -b 1 -b 1 -b 1 -co PNG_GAMMA=0.45455"}) {
            QVERIFY2(holdsTheGrid(translated(work, 16, "wide.png", options), 16, 1.0 / 65535), options);
            QVERIFY(io::probeHeightmap(work.path("wide.png")).notes.empty());
            QVERIFY2(holdsTheGrid(translated(work, 8, "narrow.png", options), 8, 1.0 / 255), options);
            const io::HeightmapInfo info = io::probeHeightmap(work.path("narrow.png"));
            QVERIFY(info.isGrey && info.bits == 8 && info.notes.size() == 1);
            CHECK_CONTAINS(info.notes[0], "steps");
        }
        QVERIFY(holdsTheGrid(translated(work, 8, "narrow.BMP", "-of BMP"), 8, 1.0 / 255));
        QVERIFY(!io::probeHeightmap(translated(work, 8, "photo.png", "-of PNG -b 1 -b 1 -b mask")).isGrey);
        const QString raw = translated(work, 16, "wide.r16", "-of ENVI");
        QVERIFY(holdsTheGrid(raw, 16, 1.0 / 65535, columns));
        QCOMPARE(io::probeHeightmap(raw).columns, 0);
        CHECK_CONTAINS(errorFrom([&] { io::readHeightmap(raw); }), "3,150 samples are not a square");
        CHECK_CONTAINS(errorFrom([&] { io::readHeightmap(raw, 64); }), "not whole rows of 64");
        QCOMPARE(io::readHeightmap(work.write("square.raw", std::string("\1\2\0\0\0\0\xff\xff", 8)))->value(0, 0), 513);
    }

    void anInterlacedPngIsRead() {
        // Of the seven passes over 2 × 2 pixels, the first, sixth and seventh have any.
        const std::string passes("\0\1\0"
                                 "\0\2\0"
                                 "\0\3\0\4\0",
                                 11);
        std::string packed(64, '\0');
        uLongf size = packed.size();
        compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(passes.data()),
                 passes.size());
        const Workspace work;
        const auto field = io::readHeightmap(work.write(
            "laced.png", "\x89PNG\r\n\x1a\n" + pngChunk(std::string("IHDR\0\0\0\2\0\0\0\2\x10\0\0\0\1", 17)) +
                             pngChunk("IDAT" + packed.substr(0, size)) + pngChunk("IEND")));
        QCOMPARE(PlainGrid::of(*field).heights,
                 (std::vector{256.0 / 65535, 512.0 / 65535, 768.0 / 65535, 1024.0 / 65535}));
    }

    void exrFilesOfEveryCommonKindAreRead() {
        const Workspace work;
        for (const auto compression : {Imf::NO_COMPRESSION, Imf::RLE_COMPRESSION, Imf::ZIPS_COMPRESSION,
                                       Imf::ZIP_COMPRESSION, Imf::PIZ_COMPRESSION, Imf::PXR24_COMPRESSION}) {
            for (const QString channels : {"Y", "R G B", "R G B A", "Z A", "height"}) {
                for (const bool tiled : {false, true})
                    QVERIFY2(holdsTheGrid(exr(work, compression, channels.split(' '), tiled), 16, 1),
                             qPrintable(QString("%1 %2 %3").arg(compression).arg(channels).arg(tiled)));
            }
            for (const auto channels : {Imf::WRITE_R, Imf::WRITE_RGB, Imf::WRITE_RGBA}) {
                std::vector<Imf::Rgba> pixels;
                for (int i = 0; i < columns * rows; ++i)
                    pixels.emplace_back(float(valueAt(i % columns, i / columns, 8)), 0.5F, 0.25F);
                {
                    Imf::RgbaOutputFile file(qPrintable(work.path("half.exr")), columns, rows, channels, 1, {0, 0}, 1,
                                             Imf::INCREASING_Y, compression);
                    file.setFrameBuffer(pixels.data(), 1, columns);
                    file.writePixels(rows);
                }
                QVERIFY2(holdsTheGrid(work.path("half.exr"), 8, 1),
                         qPrintable(QString("%1 %2").arg(compression).arg(channels)));
            }
        }
    }

    void aFieldWithHolesComesBackFromItsOwnFile() {
        const Workspace work;
        const auto field = landOf(9, 5, 0.5, [](Vec2 spot) { return spot.x > 1 ? NAN : spot.x + 7; });
        Terrain terrain = io::saveAsHeightmap(*field, work.path("land.exr"));
        terrain.path = work.path("land.exr").toStdString();
        const auto back = fieldOf(terrain);
        QCOMPARE(back->grid(), field->grid());
        QVERIFY(back->tiles()[0]->values == field->tiles()[0]->values &&
                back->tiles()[0]->marks == field->tiles()[0]->marks);
    }

    void asciiGridsAreReadAsPeopleSaveThem() {
        const Workspace work;
        QVERIFY(onWindows() || holdsTheGrid(translated(work, 16, "gdal.asc", "-of AAIGrid"), 16, 1));
        const QString plain = "ncols 3\nnrows 3\nxllcorner 99\nyllcorner 199\ncellsize 2\nNODATA_value -1\n-1 -1 "
                              "-1\n1.5 -1 3\n-4 5e1 6\n";
        const auto wide = [](const QString& text) {
            return "\xFF\xFE" + QByteArray(reinterpret_cast<const char*>(text.utf16()), text.size() * 2);
        };
        for (const QByteArray& text : QList<QByteArray>{
                 plain.toUtf8(), "\xEF\xBB\xBF" + plain.toUpper().toUtf8().replace("\n", "\r\n") + "\x1a", wide(plain),
                 plain.toUtf8().replace(' ', "\t ").replace('.', ',').replace('\n', '\r').trimmed(),
                 plain.toUtf8()
                     .replace("corner 99", "center 100")
                     .replace("corner 199", "center 200")
                     .replace("3\n-4", "3 -4"),
                 plain.toUtf8().replace("-1", "nan"),
                 plain.toUtf8().replace("NODATA_value -1\n", "").replace("-1", "-9999")}) {
            const QString path = work.write("land.asc", text.toStdString());
            const Terrain terrain = io::likelyTerrain(io::probeHeightmap(path));
            QVERIFY2(terrain == (Terrain{.origin = {100, 0, -204}, .cell = 2}), text);
            const auto field = io::readHeightmap(path);
            QCOMPARE(PlainGrid::of(*field).heights, (std::vector<double>{1.5, 1.5, 3, 1.5, 1.5, 3, -4, 50, 6}));
            QCOMPARE((std::vector<int>{field->marks(2, 0), field->marks(1, 1), field->marks(2, 1)}),
                     (std::vector<int>{8, 8, 0}));
        }
        QCOMPARE(io::load(work.write("a.batten", documentWith(R"({"path": "land.asc"})"))).scene.settings.terrain->cell,
                 2);
    }

    void aDamagedOrOversizedFileIsRefusedByItsCause() {
        SKIP_ON_WINDOWS("GDAL");
        const Workspace work;
        translated(work, 16, "whole.png", "-of PNG");
        const std::string png = work.read("whole.png");
        std::string flipped = png;
        flipped[png.size() - 30] ^= 1;
        exr(work, Imf::ZIP_COMPRESSION, {"R"}, false);
        const std::string whole = work.read("in.exr");
        std::string vast = whole;
        vast.replace(vast.find("dataWindow") + 29, 4, "\0\0\1\0", 4);
        const struct {
            QString name;
            std::string bytes;
            std::string cause;
        } cases[] = {
            {"a.png", "", "empty"},
            {"a.png", png.substr(0, png.size() / 2), "cut short"},
            {"a.png", flipped, "damaged"},
            {"a.png", "<html>", "not a PNG"},
            {"a.png", png.substr(0, 8) + pngChunk(std::string("IHDR\0\1\0\0\0\1\0\0\x10\0\0\0\0", 17)) + png.substr(33),
             "65,536 × 65,536 samples is over the limit of 8,193"},
            {"a.r16", "abc", "odd number of bytes"},
            {"a.r16", "ab", "at least 2 × 2"},
            {"a.exr", whole.substr(0, whole.size() - 20), "damaged"},
            {"a.exr", vast, "over the limit"},
            {"a.asc", "ncols 9000 nrows 2 cellsize 1 0", "over the limit"},
            {"a.asc", "ncols 2 nrows 2 cellsize 0 1 2 3 4", "cellsize"},
            {"a.asc", "ncols 2\nnrows 2\n1 2\n3 x", "line 4: \"x\" is not a number"},
            {"a.asc", "ncols 2 nrows 2 1 2 3", "ends in row 2 of 2"},
            {"a.asc", "ncols 2 nrows 2 1 2 3 4 5", "more than the 2 × 2"},
            {"a.asc", "ncols 2 nrows 2 nan nan nan nan", "only gaps"},
            {"a.asc", "1 2 3", "not an ASCII grid"},
            {"a.tif", "II*", "must be a .png"},
        };
        for (const auto& [name, bytes, cause] : cases) {
            work.write(name, bytes);
            work.write("a.batten", documentWith(fmt::format(R"({{"path": "{}"}})", name.toStdString())));
            const Finished run = work.batten({"terrain", "a.batten", "-o", "out.r16"});
            CHECK_CONTAINS(run.err, name.toStdString() + ": ");
            CHECK_CONTAINS(run.err, cause);
            QVERIFY(run.status == 1 && work.files().filter("out").empty());
        }
    }

    void aChangedFileIsReadAgain() {
        const Workspace work;
        Terrain terrain{work.write("a.asc", "ncols 2 nrows 2 1 2 3 4").toStdString()};
        const auto first = fieldOf(terrain);
        terrain.height = 2;
        QCOMPARE(fieldOf(terrain)->tiles(), first->tiles());
        QCOMPARE(fieldOf(terrain)->height(1, 1), 8);
        work.write("a.asc", "ncols 2 nrows 2 1 2 3 40");
        QCOMPARE(fieldOf(terrain)->height(1, 1), 80);
    }

    void theSavedFormKeepsEverythingAndItsPathsFollow() {
        const Workspace work;
        Scene scene = sceneOf({straightRoad({{0, 0, 0}, {9, 0, 0}})});
        scene.splines[0].earthworks = {30, 20, 2, 0.1, {{0.25, 0.5}}, true, 3, 4, UnknownKeys(R"("mine": 1)")};
        scene.settings.exportTargets = {
            {.path = "a.raw", .engine = "unity", .terrain = true, .masks = true, .size = 65}};
        for (const Terrain& terrain :
             {testHills(9), Terrain{"a.r16", {}, {1, 2, 3}, 0.5, 80, 7, "a.jpg", false, UnknownKeys(R"("mine": 2)")}}) {
            scene.settings.terrain = terrain;
            io::Notes notes;
            CHECK_CONTAINS(io::documentText(scene), "\"version\": 2");
            QVERIFY(io::parseDocument(io::documentText(scene), notes) == scene);
        }
        work.write("a.batten", io::documentText(scene));
        QDir(work.path()).mkdir("deeper");
        QCOMPARE(work.batten({"convert", "a.batten", "-o", "deeper/b.batten", "--origin=1,1,1"}).status, 0);
        const Terrain moved = io::load(work.path("deeper/b.batten")).scene.settings.terrain.value();
        QVERIFY(moved.path == "../a.r16" && moved.colorImage == "../a.jpg" && moved.origin == Vec3(0, 1, 2));
    }

    void wrongSettingsAreRefusedAndVersion1KeepsItsOwn() {
        io::Notes notes;
        const auto fault = [&](const std::string& text) { return errorFrom([&] { io::parseDocument(text, notes); }); };
        CHECK_CONTAINS(fault(documentWith("{}")), "path");
        CHECK_CONTAINS(fault(documentWith(R"({"path": "a.png", "cell": 0})")), "terrain.cell");
        CHECK_CONTAINS(fault(documentWith(R"({"hills": {"size": 8194}})")), "terrain.hills.size");
        CHECK_CONTAINS(fault(documentWith(R"({"hills": {}})", R"({"cut": 0})")), "earthworks.cut");
        CHECK_CONTAINS(fault(documentWith(R"({"hills": {}})", R"({"depth": -1})")), "earthworks.depth");
        CHECK_CONTAINS(fault(documentWith(R"({"hills": {}})", R"({"except": [[0, 2]]})")),
                       "earthworks: the place 2 is off the curve");
        const Scene old = io::parseDocument(documentWith("\"grass\"", "7", 1), notes);
        QVERIFY(!old.settings.terrain && !old.splines[0].earthworks);
        CHECK_CONTAINS(io::documentText(old), "\"terrain\": \"grass\"");
    }
};

BATTEN_TEST(HeightmapsTest)

} // namespace batten::test

#include "heightmaps_test.moc"
