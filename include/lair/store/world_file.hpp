// World files: caves as people write them, in a grid or a column.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/store/files.hpp"
#include <optional>
#include <vector>

namespace lair::store {

/// Tells `notify`, if there is one, of doubtful titles, and of gold that Hunt the Wumpus ignores.
/// Throws ParseError.
Cave parse_world(std::string_view bytes, GameId game, Arrow arrow, const Notify& notify = {},
                 std::size_t first_line = 1);

inline constexpr std::size_t most_caves_in_set = 10'000;

/// One cave, or several with blank lines between them. With no game, it is that of the first cave.
std::vector<Cave> parse_worlds(std::string_view bytes, std::optional<GameId> game, Arrow arrow,
                               const Notify& notify = {});

/// The notices name the file, and none is told twice. These throw FileError.
Cave load_world(const Path& path, GameId game, Arrow arrow, const Notify& notify);
std::vector<Cave> load_worlds(const Path& path, std::optional<GameId> game, Arrow arrow,
                              const Notify& notify);

/// Only the plain 4x4 Monsters' World can be written as a column.
bool has_column_form(const Rules& rules);

/// The grid, under its `twists:` and `vein:` lines if the cave is twisted.
std::string to_world_file(const Cave& cave);

} // namespace lair::store
