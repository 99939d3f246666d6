#include "app/terrain/heightmap_dialog.h"

#include "app/terrain/heightmap_guess.h"
#include "app/terrain/live_terrain.h"
#include "app/terrain/relief_view.h"
#include "app/terrain/terrain_shape.h"
#include "app/widgets/form.h"
#include "app/widgets/texts.h"
#include "app/workbench/task.h"
#include "io/assets/asset_paths.h"
#include "io/terrain/scene_terrain.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace batten::app {
namespace {

class HeightmapDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(HeightmapDialog)

public:
    static constexpr int declaredPicture = 2; ///< A result of `exec`.

    HeightmapDialog(Workbench& workbench, const QString& file, bool mayBePicture)
        : QDialog(&workbench), workbench_(workbench), file_(file) {
        setObjectName("heightmap");
        setWindowTitle(tr("Terrain from %1").arg(QFileInfo(file).fileName()));
        read({});
        relief_ = new ReliefView;
        form_ = new Form;
        addRows();

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        const bool replaces = workbench.document().scene().settings.terrain.has_value();
        buttons->addButton(replaces ? tr("Replace Terrain") : tr("Add Terrain"), QDialogButtonBox::AcceptRole)
            ->setDefault(true);
        if (mayBePicture && !info_.inMetres && !info_.isRaw && (info_.bits == 8 || !info_.isGrey)) {
            QPushButton* picture = buttons->addButton(tr("Use as a Picture"), QDialogButtonBox::ResetRole);
            picture->setObjectName("heightmap.picture");
            picture->setToolTip(tr("Add a map or a plan to trace."));
            connect(picture, &QPushButton::clicked, this, [this] { done(declaredPicture); });
        }
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* row = new QHBoxLayout;
        row->addWidget(relief_, 1);
        row->addWidget(form_);
        form_->setFixedWidth(std::max(lettersWide(*this, 46), form_->minimumSizeHint().width()));
        auto* column = new QVBoxLayout(this);
        column->addLayout(row);
        column->addWidget(buttons);
        showTerrain();
        width_->setFocus();
        width_->selectAll();
    }

    ~HeightmapDialog() override {
        // A field that loses the focus reports an edit.
        for (NumberField* field : {width_, height_})
            field->disconnect();
    }

    void accept() override {
        finishTypingIn(*form_);
        QDialog::accept();
    }

    const Terrain& terrain() const { return terrain_; }

private:
    /// A raw file's columns are guessed unless they are given.
    void read(std::optional<int> columns) {
        SceneSettings settings{.folder = workbench_.document().scene().settings.folder};
        const std::optional<GeoOrigin> sceneOrigin = workbench_.document().scene().settings.geoOrigin;
        io::HeightmapInfo info;
        runWithProgress(isVisible() ? this : parentWidget(), tr("Reading %1").arg(QFileInfo(file_).fileName()),
                        [&](const Progress& progress) {
                            info = io::probeForScene(file_, columns, sceneOrigin);
                            if (info.isRaw && info.bits == 16 && !columns && !info.cell)
                                widths_ = possibleColumns(file_, info.samples);
                            if (!columns && !widths_.empty())
                                info = io::probeHeightmap(file_, widths_.front());
                            settings.terrain = io::likelyTerrain(info);
                            settings.terrain->path = io::assetPath(settings.folder, file_);
                            field_ = io::loadTerrain(settings, progress);
                        });
        info_ = info;
        shape_.emplace(*field_, info_);
        terrain_ = *settings.terrain;
        steepnessOfField_ = terrain_.height / terrain_.cell;
        if (info_.inMetres && !shape_->holdsMetres())
            terrain_.height = io::likelyTerrain({.columns = info_.columns, .rows = info_.rows}).height;
        takePlaceOfOld();
    }

    /// Roads have been drawn on the old heightmap, so a new version of it should lie where that did.
    void takePlaceOfOld() {
        const std::optional<Terrain>& old = workbench_.document().scene().settings.terrain;
        if (!old || old->hills)
            return;
        terrain_.colorImage = old->colorImage;
        terrain_.unknown = old->unknown;
        const LiveTerrain::Result& shown = LiveTerrain::of(workbench_.document()).result();
        const auto& source = shown.carving.source;
        if (source && info_.cell)
            return;
        terrain_.origin = old->origin;
        terrain_.cell = source ? source->grid().extent().x / (info_.columns - 1) : old->cell;
        if (!source || TerrainShape(*source, shown.file).holdsMetres() == shape_->holdsMetres())
            terrain_.height = old->height;
    }

