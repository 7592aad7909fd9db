// Says what the player can see to be in a room: a hazard, the goal, rock or a gem.
#pragma once

#include "picture/motion.hpp"
#include "picture/symbols.hpp"

namespace lair::picture {

/// What can be seen to be in the room, if anything.
std::optional<Symbol> contents_of(const View& view, Room room);

/// What the end of the game leaves in the player's room, in place of its warnings: the gold that
/// was found, or the Wumpus that a missed shot has woken. Any other room has no such thing.
std::optional<Symbol> ending_in(const View& view, Room room);

} // namespace lair::picture
