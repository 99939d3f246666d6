#include "app/export/export_form.h"

#include "app/export/terrain_formats.h"
#include "app/files/file_dialogs.h"
#include "io/assets/asset_paths.h"
#include "io/engines/curve_export.h"
#include "io/mesh/game_options.h"
#include "io/mesh/ride_keys.h"
#include "io/terrain/terrain_export.h"
#include "model/curve/size_limits.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace batten::app {
namespace {

enum TableChoice { AsEachSpline, BySamples, ByInterval, ByTolerance };
enum class FormatGroup { Meshes, Curves, Tables, Terrains, Documents };

FormatGroup groupOf(const io::Format& format) {
    if (isTerrainFormat(format))
        return FormatGroup::Terrains;
    if (format.content == io::Content::Table)
        return FormatGroup::Tables;
    if (&format == io::findWriter("batten", io::Content::Curves))
        return FormatGroup::Documents;
    return format.dialects.empty() && format.usedOptions.engine ? FormatGroup::Meshes : FormatGroup::Curves;
}

bool hasExtensionOf(const QString& name, const io::Format& format) {
    return std::ranges::count(format.extensions, QFileInfo(name).suffix().toLower().toStdString()) > 0;
}

bool buildsAnything(const Scene& scene) {
    return std::ranges::any_of(scene.splines, [](const SceneSpline& spline) { return !spline.parts.empty(); });
}

std::optional<double> unlessUsual(const NumberField* field, double usual) {
    return field->value() == usual ? std::nullopt : field->value();
}

} // namespace

ExportForm::ExportForm(const Document& document, const ExportTarget& start, QString folder)
    : start_(start), sceneFolder_(document.scene().settings.folder), folder_(std::move(folder)),
      flat_(document.scene().settings.flat), wantedEngine_(io::findEngine(start.engine)) {
    layout()->setContentsMargins({});
    addSplineChoice(document);
    addFormatChoice(start.terrain || document.scene().settings.terrain);
    addGameOptions();
    addOptions();
    addTerrainOptions();
    addFileRow();

    name_->setText(QDir::toNativeSeparators(io::assetFile(sceneFolder_, start.path)));
    const io::Format& usual = start.terrain ? *findTerrainFormat("png", {})
                                            : *io::findWriter(start.table ? "btable" : "glb",
                                                              start.table ? io::Content::Table : io::Content::Curves);
    const io::Format* implied = formatNamedBy(name_->text(), usual, wantedEngine_);
    table_->setChecked(implied && implied->usedOptions.noTable && !start.noTable);
    showFormat(implied ? *implied : usual);
    presetEngine_ = engine();
    // A target without meshes has not turned down the engine's usual options.
    const bool hasMeshes = format().usedOptions.gameMeshes && (!format().usedOptions.withMeshes || start.withMeshes);
    showGameOptions(hasMeshes || flat_ ? start.game : io::gameOptionsFor(engine()));
    withMeshes_->setChecked(start.withMeshes ||
                            (!format().usedOptions.withMeshes && !flat_ && buildsAnything(document.scene())));
    showRows();

    // Ready for another name, or for Enter.
    const QFileInfo named(name_->text());
    name_->setSelection(int(name_->text().size() - named.fileName().size()), int(named.completeBaseName().size()));
    setFocusProxy(name_);

    connect(format_, &QComboBox::currentIndexChanged, this, &ExportForm::followFormat);
    connect(engine_, &QComboBox::currentIndexChanged, this, [this] { wantedEngine_ = engine(); });
    connect(name_, &QLineEdit::textChanged, this, &ExportForm::followName);
    for (const QComboBox* choice : findChildren<QComboBox*>())
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportForm::edited);
    for (const QCheckBox* check : findChildren<QCheckBox*>())
        connect(check, &QCheckBox::toggled, this, &ExportForm::edited);
    connect(this, &ExportForm::edited, this, &ExportForm::followEngine);
    connect(this, &ExportForm::edited, this, &ExportForm::showRows);
}

