// A whole run summed up, and the scores of many.
#pragma once

#include "lair/play/lobby.hpp"
#include "lair/play/scores.hpp"

#include <string>

namespace lair::text {

/// For a Descent or an Expedition that is over: how far it went, and an Expedition's score.
std::string run_summary(const Run& run);

/// "9 gems + 4 caves + 5 for a hoard, halved"
std::string score_sum(const Run& run);

/// For a Daily that is over: a line of ASCII to share that spoils nothing.
std::optional<std::string> share_line(const Run& run);

/// Of the Daily Expedition: "Not yet played", "Under way: depth 3", or its result and the days in
/// a row.
std::string daily_state(const Lobby& lobby);

/// A table for each game, and for the Expedition once it is played, at most 56 columns wide.
std::string score_table(const Scores& scores);

/// "Won 7 of 12. Streak 2, longest 4. Best score 50." Empty if nothing was played.
std::string score_line(const Totals& totals);

/// "depth 3, reached in 31 steps", for a totals whose `deepest` is above 1.
std::string deepest(const Totals& totals);

} // namespace lair::text
