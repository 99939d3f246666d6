#include "gpu/headless_context.h"
#include "gpu/offscreen_target.h"
#include "model/build/profile_edits.h"
#include "tests/support/checks.h"
#include "tests/support/parts.h"
#include "tests/support/splines.h"
#include "viewport/render/renderer.h"
#include "viewport/stage/daylight.h"
#include "viewport/stage/stage_change.h"
#include "viewport/stage/terrain_chunks.h"
#include "viewport/tools/spline_colors.h"

#include <QImage>

#include <random>

namespace batten::test {

/// The renderer without a window.
class ShadingTest : public QObject {
    Q_OBJECT

    gpu::HeadlessContext context_{gpu::HeadlessContext::Need::Drawing};

    /// 200 by 160 pixels, and from the top 4 to a metre.
    struct Studio {
        explicit Studio(const Effort& effort = Effort::atOnce(16)) : renderer(effort) {
            camera.resize({200, 160});
            camera.setView(View::Top);
            camera.zoom(0.25 / camera.metresPerPixel(Vec3(0)), Vec3(0));
            options.stage = {[this](const PixelSize&, Stage& all) { all = stage; }};
        }

        QImage frame(const Scene& scene = {}) {
            const gpu::OffscreenTarget target(camera.size());
            improves = renderer.draw(Document(scene), camera, options);
            return QImage(target.read().data(), 200, 160, QImage::Format_RGBX8888).mirrored();
        }
        QImage lastFrame() {
            QImage image = frame();
            for (int frames = 0; improves && frames < 500; ++frames)
                image = frame();
            return image;
        }
        QColor at(const QImage& image, const Vec3& position) const {
            const glm::ivec2 pixel = camera.project(position).value_or(Vec2(0));
            return image.pixelColor(pixel.x, pixel.y);
        }

        Renderer renderer;
        Camera camera;
        ViewOptions options{.grid = false, .indices = false, .names = false};
        Stage stage;
        bool improves = false;
    };

    static StagedMesh block(const Vec3& size, const Vec3& middle,
                            const Material& material = {.color = {0.5, 0.5, 0.5, 1}}) {
        return {.full = Drawable::of(std::make_shared<Model>(Model{{{boxMesh(size), material}}}), middle)};
    }
    static StagedMesh floor() { return block({100, 2, 100}, {0, -1, 0}); }

    /// 601 steps of 32 triangles, in five patches.
    static StagedMesh pipeOfRadius(double radius) {
        SceneSpline spline = splineThrough({{-24, 0, 0}, {24, 0, 0}});
        spline.parts = partsOf({{.profile = circleProfile(radius, 16), .spacing = 0.08, .loop = true}});
        return {.full = Drawable::of(buildSpline(spline))};
    }

    static std::shared_ptr<const HeightField> fieldOf(int side, const std::function<double(int, int)>& height) {
        HeightFieldBuilder builder(side, side);
        std::vector<float> values(side);
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column)
                values[column] = float(height(column, row));
            builder.setRow(row, values);
        }
        return builder.finish(Vec3(1 - side, 0, 1 - side) / 2.0);
    }

