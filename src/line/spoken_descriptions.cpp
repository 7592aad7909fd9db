#include "line/spoken_descriptions.hpp"

#include "lair/text/names.hpp"
#include "lair/text/rule_text.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace lair::line {
namespace {

/// Names a howl or a breeze and, where the twists let it be counted, the hazards behind it.
std::string warning_in_words(const Rules& rules, int warning) {
    const text::GameWords& words = text::words_of(rules.game);
    const Range hazards = hazards_behind(rules.twists, warning);
    if (hazards.least == hazards.most) {
        return fmt::format("a {} of {}", words.warning, text::counted(hazards.least, words.hazard));
    }
    return fmt::format("a {}", words.warning);
}

/// The directions in which the player has an unvisited room beside them, by what is known of it.
struct WaysOn {
    std::vector<std::string> unexplored;
    std::vector<std::string> marked;
    std::vector<std::string> deadly;
};

WaysOn ways_on(const Attempt& attempt) {
    const Knowledge& known = attempt.known();
    const RoomSet deadly = shown_deadly(known);
    WaysOn ways;
    for (const Direction direction : all_directions) {
        const Room room = next_to(known.player, direction);
        if (!known.frontier().contains(room)) {
            continue;
        }
        if (deadly.contains(room)) {
            ways.deadly.emplace_back(spelling(direction));
        } else if (attempt.marks()[room] != Mark::None) {
            ways.marked.emplace_back(spelling(direction));
        } else {
            ways.unexplored.emplace_back(spelling(direction));
        }
    }
    return ways;
}

/// A tally is the number of hazards in a column, or in a vein (a group of rooms with a floor of its
/// own). Tells the tallies of all the columns in one line, and then each vein's in a line with its
/// rooms.
std::string tally_lines(const Knowledge& known) {
    const std::string_view hazard = text::words_of(known.rules.game).hazard;
    std::vector<std::string> columns;
    std::string vein_lines;
    for (const Tally& tally : known.tallies) {
        if (tally.column) {
            columns.push_back(
                fmt::format("{} has {}", column_letter(*tally.column), tally.hazards));
        } else {
            const std::string label = fmt::format("{}, with {}", text::capitalised(tally.name),
                                                  text::counted(tally.hazards, hazard));
            vein_lines += labelled_rooms(label, tally.rooms);
        }
    }
    if (columns.empty()) {
        return vein_lines;
    }
    return fmt::format("{} by column: {}.\n{}", text::capitalised(text::plural(hazard)),
                       fmt::join(columns, ", "), vein_lines);
}

std::string pack_and_score(const Run& run) {
    return fmt::format("You carry {}, and your score is {}.", text::describe(run.pack()),
                       run.score());
}

/// Tells all that one door's plaque promises: its cave, the twists, the number of knots (places
/// where no single clue shows a safe room) and the reward.
std::string door_line(int number, const Offer& offer, Rank rank) {
    std::vector<std::string> sentences = text::rule_lines(offer.rules);
    if (offer.plaque.knots > 0) {
        sentences.push_back(text::counted_knots(offer.plaque.knots, rank) + '.');
    }
    sentences.push_back(text::capitalised(text::reward_of(offer)) + '.');
    return fmt::format("Door {}, {}: {}. {}\n", number, offer.plaque.name,
                       text::describe(offer.rules), fmt::join(sentences, " "));
}

/// Rooms whose risks are the same once they are rounded to a whole percent.
struct RiskGroup {
    std::string percent;
    RoomSet rooms;
};

} // namespace

std::string labelled_rooms(std::string_view label, const RoomSet& rooms) {
    if (rooms.empty()) {
        return "";
    }
    return fmt::format("{}: {}.\n", label, text::listed(rooms, "and"));
}

std::string sensed_in(const Knowledge& known, Room room) {
    const Warnings warnings = known.warnings_in(room);
    if (warnings.flooded) {
        return "flooded, so you sense nothing";
    }
    std::vector<std::string> sensed;
    if (warnings.hazard > 0) {
        sensed.push_back(warning_in_words(known.rules, warnings.hazard));
    }
    if (warnings.stench && known.wumpus_lives()) {
        sensed.emplace_back("a stench");
    }
    return sensed.empty() ? "no warning" : text::listed(sensed, "and");
}

std::string state_of(const Attempt& attempt, Room room) {
    const Knowledge& known = attempt.known();
    const std::string_view hazard = text::words_of(known.rules.game).hazard;
    if (!known.rules.map.contains(room)) {
        return "rock";
    }
    if (known.visited.contains(room)) {
        return sensed_in(known, room);
    }
    if (shown_deadly(known).contains(room)) {
        return shown_hazards(known).contains(room) ? fmt::format("a {}", hazard) : "the Wumpus";
    }
    if (known.seen_safe().contains(room) || shown_safe(known).contains(room)) {
        return known.gems_left().contains(room) ? "unexplored, with a gem" : "unexplored, but safe";
    }
    const Mark mark = attempt.marks()[room];
    if (mark == Mark::None && shown_clear(known).contains(room)) {
        return "unexplored, with no pit";
    }
    if (mark == Mark::None) {
        return "unexplored";
    }
    return fmt::format("marked {}", mark == Mark::Hazard ? hazard : spelling(mark));
}

