// The students' part of an exercise: the rules, the fogged map with its key, and the question.
#include "app/exercise.hpp"

#include "lair/text/english.hpp"
#include "lair/text/rule_text.hpp"
#include "lair/text/words.hpp"
#include "lair/text/wrapping.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

namespace lair::app {
namespace {

constexpr int sheet_width = 79;

// ---- The rules

/// What the cave holds, and what kills.
std::string rule_of_dangers(const Rules& rules) {
    const std::string hazards = text::counted(rules.hazards, text::words_of(rules.game).hazard);
    if (rules.has_wumpus()) {
        return fmt::format("The cave hides {} and one Wumpus, each in a room of its own. Nothing "
                           "moves. You die if you enter a room with a pit or the Wumpus.",
                           hazards);
    }
    return fmt::format("The cave hides {} and one chest of gold, each in a room of its own. "
                       "Nothing moves. You die if you enter a room with a monster.",
                       hazards);
}

/// In a cave with twists, the sentences that follow this one may let a warning come from further.
std::string rule_of_warnings(const Rules& rules) {
    const text::GameWords& words = text::words_of(rules.game);
    const std::string rule =
        fmt::format("Every room beside a {} has a {}", words.hazard, words.warning);
    if (rules.twists.empty()) {
        return rule + ", and no other room has.";
    }
    return rule + ". No other room has, unless a rule below says so.";
}

std::string_view rule_of_arrow(Arrow arrow) {
    if (arrow == Arrow::Adjacent) {
        return "Your one arrow reaches only the next room up, down, left or right.";
    }
    return "Your one arrow flies up, down, left or right, over any pits, until it meets a wall.";
}

/// The rules that a student needs in order to reason. Keys and scores are left out.
std::string rules_on_paper(const Rules& rules) {
    std::vector<std::string> lines{
        rule_of_dangers(rules),
        "Two rooms are beside each other if they share a wall. You can enter any room that is "
        "beside one you have explored.",
        rule_of_warnings(rules)};
    for (const std::string& twist : text::rule_lines(rules)) {
        lines.push_back(twist);
    }
    if (rules.has_wumpus()) {
        lines.emplace_back("Every room beside the Wumpus has a stench, and no other room has.");
        lines.emplace_back(rule_of_arrow(rules.arrow));
    }
    return wrapped_for_paper(fmt::to_string(fmt::join(lines, "\n")));
}

// ---- The map

/// The symbol for a howl or a breeze, which is the one that line mode uses.
std::string warning_symbol(const Rules& rules) {
    return rules.has_wumpus() ? "~" : "H";
}

/// What is written in a room's box. It shows what was sensed there, and nothing that follows from
/// that, since the reasoning is the student's work.
std::string text_in_box(const Knowledge& known, Room room) {
    if (!known.rules.map.contains(room)) {
        return "X";
    }
    if (!known.visited.contains(room)) {
        return known.rules.gems.contains(room) ? "*" : "?";
    }
    const Warnings warnings = known.warnings_in(room);
    if (warnings.flooded) {
        return "F";
    }
    std::string symbols;
    if (warnings.hazard > 0) {
        symbols += warning_symbol(known.rules);
        if (warnings_count(known.rules.twists)) {
            symbols += std::to_string(warnings.hazard);
        }
    }
    if (warnings.stench) {
        symbols += '!';
    }
    return symbols.empty() ? "S" : symbols;
}

/// Boxes leave space for a pencil, unless the cave is so wide that they must shrink to fit.
int box_width_for(Size size) {
    constexpr int roomy_box = 5;
    constexpr int left_margin = 4; // a row's number, a space and the first wall
    constexpr int wall = 1;
    return std::min(roomy_box, (sheet_width - left_margin) / size.width - wall);
}

/// A box for each room, with a letter above each column and a number before each row.
std::string boxed_map(const Knowledge& known) {
    const Size size = known.rules.size();
    const int box_width = box_width_for(size);

    std::string letters = "   ";
    std::string wall = "   +";
    for (int column = 0; column < size.width; ++column) {
        letters += fmt::format(" {:^{}}", column_letter(column), box_width);
        wall += fmt::format("{:-<{}}+", "", box_width);
    }
    letters.erase(letters.find_last_not_of(' ') + 1);

    std::string map = fmt::format("{}\n{}\n", letters, wall);
    for (int row = 0; row < size.height; ++row) {
        map += fmt::format("{:>2} |", row + 1);
        for (int column = 0; column < size.width; ++column) {
            map += fmt::format("{:^{}}|", text_in_box(known, {column, row}), box_width);
        }
        map += fmt::format("\n{}\n", wall);
    }
    return map;
}

std::string key_line(std::string_view symbol, std::string_view meaning) {
    return fmt::format("  {:<4}{}\n", symbol, meaning);
}

/// Explains every symbol that a cave with these rules can show.
std::string key_to_map(const Rules& rules) {
    const text::GameWords& words = text::words_of(rules.game);
    std::string key = key_line("?", "not explored");
    key += key_line("S", "explored, and safe: no warning here");
    if (warnings_count(rules.twists)) {
        key += key_line(warning_symbol(rules) + '2',
                        fmt::format("explored, with a {}; the number says how many {} cause it",
                                    words.warning, text::plural(words.hazard)));
    } else {
        key += key_line(warning_symbol(rules),
                        fmt::format("explored, with a {}, which one {} or more may cause",
                                    words.warning, words.hazard));
    }
    if (rules.has_wumpus()) {
        key += key_line("!", "explored, with a stench");
    }
    if (rules.floods > 0) {
        key += key_line("F", "explored, but flooded, so any warning here is hidden");
    }
    if (!rules.gems.empty()) {
        key += key_line("*", "not explored, but it holds a gem, so it is safe");
    }
    if (!rules.map.rock().empty()) {
        key += key_line("X", "solid rock, which is a wall and holds nothing");
    }
    return key;
}

/// A sentence for each column's or vein's number. The map does not draw veins, so their rooms are
/// named: "The moss vein (A1, A2 and B2) holds 1 pit."
std::string numbers_of_groups(const Knowledge& known) {
    const std::string_view hazard = text::words_of(known.rules.game).hazard;
    std::string sentences;
    for (const Tally& tally : known.tallies) {
        std::string group = text::capitalised(tally.name);
        if (!tally.column) {
            group += fmt::format(" ({})", text::listed(tally.rooms, "and"));
        }
        sentences += fmt::format("{} holds {}.\n", group, text::counted(tally.hazards, hazard));
    }
    return wrapped_for_paper(sentences);
}

// ---- The question

/// The question does not depend on its answer. If it asked about a shot only when one is sure, the
/// asking would tell the student so.
std::string question_on_paper(const Rules& rules, std::optional<Room> asked) {
    if (asked) {
        return fmt::format(
            "Is {} certainly safe, certainly deadly, or uncertain? Give your reasons.",
            name(*asked));
    }
    std::string question = "Which unexplored rooms, if any, are certainly safe to enter next?\n";
    if (rules.has_wumpus()) {
        question += "Is any shot from an explored room sure to hit the Wumpus?\n";
    }
    return question + "Give your reasons.";
}

} // namespace

std::string wrapped_for_paper(std::string_view paragraphs) {
    std::string lines;
    for (const std::string_view line : text::wrap(paragraphs, sheet_width)) {
        lines += fmt::format("{}\n", line);
    }
    return lines;
}

std::string exercise_sheet(const Knowledge& known, std::optional<Room> asked) {
    const Rules& rules = known.rules;
    std::string sheet = fmt::format("{}: an exercise\n", text::words_of(rules.game).title);
    sheet += "\nRules\n-----\n" + rules_on_paper(rules);
    sheet += "\nMap\n---\n" + boxed_map(known);
    sheet += '\n' + key_to_map(rules);
    if (!known.tallies.empty()) {
        sheet += '\n' + numbers_of_groups(known);
    }
    sheet += "\nQuestion\n--------\n" + wrapped_for_paper(question_on_paper(rules, asked));
    return sheet;
}

} // namespace lair::app
