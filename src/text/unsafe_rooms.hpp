// What Lair says of a room that is not safe: the proof that it kills, or else its chances.
#pragma once

#include "lair/reason/verdict.hpp"
#include "lair/text/remark.hpp"

#include <optional>
#include <vector>

namespace lair::text {

/// Tells in steps why a room certainly holds a hazard or the Wumpus: "B2 holds a monster. The howl
/// in B1 needs a monster, and only B2 is left." If neither is certain, it tells the room's chances,
/// and the outlook must then have odds.
std::vector<Remark> why_not_safe(const Knowledge& known, const Outlook& outlook, Room room,
                                 Voice voice, ProofLength length);

/// Tells the same in one remark, if the move entered a room that was certain death.
std::optional<Remark> why_fatal(const Knowledge& known, const Judgement& judgement, Voice voice,
                                ProofLength length);

} // namespace lair::text
