#include "io/files.h"
#include "model/curve/nearest.h"
#include "model/curve/table_bounds.h"
#include "tests/gpu/comparison.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfStringAttribute.h>

#include <cstring>
#include <sstream>

namespace batten::test {

/// What users take away: the library, its manual's example, the verbs' answers, and the texture.
class HandingOutTest : public QObject {
    Q_OBJECT

    static std::string exampleIn(const std::string& language) {
        const std::string manual = io::readFile(sourcePath("docs/reference/shaders.md"));
        const std::size_t start = manual.find('\n', manual.find("```" + language));
        return manual.substr(start, manual.find("```", start) - start);
    }

    /// A body that calls every public function, in words that both languages share.
    static constexpr std::string_view callingEverything = R"(
        int index = FindSplineById(1u) + NumSplines() + GetSplineSegmentCount(0);
        float gap;
        SplineSample s = SampleSplineAtDistance(index, GetSplineLength(index));
        float sum = FindNearestDistanceOnSpline(index, EvaluateSplineAtKey(index, 0.5), gap) + gap;
        sum += SampleSplineNormalized(index, sum).roll + SampleSplineAtKey(index, sum).up.x;
        sum += SampleSplineAtDistanceSmooth(index, sum).key + EvaluateSplineTangentAtKey(index, sum).y;
        sum += SplineSampleFrame(s)[0].x + SplineSampleRotation(s)[0].x + FindNearestOnSpline(index, s.up).t;
        sum += FindNearestOnSegments(index, s.up, 1, 2).key + FindNearestOnSplineBounded(index, s.up).distance;
        #ifdef BATTEN_USE_PLACES
        int first;
        sum += SampleSplineChannel(index, FindSplineChannel(index, 7u) + GetSplineChannelCount(index), sum);
        sum += float(FindSplineMarkersBetween(index, gap, sum, first) + GetSplineMarkerCount(index));
        sum += GetSplineMarker(index, first).value;
        #endif
        results[0] = IsValidSpline(index) && IsSplineClosed(index) ? sum : 0.0;
    })";

