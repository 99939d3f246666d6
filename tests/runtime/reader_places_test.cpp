#include "tests/runtime/reader_session.h"
#include "tests/support/checks.h"
#include "tests/support/table_places.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace batten::test {

/// Channels and markers, in each language's reader.
class ReaderPlacesTest : public QObject {
    Q_OBJECT

    Workspace work_;
    const Scene scene_ = sceneWithTablePlaces();

    ReaderSession sessionWith(const char* table) const {
        QFETCH_GLOBAL(const QString, language);
        ReaderSession reader(work_, language);
        reader.ask("load", table);
        return reader;
    }

    static nlohmann::json withTextInHex(const nlohmann::json& value) {
        if (!value.is_structured())
            return value.is_string() ? nlohmann::json(inHex(value)) : value;
        nlohmann::json changed(value.type());
        for (const auto& [key, item] : value.items())
            (value.is_object() ? changed[inHex(key)] : changed.emplace_back()) = withTextInHex(item);
        return changed;
    }

    static std::vector<std::string> wordsOf(const std::string& line) {
        std::vector<std::string> words;
        for (const QString& word : QString::fromStdString(line).split(' ', Qt::SkipEmptyParts))
            words.push_back(word.toStdString());
        return words;
    }

    std::vector<MarkerAtDistance> markersOf(std::size_t index) const {
        const Curve curve(scene_.splines[index]);
        Ruler ruler(curve);
        std::vector<MarkerAtDistance> markers;
        for (const Marker& marker : scene_.splines[index].markers)
            markers.push_back({marker.name, float(ruler.distanceAt(marker.at))});
        std::ranges::stable_sort(markers, {}, &MarkerAtDistance::distance);
        return markers;
    }

private Q_SLOTS:
    void initTestCase_data() { addReaderLanguages(); }

    void initTestCase() {
        work_.write("scene.batten", scene_);
        QCOMPARE(work_.batten({"bake", "scene.batten", "-o", "metres.btable"}).status, 0);
        QCOMPARE(work_.batten({"bake", "scene.batten", "-o", "cm.btable", "--engine=unreal"}).status, 0);
    }

    void channelsAreTheModels() {
        for (const auto& [table, units] : {std::pair{"metres.btable", 1.0}, {"cm.btable", 100.0}}) {
            ReaderSession reader = sessionWith(table);
            Random random(3);
            std::vector<std::pair<double, double>> wanted; // A value, and its unit.
            for (std::size_t i = 0; i < scene_.splines.size(); ++i) {
                const Curve curve(scene_.splines[i]);
                for (const Channel& channel : scene_.splines[i].channels) {
                    for (int n = 0; n < 80; ++n) {
                        const double distance = n * random.between(-0.02, 0.03) * curve.length();
                        reader.ask("channel", i, distance * units, inHex(channel.name));
                        wanted.emplace_back(channelValue(curve, channel, distance),
                                            channel.name == "widthLeft" ? units : 1);
                    }
                }
            }
            reader.ask("channel", 0, 1, inHex("constructor"));
            QCOMPARE(reader.run(), "");
            reader.nextLine();
            for (const auto& [value, unit] : wanted)
                CHECK_NEAR(QByteArray::fromStdString(reader.nextLine()).toDouble() / unit, value, 1e-4);
            QCOMPARE(QByteArray::fromStdString(reader.nextLine()).toDouble(), -1);
        }
    }

