#include "io/save.h"
#include "model/curve/nearest.h"
#include "model/curve/sampler.h"
#include "tests/io/imports.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <fmt/format.h>

namespace batten::test {

/// NoLimits 2 tracks, and other point lists that say which way is up.
class BankTest : public QObject {
    Q_OBJECT

    using Row = std::function<std::string(const Vec3& position, const Quat& turn)>;

    /// Along x, turning right-handedly about it by 30 degrees a point, and on past a whole turn.
    static std::string corkscrew(const Row& row, const char* separator = "\n") {
        std::string text;
        for (int i = 0; i < 15; ++i)
            text += (i == 0 ? "" : separator) + row({i * 3, 0, 0}, glm::angleAxis(glm::radians(30.0 * i), axisX));
        return text;
    }

    static std::string cells(const Vec3& v) { return fmt::format("{},{},{}", v.x, v.y, v.z); }
    static std::string cells(const Quat& q) { return fmt::format("{},{},{},{}", q.x, q.y, q.z, q.w); }

    static void expectCorkscrew(const QString& name, const std::string& text, const io::ImportOptions& options = {},
                                double step = 30) {
        QCOMPARE(importNotes(name, text, options), "");
        const SceneSpline spline = splinesIn(name, text, options).at(0);
        QCOMPARE(spline.points.size(), 15U);
        for (double roll = 0; const Point& point : spline.points) {
            CHECK_NEAR(point.roll, roll, 1e-3);
            roll += step;
        }
    }

private Q_SLOTS:
    void aHalfRollEndsUpsideDown() {
        const io::Loaded loaded = io::load(sourcePath("tests/io/fixtures/half_roll.csv"));
        QVERIFY(loaded.notes.empty());
        const Curve curve(loaded.scene.splines.at(0));
        for (double distance = 0; distance <= 40; distance += 0.5)
            CHECK_NEAR(curve.frameAtDistance(distance).up, turnAbout(axisX, axisY, glm::radians(4.5 * distance)), 1e-5);
    }

    void loopsThroughTheVerticalKeepTheirUp() {
        // Helices about z, whose up points at the axis. The pitch sets how near the vertical they pass.
        for (const double pitch : {0.0, 0.05, 0.5, 2.0, 6.0}) {
            const auto upAt = [](double angle) { return Vec3(-std::sin(angle), std::cos(angle), 0); };
            std::string text = "x,y,z,up_x,up_y,up_z\n";
            for (int i = 0; i <= 60; ++i)
                text += cells(upAt(i / 10.0) * -10.0 + axisZ * (pitch * i / 10)) + ',' + cells(upAt(i / 10.0)) + '\n';
            const Curve curve(splinesIn("a.csv", text).at(0));
            for (double key = 1; key <= 59; key += 0.25)
                CHECK_NEAR(curve.frameAtKey(key).up, upAt(key / 10), 0.005);
        }
    }

