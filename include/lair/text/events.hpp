// What happened, in the words that all front ends use.
#pragma once

#include "lair/play/run.hpp"
#include "lair/text/remark.hpp"

#include <string>
#include <vector>

namespace lair::text {

/// One sentence for each thing that the player notices. `letters` are the keys in force for up,
/// down, left and right; by default the game's own.
std::vector<std::string> messages_for(const Rules& rules, const Event& event, Voice voice,
                                      std::string_view letters = {});

/// The game must be over. An Expedition's cave may have been won long before it was left.
std::string how_it_ended(const Attempt& attempt, Voice voice);

/// The warnings where the player stands, as if just entered.
Event standing(const Knowledge& known);

/// The name of the cave at a depth from 1, in a Descent or one that was entered in an Expedition.
std::string cave_name(const Run& run, int depth);

/// "Depth 2 of 7: the Root Cellars, 4x4 with 3 monsters."
std::string arrival(const Run& run);

} // namespace lair::text
