// Fits a cave, its panel, the messages and the keys into a window.
#pragma once

#include "lair/ui/canvas.hpp"

namespace lair::ui {

/// The map, with its column letters and row numbers.
struct Board {
    Size cave;
    Size room;  ///< inside the walls
    bool walls; ///< between rooms; there is always one around them all
    Point origin;

    Size size() const;
    /// Up to and including the outer wall.
    Rect outline() const;
    Rect area_of(Room place) const;

    /// Large rooms have pictures and whole words.
    bool spacious() const { return room.height >= 3; }
};

struct Frame {
    Rect whole;
    Board board;
    Rect panel;
    bool panel_beside; ///< otherwise it is two rows under the board
    Rect messages;
};

/// Picks the largest rooms that fit. The window must be at least least_window_for(cave).
Frame lay_out(Size window, Size cave);

Size least_window_for(Size cave);

} // namespace lair::ui
