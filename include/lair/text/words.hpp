// Each game's own vocabulary: what it calls things, its fixed messages and its keys.
#pragma once

#include "lair/core/rules.hpp"
#include "lair/text/english.hpp"

#include <optional>
#include <string_view>

namespace lair::text {

/// The words in which one game differs from the other.
struct GameWords {
    std::string_view title;
    std::string_view pitch;   ///< the line that presents the game in a menu
    std::string_view hazard;  ///< the noun for what kills: "monster" or "pit"
    std::string_view warning; ///< the noun for what warns of a hazard: "howl" or "breeze"
    std::string_view warned;  ///< the message on entering a room with a warning
    std::string_view silent;  ///< the message on entering a room with nothing to notice
    std::string_view bumped;  ///< the message on walking into a wall
    std::string_view letters; ///< the game's own keys for up, down, left and right
    /// The rules in three paragraphs, one to a line: the goal, the warnings and the steps. It is a
    /// format string, which may use {hazards} and {flight}.
    std::string_view rules;
};

const GameWords& words_of(GameId game);

/// The key that shoots in Hunt the Wumpus.
inline constexpr char shoot_letter = 's';

/// The direction that a key stands for, in upper or lower case. `letters` are the four keys for up,
/// down, left and right.
std::optional<Direction> direction_of(char letter, std::string_view letters);

} // namespace lair::text
