#include "io/text.h"

#include "model/base/error.h"
#include "model/curve/geometry.h"

#include <QString>

#include <algorithm>
#include <fast_float/fast_float.h>

namespace batten::io {

std::string describePlace(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return Text::tr("line {0}, column {1}", std::ranges::count(before, '\n') + 1,
                    std::ranges::count_if(line, startsCharacter) + 1);
}

std::string_view trimmed(std::string_view text) {
    const auto blank = [](char character) { return character == ' ' || (character >= '\t' && character <= '\r'); };
    while (!text.empty() && blank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && blank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string asciiLower(std::string_view text) {
    std::string lower(text);
    for (char& character : lower)
        character = character >= 'A' && character <= 'Z' ? char(character - 'A' + 'a') : character;
    return lower;
}

std::string excerpt(std::string_view text) {
    constexpr qsizetype longest = 48;
    QString shown = QString::fromUtf8(text.data(), std::min<qsizetype>(std::ssize(text), 8 * longest));
    for (QChar& character : shown)
        character = character.category() == QChar::Other_Control ? QChar(' ') : character;
    return '"' + (shown.size() > longest ? shown.left(longest) + u'…' : shown).toStdString() + '"';
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || end != text.data() + text.size())
        return std::nullopt;
    return value; // Out of range, it is zero or infinite.
}

std::optional<double> parseLocalNumber(std::string_view text) {
    if (const std::optional<double> value = parseNumber(text))
        return value;
    std::string pointed(text);
    std::ranges::replace(pointed, ',', '.');
    return parseNumber(pointed);
}

} // namespace batten::io
