// Sorts the lines of a world file into titles, a size, twists, veins and the rows of the grid.
// This is the second step from a text to a cave; lair/store/world_file.hpp lists them all.
//
// The `twists:` and `vein:` lines may stand anywhere. A size and titles stand above the grid, so
// the first line that is none of these begins the grid, and every other line after it is a row.
// Whether the rows make a sound grid is left to the next step, in world_grid.hpp.
#pragma once

#include "lair/core/rules.hpp"
#include "store/world_line.hpp"

#include <optional>

namespace lair::store {

/// A line above the grid that gives its size.
struct SizeLine {
    std::size_t number = 0;
    Size size;

    /// Courses differ on whether the rows or the columns come first, so either order will do.
    bool allows(Size grid) const { return size == grid || size == Size{grid.height, grid.width}; }
};

struct TwistsLine {
    std::size_t number = 0;
    Twists twists; ///< This is empty if the line is there only to allow rock, floods or gems.
};

struct VeinLine {
    std::size_t number = 0;
    std::vector<std::string> rooms; ///< These are as written, and may not be names of rooms.
};

/// The lines of one cave, sorted by what they are.
struct WorldText {
    WorldLines titles;
    WorldLines comments; ///< The lines that are only a comment, with their # signs as symbols.
    std::optional<SizeLine> size_line;
    std::optional<TwistsLine> twists_line;
    std::vector<VeinLine> vein_lines;
    WorldLines rows; ///< There is at least one.
};

/// Sorts the lines of a decoded text, the first of which has the number `first_line`. Throws
/// ParseError if the text holds nothing like a grid.
WorldText read_world_text(std::string_view text, GameId game, std::size_t first_line);

} // namespace lair::store
