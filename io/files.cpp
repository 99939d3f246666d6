#include "io/files.h"

#include "io/file_names.h"
#include "model/base/thread_progress.h"
#include "model/curve/size_limits.h"
#include "platform/file_system.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QUuid>

#include <filesystem>
#include <fstream>
#include <optional>

namespace batten::io {
namespace {

FileError tooLarge(const QString& path) {
    return {path, Text::tr("the file is over the limit of {0} MiB", limits::inputBytes >> 20)};
}

} // namespace

FileError::FileError(const QString& path, std::string_view cause)
    : Error(QDir::toNativeSeparators(path).toStdString() + ": " + std::string(cause)) {}

std::string readFile(const QString& path) {
    if (isFolder(path))
        throw FileError(path, Text::tr("this is a folder, not a file"));
    if (QFile resource(path); path.startsWith(":/") && !isFile(path) && resource.open(QIODevice::ReadOnly))
        return resource.readAll().toStdString();
    const auto readFailure = [&] {
        const QString cause = qt_error_string();
        return FileError(path, Text::tr("cannot read the file: {0}", cause.toStdString()));
    };
    const std::filesystem::path native = nativePath(path);
    std::ifstream file(native, std::ios::binary);
    if (!file && platform::hasWindowsNames() && (path.contains('*') || path.contains('?')))
        throw FileError(path, Text::tr("no file matches this pattern"));
    if (!file)
        throw readFailure();
    std::error_code noSize;
    const std::uintmax_t size = std::filesystem::file_size(native, noSize);
    if (!noSize && size > limits::inputBytes)
        throw tooLarge(path);

    // A pipe has no size, so read until the end whatever the size said.
    std::string bytes;
    bytes.reserve(noSize ? 0 : size);
    std::array<char, 1 << 16> block;
    while (const auto count = std::size_t(file.read(block.data(), block.size()).gcount())) {
        chanceToCancel();
        if (bytes.size() + count > limits::inputBytes)
            throw tooLarge(path);
        bytes.append(block.data(), count);
    }
    if (file.bad())
        throw readFailure();
    return bytes;
}

QString resolvedPath(const QString& path) {
    return fromNativePath(platform::resolvedPath(nativePath(path)));
}

QString fileIdentity(const QString& path) {
    return platform::hasWindowsNames() ? resolvedPath(path).toCaseFolded() : resolvedPath(path);
}

/// Most go straight into a file that has no name until it is whole, so that even a kill leaves nothing behind. Such a
/// file must stay open, and a process may have only so many. The rest wait in memory, and then under another name, as
/// do those that Qt cannot name.
struct OutputFiles::Pending {
    // QSaveFile would follow links by rules of its own, and so perhaps to another file than the one that was checked.
    explicit Pending(const QString& asked)
        : path(asked), destination(resolvedPath(asked)), sink([this](std::string_view bytes) {
              size += bytes.size();
              if (file)
                  write(bytes);
              else if (waiting)
                  waiting->append(bytes);
          }) {}
    Pending(const Pending&) = delete;
    Pending& operator=(const Pending&) = delete;
    ~Pending() {
        if (std::error_code ignored; !staged.empty())
            std::filesystem::remove(staged, ignored);
    }

    FileError failure(const std::string& cause) const { return {path, Text::tr("cannot write the file: {0}", cause)}; }
    void require(bool done) const {
        if (!done)
            throw failure((file ? file->errorString() : qt_error_string()).toStdString());
    }

    void requireUnlocked() const {
        if (platform::isLocked(nativePath(destination)))
            throw failure(Text::tr("another program has it open; close it there and try again"));
    }

    void start(bool mayStayOpen) {
        requireUnlocked();
        if (mayStayOpen && destination.isValidUtf16()) {
            require(file.emplace(destination).open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        } else {
            require(!isFile(destination) || std::ofstream(nativePath(destination), std::ios::app).is_open());
            waiting.emplace();
        }
    }

    void write(std::string_view bytes) {
        // A write that fills the disk stops short without a cause; the next one gives it.
        while (!bytes.empty()) {
            const qint64 written = file->write(bytes.data(), std::ssize(bytes));
            require(written > 0);
            bytes.remove_prefix(std::size_t(written));
        }
    }

    /// Gets every byte onto the disk, which is the last step that is likely to fail.
    void finish() {
        sink.flush();
        if (file)
            require(file->flush());
        if (!waiting)
            return;
        const std::filesystem::path place = nativePath(destination);
        staged = place.parent_path() / (".batten-" + QUuid::createUuid().toString(QUuid::Id128).toStdString());
        std::ofstream stream(staged, std::ios::binary);
        require(stream.is_open());
        std::error_code absent;
        if (const auto old = std::filesystem::status(place, absent); !absent)
            std::filesystem::permissions(staged, old.permissions(), absent);
        stream.write(waiting->data(), std::ssize(*waiting));
        stream.close();
        require(stream.good());
    }

    void takePlace() {
        if (file)
            require(file->commit());
        if (staged.empty())
            return;
        std::error_code error;
        std::filesystem::rename(staged, nativePath(destination), error);
        if (error)
            throw failure(error.message());
        staged.clear();
    }

    QString path;
    QString destination;
    std::optional<QSaveFile> file; ///< A rehearsal has neither this nor `waiting`.
    std::optional<std::string> waiting;
    std::filesystem::path staged;
    Sink sink;
    std::size_t size = 0;
};

OutputFiles::OutputFiles(Mode mode, Guard guard) : mode_(mode), guard_(std::move(guard)) {}
OutputFiles::~OutputFiles() = default;

Sink& OutputFiles::open(const QString& path) {
    if (guard_)
        guard_(path);
    if (mode_ == Mode::Rehearse)
        return files_.emplace_back(std::make_unique<Pending>(path))->sink;
    if (isFolder(path))
        throw FileError(path, Text::tr("this is a folder, not a file"));
    if (platform::hasWindowsNames() && isForbiddenOnWindows(QFileInfo(path).fileName()))
        throw FileError(path, Text::tr("cannot write the file: Windows does not allow this name"));
    std::error_code absent;
    if (std::filesystem::is_other(nativePath(path), absent))
        throw FileError(path, Text::tr("cannot write the file: it is a device or a pipe"));
    if (const auto folder = nativePath(path).parent_path(); !folder.empty() && !isFolder(fromNativePath(folder)))
        throw FileError(path, Text::tr("cannot write the file: its folder does not exist"));
    auto pending = std::make_unique<Pending>(path);
    if (std::filesystem::is_symlink(nativePath(pending->destination), absent))
        throw FileError(path, Text::tr("cannot write the file: its links go round in a circle"));
    constexpr std::size_t mostOpen = 4;
    pending->start(files_.size() < mostOpen);
    return files_.emplace_back(std::move(pending))->sink;
}

std::vector<OutputFiles::Entry> OutputFiles::commit() {
    std::vector<Entry> entries;
    for (const auto& pending : files_) {
        pending->finish();
        if (mode_ == Mode::Write)
            pending->requireUnlocked();
        entries.push_back({pending->path, pending->size});
    }
    for (const auto& pending : files_)
        pending->takePlace();
    files_.clear();
    return entries;
}

void makeFolder(const QString& path) {
    std::error_code failure;
    std::filesystem::create_directories(nativePath(path), failure);
    if (!isFolder(path))
        throw FileError(path, Text::tr("cannot make this folder"));
}

void writeFile(const QString& path, std::string_view bytes) {
    OutputFiles files;
    files.open(path).write(bytes);
    files.commit();
}

} // namespace batten::io