void ExportForm::addSplineChoice(const Document& document) {
    splines_ = addChoice("export.splines", tr("Splines"), {}, tr("Splines that are not enabled are left out."));
    splines_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto offer = [this](const QString& text, std::vector<SplineId> ids) {
        splines_->addItem(text);
        splineSets_.push_back(std::move(ids));
    };
    offer(tr("All that are enabled"), {});
    if (const std::vector<SplineId> selected = document.selection().touchedSplines(); selected.size() > 1)
        offer(tr("The %1 that are selected").arg(selected.size()), selected);
    for (const SceneSpline& spline : document.scene().splines)
        offer(tr("Only “%1”").arg(QString::fromStdString(spline.name).simplified()), {spline.id});
    if (std::ranges::count(splineSets_, start_.splines) == 0)
        offer(tr("Those chosen before"), start_.splines);
    splines_->setCurrentIndex(int(std::ranges::find(splineSets_, start_.splines) - splineSets_.begin()));
}

void ExportForm::addFormatChoice(bool withTerrain) {
    for (const io::Format& format : io::formats()) {
        if (format.write)
            formats_.push_back(&format);
    }
    for (const io::Format& format : terrainFormats().first(withTerrain ? terrainFormats().size() : 0))
        formats_.push_back(&format);
    std::ranges::stable_sort(formats_, {}, [](const io::Format* format) { return groupOf(*format); });
    format_ = addChoice("export.format", tr("Format"), {}, tr("Meshes, then engines' own curves, then baked tables."));
    for (std::size_t i = 0; i < formats_.size(); ++i) {
        if (i > 0 && groupOf(*formats_[i]) != groupOf(*formats_[i - 1]))
            format_->insertSeparator(format_->count());
        format_->addItem(QString::fromStdString(formats_[i]->label + " (." + formats_[i]->extensions.front() + ')'),
                         int(i));
    }
    format_->setMaxVisibleItems(format_->count());
    holds_ = addReadout("export.holds", {});
    holds_->setProperty("role", "quiet");
    holds_->setWordWrap(true);
    engine_ = addChoice("export.engine", tr("Engine"), {},
                        tr("Sets the axes, units and dialect, so that curves, tables and meshes meet in that engine."));
}

NumberField* ExportForm::addAmount(const QString& name, const QString& label, const QString& tip, double value) {
    NumberField* field = addNumber(name, label, tip)->setRange(1e-6, limits::coordinate)->setDecimals(6);
    field->showValue(value);
    field->bind([field] { return *field->value(); }, [field](double amount) { field->showValue(amount); });
    connect(field, &NumberField::finished, this, &ExportForm::edited);
    return field;
}

void ExportForm::addOptions() {
    const io::EngineTolerance usual = io::usualTolerance(flat_);
    tolerance_ = addAmount("export.tolerance", tr("Tolerance"), tr("How far the exported curve may be from this one."),
                           start_.tolerance.value_or(usual.position));
    upTolerance_ = addAmount("export.upTolerance", tr("Up tolerance"), tr("How far its bank may be from this one's."),
                             start_.upTolerance.value_or(usual.up));
    upTolerance_->setRange(0.001, 45)->setUnit(tr("°"))->setStep(0.005);

    const TableDensity density = start_.density.value_or(TableDensity());
    table_ =
        addCheck("export.table", tr("Include each spline's &table"),
                 tr("Evenly spaced frames, for your own code to read. Blender 4.3 to 5.0 cannot import them unless "
                    "the engine is Blender."));
    density_ =
        addChoice("export.density", tr("Table entries"),
                  {tr("As each spline says"), tr("By samples per segment"), tr("By interval"), tr("By tolerance")},
                  tr("Entries are always evenly spaced. This sets how many there are."));
    density_->setCurrentIndex(!start_.density     ? AsEachSpline
                              : density.tolerance ? ByTolerance
                              : density.interval  ? ByInterval
                                                  : BySamples);
    samples_ = addAmount("export.samples", tr("Samples"), tr("Entries for each segment."), density.samplesPerSegment);
    samples_->setRange(limits::fewestSamplesPerSegment, limits::mostSamplesPerSegment)->setDecimals(0)->setStep(0.1);
    interval_ = addAmount("export.interval", tr("Interval"), tr("The most distance between entries."),
                          density.interval.value_or(0.5));
    interval_->setUnit(tr(" m"))->setStep(0.005);
    tableTolerance_ = addAmount("export.tableTolerance", tr("Tolerance"),
                                tr("How far a line between entries may stray from the curve."),
                                density.tolerance.value_or(usual.position));
    for (NumberField* field : {tolerance_, tableTolerance_})
        field->setUnit(tr(" m"))->setStep(usual.position / 10);

    bounds_ = addCheck("export.bounds", tr("Write the shaders' &bounds buffer too"),
                       tr("A second file, which makes the shader library's nearest point search quick."));
    bounds_->setChecked(start_.bounds);
    animate_ = addCheck("export.animate", tr("&Animate a node along each spline"),
                        tr("It rides at a constant speed, and plays in any engine without a plug-in."));
    animate_->setChecked(start_.animationSpeed.has_value());
    speed_ = addAmount("export.speed", tr("Speed"), tr("How fast the node rides."),
                       start_.animationSpeed.value_or(usualRideSpeed));
    speed_->setRange(0.001, 1e6)->setUnit(tr(" m/s"));
    for (NumberField* field : findChildren<NumberField*>())
        field->showValue(field->value()); // Now with its unit.
}

