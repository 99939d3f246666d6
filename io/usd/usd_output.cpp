#include "io/usd/usd_output.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace batten::io::usd {
namespace {

constexpr std::string_view oneIndent = "    ";

void writeTuple(Sink& sink, const Vec3& v) {
    const glm::vec3 rounded = withoutMinusZero(glm::vec3(v));
    sink.print("({}, {}, {})", rounded.x, rounded.y, rounded.z);
}

} // namespace

std::string inQuotes(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            quoted += {'\\', letter};
        else if (letter == '\n')
            quoted += "\\n";
        else if (static_cast<unsigned char>(letter) < ' ')
            quoted += fmt::format("\\{:03o}", int(letter));
        else
            quoted += letter;
    }
    return quoted + '"';
}

std::string tupleOf(const Vec3& v) {
    Sink sink;
    writeTuple(sink, v);
    return sink.take();
}

PrimName PrimNames::take(const std::string& wanted) {
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    std::string plain;
    for (const char letter : wanted) {
        const bool continuesCharacter = (letter & 0xC0) == 0x80;
        if (isDigit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z'))
            plain += letter;
        else if (!continuesCharacter)
            plain += '_';
    }
    return {taken_.take(!plain.empty() && isDigit(plain.front()) ? '_' + plain : plain), wanted};
}

void Output::setDone(double fraction) {
    report(progress_, done_ = fraction);
}

void Output::open(std::string_view kind, const PrimName& name, std::vector<std::string> metadata) {
    if (!name.shown.empty() && name.shown != name.identifier)
        metadata.push_back("displayName = " + inQuotes(name.shown));
    sink_.print("{}{} \"{}\"{}\n", indent_, kind, name.identifier, metadata.empty() ? "" : " (");
    for (const std::string& field : metadata)
        sink_.print("{}{}{}\n", indent_, oneIndent, field);
    if (!metadata.empty())
        line(")");
    line("{");
    indent_ += oneIndent;
}

void Output::close() {
    indent_.resize(indent_.size() - oneIndent.size());
    line("}");
}

void Output::line(std::string_view text) {
    sink_.print("{}{}\n", indent_, text);
}

void Output::array(std::string_view declaration, std::size_t count, std::string_view interpolation,
                   const std::function<void(Sink&, std::size_t)>& item) {
    const bool isSamples = declaration.ends_with(".timeSamples");
    sink_.print("{}{} = {}", indent_, declaration, isSamples ? '{' : '[');
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0)
            sink_.write(", ");
        if (i % 16'384 == 16'383)
            setDone(done_);
        item(sink_, i);
    }
    sink_.write(isSamples ? "}" : "]");
    if (!interpolation.empty())
        sink_.print(" (interpolation = \"{}\")", interpolation);
    sink_.write("\n");
}

void Output::points(std::size_t count, double margin, const std::function<Vec3(std::size_t)>& point) {
    Box box;
    array("point3f[] points", count, {}, [&](Sink& sink, std::size_t i) {
        const Vec3 placed = space_.point(point(i));
        box.add(placed);
        writeTuple(sink, placed);
    });
    margin *= space_.unitsPerMetre;
    line(fmt::format("float3[] extent = [{}, {}]", tupleOf(box.low - margin), tupleOf(box.high + margin)));
}

void Output::normals(std::size_t count, std::string_view interpolation,
                     const std::function<Vec3(std::size_t)>& normal) {
    array("normal3f[] normals", count, interpolation,
          [&](Sink& sink, std::size_t i) { writeTuple(sink, glm::round(space_.direction(normal(i)) * 1e6) / 1e6); });
}

void Output::placing(const Copy& placing) {
    std::vector<std::string_view> order;
    if (placing.position != Vec3(0)) {
        const Vec3 p = withoutMinusZero(space_.point(placing.position));
        line(fmt::format("double3 xformOp:translate = ({}, {}, {})", p.x, p.y, p.z));
        order.emplace_back("translate");
    }
    if (placing.rotation != Copy().rotation) {
        const Quat q = rotation(placing.rotation);
        line(fmt::format("quatd xformOp:orient = ({}, {}, {}, {})", q.w, q.x, q.y, q.z));
        order.emplace_back("orient");
    }
    if (placing.scale != Vec3(1)) {
        const Mat3 scaling = Mat3(space_.transform(Copy{.scale = placing.scale}.matrix()));
        line("float3 xformOp:scale = " + tupleOf({scaling[0][0], scaling[1][1], scaling[2][2]}));
        order.emplace_back("scale");
    }
    if (!order.empty())
        line(fmt::format("uniform token[] xformOpOrder = [\"xformOp:{}\"]", fmt::join(order, "\", \"xformOp:")));
}

} // namespace batten::io::usd
