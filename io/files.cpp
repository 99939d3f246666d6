#include "io/files.h"

#include "model/curve/size_limits.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace batten::io {
namespace {

FileError tooLarge(const QString& path) {
    return {path, Text::tr("the file is over the limit of {0} MiB", limits::inputBytes >> 20)};
}

/// Follows links as the system would: one that points at nothing yet too, and each before any `..` after it.
QString resolvedStepByStep(const QString& absolute, int& linksLeft) {
    QString resolved;
    for (const QString& step : absolute.split('/', Qt::SkipEmptyParts)) {
        if (step == "..") {
            resolved.truncate(resolved.lastIndexOf('/'));
        } else if (step != ".") {
            std::error_code notALink;
            const QString place = resolved + '/' + step;
            const QString link =
                QFile::decodeName(std::filesystem::read_symlink(QFile::encodeName(place).data(), notALink).c_str());
            const bool follows = !notALink && linksLeft-- > 0;
            resolved =
                follows ? resolvedStepByStep(link.startsWith('/') ? link : resolved + '/' + link, linksLeft) : place;
        }
    }
    return resolved;
}

} // namespace

FileError::FileError(const QString& path, std::string_view cause)
    : Error(QDir::toNativeSeparators(path).toStdString() + ": " + std::string(cause)) {}

std::string readFile(const QString& path) {
    if (QFileInfo(path).isDir())
        throw FileError(path, Text::tr("this is a folder, not a file"));
    QFile file(path);
    const auto readFailure = [&] {
        return FileError(path, Text::tr("cannot read the file: {0}", file.errorString().toStdString()));
    };
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw readFailure();
    if (static_cast<std::size_t>(file.size()) > limits::inputBytes)
        throw tooLarge(path);

    // A pipe has no size, so read until the end whatever the size said.
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(file.size()));
    std::array<char, 1 << 16> block;
    while (const qint64 count = file.read(block.data(), block.size())) {
        if (count < 0)
            throw readFailure();
        if (bytes.size() + static_cast<std::size_t>(count) > limits::inputBytes)
            throw tooLarge(path);
        bytes.append(block.data(), static_cast<std::size_t>(count));
    }
    return bytes;
}

QString resolvedPath(const QString& path) {
    const QFileInfo info(path);
    if (info.exists())
        return info.canonicalFilePath();
    int linksLeft = 40; // As the system allows.
    return resolvedStepByStep(QDir::current().absoluteFilePath(path), linksLeft);
}

struct OutputFiles::Pending {
    // QSaveFile would follow links by rules of its own, and so perhaps to another file than the one that was checked.
    explicit Pending(const QString& asked)
        : path(asked), file(resolvedPath(asked)), sink([this](std::string_view bytes) {
              size += bytes.size();
              // A write that fills the disk stops short without a cause; the next one gives it.
              while (file.isOpen() && !bytes.empty()) {
                  const qint64 written = file.write(bytes.data(), std::ssize(bytes));
                  if (written <= 0)
                      throw failure();
                  bytes.remove_prefix(std::size_t(written));
              }
          }) {}

    FileError failure() const {
        return {path, Text::tr("cannot write the file: {0}", file.errorString().toStdString())};
    }

    QString path;
    QSaveFile file;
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
    const QFileInfo info(path);
    if (info.isDir())
        throw FileError(path, Text::tr("this is a folder, not a file"));
    if (info.exists() && !info.isFile())
        throw FileError(path, Text::tr("cannot write the file: it is a device or a pipe"));
    if (!info.dir().exists())
        throw FileError(path, Text::tr("cannot write the file: its folder does not exist"));
    auto pending = std::make_unique<Pending>(path);
    if (QFileInfo(pending->file.fileName()).isSymbolicLink())
        throw FileError(path, Text::tr("cannot write the file: its links go round in a circle"));
    if (!pending->file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw pending->failure();
    return files_.emplace_back(std::move(pending))->sink;
}

std::vector<OutputFiles::Entry> OutputFiles::commit() {
    std::vector<Entry> entries;
    for (const auto& pending : files_) {
        pending->sink.flush();
        entries.push_back({pending->path, pending->size});
        if (mode_ == Mode::Write && !pending->file.flush())
            throw pending->failure();
    }
    for (const auto& pending : files_) {
        if (mode_ == Mode::Write && !pending->file.commit())
            throw pending->failure();
    }
    files_.clear();
    return entries;
}

void makeFolder(const QString& path) {
    if (!QDir().mkpath(path))
        throw FileError(path, Text::tr("cannot make this folder"));
}

void writeFile(const QString& path, std::string_view bytes) {
    OutputFiles files;
    files.open(path).write(bytes);
    files.commit();
}

} // namespace batten::io
