#include "app/cli/kits.h"

#include "gpu/shader_library.h"
#include "io/companions.h"
#include "io/file_names.h"
#include "io/files.h"
#include "io/godot/godot_nodes.h"
#include "model/base/per_language.h"

#include <QDir>
#include <QDirIterator>

namespace batten::cli {
namespace {

QStringList embedded(QStringList files) {
    for (QString& file : files)
        file.prepend(":/kits/");
    return files;
}

QStringList filesUnder(const QString& folder) {
    QStringList files;
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        files.append(each.next());
    files.sort();
    return files;
}

QStringList shaderLibraryResources() {
    QStringList files;
    for (const char* name : gpu::libraryFiles)
        files.append(QString(":/shaders/") + name);
    return files;
}

QStringList resourcesFor(const Kit& kit, const QString& folder) {
    return io::godotProjectAround(folder).isEmpty() ? kit.resources : kit.resources + kit.inGodot;
}

} // namespace

QStringList Kit::pathsIn(const QString& folder) const {
    QStringList paths;
    for (const QString& resource : resourcesFor(*this, folder))
        paths.append(QDir(folder).filePath(root.isEmpty() ? QFileInfo(resource).fileName()
                                                          : QDir(root).relativeFilePath(resource)));
    return paths;
}

void Kit::saveIn(const QString& folder) const {
    const QStringList paths = pathsIn(folder);
    if (const QString project = QDir(folder).filePath("project.godot"); paths.contains(project) && io::isFile(project))
        throw io::FileError(folder, Text::tr("this is a Godot project already; choose a new folder"));
    const QStringList sources = resourcesFor(*this, folder);
    io::OutputFiles files;
    const auto write = [&](const QString& path, std::string_view bytes) {
        io::makeFolder(QFileInfo(path).path());
        files.open(path).write(bytes);
    };
    for (qsizetype i = 0; i < paths.size(); ++i)
        write(paths[i], io::readFile(sources[i]));
    if (!programNote.isEmpty())
        write(QDir(folder).filePath(programNote), io::mainProgram().toStdString());
    files.commit();
}

std::span<const Kit> kits() {
    return perLanguage([] {
        const QString godot = ":/kits/godot";
        const QString godotNote = ".godot/batten_program";
        return std::vector<Kit>{
            {"godot-addon",
             Text::tr("Godot 4 Add-on"),
             Text::tr("With this in your project's top folder, enable Batten in Project Settings, under Plugins. Each "
                      ".batten file then imports as a scene."),
             filesUnder(godot + "/addons"),
             {},
             godot,
             godotNote},
            {"godot-demo",
             Text::tr("Godot 4 Demo Project"),
             Text::tr("Open the folder in Godot, and press Play. Save Stage.batten in Batten to change the road."),
             filesUnder(godot),
             {},
             godot,
             godotNote},
            {"godot", Text::tr("Godot 4 Table Reader"), Text::tr("In your project, BattenTable.new() loads a .btable."),
             embedded({"godot4/batten_table.gd"})},
            {"godot3", Text::tr("Godot 3 Table Reader"),
             Text::tr("In your project, BattenTable.new() loads a .btable."), embedded({"godot3/batten_table.gd"})},
            {"unity-package",
             Text::tr("Unity Package"),
             Text::tr("In your project's Packages folder, this imports splines, tables and their data."),
             filesUnder(":/kits/package"),
             {},
             ":/kits/package"},
            {"unity", Text::tr("Unity Table Importer"),
             Text::tr("Under Assets, these import each .btable as an asset."),
             embedded({"csharp/BattenTable.cs", "unity/BattenTableAsset.cs", "unity/BattenTableImporter.cs"})},
            {"unity-splines", Text::tr("Unity Splines Importer"),
             Text::tr("Under Assets, these import each .battenspline for Unity's Splines package."),
             embedded({"unity/BattenSplines.cs", "unity/BattenSplineImporter.cs", "unity/BattenMarker.cs"})},
            {"unreal", Text::tr("Unreal Editor Script"),
             Text::tr("Export Unreal spline points into the same folder, then choose the script in Unreal's Tools > "
                      "Execute Python Script."),
             embedded({"unreal/batten_splines.py"})},
            {"cpp", Text::tr("C++ Table Reader"), Text::tr("Include it, and batten::runtime::Table loads a .btable."),
             embedded({"cpp/batten_table.hpp"})},
            {"csharp", Text::tr("C# Table Reader"), Text::tr("In your project, Batten.Table.LoadFile loads a .btable."),
             embedded({"csharp/BattenTable.cs"})},
            {"javascript", Text::tr("JavaScript Table Reader"), Text::tr("Import Table from it to load a .btable."),
             embedded({"javascript/batten-table.mjs"})},
            // Godot compiles every .glsl as a whole shader, unless a file beside it says to keep it as it is.
            {"shaders", Text::tr("Shader Library"),
             Text::tr("Include the GLSL or the HLSL to sample a table on the GPU."), shaderLibraryResources(),
             embedded({"godot4/batten_spline.glsl.import"})},
            {"blender", Text::tr("Blender Add-on"),
             Text::tr("Install the archive from Blender's Preferences, under Add-ons, then tick Batten curves."),
             embedded({"blender/batten_curves.zip"})},
        };
    });
}

} // namespace batten::cli
