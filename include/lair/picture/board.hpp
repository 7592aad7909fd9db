// Where the rooms of a cave lie in the window.
#pragma once

#include "lair/core/rules.hpp"
#include "lair/picture/geometry.hpp"

namespace lair::picture {

/// The level of detail: what a room on the screen has space for. The board decides it once, from
/// the size of its rooms, and all that draws a room asks this and not the size.
struct RoomHolds {
    /// How many rows of signs it holds, from 1 to 3. A sign is text that is written in a room.
    int sign_rows = 1;
    /// The widest word that it holds. A wider one, such as "breeze", gives way to its short sign.
    int sign_width = 1;

    bool walls = false;         ///< rock on every side, which passages cross
    bool tag_row = false;       ///< a place of its own for each shape of tag
    bool sprites = false;       ///< a pit or a monster as a picture, in the full look
    bool plain_sprites = false; ///< the same in the plain look
    bool figure = false;        ///< the explorer, beside the signs or under them
    bool rough_walls = false;   ///< a rounded chamber, which still leaves the signs on its floor
    bool scenery = false;       ///< decoration, and pictures of the warnings
    bool large_digits = false;  ///< a number in pixels, side by side with the explorer
};

/// The layout of the map: its rooms, the column letters and any tallies above them, and the row
/// numbers on their left. It is the same in the full look and the plain one. Everything is measured
/// in character cells, unless its comment says pixels.
class Board {
public:
    /// Lays out the largest rooms that fit, in the middle of `space`, which must be at least as
    /// large as least_size(rules).
    Board(const Rules& rules, Rect space);

    /// The smallest space in which a cave with these rules can be drawn.
    static Size least_size(const Rules& rules);

    /// The whole area that draw_map() touches.
    Rect bounds() const { return bounds_; }
    /// The rooms and the rock around them, without the letters and numbers.
    Rect cave() const { return cave_; }
    /// The rooms alone.
    Rect grid() const { return grid_; }

    /// The size of a room with its share of the walls, so that the rooms tile the grid.
    Size room_size() const { return room_size_; }
    /// Where a room is, with its share of the walls.
    Rect area_of(Room room) const;
    /// Where a room is without its walls, in pixels. A cell has two pixels, one above the other.
    Rect floor_of(Room room) const;

    const RoomHolds& holds() const { return holds_; }

private:
    Size room_size_;
    Size floor_size_; ///< in pixels
    RoomHolds holds_;
    Rect bounds_;
    Rect cave_;
    Rect grid_;
};

} // namespace lair::picture
