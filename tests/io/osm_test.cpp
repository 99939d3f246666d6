#include "io/maps/projection.h"
#include "io/osm/osm_reader.h"
#include "io/osm/way_traits.h"
#include "model/build/spans.h"
#include "model/curve/nearest.h"
#include "model/junctions/paving.h"
#include "model/junctions/site_meshes.h"
#include "model/problems/problem.h"
#include "model/scene/deck.h"
#include "model/scene/junctions.h"
#include "tests/io/imports.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <algorithm>
#include <numbers>

namespace batten::test {

/// A map that is drawn in metres of x and z. Ways share the nodes that are in one place.
class StreetSketch {
public:
    /// `tags` are such as "highway=primary lanes=2".
    StreetSketch& way(const std::vector<Vec2>& spots, const QString& tags) {
        ways_ += fmt::format("<way id='{}'>", ++count_);
        for (const Vec2& spot : spots) {
            const auto [node, isNew] = ids_.try_emplace({spot.x, spot.y}, ids_.size() + 1);
            const io::GeoPlace place = io::Projection(origin).toEarth({spot.x, 0, spot.y});
            if (isNew)
                nodes_ +=
                    fmt::format("<node id='{}' lat='{}' lon='{}'/>\n", node->second, place.latitude, place.longitude);
            ways_ += fmt::format("<nd ref='{}'/>", node->second);
        }
        for (const QString& tag : tags.split(' '))
            ways_ += QString("<tag k='%1' v='%2'/>").arg(tag.section('=', 0, 0), tag.section('=', 1)).toStdString();
        ways_ += "</way>\n";
        return *this;
    }
    std::string text() const { return "<osm>\n" + nodes_ + ways_ + "</osm>"; }
    Scene scene(const std::string& classes = {}) const {
        return io::loadBytes("map.osm", text(), {.geoOrigin = origin, .classes = classes}).scene;
    }

private:
    static constexpr GeoOrigin origin{47, 8};
    std::map<std::pair<double, double>, std::size_t> ids_;
    std::string nodes_;
    std::string ways_;
    int count_ = 0;
};

class OsmTest : public QObject {
    Q_OBJECT

    static const SceneSpline& named(const Scene& scene, std::string_view name) {
        return scene.splines.at(
            std::size_t(std::ranges::find(scene.splines, name, &Spline::name) - scene.splines.begin()));
    }
    static Frame frameNear(const SceneSpline& spline, double x, double z) {
        const Curve curve(spline);
        return curve.frameAtDistance(nearest(curve, {x, 0, z}).distance);
    }
    static double widthNear(const SceneSpline& spline, double x, double z) {
        const Curve curve(spline);
        return 2 * Deck(curve, spline).widthsAt(frameNear(spline, x, z)).x;
    }
    /// The parts that are built there and whose names start so.
    static Parts builtNear(const SceneSpline& spline, double x, double z, const char* name) {
        Parts parts = spline.parts;
        std::erase_if(parts, [&](const Part& part) {
            const auto& ranges = partCoverage(part).ranges;
            return !partName(part).starts_with(name) || (ranges && !isInRanges(*ranges, frameNear(spline, x, z).key));
        });
        return parts;
    }
    static double planLength(const Spline& spline) {
        Spline level = spline;
        for (Point& point : level.points)
            point.position.y = point.in.y = point.out.y = 0;
        return Curve(level).length();
    }
    static std::string fixture(const char* name) {
        return io::readFile(sourcePath(QString("tests/io/fixtures/") + name));
    }

private Q_SLOTS:
    void widthsHaveUnits() {
        for (const auto& [text, metres] :
             {std::pair("7", 7.0), {"7,5 m", 7.5}, {"20 ft", 6.096}, {"12'6\"", 3.81}, {"350cm", 3.5}, {"4;5", 4}})
            CHECK_NEAR(io::osm::lengthInTag(text).value_or(0), metres, 1e-9);
        QVERIFY(!io::osm::lengthInTag("narrow") && !io::osm::lengthInTag("3 lanes"));
        const std::string odd = StreetSketch().way({{0, 0}, {50, 0}}, "highway=footway width=900").text();
        CHECK_CONTAINS(importNotes("map.osm", odd), "width makes no sense");
        QCOMPARE(splinesIn("map.osm", odd).at(0).width, Vec2(1));
    }

