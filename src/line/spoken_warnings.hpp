// The answer to `warnings`: the clues that still matter, as a list that a listener can reason from.
#pragma once

#include "lair/play/attempt.hpp"
#include "lair/turn/open_warnings.hpp"

#include <optional>
#include <string>

namespace lair::line {

/// Words each open warning in a line, the nearest first. `touching` is the room that the player
/// asked about. Without one, the list ends with the number of hazards that are left, and with the
/// rooms that a step can reach.
std::string warnings_list(const turn::OpenWarnings& open, const Attempt& attempt,
                          std::optional<Room> touching = std::nullopt);

/// A line that names the rooms in which routine leaves the Wumpus. It is empty unless they are few,
/// or one shot is sure to hit them all.
std::string wumpus_line(const Knowledge& known);

} // namespace lair::line
