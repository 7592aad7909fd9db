// World files: caves as people write them, as a grid or as a column with one room on each line.
// docs/formats.md has the format.
//
// These files come from editors, spreadsheets and other people's programs. The reader accepts any
// layout that has only one meaning, and otherwise names the line and says how to mend it. A text
// becomes a cave in these steps, each of which has a file in src/store:
//
//   0. decode         turns the bytes into UTF-8.
//   1. world_line     cuts each line into words and symbols, and drops its comment.
//   2. world_text     sorts the lines into titles, a size, twists, veins and rows. It recognises
//                     them with world_headings, and asks world_settings and world_drawing which
//                     were meant as something else.
//   3. world_grid     checks that the rows are a rectangle of the symbols in world_symbols.
//   4. world_cave     checks the start, the goal and the veins, and builds the Cave.
//   5. world_notices  tells the player of each line that could have had another meaning.
//
// world_file takes these steps for one cave, and world_set first cuts a file into its caves.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/store/files.hpp"

#include <optional>
#include <vector>

namespace lair::store {

/// Reads one cave, or throws ParseError. If `notify` is given, it is told of doubtful lines, and
/// of gold that Hunt the Wumpus ignores. Messages number the lines from `first_line`.
Cave parse_world(std::string_view bytes, GameId game, Arrow arrow, const Notify& notify = {},
                 std::size_t first_line = 1);

inline constexpr std::size_t most_caves_in_set = 10'000;

/// Reads one cave, or several with blank lines between them, or throws ParseError. If no game is
/// given, the first cave decides it for them all.
std::vector<Cave> parse_worlds(std::string_view bytes, std::optional<GameId> game, Arrow arrow,
                               const Notify& notify = {});

/// These read a cave, or a set, from a file, and throw FileError. Each notice names the file, and
/// is given only once. At most ten of one kind are given.
Cave load_world(const Path& path, GameId game, Arrow arrow, const Notify& notify);
std::vector<Cave> load_worlds(const Path& path, std::optional<GameId> game, Arrow arrow,
                              const Notify& notify);

/// Tells whether a cave can be written as a column. Only a 4x4 cave of Monsters' World can, and
/// only if it has no twist, rock, gem or flood.
bool has_column_form(const Rules& rules);

/// Writes a cave's rooms, a row to a line, with `between` between the rooms of a row.
std::string format_grid(const Cave& cave, char between = ' ');

/// Writes a whole world file: the grid, under `twists:` and `vein:` lines if the cave is twisted.
/// Rock, a gem or a flood also makes a cave twisted.
std::string to_world_file(const Cave& cave);

} // namespace lair::store
