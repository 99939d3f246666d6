#include "io/svg/css_selector.h"

#include "io/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cctype>
#include <fmt/format.h>
#include <span>

namespace batten::io {
namespace {

constexpr int idWeight = 1'000'000;
constexpr int classWeight = 1'000;

/// Empty if no name comes next, or it has an escape by number.
std::string takeCssName(std::string_view& text) {
    std::string name;
    for (; !text.empty(); text.remove_prefix(1)) {
        const auto character = static_cast<unsigned char>(text.front());
        if (character == '\\' && text.size() > 1) {
            text.remove_prefix(1);
            if (std::isxdigit(static_cast<unsigned char>(text.front())) != 0)
                return {};
        } else if (character < 0x80 && std::isalnum(character) == 0 && character != '-' && character != '_') {
            break;
        }
        name += text.front();
    }
    return name;
}

/// What is inside the bracket that starts `text`.
std::string_view takeBracketed(std::string_view& text, std::string_view closing) {
    const std::string_view inside = text.substr(1, findInCss(text.substr(1), closing));
    text.remove_prefix(std::min(text.size(), inside.size() + 2));
    return trimmed(inside);
}

bool holdsRelation(std::string_view actual, char relation, std::string_view wanted) {
    switch (relation) {
    case '=':
        return actual == wanted;
    case '~':
        return std::ranges::count(splitCss(actual, " "), wanted) > 0;
    case '|':
        return actual == wanted || actual.starts_with(std::string(wanted) + '-');
    case '^':
        return !wanted.empty() && actual.starts_with(wanted);
    case '$':
        return !wanted.empty() && actual.ends_with(wanted);
    case '*':
        return !wanted.empty() && actual.find(wanted) != std::string_view::npos;
    default:
        return true;
    }
}

const SvgElement* siblingBefore(const SvgElement& element) {
    return element.parent && &element != element.parent->children.data() ? &element - 1 : nullptr;
}

/// Longer values, such as path data, are not worth looking up.
constexpr std::size_t longestKeyValue = 80;
constexpr const char* ofAncestor = "^";
constexpr const char* ofSiblingBefore = "+";

void appendCssKeys(const SvgElement& element, const std::string& whose, std::vector<std::string>& keys) {
    keys.push_back(whose + element.tag);
    keys.push_back(whose + ':' + std::to_string(element.parent ? &element - element.parent->children.data() + 1 : 1));
    for (const std::string_view name : splitCss(element.attribute("class"), " "))
        keys.push_back(whose + '.' + std::string(name));
    for (const auto& [name, value] : element.attributes) {
        if (value.size() <= longestKeyValue)
            keys.push_back(fmt::format("{}[{}={}", whose, name, value));
    }
}

} // namespace

std::vector<std::string> cssKeysOf(const SvgElement& element) {
    std::vector<std::string> keys{""};
    appendCssKeys(element, "", keys);
    if (const SvgElement* before = siblingBefore(element))
        appendCssKeys(*before, ofSiblingBefore, keys);
    for (const SvgElement* ancestor = element.parent; ancestor; ancestor = ancestor->parent)
        appendCssKeys(*ancestor, ofAncestor, keys);
    return keys;
}

std::size_t findInCss(std::string_view text, std::string_view wanted) {
    int depth = 0;
    char quote = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char character = text[i];
        if (character == '\\')
            ++i;
        else if (quote != 0)
            quote = character == quote ? '\0' : quote;
        else if (depth == 0 && wanted.find(character) != std::string_view::npos)
            return i;
        else if (character == '"' || character == '\'')
            quote = character;
        else if (character == '(' || character == '[' || character == '{')
            ++depth;
        else if (character == ')' || character == ']' || character == '}')
            depth = std::max(0, depth - 1);
    }
    return text.size();
}

