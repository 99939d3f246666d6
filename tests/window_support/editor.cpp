#include "tests/window_support/editor.h"

#include "app/features.h"
#include "io/document/document_format.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QSettings>
#include <QStyle>

namespace batten::test {

Editor::Editor(std::vector<SceneSpline> splines) {
    QSettings().clear();
    files_ = &app::installFeatures(workbench_);
    workbench_.show();
    if (!QTest::qWaitForWindowExposed(&workbench_))
        qFatal("the window did not appear");
    settle();
    if (!splines.empty()) {
        workbench_.tabs().add({std::make_unique<Document>(sceneOf(std::move(splines))), "Test"});
        workbench_.tabs().remove(0);
    }
    QObject::connect(&dialogWatch_, &QTimer::timeout, &workbench_, [this] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog || answers_.empty() || dialog->objectName() == "progress" || dialog->property("answered").toBool())
            return;
        dialog->setProperty("answered", true);
        // From a timer of its own, so that this one keeps running if the answer leads to another dialog.
        QTimer::singleShot(0, dialog, [dialog = QPointer(dialog), answer = answers_.front()] {
            answer(*dialog);
            if (dialog)
                dialog->setProperty("answered", false);
        });
        answers_.erase(answers_.begin());
    });
    dialogWatch_.start(10);
    settle();
}

Editor::~Editor() {
    if (button_ != Qt::NoButton)
        release();
}

std::string Editor::bytes() {
    return io::documentText(document().scene());
}

void Editor::settle() {
    QCoreApplication::processEvents();
    if (!workbench_.isActiveWindow() && workbench_.isVisible() && !QApplication::activeModalWidget()) {
        workbench_.activateWindow();
        if (!QTest::qWaitForWindowActive(&workbench_))
            qFatal("the window did not become active");
    }
    viewport().settle();
    QCoreApplication::processEvents();
}

void Editor::run(const QString& command) {
    settle();
    find<QAction>(command)->trigger();
    settle();
}

void Editor::showPanel(const QString& name) {
    find<QDockWidget>(name)->show();
    find<QDockWidget>(name)->raise();
    settle();
}

Vec2 Editor::pixelOf(const Vec3& world) {
    return viewport().panes().region(viewport().activePane()).low + viewport().camera().project(world).value();
}

Vec2 Editor::pixelOfPoint(std::size_t index) {
    return pixelOf(document().worldPosition({spline().id, index}));
}

void Editor::send(QTest::MouseAction action, Qt::MouseButton button, const Vec2& pixel) {
    pixel_ = pixel;
    QWidget* window = under_->window();
    const QPointF local = under_->mapTo(window, QPointF(pixel.x, pixel.y));
    const std::array types{QEvent::MouseButtonPress, QEvent::MouseButtonRelease};
    // QTest's own functions round to whole pixels, and drop the modifiers of a move.
    QTest::lastMouseTimestamp += action == QTest::MousePress ? 1000 : 1;
    qt_handleMouseEvent(window->windowHandle(), local, window->mapToGlobal(local), button_, button,
                        action == QTest::MouseMove ? QEvent::MouseMove : types.at(action), modifiers_,
                        QTest::lastMouseTimestamp);
}

void Editor::hover(const Vec2& pixel, Qt::KeyboardModifiers modifiers, QWidget* in) {
    under_ = in ? in : &viewport();
    modifiers_ = modifiers;
    send(QTest::MouseMove, Qt::NoButton, pixel);
}

void Editor::press(const Vec2& pixel, Qt::KeyboardModifiers modifiers, Qt::MouseButton button, QWidget* in) {
    settle();
    hover(pixel, modifiers, in);
    button_ = button;
    send(QTest::MousePress, button, pixel);
}

void Editor::moveTo(const Vec2& pixel, int moves) {
    const Vec2 from = pixel_;
    for (int move = 1; move <= moves; ++move)
        send(QTest::MouseMove, Qt::NoButton, glm::mix(from, pixel, double(move) / moves));
}

void Editor::release() {
    send(QTest::MouseRelease, std::exchange(button_, Qt::NoButton), pixel_);
    settle();
}

void Editor::click(const Vec2& pixel, Qt::KeyboardModifiers modifiers, QWidget* in) {
    press(pixel, modifiers, Qt::LeftButton, in);
    release();
}

void Editor::drag(const Vec2& from, const Vec2& to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    press(from, modifiers, button);
    moveTo(to);
    release();
}

void Editor::clickOn(QWidget* widget) {
    click(Vec2(std::min(8, widget->width() / 2), widget->height() / 2.0), {}, widget);
}

void Editor::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    // A dialog that has closed may take the focus late, and shortcuts need it.
    if (!workbench_.isActiveWindow())
        settle();
    QTest::keyClick(workbench_.windowHandle(), key, modifiers);
    settle();
}

void Editor::type(const QString& text) {
    for (const QChar character : text)
        QTest::keyClick(workbench_.windowHandle(), character.toLatin1());
    settle();
}

void Editor::unfold(const QWidget& control) {
    for (const QWidget* holder = &control; holder; holder = holder->parentWidget()) {
        auto* title = holder->findChild<QAbstractButton*>({}, Qt::FindDirectChildrenOnly);
        if (title && title->objectName().startsWith("fold.") && !title->isChecked())
            title->click();
    }
    settle();
}

void Editor::enter(const QString& field, const QString& text) {
    settle();
    auto* line = find<QLineEdit>(field);
    unfold(*line);
    line->setFocus();
    line->selectAll();
    type(text);
    key(Qt::Key_Return);
    viewport().setFocus();
}

void Editor::whenAsked(std::function<void(QWidget& dialog)> answer) {
    answers_.push_back(std::move(answer));
}

void Editor::whenAskedForFile(const QString& path) {
    whenAsked([path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        {
            // Until the dialog has the focus, it would answer the change by cutting the folder off the path.
            const QSignalBlocker quiet(name);
            name->setText(path);
        }
        QMetaObject::invokeMethod(&dialog, "accept");
    });
}

void Editor::whenAskedPress(const QString& button) {
    whenAsked([button](QWidget& dialog) {
        for (QAbstractButton* candidate : dialog.findChildren<QAbstractButton*>()) {
            if (candidate->text().remove('&') == button)
                return candidate->click();
        }
        qFatal("the dialog has no button named %s", qPrintable(button));
    });
}

} // namespace batten::test
