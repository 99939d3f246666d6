#include "io/terrain/terrain_export.h"

#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/json/json_writer.h"
#include "io/table/exr_image.h"
#include "io/terrain/png_heights.h"
#include "io/terrain/scene_terrain.h"
#include "io/terrain/terrain_engines.h"
#include "io/terrain/terrain_mesh.h"
#include "io/text.h"
#include "model/scene/deck.h"
#include "model/terrain/float_below.h"
#include "model/terrain/resample.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>

namespace batten::io {
namespace {

constexpr double mostSteps = 65535;
/// Of a step. A value that is meant to be whole must not be rounded down for its last digit.
constexpr double stepNoise = 1e-6;

/// Sets the heights that 0 and 65535 stand for. It keeps the source's steps if it can, so that untouched samples do
/// not move.
void chooseRange(HeightmapLayout& layout, const HeightField& field, const Terrain& terrain, Notes& notes) {
    const double low = field.bounds().low.y;
    const double high = field.bounds().high.y;
    const bool hasSteps = field.grid().unit < terrain.height;
    const double step = terrain.height / mostSteps;
    const double least = std::floor((low - terrain.origin.y) / step + stepNoise);
    const double most = std::floor((high - terrain.origin.y) / step + stepNoise);
    if (hasSteps && most - least <= mostSteps) {
        layout.origin.y = terrain.origin.y + step * std::clamp(0.0, most - mostSteps, least);
        layout.height = terrain.height;
    } else {
        layout.origin.y = low;
        layout.height = high > low ? high - low : 1;
    }
    if (hasSteps && (layout.origin.y != terrain.origin.y || layout.height != terrain.height)) {
        notes.push_back(Text::tr("the earthworks leave the source's range of heights, so this file's runs from {0:.3f} "
                                 "to {1:.3f} m",
                                 layout.origin.y, layout.origin.y + layout.height));
    }
}

/// Writes a field's rows in the order of a layout. Heights are rounded down, so that none rises through a deck.
class RowWriter {
public:
    RowWriter(const HeightField& field, const HeightmapLayout& layout, Progress progress)
        : field_(field), layout_(layout), progress_(std::move(progress)) {}

    void writePng(Sink& sink) const {
        writeGreyPng(sink, layout_.columns, layout_.rows, 16, std::bind_front(&RowWriter::fillSteps, this));
    }

    void writeRaw(Sink& sink) const {
        std::vector<std::uint16_t> steps(std::size_t(layout_.columns));
        for (int row = 0; row < layout_.rows; ++row) {
            fillSteps(row, steps);
            qToLittleEndian<quint16>(steps.data(), layout_.columns, steps.data());
            sink.writeRecords<std::uint16_t>(steps);
        }
    }

    void writeExr(Sink& sink) const {
        const double offset = field_.grid().origin.y - layout_.origin.y;
        writeExrImage(sink, {"heights", std::size_t(layout_.columns), std::size_t(layout_.rows), std::array{"R"}},
                      [&](std::size_t row, std::span<float> values) {
                          fill(int(row), values, [&](int column) {
                              return floatNotAbove(offset + field_.value(column, int(row)) * field_.grid().unit);
                          });
                      });
    }

    void writeMask(Sink& sink, std::uint8_t mark) const {
        writeGreyPng(sink, layout_.columns, layout_.rows, 8, [&](int row, std::span<std::uint16_t> values) {
            fill(row, values,
                 [&](int column) { return std::uint16_t((field_.marks(column, row) & mark) != 0 ? 255 : 0); });
        });
    }

private:
    template <typename Value, typename ValueAt>
    void fill(int row, std::span<Value> values, const ValueAt& valueAt) const {
        report(progress_, double(row) / layout_.rows);
        for (int column = 0; column < layout_.columns; ++column)
            values[std::size_t(layout_.mirrored ? layout_.columns - 1 - column : column)] = valueAt(column);
    }

    void fillSteps(int row, std::span<std::uint16_t> steps) const {
        const double offset = field_.grid().origin.y - layout_.origin.y;
        const double stepsInMetre = mostSteps / layout_.height;
        fill(row, steps, [&](int column) {
            const double metres = offset + field_.value(column, row) * field_.grid().unit;
            return std::uint16_t(std::clamp(metres * stepsInMetre + stepNoise, 0.0, mostSteps));
        });
    }

