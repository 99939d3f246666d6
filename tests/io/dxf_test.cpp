#include "io/save.h"
#include "model/curve/nearest.h"
#include "tests/io/imports.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

namespace batten::test {

class DxfTest : public QObject {
    Q_OBJECT

    static constexpr double pi = std::numbers::pi;

    /// Codes and values have spaces between them here, and a line each in the file.
    static std::string drawing(const std::string& entities, const std::string& section = "BLOCKS") {
        std::string text = "0 SECTION 2 " + section + " 0 ENDSEC 0 SECTION 2 ENTITIES " + entities + " 0 ENDSEC 0 EOF ";
        std::ranges::replace(text, ' ', '\n');
        return text;
    }

    static std::string line(const Vec2& from, const Vec2& to, const char* layer = "A") {
        return fmt::format("0 LINE 8 {} 10 {} 20 {} 11 {} 21 {} ", layer, from.x, from.y, to.x, to.y);
    }

    static double lengthOf(const std::string& entities) {
        return Curve(splinesIn("a.dxf", drawing(entities)).at(0)).length();
    }

    static nlohmann::json judge(const Workspace& work, const QStringList& arguments) {
        const Finished result =
            work.run("/usr/bin/python3", QStringList{sourcePath("tests/io/ezdxf_judge.py")} + arguments);
        QTest::qVerify(result.status == 0, "ezdxf ran", result.err.c_str(), __FILE__, __LINE__);
        return result.status == 0 ? result.json() : nlohmann::json::object();
    }

    /// ezdxf's points lie on the curves, and are as long a way as they are.
    static void expectOnCurves(const nlohmann::json& runs, const std::vector<Curve>& curves, const std::string& what) {
        double theirs = 0;
        double worst = 0;
        for (const nlohmann::json& run : runs) {
            for (std::size_t i = 0; i < run.size(); ++i) {
                const Vec3 point = toVec3(run[i]);
                theirs += i == 0 ? 0 : glm::distance(point, toVec3(run[i - 1]));
                double gap = infinity;
                for (const Curve& curve : curves)
                    gap = std::min(gap, nearestPlace(curve, {point.x, point.z, -point.y}).gap);
                worst = std::max(worst, gap);
            }
        }
        double ours = 0;
        for (const Curve& curve : curves)
            ours += curve.length();
        QVERIFY2(worst < 0.0005 && std::abs(theirs / ours - 1) < 0.001,
                 fmt::format("{}: {} off, and {} long for {}", what, worst, ours, theirs).c_str());
    }

private Q_SLOTS:
    void whatEzdxfWritesIsRead() {
        SKIP_ON_WINDOWS("ezdxf");
        const Workspace work;
        const nlohmann::json expected = judge(work, {});
        QCOMPARE(expected.size(), 3U);
        for (const auto& [version, layers] : expected.items()) {
            const auto splines = io::load(work.path(QString::fromStdString(version + "-asc.dxf"))).scene.splines;
            QVERIFY(io::load(work.path(QString::fromStdString(version + "-bin.dxf"))).scene.splines == splines);
            std::size_t matched = 0;
            for (const auto& [name, layer] : layers.items()) {
                std::vector<Curve> curves;
                for (const SceneSpline& spline : splines) {
                    if (!spline.name.starts_with(name))
                        continue;
                    curves.emplace_back(spline);
                    const Color color = spline.color.value_or(Color());
                    CHECK_NEAR(Vec3(color.red, color.green, color.blue), toVec3(layer["color"]), 2);
                    QCOMPARE(spline.closed, name == "Tilted" || name == "Old" || name == "Periodic");
                }
                expectOnCurves(layer["runs"], curves, fmt::format("{} {}", version, name));
                matched += curves.size();
            }
            QCOMPARE(matched, splines.size());
        }
        const std::string binary = work.read("R12-bin.dxf");
        const std::size_t lacksOnlyEof = binary.size() - 5; // Such a file has lost nothing.
        for (std::size_t size = 23; size < binary.size(); size += 7)
            CHECK_CONTAINS(importError("a.dxf", binary.substr(0, size)),
                           size == lacksOnlyEof ? "no error" : "cut short");
        CHECK_CONTAINS(importError("a.dxf", binary.substr(0, 100)), "a.dxf: byte ");
    }

