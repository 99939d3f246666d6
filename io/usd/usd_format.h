#pragma once

#include "io/format.h"

namespace batten::io {

/// The curves of a stage in USD's text form, with the text files that it refers to.
Reading readUsd(Source& source);

/// Curves, meshes, copies and cameras, with any images beside the file.
void writeUsd(const Target& target);

/// How to make text of a binary file or a package.
std::string usdConversionAdvice();

} // namespace batten::io
