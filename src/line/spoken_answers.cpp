// Answers the commands of the spoken dialogue, in a game or in a lesson.
#include "line/command.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"
#include "lair/text/english.hpp"
#include "lair/text/events.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "line/descriptions.hpp"

#include <fmt/format.h>

namespace lair::line {
namespace {

/// The help's line for a command that was begun well, or else the way to the help.
std::string_view advice_on(std::string_view typed) {
    const std::string_view verb = split_once(typed, ' ').first;
    for (const std::string_view line : split_lines(assets::help_speech)) {
        if (split_words(line, " ,:").front() == verb) {
            return line;
        }
    }
    return "Type help for the commands.";
}

std::string task_of(const turn::Referee& referee) {
    return referee.task().value_or(text::Remark{}).text;
}

std::string answer_to(const Question& question, turn::Referee& referee) {
    const Run& run = referee.run();
    if (question.topic == Topic::Help) {
        return std::string(assets::help_speech);
    }
    if (run.phase() == Phase::Doors) {
        return question.topic == Topic::Rules ? text::expedition_rules() : doors_ahead(run);
    }
    if (const auto refusal = referee.out_of_sight(question.room)) {
        return text::capitalised(*refusal) + '.';
    }
    const Knowledge& known = run.known();
    switch (question.topic) {
    case Topic::Where: return situation(run) + task_of(referee);
    case Topic::Look: return look_at(run.attempt(), question.room.value_or(known.player));
    case Topic::Rules:
        return brief_rules(known.rules) + '\n' + features(known) +
               std::string(run.attempt().plaque().lair ? text::lair_rule : "");
    case Topic::Map: return labelled_map(known) + map_legend(known.rules);
    case Topic::Warnings:
    case Topic::Help: break;
    }
    const text::Remark warnings = open_warnings(run.attempt(), question.room);
    referee.name_deadly(warnings.lit.deadly);
    return warnings.text;
}

/// Names each new room on the way as briefly as it can, and tells the last in full. Where routine
/// has read their warnings already, it only counts those with no gem and no stench.
std::string account_of(const std::vector<turn::Deed>& deeds, const Attempt& attempt) {
    const Knowledge& known = attempt.known();
    RoomSet silent;
    int passed = 0;
    std::string told;
    for (const turn::Deed& deed : deeds) {
        const auto message = [&] {
            return text::messages_for(known.rules, deed.event, text::Voice::Speech).front() + '\n';
        };
        const auto on_entering = [&](const Entered& entered) {
            const std::string gem = entered.gem ? " You take a gem." : "";
            if (&deed == &deeds.back()) {
                told += whereabouts(attempt) + gem + '\n';
            } else if (deed.ventured && known.assist == Assist::Routine && !entered.gem &&
                       !(entered.warnings.stench && known.wumpus_lives())) {
                ++passed;
            } else if (deed.ventured && entered.warnings == Warnings{} && !entered.gem) {
                silent.insert(entered.room);
            } else if (deed.ventured) {
                told += fmt::format("{}: {}.{}\n", name(entered.room),
                                    sensed_in(known, entered.room), gem);
            }
        };
        const auto on_marking = [&](Done) {
            const Room room = std::get<Marked>(deed.action).room;
            told += fmt::format("{}: {}.\n", name(room), state_of(attempt, room));
        };
        match(
            deed.event, on_entering, on_marking, [&](Bumped) { told += message(); },
            [&](Fumbled) { told += message(); }, [&](Sounded) { told += message(); },
            [&](const Spared&) { told += message() + whereabouts(attempt) + '\n'; },
            [&](const Won&) {
                told += attempt.plaque().lair ? "The arrow sails over the pits, into the dark. For "
                                                "a breath, nothing. Then a roar shakes the Lair.\n"
                                              : "";
                told += message();
                if (!attempt.game().ending()) {
                    told += whereabouts(attempt) + '\n' + labelled("Gems left", known.gems_left());
                }
            },
            [](const Ending&) {}); // the cave's result tells it
    }
    return (passed > 0 ? fmt::format("You pass {}.\n", text::counted(passed, "new room")) : "") +
           labelled("Silent", silent) + told;
}

/// Those that the map shows, without the ones that a stone or a charm has told of.
RoomSet proved_hazards(const Run& run) {
    return run.phase() == Phase::Cave ? shown_hazards(run.known()) - run.known().found : RoomSet{};
}

void tell(const turn::Turn& turn, const Run& run, const RoomSet& proved_before, Console& console) {
    if (!turn.deeds.empty()) {
        console.tell(account_of(turn.deeds, run.attempt()) +
                     labelled("Proved deadly", proved_hazards(run) - proved_before));
    }
    for (const turn::Note& note : turn.notes) {
        console.tell(note.text);
    }
    if (turn.remark) {
        console.tell(turn.remark->text);
    }
    if (turn.result) {
        console.tell(turn.result->outcome);
        // A run that ends here has a verdict of its own, which is often the same.
        const bool said_again = run.over() && turn.result->verdict == text::summary(run);
        console.tell(said_again ? "" : turn.result->verdict);
    }
}

void grant(const turn::Wish& wish, turn::Referee& referee, Console& console) {
    const std::string task = task_of(referee);
    const RoomSet proved_before = proved_hazards(referee.run());
    turn::Turn turn = referee.take(wish);
    if (turn.question) {
        const std::string answer = console.ask(*turn.question + " Yes or no? ");
        if (answer == "quit" && !console.scripted()) {
            throw Quitting();
        }
        if (answer != "yes" && answer != "y") {
            console.say(referee.run().phase() == Phase::Doors
                            ? "You stay at the doors."
                            : fmt::format("You stay in {}.", name(referee.known().player)));
            return;
        }
        turn = referee.insist(wish);
    }
    tell(turn, referee.run(), proved_before, console);
    if (turn.refused) {
        return;
    }
    if (std::holds_alternative<turn::SeeOdds>(wish)) {
        console.tell(referee.odds() ? odds_list(referee.known(), *referee.odds())
                                    : std::string(text::too_tangled));
    } else if (std::holds_alternative<turn::Go>(wish) && turn.deeds.empty()) {
        console.tell(whereabouts(referee.run().attempt()));
    } else if ((std::holds_alternative<turn::Explore>(wish) ||
                std::holds_alternative<turn::Chord>(wish)) &&
               referee.run().phase() == Phase::Cave && referee.known().assist == Assist::Routine) {
        console.tell(wumpus_line(referee.known()));
    }
    if (task_of(referee) != task) {
        console.tell(task_of(referee));
    }
}

} // namespace

bool converse(turn::Referee& referee, Console& console) try {
    const std::string typed = console.ask("> ");
    // The menus before the doors took numbers. To a script, a number has never been an answer.
    const bool door =
        referee.run().phase() == Phase::Doors && parse_number<int>(typed) && !console.scripted();
    const auto utterance = parse_utterance(typed.empty() ? "where" : (door ? "door " : "") + typed);
    if (utterance) {
        match(
            *utterance, [&](const turn::Wish& wish) { grant(wish, referee, console); },
            [&](const Question& question) { console.tell(answer_to(question, referee)); },
            [&](const Markings& markings) {
                for (const Marked marking : markings) {
                    grant(marking, referee, console);
                }
            });
    } else if (typed != "quit") {
        console.tell(fmt::format("{} is not understood.\n{}", quote(typed), advice_on(typed)));
    }
    return typed != "quit";
} catch (const Quitting&) {
    return false;
}

} // namespace lair::line
