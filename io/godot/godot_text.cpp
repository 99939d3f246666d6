#include "io/godot/godot_text.h"

#include "io/text.h"
#include "model/base/error.h"
#include "model/base/thread_progress.h"
#include "model/curve/size_limits.h"

#include <QString>

#include <algorithm>
#include <charconv>

namespace batten::io {
namespace {

class GodotCursor {
public:
    explicit GodotCursor(std::string_view text) : text_(text) {}

    /// Passes over blanks and comments, and gives the next character, or 0 at the end.
    char peek() {
        chanceToCancel();
        while (at_ < text_.size() && std::string_view(" \t\n;").find(text_[at_]) != std::string_view::npos)
            at_ = text_[at_] == ';' ? std::min(text_.find('\n', at_), text_.size()) : at_ + 1;
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    bool take(char character) {
        const bool found = peek() == character;
        at_ += found ? 1 : 0;
        return found;
    }

    void expect(char character) {
        if (!take(character))
            fail(Text::tr("expected {0}", character));
    }

    /// The text up to the first of `stops` that is outside all quotes and brackets.
    std::string_view until(std::string_view stops) {
        peek();
        const std::size_t start = at_;
        for (std::size_t depth = 0; at_ < text_.size() || depth > 0; ++at_) {
            if (at_ >= text_.size())
                fail({});
            const char character = text_[at_];
            if (depth == 0 && stops.find(character) != std::string_view::npos)
                break;
            if (character == '"')
                passString();
            else if (character == '(' || character == '[' || character == '{')
                ++depth;
            else if ((character == ')' || character == ']' || character == '}') && depth-- == 0)
                fail(Text::tr("this bracket closes nothing"));
        }
        return trimmed(text_.substr(start, at_ - start));
    }

    std::size_t line() {
        line_ += static_cast<std::size_t>(std::ranges::count(text_.substr(counted_, at_ - counted_), '\n'));
        counted_ = at_;
        return line_;
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw Error(
            describePlace(text_, at_) + ": " +
            (at_ >= text_.size() ? Text::tr("the text ends too soon, so the file may have been cut short") : cause));
    }

private:
    void passString() {
        for (++at_; at_ < text_.size() && text_[at_] != '"';)
            at_ += text_[at_] == '\\' ? 2 : 1;
        if (at_ >= text_.size())
            fail({});
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t counted_ = 0;
    std::size_t line_ = 1;
};

} // namespace

std::string GodotSection::attribute(std::string_view key) const {
    const auto found = attributes.find(key);
    return found == attributes.end() ? std::string() : unquoteGodot(found->second);
}

std::vector<GodotSection> parseGodotSections(std::string_view text) {
    std::vector<GodotSection> sections;
    for (GodotCursor cursor(text); cursor.peek() != '\0';) {
        if (cursor.take('[')) {
            GodotSection& section = sections.emplace_back();
            section.line = cursor.line();
            section.tag = cursor.until(" \t\n]");
            while (!cursor.take(']')) {
                const std::string_view key = cursor.until("=]");
                cursor.expect('=');
                section.attributes[key] = cursor.until(" \t\n]");
            }
        } else if (sections.empty()) {
            break;
        } else {
            const std::string_view key = cursor.until("=\n");
            if (key.starts_with("<<<<<<<"))
                cursor.fail(Text::tr("the file holds an unresolved merge conflict"));
            cursor.expect('=');
            if (cursor.peek() == '\0')
                cursor.fail({});
            sections.back().properties[key] = cursor.until(";\n");
        }
    }
    return sections;
}

std::vector<GodotSection> parseGodotText(std::string_view text) {
    std::vector<GodotSection> sections = parseGodotSections(text);
    if (sections.empty() || (sections.front().tag != "gd_scene" && sections.front().tag != "gd_resource"))
        throw Error(Text::tr("this is not a Godot text file, which starts with [gd_scene or [gd_resource"));
    return sections;
}

std::string unquoteGodot(std::string_view value) {
    if (value.size() < 2 || value.front() != '"' || value.back() != '"')
        return std::string(value);
    std::string text;
    for (std::size_t i = 1; i + 1 < value.size(); ++i) {
        if (value[i] != '\\') {
            text += value[i];
            continue;
        }
        const char escaped = value[++i];
        if (escaped == 'u' || escaped == 'U') {
            const std::size_t digits = escaped == 'u' ? 4 : 6;
            const std::string_view hex = value.substr(i + 1, digits);
            std::uint32_t code = 0;
            if (hex.size() == digits &&
                std::from_chars(hex.data(), hex.data() + digits, code, 16).ptr == hex.data() + digits) {
                const char32_t character = code;
                text += QString::fromUcs4(&character, 1).toStdString();
                i += digits;
                continue;
            }
        }
        text += escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped == 'r' ? '\r' : escaped;
    }
    return text;
}

std::string godotText(std::string_view value) {
    const bool marked = value.starts_with("&\"") || value.starts_with("^\"");
    return QString::fromStdString(unquoteGodot(value.substr(marked ? 1 : 0))).toStdString();
}

std::string_view godotArguments(std::string_view value) {
    const std::size_t open = value.find('(');
    if (open == std::string_view::npos || !value.ends_with(')'))
        return value;
    return trimmed(value.substr(open + 1, value.size() - open - 2));
}

std::vector<double> godotNumbers(std::string_view value) {
    std::vector<double> numbers;
    for (std::string_view rest = godotArguments(value); !rest.empty();) {
        chanceToCancel();
        const std::size_t end = std::min(rest.find(','), rest.size());
        const std::string_view word = trimmed(rest.substr(0, end));
        const std::optional<double> number = word == "inf_neg" ? -infinity : parseNumber(word);
        if (!number)
            throw Error(Text::tr("{0} is not a number", excerpt(word)));
        if (!limits::inRange(*number))
            throw Error(Text::tr("{0} is not finite or is beyond the limit of 1e9", excerpt(word)));
        numbers.push_back(*number);
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return numbers;
}

std::vector<std::string_view> godotItems(std::string_view list) {
    std::vector<std::string_view> items;
    for (GodotCursor cursor(list); cursor.peek() != '\0'; cursor.take(','))
        items.push_back(cursor.until(","));
    return items;
}

std::vector<std::pair<std::string_view, std::string_view>> godotPairs(std::string_view dictionary) {
    if (!dictionary.starts_with('{') || !dictionary.ends_with('}'))
        throw Error(Text::tr("expected a dictionary in braces, but found {0}", excerpt(dictionary)));
    std::vector<std::pair<std::string_view, std::string_view>> pairs;
    for (GodotCursor cursor(dictionary.substr(1, dictionary.size() - 2)); cursor.peek() != '\0'; cursor.take(',')) {
        const std::string_view key = cursor.until(":");
        cursor.take(':');
        pairs.emplace_back(key, cursor.until(","));
    }
    return pairs;
}

GodotSection::Values godotEntries(std::string_view dictionary) {
    GodotSection::Values entries;
    for (auto [key, value] : godotPairs(dictionary)) {
        key.remove_prefix(std::min(key.find('"') + 1, key.size()));
        entries[key.substr(0, key.find('"'))] = value;
    }
    return entries;
}

} // namespace batten::io
