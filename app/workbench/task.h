#pragma once

#include "model/base/error.h"
#include "model/base/progress.h"

#include <QString>

class QWidget;

namespace batten::app {

/// Runs `work` on another thread and waits, throwing whatever it throws. If it takes long, a modal dialog shows its
/// progress and offers to cancel, which makes the next report or `chanceToCancel` throw `Cancelled`.
void runWithProgress(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

} // namespace batten::app
