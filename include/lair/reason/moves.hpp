// The moves that can win or lose a game: a step into an unvisited room, or a shot. A walk through
// visited rooms risks nothing and tells nothing, so the reasoning leaves it out.
#pragma once

#include "lair/reason/clues.hpp"

#include <variant>
#include <vector>

namespace lair {

/// All the moves that cannot fail.
struct SureMoves {
    RoomSet rooms;           ///< Safe rooms beside visited ones.
    std::vector<Shot> shots; ///< Shots from visited rooms that must hit.

    bool empty() const { return rooms.empty() && shots.empty(); }
};

inline bool is_shot(const Move& move) {
    return std::holds_alternative<Shot>(move);
}

/// The room that is entered, or that the shot is made from.
Room place_of(const Move& move);

/// Whether the move cannot fail, if danger lies only where `dangers` allows.
bool is_sure(const Rules& rules, const Move& move, const Dangers& dangers);

/// Those of the open_moves() that cannot fail, if danger lies only where `dangers` allows.
SureMoves sure_moves(const Knowledge& known, const Dangers& dangers);

/// The shots from visited rooms that pass through every one of `wumpus_rooms`.
std::vector<Shot> sure_shots(const Knowledge& known, const RoomSet& wumpus_rooms);

/// The shot with the shortest walk to it. `shots` must not be empty.
Shot nearest_shot(const Knowledge& known, const std::vector<Shot>& shots);

/// Every move that is open to the player, with the rooms taken column by column. Shots come before
/// steps, because at equal risk a shot that does not fail has won, and a step has not yet.
std::vector<Move> open_moves(const Knowledge& known);

} // namespace lair
