#include "tests/io/imports.h"
#include "tests/support/workspace.h"

#include <fmt/ranges.h>

namespace batten::test {

class GodotImportTest : public QObject {
    Q_OBJECT

    static io::Loaded fixture(const QString& name) { return io::load(sourcePath("tests/io/fixtures/godot/" + name)); }

    /// A quarter turn that climbs, with a tilt of 0.25, and these further properties.
    static std::string helix(const std::string& curve, const std::string& follower) {
        return "[gd_scene format=3]\n[sub_resource type=\"Curve3D\" id=1]\n" + curve + R"(
_data = {"points": PackedVector3Array(0, 0, 0, 5, 3, 0, 0, 0, 0, 0, -3, -5, 0, 0, 0, 9, 9, 9),
"tilts": PackedFloat32Array(0.25, 0.25)}
[node name="Path" type="Path3D"]
curve = SubResource(1)
[node name="A" type="PathFollow3D" parent="."]
)" + follower + '\n';
    }

    const std::string resource_ = io::readFile(sourcePath("tests/io/fixtures/godot/rail.tres"));

private Q_SLOTS:
    void tiltBecomesRoll() {
        const SceneSpline spline = splinesIn("rail.tres", resource_).at(0);
        QCOMPARE(spline.name, "rail");
        CHECK_NEAR(spline.points[0].out, Vec3(0, 0, -3), 0);
        CHECK_NEAR(Curve(spline).frameAtKey(1).up, Vec3(std::sin(0.5), std::cos(0.5), 0), 1e-5);
    }

    /// Rounding must not give a direction to a handle that is zero.
    void zeroHandlesDoNotTwist() {
        const std::string slope = R"([gd_resource type="Curve3D" format=3]
[resource]
_data = {"points": PackedVector3Array(0, 0, 0, 0, 0, 0, 1.1, 2.3, 0.7, 0, 0, 0, 0, 0, 0, 11.1, 3.3, 5.7,
0, 0, 0, 0, 0, 0, 21.1, 7.7, 10.7, 0, 0, 0, 0, 0, 0, 31.1, 4.9, 15.7)})";
        const Curve curve(splinesIn("a.tres", slope).at(0));
        for (const double key : {0.5, 1.5, 2.5})
            CHECK_NEAR(curve.frameAtKey(key).right().y, 0, 1e-4);
    }

    /// The curve leaves along +X, towards its second control point, so Godot's first up is +Y. The chord climbs.
    void aFirstPointWithoutAHandleHeadsForTheNextControlPoint() {
        const std::string climb = R"([gd_resource type="Curve3D" format=3]
[resource]
_data = {"points": PackedVector3Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -8, -8, 0, 0, 0, 10, 8, 8)})";
        CHECK_NEAR(Curve(splinesIn("a.tres", climb).at(0)).frameAtKey(0).up, axisY, 1e-3);
    }

    void aFollowerOrACurveWithoutUpsMakesTiltLevel() {
        const auto rollsWith = [](const std::string& curve, const std::string& follower) {
            const Spline spline = splinesIn("a.tscn", helix(curve, follower)).at(0);
            const Frame end = Curve(spline).frameAtKey(1);
            return angleAbout(end.tangent, squareTo(end.tangent, axisY), end.up);
        };
        QVERIFY(std::abs(rollsWith("", "") - 0.25) > 0.3);
        CHECK_NEAR(rollsWith("up_vector_enabled = false", ""), 0.25, 1e-3);
        for (const char* mode : {"1", "2", "4"})
            CHECK_NEAR(rollsWith("", std::string("rotation_mode = ") + mode), 0.25, 1e-3);
        CHECK_NEAR(rollsWith("", "rotation_mode = 4\ntilt_enabled = false"), 0, 1e-3);
        CHECK_NEAR(rollsWith("", "rotation_mode = 0\ntilt_enabled = false"), rollsWith("", ""), 1e-9);
    }

    void aBankThatCannotBeMatchedIsNamed() {
        const Workspace work;
        const auto notesOf = [&](const std::string& scene) {
            return fmt::format("{}", fmt::join(io::load(work.write("a.tscn", scene)).notes, "\n"));
        };
        QCOMPARE(notesOf(helix("", "")), "");
        CHECK_CONTAINS(notesOf(helix("", "[node name=\"B\" type=\"PathFollow3D\" parent=\".\"]\nrotation_mode = 4")),
                       "bank in different ways");
        CHECK_CONTAINS(notesOf(R"([gd_resource type="Curve3D" format=3]
[resource]
_data = {"points": PackedVector3Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0)})"),
                       "turns straight back");
    }

    void basesAreRowsAndParentsApply() {
        const auto splines = fixture("transforms.tscn").scene.splines;
        QCOMPARE(splines.size(), 2U);
        QCOMPARE(splines[0].name, "A \"b\"");
        CHECK_NEAR(Curve(splines[0]).positionAtKey(1), Vec3(-9, 5, 0), 1e-12);
        CHECK_NEAR(splines[0].points[1].position, Vec3(0, 0, -10), 0);
        CHECK_NEAR(Curve(splines[1]).positionAtKey(1), Vec3(-10, 0, -10), 1e-12);
    }

    void flatCurvesLieOnTheGround() {
        const SceneSpline spline = fixture("flat.tscn").scene.splines.at(0);
        QVERIFY(spline.closed);
        CHECK_NEAR(spline.points[1].position, Vec3(10, 0, 26), 1e-9);
        CHECK_NEAR(Curve(spline).length(), 24, 1e-9);
        CHECK_NEAR(Curve(spline).frameAtKey(2.5).up, axisY, 1e-12);
    }

    void otherFilesAreFollowed() {
        const io::Loaded loaded = fixture("levels/main.tscn");
        QCOMPARE(loaded.scene.splines.size(), 1U);
        CHECK_NEAR(Curve(loaded.scene.splines[0]).positionAtKey(1), Vec3(7, 0, -10), 1e-12);
        CHECK_CONTAINS(loaded.notes.at(0), "\"gone.tres\" was not found");
    }

    void unusedCurveArrivesInItsOwnSpace() {
        const std::string scene =
            "[gd_scene format=3]\n[sub_resource type=\"Curve3D\" id=1]\n" + resource_.substr(resource_.find("_data"));
        CHECK_NEAR(splinesIn("a.tscn", scene).at(0).points[1].position, Vec3(0, 0, -10), 0);
    }

    void faultsAreNamed() {
        CHECK_CONTAINS(importError("a.tres", "[gd_resource type=\"Curve\" format=3]\n[resource]\n"),
                       "type \"Curve\" (1)");
        CHECK_CONTAINS(importError("a.tres", "RSRC"), "binary");
        CHECK_CONTAINS(importError("a.tres", resource_ + "_data = {\"points\": PackedVector3Array(1, 2)}"),
                       "line 3: the curve has 2 numbers");
        QCOMPARE(refusedTruncations("a.tres", resource_), resource_.size() - 1);
    }

    void escapesInNamesAreRead() {
        const std::string name = "resource_name = \"A\\u0009\\u00e9\\U01F682\\u12\"\n";
        QCOMPARE(splinesIn("a.tres", resource_ + '\n' + name).at(0).name, "A\té🚂u12");
    }
};

BATTEN_TEST(GodotImportTest)

} // namespace batten::test

#include "godot_import_test.moc"
