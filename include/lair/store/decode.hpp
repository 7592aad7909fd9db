// Text as Notepad saves it.
#pragma once

#include <string>
#include <string_view>

namespace lair::store {

/// Drops a byte-order mark, and turns UTF-16 that has one into UTF-8. Other bytes stay as they are.
/// Throws ParseError.
std::string decode_text(std::string_view bytes);

} // namespace lair::store
