#include "app/gpu/live_preview.h"
#include "app/gpu/upload_list.h"
#include "tests/window_support/editor.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QPushButton>

namespace batten::test {

/// This runs twice: the second time the driver offers only OpenGL 3.3.
class GpuPanelTest : public QObject {
    Q_OBJECT

    static SceneSpline flagged(SceneSpline spline) {
        spline.sendToGpu = true;
        return spline;
    }

    static app::LivePreview& previewOf(Editor& editor) { return *editor.viewport().findChild<app::LivePreview*>(); }

    /// Null if nothing is uploaded.
    static std::shared_ptr<const gpu::Upload> settledUpload(Editor& editor) {
        editor.settle();
        if (!QTest::qWaitFor([&] { return !previewOf(editor).isBaking(); }, 60'000))
            qFatal("the bake did not end");
        editor.settle();
        return previewOf(editor).state().upload;
    }

    static QString textOf(Editor& editor, const QString& label) { return editor.find<QLabel>(label)->text(); }

private Q_SLOTS:
    void saysWhyNothingIsReadAndFixesIt() {
        SceneSpline empty = splineThrough({});
        empty.enabled = false;
        Editor editor({empty});
        editor.showPanel("gpu");
        for (const char* cause : {"Send To GPU is off", "not enabled", "no points"}) {
            settledUpload(editor);
            CHECK_CONTAINS(textOf(editor, "gpu.advice").toStdString(), cause);
            editor.clickOn(editor.find<QPushButton>("gpu.fix"));
        }
        QCOMPARE(settledUpload(editor)->table.samples.size(), 1U);
        QVERIFY(!editor.find<QLabel>("gpu.advice")->isVisible());
        QCOMPARE(editor.steps().count(), 3);
        QCOMPARE(textOf(editor, "gpu.device").contains("CPU"), qEnvironmentVariableIsSet("MESA_GL_VERSION_OVERRIDE"));
    }

    void uploadsOnlyWhatIsFlaggedAndOnlyOnChange() {
        Editor editor({fence(), flagged(track()), flagged(loop())});
        editor.showPanel("gpu");
        const auto first = settledUpload(editor);
        const auto* list = editor.find<app::UploadList>("gpu.tables");
        QCOMPARE(list->topLevelItemCount(), 2);
        QCOMPARE(list->topLevelItem(0)->text(app::UploadList::Id), "2");
        QCOMPARE(list->topLevelItem(0)->text(app::UploadList::Entries), "97");
        QCOMPARE(list->topLevelItem(0)->text(app::UploadList::Bytes), QLocale().toString(160 + 64 * (6 + 97)));

        const auto raise = [](SceneSpline& spline) { spline.points[0].position.y += 1; };
        editor.document().modify("Raise", 1, raise);
        editor.document().select(Selection::ofSpline(3));
        QVERIFY(settledUpload(editor) == first);
        editor.document().modify("Raise", 2, raise);
        const auto second = settledUpload(editor);
        QCOMPARE(second->table.samples[0].position.y, 1.0F);
        QVERIFY(second->splines[1].curve == first->splines[1].curve);

        editor.find<QDockWidget>("gpu")->close();
        QVERIFY(!settledUpload(editor));
    }

    void fitsToTolerance() {
        Editor editor({flagged(track()), flagged(loop())});
        editor.showPanel("gpu");
        QVERIFY(settledUpload(editor)->splines[0].worst.metres > 0.01);
        editor.enter("gpu.tolerance", "2");
        editor.clickOn(editor.find<QPushButton>("gpu.fit"));
        CHECK_NEAR(settledUpload(editor)->splines[0].worst.metres, 0.0019, 0.0001);
        QVERIFY(settledUpload(editor)->splines[1].worst.metres > 0.01);
        editor.clickOn(editor.find<QPushButton>("gpu.fitAll"));
        CHECK_NEAR(settledUpload(editor)->splines[1].worst.metres, 0.0019, 0.0001);
        QCOMPARE(editor.steps().count(), 2);
    }

    void commandsOpenThePanelAndAct() {
        Editor editor({flagged(track())});
        editor.find<QDockWidget>("gpu")->close();
        editor.run("gpu.fitTable");
        CHECK_NEAR(settledUpload(editor)->splines[0].worst.metres, 0.0095, 0.0005);
        editor.run("gpu.toggleProbe");
        QTRY_VERIFY_WITH_TIMEOUT(previewOf(editor).state().probed.has_value(), 60'000);
    }

    void markersKeepToTheMotion() {
        SceneSpline line = flagged(splineThrough({{0, 0, 0}, {40, 0, 0}}));
        line.motion = Motion{.speed = 8};
        Editor editor({line});
        const std::vector<double> places = markerShares(*previewOf(editor).state().timingOf(1), 40, 0.5, 4);
        for (std::size_t i = 0; i < 4; ++i)
            CHECK_NEAR(40 * places.at(i), 4 + 10 * double(i), 1e-9);
    }

    void aTableTooBigIsRefusedWithAFix() {
        SceneSpline huge = flagged(track());
        huge.density.interval = 1e-7;
        Editor editor({huge});
        editor.showPanel("gpu");
        QVERIFY(settledUpload(editor)->splines.empty());
        CHECK_CONTAINS(textOf(editor, "gpu.advice").toStdString(), "driver's limit");
        editor.clickOn(editor.find<QPushButton>("gpu.fix"));
        QCOMPARE(settledUpload(editor)->splines.size(), 1U);
    }

    void theProbeIsDraggedAndTheCursorPicks() {
        Editor editor({flagged(splineThrough({{0, 0, 0}, {10, 0, 0}, {40, 0, 0}}, PointMode::Linear))});
        editor.showPanel("gpu");
        settledUpload(editor);
        editor.viewport().setView(View::Top);
        editor.find<QCheckBox>("gpu.markers")->setChecked(false);
        editor.find<QCheckBox>("gpu.probe")->click();
        editor.settle();
        editor.enter("gpu.probe.x", "25");
        editor.enter("gpu.probe.y", "4");
        editor.enter("gpu.probe.z", "3");
        QTRY_COMPARE_WITH_TIMEOUT(textOf(editor, "gpu.found.gap"), "5.0000 m", 60'000);
        QCOMPARE(textOf(editor, "gpu.found.distance"), "25.0000 m");
        QCOMPARE(textOf(editor, "gpu.exact.distance"), "25.0000 m");

        const TablePreview& state = previewOf(editor).state();
        editor.drag(editor.pixelOf({25, 4, 3}), editor.pixelOf({15, 4, 3}));
        CHECK_NEAR(*state.probe, Vec3(15, 4, 3), 0.2);
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(state.probed->found.distance - state.probe->x) < 1e-4, 60'000);
        const Vec3 dropped = *state.probe;
        editor.press(editor.pixelOf(dropped));
        editor.moveTo(editor.pixelOf({30, 4, 8}));
        editor.key(Qt::Key_Escape);
        editor.release();
        CHECK_NEAR(*state.probe, dropped, 0);
        QCOMPARE(editor.steps().count(), 0);

        editor.hover(editor.pixelOf({33, 0, 0}) + Vec2(0, 4));
        QTRY_VERIFY_WITH_TIMEOUT(state.underCursor && std::abs(state.underCursor->distance - 33) < 0.2, 60'000);
        QCOMPARE(state.failure, "");
    }
};

BATTEN_TEST(GpuPanelTest)

} // namespace batten::test

#include "gpu_panel_test.moc"
