#include "model/curve/arc_pieces.h"
#include "model/curve/even_frames.h"
#include "model/curve/nearest_index.h"
#include "model/curve/sampler.h"
#include "model/curve/table_entries.h"
#include "model/curve/table_error.h"
#include "model/curve/transport.h"
#include "tests/support/checks.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/splines.h"

#include <cstring>

namespace batten::test {

/// The vector path against the scalar double-precision model.
class VectorPathTest : public QObject {
    Q_OBJECT

    /// Its steps are so uneven that many segments double back through a tiny loop.
    static SceneSpline unevenRoad(int points) {
        SceneSpline spline;
        for (int i = 0; i < points; ++i) {
            const double s = i + 0.45 * std::sin(2.4 * i);
            spline.points.push_back(
                {{3 * s + 12 * std::sin(0.7 * s), 3 * std::sin(0.31 * s), 12 * std::cos(0.53 * s)}});
        }
        return spline;
    }

    /// Plain cubics, and ones that stop or nearly stop: at an end, just inside one, or anywhere.
    static std::vector<Cubic> hardCubics() {
        Random random(21);
        std::vector<Cubic> cubics;
        for (int i = 0; i < 3000; ++i) {
            const Vec3 miss = random.vector(i % 5 == 0 ? 0 : std::pow(10, random.between(-10, 0)));
            const double stop = i % 3 == 0 ? std::pow(10, random.between(-10, 0)) : random.between(-0.2, 1.2);
            const Vec3 slope = random.vector(1);
            const Vec3 bend = random.vector(i % 7 == 0 ? 0 : 1);
            const auto velocity = [&](double t) { return miss + (slope + bend * (t - stop)) * (t - stop); };
            cubics.push_back(
                {Vec3(0), (velocity(0) + velocity(0.5) * 4.0 + velocity(1)) / 6.0, velocity(0), velocity(1)});
        }
        return cubics;
    }

    static void compareTable(const SceneSpline& spline) {
        const Curve curve(spline);
        const Table table = bake(spline);
        Sampler sampler(curve);
        const double floor = float32Floor(curve);
        for (std::size_t i = 0; i < table.samples.size(); ++i) {
            const SampleRecord& sample = table.samples[i];
            const Frame frame =
                sampler.frameAtDistance(curve.length() * (double(i) / double(table.samples.size() - 1)));
            CHECK_NEAR(Vec3(sample.position), frame.position, 1.2 * floor);
            CHECK_NEAR(sample.distance, frame.distance, 6e-8 * curve.length());
            CHECK_NEAR(sample.key, frame.key, 2e-7 + 6e-8 * frame.key);
            CHECK_NEAR(Vec3(sample.tangent), frame.tangent, 1e-6);
            CHECK_NEAR(Vec3(sample.up), frame.up, 3e-6);
            CHECK_NEAR(sample.roll, frame.roll, 1e-4);
            CHECK_NEAR(Vec3(sample.scale), frame.scale, 3e-7);
            QCOMPARE(sample.unused, 0.0F);
        }
    }

private Q_SLOTS:
    void initTestCase_data() { addInstructionSetRows(); }
    void init() { chooseInstructionSetOfRow(); }
    void cleanup() { lanes::choose(lanes::available().front()); }

    void lengthsAgreeWithTheScalarQuadrature() {
        // Against long double, the scalar one errs by up to 3e-11 on these, and the vector one by less.
        for (const Cubic& cubic : hardCubics())
            CHECK_NEAR(lengthOf(cubic), ArcLength(cubic).total(), 4e-11 * cubic.polygonLength());
    }

    void lengthsAreTheSameBitsOnEveryInstructionSet() {
        const std::vector<Cubic> cubics = hardCubics();
        std::vector<double> together(cubics.size());
        measureLengths(cubics, together);
        lanes::choose(lanes::available().back());
        for (std::size_t i = 0; i < cubics.size(); ++i)
            CHECK_NEAR(together[i], lengthOf(cubics[i]), 0);
    }

    void spansCarryANormalAsTheScalarModelDoes() {
        for (const Cubic& cubic : hardCubics()) {
            Spline spline;
            spline.upMode = UpMode::Transport;
            spline.points = {{.mode = PointMode::User, .out = cubic.leave / 3.0},
                             {.position = cubic.chord, .mode = PointMode::User, .in = cubic.arrive / -3.0}};
            const Curve curve(spline);
            const Heading heading(curve.path().cubics.front());
            const UpField::Span span = curve.upField().spans().front();
            bool reversed = false;
            CHECK_NEAR(span.lastNormal, carry(heading, 0, 1, span.firstNormal, &reversed), 1e-8);
            QCOMPARE(span.reversed, reversed);

            const lanes::Kernels& tested = lanes::kernels();
            lanes::choose(lanes::available().back());
            QVERIFY(Curve(spline).upField().spans().front().lastNormal == span.lastNormal);
            lanes::choose(tested);
        }
    }

