// A cave in words, for a player who cannot see it. A paragraph is a line.
#pragma once

#include "lair/play/run.hpp"

#include <string>

namespace lair::line {

/// The line "Rock: B2 and C4.", or nothing for no rooms.
std::string labelled(std::string_view label, const RoomSet& rooms);

/// "silent", "a howl", "a breeze of 2 pits and a stench"
std::string sensed_in(const Knowledge& known, Room room);

/// What is sensed there, or else "rock", "unexplored", "marked pit" and so on.
std::string state_of(const Attempt& attempt, Room room);

/// "B3: a breeze; unexplored up and right."
std::string whereabouts(const Knowledge& known);

/// The game's rules in brief.
std::string brief_rules(const Rules& rules);

/// What is told before the first step: twists, rock, gems and tallies. Empty for a plain cave.
std::string features(const Knowledge& known);

/// What the two doors offer, and what the player stands to lose.
std::string doors_ahead(const Run& run);

/// The room, the steps and, in an Expedition, the pack and the gems that are left.
std::string situation(const Run& run);

/// What is known of a room, and of those beside it. It must lie in the cave's bounds.
std::string look_at(const Attempt& attempt, Room room);

/// Where everything was. The game must be over.
std::string revelation(const Game& game);

} // namespace lair::line
