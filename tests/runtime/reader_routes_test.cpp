#include "io/load.h"
#include "tests/runtime/reader_session.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"

#include <fmt/ranges.h>

namespace batten::test {

/// Junctions, routes and time, in each language's reader.
class ReaderRoutesTest : public QObject {
    Q_OBJECT

    Workspace work_;

    ReaderSession session() const {
        QFETCH_GLOBAL(const QString, language);
        return {work_, language};
    }

    /// Gives the scene as it loads.
    Scene baked(const std::string& name, const Scene& scene, const QStringList& options = {}) const {
        const QString path = work_.write("scene.batten", scene);
        const Finished finished = work_.batten(QStringList{"bake", path, "-o", name.c_str()} + options);
        if (finished.status != 0)
            throw std::runtime_error(finished.err);
        return io::load(path).scene;
    }

    /// An answer, word by word.
    struct Words {
        explicit Words(const std::string& line) : left(QString::fromStdString(line).split(' ', Qt::SkipEmptyParts)) {}

        std::string text() { return left.isEmpty() ? "" : left.takeFirst().toStdString(); }
        double number() { return std::stod(text()); }
        Vec3 vector() { return Vec3{number(), number(), number()}; }

        QStringList left;
    };

    static Frame frameOn(const Scene& scene, NetworkPlace place) {
        const Curve curve(scene.splines.at(place.spline - 1));
        return curve.frameAtDistance(curve.closed() ? wrapped(place.distance, curve.length()) : place.distance);
    }

    /// The legs must lead from one place to the other through the junctions that they name, and add up to the length.
    static void checkRoute(Words words, const Scene& scene, NetworkPlace from, NetworkPlace to, double along) {
        const double wanted = shortestByBruteForce(scene, from, to);
        QCOMPARE(words.left.first() == "none", wanted == infinity);
        if (wanted == infinity)
            return;
        CHECK_NEAR(words.number(), wanted, 1e-3);
        const Vec3 position = words.vector();
        const Vec3 tangent = words.vector();
        const Vec3 up = words.vector();
        CHECK_NEAR(words.vector(), glm::cross(tangent, up), 1e-5);
        const Junctions junctions(scene);
        Vec3 reached = frameOn(scene, from).position;
        double sum = 0;
        while (!words.left.isEmpty()) {
            const auto spline = SplineId(words.number());
            const double start = words.number();
            const double end = words.number();
            CHECK_NEAR(frameOn(scene, {spline, start}).position, reached, 1e-3);
            reached = frameOn(scene, {spline, end}).position;
            const std::string name = words.text();
            QCOMPARE(name == "-", words.left.isEmpty());
            if (name != "-")
                CHECK_NEAR(std::ranges::find(junctions.all(), name, &Junction::name)->position(), reached, 1e-3);
            if (const double sense = end < start ? -1 : 1; along >= sum && along < sum + std::abs(end - start)) {
                const Frame frame = frameOn(scene, {spline, start + sense * (along - sum)});
                CHECK_NEAR(position, frame.position, 0.02);
                QVERIFY(glm::dot(tangent, frame.tangent) * sense > 0.9);
            }
            sum += std::abs(end - start);
        }
        CHECK_NEAR(reached, frameOn(scene, to).position, 1e-3);
        CHECK_NEAR(sum, wanted, 1e-3);
    }

    static Scene timedScene() {
        Scene scene = sceneOf({track(), fence(), track(), arch(), bend()});
        scene.splines[0].motion = Motion{.kind = MotionKind::Duration, .duration = 12, .easeIn = 2, .easeOut = 3};
        scene.splines[0].camera = CameraRig{.targets = {{{1, 2}, {5, 9, 2}}, {.range = {3.5, 5}, .spline = 2}}};
        scene.splines[0].channels = {{"fov", ChannelBlend::Smooth, {{0, 50}, {2, 20}, {4, 70}}}};
        scene.splines[1].motion = Motion();
        scene.splines[1].channels = {{"speed", ChannelBlend::Step, {{0, 2}, {0.5, 9}}}};
        scene.splines[2].motion =
            Motion{.kind = MotionKind::Gravity, .startSpeed = 20, .friction = 0.02, .drives = {{{2, 3}, 15}}};
        scene.splines[3].motion = Motion{.kind = MotionKind::Gravity, .startSpeed = 8}; // It stalls.
        return scene;
    }

private Q_SLOTS:
    void initTestCase_data() { addReaderLanguages(); }

