#include "app/build/build_panel.h"

#include "app/build/live_build.h"
#include "app/build/part_editor.h"
#include "app/build/part_list.h"
#include "app/build/preset_gallery.h"
#include "app/build/range_bar.h"
#include "app/build/width_form.h"
#include "app/clipboard/clipping_text.h"
#include "app/files/file_dialogs.h"
#include "app/places/place_form.h"
#include "app/profile/profile_editor.h"
#include "app/widgets/bound_form.h"
#include "app/widgets/form.h"
#include "app/widgets/icons.h"
#include "app/workbench/workbench.h"
#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "model/build/part_sets.h"
#include "model/document/chosen_parts.h"
#include "model/document/earthwork_edits.h"
#include "model/document/material_edits.h"
#include "viewport/viewport.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QStatusBar>
#include <QToolButton>

namespace batten::app {
namespace {

constexpr std::size_t mostWarningsShown = 2;
/// Fewer are rebuilt so soon that saying so would only flicker.
constexpr std::size_t trianglesWorthANotice = 200'000;

QLabel* wrappingLabel(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    // A long name or path must not widen the panel.
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label->setSizePolicy(policy);
    return label;
}

} // namespace

BuildPanel::BuildPanel(Workbench& workbench, PlaceEditing& places)
    : workbench_(workbench), heading_(wrappingLabel("buildHeading")), width_(new WidthForm(workbench)),
      body_(new QWidget), list_(new PartList), totals_(wrappingLabel("buildTotals")),
      warnings_(wrappingLabel("buildWarnings")), ranges_(new RangeBar(places)), editor_(new PartEditor) {
    presets_ = new PresetGallery(places);
    connect(presets_, &PresetGallery::partAdded, this,
            [this](std::size_t index) { choose(groupAround(spline()->parts, index)); });
    warnings_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    warnings_->setProperty("role", "warning");
    totals_->setProperty("role", "quiet");
    heading_->setProperty("role", "name");

    auto* top = new QVBoxLayout;
    top->setContentsMargins(10, 2, 10, 2);
    top->setSpacing(5);
    top->addWidget(heading_);
    top->addWidget(width_);
    top->addWidget(presets_);
    top->addWidget(list_);
    top->addLayout(makeButtons());
    auto* column = new QVBoxLayout(body_);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(ranges_);
    column->addWidget(new PlaceForm(places, "range", PlaceForm::Scope::Ranges));
    column->addWidget(makeSeveralBar());
    column->addWidget(editor_);
    column->addStretch(1);
    // The outcome stays in sight below the settings, and its coming and going does not move them.
    auto* warned = new QVBoxLayout(new QWidget);
    warned->setContentsMargins(10, 0, 10, 0);
    warned->addWidget(warnings_);
    warningsArea_ = scrolling(warned->parentWidget());
    warningsArea_->hide();
    auto* outcome = new QVBoxLayout;
    outcome->setContentsMargins(10, 0, 10, 6);
    outcome->addWidget(totals_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(body_), 1);
    layout->addWidget(warningsArea_, 1);
    layout->addLayout(outcome);

    connect(&workbench, &Workbench::documentSwitched, this, &BuildPanel::followDocument);
    connect(&workbench, &Workbench::refreshed, this, &BuildPanel::showResult);
    connect(&workbench, &Workbench::changed, this, [this](const Change& change) {
        // An undo may select a range of another part.
        const std::optional<PlaceRef>& place = workbench_.document().selection().place;
        if (change.kind == Change::Kind::Selection && place && place->isOfPart() &&
            std::ranges::count(chosen(), place->owner) == 0)
            choose({place->owner});
        if (change.kind != Change::Kind::Points)
            refresh();
    });
    connect(list_, &PartList::partsChosen, this, [this](const PartList::Indices& indices) {
        workbench_.finishTyping();
        choose(indices);
        ChosenParts::of(workbench_.document()).mark(true);
        workbench_.viewport().update();
    });
    connect(list_, &PartList::switched, this, [this](const PartList::Indices& indices, bool enabled) {
        edit(enabled ? tr("Enable Part") : tr("Disable Part"), [&](Parts& parts) {
            for (const std::size_t index : indices)
                partEnabled(parts[index]) = enabled;
        });
    });
    // A name may come after its part has gone, or be refused, which the list must then show.
    connect(list_, &PartList::partRenamed, this, [this](std::size_t index, const std::string& name) {
        if (spline() && index < spline()->parts.size())
            edit(tr("Rename Part"), [&](Parts& parts) { renamePart(parts, index, name); });
        refresh();
    });
    connect(list_, &PartList::groupRenamed, this, [this](const PartList::Indices& indices, const std::string& name) {
        if (spline() && indices.back() < spline()->parts.size())
            edit(tr("Rename Group"), [&](Parts& parts) { groupParts(parts, indices, name); });
        refresh();
    });
    makeListActions();
    followDocument();
}

void BuildPanel::followDocument() {
    disconnect(chosenChanged_);
    chosenChanged_ =
        connect(&ChosenParts::of(workbench_.document()), &ChosenParts::changed, this, &BuildPanel::refresh);
    refresh();
}

void BuildPanel::makeListActions() {
    const auto addAction = [this](const QString& text, const QList<QKeySequence>& keys,
                                  const std::function<void()>& run) {
        QAction* action = list_->addAction(text, this, run);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    addAction(tr("Rename"), {Qt::Key_F2}, [this] { list_->renameCurrent(); });
    addAction(tr("Copy"), {QKeySequence::Copy}, [this] { copyChosen(); });
    addAction(tr("Cut"), {QKeySequence::Cut}, [this] {
        copyChosen();
        removeChosen();
    });
    addAction(tr("Paste"), {QKeySequence::Paste}, [this] { workbench_.findChild<QAction*>("edit.paste")->trigger(); });
    addAction(tr("Duplicate"), {QKeySequence("Ctrl+D")}, [this] { duplicateChosen(); });
    addAction(tr("Group Parts"), {QKeySequence("Ctrl+G")}, [this] { groupChosen(); });
    addAction(tr("Ungroup Parts"), {QKeySequence("Ctrl+Shift+G")}, [this] { ungroupChosen(); });
    addAction(tr("Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, [this] { removeChosen(); });
}

QWidget* BuildPanel::makeSeveralBar() {
    auto* bar = new BoundForm;
    bar->fold(tr("Change them all at once"), [] { return false; });
    changeAll_ = bar->findChild<QToolButton*>();
    changeAll_->setObjectName("build.changeAll");
    connect(changeAll_, &QToolButton::clicked, this, &BuildPanel::refresh);
    severalNote_ = bar->addNote();
    severalNote_->setSizePolicy(heading_->sizePolicy());
    bar->refresh();
    return bar;
}

QLayout* BuildPanel::makeButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    const auto addButton = [&](const char* name, const QString& text, const QString& tip, void (BuildPanel::*action)(),
                               const QString& iconName = {}) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(tip);
        if (iconName.isEmpty())
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        else
            button->setIcon(icon(iconName));
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    addButton("build.addExtrusion", tr("+ Extrusion"), tr("Sweep a profile along the spline"),
              &BuildPanel::addExtrusion);
    addButton("build.addBoxes", tr("+ Boxes"), tr("Place copies of a box along the spline"), &BuildPanel::addBoxes);
    addButton("build.addModel", tr("+ Model…"), tr("Place copies of a model along the spline, or bend it"),
              &BuildPanel::addModel);
    needCurrent_ = {
        addButton("build.duplicate", tr("Duplicate"), tr("Duplicate the chosen parts"), &BuildPanel::duplicateChosen,
                  "duplicate"),
        addButton("build.delete", tr("Delete"), tr("Delete the chosen parts"), &BuildPanel::removeChosen, "trash")};
    return row;
}

const SceneSpline* BuildPanel::spline() const {
    return workbench_.document().activeSpline();
}

std::optional<std::size_t> BuildPanel::current() const {
    const std::vector<std::size_t> indices = chosen();
    return indices.empty() ? std::nullopt : std::optional(indices.front());
}

std::vector<std::size_t> BuildPanel::chosen() const {
    return ChosenParts::of(workbench_.document()).indices();
}

void BuildPanel::choose(std::vector<std::size_t> indices) {
    ChosenParts::of(workbench_.document()).choose(std::move(indices));
}

void BuildPanel::setOnShow(bool onShow) {
    onShow_ = onShow;
    if (!onShow)
        ranges_->showPart(std::nullopt);
    refresh();
}

void BuildPanel::edit(const QString& name, const std::function<void(Parts&)>& change) {
    if (!spline())
        return;
    workbench_.finishTyping();
    workbench_.document().modify(name, spline()->id, [&](SceneSpline& edited) {
        change(edited.parts);
        keepEarthworksInStep(workbench_.document(), *spline(), edited);
    });
}

void BuildPanel::add(const QString& stepName, const Part& part) {
    std::size_t index = 0;
    edit(stepName, [&](Parts& parts) { index = addPart(parts, part); });
    choose({index});
}

void BuildPanel::addExtrusion() {
    add(tr("Add Extrusion"),
        Extrusion{.name = tr("Extrusion").toStdString(), .profile = {{-1, 0}, {1, 0}}, .spacing = 0.5});
    editor_->profileEditor().unfold();
}

void BuildPanel::addBoxes() {
    add(tr("Add Placement"), Placement{.name = tr("Boxes").toStdString(), .box = Vec3(0.5)});
}

void BuildPanel::addFill() {
    add(tr("Add Fill"), Fill{.name = tr("Skin").toStdString()});
}

void BuildPanel::addModel() {
    const QString file = QFileDialog::getOpenFileName(this, tr("Place a Model"), lastFolder(),
                                                      tr("Models (*.%1)").arg(io::modelExtensions().join(" *.")));
    Box bounds;
    if (file.isEmpty() || !workbench_.runTask(tr("Reading the model"), [&](const Progress& progress) {
            bounds = io::loadModel(file, progress)->bounds();
        }))
        return;
    Placement placement{.name = QFileInfo(file).completeBaseName().toStdString(),
                        .model = io::assetPath(workbench_.document().scene().settings.folder, file)};
    // Far enough apart not to overlap, whichever way it is then turned.
    placement.spacing = std::max(placement.spacing, std::ceil(1.2 * std::max(bounds.size().x, bounds.size().z)));
    add(tr("Add Placement"), placement);
}

void BuildPanel::duplicateChosen() {
    std::vector<std::size_t> added;
    edit(tr("Duplicate Part"), [&](Parts& parts) { added = duplicateParts(parts, chosen()); });
    choose(added);
}

void BuildPanel::removeChosen() {
    const std::vector<std::size_t> removed = chosen();
    if (removed.empty())
        return;
    edit(tr("Delete Part"), [&](Parts& parts) { removeParts(parts, removed); });
    choose({removed.front()});
}

void BuildPanel::groupChosen() {
    const std::vector<std::size_t> indices = chosen();
    edit(tr("Group Parts"), [&](Parts& parts) { groupParts(parts, indices, tr("Group").toStdString()); });
    choose(indices);
}

void BuildPanel::ungroupChosen() {
    const std::vector<std::size_t> indices = chosen();
    edit(tr("Ungroup Parts"), [&](Parts& parts) { groupParts(parts, indices, {}); });
    choose(indices);
}

void BuildPanel::copyChosen() {
    if (!current())
        return;
    workbench_.finishTyping();
    Document& document = workbench_.document();
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(textOf(Clippings(document).chosenParts(), document.scene().settings.folder)));
    workbench_.statusBar()->showMessage(tr("The parts were copied. Select a spline and paste them."), 4000);
}

void BuildPanel::refresh() {
    if (!onShow_)
        return;
    heading_->setText(spline() ? tr("Along “%1”").arg(QString::fromStdString(spline()->name))
                               : tr("Draw or select a spline, then choose what to build along it."));
    if (const std::size_t count = splinesToBuildOn(workbench_.document()).size(); count > 1)
        heading_->setText(heading_->text() + '\n' + tr("Splines that get the width and presets: %1").arg(count));
    for (QWidget* part : body_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        part->setEnabled(part == heading_ || spline());
    showResult();
    width_->refresh();
    std::vector<std::size_t> indices = chosen();
    ranges_->showPart(current());
    const bool several = indices.size() > 1;
    changeAll_->parentWidget()->setVisible(several);
    if (several && changeAll_->isChecked()) {
        severalNote_->setText(
            tr("These are the settings of “%1”. A change goes to each chosen part that has the setting.")
                .arg(QString::fromStdString(exportedName(spline()->parts, indices.front()))));
    } else if (several) {
        severalNote_->setText(
            tr("Parts chosen: %1. Choose one, in the list or in the view, to see its settings.").arg(indices.size()));
        indices.clear();
    }
    editor_->showParts(&workbench_.document(), indices);
    for (QToolButton* button : needCurrent_)
        button->setEnabled(current().has_value());
}

void BuildPanel::showResult() {
    disconnect(rebuilt_);
    if (!onShow_)
        return;
    const LiveBuild::Result* result = nullptr;
    if (spline()) {
        LiveBuild& build = LiveBuild::of(workbench_.document());
        rebuilt_ = connect(&build, &LiveBuild::ready, this, &BuildPanel::showResult, Qt::QueuedConnection);
        build.refresh();
        result = build.resultFor(spline()->id);
    }
    const Built* built = result ? result->built.get() : nullptr;
    const Parts none;
    const Parts& parts = spline() ? spline()->parts : none;
    Parts withLooks = parts;
    for (Part& part : withLooks)
        part = withSharedLook(std::move(part), workbench_.document().scene().settings.materials);
    list_->showParts(withLooks, built, chosen());
    presets_->showSpline(spline());

    const auto counted = [](std::size_t count) { return QString::fromStdString(Text::count(double(count))); };
    const Built nothing;
    const Built& shown = built ? *built : nothing;
    totals_->setText(tr("Triangles: %1    Copies: %2").arg(counted(shown.triangleCount()), counted(shown.copyCount())));
    const bool stale = parts != none && !LiveBuild::of(workbench_.document()).hasWholeOf(spline()->id);
    if (stale && (!result || shown.triangleCount() > trianglesWorthANotice))
        totals_->setText(tr("Building…"));

    QStringList lines;
    if (result && !built)
        lines << tr("Nothing is built: %1").arg(result->error);
    const std::size_t listed = std::min(shown.warnings.size(), mostWarningsShown);
    for (const BuildWarning& warning : std::span(shown.warnings).first(listed))
        lines << QString::fromStdString(warning.message);
    if (shown.warnings.size() > listed)
        lines << tr("And %1 more.").arg(counted(shown.warnings.size() - listed));
    warnings_->setText(lines.join('\n'));
    // They scroll only where they would take over half of a short panel.
    warningsArea_->setMaximumHeight(std::max(0, warnings_->parentWidget()->heightForWidth(width())));
    warningsArea_->setVisible(!lines.isEmpty());
}

} // namespace batten::app
