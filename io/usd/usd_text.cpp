#include "io/usd/usd_text.h"

#include "io/text.h"
#include "model/base/error.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace batten::io::usd {
namespace {

/// Text that was pasted from a web page has these.
constexpr std::string_view noBreakSpace = "\xC2\xA0";

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           static_cast<unsigned char>(letter) >= 0x80;
}

bool startsNumber(char letter) {
    return isDigit(letter) || letter == '-' || letter == '+' || letter == '.';
}

/// The bracket that closes this token, or 0.
char closerOf(std::string_view token) {
    const char first = token.empty() ? '\0' : token.front();
    return first == '(' ? ')' : first == '[' ? ']' : first == '{' ? '}' : '\0';
}

bool isCloser(std::string_view token) {
    return token.front() == ')' || token.front() == ']' || token.front() == '}';
}

/// Takes what follows a backslash from the start of `text`.
char takeEscape(std::string_view& text) {
    constexpr std::string_view letters = "abfnrtv";
    constexpr std::string_view meanings = "\a\b\f\n\r\t\v";
    const bool isHex = text.front() == 'x';
    const std::string_view digits = isHex ? text.substr(1, 2) : text.substr(0, 3);
    unsigned code = 0;
    if (const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), code, isHex ? 16 : 8);
        error == std::errc()) {
        text.remove_prefix(std::size_t(end - text.data()));
        return char(code);
    }
    const char letter = text.front();
    text.remove_prefix(1);
    const std::size_t index = letters.find(letter);
    return index == std::string_view::npos ? letter : meanings[index];
}

} // namespace

Scanner::Scanner(const Value& range, const Progress* progress)
    : range_(range), progress_(progress), rest_(range.text), token_(rest_.substr(0, 0)) {
    take();
}

void Scanner::skipBlanks() {
    while (!rest_.empty()) {
        std::size_t length = 1;
        const char first = rest_.front();
        if (first == '#' || (first == '/' && rest_.starts_with("//"))) {
            length = std::min(rest_.find('\n'), rest_.size());
        } else if (first == '/' && rest_.starts_with("/*")) {
            length = rest_.find("*/", 2);
            if (length == std::string_view::npos)
                fail(Text::tr("{0} is never closed", excerpt("/*")));
            length += 2;
        } else if (first == noBreakSpace.front() && rest_.starts_with(noBreakSpace)) {
            length = noBreakSpace.size();
        } else if (static_cast<unsigned char>(first) > ' ') {
            return;
        }
        rest_.remove_prefix(length);
    }
}

std::size_t Scanner::quotedLength(std::string_view open, std::string_view close, bool hasEscapes) const {
    for (std::size_t at = open.size(); at < rest_.size() && (open.size() > 1 || rest_[at] != '\n'); ++at) {
        if (rest_[at] == close.front() && rest_.substr(at).starts_with(close))
            return at + close.size();
        at += hasEscapes && rest_[at] == '\\' ? 1 : 0;
    }
    fail(Text::tr("{0} is never closed", excerpt(rest_.substr(0, rest_.find('\n')))));
}

std::size_t Scanner::tokenLength() const {
    const char first = rest_.front();
    std::size_t length = 1;
    const auto next = [&](std::size_t ahead = 0) {
        const std::size_t at = length + ahead;
        const char letter = at < rest_.size() ? rest_[at] : ' ';
        return letter == noBreakSpace.front() && rest_.substr(at).starts_with(noBreakSpace) ? ' ' : letter;
    };
    if (startsNumber(first)) {
        while (startsNumber(next()) || isLetter(next()))
            ++length;
    } else if (isLetter(first)) {
        while (isLetter(next()) || isDigit(next()) || ((next() == ':' || next() == '.') && isLetter(next(1))))
            ++length;
    } else if (first == '"' || first == '\'' || first == '@') {
        const std::string_view quote = rest_.substr(0, next() == first && next(1) == first ? 3 : 1);
        return quotedLength(quote, quote, quote != "@");
    } else if (first == '<') {
        return quotedLength("<", ">", false);
    }
    return length;
}

std::string_view Scanner::take() {
    const std::string_view taken = token_;
    rest_.remove_prefix(taken.size());
    takenEnd_ = rest_.data();
    skipBlanks();
    token_ = rest_.substr(0, rest_.empty() ? 0 : tokenLength());
    if (progress_ && ++taken_ % 4096 == 0)
        report(*progress_, 1 - double(rest_.size()) / double(range_.text.size()));
    return taken;
}

bool Scanner::atWord() const {
    return !token_.empty() && isLetter(token_.front());
}

bool Scanner::takeIf(std::string_view token) {
    if (token_ != token)
        return false;
    take();
    return true;
}

void Scanner::expect(std::string_view token) {
    if (!takeIf(token))
        failExpecting(excerpt(token));
}

std::string_view Scanner::takeWord() {
    if (!atWord())
        failExpecting(Text::tr("a name"));
    return take();
}

std::string Scanner::takeString() {
    if (!atString())
        failExpecting(Text::tr("text in quotes"));
    std::string_view text = take();
    const std::size_t quotes = text.size() >= 6 && text[1] == text[0] ? 3 : 1;
    text = text.substr(quotes, text.size() - 2 * quotes);
    std::string plain;
    while (!text.empty()) {
        const char letter = text.front();
        text.remove_prefix(1);
        plain += letter == '\\' && !text.empty() ? takeEscape(text) : letter;
    }
    return plain;
}

