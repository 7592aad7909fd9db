// Says what is doubtful in a world file that was read as a sound cave. This is the last step from
// a text to a cave; lair/store/world_file.hpp lists them all.
//
// Some lines have a usual meaning and a less likely one. The reader takes the usual one, and tells
// the player so, since the other would give a different cave.
#pragma once

#include "lair/store/files.hpp"
#include "store/world_text.hpp"

namespace lair::store {

void tell_of_doubts(const WorldText& world, GameId game, const Notify& notify);

} // namespace lair::store
