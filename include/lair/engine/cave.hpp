// What every room of a cave holds. This is hidden from the player until the game is over.
#pragma once

#include "lair/core/knowledge.hpp"

#include <array>

namespace lair {

/// Where the hidden things are, in a form that is quick to change and to search.
struct Layout {
    RoomSet hazards; ///< These rooms hold the monsters or the pits.
    Room goal;       ///< This room holds the gold or the Wumpus.
    RoomSet floods{};

    /// What a player who enters the room hears and smells.
    Warnings warnings_in(const Rules& rules, Room room) const;

    /// What a player knows before entering the start room.
    Knowledge told_at_first(const Rules& rules) const;

    friend bool operator==(const Layout&, const Layout&) = default;
};

/// A whole cave: its rules, and a tile for each room.
class Cave {
public:
    /// The layout must be legal: as many things as the rules say, each in a room of its own, and
    /// none at the start.
    Cave(const Rules& rules, const Layout& layout);

    const Rules& rules() const { return rules_; }

    Tile at(Room room) const {
        return tiles_[static_cast<std::size_t>(room.row)][static_cast<std::size_t>(room.column)];
    }

    /// Finds the hazards, the goal and the floods among the tiles.
    Layout layout() const;

    /// Whether a player who knew what every room holds could win.
    bool winnable() const;

    friend bool operator==(const Cave&, const Cave&) = default;

private:
    /// Puts the tile in each of the rooms, which must be empty and must not be the start.
    void put(Tile tile, const RoomSet& rooms);

    Rules rules_;
    std::array<std::array<Tile, largest_cave.width>, largest_cave.height> tiles_;
};

} // namespace lair
