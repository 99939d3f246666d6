#include "app/clipboard/clipping_text.h"

#include "io/assets/asset_paths.h"
#include "io/decoding.h"
#include "io/document/document_format.h"
#include "io/maps/line_up.h"
#include "io/text.h"

namespace batten::app {
namespace {

constexpr std::string_view pointsMark = "\"clippedPoints\"";
constexpr std::string_view partsMark = "\"clippedParts\"";

} // namespace

std::string textOf(Clipping clipping, const SceneFolder& folder) {
    Scene scene{.splines = std::move(clipping.splines)};
    if (clipping.ofPoints || clipping.ofParts)
        scene.settings.unknown = UnknownKeys(std::string(clipping.ofParts ? partsMark : pointsMark) + ": true");
    for (SceneSpline& spline : scene.splines)
        io::rebaseAssets(spline, folder, {});
    scene.settings.geoOrigin = clipping.geoOrigin;
    scene.settings.credits = std::move(clipping.credits);
    scene.settings.materials = std::move(clipping.materials);
    io::rebaseAssets(scene.settings.materials, folder, {});
    return io::documentText(scene);
}

Clipping clippingFrom(std::string_view text, const SceneSettings& into) {
    if (io::trimmed(text).empty())
        throw Error(Text::tr("There is no text on the clipboard. Copy points or splines first."));
    Scene scene;
    try {
        io::Notes notes;
        scene = io::parseDocument(io::decodeText(std::string(text), {}, notes), notes);
    } catch (const Error& error) {
        throw Error(io::trimmed(text).starts_with('{')
                        ? Text::tr("Nothing was pasted. In the clipboard's text, {0}", error.what())
                        : Text::tr("Nothing was pasted: the clipboard holds other text, not points or splines "
                                   "copied from Batten."));
    }
    if (scene.splines.empty())
        throw Error(Text::tr("Nothing was pasted: the document on the clipboard has no splines."));
    for (SceneSpline& spline : scene.splines)
        io::rebaseAssets(spline, {}, into.folder);
    io::rebaseAssets(scene.settings.materials, {}, into.folder);
    if (into.geoOrigin)
        io::lineUp(scene, *into.geoOrigin);
    const auto isMarked = [&](std::string_view mark) {
        return scene.settings.unknown.members().find(mark) != std::string_view::npos;
    };
    Clipping clipping{std::move(scene.splines), isMarked(pointsMark),     std::move(scene.settings.materials),
                      isMarked(partsMark),      scene.settings.geoOrigin, std::move(scene.settings.credits)};
    // Ranges that were typed into the text may not fit the spline that gets them.
    for (Part& part : clipping.ofParts ? std::span(clipping.splines.front().parts) : std::span<Part>())
        partCoverage(part).ranges.reset();
    return clipping;
}

} // namespace batten::app
