#include "line/command.hpp"

#include "lair/core/strings.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <span>

namespace lair::line {
namespace {

using Phrase = std::vector<std::string_view>;

/// Puts what a player would say into the words of a record.
Phrase as_recorded(Phrase words) {
    if (words == Phrase{"give", "up"}) {
        return {"give-up"};
    }
    if (words.size() == 2 && words[0] == "go") {
        return {"move", words[1]};
    }
    return words;
}

/// "mark B3 C4 pit", "mark B3" or "unmark B3 C4"
std::optional<Utterance> parse_markings(Phrase words) {
    Mark mark = words[0] == "mark" ? Mark::Hazard : Mark::None;
    if (const auto named = from_spelling<Mark>(words.back());
        mark == Mark::Hazard && (named || words.back() == "pit" || words.back() == "monster")) {
        mark = named.value_or(mark);
        words.pop_back();
    }
    Markings markings;
    for (const std::string_view word : std::span(words).subspan(1)) {
        if (const auto room = parse_room(word)) {
            markings.push_back({*room, mark});
        } else if (word != "and") {
            return std::nullopt;
        }
    }
    return markings.empty() ? std::nullopt : std::optional<Utterance>(markings);
}

std::string_view in_full(std::string_view word) {
    constexpr WordList<5> shortened{"up", "down", "left", "right", "explore"};
    const auto* full =
        std::ranges::find(shortened, word, [](std::string_view each) { return each.substr(0, 1); });
    return full == shortened.end() ? word : *full;
}

} // namespace

std::optional<Utterance> parse_utterance(std::string_view line) {
    const std::string text = lower(line);
    Phrase words = split_words(text, " \t\r\n,");
    std::ranges::transform(words, words.begin(), in_full);
    if (words.size() == 3 && words[0] == "go" && words[1] == "to") {
        words.erase(words.begin() + 1);
    }
    if (!words.empty() && (words[0] == "mark" || words[0] == "unmark")) {
        return parse_markings(words);
    }
    if (const auto action = parse_action(fmt::to_string(fmt::join(as_recorded(words), " ")))) {
        const bool only_in_records =
            std::holds_alternative<Fumble>(*action) || std::holds_alternative<Helped>(*action);
        return only_in_records ? std::nullopt : std::optional<Utterance>(*action);
    }
    const auto room = words.size() == 2 ? parse_room(words[1]) : std::nullopt;
    if (words.size() != (room ? 2 : 1)) {
        return std::nullopt;
    }
    if (const auto topic = from_spelling<Topic>(words[0]);
        topic && (!room || topic == Topic::Look || topic == Topic::Warnings)) {
        return Question{*topic, room};
    }
    using Wishes = std::map<std::string_view, turn::Wish>;
    const Wishes wishes = room ? Wishes{{"go", turn::Go{*room}},
                                        {"why", turn::Hint{room, true}},
                                        {"clear", turn::Chord{room}}}
                               : Wishes{{"explore", turn::Explore{}},
                                        {"clear", turn::Chord{}},
                                        {"hint", turn::Hint{}},
                                        {"odds", turn::SeeOdds{}}};
    return wishes.contains(words[0]) ? std::optional<Utterance>(wishes.at(words[0])) : std::nullopt;
}

} // namespace lair::line
