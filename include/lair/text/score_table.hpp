// The scores as text, for the screen and for `lair scores`.
#pragma once

#include "lair/play/scores.hpp"

#include <string>

namespace lair::text {

/// A table for each game, at most 56 columns wide.
std::string score_table(const Scores& scores);

/// One line for the menu. Empty if nothing was played.
std::string score_line(const Tally& tally);

} // namespace lair::text
