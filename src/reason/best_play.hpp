// Best play in a small cave: the move that wins the most caves, if all later moves are best too.
// That is not always the safest move, since a riskier room may tell more.
#pragma once

#include "lair/reason/best_play_limits.hpp"
#include "lair/reason/odds.hpp"

#include <vector>

namespace lair {

/// Whether best_play() can search such a cave.
inline bool has_best_play(const Rules& rules) {
    return rules.size().area() <= best_play_rooms && rules.hazards <= best_play_hazards &&
           has_only_classic_clues(rules);
}

struct BestPlay {
    Move move;
    /// This is a ratio of two whole numbers of caves, so chances from one position can be compared
    /// with ==.
    Chance to_win = 0;
};

/// The first of `moves` that no other beats. `moves` must not be empty.
BestPlay best_play(const Knowledge& known, const std::vector<Move>& moves);

} // namespace lair
