#include "io/gltf/gltf_input.h"

#include "io/decoding.h"
#include "io/file_names.h"
#include "io/files.h"
#include "io/json/json_fields.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace batten::io {
namespace {

template <typename Number>
Number gltfNumberAt(const void* bytes) {
    Number value{};
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

/// Takes the next chunk off `rest`.
std::string_view takeGlbChunk(std::string_view& rest) {
    if (rest.size() < 8 || gltfNumberAt<std::uint32_t>(rest.data()) > rest.size() - 8)
        throw Error(Text::tr("a chunk runs past the end, so the file may have been cut short"));
    const std::string_view chunk = rest.substr(8, gltfNumberAt<std::uint32_t>(rest.data()));
    rest.remove_prefix(8 + chunk.size());
    return chunk;
}

std::string gltfBufferBytes(const std::string& uri, const QString& path) {
    if (uri.starts_with("data:"))
        return QByteArray::fromBase64(QByteArray::fromStdString(uri.substr(uri.find(',') + 1))).toStdString();
    const std::filesystem::path folder = nativePath(path).parent_path();
    for (const QString& name :
         {fromNativePath(QByteArray::fromPercentEncoding(QByteArray::fromStdString(uri)).toStdString()),
          QString::fromStdString(uri)}) {
        if (const QString file = fromNativePath(folder / nativePath(name)); isFile(file))
            return readFile(file);
    }
    throw Error(Text::tr("its data is in {0}, which is not beside it", excerpt(uri)));
}

/// Serves buffers that are in memory already, each named by its index, so that the library opens no file.
tinygltf::FsCallbacks gltfMemoryFiles(std::vector<std::string>& buffers) {
    static constexpr auto named = [](const std::string& name, void* data) -> std::string& {
        return static_cast<std::vector<std::string>*>(data)->at(std::stoul(name.substr(name.rfind('/') + 1)));
    };
    tinygltf::FsCallbacks files{};
    files.user_data = &buffers;
    files.FileExists = [](const std::string&, void*) { return true; };
    files.ExpandFilePath = [](const std::string& name, void*) { return name; };
    files.ReadWholeFile = [](std::vector<unsigned char>* out, std::string*, const std::string& name, void* data) {
        const std::string bytes = std::move(named(name, data));
        out->assign(bytes.begin(), bytes.end());
        return true;
    };
    // Newer versions ask for sizes too, and go to the disk unless every one of these is given.
    files.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&, void*) {
        return false;
    };
    [](auto& newer) {
        if constexpr (requires { newer.GetFileSizeInBytes; }) {
            newer.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string& name, void* data) {
                *size = named(name, data).size();
                return true;
            };
        }
    }(files);
    return files;
}

/// glTF lets an index be written as 1.0, which the library would take as absent.
void restoreIntegers(Json& value) {
    if (value.is_number_float()) {
        if (const double number = value; number == std::floor(number) && std::abs(number) < 0x1p53)
            value = std::int64_t(number);
    } else if (value.is_structured()) {
        std::ranges::for_each(value, restoreIntegers);
    }
}

/// The library takes a faulty one as absent, which would misplace the node's curves without a word.
void checkNodePlace(const JsonValue& node) {
    JsonFields fields(node);
    for (const char* key : {"children", "translation", "rotation", "scale", "matrix"}) {
        const std::optional<JsonValue> list = fields.find(key);
        for (const JsonValue& entry : list ? list->elements() : std::vector<JsonValue>())
            entry.number();
    }
}

double gltfComponentAt(const unsigned char* bytes, int type, bool normalised) {
    const auto whole = [&]<typename Integer>(Integer) {
        const double value = gltfNumberAt<Integer>(bytes);
        return normalised ? std::max(value / std::numeric_limits<Integer>::max(), -1.0) : value;
    };
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return whole(std::int8_t());
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return whole(std::uint8_t());
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return whole(std::int16_t());
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return whole(std::uint16_t());
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return whole(std::uint32_t());
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return gltfNumberAt<float>(bytes);
    default:
        throw Error(Text::tr("{0} is not a component type of glTF", type));
    }
}

/// The accessor without its sparse part.
template <typename Vector>
std::vector<Vector> readDenseAccessor(const tinygltf::Model& model, const tinygltf::Accessor& accessor) {
    // A cubic key is three elements.
    requirePointRoom(accessor.count / 3);
    std::vector<Vector> values(accessor.count, Vector(0));
    if (accessor.bufferView < 0 || values.empty())
        return values;
    const tinygltf::BufferView& view = gltfItem(model.bufferViews, accessor.bufferView, "bufferViews");
    const std::vector<unsigned char>& data = gltfItem(model.buffers, view.buffer, "buffers").data;
    const auto size =
        std::size_t(std::max(1, tinygltf::GetComponentSizeInBytes(std::uint32_t(accessor.componentType))));
    const auto components = std::size_t(tinygltf::GetNumComponentsInType(std::uint32_t(accessor.type)));
    const std::size_t stride = view.byteStride > 0 ? view.byteStride : size * components;
    if (view.byteOffset > data.size() || view.byteLength > data.size() - view.byteOffset ||
        accessor.byteOffset > view.byteLength ||
        stride * (values.size() - 1) + size * components > view.byteLength - accessor.byteOffset)
        throw Error(Text::tr("an accessor runs past the end of its buffer"));
    for (std::size_t i = 0; i < values.size(); ++i) {
        const unsigned char* element = &data[view.byteOffset + accessor.byteOffset + i * stride];
        for (std::size_t c = 0; c < components; ++c)
            values[i][int(c)] = gltfComponentAt(element + c * size, accessor.componentType, accessor.normalized);
    }
    return values;
}

} // namespace

