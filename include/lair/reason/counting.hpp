// Counts the layouts that agree with the evidence, and what each room holds in them. A layout is
// one way to place all the hazards and, while it lives, the Wumpus.
//
// Counts are doubles because they can need more than 190 bits. They are only ever added and
// multiplied, never subtracted, so a count is zero exactly when there is no such layout: rounding
// can blur a percentage, but cannot decide what is certain.
#pragma once

#include "lair/reason/budget.hpp"
#include "lair/reason/sweep.hpp"

#include <optional>
#include <span>

namespace lair {

/// The number of layouts in which one room holds each thing.
struct RoomCount {
    double hazard = 0;
    double wumpus = 0;
    double neither = 0;
};

/// The result of a count.
struct LayoutCount {
    double layouts = 0;
    /// Only rooms that were in doubt before the count are filled in. The others are all zero.
    PerRoom<RoomCount> rooms{};
    Dangers possible{}; ///< The rooms that hold danger in at least one layout.
};

/// Counts the ways to put the given number of `hazards` in `dangers.suspects`, and the Wumpus in
/// one of `dangers.wumpus_rooms` unless that set is empty. `sweep` must be made from the clues
/// about those suspects. Gold needs no counting, because every layout of the monsters leaves it the
/// same number of rooms.
LayoutCount count_layouts(const Sweep& sweep, const Dangers& dangers, int hazards);

/// Counts the layouts that agree with `clues`, which stand in for the evidence's own `needs`. The
/// work is paid from the budget, and there is no result if that runs out.
std::optional<LayoutCount> count_within(Budget& budget, std::span<const Clue> clues,
                                        const Evidence& evidence);

/// The number of ways to choose k of n rooms, which is 0 if k is negative or more than n.
double binomial(int n, int k);

} // namespace lair
