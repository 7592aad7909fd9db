// Why a move is sure, as data: each reason names the rooms that a reader needs to check it.
#pragma once

#include "lair/reason/clues.hpp"

#include <variant>
#include <vector>

namespace lair {

/// The witness is beside the room, and has no howl or breeze.
struct Silence {
    Room witness;
};

/// No two of the warnings share a suspect, so they take up every hazard, and none is in the room.
struct Counting {
    struct Need {
        Room warning;
        RoomSet suspects;
    };
    std::vector<Need> needs;

    RoomSet warnings() const {
        RoomSet rooms;
        for (const Need& need : needs) {
            rooms.insert(need.warning);
        }
        return rooms;
    }
};

/// With a hazard in the room, explaining these warnings would take more than there are.
struct Cases {
    RoomSet warnings;
    int needed = 0; ///< the one in the room included
};

/// The witness is beside the room and has no stench, or has a stench and is not beside it.
struct NoWumpus {
    Room witness;
};

struct RoomProof {
    Room room;
    std::variant<Silence, Counting, Cases> no_hazard;
    std::optional<NoWumpus> no_wumpus; ///< in a hunt
    /// The one lair that is left, if the count rests on there being no pit in it.
    std::optional<Room> wumpus_room;
};

/// Pits never come into it, because no warning tells one lair from another (see Clues).
struct ShotProof {
    Shot shot;
    RoomSet stenches; ///< the Wumpus is beside all of these,
    RoomSet fresh;    ///< and beside none of these,
    RoomSet lairs;    ///< which leaves these unvisited rooms, all in the arrow's flight
};

using Proof = std::variant<RoomProof, ShotProof>;

/// From the easiest to follow to the hardest.
enum class Difficulty { Silence, OneWumpus, Counting, Cases };

Difficulty difficulty(const Proof& proof);
Move proved_move(const Proof& proof);

/// The visited rooms whose warnings, or lack of them, the proof rests on.
RoomSet witnesses(const Proof& proof);

/// The simplest proof of a move, which must be sure.
Proof prove(const Knowledge& known, const Move& move);

} // namespace lair
