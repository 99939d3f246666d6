#include "tests/support/checks.h"
#include "tests/support/parts.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <QFile>
#include <fmt/format.h>

namespace batten::test {

/// The real program, on files that pass a limit, with too little memory to take what they ask for.
class LimitsTest : public QObject {
    Q_OBJECT

    static constexpr int gibibyte = 1024;

    static Finished capped(const Workspace& work, int mebibytes, const QStringList& arguments) {
        if (onWindows())
            return work.batten(arguments);
        const QString script = QString(R"(ulimit -v %1 && exec "$0" "$@")").arg(mebibytes * 1024);
        return work.run("bash", QStringList{"-c", script, battenProgram()} + arguments);
    }

    static std::string times(std::size_t count, const char* text) {
        return QByteArray(text).repeated(qsizetype(count)).toStdString();
    }

    static std::string document(const std::string& spline) {
        return R"({"format": "batten", "version": 1, "splines": [{)" + spline + "}]}";
    }

    static std::string tableHeader(std::uint32_t points, std::uint32_t samples) {
        const std::array<std::uint32_t, 6> words{1, 1, points, samples, 0, 0};
        return "BATTENTB" + std::string(reinterpret_cast<const char*>(words.data()), sizeof words);
    }

    static void expectRefusal(const Finished& result, const QString& name, const std::string& limit) {
        QVERIFY2(result.status == 1, qPrintable(name + ": " + QString::fromStdString(result.err)));
        CHECK_CONTAINS(result.err, name.toStdString() + ": ");
        CHECK_CONTAINS(result.err, limit);
    }

    static void expectRefusals(const std::vector<std::pair<QString, std::string>>& files, const std::string& limit) {
        const Workspace work;
        for (const auto& [name, bytes] : files) {
            work.write(name, bytes);
            expectRefusal(capped(work, gibibyte, {"info", name}), name, limit);
        }
    }

private Q_SLOTS:
    void initTestCase() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot start under a memory limit");
#endif
    }

    void aFileOverTheSizeIsNotRead() {
        const Workspace work;
        for (const QString name : {"a.batten", "a.csv", "a.glb", "a.fbx"}) {
            QVERIFY(QFile::resize(work.write(name, "0"), (512 << 20) + 1));
            expectRefusal(capped(work, 300, {"info", name}), name, "limit of 512 MiB");
        }
        for (const QString command : {"sample a.csv --key=0", "nearest a.csv --to=0,0,0", "check a.csv",
                                      "bake a.csv -o t.btable", "convert a.csv -o t.glb"})
            expectRefusal(capped(work, 300, command.split(' ')), "a.csv", "limit of 512 MiB");
    }

