#include "io/svg/svg_styles.h"

#include "io/text.h"
#include "model/base/thread_progress.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace batten::io {
namespace {

constexpr std::array<std::string_view, 15> shapingProperties{"display",
                                                             "visibility",
                                                             "transform",
                                                             "transform-origin",
                                                             "transform-box",
                                                             "d",
                                                             "x",
                                                             "y",
                                                             "width",
                                                             "height",
                                                             "cx",
                                                             "cy",
                                                             "r",
                                                             "rx",
                                                             "ry"};
/// These would move a shape too.
constexpr std::array<std::string_view, 5> unreadProperties{"translate", "rotate", "scale", "offset", "offset-path"};

std::string withoutCssComments(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t start = std::min(text.find("/*"), text.size());
        plain += text.substr(0, start);
        const std::size_t end = text.find("*/", start + 2);
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + 2);
    }
    return plain;
}

bool setsShapingProperty(std::string_view rules) {
    for (std::size_t colon = 0; (colon = rules.find(':', colon + 1)) != std::string_view::npos;) {
        const std::size_t start = rules.find_last_of("{;:", colon - 1) + 1;
        if (std::ranges::count(shapingProperties, trimmed(rules.substr(start, colon - start))) > 0)
            return true;
    }
    return false;
}

/// Nothing if that depends on the window or the viewer.
std::optional<bool> appliesOnScreen(std::string_view mediaQueries) {
    const std::string queries = asciiLower(mediaQueries);
    std::optional<bool> applies = trimmed(queries).empty();
    for (const std::string_view query : splitCss(queries, ",")) {
        if (query == "all" || query == "screen" || query == "only screen" || query == "not print")
            return true;
        if (!query.starts_with("print") && !query.starts_with("only print") && query != "not screen")
            applies.reset();
    }
    return applies;
}

} // namespace

SvgStyles::SvgStyles(const SvgTree& tree, Findings& findings) : findings_(findings) {
    for (const SvgElement* sheet : tree.sheets())
        addGroup("@media " + std::string(sheet->attribute("media")), withoutCssComments(sheet->text), sheet->line, 0);
    // Each rule is filed under its rarest key, so that an element is tried against few.
    std::unordered_map<std::string, std::size_t> uses{{"", rules_.size()}};
    for (const Rule& rule : rules_) {
        for (const std::string& key : rule.selector.keys())
            ++uses[key];
    }
    for (std::size_t index = 0; index < rules_.size(); ++index) {
        const std::vector<std::string> keys = rules_[index].selector.keys();
        const auto rarest = std::ranges::min_element(keys, {}, [&](const std::string& key) { return uses[key]; });
        rulesByKey_[*rarest].push_back(index);
    }
}

void SvgStyles::noteUnread(std::size_t line, std::string_view text) {
    findings_.note(Text::tr("line {0}: the style {1} is not understood, so it is not applied", line, excerpt(text)));
}

std::vector<SvgStyles::Declaration> SvgStyles::declarationsIn(std::string_view block, std::size_t line) {
    std::vector<Declaration> declarations;
    for (const std::string_view text : splitCss(block, ";")) {
        const std::size_t colon = findInCss(text, ":");
        const std::string name = asciiLower(trimmed(text.substr(0, colon)));
        const std::string_view rest = text.substr(std::min(colon + 1, text.size()));
        const std::size_t mark = findInCss(rest, "!");
        const std::string_view value = trimmed(rest.substr(0, mark));
        const bool shapes = std::ranges::count(shapingProperties, name) > 0;
        const bool nested = findInCss(text, "{") < text.size();
        if (nested || (shapes && value.find("var(") != std::string_view::npos) ||
            (std::ranges::count(unreadProperties, name) > 0 && value != "none"))
            noteUnread(line, text);
        else if (shapes && !value.empty())
            declarations.push_back({name, std::string(value), mark < rest.size()});
    }
    return declarations;
}

