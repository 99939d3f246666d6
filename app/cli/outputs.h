#pragma once

#include "app/cli/arguments.h"
#include "app/cli/input_files.h"
#include "io/output_claims.h"
#include "io/save.h"

namespace batten::cli {

/// The file that `-o` and `--format` give each input. What was found in a folder keeps its subfolder.
class Outputs {
public:
    static void declare(Arguments& arguments, io::Content content);
    /// Clashes between outputs, or with an input, are refused here with a UsageError.
    Outputs(const Arguments& arguments, const std::vector<InputFile>& inputs, io::Content content,
            std::optional<io::Engine> engine = {});

    const QString& path(std::size_t index) const { return paths_[index]; }
    /// Safe on any thread. A file that goes beside an output, such as a .mtl, is known only now: its clash fails this
    /// one input, and replaces nothing.
    io::Exported save(std::size_t index, const Scene& scene, const io::ExportOptions& options,
                      const io::OutputFiles::Guard& guard);

private:
    std::vector<InputFile> inputs_;
    std::vector<QString> paths_;
    const io::Format* format_ = nullptr;
    io::OutputClaims claims_;
};

} // namespace batten::cli
