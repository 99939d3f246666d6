#include "io/json/typed_value.h"
#include "model/document/channel_reader.h"
#include "model/document/commands.h"
#include "model/document/place_step.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

namespace batten::test {

class PlaceEditsTest : public QObject {
    Q_OBJECT

    using Kind = PlaceRef::Kind;

    /// Its sides are 10 m long, so a key is a tenth of its distance.
    static SceneSpline squareWithAPart(bool closed) {
        SceneSpline spline = splineThrough({{0, 0, 0}, {10, 0, 0}, {10, 0, 10}, {0, 0, 10}}, PointMode::Linear, closed);
        spline.parts = {Placement{.box = Vec3(1)}};
        return spline;
    }
    /// In whole metres, such as "5-12 30-2".
    static QString rangesText(const SceneSpline& spline, std::size_t part = 0) {
        const Curve curve(spline);
        Ruler ruler(curve);
        QStringList ranges;
        for (const auto& [from, to] : partCoverage(spline.parts[part]).ranges.value())
            ranges << QString("%1-%2").arg(ruler.distanceAt(from), 0, 'f', 0).arg(ruler.distanceAt(to), 0, 'f', 0);
        return ranges.join(' ');
    }

private Q_SLOTS:
    void strokesCoverWhatARowOfCellsSays() {
        Random random(13);
        for (int round = 0; round < 200; ++round) {
            const bool closed = round % 2 == 0;
            SceneSpline spline = squareWithAPart(closed);
            const Curve curve(spline);
            Ruler ruler(curve);
            const int cellCount = closed ? 40 : 30;
            std::vector<bool> cells(std::size_t(cellCount), true);
            for (int stroke = 0; stroke < 8; ++stroke) {
                const int from = int(random.below(std::size_t(cellCount)));
                int to = from + int(1 + random.below(random.chance(0.1) ? 60 : 12)) * (random.chance(0.5) ? 1 : -1);
                to = closed ? to : std::clamp(to, 0, cellCount);
                const bool paints = random.chance(0.5);
                if (paints && from != to && partCoverage(spline.parts[0]) == Coverage())
                    cells.assign(cells.size(), false);
                for (int cell = std::min(from, to); cell < std::max(from, to); ++cell)
                    cells[std::size_t((cell + 2 * cellCount) % cellCount)] = paints;
                (paints ? paintRange : eraseRange)(spline, {}, from, to, ruler);

                requireSoundPlaces(spline);
                const std::vector<PlaceRange> ranges = placesCovered(partCoverage(spline.parts[0]), ruler);
                for (std::size_t cell = 0; cell < cells.size(); ++cell) {
                    const double key = ruler.keyAt(double(cell) + 0.5);
                    const auto holds = [key](const PlaceRange& range) {
                        return range.to < range.from ? key > range.from || key < range.to
                                                     : key > range.from && key < range.to;
                    };
                    QCOMPARE(std::ranges::count_if(ranges, holds), cells[cell] ? 1 : 0);
                }
                for (const PlaceRange& range : ranges)
                    QVERIFY(distancesOf(range, ruler).second - distancesOf(range, ruler).first > 0.99);
            }
        }
    }

    void paintingKeepsTypedDistancesAndRangesThatOnlyTouch() {
        SceneSpline spline = squareWithAPart(true);
        const Curve curve(spline);
        Ruler ruler(curve);
        partCoverage(spline.parts[0]) = {.from = 3, .to = 8};
        paintRange(spline, 0, 25, 20, ruler);
        QCOMPARE(rangesText(spline), "3-8 20-25");
        partCoverage(spline.parts[0]) = {.ranges = {{{0, 1}, {1, 2}}}};
        paintRange(spline, 0, 33, 36, ruler);
        QCOMPARE(rangesText(spline), "0-10 10-20 33-36");
    }

    void aRangesEndsCrossTheSeamAndEachOther() {
        SceneSpline spline = squareWithAPart(true);
        const Curve curve(spline);
        Ruler ruler(curve);
        paintRange(spline, 0, 5, 12, ruler);
        paintRange(spline, 0, 20, 25, ruler);
        PlaceRef ref = movePlace(spline, {Kind::RangeStart, 0, 0}, -8, ruler);
        QCOMPARE(rangesText(spline), "20-25 37-12");
        ref = movePlace(spline, ref, 18, ruler);
        QCOMPARE(rangesText(spline), "12-15 20-25");
        QVERIFY(ref == (PlaceRef{Kind::RangeEnd, 0, 0}));
        ref = movePlace(spline, ref, 7, ruler);
        QCOMPARE(rangesText(spline), "12-25");
        movePlaceTo(spline, ref, 4, ruler);
        QCOMPARE(rangesText(spline), "12-4");
        movePlace(spline, {Kind::Range, 0, 0}, -6, ruler);
        QCOMPARE(rangesText(spline), "6-38");

        SceneSpline open = squareWithAPart(false);
        const Curve openCurve(open);
        Ruler openRuler(openCurve);
        paintRange(open, 0, 5, 12, openRuler);
        movePlace(open, {Kind::Range, 0, 0}, 100, openRuler);
        QCOMPARE(rangesText(open), "23-30");
    }

