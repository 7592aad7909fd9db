// Draws the map in the plain look: a grid of signs, in which thin lines join the explored rooms.
#include "picture/layers.hpp"

#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"

namespace lair::picture {
namespace {

void draw_line(Canvas& canvas, const Stroke& stroke, Pen pen) {
    const bool is_horizontal = stroke.from.y == stroke.to.y;
    const char32_t glyph = is_horizontal ? U'─' : U'│';
    for (const Point pixel : points_of(stroke)) {
        canvas.put(cell_of(pixel), glyph, pen);
    }
}

/// Draws a line between each two explored rooms that lie side by side.
void join_explored_rooms(Canvas& canvas, const Board& board, const RoomSet& explored) {
    for (const Room room : explored) {
        // The lines to the left and upwards are drawn from the rooms at their other ends.
        for (const Direction direction : {Direction::Right, Direction::Down}) {
            const Room neighbour = next_to(room, direction);
            if (explored.contains(neighbour)) {
                const Stroke line{.from = board.floor_of(room).centre(),
                                  .to = board.floor_of(neighbour).centre(),
                                  .direction = direction};
                draw_line(canvas, line, plain(Ink::Settled));
            }
        }
    }
}

/// Rubs out the lines where the signs will go, and one cell at each side, to keep the signs clear.
void clear_around_signs(Canvas& canvas, const std::vector<PlacedSign>& signs) {
    for (const PlacedSign& placed : signs) {
        const int width = text::width_of(placed.sign.text);
        canvas.clear({placed.start.x - 1, placed.start.y, width + 2, 1});
    }
}

char32_t arrowhead(Direction direction) {
    switch (direction) {
    case Direction::Up: return U'↑';
    case Direction::Down: return U'↓';
    case Direction::Left: return U'←';
    case Direction::Right: return U'→';
    }
    return U'?';
}

} // namespace

void draw_plain(Canvas& canvas, const View& view, const Layers& layers) {
    // Small rooms leave no space between their signs for lines.
    if (view.board.holds().sprites) {
        join_explored_rooms(canvas, view.board, view.moment.explored);
        clear_around_signs(canvas, layers.signs);
    }
    if (layers.arrow) {
        const Stroke& arrow = *layers.arrow;
        draw_line(canvas, arrow, bold());
        canvas.put(cell_of(arrow.to), arrowhead(arrow.direction), bold());
    }
    for (const Figure& figure : layers.figures) {
        draw_sprite(canvas, cells_of(figure.space), figure.sprite);
    }
}

} // namespace lair::picture