    void waysThatCarryOnAreOneStreet() {
        const Scene scene = StreetSketch()
                                .way({{0, 0}, {100, 0}}, "highway=primary name=A width=6 sidewalk=right")
                                .way({{200, 0}, {100, 0}}, "highway=primary name=A width=10 lanes=3 sidewalk=right")
                                .way({{200, 0}, {300, 0}}, "highway=primary name=B")
                                .way({{0, 90}, {100, 90}}, "highway=primary name=C oneway=-1")
                                .scene();
        QCOMPARE(scene.splines.size(), 3);
        QCOMPARE(Junctions(scene).all().size(), 1);
        const SceneSpline& street = named(scene, "A");
        QCOMPARE(street.points.size(), 2);
        CHECK_NEAR(widthNear(street, 50, 0), 6, 1e-9);
        CHECK_NEAR(widthNear(street, 90, 0), 8, 1e-3);
        CHECK_NEAR(widthNear(street, 101, 0), 10, 1e-9);
        QCOMPARE(partEdge(builtNear(street, 50, 0, "Pavements").at(0)).side, Side::Right);
        QCOMPARE(partEdge(builtNear(street, 150, 0, "Pavements").at(0)).side, Side::Left);
        QCOMPARE(builtNear(street, 50, 0, "Lane line").size(), 0);
        QCOMPARE(builtNear(street, 150, 0, "Lane line").size(), 1);
        CHECK_NEAR(named(scene, "C").points[0].position, Vec3(100, 0, 90), 1e-6);
    }

    void straightsStayStraightAndBendsAreRound() {
        std::vector<Vec2> spots{{-300, -40}};
        for (int step = 0; step <= 6; ++step)
            spots.push_back(40.0 *
                            Vec2(std::sin(step * std::numbers::pi / 12), -std::cos(step * std::numbers::pi / 12)));
        spots.emplace_back(40, 300);
        const Curve curve(StreetSketch().way(spots, "highway=tertiary").scene().splines.at(0));
        for (int metres = 0; metres < int(curve.length()); ++metres) {
            const Vec3 at = curve.frameAtDistance(metres).position;
            CHECK_NEAR(at.x < 0 ? -at.z : at.z > 0 ? at.x : std::hypot(at.x, at.z), 40, 0.3);
        }
        for (std::size_t point = 0; point < curve.segmentCount(); ++point)
            CHECK_NEAR(curve.cornerAngle(point), 0, 1e-6);
        QVERIFY(curve.path().cubics.front().isStraight() && curve.path().cubics.back().isStraight());
    }

    void anyWayKeepsItsLengthAndItsJunctions() {
        Random random(20);
        for (int trial = 0; trial < 200; ++trial) {
            const double stride = std::array{1.0, 5.0, 30.0}[trial % 3];
            const double turn = std::array{0.05, 0.3, 0.8, 2.5}[trial % 4];
            std::vector<Vec2> spots{{0, 0}};
            for (double heading = 0; spots.size() < 12; heading += random.between(-turn, turn))
                spots.push_back(spots.back() +
                                Vec2(std::cos(heading), std::sin(heading)) * stride * random.between(0.1, 2));
            if (trial % 5 == 0)
                spots.push_back(spots.front());
            double length = 0;
            for (std::size_t i = 1; i < spots.size(); ++i)
                length += glm::distance(spots[i - 1], spots[i]);
            const Scene scene = StreetSketch()
                                    .way(spots, trial % 7 < 4 ? "highway=residential" : "highway=path")
                                    .way({spots[4], {0, 900}}, "highway=service")
                                    .scene();
            const SceneSpline& way = scene.splines.at(0);
            QCOMPARE(way.closed, trial % 5 == 0);
            CHECK_NEAR(Curve(way).length(), length, length / 100);
            CHECK_NEAR(way.points.at(way.ties.at(0).point).position, Vec3(spots[4].x, 0, spots[4].y), 1e-6);
        }
    }

