// The moves that matter: a step into the unknown, or the shot.
#pragma once

#include "lair/reason/clues.hpp"

#include <variant>
#include <vector>

namespace lair {

/// All the moves that cannot fail.
struct SureMoves {
    RoomSet rooms;
    std::vector<Shot> shots;

    bool empty() const { return rooms.empty() && shots.empty(); }
};

inline bool is_shot(const Move& move) {
    return std::holds_alternative<Shot>(move);
}

/// The room that is entered, or that the shot is made from.
Room place_of(const Move& move);

bool is_sure(const Rules& rules, const Move& move, const Dangers& dangers);
SureMoves sure_moves(const Knowledge& known, const Dangers& dangers);

/// The shots from visited rooms that pass through every one of `wumpus_rooms`.
std::vector<Shot> sure_shots(const Knowledge& known, const RoomSet& wumpus_rooms);

/// The shot, of at least one, with the shortest walk to it.
Shot nearest_shot(const Knowledge& known, const std::vector<Shot>& shots);

/// Every move. Shots come first, because at equal risk a shot that does not fail has won, and a
/// step has not yet.
std::vector<Move> open_moves(const Knowledge& known);

} // namespace lair
