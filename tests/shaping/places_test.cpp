#include "model/curve/nearest.h"
#include "model/curve/tangents.h"
#include "model/document/clippings.h"
#include "model/document/commands.h"
#include "model/document/imported_splines.h"
#include "model/ground/drape.h"
#include "model/scene/measured_channel.h"
#include "model/shaping/ease.h"
#include "model/shaping/exact.h"
#include "model/shaping/join.h"
#include "model/shaping/reshape.h"
#include "model/shaping/straights_and_arcs.h"
#include "tests/support/checks.h"
#include "tests/support/parts.h"
#include "tests/support/splines.h"

#include <map>

namespace batten::test {
namespace {

/// Markers, three channels, and a part, earthworks, a drive and a target with a range, at random places. The channel
/// "tag" has a value of its own at each key, by which that key is found again.
SceneSpline withPlaces(SceneSpline spline, Random& random) {
    const auto end = double(spline.segmentCount());
    const auto places = [&](std::size_t count) {
        std::vector<double> keys(count);
        for (double& key : keys)
            key = random.chance(0.2) ? double(random.below(spline.points.size())) : random.between(0, end);
        std::ranges::sort(keys);
        keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
        return keys;
    };
    for (const double place : places(6))
        spline.markers.push_back({"marker " + std::to_string(spline.markers.size()), place});
    spline.channels = {{"tag"}, {"step", ChannelBlend::Step}, {"smooth", ChannelBlend::Smooth}};
    for (Channel& channel : spline.channels) {
        for (const double place : places(5))
            channel.keys.push_back({place, channel.name == "tag" ? 100 * random.between(0, 1) : random.between(0, 10)});
    }
    PlaceRange range{random.between(0.02, 0.4) * end, random.between(0.6, 0.98) * end};
    if (spline.isLoop() && random.chance(0.5))
        std::swap(range.from, range.to);
    spline.parts = {Extrusion{.name = "Wall", .profile = {{0, 0}, {0, 1}}, .coverage = {.ranges = {{range}}}}};
    spline.earthworks = {.except = {range}};
    spline.motion = {.drives = {{range}}};
    spline.camera = {.targets = {{range}}};
    spline.id = 1;
    spline.name = "Road";
    return spline;
}

/// A ring or most of one, under any rule and transform, with some points of other modes.
SceneSpline randomRoad(Random& random) {
    SceneSpline road = random.fairRing(4);
    road.closed = random.chance(0.5);
    road.autoTangents = AutoTangents(random.below(3));
    for (std::size_t index = 0; index < road.points.size(); ++index) {
        road.points[index].roll = random.between(-10, 10);
        if (random.chance(0.15))
            road.points[index] = frozenPoint(road, index);
    }
    road.points[2].mode = random.chance(0.3) ? PointMode::Linear : road.points[2].mode;
    road.transform = {
        random.vector(50), glm::angleAxis(random.between(-3, 3), axisY), {random.chance(0.3) ? -1 : 1, 1, 1.2}};
    return withPlaces(road, random);
}

/// Where each marker, key of "tag" and end of a range is. A split gives a range more ends, all under one name.
std::multimap<std::string, Vec3> spotsOn(const std::vector<SceneSpline>& splines) {
    std::multimap<std::string, Vec3> spots;
    for (const SceneSpline& spline : splines) {
        requireSoundPlaces(spline);
        const Curve curve(spline);
        for (const Marker& marker : spline.markers)
            spots.emplace(marker.name, curve.positionAtKey(marker.at));
        for (const ChannelKey& key : spline.findChannel("tag")->keys)
            spots.emplace("key " + std::to_string(key.value), curve.positionAtKey(key.place));
        const auto addEnds = [&](const char* name, const PlaceRange& range) {
            spots.emplace(name, curve.positionAtKey(range.from));
            spots.emplace(name, curve.positionAtKey(range.to));
        };
        for (const PlaceRange& range : spline.earthworks.value().except)
            addEnds("bridge end", range);
        for (const Drive& drive : spline.motion.value().drives)
            addEnds("drive end", drive.range);
        for (const CameraTarget& target : spline.camera.value().targets)
            addEnds("target end", target.range);
        for (const Part& part : spline.parts) {
            for (const PlaceRange& range : partCoverage(part).ranges.value())
                addEnds("range end", range);
        }
    }
    return spots;
}

/// The farthest that anything went from where `moved` takes it. A marker that is lost or doubled counts as infinity.
double worstDrift(const SceneSpline& before, const std::vector<SceneSpline>& after,
                  const std::function<Vec3(const Vec3&)>& moved = std::identity()) {
    const auto found = spotsOn(after);
    double worst = 0;
    for (const auto& [name, spot] : spotsOn({before})) {
        double gap = infinity;
        for (auto [each, end] = found.equal_range(name); each != end; ++each)
            gap = std::min(gap, glm::distance(each->second, moved(spot)));
        worst = std::max(worst, name.starts_with("marker") && found.count(name) != 1 ? infinity : gap);
    }
    return worst;
}

/// The most that a channel's value changed at spots along the results, as a share of the channel's range.
double worstValueChange(const SceneSpline& before, const std::vector<SceneSpline>& after) {
    const Curve old(before);
    Ruler oldRuler(old);
    double worst = 0;
    for (const SceneSpline& spline : after) {
        const Curve curve(spline);
        Ruler ruler(curve);
        for (const Channel& channel : before.channels) {
            const MeasuredChannel was = MeasuredChannel::of(channel, oldRuler);
            const MeasuredChannel now = MeasuredChannel::of(*spline.findChannel(channel.name), ruler);
            const auto [low, high] = std::ranges::minmax(channel.keys, {}, &ChannelKey::value);
            for (int step = 0; step < 60; ++step) {
                const double distance = curve.length() * (step + 0.37) / 60;
                const double key = nearestPlace(old, curve.positionAtKey(ruler.keyAt(distance))).place.key();
                const double change = std::abs(now.valueAt(distance) - was.valueAt(oldRuler.distanceAt(key)));
                worst = std::max(worst, change / (high.value - low.value + 1e-9));
            }
        }
    }
    return worst;
}

double coveredMetres(const std::vector<SceneSpline>& splines) {
    double metres = 0;
    for (const SceneSpline& spline : splines) {
        const Curve curve(spline);
        Ruler ruler(curve);
        for (const Part& part : spline.parts) {
            for (const auto& [from, to] : placesCovered(partCoverage(part), ruler))
                metres += ruler.distanceAt(to) - ruler.distanceAt(from) + (to < from ? curve.length() : 0);
        }
    }
    return metres;
}

/// The farthest that the same spots of one curve are from the other, which is what an edit of the shape may cost.
double shapeChange(const Spline& before, const Spline& after) {
    const Curve old(before);
    const Curve fresh(after);
    double worst = std::abs(old.length() - fresh.length());
    for (std::size_t step = 0; step <= 20 * old.segmentCount(); ++step)
        worst = std::max(worst, nearestPlace(fresh, old.positionAtKey(double(step) / 20)).gap);
    return worst;
}

/// The splines of a document after `edit`, which must be undone whole.
std::vector<SceneSpline> edited(const SceneSpline& spline, const std::function<void(Document&)>& edit) {
    Document document(sceneOf({spline}));
    edit(document);
    std::vector<SceneSpline> splines = document.scene().splines;
    document.undoStack().setIndex(0);
    if (document.scene().splines != std::vector{spline})
        throw Error("undo left something changed");
    return splines;
}

std::vector<SceneSpline> piecesOf(const SceneSpline& spline, const std::vector<double>& keys) {
    std::vector<SceneSpline> pieces;
    for (Shaped& piece : splitAt(spline, keys))
        pieces.push_back(std::move(piece.spline));
    return pieces;
}

} // namespace

class PlacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whereTheShapeIsKeptNothingMovesAndNoValueChanges() {
        for (unsigned seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            const SceneSpline road = randomRoad(random);
            const auto end = double(road.segmentCount());
            const double cut =
                random.chance(0.3) ? std::clamp(road.markers[1].at, 0.5, end - 0.5) : random.between(0.1, end - 0.1);
            std::map<std::string, std::vector<SceneSpline>> results{
                {"reverse", {reverse(road).spline}},
                {"subdivide", {subdivide(road, 2).spline}},
                {"apply transform", {applyTransform(road).spline}},
                {"auto-bank", {autoBank(road, {.transition = 10, .addPoints = true}).spline}},
                {"split", piecesOf(road, {cut})},
                {"split thrice", piecesOf(road, {cut, 1, end - 0.05})},
                {"insert",
                 edited(road, [&](Document& document) { Commands(document).insertPoint(1, cut, Split::Exact); })},
                {"duplicate", {edited(road, [](Document& document) { Clippings(document).duplicate(); }).at(1)}}};
            if (road.isLoop())
                results["set first point"] = {setFirstPoint(road, 3).spline};
            const std::vector<SceneSpline> halves =
                piecesOf(road, road.isLoop() ? std::vector{cut, 0.05} : std::vector{cut});
            results["join"] = {join(halves[0], halves[1], JoinAt::End, JoinAt::Start).spline};
            results["join reversed"] = {
                join(halves[1], reverse(halves[0]).spline, JoinAt::Start, JoinAt::Start).spline};
            for (const auto& [name, splines] : results) {
                const QByteArray what = QByteArray::fromStdString(name + ", seed " + std::to_string(seed));
                QVERIFY2(worstDrift(road, splines) < 1e-3, what);
                QVERIFY2(worstValueChange(road, splines) < 1e-3, what);
                QVERIFY2(std::abs(coveredMetres(splines) - coveredMetres({road})) < 1e-3, what);
            }
        }
    }

