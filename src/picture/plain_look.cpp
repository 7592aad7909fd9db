// A grid of signs, in which thin lines join the explored rooms.
#include "picture/layers.hpp"

#include "lair/text/english.hpp"

namespace lair::picture {
namespace {

void draw_stroke(Canvas& canvas, const Stroke& stroke, Pen pen) {
    for (const Point pixel : points_of(stroke)) {
        canvas.put(cell_of(pixel), stroke.from.y == stroke.to.y ? U'─' : U'│', pen);
    }
}

} // namespace

void draw_plain(Canvas& canvas, const View& view, const Layers& layers) {
    const auto& [board, scene, moment, look] = view;
    for (const Room room : board.detail() == Detail::Tiny ? RoomSet{} : moment.explored) {
        for (const Direction direction : {Direction::Right, Direction::Down}) {
            if (const Room next = next_to(room, direction); moment.explored.contains(next)) {
                draw_stroke(
                    canvas,
                    {board.floor_of(room).centre(), board.floor_of(next).centre(), direction},
                    plain(Ink::Settled));
            }
        }
    }
    for (const Stroke& stroke : layers.path) {
        for (const Point pixel : points_of(stroke)) {
            canvas.put(cell_of(pixel), U'•', bold());
        }
    }
    for (const PlacedSign& placed :
         board.detail() == Detail::Tiny ? std::vector<PlacedSign>{} : layers.signs) {
        canvas.clear({placed.start.x - 1, placed.start.y, text::width_of(placed.sign.text) + 2, 1});
    }
    if (const auto& arrow = layers.arrow) {
        constexpr std::u32string_view heads = U"↑↓←→";
        draw_stroke(canvas, *arrow, bold());
        canvas.put(cell_of(arrow->to), heads.at(ordinal(arrow->direction)), bold());
    }
    for (const Figure& figure : layers.figures) {
        const Rect space = figure.space;
        draw_sprite(canvas, {space.x, space.y / 2, space.width, space.height / 2}, figure.sprite);
    }
}

} // namespace lair::picture
