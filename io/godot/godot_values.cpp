#include "io/godot/godot_values.h"

#include "io/godot/godot_text.h"
#include "model/base/error.h"
#include "model/curve/size_limits.h"

#include <cstdint>
#include <utility>

namespace batten::io {
namespace {

/// A marker's value lies this deep in a document.
constexpr std::size_t markerValueDepth = 5;

Json nestedGodotValue(std::string_view value, std::size_t depth) {
    if (depth > limits::nesting)
        throw Error(Text::tr("a value is nested deeper than the limit of {0}", limits::nesting));
    if (value.ends_with('"'))
        return godotText(value);
    if (value.starts_with('{')) {
        Json object = Json::object();
        for (const auto& [key, member] : godotPairs(value))
            object[godotText(key)] = nestedGodotValue(member, depth + 1);
        return object;
    }
    const bool isList = value.starts_with('[') && value.ends_with(']');
    if (isList || (value.ends_with(')') && !value.starts_with("SubResource") && !value.starts_with("ExtResource"))) {
        Json list = Json::array();
        for (const std::string_view item :
             godotItems(isList ? value.substr(1, value.size() - 2) : godotArguments(value)))
            list.push_back(nestedGodotValue(item, depth + 1));
        const bool isTyped = value.starts_with("Array[") || value.starts_with("Dictionary[");
        return (isTyped || value.starts_with("NodePath")) && list.size() == 1 ? list[0] : list;
    }
    Json plain = Json::parse(value, nullptr, false);
    return plain.is_discarded() ? Json(value) : plain;
}

} // namespace

/// Godot 3 reads a byte at a time, and decodes a string once it has them all.
void writeGodotString(Sink& sink, std::string_view text) {
    sink.write("\"");
    for (const char byte : text) {
        if (byte == '"' || byte == '\\')
            sink.print("\\{}", byte);
        else if (static_cast<unsigned char>(byte) < ' ')
            sink.print("\\u{:04x}", int(byte));
        else
            sink.write({&byte, 1});
    }
    sink.write("\"");
}

void writeGodotValue(Sink& sink, const Json& value) {
    if (value.is_string()) {
        writeGodotString(sink, value.get_ref<const std::string&>());
    } else if (value.is_structured()) {
        sink.write(value.is_array() ? "[" : "{");
        const char* separator = "";
        for (const auto& member : value.items()) {
            sink.write(std::exchange(separator, ", "));
            if (value.is_object()) {
                writeGodotString(sink, member.key());
                sink.write(": ");
            }
            writeGodotValue(sink, member.value());
        }
        sink.write(value.is_array() ? "]" : "}");
    } else {
        const bool overflows = value.is_number_unsigned() && !std::in_range<std::int64_t>(value.get<std::uint64_t>());
        sink.write(overflows ? Json(value.get<double>()).dump() : value.dump());
    }
}

std::string spelledForGodot(const Json& value) {
    Sink sink;
    writeGodotValue(sink, value);
    return sink.take();
}

std::string godotReal(double value) {
    const std::string text = fmt::format("{:#}", float(withoutMinusZero(value)));
    return text.ends_with('.') ? text + '0' : text; // As fmt 10 writes a whole number.
}

void writeGodotMetadata(Sink& sink, GodotVersion version, const GodotMetadata& metadata) {
    const bool three = version == GodotVersion::Three;
    const char* separator = "__meta__ = {\n";
    for (const auto& [name, value] : metadata) {
        if (three)
            sink.print("{}\"{}\": {}", std::exchange(separator, ",\n"), name, value);
        else
            sink.print("metadata/{} = {}\n", name, value);
    }
    if (three && !metadata.empty())
        sink.write("\n}\n");
}

void writeGodotCurveData(Sink& sink, const GodotCurve& curve, GodotVersion version, bool flat) {
    const bool three = version == GodotVersion::Three;
    const std::vector<GodotPoint>& points = curve.points;

    const char* separator = "";
    const auto item = [&](double value) {
        sink.write(std::exchange(separator, ", "));
        sink.number(float(value));
    };
    sink.print("bake_interval = {}\n_data = {{\n", godotReal(curve.bakeInterval));
    sink.print("\"points\": {}Vector{}Array(", three ? "Pool" : "Packed", flat ? 2 : 3);
    for (const GodotPoint& point : points) {
        for (const Vec3& v : {point.in, point.out, point.position}) {
            item(v.x);
            if (!flat)
                item(v.y);
            item(v.z);
        }
    }
    if (!flat) {
        sink.print("),\n\"tilts\": {}(", three ? "PoolRealArray" : "PackedFloat32Array");
        separator = "";
        for (const GodotPoint& point : points)
            item(point.tilt);
    }
    sink.write(")\n}\n");
    if (!three)
        sink.print("point_count = {}\n", points.size());
}

Json godotAsJson(std::string_view value) {
    return nestedGodotValue(value, markerValueDepth);
}

} // namespace batten::io
