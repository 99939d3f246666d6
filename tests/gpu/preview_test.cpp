#include "gpu/headless_context.h"
#include "gpu/offscreen_target.h"
#include "model/build/profile_edits.h"
#include "model/curve/sampler.h"
#include "tests/gpu/comparison.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"
#include "viewport/tables/table_preview.h"

namespace batten::test {

/// The preview without a window: what it uploads, what its two readers compute, and what its pass draws.
class PreviewTest : public QObject {
    Q_OBJECT

    gpu::HeadlessContext context_{gpu::HeadlessContext::Need::Compute, true};
    std::string driverErrors_;

    static std::vector<gpu::UploadSource> sourcesOf(const Scene& scene) {
        std::vector<gpu::UploadSource> sources;
        for (const Spline& spline : scene.splines)
            sources.push_back({spline.id, spline.id, spline});
        return sources;
    }

    static std::shared_ptr<const gpu::Upload> uploadOf(const Scene& scene) {
        return std::make_shared<gpu::Upload>(gpu::prepareUpload(sourcesOf(scene), {}, {}));
    }

    static Camera cameraOn(const Curve& curve, View view) {
        Camera camera;
        camera.setView(view);
        camera.frame(curve.bounds());
        return camera;
    }

    static std::vector<Station> locate(TableReader& reader, StationKind kind, const std::vector<TableQuery>& queries) {
        const gpu::Buffer buffer;
        reader.locate(kind, queries, buffer);
        std::vector<Station> stations(queries.size());
        gpu::readBack<Station>(buffer, stations);
        return stations;
    }

    static std::optional<TableHit> await(const std::unique_ptr<TableReader::Search>& search) {
        glFinish();
        return search->isDone() ? search->hit() : std::nullopt;
    }

private Q_SLOTS:
    void initTestCase() {
        GLint flags = 0;
        glGetIntegerv(GL_CONTEXT_FLAGS, &flags);
        QVERIFY(flags & GL_CONTEXT_FLAG_DEBUG_BIT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(
            [](GLenum, GLenum type, GLuint, GLenum, GLsizei, const GLchar* message, const void* errors) {
                if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR)
                    static_cast<std::string*>(const_cast<void*>(errors))->append(message);
            },
            &driverErrors_);
        // A mistake on purpose shows that the driver does report.
        glEnable(GL_TRIANGLES);
        QCOMPARE(glGetError(), GLenum(GL_INVALID_ENUM));
        QVERIFY(!std::exchange(driverErrors_, {}).empty());
    }

    void cleanup() { QCOMPARE(QString::fromStdString(std::exchange(driverErrors_, {})), ""); }

    void anUploadIsTheBakedTable() {
        const Scene scene = assortedScene(8);
        const gpu::Upload first = gpu::prepareUpload(sourcesOf(scene), {}, {});
        // The second keeps all but one from the first, and that one is baked to another size.
        Scene changed = scene;
        changed.splines[1].density.samplesPerSegment = 30;
        std::vector<gpu::UploadSource> sources = sourcesOf(changed);
        sources[1].revision = 99;
        sources[0].spline = sources[4].spline = std::nullopt;
        const gpu::Upload second = gpu::prepareUpload(sources, first, {});
        const Table expected = bake(changed.enabledSplines());
        const auto same = [](const auto& a, const auto& b) {
            return std::ranges::equal(std::as_bytes(std::span(a)), std::as_bytes(std::span(b)));
        };
        QVERIFY(same(second.table.splines, expected.splines));
        QVERIFY(same(second.table.points, expected.points));
        QVERIFY(same(second.table.samples, expected.samples));
        QVERIFY(second.splines[2].curve == first.splines[2].curve);
        QCOMPARE(second.bytesOf(0), 160U + 6 * 64 + 49 * 64);
    }

    void aSplineThatDoesNotFitIsLeftOutByName() {
        Scene scene = assortedScene(8);
        scene.splines[1].density.interval = 1e-9;
        const gpu::Upload upload = gpu::prepareUpload(sourcesOf(scene), {}, gpu::DriverLimits::current());
        QCOMPARE(upload.splines.size(), scene.splines.size() - 1);
        QCOMPARE(upload.refused.at(0).id, scene.splines[1].id);
        CHECK_CONTAINS(upload.refused[0].reason, scene.splines[1].name);
        CHECK_CONTAINS(upload.refused[0].reason, "driver's limit");
    }