    void aFlatCurveKeepsItsUpExactly() {
        SceneSpline spline = unevenRoad(30);
        for (Point& point : spline.points)
            point.position.y = 0;
        for (const UpMode mode : {UpMode::Level, UpMode::Transport}) {
            spline.upMode = mode;
            for (const SampleRecord& sample : bake(spline).samples)
                CHECK_NEAR(Vec3(sample.up), axisY, 1e-15);
        }
    }

    void everyByteOfATableIsWritten() {
        Random random(27);
        for (int trial = 0; trial < 200; ++trial) {
            const Curve curve(random.spline(trial % 2 == 1));
            const std::size_t entries = 1 + random.below(600);
            const auto bakedOver = [&](int dirt) {
                SampleRecords records(entries + EvenFrames::capacity + lanes::width);
                std::ranges::fill(std::as_writable_bytes(std::span(records)), std::byte(dirt));
                records.clear();
                for (EntryBaker baker; records.size() < entries;)
                    baker.append(curve, entries, records.size(), entries, records);
                return records;
            };
            const SampleRecords clean = bakedOver(0);
            const SampleRecords dirty = bakedOver(0xFF);
            QVERIFY(std::ranges::equal(std::as_bytes(std::span(clean)), std::as_bytes(std::span(dirty))));
        }
    }

    void editsKeepThePiecesTrueAndFew() {
        Random random(25);
        SceneSpline spline = unevenRoad(40);
        Curve curve(spline);
        for (int edit = 0; edit < 600; ++edit) {
            const std::size_t point = random.below(spline.points.size());
            spline.points[point].position += random.vector(1);
            if (edit % 250 == 0) {
                spline.points.erase(spline.points.begin() + std::ptrdiff_t(point));
                curve.update(spline);
            } else {
                curve.update(spline, std::array{point});
            }
        }
        QVERIFY(curve.path().pieces.size() < 2 * Curve(spline).path().pieces.size() + 300);
        const Table table = bake(spline);
        EntryBaker baker;
        for (std::size_t i = 0; i < table.samples.size();) {
            for (const SampleRecord& sample : baker.bake(curve, table.samples.size(), i, table.samples.size()))
                QVERIFY(sample.position == table.samples[i++].position);
        }
    }

    void loopsAndRollInEveryUpMode() {
        for (SceneSpline spline : {track(), loop(), arch(), unevenRoad(120)}) {
            for (const UpMode mode : {UpMode::Level, UpMode::Reference, UpMode::Transport}) {
                for (const int samples : {2, 16, 256}) {
                    spline.upMode = mode;
                    spline.density.samplesPerSegment = samples;
                    spline.blend = samples == 16 ? Blend::Smooth : Blend::Linear;
                    for (std::size_t i = 0; i < spline.points.size(); ++i)
                        spline.points[i].roll = samples == 2 ? 0 : 400 * std::sin(double(i));
                    compareTable(spline);
                }
            }
        }
    }

    void cuspsCornersAndRepeatedPoints() {
        Random random(22);
        for (int trial = 0; trial < 400; ++trial) {
            SceneSpline spline = random.spline(trial % 2 == 0);
            spline.blend = trial % 3 == 0 ? Blend::Smooth : Blend::Linear;
            spline.density.samplesPerSegment = 2 + int(random.below(60));
            compareTable(spline);
        }
    }

    void fewEntriesOnManySegments() {
        SceneSpline spline = unevenRoad(1500);
        for (const double interval : {5.0, 70.0, 1e6}) {
            spline.density.interval = interval;
            compareTable(spline);
        }
    }

    void farFromTheOrigin() {
        SceneSpline spline = track();
        spline.transform.translation = {5e6, 100, -9e6};
        compareTable(spline);
    }

    /// Float would lose up close to the reference, and the tangent of a curve whose squared speed it cannot hold.
    void directionsWhereFloatWillNotDo() {
        const Vec3 up = glm::normalize(Vec3(1, 2, 3));
        for (const double size : {1.0, 1e-22}) {
            SceneSpline spline;
            spline.up = up;
            spline.upMode = UpMode::Reference;
            for (int i = 0; i < 20; ++i)
                spline.points.push_back(
                    {(up * double(i) + Vec3(std::cos(i), 0, std::sin(i)) * std::pow(0.7, i)) * size});
            compareTable(spline);
        }
    }

