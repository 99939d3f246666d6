#include "io/table/exr_writer.h"

#include "io/engines/engine_table.h"
#include "io/table/exr_image.h"
#include "io/table/places_by_distance.h"
#include "io/table/table_junctions.h"
#include "io/table/table_timing.h"
#include "io/table/table_writers.h"

#include <bit>

namespace batten::io {
namespace {

constexpr std::size_t texelsInSample = 4;
constexpr std::size_t mostSamplesInRow = 1024;
constexpr std::size_t commonTextureSide = 16384;
/// In the order that a file stores them, which is alphabetical.
constexpr std::array exrChannels{"A", "B", "G", "R"};

std::string exrMetadata(const Table& table, const Scene& scene, std::optional<Engine> engine) {
    const std::vector<const SceneSpline*> baked = bakedSplines(scene);
    Sink sink;
    JsonWriter json(sink);
    json.beginObject().field("format", "batten-table").field("version", tableVersion);
    writeSpaceFields(json, engine);
    json.key("splines").beginArray();
    for (std::size_t i = 0; i < table.splines.size(); ++i) {
        const SplineRecord& spline = table.splines[i];
        json.beginObject().field("id", spline.id).field("name", table.names[i]);
        json.field("closed", (spline.flags & SplineRecord::closedFlag) != 0).field("length", spline.length);
        json.field("sampleOffset", spline.sampleOffset).field("sampleCount", spline.sampleCount);
        writePlacesByDistance(json, *baked[i], EngineSpace::of(engine).unitsPerMetre);
        writeTiming(json, *baked[i], scene, EngineSpace::of(engine));
        json.end();
    }
    writeNetwork(json.end(), Network::of(scene), EngineSpace::of(engine), JsonWriter::Layout::Inline);
    json.end();
    return sink.take();
}

/// A row holds all of one channel, then all of the next.
void splitIntoChannels(std::span<const SampleRecord> samples, std::span<float> row) {
    std::ranges::fill(row, 0.0F);
    const std::size_t width = row.size() / exrChannels.size();
    std::size_t x = 0;
    for (const SampleRecord& sample : samples) {
        for (const auto& rgba : std::bit_cast<std::array<std::array<float, 4>, texelsInSample>>(sample)) {
            for (std::size_t channel = 0; channel < rgba.size(); ++channel)
                row[channel * width + x] = rgba[3 - channel];
            ++x;
        }
    }
}

} // namespace

void writeExrTable(const Target& target) {
    Sink& sink = target.files.open(target.path);
    const Table table = bakeTarget(target);
    const std::span<const SampleRecord> samples = table.samples;
    if (samples.empty())
        throw Error(Text::tr("no spline has a point, and an image cannot be empty"));
    const std::size_t inRow = std::min(samples.size(), mostSamplesInRow);
    const std::size_t rows = (samples.size() + inRow - 1) / inRow;
    if (rows > commonTextureSide) {
        target.notes.push_back(Text::tr("the image has {0} rows, and most GPUs take no more than {1}",
                                        Text::count(double(rows)), Text::count(commonTextureSide)));
    }

    if (target.options.engine == Engine::Unity) {
        target.notes.push_back(Text::tr("Unity resizes and compresses a texture by default, which spoils a table; add "
                                        "the Unity Table Importer (batten kit unity), which turns that off"));
    }

    const ExrLayout layout{"table", inRow * texelsInSample, rows, exrChannels,
                           exrMetadata(table, target.scene, target.options.engine)};
    writeExrImage(sink, layout, [&](std::size_t y, std::span<float> row) {
        splitIntoChannels(samples.subspan(y * inRow, std::min(inRow, samples.size() - y * inRow)), row);
    });
}

} // namespace batten::io
