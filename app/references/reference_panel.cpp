#include "app/references/reference_panel.h"

#include "app/references/reference_edits.h"
#include "app/references/reference_form.h"
#include "app/references/reference_tool.h"
#include "app/widgets/bound_form.h"
#include "app/widgets/buttons.h"
#include "app/widgets/icons.h"
#include "app/workbench/field_binding.h"
#include "io/assets/asset_paths.h"
#include "model/document/commands.h"

#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace batten::app {

ReferencePanel::ReferencePanel(Workbench& workbench, References& references, const QList<QAction*>& adders,
                               const QList<QAction*>& drapes)
    : workbench_(workbench), references_(references), list_(new QListWidget), drawing_(new BoundForm) {
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addActions(adders);
    for (QToolButton* button : bar->findChildren<QToolButton*>()) {
        if (adders.contains(button->defaultAction()))
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addActions(addCommands());
    for (QToolButton* button : bar->findChildren<QToolButton*>())
        button->setFocusPolicy(Qt::TabFocus);

    auto* top = new Form;
    top->addWide(list_);
    advice_ = top->addNote(tr("Add a level or a map to draw over, or drop one on the window. References are never "
                              "exported."));
    form_ = new ReferenceForm(workbench, references, chooseFile_);
    form_->addWide(terrainButton_ = rowOfButtons({buttonFor(toTerrain_)}));
    setUpList();
    addDrawingRows(drapes);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* part : std::array<QWidget*, 4>{bar, top, form_, drawing_})
        column->addWidget(part);
    column->addStretch();

    connect(&references, &References::changed, this, &ReferencePanel::showReferences);
    connect(&references, &References::added, this, [this] { chosen_ = all().size() - 1; });
    showReferences();
}

QList<QAction*> ReferencePanel::addCommands() {
    QMenu* menu = workbench_.menus().addSubmenu(Menu::Edit, 40, tr("Re&ference"));
    const auto add = [&](const Command& command, std::function<void()> run) {
        QAction* action = workbench_.addCommand(command, std::move(run), [this] { return !all().empty(); });
        menu->addAction(action);
        list_->addAction(action);
        return action;
    };
    QAction* frame = add({"reference.frame", tr("&Frame Reference"), "frame", {}, tr("Fill the view with it.")},
                         [this] { references_.frame(chosen()); });
    auto* tool = new ReferenceTool(workbench_, references_);
    QAction* move = add({"reference.move", tr("&Move Reference"), "move", {}, tr("Drag it into place in the view.")},
                        [this, tool] { tool->arm(ReferenceTool::Job::Move, chosen()); });
    QAction* measure = add({"reference.measure",
                            tr("&Scale Reference by Measuring"),
                            "ruler",
                            {},
                            tr("Drag along something of a known length, and type that length.")},
                           [this, tool] { tool->arm(ReferenceTool::Job::Measure, chosen()); });
    add({"reference.hide", tr("&Hide or Show Reference"), "eye", {}, tr("Points do not land on a hidden reference.")},
        [this] {
            ReferenceEdits(workbench_.document())
                .change(all()[chosen()].visible ? tr("Hide Reference") : tr("Show Reference"), chosen(),
                        [](Reference& reference) { reference.visible = !reference.visible; });
        });
    chooseFile_ = add({"reference.chooseFile",
                       tr("&Choose Reference File…"),
                       "open",
                       {},
                       tr("Use another file in the same place, or find one that has moved.")},
                      [this] {
                          const SceneFolder& folder = workbench_.document().scene().settings.folder;
                          for (const QString& file : references_.ask({}, io::assetFile(folder, all()[chosen()].path)))
                              references_.replaceFile(chosen(), file);
                      });
    toTerrain_ = workbench_.addCommand(
        {"reference.toTerrain",
         tr("Turn into &Terrain…"),
         {},
         {},
         tr("Put a terrain of the same shape in this mesh's place, so that roads can cut into it.")},
        [this] { references_.turnIntoTerrain(chosen()); },
        [this] { return !all().empty() && canBeTerrain(all()[chosen()]); });
    menu->addAction(toTerrain_);
    list_->addAction(toTerrain_);
    remove_ = add({"reference.remove", tr("&Remove Reference"), "trash", {}, tr("Its file stays on the disk.")},
                  [this] { Commands(workbench_.document()).removeReference(chosen()); });
    return {move, measure, frame, remove_};
}

bool ReferencePanel::canBeTerrain(const Reference& reference) const {
    return reference.kind == Reference::Kind::Mesh && references_.store().entryOf(reference).file &&
           !workbench_.document().scene().settings.flat;
}

