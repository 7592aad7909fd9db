// Counts the layouts that agree with the evidence, and what each room holds in them.
//
// Counts are doubles because they pass 190 bits. They are only ever added and multiplied, never
// subtracted, so a count is zero exactly when there is no such layout: rounding can blur a
// percentage, but cannot decide what is certain.
#pragma once

#include "lair/reason/budget.hpp"
#include "lair/reason/sweep.hpp"

namespace lair {

/// The layouts in which a room holds each thing.
struct RoomCount {
    double hazard = 0;
    double wumpus = 0;
    double neither = 0;
};

struct LayoutCount {
    double layouts = 0;
    PerRoom<RoomCount> rooms{}; ///< only of suspects and wumpus_rooms
    Dangers possible{};         ///< where the counts are above zero
};

/// `sweep` is of the clues about the suspects. With no wumpus_rooms there is no Wumpus to place.
/// Gold needs no counting: every layout of the monsters leaves it as many rooms.
LayoutCount count_layouts(const Sweep& sweep, const Dangers& dangers, int hazards);

/// The layouts that agree with `clues`, in place of the evidence's own. Nothing if the budget does
/// not reach.
std::optional<LayoutCount> count_within(Budget& budget, std::span<const Clue> clues,
                                        const Evidence& evidence);

/// The ways to choose k of n rooms, and 0 if there are none.
double binomial(int n, int k);

} // namespace lair
