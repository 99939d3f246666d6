#include "io/csv/csv_reader.h"
#include "tests/io/imports.h"

#include <fmt/ranges.h>

#include <QRegularExpression>

#include <numbers>

namespace batten::test {

class PointListTest : public QObject {
    Q_OBJECT

    using Positions = std::vector<Vec3>;

    static Positions positionsIn(const QString& name, const std::string& text, const io::ImportOptions& options = {}) {
        Positions positions;
        for (const SceneSpline& spline : splinesIn(name, text, options)) {
            for (const Point& point : spline.points)
                positions.push_back(point.position);
        }
        return positions;
    }

    /// The value that a message gives for an option.
    static std::string advised(const std::string& message, const QString& option) {
        return QString::fromStdString(message)
            .section(option + '=', 1)
            .section(QRegularExpression("\\s"), 0, 0)
            .toStdString();
    }

private Q_SLOTS:
    void aNorthingThatComesFirstIsNoticed() {
        const std::string rows = "5412300,451200,212\n5412400,451210,213\n";
        const Positions meant{{451200, 5412300, 212}, {451210, 5412400, 213}};
        QCOMPARE(positionsIn("a.csv", "N,E,RL\n" + rows), meant);
        const std::string notes = fmt::format("{} ", fmt::join(io::loadBytes("a.csv", rows).notes, " "));
        QCOMPARE(positionsIn("a.csv", rows, {.columns = advised(notes, "--columns")}), meant);
    }

    void repeatedRowsAreMerged() {
        std::string once = "x,y,z\n";
        std::string twice = once;
        for (int i = 0; i <= 8; ++i) {
            const std::string row = fmt::format("{:.3f},0,{:.3f}\n", 20 * std::cos(i * std::numbers::pi / 8),
                                                20 * std::sin(i * std::numbers::pi / 8));
            once += row;
            twice += row + row;
        }
        QVERIFY(splinesIn("a.csv", twice) == splinesIn("a.csv", once));
        CHECK_NEAR(Curve(splinesIn("a.csv", twice).at(0)).length(), 62.757, 1e-3);
        CHECK_CONTAINS(importNotes("a.csv", twice), "merged into it (9)");
        QCOMPARE(io::readCsvPoints(twice, {}, {}).positions.size(), 18U);
        QCOMPARE(positionsIn("a.csv", "0,0\n10,0\n10.0000001,0\n10.001,0\n").size(), 3U);
    }

    void aLostSampleIsLeftOutAndNamed() {
        for (const char* text :
             {"time,x,y,z,speed\n0,0,0,0,10\n1,10,0,0,10\n2,,,,10\n3,30,0,4,10\n", "x,y,z\n0,0,0\n10,0,0\n,,\n30,0,4\n",
              "x y z\n0 0 0\n10 0 0\nNaN NaN NaN\n30 0 4\n", "name;x;y;z\nA;0;0;0\nB;10;0;0\nC;;;\nD;30;0;4\n",
              "t\tx\ty\tz\n0\t0\t0\t0\n1\t10\t0\t0\n2\t\t\t\n3\t30\t0\t4\n",
              "x,y,z,v\n0,0,0,1\n10,0,0,1\n#N/A,#N/A,#N/A,1\n30,0,4,1\n"}) {
            QCOMPARE(positionsIn("a.csv", text), Positions({{0, 0, 0}, {10, 0, 0}, {30, 0, 4}}));
            CHECK_CONTAINS(importNotes("a.csv", text), "line 4 has no coordinates");
        }
    }

    void anEmptyColumnIsNoColumn() {
        for (const char* text : {"x,y,z\n0,0,\n3,4,\n", "x,y,z,v\n0,0,,7\n3,4,,8\n", "x,y,z\n0,0,nan\n3,4,nan\n"})
            QCOMPARE(positionsIn("a.csv", text), Positions({{0, 0, 0}, {3, 0, -4}}));
        std::string late = "x,y,z\n";
        for (int i = 0; i < 3000; ++i)
            late += std::to_string(i) + ",1,\n";
        CHECK_CONTAINS(importError("a.csv", late + "0,0,5\n"), "line 2, column 3: a coordinate is missing");
    }

