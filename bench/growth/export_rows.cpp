#include "bench/growth/rows.h"
#include "io/save.h"

namespace batten::bench {
namespace {

Scene colouredSplines(std::size_t count) {
    Scene scene = manySplines(count);
    for (SceneSpline& spline : scene.splines) {
        const Color color{std::uint8_t(spline.id), std::uint8_t(spline.id >> 8U), std::uint8_t(spline.id >> 16U)};
        spline.points.resize(2);
        spline.parts = {Extrusion{.profile = {{-1, 0}, {1, 0}}, .spacing = 100, .surface = {color}}};
    }
    return scene;
}

GrowthRow exportRow(const std::string& name, const QString& extension, io::Content content, std::size_t count,
                    Scene (*sceneOf)(std::size_t) = manySplines, const io::ExportOptions& options = {}) {
    return {name, count, "splines", [=](std::size_t size, const QDir& folder) -> Work {
                return [=, scene = sceneOf(size),
                        path = folder.filePath("export." + extension)](const Progress& progress) {
                    io::save(scene, path, *io::findWriter(extension, content, options.engine), options, progress);
                };
            }};
}

} // namespace

std::vector<GrowthRow> exportRows() {
    constexpr auto curves = io::Content::Curves;
    constexpr auto table = io::Content::Table;
    return {exportRow("export/obj-colours", "obj", curves, 10'000, colouredSplines),
            exportRow("export/glb", "glb", curves, 10'000),
            exportRow("export/btable", "btable", table, 10'000),
            exportRow("export/csv-table", "csv", table, 2000),
            exportRow("export/batten", "batten", curves, 10'000),
            exportRow("export/svg", "svg", curves, 10'000),
            exportRow("export/dxf", "dxf", curves, 5000),
            exportRow("export/usda", "usda", curves, 5000),
            exportRow("export/tscn", "tscn", curves, 200),
            exportRow("export/unity", "json", curves, 1000, manySplines, {.engine = io::Engine::Unity}),
            exportRow("export/unreal", "json", curves, 1000, manySplines, {.engine = io::Engine::Unreal})};
}

} // namespace batten::bench
