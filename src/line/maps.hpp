// What the player knows of a cave, drawn as a grid of characters. Each grid ends with a line end.
#pragma once

#include "lair/core/knowledge.hpp"

#include <string>

namespace lair::line {

/// The map with the letters of its columns and the numbers of its rows.
std::string labelled_map(const Knowledge& known);

/// The map of the classic dialogue: labelled in Hunt the Wumpus, and bare in Monsters' World.
std::string classic_map(const Knowledge& known);

/// One line that explains the symbols of either map.
std::string map_legend(const Knowledge& known);

/// A labelled grid of the chance that each unexplored room kills, in percent.
std::string odds_map(const Knowledge& known);

} // namespace lair::line
