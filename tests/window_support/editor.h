#pragma once

#include "app/files/document_files.h"
#include "app/workbench/workbench.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"
#include "viewport/viewport.h"

#include <functional>

namespace batten::test {

/// The whole editor in a real window, driven by events that enter where the window system's do.
class Editor {
public:
    /// Opens on these splines, framed, with default settings.
    explicit Editor(std::vector<SceneSpline> splines = {});
    ~Editor();

    app::Workbench& workbench() { return workbench_; }
    app::DocumentFiles& files() { return *files_; }
    Viewport& viewport() { return workbench_.viewport(); }
    Document& document() { return workbench_.document(); }
    UndoStack& steps() { return document().undoStack(); }
    const SceneSpline& spline() { return *document().activeSpline(); }
    /// As Save would write it.
    std::string bytes();

    /// A widget or action by its object name. One that is missing ends the test program.
    template <typename Object>
    Object* find(const QString& name) {
        auto* found = workbench_.findChild<Object*>(name);
        if (!found)
            qFatal("there is nothing named %s", qPrintable(name));
        return found;
    }
    /// As its menu item would.
    void run(const QString& command);
    /// Shows and raises a panel.
    void showPanel(const QString& name);

    // Pixels are the viewport's, unless another widget is given.
    Vec2 pixelOf(const Vec3& world);
    Vec2 pixelOfPoint(std::size_t index);
    void hover(const Vec2& pixel, Qt::KeyboardModifiers modifiers = {}, QWidget* in = nullptr);
    void press(const Vec2& pixel, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton,
               QWidget* in = nullptr);
    /// In even steps from the last position, with the modifiers of the press.
    void moveTo(const Vec2& pixel, int moves = 5);
    void release();
    void click(const Vec2& pixel, Qt::KeyboardModifiers modifiers = {}, QWidget* in = nullptr);
    void drag(const Vec2& from, const Vec2& to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    void clickOn(QWidget* widget);

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Opens the folds that a control is under.
    void unfold(const QWidget& control);
    /// Types into the named field and presses Enter.
    void enter(const QString& field, const QString& text);

    /// Hands the next modal dialog to `answer`, which must close it. Several queue up.
    void whenAsked(std::function<void(QWidget& dialog)> answer);
    void whenAskedForFile(const QString& path);
    /// For a message box; the text is without its ampersand.
    void whenAskedPress(const QString& button);
    bool wasAsked() const { return answers_.empty(); }

    /// Lets pending events run, ends the easing of a view, and makes the window active again after a dialog.
    void settle();

private:
    void send(QTest::MouseAction action, Qt::MouseButton button, const Vec2& pixel);

    app::Workbench workbench_;
    app::DocumentFiles* files_ = nullptr;
    QWidget* under_ = nullptr;
    Vec2 pixel_{0};
    Qt::KeyboardModifiers modifiers_;
    Qt::MouseButton button_ = Qt::NoButton;
    std::vector<std::function<void(QWidget&)>> answers_;
    QTimer dialogWatch_;
};

} // namespace batten::test
