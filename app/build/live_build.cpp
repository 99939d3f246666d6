#include "app/build/live_build.h"

#include "app/live/scene_feed.h"
#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/assets/surroundings.h"
#include "model/document/chosen_parts.h"
#include "model/live/live_meshes.h"

#include <QThreadPool>
#include <numeric>

namespace batten::app {
namespace {

bool buildsSomething(const SceneSpline* spline) {
    return spline && !spline->parts.empty();
}

bool standsOnGround(const SceneSpline& spline) {
    return std::ranges::any_of(spline.parts, needsGround);
}

/// Handing back a gigabyte takes long enough to be felt in a drag.
void discardBuilt(const Built* built) {
    if (QThreadPool* pool = QThreadPool::globalInstance(); pool && built->triangleCount() > 1'000'000)
        pool->start([built] { delete built; });
    else
        delete built;
}

QStringList faultsOf(const LiveBuild::Result& result) {
    if (!result.built)
        return {result.error};
    QStringList faults;
    for (const BuildWarning& warning : result.built->warnings) {
        if (warning.kind == BuildWarning::Kind::Asset)
            faults << QString::fromStdString(warning.message);
    }
    return faults;
}

} // namespace

LiveBuild::LiveBuild(Document& document)
    : QObject(&document), document_(document), feed_(SceneFeed::of(document)), meshes_(std::make_shared<LiveMeshes>()) {
}

LiveBuild& LiveBuild::of(Document& document) {
    auto* existing = document.findChild<LiveBuild*>(QString(), Qt::FindDirectChildrenOnly);
    return existing ? *existing : *new LiveBuild(document);
}

LiveBuild::Inputs LiveBuild::inputs() const {
    const SceneSpline* active = document_.activeSpline();
    return {feed_.revision(), filesRevision_, document_.scene().settings.folder.path,
            active && !active->visible ? active->id : 0};
}

void LiveBuild::refresh() {
    if (isBusy() && inputs() != underWay_) {
        if (purpose_ == Purpose::Whole)
            job_.interrupt();
        else if (purpose_ == Purpose::Edit || !afterDrag_.postpones(document_))
            job_.interruptIfSlow();
    }
    job_.request();
}

BackgroundJob::Work LiveBuild::nextBuild() {
    underWay_ = inputs();
    const bool exact = underWay_ == doneFor_;
    if (exact && (isExact_ || afterDrag_.postpones(document_)))
        return {};
    purpose_ = exact ? Purpose::Whole : document_.inTransaction() ? Purpose::Drag : Purpose::Edit;
    LiveMeshes::Request request{document_.scene().settings, filesRevision_, underWay_.hidden, exact};
    request.share = [](Built built) { return std::shared_ptr<const Built>(new Built(std::move(built)), discardBuilt); };
    return [this, request = std::move(request), scene = feed_.scene(), meshes = meshes_,
            inputs = std::optional(underWay_)](const Progress& progress) mutable {
        request.assets = io::assetsOf(request.settings, progress);
        request.untouchedGround = [&](const Progress& own) { return io::untouchedGround(request.settings, own); };
        try {
            meshes->update(*scene, request, progress);
        } catch (const Cancelled&) {
            inputs.reset();
        }
        return [this, inputs] {
            doneFor_ = inputs;
            takeResults();
            job_.request();
        };
    };
}

void LiveBuild::addTo(Stage& stage) const {
    const Selection& selection = document_.selection();
    const ChosenParts& chosen = ChosenParts::of(document_);
    for (const auto& [id, result] : results_) {
        const SceneSpline* spline = document_.find(id);
        if (!buildsSomething(spline) || !spline->visible)
            continue;
        for (const StagedMesh& piece : result.shown) {
            StagedMesh& mesh = stage.emplace_back(piece);
            if (selection.contains(id)) {
                mesh.outlined.resize(spline->parts.size());
                std::iota(mesh.outlined.begin(), mesh.outlined.end(), 0);
            } else if (id == selection.active && chosen.areMarked()) {
                mesh.outlined = chosen.indices();
            }
        }
    }
    const auto isVisible = [this](SplineId id) { return document_.find(id) && document_.spline(id).visible; };
    for (const auto& [id, junction] : junctions_) {
        if (std::ranges::any_of(junction.arms, isVisible))
            stage.push_back({.full = junction.drawable});
    }
}

const LiveBuild::Result* LiveBuild::resultFor(SplineId id) const {
    const auto found = results_.find(id);
    return found != results_.end() && buildsSomething(document_.find(id)) ? &found->second : nullptr;
}

void LiveBuild::takeResult(SplineId id, const LiveMesh& mesh, int& announced) {
    constexpr int mostAnnounced = 20; // The Build and Problems panels have the rest.
    Result& kept = results_[id];
    const QStringList known = faultsOf(kept);
    kept = {mesh.draft ? 0 : mesh.revision, mesh.whole.built, mesh.whole.patches, QString::fromStdString(mesh.error)};
    const Draft shown = mesh.draft.value_or(Draft{{mesh.whole}});
    for (const auto& [built, patches] : shown.pieces) {
        if (built)
            kept.shown.push_back({.full = {built, patches}, .transform = shown.carried});
    }
    for (const QString& fault : faultsOf(kept)) {
        if (known.contains(fault) || !document_.find(id) || ++announced > mostAnnounced)
            continue;
        Q_EMIT faultFound(tr("%1: %2").arg(QString::fromStdString(document_.spline(id).name), fault),
                          [build = QPointer(this), id, fault] {
                              const Result* result = build ? build->resultFor(id) : nullptr;
                              return result && faultsOf(*result).contains(fault);
                          });
    }
}

void LiveBuild::takeResults() {
    isExact_ = meshes_->isExact();
    int announced = 0;
    for (const auto& [key, mesh] : meshes_->takeChanges()) {
        if (!key.isJunction && mesh) {
            takeResult(key.id, *mesh, announced);
        } else if (!key.isJunction) {
            results_.erase(key.id);
        } else if (mesh && mesh->whole.built && !mesh->whole.patches->empty()) {
            ShownJunction& shown = junctions_[key.id] = {{mesh->whole.built, mesh->whole.patches}};
            std::ranges::transform(mesh->site->arms, std::back_inserter(shown.arms), &JunctionSite::Arm::spline);
        } else {
            junctions_.erase(key.id); // If its parts are too dense, its arms say the same of theirs.
        }
    }
    if (!afterDrag_.postpones(document_))
        watchAssets();
    Q_EMIT ready();
}

void LiveBuild::watchAssets() {
    QStringList wanted;
    const auto want = [&](const std::string& path) {
        if (!path.empty())
            wanted << io::assetFile(document_.scene().settings.folder, path);
    };
    for (const SceneSpline& spline : document_.scene().splines)
        io::forEachAssetPath(spline.parts, want);
    io::forEachMaterialPath(document_.scene().settings.materials, want);
    if (std::ranges::any_of(document_.scene().splines, standsOnGround)) {
        std::ranges::for_each(document_.scene().settings.references, want, &Reference::path);
        want(document_.scene().settings.terrain.value_or(Terrain()).path);
    }
    for (const auto& [id, result] : results_) {
        if (!result.built)
            continue;
        for (const BuiltPart& part : result.built->parts)
            std::ranges::for_each(part.model->sideFiles, want);
    }
    assets_.watch(wanted);
}

void LiveBuild::rebuildAll() {
    ++filesRevision_;
    Q_EMIT outdated();
}

} // namespace batten::app
