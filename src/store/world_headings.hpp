// Recognises the lines of a world file that are not rows of its grid: a size, a title, the
// `twists:` line and the `vein:` lines. world_text.cpp sorts the lines by asking these questions.
//
// Titles are the hard part, because nothing marks them. A mistyped row must be reported, and must
// not be skipped as a title, so a line is a title only if it has a real word and does not look
// like the rows below it.
#pragma once

#include "lair/core/rules.hpp"
#include "store/world_line.hpp"

#include <optional>

namespace lair::store {

/// Reads a line such as "4", "6 4" or "6x4". Returns nothing for any other line.
std::optional<Size> size_in(const WorldLine& line);

/// Reads a `twists:` line, and returns nothing for any other line. Throws ParseError if the line
/// names an unknown twist.
std::optional<Twists> twists_in(const WorldLine& line);

/// Returns the words after `vein:`, which should name rooms, or nothing for any other line.
std::optional<std::vector<std::string>> vein_rooms_in(const WorldLine& line);

/// Tells whether a word has two or more letters, and is not just a run of the game's
/// symbols. "Week" is such a word, and "P0MG" is not.
bool is_real_word(const std::string& word, GameId game);

/// Tells whether a line above the grid is a title. `sample_row` shows how the rows are written.
bool is_title(const WorldLine& line, const WorldLine& sample_row, GameId game);

} // namespace lair::store