    void markersKeepTheirNamesAndValues() {
        ReaderSession reader = sessionWith("metres.btable");
        reader.ask("places", 1);
        reader.ask("load", sourcePath("tests/io/fixtures/version1.btable").toStdString());
        reader.ask("places", 0);
        reader.ask("between", 0, -5, 500);
        QCOMPARE(reader.run(), "");
        reader.nextLine();
        const nlohmann::json got = nlohmann::json::parse(reader.nextLine());
        const SceneSpline& spline = scene_.splines[1];
        QCOMPARE(got.size(), 1 + spline.channels.size() + spline.markers.size());
        std::size_t at = 1;
        for (const Channel& channel : spline.channels)
            QCOMPARE(got[at++].get<std::string>(), inHex(channel.name));
        for (const MarkerAtDistance& marker : markersOf(1)) {
            const nlohmann::json& entry = got[at++];
            const std::string& value = std::ranges::find(spline.markers, marker.name, &Marker::name)->value;
            QCOMPARE(entry[0].get<std::string>(), inHex(marker.name));
            CHECK_NEAR(entry[1].get<double>(), marker.distance, 1e-5);
            QVERIFY2(entry[2] == withTextInHex(nlohmann::json::parse(value.empty() ? "null" : value)),
                     entry.dump().c_str());
        }
        QVERIFY(got.back()[1] == got[0]);
        reader.nextLine();
        QCOMPARE(nlohmann::json::parse(reader.nextLine()).size(), 1U);
        QCOMPARE(reader.nextLine(), "");
    }

    void markersBetweenAgreesWithListingEveryPass() {
        ReaderSession reader = sessionWith("metres.btable");
        Random random(4);
        std::vector<std::vector<std::string>> wanted;
        for (std::size_t i = 0; i < scene_.splines.size(); ++i) {
            const std::vector<MarkerAtDistance> markers = markersOf(i);
            const double length = markers.back().distance;
            for (int n = 0; n < 150; ++n) {
                const double from = random.between(-1.5, 2.5) * length;
                const double to = from + random.between(-1.3, 1.3) * length;
                reader.ask("between", i, from, to);
                wanted.push_back(markersMet(markers, scene_.splines[i].closed ? length : 0, from, to));
            }
        }
        QCOMPARE(reader.run(), "");
        reader.nextLine();
        for (const auto& names : wanted)
            QCOMPARE(wordsOf(reader.nextLine()), names);
    }

    void fromIsIncludedAndToIsNot() {
        // A square of 40 m, open and closed, whose distances are exact in every language.
        const std::vector<Vec3> corners{{0, 0, 0}, {10, 0, 0}, {10, 0, 10}, {0, 0, 10}, {0, 0, 0}};
        Scene squares = sceneOf({splineThrough(corners, PointMode::Linear),
                                 splineThrough({corners.begin(), corners.end() - 1}, PointMode::Linear, true)});
        for (SceneSpline& square : squares.splines)
            square.markers = {{"End", 4}, {"Mid", 1.5}, {"Start", 0}};
        work_.write("squares.batten", squares);
        QCOMPARE(work_.batten({"bake", "squares.batten", "-o", "squares.btable"}).status, 0);
        const std::vector<std::tuple<int, double, double, std::string>> cases{{0, 0, 15, "Start"},
                                                                              {0, 15, 40, "Mid"},
                                                                              {0, 40, 41, "End"},
                                                                              {0, 40, 0, "End Mid"},
                                                                              {0, 0, -1, "Start"},
                                                                              {0, 15, 15, ""},
                                                                              {0, 41, 99, ""},
                                                                              {0, -1e30, 1e30, "Start Mid End"},
                                                                              {1, 0, 40, "End Start Mid"},
                                                                              {1, 39, 40, ""},
                                                                              {1, 40, 41, "End Start"},
                                                                              {1, 0, -25, "Start End"},
                                                                              {1, -25, -26, "Mid"},
                                                                              {1, 16, 55, "End Start"},
                                                                              {1, 4015, 4016, "Mid"},
                                                                              {1, 1, 1e30, "Mid End Start"},
                                                                              {1, 1e30, 0, ""}};
        ReaderSession reader = sessionWith("squares.btable");
        for (const auto& [spline, from, to, names] : cases)
            reader.ask("between", spline, from, to);
        QCOMPARE(reader.run(), "");
        reader.nextLine();
        for (const auto& each : cases)
            QCOMPARE(wordsOf(reader.nextLine()), wordsOf(std::get<std::string>(each)));
    }

