#include "io/csv/csv_reader.h"
#include "io/document/document_format.h"
#include "io/maps/projection.h"
#include "io/save.h"
#include "io/terrain/scene_terrain.h"
#include "model/curve/nearest.h"
#include "tests/io/imports.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <fmt/format.h>

#include <QRegularExpression>

#include <algorithm>

namespace batten::test {

class MapsTest : public QObject {
    Q_OBJECT

    static constexpr GeoOrigin alps{47, 8};
    static constexpr double thousandthNorth = 111.1708; ///< Metres in 0.001° of latitude there, from the tables.

    static Vec3 onEllipsoid(const io::GeoPlace& place) {
        constexpr double radius = 6378137;
        constexpr double eccentricitySquared = 6.69437999014e-3;
        const Vec2 angles = glm::radians(Vec2(place.latitude, place.longitude));
        const double normal = radius / std::sqrt(1 - eccentricitySquared * std::pow(std::sin(angles.x), 2));
        return normal * Vec3(std::cos(angles.x) * std::cos(angles.y), std::cos(angles.x) * std::sin(angles.y),
                             (1 - eccentricitySquared) * std::sin(angles.x));
    }

    /// From the chord, which is good to a tenth of a millimetre over 10 km.
    static double trueDistance(const io::GeoPlace& a, const io::GeoPlace& b) {
        const double chord = glm::distance(onEllipsoid(a), onEllipsoid(b));
        return chord * (1 + std::pow(chord / 6'371'000, 2) / 24);
    }

    static std::string fixture(const QString& name) { return io::readFile(sourcePath("tests/io/fixtures/" + name)); }

    static io::Loaded loaded(const QString& name, io::ImportOptions options = {}) {
        options.geoOrigin = alps;
        return io::loadBytes(name, fixture(name), options);
    }

    static std::vector<double> valuesOf(const SceneSpline& spline, std::string_view channel) {
        std::vector<double> values;
        for (const ChannelKey& key :
             spline.findChannel(channel) ? spline.findChannel(channel)->keys : std::vector<ChannelKey>())
            values.push_back(key.value);
        return values;
    }

    static std::string lineString(const std::string& positions, const std::string& more = {}) {
        return R"({"type": "LineString", "coordinates": [)" + positions + ']' + more + '}';
    }

    static double landAt(const io::GeoPlace& place) {
        return 500 + 8000 * (place.latitude - 47) - 3000 * (place.longitude - 8);
    }

