#pragma once

#include "app/cli/input_files.h"
#include "app/cli/verb.h"
#include "io/format.h"

#include <functional>

namespace batten::cli {

/// Work on several files, on as many threads as `--jobs` allows.
class Batch {
public:
    /// Runs on any thread. An Error fails its own file only.
    using Work = std::function<void(std::size_t index, io::Notes& notes)>;

    static void declare(Arguments& arguments);
    /// For the files that were given, and those in any folders, except under the folder `output`.
    explicit Batch(const Arguments& arguments, const QString& output = {});
    Batch(const Arguments& arguments, std::vector<InputFile> inputs);

    const std::vector<InputFile>& inputs() const { return inputs_; }
    std::size_t size() const { return inputs_.size(); }
    const QString& file(std::size_t index) const { return inputs_[index].path; }

    /// Prints each file's notes and error in the order given, however the threads finish.
    Status run(const Work& work) const;

private:
    std::vector<InputFile> inputs_;
    std::size_t jobs_;
};

} // namespace batten::cli
