#include "io/svg/svg_outline.h"

#include "io/import/arcs.h"
#include "io/import/pen.h"
#include "io/svg/svg_scanner.h"
#include "model/base/error.h"
#include "model/curve/size_limits.h"

#include <svgpp/utility/arc_endpoint_to_center.hpp>

#include <algorithm>
#include <numbers>
#include <utility>

namespace batten::io {
namespace {

void drawSvgArc(Pen& pen, Vec2 radii, double degrees, bool large, bool sweep, const Vec3& end) {
    constexpr double pi = std::numbers::pi;
    const Vec3 start = pen.position();
    if (start == end)
        return;
    radii = glm::abs(radii);
    const double turn = glm::radians(degrees);
    Vec3 centre(0);
    double first = 0;
    double last = 0;
    svgpp::arc_endpoint_to_center(start.x, start.y, end.x, end.y, radii.x, radii.y, turn, large, sweep, centre.x,
                                  centre.y, first, last);
    if (radii.x == 0 || radii.y == 0 || !std::isfinite(last - first)) {
        pen.lineTo(end);
        return;
    }
    if (sweep != (last > first))
        last += sweep ? 2 * pi : -2 * pi;

    const Vec3 major = Vec3(std::cos(turn), std::sin(turn), 0) * radii.x;
    const Vec3 minor = Vec3(-std::sin(turn), std::cos(turn), 0) * radii.y;
    const Vec3 outward = major * std::cos(first) + minor * std::sin(first);
    drawArc(pen, {outward, minor * std::cos(first) - major * std::sin(first), last - first}, end);
}

/// How finely a path's numbers are written. Programs round to so many decimals, or to six or more significant digits.
class WrittenPrecision {
public:
    /// `text` starts with the number.
    void add(std::string_view text, double value) {
        const std::size_t mantissa = std::min(text.find_first_not_of("+-0123456789."), text.size());
        const std::size_t point = text.substr(0, mantissa).find('.');
        int decimals = point == std::string_view::npos ? 0 : int(mantissa - point - 1);
        if (text.substr(mantissa).find_first_of("eE") == 0)
            decimals -= int(std::clamp(SvgScanner(text.substr(mantissa + 1)).number().value_or(0), -99.0, 99.0));
        if (decimals <= 0 || value == 0)
            return;
        const int wholeDigits = int(std::floor(std::log10(std::abs(value)))) + 1;
        decimals_ = std::max(decimals_, decimals);
        wholeDigits_ = std::max(wholeDigits_, wholeDigits);
        digits_ = std::max(digits_, wholeDigits + decimals);
    }

    /// The coarsest step of the rounding.
    double step() const {
        return std::pow(10.0, -(digits_ >= 6 ? std::min(decimals_, digits_ - wholeDigits_) : decimals_));
    }
    bool allWhole() const { return decimals_ == 0; }

private:
    int decimals_ = 0;
    int wholeDigits_ = 0;
    int digits_ = 0;
};

class SvgPathParser {
public:
    explicit SvgPathParser(std::string_view data) : scanner_(data) {}

    SvgOutline parse() && {
        for (char command = 0; !scanner_.atEnd();) {
            const std::string_view rest = scanner_.rest();
            const bool begun = command != 0;
            if (const auto letter = scanner_.letter())
                command = *letter;
            else if (command == 'M' || command == 'm')
                command = command == 'M' ? 'L' : 'l';
            else if (command == 'Z' || command == 'z')
                command = 0;
            if ((!begun && command != 'M' && command != 'm') || !draw(command)) {
                outline_.unread = rest;
                break;
            }
        }
        moveTo(Vec3(0));
        return std::move(outline_);
    }

private:
    /// Relative steps add up their rounding as a random walk does, so this is 3.5 standard deviations of the sum.
    /// A curve that is then closed was surely meant to meet its start, and may have been relative in an earlier copy.
    void closeRoundingGap(bool closing) {
        const bool meantToMeet = closing && std::string_view("csqta").find(lastKind_) != std::string_view::npos;
        // Whole numbers are more often typed than rounded.
        if (precision_.allWhole() && !(meantToMeet && relativeSteps_ > 0))
            return;
        const std::size_t steps = std::max<std::size_t>(1, meantToMeet ? steps_ : relativeSteps_);
        pen_.snapToStart(precision_.step() * (0.01 + std::sqrt(double(steps))));
    }