void ExportForm::addGameOptions() {
    withMeshes_ = addCheck("export.withMeshes", tr("Write the &whole level"),
                           tr("Meshes, terrain, colliders, markers and cameras, as well as the paths."));
    collision_ = addCheck(
        "export.collision", tr("Add &colliders"),
        tr("Simple ones, named as the engine wants them. Each part has its own Collider setting in the Build panel."));
    lightmapUvs_ = addCheck("export.lightmapUvs", tr("Add &lightmap UVs"),
                            tr("A second UV set without overlaps, for baked light."));
    chunked_ = addCheck("export.chunked", tr("Cut meshes into c&hunks"),
                        tr("Each has its own pivot, and an engine draws only those in sight."));
    chunk_ = addAmount("export.chunk", tr("Chunk length"), tr("About this far along the spline."), 100);
    chunk_->setRange(GameOptions::shortestChunk, limits::coordinate)->setUnit(tr(" m"))->setStep(0.5);
    lods_ = addChoice("export.lods", tr("Coarser levels"), {},
                      tr("Levels of detail, for the engine to show further away."));
    for (int count = 0; count <= GameOptions::mostLods; ++count)
        lods_->addItem(QString::number(count));
}

void ExportForm::showGameOptions(const GameOptions& game) {
    collision_->setChecked(game.collision);
    lightmapUvs_->setChecked(game.lightmapUvs);
    chunked_->setChecked(game.chunk.has_value());
    chunk_->showValue(game.chunk ? game.chunk : chunk_->value());
    lods_->setCurrentIndex(game.lods);
}

void ExportForm::followEngine() {
    if (format().usedOptions.gameMeshes && !flat_ && std::exchange(presetEngine_, engine()) != engine())
        showGameOptions(io::gameOptionsFor(engine()));
}

GameOptions ExportForm::usable(const GameOptions& game) const {
    io::Notes ignored;
    return io::usableGameOptions({.engine = engine(), .game = game, .withMeshes = writesLevel()}, format().usedOptions,
                                 ignored);
}

bool ExportForm::offersLevel() const {
    return format().usedOptions.withMeshes && engine() == io::Engine::Godot && !flat_;
}

bool ExportForm::writesLevel() const {
    return offersLevel() && withMeshes_->isChecked();
}

void ExportForm::addTerrainOptions() {
    size_ = addChoice("export.size", tr("Samples"), {},
                      tr("On the longer side. The earthworks are carved on that grid, so no ground shows through."));
    masks_ = addCheck("export.masks", tr("Write &masks too"),
                      tr("Four pictures, of the decks, cuts, fills and holes, for painting the terrain."));
    masks_->setChecked(start_.masks);
}

void ExportForm::addFileRow() {
    name_ = new QLineEdit;
    name_->setObjectName("export.file");
    name_->setAccessibleName(tr("File"));
    auto* button = new QPushButton(tr("B&rowse…"));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, &ExportForm::browse);
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(name_);
    row->addWidget(button);
    addRow("export.place", tr("File"), both, tr("Typing another extension picks its format."));
}

const io::Format& ExportForm::format() const {
    return *formats_[format_->currentData().toUInt()];
}

