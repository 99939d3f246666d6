#include "io/diff/json_differences.h"

#include "io/diff/pairing.h"
#include "io/text.h"

#include <algorithm>
#include <set>

namespace batten::io {
namespace {

const Json& memberOrNull(const Json& object, std::string_view key) {
    static const Json null;
    return object.contains(key) ? object[key] : null;
}

bool isListOfObjects(const Json& value) {
    return value.is_null() ||
           (value.is_array() && std::all_of(value.begin(), value.end(), std::mem_fn(&Json::is_object)));
}

/// What an item of a list is known by, or empty.
std::string identityOfItem(const Json& item) {
    for (const char* key : {"name", "path", "spline", "model"}) {
        if (const Json& value = memberOrNull(item, key); value.is_string() && !value.get<std::string>().empty())
            return value;
    }
    return {};
}

/// Short enough for a message.
std::string shownValue(const Json& value) {
    if (value.is_string())
        return excerpt(value.get<std::string>());
    if (value.is_number_float())
        return fmt::format("{:.9g}", value.get<double>());
    if (!value.is_structured())
        return value.dump();
    std::string text;
    for (const auto& item : value.items()) {
        text += text.empty() ? "" : ", ";
        if (text.size() > 60) {
            text += "…";
            break;
        }
        text += (value.is_object() ? excerpt(item.key()) + ": " : "") + shownValue(item.value());
    }
    return value.is_object() ? '{' + text + '}' : '[' + text + ']';
}

/// The most that any number differs by, if the two hold nothing but numbers, in the same shape.
std::optional<double> largestStep(const Json& before, const Json& after) {
    if (before.is_number() && after.is_number())
        return std::abs(after.get<double>() - before.get<double>());
    if (!before.is_array() || !after.is_array() || before.size() != after.size())
        return std::nullopt;
    double largest = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const std::optional<double> step = largestStep(before[i], after[i]);
        if (!step)
            return std::nullopt;
        largest = std::max(largest, *step);
    }
    return largest;
}

std::string textOrNothing(const Json& value) {
    return value.is_null() ? std::string() : value.dump();
}

} // namespace

void JsonComparison::compare(const Path& path, const Json& before, const Json& after) {
    if (before == after || (before.is_string() && after.is_string() && isSameFile(before, after)))
        return;
    if (before.is_object() && after.is_object()) {
        std::set<std::string> keys;
        for (const Json* object : {&before, &after}) {
            for (const auto& item : object->items())
                keys.insert(item.key());
        }
        for (const std::string& key : keys)
            compare(path / key, memberOrNull(before, key), memberOrNull(after, key));
        return;
    }
    if (isListOfObjects(before) && isListOfObjects(after) && before.size() + after.size() > 0)
        return compareLists(path, before, after);
    if (before.is_null() || after.is_null()) {
        const Json& value = before.is_null() ? after : before;
        noteAddedOrRemoved(path, before.is_null(), value);
        found.back().message += ": " + shownValue(value);
        return;
    }
    if (path.back() == "name")
        return noteRenamed({path.begin(), path.end() - 1}, before, after);

    Difference difference{.path = path,
                          .message = Text::tr("was {0}, now {1}", shownValue(before), shownValue(after)),
                          .amount = largestStep(before, after),
                          .before = before.dump(),
                          .after = after.dump()};
    const bool isPosition = path.back() == "position" || path.back() == "origin" || path.back() == "translation";
    if (isPosition && difference.amount && before.size() == 3 && before[0].is_number() && before[1].is_number() &&
        before[2].is_number()) {
        const auto step = [&](std::size_t axis) { return after[axis].get<double>() - before[axis].get<double>(); };
        difference.change = Difference::Change::Moved;
        difference.amount = std::hypot(step(0), step(1), step(2));
        difference.message = Text::tr("moved by {0}", describeGap(*difference.amount));
        if (difference.amount <= tolerance)
            return;
    } else if (difference.amount && before.is_array()) {
        difference.message += "; " + Text::tr("differs by up to {0:.4g}", *difference.amount);
    }
    found.push_back(std::move(difference));
}

void JsonComparison::compareLists(const Path& path, const Json& before, const Json& after) {
    const auto item = [&](bool isNewer, std::size_t index) -> const Json& { return (isNewer ? after : before)[index]; };
    Pairing pairs(before.size(), after.size());
    pairs.byKey([&](bool isNewer, std::size_t index) { return item(isNewer, index).dump(); });
    // Of several with one name, such as checkpoints, those that kept their place come first.
    pairs.byKey([&](bool isNewer, std::size_t index) {
        const Json& each = item(isNewer, index);
        return each.contains("at") ? identityOfItem(each) + each["at"].dump() : std::string();
    });
    pairs.byKey([&](bool isNewer, std::size_t index) {
        Json nameless = item(isNewer, index);
        nameless.erase("name");
        return nameless.empty() ? std::string() : nameless.dump();
    });
    pairs.byKey([&](bool isNewer, std::size_t index) { return identityOfItem(item(isNewer, index)); });
    pairs.where([&](std::size_t older, std::size_t newer) {
        const std::string was = identityOfItem(before[older]);
        const std::string now = identityOfItem(after[newer]);
        return (was.empty() && now.empty()) || isSameFile(was, now);
    });

    const auto pathTo = [&](bool isNewer, std::size_t index) {
        const std::string identity = identityOfItem(item(isNewer, index));
        return path / (identity.empty() ? std::to_string(index) : identity);
    };
    for (std::size_t older = 0; older < before.size(); ++older) {
        if (!pairs.newerOf(older))
            noteAddedOrRemoved(pathTo(false, older), false, before[older]);
    }
    for (std::size_t newer = 0; newer < after.size(); ++newer) {
        if (const auto older = pairs.olderOf(newer))
            compare(pathTo(true, newer), before[*older], after[newer]);
        else
            noteAddedOrRemoved(pathTo(true, newer), true, after[newer]);
    }
    if (pairs.isReordered())
        noteReordered(path);
}

void JsonComparison::noteAddedOrRemoved(const Path& path, bool added, const Json& value) {
    found.push_back({.change = added ? Difference::Change::Added : Difference::Change::Removed,
                     .path = path,
                     .message = added ? Text::tr("added") : Text::tr("removed")});
    (added ? found.back().after : found.back().before) = textOrNothing(value);
}

void JsonComparison::noteRenamed(const Path& path, const Json& before, const Json& after) {
    found.push_back({.change = Difference::Change::Renamed,
                     .path = path,
                     .message = Text::tr("renamed from {0}", shownValue(before)),
                     .before = before.dump(),
                     .after = after.dump()});
}

void JsonComparison::noteReordered(const Path& path) {
    found.push_back({.path = path, .message = Text::tr("in another order")});
}

} // namespace batten::io
