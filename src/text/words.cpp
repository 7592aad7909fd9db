#include "lair/text/words.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lair::text {

const GameWords& words_of(GameId game) {
    static constexpr std::array<GameWords, all_games.size()> words{{
        {.title = "Monsters' World",
         .pitch = "Find the gold, and heed the howls.",
         .hazard = "monster",
         .warning = "howl",
         .warned = "You just heard a howl. Be careful!",
         .silent = "You are in a safe room. Don't worry!",
         .bumped = "You hit the wall. Try another move!",
         .letters = "wsad",
         .rules = assets::help_monsters},
        {.title = "Hunt the Wumpus",
         .pitch = "One beast, one arrow, many pits.",
         .hazard = "pit",
         .warning = "breeze",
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
    return traits_of(mode).title;
}

std::string_view title_of(const Order& order) {
    return order.traits().kind.has_doors() ? title_of(order.traits().any_day)
                                           : words_of(order.rules.game).title;
}

std::string describe_mode(const Order& order) {
    if (const auto date = order.date()) {
        return "Daily " + lair::name(*date);
    }
    if (std::holds_alternative<FromWorldFile>(order.seed_source)) {
        return "World file";
    }
    if (order.least_grade > 0) {
        return fmt::format("{}, grade {}+", order.mode == Mode::Fair ? "Fair" : "Custom: fair",
                           *order.least_grade);
    }
    return std::string(order.least_grade ? "Fair: no guess needed" : title_of(order.mode));
}

std::string title_and_mode(const Order& order) {
    const std::string mode(title_of(order.mode));
    return order.traits().kind.has_doors() ? mode : fmt::format("{}, {}", title_of(order), mode);
}

std::string describe(const SavedGame& saved) {
    const Order& order = saved.order;
    std::vector<std::string> parts{std::string(title_of(order))};
    if (title_of(order.mode) != title_of(order)) {
        parts.push_back(order.date() ? describe_mode(order) : std::string(title_of(order.mode)));
    }
    if (order.traits().kind.is_deep()) {
        parts.push_back(fmt::format("depth {}", saved.depth));
    }
    return fmt::format("{}, {}", fmt::join(parts, ", "), counted(saved.steps, "step"));
}

std::string describe(Pack pack) {
    std::vector<std::string> tools;
    if (pack.stones > 0) {
        tools.push_back(a_few(pack.stones, "stone"));
    }
    if (pack.charms > 0) {
        tools.push_back(a_few(pack.charms, "charm"));
    }
    return tools.empty() ? "nothing" : listed(tools, "and");
}

std::string describe(const Rules& rules) {
    const GameWords& words = words_of(rules.game);
    return fmt::format("{}, {} with {}", words.title, lair::name(rules.size()),
                       counted(rules.hazards, words.hazard));
}

std::string name(const Move& move) {
    const auto* shot = std::get_if<Shot>(&move);
    const std::string room = lair::name(place_of(move));
    return shot != nullptr ? fmt::format("the shot {} from {}", spelling(shot->direction), room)
                           : room;
}

std::string rules_of(const Rules& rules, Mode mode) {
    const GameWords& words = words_of(rules.game);
    std::string classic = fmt::format(
        fmt::runtime(trim(words.rules)), fmt::arg("hazards", counted(rules.hazards, words.hazard)),
        fmt::arg("flight", rules.arrow == Arrow::Line ? "flies straight to the wall, over pits"
                                                      : "reaches the next room only"));
    if (!rules.twisted()) {
        return classic;
    }
    const std::vector<std::string_view> paragraphs = split_lines(classic);
    return fmt::format(
        "{}\nA {} warns of a {} next door{}. {} Rock is a wall. A gem glints through "
        "the fog, so its room is safe.\n{}",
        paragraphs.front(), words.warning, words.hazard,
        rules.has_wumpus() ? ", and a stench of the Wumpus" : "", fmt::join(rule_lines(rules), " "),
        traits_of(mode).kind.exit == Exit::ByStair ? "Steps and wrong keys cost nothing."
                                                   : paragraphs.back());
}

std::string rule_of(Twist twist, GameId game) {
    const GameWords& words = words_of(game);
    return fmt::format(fmt::runtime(twist_traits.at(ordinal(twist)).rule),
                       fmt::arg("warning", words.warning), fmt::arg("hazard", words.hazard));
}

std::vector<std::string> rule_lines(const Rules& rules) {
    std::vector<std::string> lines;
    for (const Twist twist : all_twists) {
        if (rules.twists.contains(twist)) {
            lines.push_back(rule_of(twist, rules.game));
        }
    }
    if (rules.twisted() && rules.twists.empty()) {
        const GameWords& words = words_of(rules.game);
        lines.push_back(
            fmt::format("A {} does not count its {}.", words.warning, plural(words.hazard)));
    }
    if (rules.floods > 0) {
        lines.emplace_back("Flooded rooms are safe, but tell nothing.");
    }
    return lines;
}

std::string expedition_rules() {
    return fmt::format(
        "Seven depths, two doors at each, and one life. Every goal can be proved. Once it is won, "
        "go down or stay for the gems.\n"
        "Door 1 has one gem, and gives tools if you win. Door 2 has three gems and a "
        "harder cave. Further down they are a hoard, whose last gem is hard to get.\n"
        "A stone, thrown into a room next door to a visited one, tells what is there. A charm "
        "undoes one fatal step or one miss.\n"
        "Each gem and each cave scores 1, a whole hoard {} more, and the seventh cave a prize of "
        "{} and 1 for each tool left. "
        "Death halves the score. At the doors you may climb out with all of it.\n"
        "Above Novice, exploring does all that one clue shows, and stops at each knot. The last "
        "cave is the Lair, won by a shot into the dark. The score is shown out of the most that "
        "the best doors allowed.",
        hoard_bonus, last_cave_prize);
}

std::string reward_of(const Offer& offer) {
    std::string reward = counted(offer.rules.gems.size(), "gem");
    if (offer.plaque.hoard) {
        reward += fmt::format(", one {}: take all for {} more",
                              offer.plaque.knots > 0 ? "behind a further knot" : "beyond proof",
                              hoard_bonus);
    }
    if (offer.plaque.gift != Pack{}) {
        reward += fmt::format(", and {} if you win", describe(offer.plaque.gift));
    }
    return reward;
}

std::optional<std::string_view> why_unranked(const Run& run) {
    switch (run.origin()) {
    case Origin::TypedSeed: return run.order().date() ? "another day" : "typed seed";
    case Origin::WorldFile: return "world file";
    case Origin::Retry: return "retry";
    case Origin::RepeatedDaily: return "second try";
    case Origin::Fresh: break;
    }
    return run.helped() ? std::optional<std::string_view>("hint or odds") : std::nullopt;
}

} // namespace lair::text
