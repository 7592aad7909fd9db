// All that a player has seen. Views, odds and hints get this, and never the cave.
#pragma once

#include "lair/core/action.hpp"

#include <optional>
#include <vector>

namespace lair {

struct Knowledge {
    Rules rules;
    Room player;
    RoomSet visited;  ///< entered and survived, so these rooms are empty
    RoomSet warned;   ///< visited rooms with a howl or a breeze
    RoomSet stenches; ///< visited rooms with a stench

    explicit Knowledge(const Rules& cave_rules) : rules(cave_rules), player(cave_rules.start()) {}

    void learn(const Entered& entered);

    Warnings warnings_in(Room room) const {
        return {warned.contains(room), stenches.contains(room)};
    }

    /// The unvisited rooms beside visited ones.
    RoomSet frontier() const { return (visited.neighbours() & rules.rooms()) - visited; }

    friend bool operator==(const Knowledge&, const Knowledge&) = default;
};

/// A shortest walk on which only the last room may be unvisited, if there is one.
std::optional<std::vector<Direction>> route(const Knowledge& known, Room destination);

/// The one of `rooms` with the shortest route. At least one must have a route.
Room nearest(const Knowledge& known, const RoomSet& rooms);

} // namespace lair
