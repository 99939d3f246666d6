#include "io/save.h"
#include "model/curve/nearest.h"
#include "model/scene/deck.h"
#include "tests/io/imports.h"
#include "tests/support/materials.h"
#include "tests/support/parts.h"
#include "tests/support/shots.h"

#include <QRegularExpression>

namespace batten::test {

/// What we write, read by our own reader. current_engines/openusd has OpenUSD read it.
class UsdExportTest : public QObject {
    Q_OBJECT

    static std::string written(const Scene& scene, const io::ExportOptions& options = {},
                               const Progress& progress = {}) {
        const Workspace work;
        io::save(scene, work.path("out.usda"), *io::findWriter("usda", io::Content::Curves), options, progress);
        return work.read("out.usda");
    }

    static qsizetype countOf(const std::string& text, const char* part) {
        return QByteArray::fromStdString(text).count(part);
    }

    /// The worst metres off the curve, degrees of up and metres of an edge.
    static Vec3 mismatch(const SceneSpline& ours, const SceneSpline& back) {
        const Curve truth(ours);
        const Curve curve(back);
        Vec3 worst(std::abs(truth.length() - curve.length()), 0, 0);
        for (int step = 0; step < 200; ++step) {
            const Frame wanted = truth.frameAtDistance(truth.length() * (step + 0.37) / 200);
            const Frame found = curve.frameAtDistance(wanted.distance);
            Vec2 edges = Deck(truth, ours).widthsAt(wanted);
            edges = truth.mirrored() ? Vec2(edges.y, edges.x) : edges;
            worst = glm::max(worst, Vec3(nearestPlace(curve, wanted.position).gap,
                                         glm::degrees(angleBetween(wanted.up, found.up)),
                                         glm::distance(edges, Deck(curve, back).widthsAt(found))));
        }
        return worst;
    }

private Q_SLOTS:
    void curvesComeBackWithTheirBankAndEdges() {
        SceneSpline banked = track();
        for (std::size_t i = 0; i < banked.points.size(); ++i)
            banked.points[i].roll = 25 * std::sin(2 * double(i));
        banked.width = {3, 2};
        banked.channels = {{"widthLeft", ChannelBlend::Smooth, {{0.5, 3}, {1.2, 6}, {2, 3}}}};
        SceneSpline corkscrew = fence();
        corkscrew.points.back().roll = 720;
        corkscrew.points.back().scale.x = 2;
        corkscrew.width = {1, 2};
        corkscrew.transform = {
            {500'000, 20, -4'000'000}, glm::angleAxis(0.7, glm::normalize(Vec3(1, 2, 3))), {-2, 2, 2}};
        const Scene scene = sceneOf({banked, corkscrew, loop(), arch()});
        for (const std::optional<io::Engine> engine :
             {std::optional<io::Engine>(), {io::Engine::Blender}, {io::Engine::Unreal}}) {
            const std::vector<SceneSpline> back = splinesIn("a.usda", written(scene, {.engine = engine}));
            QCOMPARE(back.size(), scene.splines.size());
            for (std::size_t i = 0; i < back.size(); ++i) {
                QCOMPARE(back[i].closed, scene.splines[i].closed);
                const Vec3 worst = mismatch(scene.splines[i], back[i]);
                CHECK_NEAR(worst.x, 0, 1e-4);
                CHECK_NEAR(worst.y, 0, 0.5);
                CHECK_NEAR(worst.z, 0, 0.002);
            }
        }
    }

    void whatNeedsNoMorePointsGetsNone() {
        SceneSpline mixed =
            splineThrough({{0, 0, 0}, {10, 0, 0}, {20, 0, 0.1}, {30, 0, 9}, {30, 0, 20}}, PointMode::Linear);
        mixed.points[3].mode = PointMode::Auto;
        mixed.width = Vec2(2);
        const SceneSpline hilly =
            splineThrough({{0, 0, 0}, {10, 3, 0}, {10, 1, 10}, {0, 5, 14}}, PointMode::Linear, true);
        const std::string text = written(sceneOf({mixed, hilly}));
        CHECK_CONTAINS(text, "float[] widths = [4] (interpolation = \"constant\")");
        CHECK_CONTAINS(text, "point3f[] points = [(0, 0, 0), (10, 3, 0), (10, 1, 10), (0, 5, 14)]");
        const std::vector<SceneSpline> back = splinesIn("a.usda", text);
        QCOMPARE(back[0].points.size(), 5U);
        QVERIFY(back[0].points[1].mode == PointMode::Linear && back[0].width == mixed.width &&
                back[0].channels.empty());
        QVERIFY(back[1].points == hilly.points && back[1].closed);
    }

    void namesAndCreditsStayAsTyped() {
        Scene scene = sceneOf({bend(), bend(), bend(), bend(), bend()});
        const std::vector<std::string> names{"1 \"a\" \\\r\n}", "道", "路", "Materials", "materials"};
        for (std::size_t i = 0; i < names.size(); ++i) {
            scene.splines[i].name = names[i];
            scene.splines[i].parts = partsOf({{.profile = {{-1, 0}, {1, 0}}}});
        }
        scene.settings.credits = {"© \"One\"", "Two"};
        const std::string text = written(scene);
        QVERIFY(!QString::fromStdString(text).contains(QRegularExpression("def \\w+ \"(?![A-Za-z_][A-Za-z0-9_]*\")")));
        const Scene back = io::loadBytes("a.usda", text).scene;
        for (std::size_t i = 0; i < names.size(); ++i)
            QCOMPARE(back.splines.at(i).name, names[i]);
        QCOMPARE(back.settings.credits, scene.settings.credits);
    }

    void copiesShareOneMesh() {
        SceneSpline fenced = splineThrough({{0, 0, 0}, {10, 0, 0}});
        fenced.parts = partsOf({}, {{.name = "Posts", .box = Vec3(1), .spacing = 1}});
        const std::string text = written(sceneOf({fenced}));
        QCOMPARE(countOf(text, "def Mesh"), 1);
        QCOMPARE(countOf(text, "instanceable = true"), 11);
        CHECK_CONTAINS(importNotes("a.usda", text), "Mesh prims (11)");
    }

    void imagesGoBesideTheFile() {
        const Workspace work;
        writeDressedRoads(work);
        QCOMPARE(work.batten({"convert", "roads.batten", "-o", "my @road.usda"}).status, 0);
        const QString text = QString::fromStdString(work.read("my @road.usda"));
        int images = 0;
        for (const auto& file : QRegularExpression("inputs:file = @\\./([^@]+)@\n").globalMatch(text)) {
            QVERIFY(work.files().contains(file.captured(1)));
            ++images;
        }
        QVERIFY(images >= 2 && images == text.count("UsdUVTexture"));
    }

    void progressRisesAndCancelLeavesNothing() {
        std::vector<double> fractions;
        CHECK_CONTAINS(written(statueShot(), {.animationSpeed = 6}, [&](double done) { fractions.push_back(done); }),
                       "def Camera");
        QVERIFY(std::ranges::is_sorted(fractions) && fractions.back() == 1);
        const Workspace work;
        const Progress cancel = [](double done) {
            if (done > 0.5)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, io::save(statueShot(), work.path("a.usda"),
                                                     *io::findWriter("usda", io::Content::Curves), {}, cancel));
        QVERIFY(work.files().isEmpty());
    }
};

BATTEN_TEST(UsdExportTest)

} // namespace batten::test

#include "usd_export_test.moc"
