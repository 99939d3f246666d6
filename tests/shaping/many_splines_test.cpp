#include "bench/growth/rows.h"
#include "model/document/commands.h"
#include "model/shaping/exact.h"
#include "model/shaping/free_ends.h"
#include "model/shaping/join.h"
#include "tests/shaping/comparing.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

#include <QSignalSpy>

#include <numeric>

namespace batten::test {

class ManySplinesTest : public QObject {
    Q_OBJECT

    static Joined joinedOf(const std::vector<SceneSpline>& pieces) {
        std::vector<const SceneSpline*> splines(pieces.size());
        std::ranges::transform(pieces, splines.begin(), [](const SceneSpline& piece) { return &piece; });
        return joinAll(splines);
    }

    static void raise(Document& document) {
        document.modify("Raise", 1, [](Spline& spline) {
            for (Point& point : spline.points)
                point.position.y += 1;
        });
    }

private Q_SLOTS:
    void aChangeNamesThePointsThatWereSet() {
        Scene scene{.splines = {bench::longRoad(40)}};
        scene.splines[0].id = 1;
        Document document(scene);
        std::vector<std::size_t> named;
        connect(&document, &Document::changed, this,
                [&](const Change& change) { named.insert(named.end(), change.points.begin(), change.points.end()); });
        document.modify("Raise", 1,
                        [](Spline& spline) { spline.points[3].position.y = spline.points[17].position.y = 500; });
        document.undoStack().undo();
        QCOMPARE(named, (std::vector<std::size_t>{3, 17, 3, 17}));
    }

    void freeEndsComeInTheOrderOfBruteForce() {
        Random random(5);
        std::vector<Vec3> ends(600);
        std::ranges::generate(ends, [&] { return glm::round(random.vector(6)); }); // Many are equally near.
        FreeEnds tree(ends);
        for (std::size_t left = ends.size() / 2; left > 0; --left) {
            const Vec3 place = glm::round(random.vector(8));
            const auto nearest =
                std::ranges::min_element(ends, {}, [&](const Vec3& end) { return lengthSquared(end - place); });
            const auto spline = std::size_t(nearest - ends.begin()) / 2;
            QCOMPARE(tree.takeNearest(std::array{place}), spline);
            ends[2 * spline] = ends[2 * spline + 1] = Vec3(1e6);
        }
    }

    void shuffledPiecesJoinIntoTheRoadThatTheyCameFrom() {
        SceneSpline road = bench::longRoad(40);
        road.markers = {{"Gate", 7.25}, {"Sign", 31.5}};
        std::vector<double> keys(40);
        std::iota(keys.begin(), keys.end(), 0);
        std::vector<SceneSpline> pieces;
        for (const Shaped& piece : splitAt(road, keys))
            pieces.push_back(pieces.size() % 3 == 1 ? reverse(piece.spline).spline : piece.spline);
        std::swap(pieces[0], pieces[21]);
        std::reverse(pieces.begin() + 1, pieces.end());
        SceneSpline whole = joinedOf(pieces).whole.spline;
        QCOMPARE(whole.points.size(), road.points.size());
        const Mismatch gaps = worstGaps(whole, road, std::identity());
        CHECK_NEAR(gaps.metres, 0, 1e-6);
        CHECK_NEAR(gaps.degrees, 0, 0.25);
        std::ranges::sort(whole.markers, {}, &Marker::at);
        QVERIFY(whole.markers == road.markers);
    }

    void aPartRunsOverGapsAndBareSplinesUntilAnotherTakesOver() {
        const Extrusion road{.profile = {{-1, 0}, {1, 0}}};
        const Extrusion wall{.profile = {{0, 0}, {0, 1}}};
        std::vector<SceneSpline> pieces;
        for (const Parts& parts : {Parts{road}, Parts{road}, Parts(), Parts{wall}}) {
            const double start = 12.0 * double(pieces.size());
            pieces.emplace_back(splineThrough({{start, 0, 0}, {start + 10, 0, 0}})).parts = parts;
        }
        const Shaped whole = joinedOf(pieces).whole;
        CHECK_CONTAINS(whole.notes.at(0), "cross: 3. The widest is 2 m");
        QCOMPARE(whole.spline.parts.size(), 2U);
        QVERIFY(partCoverage(whole.spline.parts[0]).ranges == (std::vector<PlaceRange>{{0, 5}}));
        QVERIFY(partCoverage(whole.spline.parts[1]).ranges == (std::vector<PlaceRange>{{6, 7}}));
    }

