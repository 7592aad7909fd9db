// Checks that the rows of a world file make a grid, and gives each symbol its room. This is the
// third step from a text to a cave; lair/store/world_file.hpp lists them all.
//
// The symbols are checked first, then the shape, and last the size that the file states, if it
// states one. The order matters, since only the first fault is reported: a stray word also makes
// its row too long, but it is the word that its author needs to hear of.
#pragma once

#include "store/world_text.hpp"

namespace lair::store {

/// A grid of this game at its classic size may also be written as a column, with a room a line.
inline constexpr GameId column_game = GameId::Monsters;
inline constexpr Size column_size = traits_of(column_game).classic_size;

/// One room of the grid, as it was written.
struct GridCell {
    Room room;
    std::string symbol;
    std::size_t line = 0;
};

struct WorldGrid {
    Size size;
    std::vector<GridCell> cells; ///< There is one for each room, row by row from the top.
};

/// Throws ParseError unless the rows are a rectangle of known symbols, of a size that caves have.
WorldGrid read_grid(const WorldText& world, GameId game);

} // namespace lair::store