private Q_SLOTS:
    void bothLanguagesCompile() {
        SKIP_ON_WINDOWS("glslang");
        const Workspace workspace;
        const Finished written = workspace.batten({"shaders", "-o", "lib", "--json"});
        QVERIFY(written.json() == nlohmann::json({"lib/batten_spline.glsl", "lib/batten_spline.hlsl"}));
        workspace.write("all.comp", R"(#version 450
            #extension GL_GOOGLE_include_directive : require
            #define BATTEN_SET 1
            #include "lib/batten_spline.glsl"
            layout(local_size_x = 1) in;
            layout(binding = 0) buffer Results { float results[]; };
            void main() {)" + std::string(callingEverything));
        workspace.write("all.hlsl", R"(#include "lib/batten_spline.hlsl"
            RWStructuredBuffer<float> results : register(u4);
            [numthreads(1, 1, 1)] void main() {)" +
                                        std::string(callingEverything));
        for (const QStringList& source : {QStringList{"all.comp"}, {"-D", "-e", "main", "-S", "comp", "all.hlsl"}}) {
            for (const bool places : {false, true}) {
                QStringList options{"-V", "-H", "-Od", "-DBATTEN_USE_BOUNDS"};
                if (places)
                    options << "-DBATTEN_USE_PLACES";
                const Finished compiled = workspace.run("glslangValidator", options + source);
                QVERIFY2(compiled.status == 0, (compiled.out + compiled.err).c_str());
                for (const char* stride : {"ArrayStride 160", "ArrayStride 64", "ArrayStride 32"})
                    QVERIFY2(compiled.out.find(stride) != std::string::npos, stride);
                QCOMPARE(compiled.out.find("Binding 6") != std::string::npos, places);
            }
        }
    }

    void theManualsExampleRuns() {
        SKIP_ON_WINDOWS("a compiler");
        const Workspace workspace;
        const Scene scene = sceneOf({assortedScene(64).splines[3]});
        Scene saved = scene;
        saved.splines[0].id = 1;
        workspace.write("road.batten", saved);
        workspace.write("posts.comp", exampleIn("glsl"));
        workspace.write("posts.cpp", exampleIn("cpp"));
        QCOMPARE(workspace.batten({"bake", "road.batten", "-o", "road.btable"}).status, 0);
        QCOMPARE(workspace.batten({"shaders", "-o", "."}).status, 0);
        const Finished compiled = workspace.run(BATTEN_COMPILER, {"posts.cpp", "-lepoxy", "-o", "posts"});
        QVERIFY2(compiled.status == 0, compiled.err.c_str());
        const Finished ran = workspace.run(workspace.path("posts"), {});
        QCOMPARE(ran.status, 0);

        std::istringstream printed(ran.out);
        for (int post = 0; post < 10; ++post) {
            Vec3 position(0);
            QVERIFY(printed >> position.x >> position.y >> position.z);
            const Frame frame = Curve(scene.splines[0]).frameAtDistance(2.0 * post);
            CHECK_NEAR(position, frame.position + frame.right() * 3.0 * frame.scale.x, 0.001);
        }
    }

    void verbsAnswerFromTheTableWhateverTheFlag() {
        const Workspace workspace;
        SceneSpline spline = track();
        spline.enabled = false;
        spline.density.samplesPerSegment = 2;
        workspace.write("track.batten", sceneOf({spline}));
        const Curve curve(spline);
        const Table table = bake(spline);
        const auto ask = [&](const QStringList& words) {
            return workspace.batten(words + QStringList{"track.batten", "--gpu", "--json"}).json().at(0);
        };
        CHECK_NEAR(toVec3(ask({"sample", "--alpha=0.125"})["position"]),
                   Vec3(table.samples[1].position + table.samples[2].position) / 2.0, 1e-4);
        CHECK_NEAR(toVec3(ask({"sample", "--distance=30", "--smooth"})["position"]), curve.frameAtDistance(30).position,
                   1e-3);
        CHECK_NEAR(toVec3(ask({"sample", "--key=7.5", "--wrap"})["derivative"]), curve.frameAtKey(1.5).derivative,
                   1e-4);
        const nlohmann::json found = ask({"nearest", "--to=70,9,-20"});
        CHECK_NEAR(found["gap"].get<double>(), nearest(curve, {70, 9, -20}).gap, 1e-4);
        CHECK_NEAR(found["alpha"].get<double>(), nearest(curve, {70, 9, -20}).alpha, 1e-5);
    }

    void verbsNeverFallBack_data() {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("value");
        QTest::newRow("old driver") << "MESA_GL_VERSION_OVERRIDE"
                                    << "3.3";
        QTest::newRow("no driver") << "__EGL_VENDOR_LIBRARY_FILENAMES"
                                   << "missing.json";
    }

    void verbsNeverFallBack() {
        SKIP_ON_WINDOWS("Mesa's settings");
        QFETCH(QString, variable);
        QFETCH(QString, value);
        Workspace workspace;
        workspace.write("track.batten", sceneOf({track()}));
        workspace.environment.insert(variable, value);
        for (const QStringList& words : {QStringList{"sample", "--key=1"}, {"nearest", "--to=0,0,0"}}) {
            const Finished refused = workspace.batten(words + QStringList{"track.batten", "--gpu", "--json"});
            QCOMPARE(refused.status, 1);
            QCOMPARE(refused.out, "");
            CHECK_CONTAINS(refused.err, "there is no OpenGL context");
        }
    }

    void theTextureHoldsTheSamples() {
        const Workspace workspace;
        for (const int density : {2, 256}) {
            const Scene scene = assortedScene(density);
            const Table table = bake(scene.enabledSplines());
            workspace.write("all.batten", scene);
            QCOMPARE(workspace.batten({"bake", "all.batten", "-o", "all.exr"}).status, 0);

            Imf::InputFile file(qPrintable(workspace.path("all.exr")));
            const auto width = std::size_t(file.header().dataWindow().max.x) + 1;
            const auto height = std::size_t(file.header().dataWindow().max.y) + 1;
            QCOMPARE(width, std::min<std::size_t>(4096, 4 * table.samples.size()));
            QCOMPARE(height, (table.samples.size() + 1023) / 1024);
            std::vector<SampleRecord> read(width * height / 4);
            Imf::FrameBuffer channels;
            char* first = reinterpret_cast<char*>(read.data());
            for (const char* name : {"R", "G", "B", "A"})
                channels.insert(name, Imf::Slice(Imf::FLOAT, std::exchange(first, first + 4), 16, 16 * width));
            file.setFrameBuffer(channels);
            file.readPixels(0, int(height) - 1);
            QCOMPARE(std::memcmp(read.data(), table.samples.data(), 64 * table.samples.size()), 0);
            const auto metadata =
                nlohmann::json::parse(file.header().typedAttribute<Imf::StringAttribute>("batten").value());
            QCOMPARE(metadata["splines"][2]["sampleOffset"].get<std::uint32_t>(), table.splines[2].sampleOffset);
        }
    }

    void boundsAreWrittenOnRequest() {
        const Workspace workspace;
        workspace.write("bend.batten", sceneOf({splineThrough({{0, 0, 0}, {4, 1, 0}, {4, 0, 9}}, PointMode::Linear)}));
        QCOMPARE(workspace.batten({"bake", "bend.batten", "-o", "bend.btable", "--bounds"}).status, 0);
        const std::string bytes = workspace.read("bend.btable.bounds");
        std::array<BoundsRecord, 3> records;
        QCOMPARE(bytes.size(), sizeof records);
        std::memcpy(static_cast<void*>(records.data()), bytes.data(), bytes.size());
        CHECK_NEAR(Vec3(records[1].low), Vec3(0), 1e-5);
        CHECK_NEAR(Vec3(records[1].high), Vec3(4, 1, 9), 1e-5);
    }
};

BATTEN_TEST(HandingOutTest)

} // namespace batten::test

#include "handing_out_test.moc"
