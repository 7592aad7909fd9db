// Turns the bytes of a file into UTF-8, however an editor or a spreadsheet saved them.
#pragma once

#include <string>
#include <string_view>

namespace lair::store {

/// Drops a byte-order mark, and converts the text if the mark says that it is UTF-16. Any other
/// bytes stay as they are. Throws ParseError if the UTF-16 is broken.
std::string decode_text(std::string_view bytes);

} // namespace lair::store
