#include "line/narration.hpp"

#include "lair/text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lair::line {
namespace {

std::string tallies_of(const Knowledge& known) {
    std::vector<std::string> groups;
    std::ranges::transform(known.tallies, std::back_inserter(groups), [](const Tally& tally) {
        return fmt::format("{} has {}", tally.name, tally.hazards);
    });
    const std::string hazards = text::plural(text::words_of(known.rules.game).hazard);
    return groups.empty()
               ? ""
               : fmt::format("{}: {}.\n", text::capitalised(hazards), fmt::join(groups, ", "));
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
    if (known.seen_deadly().contains(room)) {
        return room == known.goal ? "the Wumpus" : fmt::format("a {}", hazard);
    }
    if (known.seen_safe().contains(room)) {
        return known.gems_left().contains(room) ? "unexplored, with a gem" : "unexplored, but safe";
    }
    const Mark mark = attempt.marks()[room];
    return mark == Mark::None
               ? "unexplored"
               : fmt::format("marked {}", mark == Mark::Hazard ? hazard : spelling(mark));
}

std::string whereabouts(const Knowledge& known) {
    std::vector<std::string> ways;
    for (const Direction way : all_directions) {
        if (known.frontier().contains(next_to(known.player, way))) {
            ways.emplace_back(spelling(way));
        }
    }
    return fmt::format("{}: {}; {}.", name(known.player), sensed_in(known, known.player),
                       ways.empty() ? "no way is unexplored"
                                    : "unexplored " + text::listed(ways, "and"));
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
        sentences.push_back(text::capitalised(text::reward_of(offer)) + '.');
        told += fmt::format("Door {}, {}: {}. {}\n", ++number, offer.plaque.name,
                            text::describe(offer.rules), fmt::join(sentences, " "));
    }
    return told + "Type door 1 or door 2. Type quit to stop for now, or leave to end the run.";
}

std::string situation(const Run& run) {
    const Knowledge& known = run.known();
    std::string told =
        fmt::format("{}\n{}, in a cave of {}.\n", whereabouts(known),
                    text::counted(run.game().steps(), "step"), text::describe(known.rules));
    if (run.kind().is_deep()) {
        told += fmt::format("Depth {} of {}. {}\n", run.depth(), run_depths,
                            run.kind().has_doors() ? pack_and_score(run) : "");
    }
    return told + labelled("Gems left", known.gems_left());
}

std::string look_at(const Attempt& attempt, Room room) {
    const Rules& rules = attempt.known().rules;
    std::string told = fmt::format("{}: {}.\n", name(room), state_of(attempt, room));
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
