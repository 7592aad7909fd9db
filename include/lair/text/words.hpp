// What each game calls things, and the small change of English.
#pragma once

#include "lair/play/lobby.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace lair::text {

struct GameWords {
    std::string_view title;
    std::string_view pitch; ///< one line for the menu
    std::string_view hazard;
    std::string_view warning;
    std::string_view goal;
    std::string_view warned;  ///< the message for the warning
    std::string_view silent;  ///< and for no warning
    std::string_view bumped;  ///< and for a wall
    std::string_view letters; ///< the game's own keys for up, down, left and right
    std::string_view rules;   ///< a format string for rules_of()
};

const GameWords& words_of(GameId game);

/// The game's own key for the shot, in a hunt.
inline constexpr char shoot_letter = 's';

std::optional<Direction> direction_of(char letter, std::string_view letters);

std::string_view title_of(Mode mode);
std::string_view pitch_of(Mode mode);

/// "Fair: no guess needed"
std::string describe_mode(const Setup& setup);
/// "Hunt the Wumpus, Descent, depth 2, 8 steps"
std::string describe(const SavedGame& saved);
/// The name of a Descent's cave, at a depth from 1.
std::string_view depth_name(int depth);
/// All the rules of a game, a paragraph a line.
std::string rules_of(const Rules& rules);

std::string capitalised(std::string_view text);
/// "1 pit", "2 pits"
std::string counted(int count, std::string_view noun);
/// "A1, B2 and C3"
std::string listed(const std::vector<std::string>& items, std::string_view conjunction);
std::string listed(const RoomSet& rooms, std::string_view conjunction);
/// "40%". Only a certainty shows as 0% or 100%.
std::string percent(Chance chance, int decimals = 0);
/// "a 40% risk", "an 80% risk"
std::string a_risk_of(Chance chance, int decimals = 0);
/// "C2", "the shot up from B3"
std::string name(const Move& move);

/// Breaks text at spaces and newlines into lines of at most `width` characters, which point
/// into the text.
std::vector<std::string_view> wrap(std::string_view text, int width);
/// In characters, not bytes.
int width_of(std::string_view text);

} // namespace lair::text
