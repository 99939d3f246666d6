#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace batten::io {

/// "line 3, column 14", for a byte offset into `text`.
std::string describePlace(std::string_view text, std::size_t offset);

std::string_view trimmed(std::string_view text);
std::string asciiLower(std::string_view text);

/// Someone's text made fit for a message: in quotes, on one line and not too long.
std::string excerpt(std::string_view text);

/// A whole string as a number with a decimal point, in any locale. Infinities and NaN are numbers too.
std::optional<double> parseNumber(std::string_view text);
/// Or with a decimal comma, which some programs write by their locale. For formats in which it has no other meaning.
std::optional<double> parseLocalNumber(std::string_view text);

} // namespace batten::io
