// The scores as text, for `lair scores` and the menus.
#pragma once

#include "lair/play/scores.hpp"

#include <string>

namespace lair::text {

/// A table for each game, and for the Expedition once it is played, at most 56 columns wide.
std::string score_table(const Scores& scores);

/// "Won 7 of 12. Streak 2, longest 4. Best score 50." Empty if nothing was played.
std::string score_line(const Tally& tally);

/// "depth 3, reached in 31 steps", for a tally whose `deepest` is above 1.
std::string deepest(const Tally& tally);

} // namespace lair::text
