#pragma once

#include <QStringList>

/// The programs that `batten` leaves some of its work to.
namespace batten::io {

QString companionPath(const QString& name);
/// `batten` itself, from any of them.
QString mainProgram();

/// Runs one in place of this process. Throws an Error if it cannot.
[[noreturn]] void becomeCompanion(const QString& name, const QStringList& words);

} // namespace batten::io
