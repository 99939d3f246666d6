#pragma once

#include "app/places/place_editing.h"
#include "model/build/presets.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QToolButton;

namespace batten::app {

class PresetTiles;

/// Those that a preset or a width goes to: the active spline, and then any others that are selected.
std::vector<SplineId> splinesToBuildOn(const Document& document);

/// The built-in presets and the user's own. It is open while the active spline has no parts, and is otherwise behind
/// one button.
class PresetGallery : public QWidget {
    Q_OBJECT

public:
    explicit PresetGallery(PlaceEditing& places);

    /// The active one, or null.
    void showSpline(const SceneSpline* spline);
    /// One undo step. The preset's paths are absolute.
    void applyToWhole(const Preset& preset);
    void askToSave();

Q_SIGNALS:
    /// The first of those that a preset has brought.
    void partAdded(std::size_t index);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Target : std::uint8_t { Whole, SelectedPoints, Painted };

    void choose(const Preset& preset);
    void applyBetweenPoints(const Preset& preset);
    void takeUpBrush(const Preset& preset);
    void takeOff(const Preset& preset);
    /// `change` is given the preset as it suits this document, with its paths and materials.
    void edit(const Preset& preset, const std::vector<SplineId>& ids,
              const std::function<void(SplineContents&, const Preset&)>& change);
    void warnIfWaitingForBend(const Preset& preset);
    void showOpenOrFolded();
    void lightTiles();

    std::vector<Preset> loadSaved();
    void fillMenu(QMenu& menu);
    void changeSaved(const std::function<void()>& change);
    bool confirm(const QString& question);

    PlaceEditing& places_;
    QToolButton* opener_;
    QWidget* body_;
    QComboBox* target_;
    PresetTiles* tiles_;
    QLabel* unreadable_;
    std::optional<Parts> litFor_;
    std::optional<Preset> inHand_; ///< What the brush paints.
};

} // namespace batten::app
