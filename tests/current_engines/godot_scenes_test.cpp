#include "io/load.h"
#include "model/curve/nearest.h"
#include "tests/current_engines/programs.h"
#include "tests/support/checks.h"

#include <fmt/ranges.h>

#include <QRegularExpression>

namespace batten::test {

/// Random scenes that Godot 4 itself saved, against what its followers do in them.
class GodotScenesTest : public QObject {
    Q_OBJECT

    /// The worst turn about the tangent, in degrees. Godot takes a whole chord to turn a corner, where ours is sharp.
    static double bankError(const Spline& spline, const nlohmann::json& places, double chord) {
        const Curve curve(spline);
        double worst = 0;
        for (const nlohmann::json& place : places) {
            const Vec3 position = toVec3(place.at("position"));
            bool turning = false;
            for (std::size_t i = 0; i < curve.segmentCount(); ++i)
                turning |=
                    curve.cornerAngle(i) > 0.01 && glm::distance(curve.positionAtKey(double(i)), position) < chord;
            const Frame frame = curve.frameAtKey(nearest(curve, position).key);
            const double turn = angleAbout(frame.tangent, frame.up, squareTo(frame.tangent, toVec3(place.at("up"))));
            worst = std::max(worst, turning ? 0 : std::abs(glm::degrees(turn)));
        }
        return worst;
    }

    static double numberAfter(const QString& opening, const std::string& text, double otherwise) {
        const auto match = QRegularExpression(opening + "([0-9.]+)").match(QString::fromStdString(text));
        return match.hasMatch() ? match.captured(1).toDouble() : otherwise;
    }

private Q_SLOTS:
    void theBankIsGodotsOrAWarningSaysHowFarOff() {
        SKIP_WITHOUT(godot4);
        const GodotProject project;
        const nlohmann::json files = project.runScript("tests/current_engines/drivers/save_scenes.gd", {"400"});
        const nlohmann::json rides = project.runScript("tests/current_engines/drivers/ride_paths.gd", {"300"});
        std::size_t quiet = 0;
        std::size_t unknown = 0;
        double worstQuiet = 0;
        std::string faults;
        for (const std::string file : files) {
            const io::Loaded loaded = io::load(project.path(QString::fromStdString(file)));
            const Spline& spline = loaded.scene.splines.at(0);
            const nlohmann::json& places = rides.at(file).at(0).at("places");
            // The two nodes scale by up to 2 each.
            const double chord = 4 * numberAfter("bake_interval = ", project.read(QString::fromStdString(file)), 0.2);
            const Curve curve(spline);
            for (const nlohmann::json& place : places)
                CHECK_NEAR(nearest(curve, toVec3(place.at("position"))).gap, 0, chord / 8);

            const std::string notes = fmt::format("{}", fmt::join(loaded.notes, "; "));
            const double error = bankError(spline, places, chord);
            if (notes.empty()) {
                ++quiet;
                worstQuiet = std::max(worstQuiet, error);
            }
            const bool byChance = notes.find("a matter of chance") != std::string::npos;
            unknown += byChance ? 1 : 0;
            if ((!byChance && error > 1.05 * numberAfter("differs by up to ", notes, 0.5) + 0.05) ||
                (file.starts_with("plain") && !notes.empty()))
                faults += fmt::format("\n{} is {:.2f}° off: {}", file, error, notes);
        }
        printFigure(fmt::format("{} scenes saved by Godot: {} come in within {:.2f}°, {} with a warning that gives the "
                                "error, and {} with one that it is unknown",
                                files.size(), quiet, worstQuiet, files.size() - quiet - unknown, unknown));
        QVERIFY2(faults.empty(), faults.c_str());
        QVERIFY(quiet > files.size() / 2 && unknown < files.size() / 50);
    }
};

BATTEN_TEST(GodotScenesTest)

} // namespace batten::test

#include "godot_scenes_test.moc"
