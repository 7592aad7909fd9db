// Proofs as sentences that a newcomer can check against the map.
#pragma once

#include "lair/reason/proof.hpp"
#include "lair/text/remark.hpp"

namespace lair::text {

/// One link about the monsters or pits. With a `room`, the link is told for that room's sake.
Remark explain(const Knowledge& known, const Link& link, std::optional<Room> room, Voice voice);

/// "A1, B2 and C3", or on a screen "the 14 lit rooms".
std::string rooms_named(const RoomSet& rooms, std::string_view conjunction, Voice voice);

/// "the howl in B1", "the howls in B1 and B2", or on a screen "the 9 lit howls".
std::string warnings_named(std::string_view warning, const RoomSet& rooms, Voice voice);

/// A remark for each link of a chain, and one in all for a short proof.
std::vector<Remark> explain(const Knowledge& known, const Proof& proof, Voice voice);

/// "The Wumpus is beside the stench in B2. Of the unexplored rooms, that leaves C2 and B3"
Remark explain_lairs(const Knowledge& known, const Proof& proof, Voice voice);

/// A whole proof as one remark. A screen has space only for the last link of a long chain.
Remark explain_at_once(const Knowledge& known, const Proof& proof, Voice voice);

} // namespace lair::text
