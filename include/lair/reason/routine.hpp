// Routine is the reasoning that needs only one clue at a time, repeated until nothing changes:
//
//   all found    A clue whose hazards are all found clears its other rooms.
//   only place   A clue with just as many rooms left as it needs makes them all deadly.
//   one Wumpus   If only one room can hold the Wumpus, no pit is in that room.
//
// In an Expedition of any rank but the easiest, the game does the routine for the player. A "knot"
// is a position in which routine finds no sure move, so that the player must think. The generator
// counts knots, so released seeds depend on these three rules.
#pragma once

#include "lair/reason/clues.hpp"
#include "lair/reason/hub.hpp"

#include <vector>

namespace lair {

/// Fill in the rooms and the needs, call settle(), and read what is left. `Rooms` is RoomSet or, in
/// a search that tries thousands of layouts, a smaller and quicker set with the same operations.
template <typename Rooms>
struct Routine {
    /// What is left of a clue: its unsettled rooms, and what they must still hold.
    struct Need {
        Rooms rooms;
        Range holds;
    };

    Rooms suspects;     ///< The rooms that may hold a monster or a pit.
    Rooms wumpus_rooms; ///< The rooms that may hold the Wumpus.
    Rooms deadly{};     ///< Those of the suspects that must hold a monster or a pit.
    std::vector<Need> needs{};

    /// The rooms that are neither shown clear nor shown deadly.
    Rooms unsettled() const { return suspects - deadly; }
    Rooms safe_among(const Rooms& rooms) const { return rooms - suspects - wumpus_rooms; }

    /// Applies the three rules until a whole pass settles no room, and then drops the needs that
    /// have nothing more to tell.
    void settle() {
        Rooms unsettled_before;
        while (unsettled() != unsettled_before) {
            unsettled_before = unsettled();
            for (Need& need : needs) {
                apply(need);
            }
            wumpus_rooms -= deadly;
            if (wumpus_rooms.size() == 1) {
                suspects -= wumpus_rooms;
            }
        }
        wumpus_rooms -= deadly; // The loop makes no pass if every room was settled from the start.
        std::erase_if(needs, [this](const Need& need) { return !need.rooms.meets(unsettled()); });
    }

    /// Takes in every hub step that has this many clues besides the hub, and then settles. Returns
    /// whether there was any. The needs must be settled already.
    bool take_hub_steps(std::size_t others) {
        const std::vector<HubStep<Rooms>> steps = hub_steps(needs, others);
        for (const HubStep<Rooms>& step : steps) {
            suspects -= step.clear;
            deadly |= step.deadly;
        }
        settle();
        return !steps.empty();
    }

    /// Works out all that one clue or two show, however many pairs that takes.
    void settle_pairs() {
        settle();
        bool found_more = true;
        while (found_more) {
            found_more = take_hub_steps(1);
        }
    }

private:
    /// Takes the settled rooms out of the need, and then tries "all found" and "only place" on it.
    void apply(Need& need) {
        if (need.rooms.meets(deadly)) {
            const int found = (need.rooms & deadly).size();
            need.holds = {need.holds.least - found, need.holds.most - found};
        }
        need.rooms &= unsettled();

        if (need.holds.most == 0) {
            suspects -= need.rooms;
        } else if (need.rooms.size() == need.holds.least) {
            deadly |= need.rooms;
        }
    }
};

/// The routine of a position, already settled. It reads every clue, and the total of the hazards.
Routine<RoomSet> routine_of(const Knowledge& known);

// The functions below say what the player is given without thought. That depends on
// Knowledge::assist.

/// The routine of a position or, under Assist::Pairs, all that one clue or two show. Either goes on
/// from what the player has proved.
Routine<RoomSet> assisted(const Knowledge& known);

/// Whether assisted() shows the move to be sure. Any other sure move unties a knot.
bool is_routine(const Knowledge& known, const Move& move);

/// Whether it is left to the player to see where the Wumpus is, and that a shot is sure. That is so
/// in a Sage's Lair, where the shot is the last knot, unless a stone or a charm has found the
/// Wumpus.
bool shot_is_a_knot(const Knowledge& known);

/// The unvisited rooms beside visited ones that Tab enters. A direction key that is held down stops
/// before any other unvisited room.
RoomSet plainly_safe(const Knowledge& known);

/// The unvisited rooms that the map shows to hold no monster or pit, whether or not they can be
/// reached yet. The Wumpus may be in one. Under Assist::Silence there are none.
RoomSet shown_clear(const Knowledge& known);

/// Those of the shown_clear() rooms that cannot hold the Wumpus either.
RoomSet shown_safe(const Knowledge& known);

/// The monsters or pits that the map shows.
RoomSet shown_hazards(const Knowledge& known);

/// The monsters or pits that the map shows, and the living Wumpus if it shows that too.
RoomSet shown_deadly(const Knowledge& known);

} // namespace lair
