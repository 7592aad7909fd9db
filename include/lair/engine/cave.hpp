// The secret: what every room holds.
#pragma once

#include "lair/core/action.hpp"

#include <array>

namespace lair {

/// Where things are. This form is quick to change and to search.
struct Layout {
    RoomSet hazards;
    Room goal;

    friend bool operator==(const Layout&, const Layout&) = default;
};

class Cave {
public:
    /// The layout must be legal: each thing in a room of its own, and none at the start.
    Cave(const Rules& rules, const Layout& layout);

    const Rules& rules() const { return rules_; }
    const Layout& layout() const { return layout_; }

    Tile at(Room room) const {
        return tiles_[static_cast<std::size_t>(room.row)][static_cast<std::size_t>(room.column)];
    }

    Warnings warnings_in(Room room) const;

    /// Whether a player who held the map could win.
    bool winnable() const;

    friend bool operator==(const Cave&, const Cave&) = default;

private:
    Rules rules_;
    Layout layout_;
    std::array<std::array<Tile, largest_cave.width>, largest_cave.height> tiles_{};
};

/// The cave as a world file: a row a line, with `between` between its rooms.
std::string to_grid(const Cave& cave, char between = ' ');

} // namespace lair
