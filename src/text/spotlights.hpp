// Which rooms the map lights for a move, and for one link of a proof.
#pragma once

#include "lair/reason/proof.hpp"
#include "lair/text/remark.hpp"

namespace lair::text {

/// Lights the room that a move enters, or a shot and the room that it is made from.
Spotlight spotlight_on(const Move& move);

/// Cites the clues of a link (one inference), and lights what follows from them. `cleared` are the
/// rooms that the link's sentence names as free of monsters or pits. They are some or all of
/// `link.clear`.
Spotlight spotlight_on(const Knowledge& known, const Link& link, const RoomSet& cleared);

} // namespace lair::text
