#pragma once

#include "io/save.h"

#include <QStringList>

namespace batten::io {

/// Those of `usedFiles` that a target's output may depend on. Throws an Error if its format is not written.
QStringList filesUsedBy(const Scene& scene, const ExportTarget& target);

/// What a target was last written from, and what came of it, by their contents. Records are kept in the user's cache,
/// so that they never arrive with a document, and losing one costs only an export.
class ExportRecord {
public:
    /// Takes stock of the inputs, so make it before writing: a change meanwhile then leaves the target out of date.
    ExportRecord(const Scene& scene, const ExportTarget& target);

    /// The target's files, if writing it again would leave them as they are. Otherwise none.
    QStringList upToDateFiles() const;
    /// Throws a FileError.
    void keep(const Exported& exported) const;

private:
    QString file_;
    QByteArray inputs_;
};

} // namespace batten::io
