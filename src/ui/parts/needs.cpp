#include "ui/parts/needs.hpp"

#include "lair/reason/routine.hpp"

#include <algorithm>

namespace lair::ui {
namespace {

/// The rooms in which the map shows, or the player has marked, what a clue is about.
RoomSet placed_rooms(text::About about, const Marks& marks, const Knowledge& known) {
    if (about == text::About::Hazards) {
        return placed_hazards(marks, known);
    }
    const RoomSet shown_wumpus = shown_deadly(known) - shown_hazards(known);
    return shown_wumpus | marked_as(Mark::Wumpus, marks, known);
}

} // namespace

Clue still_needed(const text::Citation& cited, const Marks& marks, const Knowledge& known) {
    Clue clue = cited.clue;
    const RoomSet placed = clue.rooms & placed_rooms(cited.about, marks, known);
    clue.holds.least = std::max(0, clue.holds.least - placed.size());
    clue.holds.most -= placed.size();
    clue.rooms -= placed | known.visited | settled_rooms(known);
    if (cited.about == text::About::Hazards) {
        clue.rooms -= shown_clear(known);
    }
    return clue;
}

bool is_solved(const text::Citation& cited, const Marks& marks, const Knowledge& known) {
    if (cited.about == text::About::Wumpus && !known.wumpus_lives()) {
        return true;
    }
    const Range needs = still_needed(cited, marks, known).holds;
    return needs.least == 0 && needs.most >= 0;
}

std::optional<text::Citation> clue_at(Room room, const Marks& marks, const Knowledge& known) {
    const std::optional<text::Citation> stench = text::stench_in(known, room);
    if (!known.warned.contains(room)) {
        return stench;
    }
    const text::Citation warning = text::warning_in(known, room).value();
    if (stench && is_solved(warning, marks, known)) {
        return stench;
    }
    return warning;
}

} // namespace lair::ui
