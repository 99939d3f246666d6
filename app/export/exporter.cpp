#include "app/export/exporter.h"

#include "app/export/engine_numbers.h"
#include "app/export/terrain_formats.h"
#include "app/files/document_files.h"
#include "app/workbench/task.h"
#include "io/assets/asset_paths.h"
#include "io/mesh/game_options.h"
#include "model/document/transaction.h"

#include <fmt/ranges.h>

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QStatusBar>

namespace batten::app {
namespace {

// Consent is kept with the user's settings and never in the document, which would carry it to others.
constexpr const char* consentKey = "export/allowed";
constexpr qsizetype mostConsents = 1000;

QString consentEntry(const QString& document, const QString& file) {
    return io::resolvedPath(document) + "//" + file;
}

} // namespace

Exporter::Exporter(Workbench& workbench, DocumentFiles& files)
    : QObject(&workbench), workbench_(workbench), files_(files) {
    connect(&files, &DocumentFiles::saved, this, [this] {
        storeConsent();
        if (settings().exportOnSave && !settings().exportTargets.empty())
            exportTargets(true);
    });
}

QString Exporter::documentFile() const {
    const QString& saved = workbench_.document().path();
    return saved.isEmpty() ? workbench_.tabs().current().source : saved;
}

ExportTarget Exporter::suggestion() const {
    if (workbench_.document().scene().splines.empty() && settings().terrain)
        return terrainSuggestion();
    if (memory().last)
        return *memory().last;
    const bool built = std::ranges::any_of(workbench_.document().scene().splines,
                                           [](const SceneSpline& spline) { return !spline.parts.empty(); });
    const QSettings stored;
    const QString extension = stored.value("export/extension", built ? "glb" : "btable").toString();
    const std::string engine = stored.value("export/engine").toString().toStdString();
    const bool forGame = built && !settings().flat;
    return {.path = io::assetPath(settings().folder, files_.suggestedPath(extension)),
            .table = stored.value("export/table", !built).toBool(),
            .engine = engine,
            .noTable = true,
            .game = forGame ? io::gameOptionsFor(io::findEngine(engine)) : GameOptions(),
            .withMeshes = forGame};
}

ExportTarget Exporter::terrainSuggestion() const {
    if (memory().lastTerrain)
        return *memory().lastTerrain;
    const std::vector<ExportTarget>& kept = settings().exportTargets;
    if (const auto own = std::ranges::find_if(kept, &ExportTarget::terrain); own != kept.end())
        return *own;
    const std::string engine = QSettings().value("export/engine").toString().toStdString();
    const io::Format* format = findTerrainFormat("png", {});
    for (const io::Format& own : terrainFormats())
        format = !own.dialects.empty() && own.dialects.front() == io::findEngine(engine) ? &own : format;
    QString file = files_.suggestedPath(QString::fromStdString(format->extensions.front()));
    file.insert(file.lastIndexOf('.'), terrainNameEnding);
    return {.path = io::assetPath(settings().folder, file), .engine = engine, .terrain = true};
}

io::Exported Exporter::exportOne(QWidget* parent, const ExportTarget& target, std::optional<std::size_t> keepAt) {
    // A glTF carries its document, so the target joins that first: writing it again must give the same bytes.
    Scene scene = workbench_.document().scene();
    std::vector<ExportTarget>& targets = scene.settings.exportTargets;
    const bool isNew = keepAt == targets.size();
    if (keepAt)
        (isNew ? targets.emplace_back() : targets[*keepAt]) = target;
    const io::SavedTargets kept(scene, documentFile());
    if (io::OutputClaims all; keepAt)
        kept.claim(all);
    io::OutputClaims claims;
    if (const QString& own = workbench_.document().path(); !own.isEmpty())
        claims.protect(own);

    const QFileInfo file(io::targetFile(scene.settings, target));
    const io::OutputFiles::Guard guard = [&](const QString& path) { claims.claim(path, {}); };
    io::Exported exported;
    runWithProgress(parent, tr("Exporting %1").arg(file.fileName()), [&](const Progress& progress) {
        const Scene saved = io::withFile(file.filePath(), [&] { return io::asSaved(scene); });
        exported = io::writeTarget(saved, target, progress, io::OutputFiles::Mode::Write, guard);
    });

    if (keepAt && kept.isOutside(*keepAt)) {
        memory().allowed.insert(kept.destination(*keepAt));
        storeConsent();
    }
    if (keepAt)
        change(isNew ? tr("Add Export Target") : tr("Change Export Target"), scene.settings);
    (target.terrain ? memory().lastTerrain : memory().last) = target;
    // The file suggested for a copy of the next document would be that document itself.
    QSettings stored;
    if (file.suffix() != "batten" && !target.terrain) {
        stored.setValue("export/extension", file.suffix());
        stored.setValue("export/table", target.table);
    }
    if (target.terrain ? !target.engine.empty() : file.suffix() != "batten")
        stored.setValue("export/engine", QString::fromStdString(target.engine));
    announce(exported);
    return exported;
}

void Exporter::exportTargets(bool onSave) {
    const Scene& scene = workbench_.document().scene();
    const QString document = documentFile();
    const io::SavedTargets targets(scene, document);
    QStringList unasked;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        if (needsConsent(targets, i) && !(onSave && memory().refused.contains(targets.destination(i))))
            unasked.append(targets.destination(i));
    }
    if (!unasked.isEmpty() && !askConsent(unasked))
        return;
    std::vector<std::size_t> wanted;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        if (!needsConsent(targets, i))
            wanted.push_back(i);
    }

    std::vector<io::Exported> written;
    QStringList failures;
    workbench_.runTask(tr("Exporting the targets"), [&](const Progress& progress) {
        const Scene saved = io::asSaved(scene);
        const io::SavedTargets again(saved, document);
        io::OutputClaims claims;
        again.claim(claims);
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            try {
                written.push_back(again.write(wanted[i], true, claims, partOf(progress, i, wanted.size())));
            } catch (const Error& error) {
                failures.append(QString::fromUtf8(error.what()));
            }
        }
    });
    workbench_.statusBar()->showMessage(tr("Export targets written: %1 of %2").arg(written.size()).arg(targets.size()),
                                        6000);
    // The same notes at every save would only be in the way.
    for (std::size_t i = 0; !onSave && i < written.size(); ++i) {
        announce(written[i]);
        if (!written[i].settings.empty())
            workbench_.inform(EngineNumbers::textOf(written[i].settings, "; "));
    }
    for (const QString& failure : failures)
        workbench_.showError(failure);
}