Value Scanner::takeValue() {
    const char* start = rest_.data();
    // An array may be given as edits to a weaker one.
    if (takeIf("edit") && token_ != "[")
        return since(start);
    if (token_.empty() || (token_.size() == 1 && !closerOf(token_) && !atWord() && !isDigit(token_.front())))
        failExpecting(Text::tr("a value"));
    std::string closers;
    do {
        if (const char closer = closerOf(token_)) {
            closers += closer;
            requireDepth(*this, closers.size());
        } else if (token_.empty() || isCloser(token_)) {
            if (!token_.starts_with(closers.back()))
                failExpecting(excerpt(closers.substr(closers.size() - 1)));
            closers.pop_back();
        } else if (!closers.empty() && (startsNumber(token_.front()) || token_.front() == ',')) {
            // Most of a stage is numbers that are never read, so a run of them is passed as one token.
            std::size_t run = 0;
            while (run < rest_.size() && (startsNumber(rest_[run]) || rest_[run] == ',' || rest_[run] == ' '))
                ++run;
            token_ = rest_.substr(0, run);
        }
        take();
    } while (!closers.empty());
    return since(start);
}

Value Scanner::takeValueOrReference() {
    const std::string_view first = takeValue().text;
    if (first.starts_with('@') && token_.starts_with('<'))
        take();
    if ((first.starts_with('@') || first.starts_with('<')) && token_ == "(")
        takeValue();
    return since(first.data());
}

void Scanner::fail(const std::string& cause) const {
    Value{range_.file, rest_}.fail(cause);
}

void Scanner::failExpecting(const std::string& wanted) const {
    fail(token_.empty() ? Text::tr("{0} is missing, so the file may have been cut short", wanted)
                        : Text::tr("expected {0}, but found {1}", wanted, excerpt(token_)));
}

void requireDepth(const Scanner& scanner, std::size_t depth) {
    if (depth > limits::nesting)
        scanner.fail(Text::tr("things are nested deeper than the limit of {0}", limits::nesting));
}

void Value::fail(const std::string& cause) const {
    throw Error(file->within(describePlace(file->text, std::size_t(text.data() - file->text.data()))) + ": " + cause);
}

std::vector<double> Value::numbers(std::size_t tupleSize) const {
    constexpr std::size_t controlsForEachPoint = 4;
    std::vector<double> all;
    if (!*this)
        return all;
    std::size_t depth = 0;
    std::size_t inTuple = 0;
    for (Scanner scanner(*this); !scanner.peek().empty(); scanner.take()) {
        const std::string_view token = scanner.peek();
        const char first = token.front();
        if (first == '(' || first == ')') {
            depth = first == '(' ? depth + 1 : depth - 1;
        } else if (first != ',' && first != '[' && first != ']') {
            const std::optional<double> number = parseNumber(token);
            if (!number)
                scanner.failExpecting(Text::tr("a number"));
            all.push_back(*number);
            ++inTuple;
        }
        if (depth > 0 || (inTuple == 0 && first != ')'))
            continue;
        if (inTuple != tupleSize)
            scanner.fail(Text::tr("this value should have {0} numbers, but has {1}", tupleSize, inTuple));
        inTuple = 0;
        if (all.size() > controlsForEachPoint * tupleSize * limits::points)
            scanner.fail(Text::tr("there are more points than the limit of {0}", Text::count(limits::points)));
    }
    return all;
}

double Value::numberOr(double fallback) const {
    const std::vector<double> all = numbers();
    return all.empty() ? fallback : all.front();
}

std::string Value::stringOr(std::string_view fallback) const {
    return *this ? Scanner(*this).takeString() : std::string(fallback);
}

std::vector<Value> Value::items() const {
    if (!text.starts_with('['))
        return *this ? std::vector{*this} : std::vector<Value>();
    std::vector<Value> all;
    Scanner scanner(*this);
    for (scanner.take(); scanner.peek() != "]"; scanner.takeIf(","))
        all.push_back(scanner.takeValueOrReference());
    return all;
}

Value Value::entry(std::string_view key) const {
    if (!*this)
        return {};
    Scanner scanner(*this);
    for (scanner.expect("{"); scanner.peek() != "}"; scanner.takeIf(";")) {
        scanner.takeWord();
        if (scanner.takeIf("["))
            scanner.expect("]");
        const bool isWanted = scanner.atString() ? scanner.takeString() == key : scanner.takeWord() == key;
        scanner.expect("=");
        if (const Value value = scanner.takeValue(); isWanted)
            return value;
    }
    return {};
}

std::vector<std::pair<double, Value>> Value::samples() const {
    std::vector<std::pair<double, Value>> all;
    Scanner scanner(*this);
    for (scanner.expect("{"); scanner.peek() != "}";) {
        const std::optional<double> time =
            parseNumber(closerOf(scanner.peek()) ? scanner.takeValue().text : scanner.take());
        if (time && !std::isnan(*time) && scanner.takeIf(":"))
            all.emplace_back(*time, scanner.takeValue());
    }
    std::ranges::stable_sort(all, {}, &std::pair<double, Value>::first);
    return all;
}

} // namespace batten::io::usd
