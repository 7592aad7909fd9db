// The lines of a world file, sorted into titles, a size, twists, veins and the rows of the grid.
#pragma once

#include "lair/core/rules.hpp"

#include <optional>
#include <string>
#include <vector>

namespace lair::store {

/// A line that is more than blanks and a comment.
struct WorldLine {
    std::size_t number = 0;
    std::vector<std::string> words; ///< as written, between the separators
    /// The characters of the words. One that is not ASCII is several bytes long.
    std::vector<std::string> symbols;
    /// For each cell between commas, semicolons or tabs, whether anything is in it.
    std::vector<bool> filled;
};

struct StatedSize {
    std::size_t line = 0;
    Size size;
};

struct WorldText {
    std::vector<WorldLine> rows; ///< at least one
    std::vector<WorldLine> titles;
    std::optional<StatedSize> size;
    std::optional<Twists> twists; ///< nothing without a `twists:` line
    std::size_t twists_line = 0;
    std::optional<std::size_t>
        title_with_twists;        ///< the first that may have been meant as that line
    std::vector<WorldLine> veins; ///< whose words are the names of their rooms
};

/// What a symbol stands for in a game, in either case. The start's symbols are not among them.
std::optional<Tile> tile_of(std::string_view symbol, GameId game);
bool is_start_symbol(std::string_view symbol, GameId game);

/// "p, w and 0"
std::string symbols_of(GameId game);

/// Throws ParseError.
WorldText read_world_text(std::string_view text, GameId game, std::size_t first_line = 1);

/// What a line of a set of caves is.
enum class LineKind { Blank, Comment, Heading, Row };
LineKind kind_of(std::string_view text);

} // namespace lair::store
