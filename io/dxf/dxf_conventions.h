#pragma once

#include "io/format.h"

namespace batten::io::dxf {

/// Turns a drawing's text into UTF-8, by the code page that its header names. Many programs name one and write UTF-8
/// all the same, so text that is valid UTF-8 stays as it is.
class Decoder {
public:
    /// `chosen` outranks both, unless it is empty.
    Decoder(std::string_view bytes, std::string chosen);

    std::string decode(std::string bytes, Notes& notes) const;

private:
    std::string chosen_;
    std::string codePage_ = "windows-1252";
};

/// With the letters that \U+00E4 and \M+18ABF stand for.
std::string unescaped(const std::string& name);

/// Of a number in AutoCAD's palette. Nothing for the one that is black or white to suit the background.
std::optional<Color> paletteColor(int index);

/// Empty if `$INSUNITS` is metres or nothing.
std::string unitWarning(int units);

} // namespace batten::io::dxf
