#pragma once

#include "io/json/json_parser.h"
#include "model/curve/geometry.h"
#include "model/curve/unknown_keys.h"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace batten::io {

/// A value in a JSON tree that knows its path, such as `splines[0].up`, so that a wrong one is reported with its
/// place. It refers to its parent, which must outlive it.
class JsonValue {
public:
    explicit JsonValue(const Json& json, std::string_view name = {}) : json_(json), key_(name) {}
    JsonValue(const Json& json, const JsonValue& parent, std::string_view key)
        : json_(json), parent_(&parent), key_(key) {}
    JsonValue(const Json& json, const JsonValue& parent, std::size_t index)
        : json_(json), parent_(&parent), index_(index) {}

    const Json& json() const { return json_; }
    std::string path() const;
    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void failExpecting(const std::string& expected) const;

    // Each of these throws an Error if the value is of another kind.
    bool flag() const;
    std::string text() const;
    /// Within the limit on coordinates.
    double number() const;
    /// In an engine's units a number may pass that limit.
    double numberOfAnySize() const { return json_.is_number() ? json_.get<double>() : number(); }
    double positive() const;
    std::int64_t integer(std::int64_t low, std::int64_t high) const;
    Vec2 vec2() const { return Vec2(numbers(2)); }
    Vec3 vec3() const { return Vec3(numbers(3)); }
    Vec4 vec4() const { return numbers(4); }
    std::vector<JsonValue> elements() const;

    /// The enumerator at the same index as this text has in `names`.
    template <typename Enum>
    Enum choice(std::span<const std::string_view> names) const {
        return static_cast<Enum>(indexIn(names));
    }

private:
    Vec4 numbers(std::size_t count) const;
    std::size_t indexIn(std::span<const std::string_view> names) const;

    const Json& json_;
    const JsonValue* parent_ = nullptr;
    std::string_view key_;
    std::optional<std::size_t> index_;
};

/// Reads the members of one object, and keeps track of those that nothing asked for.
class JsonFields {
public:
    explicit JsonFields(const JsonValue& object);

    /// Nothing if the key is absent or null. `key` must outlive this.
    std::optional<JsonValue> find(std::string_view key);
    JsonValue require(std::string_view key);

    /// These leave `target` alone if the key is absent.
    void read(std::string_view key, bool& target);
    void read(std::string_view key, double& target);
    void read(std::string_view key, std::string& target);
    void read(std::string_view key, Vec2& target);
    void read(std::string_view key, Vec3& target);

    /// The members that were not asked for. Their names are added to `names`.
    UnknownKeys unknown(std::set<std::string>& names) const;

private:
    const JsonValue& object_;
    std::vector<std::string_view> found_;
};

} // namespace batten::io
