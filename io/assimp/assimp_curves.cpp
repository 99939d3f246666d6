#include "io/assimp/assimp_curves.h"

#include "io/assimp/run_assimp.h"
#include "io/assimp/wire.h"
#include "io/decoding.h"
#include "io/import/camera_takes.h"
#include "io/import/pen.h"
#include "io/import/xml_text.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

namespace batten::io {
namespace {

Reading curvesFromAssimp(const char* extension, std::string_view bytes, const std::string& nameEncoding,
                         const ImportOptions& options, Findings findings, const std::string& advice) {
    const std::string answer = runAssimp({"curves", extension, options.keepCameras ? "aim" : "path"}, bytes);
    WireReader wire(answer);
    // Points stay in the file's own units and up, so that the options which override those can apply.
    const Mat3 toBatten = wire.read<Mat3>();
    const double metresPerUnit = glm::length(toBatten[0]);
    const UpAxis up = toBatten[2].y > metresPerUnit / 2 ? UpAxis::Z : UpAxis::Y;
    const Mat3 otherTurns = (up == UpAxis::Z ? Mat3(axisX, axisZ, -axisY) : Mat3(1)) * toBatten / metresPerUnit;
    findings.skip(Text::tr("faces"), wire.read<std::size_t>());
    findings.skip(Text::tr("cameras that stand still"), wire.read<std::size_t>());
    findings.skip(Text::tr("moving objects that are not cameras"), wire.read<std::size_t>());
    const auto objects = wire.read<std::size_t>();
    findings.skip(Text::tr("objects without lines"), wire.atEnd() ? objects : 0);
    while (!wire.atEnd()) {
        Notes lostLetters;
        const std::string name = decodeText(wire.readText(), nameEncoding, lostLetters);
        for (const std::string& note : lostLetters)
            findings.note(excerpt(name) + ", " + note);
        const bool animated = wire.read<bool>();
        const std::vector<Vec3> positions = wire.readVector<Vec3>();
        std::vector<ViewAt> views = wire.readVector<ViewAt>();
        const auto aspect = wire.read<double>();
        if (!views.empty()) {
            for (ViewAt& view : views)
                view = {{otherTurns * view.position, otherTurns * view.look, otherTurns * view.up, view.fov},
                        view.time};
            addCameraTake(findings, std::move(views), aspect, name, options.up.value_or(up),
                          options.scale.value_or(metresPerUnit));
            continue;
        }
        Spline spline = polyline(positions);
        constexpr std::size_t keysInASecond = 24;
        if (animated && spline.points.size() < keysInASecond) {
            findings.note(
                Text::tr("{0} has few keys, and they are joined by straight lines; if it should curve between "
                         "them, export it with the animation baked",
                         excerpt(name)));
        }
        applyToPoints(spline, Mat4(otherTurns));
        findings.add(std::move(spline), name);
    }
    Reading reading = std::move(findings).finish(advice);
    reading.up = up;
    reading.metresPerUnit = metresPerUnit;
    return reading;
}

/// Assimp does not say where XML is broken, sets no limit on nesting, takes memory for whatever count is stated, and
/// passes over splines in silence. Returns whether any keys curve, which it also drops.
bool surveyDae(std::string_view text, Findings& findings) {
    bool keysCurve = false;
    bool inNames = false;
    for (XmlText xml(text); xml.next();) {
        const QXmlStreamReader& token = xml.token();
        keysCurve = keysCurve || (inNames && (token.text().contains(u"BEZIER") || token.text().contains(u"HERMITE")));
        inNames = token.isCharacters() && inNames;
        if (!token.isStartElement())
            continue;
        const QStringView tag = token.qualifiedName();
        inNames = tag == u"Name_array";
        findings.skip(Text::tr("spline elements"), tag == u"spline" ? 1 : 0);
        const double count = token.attributes().value("count").toDouble();
        // Each edge may be listed from both of its ends.
        if (tag == u"lines" && count > 0)
            requirePointRoom(std::size_t(std::min(count / 2, 1e18)));
        if (count < 0 || count > double(text.size()))
            xml.fail(Text::tr("a count of {0} is stated, which the file is too small to hold", count));
    }
    return keysCurve;
}

/// Assimp refuses a file whose numbers start with a blank, or whose materials it does not like.
std::string plainDae(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        for (const std::string_view library : {"library_effects>", "library_images>", "library_lights>"}) {
            const bool opens = text.starts_with('<') && text.substr(1).starts_with(library);
            if (const std::size_t end = opens ? text.find("</" + std::string(library)) : std::string_view::npos;
                end < text.size())
                text.remove_prefix(end + 2 + library.size());
        }
        const std::size_t length = std::min(text.find('>'), text.size() - 1) + 1;
        // It also passes over the lens of a camera that has no name.
        const std::string_view tag = text.substr(0, length);
        if (tag.starts_with("<camera ") && tag.find(" name=") == std::string_view::npos && !tag.ends_with("/>")) {
            plain += std::string(tag.substr(0, length - 1)) + " name=\"\">";
            text.remove_prefix(length);
            continue;
        }
        plain += text.substr(0, length);
        text = trimmed(text.substr(std::min(length, text.size())));
    }
    return plain;
}

} // namespace

Reading readFbx(Source& source) {
    Findings findings(source.path);
    // Assimp passes over these in silence. The binary form gives the length of the word, and the text form quotes it.
    using namespace std::string_view_literals;
    if (source.bytes.find("\x0A\0\0\0NurbsCurve"sv) != std::string::npos ||
        source.bytes.find("\"NurbsCurve\"") != std::string::npos)
        findings.note(Text::tr("its NURBS curves are left out; export those as OBJ"));
    // The text form has been decoded whole.
    const std::string nameEncoding = source.bytes.starts_with("Kaydara") ? source.options.encoding : "";
    return curvesFromAssimp(
        "fbx", source.bytes, nameEncoding, source.options, std::move(findings),
        Text::tr("Batten reads an FBX file's camera paths and loose edges. Export with the animation "
                 "baked, or in Blender tick Loose Edges under Geometry"));
}

Reading readDae(Source& source) {
    const std::string text = std::move(source.bytes);
    Findings findings(source.path);
    if (surveyDae(text, findings))
        findings.note(Text::tr("its animation curves between keys, but keys are joined by straight lines; export it "
                               "with the animation sampled"));
    return curvesFromAssimp(
        "dae", plainDae(trimmed(withoutXmlDeclaration(text))), {}, source.options, std::move(findings),
        Text::tr("Batten reads a DAE file's lines and camera paths. In Blender, convert the curve to "
                 "a mesh before exporting it"));
}

} // namespace batten::io
