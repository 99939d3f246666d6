#include "app/cli/write_files.h"

#include "app/cli/batch.h"
#include "app/cli/input.h"
#include "app/cli/outputs.h"
#include "app/cli/written.h"
#include "io/assets/asset_paths.h"
#include "io/assets/used_files.h"
#include "io/save.h"
#include "io/targets/export_targets.h"

namespace batten::cli {
namespace {

std::optional<io::Engine> chosenEngine(const Arguments& arguments) {
    if (!arguments.has("engine"))
        return std::nullopt;
    const auto engine = io::findEngine(arguments.text("engine").toStdString());
    if (!engine)
        arguments.failExpecting("engine", Text::tr("one of {0}", io::engineNames()));
    return engine;
}

} // namespace

void declareWriting(Arguments& arguments, io::Content content) {
    Outputs::declare(arguments, content);
    arguments.addOption({"engine"}, "NAME",
                        Text::tr("Write in this engine's axes, units and dialect: {0}.", io::engineNames()));
    Batch::declare(arguments);
    Input::declare(arguments);
}

Status writeFiles(const Arguments& arguments, io::Content content, io::ExportOptions options, const SceneStep& step) {
    options.engine = chosenEngine(arguments);
    const Batch batch(arguments, arguments.text("output"));
    const Input input(arguments);
    Outputs outputs(arguments, batch.inputs(), content, options.engine);

    std::vector<std::optional<Written>> written(batch.size());
    const Status status = batch.run([&](std::size_t index, io::Notes& notes) {
        io::Loaded loaded = input.loadWhole(batch.file(index));
        const io::OutputFiles::Guard keepAssets = io::assetGuard(loaded.scene);
        if (input.narrow(loaded.scene, batch.file(index)))
            io::dropTargets(loaded.scene.settings);
        notes = loaded.notes;
        if (step)
            step(loaded.scene, notes);
        io::Exported exported = outputs.save(index, loaded.scene, options, keepAssets);
        notes.insert(notes.end(), exported.notes.begin(), exported.notes.end());
        exported.notes = notes;
        written[index] = {batch.file(index), outputs.path(index), std::move(exported)};
        if (options.withMeshes)
            written[index]->uses = io::usedFiles(loaded.scene);
    });

    std::vector<Written> all;
    for (std::optional<Written>& one : written) {
        if (one)
            all.push_back(std::move(*one));
    }
    printWritten(all, arguments.has("json"));
    return status;
}

} // namespace batten::cli
