// The spoken dialogue's commands: what a player may type, and the answers.
#pragma once

#include "lair/line/console.hpp"
#include "lair/turn/referee.hpp"
#include <vector>

namespace lair::line {

/// These cost no step, and are no help.
enum class Topic { Where, Look, Warnings, Rules, Map, Help };

struct Question {
    Topic topic;
    std::optional<Room> room{}; ///< Look and Warnings may have one
};

using Markings = std::vector<Marked>;

using Utterance = std::variant<turn::Wish, Question, Markings>;

/// Nothing unless it is understood. A room need not lie in the cave.
std::optional<Utterance> parse_utterance(std::string_view line);

/// For a referee. See turn::first_met() for `met`. A lesson asks for marks on its `quarry`.
turn::Audience listener(bool scored, Names* met, std::string_view quarry = "");

/// Hears one command, and answers it. False if it is `quit`. Throws InputEnded.
bool converse(turn::Referee& referee, Console& console);

} // namespace lair::line

template <>
inline constexpr lair::WordList<6> lair::spellings<lair::line::Topic>{"where", "look", "warnings",
                                                                      "rules", "map",  "help"};
