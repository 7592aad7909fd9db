// Builds the cave that a checked grid describes, and refuses one that breaks the game's rules.
// This is the fourth step from a text to a cave; lair/store/world_file.hpp lists them all.
//
// The start must be in the game's own corner, and there must be just one goal. The rock then gives
// the map, the veins are laid on the map, and the hazards, gems and floods are counted.
#pragma once

#include "lair/engine/cave.hpp"
#include "store/world_grid.hpp"

namespace lair::store {

/// Throws ParseError.
Cave build_cave(const WorldText& world, const WorldGrid& grid, GameId game, Arrow arrow);

} // namespace lair::store
