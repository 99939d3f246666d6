#include "app/cli/outputs.h"

#include "io/file_names.h"

#include <QDir>
#include <QFileInfo>

namespace batten::cli {
namespace {

const io::Format& requireWriter(const QString& extension, io::Content content, std::optional<io::Engine> engine) {
    if (const io::Format* format = io::findWriter(extension, content, engine))
        return *format;
    if (const io::Format* other = io::findWriter(extension, content)) {
        throw UsageError(Text::tr("\".{0}\" is for {1}, not {2}", extension.toStdString(),
                                  io::engineLabel(other->dialects.front()), io::engineLabel(*engine)));
    }
    const bool otherVerb =
        io::findWriter(extension, content == io::Content::Table ? io::Content::Curves : io::Content::Table);
    throw UsageError(
        Text::tr("this command writes {0}, not \".{1}\"", io::writableExtensions(content), extension.toStdString()) +
        (otherVerb ? Text::tr("; use batten {0} for that", content == io::Content::Table ? "convert" : "bake") : ""));
}

} // namespace

void Outputs::declare(Arguments& arguments, io::Content content) {
    arguments.addOption({"o", "output"}, "OUT",
                        Text::tr("The file to write; with several inputs, a folder, made if need be."));
    arguments.addOption({"format"}, "EXT",
                        Text::tr("The type to write, if not the output's own: {0}.", io::writableExtensions(content)));
}

Outputs::Outputs(const Arguments& arguments, const std::vector<InputFile>& inputs, io::Content content,
                 std::optional<io::Engine> engine)
    : inputs_(inputs) {
    const QString output = QDir::fromNativeSeparators(arguments.text("output"));
    if (output.isEmpty())
        throw UsageError(Text::tr("say where to write, with -o"));
    const QFileInfo info(output);
    const bool namedAsFolder = io::isFolder(output) || output.endsWith('/');
    const bool toFolder = namedAsFolder || inputs.size() > 1 || !inputs.front().inFolder.isEmpty();
    if (toFolder && !namedAsFolder && !arguments.has("format") && io::findWriter(info.suffix(), content, engine)) {
        throw UsageError(
            Text::tr("with several inputs, -o names a folder and --format picks the type, such as: -o out --format={0}",
                     info.suffix().toStdString()));
    }

    QString extension = toFolder ? QString(content == io::Content::Table ? "btable" : "batten") : info.suffix();
    if (arguments.has("format"))
        extension = arguments.text("format").section('.', -1).toLower();
    format_ = &requireWriter(extension, content, engine);
    for (const InputFile& input : inputs) {
        const QString subfolder = input.inFolder.left(input.inFolder.lastIndexOf('/') + 1);
        const QString name = subfolder + QFileInfo(input.path).completeBaseName() + '.' + extension;
        paths_.push_back(toFolder ? QDir(output).filePath(name) : output);
        claims_.protect(input.path);
    }
    try {
        for (std::size_t i = 0; i < inputs.size(); ++i)
            claims_.claim(paths_[i], inputs[i].path);
    } catch (const Error& clash) {
        throw UsageError(Text::tr("{0}; nothing was written", clash.what()));
    }
    if (toFolder)
        io::makeFolder(output);
}

io::Exported Outputs::save(std::size_t index, const Scene& scene, const io::ExportOptions& options,
                           const io::OutputFiles::Guard& guard) {
    if (inputs_[index].inFolder.contains('/'))
        io::makeFolder(paths_[index].section('/', 0, -2));
    return io::save(scene, paths_[index], *format_, options, {}, io::OutputFiles::Mode::Write,
                    [&](const QString& path) {
                        guard(path);
                        claims_.claim(path, inputs_[index].path);
                    });
}

} // namespace batten::cli
