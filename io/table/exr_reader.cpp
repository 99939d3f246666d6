#include "io/table/exr_reader.h"

#include "io/file_names.h"
#include "io/json/json_fields.h"
#include "io/table/exr_image.h"
#include "io/table/table_scene.h"
#include "io/table/table_writers.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace batten::io {
namespace {

/// Four RGBA texels lie in memory as one sample does, so they are decoded straight into place.
SampleRecords decodeExrSamples(const ExrInput& input) {
    const exr_const_context_t context = input.context();
    exr_attr_box2i_t window{};
    const exr_attr_chlist_t* channels = nullptr;
    requireExrRead(exr_get_data_window(context, 0, &window));
    requireExrRead(exr_get_channels(context, 0, &channels));
    const double width = double(window.max.x) - window.min.x + 1;
    const double count = width * (double(window.max.y) - window.min.y + 1) / 4;
    if (count > double(limits::tableEntries) + width / 4 || width > 4096)
        throw Error(Text::tr("the image is larger than a table of the limit of {0} entries",
                             Text::count(limits::tableEntries)));
    std::string names;
    for (const exr_attr_chlist_entry_t& channel : std::span(channels->entries, std::size_t(channels->num_channels))) {
        const bool whole = channel.pixel_type == EXR_PIXEL_FLOAT && channel.x_sampling == 1 && channel.y_sampling == 1;
        names += whole && channel.name.length == 1 ? channel.name.str[0] : '?';
    }
    if (names != "ABGR" || int(width) % 4 != 0)
        throw Error(Text::tr("the image has been changed: a table is whole samples of four RGBA float32 texels"));

    // They grow with the rows that are there, since the header may claim more.
    SampleRecords samples;
    const auto stated = static_cast<std::size_t>(count);
    const auto inRow = static_cast<std::size_t>(width / 4);
    for (std::size_t row = 0; row * inRow < stated;) {
        exr_chunk_info_t chunk{};
        requireExrRead(exr_read_scanline_chunk_info(context, 0, window.min.y + int(row), &chunk));
        if (chunk.height < 1 || (row + std::size_t(chunk.height)) * inRow > stated)
            requireExrRead(EXR_ERR_CORRUPT_CHUNK);
        samples.resize((row + std::size_t(chunk.height)) * inRow, {});
        input.decode(chunk, [&](std::size_t c, exr_coding_channel_info_t& channel) {
            channel.decode_to_ptr = reinterpret_cast<std::uint8_t*>(&samples[row * inRow]) + (3 - c) * sizeof(float);
            channel.user_pixel_stride = 4 * sizeof(float);
            channel.user_line_stride = std::int32_t(inRow * sizeof(SampleRecord));
        });
        row += std::size_t(chunk.height);
    }
    return samples;
}

} // namespace

bool isExrTable(const QString& path) {
    std::ifstream file(nativePath(path), std::ios::binary);
    std::error_code absent;
    try {
        const ExrInput input(file, std::filesystem::file_size(nativePath(path), absent));
        const exr_attribute_t* attribute = nullptr;
        return exr_get_attribute_by_name(input.context(), 0, "batten", &attribute) == EXR_ERR_SUCCESS;
    } catch (const Error&) {
        return false;
    }
}

Reading readExrTable(Source& source) {
    const std::size_t bytes = source.bytes.size();
    std::istringstream file(std::move(source.bytes));
    const ExrInput input(file, bytes);
    std::int32_t size = 0;
    const char* text = nullptr;
    if (exr_attr_get_string(input.context(), 0, "batten", &size, &text) != EXR_ERR_SUCCESS)
        throw Error(Text::tr("this is a picture, not a table that Batten baked: it has no \"batten\" attribute"));

    const std::string_view metadata(text, std::size_t(size));
    const Json json = parseJson(metadata);
    const JsonValue root(json);
    JsonFields fields(root);
    fields.require("version").integer(tableVersion, tableVersion);
    Table table;
    const JsonValue splines = fields.require("splines");
    for (const JsonValue& entry : splines.elements()) {
        JsonFields members(entry);
        const auto count = [&](std::string_view key) {
            return std::uint32_t(members.require(key).integer(0, std::numeric_limits<std::uint32_t>::max()));
        };
        table.splines.push_back(
            {.sampleOffset = count("sampleOffset"), .sampleCount = count("sampleCount"), .id = count("id")});
    }
    table.samples = decodeExrSamples(input);
    return curvesOfTable(std::move(table), metadata, source.path);
}

} // namespace batten::io
