#include "lair/play/attempt.hpp"

#include <algorithm>

namespace lair {

namespace {

std::vector<Clue> counts_and_tallies(const Knowledge& known) {
    std::vector<Clue> clues = hazard_clues(known);
    std::erase_if(clues, [counts = warnings_count(known.rules.twists)](const Clue& clue) {
        return clue.source != Source::Tally && (clue.source != Source::Warning || !counts);
    });
    return clues;
}

} // namespace

Mark next_mark(const Rules& rules, Mark mark) {
    switch (mark) {
    case Mark::None: return Mark::Hazard;
    case Mark::Hazard: return rules.has_wumpus() ? Mark::Wumpus : Mark::Unsure;
    case Mark::Wumpus: return Mark::Unsure;
    case Mark::Unsure: return Mark::Safe;
    case Mark::Safe: break;
    }
    return Mark::None;
}

RoomSet marked_as(Mark mark, const Marks& marks, const Knowledge& known) {
    RoomSet rooms;
    for (const Room room : known.rules.rooms() - known.visited) {
        if (marks[room] == mark) {
            rooms.insert(room);
        }
    }
    return rooms;
}

RoomSet held_deadly(const Marks& marks, const Knowledge& known) {
    const RoomSet marked =
        marked_as(Mark::Hazard, marks, known) | marked_as(Mark::Wumpus, marks, known);
    return shown_deadly(known) | (marked - known.seen_safe());
}

RoomSet placed_hazards(const Marks& marks, const Knowledge& known) {
    return marked_as(Mark::Hazard, marks, known) | shown_hazards(known);
}

std::optional<Clue> overfull(const Marks& marks, const Knowledge& known) {
    const RoomSet placed = placed_hazards(marks, known) - known.seen_safe();
    for (const Clue& clue : counts_and_tallies(known)) {
        if ((clue.rooms & placed).size() > clue.holds.most) {
            return clue;
        }
    }
    return std::nullopt;
}

RoomSet chorded(const Marks& marks, const Knowledge& known, std::optional<Room> room) {
    const RoomSet placed = placed_hazards(marks, known) - known.seen_safe();
    RoomSet rooms;
    for (const Clue& clue : counts_and_tallies(known)) {
        const bool meant = !room || (clue.source == Source::Warning && clue.place == *room);
        if (meant && (clue.rooms & placed).size() == clue.holds.most) {
            rooms |= clue.rooms;
        }
    }
    const bool wumpus_is_marked = !marked_as(Mark::Wumpus, marks, known).empty();
    const RoomSet wumpus_rooms =
        wumpus_is_marked ? RoomSet{} : Evidence(known).dangers.wumpus_rooms;
    return rooms - known.visited - held_deadly(marks, known) -
           (wumpus_rooms - marked_as(Mark::Safe, marks, known));
}

void Trail::add(Room from, Direction direction) {
    exits_[ordinal(direction)].insert(from);
    exits_[ordinal(opposite(direction))].insert(next_to(from, direction));
}

bool Trail::leads(Room from, Direction direction) const {
    return exits_[ordinal(direction)].contains(from);
}

Attempt::Attempt(const Door& door, int door_number, Exit exit, Pack pack, Assist assist)
    : game_(door.cave, exit, pack, assist, door.plaque.lair), plaque_(door.plaque),
      door_number_(door_number) {}

const Marks& Attempt::marks_at(const Decision& decision) const {
    const auto index = static_cast<std::size_t>(&decision - decisions_.data());
    return past_marks_.at(index);
}

Event Attempt::act(const Action& action) {
    const Room from = known().player;
    const auto move = venture_of(known(), action);
    if (move) {
        decisions_.push_back({known(), *move, game_.steps() + 1});
        past_marks_.push_back(marks_);
    }
    const Event event = game_.act(action);
    const auto* step = std::get_if<Step>(&action);
    if (std::holds_alternative<Spared>(event)) {
        decisions_.back().spared = true;
    } else if (step != nullptr && !std::holds_alternative<Bumped>(event)) {
        trail_.add(from, step->direction);
        marks_[next_to(from, step->direction)] = Mark::None;
    } else if (const auto* note = std::get_if<Marked>(&action)) {
        marks_[note->room] = note->mark;
    }
    helped_ = helped_ || std::holds_alternative<Helped>(action);
    return event;
}

bool Attempt::spared() const {
    return std::ranges::any_of(decisions_, &Decision::spared);
}

Assessment Attempt::assess(Budget budget) const {
    const Fate fate = game_.ending().value().fate;
    if (fate == Fate::GaveUp) {
        const Advice left = advise(known(), {known(), Odds::within_budget(known(), budget)});
        return {std::holds_alternative<NoWayOn>(left) ? Verdict::BadLuck : Verdict::GaveUp, left};
    }
    if (!is_win(fate)) {
        const Judgement fatal = judge(decisions_.back().known, decisions_.back().move, budget);
        return {verdict_on(fatal), fatal};
    }
    Luck luck;
    for (const Decision& decision : decisions_) {
        const std::optional<Chance> risk = risk_taken(decision, budget);
        luck.all_counted = luck.all_counted && risk.has_value();
        if (risk && *risk > 0) {
            luck.risks.push_back(*risk);
        }
    }
    if (spared() || !luck.risks.empty()) {
        return {Verdict::WonWithLuck, luck};
    }
    return {luck.all_counted ? Verdict::WonByReasoning : Verdict::Won, luck};
}

const Assessment& Attempt::assessment() const {
    return assessment_ ? *assessment_ : assessment_.emplace(assess(Budget::for_help()));
}

} // namespace lair
