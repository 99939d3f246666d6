#pragma once

#include "app/cli/input.h"
#include "app/cli/input_files.h"
#include "app/cli/verb.h"
#include "app/cli/written.h"
#include "io/output_claims.h"

namespace batten::cli {

/// The documents that `export` works on: those named, and those in any folders.
std::vector<InputFile> documentsToExport(const Arguments& arguments);

/// Writing the targets of documents, once or again and again.
class ExportRun {
public:
    struct Job {
        InputFile document;
        Scene scene; ///< Empty until it is read, or if it cannot be.
        bool due = true;
    };

    /// `progress` may cancel the writing.
    explicit ExportRun(const Arguments& arguments, Progress progress = {});

    // These two work on the jobs that are due, and print as they go.
    Status read(std::vector<Job>& jobs) const;
    /// Throws an Error, having written nothing, if the targets of any of the jobs clash.
    Status write(const std::vector<Job>& jobs) const;

private:
    Written writeOne(const Job& job, std::size_t target, io::OutputClaims& claims) const;

    const Arguments& arguments_;
    Progress progress_;
    Input input_;
    bool watching_;
    bool onlyChanged_;
    bool allowOutside_;
};

/// `export --watch`. Returns once the process is asked to stop.
Status watchAndExport(const Arguments& arguments);

} // namespace batten::cli