    void whereTheShapeChangesNothingMovesFurtherThanItDoes() {
        for (unsigned seed = 1; seed <= 40; ++seed) {
            Random random(seed);
            const SceneSpline road = randomRoad(random);
            const std::array<std::size_t, 3> some{1, 2, 3};
            const SceneSpline dense = subdivide(road, 5).spline;
            const auto check = [&](const std::string& name, const SceneSpline& result,
                                   std::optional<double> tolerance = {}) {
                const double drift = worstDrift(road, {result});
                const double allowed = tolerance.value_or(2 * shapeChange(road, result) + 1e-3);
                QVERIFY2(drift <= allowed, fmt::format("{}, seed {}: {} m of {}", name, seed, drift, allowed).c_str());
            };
            check("simplify", simplify(dense, 0.1).spline, 0.1);
            check("simplify some", simplify(dense, 0.1, std::array<std::size_t, 7>{4, 5, 6, 7, 8, 9, 10}).spline, 0.1);
            check("resample", resample(road, 3).spline);
            check("resample some", resample(road, 3, true, some).spline);
            check("offset up", offsetCurve(road, {0, 0.5}).spline, 0.52);
            check("offset aside", offsetCurve(road, {0.5, 0}).spline, 1.5);
            check("smooth", smoothOut(dense, 2).spline);
            check("straighten", straighten(road, some).spline);
            check("arc", makeArc(road, 80, some).spline);
            check("ease", easeBend(road, 0, Curve(road).length(), 5).spline);
            check("replace a bend", replaceBend(road, 40, 50, 3).spline);
            if (road.points[2].mode == PointMode::Linear)
                check("round", roundCorners(road, 2).spline);
            check("insert",
                  edited(road, [](Document& document) { Commands(document).insertPoint(1, 1.4, Split::Natural); })[0]);
            check("delete", edited(dense, [](Document& document) {
                      document.select(Selection::ofRange(1, 7, 2));
                      Commands(document).deleteSelection();
                  })[0]);
            check("cut and paste", edited(road, [](Document& document) {
                      document.select(Selection::ofRange(1, 2, 3));
                      Clippings clippings(document);
                      const Clipping clipping = clippings.selected();
                      clippings.cut();
                      clippings.paste(clipping);
                  })[0]);
            for (SceneSpline again : {resample(road, 4).spline, reverse(dense).spline}) {
                again.contents() = {};
                check("import again", edited(road, [&](Document& document) {
                          std::vector<std::string> notes;
                          placeImported(document, "Import", {again}, {{"Road", 1}}, notes);
                      })[0]);
            }
        }
    }

