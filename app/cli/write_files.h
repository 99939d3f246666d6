#pragma once

#include "app/cli/verb.h"
#include "io/format.h"

#include <functional>

namespace batten::cli {

// What `bake` and `convert` share: each input is read, then written under the name that `-o` gives.

void declareWriting(Arguments& arguments, io::Content content);

/// Changes a scene between reading and writing. Runs on any thread.
using SceneStep = std::function<void(Scene&, io::Notes&)>;

Status writeFiles(const Arguments& arguments, io::Content content, io::ExportOptions options,
                  const SceneStep& step = {});

} // namespace batten::cli
