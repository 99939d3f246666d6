#pragma once

#include "app/recovery/draft.h"
#include "app/workbench/background_job.h"
#include "app/workbench/workbench.h"

namespace batten::app {

/// Keeps a draft of each modified document, written on another thread a moment after an edit. A draft goes when its
/// document is saved or closed, and all go when this does.
class Autosave : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Autosave)

public:
    explicit Autosave(Workbench& workbench);
    ~Autosave() override;

    /// Carries on with the draft that a document was recovered from.
    void adopt(const Document& document, std::shared_ptr<Draft> draft);

private:
    struct Kept {
        std::shared_ptr<Draft> draft;
        std::uint64_t revision = 0; ///< With the next, what the draft holds.
        Draft::Origin origin;
    };
    struct Write {
        std::shared_ptr<Draft> draft;
        Scene scene;
        Draft::Origin origin;
    };

    void retire(const Document& document);
    BackgroundJob::Work prepare();
    void noteResult(const QString& failure);

    Workbench& workbench_;
    std::map<const Document*, Kept> kept_;
    std::vector<std::shared_ptr<Draft>> retired_; ///< To be discarded once no write of them is under way.
    QString warning_;                             ///< Empty unless the last save failed.
    QTimer delay_;
    std::optional<BackgroundJob> job_;
};

} // namespace batten::app