    void aGameMeetsEachMarkerOnceALap() {
        const std::vector<MarkerAtDistance> markers = markersOf(1);
        const double length = markers.back().distance;
        // Frames end on each marker and on the floats either side of it, where rounding could drop or repeat one.
        std::vector<double> frames;
        for (int lap = -1; lap < 3; ++lap) {
            for (const MarkerAtDistance& marker : markers) {
                const double at = marker.distance + lap * length;
                frames.insert(frames.end(), {at, at - 1e-9, at + 1e-9, std::nextafter(float(at), -1e9F),
                                             std::nextafter(float(at), 1e9F)});
            }
        }
        std::erase_if(frames, [&](double at) { return at <= 1 - length || at >= 1 + 2 * length; });
        frames.insert(frames.end(), {1 - length, 1 + 2 * length});
        std::ranges::sort(frames);
        for (const bool forwards : {true, false}) {
            if (!forwards)
                std::ranges::reverse(frames);
            ReaderSession reader = sessionWith("metres.btable");
            for (std::size_t i = 1; i < frames.size(); ++i)
                reader.ask("between", 1, frames[i - 1], frames[i]);
            QCOMPARE(reader.run(), "");
            reader.nextLine();
            std::string met;
            for (std::size_t i = 1; i < frames.size(); ++i)
                met += reader.nextLine() + ' ';
            const auto lap = markersMet(markers, length, 1, forwards ? 1 + length : 1 - length);
            QCOMPARE(lap.size(), markers.size());
            QCOMPARE(wordsOf(met), wordsOf(fmt::format("{0} {0} {0}", fmt::format("{}", fmt::join(lap, " ")))));
        }
    }

    void damagedPlacesAreRefused() {
        const std::string good = work_.read("metres.btable");
        const std::vector<std::pair<std::string, std::string>> changes{{"\"keys\": [[", "\"kezs\": [["},
                                                                       {"[[0, 3], ", "[[99,3], "},
                                                                       {"[[0, 3], ", "[[0   ], "},
                                                                       {"\"distance\": 0}", "\"distance\":-1}"},
                                                                       {"\"distance\": 0}", "\"distanze\": 0}"}};
        ReaderSession reader = sessionWith("metres.btable");
        for (std::size_t i = 0; i < changes.size(); ++i) {
            const auto& [before, after] = changes[i];
            const std::string name = fmt::format("bad{}.btable", i);
            work_.write(name.c_str(), std::string(good).replace(good.find(before), before.size(), after));
            reader.ask("load", name);
        }
        QCOMPARE(reader.run(), "");
        reader.nextLine();
        for (std::size_t i = 0; i < changes.size(); ++i)
            CHECK_CONTAINS(reader.nextLine(), "a channel or a marker is not valid");
    }

    void theFirstReadersLoadATableMadeNow() {
        Scene scene = scene_;
        constexpr std::size_t deepest = 59; // With the levels above a marker's value, the limit of a document.
        scene.splines[0].markers[1].value = std::string(deepest, '[') + '1' + std::string(deepest, ']');
        scene.splines[0].motion = Motion();
        scene.splines[0].camera = CameraRig();
        for (SceneSpline& spline : std::span(scene.splines).first(2))
            spline.ties = {{{1, "Link", JunctionKind::Link}, 1, spline.id}};
        const Workspace old;
        old.write("scene.batten", scene);
        QCOMPARE(old.batten({"bake", "scene.batten", "-o", "now.btable", "--engine=unity"}).status, 0);
        QCOMPARE(old.run("tar", {"-xf", sourcePath("tests/runtime/fixtures/first_readers.tar.gz")}).status, 0);
        QFETCH_GLOBAL(const QString, language);
        for (const QString& sources : {old.path(), QString()}) {
            ReaderSession reader(sources.isEmpty() ? work_ : old, language, sources);
            reader.ask("load", old.path("now.btable").toStdString());
            reader.ask("find", inHex(scene.splines[1].name));
            reader.ask("distance", 1, 0, 0);
            QCOMPARE(reader.run(), "");
            CHECK_CONTAINS(reader.nextLine(), "3 +Y 1 1");
            CHECK_CONTAINS(reader.nextLine(), "2 1 240 97");
            CHECK_NEAR(reader.nextFrame().frame.position, scene.splines[1].points[0].position * Vec3(-1, 1, 1), 1e-5);
        }
    }
};

BATTEN_TEST(ReaderPlacesTest)

} // namespace batten::test

#include "reader_places_test.moc"