    void editsOfManySplinesKeepTheOrderAndUndo() {
        const Scene scene = bench::manySplines(9);
        Document document(scene);
        const auto ids = [&] {
            std::vector<SplineId> all;
            for (const SceneSpline& spline : document.scene().splines)
                all.push_back(document.indexOf(spline.id) == all.size() ? spline.id : 0);
            return all;
        };
        Commands(document).deleteSplines({8, 2, 5, 2});
        QCOMPARE(ids(), (std::vector<SplineId>{1, 3, 4, 6, 7, 9}));
        Commands(document).moveSplines({1, 6, 9}, 2);
        QCOMPARE(ids(), (std::vector<SplineId>{3, 1, 6, 9, 4, 7}));
        Commands(document).duplicateSplines({3, 4, 7});
        QCOMPARE(ids(), (std::vector<SplineId>{3, 1, 6, 9, 4, 7, 10, 11, 12}));
        QCOMPARE(document.spline(10).name + document.spline(11).name + document.spline(12).name, "Path 2Path 5Path 8");
        const Scene edited = document.scene();
        document.undoStack().setIndex(0);
        QVERIFY(document.scene() == scene);
        document.undoStack().setIndex(3);
        QVERIFY(document.scene() == edited);
    }

    void undoDropsItsOldestStepsAndStaysModified() {
        constexpr std::size_t points = 1000;
        constexpr std::size_t stepBytes = points * (sizeof(Point) + sizeof(std::size_t));
        Document document(sceneOf({bench::longRoad(points)}));
        UndoStack& steps = document.undoStack();
        steps.setBudget(7 * stepBytes / 2);
        const QSignalSpy dropped(&steps, &UndoStack::dropped);
        for (int step = 0; step < 3; ++step)
            raise(document);
        CHECK_NEAR(double(steps.bytes()), 3.0 * stepBytes, 0.01 * stepBytes * 3);
        QCOMPARE(dropped.size(), 0);
        raise(document);
        QCOMPARE(dropped.size(), 1);

        // The state that was saved can no longer be reached.
        steps.setIndex(0);
        QVERIFY(!steps.canUndo() && !steps.isClean());
        QCOMPARE(document.spline(1).points[0].position.y, 1.0);

        // One that can be stays the saved one, however many are dropped before it.
        steps.setIndex(4);
        steps.setClean();
        raise(document);
        steps.setBudget(1);
        QCOMPARE(steps.oldest(), 4);
        QVERIFY(!steps.isClean());
        steps.undo();
        QVERIFY(steps.isClean() && !steps.canUndo());
        QCOMPARE(document.spline(1).points[0].position.y, 4.0);
    }

    void aStepThatReplacesTheSavedOneLeavesNoStateClean() {
        Document document(sceneOf({bench::longRoad(3)}));
        raise(document);
        document.undoStack().setClean();
        document.undoStack().undo();
        Commands(document).addPoint();
        QVERIFY(!document.undoStack().isClean() && !document.undoStack().canRedo());
    }

    void undoCountsWhatADeletedSplineHolds() {
        SceneSpline spline = bench::longRoad(10);
        spline.parts = {Extrusion{.profile = std::vector<Vec2>(10'000)}};
        spline.markers = {{"Gate", 1, '"' + std::string(50'000, 'x') + '"'}};
        Document document(sceneOf({spline}));
        Commands(document).deleteSplines({1});
        CHECK_NEAR(double(document.undoStack().bytes()), 10'000 * sizeof(Vec2) + 50'000, 10'000);
        document.undoStack().undo();
        QVERIFY(document.undoStack().bytes() < 2000);
    }
};

BATTEN_TEST(ManySplinesTest)

} // namespace batten::test

#include "many_splines_test.moc"