std::vector<std::string_view> splitCss(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = findInCss(text, separators);
        if (const std::string_view piece = trimmed(text.substr(0, end)); !piece.empty())
            pieces.push_back(piece);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::optional<CssSelector> CssSelector::parse(std::string_view text) {
    // These bound the recursion, and the time that a match takes.
    if (text.size() > 1000 || std::ranges::count(text, '(') > 4)
        return std::nullopt;
    CssSelector selector;
    selector.compounds_.emplace_back();
    for (text = trimmed(text); selector.readTest(text);) {
        if (text.empty())
            return selector;
        const std::string_view rest = trimmed(text);
        const bool marked = rest.find_first_of(">+~") == 0;
        if (marked || rest.size() < text.size())
            selector.compounds_.push_back({marked ? rest.front() : ' '});
        text = trimmed(rest.substr(marked ? 1 : 0));
    }
    return std::nullopt;
}

bool CssSelector::readTest(std::string_view& text) {
    if (text.starts_with('['))
        return readAttribute(takeBracketed(text, "]"));
    const char mark = text.find_first_of("*.#:") == 0 ? text.front() : '\0';
    text.remove_prefix(mark == 0 ? 0 : 1);
    if (mark == '*')
        return true;
    if (mark == ':')
        return readPseudoClass(text);
    const std::string name = takeCssName(text);
    specificity_ += mark == '#' ? idWeight : mark == '.' ? classWeight : 1;
    compounds_.back().tests.push_back(mark == '#'   ? Test{Test::Kind::Attribute, "id", '=', name}
                                      : mark == '.' ? Test{Test::Kind::Attribute, "class", '~', name}
                                                    : Test{Test::Kind::Tag, name});
    return !name.empty();
}

bool CssSelector::readAttribute(std::string_view inside) {
    Test test{Test::Kind::Attribute, takeCssName(inside)};
    if (inside = trimmed(inside); !inside.empty()) {
        const std::size_t equals = inside.find_first_of("~|^$*") == 0 ? 1 : 0;
        if (!inside.substr(equals).starts_with('='))
            return false;
        test.relation = inside.front();
        const std::vector<std::string_view> words = splitCss(inside.substr(equals + 1), " ");
        if (words.empty() || words.front().find('\\') != std::string_view::npos)
            return false;
        const bool quoted = words.front().find_first_of("\"'") == 0;
        test.value = quoted ? words.front().substr(1, words.front().size() - 2) : words.front();
        test.anyCase = words.size() > 1 && asciiLower(words.back()) == "i";
    }
    specificity_ += classWeight;
    return !compounds_.back().tests.emplace_back(std::move(test)).name.empty();
}

bool CssSelector::readPseudoClass(std::string_view& text) {
    const std::string name = asciiLower(takeCssName(text));
    const std::string_view argument = text.starts_with('(') ? takeBracketed(text, ")") : std::string_view();
    Test& test = compounds_.back().tests.emplace_back();
    if (name == "not" || name == "is" || name == "where") {
        test.kind = name == "not" ? Test::Kind::NoneOf : Test::Kind::AnyOf;
        int highest = 0;
        for (const std::string_view piece : splitCss(argument, ",")) {
            const std::optional<CssSelector> option = parse(piece);
            if (!option)
                return false;
            highest = std::max(highest, test.options.emplace_back(*option).specificity_);
        }
        specificity_ += name == "where" ? 0 : highest;
        return !test.options.empty();
    }
    specificity_ += classWeight;
    if (name == "first-child" || name == "last-child" || name == "nth-child" || name == "nth-last-child") {
        static const QRegularExpression formula(R"(^(?:([+-]?)(\d{0,6})(n))?([+-]?\d{1,6})?$)");
        const std::string typed = name.starts_with("nth") ? asciiLower(argument) : "1";
        const auto match = formula.match(QString::fromStdString(typed == "odd"    ? "2n+1"
                                                                : typed == "even" ? "2n"
                                                                                  : typed)
                                             .remove(' '));
        const int period = match.captured(2).isEmpty() ? int(match.capturedLength(3)) : match.captured(2).toInt();
        test = {.kind = Test::Kind::Place,
                .period = match.captured(1) == "-" ? -period : period,
                .offset = match.captured(4).toInt(),
                .fromEnd = name.find("last") != std::string::npos};
        return match.hasMatch();
    }
    test.kind = name == "root" ? Test::Kind::Root : Test::Kind::Never;
    // Nobody is pointing at a drawing that is being imported.
    return name == "root" || name == "hover" || name == "active" || name == "target" || name.starts_with("focus");
}

bool CssSelector::Test::passes(const SvgElement& element) const {
    switch (kind) {
    case Kind::Tag:
        return element.tag == name;
    case Kind::Attribute:
        return element.hasAttribute(name) &&
               (anyCase ? holdsRelation(asciiLower(element.attribute(name)), relation, asciiLower(value))
                        : holdsRelation(element.attribute(name), relation, value));
    case Kind::Place: {
        const std::span siblings = element.parent ? std::span(element.parent->children) : std::span(&element, 1);
        const auto beyond = (fromEnd ? &siblings.back() - &element : &element - siblings.data()) + 1 - offset;
        return period == 0 ? beyond == 0 : beyond % period == 0 && beyond / period >= 0;
    }
    case Kind::Root:
        return element.parent == nullptr;
    case Kind::AnyOf:
    case Kind::NoneOf:
        return std::ranges::any_of(options, [&](const CssSelector& option) { return option.matches(element); }) ==
               (kind == Kind::AnyOf);
    case Kind::Never:
        break;
    }
    return false;
}

CssSelector::Match CssSelector::matchesUpTo(std::size_t last, const SvgElement& element) const {
    const Compound& compound = compounds_[last];
    if (!std::ranges::all_of(compound.tests, [&](const Test& test) { return test.passes(element); }))
        return Match::No;
    if (last == 0)
        return Match::Yes;
    const bool sideways = compound.combinator == '+' || compound.combinator == '~';
    const auto step = [&](const SvgElement& from) { return sideways ? siblingBefore(from) : from.parent; };
    for (const SvgElement* other = step(element); other; other = step(*other)) {
        const Match match = matchesUpTo(last - 1, *other);
        if (match == Match::Yes || match == Match::NorAbove || compound.combinator == '+' ||
            (compound.combinator == '~' && match == Match::NorBefore))
            return match;
        if (compound.combinator == '>')
            return Match::NorBefore;
    }
    return sideways ? Match::NorBefore : Match::NorAbove;
}

std::vector<std::string> CssSelector::keys() const {
    std::vector<std::string> keys;
    for (std::size_t i = compounds_.size(); i-- > 0;) {
        const char next = i + 1 < compounds_.size() ? compounds_[i + 1].combinator : '\0';
        if (next == '~' || (next == '+' && i + 2 < compounds_.size()))
            continue;
        const std::string whose = next == 0 ? "" : next == '+' ? ofSiblingBefore : ofAncestor;
        for (const Test& test : compounds_[i].tests) {
            const bool exact = test.kind == Test::Kind::Attribute && !test.anyCase;
            if (exact && test.relation == '=' && test.value.size() <= longestKeyValue)
                keys.push_back(fmt::format("{}[{}={}", whose, test.name, test.value));
            else if (exact && test.name == "class" && test.relation == '~')
                keys.push_back(whose + '.' + test.value);
            else if (test.kind == Test::Kind::Place && test.period == 0 && !test.fromEnd)
                keys.push_back(whose + ':' + std::to_string(test.offset));
            else if (test.kind == Test::Kind::Tag)
                keys.push_back(whose + test.name);
        }
    }
    keys.emplace_back();
    return keys;
}

} // namespace batten::io
