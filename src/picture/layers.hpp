// Where everything on the map goes. It is laid out once, and drawn in either look.
#pragma once

#include "picture/faces.hpp"
#include "picture/shapes.hpp"

namespace lair::picture {

/// A straight line between two pixels.
struct Stroke {
    enum class Kind { Path, Arrow };

    Kind kind;
    Point from;
    Point to;
    Direction direction;
};

struct HighlightStyle {
    Shade floor; ///< of a room in the dark
    Shade ring;
    char32_t hatching; ///< in the plain look
    Ink ink;
};

/// In the order of Highlight.
inline constexpr auto highlight_styles = std::to_array<HighlightStyle>({
    {23, 36, U'+', Ink::Safe},
    {54, 141, U'=', Ink::Advice},
    {52, 131, U'×', Ink::Danger},
    {60, 147, U':', Ink::Advice},
    {236, 68, U':', Ink::Advice},
});

struct Figure {
    Sprite sprite;
    Rect space; ///< in pixels
};

struct PlacedLine {
    Line spans;
    Rect cells;
};

struct Layers {
    Terrain terrain;
    std::vector<std::pair<Room, Highlight>> highlights{};
    std::vector<Stroke> strokes{};
    std::vector<Figure> figures{};
    std::vector<PlacedLine> lines{};
};

Layers layers_of(const Board& board, const Scene& scene, const Moment& moment, Look look);

/// Where a place among the rooms is, in pixels.
Spot place_of(const Board& board, Spot among_rooms);

/// The player's path once the game is over, the arrow's flight, and a shot that is advised.
std::vector<Stroke> strokes_of(const Board& board, const Scene& scene, const Moment& moment);

std::vector<Point> points_of(const Stroke& stroke);

/// Each draws all but the text of the lines, and leaves their cells blank.
void draw_full(Canvas& canvas, const Board& board, const Scene& scene, const Moment& moment,
               const Layers& layers);
void draw_plain(Canvas& canvas, const Board& board, const Scene& scene, const Moment& moment,
                const Layers& layers);

/// The rock beside known floor as walls, the floor in the lamplight as dots, and the rest blank.
void draw_plain_terrain(Canvas& canvas, const Terrain& terrain, Rect lamplit);

} // namespace lair::picture
