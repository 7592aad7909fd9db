// The one table of the map's symbols. The rooms, the panel's legend and the help all read it.
#pragma once

#include "lair/core/action.hpp"
#include "lair/picture/art.hpp"
#include "lair/picture/board.hpp"

namespace lair::picture {

enum class Symbol {
    Player,
    Safe,
    Howl,
    Breeze,
    Stench,
    Unexplored,
    Risk,
    Monster,
    Pit,
    Wumpus,
    SlainWumpus,
    Lair,
    Gold,
    TakenGold,
    Gem,
    Water,
    Rock,
    KnownSafe,
    Chosen,
    NoWumpus,
    MarkedMonster,
    MarkedPit,
    MarkedWumpus,
    MarkedUnsure,
    MarkedSafe,
    Path,
    Fog,
    Tally,
    Group,
    Hatching,
    Cursor,
};

Span sign_of(Symbol symbol, Detail detail);

/// What is drawn in place of the sign, where there is room.
std::optional<Sprite> sprite_of(Symbol symbol);

/// The colour of a sprite in the plain look.
Ink ink_of(Sprite sprite);

/// Whether the board's rooms are large enough for that.
bool has_sprites(const Board& board, Look look);

Symbol warning_symbol(const Rules& rules);
/// Nothing for an empty room, or for no mark.
std::optional<Symbol> symbol_of(Tile tile);
std::optional<Symbol> symbol_of(Mark mark, const Rules& rules);

} // namespace lair::picture
