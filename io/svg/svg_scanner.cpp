#include "io/svg/svg_scanner.h"

#include "io/text.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <fast_float/fast_float.h>
#include <map>
#include <vector>

namespace batten::io {
namespace {

bool isSvgLetter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/// User units or degrees in one of `unit`.
std::optional<double> svgUnitSize(std::string_view unit) {
    static const std::map<std::string, double> sizes{
        {"", 1},           {"px", 1},         {"in", 96},    {"cm", 96 / 2.54}, {"mm", 96 / 25.4},
        {"q", 96 / 101.6}, {"pt", 96 / 72.0}, {"pc", 16},    {"em", 16},        {"ex", 8},
        {"rem", 16},       {"deg", 1},        {"turn", 360}, {"grad", 0.9},     {"rad", glm::degrees(1.0)}};
    const auto found = sizes.find(asciiLower(unit));
    return found == sizes.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Mat4> svgTransformStep(const std::string& name, const std::vector<double>& v) {
    const auto affine = [](double a, double b, double c, double d, double e, double f) {
        return Mat4(a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, e, f, 0, 1);
    };
    const std::size_t count = v.size();
    if (name == "matrix" && count == 6)
        return affine(v[0], v[1], v[2], v[3], v[4], v[5]);
    if ((name == "translate" && (count == 1 || count == 2)) || (name == "translatex" && count == 1))
        return affine(1, 0, 0, 1, v[0], count == 2 ? v[1] : 0);
    if (name == "translatey" && count == 1)
        return affine(1, 0, 0, 1, 0, v[0]);
    if (name == "scale" && (count == 1 || count == 2))
        return affine(v[0], 0, 0, v.back(), 0, 0);
    if ((name == "scalex" || name == "scaley") && count == 1)
        return affine(name == "scalex" ? v[0] : 1, 0, 0, name == "scaley" ? v[0] : 1, 0, 0);
    if (name == "rotate" && (count == 1 || count == 3)) {
        const Vec3 centre = count == 3 ? Vec3(v[1], v[2], 0) : Vec3(0);
        return glm::translate(glm::rotate(glm::translate(Mat4(1), centre), glm::radians(v[0]), axisZ), -centre);
    }
    if (name == "skewx" && count == 1)
        return affine(1, 0, std::tan(glm::radians(v[0])), 1, 0, 0);
    if (name == "skewy" && count == 1)
        return affine(1, std::tan(glm::radians(v[0])), 0, 1, 0, 0);
    return std::nullopt;
}

} // namespace

void SvgScanner::skipSeparators() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n\f,"), rest_.size()));
}

void SvgScanner::advance(std::size_t count) {
    rest_.remove_prefix(count);
    skipSeparators();
}

std::optional<double> SvgScanner::number() {
    const std::size_t sign = rest_.starts_with('+') || rest_.starts_with('-') ? 1 : 0;
    if (rest_.substr(sign, 1).find_first_of("0123456789.") != 0)
        return std::nullopt;
    double ignored = 0;
    const char* end = fast_float::from_chars(rest_.data() + sign, rest_.data() + rest_.size(), ignored).ptr;
    const std::string_view text(rest_.data(), end);
    const std::optional<double> value = parseNumber(text);
    if (value)
        advance(text.size());
    return value;
}

std::optional<bool> SvgScanner::flag() {
    if (take('0'))
        return false;
    return take('1') ? std::optional(true) : std::nullopt;
}

std::optional<char> SvgScanner::letter() {
    if (atEnd() || !isSvgLetter(rest_.front()))
        return std::nullopt;
    const char found = rest_.front();
    advance(1);
    return found;
}

std::string_view SvgScanner::word() {
    const std::string_view found(rest_.begin(), std::ranges::find_if_not(rest_, isSvgLetter));
    advance(found.size());
    return found;
}

bool SvgScanner::take(char character) {
    if (!rest_.starts_with(character))
        return false;
    advance(1);
    return true;
}

std::optional<Mat4> parseSvgTransform(std::string_view text) {
    Mat4 matrix(1);
    for (SvgScanner scanner(trimmed(text) == "none" ? "" : text); !scanner.atEnd();) {
        const std::string name = asciiLower(scanner.word());
        if (!scanner.take('('))
            return std::nullopt;
        std::vector<double> values;
        while (const auto value = scanner.number()) {
            const auto unit = svgUnitSize(scanner.word());
            if (!unit)
                return std::nullopt;
            values.push_back(*value * *unit);
        }
        const auto step = svgTransformStep(name, values);
        if (!step || !scanner.take(')'))
            return std::nullopt;
        matrix *= *step;
    }
    return matrix;
}

std::optional<double> parseSvgLength(std::string_view text, double whole) {
    SvgScanner scanner(text);
    const auto value = scanner.number();
    const auto unit = scanner.take('%') ? whole / 100 : svgUnitSize(scanner.word());
    return value && unit && scanner.atEnd() ? std::optional(*value * *unit) : std::nullopt;
}

} // namespace batten::io
