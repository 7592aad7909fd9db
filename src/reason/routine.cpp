#include "lair/reason/routine.hpp"

#include "lair/reason/moves.hpp"

namespace lair {

Routine<RoomSet> routine_of(const Knowledge& known) {
    const Evidence evidence(known);
    Routine<RoomSet> routine{evidence.dangers.suspects, evidence.dangers.wumpus_rooms};
    for (const Clue& need : evidence.needs) {
        routine.needs.push_back({need.rooms, need.holds});
    }
    routine.needs.push_back({routine.suspects, {evidence.hazards, evidence.hazards}});
    routine.settle();
    return routine;
}

bool is_routine(const Knowledge& known, const Move& move) {
    const Routine routine = routine_of(known);
    return is_sure(known.rules, move, {routine.suspects, routine.wumpus_rooms});
}

RoomSet plainly_safe(const Knowledge& known) {
    if (known.assist == Assist::Routine) {
        return routine_of(known).safe_among(known.frontier());
    }
    const Rules& rules = known.rules;
    RoomSet safe = known.seen_safe();
    for (const Room room : known.visited - known.warned - known.flooded) {
        if (!known.wumpus_lives()) {
            safe |= rules.reach(room);
        } else if (!known.stenches.contains(room)) {
            safe |= rules.map.beside(room); // further off, the Wumpus would not be smelled
        }
    }
    return safe & known.frontier();
}

RoomSet shown_hazards(const Knowledge& known) {
    return known.assist == Assist::Routine ? routine_of(known).deadly : known.found;
}

RoomSet shown_deadly(const Knowledge& known) {
    if (known.assist == Assist::Silence) {
        return known.seen_deadly();
    }
    const Routine routine = routine_of(known);
    // A Wumpus that was never smelled stays in the dark, for the player to find.
    const bool cornered = routine.wumpus_rooms.size() == 1 && !known.stenches.empty();
    return routine.deadly | known.seen_deadly() | (cornered ? routine.wumpus_rooms : RoomSet{});
}

} // namespace lair
