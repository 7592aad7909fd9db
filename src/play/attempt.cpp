#include "lair/play/attempt.hpp"

namespace lair {

Mark next_mark(const Rules& rules, Mark mark) {
    const auto next = static_cast<Mark>((ordinal(mark) + 1) % spellings<Mark>.size());
    return next == Mark::Wumpus && !rules.traits().hunt ? next_mark(rules, next) : next;
}

void Trail::add(Room from, Direction direction) {
    const Room to = next_to(from, direction);
    for (const Direction way : all_directions) {
        if (next_to(to, way) == from) {
            exits_[ordinal(way)].insert(to);
        }
    }
    exits_[ordinal(direction)].insert(from);
}

bool Trail::leads(Room from, Direction direction) const {
    return exits_[ordinal(direction)].contains(from);
}

Event Attempt::act(const Action& action) {
    const Knowledge before = known();
    const Event event = game_.act(action);
    if (const auto* shot = std::get_if<Shoot>(&action)) {
        decisions_.push_back({before, Shot{before.player, shot->direction}, game_.steps()});
    }
    const auto* step = std::get_if<Step>(&action);
    if (step != nullptr && !std::holds_alternative<Bumped>(event)) {
        const Room room = next_to(before.player, step->direction);
        trail_.add(before.player, step->direction);
        marks_[room] = Mark::None;
        if (!before.visited.contains(room)) {
            decisions_.push_back({before, room, game_.steps()});
        }
    }
    return event;
}

bool Attempt::can_mark(Room room) const {
    return !game_.ending() && known().rules.size.contains(room) && !known().visited.contains(room);
}

Verdict Attempt::verdict() const {
    return sum_up(decisions_, known(), game_.ending().value().fate);
}

} // namespace lair
