// Random layouts, and the small changes by which a search moves among them. The order of the draws
// decides every seed's cave, so it must not change.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/generate/random.hpp"

namespace lair {

/// Where hidden things may be.
RoomSet free_rooms(const Rules& rules);

/// Every layout is equally likely.
Layout draw_layout(const Rules& rules, Random& random);

/// Moves the goal or one hazard, half the time to a room close by.
Layout move_one_thing(const Rules& rules, Layout layout, Random& random);

/// Whether a search accepts a change that loses so many points. Each is forgiven one time in
/// `strictness`.
bool forgives(int points_lost, int strictness, Random& random);

} // namespace lair
