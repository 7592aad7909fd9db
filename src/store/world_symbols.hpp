// What the symbols in the grid of a world file stand for. Letters may be in either case.
#pragma once

#include "lair/core/rules.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace lair::store {

/// Returns the symbol with which Lair writes a tile.
constexpr char symbol_of(Tile tile) {
    return static_cast<char>(tile);
}

/// Returns what a room with this symbol holds, or nothing if the symbol is no tile of the game.
/// The symbols that only mark the start are not tiles.
std::optional<Tile> tile_of(std::string_view symbol, GameId game);

/// Tells whether a symbol marks the start and means nothing else: A (for "agent") in either game,
/// and P in Monsters' World.
bool is_start_symbol(std::string_view symbol, GameId game);

/// Tells whether a text consists only of the symbols that Lair itself writes in an untwisted cave,
/// and of O and the dot. Unlike a dash or a star, these are seldom part of a title.
bool has_only_usual_symbols(std::string_view text, GameId game);

/// Lists a game's symbols for an error message, such as "p, w and 0".
std::string list_of_symbols(GameId game);

} // namespace lair::store
