#include "app/terrain/terrain_form.h"

#include "app/terrain/live_terrain.h"
#include "app/widgets/buttons.h"
#include "app/widgets/texts.h"
#include "app/workbench/field_binding.h"
#include "io/assets/asset_paths.h"
#include "io/terrain/scene_terrain.h"

#include <QAction>
#include <QCheckBox>
#include <QDir>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace batten::app {
namespace {

QWidget* fieldWithButtons(QWidget* field, const QList<QAction*>& actions, Qt::ToolButtonStyle style) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(field, 1);
    for (QAction* action : actions) {
        QToolButton* button = buttonFor(action);
        button->setToolButtonStyle(style);
        button->setAutoRaise(style == Qt::ToolButtonIconOnly);
        row->addWidget(button);
    }
    return holder;
}

} // namespace

TerrainForm::TerrainForm(Workbench& workbench, const TerrainActions& actions, QAction* exportIt)
    : workbench_(workbench) {
    const auto bind = [this](NumberField* field, const QString& label, const auto& edit) {
        bindField(workbench_, field, tr("Set %1").arg(label), [edit](Transaction& step, const NumberChange& change) {
            step.modifySettings([&](SceneSettings& settings) {
                if (settings.terrain)
                    edit(*settings.terrain, change);
            });
        });
    };
    const auto addSize = [&](const QString& name, const QString& label, const QString& tip, const auto& edit) {
        NumberField* field = addNumber(name, label, tip)->setRange(TerrainShape::leastSize, TerrainShape::greatestSize);
        bind(field, label, edit);
        return field;
    };

    addHeading(tr("Terrain"));
    file_ = addFileRow("terrain.file", tr("Heightmap"), tr("Batten reads it, and never changes it."),
                       {actions.chooseHeightmap});
    seed_ = (new NumberField)->setRange(0, std::numeric_limits<std::uint32_t>::max())->setDecimals(0)->setStep(0.05);
    seed_->setObjectName("terrain.seed");
    seed_->setAccessibleName(tr("Seed"));
    bind(seed_, tr("Seed"), [](Terrain& terrain, const NumberChange& change) {
        if (terrain.hills)
            terrain.hills->seed = std::uint32_t(change(terrain.hills->seed));
    });
    hillsRow_ = fieldWithButtons(seed_, {actions.otherHills}, Qt::ToolButtonTextOnly);
    addRow({}, tr("Seed"), hillsRow_, tr("Each number gives other hills."));

    width_ = addSize("terrain.width", tr("Width"), tr("Along X. Its middle stays where it is."),
                     [this](Terrain& terrain, const NumberChange& change) {
                         if (shape_)
                             shape_->setWidth(terrain, change(shape_->widthOf(terrain)));
                     });
    const auto setHeight = [](Terrain& terrain, const NumberChange& change) {
        terrain.height = change(terrain.height);
    };
    height_ = addSize("terrain.height", tr("Height"), tr("From black to white."), setHeight);
    factor_ = addSize("terrain.factor", tr("Height factor"), tr("1 if the file's heights are metres."), setHeight);
    position_ = addVector("terrain.position", tr("Position"), tr("Of its top left corner, at a height of zero."));
    bindField(workbench_, position_->setStep(0.25), tr("Move Terrain"),
              [](Transaction& step, const VectorChange& change) {
                  step.modifySettings([&](SceneSettings& settings) {
                      if (settings.terrain)
                          settings.terrain->origin = change(settings.terrain->origin);
                  });
              });
    colours_ = addFileRow("terrain.colours", tr("Colours"), tr("A picture that is laid over the whole of it."),
                          {actions.chooseColours, actions.clearColours});
    colours_->setPlaceholderText(tr("by slope"));
    shown_ = addCheck("terrain.shown", tr("Show"), actions.toggleShown->statusTip());
    connect(shown_, &QCheckBox::clicked, actions.toggleShown, &QAction::trigger);

    summary_ = addNote();
    summary_->setObjectName("terrain.summary");
    volumes_ = addNote();
    volumes_->setObjectName("terrain.volumes");
    advice_ = addNote();
    advice_->setObjectName("terrain.advice");
    advice_->setProperty("role", "advice");
    addWide(rowOfButtons({buttonFor(exportIt), buttonFor(actions.frame), buttonFor(actions.remove)}));
}

QLineEdit* TerrainForm::addFileRow(const QString& name, const QString& label, const QString& tip,
                                   const QList<QAction*>& actions) {
    auto* field = new QLineEdit;
    field->setReadOnly(true);
    field->setObjectName(name);
    field->setAccessibleName(label);
    addRow({}, label, fieldWithButtons(field, actions, Qt::ToolButtonIconOnly), tip);
    return field;
}

void TerrainForm::showFile(QLineEdit& field, const std::string& path) const {
    const QString file = path.empty() ? QString() : io::assetFile(workbench_.document().scene().settings.folder, path);
    if (const QString name = QFileInfo(file).fileName(); name != field.text()) {
        field.setText(name);
        field.setCursorPosition(0);
    }
    field.setToolTip(file.isEmpty() ? QString()
                                    : "<nobr>" + QDir::toNativeSeparators(file).toHtmlEscaped() + "</nobr>");
}

void TerrainForm::showTerrain(const Terrain& terrain) {
    const LiveTerrain::Result& result = LiveTerrain::of(workbench_.document()).result();
    shape_ = result.carving.source ? std::optional(TerrainShape(*result.carving.source, result.file)) : std::nullopt;
    const bool holdsMetres = shape_ && shape_->holdsMetres();
    showFile(*file_, terrain.path);
    showFile(*colours_, terrain.colorImage);
    setRowVisible(file_->parentWidget(), !terrain.hills);
    setRowVisible(hillsRow_, terrain.hills.has_value());
    setRowVisible(width_, shape_.has_value());
    setRowVisible(height_, !holdsMetres);
    setRowVisible(factor_, holdsMetres);

    const double width = shape_ ? shape_->widthOf(terrain) : 1;
    seed_->showValue(terrain.hills.value_or(Hills()).seed);
    width_->setUnit(tr(" m"))->showValue(width);
    height_->setUnit(tr(" m"))->showValue(terrain.height);
    factor_->showValue(terrain.height);
    if (!workbench_.document().inTransaction()) {
        width_->setStep(width / 200);
        height_->setStep(terrain.height / 200);
        factor_->setStep(terrain.height / 200);
    }
    position_->showValue(terrain.origin);
    shown_->setChecked(terrain.visible);

    // A whole path would widen the panel, and the field above has it.
    QStringList advice = result.faults;
    for (const std::string& path : {terrain.path, terrain.colorImage}) {
        const QString file = io::assetFile(workbench_.document().scene().settings.folder, path);
        if (!path.empty())
            advice.replaceInStrings(QDir::toNativeSeparators(file), QFileInfo(file).fileName());
    }
    for (const std::string& note : result.notes)
        advice << asSentence(note);
    advice_->setText(advice.join('\n'));
    advice_->setVisible(!advice.isEmpty());
    summary_->setText(shape_ ? shape_->describe(terrain) : tr("Reading…"));
    summary_->setVisible(shape_ || advice.isEmpty());
    volumes_->setText(tr("In all: %1").arg(QString::fromStdString(io::describeVolumes(result.carving.volumes))));
    // One spline's own figures stand just above.
    const auto& bySpline = result.carving.volumesBySpline;
    volumes_->setVisible(bySpline.size() > bySpline.count(workbench_.document().selection().active));
}

} // namespace batten::app
