#pragma once

#include <QStringList>

#include <span>
#include <string>

namespace batten::cli {

/// Files that users take into another program. The editor and `batten kit` both hand them out.
struct Kit {
    QString name; ///< As `batten kit` spells it. It never changes.
    std::string label;
    std::string advice;    ///< What to do with the files.
    QStringList resources; ///< Each is saved under its own file name, unless there is a `root`.
    QStringList inGodot;   ///< More, for a folder inside a Godot project.
    QString root;          ///< A folder of resources, below which they keep their paths.
    QString programNote;   ///< A file that tells an add-on where this `batten` is.

    QStringList pathsIn(const QString& folder) const;
    /// Writes all the files or none, making the folder if need be. Throws a FileError.
    void saveIn(const QString& folder) const;
};

std::span<const Kit> kits();

} // namespace batten::cli
