#include "app/build/preset_gallery.h"

#include "app/build/preset_tiles.h"
#include "app/widgets/form.h"
#include "app/widgets/texts.h"
#include "io/assets/user_presets.h"
#include "model/build/layout.h"
#include "model/build/preset_use.h"
#include "model/build/range_painting.h"
#include "model/build/spans.h"
#include "model/curve/insertion.h"
#include "model/document/earthwork_edits.h"
#include "model/document/junction_steps.h"
#include "model/document/material_edits.h"
#include "model/document/place_edits.h"
#include "model/scene/materials.h"
#include "model/scene/remap.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QToolButton>

#include <algorithm>

namespace batten::app {

std::vector<SplineId> splinesToBuildOn(const Document& document) {
    if (!document.activeSpline())
        return {};
    std::vector<SplineId> ids = document.selection().touchedSplines();
    std::erase(ids, document.selection().active);
    ids.insert(ids.begin(), document.selection().active);
    return ids;
}

PresetGallery::PresetGallery(PlaceEditing& places)
    : places_(places), opener_(foldButton(tr("Presets"))), body_(new QWidget), target_(new QComboBox),
      tiles_(new PresetTiles), unreadable_(new QLabel) {
    opener_->setObjectName("build.presets");
    opener_->setToolTip(tr("Show the gallery of roads, rails, bridges and more"));
    connect(opener_, &QToolButton::clicked, this, &PresetGallery::showOpenOrFolded);

    target_->setObjectName("build.presetTarget");
    target_->setAccessibleName(tr("Where a preset goes"));
    target_->setToolTip(tr("Where a preset goes"));
    target_->addItems({tr("On the whole spline"), tr("Between selected points"), tr("Where I paint it")});
    connect(target_, &QComboBox::activated, this, [this] {
        if (inHand_)
            places_.setBrush(RangeBrush::None);
    });
    auto* own = new QToolButton;
    own->setText(tr("Saved", "presets"));
    auto* menu = new QMenu(own);
    menu->setObjectName("build.ownPresets");
    own->setMenu(menu);
    own->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    connect(tiles_, &PresetTiles::clicked, this, &PresetGallery::choose);
    connect(&places, &PlaceEditing::refreshed, this, [this] {
        if (inHand_ && places_.brush() != RangeBrush::Stamp) {
            const Preset painted = *std::exchange(inHand_, std::nullopt);
            lightTiles();
            const SceneSpline* spline = places_.document().activeSpline();
            if (const auto parts = spline ? partsOfPreset(spline->parts, painted) : std::vector<std::size_t>();
                !parts.empty())
                Q_EMIT partAdded(parts.front());
        }
    });
    unreadable_->setObjectName("build.unreadablePresets");
    unreadable_->setTextFormat(Qt::PlainText);
    unreadable_->setWordWrap(true);
    unreadable_->setProperty("role", "advice");
    unreadable_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* row = new QHBoxLayout;
    row->addWidget(target_, 1);
    row->addWidget(own);
    auto* inside = new QVBoxLayout(body_);
    inside->addLayout(row);
    inside->addWidget(tiles_);
    inside->addWidget(unreadable_);
    auto* column = new QVBoxLayout(this);
    column->addWidget(opener_);
    column->addWidget(body_);
    for (QLayout* layout : {inside, column}) {
        layout->setContentsMargins({});
        layout->setSpacing(4);
    }
    body_->setObjectName("build.gallery");
    body_->hide();
}

void PresetGallery::showSpline(const SceneSpline* spline) {
    const bool bare = !spline || spline->parts.empty();
    if (bare && !opener_->isHidden()) {
        opener_->setChecked(false);
        target_->setCurrentIndex(int(Target::Whole));
    }
    opener_->setVisible(!bare);
    showOpenOrFolded();
}

void PresetGallery::showOpenOrFolded() {
    const bool open = opener_->isHidden() || opener_->isChecked();
    if (open && body_->isHidden())
        loadSaved();
    body_->setVisible(open);
    const SceneSpline* spline = places_.document().activeSpline();
    if (open && litFor_ != (spline ? spline->parts : Parts()))
        lightTiles();
}

void PresetGallery::showEvent(QShowEvent* /*event*/) {
    if (!body_->isHidden())
        loadSaved();
}

void PresetGallery::lightTiles() {
    const SceneSpline* spline = places_.document().activeSpline();
    const Parts& parts = litFor_.emplace(spline ? spline->parts : Parts());
    tiles_->light(
        [&](const Preset& preset) { return preset == inHand_ || (!parts.empty() && hasPreset(parts, preset)); });
}

void PresetGallery::choose(const Preset& preset) {
    places_.workbench().finishTyping();
    const Document& document = places_.document();
    const auto hasItAllAlong = [&](SplineId id) {
        return hasPreset(document.spline(id).parts, preset) && !isPresetOnRanges(document.spline(id).parts, preset);
    };
    if (document.activeSpline()) {
        const Target target =
            std::ranges::all_of(preset.parts, takesRanges) ? Target(target_->currentIndex()) : Target::Whole;
        if (target == Target::Painted)
            takeUpBrush(preset);
        else if (target == Target::SelectedPoints)
            applyBetweenPoints(preset);
        else if (std::ranges::all_of(splinesToBuildOn(document), hasItAllAlong))
            takeOff(preset);
        else
            applyToWhole(preset);
    }
    lightTiles();
}

void PresetGallery::edit(const Preset& preset, const std::vector<SplineId>& ids,
                         const std::function<void(SplineContents&, const Preset&)>& change) {
    places_.workbench().finishTyping();
    Document& document = places_.document();
    if (ids.empty())
        return;
    const Parts before = document.spline(ids.front()).parts;
    Preset own = io::rebasedPreset(preset, {}, document.scene().settings.folder);
    Transaction step(document, tr("Apply Preset"));
    std::array<SceneSpline, 1> arrival;
    arrival[0].parts = own.parts;
    adoptMaterials(step, document, own.materials, arrival);
    own.parts = arrival[0].parts;
    for (const SplineId id : ids) {
        if (preset.role == PresetRole::Area)
            step.modify(id, [](SceneSpline& spline) { editPoints(spline, closeLoop); });
        SplineContents contents = document.spline(id);
        change(contents, own);
        if (holdsWater(contents) && !holdsWater(document.spline(id)))
            keepWaterOffRoads(document, ids, contents);
        keepEarthworksInStep(document, document.spline(id), contents, id);
        if (contents != document.spline(id).contents())
            step.apply(SetContents{id, std::move(contents)});
    }
    step.commit();
    const Parts& now = document.spline(ids.front()).parts;
    if (const auto added = std::ranges::find_if(now,
                                                [&](const Part& part) {
                                                    return std::ranges::none_of(before, [&](const Part& old) {
                                                        return buildsAlike(part, old);
                                                    });
                                                });
        added != now.end())
        Q_EMIT partAdded(std::size_t(added - now.begin()));
}

void PresetGallery::applyToWhole(const Preset& preset) {
    const std::vector<SplineId> ids = splinesToBuildOn(places_.document());
    // A bare spline is closed for it, but a road that happens to be selected is not.
    const auto staysOpen = [&](SplineId id) {
        const SceneSpline& spline = places_.document().spline(id);
        return !spline.isLoop() && (!spline.parts.empty() || spline.points.size() < fewestLoopPoints);
    };
    if (preset.role == PresetRole::Area && std::ranges::any_of(ids, staysOpen)) {
        places_.workbench().inform(tr("“%1” fills a closed spline. Draw a new one round the area first.")
                                       .arg(QString::fromStdString(preset.name)));
        return;
    }
    std::vector<std::string> notes;
    edit(preset, ids, [&](SplineContents& contents, const Preset& own) {
        for (std::string& note : applyPreset(contents, own)) {
            if (std::ranges::count(notes, note) == 0)
                notes.push_back(std::move(note));
        }
    });
    if (!notes.empty())
        places_.workbench().inform(notes);
    warnIfWaitingForBend(preset);
}

void PresetGallery::applyBetweenPoints(const Preset& preset) {
    Document& document = places_.document();
    const SplineId id = document.activeSpline()->id;
    const std::vector<std::size_t> points = document.selection().indicesIn(id);
    if (points.size() < 2) {
        places_.workbench().inform(tr("Select the points at both ends of the stretch first."));
        return;
    }
    edit(preset, {id}, [&](SplineContents& contents, const Preset& own) {
        Ruler ruler(document.curve(id));
        const auto [from, to] = stretchThrough(points, ruler);
        paintPreset(contents, own, from, to, ruler);
    });
    warnIfWaitingForBend(preset);
}

void PresetGallery::takeUpBrush(const Preset& preset) {
    if (inHand_ == preset) {
        places_.setBrush(RangeBrush::None);
        return;
    }
    edit(preset, {places_.document().selection().active}, [&](SplineContents&, const Preset& own) {
        places_.takeStamp({tr("Apply Preset"), [own](SplineContents& contents, double from, double to, Ruler& ruler) {
                               paintPreset(contents, own, from, to, ruler);
                           }});
    });
    inHand_ = preset;
}

void PresetGallery::takeOff(const Preset& preset) {
    Document& document = places_.document();
    const Preset own = io::rebasedPreset(preset, {}, document.scene().settings.folder);
    bool removed = true;
    Transaction step(document, tr("Remove Preset"));
    for (const SplineId id : splinesToBuildOn(document)) {
        step.modify(id, [&](SceneSpline& spline) {
            removed = removePreset(spline, own) && removed;
            keepEarthworksInStep(document, document.spline(id), spline, id);
        });
    }
    step.commit();
    if (!removed) {
        places_.workbench().inform(
            tr("The parts of “%1” have been edited, so they stay. Delete them in the list if you mean to.")
                .arg(QString::fromStdString(preset.name)));
    }
}

void PresetGallery::warnIfWaitingForBend(const Preset& preset) {
    const SceneSpline* spline = places_.document().activeSpline();
    const std::vector<std::size_t> own = spline ? partsOfPreset(spline->parts, preset) : std::vector<std::size_t>();
    const auto* first = own.empty() ? nullptr : std::get_if<Extrusion>(&spline->parts[own.front()]);
    if (first && first->edge.side == Side::Outside &&
        stretchesOf(Deck(places_.document().curve(spline->id), *spline), *first).empty()) {
        places_.workbench().inform(
            tr("“%1” stands only outside bends that are tighter than %2 m, and there is none yet.")
                .arg(QString::fromStdString(preset.name), QString::number(first->edge.bendRadius)));
    }
}

std::vector<Preset> PresetGallery::loadSaved() {
    io::Notes notes;
    std::vector<Preset> saved = io::loadPresets(io::userPresetsFolder(), notes);
    QStringList lines;
    for (const std::string& note : notes)
        lines << QString::fromStdString(note);
    unreadable_->setText(lines.join('\n'));
    unreadable_->setVisible(!lines.isEmpty());
    tiles_->showSaved(saved);
    lightTiles();
    return saved;
}

void PresetGallery::fillMenu(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const SceneSpline* spline = places_.document().activeSpline();
    menu.addAction(tr("&Save These Parts as a Preset…"), this, &PresetGallery::askToSave)
        ->setEnabled(spline && !spline->parts.empty());
    QMenu* removal = menu.addMenu(tr("&Delete"));
    for (const Preset& preset : loadSaved()) {
        removal->addAction(menuText(QString::fromStdString(preset.name)), this, [this, name = preset.name] {
            if (confirm(tr("Delete the preset “%1”?").arg(QString::fromStdString(name))))
                changeSaved([&] { io::removePreset(io::userPresetsFolder(), name); });
        });
    }
    removal->setEnabled(!removal->isEmpty());
}

void PresetGallery::askToSave() {
    const QString name = QInputDialog::getText(this, tr("Save Preset"), tr("Name:")).trimmed();
    const bool taken = std::ranges::count(loadSaved(), name.toStdString(), &Preset::name) > 0;
    if (name.isEmpty() || (taken && !confirm(tr("Replace the preset “%1”?").arg(name))))
        return;
    const SceneSettings& settings = places_.document().scene().settings;
    if (const SceneSpline* spline = places_.document().activeSpline()) {
        const Preset preset{.name = name.toStdString(),
                            .parts = spline->parts,
                            .width = spline->width,
                            .materials = materialsUsedBy(spline->parts, settings.materials)};
        changeSaved([&] { io::savePreset(io::userPresetsFolder(), io::rebasedPreset(preset, settings.folder, {})); });
    }
}

void PresetGallery::changeSaved(const std::function<void()>& change) {
    try {
        change();
    } catch (const Error& error) {
        places_.workbench().showError(QString::fromUtf8(error.what()));
    }
    loadSaved();
}

bool PresetGallery::confirm(const QString& question) {
    QMessageBox box(QMessageBox::Question, tr("Presets"), question, QMessageBox::Yes | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

} // namespace batten::app
