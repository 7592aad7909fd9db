// Text as editors really save it.
#pragma once

#include <string>
#include <string_view>

namespace lair::store {

/// Turns UTF-8, UTF-16 with a byte-order mark, or Latin-1 into UTF-8 without a mark.
/// Throws ParseError if the bytes are not text.
std::string decode_text(std::string_view bytes);

} // namespace lair::store
