// What happened in a cave, in the words that all front ends use.
#pragma once

#include "lair/play/run.hpp"
#include "lair/text/remark.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace lair::text {

/// One message for each thing that the player notices: "You pick up a gem.", "You feel a breeze."
/// `letters` are the player's keys for up, down, left and right, which the message for a wrong key
/// names. If `letters` is empty, that message names the game's own keys.
std::vector<std::string> messages_for(const Rules& rules, const Event& event, Voice voice,
                                      std::string_view letters = {});

/// How a cave that is over ended: "Yay! You have found the gold." An Expedition's cave goes on
/// after its goal, so a win there tells what the player leaves with: "The gold is found, and you
/// have 1 gem. You earn a charm."
std::string how_it_ended(const Attempt& attempt, Voice voice);

/// The event of entering the room where the player stands, so that its warnings can be told again.
Event standing(const Knowledge& known);

/// The name of a run's cave: "the Root Cellars". Depths count from 1. In an Expedition the name
/// depends on which door was chosen, so the cave must have been entered.
std::string cave_name(const Run& run, int depth);

/// Announces the cave just entered: "Depth 2 of 7: the Root Cellars, 4x4 with 3 monsters."
std::string arrival(const Run& run);

} // namespace lair::text
