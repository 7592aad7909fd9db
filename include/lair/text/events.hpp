// What happened, in the words that all front ends use.
#pragma once

#include "lair/play/lobby.hpp"
#include "lair/text/remark.hpp"

#include <string>
#include <vector>

namespace lair::text {

/// One sentence for each thing that the player notices. `letters` are the keys in force for up,
/// down, left and right; by default the game's own.
std::vector<std::string> messages_for(const Rules& rules, const Event& event, Voice voice,
                                      std::string_view letters = {});

/// The warnings where the player stands, as if just entered.
Event standing(const Knowledge& known);

/// The name of the cave at a depth from 1, in a Descent or one that was entered in an Expedition.
std::string cave_name(const Run& run, int depth);

/// "Depth 2 of 7: the Root Cellars, 4x4 with 3 monsters."
std::string arrival(const Run& run);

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
