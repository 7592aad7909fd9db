// Which rooms the map lights for a move, and for one link of a proof.
#pragma once

#include "lair/reason/proof.hpp"
#include "lair/text/remark.hpp"

namespace lair::text {

/// Lights the room that a move enters, or a shot and the room that it is made from.
Spotlight spotlight_on(const Move& move);

/// Lights a link's clues and what follows from them. `cleared` are those of the link's clear rooms
/// that its sentence names.
Spotlight spotlight_on(const Knowledge& known, const Link& link, const RoomSet& cleared);

} // namespace lair::text
