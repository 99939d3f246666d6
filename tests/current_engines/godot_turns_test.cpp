#include "io/load.h"
#include "model/curve/nearest.h"
#include "model/routes/turns.h"
#include "tests/current_engines/programs.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"

namespace batten::test {

/// Junctions and their turns, as a script finds them in Godot 4.
class GodotTurnsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void turnsLeadFromPathToPathAndDoNotComeBack() {
        SKIP_WITHOUT(godot4);
        const GodotProject project;
        Scene town = smallTown();
        town.splines[0].name = "High \"St.\" 1/2";
        project.write("town.batten", town);
        QCOMPARE(project.batten({"convert", "town.batten", "-o", "town.tscn"}).status, 0);
        const nlohmann::json seen = project.runScript("tests/current_engines/drivers/follow_turns.gd", {"town.tscn"});

        const Network network = Network::of(town);
        const Paving paving = Paving::of(town.splines, {});
        std::size_t count = 0;
        double off = 0;
        double degrees = 0;
        double gap = 0;
        for (const Network::Node& node : network.nodes()) {
            for (const Turn& turn : Turns(network, paving).at(node)) {
                const Curve curve(turn.spline);
                const nlohmann::json& got = seen["turns"].at(count++);
                for (const nlohmann::json& pose : got["poses"]) {
                    const Nearest ours = nearest(curve, toVec3(pose["position"]));
                    off = std::max(off, ours.gap);
                    degrees = std::max(degrees,
                                       glm::degrees(angleBetween(curve.frameAtKey(ours.key).up, toVec3(pose["up"]))));
                }
                gap = std::max({gap, glm::distance(toVec3(got["from"]), toVec3(got["poses"].front()["position"])),
                                glm::distance(toVec3(got["to"]), toVec3(got["poses"].back()["position"]))});
            }
        }
        QCOMPARE(seen["turns"].size(), 22U);
        QCOMPARE(seen["arms"].size(), 6U);
        for (const double arm : seen["arms"])
            gap = std::max(gap, arm);
        printFigure(
            fmt::format("Turns: {:.2f} mm and {:.2f}°, with gaps of {:.2f} mm", off * 1000, degrees, gap * 1000));
        QVERIFY(off < 1e-3 && degrees < 0.25 && gap < 0.005);

        const Scene back = io::load(project.path("saved-town.tscn")).scene;
        QCOMPARE(back.splines.size(), town.splines.size());
        QCOMPARE(Junctions(back).all().size(), 3U);
    }
};

BATTEN_TEST(GodotTurnsTest)

} // namespace batten::test

#include "godot_turns_test.moc"
