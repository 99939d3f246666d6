#include "io/load.h"
#include "tests/support/checks.h"
#include "tests/support/workspace.h"

namespace batten::test {

class CsvTest : public QObject {
    Q_OBJECT

    using Positions = std::vector<Vec3>;

    static io::Loaded open(const std::string& text, const io::ImportOptions& options = {}) {
        return io::loadBytes("lap.csv", text, options);
    }
    static Positions positionsOf(const io::Loaded& loaded) {
        Positions positions;
        for (const Point& point : loaded.scene.splines.at(0).points)
            positions.push_back(point.position);
        return positions;
    }
    static void expectAll(const Positions& expected, const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            Positions read;
            const std::string error = errorFrom([&] { read = positionsOf(open(text)); });
            QVERIFY2(read == expected, (text + '\n' + error).c_str());
        }
    }

private Q_SLOTS:
    void pointsAreAutoAndBounded() {
        const io::Loaded loaded = open("x,y,z\n0,0,0\n1,2,3\n");
        const SceneSpline& spline = loaded.scene.splines.at(0);
        QVERIFY(spline.name == "lap" && spline.autoTangents == AutoTangents::Bounded && !spline.closed);
        QVERIFY(spline.points[1] == Point{Vec3(1, 2, 3)});
        QVERIFY(loaded.notes.empty() && !loaded.isDocument);
    }

    void numberedColumnsAreAHeader() {
        expectAll({{100.5, 0, 7.5}, {101.5, 1, 5.5}},
                  {"0,1,2\n100.5,0.0,7.5\n101.5,1.0,5.5\n", ",0,1,2\n0,100.5,0.0,7.5\n1,101.5,1.0,5.5\n"});
        expectAll({{4, 0, -1}, {6, 0, -3}}, {",0,1\n0,4,1\n1,6,3\n"});
        expectAll({{0, 1, 2}, {3, 4.5, 5}}, {"0,1,2\n3,4.5,5\n"});
        CHECK_CONTAINS(open("0,1\n2.5,3.5\n4.5,0.5\n").notes.at(1), "line 1 is taken as a header");
    }

    void howItWasSavedDoesNotMatter() {
        const std::u16string wide = u"x\ty\tz\r\n0\t1,5\t-2\r\n1200,25\t3\t4\r\n7\t0\t9\r\n";
        const std::string utf16(reinterpret_cast<const char*>(wide.data()), 2 * wide.size());
        expectAll({{0, 1.5, -2}, {1200.25, 3, 4}, {7, 0, 9}},
                  {
                      "0,1.5,-2\n1200.25,3,4\n7,0,9",
                      "\xEF\xBB\xBFX,Y,Z\r\n0,1.5,-2\r\n1200.25,3,4\r\n7,0,9\r\n\r\n",
                      "x;y;z\r0;1,5;-2\r1200,25;3;4\r7;0;9\r",
                      "sep=;\nx;y;z\n0;1,5;-2\n1.200,25;3;4\n7;0;9\n",
                      "\xFF\xFE" + utf16,
                      "   0.0   1.5  -2.0\n1200.25  3.0   4.0\n   7.0   0.0   9.0\n",
                      "0 1,5 -2\n1200,25 3 4\n7 0 9\n",
                      "\"x\",\"y\",\"z\"\n\"0\",\"1,5\",\"-2\"\n\"1200,25\",\"3\",\"4\"\n\"7\",\"0\",\"9\"\n",
                      "x, y, z,\n+0, 15E-1, \u22122,\n\"1,200.25\", 3., 4,\n7, .0, 9,\n,,,\n",
                      "Survey of 2024, lap 3,,\n,,\nx,y,z\nm,m,m\n0,1.5,-2\n\n1200.25,3,4\n7,0,9\nTotal,4.5,11\n",
                      "# made by hand\n# x y z\n0 1.5 -2\n// bend\n1200.25 3 4 # crest\n% end\n7 0 9\n",
                      "Stra\337e;Pos X (m);Pos Y (m);Pos Z (m)\nA;0;1,5;-2\nB;1200,25;3;4\nC;7;0;9\n",
                      "z,note,x,y\n-2,\"two\nlines, too\",0,1.5\n4,,1200.25,3\n9,end,7,0\n",
                      ",x,y,z\n0,0,1.5,-2\n1,1200.25,3,4\n2,7,0,9\n",
                      "1,0,1.5,-2\n2,1200.25,3,4\n3,7,0,9\n",
                      "[\n(0, 1.5, -2),\n(1200.25, 3, 4),\n(7, 0, 9)\n]\n",
                      "x,y,z\n0,1.5,-2\nx,y,z\n1200.25,3,4\n7,0,9\n",
                      "time,x,y,z,vx,vy,vz\n0,0,1.5,-2,1,1,1\n0.1,1200.25,3,4,1,1,1\n0.2,7,0,9,1,1,1\n",
                  });
    }

