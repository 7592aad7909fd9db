// Measuring UTF-8 text, and breaking it into lines.
#pragma once

#include <string_view>
#include <vector>

namespace lair::text {

/// The length of the text in characters, not in bytes.
int width_of(std::string_view text);

/// Breaks the text at spaces and newlines into lines of at most `width` characters. The lines point
/// into the text, which must outlive them.
std::vector<std::string_view> wrap(std::string_view text, int width);

} // namespace lair::text
