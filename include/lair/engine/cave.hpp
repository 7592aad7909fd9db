// The secret: what every room holds.
#pragma once

#include "lair/core/knowledge.hpp"

#include <array>

namespace lair {

/// Where the hidden things are, in a form that is quick to change and to search.
struct Layout {
    RoomSet hazards;
    Room goal;
    RoomSet floods{};

    Warnings warnings_in(const Rules& rules, Room room) const;

    /// What a player knows before entering the start room.
    Knowledge told_at_first(const Rules& rules) const;

    friend bool operator==(const Layout&, const Layout&) = default;
};

class Cave {
public:
    /// The layout must be legal: as many things as the rules say, each in a room of its own, and
    /// none at the start.
    Cave(const Rules& rules, const Layout& layout);

    const Rules& rules() const { return rules_; }

    Tile at(Room room) const {
        return tiles_[static_cast<std::size_t>(room.row)][static_cast<std::size_t>(room.column)];
    }

    /// Read off the tiles.
    Layout layout() const;

    /// Whether a player who held the map could win.
    bool winnable() const;

    friend bool operator==(const Cave&, const Cave&) = default;

private:
    Rules rules_;
    std::array<std::array<Tile, largest_cave.width>, largest_cave.height> tiles_;
};

/// The cave's rooms: a row a line, with `between` between them.
std::string to_grid(const Cave& cave, char between = ' ');

} // namespace lair