    void drapingMovesPlacesStraightDown() {
        Mesh hills;
        for (int row = 0; row <= 40; ++row) {
            for (int column = 0; column <= 40; ++column) {
                hills.vertices.push_back(
                    {{8 * column - 160, 3 * std::sin(0.7 * row) * std::cos(0.5 * column), 8 * row - 160}});
                const auto at = std::uint32_t(41 * row + column);
                if (row < 40 && column < 40)
                    hills.indices.insert(hills.indices.end(), {at, at + 41, at + 1, at + 1, at + 41, at + 42});
            }
        }
        Ground ground;
        ground.add(std::make_shared<const MeshIndex>(std::make_shared<const Model>(Model{{Submesh{hills}}})), {});
        for (unsigned seed = 1; seed <= 10; ++seed) {
            Random random(seed);
            const SceneSpline road = drape(randomRoad(random), ground, {.tolerance = std::nullopt}).spline;
            const auto onGround = [&](const Vec3& spot) {
                return Vec3(spot.x, ground.heightNear(spot).value(), spot.z);
            };
            CHECK_NEAR(worstDrift(road, {drape(road, ground, {}).spline}, onGround), 0, 0.2);
        }
    }

    void aPlaceFollowsThePointBeforeItWhenPointsAreReordered() {
        SceneSpline line = splineThrough({{0, 0, 0}, {10, 0, 0}, {20, 0, 0}, {30, 0, 0}, {40, 0, 0}});
        line.markers = {{"On", 3}, {"After", 1.25}};
        line.id = 1;
        line.name = "Road";
        const SceneSpline moved =
            edited(line, [](Document& document) { Commands(document).reorderPoints(1, {3}, 0); })[0];
        QCOMPARE(moved.markers[0].at, 0);
        QCOMPARE(moved.markers[1].at, 2.25);
    }

