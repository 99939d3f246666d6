#include "io/dxf/dxf_records.h"

#include "io/import/option_hints.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <charconv>

namespace batten::io::dxf {
namespace {

constexpr double largestUnscaled = 1000 * limits::coordinate;

enum class Kind { String, Chunk, Byte, Short, Long, LongLong, Real };

Kind kindOf(int code) {
    using enum Kind;
    // Each kind runs from its code to the next one's.
    constexpr std::pair<int, Kind> ranges[] = {
        {10, Real},      {60, Short},   {80, String},  {90, Long},   {100, String}, {110, Real},   {150, String},
        {160, LongLong}, {170, Short},  {180, String}, {210, Real},  {240, String}, {270, Short},  {290, Byte},
        {300, String},   {310, Chunk},  {320, String}, {370, Short}, {390, String}, {400, Short},  {410, String},
        {420, Long},     {430, String}, {440, Long},   {460, Real},  {470, String}, {1004, Chunk}, {1005, String},
        {1010, Real},    {1060, Short}, {1071, Long}};
    Kind kind = String;
    for (const auto* range = std::begin(ranges); range != std::end(ranges) && range->first <= code; ++range)
        kind = range->second;
    return kind;
}

double binaryNumber(Kind kind, const char* bytes) {
    if (kind == Kind::Real)
        return std::bit_cast<double>(qFromLittleEndian<quint64>(bytes));
    return kind == Kind::Long ? qFromLittleEndian<qint32>(bytes) : qFromLittleEndian<qint16>(bytes);
}

} // namespace

std::string cutShortCause() {
    return Text::tr("the file stops before the end of the drawing, so it may have been cut short");
}

Records::Records(std::string_view bytes, bool isScaled)
    : bytes_(bytes), binary_(bytes.starts_with(binarySignature)),
      largestCoordinate_(isScaled ? largestUnscaled : limits::coordinate) {
    at_ = binary_ ? binarySignature.size() : 0;
    // Up to R12 a code takes one byte, so the first code's 0 is followed by SECTION at once.
    if (binary_ && bytes.size() > at_ + 1 && bytes[at_ + 1] != 0)
        codeSize_ = 1;
    do {
        pending_ = nextTag();
    } while (pending_ && pending_->code != 0);
}

bool Records::next() {
    if (!pending_)
        return false;
    type_ = text(*pending_);
    for (char& letter : type_)
        letter = letter >= 'a' && letter <= 'z' ? char(letter - 'a' + 'A') : letter;
    offset_ = pending_->offset;
    tags_.clear();
    pending_.reset();
    // A helix is a spline, followed by its own figures under the same codes.
    bool wanted = true;
    while (type_ != "EOF" && (pending_ = nextTag()) && pending_->code != 0) {
        const int code = pending_->code;
        wanted = wanted && !(code == 100 && text(*pending_) == "AcDbHelix");
        if (wanted && (code < 100 || (code >= 210 && code <= 230) || code == 420))
            tags_.push_back(*pending_);
        // A point of a cubic spline takes three knots, and three weighted controls.
        requirePointRoom(tags_.size() / 16);
    }
    // Half a record might otherwise be blamed for what it lacks.
    if (!pending_ && type_ != "EOF" && type_ != "ENDSEC")
        fail(bytes_.size() - 1, cutShortCause());
    return true;
}

std::optional<Tag> Records::nextTag() {
    return binary_ ? nextBinaryTag() : nextTextTag();
}

Tag Records::takeLine() {
    const std::size_t end = std::min(bytes_.find('\n', at_), bytes_.size());
    const std::string_view line = trimmed(bytes_.substr(at_, end - at_));
    const Tag tag{0, std::uint32_t(line.empty() ? at_ : std::size_t(line.data() - bytes_.data())),
                  std::uint32_t(line.size())};
    at_ = end + 1;
    return tag;
}

std::optional<Tag> Records::nextTextTag() {
    Tag written;
    while (written.size == 0 && at_ < bytes_.size())
        written = takeLine();
    if (written.size == 0)
        return std::nullopt;
    const std::string_view digits = text(written);
    int code = 0;
    if (const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), code);
        error != std::errc() || end != digits.data() + digits.size())
        fail(written.offset, Text::tr("{0} stands where a DXF group code should", excerpt(digits)));
    if (at_ >= bytes_.size())
        fail(written.offset, cutShortCause());
    Tag tag = takeLine();
    tag.code = code;
    return tag;
}

Tag Records::takeBytes(int code, std::size_t size) {
    if (size > bytes_.size() - at_)
        fail(at_, cutShortCause());
    at_ += size;
    return {code, std::uint32_t(at_ - size), std::uint32_t(size)};
}

std::optional<Tag> Records::nextBinaryTag() {
    if (at_ == bytes_.size())
        return std::nullopt;
    const auto takeWhole = [&](std::size_t size) -> int {
        const char* bytes = text(takeBytes(0, size)).data();
        return size == 1 ? quint8(*bytes) : qFromLittleEndian<quint16>(bytes);
    };
    int code = takeWhole(codeSize_);
    if (codeSize_ == 1 && code == 255)
        code = takeWhole(2);
    if (code > 1071)
        fail(at_ - 2, Text::tr("{0} stands where a DXF group code should", code));
    switch (kindOf(code)) {
    case Kind::Chunk:
        return takeBytes(code, std::size_t(takeWhole(1)));
    case Kind::Byte:
        return takeBytes(code, 1);
    case Kind::Short:
        return takeBytes(code, 2);
    case Kind::Long:
        return takeBytes(code, 4);
    case Kind::LongLong:
    case Kind::Real:
        return takeBytes(code, 8);
    case Kind::String:
        break;
    }
    const Tag tag = takeBytes(code, bytes_.substr(at_).find('\0'));
    ++at_;
    return tag;
}

double Records::number(const Tag& tag) const {
    const Kind kind = kindOf(tag.code);
    const std::optional<double> value = binary_ ? binaryNumber(kind, text(tag).data()) : parseLocalNumber(text(tag));
    if (!value)
        fail(tag.offset, Text::tr("{0} is not a number", excerpt(text(tag))));
    const double size = std::abs(*value);
    if (kind == Kind::Real ? size <= largestCoordinate_ : size < 0x1p32)
        return *value;
    const std::string cause = Text::tr("{0} is not finite or is beyond the limit of 1e9", *value);
    fail(tag.offset, kind == Kind::Real && size <= largestUnscaled
                         ? withOptionHint(cause, Text::tr("for millimetres, use --import-scale=0.001"),
                                          Text::tr("choose the drawing's units in the import settings"))
                         : cause);
}

const Tag* Records::find(int code) const {
    const auto found = std::ranges::find(tags_, code, &Tag::code);
    return found == tags_.end() ? nullptr : &*found;
}

std::string_view Records::text(int code) const {
    const Tag* tag = find(code);
    return tag ? text(*tag) : std::string_view();
}

double Records::number(int code, double usual) const {
    const Tag* tag = find(code);
    return tag ? number(*tag) : usual;
}

int Records::whole(int code, int usual) const {
    return int(std::int64_t(number(code, usual)));
}

Vec3 Records::point(int code, const Vec3& usual) const {
    return {number(code, usual.x), number(code + 10, usual.y), number(code + 20, usual.z)};
}

void Records::fail(std::size_t offset, const std::string& cause) const {
    if (binary_)
        throw Error(Text::tr("byte {0}: {1}", offset, cause));
    throw Error(Text::tr("line {0}: {1}", 1 + std::ranges::count(bytes_.substr(0, offset), '\n'), cause));
}

} // namespace batten::io::dxf
