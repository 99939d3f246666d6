#include "model/document/undo_stack.h"

#include "model/document/held_bytes.h"

#include <algorithm>
#include <utility>

namespace batten {

void UndoStack::push(Step step) {
    const bool wasClean = isClean();
    if (clean_ && *clean_ > index_)
        clean_.reset();
    for (; canRedo(); steps_.pop_back())
        bytes_ -= steps_.back().bytes;
    step.edits.shrink_to_fit();
    for (Edit& edit : step.edits) {
        if (auto* set = std::get_if<SetPoints>(&edit)) {
            set->indices.shrink_to_fit();
            set->points.shrink_to_fit();
        }
    }
    weigh(steps_.emplace_back(Kept{std::move(step)}));
    ++index_;
    Q_EMIT indexChanged();
    if (wasClean)
        Q_EMIT cleanChanged();
    keepWithinBudget();
}

void UndoStack::setIndex(int index) {
    index = std::clamp(index, oldest_, count());
    if (index == index_)
        return;
    const bool wasClean = isClean();
    while (index_ != index) {
        const bool back = index < index_;
        Kept& step = steps_[std::size_t(index_ - oldest_ - (back ? 1 : 0))];
        cross_(step.edits, back ? step.before : step.after);
        weigh(step);
        index_ += back ? -1 : 1;
    }
    Q_EMIT indexChanged();
    if (wasClean != isClean())
        Q_EMIT cleanChanged();
}

QString UndoStack::text(int index) const {
    return index >= oldest_ && index < count() ? steps_[std::size_t(index - oldest_)].name : QString();
}

void UndoStack::setBudget(std::size_t bytes) {
    if (std::exchange(budget_, bytes) > bytes)
        keepWithinBudget();
}

void UndoStack::weigh(Kept& step) {
    bytes_ -= step.bytes;
    step.bytes = sizeof(Kept) + heldBytes(step.edits) + heldBytes(step.before) + heldBytes(step.after);
    bytes_ += step.bytes;
}

void UndoStack::keepWithinBudget() {
    const int oldestBefore = oldest_;
    for (; bytes_ > budget_ && index_ - oldest_ > 1; ++oldest_) {
        bytes_ -= steps_.front().bytes;
        steps_.pop_front();
    }
    if (oldest_ > oldestBefore)
        Q_EMIT dropped(oldest_ - oldestBefore);
}

void UndoStack::markClean(std::optional<int> index) {
    const bool wasClean = isClean();
    clean_ = index;
    if (wasClean != isClean())
        Q_EMIT cleanChanged();
}

} // namespace batten