    void footwaysAndTracksGiveWayToTheRoad() {
        StreetSketch sketch;
        sketch.way({{0, 0}, {50, 0}, {150, 0}, {200, 0}}, "highway=residential name=Road lanes=2")
            .way({{0, 6}, {50, 6}, {100, 6}}, "highway=footway footway=sidewalk")
            .way({{50, 6}, {50, 0}, {50, -6}}, "highway=footway footway=crossing crossing=zebra name=Zebra")
            .way({{150, -50}, {150, 0}, {150, 50}}, "railway=rail gauge=1000 name=Line");
        const Scene scene = sketch.scene();
        const SceneSpline& road = named(scene, "Road");
        QCOMPARE(road.ties.size(), 2);
        QVERIFY(road.ties[0].junction.kind == JunctionKind::Link && road.ties[1].junction.kind == JunctionKind::Link);
        QCOMPARE(partEdge(builtNear(road, 30, 0, "Pavements").at(0)).side, Side::Left);
        QCOMPARE(partEdge(builtNear(road, 180, 0, "Pavements").at(0)).side, Side::Both);
        QCOMPARE(partEdge(builtNear(sketch.scene("roads").splines.at(0), 30, 0, "Pavements").at(0)).side, Side::Both);
        QVERIFY(builtNear(road, 50, 0, "Centre line").empty() && !builtNear(road, 60, 0, "Centre line").empty());
        const SceneSpline& zebra = named(scene, "Zebra");
        QVERIFY(!builtNear(zebra, 50, 0, "Stripes").empty() && builtNear(zebra, 50, 0, "Concrete").empty());
        QVERIFY(builtNear(zebra, 50, 4, "Stripes").empty() && !builtNear(zebra, 50, 4, "Concrete").empty());

        // The rails are a metre apart, and their heads just show above the road.
        const SceneSpline& line = named(scene, "Line");
        const auto rail = std::get<Extrusion>(builtNear(line, 150, 0, "Right rail").at(0));
        CHECK_NEAR(2 * (rail.offset.x - 0.036), 1, 1e-9);
        CHECK_NEAR(rail.offset.y + 0.16 - line.heartline, 0.02, 1e-9);
    }

    void twoCarriagewaysLeaveEachOtherRoom() {
        const Scene scene = StreetSketch()
                                .way({{0, 3}, {200, 3}}, "highway=primary oneway=yes lanes=2 maxspeed=50")
                                .way({{200, -3}, {0, -3}}, "highway=primary oneway=yes lanes=2 maxspeed=50")
                                .scene();
        QCOMPARE(scene.splines.size(), 2);
        for (const SceneSpline& spline : scene.splines) {
            QVERIFY(spline.width.x < 2.8);
            QCOMPARE(partEdge(builtNear(spline, 100, 0, "Pavements").at(0)).side, Side::Right);
        }
    }

    void layersPassOverEachOther() {
        const Scene scene = StreetSketch()
                                .way({{-400, 0}, {400, 0}}, "highway=primary name=Ground")
                                .way({{0, -300}, {0, -20}}, "highway=primary name=Over")
                                .way({{0, -20}, {0, 20}}, "highway=primary name=Over bridge=yes layer=1")
                                .way({{0, 20}, {0, 300}}, "highway=primary name=Over")
                                .way({{-100, -110}, {100, 90}}, "highway=primary name=Top bridge=yes layer=2")
                                .way({{300, -100}, {300, 100}}, "highway=primary name=Under tunnel=yes layer=-1")
                                .way({{-300, 50}, {-200, 50}}, "highway=primary name=Brook bridge=yes")
                                .scene();
        const SceneSpline& over = named(scene, "Over");
        QCOMPARE(Curve(named(scene, "Ground")).bounds().size().y, 0);
        QCOMPARE(Curve(named(scene, "Brook")).bounds().high.y, 0);
        CHECK_NEAR(frameNear(over, 0, 0).position.y, 6, 0.05);
        CHECK_NEAR(frameNear(named(scene, "Top"), 0, -10).position.y, 12, 0.1);
        CHECK_NEAR(frameNear(named(scene, "Under"), 300, 0).position.y, -8, 0.05);
        CHECK_NEAR(planLength(over), 600, 1e-3);
        const Curve curve(over);
        for (int metres = 0; metres < 600; ++metres)
            QVERIFY(std::abs(curve.frameAtDistance(metres).tangent.y) < 0.075);
        const PlaceRange span = over.earthworks.value().except.at(0);
        CHECK_NEAR(curve.positionAtKey(span.from).z, -20, 0.01);
        CHECK_NEAR(curve.positionAtKey(span.to).z, 20, 0.01);
        QVERIFY(spansOf(over.parts, curve) == std::vector{span});
        QVERIFY(findProblems(scene, {}).empty());
    }

    void theVillageIsBuiltWhole() {
        const io::Loaded loaded = io::loadBytes("village.osm", fixture("village.osm"));
        QCOMPARE(loaded.notes, io::Notes{"left out: areas (1), ways that are no highway or railway (1)"});
        const SceneSpline& ring = named(loaded.scene, "Roundabout");
        QVERIFY(ring.isLoop() && ring.ties.size() == 4);
        QCOMPARE(std::ranges::count(Junctions(loaded.scene).all(), JunctionKind::Switch, &Junction::kind), 1);
        for (const Problem& problem : findProblems(loaded.scene, {}))
            QFAIL(problem.message.c_str());
    }

