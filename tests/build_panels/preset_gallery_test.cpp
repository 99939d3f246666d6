#include "app/build/preset_picture.h"
#include "io/assets/user_presets.h"
#include "tests/build_panels/panels.h"
#include "tests/support/parts.h"
#include "tests/support/workspace.h"

#include <QInputDialog>
#include <QLabel>
#include <QToolButton>

namespace batten::test {

class PresetGalleryTest : public QObject {
    Q_OBJECT

    using Ranges = std::vector<PlaceRange>;

    static void open(Editor& editor) {
        if (!editor.find<QWidget>("build.gallery")->isVisible())
            clickInPanel(editor, editor.find<QToolButton>("build.presets"));
    }
    static void pick(Editor& editor, const QString& preset) {
        open(editor);
        clickInPanel(editor, labelled<QToolButton>(editor, preset));
    }
    static void aim(Editor& editor, const QString& target) {
        open(editor);
        choose(editor, "Where a preset goes", target);
    }
    /// Those that every part of the group has; none if they differ.
    static std::optional<Ranges> rangesOf(Editor& editor, const std::string& group) {
        std::vector<std::optional<Ranges>> all;
        for (const Part& part : editor.spline().parts) {
            if (partGroup(part) == group)
                all.push_back(partCoverage(part).ranges);
        }
        return !all.empty() && std::ranges::count(all, all[0]) == std::ssize(all) ? all[0] : Ranges();
    }
    static SceneSpline fivePoints(bool closed) {
        return splineThrough({{0, 0, 0}, {40, 0, 0}, {80, 0, 20}, {40, 0, 60}, {0, 0, 30}}, PointMode::Auto, closed);
    }
    static void acceptAsItIs(Editor& editor) {
        editor.whenAsked([](QWidget& dialog) { dynamic_cast<QInputDialog&>(dialog).accept(); });
    }

private Q_SLOTS:
    void aPresetIsOneClickAndOneStep() {
        Editor editor({straightWith()});
        editor.showPanel("build");
        const std::string bare = editor.bytes();
        const auto* gallery = editor.find<QWidget>("build.gallery");
        QVERIFY(gallery->isVisible() && !editor.find<QWidget>("build.presets")->isVisible());
        pick(editor, "Railway");
        QCOMPARE(editor.steps().count(), 1);
        QVERIFY(!gallery->isVisible());
        // 20 m in steps of at most 0.65 m.
        QCOMPARE(settledBuild(editor).copyCount(), 32U);
        CHECK_NEAR(settledBuild(editor).bounds().size(), Vec3(20.25, 0.52, 4.2), 1e-5);

        const std::string railway = editor.bytes();
        editor.run("build.preset2");
        QCOMPARE(editor.steps().count(), 1);
        open(editor);
        QVERIFY(editor.find<QToolButton>("build.presetButton2")->isChecked());
        pick(editor, "Railway");
        QCOMPARE(editor.bytes(), bare);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), railway);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), bare);
        QVERIFY(gallery->isVisible() && !editor.find<QToolButton>("build.presetButton2")->isChecked());
    }

    void aPresetAndAWidthGoToEverySelectedSpline() {
        Editor editor({fivePoints(false), fivePoints(true), straightWith()});
        editor.showPanel("build");
        editor.document().select(Selection::ofSpline(1));
        pick(editor, "Street");
        editor.document().select({.active = 1, .points = {{1, 0}, {2, 3}}});
        editor.run("select.spline");
        QVERIFY((editor.document().selection().splines == std::vector<SplineId>{1, 2}));

        const Document& document = editor.document();
        pick(editor, "Street");
        QVERIFY(!document.spline(1).parts.empty() && document.spline(2).parts == document.spline(1).parts);
        editor.enter("build.width", "9");
        QVERIFY(document.spline(1).width == Vec2(4.5) && document.spline(2).width == Vec2(4.5));
        QVERIFY(document.spline(3).parts.empty() && document.spline(3).width == Vec2(0));
        pick(editor, "Street");
        QVERIFY(document.spline(1).parts.empty() && document.spline(2).parts.empty());
        QCOMPARE(editor.steps().count(), 4);
    }

    void commandsKeepTheirNumbers() {
        Editor editor({straightWith()});
        for (int number = 0;
             const char* name : {"Country road", "Railway", "Pipe", "Tunnel", "Fence", "River", "Barriers"}) {
            editor.run("build.preset" + QString::number(++number));
            QCOMPARE(partGroup(editor.spline().parts.at(0)), name);
            editor.steps().undo();
        }
    }

    void aPresetGoesBetweenSelectedPoints() {
        Editor editor({fivePoints(true)});
        editor.showPanel("build");
        pick(editor, "Country road");
        aim(editor, "Between selected points");
        pick(editor, "Bridge");
        CHECK_CONTAINS(editor.workbench().messages().toStdString(), "Select the points");
        const auto check = [&](const std::string& group, const Ranges& wanted) {
            const Ranges found = rangesOf(editor, group).value_or(Ranges());
            QCOMPARE(found.size(), wanted.size());
            for (std::size_t i = 0; i < found.size(); ++i)
                CHECK_NEAR(Vec3(found[i].from, found[i].to, 0), Vec3(wanted[i].from, wanted[i].to, 0), 1e-6);
        };
        const SplineId id = editor.spline().id;
        editor.document().select(Selection::ofPoint({id, 1}).toggled(PointRef{id, 4}));
        pick(editor, "Bridge");
        check("Bridge", {{4, 1}});
        QVERIFY(!rangesOf(editor, "Country road"));
        editor.document().select(Selection::ofRange(id, 2, 2));
        pick(editor, "Bridge");
        check("Bridge", {{2, 3}, {4, 1}});
        pick(editor, "Street");
        check("Street", {{2, 3}});
        const Ranges road = rangesOf(editor, "Country road").value();
        QVERIFY(std::abs(road.front().to - 2) < 1e-6 && std::abs(road.back().from - 3) < 1e-6);
        QCOMPARE(editor.steps().count(), 4);
    }

    void aPresetIsPaintedOn() {
        Editor editor({splineThrough({{0, 0, 0}, {100, 0, 0}}, PointMode::Linear)});
        editor.viewport().setView(View::Top);
        editor.showPanel("build");
        pick(editor, "Country road");
        const std::string road = editor.bytes();
        aim(editor, "Where I paint it");
        pick(editor, "Tunnel");
        QCOMPARE(editor.bytes(), road);
        editor.drag(editor.pixelOf({60, 0, 0}), editor.pixelOf({30, 0, 0}));
        Built tunnel = settledBuild(editor);
        std::erase_if(tunnel.parts, [](const BuiltPart& part) { return part.name != "Tunnel walls"; });
        CHECK_NEAR(tunnel.bounds().low.x, 30, 1);
        CHECK_NEAR(tunnel.bounds().high.x, 60, 1);
        QCOMPARE(rangesOf(editor, "Tunnel").value().size(), 1U);
        editor.key(Qt::Key_Escape);
        QVERIFY(editor.find<QToolButton>("build.presetButton1")->isChecked());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.bytes(), road);
    }

    void aGuardrailWithoutABendSaysSo() {
        Editor editor({straightWith()});
        editor.showPanel("build");
        pick(editor, "Guardrail");
        CHECK_CONTAINS(editor.workbench().messages().toStdString(), "tighter than 60 m");
    }

    void eachPresetHasAPictureOfItsOwn() {
        const QImage blank = app::pictureOfPreset({}, {80, 52});
        QList<QImage> pictures;
        for (const Preset& preset : builtInPresets()) {
            const QImage picture = app::pictureOfPreset(preset, {80, 52});
            const auto isDrawn = [&](const QColor& colour) { return colour != blank.pixelColor(0, 0); };
            QVERIFY2(countPixels(picture, isDrawn) > 100 && !pictures.contains(picture), preset.name.c_str());
            pictures << picture;
        }
    }

    void savedPresetsJoinTheGallery() {
        SceneSpline own = straightWith(
            partsOf({{.profile = {{-1, 0}, {1, 0}}, .surface = {{255, 0, 255}}, .edge = {Side::Between}}}));
        own.width = {2, 5};
        Editor editor({own, fence()});
        const auto tidy = qScopeGuard([] { io::removePreset(io::userPresetsFolder(), "R&D strip"); });
        editor.whenAsked([](QWidget& dialog) {
            auto& input = dynamic_cast<QInputDialog&>(dialog);
            input.setTextValue("R&D strip");
            input.accept();
        });
        editor.run("build.savePreset");
        editor.document().select(Selection::ofSpline(2));
        const auto* picture = labelled<QToolButton>(editor, "R&D strip")->findChild<QLabel*>("picture");
        QTRY_VERIFY_WITH_TIMEOUT(!picture->pixmap().isNull(), patience);
        QVERIFY(countPixels(picture->pixmap().toImage(),
                            [](const QColor& colour) { return colour.blue() > 150 && colour.green() < 5; }) > 500);
        pick(editor, "R&D strip");
        QVERIFY(editor.spline().width == Vec2(2, 5));
        partGroup(own.parts[0]) = "R&D strip";
        QVERIFY(editor.spline().parts == own.parts);
        QCOMPARE(editor.steps().count(), 1);
    }

    void aProfileComesFromAnSvgOrASpline() {
        const Workspace folder;
        Editor editor({straightWith(partsOf({{.profile = {{-1, 0}, {1, 0}}}})),
                       splineThrough({{0, 0, 9}, {4, 0, 9}, {0, 0, 6}}, PointMode::Linear, true)});
        editor.document().select(Selection::ofSpline(1));
        editor.showPanel("build");
        editor.whenAskedForFile(
            folder.write("tube.svg", std::string_view("<svg xmlns='http://www.w3.org/2000/svg'>"
                                                      "<path d='M0 0H200V100H0ZM50 25H150V75H50Z'/></svg>")));
        acceptAsItIs(editor);
        editor.run("profile.fromSvg");
        CHECK_NEAR(settledBuild(editor).bounds().size(), Vec3(20, 1, 2), 1e-5);
        QCOMPARE(nth<Extrusion>(editor.spline().parts, 0).holes.size(), 1U);
        acceptAsItIs(editor);
        editor.run("profile.fromSpline");
        CHECK_NEAR(settledBuild(editor).bounds().size(), Vec3(20, 3, 4), 1e-5);
        QVERIFY(nth<Extrusion>(editor.spline().parts, 0).holes.empty());
        QCOMPARE(editor.steps().count(), 2);
    }
};

BATTEN_TEST(PresetGalleryTest)

} // namespace batten::test

#include "preset_gallery_test.moc"
