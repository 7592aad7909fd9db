// Titles and short descriptions of modes, saved games, caves, moves and doors. None is a sentence.
#pragma once

#include "lair/play/lobby.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace lair::text {

/// The mode's title: "Fair", "Daily Expedition".
std::string_view title_of(Mode mode);

/// The title of the game that is played: "Hunt the Wumpus". For an Expedition, it is the title of
/// the Expedition at that rank of difficulty.
std::string_view title_of(const Order& order);

/// The mode, with what the order adds to it: "Fair: no guess needed", "Daily 2026-12-25".
std::string describe_mode(const Order& order);

/// What is played, and in which mode: "Hunt the Wumpus, Fair", "Daily Expedition".
std::string title_and_mode(const Order& order);

/// A saved game and how far it has come: "Hunt the Wumpus, Descent, depth 2, 8 steps".
std::string describe(const SavedGame& saved);

/// The tools in a pack: "a charm", "2 stones and a charm", "nothing".
std::string describe(Pack pack);

/// A cave's game, size and hazards: "Hunt the Wumpus, 6x4 with 4 pits".
std::string describe(const Rules& rules);

/// A move as a noun: "C2", "the shot up from B3".
std::string name(const Move& move);

/// The gems and tools that a door of an Expedition promises: "3 gems", or "1 gem, and a charm if
/// you win". If taking all the gems earns a bonus, it tells that too.
std::string reward_of(const Offer& offer);

/// Why the run is unranked, which means that it sets no streak or best score: "hint or odds",
/// "typed seed", "retry". Returns nothing if the run is ranked.
std::optional<std::string_view> why_unranked(const Run& run);

} // namespace lair::text
