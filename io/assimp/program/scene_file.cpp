#include "io/assimp/program/scene_file.h"

#include "io/file_names.h"
#include "model/base/error.h"
#include "platform/process.h"

namespace batten::io::assimp {

void limitEffort(std::size_t inputBytes) {
    const std::size_t mebibytes = inputBytes >> 20;
    platform::limitThisProcess((1024 + 200 * mebibytes) << 20, 20 + 4 * mebibytes);
}

const aiScene& requireScene(const Assimp::Importer& importer, const aiScene* scene) {
    if (scene && scene->mRootNode)
        return *scene;
    const std::string_view cause = importer.GetErrorString();
    if (cause == std::bad_alloc().what())
        throw Error(Text::tr("there is not enough memory for the sizes that the file states, so it may be damaged"));
    if (cause.find("old format version") != std::string_view::npos)
        throw Error(Text::tr("this FBX file is too old; export it as FBX 2011 or later"));
    throw Error(Text::tr("the file is damaged or of another kind ({0})", cause.substr(0, 300)));
}

const aiScene& readScene(Assimp::Importer& importer, const QString& path, unsigned steps) {
    return requireScene(importer, importer.ReadFile(nativePath(path).string(), steps));
}

Mat4 toBattenSpace(const aiScene& scene) {
    const aiMetadata* settings = scene.mMetaData;
    if (!settings || !settings->HasKey("UpAxis"))
        return Mat4(1);

    // FBX names the file's axis for each of right, up and front, and gives its unit in centimetres.
    Mat3 axes(0);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        std::int32_t axis = row;
        std::int32_t sign = 1;
        settings->Get(name, axis);
        settings->Get(name + "Sign", sign);
        axes[glm::clamp(axis, 0, 2)][row++] = sign < 0 ? -1 : 1;
    }
    double centimetres = 1;
    if (float narrow = 0; settings->Get("UnitScaleFactor", narrow))
        centimetres = narrow;
    else
        settings->Get("UnitScaleFactor", centimetres);
    return Mat4((glm::determinant(axes) == 0 ? Mat3(1) : axes) * (centimetres > 0 ? centimetres / 100 : 0.01));
}

} // namespace batten::io::assimp
