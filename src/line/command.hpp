// What a player may type in the spoken dialogue.
#pragma once

#include "lair/core/action.hpp"

namespace lair::line {

/// These cost no step.
enum class Topic { Where, Look, Warnings, Rules, Hint, Why, Odds, Map, Help };

struct Question {
    Topic topic;
    std::optional<Room> room{}; ///< Why has one, and Look may have
};
struct Go {
    Room room;
};
struct Explore {};
struct Stop {}; ///< quit

using Utterance = std::variant<Action, Question, Go, Explore, Stop>;

/// Nothing unless it is understood. A room need not lie in the cave.
std::optional<Utterance> parse_utterance(std::string_view line);

} // namespace lair::line

template <>
inline constexpr lair::WordList<9> lair::spellings<lair::line::Topic>{
    "where", "look", "warnings", "rules", "hint", "why", "odds", "map", "help"};