bool Exporter::askConsent(const QStringList& files) {
    QMessageBox box(QMessageBox::Warning, tr("Export Outside the Folder"),
                    tr("This document asks to write outside its own folder, replacing what is there:"),
                    QMessageBox::Cancel, &workbench_);
    box.setTextFormat(Qt::PlainText);
    // Those that are not shown are not agreed to, and are asked about next time.
    const QStringList shown = files.mid(0, 16);
    QString list;
    for (const QString& file : shown)
        list += "\n" + QDir::toNativeSeparators(file).replace(QRegularExpression("[\\p{C}\\p{Zl}\\p{Zp}]"), "?");
    box.setText(box.text() + '\n' + list + "\n\n" + tr("Allow it only if you trust whoever made the document."));
    const QPushButton* allow = box.addButton(tr("&Allow"), QMessageBox::YesRole);
    QPushButton* skip = box.addButton(tr("&Skip These"), QMessageBox::NoRole);
    box.setDefaultButton(skip);
    box.exec();
    if (box.clickedButton() != allow && box.clickedButton() != skip)
        return false;
    (box.clickedButton() == allow ? memory().allowed : memory().refused).unite({shown.begin(), shown.end()});
    storeConsent();
    return true;
}

bool Exporter::needsConsent(const io::SavedTargets& targets, std::size_t index) const {
    if (!targets.isOutside(index))
        return false;
    const QString& file = targets.destination(index);
    const QString& document = workbench_.document().path();
    if (!document.isEmpty() && QSettings().value(consentKey).toStringList().contains(consentEntry(document, file)))
        memory().allowed.insert(file);
    return !memory().allowed.contains(file);
}

void Exporter::storeConsent() const {
    const QString& document = workbench_.document().path();
    if (document.isEmpty() || memory().allowed.isEmpty())
        return;
    QStringList entries = QSettings().value(consentKey).toStringList();
    for (const QString& file : memory().allowed)
        entries.prepend(consentEntry(document, file));
    entries.removeDuplicates();
    QSettings().setValue(consentKey, entries.mid(0, mostConsents));
}

void Exporter::removeTargets(const std::vector<std::size_t>& indices) {
    SceneSettings changed = settings();
    changed.exportTargets.clear();
    for (std::size_t i = 0; i < settings().exportTargets.size(); ++i) {
        if (std::ranges::count(indices, i) == 0)
            changed.exportTargets.push_back(settings().exportTargets[i]);
    }
    change(indices.size() == 1 ? tr("Remove Export Target") : tr("Remove Export Targets"), std::move(changed));
}

void Exporter::setExportOnSave(bool on) {
    SceneSettings changed = settings();
    changed.exportOnSave = on;
    change(tr("Set Export on Save"), std::move(changed));
}

void Exporter::change(const QString& name, SceneSettings settings) {
    Transaction step(workbench_.document(), name);
    step.apply(SetSceneSettings{std::move(settings)});
    step.commit();
}

void Exporter::announce(const io::Exported& exported) {
    const QString name = QFileInfo(exported.files.front().path).fileName();
    const QString summary = QString::fromStdString(fmt::to_string(fmt::join(exported.summary, "; ")));
    workbench_.inform(summary.isEmpty() ? tr("Exported %1").arg(name) : tr("Exported %1: %2").arg(name, summary));
    for (const std::string& note : exported.notes)
        workbench_.inform(name + ": " + QString::fromStdString(note));
}

} // namespace batten::app
