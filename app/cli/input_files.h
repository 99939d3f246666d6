#pragma once

#include <QStringList>

#include <vector>

namespace batten::cli {

struct InputFile {
    QString path;
    QString inFolder; ///< Its path from the folder that it was found in, or empty if it was named itself.
};

/// The `.batten` files in a folder and below it, sorted. Hidden ones, and links to folders, are passed over.
std::vector<InputFile> documentsIn(const QString& folder);

/// A folder stands for its documents, or if it has none, for its files of any type that is read. Those under `output`
/// are left out, unless that holds the whole folder. Throws a FileError for a folder that has nothing to read.
std::vector<InputFile> inputFiles(const QStringList& operands, const QString& output = {});

} // namespace batten::cli