    /// Otherwise the comparisons above could be of the scalar model with itself.
    void almostEveryFrameComesFromTheVectorPath() {
        for (const UpMode mode : {UpMode::Level, UpMode::Reference, UpMode::Transport}) {
            SceneSpline spline = unevenRoad(200);
            spline.upMode = mode;
            const Curve curve(spline);
            EvenFrames frames;
            int open = 0;
            for (std::size_t first = 0; first <= 3000; first += frames.size()) {
                frames.fill(curve, {0, curve.length() / 3000}, first, 3001);
                for (std::size_t i = 0; i < frames.size(); ++i)
                    open += frames.isOpen(i) ? 1 : 0;
            }
            QCOMPARE(open, 2); // The ends.
        }
    }

    void entriesAloneAreThoseOfTheWholeTable() {
        const SceneSpline road = unevenRoad(40);
        const Curve curve(road);
        const Table table = bake(road);
        EntryBaker baker;
        for (std::size_t i = 0; i < table.samples.size(); ++i)
            QVERIFY(baker.bake(curve, table.samples.size(), i, i + 1).front().position == table.samples[i].position);
    }

    void indexFindsWhatThePlainSearchFinds() {
        Random random(24);
        std::vector<SceneSpline> splines{unevenRoad(3000), splineThrough({{1, 2, 3}}), SceneSpline(), track()};
        while (splines[2].points.size() < 500)
            splines[2].points.push_back({random.vector(30)});
        splines[3].transform.translation = {5e8, 100, -9e8};
        while (splines.size() < 100)
            splines.push_back(random.spline(splines.size() % 2 == 0));
        for (const SceneSpline& spline : splines) {
            const Curve curve(spline);
            const NearestIndex index(curve);
            for (std::size_t i = 0; i < 30 + spline.points.size(); ++i) {
                const Vec3 on = curve.positionAtKey(random.between(0, double(curve.segmentCount())));
                const Vec3 query = on + random.vector(std::pow(10, random.between(-6, i % 10 == 0 ? 9 : 2)));
                const double gap = nearestPlace(curve, query).gap;
                CHECK_NEAR(index.nearestPlace(query).gap, gap, 1e-12 * (1 + gap));
            }
        }
    }

    void indexGivesTheFirstOfManyTies() {
        std::vector<Vec3> laps;
        for (int lap = 0; lap < 200; ++lap)
            laps.insert(laps.end(), {{0, 0, 0}, {8, 0, 0}, {8, 0, 8}});
        for (const std::ptrdiff_t points : {9, 600}) {
            const Curve curve(splineThrough({laps.begin(), laps.begin() + points}, PointMode::Linear));
            CHECK_NEAR(NearestIndex(curve).nearest({10, 1, 2}).distance, 10, 1e-12);
        }
    }

    /// So many laps are about as near that the index hands them over in several lists.
    void manyQueriesOnOverlappingLaps() {
        Random random(26);
        SceneSpline spline;
        for (int i = 0; i < 2500; ++i)
            spline.points.push_back({Vec3(std::cos(0.7 * i), 0, std::sin(0.7 * i)) * 50.0 + random.vector(0.01)});
        const Curve curve(spline);
        std::vector<Vec3> queries;
        while (queries.size() < 150)
            queries.push_back(random.vector(60));
        std::size_t answers = 0;
        nearestToEach(curve, queries, [&](const NearestPlace& found) {
            const NearestPlace expected = nearestPlace(curve, queries[answers++]);
            QCOMPARE(found.place.segment, expected.place.segment);
            CHECK_NEAR(found.gap, expected.gap, 1e-12);
        });
        QCOMPARE(answers, queries.size());
    }

    void bytesRepeatWhateverWasBakedBefore() {
        const SceneSpline road = unevenRoad(60);
        const SceneSpline other = loop();
        const Table alone = bake(road);
        const Table second = bake(std::array<const Spline*, 2>{&other, &road});
        const auto samples = second.samplesOf(second.splines[1]);
        QCOMPARE(samples.size(), alone.samples.size());
        QCOMPARE(std::memcmp(samples.data(), alone.samples.data(), samples.size_bytes()), 0);
    }
};

BATTEN_TEST(VectorPathTest)

} // namespace batten::test

#include "vector_path_test.moc"