    void keysStaySortedAndMarkersCountOn() {
        SceneSpline spline = squareWithAPart(true);
        const Curve curve(spline);
        Ruler ruler(curve);
        PlaceRef ref = addChannel(spline, "speed", {0.5, 30});
        addKey(spline, 0, {2, 12});
        ref = movePlace(spline, ref, -10, ruler);
        QCOMPARE(ref.index, 1U);
        CHECK_NEAR(ruler.distanceAt(spline.channels[0].keys[1].place), 35, 1e-9);
        QCOMPARE(spline.channels[0].keys[1].value, 30);
        addChannel(spline, "speed", {});
        QCOMPARE(spline.channels[1].name, "speed 2");

        addMarker(spline, 1, "Marker");
        QCOMPARE(spline.markers[0].name, "Marker 1");
        spline.markers[0].name = "Gate";
        addMarker(spline, 3, "Marker");
        QCOMPARE(spline.markers[addMarker(spline, 2, "Marker").index].name, "Gate 3");
        CHECK_NEAR(ruler.distanceAt(roomiestPlace(spline, 0, ruler)), 10, 1e-9);
        movePlace(spline, {Kind::Marker, 0, 0}, 15, ruler);
        QCOMPARE(placeBeside(spline, {Kind::Marker, 0, 1}, true).index, 0U);
        QCOMPARE(placeBeside(spline, {Kind::Marker, 0, 1}, false).index, 2U);
    }

    void aSelectedPlaceGoesWithItsDeletionAndComesBack() {
        SceneSpline spline = squareWithAPart(false);
        spline.channels = {{.name = "speed", .keys = {{1, 30}}}};
        Document document(sceneOf({spline}));
        const Selection key = Selection::ofPlace(1, {Kind::Key, 0, 0});
        document.select(Selection::ofPlace(1, {Kind::Key, 0, 1}));
        QVERIFY(!document.selection().place);
        document.select(key);
        Commands(document).deleteSelection();
        QVERIFY(document.spline(1).channels.empty() && !document.selection().place);
        QCOMPARE(document.undoStack().undoText(), "Delete Channel");
        document.undoStack().undo();
        QVERIFY(document.selection() == key);
        document.modify("Clear", 1, [](SceneSpline& edited) { edited.channels.clear(); });
        QVERIFY(!document.selection().place);
    }

    void theReaderAgreesWithTheMeasuredChannel() {
        Random random(5);
        for (int round = 0; round < 60; ++round) {
            const Curve curve(round % 2 == 0 ? track() : loop());
            Ruler ruler(curve);
            const auto anyPlace = [&] { return random.between(0, double(curve.segmentCount())); };
            Channel channel{.blend = ChannelBlend(round % 3)};
            for (std::size_t count = 1 + random.below(6); count > 0; --count)
                channel.keys.push_back({anyPlace(), random.between(-9, 9)});
            std::ranges::sort(channel.keys, {}, &ChannelKey::place);
            const MeasuredChannel measured = MeasuredChannel::of(channel, ruler);
            ChannelReader reader(channel, ruler);
            for (int sample = 0; sample < 20; ++sample) {
                const double place = anyPlace();
                CHECK_NEAR(reader.valueAt(place), measured.valueAt(ruler.distanceAt(place)), 1e-9);
            }
        }
    }

    void aMarkersValueIsJsonOrElseText() {
        for (const auto& [typed, json] : {std::pair<std::string, std::string>{"", ""},
                                          {"pit lane", "\"pit lane\""},
                                          {"2nd gate", R"("2nd gate")"},
                                          {"12.5", "12.5"},
                                          {"\"12.5\"", "\"12.5\""},
                                          {"\"[pit]\"", "\"[pit]\""},
                                          {"true", "true"},
                                          {R"({"lap":[1,2]})", R"({"lap":[1,2]})"}}) {
            QCOMPARE(io::jsonFromTyped(typed), json);
            QCOMPARE(io::typedFromJson(json), typed);
        }
        QCOMPARE(io::jsonFromTyped("null"), "");
        CHECK_CONTAINS(errorFrom([] { io::jsonFromTyped("1e999"); }), "\"1e999\" is not finite");
        CHECK_CONTAINS(errorFrom([] { io::jsonFromTyped("{lap: true}"); }), "not valid JSON");
        CHECK_CONTAINS(errorFrom([] { io::jsonFromTyped(std::string(60, '[') + std::string(60, ']')); }), "nested");
    }
};

BATTEN_TEST(PlaceEditsTest)

} // namespace batten::test

#include "place_edits_test.moc"
