#include "app/import/import_menu.h"

#include "app/files/document_files.h"
#include "app/files/file_dialogs.h"
#include "app/files/file_menu.h"
#include "app/import/credits_label.h"
#include "app/import/earth_dialog.h"
#include "app/import/import_dialog.h"
#include "app/import/import_trial.h"
#include "app/widgets/texts.h"
#include "app/workbench/kept_with.h"
#include "io/assets/asset_paths.h"
#include "io/decoding.h"
#include "io/file_names.h"
#include "io/import/option_hints.h"
#include "io/terrain/scene_terrain.h"
#include "model/document/imported_splines.h"
#include "model/ground/map_heights.h"
#include "model/shaping/reshape.h"
#include "viewport/viewport.h"

#include <QAction>
#include <QDropEvent>
#include <QFileInfo>
#include <QStatusBar>

#include <set>

namespace batten::app {
namespace {

/// The last file that a document took curves from, and how.
struct LastImport {
    QString path;
    io::ImportOptions options;
    ImportedSplines splines;
    bool wasAsked = false; ///< False for a file that was opened without the dialog.
    int step = 0;          ///< The undo stack's index once it was done.
};

class ImportMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ImportMenu)

public:
    ImportMenu(Workbench& workbench, DocumentFiles& files) : QObject(&workbench), workbench_(workbench), files_(files) {
        io::showOptionHints(false);
        addCommands();
        files_.recoverImport = std::bind_front(&ImportMenu::askHowToOpen, this);
        connect(&files_, &DocumentFiles::imported, this, &ImportMenu::followOpening);
        connect(&workbench, &Workbench::changed, this, &ImportMenu::followEdit);
        workbench.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        auto* drop = event->type() == QEvent::Drop ? static_cast<QDropEvent*>(event) : nullptr;
        const QStringList paths = drop && drop->modifiers() & Qt::ShiftModifier ? droppedFiles(*drop) : QStringList();
        if (paths.isEmpty())
            return false;
        // Shift proposes a move, after which the file manager would delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        QTimer::singleShot(0, this, [this, paths] { importFiles(paths); });
        return true;
    }

private:
    void addCommands() {
        Menus& menus = workbench_.menus();
        menus.add(Menu::File, 25,
                  workbench_.addCommand({"file.import",
                                         tr("&Import…"),
                                         "import",
                                         {QKeySequence("Ctrl+I")},
                                         tr("Add the curves of another file to this document.")},
                                        [this] { importFiles(askWhatToOpen(&workbench_, tr("Import"))); }));
        settings_ = workbench_.addCommand(
            {"file.importSettings",
             tr("Import Settin&gs…"),
             {},
             {QKeySequence("Ctrl+Shift+I")},
             tr("Read the last imported file again, with other columns, splitting, scale, up axis, origin or "
                "encoding.")},
            [this] { importAgain(); }, [this] { return lastImport() != nullptr; });
        menus.add(Menu::File, 25, settings_);
        menus.add(
            Menu::Edit, 40,
            workbench_.addCommand({"edit.placeOnEarth",
                                   tr("Place on Earth…"),
                                   {},
                                   {},
                                   tr("The latitude and longitude of the origin, and the credits of imported maps.")},
                                  [this] { askForPlaceOnEarth(workbench_); }));
    }

    /// Of the current document, oldest first.
    std::vector<LastImport>& history() const { return keptWith<std::vector<LastImport>>(workbench_.document()); }

    /// Passing over those that have been undone.
    const LastImport* lastImport() {
        const Document& document = workbench_.document();
        const LastImport* last = nullptr;
        for (const LastImport& done : history())
            last = done.step <= document.undoStack().index() ? &done : last;
        return last;
    }

    /// `origin` is what the file was projected about, if it is a map.
    void remember(const QString& path, io::ImportOptions options, const std::optional<GeoOrigin>& origin,
                  ImportedSplines splines, bool wasAsked) {
        const Document& document = workbench_.document();
        // Its middle may change with the settings, or with the file.
        if (origin && origin == document.scene().settings.geoOrigin)
            options.geoOrigin = origin;
        history().push_back({path, std::move(options), std::move(splines), wasAsked, document.undoStack().index()});
        settings_->setEnabled(true);
    }

    /// Once another step is made, they can no longer be redone.
    void forgetUndone() {
        const Document& document = workbench_.document();
        std::erase_if(history(), [&](const LastImport& done) { return done.step > document.undoStack().index(); });
    }

    /// A new spline may be given the id of an imported one that has gone, and must not be replaced in its stead.
    void followEdit(const Change& change) {
        const Document& document = workbench_.document();
        if (!document.inTransaction() || !change.affectsScene())
            return;
        forgetUndone();
        if (placing_ || change.kind != Change::Kind::SplineList)
            return;
        const bool removed = !document.find(change.listed.front());
        std::set<SplineId> listed(change.listed.begin(), change.listed.end());
        if (removed) {
            lastRemoval_ = {std::move(listed), document.undoStack().index()};
            return;
        }
        // Reordering removes splines and adds them again within one step.
        if (lastRemoval_ == std::pair(listed, document.undoStack().index()))
            return;
        for (LastImport& done : history())
            std::erase_if(done.splines, [&](const auto& entry) { return listed.contains(entry.second); });
    }

