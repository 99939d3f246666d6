#include "io/json/json_fields.h"

#include "io/text.h"
#include "model/base/error.h"
#include "model/base/thread_progress.h"
#include "model/curve/size_limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace batten::io {

std::string JsonValue::path() const {
    const std::string above = parent_ ? parent_->path() : std::string();
    if (index_)
        return fmt::format("{}[{}]", above, *index_);
    return above.empty() ? std::string(key_) : above + '.' + std::string(key_);
}

void JsonValue::fail(const std::string& cause) const {
    const std::string place = path();
    throw Error(place.empty() ? cause : place + ": " + cause);
}

void JsonValue::failExpecting(const std::string& expected) const {
    const std::string found = excerpt(json_.is_string() ? json_.get<std::string>() : json_.dump());
    fail(Text::tr("expected {0}, but found {1}", expected,
                  json_.is_string() ? found : found.substr(1, found.size() - 2)));
}

bool JsonValue::flag() const {
    if (!json_.is_boolean())
        failExpecting(Text::tr("true or false"));
    return json_.get<bool>();
}

std::string JsonValue::text() const {
    if (!json_.is_string())
        failExpecting(Text::tr("text in quotes"));
    return json_.get<std::string>();
}

double JsonValue::number() const {
    chanceToCancel();
    if (!json_.is_number())
        failExpecting(Text::tr("a number"));
    const double value = json_.get<double>();
    if (!limits::inRange(value))
        fail(Text::tr("{0} is beyond the limit of 1e9", value));
    return value;
}

double JsonValue::positive() const {
    if (!(number() > 0))
        failExpecting(Text::tr("a number above 0"));
    return number();
}

std::int64_t JsonValue::integer(std::int64_t low, std::int64_t high) const {
    const double value = json_.is_number() ? json_.get<double>() : infinity;
    if (value != std::floor(value) || value < double(low) || value > double(high))
        failExpecting(Text::tr("a whole number from {0} to {1}", low, high));
    return static_cast<std::int64_t>(value);
}

Vec4 JsonValue::numbers(std::size_t count) const {
    if (!json_.is_array() || json_.size() != count)
        failExpecting(Text::tr("a list of {0} numbers", count));
    Vec4 result(0);
    for (std::size_t i = 0; i < count; ++i)
        result[static_cast<int>(i)] = JsonValue(json_[i], *this, i).number();
    return result;
}

std::vector<JsonValue> JsonValue::elements() const {
    if (!json_.is_array())
        failExpecting(Text::tr("a list"));
    std::vector<JsonValue> result;
    result.reserve(json_.size());
    for (const Json& element : json_)
        result.emplace_back(element, *this, result.size());
    return result;
}

std::size_t JsonValue::indexIn(std::span<const std::string_view> names) const {
    const auto found =
        std::ranges::find(names, json_.is_string() ? asciiLower(trimmed(text())) : std::string(), asciiLower);
    if (found == names.end())
        failExpecting(Text::tr("one of {0}", fmt::format("\"{}\"", fmt::join(names, "\", \""))));
    return static_cast<std::size_t>(found - names.begin());
}

JsonFields::JsonFields(const JsonValue& object) : object_(object) {
    if (!object.json().is_object())
        object.failExpecting(Text::tr("an object in braces"));
}

std::optional<JsonValue> JsonFields::find(std::string_view key) {
    chanceToCancel();
    const auto member = object_.json().find(key);
    if (member == object_.json().end())
        return std::nullopt;
    found_.push_back(key);
    return member->is_null() ? std::nullopt : std::optional(JsonValue(*member, object_, key));
}

JsonValue JsonFields::require(std::string_view key) {
    const auto value = find(key);
    if (!value)
        object_.fail(Text::tr("\"{0}\" is missing", key));
    return *value;
}

void JsonFields::read(std::string_view key, bool& target) {
    if (const auto value = find(key))
        target = value->flag();
}

void JsonFields::read(std::string_view key, double& target) {
    if (const auto value = find(key))
        target = value->number();
}

void JsonFields::read(std::string_view key, std::string& target) {
    if (const auto value = find(key))
        target = value->text();
}

void JsonFields::read(std::string_view key, Vec2& target) {
    if (const auto value = find(key))
        target = value->vec2();
}

void JsonFields::read(std::string_view key, Vec3& target) {
    if (const auto value = find(key))
        target = value->vec3();
}

UnknownKeys JsonFields::unknown(std::set<std::string>& names) const {
    std::string members;
    for (auto member = object_.json().begin(); member != object_.json().end(); ++member) {
        if (std::ranges::find(found_, member.key()) != found_.end())
            continue;
        names.insert(member.key());
        members += (members.empty() ? "" : ", ") + Json(member.key()).dump() + ": " + member->dump();
    }
    return UnknownKeys(std::move(members));
}

} // namespace batten::io
