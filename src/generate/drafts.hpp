// The drafts of a cave that the searches for knots and for deep knots improve, swap by swap. The
// order of the draws decides every seed's caves, so it must not change.
#pragma once

#include "generate/cave_spec.hpp"
#include "generate/small_room_set.hpp"

namespace lair {

/// All that a search moves about on a map.
struct Draft {
    Layout layout;
    RoomSet gems;
    RoomSet fixed_rooms; ///< The Lair's Wumpus and the pits around it, which no swap may move.
};

/// Completes the rules of the spec with a size, its number of hazards, rock and any veins. These
/// rules have no gems, and the functions below take them.
Rules draw_map_rules(const CaveSpec& spec, Random& random);

/// Draws a room for everything, with nothing beside the start. In the Lair it also walls the Wumpus
/// in with pits.
Draft draw_first_draft(const CaveSpec& spec, const Rules& rules, Random& random);

/// Draws a room that holds something, and swaps its contents with those of another room. Half of
/// the time, that other room is within two steps.
Draft swap_two_rooms(const Rules& rules, Draft draft, Random& random);

/// Counts the faults of the gems, the floods and the survey, for a player who can visit these
/// rooms.
int count_misplaced(const Rules& rules, const Draft& draft, SmallRoomSet visited);

Rules rules_with_gems(Rules rules, const Draft& draft);

} // namespace lair
