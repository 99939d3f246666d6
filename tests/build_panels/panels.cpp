#include "tests/build_panels/panels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>

namespace batten::test {

void clickInPanel(Editor& editor, QWidget* control) {
    editor.settle();
    for (QWidget* holder = control; holder; holder = holder->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(holder))
            area->ensureWidgetVisible(control);
    }
    editor.clickOn(control);
}

void typeInto(Editor& editor, const QString& label, const QString& text) {
    auto* field = labelled<QLineEdit>(editor, label);
    field->setFocus();
    field->selectAll();
    editor.type(text);
    editor.key(Qt::Key_Return);
    editor.viewport().setFocus();
}

void choose(Editor& editor, const QString& label, const QString& choice) {
    auto* box = labelled<QComboBox>(editor, label);
    const int wanted = box->findText(choice);
    QVERIFY2(wanted >= 0, qPrintable(choice));
    box->setCurrentIndex(wanted);
    Q_EMIT box->activated(wanted);
    editor.settle();
}

void tick(Editor& editor, const QString& label) {
    clickInPanel(editor, labelled<QCheckBox>(editor, label));
}

const Built& settledBuild(Editor& editor) {
    const app::LiveBuild& build = app::LiveBuild::of(editor.document());
    const SplineId id = editor.spline().id;
    const auto upToDate = [&] { return !build.isBusy() && build.isCurrent() && build.hasWholeOf(id); };
    if (!QTest::qWaitFor(upToDate, patience))
        qFatal("the build did not end");
    editor.settle();
    static const Built nothing;
    return build.resultFor(id)->built ? *build.resultFor(id)->built : nothing;
}

int countPixels(const QImage& image, const std::function<bool(const QColor&)>& accept) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += accept(image.pixelColor(x, y)) ? 1 : 0;
    }
    return count;
}

SceneSpline straightWith(Parts parts) {
    SceneSpline spline = splineThrough({{0, 0, 0}, {20, 0, 0}});
    spline.parts = std::move(parts);
    return spline;
}

} // namespace batten::test