    void severalCurvesAreNoticedAndTheAdviceSplitsThem() {
        const std::vector<std::pair<std::string, std::string>> files{
            {"road_id", "road_id,x,y,z\n1,0,0,0\n1,10,0,0\n1,20,0,0\n2,0,0,50\n2,10,0,50\n2,20,0,50\n"},
            {"1", "Track name,x,y,z\nA,0,0,0\nB,0,0,50\nA,10,0,0\nB,10,0,50\nA,20,0,0\nB,20,0,50\n"},
            {"river", "river,x,y,z\nA,0,0,0\nA,10,0,0\nA,20,0,0\nB,20,0,9\nB,10,0,9\nB,0,0,9\n"},
            {"weg", "x,y,z,weg\n0,0,0,Nord\n10,0,0,\n20,0,0,\n0,0,50,Süd\n10,0,50,\n20,0,50,\n"},
            {"blank", "0 0 0\n10 0 0\n20 0 0\n\n\n# second\n0 0 50\n10 0 50\n20 0 50\n\n"},
            {"blank", "x,y,z\n0,0,0\n10,0,0\n20,0,0\n,,\n0,0,50\n10,0,50\n20,0,50\n"}};
        for (const auto& [value, text] : files) {
            QCOMPARE(splinesIn("a.csv", text).size(), 1U);
            QCOMPARE(advised(importNotes("a.csv", text), "--split-by"), value);
            const auto splines = splinesIn("a.csv", text, {.splitBy = value});
            QCOMPARE(splines.size(), 2U);
            for (const SceneSpline& spline : splines)
                CHECK_NEAR(Curve(spline).length(), 20, 1e-9);
            QCOMPARE(advised(importNotes("a.csv", text, {.splitBy = value}), "--split-by"), "");
        }
        QCOMPARE(splinesIn("a.csv", files[3].second, {.splitBy = "WEG"}).at(1).name, "Süd");
        QCOMPARE(positionsIn("a.csv", "7,1,2\n7,3,5\n", {.splitBy = "1"}), Positions({{1, 0, -2}, {3, 0, -5}}));
        CHECK_CONTAINS(errorFrom([&] { splinesIn("a.csv", files[0].second, {.splitBy = "lane"}); }),
                       "no column \"lane\"");
    }

    void oneCurveIsNotTakenForSeveral() {
        for (const char* text : {"x,y,lanes\n0,0,2\n5,0,2\n10,1,3\n15,3,3\n", "id,x,y\n1,0,0\n2,5,0\n3,50,1\n4,55,3\n",
                                 "x,y\n\n0,0\n\n5,0\n\n10,1\n\n15,3\n"})
            QCOMPARE(advised(importNotes("a.csv", text), "--split-by"), "");
    }

    void aSurveyIsNoticedAndTheAdviceStandsItUp() {
        const std::string rows = "500010,5400020,210\n500030,5400025,211\n500050,5400040,212\n";
        const io::ImportOptions advice{.up = io::UpAxis::Z, .autoOrigin = true};
        CHECK_CONTAINS(importNotes("a.csv", "X,Y,Z\n" + rows), "use --import-up=z --origin=auto");
        QCOMPARE(positionsIn("a.csv", "X,Y,Z\n" + rows, advice).front(), Vec3(-20, -1, 10));
        QCOMPARE(io::loadBytes("a.csv", "X,Y,Z\n" + rows, advice).notes.size(), 1U);
        CHECK_CONTAINS(importNotes("a.csv", "Easting,Northing,Height\n" + rows), "use --origin=auto");
        CHECK_CONTAINS(importNotes("a.obj", "v 1000 5000 101\nv 1040 5030 102\nl 1 2\n"), "use --import-up=z\n");
        CHECK_CONTAINS(importNotes("a.csv", "Easting,Northing,Z\n0,0,5\n9,9,6\n"), "use --import-up=z\n");
        QCOMPARE(positionsIn("a.csv", "P,N,E,Z,D\n1,20,10,3,CL\n2,25,30,4,CL\n", {.up = io::UpAxis::Z}).front(),
                 Vec3(10, 3, -20));
        QCOMPARE(importNotes("a.csv", "X,Y,Z\n" + rows, {.up = io::UpAxis::Y}), "");
        QCOMPARE(importNotes("a.csv", "x,y,z\n0,3000,0\n900,3010,400\n"), "");
    }

    void posesGiveTheirTranslations() {
        const std::string rows = "1305031102.1 1 2 3 0 0 0 1\n1305031102.2 4 6 5 0 0 0 1\n1305031102.3 2 7 9 0 0 0 1\n";
        const Positions expected{{1, 2, 3}, {4, 6, 5}, {2, 7, 9}};
        for (const std::string header : {"timestamp tx ty tz qx qy qz qw\n", "# timestamp tx ty tz qx qy qz qw\n"})
            QCOMPARE(positionsIn("a.txt", header + rows), expected);
        QCOMPARE(positionsIn("a.csv", "tx,ty,tz,px,py,pz\n1,0,0,1,2,3\n0,1,0,4,6,5\n0,0,1,2,7,9\n"), expected);
        for (const std::string header : {"", "stamp a b c d e f g\n", "time p_RS_x p_RS_y p_RS_z w_x b_x b_y b_z\n"}) {
            const std::string columns = advised(importError("a.txt", header + rows), "--columns");
            QCOMPARE(positionsIn("a.txt", header + rows, {.columns = columns}), expected);
        }
    }

