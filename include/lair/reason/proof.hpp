// Why a move is sure, as data: a chain of links, each with the clues that a reader needs to check
// it.
#pragma once

#include "lair/reason/moves.hpp"

#include <optional>
#include <vector>

namespace lair {

/// From the easiest to follow to the hardest.
enum class Reason {
    Silence,   ///< a clue says that its rooms hold none
    OneWumpus, ///< only one room can hold the Wumpus, so no pit is in it
    OnlyPlace, ///< a clue has just as many open rooms as it needs
    AllFound,  ///< a clue has all its hazards
    Overlap,   ///< the first clue forces so many into the second that the second has all it holds
    Counting,  ///< clues that share no room take up every hazard
    Cases,     ///< no layout agrees with the clues and the opposite of the claim
};

/// One inference about the monsters or pits.
struct Link {
    Reason reason = Reason::Silence;
    /// Without the rooms that silence or an earlier link has shown clear. In Counting they are
    /// also without the rooms that were `found`, and need that many fewer.
    std::vector<Clue> clues{};
    RoomSet found{}; ///< hazards shown by earlier links, on which this one builds
    RoomSet clear{}; ///< shown to hold no monster or pit
    RoomSet deadly{};
    /// In Overlap, how many are forced into the shared rooms. In Cases about a clear room, the
    /// fewest hazards that a hazard there would take, or 0 if no number would do.
    int number = 0;
};

struct Proof {
    Move move;
    std::vector<Link> links{}; ///< each builds only on those before it
    /// For a room, the clue that keeps the Wumpus out of it. For a shot, the clues that leave it
    /// just the `wumpus_rooms`, once the pits that the links show are taken out.
    std::vector<Clue> about_wumpus{};
    RoomSet wumpus_rooms{};
};

/// The hardest reason that the proof uses. Putting two rooms' warnings together is OneWumpus.
Reason difficulty(const Proof& proof);

/// The simplest proof of any of the moves, of which there is at least one; of equals, the nearest.
/// The searches are bounded, and settle for a longer proof when the shortest costs too much.
Proof simplest_proof(const Knowledge& known, const SureMoves& sure);

/// The simplest proof of a move, which must be sure. A room need not be on the frontier.
Proof prove(const Knowledge& known, const Move& move);

/// Why a room that certainly holds a monster or a pit does.
std::vector<Link> prove_hazard(const Knowledge& known, Room room);

/// Why the Wumpus can only be in the `wumpus_rooms`, which must include all where it can be.
Proof prove_wumpus_rooms(const Knowledge& known, const RoomSet& wumpus_rooms);

} // namespace lair
