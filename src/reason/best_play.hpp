// Best play in a small cave: the move that wins the most caves, if all later moves are best too.
#pragma once

#include "lair/reason/odds.hpp"

#include <vector>

namespace lair {

/// The search is only quick enough up to these limits, and knows only the classic warnings.
inline constexpr int best_play_rooms = 24;
inline constexpr int best_play_hazards = 4;

inline bool has_best_play(const Rules& rules) {
    return rules.size().area() <= best_play_rooms && rules.hazards <= best_play_hazards &&
           !rules.twisted();
}

struct BestPlay {
    Move move;
    Chance to_win = 0; ///< equal numbers of caves give equal chances, so == is safe
};

/// The first of `moves`, of which there is at least one, that no other beats.
BestPlay best_play(const Knowledge& known, const std::vector<Move>& moves);

} // namespace lair
