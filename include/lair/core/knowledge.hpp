// All that a player has seen. Views, odds and hints get this, and never the cave.
#pragma once

#include "lair/core/action.hpp"
#include "lair/core/event.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace lair {

/// How much of the thinking Lair does for the player. When the player asks to explore (with Tab),
/// Lair enters the rooms that this much thinking shows safe.
enum class Assist {
    Silence, ///< A room is safe if it is seen to be, or if a silent room would have warned of it.
    Routine, ///< Lair finds all that any one clue shows by itself, and draws the deadly rooms.
    Pairs, ///< The same for all that one clue or two show. Only deep knots are left to the player.
};

/// What a proof showed about the monsters or pits.
struct Proved {
    RoomSet clear{};  ///< These rooms hold none, though the Wumpus may be there.
    RoomSet deadly{}; ///< Each of these holds one.

    friend bool operator==(const Proved&, const Proved&) = default;
};

/// What the player was told at the start of a cave, and has found out since.
struct Knowledge {
    Rules rules;
    std::vector<Tally> tallies;
    Room player; ///< The player stands in this room.

    RoomSet visited;                ///< These were entered and survived, so they hold no danger.
    RoomSet warned;                 ///< These visited rooms have a howl or a breeze.
    RoomSet stenches;               ///< These visited rooms have a stench.
    RoomSet flooded;                ///< These visited rooms are under water, and tell nothing.
    PerRoom<std::uint8_t> loudness; ///< This holds Warnings::hazard for each visited room.

    // The next five change only in an Expedition. There a thrown stone tests a room, a charm undoes
    // a fatal move, and a cave goes on after the gold is taken or the Wumpus slain.
    RoomSet cleared;          ///< A stone found no danger in these rooms.
    RoomSet found;            ///< A stone or a charm found a monster or a pit in these rooms.
    RoomSet missed;           ///< An arrow that a charm brought back flew through these rooms.
    std::optional<Room> goal; ///< This is the room of the Wumpus or the gold, once it is found.
    bool won = false;         ///< The gold is taken or the Wumpus slain, so its room is safe.

    /// The player was told that only pits and rock lie beside the Wumpus. That happens only in the
    /// Lair, which is an Expedition's last cave.
    bool walled_in = false;
    /// The player was told that no monster or pit cuts off a gem, as in any cave of an Expedition.
    bool gems_reachable = false;
    Assist assist = Assist::Silence;
    /// What the proofs of the player's own moves have shown. It follows from the clues, and so is
    /// no clue itself: the map and Tab go on from it, but the odds never read it.
    Proved proved{};

    /// Puts the player at the start, which does not count as visited until learn() is told of it.
    explicit Knowledge(const Rules& cave_rules) : rules(cave_rules), player(cave_rules.start()) {}

    /// Moves the player into the room that was entered, and notes its warnings.
    void learn(const Entered& entered);

    /// The warnings that the player met in a visited room.
    Warnings warnings_in(Room room) const {
        return {.hazard = loudness[room],
                .stench = stenches.contains(room),
                .flooded = flooded.contains(room)};
    }

    /// The unvisited rooms beside visited ones.
    RoomSet frontier() const { return rules.map.beside(visited) - visited; }
    /// The rooms whose gems are not yet picked up.
    RoomSet gems_left() const { return rules.gems - visited; }
    /// Whether an Expedition's cave is won, and has no gem left to stay for.
    bool nothing_is_left() const { return won && gems_left().empty(); }
    bool wumpus_lives() const { return rules.has_wumpus() && !won; }

    /// The unvisited rooms that are safe with no reasoning at all: those with a gem, those that a
    /// stone has cleared, and that of a slain Wumpus.
    RoomSet seen_safe() const;
    /// The rooms in which a stone or a charm has shown a monster, a pit or the living Wumpus.
    RoomSet seen_deadly() const;

    friend bool operator==(const Knowledge&, const Knowledge&) = default;
};

/// A choice that could be fatal: an unvisited room to enter, or a shot. The walk through visited
/// rooms that leads up to it risks nothing, and is no part of the move.
using Move = std::variant<Room, Shot>;

/// Finds a shortest walk from the player to `destination`, on which only the last room may be
/// unvisited. Returns nothing if there is no such walk.
std::optional<std::vector<Direction>> route(const Knowledge& known, Room destination);

/// The one of `rooms` with the shortest route, or the first in the set if several are equally near.
/// At least one of them must have a route.
Room nearest(const Knowledge& known, const RoomSet& rooms);

/// The move that an action makes. Returns nothing for an action that risks nothing, such as a step
/// into a visited room or into a wall.
std::optional<Move> venture_of(const Knowledge& known, const Action& action);

} // namespace lair
