// Decides where everything on the map goes. It is laid out once, and can be drawn in either look.
#pragma once

#include "picture/faces.hpp"
#include "picture/light.hpp"

namespace lair::picture {

/// A horizontal or vertical line between two pixels.
struct Stroke {
    Point from;
    Point to;
    Direction direction;
};

/// A sign, and the cell in which its text starts.
struct PlacedSign {
    Span sign;
    Point start;
};

/// All that is drawn over the cave, from the back to the front.
struct Layers {
    std::optional<Stroke> arrow{}; ///< an arrow that flies, has flown, or is being aimed
    std::vector<Figure> figures{};
    std::vector<PlacedSign> signs{};
};

/// Lays out one frame of the map.
Layers layers_of(const View& view);

// These are in strokes.cpp.

/// The flight that a remark points out, or else the player's arrow as far as it has flown.
std::optional<Stroke> arrow_of(const View& view);
/// Every pixel of the stroke, with both of its ends.
std::vector<Point> points_of(const Stroke& stroke);
/// Converts a place that is given in columns and rows of rooms to pixels.
Spot place_of(const Board& board, Spot among_rooms);

// This is in shapes.cpp.

/// The shape of the cavern, which is the part of the cave that is drawn as dug out: the rooms that
/// have been entered, and those that the light at the end of the game has reached.
Terrain terrain_of(const View& view);

// These are in full_look.cpp and plain_look.cpp. Each draws the cave and every layer but the signs.

void draw_full(Canvas& canvas, const View& view, const Layers& layers);
void draw_plain(Canvas& canvas, const View& view, const Layers& layers);

} // namespace lair::picture