    void junctionsAreThoseThatInfoLists() {
        baked("town.btable", smallTown(), {"--engine=unreal"});
        const nlohmann::json listed = work_.batten({"info", "scene.batten", "--json"}).json()[0]["junctions"];
        ReaderSession reader = session();
        reader.ask("load", "town.btable");
        reader.ask("junctions", 0);
        reader.ask("load", sourcePath("tests/io/fixtures/version1.btable").toStdString());
        reader.ask("junctions", 0);
        QCOMPARE(reader.run(), "");
        reader.nextLine();
        Words words(reader.nextLine());
        QCOMPARE(listed.size(), 3U);
        for (const nlohmann::json& junction : listed) {
            QCOMPARE(words.text(), junction["name"].get<std::string>());
            QCOMPARE(words.text(), junction["kind"].get<std::string>());
            CHECK_NEAR(words.vector(), io::EngineSpace::of(io::Engine::Unreal).point(toVec3(junction["position"])),
                       1e-3);
            for (const nlohmann::json& arm : junction["arms"]) {
                QCOMPARE(words.number(), arm["spline"].get<double>());
                CHECK_NEAR(words.number(), 100 * arm["distance"].get<double>(), 0.01);
                QCOMPARE(words.number() == 1, arm.value("reversed", false));
            }
        }
        QVERIFY(words.left.isEmpty());
        reader.nextLine();
        QCOMPARE(reader.nextLine(), "");
    }

    void routesAreAsShortAsBruteForceFinds() {
        ReaderSession reader = session();
        std::vector<std::pair<Scene, std::vector<std::array<NetworkPlace, 2>>>> asked;
        for (unsigned seed = 0; seed < 5; ++seed) {
            Random random(100 + seed);
            const std::string name = fmt::format("{}.btable", seed);
            auto& [scene, pairs] = asked.emplace_back();
            scene = baked(name, randomNetwork(random), {"--interval=0.1"});
            reader.ask("load", name);
            while (pairs.size() < 25) {
                pairs.push_back({randomPlace(scene, random), randomPlace(scene, random)});
                const auto [from, to] = pairs.back();
                reader.ask("route", from.spline, from.distance, to.spline, to.distance, 7 * pairs.size(), 0);
            }
        }
        QCOMPARE(reader.run(), "");
        for (const auto& [scene, pairs] : asked) {
            reader.nextLine();
            for (std::size_t i = 0; i < pairs.size(); ++i)
                checkRoute(Words(reader.nextLine()), scene, pairs[i][0], pairs[i][1], 7 * double(i + 1));
        }
    }

    void seamsEndsAndSharedEnds() {
        // A road of 30 m and one of 70 m that share both ends, and a square of 40 m with its seam at their start.
        Scene scene =
            sceneOf({splineThrough({{0, 0, 0}, {30, 0, 0}}, PointMode::Linear),
                     splineThrough({{0, 0, 0}, {0, 0, 20}, {30, 0, 20}, {30, 0, 0}}, PointMode::Linear),
                     splineThrough({{0, 0, 0}, {-10, 0, 0}, {-10, 0, -10}, {0, 0, -10}}, PointMode::Linear, true)});
        tieWherePointsMeet(scene, [](const Vec3&) { return JunctionKind::Link; });
        baked("shared.btable", scene);
        const std::vector<std::pair<std::array<double, 4>, std::string>> cases{
            {{2, 5, 2, 20}, "2 5 20 -"},           {{2, 5, 2, 65}, "2 5 0 J1 1 0 30 J2 2 70 65 -"},
            {{1, 12, 1, 12}, "1 12 12 -"},         {{1, 0, 1, 0}, "1 0 0 -"},
            {{1, -5, 1, 99}, "1 0 30 -"},          {{1, 30, 2, 60}, "1 30 30 J2 2 70 60 -"},
            {{3, 38, 3, 3}, "3 38 40 J1 3 0 3 -"}, {{3, 43, 3, -2}, "3 3 0 J1 3 0 -2 -"},
            {{1, 4, 3, 35}, "1 4 0 J1 3 0 -5 -"}};
        ReaderSession reader = session();
        reader.ask("load", "shared.btable");
        for (const auto& [n, legs] : cases)
            reader.ask("route", n[0], n[1], n[2], n[3], 0, 0);
        for (const double along : {4.0, 5.0, 6.0})
            reader.ask("route", 2, 5, 2, 65, along, 2);
        QCOMPARE(reader.run(), "");
        reader.nextLine();
        for (const auto& each : cases) {
            QStringList legs = Words(reader.nextLine()).left.mid(13);
            for (qsizetype i = 0; i < legs.size(); ++i)
                legs[i] = i % 4 == 3 ? legs[i] : QString::number(legs[i].toDouble() + 0.0);
            QCOMPARE(legs.join(' '), each.second.c_str());
        }
        // Rounded, the first corner is a quarter circle.
        for (const double degrees : {22.5, 45.0, 67.5}) {
            Words words(reader.nextLine());
            words.number();
            const Vec3 inwards(std::cos(glm::radians(degrees)), 0, std::sin(glm::radians(degrees)));
            CHECK_NEAR(words.vector(), Vec3(2, 0, 2) - 2.0 * inwards, 0.02);
            CHECK_NEAR(words.vector(), glm::cross(axisY, inwards), 0.02);
            CHECK_NEAR(words.vector(), axisY, 1e-6);
            CHECK_NEAR(words.vector(), inwards, 0.02);
        }
    }

