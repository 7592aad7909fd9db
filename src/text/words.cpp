#include "lair/text/words.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace lair::text {

const GameWords& words_of(GameId game) {
    static constexpr std::array<GameWords, all_games.size()> words{{
        {.title = "Monsters' World",
         .pitch = "Find the gold, and heed the howls.",
         .hazard = "monster",
         .warning = "howl",
         .goal = "gold",
         .warned = "You just heard a howl. Be careful!",
         .silent = "You are in a safe room. Don't worry!",
         .bumped = "You hit the wall. Try another move!",
         .letters = "wsad",
         .rules = assets::help_monsters},
        {.title = "Hunt the Wumpus",
         .pitch = "One beast, one arrow, many pits.",
         .hazard = "pit",
         .warning = "breeze",
         .goal = "Wumpus",
         .warned = "You feel a breeze.",
         .silent = "The air is still and clean.",
         .bumped = "You bump into a wall.",
         .letters = "udlr",
         .rules = assets::help_wumpus},
    }};
    return words.at(ordinal(game));
}

std::optional<Direction> direction_of(char letter, std::string_view letters) {
    const auto at = letters.find(lower(letter));
    return at == std::string_view::npos ? std::nullopt : std::optional(all_directions.at(at));
}

std::string_view title_of(Mode mode) {
    return spelled("Classic", "Fair", "Descent", "Daily", "Custom").at(ordinal(mode));
}

std::string_view pitch_of(Mode mode) {
    return spelled("Any cave at all. You may have to guess.", "A cave that reason alone can win.",
                   "Seven fair caves, ever harder. One life.",
                   "Today's Descent, the same for everyone.",
                   "Your own size, hazards, fairness and seed.")
        .at(ordinal(mode));
}

std::string describe_mode(const Setup& setup) {
    if (setup.date) {
        return "Daily " + lair::name(*setup.date);
    }
    if (!setup.seed) {
        return "World file";
    }
    if (setup.least_grade > 0) {
        return fmt::format("Custom: fair, grade {}+", *setup.least_grade);
    }
    return std::string(setup.least_grade ? "Fair: no guess needed" : title_of(setup.mode));
}

std::string describe(const SavedGame& saved) {
    const Setup& setup = saved.setup;
    return fmt::format("{}, {}, {}{}", words_of(setup.rules.game).title,
                       setup.date ? describe_mode(setup) : std::string(title_of(setup.mode)),
                       descends(setup.mode) ? fmt::format("depth {}, ", saved.depth) : "",
                       counted(saved.steps, "step"));
}

std::string_view depth_name(int depth) {
    constexpr auto names =
        spelled("the Mouth", "the Root Cellars", "the Dripping Halls", "the Old Mine",
                "the Bone Gallery", "the Ember Deep", "the Lair");
    static_assert(names.size() == descent_depths);
    return names.at(static_cast<std::size_t>(depth - 1));
}

std::string rules_of(const Rules& rules) {
    const GameWords& words = words_of(rules.game);
    return fmt::format(
        fmt::runtime(trim(words.rules)), fmt::arg("hazards", counted(rules.hazards, words.hazard)),
        fmt::arg("flight", rules.arrow == Arrow::Line ? "flies straight to the wall, over pits"
                                                      : "reaches the next room only"));
}

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty()) {
        result.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    }
    return result;
}

std::string counted(int count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    std::string list;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            list += i + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
        }
        list += items[i];
    }
    return list;
}

std::string listed(const RoomSet& rooms, std::string_view conjunction) {
    std::vector<std::string> names;
    for (const Room room : rooms) {
        names.push_back(lair::name(room));
    }
    return listed(names, conjunction);
}

std::string percent(Chance chance, int decimals) {
    if (chance == 0 || chance == 1) {
        return chance == 0 ? "0%" : "100%";
    }
    double least = 1;
    for (int place = 0; place < decimals; ++place) {
        least /= 10;
    }
    return fmt::format("{:.{}f}%", std::clamp(100 * chance, least, 100 - least), decimals);
}

std::string a_risk_of(Chance chance, int decimals) {
    const std::string figure = percent(chance, decimals);
    const bool vowel =
        figure.starts_with('8') || figure.starts_with("11") || figure.starts_with("18");
    return fmt::format("{} {} risk", vowel ? "an" : "a", figure);
}

std::string name(const Move& move) {
    if (const auto* shot = std::get_if<Shot>(&move)) {
        return fmt::format("the shot {} from {}", spelling(shot->direction),
                           lair::name(shot->from));
    }
    return lair::name(std::get<Room>(move));
}

std::vector<std::string_view> wrap(std::string_view text, int width) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::string_view rest = take_line(text);
        do {
            std::string_view beyond = std::cmp_greater(rest.size(), width) ? rest : "";
            for (int taken = 0; taken < std::max(width, 1) && !beyond.empty(); ++taken) {
                take_character(beyond);
            }
            std::size_t length = rest.size() - beyond.size();
            // A word longer than the line, such as a path, is broken where it must be.
            if (const auto space = rest.rfind(' ', length);
                !beyond.empty() && space != std::string_view::npos && space > 0) {
                length = space;
            }
            lines.emplace_back(rest.substr(0, length));
            rest = trim(rest.substr(length));
        } while (!rest.empty());
    }
    return lines;
}

int width_of(std::string_view text) {
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    return static_cast<int>(std::count_if(text.begin(), text.end(), starts_character));
}

} // namespace lair::text
