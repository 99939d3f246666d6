#include "app/recovery/autosave.h"

namespace batten::app {

Autosave::Autosave(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {
    job_.emplace([this] { return prepare(); });
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, [this] { job_->request(); });
    // Further edits do not put it off. Copying a large scene takes a noticeable moment, so that is done less often.
    const auto saveSoon = [this] {
        if (!delay_.isActive())
            delay_.start(1000 + int(workbench_.document().scene().pointCount() / 30));
    };
    connect(&workbench, &Workbench::refreshed, this, saveSoon);
    connect(&workbench.tabs(), &Tabs::relabelled, this, [this, saveSoon] {
        if (const Tab& tab = workbench_.tabs().current(); !tab.isModified())
            retire(*tab.document);
        saveSoon();
    });
    connect(&workbench.tabs(), &Tabs::closing, this, &Autosave::retire);
}

Autosave::~Autosave() {
    job_.reset();
    for (const auto& [document, kept] : kept_)
        kept.draft->discard();
    for (const auto& draft : retired_)
        draft->discard();
}

void Autosave::adopt(const Document& document, std::shared_ptr<Draft> draft) {
    retire(document);
    kept_[&document] = {std::move(draft)};
}

void Autosave::retire(const Document& document) {
    if (const auto kept = kept_.extract(&document)) {
        retired_.push_back(kept.mapped().draft);
        delay_.start(0);
    }
}

BackgroundJob::Work Autosave::prepare() {
    // Shared, since the job copies its function.
    const auto writes = std::make_shared<std::vector<Write>>();
    for (int index = 0; index < workbench_.tabs().count(); ++index) {
        const Tab& tab = workbench_.tabs().at(index);
        const Document& document = *tab.document;
        if (!tab.isModified()) {
            retire(document);
            continue;
        }
        const Draft::Origin origin{tab.title, tab.source, document.path(), tab.diskVersion};
        Kept& kept = kept_[&document];
        if (kept.revision == document.revision() && kept.origin == origin)
            continue;
        kept = {kept.draft ? kept.draft : std::make_shared<Draft>(), document.revision(), origin};
        writes->push_back({kept.draft, document.scene(), origin});
    }
    if (writes->empty() && retired_.empty())
        return {};
    return [this, writes, retired = std::exchange(retired_, {})](const Progress&) -> BackgroundJob::Delivery {
        for (const auto& draft : retired)
            draft->discard();
        QString failure;
        for (const Write& write : std::exchange(*writes, {})) {
            try {
                write.draft->write(write.scene, write.origin);
            } catch (const std::exception& error) {
                failure = QString::fromUtf8(error.what());
            }
        }
        return [this, failure] { noteResult(failure); };
    };
}

void Autosave::noteResult(const QString& failure) {
    if (failure.isEmpty()) {
        workbench_.withdraw(std::exchange(warning_, {}));
        return;
    }
    for (auto& [document, kept] : kept_)
        kept.revision = 0; // So that the next edit tries again.
    if (warning_.isEmpty()) {
        warning_ = tr("Unsaved work would be lost in a crash, because autosave failed. %1").arg(failure);
        workbench_.showLastingError(warning_);
    }
}

} // namespace batten::app
