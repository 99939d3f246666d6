#pragma once

#include "model/curve/place_map.h"
#include "model/document/document.h"

#include <functional>
#include <map>
#include <memory>

namespace batten {

class JunctionHold;

/// One gesture, and so one undo step. Its edits show at once. Unless it is committed, its end takes them back.
///
/// A document has one open at a time: starting another commits this one, and an undo or the document's end cancels
/// it. After that its functions do nothing.
class Transaction {
public:
    /// `name` follows "Undo" in the menu, such as "Move Point".
    Transaction(Document& document, QString name);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    bool isOpen() const { return document_ != nullptr; }
    void rename(const QString& name) { name_ = name; }

    void apply(Edit edit);
    /// Applies the differences that `change` makes to a copy of the spline. That costs as much as the spline is long,
    /// so a drag of a few points applies `SetPoints` instead.
    void modify(SplineId id, const std::function<void(SceneSpline&)>& change);
    /// For an edit that adds, removes or reorders points. What lies along the spline stays in place.
    void editPoints(SplineId id, const std::function<PlaceMap(Spline&)>& edit);
    /// As `modify`, for what is not about any one spline.
    void modifySettings(const std::function<void(SceneSettings&)>& change);
    /// Adds a spline after the others, under a free id and name, and returns the id.
    SplineId add(SceneSpline spline);
    /// The same for many at once. With `keepsIds`, one whose id no spline has keeps it.
    std::vector<SplineId> addAll(std::vector<SceneSpline> splines, bool keepsIds = false);

    /// Brings the other arms of each junction to the one that the edits have moved. It happens by itself on a commit,
    /// and when control returns to the event loop, so that a move of several splines is judged as a whole.
    void settle();

    /// Takes back the edits so far and stays open, for previews that start afresh each time.
    void revert();
    /// Pushes the step, or nothing if all is as it was. A step that passes a limit is cancelled instead, and the
    /// document says why: whatever the editor holds must open again once saved.
    void commit();
    void cancel();

private:
    void holdTies(const Edit& edit);
    void unsettle();
    void tidyJunctions();
    bool changedAnything() const;
    QString passedLimit() const;
    void close();

    Document* document_;
    QString name_;
    Selection selectionBefore_;
    std::vector<Edit> inverses_;
    std::map<SplineId, std::vector<std::size_t>> sinceStructural_; ///< Indices of the latest inverses, by spline.
    std::unique_ptr<JunctionHold> hold_;
    std::optional<std::vector<Edit>> settling_; ///< Inverses of what `settle` did, until the next edit takes it back.
    QString refusal_;
};

} // namespace batten
