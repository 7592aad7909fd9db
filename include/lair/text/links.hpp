// One link of a proof, as a sentence.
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

} // namespace lair::text
