#include "app/cli/input_files.h"

#include "io/file_names.h"
#include "io/format.h"

#include <algorithm>

namespace batten::cli {
namespace {

bool isDocumentName(const QString& name) {
    return name.endsWith(".batten", Qt::CaseInsensitive);
}

bool isReadableName(const QString& name) {
    return name.contains('.') && io::findReader(name.section('.', -1)) != nullptr;
}

/// `below` is empty, or ends with a slash.
void gatherFiles(const QString& root, const QString& below, bool (*wanted)(const QString&), const QString& skipped,
                 std::vector<InputFile>& found) {
    namespace fs = std::filesystem;
    std::error_code failure;
    for (fs::directory_iterator entry(io::nativePath(root + below), failure);
         !failure && entry != fs::directory_iterator(); entry.increment(failure)) {
        const QString name = io::fromNativePath(entry->path().filename());
        const QString path = root + below + name;
        std::error_code gone;
        if (name.startsWith('.'))
            continue;
        if (entry->is_directory(gone)) {
            if (!entry->is_symlink(gone) && (skipped.isEmpty() || io::resolvedPath(path) != skipped))
                gatherFiles(root, below + name + '/', wanted, skipped, found);
        } else if (wanted(name) && !entry->is_other(gone)) {
            found.push_back({path, below + name});
        }
    }
}

std::vector<InputFile> filesInFolder(const QString& folder, bool (*wanted)(const QString&), const QString& skipped) {
    std::vector<InputFile> found;
    gatherFiles(folder.endsWith('/') ? folder : folder + '/', {}, wanted, skipped, found);
    std::ranges::sort(found, [](const InputFile& a, const InputFile& b) { return a.inFolder < b.inFolder; });
    return found;
}

} // namespace

std::vector<InputFile> documentsIn(const QString& folder) {
    return filesInFolder(folder, isDocumentName, {});
}

std::vector<InputFile> inputFiles(const QStringList& operands, const QString& output) {
    const QString skipped = output.isEmpty() ? output : io::resolvedPath(output);
    std::vector<InputFile> files;
    for (const QString& operand : operands) {
        if (!io::isFolder(operand)) {
            files.push_back({operand});
            continue;
        }
        std::vector<InputFile> found = filesInFolder(operand, isDocumentName, skipped);
        if (found.empty())
            found = filesInFolder(operand, isReadableName, skipped);
        if (found.empty())
            throw io::FileError(operand, Text::tr("this folder has no file that Batten reads"));
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

} // namespace batten::cli
