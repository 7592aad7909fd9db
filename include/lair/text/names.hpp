// Titles and short descriptions of modes, saved games, caves, moves and doors. None is a sentence.
#pragma once

#include "lair/play/lobby.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace lair::text {

/// The mode's title: "Fair", "Daily Expedition".
std::string_view title_of(Mode mode);

/// What is played, which is a game or an Expedition of some rank: "Hunt the Wumpus", "Expedition".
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

/// What a door promises: "3 gems, one beyond proof: take all for 5 more", or "1 gem, and a charm if
/// you win".
std::string reward_of(const Offer& offer);

/// Why the run is not ranked: "hint or odds", "typed seed", "retry". A ranked run has no reason.
std::optional<std::string_view> why_unranked(const Run& run);

} // namespace lair::text
