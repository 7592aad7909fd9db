// What the player knows, as lines of text.
#pragma once

#include "lair/core/knowledge.hpp"

#include <string>

namespace lair::line {

/// With the names of its columns and rows.
std::string labelled_map(const Knowledge& known);

/// As the classic dialogue shows it: Monsters' World has a bare grid.
std::string known_map(const Knowledge& known);

std::string map_legend(const Rules& rules);

/// The chance that each room kills, in percent.
std::string odds_map(const Knowledge& known);

} // namespace lair::line
