#pragma once

#include "app/files/file_watch.h"
#include "app/workbench/after_drag.h"
#include "app/workbench/background_job.h"
#include "model/document/document.h"
#include "viewport/stage/stage.h"

#include <map>

namespace batten {
class LiveMeshes;
struct LiveMesh;
} // namespace batten

namespace batten::app {

class SceneFeed;

/// What is built along a document's splines and at its junctions, kept up to date on a worker. Nothing is built until
/// someone who shows it calls `refresh`, and an old result stays until the new one is ready. A long spline gets a draft
/// first, and the exact whole follows once no drag is under way.
class LiveBuild : public QObject {
    Q_OBJECT

public:
    struct Result {
        std::uint64_t revision = 0;         ///< The spline's, or 0 while a draft is shown.
        std::shared_ptr<const Built> built; ///< The last whole. Null after an error.
        std::shared_ptr<const Patches> patches;
        QString error;
        Stage shown;
    };

    /// The one that belongs to a document, made on first use.
    static LiveBuild& of(Document& document);

    /// Starts on whichever visible or active splines are out of date. It is cheap when none is.
    void refresh();
    /// Stops work until the next `refresh`.
    void rest() { job_.abandon(); }
    bool isBusy() const { return job_.busy(); }
    /// True if every edit is on show: in a drag at least as a draft, and otherwise exactly.
    bool isCurrent() const { return inputs() == doneFor_ && (isExact_ || document_.inTransaction()); }

    /// The visible splines, with the selected ones and the marked parts outlined.
    void addTo(Stage& stage) const;
    /// Null until the spline has been built, and if it has nothing along it.
    const Result* resultFor(SplineId id) const;
    /// True if it has a result, which is the whole of the spline as it now is.
    bool hasWholeOf(SplineId id) const { return resultFor(id) && resultFor(id)->revision == document_.revision(id); }

Q_SIGNALS:
    /// There is a new result.
    void ready();
    /// A file that a result uses has changed. Whoever shows it calls `refresh`.
    void outdated();
    /// A model or texture could not be read, or a spline could not be built. Sent once, not on every rebuild.
    void faultFound(const QString& message, const std::function<bool()>& stillTrue);

private:
    struct Inputs {
        std::uint64_t scene = 0;
        std::uint64_t files = 0; ///< Grows when a model or a texture changes on disk.
        std::string folder;      ///< Where their paths start.
        SplineId hidden = 0;     ///< The active spline, if it is not visible.
        int language = Text::languageRevision();

        bool operator==(const Inputs&) const = default;
    };

    struct ShownJunction {
        Drawable drawable;
        std::vector<SplineId> arms;
    };

    /// What may cut a job short.
    enum class Purpose : std::uint8_t {
        Edit,  ///< Another edit, if the job is slow.
        Drag,  ///< Not that drag, or a slow mesh would never show.
        Whole, ///< Any edit, since a draft is on show meanwhile.
    };

    explicit LiveBuild(Document& document);

    Inputs inputs() const;
    BackgroundJob::Work nextBuild();
    void takeResults();
    void takeResult(SplineId id, const LiveMesh& mesh, int& announced);
    void watchAssets();
    void rebuildAll();

    Document& document_;
    SceneFeed& feed_;
    std::shared_ptr<LiveMeshes> meshes_; ///< It is the job's while one runs.
    std::map<SplineId, Result> results_;
    std::map<JunctionId, ShownJunction> junctions_;
    std::optional<Inputs> doneFor_;
    bool isExact_ = true;
    Inputs underWay_;
    Purpose purpose_ = Purpose::Edit;
    std::uint64_t filesRevision_ = 0;
    FileWatch assets_{[this](const QString&) { rebuildAll(); }};
    AfterDrag afterDrag_{[this] {
        watchAssets();
        refresh();
    }};
    BackgroundJob job_{[this] { return nextBuild(); }};
};

} // namespace batten::app
