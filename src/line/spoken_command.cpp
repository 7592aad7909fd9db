#include "line/spoken_command.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

namespace lair::line {
namespace {

using Phrase = std::vector<std::string_view>;

/// Returns the word that a single letter stands for, and any other word as it is.
std::string_view in_full(std::string_view word) {
    for (const std::string_view full : {"up", "down", "left", "right", "explore"}) {
        if (word == full.substr(0, 1)) {
            return full;
        }
    }
    return word;
}

/// Splits a line into words, writes out the shortened ones, and drops the "to" of "go to B3".
Phrase phrase_of(std::string_view line) {
    Phrase words = split_words(line, " \t\r\n,");
    for (std::string_view& word : words) {
        word = in_full(word);
    }
    if (words.size() == 3 && words[0] == "go" && words[1] == "to") {
        words.erase(words.begin() + 1);
    }
    return words;
}

/// The mark that a word names. A player says "pit" or "monster" where a record says "hazard".
std::optional<Mark> mark_named(std::string_view word) {
    if (word == "pit" || word == "monster") {
        return Mark::Hazard;
    }
    return from_spelling<Mark>(word);
}

/// Parses "mark B3 and C4 safe", "unmark B3 C4", or "mark B3", which marks a monster or a pit.
std::optional<Utterance> parse_markings(Phrase words) {
    Mark mark = Mark::None; // what "unmark" leaves in a room
    if (words.front() == "mark") {
        const std::optional<Mark> named = mark_named(words.back());
        mark = named.value_or(Mark::Hazard);
        if (named) {
            words.pop_back();
        }
    }
    Markings markings;
    for (const std::string_view word : std::span(words).subspan(1)) {
        if (const auto room = parse_room(word)) {
            markings.push_back({room.value(), mark});
        } else if (word != "and") {
            return std::nullopt;
        }
    }
    if (markings.empty()) {
        return std::nullopt;
    }
    return markings;
}

/// Parses an action as a game's record would spell it, and also accepts "give up" and "go left".
std::optional<Action> parse_spoken_action(Phrase words) {
    if (words == Phrase{"give", "up"}) {
        return GiveUp{};
    }
    if (words.size() == 2 && words[0] == "go") {
        words[0] = "move"; // a record's word for a step
    }
    return parse_action(fmt::to_string(fmt::join(words, " ")));
}

/// Whether a player may type this action. Lair itself writes the others into records.
bool can_be_typed(const Action& action) {
    static_assert(std::variant_size_v<Action> == 10,
                  "Say here whether the new action can be typed. If it can, give it a line in "
                  "assets/help/speech.txt.");
    return !std::holds_alternative<Fumble>(action) && !std::holds_alternative<Helped>(action);
}

/// Parses a command of one word that is not an action, such as "explore" or "map".
std::optional<Utterance> parse_lone_word(std::string_view word) {
    if (const auto topic = from_spelling<Topic>(word)) {
        return Question{.topic = *topic};
    }
    if (word == "explore") {
        return turn::Wish(turn::Explore{});
    }
    if (word == "clear") {
        return turn::Wish(turn::Chord{});
    }
    if (word == "hint") {
        return turn::Wish(turn::Hint{});
    }
    if (word == "odds") {
        return turn::Wish(turn::SeeOdds{});
    }
    return std::nullopt;
}

/// Parses a command about a room that is not an action, such as "go B3" or "look B3".
std::optional<Utterance> parse_word_with_room(std::string_view word, Room room) {
    const auto topic = from_spelling<Topic>(word);
    if (topic == Topic::Look || topic == Topic::Warnings) {
        return Question{.topic = *topic, .room = room};
    }
    if (word == "go") {
        return turn::Wish(turn::Go{room});
    }
    if (word == "why") {
        return turn::Wish(turn::Hint{.room = room, .at_once = true});
    }
    if (word == "clear") {
        return turn::Wish(turn::Chord{room});
    }
    if (word == "shoot") {
        return turn::Wish(turn::Aim{room});
    }
    return std::nullopt;
}

} // namespace

std::optional<Utterance> parse_utterance(std::string_view line) {
    const std::string text = lower(line);
    const Phrase words = phrase_of(text);
    if (words.empty()) {
        return std::nullopt;
    }
    if (words[0] == "mark" || words[0] == "unmark") {
        return parse_markings(words);
    }
    if (words[0] == "help") {
        const auto asked_about = std::span(words).subspan(1);
        return Question{.topic = Topic::Help, .word = fmt::to_string(fmt::join(asked_about, " "))};
    }
    const std::optional<Action> action = parse_spoken_action(words);
    if (action && can_be_typed(*action)) {
        return turn::Wish(*action);
    }
    if (words.size() == 1) {
        return parse_lone_word(words[0]);
    }
    const std::optional<Room> room = parse_room(words[1]);
    if (words.size() == 2 && room) {
        return parse_word_with_room(words[0], *room);
    }
    return std::nullopt;
}

} // namespace lair::line
