// Reads the glossaries in assets/help. A line of one is "name|meaning", or else plain text. An
// entry may have several names, with commas between them.
#pragma once

#include <string>
#include <string_view>

namespace lair::line {

/// The whole glossary, with each entry written as "name: meaning".
std::string glossary_in_lines(std::string_view glossary);

/// The entries that have this name, written in the same way. The result is empty if there is none.
/// Case does not matter, nor does a plural's "s" or a leading "the".
std::string look_up(std::string_view glossary, std::string_view wanted);

} // namespace lair::line