    /// A tilted plane round `alps`, in degrees.
    static void writeGrid(const Workspace& work) {
        std::string text = "ncols 60\nnrows 50\nxllcorner 7.97\nyllcorner 46.98\ncellsize 0.001\n";
        for (int row = 49; row >= 0; --row) {
            for (int column = 0; column < 60; ++column)
                text += fmt::format("{:.3f} ", landAt({46.9805 + row * 0.001, 7.9705 + column * 0.001}));
        }
        work.write("degrees.asc", text);
    }

private Q_SLOTS:
    void lengthsAreTrueAnywhere() {
        Random random(5);
        for (const GeoOrigin origin : {alps, {0, 0}, {-16.8, 179.99}, {89.97, 40}, {-90, 0}, {64, -180}}) {
            const io::Projection projection(origin);
            for (int i = 0; i < 100; ++i) {
                const Vec3 from = random.vector(7000) * Vec3(1, 0, 1);
                const Vec3 to = from + glm::normalize(random.vector(1) * Vec3(1, 0, 1) - from / 7000.0) * 10'000.0;
                CHECK_NEAR(trueDistance(projection.toEarth(from), projection.toEarth(to)), 10'000, 0.01);
                CHECK_NEAR(projection.toScene(projection.toEarth(to)), to, 1e-6);
            }
        }
        CHECK_NEAR(io::Projection(alps).toScene({47.001, 8}, 5), Vec3(0, 5, -thousandthNorth), 1e-3);
        QVERIFY(io::Projection(alps).toScene({47, 8.001}).x > 0);
    }

    void aMapIsAboutItsMiddle() {
        const auto read = [](const char* positions) { return io::loadBytes("a.geojson", lineString(positions)).scene; };
        const Scene fiji = read("[179.98, -17], [179.981, -17], [179.982, -17], [-179.96, -17]");
        CHECK_NEAR(fiji.settings.geoOrigin->longitude, -179.99, 1e-5);
        CHECK_NEAR(Curve(fiji.splines[0]).length(), trueDistance({-17, 179.98}, {-17, -179.96}), 0.01);
        const Scene pole = read("[10, 89.98], [-170, 89.98]");
        QCOMPARE(pole.settings.geoOrigin->latitude, 90);
        CHECK_NEAR(Curve(pole.splines[0]).length(), trueDistance({89.98, 10}, {89.98, -170}), 0.01);
    }

    void gpx() {
        const io::Loaded read = loaded("ride.gpx", {.channels = "time,speed,hr:pulse"});
        QCOMPARE(read.scene.splines.size(), 2U);
        QCOMPARE(read.scene.splines[0].name, "Plan");
        const SceneSpline& ride = read.scene.splines[1];
        QCOMPARE(ride.name, "Ride");
        QCOMPARE(ride.points.size(), 3U);
        CHECK_NEAR(ride.points[1].position, Vec3(0, 405, -thousandthNorth), 1e-3);
        QCOMPARE(valuesOf(ride, "time"), (std::vector<double>{0, 10, 20.5}));
        CHECK_NEAR(valuesOf(ride, "speed").at(0), thousandthNorth / 10, 1e-3);
        QCOMPARE(ride.findChannel("pulse")->keys, (std::vector<ChannelKey>{{1, 120}}));
        QCOMPARE(ride.markers.size(), 1U);
        QCOMPARE(ride.markers[0].name, "Café");
        CHECK_NEAR(Curve(ride).positionAtKey(ride.markers[0].at).z, -1.1 * thousandthNorth, 0.01);
        QCOMPARE(read.scene.settings.credits, std::vector<std::string>{"Ann & Bo, CC0"});
        const std::string notes = importNotes("a.gpx", fixture("ride.gpx"));
        for (const char* left :
             {"over 25 m from a curve (1)", "empty lines (1)", "without a fix (1)", "times are left out"})
            CHECK_CONTAINS(notes, left);
    }

    void kml() {
        const std::vector<SceneSpline> splines = loaded("park.kml", {.channels = "time"}).scene.splines;
        QCOMPARE(splines.size(), 3U);
        QCOMPARE(splines[0].name, "Pond & path");
        CHECK_NEAR(splines[0].points[1].position, Vec3(trueDistance(alps, {47, 8.001}), 401, 0), 1e-3);
        QCOMPARE(splines[0].markers.at(0).name, "Gate");
        QVERIFY(splines[1].isLoop());
        CHECK_NEAR(Curve(splines[1]).length(),
                   trueDistance({47.001, 8}, {47.001, 8.001}) + thousandthNorth +
                       trueDistance({47.002, 8.001}, {47.001, 8}),
                   1e-3);
        QCOMPARE(splines[2].findChannel("time")->keys, (std::vector<ChannelKey>{{0, 0}, {1, 20}}));
        CHECK_CONTAINS(importNotes("a.kml", fixture("park.kml")), "images (1)");
        CHECK_CONTAINS(importError("a.kmz", "PK"), "Unzip it");
    }

    void geoJson() {
        const Scene scene = loaded("every_geometry.geojson", {.channels = "time"}).scene;
        QCOMPARE(scene.splines.size(), 4U);
        QCOMPARE(scene.splines[0].name, "Lane");
        QCOMPARE(valuesOf(scene.splines[0], "time"), (std::vector<double>{0, 5, 20}));
        QCOMPARE(scene.splines[0].markers.at(0).name, "Gate");
        CHECK_NEAR(scene.splines[1].points[0].position, Vec3(0, 0, -thousandthNorth), 1e-3);
        QVERIFY(!scene.splines[1].isLoop() && scene.splines[2].isLoop() && scene.splines[3].isLoop());
        QCOMPARE(scene.settings.credits, std::vector<std::string>{"The town"});
        const std::string text = fixture("every_geometry.geojson");
        QVERIFY(splinesIn("a.json", text) == splinesIn("a.geojson", text));
    }

    void geoJsonInOtherCoordinates() {
        SKIP_ON_WINDOWS("GDAL");
        const Workspace work;
        work.write("a.geojson", fixture("every_geometry.geojson"));
        const Scene wanted = loaded("every_geometry.geojson").scene;
        for (const QString code : {"3857", "32632", "25831"}) {
            QCOMPARE(work.run("ogr2ogr", {"-t_srs", "EPSG:" + code, code + ".geojson", "a.geojson"}).status, 0);
            const Scene scene = io::load(work.path(code + ".geojson"), {.geoOrigin = alps}).scene;
            CHECK_NEAR(scene.splines[0].points[2].position, wanted.splines[0].points[2].position, 1e-3);
        }
        CHECK_CONTAINS(
            importError("a.geojson", lineString("[1, 2], [3, 4]", R"(, "crs": {"properties": {"name": "EPSG:2056"}})")),
            "coordinate system \"EPSG:2056\"");
    }

    void csv() {
        const SceneSpline log = loaded("logger.csv", {.channels = "Time:time,speed"}).scene.splines.at(0);
        QCOMPARE(log.points.size(), 3U);
        CHECK_NEAR(log.points[1].position, Vec3(0, 1050 * 0.3048, -thousandthNorth), 1e-3);
        QCOMPARE(valuesOf(log, "time"), (std::vector<double>{0, 5, 10}));
        QCOMPARE(valuesOf(log, "speed"), (std::vector{0.1, 20.5, 22.5}));
        QVERIFY(loaded("logger.csv", {.columns = "3,4,5"}).scene == loaded("logger.csv").scene);
        const auto roads = splinesIn("a.csv", "road;lng;lat\nA;8,0;47,0\nA;8,0;47,001\nB;8,1;47,0\nB;8,1;47,002\n",
                                     {.splitBy = "road"});
        CHECK_NEAR(Curve(roads.at(1)).length(), 2 * thousandthNorth, 1e-3);
    }

    void speedsAreInTheUnitOfTheirHeading() {
        const auto speedUnder = [](const std::string& heading) {
            const auto splines =
                splinesIn("a.csv", "lat,lon," + heading + "\n47,8,36\n47.001,8,72\n", {.channels = "3:speed"});
            return valuesOf(splines.at(0), "speed").at(0);
        };
        CHECK_NEAR(speedUnder("speed_kmh"), 10, 1e-9);
        CHECK_NEAR(speedUnder("Speed (km/h)"), 10, 1e-9);
        CHECK_NEAR(speedUnder("Speed MPH"), 36 * 1609.344 / 3600, 1e-9);
        CHECK_NEAR(speedUnder("Speed (m/s)"), 36, 1e-9);
    }

    void aColumnOfTimesIsOffered() {
        const io::CsvSample sample = io::sampleCsv(fixture("logger.csv"));
        QCOMPARE(sample.numericColumns().front(), 0U);
        QCOMPARE(sample.rows.at(1).at(0), std::optional(5.0));
        CHECK_CONTAINS(importNotes("a.csv", fixture("logger.csv")), "left out: \"Time\", ");
    }

    void aTimeOfDayRunsPastMidnight() {
        const auto night = splinesIn("a.csv", "time,lat,lon\n23:59:58,47,8\n00:00:01,47.001,8\n00:00:03,47.002,8\n",
                                     {.channels = "time"});
        QCOMPARE(valuesOf(night.at(0), "time"), (std::vector<double>{0, 3, 5}));
    }

    void mapsAreKnownAsXml() {
        for (const QString name : {"ride.gpx", "park.kml"})
            QCOMPARE(splinesIn(name + ".xml", fixture(name)).size(), splinesIn(name, fixture(name)).size());
    }

    void timesAreWritten() {
        const Workspace work;
        for (const std::string end : {"[8.001, 47.001]", "[8, 47]"}) {
            const std::string text =
                R"({"type": "Feature", "properties": {"coordTimes": [5, 15, 45, 65]}, "geometry": )" +
                lineString("[8, 47], [8.002, 47], [8.002, 47.002], " + end) + '}';
            const Scene scene = io::loadBytes("a.geojson", text, {.channels = "time"}).scene;
            for (const QString format : {"gpx", "geojson"}) {
                const QString path = work.path("out." + format);
                io::save(scene, path, *io::findWriter(format, io::Content::Curves), {});
                std::vector<double> times = valuesOf(io::load(path, {.channels = "time"}).scene.splines.at(0), "time");
                std::ranges::sort(times);
                for (const double wanted : {0, 10, 40, 60})
                    QVERIFY2(std::ranges::binary_search(times, wanted), qPrintable(format + QString::number(wanted)));
            }
        }
        CHECK_CONTAINS(work.read("out.gpx"), "</ele><time>2000-01-01T00:00:10.000Z</time>");
    }

    void streetCornersStayAndBendsAreSmooth() {
        const SceneSpline street =
            splinesIn("a.geojson", lineString("[8, 47], [8, 47.001], [8.001, 47.001], [8.002, 47.0011]")).at(0);
        QCOMPARE(street.points[1].mode, PointMode::Linear);
        QCOMPARE(street.points[2].mode, PointMode::Auto);
    }

    void faultsAreNamedWithTheirPlace() {
        const std::vector<std::array<std::string, 3>> cases{
            {"a.gpx", "<gpx><trk><trkseg>\n<trkpt lat='91' lon='0'/>", "line 2: a latitude must be"},
            {"a.gpx", "<gpx><rte>\n\n<rtept lat='1'/>", "line 3: a point has no lon"},
            {"a.gpx", "<gpx><wpt lat='1' lon='1'/></gpx>", "no curve, only waypoints (1)"},
            {"a.gpx", "<html></html>", "this is not GPX"},
            {"a.kml", "<kml><LineString>\n<coordinates>1,2 3,x</coordinates>", "line 2: \"3,x\" is not a longitude"},
            {"a.geojson", lineString("[8, 47],\n [37, 122]"), "line 2, column 2: a latitude must be"},
            {"a.geojson", lineString(R"([8, 47], ["8", 47], [8, 48])"), "coordinates: each position needs"},
            {"a.json", R"({"type": "Topology", "arcs": [[[1, 2], [3, 4]]]})", "a type of GeoJSON"},
            {"a.csv", "lat,lon\n47,8\n470,8\n", "line 3: a latitude must be"},
            {"a.csv", "lat,lon,a,b\n47N,8E,1,2\n48N,8E,3,4\n", "decimal degrees"}};
        for (const auto& [name, text, cause] : cases)
            CHECK_CONTAINS(importError(QString::fromStdString(name), text), cause);
    }

    void aDocumentKeepsItsPlaceAndCredits() {
        const Workspace work;
        work.write("a.gpx", fixture("ride.gpx"));
        QCOMPARE(work.batten({"convert", "a.gpx", "--geo-origin=47.01,7.95", "-o", "a.batten"}).status, 0);
        const nlohmann::json info = work.batten({"info", "a.batten", "--json"}).json()[0];
        QVERIFY(info["geoOrigin"] == nlohmann::json({{"latitude", 47.01}, {"longitude", 7.95}}));
        QVERIFY(info["credits"][0] == "Ann & Bo, CC0");
        QCOMPARE(work.batten({"diff", "a.batten", "a.gpx"}).status, 0);
        QCOMPARE(work.batten({"convert", "a.batten", "--geo-origin=47,8", "-o", "b.batten"}).status, 0);
        CHECK_CONTAINS(work.batten({"diff", "a.batten", "b.batten"}).out, "geoOrigin");
        const Curve moved(io::load(work.path("b.batten")).scene.splines.at(1));
        CHECK_NEAR(moved.positionAtKey(1), Vec3(0, 405, -thousandthNorth), 1e-3);
        for (const char* wrong : {"--geo-origin=47", "--geo-origin=91,0", "--clean=0", "--clean=a.gpx", "--classes="})
            QCOMPARE(work.batten({"info", "a.gpx", wrong}).status, 2);

        const Scene old =
            io::loadBytes("a.batten", R"({"format": "batten", "version": 1, "credits": 5, "splines": []})").scene;
        QVERIFY(old.settings.credits.empty());
        CHECK_CONTAINS(io::documentText(old), "\"credits\": 5");
    }

    void optionsThatDistortAMapEndItsPlace() {
        const std::string text = fixture("park.kml");
        const auto read = [&](const io::ImportOptions& options) { return io::loadBytes("a.kml", text, options).scene; };
        QVERIFY(read({.up = io::UpAxis::Z}) == read({}));
        QVERIFY(read({.autoOrigin = true}).settings.geoOrigin == read({}).settings.geoOrigin);
        for (const io::ImportOptions& options : {io::ImportOptions{.scale = 0.5}, {.origin = Vec3(5, 0, 0)}}) {
            QVERIFY(!read(options).settings.geoOrigin);
            CHECK_CONTAINS(importNotes("a.kml", text, options), "no longer have a place on Earth");
        }
        CHECK_CONTAINS(importNotes("a.kml", text, {.geoOrigin = GeoOrigin{35, 139}}), "% too long");
    }

    void othersReadWhatIsWritten_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("gpsbabel, GPX") << "gpsbabel -i gpx -f a.gpx -x nuketypes,waypoints -o gpx -F theirs";
        QTest::newRow("gpsbabel, GeoJSON")
            << "gpsbabel -i geojson -f a.geojson -x nuketypes,waypoints -o gpx -F theirs";
        QTest::newRow("GDAL, GPX") << "ogr2ogr -f GPX theirs a.gpx track_points";
        QTest::newRow("GDAL, GeoJSON")
            << "ogr2ogr -f GPX -nlt LINESTRING25D -dsco GPX_USE_EXTENSIONS=YES -where name='<Lap>' theirs a.geojson";
    }
    void othersReadWhatIsWritten() {
        QFETCH(QString, command);
        const Workspace work;
        SceneSpline lap = track();
        lap.name = "<Lap>";
        lap.transform.translation = {3000, 700, -4000};
        lap.markers = {{"Start & finish", 1.5}};
        Scene scene = sceneOf({lap});
        scene.settings.credits = {"One & two", "Three"};
        work.write("a.batten", scene);
        for (const QString output : {"a.gpx", "a.geojson"}) {
            CHECK_CONTAINS(work.batten({"convert", "a.batten", "-o", output}).err, "--geo-origin=LAT,LON");
            QCOMPARE(work.batten({"convert", "a.batten", "--geo-origin=47,8", "-o", output}).status, 0);
            const Scene back = io::load(work.path(output), {.geoOrigin = alps}).scene;
            QCOMPARE(back.settings.credits, scene.settings.credits);
            QVERIFY(back.splines.at(0).name == lap.name && back.splines[0].isLoop());
            CHECK_NEAR(Curve(back.splines[0]).positionAtKey(back.splines[0].markers.at(0).at),
                       Curve(lap).positionAtKey(1.5), 1e-3);
        }
        SKIP_ON_WINDOWS("GDAL and GPSBabel");
        const Finished result = work.run(command.section(' ', 0, 0), command.split(' ').mid(1));
        QVERIFY2(result.status == 0, result.err.c_str());
        // gpsbabel reads no elevations from GeoJSON.
        if (command.contains("-i geojson"))
            lap.transform = {.translation = {3000, 0, -4000}, .scale = {1, 0, 1}};
        const Curve curve(lap);
        const QRegularExpression point(R"re(pt lat="(.*?)" lon="(.*?)">\s*<ele>(.*?)<)re");
        std::vector<Vec3> positions;
        for (const auto& match : point.globalMatch(QString::fromStdString(work.read("theirs")))) {
            positions.push_back(io::Projection(alps).toScene(
                {match.captured(1).toDouble(), match.captured(2).toDouble()}, match.captured(3).toDouble()));
            CHECK_NEAR(nearestPlace(curve, positions.back()).gap, 0, 1e-3);
        }
        CHECK_NEAR(Curve(splineThrough(positions, PointMode::Linear)).length(), curve.length(), 0.01);
    }

