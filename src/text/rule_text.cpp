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

std::string_view short_rule_of(Twist twist) {
    switch (twist) {
    case Twist::Echo: return "Warnings are numbers.";
    case Twist::Corners: return "Diagonals warn too.";
    case Twist::Tunnels: return "Rows and columns warn.";
    case Twist::Survey: return "Columns have numbers.";
    case Twist::Veins: break;
    }
    return "Veins have numbers.";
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
            fmt::format("A {} does not say how many {}.", words.warning, plural(words.hazard)));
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

std::string_view meaning_of_knot(Rank rank) {
    if (traits_of(rank).generator == ExpeditionGenerator::Deep) {
        return "A deep knot is a point where no two clues show a way on.";
    }
    return "A knot is a point where no single clue shows a way on.";
}

std::string expedition_rules() {
    static_assert(run_depths == 7, "The text below spells out the number of depths.");
    return fmt::format(
        "An Expedition is seven caves, one below another, and you have one life. Each cave can be "
        "won without a guess. Once you have won it, go down, or stay to collect its gems.\n"

        "At each depth you choose between two doors. Door 1 has one gem, and gives you tools if "
        "you win. Door 2 has three gems and a harder cave. Further down it also pays a bonus for "
        "all three gems, but the last of them is hard to get.\n"

        "There are two tools. Throw a stone into a room next door to one that you have visited, "
        "and you learn what is there. A charm undoes one fatal step or one missed shot.\n"

        "Each gem and each cave scores 1, and the bonus for all three gems is {}. The seventh cave "
        "pays a prize of {}, and 1 for each tool that you still carry. Death halves your score. At "
        "the doors you may climb out and keep all of it.\n"

        "Above the rank of Novice, exploring takes the easy steps, which are those that one clue "
        "proves safe. It stops at a knot: a point where no single clue shows a way on. For a Sage "
        "it also takes the steps that two clues prove, and stops at a deep knot, which needs "
        "more.\n"

        "Above Novice, the last cave is the Lair, which you win by a shot into the dark. Your "
        "score is then shown out of the most that you could have scored.",
        hoard_bonus, last_cave_prize);
}

} // namespace lair::text
