#pragma once

#include "app/files/samples.h"
#include "app/workbench/workbench.h"
#include "io/load.h"

#include <functional>

namespace batten::app {

/// Opens, saves and closes the workbench's documents, and never loses work without asking.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    explicit DocumentFiles(Workbench& workbench);

    void addEmpty(const SceneSettings& settings = {});
    /// A tab for each. One that cannot be read gets a message and does not stop the rest.
    void open(const QStringList& paths, const io::ImportOptions& options = {});
    /// A tab for what was read from `path` with `options`. `version` is the file's from before it was read.
    void show(io::Loaded loaded, const QString& path, const io::ImportOptions& options = {},
              const QByteArray& version = {});
    /// A tab that counts as modified. It takes the place of any unmodified tab of the same file.
    void showUnsaved(Tab tab);
    /// As a new document, which has no file yet.
    void openSample(const Sample& sample);
    /// Reads the current document's file again in place of what is open, as one undo step. False if it could not.
    bool reload();

    /// For the current document. These return false if the user backs out or the write fails.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    bool close(int tab);
    /// Asks about each modified document.
    bool confirmClosingAll();

    /// Where to offer to write the current document under this extension.
    QString suggestedPath(const QString& extension) const;
    /// True of a new document in which nothing has been done.
    static bool isBlank(const Tab& tab);
    /// True if another program has written the tab's file since it was last read or saved here.
    static bool changedOnDisk(const Tab& tab);

    /// If set, it is given each file before it is read, and returns true if that was for a terrain.
    std::function<bool(const QString& path)> adoptTerrain;
    /// If set, it is given a file in which no curve was found, and returns true if it has dealt with it.
    std::function<bool(const QString& path)> adoptReference;
    /// If set, it is given a file that failed to load, and returns true if it has dealt with it.
    std::function<bool(const QString& path, const io::ImportOptions& options, const QString& error)> recoverImport;

Q_SIGNALS:
    void saved(batten::Document& document);
    /// A file was opened or saved.
    void used(const QString& path);
    /// The current tab has just been opened from a file that Save will not write to.
    void imported(const QString& path, const batten::io::ImportOptions& options);

private:
    void openOne(const QString& path, const io::ImportOptions& options);
    void addTab(Tab tab);
    bool confirmClosing(int tab);

    Workbench& workbench_;
    QString lastSave_; ///< The title of that task, whose error any later save outdates.
};

} // namespace batten::app