private Q_SLOTS:
    void cleanup() { QCOMPARE(glGetError(), GLenum(GL_NO_ERROR)); }

    void aPillarShowsFromAboveOnAFloorOfItsColour() {
        Studio studio;
        studio.stage = {floor(), block({4, 10, 4}, {0, 5, 0})};
        const QImage image = studio.frame();
        const int open = studio.at(image, {18, 0, 12}).lightness();
        CHECK_NEAR(studio.at(image, {-18, 0, -12}).lightness(), open, 1);
        CHECK_NEAR(studio.at(image, {0, 10, 0}).lightness(), open, 1);
        for (const Vec3& foot : {Vec3(2.1, 0, 0), Vec3(-2.1, 0, 0), Vec3(0, 0, 2.1), Vec3(0, 0, -2.1)})
            QVERIFY(studio.at(image, foot).lightness() < 0.7 * open);
    }

    /// It is a quarter of a pixel wide, so a single sample shows it in dashes.
    void aThinWireIsAnUnbrokenLine() {
        Studio studio;
        studio.stage = {block({60, 0.06, 0.06}, Vec3(0), {.color = Vec4(1)})};
        studio.stage[0].transform = glm::mat4_cast(glm::angleAxis(0.1, axisY));
        const QImage image = studio.frame();
        for (int x = 5; x < 195; ++x) {
            int light = 0;
            for (int y = 0; y < 160; ++y)
                light += image.pixelColor(x, y).red() - image.pixelColor(0, 0).red();
            CHECK_NEAR(std::round(16 * light / (255.0 - image.pixelColor(0, 0).red())), 4, 2); // Of 16 samples.
        }
    }

    void shadowsFallAwayFromTheSun_data() {
        QTest::addColumn<int>("role");
        QTest::addColumn<bool>("hasFloor");
        QTest::newRow("a part on the plain") << int(StagedMesh::Role::Parts) << false;
        QTest::newRow("a reference on a part") << int(StagedMesh::Role::Reference) << true;
    }
    void shadowsFallAwayFromTheSun() {
        QFETCH(int, role);
        QFETCH(bool, hasFloor);
        Studio studio;
        studio.options.shading = Shading::Daylight;
        studio.stage = {block({4, 0.2, 4}, {0, 12, 0}), hasFloor ? floor() : block(Vec3(1), {-20, 0.5, 0})};
        studio.stage[0].role = StagedMesh::Role(role);
        const Vec3 shadow = Vec3(0, 12, 0) - towardsSun() * (12 / towardsSun().y);
        for (const View view : {View::Top, View::Perspective}) {
            studio.camera.setView(view);
            const QImage image = studio.frame();
            const int sunny = studio.at(image, -shadow).lightness();
            QVERIFY(studio.at(image, shadow).lightness() < 0.7 * sunny);
            QVERIFY(studio.at(image, shadow + axisX * 1.3).lightness() < 0.7 * sunny);
            CHECK_NEAR(studio.at(image, shadow + axisX * 3.0).lightness(), sunny, 6);
        }
    }

    void aCurveIsDimmedOnlyBehindAMesh() {
        const Scene scene = sceneOf({splineThrough({{-20, 0, 0}, {20, 0, 0}})});
        Studio studio;
        studio.stage = {floor(), block({10, 6, 10}, {8, 3, 0})};
        for (const View view : {View::Top, View::Perspective}) {
            studio.camera.setView(view);
            const QImage image = studio.frame(scene);
            const auto blueness = [&](double x) {
                return studio.at(image, {x, 0, 0}).blue() - studio.at(image, {x, 0, 0}).red();
            };
            const Color ink = splineColor(scene.splines[0]);
            CHECK_NEAR(blueness(-10), ink.blue - ink.red, 15);
            CHECK_NEAR(blueness(8), 0.3 * (ink.blue - ink.red), 10);
        }
        studio.options.overlays = false;
        QCOMPARE(studio.frame(scene), studio.frame());
    }

    void theSelectionHasAnOutline() {
        Studio studio;
        studio.stage = {floor(), block({10, 2, 10}, {0, 1, 0})};
        const QImage plain = studio.frame();
        studio.stage[1].outlined = {0};
        const QImage image = studio.frame();
        const QColor rim = studio.at(image, {5.1, 0, 0});
        QVERIFY2(rim.red() > 200 && rim.blue() < 110, qPrintable(rim.name()));
        for (const double x : {0, 4, 7})
            QCOMPARE(studio.at(image, {x, 0, 0}), studio.at(plain, {x, 0, 0}));
    }

    void aBareCurveShowsItsBank() {
        Studio studio;
        studio.camera.setView(View::Front);
        const auto inkBelow = [&](double roll) {
            Scene scene = sceneOf({splineThrough({{-20, 0, 0}, {20, 0, 0}})});
            for (Point& point : scene.splines[0].points)
                point.roll = roll;
            const QImage image = studio.frame(scene);
            int pixels = 0;
            for (int x = 0; x < 200; ++x)
                pixels += image.pixelColor(x, 88) != image.pixelColor(0, 0) ? 1 : 0;
            return pixels;
        };
        QCOMPARE(inkBelow(0), 0);
        QCOMPARE(inkBelow(20), 0); // A tie reaches 11 sin 20° = 3.8 pixels down.
        QVERIFY(inkBelow(70) >= 10);
    }

    void thePointUnderAPixelIsOnTheMesh() {
        Studio studio;
        studio.stage = {block({10, 6, 10}, {0, 3, 0})};
        for (const View view : {View::Top, View::Perspective}) {
            studio.camera.setView(view);
            studio.frame();
            const Vec3 top(2, 6, -1);
            CHECK_NEAR(studio.renderer.pointUnder(0, studio.camera.project(top).value()).value_or(Vec3(0)), top, 0.3);
            QVERIFY(!studio.renderer.pointUnder(0, {2, 2}));
        }
    }

    void aStillViewIsRefinedToThePictureThatIsDrawnAtOnce() {
        for (const Shading shading : {Shading::Solid, Shading::Daylight, Shading::Wireframe, Shading::Checker}) {
            Studio atOnce;
            Studio gradual({6000, 1'000'000, 1});
            atOnce.options.shading = gradual.options.shading = shading;
            atOnce.stage = gradual.stage = {pipeOfRadius(2)};
            const QImage whole = atOnce.frame();
            QVERIFY(!atOnce.improves);
            gradual.options.moving = true;
            for (int frames = 0; frames < 3; ++frames)
                gradual.frame();
            const QImage draft = gradual.frame();
            QVERIFY(gradual.improves && draft != whole);
            QCOMPARE(gradual.frame(), draft);
            gradual.options.moving = false;
            QCOMPARE(gradual.lastFrame(), whole);
            QVERIFY(!gradual.improves);
        }
    }

    void aLargeMeshIsReplacedWithoutAFlicker() {
        Studio studio({6000, 1'000'000, 1});
        studio.stage = {pipeOfRadius(1)};
        const QImage thin = studio.lastFrame();
        studio.stage = {pipeOfRadius(3)};
        for (const bool stillThin : {true, true, false}) {
            const QImage image = studio.frame();
            QCOMPARE(image == thin, stillThin);
            for (const double x : {-20, 20})
                QCOMPARE(studio.at(image, {x, 0, 2}) == image.pixelColor(0, 0), stillThin);
        }
    }

    void aMeshThatTakesSeveralFramesStillFollowsADrag() {
        Studio studio({6000, 1'000'000, 1});
        studio.stage = {pipeOfRadius(0.5)};
        studio.lastFrame();
        studio.options.moving = true;
        // It takes three frames, and then shows where it was in the first of them.
        for (int step = 1; step <= 9; ++step) {
            studio.stage[0].transform[3].z = 2 * step;
            const QImage image = studio.frame();
            const int shown = step < 3 ? 0 : step / 3 * 3 - 2;
            for (int place = 0; place <= 9; ++place)
                QCOMPARE(studio.at(image, {0, 0, 2 * place}) != image.pixelColor(0, 0), place == shown);
        }
    }

    void aSmallEditBesideALargeMeshShowsAtOnce() {
        Studio studio({6000, 1'000'000, 1});
        studio.stage = {pipeOfRadius(1), block(Vec3(2), {0, 0, 15})};
        const QColor backdrop = studio.lastFrame().pixelColor(0, 0);
        studio.options.moving = true;
        for (int step = 1; step < 7; ++step) {
            studio.stage[1] = block(Vec3(2), {3 * step, 0, 15});
            const QImage image = studio.frame();
            QVERIFY(studio.at(image, {20, 0, 0}) != backdrop);
            QCOMPARE(studio.at(image, {3 * step - 3, 0, 15}), backdrop);
            QVERIFY(studio.at(image, {3 * step, 0, 15}) != backdrop);
        }
    }

    void aPartlyRedrawnFrameEqualsAWholeOne_data() {
        QTest::addColumn<int>("shading");
        QTest::addColumn<int>("view");
        QTest::addColumn<int>("trianglesAFrame");
        QTest::newRow("solid") << int(Shading::Solid) << int(View::Perspective) << 6000;
        QTest::newRow("from the top") << int(Shading::Checker) << int(View::Top) << 6000;
        QTest::newRow("with shadows") << int(Shading::Daylight) << int(View::Perspective) << 6000;
        QTest::newRow("more than a frame's work") << int(Shading::Solid) << int(View::Perspective) << 200;
    }
    void aPartlyRedrawnFrameEqualsAWholeOne() {
        QFETCH(int, shading);
        QFETCH(int, view);
        QFETCH(int, trianglesAFrame);
        const Effort effort{std::size_t(trianglesAFrame), 1'000'000, 1, 4};
        Studio edited(effort);
        Studio fresh(effort);
        for (Studio* studio : {&edited, &fresh}) {
            studio->camera.setView(View(view));
            studio->options.shading = Shading(shading);
            studio->options.moving = true;
        }
        const auto draftOf = [&](Studio& studio, const Scene& scene) {
            for (int frames = 0; frames < 300 / trianglesAFrame * 2; ++frames)
                studio.frame(scene);
            return studio.frame(scene);
        };

        // Each block has a height of its own, so that no two surfaces tie for a pixel.
        std::mt19937 engine(7);
        const auto somewhere = [&](double y) { return Vec3(int(engine() % 37) - 18, y, int(engine() % 29) - 14); };
        int made = 0;
        const auto anyBlock = [&] { return block({3, 0.05, 2}, somewhere(0.5 + 0.1 * made++)); };
        Stage& stage = edited.stage;
        stage = {block({44, 1, 20}, {0, -0.5, 0}),
                 block({30, 0.1, 9}, {0, 6, 2}, {.color = {0, 0, 1, 0.5}, .blended = true})};
        std::generate_n(std::back_inserter(stage), 24, anyBlock);
        Scene scene = sceneOf({splineThrough({{-20, 1, 0}, {0, 2, 9}, {20, 1, 0}}),
                               splineThrough({{-9, 1, -9}, {-3, 2, -6}, {3, 1, -9}})});
        QImage before = draftOf(edited, scene);
        for (int step = 0; step < 16; ++step) {
            const auto chosen = stage.begin() + 2 + int(engine() % 3);
            if (step % 4 == 0)
                stage.insert(chosen, anyBlock());
            else if (step % 4 == 1)
                *chosen = anyBlock();
            else if (step % 4 == 2)
                stage.erase(chosen);
            else
                scene.splines[step / 4 % 2].points[1].position += Vec3(1, 0, -1);
            const QImage image = draftOf(edited, scene);
            // Another backdrop leaves nothing to build on.
            fresh.stage = stage;
            fresh.options.lightBackdrop = true;
            fresh.frame(scene);
            fresh.options.lightBackdrop = false;
            QVERIFY2(image == draftOf(fresh, scene), qPrintable(QString("step %1").arg(step)));
            QVERIFY(step % 2 == 0 || image != before);
            before = image;
        }
        edited.options.moving = fresh.options.moving = false;
        QCOMPARE(edited.lastFrame(), fresh.lastFrame());
    }

    void aStretchTakenFromALargeMeshGoesAndComesBack() {
        Studio studio({30'000, 1'000'000, 1});
        const StagedMesh whole = pipeOfRadius(2);
        studio.stage = {whole};
        studio.options.moving = true;
        const QImage unbroken = studio.frame();
        Patches rest = *whole.full.patches;
        const Vec3 gap = rest[2].bounds.centre();
        rest.erase(rest.begin() + 2);
        studio.stage[0].full.patches = std::make_shared<Patches>(rest);
        studio.stage.push_back(block(Vec3(1), {-15, 4, 0}));
        for (int step = 0; step < 4; ++step) {
            studio.stage.resize(2);
            studio.stage.push_back(block(Vec3(1), {-15 + step, 5, 0}));
            const Renderer::Tally before = studio.renderer.tally();
            const QImage image = studio.frame();
            QCOMPARE(studio.at(image, gap), image.pixelColor(0, 0));
            QVERIFY(step < 2 || studio.renderer.tally().trianglesDrawn - before.trianglesDrawn == 12);
        }
        studio.stage = {whole};
        QCOMPARE(studio.frame(), unbroken);
    }

    void anEditCostsTheSameHoweverMuchIsInView() {
        constexpr std::size_t bytesOfABlock = 24 * sizeof(Vertex) + 36 * 4 + 10 * 4; // With its one copy.
        for (const int side : {10, 50}) {
            Studio studio({6000, 1'000'000, 1, 1});
            for (int i = 0; i < side * side; ++i)
                studio.stage.push_back(block(Vec3(0.5), Vec3(i % side - side / 2, 0, i / side - side / 2) * 0.7));
            studio.lastFrame();
            QCOMPARE(studio.renderer.tally().bytesUploaded, bytesOfABlock * side * side);
            studio.options.moving = true;
            for (int step = 0; step < 6; ++step) {
                const Renderer::Tally before = studio.renderer.tally();
                studio.stage[side * (side + 1) / 2] = block(Vec3(0.5), {0.1 * step, 1, 0});
                for (int frames = 0; frames < 3; ++frames)
                    studio.frame();
                const Renderer::Tally after = studio.renderer.tally();
                QCOMPARE(after.bytesUploaded - before.bytesUploaded, bytesOfABlock);
                // The first step also draws what lies round it, which is then kept.
                QVERIFY(step == 0 || after.trianglesDrawn - before.trianglesDrawn == 12);
            }
        }
    }

    void terrainIsAsFineAsTheViewNeeds() {
        const auto field = fieldOf(1025, [](int column, int row) { return std::sin(column / 9.0) + row / 50.0; });
        TerrainChunks chunks;
        const auto stageAt = [&](const PixelSize& pixelSize) {
            Stage stage;
            chunks.addTo(stage, *field, nullptr, pixelSize);
            return stage;
        };
        QCOMPARE(stageAt([](const Box&) { return 10.0; }).size(), 1U);
        QCOMPARE(stageAt([](const Box&) { return 2.0; }).size(), 16U);
        const auto nearTheMiddle = [](const Box& box) { return std::sqrt(box.gapSquared({0, 12, 0})) / 200; };
        const Stage stage = stageAt(nearTheMiddle);
        QVERIFY(stage == stageAt(nearTheMiddle));
        double area = 0;
        for (const StagedMesh& chunk : stage) {
            const Vec3 size = chunk.full.built->bounds().size();
            area += size.x * size.z;
            QVERIFY(size.x == 32 || chunk.full.built->bounds().gapSquared({0, 12, 0}) > 100);
        }
        QCOMPARE(area, 1024.0 * 1024);
    }

    void aDentRemakesOnlyTheChunksThatShowIt() {
        const auto dentedAt = [](int spot) {
            return fieldOf(129, [=](int column, int row) { return column == spot && row == 80 ? 1 : 2; });
        };
        const auto closeUp = [](const Box&) { return 0.01; };
        TerrainChunks chunks;
        Stage before;
        chunks.addTo(before, *dentedAt(-1), nullptr, closeUp);
        // In the middle of a chunk; then beside its neighbour, whose normals lean to it.
        for (const auto& [spot, remade] : {std::pair(48, 1U), {63, 2U}}) {
            Stage after;
            chunks.addTo(after, *dentedAt(spot), nullptr, closeUp);
            QCOMPARE(StageChange(std::exchange(before, after), after).come.size(), remade);
        }
    }

    void coarseTerrainNeverCoversADeck() {
        // A slot three samples wide and 5 m deep, which falls between the vertices of every coarse level.
        const auto isSlot = [](int row) { return row >= 149 && row <= 151; };
        const auto source = fieldOf(257, [&](int, int row) { return isSlot(row) ? -5 : 0; });
        HeightField::Tiles tiles = source->tiles();
        for (int column = 0; column < 4; ++column) {
            auto tile = std::make_shared<HeightTile>(*source->tile(column, 2));
            for (std::size_t i = 0; i < tile->values.size(); ++i)
                tile->marks.push_back(isSlot(128 + int(i) / HeightTile::side) ? GroundMark::deck : 0);
            tiles[8 + column] = tile;
        }
        const HeightField field(source->grid(), tiles);
        Studio studio;
        TerrainChunks chunks;
        for (const double pixel : {0.3, 1.0, 5.0}) {
            studio.stage = {block({200, 0.02, 2}, {0, -4.9, 22}, {.color = {1, 0, 1, 1}})};
            chunks.addTo(studio.stage, field, nullptr, [&](const Box&) { return pixel; });
            studio.camera.aimAt({0, 0, 22}, studio.camera.distance());
            const QImage image = studio.frame();
            for (int x = -20; x <= 20; ++x)
                QVERIFY(studio.at(image, {x, 0, 22}).green() < 30);
        }
    }

    void theTopViewHasContours() {
        // It climbs 1 m in 8, or 32 pixels. Its 16 m of relief are given a line for each metre.
        const auto field = fieldOf(129, [](int column, int) { return column / 8.0; });
        Studio studio;
        TerrainChunks().addTo(studio.stage, *field, nullptr, [](const Box&) { return 0.1; });
        const QImage lined = studio.frame();
        studio.options.overlays = false;
        const QImage plain = studio.frame();
        for (int x = -16; x <= 16; x += 2) {
            const Vec3 spot(x + 0.05, 0, 0);
            QCOMPARE(studio.at(lined, spot).lightness() < studio.at(plain, spot).lightness() - 3, x % 8 == 0);
        }
    }
};

BATTEN_TEST(ShadingTest)

} // namespace batten::test

#include "shading_test.moc"
