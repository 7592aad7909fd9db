#include "lair/text/rule_text.hpp"

#include "lair/core/strings.hpp"
#include "lair/play/run.hpp"
#include "lair/text/english.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lair::text {
namespace {

/// The words that complete the rules' sentence about the arrow: "reaches the next room only".
std::string_view flight_of(Arrow arrow) {
    switch (arrow) {
    case Arrow::Line: return "flies straight to the wall, over pits";
    case Arrow::Adjacent: break;
    }
    return "reaches the next room only";
}

/// The game's three paragraphs of rules, filled in with this cave's hazards and arrow.
std::string classic_rules(const Rules& rules) {
    const GameWords& words = words_of(rules.game);
    return fmt::format(fmt::runtime(trim(words.rules)),
                       fmt::arg("hazards", counted(rules.hazards, words.hazard)),
                       fmt::arg("flight", flight_of(rules.arrow)));
}

/// "A howl warns of a monster next door", with no full stop.
std::string hazard_warning(const Rules& rules) {
    const GameWords& words = words_of(rules.game);
    return fmt::format("A {} warns of a {} next door", words.warning, words.hazard);
}

/// What the warnings mean before any twist changes them.
std::string basic_warning_rule(const Rules& rules) {
    if (rules.has_wumpus()) {
        return hazard_warning(rules) + ", and a stench of the Wumpus.";
    }
    return hazard_warning(rules) + '.';
}

/// The rules of a twisted cave, where the classic paragraph on warnings would not be true. The new
/// paragraph opens with `warning_rule`.
std::string twisted_rules(const Rules& rules, Mode mode, std::string_view warning_rule) {
    const std::string classic = classic_rules(rules);
    // Of the three paragraphs (the goal, the warnings and the steps), the second is replaced.
    const std::vector<std::string_view> paragraphs = split_lines(classic);
    const std::string_view goal = paragraphs.front();
    std::string_view steps = paragraphs.back();
    // An Expedition, whose caves are left by a stair, scores gems and caves instead of steps.
    if (traits_of(mode).kind.exit == Exit::ByStair) {
        steps = "Steps and wrong keys cost nothing.";
    }
    return fmt::format(
        "{}\n{} {} Rock is a wall. A gem glints through the fog, so its room is safe.\n{}", goal,
        warning_rule, fmt::join(rule_lines(rules), " "), steps);
}

} // namespace

std::string rules_of(const Rules& rules, Mode mode) {
    if (rules.twisted()) {
        return twisted_rules(rules, mode, basic_warning_rule(rules));
    }
    return classic_rules(rules);
}

std::string rules_of(const Knowledge& known, Mode mode) {
    if (known.walled_in) {
        const std::string warning_rule =
            fmt::format("{} {}.", lair_rule, hazard_warning(known.rules));
        return twisted_rules(known.rules, mode, warning_rule);
    }
    return rules_of(known.rules, mode);
}

std::string rule_of(Twist twist, GameId game) {
    const GameWords& words = words_of(game);
    const std::string_view rule = twist_traits.at(ordinal(twist)).rule;
    return fmt::format(fmt::runtime(rule), fmt::arg("warning", words.warning),
                       fmt::arg("hazard", words.hazard));
}

std::vector<std::string> rule_lines(const Rules& rules) {
    std::vector<std::string> lines;
    for (const Twist twist : all_twists) {
        if (rules.twists.contains(twist)) {
            lines.push_back(rule_of(twist, rules.game));
        }
    }
    // Rock, gems or floods make a cave count as twisted even if it has no Twist. Its player may be
    // used to warnings that count their hazards, and so is told that these do not.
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

std::string_view thought_asked_by(Rank rank) {
    switch (rank) {
    case Rank::Novice: return "Learn what each kind of clue tells you.";
    case Rank::Delver: return "Compare two clues that share rooms.";
    case Rank::Hunter: return "Compare two clues, and at times build on the result.";
    case Rank::Master: return "Build one comparison of two clues on another.";
    case Rank::Sage: break;
    }
    return "Set one clue against two or three others at once.";
}

std::string counted_knots(int knots, Rank rank) {
    if (traits_of(rank).generator == ExpeditionGenerator::Deep) {
        return counted(knots, "deep knot");
    }
    return counted(knots, "knot");
}

std::string expedition_rules() {
    static_assert(run_depths == 7, "The text below spells out the number of depths.");
    return fmt::format(
        "Seven depths, two doors at each, and one life. Every goal can be proved. Once it is won, "
        "go down or stay for the gems. Every gem can be reached.\n"

        "Door 1 has one gem, and gives tools if you win. Door 2 has three gems and a harder cave. "
        "Further down they are a hoard, whose last gem is hard to get.\n"

        "A stone, thrown into a room next door to a visited one, tells what is there. A charm "
        "undoes one fatal step or one miss.\n"

        "Each gem and each cave scores 1, a whole hoard {} more, and the seventh cave a prize of "
        "{} and 1 for each tool left. Death halves the score. At the doors you may climb out with "
        "all of it.\n"

        "Above Novice, exploring does all that one clue shows, and stops at each knot. For a "
        "Sage it does all that two clues show, and stops at each deep knot. The last "
        "cave is the Lair, won by a shot into the dark. The score is shown out of the most that "
        "the best doors allowed.",
        hoard_bonus, last_cave_prize);
}

} // namespace lair::text
