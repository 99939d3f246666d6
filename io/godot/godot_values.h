#pragma once

#include "io/engines/godot_frames.h"
#include "io/json/json_parser.h"
#include "io/sink.h"

namespace batten::io {

// Between JSON and the values of Godot's text files.

void writeGodotString(Sink& sink, std::string_view text);
void writeGodotValue(Sink& sink, const Json& value);
std::string spelledForGodot(const Json& value);
/// Always with its point, since Godot refuses an integer in some places.
std::string godotReal(double value);

/// Names, and values as Godot spells them.
using GodotMetadata = std::vector<std::pair<std::string_view, std::string>>;
void writeGodotMetadata(Sink& sink, GodotVersion version, const GodotMetadata& metadata);
/// The properties that give a Curve3D, or a `flat` Curve2D, its shape.
void writeGodotCurveData(Sink& sink, const GodotCurve& curve, GodotVersion version, bool flat);

/// A value such as `Vector2(1, 2)` becomes the list of its arguments, and one that JSON has no form for becomes its
/// text. Throws an Error if it is malformed or nested too deeply.
Json godotAsJson(std::string_view value);

} // namespace batten::io
