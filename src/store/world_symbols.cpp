#include "store/world_symbols.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>

namespace lair::store {

std::optional<Tile> tile_of(std::string_view symbol, GameId game) {
    if (symbol.size() != 1) {
        return std::nullopt;
    }
    const char letter = lower(symbol.front());
    const bool is_other_symbol_for_empty = letter == 'o' || letter == '.' || letter == '-';
    if (is_other_symbol_for_empty) {
        return Tile::Empty;
    }
    // Gold is known in both games, because many a course draws it in a Wumpus's cave.
    const Traits& traits = traits_of(game);
    for (const Tile tile : {Tile::Empty, traits.hazard, traits.goal, Tile::Gold, Tile::Rock,
                            Tile::Flood, Tile::Gem}) {
        if (letter == lower(symbol_of(tile))) {
            return tile;
        }
    }
    return std::nullopt;
}

bool is_start_symbol(std::string_view symbol, GameId game) {
    if (symbol.size() != 1 || tile_of(symbol, game)) {
        return false;
    }
    const char letter = lower(symbol.front());
    return letter == 'a' || letter == lower(traits_of(game).start_symbol);
}

bool has_only_usual_symbols(std::string_view text, GameId game) {
    const Traits& traits = traits_of(game);
    const std::string usual{
        '0', 'O', '.', traits.start_symbol, symbol_of(traits.hazard), symbol_of(traits.goal)};
    return lower(text).find_first_not_of(lower(usual)) == std::string::npos;
}

std::string list_of_symbols(GameId game) {
    const Traits& traits = traits_of(game);
    const char hazard = symbol_of(traits.hazard);
    const char goal = symbol_of(traits.goal);
    if (traits.start_symbol == symbol_of(Tile::Empty)) {
        return fmt::format("{}, {} and 0", hazard, goal);
    }
    return fmt::format("{}, {}, {} and 0", traits.start_symbol, hazard, goal);
}

} // namespace lair::store
