// Where the rooms of a cave lie in the window.
#pragma once

#include "lair/core/rules.hpp"
#include "lair/picture/geometry.hpp"

namespace lair::picture {

/// What a room has space for, from worst to best.
enum class Detail {
    Tiny,  ///< short signs
    Signs, ///< small sprites
    Words, ///< whole words, and the path at the end
    Large, ///< scenery
};

/// The map, with its column letters, row numbers and any tallies. It is the same in every look.
class Board {
public:
    /// The largest rooms that fit `space`, in its middle. It must hold least_size(rules).
    Board(const Rules& rules, Rect space);

    static Size least_size(const Rules& rules);

    /// All that draw_map touches.
    Rect bounds() const { return bounds_; }
    /// The rooms and the rock around them, without the letters and numbers.
    Rect cave() const { return cave_; }
    /// The rooms alone.
    Rect grid() const { return grid_; }
    /// With its share of the walls, so the rooms tile the grid.
    Size room_size() const { return room_; }
    Rect area_of(Room room) const;
    /// The same without the walls, in pixels: two to a cell, one above the other.
    Rect floor_of(Room room) const;

    /// Of two boards, prefer the one with more detail, and then the one with larger rooms.
    Detail detail() const { return detail_; }
    /// The widest word that a room holds. Wider ones give way to their short signs.
    int sign_width() const { return room_.height == 1 ? 1 : room_.width - 1; }

private:
    Size room_;
    Detail detail_;
    Size floor_;
    Rect bounds_;
    Rect cave_;
    Rect grid_;
};

} // namespace lair::picture
