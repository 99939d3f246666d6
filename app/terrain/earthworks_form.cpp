#include "app/terrain/earthworks_form.h"

#include "app/places/place_form.h"
#include "app/terrain/live_terrain.h"
#include "app/widgets/buttons.h"
#include "app/widgets/texts.h"
#include "app/workbench/field_binding.h"
#include "io/terrain/scene_terrain.h"
#include "model/document/earthwork_edits.h"
#include "model/document/width_edits.h"

#include <QCheckBox>
#include <QLabel>
#include <QLayout>
#include <QToolButton>

namespace batten::app {

EarthworksForm::EarthworksForm(PlaceEditing& editing, const QList<QAction*>& commands)
    : editing_(editing), heading_(addHeading({})), on_(new QCheckBox(tr("Shape the ground to it"))), body_(new Form) {
    on_->setObjectName("earthworks.on");
    on_->setFocusPolicy(Qt::TabFocus);
    on_->setToolTip(tr("Cuts and fills the terrain, so that the deck lies on it and no ground shows through."));
    connect(on_, &QCheckBox::clicked, this, &EarthworksForm::toggle);
    addWide(on_);
    QList<QToolButton*> buttons;
    for (QAction* command : commands)
        buttons << buttonFor(command);
    addWide(commands_ = rowOfButtons(buttons));

    body_->layout()->setContentsMargins({});
    addWide(body_);
    volumes_ = body_->addNote();
    volumes_->setObjectName("earthworks.volumes");
    pad_ = body_->addCheck("earthworks.pad", tr("Level the inside too"),
                           tr("For a building's plot, a square or a lake. Leave it off for a circuit."));
    connect(pad_, &QCheckBox::clicked, this, [this](bool on) {
        Transaction step(document(), tr("Set %1").arg(pad_->text()));
        edit(step, [on](SplineId, SplineContents& contents) {
            if (contents.earthworks)
                contents.earthworks->pad = on;
        });
        step.commit();
    });
    waterDepth_ = addSetting(*body_, "earthworks.waterDepth", tr("Water depth"),
                             tr("Digs a river's bed or a lake's basin this deep. 0 for a road."), &Earthworks::bed);
    addRanges();
    addFoldedSettings();
}

NumberField* EarthworksForm::addSetting(Form& form, const QString& name, const QString& label, const QString& tip,
                                        double Earthworks::*value) {
    NumberField* field = form.addNumber(name, label, tip)->setRange(0, 1000)->setStep(0.02)->setUnit(tr(" m"));
    bindField(editing_.workbench(), field, tr("Set %1").arg(label),
              [this, value](Transaction& step, const NumberChange& change) {
                  edit(step, [&](SplineId, SplineContents& contents) {
                      if (contents.earthworks)
                          *contents.earthworks.*value = change(*contents.earthworks.*value);
                  });
              });
    settings_.push_back({field, value});
    return field;
}

void EarthworksForm::addRanges() {
    ranges_ = body_->addNote();
    ranges_->setObjectName("earthworks.ranges");
    const auto brushButton = [this](const char* name, const QString& text, const QString& tip, RangeBrush brush) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(tip);
        button->setProperty("role", "switch");
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, brush] { toggleBrush(brush); });
        return button;
    };
    paint_ = brushButton("earthworks.paint", tr("Leave Alone"),
                         tr("Drag along the curve to leave the ground alone there."), RangeBrush::Paint);
    erase_ = brushButton("earthworks.erase", tr("Shape Again"),
                         tr("Drag along the curve to shape the ground there again."), RangeBrush::Erase);
    body_->addWide(rowOfButtons({paint_, erase_}));
    auto* selected = new PlaceForm(editing_, "earthworks.range", PlaceForm::Scope::Ranges);
    selected->layout()->setContentsMargins({});
    body_->addWide(selected);
}

void EarthworksForm::addFoldedSettings() {
    body_->startFold("earthworks", tr("Slopes and verge"));
    for (NumberField* slope : {addSetting(*body_, "earthworks.cut", tr("Cut slope"),
                                          tr("How steeply the ground rises beside a cutting."), &Earthworks::cut),
                               addSetting(*body_, "earthworks.fill", tr("Fill slope"),
                                          tr("How steeply an embankment falls."), &Earthworks::fill)})
        slope->setRange(1, 90)->setStep(0.2)->setUnit(tr("°"));
    addSetting(*body_, "earthworks.verge", tr("Verge"),
               tr("Level ground beside the deck. It is never less than the diagonal of a cell."), &Earthworks::verge);
    addSetting(*body_, "earthworks.depth", tr("Below deck"),
               tr("From the deck down to the ground. More keeps an engine's coarser levels of detail from showing "
                  "through."),
               &Earthworks::depth)
        ->setStep(0.002);
    addSetting(
        *body_, "earthworks.headroom", tr("Headroom"),
        tr("Where the ground is left alone, whatever is less than this above the deck becomes a tunnel's mouth."),
        &Earthworks::headroom);
    addSetting(*body_, "earthworks.bed", tr("Water depth"), waterDepth_->toolTip(), &Earthworks::bed);
}