    void aGridInTheSamePlaceIsLinedUp() {
        SKIP_ON_WINDOWS("GDAL");
        const Workspace work;
        writeGrid(work);
        QCOMPARE(work.run("gdalwarp", QString("-s_srs EPSG:4326 -t_srs EPSG:32631 -r bilinear -et 0 -ot Float32 "
                                              "-dstnodata -9999 -tr 50 50 degrees.asc utm.tif")
                                          .split(' '))
                     .status,
                 0);
        QCOMPARE(work.run("gdal_translate", {"-of", "AAIGrid", "utm.tif", "utm.asc"}).status, 0);
        work.write("bare.asc", work.read("utm.asc"));
        work.write("road.geojson", lineString("[7.99, 46.99], [8, 47], [8.01, 47.015]"));
        for (const QString grid : {"degrees.asc", "utm.asc", "bare.asc"}) {
            const Finished result = work.batten({"convert", "road.geojson", "--terrain=" + grid, "-o", "a.batten"});
            CHECK_CONTAINS(result.err, grid == "bare.asc" ? "zone 31 of UTM" : "laid on the terrain (1)");
            const Scene scene = io::load(work.path("a.batten")).scene;
            const auto land = io::loadTerrain(scene.settings);
            for (const io::GeoPlace place : {alps, {46.985, 7.976}, {47.025, 8.022}, {47.024, 7.977}}) {
                const Vec3 spot = io::Projection(*scene.settings.geoOrigin).toScene(place);
                CHECK_NEAR(land->heightAt({spot.x, spot.z}).value_or(0), landAt(place), 0.02);
            }
            CHECK_NEAR(Curve(scene.splines[0]).positionAtKey(0).y, landAt({46.99, 7.99}), 0.02);
        }
        CHECK_CONTAINS(
            work.batten({"convert", "road.geojson", "--geo-origin=40,8", "--terrain=utm.asc", "-o", "a.batten"}).err,
            "not lined up");
    }

    void aGridInDegreesGivesADocumentItsPlace() {
        const Workspace work;
        writeGrid(work);
        work.write("a.batten", sceneOf({bend()}));
        QCOMPARE(work.batten({"convert", "a.batten", "--terrain=degrees.asc", "-o", "b.batten"}).status, 0);
        const Scene scene = io::load(work.path("b.batten")).scene;
        CHECK_NEAR(scene.settings.geoOrigin.value().latitude, 47.005, 1e-9);
        CHECK_NEAR(io::loadTerrain(scene.settings)->grid().extent().x, trueDistance({47, 7.9705}, {47, 8.0295}), 80);
    }
};

BATTEN_TEST(MapsTest)

} // namespace batten::test

#include "maps_test.moc"
