#include "io/decoding.h"

#include "io/import/option_hints.h"
#include "io/text.h"
#include "model/base/error.h"

#include <QRegularExpression>
#include <QStringConverter>

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/unistr.h>

#include <utility>

namespace batten::io {
namespace {

/// Empty if there is no XML declaration, or it names none.
std::string declaredEncoding(std::string_view bytes) {
    static const QRegularExpression declaration(R"(^\s*<\?xml\s[^>]*\bencoding\s*=\s*["']([^"']+))");
    const std::string_view head = bytes.substr(0, 256);
    return declaration.match(QString::fromLatin1(head.data(), std::ssize(head))).captured(1).toStdString();
}

std::string windowAdvice() {
    return Text::tr("choose the file's Text encoding in the import settings");
}

std::string encodingAdvice(std::string_view example) {
    return showsOptionHints() ? Text::tr("name the file's encoding, as in --encoding={0}", example) : windowAdvice();
}

/// Null if it has no encoding of that name.
icu::LocalUConverterPointer converterFor(const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    return icu::LocalUConverterPointer(ucnv_open(name.c_str(), &status));
}

/// Returns whether any bytes were not valid.
bool convertToUtf8(std::string& bytes, const std::string& encoding) {
    auto [text, lossy] = decodeAs(encoding, bytes);
    std::string().swap(bytes);
    // Half of a UTF-16 pair gets through the decoder, and is caught here.
    QStringEncoder encoder(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    bytes = QByteArray(encoder.encode(std::exchange(text, {}))).toStdString();
    return lossy || encoder.hasError();
}

void unifyLineEnds(std::string& text) {
    if (text.find('\r') == std::string::npos)
        return;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r' || i + 1 == text.size() || text[i + 1] != '\n')
            text[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
    text.resize(kept);
}

/// Some tools repeat the byte order mark, pad with zeros, or end with DOS's end-of-file mark.
void dropPadding(std::string& text) {
    std::size_t marks = 0;
    while (text.compare(marks, 3, "\xEF\xBB\xBF") == 0)
        marks += 3;
    text.erase(0, marks);
    text.erase(text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
}

} // namespace

// Qt has Unicode and Latin-1 itself. It hands the rest to ICU only where it was built with that, so we always do.
Decoded decodeAs(const std::string& encoding, QByteArrayView bytes) {
    if (const auto own = QStringConverter::encodingForName(encoding.c_str())) {
        QStringDecoder decoder(*own, QStringConverter::Flag::Stateless);
        return {decoder.decode(bytes), decoder.hasError()};
    }
    const icu::LocalUConverterPointer converter = converterFor(encoding);
    bool lossy = false;
    const UConverterToUCallback replace = [](const void* context, UConverterToUnicodeArgs* to, const char*, int,
                                             UConverterCallbackReason reason, UErrorCode* fault) {
        if (reason > UCNV_IRREGULAR)
            return;
        *static_cast<bool*>(const_cast<void*>(context)) = true;
        *fault = U_ZERO_ERROR;
        ucnv_cbToUWriteUChars(to, u"\uFFFD", 1, 0, fault);
    };
    UErrorCode status = U_ZERO_ERROR;
    ucnv_setToUCallBack(converter.getAlias(), replace, &lossy, nullptr, nullptr, &status);
    const icu::UnicodeString text(bytes.data(), int(bytes.size()), converter.getAlias(), status);
    if (status == U_MEMORY_ALLOCATION_ERROR || text.isBogus())
        throw std::bad_alloc();
    return {QString::fromUtf16(text.getBuffer(), text.length()), lossy};
}

std::string decodeText(std::string bytes, const std::string& encoding, std::vector<std::string>& notes) {
    if (bytes.starts_with("PK\3\4"))
        throw Error(Text::tr("this is a spreadsheet or an archive, not text; save it as CSV"));
    const auto marked = QStringConverter::encodingForData(QByteArrayView(bytes));
    const std::string declared = marked || !encoding.empty() ? std::string() : declaredEncoding(bytes);
    const std::string name = marked              ? QStringConverter::nameForEncoding(*marked)
                             : !encoding.empty() ? encoding
                             : !declared.empty() ? declared
                                                 : "UTF-8";
    if (!isKnownEncoding(name))
        throw Error(Text::tr("the encoding {0} is unknown", excerpt(name)) + "; " + encodingAdvice("utf-8"));

    // Spares a large file the copies that converting takes.
    const bool ready = QStringConverter::encodingForName(name.c_str()) == QStringConverter::Utf8 &&
                       QByteArrayView(bytes).isValidUtf8();
    const bool lossy = !ready && convertToUtf8(bytes, name);
    dropPadding(bytes);
    if (!declared.empty() && !trimmed(bytes).starts_with("<?xml"))
        throw Error(Text::tr("the text is not {0}, though it says so", name) + "; " + encodingAdvice("utf-8"));
    if (bytes.find('\0') != std::string::npos) {
        throw Error(Text::tr("this is not a text file, unless it is UTF-16 or UTF-32 without a byte order mark. In "
                             "that case, {0}",
                             encodingAdvice("utf-16le")));
    }
    unifyLineEnds(bytes);
    if (lossy) {
        notes.push_back(describePlace(bytes, bytes.find("\uFFFD")) + ": " +
                        Text::tr("a letter is lost here and wherever else the text is not valid {0}", name) + "; " +
                        (marked ? Text::tr("its byte order mark outranks --encoding, so type the letter again")
                                : encodingAdvice("windows-1252")));
    }
    return bytes;
}

bool isKnownEncoding(const std::string& name) {
    return QStringConverter::encodingForName(name.c_str()) || converterFor(name).isValid();
}

bool blamesEncoding(std::string_view message) {
    return message.find("--encoding=") != std::string_view::npos ||
           message.find(windowAdvice()) != std::string_view::npos;
}

} // namespace batten::io
