#include "io/gltf/glb_container.h"

#include <array>
#include <cstdint>

namespace batten::io {

std::size_t glbBytes(const GlbChunk& json, const GlbChunk& data) {
    constexpr std::size_t fileHeader = 12;
    constexpr std::size_t chunkHeader = 8;
    return fileHeader + chunkHeader + paddedForGlb(json.bytes) +
           (data.bytes == 0 ? 0 : chunkHeader + paddedForGlb(data.bytes));
}

void writeGlbContainer(Sink& sink, const GlbChunk& json, const GlbChunk& data) {
    const auto writeCount = [&](std::size_t count) {
        sink.writeRecords<std::uint32_t>(std::array{static_cast<std::uint32_t>(count)});
    };
    const auto writeChunk = [&](const char* type, const GlbChunk& chunk, char filler) {
        writeCount(paddedForGlb(chunk.bytes));
        sink.write({type, 4});
        chunk.write();
        sink.write(std::string(paddedForGlb(chunk.bytes) - chunk.bytes, filler));
    };
    sink.write("glTF");
    writeCount(2); // The version.
    writeCount(glbBytes(json, data));
    writeChunk("JSON", json, ' ');
    if (data.bytes > 0)
        writeChunk("BIN", data, '\0');
}

} // namespace batten::io
