#pragma once

#include "io/svg/svg_tree.h"

#include <optional>

namespace batten::io {

/// The first of `wanted` in CSS text that is outside quotes and brackets, or the size of the text.
std::size_t findInCss(std::string_view text, std::string_view wanted);

/// The trimmed pieces between `separators` that are found in that way. None is empty.
std::vector<std::string_view> splitCss(std::string_view text, std::string_view separators);

/// The tag, classes, short attributes and place of an element, and those of its ancestors and of the one before it.
std::vector<std::string> cssKeysOf(const SvgElement& element);

/// One selector of a style rule, such as `g.layer > path:not([id])`.
class CssSelector {
public:
    /// Nothing if it is malformed, or uses what is not understood here.
    static std::optional<CssSelector> parse(std::string_view text);

    bool matches(const SvgElement& element) const { return matchesUpTo(compounds_.size() - 1, element) == Match::Yes; }
    /// Higher wins: ids, then classes and the like, then tags.
    int specificity() const { return specificity_; }
    /// Things that each match has among its `cssKeysOf`, for looking rules up. The empty one comes last.
    std::vector<std::string> keys() const;

private:
    struct Test {
        enum class Kind { Tag, Attribute, Place, Root, Never, AnyOf, NoneOf };
        Kind kind = Kind::Never;
        std::string name;  ///< Of the tag or the attribute.
        char relation = 0; ///< Of an attribute to `value`: one of = ~ | ^ $ *, or 0 if it need only be there.
        std::string value;
        bool anyCase = false;
        int period = 0; ///< A place among siblings is `period` × n + `offset`, from 1.
        int offset = 0;
        bool fromEnd = false;
        std::vector<CssSelector> options;

        bool passes(const SvgElement& element) const;
    };
    struct Compound {
        char combinator = ' '; ///< To the one before: a space, >, + or ~.
        std::vector<Test> tests;
    };
    /// `NorAbove` rules out every ancestor too, which keeps matching from taking exponential time.
    enum class Match { Yes, No, NorBefore, NorAbove };

    /// These add a test, and are false if they cannot. The first two take what they read off `text`.
    bool readTest(std::string_view& text);
    bool readPseudoClass(std::string_view& text);
    bool readAttribute(std::string_view inside);
    Match matchesUpTo(std::size_t last, const SvgElement& element) const;

    std::vector<Compound> compounds_;
    int specificity_ = 0;
};

} // namespace batten::io
