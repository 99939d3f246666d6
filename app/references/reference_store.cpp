#include "app/references/reference_store.h"

#include "app/workbench/task.h"
#include "io/assets/asset_paths.h"

#include <QFileInfo>
#include <QStatusBar>

#include <thread>

namespace batten::app {

ReferenceStore::ReferenceStore(Workbench& workbench)
    : QObject(&workbench), workbench_(workbench), watch_([this](const QString& path) { readAgain(path); }),
      job_([this] { return nextRead(); }) {
    // An undo step may pass through other settings on its way, so only where it ends counts.
    connect(&workbench, &Workbench::changed, this, [this](const Change& change) {
        settingsChanged_ = settingsChanged_ || change.kind == Change::Kind::SceneSettings;
    });
    connect(&workbench, &Workbench::refreshed, this, [this] {
        if (std::exchange(settingsChanged_, false))
            followDocuments();
    });
    connect(&workbench, &Workbench::documentSwitched, this, &ReferenceStore::followDocuments);
    connect(&workbench.tabs(), &Tabs::closing, this, &ReferenceStore::followDocuments);
}

ReferenceStore::Key ReferenceStore::keyOf(const Document& document, const Reference& reference) {
    return {io::assetFile(document.scene().settings.folder, reference.path), reference.kind};
}

QString ReferenceStore::messageFor(const QString& failure) {
    return tr("A reference cannot be shown. %1. Its path is kept, and the References panel can change it.")
        .arg(failure);
}

const ReferenceStore::Entry& ReferenceStore::entryOf(const Reference& reference) const {
    static const Entry unread;
    const auto found = entries_.find(keyOf(workbench_.document(), reference));
    return found == entries_.end() ? unread : found->second;
}

bool ReferenceStore::isAwaited() const {
    const Document& document = workbench_.document();
    return std::ranges::any_of(document.scene().settings.references, [&](const Reference& reference) {
        return reference.visible && (entryOf(reference).stale || keyOf(document, reference) == reading_);
    });
}

void ReferenceStore::waitUntilRead() const {
    std::atomic<bool> awaited = isAwaited();
    if (!awaited)
        return;
    const QObject listener;
    connect(this, &ReferenceStore::changed, &listener, [&] { awaited = isAwaited(); });
    runWithProgress(&workbench_, tr("Reading…"), [&](const Progress& progress) {
        for (; awaited; std::this_thread::sleep_for(std::chrono::milliseconds(20)))
            progress(0);
    });
}

void ReferenceStore::keep(const QString& path, Reference::Kind kind, ReferenceFile file) {
    const Document& document = workbench_.document();
    const Reference reference{.kind = kind, .path = io::assetPath(document.scene().settings.folder, path)};
    entries_[keyOf(document, reference)] = {.file = std::move(file), .stale = false};
}

void ReferenceStore::followDocuments() {
    std::map<Key, Entry> named;
    QStringList paths;
    for (int tab = 0; tab < workbench_.tabs().count(); ++tab) {
        const Document& document = *workbench_.tabs().at(tab).document;
        for (const Reference& reference : document.scene().settings.references) {
            const Key key = keyOf(document, reference);
            named[key] = entries_[key];
            paths << key.first;
        }
    }
    entries_ = std::move(named);
    if (reading_ && !entries_.contains(*reading_)) {
        job_.abandon();
        reading_.reset();
        workbench_.statusBar()->clearMessage();
    }
    watch_.watch(paths);
    job_.request();
    Q_EMIT changed();
}

void ReferenceStore::readAgain(const QString& path) {
    for (auto& [key, entry] : entries_)
        entry.stale = entry.stale || key.first == path;
    job_.request();
}

BackgroundJob::Work ReferenceStore::nextRead() {
    const auto next = std::ranges::find_if(entries_, [](const auto& entry) { return entry.second.stale; });
    if (next == entries_.end())
        return {};
    next->second.stale = false;
    reading_ = next->first;
    workbench_.statusBar()->showMessage(tr("Reading %1…").arg(QFileInfo(next->first.first).fileName()));
    return [this, key = next->first](const Progress& progress) -> BackgroundJob::Delivery {
        Entry read;
        try {
            read.file = readReferenceFile(key.first, key.second, progress);
        } catch (const Error& error) {
            read.failure = QString::fromUtf8(error.what());
        } catch (const std::bad_alloc&) {
            read.failure = tr("there is not enough memory");
        }
        return [this, key, read] { deliver(key, read); };
    };
}

void ReferenceStore::deliver(const Key& key, const Entry& read) {
    reading_.reset();
    workbench_.statusBar()->clearMessage();
    if (const auto found = entries_.find(key); found != entries_.end()) {
        found->second.file = read.file;
        if (std::exchange(found->second.failure, read.failure) != read.failure && !read.file) {
            workbench_.showErrorWhile(messageFor(read.failure), [this, key, failure = read.failure] {
                return entries_.contains(key) && entries_.at(key).failure == failure;
            });
        }
        Q_EMIT changed();
    }
    job_.request();
}

} // namespace batten::app