void EarthworksForm::edit(Transaction& step, const std::function<void(SplineId, SplineContents&)>& change) const {
    const Selection& selection = document().selection();
    for (const SplineId id : selection.empty() ? std::vector{selection.active} : selection.touchedSplines()) {
        if (const SceneSpline* spline = document().find(id)) {
            SplineContents contents = *spline;
            change(id, contents);
            step.apply(SetContents{id, std::move(contents)});
        }
    }
}

void EarthworksForm::toggle() {
    editing_.workbench().finishTyping();
    if (!document().activeSpline())
        return;
    const bool on = !document().activeSpline()->earthworks;
    std::map<SplineId, Earthworks> dropped;
    Transaction step(document(), on ? tr("Switch Earthworks On") : tr("Switch Earthworks Off"));
    edit(step, [&](SplineId id, SplineContents& contents) {
        if (!on && contents.earthworks) {
            dropped[id] = *std::exchange(contents.earthworks, std::nullopt);
        } else if (on && !contents.earthworks) {
            const auto kept = switchedOff_.find(document().revision(id));
            contents.earthworks =
                kept != switchedOff_.end() ? kept->second : earthworksFor(contents, document().curve(id));
        }
    });
    step.commit();
    for (const auto& [id, earthworks] : dropped)
        switchedOff_[document().revision(id)] = earthworks;
}

void EarthworksForm::toggleBrush(RangeBrush brush) {
    editing_.workbench().finishTyping();
    if (document().selection().place)
        document().select(Selection::none(document().selection().active));
    editing_.setBrush(editing_.brush() == brush ? RangeBrush::None : brush);
}

QString EarthworksForm::rangesText(const SceneSpline& spline) const {
    if (paint_->isChecked() || erase_->isChecked())
        return tr("Drag along the curve. Esc ends.");
    const std::vector<PlaceRange>& ranges = spline.earthworks.value().except;
    if (ranges.empty() || spline.segmentCount() == 0)
        return tr("For a bridge or a tunnel, leave the ground alone.");
    Ruler ruler(document().curve(spline.id));
    double length = 0;
    for (const PlaceRange& range : ranges) {
        const auto [from, to] = distancesOf(range, ruler);
        length += to - from;
    }
    return tr("Ranges left alone: %1, of %2 m in all").arg(ranges.size()).arg(length, 0, 'f', 1);
}

void EarthworksForm::showSpline(const SceneSpline& spline) {
    const QString name = QString::fromStdString(spline.name);
    heading_->setText(tr("Earthworks of “%1”")
                          .arg(heading_->fontMetrics().elidedText(name, Qt::ElideMiddle, lettersWide(*this, 18))));
    on_->setChecked(spline.earthworks.has_value());
    body_->setVisible(spline.earthworks.has_value());
    const bool isAnother = std::exchange(shown_, spline.id) != spline.id;
    const bool isPlot = spline.earthworks && hasPad(spline) && !hasWidth(spline);
    commands_->setVisible(!isPlot);
    if (!spline.earthworks)
        return;
    const auto& volumes = LiveTerrain::of(document()).result().carving.volumesBySpline;
    const std::string moved = io::describeVolumes(volumes.contains(spline.id) ? volumes.at(spline.id) : EarthVolumes());
    volumes_->setText(tr("Earth moved: %1").arg(QString::fromStdString(moved)));
    pad_->setChecked(hasPad(spline));
    body_->setRowVisible(pad_, spline.isLoop());
    for (const auto& [field, value] : settings_) {
        field->showValue(*spline.earthworks.*value);
        // The depth of water is in plain sight where there is some. No row may move while it is being dragged.
        if (value == &Earthworks::bed && (isAnother || !document().inTransaction()))
            body_->setRowVisible(field, (field == waterDepth_) == (spline.earthworks->bed > 0));
    }
    paint_->setChecked(editing_.brush() == RangeBrush::Paint);
    erase_->setChecked(editing_.brush() == RangeBrush::Erase);
    erase_->setEnabled(erase_->isChecked() || !spline.earthworks->except.empty());
    ranges_->setText(rangesText(spline));
    for (QWidget* row : QWidgetList{ranges_, paint_->parentWidget()})
        row->setVisible(!isPlot || !spline.earthworks->except.empty());
}

} // namespace batten::app
