// What the two simple proofs show, with no counting: silence, and that there is one Wumpus.
#pragma once

#include "lair/core/knowledge.hpp"

#include <variant>
#include <vector>

namespace lair {

/// A decision that matters: an unvisited room to enter, or a shot.
using Move = std::variant<Room, Shot>;

/// Where danger may still be.
struct Clues {
    RoomSet suspects; ///< may hold a monster or a pit
    /// May hold the Wumpus. Each is beside every stench and no other visited room, so all have the
    /// same visited neighbours, and whatever is true of one is true of the others.
    RoomSet lairs;

    RoomSet safe_among(const RoomSet& rooms) const { return rooms - suspects - lairs; }

    /// Both sets of facts at once.
    friend Clues operator&(const Clues& a, const Clues& b) {
        return {a.suspects & b.suspects, a.lairs & b.lairs};
    }
};

Clues read_clues(const Knowledge& known);

/// The shots from visited rooms that pass through every one of `lairs`.
std::vector<Shot> sure_shots(const Knowledge& known, const RoomSet& lairs);

/// The shot, of at least one, with the shortest walk to it.
Shot nearest_shot(const Knowledge& known, const std::vector<Shot>& shots);

/// Every move that can be made after a walk through visited rooms. Shots come first, because at
/// equal risk a shot that does not fail has won, and a step has not yet.
std::vector<Move> open_moves(const Knowledge& known);

} // namespace lair