    void timesAreThoseThatSampleGives() {
        const Scene scene = baked("timed.btable", timedScene(), {"--interval=0.05"});
        ReaderSession reader = session();
        reader.ask("load", "timed.btable");
        std::vector<nlohmann::json> wanted;
        for (std::size_t i = 0; i < scene.splines.size(); ++i) {
            for (const bool wrap : {false, true}) {
                std::vector<double> times;
                while (times.size() < 40) {
                    times.push_back(-1 + 0.413 * double(times.size()));
                    reader.ask("time", i, times.back(), int(wrap));
                }
                QStringList command{"sample", "scene.batten", "--json", ("--spline=" + scene.splines[i].name).c_str(),
                                    fmt::format("--time={}", fmt::join(times, ",")).c_str()};
                std::ranges::copy(work_.batten(wrap ? command << "--wrap" : command).json(),
                                  std::back_inserter(wanted));
            }
        }
        reader.ask("time", 0, 1e9, 0);
        QCOMPARE(reader.run(), "");
        reader.nextLine();
        for (const nlohmann::json& sample : wanted) {
            Words words(reader.nextLine());
            words.number();
            CHECK_NEAR(words.number(), sample["time"].get<double>(), 1e-5);
            CHECK_NEAR(words.number(), sample["speed"].get<double>(), 2e-3);
            CHECK_NEAR(words.vector(), toVec3(sample["position"]), 1e-3);
            CHECK_NEAR(words.vector(), toVec3(sample.value("look", sample["tangent"])), glm::radians(0.05));
            CHECK_NEAR(words.vector(), toVec3(sample.value("lookUp", sample["up"])), glm::radians(0.05));
            CHECK_NEAR(words.number(), sample.value("fov", 0.0), 0.02);
        }
        CHECK_NEAR(Words(reader.nextLine()).number(), 12, 1e-9);
    }

    void damagedJunctionsAndTimingAreRefused() {
        Scene scene = smallTown();
        scene.splines[0].motion = Motion();
        baked("good.btable", scene);
        const std::string good = work_.read("good.btable");
        const std::vector<std::array<std::string, 3>> changes{{"{\"spline\": 1", "{\"spline\": 9", "a junction"},
                                                              {"\"distance\": 0}", "\"distance\":-1}", "a junction"},
                                                              {"\"position\"", "\"pozition\"", "a junction"},
                                                              {"[[0, 0, 6]", "[[0, 0   ]", "a spline's timing"},
                                                              {"[[0, 0, 6]", "[[99,0, 6]", "a spline's timing"}};
        ReaderSession reader = session();
        for (std::size_t i = 0; i < changes.size(); ++i) {
            const std::string name = fmt::format("bad{}.btable", i);
            work_.write(name.c_str(),
                        std::string(good).replace(good.find(changes[i][0]), changes[i][0].size(), changes[i][1]));
            reader.ask("load", name);
        }
        QCOMPARE(reader.run(), "");
        for (const auto& change : changes)
            CHECK_CONTAINS(reader.nextLine(), change[2] + " is not valid");
    }
};

BATTEN_TEST(ReaderRoutesTest)

} // namespace batten::test

#include "reader_routes_test.moc"
