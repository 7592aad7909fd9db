#include "line/command.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>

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
    if (words.size() == 2 && (words[0] == "mark" || words[0] == "unmark")) {
        return {"mark", words[1], spelling(words[0] == "mark" ? Mark::Hazard : Mark::None)};
    }
    if (words.size() == 3 && (words[2] == "pit" || words[2] == "monster")) {
        words[2] = spelling(Mark::Hazard);
    }
    return words;
}

} // namespace

std::optional<Utterance> parse_utterance(std::string_view line) {
    const std::string text = lower(line);
    const Phrase words = split_words(text);
    if (const auto action = parse_action(fmt::format("{}", fmt::join(as_recorded(words), " ")))) {
        const bool only_in_records =
            std::holds_alternative<Fumble>(*action) || std::holds_alternative<Helped>(*action);
        return only_in_records ? std::nullopt : std::optional<Utterance>(*action);
    }
    const auto room = words.size() == 2 ? parse_room(words[1]) : std::nullopt;
    if (words.size() != (room ? 2 : 1)) {
        return std::nullopt;
    }
    if (const auto topic = from_spelling<Topic>(words[0]);
        topic && (!room || topic == Topic::Look)) {
        return Question{*topic, room};
    }
    using Wishes = std::map<std::string_view, turn::Wish>;
    const Wishes wishes = room ? Wishes{{"go", turn::Go{*room}}, {"why", turn::Hint{room, true}}}
                               : Wishes{{"explore", turn::Explore{}},
                                        {"hint", turn::Hint{}},
                                        {"odds", turn::SeeOdds{}}};
    return wishes.contains(words[0]) ? std::optional<Utterance>(wishes.at(words[0])) : std::nullopt;
}

} // namespace lair::line
