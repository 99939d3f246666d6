#include "io/file_names.h"

#include "platform/file_system.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace batten::io {
namespace {

constexpr char16_t escapedByteBase = 0xDC00;

constexpr bool pathsAreWide = sizeof(std::filesystem::path::value_type) > 1;

QString decodedName(QByteArrayView bytes) {
    QStringDecoder decode(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    QString name;
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        // A character is one to four bytes.
        qsizetype size = std::min<qsizetype>(4, rest.size());
        while (size > 0 && !rest.first(size).isValidUtf8())
            --size;
        name += size > 0 ? QString(decode(rest.first(size))) : QChar(escapedByteBase + uchar(rest.front()));
        rest = rest.sliced(std::max<qsizetype>(size, 1));
    }
    return name;
}

} // namespace

QString fromNativePath(const std::filesystem::path& path) {
    return pathsAreWide ? QDir::fromNativeSeparators(QString::fromStdWString(path.wstring()))
                        : fromNativePath(path.string());
}

QString fromNativePath(const std::string& bytes) {
    return QDir::fromNativeSeparators(decodedName(QByteArrayView(bytes)));
}

std::filesystem::path nativePath(const QString& path) {
    if (pathsAreWide)
        return path.toStdWString();
    QByteArray bytes;
    qsizetype start = 0;
    for (qsizetype i = 0; i < path.size(); ++i) {
        if (path[i].isLowSurrogate() && (i == 0 || !path[i - 1].isHighSurrogate())) {
            bytes += QStringView(path).sliced(start, i - start).toUtf8() + char(path[i].unicode() - escapedByteBase);
            start = i + 1;
        }
    }
    bytes += QStringView(path).sliced(start).toUtf8();
    return std::u8string(bytes.begin(), bytes.end());
}

QStringList commandLineWords(int argc, char** argv) {
    QStringList words;
    for (int i = 1; i < argc; ++i)
        words.append(decodedName(argv[i]));
    return words;
}

bool isFile(const QString& path) {
    std::error_code absent;
    return std::filesystem::is_regular_file(nativePath(path), absent);
}

bool isFolder(const QString& path) {
    std::error_code absent;
    return std::filesystem::is_directory(nativePath(path), absent);
}

QString absolutePath(const QString& path) {
    const std::optional<std::filesystem::path> absolute = platform::absolutePath(nativePath(path));
    return absolute ? QDir::cleanPath(fromNativePath(*absolute)) : path;
}

std::string caseFolded(const std::string& name) {
    return QString::fromStdString(name).toCaseFolded().toStdString();
}

bool isForbiddenOnWindows(const QString& name) {
    static const QRegularExpression forbidden(
        R"([<>:"\\|?*\x00-\x1f]|[. ]$|^(con|prn|aux|nul|(com|lpt)[0-9\xb9\xb2\xb3]) *(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(forbidden);
}

} // namespace batten::io
