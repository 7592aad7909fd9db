// The position that `lair odds` and `lair exercise` are asked about.
#pragma once

#include "app/arguments.hpp"
#include "lair/engine/game.hpp"
#include "lair/reason/odds.hpp"

namespace lair::app {

/// Starts a game in the cave that the arguments choose, and plays their --moves. Throws UsageError
/// if a move is unknown or ends the game, or if --why names a room outside the cave.
Game game_after_moves(const Arguments& arguments);

/// Works out the odds however long that takes. A game limits this work so as not to keep the player
/// waiting, but these commands are asked for the exact answer.
Odds exact_odds(const Knowledge& known);

} // namespace lair::app