    void deepNesting() {
        const std::string lists = times(100'000, "[");
        expectRefusals({{"a.batten", document("\"points\": " + lists)},
                        {"a.json", R"({"format": "batten-table", "splines": )" + lists},
                        {"a.gltf", "{\"extras\": " + lists},
                        {"a.geojson", "{\"coordinates\": " + lists},
                        {"a.gpx", "<gpx>" + times(100'000, "<trk>")},
                        {"a.kml", "<kml>" + times(100'000, "<Folder>")},
                        {"a.svg", "<svg>" + times(100'000, "<g>")},
                        {"prims.usda", "#usda 1.0\n" + times(100'000, "def 'a' {")},
                        {"value.usda", "#usda 1.0\n(a = " + lists},
                        {"a.dae", "<COLLADA>" + times(100'000, "<node>")}},
                       "limit of 64");
    }

    /// Ten million points would not fit in the memory, so the count must be kept as they are read.
    void tooManyPoints() {
        constexpr std::size_t many = 10'000'000;
        expectRefusals(
            {{"a.batten", document("\"points\": [" + times(1'000'001, R"({"position":[0,0,0]},)"))},
             {"a.csv", times(many, "1,2\n")},
             {"map.csv", "lat,lon\n" + times(many, "1,2\n")},
             {"a.geojson", R"({"type": "LineString", "coordinates": [)" + times(many, "[1,2],")},
             {"a.gpx", "<gpx><rte>" + times(1'000'002, "<rtept lat='1' lon='2'/>")},
             {"a.kml", "<kml><LineString><coordinates>" + times(many / 2, "1,2 ") + "</coordinates>"},
             {"path.svg", "<svg><path d='M0 0" + times(many, "h1") + "'/></svg>"},
             {"shapes.svg", "<svg>" + times(600'000, "<line/>")},
             {"edges.obj", "v 0 0 0\nv 1 0 0\n" + times(many, "l 1 2\n")},
             {"line.obj", "v 0 0 0\nv 1 0 0\nl" + times(many / 2, " 1 2")},
             {"a.tres",
              "[gd_resource type=\"Curve2D\" format=3]\n[resource]\n_data = {\"points\": PackedVector2Array(" +
                  times(1'000'002, "0,0,0,0,0,0,") + ")}\n"},
             {"a.usda", "#usda 1.0\ndef BasisCurves 'a' { point3f[] points = [" + times(4'000'001, "(0,0,0),") + "] }"},
             {"a.dae", R"(<COLLADA><lines count="50000000"/></COLLADA>)"},
             {"a.btable", tableHeader(1'000'001, 0)}},
            "limit of 1,000,000");
    }

    void copiesOfCopies() {
        std::string drawing = "<svg><defs><g id='n0'>" + times(100, "<g/>") + "</g>";
        for (int level = 1; level < 10; ++level)
            drawing += fmt::format("<g id='n{}'>{}</g>", level,
                                   times(10, fmt::format("<use href='#n{}'/>", level - 1).c_str()));
        expectRefusals({{"a.svg", drawing + "</defs><use href='#n9'/></svg>"}}, "limit of 1,000,000");
    }

    void aDrawingThatAsksForTooMuch() {
        const auto blocks = [](int levels, std::size_t copies, const char* innermost) {
            std::string text = std::string("0\nBLOCK\n2\n0\n") + innermost;
            for (int level = 1; level <= levels; ++level)
                text += fmt::format("0\nBLOCK\n2\n{}\n", level) +
                        times(copies, fmt::format("0\nINSERT\n2\n{}\n", level - 1).c_str());
            return text + fmt::format("0\nSECTION\n2\nENTITIES\n0\nINSERT\n2\n{}\n0\nEOF\n", levels);
        };
        expectRefusals({{"deep.dxf", blocks(100, 1, "")}}, "limit of 64");
        expectRefusals({{"far.dxf", "0\nCIRCLE\n10\n2e9\n20\n0\n40\n1\n0\nEOF\n"}}, "limit of 1e9");
        expectRefusals({{"empty.dxf", blocks(12, 10, "")},
                        {"circles.dxf", blocks(12, 10, "0\nCIRCLE\n10\n0\n20\n0\n40\n1\n")},
                        {"array.dxf", "0\nINSERT\n2\nA\n70\n30000\n71\n30000\n44\n1\n45\n1\n0\nEOF\n"},
                        {"long.dxf", "0\nLWPOLYLINE\n" + times(600'000, "10\n0\n20\n0\n10\n1\n20\n0\n") + "0\nEOF\n"}},
                       "limit of 1,000,000");
    }

    void referencesToReferences() {
        std::string stage = "#usda 1.0\ndef 'n0' {}\n";
        for (int level = 1; level < 30; ++level) {
            stage += fmt::format(
                "def 'n{0}' {{ def 'a' (references = </n{1}>) {{}} def 'b' (references = </n{1}>) {{}} }}\n", level,
                level - 1);
        }
        expectRefusals({{"a.usda", stage}}, "limit of 1,000,000");
    }

    void tooMuchToBuild() {
        expectRefusals({{"a.btable", tableHeader(2, 32'000'001)}}, "limit of 32,000,000");
        const Workspace work;
        const std::string line = R"("points": [{"position": [0, 0, 0]}, {"position": [1000, 0, 0]}], )";
        work.write("table.batten", document(line + R"("bakeInterval": 1e-5)"));
        work.write("mesh.batten", document(line + R"("extrusions": [{"profile": [[0, 0], [1, 0]], "spacing": 1e-5}])"));
        work.write("posts.batten", document(line + R"("placements": [{"box": [1, 1, 1], "spacing": 1e-4}])"));
        QCOMPARE(capped(work, gibibyte, {"info", "table.batten", "mesh.batten", "posts.batten"}).status, 0);
        expectRefusal(capped(work, gibibyte, {"bake", "table.batten", "-o", "t.btable"}), "table.batten", "32,000,000");
        for (const QString output : {"t.glb", "t.obj", "t.fbx"}) {
            expectRefusal(capped(work, gibibyte, {"convert", "mesh.batten", "-o", output}), "mesh.batten",
                          "50,000,000");
            expectRefusal(capped(work, gibibyte, {"convert", "posts.batten", "-o", output}), "posts.batten",
                          "1,000,000");
        }
    }

    void coordinatesOutOfRange() {
        expectRefusals({{"a.batten", document(R"("points": [{"position": [0, 2e9, 0]}])")},
                        {"a.csv", "0,0\n1,inf\n"},
                        {"a.geojson", R"({"type": "LineString", "coordinates": [[0, 0], [1, 1, 2e9]]})"},
                        {"a.obj", "v 0 0 0\nv nan 0 0\nl 1 2\n"},
                        {"a.svg", "<svg><path transform='scale(1e8)' d='M0 0h20'/></svg>"},
                        {"a.tres", "[gd_resource type=\"Curve2D\" format=3]\n[resource]\n"
                                   "_data = {\"points\": PackedVector2Array(0, 0, 0, 0, inf_neg, 0)}\n"}},
                       "limit of 1e9");
    }

    /// As a tree, they would take over 800 MiB.
    void aMillionPointsAreReadAsAStream() {
        const Workspace work;
        work.write("a.batten", document(R"("points": [)" + times(999'999, R"({"position":[0,0,0]},)") +
                                        R"({"position":[1,0,0]}])"));
        CHECK_CONTAINS(capped(work, 500, {"sample", "a.batten", "--key=0", "--spline=Absent"}).err,
                       "the file has \"Spline 1\"");
    }

    void aTreeTooLargeForTheMemoryIsAnError() {
        SKIP_ON_WINDOWS("ulimit");
        const Workspace work;
        work.write("a.gltf", "{\"extras\": [" + times(10'000'000, "[],"));
        expectRefusal(capped(work, 350, {"info", "a.gltf"}), "a.gltf", "there is not enough memory");
    }

    /// Each cap stops the export at another step.
    void aMeshExportThatRunsOutOfMemorySaysSo() {
        SKIP_ON_WINDOWS("ulimit");
        const Workspace work;
        SceneSpline spline = splineThrough({{0, 0, 0}, {1, 0, 0}});
        spline.parts = partsOf({{.profile = {{-1, 0}, {1, 0}}}});
        work.write("many.batten", sceneOf(std::vector(20000, spline)));
        spline.parts = partsOf({}, {{.box = Vec3(1), .spacing = 1e-5}});
        work.write("copies.batten", sceneOf({spline}));
        const auto tryCaps = [&](const QString& input, const QString& output, const std::vector<int>& caps) {
            int refusals = 0;
            for (const int cap : caps) {
                work.write(output, "precious");
                const Finished result = capped(work, cap, {"convert", input, "-o", output});
                QCOMPARE(work.read(output) == "precious", result.status != 0);
                if (result.status != 0)
                    expectRefusal(result, input, "there is not enough memory");
                refusals += result.status;
            }
            QVERIFY(refusals > 0);
        };
        tryCaps("many.batten", "a.glb", {140, 170, 200, 230, 290});
        tryCaps("many.batten", "a.gltf", {170, 230});
        tryCaps("copies.batten", "a.fbx", {240, 340});
    }

    void anyPathInAnyLocale() {
        Workspace work;
        const QString name = "моя трасса 道路/Straße 1.SVG";
        work.write(name, "<svg><path d='M0 0h1.5'/></svg>");
        for (const char* locale : {"C", "POSIX", "de_DE.UTF-8", "tr_TR.ISO-8859-9"}) {
            work.environment.insert("LC_ALL", locale);
            const Finished result = work.batten({"info", name, "--json", "--import-scale=0.5"});
            QCOMPARE(result.err, "");
            QVERIFY(result.json()[0]["splines"][0]["name"] == "Straße 1");
            CHECK_NEAR(result.json()[0]["splines"][0]["length"].get<double>(), 0.75, 1e-12);
        }
    }

    void aLongGodotCurveOpensInProportionateMemory() {
        std::string points;
        for (int i = 0; i < 200'000; ++i)
            points += fmt::format("0,0,0,0,0,0,{},0,{},", i, i % 2);
        const Workspace work;
        work.write("a.tres",
                   "[gd_resource type=\"Curve3D\" format=3]\n[resource]\n_data = {\"points\": PackedVector3Array(" +
                       points + ")}\n");
        QCOMPARE(capped(work, 340, {"info", "a.tres"}).status, 0);
    }
};

BATTEN_TEST(LimitsTest)

} // namespace batten::test

#include "limits_test.moc"
