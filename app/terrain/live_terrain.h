#pragma once

#include "app/files/file_watch.h"
#include "app/workbench/after_drag.h"
#include "app/workbench/background_job.h"
#include "io/terrain/heightmap.h"
#include "model/build/mesh.h"
#include "model/document/document.h"
#include "model/terrain/carving.h"

namespace batten::app {

class SceneFeed;

/// A document's terrain, read and carved on a worker, and again when its file or its earthworks change. An old result
/// stays until the new one is ready.
class LiveTerrain : public QObject {
    Q_OBJECT

public:
    struct Result {
        Carving carving;                        ///< Its fields are null if there is no terrain, or it cannot be read.
        std::optional<io::HeightmapInfo> file;  ///< Absent for hills.
        std::shared_ptr<const Texture> colours; ///< Null if there is no colour image.
        std::vector<std::string> notes;
        QStringList faults; ///< Whole sentences.
    };

    /// The one that belongs to a document, made on first use.
    static LiveTerrain& of(Document& document);

    const Result& result() const { return result_; }
    /// True if the result is for the document as it now is. In a drag a draft will do.
    bool isCurrent() const {
        return inputs() == resultIsFor_ && (!result_.carving.isDraft || document_.inTransaction());
    }

    /// Starts on a new result if one is needed. It is cheap when none is.
    void refresh();
    /// Stops work until the next `refresh`.
    void rest() { job_.abandon(); }
    /// Shows progress over `parent` if it takes long. Throws `Cancelled` if the user gives up.
    void waitUntilCurrent(QWidget* parent);

Q_SIGNALS:
    /// There is a new result.
    void ready();

private:
    struct Inputs {
        std::optional<Terrain> terrain;
        std::string folder;
        std::uint64_t files = 0; ///< Grows when one changes on disk.
        std::uint64_t scene = 0;

        bool operator==(const Inputs&) const = default;
    };

    explicit LiveTerrain(Document& document);

    Inputs inputs() const;
    BackgroundJob::Work nextCarving();
    BackgroundJob::Work carving(bool exact);
    void take(const Inputs& inputs, Result result);

    Document& document_;
    SceneFeed& feed_;
    Result result_;
    Inputs resultIsFor_;
    Inputs underWay_;
    std::uint64_t filesRevision_ = 0;
    FileWatch watch_;
    bool wantsWhole_ = false; ///< The job is to replace a draft.
    AfterDrag afterDrag_{[this] { refresh(); }};
    BackgroundJob job_{[this] { return nextCarving(); }};
};

} // namespace batten::app