    void columnsGiveTheBank() {
        const Row ups = [](const Vec3& at, const Quat& turn) { return cells(at) + ',' + cells(turn * axisY); };
        const Row poses = [](const Vec3& at, const Quat& turn) { return cells(at) + ',' + cells(turn); };
        expectCorkscrew("a.csv", "X,Y,Z,Up.X,Up.Y,Up.Z\n" + corkscrew(ups));
        for (const char* header : {"qx,qy,qz,qw", "rot.x,rot.y,rot.z,rot.w", "q1,q2,q3,q0"})
            expectCorkscrew("a.csv", fmt::format("x,y,z,{}\n", header) + corkscrew(poses));
        const std::string text = "x,y,z,qx,qy,qz,qw\n" + corkscrew(poses);
        expectCorkscrew("a.csv", text, {.up = io::UpAxis::Z});
        // Swapping two axes is a mirror.
        expectCorkscrew("a.csv", text, {.columns = "x,z,y"}, -30);
        expectCorkscrew("a.csv", "x,z,y,upx,upz,upy\n" + corkscrew(ups), {.columns = "1,2,3"});

        // In a world with z up, a camera looks along its own z, and has y up or down.
        for (const Mat3& camera : {Mat3(-axisY, axisZ, -axisX), Mat3(-axisY, -axisZ, axisX)}) {
            const Row filming = [&](const Vec3& at, const Quat& turn) {
                const double sway = glm::radians(20.0) * turn.x;
                return poses(at, glm::angleAxis(sway, axisX) * glm::quat_cast(camera));
            };
            const auto read = splinesIn("a.csv", "x,y,z,qx,qy,qz,qw\n" + corkscrew(filming), {.up = io::UpAxis::Z});
            CHECK_NEAR(read.at(0).points.at(6).roll, 20, 1e-3);
        }
        const std::string gaps = "x,y,z,upx,upy,upz,r\n0,0,0,0,1,1,5\n0,0,0,0,1,1,5\n1,0,0,,,,6\n2,0,0,0,0,1,7\n";
        CHECK_CONTAINS(importNotes("a.csv", gaps), "keep the roll before them (1)");
        CHECK_NEAR(splinesIn("a.csv", gaps).at(0).points.at(2).roll, 90, 1e-9);
        CHECK_NEAR(splinesIn("a.csv", gaps).at(0).points.at(1).roll, 45, 1e-9);
        CHECK_NEAR(splinesIn("a.csv", gaps, {.channels = "r:roll"}).at(0).points.at(2).roll, 7, 1e-9);
    }

    void jsonGivesTheBank() {
        const auto list = [](const Row& row) { return '[' + corkscrew(row, ",") + ']'; };
        expectCorkscrew("a.json", list([](const Vec3& at, const Quat& turn) {
                            return fmt::format(R"({{"up": [{}], "position": [{}]}})", cells(turn * axisY), cells(at));
                        }));
        expectCorkscrew("a.json", list([](const Vec3& at, const Quat& turn) {
                            return fmt::format(
                                R"({{"x": {}, "y": 0, "z": 0, "rotation": {{"w": {}, "x": {}, "y": 0, "z": 0}}}})",
                                at.x, turn.w, turn.x);
                        }));
    }

    void aTrackComesBackFromNoLimits() {
        SceneSpline circuit = track();
        circuit.autoTangents = AutoTangents::Fair;
        circuit.blend = Blend::Smooth;
        circuit.points[2].roll = 70;
        circuit.heartline = 1.1;
        SceneSpline looping = loop();
        looping.name = "Loop";
        looping.upMode = UpMode::Transport;
        const Workspace work;
        work.write("a.batten", sceneOf({circuit, looping}));
        const Finished result = work.batten({"convert", "a.batten", "-o", "a.csv", "--engine=nolimits"});
        QCOMPARE(result.status, 0);
        CHECK_CONTAINS(result.err, "its rails lie 1.1 m under");
        for (const auto& [name, original] : {std::pair{"a.csv", circuit}, {"a-Loop.csv", looping}}) {
            const Curve truth(original);
            const Curve back(io::load(work.path(name)).scene.splines.at(0));
            QCOMPARE(back.closed(), truth.closed());
            Sampler sampler(truth);
            for (double distance = 0; distance < truth.length(); distance += 0.37) {
                const Frame frame = sampler.frameAtDistance(distance);
                const Nearest found = nearest(back, frame.position);
                CHECK_NEAR(found.gap, 0, 0.001);
                CHECK_NEAR(back.frameAtKey(found.key).up, frame.up, glm::radians(0.25));
            }
        }
    }

    void theRowsAreThoseOfNoLimits() {
        SceneSpline straight = splineThrough({{0, 10, 0}, {40, 10, 0}}, PointMode::Linear);
        straight.points[1].roll = 180;
        const Workspace work;
        io::save(sceneOf({straight}), work.path("a.csv"),
                 *io::findWriter("csv", io::Content::Curves, io::Engine::NoLimits), {});
        QString expected = QString::fromStdString(io::readFile(sourcePath("tests/io/fixtures/half_roll.csv")));
        QCOMPARE(QString::fromStdString(work.read("a.csv")), expected.replace("-0.000000", "0.000000"));
    }
};

BATTEN_TEST(BankTest)

} // namespace batten::test

#include "bank_test.moc"