    void moveTo(const Vec3& start) {
        closeRoundingGap(false);
        steps_ = relativeSteps_ = 0;
        Pen drawn = std::exchange(pen_, Pen(start));
        if (!drawn.hasDrawn())
            return;
        points_ += outline_.subpaths.emplace_back(std::move(drawn).finish()).points.size();
        requirePointRoom(points_);
    }

    bool readArguments(char kind) {
        constexpr std::string_view kinds = "zhvmltsqca";
        constexpr std::array<std::size_t, kinds.size()> counts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
        if (kinds.find(kind) == std::string_view::npos)
            return false;
        for (std::size_t i = 0; i < counts[kinds.find(kind)]; ++i) {
            const bool isFlag = kind == 'a' && (i == 3 || i == 4);
            const std::string_view rest = scanner_.rest();
            const std::optional<double> value = isFlag ? std::optional<double>(scanner_.flag()) : scanner_.number();
            if (!value)
                return false;
            if (!limits::inRange(*value))
                throw Error(Text::tr("a coordinate is not finite or is beyond the limit of 1e9"));
            values_[i] = *value;
            if (kind != 'a' || i >= 5)
                precision_.add(rest.substr(0, rest.size() - scanner_.rest().size()), *value);
        }
        return true;
    }

    bool draw(char command) {
        const bool relative = command >= 'a';
        const char kind = relative ? command : char(command - 'A' + 'a');
        if (!readArguments(kind))
            return false;
        const Vec3 from = pen_.position();
        const Vec3 origin = relative ? from : Vec3(0);
        const auto point = [&](std::size_t i) { return origin + Vec3(values_[i], values_[i + 1], 0); };
        const auto mirrored = [&](char full, char smooth) {
            return lastKind_ == full || lastKind_ == smooth ? from + (from - control_) : from;
        };
        steps_ += kind != 'z' ? 1 : 0;
        relativeSteps_ += relative && kind != 'z' ? 1 : 0;
        if (kind == 'm') {
            moveTo(point(0));
        } else if (kind == 'z') {
            closeRoundingGap(true);
            pen_.returnToStart();
            moveTo(Vec3(pen_.start()));
        } else if (kind == 'l') {
            pen_.lineTo(point(0));
        } else if (kind == 'h') {
            pen_.lineTo({origin.x + values_[0], from.y, 0});
        } else if (kind == 'v') {
            pen_.lineTo({from.x, origin.y + values_[0], 0});
        } else if (kind == 'c' || kind == 's') {
            const Vec3 first = kind == 'c' ? point(0) : mirrored('c', 's');
            control_ = point(kind == 'c' ? 2 : 0);
            pen_.cubicTo(first, control_, point(kind == 'c' ? 4 : 2));
        } else if (kind == 'q' || kind == 't') {
            control_ = kind == 'q' ? point(0) : mirrored('q', 't');
            const Vec3 end = point(kind == 'q' ? 2 : 0);
            pen_.cubicTo(from + (control_ - from) * (2.0 / 3), end + (control_ - end) * (2.0 / 3), end);
        } else {
            drawSvgArc(pen_, {values_[0], values_[1]}, values_[2], values_[3] != 0, values_[4] != 0, point(5));
        }
        lastKind_ = kind;
        return true;
    }

    SvgScanner scanner_;
    SvgOutline outline_;
    Pen pen_{Vec3(0)};
    std::array<double, 7> values_{};
    char lastKind_ = 0;
    Vec3 control_{0}; ///< The last curve's last control point, which a smooth curve mirrors.
    std::size_t points_ = 0;
    WrittenPrecision precision_;
    std::size_t steps_ = 0; ///< In this subpath.
    std::size_t relativeSteps_ = 0;
};

} // namespace

SvgOutline parseSvgPath(std::string_view data) {
    return SvgPathParser(data).parse();
}

} // namespace batten::io
