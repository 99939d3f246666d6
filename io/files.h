#pragma once

#include "io/sink.h"
#include "model/base/error.h"
#include "model/base/progress.h"

#include <QString>

#include <memory>
#include <new>
#include <string>
#include <vector>

namespace batten::io {

/// An Error whose message starts with the name of a file.
class FileError : public Error {
public:
    FileError(const QString& path, std::string_view cause);
};

/// Runs `work`, naming `path` in any Error that names no file yet. Running out of memory becomes one too, as
/// does whatever a library throws at a damaged file.
template <typename Work>
auto withFile(const QString& path, const Work& work) {
    try {
        return work();
    } catch (const FileError&) {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw FileError(path, Text::tr("there is not enough memory"));
    } catch (const std::exception& error) {
        throw FileError(path, error.what());
    }
}

/// The whole file. Throws a FileError if it cannot be read or is over the size limit.
std::string readFile(const QString& path);

/// Absolute and with every link followed, whether or not the file exists yet. One that does has only one such spelling.
QString resolvedPath(const QString& path);
/// Equal for two paths that would be written to the same file, also where the system takes no notice of case.
QString fileIdentity(const QString& path);

/// Files that take their places only once all are written. Until `commit`, existing files stay as they were.
class OutputFiles {
public:
    /// A rehearsal counts the bytes and touches no file.
    enum class Mode { Write, Rehearse };
    /// Told of each file before it is opened, and throws to refuse it.
    using Guard = std::function<void(const QString& path)>;
    struct Entry {
        QString path;
        std::size_t bytes = 0;
    };

    explicit OutputFiles(Mode mode = Mode::Write, Guard guard = {});
    ~OutputFiles();

    /// This, writing to the sink, and `commit` all throw a FileError on failure.
    Sink& open(const QString& path);
    /// Returns the files in the order that they were opened.
    std::vector<Entry> commit();

private:
    struct Pending;
    Mode mode_;
    Guard guard_;
    std::vector<std::unique_ptr<Pending>> files_;
};

/// Writes one file atomically.
void writeFile(const QString& path, std::string_view bytes);

/// Makes it and its parents, unless it exists. Throws a FileError.
void makeFolder(const QString& path);

} // namespace batten::io
