#include "app/files/document_files.h"

#include "app/files/file_dialogs.h"
#include "io/file_names.h"
#include "io/save.h"
#include "model/document/transaction.h"
#include "translations/length_unit.h"
#include "viewport/viewport.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QStatusBar>

namespace batten::app {
namespace {

/// A digest of the file's contents, since a date can change without them and stay when they change. Empty if there is
/// no file.
QByteArray versionOnDisk(const QString& path) {
    if (!io::isFile(path))
        return {};
    try {
        return QCryptographicHash::hash(QByteArrayView(io::readFile(path)), QCryptographicHash::Md5);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        return "unreadable";
    }
}

bool holds(const Tab& tab, const QString& path) {
    const QString& held = tab.document->path();
    return !held.isEmpty() && io::resolvedPath(held) == io::resolvedPath(path);
}

void replaceScene(Document& document, Scene scene, const QString& stepName) {
    if (scene == document.scene() && scene.settings.folder.path == document.scene().settings.folder.path)
        return;
    const Selection selection = document.selection();
    Transaction step(document, stepName);
    RemoveSplines all;
    for (const SceneSpline& spline : document.scene().splines)
        all.splines.push_back(spline.id);
    step.apply(std::move(all));
    step.apply(SetSceneSettings{std::move(scene.settings)});
    step.apply(InsertSplines::from(0, std::move(scene.splines)));
    document.select(selection);
    step.commit();
}

} // namespace

DocumentFiles::DocumentFiles(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {}

void DocumentFiles::addEmpty(const SceneSettings& settings) {
    Tabs& tabs = workbench_.tabs();
    const auto isTaken = [&](const QString& title) {
        for (int index = 0; index < tabs.count(); ++index) {
            if (tabs.at(index).title == title)
                return true;
        }
        return false;
    };
    QString title = tr("Untitled");
    for (int number = 2; isTaken(title); ++number)
        title = tr("Untitled %1").arg(number);
    tabs.add({std::make_unique<Document>(Scene{settings}), title});
}

void DocumentFiles::addTab(Tab tab) {
    Tabs& tabs = workbench_.tabs();
    const bool replacesBlank = tabs.count() == 1 && isBlank(tabs.at(0));
    tabs.add(std::move(tab));
    if (replacesBlank)
        tabs.remove(0);
}

void DocumentFiles::open(const QStringList& paths, const io::ImportOptions& options) {
    workbench_.finishTyping();
    workbench_.dismissMessages();
    io::ImportOptions inEditor = options;
    inEditor.keepCameras = true;
    for (const QString& path : paths)
        openOne(io::absolutePath(path), inEditor);
}

void DocumentFiles::openOne(const QString& path, const io::ImportOptions& options) {
    Tabs& tabs = workbench_.tabs();
    for (int index = 0; index < tabs.count(); ++index) {
        if (holds(tabs.at(index), path)) {
            tabs.setCurrentIndex(index);
            return;
        }
    }
    if (adoptTerrain && adoptTerrain(path))
        return;
    io::Loaded loaded;
    QString failure;
    QByteArray version;
    const bool finished =
        workbench_.runTask(tr("Opening %1").arg(QFileInfo(path).fileName()), [&](const Progress& progress) {
            useLengthUnit(LengthUnit::Metres); // The file is not part of the current document.
            try {
                version = versionOnDisk(path); // First, so that a write during the read counts as a change.
                loaded = io::load(path, options, progress);
            } catch (const Error& error) {
                failure = QString::fromUtf8(error.what());
            }
            progress(1);
        });
    if (!finished)
        return;
    if (failure.isEmpty())
        show(std::move(loaded), path, options, version);
    else if (!(adoptReference && adoptReference(path)) && !(recoverImport && recoverImport(path, options, failure)))
        workbench_.showError(failure);
}

void DocumentFiles::show(io::Loaded loaded, const QString& path, const io::ImportOptions& options,
                         const QByteArray& version) {
    const QString absolute = io::absolutePath(path);
    Tab tab{std::make_unique<Document>(std::move(loaded.scene)), QFileInfo(path).fileName(), absolute};
    if (loaded.isDocument) {
        tab.document->setPath(tab.source);
        tab.diskVersion = version.isEmpty() ? versionOnDisk(path) : version;
    }
    addTab(std::move(tab));
    for (const std::string& note : loaded.notes)
        workbench_.inform(QFileInfo(path).fileName() + ": " + QString::fromStdString(note));
    Q_EMIT used(absolute);
    if (workbench_.document().path().isEmpty())
        Q_EMIT imported(absolute, options);
}

void DocumentFiles::openSample(const Sample& sample) {
    io::Loaded loaded = io::load(sample.file);
    loaded.scene.settings.folder = {};
    addTab({std::make_unique<Document>(std::move(loaded.scene)), sample.title});
    if (sample.outlook) {
        const auto& [eye, target] = *sample.outlook;
        Camera camera = workbench_.viewport().camera();
        camera.lookFrom(eye, glm::normalize(target - eye), axisY, glm::distance(eye, target));
        workbench_.viewport().setCamera(camera);
    }
}

void DocumentFiles::showUnsaved(Tab tab) {
    Tabs& tabs = workbench_.tabs();
    const QString path = tab.document->path();
    tab.document->undoStack().resetClean();
    addTab(std::move(tab));
    for (int index = tabs.count() - 2; index >= 0 && !path.isEmpty(); --index) {
        if (const Tab& other = tabs.at(index); holds(other, path) && !other.isModified())
            tabs.remove(index);
    }
}

bool DocumentFiles::reload() {
    Tab& tab = workbench_.tabs().current();
    io::Loaded loaded;
    QByteArray version;
    if (!workbench_.runTask(tr("Opening %1").arg(tab.title), [&](const Progress& progress) {
            version = versionOnDisk(tab.document->path());
            loaded = io::load(tab.document->path(), {}, progress);
            if (!loaded.isDocument)
                throw Error(
                    tr("%1 is no longer a Batten document, so it was not reloaded.").arg(tab.title).toStdString());
            progress(1);
        }))
        return false;
    tab.diskVersion = version; // First, or the step would seem to be an edit that clashes with the file.
    replaceScene(*tab.document, std::move(loaded.scene), tr("Reload"));
    tab.document->undoStack().setClean();
    workbench_.tabs().relabel();
    for (const std::string& note : loaded.notes)
        workbench_.inform(tab.title + ": " + QString::fromStdString(note));
    return true;
}

bool DocumentFiles::isBlank(const Tab& tab) {
    return tab.source.isEmpty() && tab.document->scene().splines.empty() && tab.document->undoStack().count() == 0 &&
           !tab.isModified();
}

bool DocumentFiles::changedOnDisk(const Tab& tab) {
    const QByteArray now = versionOnDisk(tab.document->path());
    return !now.isEmpty() && now != tab.diskVersion;
}

bool DocumentFiles::save() {
    const Tab& tab = workbench_.tabs().current();
    if (tab.document->path().isEmpty())
        return saveAs();
    if (changedOnDisk(tab)) {
        QMessageBox box(QMessageBox::Warning, tr("File Changed on Disk"),
                        tr("Another program has changed %1. Saving over it would lose those changes.").arg(tab.title),
                        QMessageBox::Cancel, &workbench_);
        box.setTextFormat(Qt::PlainText);
        const QPushButton* overwrite = box.addButton(tr("Overwrite"), QMessageBox::DestructiveRole);
        QPushButton* elsewhere = box.addButton(tr("Save As…"), QMessageBox::AcceptRole);
        box.setDefaultButton(elsewhere);
        box.exec();
        if (box.clickedButton() != overwrite)
            return box.clickedButton() == elsewhere && saveAs();
    }
    return saveTo(tab.document->path());
}

bool DocumentFiles::saveAs() {
    const QString& path = workbench_.document().path();
    const auto chosen = askWhereToWrite(&workbench_, tr("Save As"), path.isEmpty() ? suggestedPath("batten") : path,
                                        {io::findWriter("batten", io::Content::Curves)});
    return chosen && saveTo(chosen->path);
}

bool DocumentFiles::saveTo(const QString& path) {
    Tab& tab = workbench_.tabs().current();
    const QFileInfo file(path);
    workbench_.withdrawErrorsOf(std::exchange(lastSave_, tr("Saving %1").arg(file.fileName())));
    io::Notes notes;
    const bool written = workbench_.runTask(lastSave_, [&](const Progress& progress) {
        notes =
            io::save(tab.document->scene(), path, *io::findWriter("batten", io::Content::Curves), {}, progress).notes;
    });
    if (!written)
        return false;
    tab.title = file.fileName();
    tab.source = file.absoluteFilePath();
    tab.diskVersion = versionOnDisk(tab.source);
    tab.document->setPath(tab.source);
    tab.document->undoStack().setClean();
    workbench_.tabs().relabel();
    workbench_.statusBar()->showMessage(tr("Saved %1").arg(QDir::toNativeSeparators(tab.source)), 4000);
    for (const std::string& note : notes)
        workbench_.inform(tab.title + ": " + QString::fromStdString(note));
    Q_EMIT used(tab.source);
    Q_EMIT saved(*tab.document);
    return true;
}

bool DocumentFiles::confirmClosing(int tab) {
    Tabs& tabs = workbench_.tabs();
    if (!tabs.at(tab).isModified())
        return true;
    tabs.setCurrentIndex(tab);
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Changes"), tr("Save the changes to %1?").arg(tabs.at(tab).title),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &workbench_);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool DocumentFiles::close(int tab) {
    workbench_.finishTyping();
    if (!confirmClosing(tab))
        return false;
    if (workbench_.tabs().count() == 1)
        workbench_.tabs().add({std::make_unique<Document>(), tr("Untitled")});
    workbench_.tabs().remove(tab);
    return true;
}

bool DocumentFiles::confirmClosingAll() {
    for (int tab = 0; tab < workbench_.tabs().count(); ++tab) {
        if (!confirmClosing(tab))
            return false;
    }
    return true;
}

QString DocumentFiles::suggestedPath(const QString& extension) const {
    const Tab& tab = workbench_.tabs().current();
    if (tab.source.isEmpty())
        return QDir(lastFolder()).filePath(tab.title + '.' + extension);
    const QFileInfo source(tab.source);
    return source.dir().filePath(source.completeBaseName() + '.' + extension);
}

} // namespace batten::app
