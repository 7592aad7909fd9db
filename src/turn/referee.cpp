// The course of a turn: how the Referee takes a wish, does each action, and comments on it.
#include "lair/turn/referee.hpp"

#include "lair/reason/grounds.hpp"
#include "lair/text/afterthought.hpp"
#include "lair/text/english.hpp"
#include "lair/turn/tips.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>
#include <variant>

namespace lair::turn {
namespace {

/// Tells a player who has won a cave how to leave it, and what there is to stay for. In a cave with
/// a hoard, taking every gem earns a bonus. Only the last cave has a prize, so a prize means that
/// the way leads out and not down.
std::string offer_to_descend(const Run& run, const Controls& controls) {
    std::string way_is_open = "The way down is open";
    if (run.prize() > 0) {
        way_is_open = fmt::format("The way out is open, with a prize of {}", run.prize());
    }
    const int gems_left = run.known().gems_left().size();
    if (gems_left == 0) {
        return fmt::format("{}: {}.", way_is_open, controls.descend);
    }
    const std::string gems = text::counted(gems_left, "gem");
    if (run.attempt().plaque().hoard) {
        return fmt::format("{}: {}, or stay for {} and a bonus of {} for all three.", way_is_open,
                           controls.descend, gems, hoard_bonus);
    }
    return fmt::format("{}: {}, or stay for {}.", way_is_open, controls.descend, gems);
}

/// The kinds of inference that untied the run's knots before the `latest` decision. They are read
/// from the run, so they are the same after resuming it.
std::set<Reason> kinds_of_earlier_knots(const Run& run, const Decision& latest) {
    std::set<Reason> kinds;
    if (latest.known.assist == Assist::Silence) {
        return kinds; // A Novice's praise is always given in full.
    }
    for (const Attempt& attempt : run.attempts()) {
        for (const Decision& decision : attempt.decisions()) {
            if (&decision == &latest) {
                break;
            }
            const std::optional<Grounds> grounds = attempt.grounds_of(decision);
            if (grounds && std::holds_alternative<ByProof>(*grounds)) {
                const auto& by_proof = std::get<ByProof>(*grounds);
                kinds.insert(by_proof.proof.links.at(by_proof.crux).reason);
            }
        }
    }
    return kinds;
}

} // namespace

Referee::Referee(Run& run, Audience audience)
    : run_(&run), audience_(std::move(audience)), memory_(fresh_memory()) {}

Referee::Referee(const Lesson& lesson, Audience audience)
    : lesson_run_(std::make_unique<Run>(plan_for_world(lesson.cave))), run_(lesson_run_.get()),
      audience_(std::move(audience)),
      coach_(Coach(lesson, *run_, audience_.controls, audience_.voice)), memory_(fresh_memory()) {
    audience_.scored = false;
}

Referee::CaveMemory Referee::fresh_memory() const {
    return {.hinter = text::Hinter(audience_.voice, audience_.again)};
}

Turn Referee::take(const Wish& wish) {
    if (const auto refusal = refusal_of(wish)) {
        const Note why{.text = text::capitalised(*refusal) + '.'};
        return {.refused = true, .notes = {why}};
    }
    if (const auto question = question_on(wish)) {
        return {.question = question->text, .asked_about = question->rooms};
    }
    return insist(wish);
}

Turn Referee::insist(const Wish& wish) {
    const bool was_in_cave = run_->phase() == Phase::Cave;
    Turn turn;
    carry_out(wish, turn);

    // A cave that is won, and has no gem left to stay for, is left without waiting for the player.
    if (run_->phase() == Phase::Cave && known().nothing_is_left()) {
        play_in_cave(Descend{}, turn);
    }

    const bool cave_ended = was_in_cave && run_->phase() != Phase::Cave;
    if (cave_ended) {
        turn.result = result_of(*run_, audience_.voice);
        memory_ = fresh_memory();
    } else {
        add_tip(turn);
    }
    return turn;
}

void Referee::carry_out(const Wish& wish, Turn& turn) {
    // clang-format off
    match(wish,
        [&](const Action& action) { do_action(action, turn); },
        [&](Go go)                { walk_to(go.room, turn); },
        [&](Drift drift)          { do_action(Step{drift.direction}, turn); },
        [&](Explore)              { explore(turn); },
        [&](Chord around)         { chord(around, turn); },
        [&](Aim aim)              { take_aim(aim.room, turn); },
        [&](const Hint& asked)    { give_hint(asked, turn); },
        [&](SeeOdds)              { accept_help(); });
    // clang-format on
}

/// Does one action in any phase of the run. Between caves there is nothing to tell about it.
void Referee::do_action(const Action& action, Turn& turn) {
    if (std::holds_alternative<GiveUp>(action)) {
        give_up(turn);
    } else if (run_->phase() == Phase::Cave) {
        play_in_cave(action, turn);
    } else {
        run_->act(action);
    }
}

/// Ends the run. A lesson is only left, so that its cave is not revealed.
void Referee::give_up(Turn& turn) {
    if (coach_) {
        left_lesson_ = true;
        turn.notes.push_back({"You leave the lesson."});
    } else {
        run_->give_up();
    }
}

/// Does one action in a cave, reports it in `turn`, and says whether a walk may go on after it.
Referee::Walk Referee::play_in_cave(const Action& action, Turn& turn) {
    // 1. In a lesson, the coach stops a wrong move before it is made.
    if (coach_) {
        if (const auto correction = coach_->correction_of(action)) {
            turn.remark = correction;
            return Walk::Stops;
        }
    }

    // 2. The action is done.
    const RoomSet thought_deadly = held_deadly(run_->attempt().marks(), known());
    const std::size_t stage_before = lesson_stage();
    const Deed deed = act(action);
    const bool new_task = lesson_stage() != stage_before;

    // 3. The player is told of it.
    turn.deeds.push_back(deed);
    const bool threw_stone = std::holds_alternative<Sounded>(deed.event);
    if (deed.ventured || new_task || threw_stone) {
        turn.news = true;
    }
    const bool stands_on_deadly_mark = thought_deadly.contains(known().player);
    if (stands_on_deadly_mark) {
        turn.notes.push_back({fmt::format("Your mark on {} was wrong.", name(known().player))});
    }
    if (deed.ventured && !run_->game().ending()) {
        reflect_on_venture(turn);
    }

    // 4. A walk stops at anything that the player should see before going on.
    const bool took_last_gem = deed.ventured && known().nothing_is_left();
    const bool was_plain_step = std::holds_alternative<Entered>(deed.event);
    if (!was_plain_step || new_task || took_last_gem) {
        return Walk::Stops;
    }
    return Walk::GoesOn;
}

/// Does an action in the cave, and keeps the referee's memory and the coach in step with it.
Deed Referee::act(const Action& action) {
    const Room from = known().player;
    const bool ventured = venture_of(known(), action).has_value();
    const Event event = run_->act(action);
    memory_.just_bumped = std::holds_alternative<Bumped>(event);
    if (coach_) {
        coach_->catch_up();
    }
    return {.action = action, .event = event, .from = from, .ventured = ventured};
}

/// The stage that the lesson is at. Outside a lesson it is always 0.
std::size_t Referee::lesson_stage() const {
    return coach_ ? coach_->stage() : 0;
}

/// After a move that the player has survived, says whether it was reasoning or luck. A move that a
/// charm had to undo (`spared`) earns no praise, but a plain notice.
void Referee::reflect_on_venture(Turn& turn) {
    const Decision& decision = run_->attempt().decisions().back();
    const std::set<Reason> kinds_told = kinds_of_earlier_knots(*run_, decision);
    if (const auto thought = text::afterthought(decision, kinds_told, audience_.voice)) {
        const Tone tone = decision.spared ? Tone::Notice : Tone::Thought;
        turn.notes.push_back({.text = thought->text, .tone = tone, .clues = thought->lit.clues});
    }
}

/// Adds a tip to a turn that ended with a plain step. After a stone or a charm, a tip would crowd
/// out what those have to tell, so it waits.
void Referee::add_tip(Turn& turn) const {
    if (turn.deeds.empty() || !std::holds_alternative<Entered>(turn.deeds.back().event)) {
        return;
    }
    if (const auto tip = take_tip()) {
        turn.notes.push_back({*tip});
    }
}

std::optional<std::string> Referee::take_tip() const {
    if (audience_.met == nullptr) {
        return std::nullopt;
    }
    return turn::take_tip(*run_, audience_.controls, *audience_.met);
}

bool Referee::study(Room room) {
    const std::size_t stage_before = lesson_stage();
    if (coach_) {
        coach_->study(room);
    }
    return lesson_stage() != stage_before;
}

std::optional<text::Remark> Referee::task() const {
    if (coach_) {
        return coach_->remark();
    }
    if (run_->phase() == Phase::Cave && known().won) {
        return text::Remark{.text = offer_to_descend(*run_, audience_.controls)};
    }
    return std::nullopt;
}

} // namespace lair::turn
