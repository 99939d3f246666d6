#pragma once

#include "model/curve/curve.h"
#include "model/document/edit.h"
#include "model/document/selection.h"
#include "model/document/undo_stack.h"

#include <QObject>
#include <QString>

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <unordered_map>

namespace batten {

struct Junction;
class Transaction;

/// What has just happened to a document. A drag sends many, so listeners only mark and repaint.
struct Change {
    enum class Kind {
        Points,    ///< The `points` have new values.
        PointList, ///< Points were added or removed.
        Settings,
        Contents,   ///< Its parts, channels, markers or junctions.
        SplineList, ///< Those `listed` were added, or removed.
        SceneSettings,
        Selection,
        Path, ///< The document has another file.
    };

    Kind kind = Kind::Selection;
    SplineId spline = 0;
    // Valid only during the signal.
    std::span<const SplineId> listed;
    std::span<const std::size_t> points;

    bool affectsScene() const { return kind != Kind::Selection && kind != Kind::Path; }
};

/// A scene being edited, with its selection, its undo stack and its measured curves. Only a `Transaction` changes
/// the scene. For one thread: workers take a copy of the spline or the curve.
class Document : public QObject {
    Q_OBJECT

public:
    /// The splines must have ids. The first becomes active.
    explicit Document(Scene scene = {});
    ~Document() override;

    const Scene& scene() const { return scene_; }
    /// Null if there is no such spline. An edit may move it.
    const SceneSpline* find(SplineId id) const;
    const SceneSpline* activeSpline() const { return find(selection_.active); }

    // These need a spline that exists.
    const SceneSpline& spline(SplineId id) const { return scene_.splines[indexOf(id)]; }
    std::size_t indexOf(SplineId id) const { return states_.at(id).index; }
    Vec3 worldPosition(const PointRef& point) const;
    /// Measures again whichever segments were edited since it was last asked.
    const Curve& curve(SplineId id) const;
    /// Grows with every edit of the spline or of what is built on it, and is never the same for two splines, even
    /// of different documents, so it can key a cache.
    std::uint64_t revision(SplineId id) const { return states_.at(id).revision; }
    /// The same for the whole scene.
    std::uint64_t revision() const { return revision_; }

    /// Nothing if there is none. It is valid until the next edit.
    std::optional<Junction> junction(JunctionId id) const;
    /// The splines that have a tie to each junction.
    const std::map<JunctionId, std::vector<SplineId>>& tiedSplines() const { return tiedSplines_; }

    const Selection& selection() const { return selection_; }
    /// Sorts it, and leaves out whatever does not exist.
    void select(Selection selection);

    /// The file that Save writes. Empty if there is none yet.
    const QString& path() const { return path_; }
    void setPath(const QString& path);

    UndoStack& undoStack() const { return *undoStack_; }
    /// True while a gesture is under way.
    bool inTransaction() const { return open_ != nullptr; }

    /// One undo step, made by changing a copy of a spline. Nothing is recorded if nothing changes.
    void modify(const QString& name, SplineId id, const std::function<void(SceneSpline&)>& change);

Q_SIGNALS:
    void changed(const batten::Change& change);
    /// A step was dropped because it would pass one of the limits on a document.
    void refused(const QString& reason);

private:
    friend class Transaction;

    struct SplineState {
        std::size_t index = 0;
        std::uint64_t revision = 0;
        Curve curve;
        std::vector<std::size_t> stalePoints;
        bool allStale = true;
    };

    /// Returns the edit that takes it back.
    Edit apply(Edit edit);
    void record(const QString& name, std::vector<Edit> inverses, Selection before);
    void cross(std::vector<Edit>& edits, const Selection& selection);

    // Each turns its argument into the inverse, or returns that.
    Change exchange(SetPoints& edit);
    Change exchange(SplicePoints& edit);
    Change exchange(SetSettings& edit);
    Change exchange(SetContents& edit);
    Change exchange(SetSceneSettings& edit);
    RemoveSplines insert(InsertSplines edit);
    InsertSplines remove(const RemoveSplines& edit);

    void indexSplines(std::size_t from);
    void listTies(const SceneSpline& spline);
    void unlistTies(const SceneSpline& spline);
    Selection existingPartOf(Selection selection) const;
    /// Returns whether any of it had gone.
    bool trimSelection(const Change& change);

    Scene scene_;
    Selection selection_;
    QString path_;
    std::uint64_t revision_;
    mutable std::unordered_map<SplineId, SplineState> states_;
    std::map<JunctionId, std::vector<SplineId>> tiedSplines_;
    std::unique_ptr<UndoStack> undoStack_;
    Transaction* open_ = nullptr;
};

} // namespace batten
