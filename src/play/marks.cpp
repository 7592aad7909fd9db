// What follows from the marks that a player has made on the map.
#include "lair/play/attempt.hpp"

namespace lair {
namespace {

/// The clues that give an exact number: the tallies, and the warnings too if they say how many
/// hazards are in reach.
std::vector<Clue> counts_and_tallies(const Knowledge& known) {
    const bool warnings_are_counts = warnings_count(known.rules.twists);
    std::vector<Clue> clues;
    for (const Clue& clue : hazard_clues(known)) {
        const bool is_count = clue.source == Source::Warning && warnings_are_counts;
        if (is_count || clue.source == Source::Tally) {
            clues.push_back(clue);
        }
    }
    return clues;
}

/// The rooms that chorded() must leave out because the Wumpus may be in them. A player who has
/// marked the Wumpus, or has marked a room safe, is taken at their word.
RoomSet feared_for_wumpus(const Marks& marks, const Knowledge& known) {
    if (!marked_as(Mark::Wumpus, marks, known).empty()) {
        return {};
    }
    return Evidence(known).dangers.wumpus_rooms - marked_as(Mark::Safe, marks, known);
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
        const bool is_chosen = !room || (clue.source == Source::Warning && clue.place == *room);
        const bool is_accounted_for = (clue.rooms & placed).size() == clue.holds.most;
        if (is_chosen && is_accounted_for) {
            rooms |= clue.rooms;
        }
    }
    return rooms - known.visited - held_deadly(marks, known) - feared_for_wumpus(marks, known);
}

} // namespace lair
