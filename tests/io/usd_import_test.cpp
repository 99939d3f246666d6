#include "model/scene/deck.h"
#include "tests/io/imports.h"
#include "tests/support/workspace.h"

#include <QDir>

#include <numbers>

namespace batten::test {

class UsdImportTest : public QObject {
    Q_OBJECT

    static std::string stage(const std::string& prims) { return "#usda 1.0\n(metersPerUnit = 1)\n" + prims; }

    static std::string curves(const std::string& attributes, const std::string& type = "BasisCurves") {
        return stage("def " + type + " \"C\" {\n" + attributes + "\n}");
    }

    /// From (1, 2, 3) to these metres along X.
    static std::string line(const std::string& name, double length = 1, const std::string& more = {}) {
        return fmt::format(R"(def BasisCurves "{}" {{ token type = "linear"; int[] curveVertexCounts = [2]
                              point3f[] points = [(1, 2, 3), ({}, 2, 3)]
                              {} }})",
                           name, 1 + length, more);
    }

    static std::string zigzag(const std::string& basis, const std::string& wrap, const std::string& more = {}) {
        return curves(fmt::format(R"(token basis = "{}"; token wrap = "{}"; int[] curveVertexCounts = [6]
            point3f[] points = [(0, 0, 0), (6, 0, 0), (6, 0, 6), (12, 0, 6), (12, 0, 18), (0, 0, 18)]
            {})",
                                  basis, wrap, more));
    }

    static SceneSpline only(const std::string& text) {
        const std::vector<SceneSpline> splines = splinesIn("a.usda", text);
        QTest::qVerify(splines.size() == 1, "there is one spline", "", __FILE__, __LINE__);
        return splines.front();
    }

    static Vec2 edgesAt(const SceneSpline& spline, double key) {
        const Curve curve(spline);
        return Deck(curve, spline).widthsAt(curve.frameAtKey(key));
    }

