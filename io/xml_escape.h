#pragma once

#include <string>

namespace batten::io {

/// Fit for an attribute or an element. XML has no way to hold most control characters.
std::string escapedForXml(const std::string& text);

} // namespace batten::io
