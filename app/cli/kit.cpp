#include "app/cli/console.h"
#include "app/cli/kits.h"
#include "app/cli/verb.h"
#include "io/json/json_writer.h"

#include <fmt/ranges.h>

namespace batten::cli {
namespace {

std::string kitNames() {
    QStringList names;
    for (const Kit& kit : kits())
        names.append(kit.name);
    return names.join(", ").toStdString();
}

void declareKit(Arguments& arguments) {
    arguments.addOption({"o", "output"}, "FOLDER",
                        Text::tr("The folder to write into, made if need be. NAME is one of {0}.", kitNames()));
}

Status runKit(const Arguments& arguments) {
    const auto kit = std::ranges::find(kits(), arguments.operands().join(' ').toLower(), &Kit::name);
    if (kit == kits().end())
        throw UsageError(Text::tr("name one of {0}", kitNames()));
    const QString folder = arguments.text("output");
    if (folder.isEmpty())
        throw UsageError(Text::tr("say where to write, with -o"));
    kit->saveIn(folder);

    std::vector<std::string> paths;
    for (const QString& path : kit->pathsIn(folder))
        paths.push_back(path.toStdString());
    io::Sink out = standardOutput();
    if (arguments.has("json"))
        io::JsonWriter(out).value(paths);
    else
        out.print("{}\n{}\n", fmt::join(paths, "\n"), kit->advice);
    out.flush();
    return Status::Done;
}

} // namespace

Verb kitVerb() {
    return {"kit", "NAME -o FOLDER", Text::tr("Write a runtime reader, an importer or the Blender add-on"), declareKit,
            runKit};
}

} // namespace batten::cli
