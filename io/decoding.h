#pragma once

#include <QString>

#include <string>
#include <string_view>
#include <vector>

namespace batten::io {

/// Text as UTF-8 with LF line ends and no byte order mark. Its encoding is the first of these that there is, in the
/// order of RFC 7303: a byte order mark, `encoding`, an XML declaration, UTF-8. A byte that is not valid in it becomes
/// U+FFFD, and `notes` gets a warning. Throws an Error if it is not text.
std::string decodeText(std::string bytes, const std::string& encoding, std::vector<std::string>& notes);

struct Decoded {
    QString text;
    bool lossy; ///< Some bytes were not valid, and became U+FFFD.
};

/// The encoding must be a known one.
Decoded decodeAs(const std::string& encoding, QByteArrayView bytes);

/// Such as "windows-1252" or "Shift_JIS", in any case.
bool isKnownEncoding(const std::string& name);

/// Whether a note or an error says that naming an encoding would help.
bool blamesEncoding(std::string_view message);

} // namespace batten::io
