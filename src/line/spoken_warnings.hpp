// The answer to `warnings`: the clues that still matter, as a list that a listener can reason from.
#pragma once

#include "lair/play/attempt.hpp"
#include "lair/turn/open_warnings.hpp"

#include <optional>
#include <string>

namespace lair::line {

/// Gives a line to each warning that is open (it still says something about an unexplored room),
/// the nearest first. `touching` is the room that the player asked about, if any. If they asked
/// about none, the list ends with the number of hazards that are left, and with the rooms that a
/// step can reach.
std::string warnings_list(const turn::OpenWarnings& open, const Attempt& attempt,
                          std::optional<Room> touching = std::nullopt);

/// A line that names the rooms where the Wumpus may be, as far as routine (reasoning from one clue
/// at a time) shows. The line is given if the rooms are few, or if one shot passes through them
/// all. Otherwise it is empty.
std::string wumpus_line(const Knowledge& known);

} // namespace lair::line
