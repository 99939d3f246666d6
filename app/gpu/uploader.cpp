#include "app/gpu/uploader.h"

#include <unordered_set>

namespace batten::app {
namespace {

/// Larger tables take long enough to hand to the driver that they wait for the end of a drag.
constexpr std::size_t mostEntriesInADrag = 200'000;
/// In a drag each bake is followed by a rest several times as long, which leaves the cores to the meshes and the view.
constexpr std::chrono::microseconds restForAnEntry(3);

bool isSentToGpu(const Spline& spline) {
    return spline.sendToGpu && spline.enabled;
}

/// Null if it was stopped.
std::shared_ptr<const gpu::Upload> bakeSources(std::span<const gpu::UploadSource> sources, const gpu::Upload& previous,
                                               const gpu::DriverLimits& limits, const Progress& progress) {
    try {
        return std::make_shared<gpu::Upload>(gpu::prepareUpload(sources, previous, limits, progress));
    } catch (const Cancelled&) {
        return nullptr;
    } catch (const std::bad_alloc&) {
        auto nothing = std::make_shared<gpu::Upload>();
        for (const gpu::UploadSource& source : sources)
            nothing->refused.push_back({source.id, Text::tr("there is not enough memory")});
        return nothing;
    }
}

} // namespace

Uploader::Uploader(const gpu::DriverLimits& limits) : limits_(limits) {
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &Uploader::refresh);
}

void Uploader::setDocument(Document* document) {
    if (document_ == document)
        return;
    if (document_)
        document_->disconnect(this);
    document_ = document;
    if (document) {
        connect(document, &Document::changed, this, [this](const Change& change) {
            if (change.affectsScene())
                soon_.start(0);
        });
    }
    job_.interrupt();
    underWay_.clear();
    uploaded_.clear();
    upload_.reset();
    soon_.start(0);
    Q_EMIT changed();
}

Uploader::Revisions Uploader::wantedRevisions() const {
    Revisions revisions;
    if (document_) {
        for (const Spline& spline : document_->scene().splines) {
            if (isSentToGpu(spline))
                revisions.push_back(document_->revision(spline.id));
        }
    }
    return revisions;
}

void Uploader::refresh() {
    const Revisions wanted = wantedRevisions();
    if (job_.busy()) {
        if (wanted != underWay_)
            job_.interruptIfSlow();
    } else if (wanted != uploaded_ && !wanted.empty()) {
        if (upload_ && upload_->table.samples.size() > mostEntriesInADrag && afterDrag_.postpones(*document_))
            return;
        if (document_->inTransaction() && !rest_.hasExpired())
            soon_.start(int(rest_.remainingTime()));
        else
            job_.request();
    } else if (wanted != uploaded_) {
        uploaded_.clear();
        upload_.reset();
        Q_EMIT changed();
    }
}

BackgroundJob::Work Uploader::nextBake() {
    const auto previous = upload_ ? upload_ : std::make_shared<gpu::Upload>();
    std::unordered_set<std::uint64_t> baked;
    for (const gpu::UploadedSpline& spline : previous->splines)
        baked.insert(spline.revision);
    std::vector<gpu::UploadSource> sources;
    for (const Spline& spline : document_->scene().splines) {
        if (const std::uint64_t revision = document_->revision(spline.id); isSentToGpu(spline))
            sources.push_back({spline.id, revision, baked.contains(revision) ? std::nullopt : std::optional(spline)});
    }

    underWay_ = wantedRevisions();
    return [this, previous, limits = limits_, sources = std::move(sources)](const Progress& progress) {
        return [this, upload = bakeSources(sources, *previous, limits, progress)] { finish(upload); };
    };
}

void Uploader::finish(std::shared_ptr<const gpu::Upload> upload) {
    // Nothing is under way if the document was swapped meanwhile.
    if (upload && !underWay_.empty()) {
        upload_ = std::move(upload);
        uploaded_ = underWay_;
        rest_.setRemainingTime(restForAnEntry * std::ssize(upload_->table.samples));
    }
    refresh();
    Q_EMIT changed();
}

} // namespace batten::app
