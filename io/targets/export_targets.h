#pragma once

#include "io/output_claims.h"
#include "io/save.h"

namespace batten::io {

/// For a scene that is cut down, since its targets were meant for the whole.
void dropTargets(SceneSettings& settings);

// These two throw an Error if the target asks for an engine or a format that is not written.
ExportOptions targetOptions(const ExportTarget& target);
const Format& targetFormat(const ExportTarget& target);

/// Absolute.
QString targetFile(const SceneSettings& settings, const ExportTarget& target);

/// The place of the target that writes `file`, or else the number of targets.
std::size_t indexOfTarget(const SceneSettings& settings, const QString& file);

/// The scene as it would be read from its saved file, which is what `batten` gets. In memory it may differ in ways
/// that show in an output's bytes, such as the sign of a zero.
Scene asSaved(const Scene& scene);

/// Writes one target wherever it points, making its folder if need be.
Exported writeTarget(const Scene& scene, const ExportTarget& target, const Progress& progress, OutputFiles::Mode mode,
                     const OutputFiles::Guard& guard = {});

/// The targets that are saved in a document. Whoever sent the document chose their paths, so they stay within its
/// folder unless the user agrees.
class SavedTargets {
public:
    /// `path` is the file that the scene came from or was last saved to, or empty. The scene must outlive this.
    SavedTargets(const Scene& scene, const QString& path);

    std::size_t size() const { return files_.size(); }
    /// Where a target really goes, with every link followed.
    const QString& destination(std::size_t index) const { return files_[index]; }
    bool isOutside(std::size_t index) const { return !isInside(files_[index]); }

    /// Under which its files are claimed.
    QString writerName(std::size_t index) const;
    /// Throws an Error if two targets, or a target and an input, are one file.
    void claim(OutputClaims& claims) const;
    /// Throws a FileError. `consented` lets it write in the folder of its destination.
    Exported write(std::size_t index, bool consented, OutputClaims& claims, const Progress& progress = {}) const;

private:
    bool isInside(const QString& resolved) const;

    const Scene& scene_;
    QString path_;
    QString folder_; ///< Ends with a slash, or is empty.
    std::vector<QString> files_;
};

} // namespace batten::io
