// The part of a proof that is about the Wumpus, as sentences.
#pragma once

#include "lair/reason/proof.hpp"
#include "lair/text/remark.hpp"

#include <string>

namespace lair::text {

/// Tells how a clue keeps the Wumpus out of a room that was just shown to hold no pit: "B2 has no
/// stench, so the Wumpus is not in C2 either."
std::string why_no_wumpus_in(Room room, const Clue& clue);

/// Tells why the Wumpus must be in the proof's `wumpus_rooms`: "The Wumpus is beside the stench in
/// B2. Of the unexplored rooms, that leaves C2 and B3". The caller ends the last sentence, with a
/// full stop or with what follows from it.
Remark where_the_wumpus_is(const Knowledge& known, const Proof& proof, Voice voice);

} // namespace lair::text
