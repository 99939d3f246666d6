#pragma once

#include "model/build/build.h"

#include <QWidget>

#include <functional>

class QLabel;
class QToolButton;

namespace batten::app {

class PartEditor;
class PartList;
class PlaceEditing;
class PresetGallery;
class RangeBar;
class WidthForm;
class Workbench;

/// What is built along the active spline: its width, presets, the list of its parts, and the chosen parts' settings.
class BuildPanel : public QWidget {
    Q_OBJECT

public:
    BuildPanel(Workbench& workbench, PlaceEditing& places);

    /// Nothing is built for a panel that is not on show.
    void setOnShow(bool onShow);
    PresetGallery& presets() const { return *presets_; }
    RangeBar& ranges() const { return *ranges_; }
    const PartEditor& editor() const { return *editor_; }
    /// The part whose settings are on show: the first of those chosen.
    std::optional<std::size_t> current() const;

    // Each is one undo step.
    void addExtrusion();
    void addBoxes();
    void addFill();
    /// Asks for the file.
    void addModel();
    void duplicateChosen();
    void removeChosen();
    void groupChosen();
    void ungroupChosen();

    void copyChosen();

private:
    QLayout* makeButtons();
    void makeListActions();
    QWidget* makeSeveralBar();
    const SceneSpline* spline() const;
    std::vector<std::size_t> chosen() const;
    void choose(std::vector<std::size_t> indices);
    void followDocument();
    void edit(const QString& name, const std::function<void(Parts&)>& change);
    void add(const QString& stepName, const Part& part);
    void refresh();
    void showResult();

    Workbench& workbench_;
    bool onShow_ = false;
    QMetaObject::Connection rebuilt_;
    QMetaObject::Connection chosenChanged_;
    QLabel* heading_;
    WidthForm* width_;
    QWidget* body_;
    PresetGallery* presets_ = nullptr;
    PartList* list_;
    std::vector<QToolButton*> needCurrent_;
    QLabel* totals_;
    QLabel* warnings_;
    QWidget* warningsArea_ = nullptr;
    RangeBar* ranges_;
    QToolButton* changeAll_ = nullptr;
    QLabel* severalNote_ = nullptr;
    PartEditor* editor_;
};

} // namespace batten::app
