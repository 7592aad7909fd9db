// The odds of a whole cave as a grid of numbers, for programs to read.
#pragma once

#include "lair/reason/odds.hpp"

#include <string>

namespace lair::text {

/// The risk of each room with six decimals, or X for rock, with one row of the cave to a line:
/// "0.000000 0.500000 X". Only a certainty shows as 0.000000 or 1.000000.
std::string odds_grid(const Rules& rules, const Odds& odds);

} // namespace lair::text
