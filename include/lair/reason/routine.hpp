// Routine: all that one clue shows by itself, repeated until nothing changes. A knot is a stop that
// routine does not get past.
#pragma once

#include "lair/reason/clues.hpp"

#include <utility>

namespace lair {

/// `Rooms` is RoomSet or, in a search that tries thousands of layouts, a smaller set like it.
template <typename Rooms>
struct Routine {
    /// What is left of a clue: its unsettled rooms, and what they must still hold.
    struct Need {
        Rooms rooms;
        Range holds;
    };

    Rooms suspects;     ///< may hold a monster or a pit
    Rooms wumpus_rooms; ///< may hold the Wumpus
    Rooms deadly{};     ///< the suspects that must
    std::vector<Need> needs{};

    Rooms unsettled() const { return suspects - deadly; }
    Rooms safe_among(const Rooms& rooms) const { return rooms - suspects - wumpus_rooms; }

    void settle() {
        for (Rooms before; std::exchange(before, unsettled()) != unsettled();) {
            for (Need& need : needs) {
                read(need);
            }
            wumpus_rooms -= deadly;
            if (wumpus_rooms.size() == 1) {
                suspects -= wumpus_rooms;
            }
        }
        wumpus_rooms -= deadly;
        std::erase_if(needs, [this](const Need& need) { return !need.rooms.meets(unsettled()); });
    }

private:
    void read(Need& need) {
        if (need.rooms.meets(deadly)) {
            const int found = (need.rooms & deadly).size();
            need.holds = {need.holds.least - found, need.holds.most - found};
        }
        need.rooms &= unsettled();
        if (need.holds.most == 0) { // all found
            suspects -= need.rooms;
        } else if (need.rooms.size() == need.holds.least) { // only place
            deadly |= need.rooms;
        }
    }
};

/// Settled, from the cave's clues alone.
Routine<RoomSet> routine_of(const Knowledge& known);
/// Whether routine shows the move sure. Any other sure move unties a knot.
bool is_routine(const Knowledge& known, const Move& move);

// What the player is given without thought, which depends on Knowledge::assist.

/// The frontier rooms that Tab enters, and a held key no others.
RoomSet plainly_safe(const Knowledge& known);
/// The monsters or pits that the map shows.
RoomSet shown_hazards(const Knowledge& known);
/// The same, and the living Wumpus if the map shows it.
RoomSet shown_deadly(const Knowledge& known);

} // namespace lair
