// What each game calls things, and the names of modes, twists and doors.
#pragma once

#include "lair/play/lobby.hpp"
#include "lair/text/english.hpp"

namespace lair::text {

struct GameWords {
    std::string_view title;
    std::string_view pitch; ///< one line for the menu
    std::string_view hazard;
    std::string_view warning;
    std::string_view warned;  ///< the message for the warning
    std::string_view silent;  ///< and for no warning
    std::string_view bumped;  ///< and for a wall
    std::string_view letters; ///< the game's own keys for up, down, left and right
    std::string_view rules;   ///< a format string of three lines: the goal, the warnings, the steps
};

const GameWords& words_of(GameId game);

/// The game's own key for the shot.
inline constexpr char shoot_letter = 's';

std::optional<Direction> direction_of(char letter, std::string_view letters);

std::string_view title_of(Mode mode);
/// "Hunt the Wumpus", or "Expedition"
std::string_view title_of(const Order& order);

/// "Fair: no guess needed"
std::string describe_mode(const Order& order);
/// "Hunt the Wumpus, Fair", "Daily Expedition"
std::string title_and_mode(const Order& order);
/// "Hunt the Wumpus, Descent, depth 2, 8 steps"
std::string describe(const SavedGame& saved);
/// "a charm", "2 stones and a charm", "nothing"
std::string describe(Pack pack);
/// "Hunt the Wumpus, 6x4 with 4 pits"
std::string describe(const Rules& rules);
/// "C2", "the shot up from B3"
std::string name(const Move& move);

/// All the rules of a game, a paragraph a line. Those of a twisted cave include rule_lines().
std::string rules_of(const Rules& rules, Mode mode = Mode::Classic);
/// "A breeze counts its pits."
std::string rule_of(Twist twist, GameId game);
/// A short sentence for each twist of the cave, and for its floods. None for a classic one.
std::vector<std::string> rule_lines(const Rules& rules);
inline constexpr std::string_view lair_rule =
    "The Wumpus sleeps walled in, so it is never smelled. Solve the cave until the dark that could "
    "hide it lies on one line, and shoot into it.";

/// Doors, tools, ranks and the score, a paragraph a line.
std::string expedition_rules();
/// "3 gems, one beyond proof: take all for 5 more", "1 gem, and a charm if you win"
std::string reward_of(const Offer& offer);

/// "hint or odds", "typed seed", "retry" and so on. Nothing if the run is ranked.
std::optional<std::string_view> why_unranked(const Run& run);

} // namespace lair::text
