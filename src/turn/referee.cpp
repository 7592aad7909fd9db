#include "lair/turn/referee.hpp"

#include "lair/text/english.hpp"
#include "lair/text/events.hpp"
#include "lair/text/verdicts.hpp"

#include <fmt/format.h>
#include <utility>

namespace lair::turn {
namespace {

/// The chance that a mark is right. Nothing for one that claims nothing.
std::optional<Chance> chance_of(Mark mark, Room room, const Odds& odds) {
    switch (mark) {
    case Mark::Hazard: return odds.hazard(room);
    case Mark::Wumpus: return odds.wumpus(room);
    case Mark::Safe: return 1 - odds.risk(room);
    case Mark::None:
    case Mark::Unsure: break;
    }
    return std::nullopt;
}

std::string why_exploring_stops(const Knowledge& known) {
    if (known.assist == Assist::Silence) {
        return "Silence shows no more safe rooms.";
    }
    const RoomSet wumpus_rooms = routine_of(known).wumpus_rooms;
    if (sure_shots(known, wumpus_rooms).empty()) {
        return "A knot: no clue by itself shows a way on.";
    }
    if (!known.stenches.empty()) {
        return "The Wumpus is cornered: one shot is sure.";
    }
    return fmt::format("The Wumpus is beside no {} room. The dark that could hide it lies on one "
                       "line: shoot into it.",
                       known.flooded.empty() ? "visited" : "dry, visited");
}

/// Names a mark that is wrong, or else one that is not proved, by what the player knows.
std::string doubt_on_marks(const Attempt& attempt) {
    const Knowledge& known = attempt.known();
    const auto odds = attempt.marks() == Marks{} ? std::nullopt : Odds::within_budget(known);
    std::string doubt;
    for (const Room room : odds ? known.rules.rooms() - known.visited : RoomSet{}) {
        const Chance right = chance_of(attempt.marks()[room], room, *odds).value_or(1);
        if (right == 0) {
            return fmt::format("Your mark on {} is wrong. ", name(room));
        }
        if (right < 1 && doubt.empty()) {
            doubt = fmt::format("Your mark on {} is not proved. ", name(room));
        }
    }
    return doubt;
}

} // namespace

CaveResult result_of(const Run& run, text::Voice voice) {
    const bool prized = run.won() && run.prize() > 0;
    return {text::how_it_ended(run.attempt(), voice) +
                (prized ? fmt::format(" Your prize is {}.", run.prize()) : ""),
            text::summary(run.attempt())};
}

Referee::Referee(Run& run, Audience audience)
    : run_(&run), audience_(std::move(audience)), cave_(fresh_memory()) {}

Referee::Referee(const Lesson& lesson, Audience audience)
    : coach_(std::in_place, lesson, audience.controls, audience.voice),
      audience_(std::move(audience)), cave_(fresh_memory()) {}

Referee::Memory Referee::fresh_memory() const {
    return {text::Hinter(audience_.voice, audience_.again)};
}

Turn Referee::take(const Wish& wish) {
    if (const auto refusal = refusal_of(wish)) {
        return {.refused = true, .notes = {{text::capitalised(*refusal) + '.'}}};
    }
    if (const auto question = question_on(wish)) {
        return {.question = question};
    }
    return insist(wish);
}

Turn Referee::insist(const Wish& wish) {
    const bool was_in_cave = run().phase() == Phase::Cave;
    Turn turn;
    match(
        wish,
        [&](const Action& action) {
            if (std::holds_alternative<GiveUp>(action)) {
                give_up(turn);
            } else {
                act(action, turn);
            }
        },
        [&](Go go) { walk(route(known(), go.room).value(), turn); },
        [&](Drift drift) { act(Step{drift.direction}, turn); }, [&](Explore) { explore(turn); },
        [&](Chord around) { chord(around, turn); },
        [&](const Hint& asked) {
            accept_help();
            turn.remark = hint(asked);
        },
        [&](SeeOdds) { accept_help(); });

    if (run().phase() == Phase::Cave && known().nothing_is_left()) {
        act(Descend{}, turn);
    }
    if (was_in_cave && run().phase() != Phase::Cave) {
        turn.result = result_of(run(), audience_.voice);
        cave_ = fresh_memory();
    }
    // It must not crowd out what a stone or a charm has to tell.
    const bool quiet = !turn.result && !turn.deeds.empty() &&
                       std::holds_alternative<Entered>(turn.deeds.back().event);
    if (const auto line = quiet ? first_met() : std::nullopt) {
        turn.notes.push_back({*line});
    }
    return turn;
}

/// False if a walk should end here.
bool Referee::act(const Action& action, Turn& turn) {
    if (run().phase() != Phase::Cave) {
        run_->act(action);
        return false;
    }
    const Room from = known().player;
    const bool ventured = venture_of(known(), action).has_value();
    const RoomSet feared = held_deadly(run().attempt().marks(), known());
    const std::size_t stage = coach_ ? coach_->stage() : 0;

    const auto outcome = coach_ ? coach_->act(action) : run_->act(action);
    if (const auto* taken_back = std::get_if<text::Remark>(&outcome)) {
        turn.remark = *taken_back;
        return false;
    }
    const auto& event = std::get<Event>(outcome);
    const bool new_task = coach_ && coach_->stage() != stage;
    turn.deeds.push_back({action, event, from, ventured});
    turn.news = turn.news || ventured || new_task || std::holds_alternative<Sounded>(event);
    cave_.at_wall = std::holds_alternative<Bumped>(event);

    if (feared.contains(known().player)) {
        turn.notes.push_back({fmt::format("Your mark on {} was wrong.", name(known().player))});
    }
    if (ventured && !run().game().ending()) {
        const Decision& decision = run().attempt().decisions().back();
        const bool told = !decision.spared && opened(decision.known).contains(known().player);
        if (const auto thought = told ? std::nullopt : text::afterthought(decision)) {
            turn.notes.push_back({thought->text, decision.spared ? Tone::Notice : Tone::Thought});
            cave_.untied |= known().assist == Assist::Routine ? thought->lit.chosen : RoomSet{};
        }
    }
    return std::holds_alternative<Entered>(event) && !new_task &&
           !(ventured && known().nothing_is_left());
}

bool Referee::walk(const std::vector<Direction>& steps, Turn& turn) {
    return std::ranges::all_of(steps, [&](Direction way) { return act(Step{way}, turn); });
}

/// Nearest first, for as long as any is wanted. False if something cut that short.
bool Referee::enter_all(const std::function<RoomSet()>& wanted, Turn& turn) {
    for (RoomSet rooms = wanted(); !rooms.empty(); rooms = wanted()) {
        if (!walk(route(known(), nearest(known(), rooms)).value(), turn)) {
            return false;
        }
    }
    return true;
}

RoomSet Referee::opened(const Knowledge& known) const {
    const RoomSet rooms = cave_.untied & known.frontier();
    return rooms.empty() ? rooms : rooms - routine_of(known).wumpus_rooms;
}

void Referee::explore(Turn& turn) {
    const auto next = [this] {
        const RoomSet safe = plainly_safe(known()) | opened(known());
        return coach_ && safe.meets(coach_->to_reach()) ? safe & coach_->to_reach() : safe;
    };
    turn.news = coach_.has_value(); // so that a pupil who was pulled back sees the task again
    if (known().nothing_is_left()) {
        turn.notes.push_back({"Nothing is left to find here."});
    } else if (enter_all(next, turn)) {
        turn.notes.push_back({why_exploring_stops(known())});
    }
}

void Referee::chord(Chord chord, Turn& turn) {
    const bool insists = clash_of_marks().has_value();
    const auto next = [&] {
        if (const auto clash = insists ? std::nullopt : clash_of_marks()) {
            turn.notes.push_back({"The chord stops. " + *clash});
            return RoomSet{};
        }
        return rooms_of(chord);
    };
    enter_all(next, turn);
}

void Referee::give_up(Turn& turn) {
    if (coach_) {
        left_lesson_ = true;
        turn.notes.push_back({"You leave the lesson."});
    } else {
        run_->give_up();
    }
}

void Referee::accept_help() {
    if (!coach_) {
        run_->act(Helped{});
    }
}

text::Remark Referee::hint(const Hint& asked) {
    text::Remark remark;
    if (asked.at_once) {
        for (const text::Remark& link : text::why(known(), asked.room.value(), audience_.voice)) {
            remark.text += link.text + '\n';
            name_deadly(link.lit.deadly);
        }
        return remark;
    }
    remark = cave_.hinter.next(known(), asked.room);
    name_deadly(remark.lit.deadly);
    if (const std::string doubt = asked.room ? cave_.doubt : doubt_on_marks(run().attempt());
        std::exchange(cave_.doubt, doubt) != doubt) {
        remark.text.insert(0, doubt);
    }
    return remark;
}

const std::optional<Odds>& Referee::odds() {
    if (std::exchange(cave_.counted, known()) != known()) {
        cave_.odds = Odds::within_budget(known());
        for (const Room room : cave_.odds ? known().frontier() : RoomSet{}) {
            name_deadly(cave_.odds->risk(room) == 1 ? RoomSet{room} : RoomSet{});
        }
    }
    return cave_.odds;
}

OpenWarnings Referee::read_warnings(std::optional<Room> touching) {
    OpenWarnings open = find_open_warnings(run().attempt(), touching);
    name_deadly(open.deadly);
    return open;
}

std::optional<std::string> Referee::first_met() const {
    return audience_.met == nullptr ? std::nullopt
                                    : turn::first_met(run(), audience_.controls, *audience_.met);
}

std::optional<text::Remark> Referee::task() const {
    if (coach_) {
        return coach_->remark();
    }
    if (run().phase() != Phase::Cave || !known().won) {
        return std::nullopt;
    }
    const int gems = known().gems_left().size();
    const std::string bonus = run().attempt().plaque().hoard
                                  ? fmt::format(" and the hoard's {} points", hoard_bonus)
                                  : "";
    return text::Remark{fmt::format(
        "{}: {}{}.",
        run().prize() > 0 ? fmt::format("The way out is open, with a prize of {}", run().prize())
                          : "The way down is open",
        audience_.controls.descend,
        gems > 0 ? ", or stay for " + text::counted(gems, "gem") + bonus : "")};
}

} // namespace lair::turn