std::string whereabouts(const Attempt& attempt) {
    const WaysOn ways = ways_on(attempt);
    std::vector<std::string> clauses;
    if (!ways.unexplored.empty()) {
        clauses.push_back("unexplored " + text::listed(ways.unexplored, "and"));
    }
    if (!ways.marked.empty()) {
        clauses.push_back("marked " + text::listed(ways.marked, "and"));
    }
    if (!ways.deadly.empty()) {
        clauses.push_back("deadly " + text::listed(ways.deadly, "and"));
    }
    if (clauses.empty()) {
        clauses.emplace_back("no way from here is unexplored");
    }
    const Knowledge& known = attempt.known();
    return fmt::format("{}: {}; {}.", name(known.player), sensed_in(known, known.player),
                       fmt::join(clauses, "; "));
}

std::string brief_rules(const Knowledge& known) {
    const Rules& rules = known.rules;
    if (!rules.has_wumpus()) {
        return "Find the gold, and keep out of the monsters' rooms. A howl warns of a monster "
               "beside you.";
    }
    const std::string_view flight =
        rules.arrow == Arrow::Line ? "flies straight, over pits" : "reaches the next room only";
    const std::string goal = fmt::format("Shoot the Wumpus with your one arrow, which {}.", flight);
    if (known.walled_in) {
        return goal + " A breeze warns of a pit beside you.";
    }
    return goal + " A stench warns of the Wumpus beside you, and a breeze of a pit.";
}

std::string cave_features(const Knowledge& known) {
    std::string lines;
    for (const std::string& rule : text::rule_lines(known.rules)) {
        lines += rule + '\n';
    }
    lines += tally_lines(known);
    lines += labelled_rooms("Rock", known.rules.map.rock());
    lines += labelled_rooms("Gems, in safe rooms", known.gems_left());
    return lines;
}

std::string cave_briefing(const Run& run) {
    std::string lines = cave_features(run.known());
    if (run.attempt().plaque().lair) {
        lines += text::lair_rule;
    }
    return lines;
}

std::string doors_ahead(const Run& run) {
    std::string lines = fmt::format("Depth {} of {}: two doors. {}\n", run.depth(), run_depths,
                                    pack_and_score(run));
    int number = 0;
    for (const Offer& offer : run.doors()) {
        ++number;
        lines += door_line(number, offer, run.rank().rank);
    }
    if (run.doors().front().plaque.lair) {
        lines += fmt::format("Both lead to the Lair. {}\n", text::lair_rule);
    }
    return lines + "Type door 1 or door 2. Type quit to stop for now, or leave to end the "
                   "Expedition with your score.";
}

std::string situation(const Run& run) {
    const Knowledge& known = run.known();
    std::string lines = whereabouts(run.attempt()) + '\n';
    lines += fmt::format("You have taken {}, in a cave of {}.\n",
                         text::counted(run.game().steps(), "step"), text::describe(known.rules));
    if (run.kind().has_doors()) {
        lines += fmt::format("Depth {} of {}. {}\n", run.depth(), run_depths, pack_and_score(run));
    } else if (run.kind().is_deep()) {
        lines += fmt::format("Depth {} of {}.\n", run.depth(), run_depths);
    }
    return lines + labelled_rooms("Gems left", known.gems_left());
}

std::string look_at(const Attempt& attempt, Room room) {
    const Rules& rules = attempt.known().rules;
    std::string place = name(room);
    if (const auto vein = rules.map.vein_in(room)) {
        place += fmt::format(", in the {} vein", spelling(*vein));
    }
    std::string lines = fmt::format("{}: {}.\n", place, state_of(attempt, room));

    for (const Direction direction : all_directions) {
        const std::string way = text::capitalised(spelling(direction));
        const Room next = next_to(room, direction);
        if (rules.size().contains(next)) {
            lines += fmt::format("{}, {}: {}.\n", way, name(next), state_of(attempt, next));
        } else {
            lines += fmt::format("{}: the wall.\n", way);
        }
    }
    if (rules.map.contains(room)) {
        lines += labelled_rooms("A warning here can also come from",
                                rules.reach(room) - rules.map.beside(room));
    }
    return lines;
}

std::string odds_list(const Knowledge& known, const Odds& odds) {
    std::multimap<Chance, Move> moves_by_risk;
    for (const Move& move : open_moves(known)) {
        moves_by_risk.emplace(odds.risk(move), move);
    }

    // Group the rooms by risk, and keep the first shot that can hit, which is the best.
    std::vector<RiskGroup> groups;
    std::string best_shot;
    for (const auto& [risk, move] : moves_by_risk) {
        if (const auto* room = std::get_if<Room>(&move)) {
            const std::string percent = text::percent(risk);
            if (groups.empty() || groups.back().percent != percent) {
                groups.push_back({.percent = percent, .rooms = {}});
            }
            groups.back().rooms.insert(*room);
        } else if (best_shot.empty() && risk < 1) {
            best_shot = fmt::format("At best, {} has {} of missing.", text::name(move),
                                    text::a_risk_of(risk));
        }
    }

    std::string lines;
    for (const RiskGroup& group : groups) {
        lines += labelled_rooms(group.percent + " risk", group.rooms);
    }
    if (groups.empty()) {
        lines = "No room is left to explore.\n";
    }
    return lines + best_shot;
}

std::string where_things_were(const Game& game) {
    const Rules& rules = game.known().rules;
    const Layout layout = game.revealed().layout();
    const std::string_view goal = rules.has_wumpus() ? "Wumpus" : "gold";
    const std::string hazard(text::words_of(rules.game).hazard);
    const std::string hazards = rules.hazards == 1 ? hazard : text::plural(hazard);
    const std::string hazard_rooms =
        layout.hazards.empty() ? "no room" : text::listed(layout.hazards, "and");
    return fmt::format("The {} was in {}, and the {} in {}.", goal, name(layout.goal), hazards,
                       hazard_rooms);
}

} // namespace lair::line