void SvgStyles::addRules(std::string_view sheet, std::size_t line, std::size_t depth) {
    while (!sheet.empty()) {
        const std::size_t open = findInCss(sheet, "{;");
        const std::string_view prelude = trimmed(sheet.substr(0, open));
        const bool hasBlock = sheet.substr(open).starts_with('{');
        sheet.remove_prefix(std::min(open + 1, sheet.size()));
        if (!hasBlock) {
            // A web font changes no shape.
            if (prelude.starts_with("@import") && prelude.find("font") == std::string_view::npos)
                noteUnread(line, prelude);
            continue;
        }
        const std::string_view block = sheet.substr(0, findInCss(sheet, "}"));
        sheet.remove_prefix(std::min(block.size() + 1, sheet.size()));
        if (prelude.starts_with('@')) {
            addGroup(prelude, block, line, depth + 1);
            continue;
        }
        const std::vector<Declaration> declarations = declarationsIn(block, line);
        for (const std::string_view text : splitCss(declarations.empty() ? "" : prelude, ","))
            addRule(text, declarations, line);
    }
}

void SvgStyles::addRule(std::string_view selector, const std::vector<Declaration>& declarations, std::size_t line) {
    chanceToCancel();
    std::optional<CssSelector> parsed = CssSelector::parse(selector);
    if (!parsed) {
        noteUnread(line, selector);
        return;
    }
    const auto [entry, isNew] = rulesBySelector_.try_emplace(std::string(selector), rules_.size());
    if (isNew)
        rules_.push_back({std::move(*parsed)});
    std::vector<Declaration>& kept = rules_[entry->second].declarations;
    for (const Declaration& declaration : declarations) {
        std::erase_if(kept, [&](const Declaration& earlier) {
            return earlier.name == declaration.name && earlier.important == declaration.important;
        });
        kept.emplace_back(declaration).order = ++declared_;
    }
}

void SvgStyles::addGroup(std::string_view prelude, std::string_view block, std::size_t line, std::size_t depth) {
    // The drawing is taken as it stands before any animation.
    if (prelude.find("keyframes") != std::string_view::npos || prelude.starts_with("@font-face"))
        return;
    constexpr std::string_view media = "@media";
    const std::optional<bool> applies =
        prelude.starts_with(media) ? appliesOnScreen(prelude.substr(media.size())) : std::nullopt;
    if (applies == true && depth < limits::nesting)
        addRules(block, line, depth);
    else if (applies != false && setsShapingProperty(block))
        noteUnread(line, prelude);
}

SvgStyles::Properties SvgStyles::cascade(const SvgElement& element) {
    std::vector<std::pair<int, const Declaration*>> matching; // With their specificity.
    for (const std::string& key : rules_.empty() ? std::vector<std::string>() : cssKeysOf(element)) {
        const auto found = rulesByKey_.find(key);
        for (const std::size_t index : found == rulesByKey_.end() ? std::span<std::size_t>() : found->second) {
            chanceToCancel();
            if (const Rule& rule = rules_[index]; rule.selector.matches(element)) {
                for (const Declaration& declaration : rule.declarations)
                    matching.emplace_back(rule.selector.specificity(), &declaration);
            }
        }
    }
    const std::vector<Declaration> own = declarationsIn(withoutCssComments(element.attribute("style")), element.line);
    for (const Declaration& declaration : own)
        matching.emplace_back(std::numeric_limits<int>::max(), &declaration);
    std::ranges::stable_sort(matching, {}, [](const auto& match) {
        return std::tuple(match.second->important, match.first, match.second->order);
    });
    Properties properties;
    for (const auto& [specificity, declaration] : matching)
        properties[declaration->name] = declaration->value;
    return properties;
}

std::string_view SvgStyles::property(const SvgElement& element, std::string_view name) {
    if (!rules_.empty() || element.hasAttribute("style")) {
        const auto [entry, isNew] = styled_.try_emplace(&element);
        if (isNew)
            entry->second = cascade(element);
        if (const auto found = entry->second.find(name); found != entry->second.end())
            return found->second;
    }
    return trimmed(element.attribute(name));
}

} // namespace batten::io
