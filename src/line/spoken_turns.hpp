// Tells what came of a turn, in as few words as will do: one turn may walk through many rooms.
#pragma once

#include "lair/line/console.hpp"
#include "lair/turn/referee.hpp"

namespace lair::line {

/// The monsters or pits that the map shows because routine (reasoning from one clue at a time) has
/// proved them. Those that a stone or a charm found are left out, since they have messages of their
/// own.
RoomSet proved_hazards(const Run& run);

/// Tells a turn that has been played on `run`. `proved_before` is what proved_hazards() returned
/// before the turn, so that only the new ones are named.
void tell_turn(const turn::Turn& turn, const Run& run, const RoomSet& proved_before,
               Console& console);

} // namespace lair::line