    void followOpening(const QString& path, const io::ImportOptions& options) {
        const Scene& scene = workbench_.document().scene();
        remember(path, options, scene.settings.geoOrigin, importedSplinesOf(scene), false);
        const QString pointer =
            (scene.settings.geoOrigin ? tr("To clean it up, or choose what is read: File > Import Settings (%1)")
                                      : tr("To choose the columns, splitting, scale, up axis, origin or encoding: File "
                                           "> Import Settings (%1)"))
                .arg(settings_->shortcut().toString(QKeySequence::NativeText));
        if (workbench_.messages().contains(QFileInfo(path).fileName()))
            workbench_.inform(pointer);
        else
            workbench_.statusBar()->showMessage(pointer, 10'000);
    }

    bool askHowToOpen(const QString& path, const io::ImportOptions& options, const QString& error) {
        const QString name = QFileInfo(path).fileName();
        std::optional<ColumnSurvey> survey;
        workbench_.runTask(tr("Opening %1").arg(name), [&](const Progress&) { survey = surveyColumns(path, options); });
        const bool unclearColumns = survey && !(survey->guess && options.columns.empty());
        // Any other fault is no choice of the user's to settle.
        if (!unclearColumns && !io::blamesEncoding(error.toStdString()))
            return false;
        const QString cause = QString(error).remove(QString::fromUtf8(io::FileError(path, "").what()));
        const QString reason = unclearColumns ? tr("Choose the columns to read: %1.").arg(cause) : QString();
        if (auto answer = askHowToImport(&workbench_, {path, options, tr("Open %1").arg(name), tr("Open"), reason}))
            files_.show(std::move(answer->loaded), path, answer->options);
        return true;
    }

    void importFiles(const QStringList& paths) {
        workbench_.finishTyping();
        for (const QString& path : paths) {
            if (files_.adoptTerrain && files_.adoptTerrain(io::absolutePath(path)))
                continue;
            const QString title = tr("Import %1").arg(QFileInfo(path).fileName());
            const std::optional<GeoOrigin> origin = workbench_.document().scene().settings.geoOrigin;
            if (auto answer = askHowToImport(
                    &workbench_, {path, {.keepCameras = true, .geoOrigin = origin}, title, tr("Import"), {}, origin}))
                place(tr("Import"), io::absolutePath(path), std::move(*answer), {});
        }
    }

    void importAgain() {
        const LastImport last = *lastImport();
        const QString name = QFileInfo(last.path).fileName();
        const bool edited = workbench_.document().undoStack().index() > last.step;
        const QString warning =
            tr("This replaces the points of the splines that came from %1, with any changes made to "
               "them since. Their parts, channels and markers are kept.");
        if (auto answer =
                askHowToImport(&workbench_, {last.path, last.options, tr("Import Settings for %1").arg(name),
                                             tr("Apply"), edited ? warning.arg(name) : QString(),
                                             workbench_.document().scene().settings.geoOrigin, !last.wasAsked})) {
            // A street's pavements and width depend on which of its neighbours are taken.
            const bool afresh = !edited && answer->options.classes != last.options.classes;
            place(tr("Import Again"), last.path, std::move(*answer), last.splines, afresh);
        }
    }

    void layOnTerrain(Scene& map, std::vector<std::string>& notes) const {
        const SceneSettings& settings = workbench_.document().scene().settings;
        if (!settings.terrain || !map.settings.geoOrigin || settings.terrain->geoOrigin != map.settings.geoOrigin)
            return;
        try {
            if (const std::size_t laid = layMapOnLand(map.splines, *io::loadTerrain(settings)); laid > 0)
                notes.push_back(asSentence(laidOnLandNote(laid)).toStdString());
        } catch (const Error& error) {
            notes.emplace_back(error.what());
        }
    }

    void place(const QString& stepName, const QString& path, ImportAnswer answer, const ImportedSplines& earlier,
               bool afresh = false) {
        Document& document = workbench_.document();
        const bool hasReferences = !answer.loaded.scene.settings.references.empty();
        bool lostHeights = false;
        for (SceneSpline& spline : answer.loaded.scene.splines) {
            lostHeights = (document.scene().settings.flat && layFlat(spline)) || lostHeights;
            io::rebaseAssets(spline, answer.loaded.scene.settings.folder, document.scene().settings.folder);
        }
        SceneSettings& brought = answer.loaded.scene.settings;
        io::rebaseAssets(brought.materials, brought.folder, document.scene().settings.folder);
        workbench_.dismissMessages();
        placing_ = true;
        std::vector<std::string> notes;
        layOnTerrain(answer.loaded.scene, notes);
        auto placed =
            placeImported(document, stepName, std::move(answer.loaded.scene.splines), earlier, notes, brought, afresh);
        placing_ = false;
        if (!placed)
            return;
        workbench_.statusBar()->showMessage(tr("Imported %1").arg(QFileInfo(path).fileName()), 6000);
        workbench_.inform(notes);
        if (hasReferences)
            workbench_.inform(
                tr("Only the splines of %1 were imported, not its references.").arg(QFileInfo(path).fileName()));
        if (lostHeights)
            workbench_.inform(tr("This document is 2D, so the curves were laid flat."));
        remember(path, answer.options, brought.geoOrigin, std::move(*placed), true);
        workbench_.viewport().frameSelection();
    }

    Workbench& workbench_;
    DocumentFiles& files_;
    QAction* settings_ = nullptr;
    std::pair<std::set<SplineId>, int> lastRemoval_; ///< With the undo stack's index at the time.
    bool placing_ = false;
};

} // namespace

void installImport(Workbench& workbench, DocumentFiles& files) {
    new ImportMenu(workbench, files);
    addCreditsLabel(workbench);
}

} // namespace batten::app
