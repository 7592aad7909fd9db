// What a sighted player reads off the map at a glance, as lists. An item is a line.
#pragma once

#include "lair/play/attempt.hpp"

#include <string>

namespace lair::line {

/// The unexplored rooms that are seen to kill, or that the player has marked so.
RoomSet held_deadly(const Attempt& attempt);

/// Each warning and tally that still matters, with the rooms that silence has not cleared. It
/// makes no other inference, so it is no help.
std::string open_warnings(const Attempt& attempt);

/// The risk of every open room, safest first, and of the best shot.
std::string odds_list(const Knowledge& known);

} // namespace lair::line
