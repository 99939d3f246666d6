#pragma once

#include "io/document/names.h"
#include "io/json/json_fields.h"
#include "io/json/json_writer.h"
#include "model/base/error.h"

#include <optional>
#include <span>

namespace batten::io {

/// Leaves `target` alone if the key is absent.
inline void readBetween(JsonFields& fields, std::string_view key, double low, double high, double& target) {
    if (const auto value = fields.find(key)) {
        target = value->number();
        if (target < low || target > high)
            value->failExpecting(Text::tr("a number from {0} to {1}", low, high));
    }
}

/// Writes the members of a struct that differ from their defaults, which keeps a part's line short.
template <typename Struct>
class ChangedFields {
public:
    ChangedFields(JsonWriter& json, const Struct& value) : json_(json), value_(value) {}

    template <typename Member>
    ChangedFields& add(std::string_view key, Member Struct::*member) {
        if (value_.*member != defaults_.*member)
            json_.field(key, value_.*member);
        return *this;
    }
    ChangedFields& add(std::string_view key, std::optional<double> Struct::*member) {
        if (value_.*member)
            json_.field(key, *(value_.*member));
        return *this;
    }
    template <typename Enum>
    ChangedFields& add(std::string_view key, Enum Struct::*member, std::span<const std::string_view> names) {
        if (value_.*member != defaults_.*member)
            json_.field(key, nameOf(value_.*member, names));
        return *this;
    }

private:
    JsonWriter& json_;
    const Struct& value_;
    const Struct defaults_{};
};

} // namespace batten::io
