// What an Expedition asks of the search for one cave.
#pragma once

#include "lair/generate/expedition.hpp"

#include <span>

namespace lair {

struct CaveSpec {
    /// The game, the twists and the number of floods. The search adds the rock and the gems.
    /// novice_cave() also takes the size and the number of hazards from here.
    Rules rules{};
    /// What the door tells the player, such as the number of knots. The cave must live up to it.
    Plaque plaque{};
    /// The number of all the gems in the cave.
    int gems = 0;
    /// Asks for a harder step on the way to the goal. For novice_cave() that step takes an overlap,
    /// which is a comparison of two clues that share rooms. For knotted_cave() it takes a chain
    /// of overlaps, in which one builds on what another has shown. For deep_cave() it is the
    /// Lair's shot, which must cover several rooms.
    bool hard = false;

    // Only novice_cave() reads these two.
    int rock = 0; ///< The number of squares of rock.
    int least_grade = 0;

    /// The sizes from which the other searches draw one. novice_cave() does not read them.
    std::span<const Size> sizes{};
    /// How crowded those searches make the cave.
    int hazards_in_100_rooms = 23;
};

} // namespace lair
