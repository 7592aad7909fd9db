#include "line/conversation.hpp"

#include "lair/assets.hpp"
#include "lair/core/enums.hpp"
#include "lair/core/strings.hpp"
#include "lair/text/events.hpp"
#include "lair/text/words.hpp"
#include "line/narration.hpp"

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

std::string whole_reason(const Knowledge& known, Room room) {
    std::string reason;
    for (const text::Remark& link : text::why(known, room, text::Voice::Speech)) {
        reason += link.text + '\n';
    }
    return reason;
}

const Entered* room_entered(const Effect& effect) {
    return effect.event ? std::get_if<Entered>(&*effect.event) : nullptr;
}

} // namespace

bool Conversation::take_turn() {
    const std::string typed = console_.ask("> ");
    const auto command = parse_utterance(typed.empty() ? "where" : typed);
    if (!command) {
        console_.tell(fmt::format("{} is not understood.\n{}", quote(typed), advice_on(typed)));
        return true;
    }
    match(
        *command, [this](const Action& action) { act(action); },
        [this](const Question& question) { answer(question); }, [this](Go walk) { go(walk.room); },
        [this](Explore) { explore(); }, [](Stop) {});
    return !std::holds_alternative<Stop>(*command);
}

void Conversation::act(const Action& action) {
    const Objection objection = run_.objection_to(action);
    if (objection && !std::holds_alternative<GiveUp>(action)) {
        refuse(*objection);
        return;
    }
    const auto* step = std::get_if<Step>(&action);
    if (step != nullptr && !dares(next_to(run_.known().player, step->direction))) {
        return;
    }
    const Effect effect = perform_(action);
    if (const auto* note = std::get_if<Marked>(&action)) {
        console_.say(
            fmt::format("{}: {}.", name(note->room), state_of(run_.attempt(), note->room)));
    } else if (effect.event && !std::holds_alternative<Descend>(action)) {
        report(*effect.event);
    }
}

void Conversation::go(Room room) {
    if (!in_cave() || !in_bounds(room)) {
        return;
    }
    const Knowledge& known = run_.known();
    const auto steps = route(known, room);
    if (!steps) {
        refuse(known.rules.map.contains(room) ? "no visited room is beside " + name(room)
                                              : name(room) + " is rock");
    } else if (steps->empty()) {
        console_.tell(whereabouts(known));
    } else if (dares(room)) {
        if (const Effect effect = walk(*steps); effect.event) {
            report(*effect.event);
        }
    }
}

/// Names each new room as briefly as it can, and reports the last as any step.
void Conversation::explore() {
    if (!in_cave()) {
        return;
    }
    const Knowledge& known = run_.known();
    RoomSet silent;
    std::string others;
    std::optional<Event> last;
    bool goes_on = true;
    while (goes_on && !next_exploration(known).empty()) {
        const Effect effect = walk(next_exploration(known));
        goes_on = room_entered(effect) != nullptr && !effect.halts;
        if (!effect.event) {
            break;
        }
        if (const auto* passed = last ? std::get_if<Entered>(&*last) : nullptr) {
            if (passed->warnings == Warnings{} && !passed->gem) {
                silent.insert(passed->room);
            } else {
                others +=
                    fmt::format("{}: {}.{}\n", name(passed->room), sensed_in(known, passed->room),
                                passed->gem ? " You take a gem." : "");
            }
        }
        last = effect.event;
    }
    console_.tell(labelled("Silent", silent) + others);
    if (last) {
        report(*last);
    }
    if (goes_on) {
        console_.say(known.nothing_is_left() ? "No gem is left: type descend."
                                             : "Silence shows no more: time to think.");
    }
}

