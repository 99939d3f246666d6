#include "io/files.h"
#include "model/scene/measured_channel.h"
#include "tests/runtime/reader_session.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"
#include "tests/support/placed_splines.h"
#include "tests/support/splines.h"

namespace batten::test {

/// What can be checked of the files for engines that cannot be run here.
class EngineLayersTest : public QObject {
    Q_OBJECT

    /// The lines that Unity's importers print for the files, compiled against our stand-ins.
    static QStringList importedByUnity(const Workspace& work, const QStringList& files) {
        QStringList sources{"resources/runtime/csharp/BattenTable.cs", "tests/runtime/drivers/UnityStandIn.cs",
                            "tests/runtime/drivers/UnitySplinesStandIn.cs"};
        for (const char* name : {"TableAsset", "TableImporter", "Splines", "SplineImporter", "Marker"})
            sources.append(QString("resources/runtime/unity/Batten%1.cs").arg(name));
        Finished finished =
            compileCSharp(work, {"-out:import.exe", "-define:UNITY_EDITOR,UNITY_5_3_OR_NEWER"}, sources);
        if (finished.status == 0)
            finished = work.run("mono", QStringList{"import.exe"} + files);
        return QString::fromStdString(finished.out + finished.err).split('\n', Qt::SkipEmptyParts);
    }

private Q_SLOTS:
    void theReaderForGodot4IsTheTestedOneUnderGodot4sNames() {
        const auto read = [](const QString& folder) {
            return QString::fromStdString(io::readFile(sourcePath("resources/runtime/" + folder + "/batten_table.gd")));
        };
        QString translated = read("godot4");
        for (const auto& [four, three] : std::vector<std::pair<QString, QString>>{
                 {"Godot 4", "Godot 3"},
                 {"##", "#"},
                 {"RefCounted", "Reference"},
                 {"Array[Spline]", "Array"},
                 {"Array[String]", "Array"},
                 {"Array[TableMarker]", "Array"},
                 {"Array[TableJunction]", "Array"},
                 {"Array[TableArm]", "Array"},
                 {"Array[TableLeg]", "Array"},
                 {"Transform3D", "Transform"},
                 {"PackedFloat32Array", "PoolRealArray"},
                 {"PackedByteArray", "PoolByteArray"},
                 {"FileAccess.open(path, FileAccess.READ)", "File.new()"},
                 {"file == null", "file.open(path, File.READ) != OK"},
                 {"get_length()", "get_len()"},
                 {"JSON.parse_string", "parse_json"},
             }) {
            QVERIFY2(translated.contains(four), qPrintable(four));
            translated.replace(four, three);
        }
        QCOMPARE(translated.split('\n'), read("godot3").split('\n'));
    }

    void unitysImporterGivesUnitysAxesHoweverTheTableWasBaked() {
        const Workspace work;
        SceneSpline line = splineThrough({{1, 2, 3}, {11, 2, 3}});
        line.points[0].roll = line.points[1].roll = 30;
        work.write("line.batten", sceneOf({line}));
        work.batten({"bake", "line.batten", "-o", "plain.btable"});
        work.batten({"bake", "line.batten", "-o", "unity.btable", "--engine=unity"});
        work.batten({"bake", "line.batten", "-o", "unreal.btable", "--engine=unreal"});
        work.write("cut.btable", work.read("plain.btable").substr(0, 100));
        work.batten({"bake", "line.batten", "-o", "table.exr"});
        work.write("sky.exr", "another image");
        QCOMPARE(importedByUnity(
                     work, {"plain.btable", "unity.btable", "unreal.btable", "cut.btable", "table.exr", "sky.exr"}),
                 QStringList({
                     "at (-6, 2, 3), right (0, -0.5, 0.87), facing (-1, 0, 0), up (0, 0.87, 0.5)",
                     "at (-6, 2, 3), right (0, -0.5, 0.87), facing (-1, 0, 0), up (0, 0.87, 0.5)",
                     "unreal.btable: the table was baked for another engine; bake it with --engine=unity",
                     "cut.btable: the table is damaged: its size does not match its header",
                     "table.exr again: 16384 None Uncompressed RGBAFloat Point, mipmaps False, sRGB False",
                 }));
    }

