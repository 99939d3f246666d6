#pragma once

#include "model/document/edit.h"
#include "model/document/selection.h"

#include <QObject>
#include <QString>

#include <deque>
#include <functional>

namespace batten {

/// A document's steps, within a budget of memory. `QUndoStack` cannot drop its oldest steps once it has any.
///
/// An index counts the steps that lead to a state, dropped ones too, so it names that state for as long as it can be
/// reached.
class UndoStack : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t usualBudget = 512'000'000; ///< Bytes.

    struct Step {
        QString name;
        std::vector<Edit> edits; ///< Lead to the other side of the step, whichever side the document is on.
        Selection before;
        Selection after;
    };

    /// Applies the edits from last to first, leaves their inverses in the order they were made, and selects.
    using Cross = std::function<void(std::vector<Edit>&, const Selection&)>;

    explicit UndoStack(Cross cross) : cross_(std::move(cross)) {}

    /// For a step that has been made. What could be redone is forgotten.
    void push(Step step);
    void undo() { setIndex(index_ - 1); }
    void redo() { setIndex(index_ + 1); }
    /// Goes as near to it as the steps that are kept allow.
    void setIndex(int index);

    int index() const { return index_; }
    int count() const { return oldest_ + int(steps_.size()); }
    /// The lowest index that can be reached, which is how many steps were dropped.
    int oldest() const { return oldest_; }
    bool canUndo() const { return index_ > oldest_; }
    bool canRedo() const { return index_ < count(); }
    /// Of the step that leaves this index. Empty if none is kept.
    QString text(int index) const;
    QString undoText() const { return text(index_ - 1); }
    QString redoText() const { return text(index_); }

    /// True in the state that was saved.
    bool isClean() const { return clean_ == index_; }
    void setClean() { markClean(index_); }
    /// No state is the saved one.
    void resetClean() { markClean(std::nullopt); }

    std::size_t bytes() const { return bytes_; }
    std::size_t budget() const { return budget_; }
    /// The latest step is kept whatever it holds.
    void setBudget(std::size_t bytes);

Q_SIGNALS:
    /// After a push, an undo or a redo.
    void indexChanged();
    void cleanChanged();
    /// The oldest steps have gone, to keep within the budget.
    void dropped(int steps);

private:
    struct Kept : Step {
        std::size_t bytes = 0;
    };

    void weigh(Kept& step);
    void keepWithinBudget();
    void markClean(std::optional<int> index);

    Cross cross_;
    std::deque<Kept> steps_;
    int oldest_ = 0;
    int index_ = 0;
    std::optional<int> clean_ = 0;
    std::size_t bytes_ = 0;
    std::size_t budget_ = usualBudget;
};

} // namespace batten
