// A cave in words, for the spoken dialogue. Where a text has several sentences or items, each
// stands on its own line.
#pragma once

#include "lair/core/knowledge.hpp"
#include "lair/play/attempt.hpp"
#include "lair/play/run.hpp"

#include <string>

namespace lair::line {

/// A line such as "Rock: B2 and C4.", with its line end. It is empty if there are no rooms.
std::string labelled_rooms(std::string_view label, const RoomSet& rooms);

/// What the player sensed in a visited room: "silent", or "a breeze of 2 pits and a stench".
std::string sensed_in(const Knowledge& known, Room room);

/// What the player knows of any room: what they sensed there, or "rock", "marked pit" and so on.
std::string state_of(const Attempt& attempt, Room room);

/// The player's room and the ways on from it: "B3: a breeze; unexplored up and right; marked down."
std::string whereabouts(const Attempt& attempt);

/// The goal of a game and its warnings, in two sentences. The Lair has no stench.
std::string brief_rules(const Knowledge& known);

/// What is told before the first step: the twists' rules, the number of hazards in each column or
/// vein, the rock and the gems. For a classic cave it is empty.
std::string cave_features(const Knowledge& known);

/// The features of the cave that a run is in. In the Lair, which is the last cave of the harder
/// Expeditions, it adds the rule that the Wumpus is walled in.
std::string cave_briefing(const Run& run);

/// What an Expedition's two doors offer, the player's tools and score, and how to choose.
std::string doors_ahead(const Run& run);

/// The answer to `where`: the room, the steps and, in an Expedition, the pack and the gems left.
std::string situation(const Run& run);

/// The answer to `look`: what is known of a room within the cave's bounds, and of those beside it.
std::string look_at(const Attempt& attempt, Room room);

/// The answer to `odds`: the risk of every room that can be entered, safest first, and then the
/// best shot's risk of missing.
std::string odds_list(const Knowledge& known, const Odds& odds);

/// Reveals the gold or the Wumpus, and the monsters or the pits. The game must be over.
std::string where_things_were(const Game& game);

} // namespace lair::line