    void unitysSplinesHaveTheirChannelsAndMarkers() {
        for (SceneSpline spline : {circuitWithPlaces(), roadWithPlaces()}) {
            spline.markers.back().name = "On one line";
            const Workspace work;
            work.write("in.batten", sceneOf({spline}));
            work.batten({"convert", "in.batten", "-o", "out.battenspline"});
            const QStringList lines = importedByUnity(work, {"out.battenspline"});
            const Curve curve(spline);
            Ruler ruler(curve);
            QVERIFY2(lines.filter("channel|").size() == 141 * std::ssize(spline.channels), qPrintable(lines.value(0)));
            for (const QString& line : lines.filter("channel|")) {
                const QStringList cells = line.split('|');
                const Channel& channel = *spline.findChannel(cells[1].toStdString());
                const auto [least, most] = std::ranges::minmax(channel.keys, {}, &ChannelKey::value);
                CHECK_NEAR(cells[3].toDouble(),
                           MeasuredChannel::of(channel, ruler).valueAt(cells[2].toDouble() / 100 * curve.length()),
                           1e-3 * (most.value - least.value));
            }
            const QStringList markers = lines.filter("marker|");
            QCOMPARE(markers.size(), std::ssize(spline.markers));
            for (qsizetype i = 0; const Marker& marker : spline.markers) {
                const QStringList cells = markers[i++].split('|');
                const auto vector = [&](int at) {
                    return Vec3(cells[at].toDouble(), cells[at + 1].toDouble(), cells[at + 2].toDouble());
                };
                const Frame frame = curve.frameAtKey(marker.at);
                const Vec3 flip(-1, 1, 1);
                QVERIFY(cells[1].toStdString() == marker.name && cells[2].toStdString() == marker.value);
                CHECK_NEAR(cells[3].toDouble(), frame.distance, 1e-3);
                CHECK_NEAR(vector(4) * flip, frame.position, 1e-3);
                CHECK_NEAR(Quat(cells[7].toDouble(), vector(8)) * axisZ * flip, frame.tangent, 1e-5);
                CHECK_NEAR(Quat(cells[7].toDouble(), vector(8)) * axisY * flip, frame.up, 1e-5);
            }
        }
    }

    void unitysKnotsAreLinkedAtJunctions() {
        Scene scene = smallTown();
        scene.splines.insert(scene.splines.begin(), fence());
        scene.splines[0].id = 9;
        scene.splines[0].name = "Alone";
        const Workspace work;
        work.write("in.batten", scene);
        work.batten({"convert", "in.batten", "-o", "out.battenspline"});
        const QStringList lines = importedByUnity(work, {"out.battenspline"});
        CHECK_CONTAINS(lines.value(0).toStdString(), "Alone: ");
        QCOMPARE(lines.mid(1), QStringList({"link|Main at (0, 0, -120)|Branch at (0, 0, -120)",
                                            "link|High at (0, 0, 0)|Cross at (0, 0, 0)",
                                            "link|Cross at (0, 3, 70)|Ring at (0, 3, 70)"}));
    }

    void unitysSplineImporterMakesEachSplineInOneCall() {
        const auto line = [](const std::string& name, int count) {
            SceneSpline spline;
            spline.name = name;
            for (int i = 0; i < count; ++i)
                spline.points.push_back({.position = {3 * i, 2, 5}, .scale = {2, 3, 4}});
            return spline;
        };
        SceneSpline square = splineThrough({{0, 0, 0}, {3, 0, 0}, {3, 0, 6}, {0, 0, 6}}, PointMode::Linear, true);
        square.name = "Square";
        const Workspace work;
        work.write("in.batten", sceneOf({line("Short", 4), line("Long", 2001), square}));
        work.batten({"convert", "in.batten", "-o", "out.battenspline"});
        work.write("other.battenspline", R"({"format": "batten"})");
        const QString knot = " at (-3, 2, 5), in (0, 0, -1), out (0, 0, 1), yaw -1.57, scale (2, 3, 4)";
        QCOMPARE(importedByUnity(work, {"out.battenspline", "other.battenspline"}),
                 QStringList({
                     "Short: 4 knots, closed False; Knot 1 is Continuous" + knot,
                     "Long: 2001 knots, closed False; Knot 1 is Broken" + knot,
                     QString("Square: 4 knots, closed True; Knot 1 is Broken ") +
                         "at (-3, 0, 0), in (1, 0, 0), out (0, 0, 2), yaw 0, scale (1, 1, 1)",
                     "other.battenspline: This is not a Batten export for Unity. Export with --engine=unity.",
                 }));
    }
};

BATTEN_TEST(EngineLayersTest)

} // namespace batten::test

#include "engine_layers_test.moc"
