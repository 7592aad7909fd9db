#include "lair/turn/open_warnings.hpp"

#include "lair/reason/routine.hpp"

namespace lair::turn {
namespace {

/// Whether the clue is about the room, or was met in it. With no room given, every clue passes.
bool touches(const Clue& clue, std::optional<Room> room) {
    if (!room) {
        return true;
    }
    const bool met_there = clue.source == Source::Warning && clue.place == *room;
    return met_there || clue.rooms.contains(*room);
}

bool is_column_tally(const Knowledge& known, const Clue& clue) {
    return clue.source == Source::Tally && known.tallies.at(clue.tally).column.has_value();
}

/// The rooms that may hold a monster or a pit, as far as Lair works that out for the player.
RoomSet suspects_as_assisted(const Knowledge& known) {
    if (known.assist >= Assist::Routine) {
        return assisted(known).suspects;
    }
    return Evidence(known).dangers.suspects;
}

/// Adds the howls, breezes and tallies to `open`, with the rooms that each shows to be deadly.
void add_hazard_clues(const Attempt& attempt, std::optional<Room> touching, OpenWarnings& open) {
    const Knowledge& known = attempt.known();
    const RoomSet marked_or_shown = placed_hazards(attempt.marks(), known);
    const RoomSet suspects = suspects_as_assisted(known);

    // A column's tally can bear on the next step only if the column meets the frontier, or a room
    // that a warning points at. hazard_clues() lists the warnings before the tallies, so the loop
    // has collected all such rooms by the time that it meets a tally.
    RoomSet relevant_rooms = known.frontier();
    for (Clue clue : hazard_clues(known)) {
        if (clue.source == Source::Seen || is_silence(clue) || !touches(clue, touching)) {
            continue;
        }
        // A player who asks about one room hears of its column, however far away that is. So does a
        // Sage, since a deep knot can set a far column against the veins.
        const bool is_far_column =
            is_column_tally(known, clue) && !clue.rooms.meets(relevant_rooms);
        if (is_far_column && !touching && known.assist != Assist::Pairs) {
            continue;
        }
        const RoomSet its_suspects = clue.rooms & suspects;
        if (clue.source == Source::Warning) {
            relevant_rooms |= its_suspects;
        }
        // A clue with only as many suspect rooms as hazards has a hazard in each of them.
        if (its_suspects.size() == clue.holds.least) {
            open.deadly |= its_suspects;
        }
        clue.rooms &= suspects | marked_or_shown;
        open.hazards.push_back(clue);
    }
}

/// Adds the stenches to `open`. A stench with only one room left shows the Wumpus to be there.
void add_stench_clues(const Knowledge& known, std::optional<Room> touching, OpenWarnings& open) {
    const std::vector<Clue> clues = wumpus_clues(known);
    RoomSet uncleared = known.rules.rooms();
    for (const Clue& clue : clues) {
        if (is_silence(clue)) {
            uncleared -= clue.rooms;
        }
    }
    for (Clue clue : clues) {
        // This skips the silences too, since all their rooms are cleared.
        if (!clue.rooms.meets(uncleared) || !touches(clue, touching)) {
            continue;
        }
        clue.rooms &= uncleared;
        if (clue.rooms.size() == 1) {
            open.deadly |= clue.rooms;
        }
        open.stenches.push_back(clue);
    }
}

} // namespace

OpenWarnings find_open_warnings(const Attempt& attempt, std::optional<Room> touching) {
    const Knowledge& known = attempt.known();
    OpenWarnings open;
    open.wumpus_is_tracked = known.assist >= Assist::Routine || known.goal.has_value();
    add_hazard_clues(attempt, touching, open);
    if (!open.wumpus_is_tracked) {
        add_stench_clues(known, touching, open);
    }
    return open;
}

} // namespace lair::turn