    void cellsCoverWhatIsInViewAndNoMore() {
        const auto upload = uploadOf(sceneOf({longRoad(5000)}));
        const std::span<const SampleRecord> entries = upload->table.samples;
        for (const View view : {View::Perspective, View::Top}) {
            Camera camera = cameraOn(*upload->splines[0].curve, view);
            for (const double zoom : {1.0, 0.05, 0.05}) {
                camera.zoom(zoom, entries[30'000].position);
                const auto cells =
                    cellsInView(upload->table, std::array{std::size_t{0}}, camera, camera.region(), 6, 900);
                QVERIFY(cells.size() <= 900);
                std::vector<bool> covered(entries.size());
                for (const TableQuery& cell : cells)
                    std::fill(covered.begin() + cell.entry, covered.begin() + cell.nextEntry + 1, true);
                for (std::size_t i = 0; i < entries.size(); ++i) {
                    const auto pixel = camera.project(entries[i].position);
                    QVERIFY(covered[i] || !pixel || !camera.region().contains(*pixel));
                }
                QCOMPARE(std::ranges::count(covered, false) > 0, zoom < 1);
            }
        }
    }

    void bothReadersGiveTheSameStations() {
        Scene scene = assortedScene(4);
        scene.splines.push_back(splineThrough({{0, 0, 0}, {3, 0, 0}, {3, 0, 7}}, PointMode::Linear));
        scene.splines.back().density.samplesPerSegment = 2;
        scene.assignIds();
        const auto upload = uploadOf(scene);
        const std::array readers{makeComputeReader(), makeCpuReader()};
        for (const auto& reader : readers)
            reader->setUpload(upload);
        for (std::size_t spline = 0; spline < upload->splines.size(); ++spline) {
            std::vector<TableQuery> queries;
            for (int i = 0; i + 1 < int(upload->table.splines[spline].sampleCount); ++i)
                queries.push_back({int(spline), i, i + 1, 0.37F * float(i)});
            for (const StationKind kind : {StationKind::Cell, StationKind::AtDistance, StationKind::AtKey}) {
                const std::vector<Station> computed = locate(*readers[0], kind, queries);
                const std::vector<Station> expected = locate(*readers[1], kind, queries);
                for (std::size_t i = 0; i < queries.size(); ++i) {
                    CHECK_NEAR(Vec3(computed[i].position), Vec3(expected[i].position), 1e-4);
                    CHECK_NEAR(Vec3(computed[i].next), Vec3(expected[i].next), 1e-4);
                    CHECK_NEAR(Vec3(computed[i].tangent), Vec3(expected[i].tangent), 1e-4);
                    CHECK_NEAR(Vec3(computed[i].scale), Vec3(expected[i].scale), 1e-4);
                    CHECK_NEAR(computed[i].roll, expected[i].roll, 1e-3);
                    CHECK_NEAR(computed[i].error, expected[i].error, 1e-3);
                    if (kind != StationKind::AtKey)
                        CHECK_NEAR(Vec3(computed[i].up), Vec3(expected[i].up), 1e-4);
                }
                // The colours' worst error is the panel's, which a search of its own has found.
                if (const double worst = upload->splines[spline].worst.metres; kind == StationKind::Cell)
                    CHECK_NEAR(std::ranges::max(computed, {}, &Station::error).error, worst, 0.07 * worst);
            }
        }
    }

    void bothReadersFindAndPick() {
        const auto upload = uploadOf(assortedScene(2));
        const Curve& curve = *upload->splines[4].curve;
        const std::array shown{std::size_t{1}, std::size_t{4}};
        for (const auto& reader : {makeComputeReader(), makeCpuReader()}) {
            reader->setUpload(upload);
            for (const double key : {0.9, 2.3, 3.71}) {
                const Frame frame = curve.frameAtKey(key);
                const auto found = await(reader->findNearest(frame.position + frame.up * 0.5));
                QVERIFY(found);
                QCOMPARE(found->spline, upload->splines[4].id);
                CHECK_NEAR(found->distance, frame.distance, 1e-3);
                CHECK_NEAR(found->gap, 0.5, 1e-4);
                for (const View view : {View::Perspective, View::Top}) {
                    const Camera camera = cameraOn(curve, view);
                    const auto picked = await(reader->pick(shown, camera, *camera.project(frame.position)));
                    QVERIFY(picked);
                    CHECK_NEAR(picked->distance, frame.distance, 0.01);
                    QVERIFY(!await(reader->pick(shown, camera, Vec2(2, 2))));
                }
            }
        }
    }

    void thePassDrawsTheTableInTheColourOfItsError_data() {
        QTest::addColumn<bool>("onGpu");
        QTest::newRow("compute") << true;
        QTest::newRow("CPU") << false;
    }

    void thePassDrawsTheTableInTheColourOfItsError() {
        QFETCH(bool, onGpu);
        Scene scene = sceneOf({track(), splineThrough({}), splineThrough({{0, 0, 9}})});
        scene.splines[0].density.samplesPerSegment = 2;
        const Document document(scene);
        const Camera camera = cameraOn(document.curve(scene.splines[0].id), View::Perspective);
        const DrawContext context{document, camera, {}, 1, camera.viewProjection({})};
        const gpu::OffscreenTarget target(camera.size());
        glViewport(0, 0, int(camera.size().x), int(camera.size().y));
        TablePreview preview{
            .upload = uploadOf(scene), .probe = Vec3(30, 9, -20), .cursor = [&] { return camera.project(Vec3(0)); }};
        const auto pass = makeTablePass(preview);
        preview.onGpu = onGpu;
        pass->draw(context);
        glFinish();
        pass->draw(context);
        QVERIFY(preview.probed && preview.underCursor);
        CHECK_NEAR(preview.probed->found.position, preview.probed->exact.position, 1e-3);
        CHECK_NEAR(preview.underCursor->position, Vec3(0), 0.01);

        preview.frames = preview.markers = false;
        const SampleRecords& entries = preview.upload->table.samples;
        const glm::ivec2 pixel = *camera.project((entries[3].position + entries[4].position) / 2.0F);
        const double error = TableError(*preview.upload->splines[0].curve).inCell(13, 3).metres;
        for (std::size_t grade = 0; grade < 3; ++grade) {
            preview.tolerance = error / std::array{0.8, 2.0, 5.0}[grade];
            glClear(GL_COLOR_BUFFER_BIT);
            pass->draw(context);
            const std::vector<std::uint8_t> bytes = target.read();
            const auto at = std::size_t(4 * ((int(camera.size().y) - 1 - pixel.y) * int(camera.size().x) + pixel.x));
            CHECK_NEAR(Vec3(bytes[at], bytes[at + 1], bytes[at + 2]) / 255.0, Vec3(palette::tableErrors[grade]), 0.02);
        }
        preview.upload.reset();
        pass->draw(context);
        QCOMPARE(preview.failure, "");
    }
};

BATTEN_TEST(PreviewTest)

} // namespace batten::test

#include "preview_test.moc"
