#include "app/shaping/operation_runner.h"
#include "app/widgets/number_field.h"
#include "model/base/thread_progress.h"
#include "tests/operations/card.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

#include <QDialog>
#include <QScopeGuard>

#include <thread>

namespace batten::test {
namespace {

std::atomic<int> endlessRuns = 0; ///< Those that are under way.

[[noreturn]] void workWithoutEnd() {
    ++endlessRuns;
    const auto counted = qScopeGuard([] { --endlessRuns; });
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(1)))
        chanceToCancel();
}

/// Raises the first point, but never gets done with the height that it starts with.
struct EndlessSettings {
    double height = 0;

    void ask(app::BoundForm& form, const app::OperationInput& /*input*/) { form.number("Height", height, {0, 9, 1}); }
    app::Outcome run(const app::OperationInput& input) const {
        if (height == 0)
            workWithoutEnd();
        app::Outcome outcome{.changed = {input.subjects[0].spline}, .selection = input.selection};
        outcome.changed[0].points[0].position.y = height;
        return outcome;
    }
};

} // namespace

class LongWorkTest : public QObject {
    Q_OBJECT

    static void startEndless(Editor& editor) {
        const auto children = editor.workbench().children();
        const auto runner =
            std::ranges::find_if(children, [](QObject* child) { return dynamic_cast<app::OperationRunner*>(child); });
        dynamic_cast<app::OperationRunner&>(**runner).preview("Endless", app::Operation::asking<EndlessSettings>({}),
                                                              app::OperationInput::of(editor.document(), {}));
        QTRY_COMPARE(endlessRuns.load(), 1);
    }

private Q_SLOTS:
    void aTypedValueDoesNotWaitForTheOneBefore() {
        Editor editor({track()});
        Card card(editor);
        startEndless(editor);
        card.enter("Height", "7");
        QTRY_COMPARE(editor.spline().points[0].position.y, 7.0);
        QCOMPARE(endlessRuns.load(), 0);
    }

    void cancelAndClosingStopAPreview() {
        Editor editor({track()});
        Card card(editor);
        const std::string before = editor.bytes();
        startEndless(editor);
        card.cancel();
        QTRY_COMPARE(endlessRuns.load(), 0);
        QCOMPARE(editor.bytes(), before);

        startEndless(editor);
        editor.run("file.close");
        QTRY_COMPARE(endlessRuns.load(), 0);
        QVERIFY(editor.document().scene().splines.empty());
    }

    void closingAsksAboutTheResultOnShow() {
        Editor editor({track()});
        Card card(editor);
        startEndless(editor);
        card.enter("Height", "7");
        QTRY_COMPARE(editor.spline().points[0].position.y, 7.0);
        card.enter("Height", "0");
        QTRY_COMPARE(endlessRuns.load(), 1);
        editor.whenAskedPress("Cancel");
        editor.run("file.close");
        QVERIFY(editor.wasAsked());
        QCOMPARE(editor.spline().points[0].position.y, 7.0);
        QTRY_COMPARE(endlessRuns.load(), 0);
    }

    void cancellingTheWaitLeavesTheDocumentAlone() {
        Editor editor({track()});
        Card card(editor);
        const std::string before = editor.bytes();
        startEndless(editor);
        QTimer watch;
        connect(&watch, &QTimer::timeout, [&] {
            if (auto* dialog = editor.workbench().findChild<QDialog*>("progress"))
                dialog->reject();
        });
        watch.start(20);
        card.apply();
        QVERIFY(!card.isOpen());
        QTRY_COMPARE(endlessRuns.load(), 0);
        QCOMPARE(editor.bytes(), before);
        QCOMPARE(editor.steps().count(), 0);
    }

    void anOffsetStartsBesideTheRoad() {
        SceneSpline road = splineThrough({{0, 0, 0}, {5000, 0, 300}, {10'000, 0, 0}});
        road.width = {5, 5};
        Editor editor({road});
        Card card(editor);
        card.open("curve.offset");
        QCOMPARE(qobject_cast<app::NumberField*>(card.control("To the right"))->value(), 10.0);
    }

    void undoSaysWhenItDropsSteps() {
        Editor editor({splineThrough(std::vector<Vec3>(3000), PointMode::Linear)});
        editor.workbench().setUpdatesEnabled(false);
        editor.whenAsked([](QWidget& dialog) {
            auto* field = dialog.findChild<app::NumberField*>("preferences.undoMemory");
            field->selectAll();
            QTest::keyClicks(field, "1");
            dialog.close();
        });
        editor.run("preferences.show");
        for (int step = 0; step < 3; ++step) {
            QVERIFY(editor.workbench().messages().isEmpty());
            editor.document().modify("Roll", 1, [](Spline& spline) {
                for (Point& point : spline.points)
                    ++point.roll;
            });
        }
        CHECK_CONTAINS(editor.workbench().messages().toStdString(), "Undo has used its 1 MB");
        editor.run("edit.undo");
        editor.run("edit.undo");
        QVERIFY(!editor.find<QAction>("edit.undo")->isEnabled() && editor.workbench().isWindowModified());
    }
};

BATTEN_TEST(LongWorkTest)

} // namespace batten::test

#include "long_work_test.moc"
