// All that a player has seen. Views, odds and hints get this, and never the cave.
#pragma once

#include "lair/core/action.hpp"
#include "lair/core/event.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace lair {

/// What the player gets without thought: Tab enters the rooms that it shows safe.
enum class Assist {
    Silence, ///< one visited room with no warning at all, or what is seen
    Routine, ///< all that one clue shows by itself. The map shows what that proves deadly
};

struct Knowledge {
    Rules rules;
    std::vector<Tally> tallies;
    Room player;

    RoomSet visited;                ///< entered and survived, so these rooms hold no danger
    RoomSet warned;                 ///< visited rooms with a howl or a breeze
    RoomSet stenches;               ///< visited rooms with a stench
    RoomSet flooded;                ///< visited rooms that tell nothing
    PerRoom<std::uint8_t> loudness; ///< Warnings::hazard of each visited room

    // Only an Expedition has these.
    RoomSet cleared;          ///< a stone found no danger here
    RoomSet found;            ///< a stone or a charm found a monster or a pit here
    RoomSet missed;           ///< an arrow flew through here, and came back
    std::optional<Room> goal; ///< the Wumpus or the gold, once it is found
    bool won = false;         ///< the gold is taken or the Wumpus slain, so its room is safe

    bool walled_in = false; ///< the door said that only pits and rock lie beside the Wumpus
    Assist assist = Assist::Silence;

    explicit Knowledge(const Rules& cave_rules) : rules(cave_rules), player(cave_rules.start()) {}

    void learn(const Entered& entered);

    Warnings warnings_in(Room room) const {
        return {loudness[room], stenches.contains(room), flooded.contains(room)};
    }

    /// The unvisited rooms beside visited ones.
    RoomSet frontier() const { return rules.map.beside(visited) - visited; }
    RoomSet gems_left() const { return rules.gems - visited; }
    /// An Expedition's cave is won, and has no gem to stay for.
    bool nothing_is_left() const { return won && gems_left().empty(); }
    bool wumpus_lives() const { return rules.has_wumpus() && !won; }

    /// Unvisited rooms that are seen to be safe, or to kill, with no thought at all.
    RoomSet seen_safe() const;
    RoomSet seen_deadly() const;

    friend bool operator==(const Knowledge&, const Knowledge&) = default;
};

/// An unvisited room to enter, or a shot, after any walk through visited rooms.
using Move = std::variant<Room, Shot>;

/// A shortest walk on which only the last room may be unvisited, if there is one.
std::optional<std::vector<Direction>> route(const Knowledge& known, Room destination);

/// The one of `rooms` with the shortest route. At least one must have a route.
Room nearest(const Knowledge& known, const RoomSet& rooms);

/// The move that an action makes, unless it ventures nothing, as a step back or into a wall does.
std::optional<Move> venture_of(const Knowledge& known, const Action& action);

} // namespace lair