    void ezdxfReadsWhatIsWritten() {
        SKIP_ON_WINDOWS("ezdxf");
        SceneSpline moved = fence();
        moved.transform.translation = {500'000, 20, -5'400'000};
        moved.transform.scale = {-2, 1, 3};
        moved.color = Color{10, 120, 250};
        Scene scene =
            sceneOf({track(), moved, splineThrough({{0, 2, 0}, {9, 2, 0}, {9, 2, 7}}, PointMode::Linear, true),
                     splineThrough({{0, 0, 0}, {9, 2, 0}, {9, 2, 0}, {9, 5, 7}}, PointMode::Linear)});
        const std::array given{"Straße 道", "a/b\n0\nEOF", "0", "straße 道"};
        const std::array layers{"Straße 道", "a_b_0_EOF", "0_2", "straße 道_2"};
        for (std::size_t i = 0; i < given.size(); ++i)
            scene.splines[i].name = given[i];
        const Workspace work;
        io::save(scene, work.path("a.dxf"), *io::findWriter("dxf", io::Content::Curves), {});

        const nlohmann::json read = judge(work, {"a.dxf"});
        QCOMPARE(read.at("faults").dump(), "[]");
        QVERIFY(read.at("units") == 6 && read.at("layers").size() == 4);
        QCOMPARE(toVec3(read.at("layers").at(layers[1]).at("color")), Vec3(10, 120, 250));
        const auto back = io::load(work.path("a.dxf")).scene.splines;
        for (std::size_t i = 0; i < layers.size(); ++i) {
            const Curve curve(scene.splines[i]);
            expectOnCurves(read.at("layers").at(layers[i]).at("runs"), {curve}, layers[i]);
            QVERIFY(back.at(i).name == layers[i] && back[i].closed == curve.closed());
            CHECK_NEAR(Curve(back[i]).length(), curve.length(), 1e-6);
        }
    }

    void touchingPiecesOfALayerAreChained() {
        // A stadium, out of order, with one line backwards and one end rounded.
        const auto ring = splinesIn("a.dxf", drawing(line({0, 0}, {100, 0}) + line({0.0004, 40}, {100, 40}) +
                                                     "0 ARC 8 A 10 0 20 20 40 20 50 90 51 270 "
                                                     "0 ARC 8 a 10 100 20 20 40 20 50 270 51 90"));
        QVERIFY(ring.size() == 1 && ring[0].closed && ring[0].name == "A");
        QCOMPARE(ring[0].points[1].position, Vec3(100, 0, 0));
        CHECK_NEAR(Curve(ring[0]).length(), 200 + 40 * pi, 0.001);

        const std::string bend = line({5, 0}, {9, 0}) + line({5, 0}, {0, 0});
        QCOMPARE(splinesIn("a.dxf", drawing(bend)).at(0).points.front().position, Vec3(0));
        QCOMPARE(splinesIn("a.dxf", drawing(bend + line({5, 0}, {5, 5}))).size(), 3U);
        QCOMPARE(splinesIn("a.dxf", drawing(bend + line({5, 0}, {5, 5}, "B"))).size(), 2U);
        QCOMPARE(splinesIn("a.dxf", drawing(bend + line({9.01, 0}, {20, 0}))).size(), 2U);
        QCOMPARE(splinesIn("a.dxf", drawing(bend + line({5, 0}, {5, 0}))).size(), 1U);
    }

    void shuffledPiecesMakeOneChain() {
        Random random(3);
        std::vector<std::string> pieces;
        Vec2 at(500'000, 5'400'000);
        for (int i = 0; i < 500; ++i) {
            const Vec2 from = at + Vec2(random.vector(0.0007));
            at += Vec2(random.between(1, 2), random.between(-1, 1));
            pieces.push_back(random.chance(0.5) ? line(from, at) : line(at, from));
            std::swap(pieces.back(), pieces[random.below(pieces.size())]);
        }
        std::string entities;
        for (const std::string& piece : pieces)
            entities += piece;
        QCOMPARE(splinesIn("a.dxf", drawing(entities)).at(0).points.size(), 501U);
        CHECK_CONTAINS(importNotes("a.dxf", drawing(entities)), "--origin=auto");
    }

    void splinesAsProgramsWriteThem() {
        const std::string quarter =
            "0 SPLINE 210 0 220 0 230 0 71 2 10 9 20 0 41 1 10 9 20 9 41 0.70710678119 10 0 20 9 41 1";
        for (const char* knots : {" 40 0 40 0 40 0 40 1 40 1 40 1", " 40 0 40 0 40 1 40 1", ""})
            CHECK_NEAR(lengthOf(quarter + knots), 4.5 * pi, 1e-4);
        QVERIFY(splinesIn("a.dxf", drawing(quarter)).at(0).points.size() <= 5);
        CHECK_CONTAINS(importNotes("a.dxf", drawing(quarter + " 40 0 40 1")), "wrong number of knots");
        CHECK_CONTAINS(importError("a.dxf", drawing(quarter + " 41 2")), "line 12: the SPLINE lacks its group code 41");

        // Through three points, a natural spline is at 11/16 of its height a quarter of the way along.
        const auto natural = splinesIn("a.dxf", drawing("0 SPLINE 11 0 21 0 11 4 21 16 11 8 21 0"));
        CHECK_NEAR(Curve(natural.at(0)).positionAtKey(0.5), Vec3(2, 0, -11), 1e-9);
        const auto loop = splinesIn("a.dxf", drawing("0 SPLINE 70 11 11 16 21 0 11 0 21 16 11 -16 21 0 11 0 21 -16"));
        QVERIFY(loop.at(0).closed);
        CHECK_NEAR(Curve(loop[0]).positionAtKey(3.5), Vec3(11, 0, 11), 1e-9);
    }

    void polylinesAsProgramsWriteThem() {
        CHECK_NEAR(lengthOf("0 POLYLINE 70 4 0 VERTEX 10 0 20 9 70 16 0 VERTEX 10 0 20 0 70 8 0 VERTEX 10 3 20 4 70 8 "
                            "0 VERTEX 10 9 20 9 70 16"),
                   5, 1e-12);
        CHECK_NEAR(lengthOf("0 LWPOLYLINE 70 1 10 0 20 0 42 1 10 4 20 0 10 4 20 0 42 1"), 4 * pi, 1e-4);
        CHECK_NEAR(lengthOf("999 remark 0 lwpolyline 10 0 20 0 42 1e-8 10 7,5 20 0"), 7.5, 1e-9);
        CHECK_NEAR(lengthOf("0 ELLIPSE 10 0 20 0 11 2 21 0 40 1 41 0 42 6.2832"), 4 * pi, 1e-4);
    }

    void polylinesKeepTheirWidths() {
        const auto only = [](const std::string& entities) { return splinesIn("a.dxf", drawing(entities)).at(0); };
        const SceneSpline even = only("0 LWPOLYLINE 70 1 43 6 10 0 20 0 42 1 10 40 20 0 42 1");
        QVERIFY(even.closed && even.width == Vec2(3) && even.channels.empty());
        QCOMPARE(only("0 POLYLINE 40 2 41 2 0 VERTEX 10 0 20 0 0 VERTEX 10 9 20 0").width, Vec2(1));
        QCOMPARE(only("0 LWPOLYLINE 10 0 20 0 10 9 20 0").width, Vec2(0));

        const SceneSpline chain = only(line({0, 0}, {10, 0}) + "0 LWPOLYLINE 8 A 10 30 20 0 40 8 41 4 "
                                                               "10 20 20 0 40 4 41 4 10 10 20 0");
        QCOMPARE(chain.channels.size(), 2U);
        QCOMPARE(chain.channels[1].keys, (std::vector<ChannelKey>{{0, 0}, {1, 0}, {1, 2}, {2, 2}, {3, 4}}));

        const SceneSpline loop = only("0 LWPOLYLINE 70 1 10 0 20 0 40 2 41 4 10 9 20 0 40 4 41 6");
        CHECK_NEAR(loop.channels.at(0).keys.back().place, double(loop.segmentCount()), 1e-5);

        const std::string block = "BLOCKS 0 BLOCK 2 B 0 LWPOLYLINE 43 6 10 0 20 0 10 9 20 0 0 ENDBLK";
        QCOMPARE(splinesIn("a.dxf", drawing("0 INSERT 2 B 41 4 42 4", block), {.scale = 0.5}).at(0).width, Vec2(6));
    }

    void aMapInMillimetresIsReadWithItsScale() {
        const std::string text =
            drawing(line({5e8, 5.4e9}, {5e8, 5.4e9 + 8000}) + line({5e8 + 6000, 5.4e9 + 8000}, {5e8, 5.4e9 + 8000}));
        CHECK_CONTAINS(importError("a.dxf", text), "--import-scale=0.001");
        const auto splines = splinesIn("a.dxf", text, {.scale = 0.001});
        QCOMPARE(splines.size(), 1U);
        CHECK_NEAR(splines[0].points.back().position, Vec3(500'006, 0, -5'400'008), 1e-6);
        CHECK_CONTAINS(errorFrom([&] { splinesIn("a.dxf", text, {.scale = 1}); }), "limit of 1e9");
    }

    void blocksTakeTheirLookFromTheirInsert() {
        const std::string before =
            "TABLES 0 LAYER 2 Red 62 1 0 LAYER 2 Off 62 -3 0 LAYER 2 Cold 70 1 0 ENDSEC 0 SECTION 2 "
            "BLOCKS 0 BLOCK 2 B 0 CIRCLE 10 0 20 0 40 1 0 CIRCLE 8 Own 62 0 10 0 20 0 40 2 0 ENDBLK";
        const std::string text = drawing("0 INSERT 2 b 8 Red 420 255 0 INSERT 2 B 8 Off 0 INSERT 2 B 8 Cold", before);
        const auto splines = splinesIn("a.dxf", text);
        QCOMPARE(splines.size(), 6U);
        QVERIFY(splines[0].name == "Red" && splines[0].color == (Color{255, 0, 0}));
        QVERIFY(splines[1].name == "Own" && splines[1].color == (Color{0, 0, 255}));
        for (std::size_t i = 0; i < splines.size(); ++i)
            QVERIFY(splines[i].enabled == (i < 2 || i == 3) && splines[i].visible == splines[i].enabled);
        CHECK_CONTAINS(importNotes("a.dxf", text), "hidden and not enabled: \"Off\", \"Cold\"");
    }

    void namesAreDecoded() {
        const auto nameOf = [](const char* layer, const char* page, const io::ImportOptions& options = {}) {
            const std::string header = std::string("HEADER 9 $DWGCODEPAGE 3 ") + page;
            return splinesIn("plan.dxf", drawing(line({0, 0}, {1, 0}, layer) + "0 POINT", header), options).at(0).name;
        };
        QCOMPARE(nameOf("\x93\xB9", "ANSI_932"), "道");
        QCOMPARE(nameOf("Stra\xE1"
                        "e",
                        "dos850"),
                 "Straße");
        QCOMPARE(nameOf("Straße", "ANSI_1252"), "Straße");
        QCOMPARE(nameOf("\\M+193B9\\U+00e4", "ANSI_1252"), "道ä");
        QCOMPARE(nameOf("\xC4", "ANSI_1252", {.encoding = "windows-1251"}), "Д");
        QCOMPARE(nameOf("0", "ANSI_1252"), "plan");
    }

    void whatIsLeftOutIsReported() {
        const std::string others = "0 POLYLINE 70 64 0 VERTEX 71 1 0 SEQEND 0 CIRCLE 67 1 0 CIRCLE 10 0 20 0 40 0 "
                                   "0 INSERT 2 Sign 70 3 44 1 0 INSERT 2 Site";
        const std::string blocks = "BLOCKS 0 BLOCK 2 Sign 0 MTEXT 0 ENDBLK 0 BLOCK 2 Site 70 4 0 ENDBLK";
        const std::string notes = importNotes("a.dxf", drawing(line({0, 0}, {1, 0}) + others, blocks));
        for (const char* part : {"meshes (1)", "paper space (1)", "without length (1)", "\"MTEXT\" entities (3)",
                                 "\"Site\" is not in this file"})
            CHECK_CONTAINS(notes, part);
        CHECK_CONTAINS(importError("a.dxf", drawing(others, blocks)), "holds no curve, only");

        const std::string small = drawing(line({0, 0}, {1000, 0}) + "0 POINT", "HEADER 9 $INSUNITS 70 4");
        CHECK_CONTAINS(importNotes("a.dxf", small), "millimetres");
        CHECK_CONTAINS(importNotes("a.dxf", small), "--import-scale=0.001\n");
        QCOMPARE(splinesIn("a.dxf", small).at(0).points.back().position, Vec3(1000, 0, 0));
        QCOMPARE(importNotes("a.dxf", small, {.scale = 0.001}), "left out: \"POINT\" entities (1)\n");
    }

    void damageIsRefusedWithItsPlace() {
        CHECK_CONTAINS(importError("a.dxf", drawing("0 LINE 10 0 20 oops 11 1 21 1")),
                       "line 16: \"oops\" is not a number");
        CHECK_CONTAINS(importError("a.dxf", drawing("0 LINE 10 0 0.5 11")), "line 15: \"0.5\" stands where");
        CHECK_CONTAINS(importError("a.dxf", drawing("0 LINE 10 0 20 0 11 1")),
                       "line 12: the LINE lacks its group code 21");
        CHECK_CONTAINS(importError("a.dxf", drawing("0 LWPOLYLINE 10 0 10 1 20 1")), "line 16: the LWPOLYLINE lacks");
        CHECK_CONTAINS(importError("a.dxf", drawing("0 INSERT 2 A", "BLOCKS 0 BLOCK 2 A 0 INSERT 2 A")),
                       "line 10: the block \"A\" is inserted into itself");
        for (const char* name : {"a.dwg", "a.dxf"})
            CHECK_CONTAINS(importError(name, "AC1032"), "Save the drawing as DXF");
        // Only its last line end, or that with the whole EOF record, can go unmissed.
        const std::string whole = io::readFile(sourcePath("tests/io/fixtures/every_entity.dxf"));
        QCOMPARE(refusedTruncations("a.dxf", whole), whole.size() - 3);
    }
};

BATTEN_TEST(DxfTest)

} // namespace batten::test

#include "dxf_test.moc"
