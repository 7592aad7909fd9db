#include "lair/reason/routine.hpp"

#include "lair/reason/moves.hpp"

namespace lair {
namespace {

/// The rooms that are seen to be safe, or that one visited room with no warning at all shows safe.
RoomSet safe_by_one_silence(const Knowledge& known) {
    RoomSet safe = known.seen_safe();
    for (const Room room : known.visited - known.warned - known.flooded) {
        if (!known.wumpus_lives()) {
            safe |= known.rules.reach(room);
        } else if (!known.stenches.contains(room)) {
            // Only the rooms beside are safe. A twist may make silence rule out pits further away,
            // but the lack of a stench rules out the Wumpus only next door.
            safe |= known.rules.map.beside(room);
        }
    }
    return safe;
}

} // namespace

Routine<RoomSet> routine_of(const Knowledge& known) {
    const Evidence evidence(known);
    Routine<RoomSet> routine{.suspects = evidence.dangers.suspects,
                             .wumpus_rooms = evidence.dangers.wumpus_rooms};
    for (const Clue& need : evidence.needs) {
        routine.needs.push_back({.rooms = need.rooms, .holds = need.holds});
    }
    const Range total{evidence.hazards, evidence.hazards};
    routine.needs.push_back({.rooms = routine.suspects, .holds = total});
    routine.settle();
    return routine;
}

Routine<RoomSet> assisted(const Knowledge& known) {
    Routine<RoomSet> routine = routine_of(known);
    routine.suspects -= known.proved.clear;
    routine.deadly |= known.proved.deadly;
    if (known.assist == Assist::Pairs) {
        routine.settle_pairs();
    } else {
        routine.settle();
    }
    return routine;
}

bool is_routine(const Knowledge& known, const Move& move) {
    const Routine routine = assisted(known);
    return is_sure(known.rules, move, Dangers{routine.suspects, routine.wumpus_rooms});
}

bool shot_is_a_knot(const Knowledge& known) {
    return known.assist == Assist::Pairs && known.walled_in && known.wumpus_lives() && !known.goal;
}

RoomSet plainly_safe(const Knowledge& known) {
    if (known.assist >= Assist::Routine) {
        return assisted(known).safe_among(known.frontier());
    }
    return safe_by_one_silence(known) & known.frontier();
}

RoomSet shown_clear(const Knowledge& known) {
    if (known.assist == Assist::Silence) {
        return {};
    }
    return known.rules.rooms() - known.visited - assisted(known).suspects;
}

RoomSet shown_safe(const Knowledge& known) {
    if (known.assist == Assist::Silence) {
        return {};
    }
    return assisted(known).safe_among(known.rules.rooms() - known.visited);
}

RoomSet shown_hazards(const Knowledge& known) {
    if (known.assist >= Assist::Routine) {
        return assisted(known).deadly;
    }
    return known.found;
}

RoomSet shown_deadly(const Knowledge& known) {
    if (known.assist == Assist::Silence) {
        return known.seen_deadly();
    }
    const Routine routine = assisted(known);
    RoomSet shown = routine.deadly | known.seen_deadly();

    // The map does not give away a Wumpus that was never smelled, even if only one room is left for
    // it. That is for the player to notice.
    if (routine.wumpus_rooms.size() == 1 && !known.stenches.empty() && !shot_is_a_knot(known)) {
        shown |= routine.wumpus_rooms;
    }
    return shown;
}

} // namespace lair