    void readsFilesAsTheyAreSaved() {
        // From JOSM, with its ways first and a node deleted. Overpass would call it "interpreter".
        const std::vector<SceneSpline> josm = splinesIn("interpreter", fixture("corner.osm"));
        QCOMPARE(josm.size(), 3);
        QCOMPARE(josm[0].name, "Quay & Strand");
        CHECK_NEAR(planLength(josm[1]), 0.0005 * 110'574.3, 0.01);
        CHECK_CONTAINS(importNotes("a.osm", fixture("corner.osm")), "the file lacks their nodes (1 in all)");

        const std::string overpass = R"(<osm><way id="1"><bounds/><nd lat="0" lon="0"/><nd lat="0" lon="0.001"/><nd/>
            <nd lat="0" lon="0.003"/><nd lat="0" lon="0.004"/><tag k="highway" v="service"/></way>
            <way id="2"><nd lat="0" lon="0.001"/><nd lat="0.001" lon="0.001"/></way>
            <way id="2"><tag k="highway" v="track"/></way><remark> runtime error: Query timed out </remark></osm>)";
        const Scene scene = io::loadBytes("export.xml", overpass).scene;
        QCOMPARE(scene.splines.size(), 3);
        QCOMPARE(Junctions(scene).all().size(), 1);
        CHECK_CONTAINS(importNotes("a.osm", overpass), "Query timed out");
    }

    void refusesWithThePlaceAndTheCause() {
        CHECK_CONTAINS(importError("a.osm", "<osm>\n<node id='1' lat='north' lon='2'/></osm>"), "line 2, column");
        CHECK_CONTAINS(importError("a.osm", "<osm><way id='1'><nd ref='x'/></way></osm>"), "\"ref\" should be");
        CHECK_CONTAINS(importError("a.osm", "<osmChange/>"), "list of changes");
        CHECK_CONTAINS(importError("a.osm", "<html/>"), "not OpenStreetMap XML");
        CHECK_CONTAINS(importError("a.osm", "<osm><way id='1'><nd ref='1'/><tag k='highway' v='path'/></way></osm>"),
                       "only ways without nodes (1)");
        CHECK_CONTAINS(importError("a.osm.pbf", "data"), "save it as .osm");
        CHECK_CONTAINS(importError("a.osm.bz2", "BZh9"), "Unpack it");

        StreetSketch star;
        for (int arm = 0; arm < 17; ++arm) {
            QVERIFY(arm < 16 || star.scene().splines.size() == 16);
            star.way({{0, 0}, {std::cos(arm * 0.35) * 50, std::sin(arm * 0.35) * 50}},
                     QString("highway=path name=%1").arg(arm));
        }
        CHECK_CONTAINS(importError("a.osm", star.text()), "node 1 has 17 arms, over the limit of 16");
    }

    void junctionsHaveALimit() {
        // Two ways that share every node.
        std::string nodes;
        std::string refs;
        for (int node = 0; node <= 100'000; ++node) {
            nodes += fmt::format("<node id='{}' lat='0' lon='{}e-5'/>", node, node);
            refs += fmt::format("<nd ref='{}'/>", node);
        }
        const std::string both = "<tag k='highway' v='path'/><tag k='railway' v='tram'/>";
        CHECK_CONTAINS(importError("a.osm", "<osm>" + nodes + "<way>" + refs + both + "</way></osm>"),
                       "100,001 junctions, over the limit");
    }

    void classesChoose() {
        StreetSketch sketch;
        for (double z = 0; const char* tags : {"highway=primary", "highway=primary_link", "highway=footway",
                                               "railway=tram", "highway=proposed"}) {
            z += 50;
            sketch.way({{0, z}, {50, z}}, tags);
        }
        for (const auto& [classes, count] : {std::pair("", 4U),
                                             {"primary", 2},
                                             {"Tram, footway", 2},
                                             {"highway", 3},
                                             {"paths,railways", 2},
                                             {"proposed,motorway", 1}})
            QCOMPARE(sketch.scene(classes).splines.size(), count);
        CHECK_CONTAINS(importNotes("a.osm", sketch.text()), "ways of the class \"proposed\" (1)");
        CHECK_CONTAINS(errorFrom([&] { sketch.scene("primry"); }), "no class \"primry\"; choose from roads, paths");
        CHECK_CONTAINS(errorFrom([&] { sketch.scene("motorway"); }), "Choose other classes");
        const std::vector<io::osm::ClassCount> counts = io::classesIn({"a.osm", sketch.text(), {}});
        QCOMPARE(counts.size(), 4);
        QVERIFY(counts[0].wayClass.name == "primary" && counts[0].ways == 2);
    }