void Conversation::answer(const Question& question) {
    const bool at_doors = run_.phase() == Phase::Doors;
    if (question.topic == Topic::Help) {
        console_.tell(assets::help_speech);
    } else if (at_doors && question.topic == Topic::Rules) {
        console_.tell(text::expedition_rules());
    } else if (at_doors && (question.topic == Topic::Where || question.topic == Topic::Look)) {
        console_.tell(doors_ahead(run_));
    } else if (in_cave() && (!question.room || in_bounds(*question.room))) {
        answer_in_cave(question);
    }
}

void Conversation::answer_in_cave(const Question& question) {
    const Knowledge& known = run_.known();
    const Room room = question.room.value_or(known.player);
    switch (question.topic) {
    case Topic::Where:
        console_.tell(situation(run_));
        console_.tell(task_);
        break;
    case Topic::Look: console_.tell(look_at(run_.attempt(), room)); break;
    case Topic::Warnings: console_.tell(open_warnings(run_.attempt())); break;
    case Topic::Rules: console_.tell(brief_rules(known.rules) + '\n' + features(known)); break;
    case Topic::Hint: give_help(hinter_.next(known).text); break;
    case Topic::Why: give_help(whole_reason(known, room)); break;
    case Topic::Odds: give_help(odds_list(known)); break;
    case Topic::Map:
        console_.print(labelled_map(known));
        console_.tell(map_legend(known.rules));
        break;
    case Topic::Help: break;
    }
}

void Conversation::give_help(const std::string& help) {
    const bool was_ranked = run_.ranked();
    perform_(Helped{});
    console_.tell(help);
    if (was_ranked) {
        console_.say("With help, this game is unranked: it sets no best score or streak.");
    }
}

/// The effect of the last step that was tried. Only that one can be into a new room.
Effect Conversation::walk(const std::vector<Direction>& steps) {
    Effect effect;
    for (const Direction way : steps) {
        effect = perform_(Step{way});
    }
    return effect;
}

bool Conversation::dares(Room room) {
    if (!held_deadly(run_.attempt()).contains(room)) {
        return true;
    }
    const std::string answer = console_.ask(
        fmt::format("{}: {}. Step in, yes or no? ", name(room), state_of(run_.attempt(), room)));
    if (answer == "yes" || answer == "y") {
        return true;
    }
    console_.say(fmt::format("You stay in {}.", name(run_.known().player)));
    return false;
}

/// Like the next, this says so if the answer is no.
bool Conversation::in_cave() {
    if (run_.phase() == Phase::Doors) {
        refuse("you stand at the doors: type door 1, door 2, or leave");
    }
    return run_.phase() != Phase::Doors;
}

bool Conversation::in_bounds(Room room) {
    const Size size = run_.known().rules.size();
    if (!size.contains(room)) {
        refuse(
            fmt::format("the rooms go from A1 to {}", name(Room{size.width - 1, size.height - 1})));
    }
    return size.contains(room);
}

void Conversation::refuse(std::string_view objection) {
    console_.tell(text::capitalised(objection) + '.');
}

void Conversation::report(const Event& event) {
    if (std::holds_alternative<Done>(event)) {
        return;
    }
    const Knowledge& known = run_.known();
    if (const auto* entered = std::get_if<Entered>(&event)) {
        console_.tell(whereabouts(known) + (entered->gem ? " You take a gem." : ""));
    } else {
        for (const std::string& message :
             text::messages_for(known.rules, event, text::Voice::Speech)) {
            console_.tell(message);
        }
    }
    const std::vector<Decision>& decisions = run_.attempt().decisions();
    const bool just_decided = !decisions.empty() && decisions.back().step == run_.game().steps();
    if (std::holds_alternative<Entered>(event) && just_decided) {
        console_.tell(text::afterthought(decisions.back()).value_or(""));
    }
    if (std::holds_alternative<Won>(event) || std::holds_alternative<Spared>(event)) {
        console_.tell(whereabouts(known));
    }
    if (std::holds_alternative<Won>(event)) {
        console_.tell(labelled("Gems left", known.gems_left()) + "Type descend to go on.");
    }
}

} // namespace lair::line
