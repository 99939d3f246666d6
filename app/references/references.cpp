#include "app/references/references.h"

#include "app/files/file_dialogs.h"
#include "app/references/reference_edits.h"
#include "app/terrain/current_terrain.h"
#include "app/terrain/terrain_edits.h"
#include "app/workbench/task.h"
#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/files.h"
#include "viewport/tools/framing.h"
#include "viewport/viewport.h"

#include <QFileDialog>
#include <QSettings>

namespace batten::app {

References::References(Workbench& workbench)
    : QObject(&workbench), workbench_(workbench), terrain_(CurrentTerrain::of(workbench)),
      store_(new ReferenceStore(workbench)),
      brightness_(
          std::clamp(QSettings().value("references/brightness", usualReferenceBrightness).toDouble(), 0.05, 1.0)) {
    Viewport& viewport = workbench.viewport();
    viewport.options().stage.emplace_back([this](const PixelSize&, Stage& stage) { addTo(stage); });
    viewport.setRayCaster([this](const Ray& ray) { return ground_.cast(ray.origin, ray.direction, ray.bothWays); });

    connect(&viewport, &Viewport::cameraChanged, this, [this] { framesFirstShown_ = false; });
    connect(&terrain_, &CurrentTerrain::groundChanged, this, &References::follow);
    connect(store_, &ReferenceStore::changed, this, &References::follow);
    connect(&workbench, &Workbench::documentSwitched, this, [this] {
        framesFirstShown_ = !workbench_.tabs().current().panes;
        follow();
    });
}

void References::addTo(Stage& stage) const {
    const std::vector<Reference>& references = workbench_.document().scene().settings.references;
    for (std::size_t i = 0; i < references.size(); ++i) {
        if (const std::optional<ReferenceFile>& file = store_->entryOf(references[i]).file;
            file && references[i].visible) {
            stage.push_back(file->placed(references[i], brightness_));
            stage.back().outlined.resize(outlined_ == i ? 1 : 0);
        }
    }
}

void References::setOutlined(std::optional<std::size_t> index) {
    if (std::exchange(outlined_, index) != index)
        workbench_.viewport().update();
}

void References::follow() {
    const Document& document = workbench_.document();
    ground_ = {};
    ground_.setTerrain(terrain_.ground());
    for (const Reference& reference : document.scene().settings.references) {
        if (const std::optional<ReferenceFile>& file = store_->entryOf(reference).file; file && reference.visible) {
            ground_.add(file->index, reference.transform, file->isImage());
        }
    }
    Viewport& viewport = workbench_.viewport();
    viewport.options().surroundings = ground_.bounds();
    if (framesFirstShown_ && visibleBounds(document).empty() && document.undoStack().count() == 0) {
        viewport.frame(ground_.bounds());
        framesFirstShown_ = true; // Only others' moves of the camera end this.
    }
    viewport.update();
    Q_EMIT changed();
}

Ground References::readyGround() const {
    store_->waitUntilRead();
    terrain_.live().waitUntilCurrent(&workbench_);
    return ground_;
}

void References::setBrightness(double brightness) {
    brightness_ = brightness;
    QSettings().setValue("references/brightness", brightness);
    workbench_.viewport().update();
}

QStringList References::ask(std::optional<Reference::Kind> kind, const QString& former) {
    QStringList extensions;
    if (kind != Reference::Kind::Image)
        extensions << io::modelExtensions();
    if (kind != Reference::Kind::Mesh)
        extensions << io::textureExtensions();
    const QString label = !kind ? tr("Meshes and images") : kind == Reference::Kind::Mesh ? tr("Meshes") : tr("Images");
    const QString& source = workbench_.tabs().current().source;
    QString folder = source.isEmpty() ? lastFolder() : QFileInfo(source).absolutePath();
    if (!former.isEmpty() && QFileInfo(former).dir().exists())
        folder = QFileInfo(former).absolutePath();
    QFileDialog dialog(&workbench_, former.isEmpty() ? tr("Add Reference") : tr("Choose the Reference's File"), folder,
                       label + " (*." + extensions.join(" *.") + ')');
    dialog.setFileMode(former.isEmpty() ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

Reference::Kind References::read(const QString& file) {
    const auto kind = referenceKindOf(file);
    if (!kind) {
        const QStringList extensions = io::modelExtensions() + io::textureExtensions();
        throw io::FileError(file, Text::tr("a reference must be a .{0} file", extensions.join(", .").toStdString()));
    }
    ReferenceFile contents;
    runWithProgress(&workbench_, tr("Reading %1").arg(QFileInfo(file).fileName()), [&](const Progress& progress) {
        contents = readReferenceFile(file, *kind, progress);
        progress(1);
    });
    for (const std::string& note : contents.model->notes)
        workbench_.inform(QFileInfo(file).fileName() + ": " + QString::fromStdString(note));
    store_->keep(file, *kind, std::move(contents));
    return *kind;
}

void References::add(const QString& file) {
    const Reference::Kind kind = read(file);
    ReferenceEdits(workbench_.document()).add(file, kind);
    frame(workbench_.document().scene().settings.references.size() - 1);
    Q_EMIT added();
}

void References::replaceFile(std::size_t index, const QString& file) {
    const Reference::Kind kind = read(file);
    Document& document = workbench_.document();
    ReferenceEdits(document).change(tr("Set Reference File"), index, [&](Reference& reference) {
        reference.kind = kind;
        reference.path = io::assetPath(document.scene().settings.folder, file);
    });
}

void References::turnIntoTerrain(std::size_t index) {
    const Reference& reference = workbench_.document().scene().settings.references.at(index);
    const ReferenceFile file = store_->entryOf(reference).file.value();
    Ground mesh;
    mesh.add(file.index, reference.transform);
    TerrainEdits(workbench_).replaceReference(index, mesh, file.model->triangleCount());
}

void References::frame(std::size_t index) {
    const Reference& reference = workbench_.document().scene().settings.references.at(index);
    if (const std::optional<ReferenceFile>& file = store_->entryOf(reference).file)
        workbench_.viewport().frame(placedBounds(file->index->bounds(), reference.transform));
}

} // namespace batten::app
