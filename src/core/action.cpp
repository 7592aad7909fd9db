#include "lair/core/action.hpp"

#include "lair/core/enums.hpp"
#include "lair/core/strings.hpp"

#include <fmt/format.h>

namespace lair {
namespace {

template <typename Kind, typename Value>
std::optional<Action> action_with(const std::optional<Value>& value) {
    return value ? std::optional<Action>(Kind{*value}) : std::nullopt;
}

std::optional<Action> parse_bare(std::string_view word) {
    for (const Action& action :
         std::array<Action, 5>{Fumble{}, GiveUp{}, Descend{}, ClimbOut{}, Helped{}}) {
        if (spelling(action) == word) {
            return action;
        }
    }
    return action_with<Step>(from_spelling<Direction>(word));
}

std::optional<Action> parse_with_object(std::string_view verb, std::string_view object) {
    if (verb == "move") {
        return action_with<Step>(from_spelling<Direction>(object));
    }
    if (verb == "shoot") {
        return action_with<Shoot>(from_spelling<Direction>(object));
    }
    if (verb == "throw") {
        return action_with<Throw>(parse_room(object));
    }
    return verb == "door" ? action_with<OpenDoor>(parse_number<int>(object)) : std::nullopt;
}

} // namespace

std::string spelling(const Action& action) {
    using Text = std::string;
    return match(
        action, [](Step step) { return fmt::format("move {}", spelling(step.direction)); },
        [](Shoot shot) { return fmt::format("shoot {}", spelling(shot.direction)); },
        [](Throw stone) { return "throw " + name(stone.room); },
        [](Fumble) { return Text("fumble"); }, [](GiveUp) { return Text("give-up"); },
        [](Descend) { return Text("descend"); },
        [](OpenDoor door) { return fmt::format("door {}", door.number); },
        [](ClimbOut) { return Text("leave"); }, [](Helped) { return Text("helped"); },
        [](Marked note) {
            return fmt::format("mark {} {}", name(note.room), spelling(note.mark));
        });
}

std::optional<Action> parse_action(std::string_view line) {
    const std::string text = lower(line);
    const std::vector<std::string_view> words = split_words(text);
    if (words.size() == 1) {
        return parse_bare(words[0]);
    }
    if (words.size() == 2) {
        return parse_with_object(words[0], words[1]);
    }
    if (words.size() == 3 && words[0] == "mark") {
        const auto room = parse_room(words[1]);
        const auto mark = from_spelling<Mark>(words[2]);
        if (room && mark) {
            return Marked{*room, *mark};
        }
    }
    return std::nullopt;
}

} // namespace lair
