#include "io/usd/usd_materials.h"

#include "io/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace batten::io::usd {
namespace {

/// An input of the surface: a value, or one output of an image times `scale` plus `bias`.
struct Input {
    std::string_view type;
    std::string_view name;
    std::string value;
    std::shared_ptr<const Texture> image;
    std::string_view shader; ///< Inputs may share one.
    std::string_view output;
    Vec4 scale{1};
    Vec4 bias{0};
};

std::vector<Input> inputsOf(const Material& material) {
    const auto number = [](double value) { return fmt::format("{}", float(value)); };
    const auto& packed = material.metallicRoughnessMap;
    const Vec4 shine(material.roughness, material.roughness, material.metallic, 1);
    std::vector<Input> inputs{
        {"color3f", "diffuseColor", tupleOf(material.color), material.texture, "Color", "rgb", material.color},
        {"float", "roughness", number(material.roughness), packed ? packed : material.roughnessMap, "Roughness",
         packed ? "g" : "r", shine},
        {"float", "metallic", number(material.metallic), packed, "Roughness", "b", shine}};
    if (material.emission != Vec3(0))
        inputs.push_back({"color3f", "emissiveColor", tupleOf(material.emission)});
    if (material.blended || material.alphaCutoff)
        inputs.push_back(
            {"float", "opacity", number(material.color.a), material.texture, "Color", "a", material.color});
    if (material.alphaCutoff)
        inputs.push_back({"float", "opacityThreshold", number(*material.alphaCutoff)});
    if (material.normalMap)
        inputs.push_back(
            {"normal3f", "normal", {}, material.normalMap, "Normal", "rgb", {2, 2, 2, 1}, {-1, -1, -1, 0}});
    if (const double strength = material.occlusionStrength; material.occlusionMap)
        inputs.push_back(
            {"float", "occlusion", {}, material.occlusionMap, "Occlusion", "r", Vec4(strength), Vec4(1 - strength)});
    return inputs;
}

std::string_view wrapName(int wrap) {
    return wrap == Sampling::clamp ? "clamp" : wrap == Sampling::mirror ? "mirror" : "repeat";
}

class MaterialWriter {
public:
    MaterialWriter(Output& out, const Target& target, const MeshScene& scene)
        : out_(out), target_(target), scene_(scene) {}

    void write(const Material& material, const PrimName& name, const std::string& path, bool painted) {
        const std::vector<Input> inputs = inputsOf(material);
        if (painted && material.texture) {
            target_.notes.push_back(Text::tr("USD cannot tint the image of material {0} with vertex colours, so they "
                                             "are only in displayColor",
                                             excerpt(material.name)));
        }
        const bool showsPaint = painted && !material.texture;
        out_.open("def Material", name);
        out_.line(fmt::format("token outputs:surface.connect = <{}/Surface.outputs:surface>", path));
        openShader("Surface", "UsdPreviewSurface");
        for (const Input& input : inputs) {
            const std::string declared = fmt::format("{} inputs:{}", input.type, input.name);
            if (!input.value.empty())
                out_.line(declared + " = " + input.value);
            if (input.image)
                out_.line(fmt::format("{}.connect = <{}/{}.outputs:{}>", declared, path, input.shader, input.output));
            else if (showsPaint && input.name == "diffuseColor")
                out_.line(fmt::format("{}.connect = <{}/displayColor.outputs:result>", declared, path));
        }
        out_.line("token outputs:surface");
        out_.close();

        std::set<std::string_view> shaders;
        std::set<std::string> uvSets;
        for (const Input& input : inputs) {
            if (input.image && shaders.insert(input.shader).second)
                writeImage(input, path, *uvSets.insert(input.image->sampling.uvSet == 1 ? "st1" : "st").first);
        }
        for (const std::string& uvSet : uvSets)
            writePrimvarReader(uvSet, "float2", "(0, 0)");
        if (showsPaint)
            writePrimvarReader("displayColor", "float3", tupleOf(material.color));
        out_.close();
    }

private:
    void openShader(std::string_view name, std::string_view id) {
        out_.open("def Shader", {std::string(name)});
        out_.line("uniform token info:id = " + inQuotes(id));
    }

    void writePrimvarReader(const std::string& primvar, const std::string& type, const std::string& fallback) {
        openShader(primvar, "UsdPrimvarReader_" + type);
        out_.line("string inputs:varname = " + inQuotes(primvar));
        out_.line(type + " inputs:fallback = " + fallback);
        out_.line(type + " outputs:result");
        out_.close();
    }

    void writeImage(const Input& input, const std::string& path, const std::string& uvSet) {
        openShader(input.shader, "UsdUVTexture");
        out_.line(fmt::format("asset inputs:file = @./{}@", fileOf(input.image)));
        out_.line("token inputs:sourceColorSpace = " + inQuotes(input.shader == "Color" ? "sRGB" : "raw"));
        out_.line(fmt::format("float2 inputs:st.connect = <{}/{}.outputs:result>", path, uvSet));
        out_.line("token inputs:wrapS = " + inQuotes(wrapName(input.image->sampling.wrapU)));
        out_.line("token inputs:wrapT = " + inQuotes(wrapName(input.image->sampling.wrapV)));
        for (const auto& [name, v] : {std::pair("scale", glm::vec4(input.scale)), {"bias", glm::vec4(input.bias)}})
            out_.line(fmt::format("float4 inputs:{} = ({}, {}, {}, {})", name, v.r, v.g, v.b, v.a));
        out_.line("float3 outputs:rgb");
        for (const char channel : {'r', 'g', 'b', 'a'})
            out_.line(fmt::format("float outputs:{}", channel));
        out_.close();
    }

    /// The target's whole name comes first, so that no other export has an image of the same name.
    const std::string& fileOf(const std::shared_ptr<const Texture>& image) {
        std::string& name = files_[image.get()];
        if (name.empty()) {
            const QFileInfo stage(target_.path);
            QString wanted = stage.fileName() + '.' + QString::fromStdString(scene_.imageNames.at(image));
            // These would end the path, or make it a pattern.
            name = wanted.replace(QRegularExpression(R"([@\\<>`\p{Cc}])"), "_").toStdString();
            while (!taken_.insert(name).second)
                name.insert(name.rfind('.'), "_");
            target_.files.open(stage.dir().filePath(QString::fromStdString(name))).write(image->bytes);
        }
        return name;
    }

    Output& out_;
    const Target& target_;
    const MeshScene& scene_;
    std::map<const Texture*, std::string> files_;
    std::set<std::string> taken_;
};

} // namespace

std::vector<std::string> writeMaterials(Output& out, const Target& target, const MeshScene& scene,
                                        const std::string& scope) {
    MaterialWriter writer(out, target, scene);
    PrimNames names;
    std::vector<std::string> paths;
    for (std::size_t i = 0; i < scene.materials.size(); ++i) {
        const PrimName name = names.take(scene.materials[i].name);
        writer.write(scene.materials[i], name, paths.emplace_back(scope + '/' + name.identifier),
                     scene.paintedMaterials.contains(i));
    }
    return paths;
}

} // namespace batten::io::usd