    const HeightField& field_;
    const HeightmapLayout& layout_;
    Progress progress_;
};

void writeLayout(Sink& sink, const HeightmapLayout& layout, std::optional<Engine> engine, const Exported& exported,
                 const EarthVolumes& volumes) {
    JsonWriter json(sink);
    json.beginObject(JsonWriter::Layout::Lines).field("origin", layout.origin).field("cell", layout.cell);
    json.field("height", layout.height).field("columns", layout.columns).field("rows", layout.rows);
    json.field("cutVolume", volumes.cut).field("fillVolume", volumes.fill);
    if (layout.mirrored)
        json.field("mirrored", true);
    if (!exported.settings.empty()) {
        json.field("engine", engineName(*engine)).key("settings").beginObject(JsonWriter::Layout::Lines);
        for (const auto& [label, value] : exported.settings)
            json.field(label, value);
        json.end();
    }
    json.end();
}

bool hasHoles(const HeightField& field) {
    return std::ranges::any_of(field.tiles(), [](const std::shared_ptr<const HeightTile>& tile) {
        return std::ranges::any_of(tile->marks, [](std::uint8_t marks) { return (marks & GroundMark::hole) != 0; });
    });
}

std::vector<std::pair<QString, std::uint8_t>> wantedMasks(const QString& path, const TerrainOptions& options) {
    const QString stem = path.left(path.lastIndexOf('.'));
    std::vector<std::pair<QString, std::uint8_t>> masks;
    if (options.masks || !options.deckMask.isEmpty())
        masks.emplace_back(options.deckMask.isEmpty() ? stem + "_deck.png" : options.deckMask, GroundMark::deck);
    if (options.masks) {
        masks.insert(masks.end(), {{stem + "_cut.png", GroundMark::cut},
                                   {stem + "_fill.png", GroundMark::fill},
                                   {stem + "_hole.png", GroundMark::hole}});
    }
    return masks;
}

/// On the layout's own grid, so that the promise holds there.
Carving carvedOn(const HeightmapLayout& layout, const HeightField& source, const Scene& scene,
                 const Progress& progress) {
    const HeightGrid& grid = source.grid();
    const Vec2 corner(layout.origin.x, layout.origin.z);
    if (layout.columns == grid.columns && layout.rows == grid.rows && layout.cell == grid.cell &&
        corner == grid.spotOf(0, 0))
        return carvedTerrain(scene, progress);
    return carve(resampled(source, layout.columns, layout.rows, corner, layout.cell, partOf(progress, 0, 2)),
                 scene.splines, {}, partOf(progress, 1, 2));
}

Notes notesOnCarving(const Scene& scene, const Carving& carving) {
    Notes notes;
    if (!scene.splines.empty() && std::ranges::none_of(scene.splines, movesEarth))
        notes.push_back(Text::tr("no spline has earthworks, so the terrain is written as it is"));
    for (const SceneSpline& spline : scene.splines) {
        if (!movesEarth(spline) || spline.segmentCount() == 0)
            continue;
        const Curve curve(spline);
        const Box& land = carving.field->bounds();
        const Vec3 gap = glm::max(curve.bounds().low - land.high, land.low - curve.bounds().high);
        if (gap.x > 0 || gap.z > 0)
            notes.push_back(Text::tr("spline {0} has earthworks, but is off the terrain", excerpt(spline.name)));
        else if (!hasPad(spline) && !Deck(curve, spline).hasWidth())
            notes.push_back(Text::tr("spline {0} has no width, so only a verge is levelled", excerpt(spline.name)));
    }
    return notes;
}

} // namespace

Exported saveTerrain(const Scene& scene, const QString& path, const TerrainOptions& options, const Progress& progress,
                     OutputFiles::Mode mode, const OutputFiles::Guard& guard) {
    if (!scene.settings.terrain)
        throw Error(Text::tr("the document has no terrain"));
    const Terrain& terrain = *scene.settings.terrain;
    const QString extension = QFileInfo(path).suffix().toLower();
    requireTerrainExtension(extension, options.engine);
    OutputFiles files(mode,
                      [keepAssets = assetGuard(scene), &guard, opened = QStringList()](const QString& output) mutable {
                          keepAssets(output);
                          if (opened.contains(fileIdentity(output)))
                              throw FileError(output, Text::tr("two of the terrain's files would have this name"));
                          opened.append(fileIdentity(output));
                          if (guard)
                              guard(output);
                      });
    Sink& sink = files.open(path);
    Sink& beside = files.open(path + ".json");

    const std::shared_ptr<const HeightField> source = loadTerrain(scene.settings, partOf(progress, 0, 4));
    Exported exported{.notes = terrainNotes(scene.settings)};
    // Every engine's importer places a mesh by itself.
    const std::optional<Engine> engine = extension == "glb" ? std::nullopt : options.engine;
    HeightmapLayout layout = gridForEngine(source->grid(), engine, options.size, exported.notes);
    const Carving carving = carvedOn(layout, *source, scene, partOf(progress, 1, 4));
    const HeightField& field = *carving.field;
    std::ranges::copy(notesOnCarving(scene, carving), std::back_inserter(exported.notes));
    layout.inMetres = extension == "exr" || extension == "glb";
    layout.origin.y = engine == Engine::Godot ? 0 : terrain.origin.y;
    if (!layout.inMetres)
        chooseRange(layout, field, terrain, exported.notes);

    exported.summary.push_back(describeGrid(field.grid()));
    const RowWriter rows(field, layout, partOf(progress, 2, 4));
    if (extension == "glb") {
        const auto colors =
            terrain.colorImage.empty() ? nullptr : loadTexture(assetFile(scene.settings.folder, terrain.colorImage));
        const std::size_t triangles = writeTerrainMesh(sink, field, colors.get(), partOf(progress, 2, 4));
        exported.summary.push_back(Text::tr("{0} triangles", Text::count(double(triangles))));
    } else if (extension == "exr") {
        rows.writeExr(sink);
    } else if (extension == "png") {
        rows.writePng(sink);
    } else {
        rows.writeRaw(sink);
    }
    exported.summary.push_back(describeVolumes(carving.volumes));
    exported.settings = importerSettings(layout, engine);
    writeLayout(beside, layout, engine, exported, carving.volumes);

    const Progress masking = partOf(progress, 3, 4);
    const auto masks = wantedMasks(path, options);
    for (std::size_t i = 0; i < masks.size(); ++i)
        RowWriter(field, layout, partOf(masking, i, masks.size()))
            .writeMask(files.open(masks[i].first), masks[i].second);
    if (!options.masks && extension != "glb" && hasHoles(field))
        exported.notes.push_back(Text::tr("the terrain has holes, which a heightmap cannot hold; write its masks too"));
    if (engine == Engine::Unreal && QFileInfo(path).fileName().contains(QRegularExpression("[xyuv]\\d")))
        exported.notes.push_back(
            Text::tr("Unreal may take a name with x, y, u or v before a number for one of many tiles"));
    report(progress, 1);
    exported.files = files.commit();
    return exported;
}

void requireTerrainExtension(const QString& extension, std::optional<Engine> engine) {
    const QStringList taken = terrainExtensions(engine);
    if (taken.contains(extension, Qt::CaseInsensitive))
        return;
    const std::string list = taken.join(", .").toStdString();
    throw Error(engine ? Text::tr("a terrain for {0} is written as .{1}, not \".{2}\"", engineLabel(*engine), list,
                                  extension.toStdString())
                       : Text::tr("a terrain is written as .{0}, not \".{1}\"", list, extension.toStdString()));
}

Terrain saveAsHeightmap(const HeightField& field, const QString& path) {
    const HeightGrid& grid = field.grid();
    OutputFiles files;
    writeExrImage(files.open(path), {"heights", std::size_t(grid.columns), std::size_t(grid.rows), std::array{"R"}},
                  [&](std::size_t row, std::span<float> values) {
                      for (int column = 0; float& value : values) {
                          const bool isHole = (field.marks(column, int(row)) & GroundMark::hole) != 0;
                          value = isHole ? NAN : float(field.value(column, int(row)) * grid.unit);
                          ++column;
                      }
                  });
    files.commit();
    return {.origin = grid.origin, .cell = grid.cell};
}

} // namespace batten::io
