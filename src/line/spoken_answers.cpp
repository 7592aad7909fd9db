#include "line/spoken_answers.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"
#include "lair/text/english.hpp"
#include "lair/text/rule_text.hpp"
#include "lair/text/words.hpp"
#include "line/glossary.hpp"
#include "line/maps.hpp"
#include "line/questions.hpp"
#include "line/spoken_command.hpp"
#include "line/spoken_descriptions.hpp"
#include "line/spoken_turns.hpp"
#include "line/spoken_warnings.hpp"

#include <fmt/format.h>

namespace lair::line {
namespace {

/// Writes out two short forms: an empty line is `where`, and a number at the doors opens that door.
std::string full_command(const std::string& typed, const Run& run) {
    if (typed.empty()) {
        return "where";
    }
    if (run.phase() == Phase::Doors && parse_number<int>(typed)) {
        return "door " + typed;
    }
    return typed;
}

/// Advises on a line that was not understood. If its first word is a command, the advice is that
/// command's line of the help.
std::string advice_on(std::string_view typed) {
    const auto [verb, rest] = split_once(typed, ' ');
    const std::string entry = look_up(assets::help_speech, verb);
    return entry.empty() ? "Type help for the commands." : entry;
}

/// Explains one command or word. If no word is given, it lists all the commands.
std::string help_on(std::string_view word) {
    if (word.empty()) {
        return glossary_in_lines(assets::help_speech);
    }
    std::string entries;
    for (const std::string_view glossary :
         {assets::help_speech, assets::help_things, assets::help_words, assets::help_modes}) {
        entries += look_up(glossary, word);
    }
    if (entries.empty()) {
        return fmt::format("There is no help on {}. Type help for the commands.", quote(word));
    }
    return entries;
}

/// What the player is to do next, in a lesson or in a cave that is won. Otherwise it is empty.
std::string task_of(const turn::Referee& referee) {
    const auto task = referee.task();
    return task ? task->text : std::string();
}

/// Lists the open warnings, or those that touch a room. A lesson may have been waiting for the
/// player to ask about that room, and then its next task follows.
std::string answer_on_warnings(std::optional<Room> room, turn::Referee& referee) {
    std::string answer = warnings_list(referee.read_warnings(room), referee.run().attempt(), room);
    if (room) {
        const bool has_new_task = referee.study(*room);
        if (has_new_task) {
            answer += task_of(referee);
        }
    }
    return answer;
}

std::string answer_in_cave(const Question& question, turn::Referee& referee) {
    const Run& run = referee.run();
    const Knowledge& known = run.known();
    switch (question.topic) {
    case Topic::Where: return situation(run) + task_of(referee);
    case Topic::Look: return look_at(run.attempt(), question.room.value_or(known.player));
    case Topic::Warnings: return answer_on_warnings(question.room, referee);
    case Topic::Rules: return brief_rules(known) + '\n' + cave_briefing(run);
    case Topic::Map: return labelled_map(known) + map_legend(known);
    case Topic::Help: break;
    }
    return help_on(question.word);
}

std::string answer_question(const Question& question, turn::Referee& referee) {
    if (question.topic == Topic::Help) {
        return help_on(question.word);
    }
    // At the doors there is no cave to ask about, so the answer describes the doors.
    if (referee.run().phase() == Phase::Doors) {
        if (question.topic == Topic::Rules) {
            return text::expedition_rules();
        }
        return doors_ahead(referee.run());
    }
    if (const auto refusal = referee.out_of_sight(question.room)) {
        return text::capitalised(*refusal) + '.';
    }
    return answer_in_cave(question, referee);
}

/// The answer to a player who has thought better of a wish.
std::string staying_put(const Run& run) {
    if (run.phase() == Phase::Doors) {
        return "You stay at the doors.";
    }
    return fmt::format("You stay in {}.", name(run.known().player));
}

/// Adds what some wishes need after their turn has been told. `odds` gets the list of odds. A walk
/// to the room that the player is already in gets a description of that room. Where Lair does the
/// one-clue reasoning, `explore` and `clear` get the rooms where the Wumpus may be.
void tell_follow_up(const turn::Wish& wish, const turn::Turn& turn, turn::Referee& referee,
                    Console& console) {
    const Run& run = referee.run();
    if (std::holds_alternative<turn::SeeOdds>(wish)) {
        const std::optional<Odds>& odds = referee.odds();
        console.tell(odds ? odds_list(run.known(), *odds) : std::string(text::too_tangled));
    }
    const bool was_already_there = std::holds_alternative<turn::Go>(wish) && turn.deeds.empty();
    if (was_already_there) {
        console.tell(whereabouts(run.attempt()));
    }
    // A Chord is the wish that the player types as `clear`.
    const bool enters_many_rooms =
        std::holds_alternative<turn::Explore>(wish) || std::holds_alternative<turn::Chord>(wish);
    if (enters_many_rooms && run.phase() == Phase::Cave && run.known().assist >= Assist::Routine) {
        console.tell(wumpus_line(run.known()));
    }
}

/// Puts a wish (what the player wants to do) to the Referee, and tells what came of it. If the
/// Referee wants the wish confirmed, the player is asked first.
void pursue(const turn::Wish& wish, turn::Referee& referee, Console& console) {
    const std::string task_before = task_of(referee);
    const RoomSet proved_before = proved_hazards(referee.run());

    turn::Turn turn = referee.take(wish);
    if (turn.question) {
        const std::string answer = ask_unless_quitting(console, *turn.question + " Yes or no? ");
        if (!means_yes(answer)) {
            console.say(staying_put(referee.run()));
            return;
        }
        turn = referee.insist(wish);
    }

    tell_turn(turn, referee.run(), proved_before, console);
    // The player has typed `shoot` and a room, so the shot needs no second command.
    if (turn.aim) {
        const RoomSet proved_before_shot = proved_hazards(referee.run());
        turn = referee.take(Shoot{*turn.aim});
        tell_turn(turn, referee.run(), proved_before_shot, console);
    }
    if (turn.refused) {
        return;
    }
    tell_follow_up(wish, turn, referee, console);
    const std::string task = task_of(referee);
    if (task != task_before) {
        console.tell(task);
    }
}

} // namespace

turn::Audience spoken_audience(std::string_view thing_to_mark) {
    return {
        .voice = text::Voice::Speech,
        .controls = {.walk = "type up, down, left or right",
                     .explore = "type explore",
                     .mark = fmt::format("type mark, the room, and {}", thing_to_mark),
                     .shoot = "type shoot and the direction",
                     .hint = "type hint",
                     .descend = "type descend",
                     .chord = "type clear",
                     .stone = "type throw and the room",
                     .aim = "type shoot and its room",
                     .study =
                         "type warnings {room}, to hear its clue and those that share its rooms",
                     .study_next = "type warnings {room}"},
        .again = "Type hint again"};
}

void answer_one_command(turn::Referee& referee, Console& console) {
    const std::string typed = ask_unless_quitting(console, "> ");
    const std::optional<Utterance> utterance = parse_utterance(full_command(typed, referee.run()));
    if (!utterance) {
        console.tell(fmt::format("{} is not understood.\n{}", quote(typed), advice_on(typed)));
    } else if (const auto* wish = std::get_if<turn::Wish>(&*utterance)) {
        pursue(*wish, referee, console);
    } else if (const auto* question = std::get_if<Question>(&*utterance)) {
        console.tell(answer_question(*question, referee));
    } else {
        for (const Marked marking : std::get<Markings>(*utterance)) {
            pursue(marking, referee, console);
        }
    }
}

} // namespace lair::line
