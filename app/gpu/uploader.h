#pragma once

#include "app/workbench/after_drag.h"
#include "app/workbench/background_job.h"
#include "gpu/upload.h"
#include "model/document/document.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QTimer>

namespace batten::app {

/// Keeps the tables of a document's flagged splines baked, on a worker. Only the splines that have changed are baked
/// again, and the old upload stays until the new one is ready.
class Uploader : public QObject {
    Q_OBJECT

public:
    /// `limits` is read afresh for each bake, and must outlive this.
    explicit Uploader(const gpu::DriverLimits& limits);

    /// With none, nothing is baked or kept.
    void setDocument(Document* document);

    /// Null while no spline is flagged, and until the first bake is done.
    const std::shared_ptr<const gpu::Upload>& upload() const { return upload_; }
    bool isBusy() const { return job_.busy() || soon_.isActive(); }

Q_SIGNALS:
    void changed();

private:
    using Revisions = std::vector<std::uint64_t>;

    Revisions wantedRevisions() const;
    void refresh();
    BackgroundJob::Work nextBake();
    void finish(std::shared_ptr<const gpu::Upload> upload);

    const gpu::DriverLimits& limits_;
    QPointer<Document> document_;
    std::shared_ptr<const gpu::Upload> upload_;
    Revisions uploaded_;
    Revisions underWay_;
    QDeadlineTimer rest_;
    QTimer soon_;
    AfterDrag afterDrag_{[this] { refresh(); }};
    BackgroundJob job_{[this] { return nextBake(); }};
};

} // namespace batten::app