    void addRows() {
        samples_ = form_->addReadout("heightmap.samples", tr("Samples"));
        // Nothing in a raw file tells its shape, but one that is square and looks right needs no question.
        if (widths_.size() > 1 && info_.columns != info_.rows)
            addColumnChoice();
        width_ = addSize("heightmap.width", tr("Width"), tr("From the left edge of the picture to the right."));
        width_->bind([this] { return shape_->widthOf(terrain_); },
                     [this](double metres) { shape_->setWidth(terrain_, metres); });
        height_ = shape_->holdsMetres()
                      ? addSize("heightmap.height", tr("Height factor"), tr("1 if the file's heights are metres."))
                      : addSize("heightmap.height", tr("Height"), tr("From black to white."));
        height_->bind([this] { return terrain_.height; }, [this](double height) { terrain_.height = height; });
        height_->setUnit(shape_->holdsMetres() ? QString() : tr(" m"))->setStep(terrain_.height / 200);
        width_->setUnit(tr(" m"))->setStep(shape_->widthOf(terrain_) / 200);
        for (const NumberField* field : {width_, height_}) {
            connect(field, &NumberField::changed, this, &HeightmapDialog::showTerrain);
            connect(field, &NumberField::cancelled, this, &HeightmapDialog::showTerrain);
        }
        if (info_.origin)
            addPositionChoice(*info_.origin);
        summary_ = form_->addNote();
        summary_->setObjectName("heightmap.summary");
        advice_ = form_->addNote();
        advice_->setObjectName("heightmap.advice");
        advice_->setProperty("role", "advice");
    }

    NumberField* addSize(const QString& name, const QString& label, const QString& tip) {
        return form_->addNumber(name, label, tip)->setRange(TerrainShape::leastSize, TerrainShape::greatestSize);
    }

    void addPositionChoice(const Vec3& own) {
        QCheckBox* keeps = form_->addCheck("heightmap.keepPosition", tr("Keep its position"),
                                           tr("It stays where the file puts it, in line with other data from the same "
                                              "survey. Otherwise its middle goes to the origin."));
        keeps->setChecked(terrain_.origin == own);
        connect(keeps, &QCheckBox::clicked, this, [this, own](bool on) {
            terrain_.origin = own;
            if (!on)
                shape_->centre(terrain_);
        });
    }

    void addColumnChoice() {
        form_->setRowVisible(samples_, false);
        QComboBox* choice = form_->addChoice("heightmap.columns", tr("Samples"), {},
                                             tr("Columns by rows. The wrong choice shows as stripes."));
        std::ranges::sort(widths_);
        for (const int columns : widths_)
            choice->addItem(sizeText(columns, int(info_.samples / std::size_t(columns))), columns);
        choice->setCurrentIndex(choice->findData(info_.columns));
        connect(choice, &QComboBox::activated, this, [this, choice] {
            QString failure;
            try {
                read(choice->currentData().toInt());
            } catch (const Cancelled&) {
                failure = tr("Cancelled.");
            } catch (const Error& error) {
                failure = QString::fromUtf8(error.what());
            }
            choice->setCurrentIndex(choice->findData(info_.columns));
            showTerrain();
            advice_->setText(failure);
        });
    }

    static QString sizeText(int columns, int rows) { return QString("%L1 × %L2").arg(columns).arg(rows); }

    void showTerrain() {
        samples_->setText(tr("%1, of %2 bits").arg(sizeText(info_.columns, info_.rows)).arg(info_.bits));
        width_->showValue(shape_->widthOf(terrain_));
        height_->showValue(terrain_.height);
        summary_->setText(shape_->describe(terrain_));
        if (info_.geoOrigin && info_.geoOrigin == workbench_.document().scene().settings.geoOrigin)
            summary_->setText(summary_->text() + ' ' + tr("It is lined up with the map."));
        if (info_.bits == 8) {
            advice_->setText(tr("8 bits give only 256 heights, so the ground will have steps of %1 m. Use a 16-bit "
                                "file if you have one.")
                                 .arg(terrain_.height / info_.fullScale(), 0, 'g', 2));
        }
        relief_->showField(*field_, terrain_.height / terrain_.cell / steepnessOfField_);
    }

    Workbench& workbench_;
    QString file_;
    io::HeightmapInfo info_;
    std::vector<int> widths_; ///< The columns that a raw file could have.
    std::shared_ptr<const HeightField> field_;
    double steepnessOfField_ = 1;
    std::optional<TerrainShape> shape_;
    Terrain terrain_;

    ReliefView* relief_ = nullptr;
    Form* form_ = nullptr;
    QLabel* samples_ = nullptr;
    NumberField* width_ = nullptr;
    NumberField* height_ = nullptr;
    QLabel* summary_ = nullptr;
    QLabel* advice_ = nullptr;
};

} // namespace

HeightmapAnswer askAboutHeightmap(Workbench& workbench, const QString& file, bool mayBePicture) {
    HeightmapDialog dialog(workbench, file, mayBePicture);
    const int result = dialog.exec();
    return {result == QDialog::Accepted ? std::optional(dialog.terrain()) : std::nullopt,
            result == HeightmapDialog::declaredPicture};
}

} // namespace batten::app