private Q_SLOTS:
    void aStageAsProgramsWriteIt() {
        const std::string text = io::readFile(sourcePath("tests/io/fixtures/every_curve.usda"));
        const Scene scene = io::loadBytes("a.usd", text).scene;
        QCOMPARE(scene.splines.size(), 4U);
        QCOMPARE(scene.settings.credits, std::vector<std::string>{"© Somebody"});
        const auto named = [&](const char* name) {
            return *std::ranges::find(scene.splines, name, &SceneSpline::name);
        };

        // The variant outranks the reference, though it comes from the parent.
        CHECK_NEAR(named("Line").points.back().position, Vec3(4, 0, -1), 1e-12);
        CHECK_NEAR(edgesAt(named("Line"), 0.25).x, 1.25, 1e-9);
        CHECK_NEAR(Curve(named("Arch")).length(), 4, 1e-9);
        QCOMPARE(named("Arch").width, Vec2(0.25));
        CHECK_NEAR(Curve(named("Arch")).frameAtDistance(4).up, glm::normalize(Vec3(1, 1, 0)), 1e-6);
        QVERIFY(named("Arch").up == axisY && named("Ring").isLoop());
        CHECK_NEAR(named("Ring").points.front().position, Vec3(-2, 0, 0), 1e-12);
        CHECK_NEAR(Curve(named("Quarter")).length(), std::numbers::pi / 2, 1e-5);

        const std::string notes = importNotes("a.usda", text);
        for (const char* part : {"Mesh prims (1)", "inactive prims (1)", "not chosen (1)", "animated"})
            CHECK_CONTAINS(notes, part);
    }

    void unitsAreCentimetresUnlessStated() {
        const std::string text = "#usda 1.0\n" + line("L", 100, "float[] widths = [50]");
        CHECK_NEAR(only(text).points.back().position, Vec3(1.01, 0.02, 0.03), 1e-12);
        CHECK_NEAR(only(text).width.x, 0.25, 1e-12);
        CHECK_CONTAINS(importNotes("a.usda", text), "centimetres");
        QCOMPARE(splinesIn("a.usda", text, {.scale = 2}).front().width, Vec2(50));
    }

    void spacesFromAWebPageAreSpaces() {
        const std::string text = stage(line("L", 1, "float[] widths = [ 2 ]"));
        QVERIFY(only(QString::fromStdString(text).replace(' ', QChar::Nbsp).toStdString()) == only(text));
    }

    void everyBasisAndWrap_data() {
        QTest::addColumn<QString>("basis");
        QTest::addColumn<QString>("wrap");
        QTest::addColumn<int>("segments");
        QTest::addColumn<QList<double>>("places"); // x and z at the start, and halfway along the first segment.
        QTest::newRow("Bézier") << "bezier"
                                << "nonperiodic" << 1 << QList<double>{0, 0, 6, 3};
        QTest::newRow("Bézier loop") << "bezier"
                                     << "periodic" << 2 << QList<double>{0, 0, 6, 3};
        QTest::newRow("B-spline") << "bspline"
                                  << "nonperiodic" << 3 << QList<double>{5, 1, 6, 3};
        QTest::newRow("B-spline loop") << "bspline"
                                       << "periodic" << 6 << QList<double>{5, 1, 6, 3};
        QTest::newRow("pinned B-spline") << "bspline"
                                         << "pinned" << 5 << QList<double>{0, 0, 2.875, 0.125};
        QTest::newRow("Catmull-Rom") << "catmullRom"
                                     << "nonperiodic" << 3 << QList<double>{6, 0, 6, 3};
        QTest::newRow("Catmull-Rom loop") << "catmullRom"
                                          << "periodic" << 6 << QList<double>{6, 0, 6, 3};
        QTest::newRow("pinned Catmull-Rom") << "catmullRom"
                                            << "pinned" << 5 << QList<double>{0, 0, 3.375, -0.375};
    }
    void everyBasisAndWrap() {
        QFETCH(QString, basis);
        QFETCH(QString, wrap);
        QFETCH(int, segments);
        QFETCH(QList<double>, places);
        // The widths are three more than the points' x, so they must stay so all along.
        const SceneSpline spline =
            only(zigzag(basis.toStdString(), wrap.toStdString(), "float[] widths = [3, 9, 9, 15, 15, 3]"));
        const Curve curve(spline);
        QCOMPARE(spline.isLoop(), wrap == "periodic");
        QCOMPARE(int(spline.segmentCount()), spline.isLoop() ? std::max(segments, 3) : segments);
        CHECK_NEAR(curve.positionAtKey(0), Vec3(places[0], 0, places[1]), 1e-12);
        CHECK_NEAR(curve.positionAtKey(0.5), Vec3(places[2], 0, places[3]), 1e-12);
        if (wrap == "pinned")
            CHECK_NEAR(spline.points.back().position, Vec3(0, 0, 18), 1e-12);
        for (int step = 0; step < 50; ++step) {
            const double key = double(spline.segmentCount()) * step / 50;
            CHECK_NEAR(2 * edgesAt(spline, key).y, curve.positionAtKey(key).x + 3, 0.005);
        }
    }

    void widthsInEachInterpolation() {
        const auto withWidths = [](const std::string& widths) {
            return curves(R"(int[] curveVertexCounts = [4, 4]; float3 xformOp:scale = (2, 2, 9)
                token[] xformOpOrder = ["xformOp:scale"]
                point3f[] points = [(0,0,0), (1,0,0), (2,0,0), (3,0,0), (0,1,0), (1,1,0), (2,1,0), (3,1,0)]
                float[] widths = )" +
                          widths);
        };
        const auto middleOfSecond = [&](const std::string& widths) {
            return edgesAt(splinesIn("a.usda", withWidths(widths)).at(1), 0.5).x;
        };
        CHECK_NEAR(middleOfSecond(R"([3] (interpolation = "constant"))"), 3, 1e-9);
        CHECK_NEAR(middleOfSecond(R"([3, 5] (interpolation = "uniform"))"), 5, 1e-9);
        CHECK_NEAR(middleOfSecond(R"([1, 1, 2, 6] (interpolation = "varying"))"), 4, 1e-9);
        CHECK_NEAR(middleOfSecond("[1, 1, 1, 1, 0, 4, 4, 0]"), 3, 1e-9);
        CHECK_NEAR(middleOfSecond("[1, 1, 1, 1, 0, 4, 4, 0]\nfloat[] primvars:widths = [7]"), 7, 1e-9);
        CHECK_NEAR(middleOfSecond("[1, 2, 3]"), 0, 0);
        CHECK_CONTAINS(importNotes("a.usda", withWidths("[1, 2, 3]")), "line 3, \"C\": its widths do not fit");
    }

    void everyKindOfTransform() {
        const auto moved = [](const std::string& operations, const std::string& order) {
            const std::string more = operations + "\ntoken[] xformOpOrder = [" + order + "]";
            return only(stage(line("L", 1, more))).points.front().position;
        };
        CHECK_NEAR(moved("float3 xformOp:rotateXYZ = (90, 90, 0)", "'xformOp:rotateXYZ'"), Vec3(2, -3, -1), 1e-12);
        CHECK_NEAR(moved("float3 xformOp:rotateZYX = (90, 90, 0)", "'xformOp:rotateZYX'"), Vec3(3, 1, 2), 1e-12);
        CHECK_NEAR(moved("quatf xformOp:orient = (1, 0, 0, 1)", "'xformOp:orient'"), Vec3(-2, 1, 3), 1e-12);
        CHECK_NEAR(
            moved("double xformOp:translateY = 5; float xformOp:scaleY = 2", "'xformOp:translateY', 'xformOp:scaleY'"),
            Vec3(1, 9, 3), 1e-12);
        CHECK_NEAR(
            moved("matrix4d xformOp:transform = ((0,1,0,0), (-1,0,0,0), (0,0,1,0), (10,0,0,1))", "'xformOp:transform'"),
            Vec3(8, 1, 3), 1e-12);
        CHECK_NEAR(moved("float3 xformOp:translate:pivot = (1, 1, 1); float3 xformOp:scale = (2, 2, 2)",
                         "'xformOp:translate:pivot', 'xformOp:scale', '!invert!xformOp:translate:pivot'"),
                   Vec3(1, 3, 5), 1e-12);
        CHECK_NEAR(moved("double xformOp:translateX.spline = { pre: held, 1: 4; post curve (1, 0), 9: 0; post held, }",
                         "'xformOp:translateX', 'xformOp:scale'"),
                   Vec3(5, 2, 3), 1e-12);
        CHECK_NEAR(moved("float3 xformOp:scale = (2, 2, 2)", ""), Vec3(1, 2, 3), 0);
    }

    void nurbsAsProgramsWriteThem() {
        const auto square = [](const std::string& more) {
            return curves("int[] curveVertexCounts = [4]; int[] order = [4]\n"
                          "point3f[] points = [(6, 0, 0), (0, 0, 6), (-6, 0, 0), (0, 0, -6)]\n" +
                              more,
                          "NurbsCurves");
        };
        const SceneSpline clamped = only(square("double[] knots = [0, 0, 0, 0, 1, 1, 1, 1]"));
        CHECK_NEAR(Curve(clamped).positionAtKey(0.5), Vec3(-1.5, 0, 1.5), 1e-12);
        QVERIFY(only(square("double[] knots = [0, 0, 0, 1, 1, 1]")) == clamped);
        QVERIFY(only(square("")) == clamped);
        CHECK_CONTAINS(importNotes("a.usda", square("")), "even ones");
        CHECK_NEAR(
            only(square("double[] knots = [0, 0, 0, 0, 2, 2, 2, 2]; double2[] ranges = [(1, 2)]")).points[0].position,
            Vec3(-1.5, 0, 1.5), 1e-12);
        const SceneSpline loop = only(square("double[] knots = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]"));
        QVERIFY(loop.isLoop() && loop.points.size() == 4);
        CHECK_NEAR(loop.points[0].position, Vec3(0, 0, 4), 1e-12);
    }

    void theBankBetweenPointsIsTheBlendOfTheNormals() {
        const Curve curve(only(curves("token type = 'linear'; int[] curveVertexCounts = [2]\n"
                                      "point3f[] points = [(0, 0, 0), (40, 0, 0)]\n"
                                      "normal3f[] normals = [(0, 1, 0), (0, 0, 1)]")));
        for (int metres = 0; metres <= 40; ++metres)
            CHECK_NEAR(glm::degrees(angleBetween(curve.frameAtDistance(metres).up, {0, 40 - metres, metres})), 0, 0.35);
    }

    void hermiteCurves() {
        const SceneSpline spline = only(curves("int[] curveVertexCounts = [2]; point3f[] points = [(0,0,0), (4,0,0)]\n"
                                               "vector3f[] tangents = [(0,0,12), (0,0,-12)]",
                                               "HermiteCurves"));
        CHECK_NEAR(Curve(spline).positionAtKey(0.5), Vec3(2, 0, 3), 1e-12);
    }

    void theFirstSampleThatHasPoints() {
        const SceneSpline spline = only(curves(R"(token type = "linear"; token visibility = "invisible"
            int[] curveVertexCounts.timeSamples = { 1: [], 2: [2] }
            point3f[] points = [(9, 9, 9), (8, 8, 8)]
            point3f[] points.timeSamples = { 3: [(0, 0, 0), (5, 0, 0)], 1: [], 2: [(0, 0, 0), (2, 0, 0)] })"));
        CHECK_NEAR(Curve(spline).length(), 2, 1e-12);
        QVERIFY(!spline.visible);
    }

    void namesAreTheUsersOwn() {
        const auto splines = splinesIn(
            "a.usda", stage(R"(def Xform "A" { custom string userProperties:blender:object_name = "Way.001" )" +
                            line("Data") + "}\n" + R"(def Xform "B" {)" + line("Curves") + "}\n" +
                            R"(def "C" (displayName = 'It\'s \x41\101 \"é\"'; references = </B/Curves>) {})"));
        QCOMPARE(splines.size(), 3U);
        QCOMPARE(splines[0].name, "Way.001");
        QCOMPARE(splines[1].name, "B");
        QCOMPARE(splines[2].name, "It's AA \"é\"");
    }

    void otherFilesAreFollowedOrReported() {
        const Workspace work;
        QVERIFY(QDir(work.path()).mkdir("parts"));
        work.write("parts/base.usda", "#usda 1.0\n(subLayers = [@../top.usda@])\n" + line("Weak", 1) + line("Gone"));
        work.write("parts/asset.usda", "#usda 1.0\n(defaultPrim = \"A\")\n"
                                       R"(def "A" (variants = {string v = "one"}) { variantSet "v" = {
                                          "one" (payload = @data.usd@</One>) {} "two" (payload = @data.usd@</Two>) {} } })");
        work.write("parts/data.usd", stage(line("One", 10) + line("Two", 20)));
        work.write("crate.usd", std::string("PXR-USDC\0\1", 10));
        work.write("broken.usda", stage("def {"));
        const QString top = work.write("top.usda", R"(#usda 1.0
            (metersPerUnit = 1; subLayers = [@parts/base.usda@ (offset = 1), @missing.usda@])
            over "Weak" { point3f[] points = [(0, 0, 0), (3, 0, 0)] }
            over "Gone" (active = false) {}
            def "First" (references = @./parts\asset.usda@) {}
            def "Second" (references = [@parts/asset.usda@, @crate.usd@]; variants = {string v = "two"}) {}
            def "Circle" (references = [</Circle>, </Nowhere>, @broken.usda@, @parts/data.usd@]) {}
            def "Undone" (prepend references = @parts/asset.usda@; delete references = @parts/asset.usda@) {})");
        const io::Loaded loaded = io::load(top);
        std::string found;
        for (const SceneSpline& spline : loaded.scene.splines)
            found += fmt::format("{} {:.0f}, ", spline.name, Curve(spline).length());
        QCOMPARE(found, "Weak 3, First 10, Second 20, ");
        const std::string notes = importNotes(top, io::readFile(top));
        for (const char* part : {"\"missing.usda\" is left out", "\"crate.usd\" is left out: this is binary USD",
                                 "\"broken.usda\", line 3, column 5", "\"/Nowhere\"", "no default prim"})
            CHECK_CONTAINS(notes, part);
    }

    void aPrimThatCannotBeDrawnIsLeftOutByName() {
        const std::string text = stage(line("Good") + "\n" + line("Short", 1, "int[] curveVertexCounts = [3]") +
                                       line("Dot", 1, "int[] curveVertexCounts = [1, 1]") +
                                       R"(def PointInstancer "Trees" {)" + line("Twig") + "}");
        QCOMPARE(only(text).name, "Good");
        const std::string notes = importNotes("a.usda", text);
        CHECK_CONTAINS(notes, "line 6, \"Short\": its curveVertexCounts add up to 3, but it has 2 points");
        CHECK_CONTAINS(notes, "PointInstancer prims (1), curves with too few points (2)");
    }

    void refusalsSayWhereAndWhy() {
        CHECK_CONTAINS(importError("a.usd", std::string("PXR-USDC\0\x08", 10)), "usdcat");
        CHECK_CONTAINS(importError("a.usdc", "PXR-USDC"), "usdcat");
        CHECK_CONTAINS(importError("a.usdz", "PK\3\4"), "usdcat");
        CHECK_CONTAINS(importError("a.usda", "def \"A\" {}"), "#usda 1.0");
        CHECK_CONTAINS(importError("a.usda", stage("def Mesh \"A\" {}")), "only Mesh prims (1)");
        CHECK_CONTAINS(importError("a.usda", stage("def \"A\" {\n")), "line 4, column 1: \"}\" is missing");
        CHECK_CONTAINS(importError("a.usda", stage("def \"A\" {} def \"A\" {}")), "line 3, column 16: two prims");
        CHECK_CONTAINS(importError("a.usda", curves("point3f[] points = [(0, 0, 0), (1,5, 2, 3)]")),
                       "line 4, column 42: this value should have 3 numbers, but has 4");
        CHECK_CONTAINS(importError("a.usda", curves("point3f[] points = [(0, nan, 0)]")),
                       "line 4, column 20: a coordinate");
        CHECK_CONTAINS(importError("a.usda", stage("def \"A\" { def \"B\" (references = </A>) {} }")), "limit of 64");
    }
};

BATTEN_TEST(UsdImportTest)

} // namespace batten::test

#include "usd_import_test.moc"
