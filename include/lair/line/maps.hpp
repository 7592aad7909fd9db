// What the player knows, as lines of text.
#pragma once

#include "lair/core/knowledge.hpp"

#include <string>

namespace lair::line {

/// Monsters' World has the bare grid of the classic game. A hunt names its columns and rows.
std::string known_map(const Knowledge& known);

std::string_view map_legend(const Rules& rules);

/// The chance that each room kills, in percent.
std::string odds_map(const Knowledge& known);

} // namespace lair::line
