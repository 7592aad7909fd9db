// Where everything on the map goes. It is laid out once, and drawn in either look.
#pragma once

#include "picture/faces.hpp"
#include "picture/light.hpp"

namespace lair::picture {

/// A straight line between two pixels.
struct Stroke {
    Point from;
    Point to;
    Direction direction;
};

struct PlacedSign {
    Span sign;
    Point start;
};

struct Layers {
    PerRoom<std::vector<Ink>> tints{};
    std::vector<Stroke> path{};    ///< the way that the player went, once the game is over
    std::optional<Stroke> arrow{}; ///< one that flies, has flown, or is aimed
    std::vector<Figure> figures{};
    std::vector<PlacedSign> signs{};
};

Layers layers_of(const View& view);
std::vector<Stroke> path_of(const View& view);
std::optional<Stroke> arrow_of(const View& view);
std::vector<Point> points_of(const Stroke& stroke);

/// Where a place among the rooms is, in pixels.
Spot place_of(const Board& board, Spot among_rooms);

/// The floor that has been entered, and at the end all that the light shows.
Terrain terrain_of(const View& view);

/// Each draws all but the signs.
void draw_full(Canvas& canvas, const View& view, const Layers& layers);
void draw_plain(Canvas& canvas, const View& view, const Layers& layers);

} // namespace lair::picture
