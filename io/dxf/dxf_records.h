#pragma once

#include "model/base/error.h"
#include "model/curve/geometry.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace batten::io::dxf {

inline constexpr std::string_view binarySignature{"AutoCAD Binary DXF\r\n\x1A\0", 22};

/// A group code and where its value lies in the file.
struct Tag {
    int code = 0;
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
};

/// Walks a drawing, text or binary, a record at a time: a tag of code 0 and those that follow it. Text must be decoded
/// already. Whatever throws an Error names the line, or in a binary file the byte.
class Records {
public:
    /// With `isScaled`, coordinates may be as large as a map's are in millimetres. The limit applies after the scale.
    Records(std::string_view bytes, bool isScaled);

    /// False at the end of the file.
    bool next();

    /// Such as LINE, in upper case.
    const std::string& type() const { return type_; }
    std::size_t offset() const { return offset_; }
    /// Those that can bear on a curve.
    const std::vector<Tag>& tags() const { return tags_; }

    std::string_view text(const Tag& tag) const { return bytes_.substr(tag.offset, tag.size); }
    double largestCoordinate() const { return largestCoordinate_; }
    /// Within the largest coordinate, unless its code is a whole number's.
    double number(const Tag& tag) const;

    // By the first tag with that code.
    const Tag* find(int code) const;
    std::string_view text(int code) const;
    double number(int code, double usual = 0) const;
    int whole(int code, int usual = 0) const;
    /// y and z have codes 10 and 20 higher.
    Vec3 point(int code, const Vec3& usual = Vec3(0)) const;

    [[noreturn]] void fail(std::size_t offset, const std::string& cause) const;

private:
    std::optional<Tag> nextTag();
    std::optional<Tag> nextTextTag();
    std::optional<Tag> nextBinaryTag();
    Tag takeLine();
    Tag takeBytes(int code, std::size_t size);

    std::string_view bytes_;
    bool binary_;
    double largestCoordinate_;
    std::size_t at_ = 0;
    std::size_t codeSize_ = 2;
    std::optional<Tag> pending_;
    std::string type_;
    std::size_t offset_ = 0;
    std::vector<Tag> tags_;
};

std::string cutShortCause();

} // namespace batten::io::dxf
