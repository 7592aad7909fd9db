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

/// The counts and tallies whose hazards are all among the placed_hazards().
std::vector<Clue> counts_accounted_for(const Marks& marks, const Knowledge& known) {
    const RoomSet placed = placed_hazards(marks, known);
    std::vector<Clue> clues;
    for (const Clue& clue : counts_and_tallies(known)) {
        if ((clue.rooms & placed).size() == clue.holds.most) {
            clues.push_back(clue);
        }
    }
    return clues;
}

/// The rooms that chorded() must leave out because the Wumpus may be in them. There are none if the
/// map shows where it is. A player who has marked the Wumpus, or has marked a room safe, is taken
/// at their word.
RoomSet feared_for_wumpus(const Marks& marks, const Knowledge& known) {
    const RoomSet shown_wumpus = shown_deadly(known) - shown_hazards(known);
    if (!shown_wumpus.empty() || !marked_as(Mark::Wumpus, marks, known).empty()) {
        return {};
    }
    return Evidence(known).dangers.wumpus_rooms - marked_as(Mark::Safe, marks, known);
}

} // namespace

RoomSet settled_rooms(const Knowledge& known) {
    return known.seen_safe() | shown_deadly(known);
}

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
    return shown_deadly(known) | marked;
}

RoomSet placed_hazards(const Marks& marks, const Knowledge& known) {
    return marked_as(Mark::Hazard, marks, known) | shown_hazards(known);
}

std::optional<Clue> overfull(const Marks& marks, const Knowledge& known) {
    const RoomSet placed = placed_hazards(marks, known);
    for (const Clue& clue : counts_and_tallies(known)) {
        if ((clue.rooms & placed).size() > clue.holds.most) {
            return clue;
        }
    }
    return std::nullopt;
}

RoomSet chorded(const Marks& marks, const Knowledge& known, std::optional<Room> room) {
    RoomSet rooms;
    for (const Clue& clue : counts_accounted_for(marks, known)) {
        const bool is_chosen = !room || (clue.source == Source::Warning && clue.place == *room);
        if (is_chosen) {
            rooms |= clue.rooms;
        }
    }
    return rooms - known.visited - held_deadly(marks, known) - feared_for_wumpus(marks, known);
}

std::optional<MisledChord> misled_chord(const Marks& marks, const Knowledge& known,
                                        const Layout& layout, Room deadly_room) {
    constexpr std::optional<Room> on_every_count = std::nullopt;
    if (!chorded(marks, known, on_every_count).contains(deadly_room)) {
        return std::nullopt;
    }

    // 1. Find the counts and tallies that open the room.
    MisledChord chord{.deadly_room = deadly_room};
    RoomSet counted_rooms;
    for (const Clue& clue : counts_accounted_for(marks, known)) {
        if (!clue.rooms.contains(deadly_room)) {
            continue;
        }
        counted_rooms |= clue.rooms;
        if (clue.source == Source::Warning) {
            chord.counts.insert(clue.place);
        }
    }

    // 2. A hazard there was marked in another of their rooms. If the Wumpus was there, then the
    // room was marked safe, or the Wumpus was marked somewhere else.
    if (layout.hazards.contains(deadly_room)) {
        const RoomSet trusted = marked_as(Mark::Hazard, marks, known) & counted_rooms;
        chord.wrong_marks = trusted - layout.hazards;
    } else if (marks[deadly_room] == Mark::Safe) {
        chord.wrong_marks = {deadly_room};
    } else {
        chord.wrong_marks = marked_as(Mark::Wumpus, marks, known);
    }
    return chord;
}

} // namespace lair
