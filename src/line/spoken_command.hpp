// What a player may type in the spoken dialogue, and how a line is understood.
#pragma once

#include "lair/turn/referee.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace lair::line {

/// What a player may ask about. Asking costs no step and, unlike a hint, does not count as help.
enum class Topic { Where, Look, Warnings, Rules, Map, Help };

struct Question {
    Topic topic;
    std::optional<Room> room{}; ///< only Look and Warnings may be about one room
    std::string word{};         ///< what Help is to explain; if empty, it lists the commands
};

/// One command can mark several rooms.
using Markings = std::vector<Marked>;

/// A line that was understood.
using Utterance = std::variant<turn::Wish, Question, Markings>;

/// Returns what a line means, or nothing if it is not understood. Upper and lower case are alike.
/// It does not check that a room lies in the cave, or that the move is allowed: the Referee does.
std::optional<Utterance> parse_utterance(std::string_view line);

} // namespace lair::line

template <>
inline constexpr lair::WordList<6> lair::spellings<lair::line::Topic>{"where", "look", "warnings",
                                                                      "rules", "map",  "help"};
