#pragma once

#include <QStringList>

#include <filesystem>
#include <string>

namespace batten::io {

// A file's name is any bytes, but Qt drops those that are not UTF-8, and takes a name that starts with a colon for one
// of its resources. So such a byte is kept in a QString as a lone surrogate, U+DC80 to U+DCFF, and users' files are
// reached through `nativePath` rather than through QFile and QFileInfo.

QString fromNativePath(const std::filesystem::path& path);
/// From what `path::string` gives. MinGW would not make the same path of it again.
QString fromNativePath(const std::string& bytes);
std::filesystem::path nativePath(const QString& path);

/// The words after the program's name, with file names kept whole.
QStringList commandLineWords(int argc, char** argv);

/// These follow links.
bool isFile(const QString& path);
bool isFolder(const QString& path);

/// Links are left as they are.
QString absolutePath(const QString& path);

/// The same for names that differ only in case, in any alphabet.
std::string caseFolded(const std::string& name);

/// For the name of a file without its folder: a device's name such as "con.glb", a reserved sign, or a dot at the end.
bool isForbiddenOnWindows(const QString& name);

} // namespace batten::io