    void adviceOnColumnsGivesThePositions() {
        const Positions expected{{0, 2, 3}, {10, 6, 5}, {20, 7, 9}, {30, 7, 8}};
        for (const char* text :
             {"1 0 2 3 0 0 0 1\n2 10 6 5 0 0 0.6 0.8\n3 20 7 9 0 0 0 1\n4 30 7 8 0 0 0 1\n",
              "0.1,0,2,3,7\n0.2,10,6,5,7\n0.3,20,7,9,7\n0.4,30,7,8,7\n", "7,0,2,3\n7,10,6,5\n9,20,7,9\n9,30,7,8\n"}) {
            const std::string columns = advised(importError("a.txt", text), "--columns");
            QCOMPARE(positionsIn("a.txt", text, {.columns = columns}), expected);
        }
        for (const std::string header :
             {"rotateX,rotateY,rotateZ,translateX,translateY,translateZ", "acc_x,acc_y,acc_z,cam_x,cam_y,cam_z"})
            QCOMPARE(positionsIn("a.csv", header + "\n9,9,9,0,2,3\n8,8,8,10,6,5\n").back(), expected[1]);
    }

    void aSpreadsheetsNegativesKeepTheirColumn() {
        for (const char* text : {"(1),2,(3.5)\n4,5,(6)\n", "1-;2;3,5-\n4;5;6-\n"})
            QCOMPARE(positionsIn("a.csv", text), Positions({{-1, 2, -3.5}, {4, 5, -6}}));
    }

    void labelledRowsAreRead() {
        for (const char* text : {"X=0.000 Y=1.500 Z=20.000\nX=1000.000 Y=-5.000 Z=80.000\n",
                                 "Path\n(X=0,Y=1.5,Z=20)\n(Z=80,X=1000,Y=-5)\n",
                                 "[12:00:01] LogTemp: X=0 Y=1,5 Z=20\n[12:00:02] LogTemp: X=1000 Y=-5 Z=80\n",
                                 "{\"x\": 0, \"y\": 1.5, \"z\": 20},\n{\"x\": 1e3, \"y\": -5, \"z\": 80}\n",
                                 "((X=0,Y=1.5,Z=20),(X=1000,Y=-5,Z=80))", "[(0, 1.5, 20), (1000, -5, 80)]\n",
                                 "new Vector3(0f, 1.5f, 20f),\nnew Vector3(1000f, -5f, 80f),\n",
                                 "Point 1: （0, 1.5, 20）\nPoint 2: (1000, -5, 80)\n",
                                 "[<Vector (0, 1.5, 20)>,\n<Vector (1000, -5, 80)>]\n",
                                 "x = 0; y = 1.5; z = 20\nx = 1000; y = -5; z = 80"})
            QCOMPARE(positionsIn("a.txt", text), Positions({{0, 1.5, 20}, {1000, -5, 80}}));
        CHECK_CONTAINS(importError("a.txt", "P(0, oops, 0)\nP(1, 1, 2)\nP(3, 3, 3)\n"), "line 1");
        CHECK_CONTAINS(importError("a.txt", "X=0 Y=0 Z=0\nX=1 Y=oops Z=2\nX=3 Y=3 Z=3\n"), "line 2");
    }

    void jsonArraysAreRead() {
        for (const char* text : {"[[0,0,0],[10,1,5]]", R"([{"x":0,"y":0,"z":0},{"Z":5,"X":"10","Y":1}])",
                                 R"({"faces":[[0,1,2]],"points":[[0,0,0],null,[10,1,5]]})",
                                 R"({"keys":[{"t":0,"position":[0,0,0]},{"t":1,"position":{"x":10,"y":1,"z":5}}]})"})
            QCOMPARE(positionsIn("a.json", text), Positions({{0, 0, 0}, {10, 1, 5}}));
        QCOMPARE(positionsIn("a.json", "[[0,0],[3,4]]").back(), Vec3(3, 0, -4));
        QVERIFY(splinesIn("a.json", R"({"points":[[0,0],[3,4],[0,4]],"closed":true})").at(0).closed);
        CHECK_CONTAINS(importNotes("a.json", R"([{"x":0,"y":0,"h":1},{"x":3,"y":4,"h":2}])"), "only the positions");
        const auto two =
            splinesIn("a.json", R"([{"name":"A","points":[[0,0],[1,0]]},{"points":[[0,2],[1,2]],"name":"B"}])");
        QVERIFY(two.size() == 2 && two[1].name == "B");
        QCOMPARE(splinesIn("a.json", "[[[0,0],[1,0]],[[0,2],[1,2]]]").size(), 2U);
        for (const char* faulty : {"[[0,0,0],\n[1,2]]", "[[0,0,0],\n[1,\"a\",2]]", "[[0,0,0],\n[1,2,3,4]]"})
            CHECK_CONTAINS(importError("a.json", faulty), "line 2, column 1: each point");
        QVERIFY(io::loadBytes("a.json", R"({"type":"LineString","coordinates":[[11.5,48.1],[11.6,48.2]]})")
                    .scene.settings.geoOrigin);
        QCOMPARE(refusedTruncations("a.json", "[[0,0,0],[10,1,5]]"), 18U);
    }
};

BATTEN_TEST(PointListTest)

} // namespace batten::test

#include "point_list_test.moc"
