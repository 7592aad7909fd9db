// Counts the ways to place hazards so that every warning has one beside it.
//
// Counts are doubles because they pass 190 bits. They are only ever added and multiplied, never
// subtracted, so a count is zero exactly when there is no such layout: rounding can blur a
// percentage, but cannot decide what is certain.
#pragma once

#include "lair/core/room_set.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace lair {

/// The layouts with a hazard in some room, and those without.
struct Split {
    double with = 0;
    double without = 0;
};

struct LayoutCount {
    double layouts = 0;
    std::vector<std::pair<Room, Split>> near; ///< the suspects beside a warning
    Split far;                                ///< the same for each of the other suspects
};

LayoutCount count_layouts(const RoomSet& warnings, const RoomSet& suspects, int hazards);

/// The fewest hazards among `suspects` that explain all the warnings, if any number does.
std::optional<int> fewest_hazards(const RoomSet& warnings, const RoomSet& suspects);

/// The first of the warnings, and all that are tied to it by a chain of shared suspects.
RoomSet first_group(const RoomSet& warnings, const RoomSet& suspects);

} // namespace lair