    void joinKeepsEachPartOnItsOwnStretchAndSharedOnesWhole() {
        const Extrusion road{.name = "Road", .profile = {{-2, 0}, {2, 0}}};
        SceneSpline first = splineThrough({{0, 0, 0}, {10, 0, 0}});
        SceneSpline second = splineThrough({{40, 0, 0}, {30, 0, 0}, {15, 0, 0}}, PointMode::Linear);
        first.parts = partsOf({road}, {{.name = "Lamps", .box = Vec3(1)}});
        second.parts = partsOf({road, {.name = "Wall", .profile = {{3, 0}, {3, 1}}}});
        const Parts parts = join(first, second).spline.parts;
        QCOMPARE(parts.size(), 3U);
        QVERIFY(nth<Extrusion>(parts, 0) == road);
        QVERIFY((nth<Extrusion>(parts, 1).coverage.ranges == std::vector<PlaceRange>{{2, 4}}));
        QCOMPARE(nth<Extrusion>(parts, 1).profile[0].x, -3);
        QVERIFY((nth<Placement>(parts, 0).coverage.ranges == std::vector<PlaceRange>{{0, 1}}));
    }

    void importingAgainUnderOtherNamesKeepsWhatWasBuilt() {
        SceneSpline both = splineThrough({{0, 0, 0}, {10, 0, 0}, {10, 0, 9}, {0, 0, 9}}, PointMode::Linear);
        both.id = 1;
        both.name = "Roads";
        both.parts = {Placement{.box = Vec3(1)}};
        both.markers = {{"Gate", 2.5}};
        const SceneSpline north = splineThrough({{0, 0, 0}, {10, 0, 0}});
        const SceneSpline south = splineThrough({{10, 0, 9}, {0, 0, 9}});
        std::vector<std::string> notes;
        const auto imported = [&](const std::vector<SceneSpline>& fresh) {
            return edited(both, [&](Document& document) {
                placeImported(document, "Import", fresh, {{"Roads", 1}}, notes);
            });
        };
        const std::vector<SceneSpline> split = imported({north, south});
        QVERIFY(split.size() == 2 && split[0].parts == both.parts && split[1].parts == both.parts && notes.empty());
        QVERIFY(split[0].markers.empty());
        CHECK_NEAR(Curve(split[1]).positionAtKey(split[1].markers.at(0).at), Vec3(5, 0, 9), 1e-6);
        QVERIFY(imported({splineThrough({{50, 0, 0}, {60, 0, 0}})}).at(0).parts.empty());
        CHECK_CONTAINS(notes.at(0), "Undo brings it back");
    }

    void widthsChangeSidesWhenTheRoadIsReversed() {
        SceneSpline road = splineThrough({{0, 0, 0}, {10, 0, 0}});
        road.channels = {{"widthLeft", ChannelBlend::Linear, {{0.25, 3}}}};
        QVERIFY(
            (reverse(road).spline.channels == std::vector<Channel>{{"widthRight", ChannelBlend::Linear, {{0.75, 3}}}}));
    }

    void ownKeysStayWithTheirPointsOrAreReportedLost() {
        SceneSpline corner = splineThrough({{0, 0, 0}, {5, 0, 0}, {10, 0, 0}, {10, 0, 10}}, PointMode::Linear);
        corner.points[2].unknown = UnknownKeys(R"("sign": "stop")");
        const Shaped simpler = simplify(corner, 0.1);
        QCOMPARE(simpler.pointAfter(2), 1U);
        QCOMPARE(simpler.spline.points[1].unknown, corner.points[2].unknown);
        QVERIFY(simpler.notes.empty());
        CHECK_CONTAINS(roundCorners(corner, 2).notes.at(0), "your own keys");
    }
};

BATTEN_TEST(PlacesTest)

} // namespace batten::test

#include "places_test.moc"
