#pragma once

#include "io/sink.h"
#include "model/build/build.h"

#include <cstring>

namespace batten::io {

// Values on their way to or from `batten-assimp`. Both ends come from one build, so plain structs go as they lie in
// memory.

/// A node of a scene that is to be written.
struct WireNode {
    Copy placing;
    int parent = -1; ///< An earlier node, or none.
    int model = -1;
};

/// Where a node that moves is at one time. A camera looks down its -Z.
struct WireKey {
    double time = 0;
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    double fov = 0; ///< Vertical degrees.
};

struct WireLens {
    double aspect = 0; ///< 0 for a node that is no camera.
    double nearest = 0;
    double farthest = 0;
};

class WireWriter {
public:
    explicit WireWriter(Sink& sink) : sink_(sink) {}

    template <typename Plain>
    requires std::is_trivially_copyable_v<Plain>
    void write(const Plain& value) { sink_.writeRecords(std::span(&value, 1)); }
    template <typename Plain>
    requires std::is_trivially_copyable_v<Plain>
    void write(const std::vector<Plain>& values) {
        write(values.size());
        sink_.writeRecords(std::span(values));
    }
    void write(const std::string& text);
    void write(const Model& model);

private:
    void writeTexture(const std::shared_ptr<const Texture>& texture);

    Sink& sink_;
    std::vector<std::shared_ptr<const Texture>> textures_{nullptr}; ///< Each is sent once, then by its index.
};

/// Reads in the order written. Throws an Error if the bytes run out.
class WireReader {
public:
    explicit WireReader(std::string_view bytes) : bytes_(bytes) {}

    bool atEnd() const { return bytes_.empty(); }

    template <typename Plain>
    requires std::is_trivially_copyable_v<Plain> Plain read() {
        Plain value;
        std::memcpy(&value, take(1, sizeof(Plain)).data(), sizeof(Plain));
        return value;
    }
    template <typename Plain>
    requires std::is_trivially_copyable_v<Plain> std::vector<Plain> readVector() {
        const std::string_view bytes = take(read<std::size_t>(), sizeof(Plain));
        std::vector<Plain> values(bytes.size() / sizeof(Plain));
        std::copy(bytes.begin(), bytes.end(), reinterpret_cast<char*>(values.data()));
        return values;
    }
    std::string readText() { return std::string(take(read<std::size_t>(), 1)); }
    Model readModel();

private:
    std::string_view take(std::size_t count, std::size_t size);
    std::shared_ptr<const Texture> readTexture();

    std::string_view bytes_;
    std::vector<std::shared_ptr<const Texture>> textures_{nullptr};
};

} // namespace batten::io
