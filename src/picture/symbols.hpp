// The one table of the map's symbols. The rooms, the panel's legend and the help all read it.
#pragma once

#include "lair/core/action.hpp"
#include "lair/picture/art.hpp"
#include "lair/picture/board.hpp"

namespace lair::picture {

/// In the order of a legend.
enum class Symbol {
    Count,
    Settled,
    Overfull,
    Howl,
    Breeze,
    Stench,
    Risk,
    Group,
    Suspect,
    Deadly,
    KnownSafe,
    Chosen,
    Wrong,
    Right,
    NoWumpus,
    Monster,
    Pit,
    Wumpus,
    SlainWumpus,
    Lair,
    Gold,
    TakenGold,
    MarkedMonster,
    MarkedPit,
    MarkedWumpus,
    MarkedUnsure,
    MarkedSafe,
    Water,
    Rock,
    Gem,
    Player,
    Safe,
    Unexplored,
    Fog,
    Path,
    Tally,
    Cursor,
};

/// Its word if that is no wider than `width`, or else its short sign.
Span sign_of(Symbol symbol, int width);

/// What is drawn in place of the sign, if the board's rooms are large enough.
std::optional<Sprite> sprite_of(Symbol symbol, const Board& board, Look look);

/// The colour of a sprite in the plain look.
Ink ink_of(Sprite sprite);

/// What tells a vein's rooms apart without colour, in the vein's ink.
Span vein_cue(Vein vein);

Symbol warning_symbol(const Rules& rules);
/// Nothing for an empty room, or for no mark.
std::optional<Symbol> symbol_of(Tile tile);
std::optional<Symbol> symbol_of(Mark mark, const Rules& rules);

} // namespace lair::picture
