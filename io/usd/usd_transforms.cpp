#include "io/usd/usd_transforms.h"

#include "io/text.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <map>
#include <optional>

namespace batten::io::usd {
namespace {

bool removePrefix(std::string_view& text, std::string_view prefix) {
    const bool hasIt = text.starts_with(prefix);
    text.remove_prefix(hasIt ? prefix.size() : 0);
    return hasIt;
}

std::vector<double> tupleIn(const Value& value, std::size_t size) {
    std::vector<double> numbers = value.numbers(size);
    if (numbers.size() != size)
        value.fail(Text::tr("this value should have {0} numbers, but has {1}", size, numbers.size()));
    return numbers;
}

/// The numbers of an operation whose name ends in `axes`. With one axis, the others are `rest`.
Vec3 alongAxes(const Value& value, std::string_view axes, double rest) {
    if (axes.size() != 1)
        return glm::make_vec3(tupleIn(value, 3).data());
    Vec3 all(rest);
    all[axes.front() - 'X'] = tupleIn(value, 1).front();
    return all;
}

/// `kind` is such as "rotateZXY". Nothing if it is unknown.
std::optional<Mat4> matrixOfOperation(std::string_view kind, const Value& value) {
    // USD's rows act on row vectors, so they are our columns.
    if (kind == "transform")
        return glm::make_mat4(tupleIn(value, 16).data());
    if (kind == "orient") {
        const std::vector<double> q = tupleIn(value, 4);
        return glm::mat4_cast(glm::normalize(Quat(q[0], q[1], q[2], q[3])));
    }
    const std::string_view verb = kind.substr(0, kind.find_last_not_of("XYZ") + 1);
    const std::string_view axes = kind.substr(verb.size());
    if (verb == "translate")
        return glm::translate(Mat4(1), alongAxes(value, axes, 0));
    if (verb == "scale")
        return glm::scale(Mat4(1), alongAxes(value, axes, 1));
    if (verb != "rotate")
        return std::nullopt;
    const Vec3 degrees = alongAxes(value, axes, 0);
    Mat4 turn(1);
    for (const char axis : axes)
        turn = glm::rotate(Mat4(1), glm::radians(degrees[axis - 'X']), Mat3(1)[axis - 'X']) * turn;
    return turn;
}

} // namespace

Mat4 toWorldOf(const Prim& prim, const Mat4& parentToWorld, Findings& findings) {
    Mat4 toWorld = parentToWorld;
    if (prim.type().empty() || prim.type() == "Scope")
        return toWorld;
    std::map<std::string, Mat4> known; // The order may repeat one that has many samples.
    for (const Value& item : prim.value("xformOpOrder").items()) {
        const std::string entry = item.stringOr();
        if (entry == "!resetXformStack!") {
            toWorld = Mat4(1);
            continue;
        }
        std::string_view name = entry;
        const bool inverts = removePrefix(name, "!invert!");
        const auto [matrix, isNew] = known.try_emplace(std::string(name), 1);
        if (const Value value = isNew ? prim.value(name) : Value()) {
            noteIfAnimated(prim, name, findings);
            removePrefix(name, "xformOp:");
            const std::optional<Mat4> own = matrixOfOperation(name.substr(0, name.find(':')), value);
            if (!own)
                findings.note(prim.specs.front()->place() + ": " +
                              Text::tr("the unknown transform {0} is ignored", excerpt(entry)));
            matrix->second = own.value_or(Mat4(1));
        }
        if (!inverts || glm::determinant(matrix->second) != 0)
            toWorld *= inverts ? glm::inverse(matrix->second) : matrix->second;
    }
    return toWorld;
}

void noteIfAnimated(const Prim& prim, std::string_view attribute, Findings& findings) {
    if (const Value samples = prim.attribute(attribute).samples; samples && samples.samples().size() > 1)
        findings.note(Text::tr("the stage is animated, and its curves are taken as they are at the start"));
}

} // namespace batten::io::usd
