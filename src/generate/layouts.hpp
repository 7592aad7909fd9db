// Random layouts, and the small changes by which a search moves among them. The order of the draws
// decides every seed's cave, so it must not change.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/generate/random.hpp"

namespace lair {

/// Where hidden things may be.
RoomSet free_rooms(const Rules& rules);

/// The rules' size with so much rock, which cuts no room off and is not beside the start.
Map draw_rock(const Rules& rules, int rock, Random& random);

/// The rules' map with three joined veins of about six rooms, or of fewer in a small cave.
Map draw_veins(const Rules& rules, Random& random);

/// Takes so many out of `free`.
RoomSet draw_rooms(int count, RoomSet& free, Random& random);

/// Every layout is equally likely.
Layout draw_layout(const Rules& rules, Random& random);

/// Moves the goal or one hazard, half the time to a room close by.
Layout move_one_thing(const Rules& rules, Layout layout, Random& random);

/// Whether a search accepts a change that loses so many points. Each is forgiven one time in
/// `strictness`.
bool forgives(int points_lost, int strictness, Random& random);

} // namespace lair