void ReferencePanel::setUpList() {
    list_->setObjectName("reference.list");
    list_->setAccessibleName(tr("References"));
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    list_->setIconSize({16, 16});
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    list_->installEventFilter(this);
    const auto choose = [this] {
        Document& document = workbench_.document();
        chosen_ = std::size_t(std::max(list_->currentRow(), 0));
        document.select(Selection::ofReference(document.selection().active, chosen_));
        showReferences();
    };
    connect(list_, &QListWidget::currentRowChanged, this, choose);
    connect(list_, &QListWidget::clicked, this, choose);
    connect(&workbench_, &Workbench::refreshed, this, [this] {
        const std::optional<std::size_t> selected = workbench_.document().selection().reference;
        references_.setOutlined(selected);
        if (selected && std::exchange(chosen_, *selected) != *selected)
            showReferences();
    });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const auto index = std::size_t(list_->row(item));
        const bool visible = item->checkState() == Qt::Checked;
        const std::string name = item->text().trimmed().toStdString();
        ReferenceEdits edits(workbench_.document());
        if (index < all().size() && visible != all()[index].visible) {
            edits.change(visible ? tr("Show Reference") : tr("Hide Reference"), index,
                         [&](Reference& reference) { reference.visible = visible; });
        } else if (!name.empty()) {
            edits.change(tr("Rename Reference"), index, [&](Reference& reference) { reference.name = name; });
        }
        showReferences();
    });
}

void ReferencePanel::addDrawingRows(const QList<QAction*>& drapes) {
    const auto inDepth = [this] { return !workbench_.document().scene().settings.flat; };
    const auto name = [](BoundForm::Row& row, const char* objectName) -> BoundForm::Row& {
        row.field->setObjectName(objectName);
        return row;
    };
    drawing_->section(tr("Drawing over them"));
    const NumberBinding brightness([this] { return 100 * references_.brightness(); },
                                   [this](double percent) { references_.setBrightness(percent / 100); });
    name(drawing_->number(tr("Brightness"), brightness, {5, 100, 0.5, tr("%"), 0}), "reference.brightness")
        .tip(tr("Dimmer references make the curves stand out."));
    lift_ = drawing_->addNumber("surface.lift", tr("Lift"),
                                tr("How far above a surface points land when they are drawn, dragged or draped."));
    lift_->setRange(-1e6, 1e6)->setDecimals(4)->setStep(0.01)->setUnit(tr(" m"));
    bindField(workbench_, lift_, tr("Set %1").arg(tr("Lift")), [](Transaction& step, const NumberChange& change) {
        step.modifySettings([&](SceneSettings& settings) { settings.lift = change(settings.lift); });
    });
    name(drawing_->number(tr("Drape within"), references_.drapeTolerance, {0.001, 1e4, 0.005, tr(" m")}),
         "surface.tolerance")
        .tip(tr("How far a draped curve may stray from that height between its points. Less takes more points."))
        .when(inDepth);
    name(drawing_->check(tr("Tilt with the ground"), references_.drapeTilts), "surface.tilt")
        .tip(tr("Draping sets roll too, so that one side of a road is not buried in a hillside."))
        .when(inDepth);

    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 4, 0, 0);
    for (QAction* action : drapes) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        row->addWidget(button);
    }
    drawing_->addWide(buttons);
    connect(&references_, &References::changed, buttons, [buttons, inDepth] { buttons->setVisible(inDepth()); });
}

void ReferencePanel::showReferences() {
    const QSignalBlocker blocker(list_);
    const int rows = int(all().size());
    while (list_->count() > rows)
        delete list_->item(list_->count() - 1);
    for (int row = 0; row < rows; ++row) {
        const Reference& reference = all()[std::size_t(row)];
        const bool failed = !references_.store().entryOf(reference).failure.isEmpty();
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(QString::fromStdString(reference.name.empty() ? reference.path : reference.name));
        item->setIcon(icon(failed ? "missing" : reference.kind == Reference::Kind::Mesh ? "terrain" : "image"));
        item->setCheckState(reference.visible ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(tr("The tick shows it. Double-click to rename it."));
    }
    list_->setVisible(rows > 0);
    advice_->setVisible(rows == 0);
    form_->setVisible(rows > 0);
    drawing_->setVisible(rows > 0);
    drawing_->refresh();
    const SceneSettings& settings = workbench_.document().scene().settings;
    drawing_->setRowVisible(lift_, !settings.flat);
    lift_->showValue(settings.lift);
    if (rows == 0)
        return;
    list_->setCurrentRow(int(chosen()));
    list_->setFixedHeight(std::clamp(rows, 3, 7) * list_->sizeHintForRow(0) + 2 * list_->frameWidth() + 2);
    form_->showReference(chosen());
    toTerrain_->setEnabled(canBeTerrain(all()[chosen()]));
    terrainButton_->setVisible(toTerrain_->isEnabled());
}

bool ReferencePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    // The window's shortcuts on these keys would act on the spline.
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool removes = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (event->type() == QEvent::ShortcutOverride && (removes || key == Qt::Key_F2 || key == Qt::Key_Space)) {
        event->accept();
        return true;
    }
    if (removes)
        remove_->trigger();
    return removes;
}

} // namespace batten::app