    void widthAndDistanceAreNotCoordinates() {
        expectAll({{0, 0, 0}, {3, 0, -4}, {3, 0, -10}, {-5, 0, -10}},
                  {
                      "0,0\n3,4\n3,10\n-5,10\n",
                      "x,y,width\n0,0,7\n3,4,7\n3,10,8\n-5,10,8\n",
                      "# x_m,y_m,w_right_m,w_left_m\n0,0,7,6\n3,4,7,6\n3,10,8,6\n-5,10,8,6\n",
                      "# lap 12\n# s_m; x_m; y_m; psi_rad\n0;0;0;1\n5;3;4;1\n11;3;10;2\n19;-5;10;3\n",
                      "0 0 0 0.6 0.8\n3 4 5 0 1\n3 10 11 -1 0\n-5 10 19 -1 0\n",
                      "0,0,0\n3,4,5\n3,10,11\n-5,10,19\n",
                      "0,0,0\n5,3,4\n11,3,10\n19,-5,10\n",
                  });
    }

    void aSurveysHeightIsUp() {
        expectAll({{10, 3, -20}, {15, 4, -22}}, {"Northing,Easting,Elevation\n20,10,3\n22,15,4\n"});
    }

    void guessesAreStated() {
        CHECK_CONTAINS(open("0,1,2\n3,5,4\n").notes.at(0), "columns 1, 2, 3 are taken as x, y, z; use --columns");
        CHECK_CONTAINS(open("x,y,width\n0,1,2\n3,5,4\n").notes.at(0), "leaving out \"width\"");
        CHECK_CONTAINS(open("x_mm,y_mm\n0,1\n3,5\n").notes.at(0), "--import-scale");
        CHECK_CONTAINS(open("x;y\n0;1\n1,250;5\n").notes.at(0), "\"1,250\" is read as 1.25");
    }

    void aRepeatedFirstPointCloses() {
        const io::Loaded loaded = open("0,0\n10,0\n10,10\n0,0\n");
        QVERIFY(loaded.scene.splines[0].closed);
        QCOMPARE(positionsOf(loaded), Positions({{0, 0, 0}, {10, 0, 0}, {10, 0, -10}}));
    }

    void optionsOverride() {
        const std::string text = "a,b,c,d\n1,2,3,4\n5,6,7,9\n2,0,1,3\n";
        QCOMPARE(positionsOf(open(text, {.columns = "D,1,b"}))[1], Vec3(9, 5, 6));
        QCOMPARE(positionsOf(open(text, {.columns = "3,,4"}))[1], Vec3(7, 0, 9));
        QCOMPARE(positionsOf(open(text, {.columns = "3,4"}))[1], Vec3(7, 0, -9));
        QCOMPARE(positionsOf(open(text, {.scale = 2, .up = io::UpAxis::Z, .columns = "a,b,c"}))[1], Vec3(10, 14, -12));
        QCOMPARE(positionsOf(open(text, {.columns = "a,b,c", .origin = Vec3(1, 2, 3)}))[1], Vec3(4));
        QVERIFY(open(text, {.columns = "a,b", .close = true}).scene.splines[0].closed);
        CHECK_CONTAINS(errorFrom([&] { open(text, {.columns = "a,e"}); }), "asks for column \"e\"");
    }

