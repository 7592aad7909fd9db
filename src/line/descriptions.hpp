// A cave as lines of text: in words, in lists and as a grid. A paragraph or an item is a line.
#pragma once

#include "lair/core/knowledge.hpp"
#include "lair/play/attempt.hpp"
#include "lair/play/run.hpp"
#include "lair/text/remark.hpp"

#include <string>

namespace lair::line {

/// The line "Rock: B2 and C4.", or nothing for no rooms.
std::string labelled(std::string_view label, const RoomSet& rooms);

/// "silent", "a howl", "a breeze of 2 pits and a stench"
std::string sensed_in(const Knowledge& known, Room room);

/// What is sensed there, or else "rock", "unexplored", "marked pit" and so on.
std::string state_of(const Attempt& attempt, Room room);

/// "B3: a breeze; unexplored up and right; marked down."
std::string whereabouts(const Attempt& attempt);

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

/// Each warning and tally that still matters, once and nearest first, or those that touch a room.
/// It infers only what the player is given, so it is no help. Its `deadly` are the rooms that it
/// leaves no doubt about.
text::Remark open_warnings(const Attempt& attempt, std::optional<Room> touching = std::nullopt);

/// Where routine leaves the Wumpus, if that is short to say or a shot is sure.
std::string wumpus_line(const Knowledge& known);

/// The risk of every open room, safest first, and of the best shot.
std::string odds_list(const Knowledge& known, const Odds& odds);

/// With the names of its columns and rows.
std::string labelled_map(const Knowledge& known);

/// As the classic dialogue shows it: Monsters' World has a bare grid.
std::string known_map(const Knowledge& known);

std::string map_legend(const Rules& rules);

/// The chance that each room kills, in percent.
std::string odds_map(const Knowledge& known);

} // namespace lair::line
