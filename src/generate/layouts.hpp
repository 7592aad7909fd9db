// Random maps and layouts, and the small changes by which a search moves from one layout to the
// next. The order of the draws decides every seed's cave, so it must not change.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/generate/random.hpp"
#include "lair/reason/sweep.hpp"

namespace lair {

/// The rooms in which something may be hidden: all but the start and those with a gem.
RoomSet free_rooms(const Rules& rules);

/// The free rooms in which the layout has hidden nothing.
RoomSet empty_rooms(const Rules& rules, const Layout& layout);

/// Draws a map of the rules' size with `rock` squares of rock. The rock cuts no room off, and is
/// not beside the start.
Map draw_rock(const Rules& rules, int rock, Random& random);

/// Returns the rules' map with three veins laid in it, each of about six joined rooms, or of fewer
/// in a small cave. If the rules have no veins, it draws nothing and returns the map as it is.
Map draw_veins(const Rules& rules, Random& random);

/// Draws `count` rooms out of `free`, and removes them from it.
RoomSet take_rooms(int count, RoomSet& free, Random& random);

/// Draws a layout. Every layout that the rules allow is equally likely.
Layout draw_layout(const Rules& rules, Random& random);

/// Draws one of the `choices` as the new room of the thing in `from`. Half of the time it prefers a
/// room within two steps, because a short move tends to keep what is good in a layout.
Room draw_destination(const Map& map, Room from, const RoomSet& choices, Random& random);

/// Moves the goal or one hazard to an empty room.
Layout move_one_thing(const Rules& rules, Layout layout, Random& random);

/// Decides whether a search keeps a change that lowers the score by `points_lost`. Each lost point
/// is forgiven one time in `strictness`, and the change is kept only if every point is forgiven. A
/// change that loses nothing is always kept.
bool accepts_loss(int points_lost, int strictness, Random& random);

/// The number of hazards that the swept clues pin down: the fewest that can explain them all.
/// Knowing the cave's total of hazards gives an insight only when this number is near that total,
/// so the searches reward a high one.
int pinned_hazards(const Sweep& sweep);

} // namespace lair
