// Why a move is sure, as data that `text` puts into words. A proof is a chain of links. Each link
// is one inference, with the clues that a reader needs in order to check it. For example:
//
//   1. OnlyPlace   A2 echoes one pit, and of its rooms only A3 is not yet clear. So A3 is a pit.
//   2. AllFound    B3 echoes one pit, which is A3. So its other rooms, B4 and C3, are clear.
//
// The odds decide *whether* a move is sure. A proof only explains a move that is known to be.
#pragma once

#include "lair/reason/moves.hpp"

#include <optional>
#include <vector>

namespace lair {

/// The kinds of inference, from the easiest to follow to the hardest. A room is "open" until it is
/// shown to be clear.
enum class Reason {
    Silence,   ///< A clue says that its rooms hold no hazard.
    OneWumpus, ///< Only one room can hold the Wumpus, so no pit is in that room.
    OnlyPlace, ///< A clue has just as many open rooms as it needs, so they are all deadly.
    AllFound,  ///< All the hazards of a clue are found, so its other rooms are clear.
    Overlap,   ///< One clue forces so many into a second that the second's other rooms are clear.
    Counting,  ///< Clues that share no room take up every hazard, so none is left for another room.
    Cases,     ///< No layout agrees with both the clues and the opposite of the claim.
};

/// One inference about the monsters or pits.
struct Link {
    Reason reason = Reason::Silence;
    /// The clues that the link cites, without the rooms that silence or an earlier link has shown
    /// clear. In Counting they are also without the rooms that were `found`, and need that many
    /// fewer.
    std::vector<Clue> clues{};
    RoomSet found{};  ///< The hazards, shown by earlier links, on which this one builds.
    RoomSet clear{};  ///< The rooms that this link shows to hold no monster or pit.
    RoomSet deadly{}; ///< The rooms that this link shows to hold one.
    /// In Overlap, this is how many hazards are forced into the shared rooms. In Cases about a
    /// clear room of a classic cave, it is the fewest hazards that the cave would need if one were
    /// in that room. Otherwise it is 0.
    int number = 0;
};

/// A proof has two parts: the links deal with the hazards, and the rest with the Wumpus.
struct Proof {
    Move move;
    std::vector<Link> links{}; ///< Each builds only on those before it.
    /// For a room, this is the clue that keeps the Wumpus out of it. For a shot, these are the
    /// clues that leave the Wumpus just the `wumpus_rooms`, once the pits that the links show are
    /// taken out.
    std::vector<Clue> about_wumpus{};
    RoomSet wumpus_rooms{};
};

/// The hardest reason that the proof uses. A proof that needs nothing but silence, yet puts the
/// warnings of two rooms together, ranks as OneWumpus.
Reason difficulty(const Proof& proof);

/// The simplest proof of any of the moves, and of equally simple ones that of the nearest move.
/// `sure` must not be empty. The searches have a budget, and settle for a longer proof when the
/// shortest costs too much to find.
Proof simplest_proof(const Knowledge& known, const SureMoves& sure);

/// The simplest proof of one move, which must be sure. A room need not be on the frontier.
Proof prove(const Knowledge& known, const Move& move);

/// Proves that the room holds a monster or a pit, which must be certain.
std::vector<Link> prove_hazard(const Knowledge& known, Room room);

/// Proves that the Wumpus is in one of the `wumpus_rooms`, which must be certain.
Proof prove_wumpus_rooms(const Knowledge& known, const RoomSet& wumpus_rooms);

} // namespace lair
