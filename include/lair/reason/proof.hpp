// Why a move is sure, as data that `text` puts into words. A proof is a chain of links. Each link
// is one inference, with the clues that a reader needs in order to check it. For example:
//
//   1. OnlyPlace   A2 echoes one pit, and of its rooms only A3 is not yet clear. So A3 is a pit.
//   2. AllFound    B3 echoes one pit, which is A3. So its other rooms, B4 and C3, are clear.
//
// The odds decide *whether* a move is sure. A proof only explains a move that is known to be.
#pragma once

#include "lair/reason/hub.hpp"
#include "lair/reason/moves.hpp"

#include <optional>
#include <vector>

namespace lair {

/// The kinds of inference, from the easiest to follow to the hardest. A room is "clear" once it is
/// shown to hold no monster or pit, and a hazard is "found" once its room is known.
enum class Reason {
    Silence,   ///< A clue says that its rooms hold no hazard.
    OneWumpus, ///< Only one room can hold the Wumpus, so no pit is in that room.
    OnlyPlace, ///< A clue needs a hazard in each of its rooms that is not clear.
    AllFound,  ///< All the hazards of a clue are found, so its other rooms are clear.
    Overlap,   ///< One clue puts all of another's hazards in rooms they share, so clears the rest.
    Hub,       ///< Two or three clues together fill another, the hub. See hub.hpp.
    Counting,  ///< Clues that share no room take up every hazard, so none is left for another room.
    Cases,     ///< Supposing the opposite of the claim leaves no layout that fits the clues.
};

/// One inference about the monsters or pits.
struct Link {
    Reason reason = Reason::Silence;
    /// The clues that the link cites, without the rooms that silence or an earlier link has shown
    /// clear. In Counting, each also leaves out the hazards that were `found`, both from its rooms
    /// and from the number that it needs. In Hub, each leaves out all the hazards that are known
    /// in the same way, and the hub is the last clue.
    std::vector<Clue> clues{};
    RoomSet found{};  ///< The hazards, shown by earlier links, on which this one builds.
    RoomSet clear{};  ///< The rooms that this link shows to hold no monster or pit.
    RoomSet deadly{}; ///< The rooms that this link shows to hold one.
    /// A number for the link's sentence, which is 0 except in these two kinds of link:
    /// - In Overlap, it is how many hazards must lie in the rooms that the two clues share.
    /// - In Cases that clear a room of a classic cave, it is how many hazards the cave would need
    ///   at least, if one of them were in that room.
    int number = 0;
    Forced forced = Forced::Hazards; ///< In Hub, this is what the other clues force into the hub.
};

/// A proof has two parts: the links deal with the hazards, and the rest with the Wumpus.
struct Proof {
    Move move;
    std::vector<Link> links{}; ///< Each builds only on those before it.
    /// For a room, this is the clue that keeps the Wumpus out of it. For a shot, these are the
    /// clues that narrow down where the Wumpus is. The links show pits in some of the rooms that
    /// those clues allow, and the rest are the `wumpus_rooms`.
    std::vector<Clue> about_wumpus{};
    RoomSet wumpus_rooms{};
};

/// The hardest reason that the proof uses. A proof that needs nothing but silence, yet puts the
/// warnings of two rooms together, counts as OneWumpus.
Reason difficulty(const Proof& proof);

/// The hardest kind of hub step that a proof may use. The generators of the ranks below Sage judge
/// a cave by its proofs, and their released seeds depend on stopping at the overlap.
enum class HardestStep { Overlap, Hub };

/// The simplest proof of any of the moves. If several are equally simple, a shot is preferred to a
/// room, and then the nearer move. `sure` must not be empty. The searches have a budget, and settle
/// for a longer proof when the shortest costs too much to find.
Proof simplest_proof(const Knowledge& known, const SureMoves& sure,
                     HardestStep hardest = HardestStep::Hub);

/// The simplest proof of one move, which must be sure. A room need not be beside a visited one.
Proof prove(const Knowledge& known, const Move& move);

/// Proves that the room holds a monster or a pit, which must be certain.
std::vector<Link> prove_hazard(const Knowledge& known, Room room);

/// Proves that the Wumpus is in one of the `wumpus_rooms`, which must be certain.
Proof prove_wumpus_rooms(const Knowledge& known, const RoomSet& wumpus_rooms);

} // namespace lair