std::optional<io::Engine> ExportForm::engine() const {
    return io::findEngine(engine_->currentData().toString().toStdString());
}

/// Of the same kind as `current` if there is a choice.
const io::Format* ExportForm::formatNamedBy(const QString& name, const io::Format& current,
                                            std::optional<io::Engine> engine) const {
    const QString suffix = QFileInfo(name).suffix();
    const io::Format* terrain = findTerrainFormat(suffix, engine);
    if (terrain && isTerrainFormat(current))
        return terrain;
    for (const io::Content content : {current.content, io::Content::Curves, io::Content::Table}) {
        for (const auto tried : {engine, std::optional<io::Engine>()}) {
            if (const io::Format* format = io::findWriter(suffix, content, tried))
                return format;
        }
    }
    return std::ranges::count(formats_, terrain) > 0 ? terrain : nullptr;
}

void ExportForm::showSizes() {
    const QSignalBlocker blocker(size_);
    const int wanted = size_->count() > 0 ? size_->currentData().toInt() : start_.size.value_or(0);
    std::vector<int> sizes = format().dialects.empty() ? std::vector<int>() : io::terrainSizes(engine());
    size_->clear();
    size_->addItem(sizes.empty() ? tr("As many as it has") : tr("The nearest that the engine takes"), 0);
    if (sizes.empty()) {
        sizes = {257, 513, 1025, 2049, 4097};
        if (start_.size && std::ranges::count(sizes, *start_.size) == 0)
            sizes.insert(std::ranges::upper_bound(sizes, *start_.size), *start_.size);
    }
    for (const int size : sizes)
        size_->addItem(QString("%L1").arg(size), size);
    size_->setCurrentIndex(std::max(size_->findData(wanted), 0));
}

void ExportForm::showFormat(const io::Format& format) {
    const QSignalBlocker formatBlocker(format_);
    const QSignalBlocker engineBlocker(engine_);
    format_->setCurrentIndex(format_->findData(int(std::ranges::find(formats_, &format) - formats_.begin())));
    engine_->clear();
    if (format.dialects.empty())
        engine_->addItem(flat_ ? tr("Any: +Y up, in pixels") : tr("Any: +Y up, in metres"));
    for (const io::Engine engine : io::allEngines) {
        // NoLimits 2 has Batten's axes and units, so to choose it for another format would change nothing.
        const bool suits =
            format.dialects.empty() ? engine != io::Engine::NoLimits : std::ranges::count(format.dialects, engine) > 0;
        if (!format.usedOptions.engine || !suits)
            continue;
        engine_->addItem(QString::fromStdString(std::string(io::engineLabel(engine))),
                         QString::fromStdString(std::string(io::engineName(engine))));
        if (engine == wantedEngine_)
            engine_->setCurrentIndex(engine_->count() - 1);
    }
    showsTerrain_ = isTerrainFormat(format);
    if (showsTerrain_)
        showSizes();
    showRows();
}

bool ExportForm::writesTable() const {
    return format().usedOptions.density && (!format().usedOptions.noTable || table_->isChecked());
}

void ExportForm::showRows() {
    const io::UsedOptions& usedOptions = format().usedOptions;
    const int table = writesTable() ? density_->currentIndex() : AsEachSpline;
    holds_->setText(writesLevel() ? tr("Meshes, terrain, colliders, markers and cameras, as well as the paths.")
                                  : QString::fromStdString(format().holds));
    setRowVisible(splines_, !showsTerrain_);
    setRowVisible(size_, showsTerrain_);
    setRowVisible(masks_, showsTerrain_);
    setRowVisible(engine_, engine_->count() > 1);
    const GameOptions offered = usable({.collision = true, .lightmapUvs = true});
    setRowVisible(withMeshes_, offersLevel());
    setRowVisible(collision_, offered.collision && !writesLevel());
    setRowVisible(lightmapUvs_, offered.lightmapUvs);
    setRowVisible(chunked_, offered.collision);
    setRowVisible(chunk_, offered.collision && chunked_->isChecked());
    setRowVisible(lods_, offered.collision);
    setRowVisible(tolerance_, usedOptions.tolerance);
    setRowVisible(upTolerance_, usedOptions.upTolerance && !flat_);
    setRowVisible(table_, usedOptions.noTable);
    setRowVisible(density_, writesTable());
    setRowVisible(samples_, table == BySamples);
    setRowVisible(interval_, table == ByInterval);
    setRowVisible(tableTolerance_, table == ByTolerance);
    setRowVisible(bounds_, usedOptions.bounds);
    setRowVisible(animate_, usedOptions.animation);
    setRowVisible(speed_, usedOptions.animation && animate_->isChecked());
}