GltfContainer::GltfContainer(Source& source, Notes& notes) {
    std::string bytes = std::move(source.bytes);
    if (bytes.starts_with("glTF")) {
        if (const auto version = bytes.size() < 8 ? 2 : gltfNumberAt<std::uint32_t>(&bytes[4]); version != 2)
            throw Error(Text::tr("this is glTF version {0}; export it as glTF 2.0", version));
        if (bytes.size() < 12 || gltfNumberAt<std::uint32_t>(&bytes[8]) > bytes.size())
            throw Error(Text::tr("the file is shorter than its header says, so it may have been cut short"));
        std::string_view rest = std::string_view(bytes).substr(12);
        std::string text(takeGlbChunk(rest));
        if (rest.size() >= 8 && rest.substr(4).starts_with("BIN")) {
            // In place, since this is nearly all of a large file.
            const std::string_view chunk = takeGlbChunk(rest);
            bytes.erase(0, std::size_t(chunk.data() - bytes.data())).resize(chunk.size());
            binary = std::move(bytes);
        }
        bytes = decodeText(std::move(text), source.options.encoding, notes);
    }
    json = parseJson(bytes);
    const JsonValue root(json);
    const JsonValue asset = JsonFields(root).require("asset");
    if (const std::string version = JsonFields(asset).require("version").text(); !version.starts_with('2'))
        throw Error(Text::tr("this is glTF version {0}; export it as glTF 2.0", excerpt(version)));
}

tinygltf::Model GltfContainer::load(const QString& path) {
    // Images and materials are withheld, since a missing or broken one says nothing about the curves.
    Json wanted = Json::object();
    for (const char* key : {"asset", "nodes", "meshes", "animations", "accessors", "bufferViews"}) {
        if (json.contains(key))
            wanted[key] = json[key];
    }
    restoreIntegers(wanted);
    const JsonValue root(json);
    const std::optional<JsonValue> nodes = JsonFields(root).find("nodes");
    std::ranges::for_each(nodes ? nodes->elements() : std::vector<JsonValue>(), checkNodePlace);
    std::vector<std::string> buffers;
    const std::optional<JsonValue> listed = JsonFields(root).find("buffers");
    for (const JsonValue& buffer : listed ? listed->elements() : std::vector<JsonValue>()) {
        JsonFields fields(buffer);
        const auto size = std::size_t(fields.require("byteLength").integer(1, limits::inputBytes));
        const auto uri = fields.find("uri");
        std::string& bytes = buffers.emplace_back(uri ? gltfBufferBytes(uri->text(), path) : std::exchange(binary, {}));
        if (bytes.size() < size)
            buffer.fail(Text::tr("there are {0} bytes of the {1} stated, so the data may have been cut short",
                                 bytes.size(), size));
        bytes.resize(size);
        wanted["buffers"].push_back({{"byteLength", size}, {"uri", std::to_string(buffers.size() - 1)}});
    }

    const std::string text = wanted.dump();
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(gltfMemoryFiles(buffers));
    tinygltf::Model model;
    std::string error;
    std::string warning;
    if (!loader.LoadASCIIFromString(&model, &error, &warning, text.data(), unsigned(text.size()), ""))
        throw Error(Text::tr("this is not valid glTF: {0}", error.substr(0, error.find('\n'))));
    return model;
}

template <typename Vector>
std::vector<Vector> readGltfAccessor(const tinygltf::Model& model, int index, int type) {
    const tinygltf::Accessor& accessor = gltfItem(model.accessors, index, "accessors");
    if (accessor.type != type)
        throw Error(Text::tr("accessors[{0}] is of the wrong type for its use", index));
    std::vector<Vector> values = readDenseAccessor<Vector>(model, accessor);
    if (!accessor.sparse.isSparse)
        return values;

    tinygltf::Accessor part = accessor;
    part.count = std::size_t(std::max(0, accessor.sparse.count));
    part.bufferView = accessor.sparse.values.bufferView;
    part.byteOffset = std::size_t(accessor.sparse.values.byteOffset);
    const std::vector<Vector> changes = readDenseAccessor<Vector>(model, part);
    part.bufferView = accessor.sparse.indices.bufferView;
    part.byteOffset = std::size_t(accessor.sparse.indices.byteOffset);
    part.componentType = accessor.sparse.indices.componentType;
    part.type = TINYGLTF_TYPE_SCALAR;
    part.normalized = false;
    const std::vector<Vec3> places = readDenseAccessor<Vec3>(model, part);
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (!(places[i].x >= 0 && places[i].x < double(values.size())))
            throw Error(Text::tr("accessors[{0}] has a sparse index past its end", index));
        values[std::size_t(places[i].x)] = changes[i];
    }
    return values;
}

template std::vector<Vec3> readGltfAccessor(const tinygltf::Model&, int, int);
template std::vector<Vec4> readGltfAccessor(const tinygltf::Model&, int, int);

} // namespace batten::io
