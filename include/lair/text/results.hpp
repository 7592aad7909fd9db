// A whole run, summed up.
#pragma once

#include "lair/play/lobby.hpp"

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

} // namespace lair::text