    void theCreditGoesWithExports() {
        const Workspace work;
        Scene scene = StreetSketch().way({{0, 0}, {50, 0}}, "highway=path").scene();
        scene.settings.credits.emplace_back("A <b>\nv 1 2 3");
        work.write("map.batten", scene);
        for (const QString name : {"a.gltf", "a.obj", "a.svg", "a.dxf", "a.tscn", "a.tres"}) {
            QCOMPARE(work.batten({"convert", "map.batten", "-o", name}).status, 0);
            CHECK_CONTAINS(work.read(name), "© OpenStreetMap contributors");
            QVERIFY(work.read(name).find("\nv 1 2 3") == std::string::npos);
            QVERIFY(name == "a.obj" || io::load(work.path(name)).scene.splines.size() == 1);
        }
        CHECK_CONTAINS(nlohmann::json::parse(work.read("a.gltf"))["asset"]["copyright"].get<std::string>(), "ODbL");
    }

    void streetsAreLaidOnAGridOfTheirPlace() {
        const Workspace work;
        work.write("village.osm", fixture("village.osm"));
        // It rises by 5% to the north.
        std::string grid = "ncols 41\nnrows 21\nxllcenter 7.996\nyllcenter 46.998\ncellsize 0.0002\n";
        for (int sample = 0; sample < 41 * 21; ++sample)
            grid += fmt::format("{}\n", 400 + (10 - std::floor(sample / 41.0)) * 0.0002 * 111'171 * 0.05);
        work.write("land.asc", grid);
        QCOMPARE(
            work.batten({"convert", "village.osm", "--geo-origin=47,8", "--terrain=land.asc", "-o", "a.batten"}).status,
            0);
        const Scene scene = io::load(work.path("a.batten")).scene;
        for (const char* name : {"Station Road", "Valley Line", "Baker Street"}) {
            for (const Point& point : named(scene, name).points)
                CHECK_NEAR(point.position.y, 400 - point.position.z * 0.05, 0.02);
        }
        for (const Problem& problem : findProblems(scene, {}))
            QFAIL(problem.message.c_str());
    }

    void realExtractsAreBuilt_data() {
        QTest::addColumn<QString>("file");
        for (const char* name : {"montlake_roundabout", "seattle_triangle"})
            QTest::newRow(name) << corpusPath(QString("maps/%1.osm").arg(name));
    }
    void realExtractsAreBuilt() {
        QFETCH(QString, file);
        if (file.isEmpty())
            QSKIP("The collection of real files is absent.");
        const Scene scene = io::load(file).scene;
        double paved = 0;
        double wanted = 0;
        const Paving paving = Paving::of(scene.splines, {});
        for (const auto& site : paving.sites()) {
            wanted += site->kind == JunctionKind::Road ? double(site->junctions.size()) : 0;
            paved +=
                site->isPaved() && buildSite(*site, {}).built.triangleCount() > 0 ? double(site->junctions.size()) : 0;
        }
        QVERIFY2(wanted >= 10 && paved >= 0.95 * wanted, fmt::format("{} of {}", paved, wanted).c_str());
        QCOMPARE(std::ranges::count(findProblems(scene, {}), ProblemKind::Junction, &Problem::kind), wanted - paved);

        const io::osm::File map = io::osm::parse(io::readFile(file), {});
        const io::Projection projection(scene.settings.geoOrigin.value());
        const auto positionOf = [&](std::size_t node) { return projection.toScene(map.nodes[node].place.value()); };
        double length = 0;
        for (const io::osm::Way& way : map.ways) {
            for (std::size_t i = 1; (way.tags.says("highway") || way.tags.says("railway")) && i < way.nodes.size(); ++i)
                length += glm::distance(positionOf(way.nodes[i - 1]), positionOf(way.nodes[i]));
        }
        double drawn = 0;
        for (const SceneSpline& spline : scene.splines)
            drawn += planLength(spline);
        CHECK_NEAR(drawn, length, length / 500);
    }
};

BATTEN_TEST(OsmTest)

} // namespace batten::test

#include "osm_test.moc"