    void faultsAreNamedWithTheirPlace() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"", "the file is empty"},
            {"x,y,z\n", "no points were found"},
            {"5,2,9,4\n1,7,3,8\n6,0,2,2\n", "--columns"},
            {"x,y\n1,5,2,5\n3,5,4,5\n", "--columns"},
            {"x,y,z\n0,0,0\n1,oops,2\n3,3,3\n", "line 3, column 2: \"oops\" is not a number"},
            {"x,y,z\n0,0,0\n1,,2\n3,3,3\n", "line 3, column 2: a coordinate is missing"},
            {"x,y,z\n0,0,0\n3,3,3\n4,4", "line 4, column 3: a coordinate is missing"},
            {"x,y,z\n0,0,0\n1,nan,2\n", "line 3, column 2: \"nan\" is not finite"},
            {"x,y,z\n0,0,0\n1,2,1e10\n", "beyond the limit of 1e9"},
            {"x,y\n0,0\nsecond lap\n1,1\n", "line 3: \"second lap\" is among the points"},
            // A bad value is no reason to take its row for a title or a footer.
            {"x,y\n0,0\n1,1\nN/A,2\n", "line 4, column 1: \"N/A\" is not a number"},
            {"x,y,z\n#N/A,1,1\n2,2,2\n3,3,3\n", "line 2, column 1: \"#N/A\" is not a number"},
            {"x,y,z\n0,0,0\n#REF!,1,1\n2,2,2\n", "line 3, column 1: \"#REF!\" is not a number"},
            {"oops,1,2\n3,5,4\n6,0,9\n", "line 1, column 1: \"oops\" is not a number"},
            {std::string("PK\3\4\24\0\6\0\10xl/workbook", 20), "save it as CSV"},
        };
        for (const auto& fault : cases) {
            const std::string message = errorFrom([&] { open(fault.first); });
            CHECK_CONTAINS(message, fault.second);
            CHECK_CONTAINS(message, "lap.csv: ");
        }
    }

    void aTruncatedFileGivesItsFirstPointsOrAnError() {
        const std::string text = "Lap 3\n\"x\";\"y\";\"z\"\n1;2,5;3\n4;-5,5;6\n7;8;9\n";
        const Positions all{{1, 2.5, 3}, {4, -5.5, 6}, {7, 8, 9}};
        for (std::size_t size = 0; size <= text.size(); ++size) {
            Positions read;
            errorFrom([&] { read = positionsOf(open(text.substr(0, size))); });
            QVERIFY2(std::equal(read.begin(), read.end(), all.begin()), text.substr(0, size).c_str());
            QVERIFY(read == all || size < text.size() - 1);
        }
    }

    void realFilesMatchTheirMeasurements() {
        if (corpusPath({}).isEmpty())
            QSKIP("The collection of real files is absent");
        int checked = 0;
        for (const nlohmann::json& entry : nlohmann::json::parse(io::readFile(corpusPath("expected.json")))) {
            const QString file = QString::fromStdString(entry["file"]);
            if (!file.startsWith("csv/"))
                continue;
            const nlohmann::json& expected = entry["curves"][0];
            const io::Loaded loaded = io::load(corpusPath(file));
            Positions positions = positionsOf(loaded);
            QCOMPARE(positions.size(), expected["points"].get<std::size_t>());
            QCOMPARE(loaded.scene.splines[0].closed, expected["closed"].get<bool>());
            if (loaded.scene.splines[0].closed)
                positions.push_back(positions.front());
            double chords = 0;
            for (std::size_t i = 1; i < positions.size(); ++i)
                chords += glm::distance(positions[i - 1], positions[i]);
            CHECK_NEAR(chords / expected["length"].get<double>(), 1, 1e-6);
            for (const auto& [key, actual] : {std::pair{"start", positions.front()}, {"end", positions.back()}}) {
                const Vec3 end = toVec3(expected[key]);
                CHECK_NEAR(actual, end.z == 0 ? Vec3(end.x, 0, -end.y) : end, 1e-6 * glm::length(end));
            }
            ++checked;
        }
        QVERIFY(checked >= 4);
    }

    void aNameThatStartsLikeATotalIsAPoint() {
        expectAll({{0, 0, 0}, {5, 2, 1}, {9, 8, 3}},
                  {"name,x,y,z\nBase,0,0,0\nSumner Bay,5,2,1\nSummit,9,8,3\nSum:,14,10,4\n"});
    }
};

BATTEN_TEST(CsvTest)

} // namespace batten::test

#include "csv_test.moc"
