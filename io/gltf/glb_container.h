#pragma once

#include "io/sink.h"

namespace batten::io {

/// Its size comes first in the file, and it may be too large to hold, so it is written on request.
struct GlbChunk {
    std::size_t bytes = 0;
    std::function<void()> write;
};

/// Chunks, and the views of a buffer, start on every fourth byte.
inline std::size_t paddedForGlb(std::size_t bytes) {
    return (bytes + 3) / 4 * 4;
}

/// Of the whole file, which must be under 4 GiB.
std::size_t glbBytes(const GlbChunk& json, const GlbChunk& data);
/// Data of no bytes is left out.
void writeGlbContainer(Sink& sink, const GlbChunk& json, const GlbChunk& data);

} // namespace batten::io
