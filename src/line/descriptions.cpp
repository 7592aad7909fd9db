#include "line/descriptions.hpp"

#include "lair/text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>

namespace lair::line {
namespace {

/// The columns in a line, and then each vein with its rooms.
std::string tallies_of(const Knowledge& known) {
    const std::string_view hazard = text::words_of(known.rules.game).hazard;
    std::vector<std::string> columns;
    std::string veins;
    for (const Tally& tally : known.tallies) {
        if (tally.column) {
            columns.push_back(
                fmt::format("{} has {}", column_letter(*tally.column), tally.hazards));
        } else {
            veins += labelled(fmt::format("{}, with {}", text::capitalised(tally.name),
                                          text::counted(tally.hazards, hazard)),
                              tally.rooms);
        }
    }
    return columns.empty()
               ? veins
               : fmt::format("{} by column: {}.\n{}", text::capitalised(text::plural(hazard)),
                             fmt::join(columns, ", "), veins);
}

std::string pack_and_score(const Run& run) {
    return fmt::format("You carry {}, and your score is {}.", text::describe(run.pack()),
                       run.score());
}

} // namespace

std::string labelled(std::string_view label, const RoomSet& rooms) {
    return rooms.empty() ? "" : fmt::format("{}: {}.\n", label, text::listed(rooms, "and"));
}

std::string sensed_in(const Knowledge& known, Room room) {
    const text::GameWords& words = text::words_of(known.rules.game);
    const Warnings warnings = known.warnings_in(room);
    if (warnings.flooded) {
        return "flooded, so it tells nothing";
    }
    std::vector<std::string> sensed;
    if (warnings.hazard > 0) {
        const Range behind = hazards_behind(known.rules.twists, warnings.hazard);
        sensed.push_back(fmt::format(
            "a {}{}", words.warning,
            behind.least == behind.most ? " of " + text::counted(behind.least, words.hazard) : ""));
    }
    if (warnings.stench && known.wumpus_lives()) {
        sensed.emplace_back("a stench");
    }
    return sensed.empty() ? "silent" : text::listed(sensed, "and");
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
    if (known.seen_safe().contains(room)) {
        return known.gems_left().contains(room) ? "unexplored, with a gem" : "unexplored, but safe";
    }
    const Mark mark = attempt.marks()[room];
    return mark == Mark::None
               ? "unexplored"
               : fmt::format("marked {}", mark == Mark::Hazard ? hazard : spelling(mark));
}

std::string whereabouts(const Attempt& attempt) {
    const Knowledge& known = attempt.known();
    const RoomSet deadly = shown_deadly(known);
    std::map<std::string_view, std::vector<std::string>, std::greater<>> ways;
    for (const Direction way : all_directions) {
        if (const Room next = next_to(known.player, way); known.frontier().contains(next)) {
            const std::string_view state =
                attempt.marks()[next] == Mark::None ? "unexplored" : "marked";
            ways[deadly.contains(next) ? "deadly" : state].emplace_back(spelling(way));
        }
    }
    std::string told = fmt::format("{}: {}", name(known.player), sensed_in(known, known.player));
    for (const auto& [state, those] : ways) {
        told += fmt::format("; {} {}", state, text::listed(those, "and"));
    }
    return told + (ways.empty() ? "; no way is unexplored." : ".");
}

std::string brief_rules(const Rules& rules) {
    if (!rules.has_wumpus()) {
        return "Find the gold, and keep out of the monsters' rooms. A howl warns of a monster "
               "beside you.";
    }
    return fmt::format("Shoot the Wumpus with your one arrow, which {}. A stench warns of the "
                       "Wumpus beside you, and a breeze of a pit.",
                       rules.arrow == Arrow::Line ? "flies straight, over pits"
                                                  : "reaches the next room only");
}

std::string features(const Knowledge& known) {
    std::string told;
    for (const std::string& rule : text::rule_lines(known.rules)) {
        told += rule + '\n';
    }
    return told + tallies_of(known) + labelled("Rock", known.rules.map.rock()) +
           labelled("Gems, in safe rooms", known.gems_left());
}

std::string doors_ahead(const Run& run) {
    std::string told = fmt::format("Depth {} of {}: two doors. {}\n", run.depth(), run_depths,
                                   pack_and_score(run));
    int number = 0;
    for (const Offer& offer : run.doors()) {
        std::vector<std::string> sentences = text::rule_lines(offer.rules);
        if (offer.plaque.knots > 0) {
            sentences.push_back(text::counted(offer.plaque.knots, "knot") + '.');
        }
        sentences.push_back(text::capitalised(text::reward_of(offer)) + '.');
        told += fmt::format("Door {}, {}: {}. {}\n", ++number, offer.plaque.name,
                            text::describe(offer.rules), fmt::join(sentences, " "));
    }
    if (run.doors().front().plaque.lair) {
        told += fmt::format("Both lead to the Lair. {}\n", text::lair_rule);
    }
    return told + "Type door 1 or door 2. Type quit to stop for now, or leave to end the run.";
}

std::string situation(const Run& run) {
    const Knowledge& known = run.known();
    std::string told =
        fmt::format("{}\n{}, in a cave of {}.\n", whereabouts(run.attempt()),
                    text::counted(run.game().steps(), "step"), text::describe(known.rules));
    if (run.kind().is_deep()) {
        told += fmt::format("Depth {} of {}. {}\n", run.depth(), run_depths,
                            run.kind().has_doors() ? pack_and_score(run) : "");
    }
    return told + labelled("Gems left", known.gems_left());
}

std::string look_at(const Attempt& attempt, Room room) {
    const Rules& rules = attempt.known().rules;
    const auto vein = rules.map.vein_in(room);
    std::string told = fmt::format("{}{}: {}.\n", name(room),
                                   vein ? fmt::format(", in the {} vein", spelling(*vein)) : "",
                                   state_of(attempt, room));
    for (const Direction way : all_directions) {
        const Room next = next_to(room, way);
        told += text::capitalised(spelling(way)) +
                (rules.size().contains(next)
                     ? fmt::format(", {}: {}.\n", name(next), state_of(attempt, next))
                     : ": the wall.\n");
    }
    if (rules.map.contains(room)) {
        told += labelled("Also in reach", rules.reach(room) - rules.map.beside(room));
    }
    return told;
}

std::string revelation(const Game& game) {
    const Rules& rules = game.known().rules;
    const Layout layout = game.revealed().layout();
    const std::string_view hazard = text::words_of(rules.game).hazard;
    return fmt::format("The {} was in {}, and the {} in {}.",
                       rules.has_wumpus() ? "Wumpus" : "gold", name(layout.goal),
                       rules.hazards == 1 ? std::string(hazard) : text::plural(hazard),
                       layout.hazards.empty() ? "no room" : text::listed(layout.hazards, "and"));
}

} // namespace lair::line