void ExportForm::followFormat() {
    const bool wasTerrain = showsTerrain_;
    showFormat(format());
    QString name = name_->text().trimmed();
    if (name.isEmpty() || (hasExtensionOf(name, format()) && !wasTerrain && !showsTerrain_))
        return;
    if (formatNamedBy(name, format(), {}))
        name.truncate(name.lastIndexOf('.'));
    if (showsTerrain_ != wasTerrain && name.endsWith(terrainNameEnding))
        name.chop(terrainNameEnding.size());
    if (showsTerrain_ && !wasTerrain)
        name += terrainNameEnding;
    name_->setText(name + '.' + QString::fromStdString(format().extensions.front()));
}

void ExportForm::followName() {
    const QString name = name_->text().trimmed();
    if (const io::Format* named = formatNamedBy(name, format(), engine()); named && !hasExtensionOf(name, format()))
        showFormat(*named);
    Q_EMIT edited();
}

void ExportForm::browse() {
    std::vector<const io::Format*> offered = formats_;
    std::stable_partition(offered.begin(), offered.end(),
                          [this](const io::Format* other) { return other == &format(); });
    if (const auto chosen = askWhereToWrite(this, tr("Export To"), file().isEmpty() ? folder_ : file(), offered)) {
        showFormat(*chosen->format);
        name_->setText(QDir::toNativeSeparators(chosen->path));
        browsed_ = file();
        Q_EMIT edited();
    }
}

QString ExportForm::file() const {
    QString name = QDir::fromNativeSeparators(name_->text().trimmed());
    if (name.isEmpty() || name.endsWith('/'))
        return {};
    if (name.startsWith("~/"))
        name.replace(0, 1, QDir::homePath());
    if (!hasExtensionOf(name, format()))
        name += '.' + QString::fromStdString(format().extensions.front());
    return QDir::cleanPath(QDir(folder_).absoluteFilePath(name));
}

ExportTarget ExportForm::target() const {
    const io::UsedOptions& usedOptions = format().usedOptions;
    const io::EngineTolerance usual = io::usualTolerance(flat_);
    ExportTarget target{.path = io::assetPath(sceneFolder_, file()),
                        .table = format().content == io::Content::Table,
                        .engine = engine_->currentData().toString().toStdString(),
                        .splines = splineSets_[showsTerrain_ ? 0 : std::size_t(splines_->currentIndex())],
                        .tolerance = usedOptions.tolerance ? unlessUsual(tolerance_, usual.position) : std::nullopt,
                        .upTolerance = usedOptions.upTolerance ? unlessUsual(upTolerance_, usual.up) : std::nullopt,
                        .animationSpeed =
                            usedOptions.animation && animate_->isChecked() ? speed_->value() : std::nullopt,
                        .bounds = usedOptions.bounds && bounds_->isChecked(),
                        .noTable = usedOptions.noTable && !table_->isChecked(),
                        .unknown = start_.unknown,
                        .terrain = showsTerrain_,
                        .masks = showsTerrain_ && masks_->isChecked(),
                        .game = usable({collision_->isChecked(), chunked_->isChecked() ? chunk_->value() : std::nullopt,
                                        lods_->currentIndex(), lightmapUvs_->isChecked()}),
                        .withMeshes = writesLevel()};
    if (showsTerrain_ && size_->currentIndex() > 0)
        target.size = size_->currentData().toInt();
    const int table = writesTable() ? density_->currentIndex() : AsEachSpline;
    if (table == BySamples)
        target.density = TableDensity{.samplesPerSegment = int(*samples_->value())};
    else if (table == ByInterval)
        target.density = TableDensity{.interval = interval_->value()};
    else if (table == ByTolerance)
        target.density = TableDensity{.tolerance = tableTolerance_->value()};
    return target;
}

} // namespace batten::app
