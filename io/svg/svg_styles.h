#pragma once

#include "io/import/findings.h"
#include "io/svg/css_selector.h"

#include <deque>
#include <unordered_map>

namespace batten::io {

/// The properties that decide whether an element is drawn, where, and in what shape.
class SvgStyles {
public:
    /// Notes each rule that might change one of them and is not understood. Both must outlive this.
    SvgStyles(const SvgTree& tree, Findings& findings);

    /// The element's own value: from its style, a style sheet or its attribute, in the order of CSS's cascade.
    std::string_view property(const SvgElement& element, std::string_view name);

private:
    struct Declaration {
        std::string name;
        std::string value;
        bool important = false;
        std::size_t order = 0; ///< In the file, or 0 for one of an element's own.
    };
    /// All that the sheets say of one selector.
    struct Rule {
        CssSelector selector;
        std::vector<Declaration> declarations;
    };
    using Properties = std::map<std::string, std::string, std::less<>>;

    std::vector<Declaration> declarationsIn(std::string_view block, std::size_t line);
    void addRule(std::string_view selector, const std::vector<Declaration>& declarations, std::size_t line);
    void addRules(std::string_view sheet, std::size_t line, std::size_t depth);
    void addGroup(std::string_view prelude, std::string_view block, std::size_t line, std::size_t depth);
    void noteUnread(std::size_t line, std::string_view text);
    Properties cascade(const SvgElement& element);

    Findings& findings_;
    std::deque<Rule> rules_;
    std::size_t declared_ = 0;
    std::unordered_map<std::string, std::size_t> rulesBySelector_;
    std::unordered_map<std::string, std::vector<std::size_t>> rulesByKey_;
    std::unordered_map<const SvgElement*, Properties> styled_; ///< The elements that have been asked about.
};

} // namespace batten::io
