#include "lair/play/attempt.hpp"

#include <algorithm>

namespace lair {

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

RoomSet placed_hazards(const Marks& marks, const Knowledge& known) {
    return marked_as(Mark::Hazard, marks, known) | known.found;
}

void Trail::add(Room from, Direction direction) {
    exits_[ordinal(direction)].insert(from);
    exits_[ordinal(opposite(direction))].insert(next_to(from, direction));
}

bool Trail::leads(Room from, Direction direction) const {
    return exits_[ordinal(direction)].contains(from);
}

Objection Attempt::objection_to(const Action& action) const {
    const auto* marked = std::get_if<Marked>(&action);
    if (game_.ending() || (marked == nullptr && !std::holds_alternative<Helped>(action))) {
        return game_.objection_to(action);
    }
    if (marked != nullptr && !(known().rules.rooms() - known().visited).contains(marked->room)) {
        return "marks are for unexplored rooms";
    }
    return std::nullopt;
}

Event Attempt::act(const Action& action) {
    if (const auto* marked = std::get_if<Marked>(&action)) {
        marks_[marked->room] = marked->mark;
        return Done{};
    }
    if (std::holds_alternative<Helped>(action)) {
        helped_ = true;
        return Done{};
    }
    const Room from = known().player;
    const auto* step = std::get_if<Step>(&action);
    const Room to = step != nullptr ? next_to(from, step->direction) : from;

    const std::size_t decided_before = decisions_.size();
    if (const auto* shot = std::get_if<Shoot>(&action)) {
        decisions_.push_back({known(), Shot{from, shot->direction}, game_.steps() + 1});
    } else if (known().rules.map.contains(to) && !known().visited.contains(to)) {
        decisions_.push_back({known(), to, game_.steps() + 1});
    }
    const Event event = game_.act(action);
    if (std::holds_alternative<Spared>(event) && decisions_.size() > decided_before) {
        decisions_.back().spared = true;
    } else if (step != nullptr && !std::holds_alternative<Bumped>(event)) {
        trail_.add(from, step->direction);
        marks_[to] = Mark::None;
    }
    return event;
}

bool Attempt::spared() const {
    return std::ranges::any_of(decisions_, &Decision::spared);
}

Verdict Attempt::verdict() const {
    const Fate fate = game_.ending().value().fate;
    if (is_win(fate)) {
        const auto risky = [](const Decision& decision) { return risk_taken(decision) > 0; };
        return std::ranges::any_of(decisions_, risky) ? Verdict::WonWithLuck
                                                      : Verdict::WonByReasoning;
    }
    if (fate == Fate::GaveUp) {
        return choose_move(known()) ? Verdict::GaveUp : Verdict::BadLuck;
    }
    const Decision& fatal = decisions_.back();
    return judge(fatal.known, fatal.move).quality == Quality::SoundGamble ? Verdict::BadLuck
                                                                          : Verdict::Mistake;
}

} // namespace lair
