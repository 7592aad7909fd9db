#include "lair/picture/map.hpp"

#include "lair/text/english.hpp"
#include "picture/layers.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

Pen label_pen(const View& view, const Tally& tally) {
    for (int index = 0; const text::Group& group : view.scene.lit.groups) {
        if (!group.warning && group.rooms.within(tally.rooms)) {
            return group_pen(index);
        }
        ++index;
    }
    return tally_pen((tally.rooms & view.moment.placed).size(), tally.hazards);
}

void draw_labels(Canvas& canvas, const View& view, Room focus) {
    const auto& [board, scene, moment, look] = view;
    const Size size = scene.known.rules.size();
    for (int column = 0; column < size.width; ++column) {
        const Pen pen = column == focus.column ? bold(Ink::Accent) : faint;
        const auto tally = std::ranges::find(scene.known.tallies, column, &Tally::column);
        const bool tallied = tally != scene.known.tallies.end();
        const Point at{board.floor_of({column, 0}).centre().x - (tallied ? 1 : 0),
                       board.bounds().y};
        canvas.put(at, static_cast<char32_t>(column_letter(column)), pen);
        if (tallied) {
            // With no sign between them, the letter and the tally would read as a room's name.
            const Point next =
                canvas.write(at + Point{1, 0}, board.room_size().width > 3 ? "=" : "", faint);
            canvas.write(next, std::to_string(tally->hazards), label_pen(view, *tally));
        }
    }
    for (int row = 0; row < size.height; ++row) {
        const std::string number = std::to_string(row + 1);
        canvas.write(
            {board.cave().x - 1 - text::width_of(number), board.floor_of({0, row}).centre().y / 2},
            number, row == focus.row ? bold(Ink::Accent) : faint);
    }
}

} // namespace

Pen tally_pen(int placed, int hazards) {
    if (placed > hazards) {
        return sign_of(Symbol::Overfull, 1).pen;
    }
    return placed == hazards ? faint : bold(Ink::Breeze);
}

void draw_map(Canvas& canvas, const Board& board, const Scene& scene) {
    const View view{board, scene, moment_of(scene), canvas.look()};
    const Layers layers = layers_of(view);
    (view.look.full ? draw_full : draw_plain)(canvas, view, layers);

    const Room focus = scene.cursor.value_or(view.moment.player);
    draw_labels(canvas, view, focus);
    canvas.set_cursor(cell_of(board.floor_of(focus).centre()));
    for (const auto& [sign, start] : layers.signs) {
        if (sign == sign_of(Symbol::Player, 1) && !scene.cursor) {
            canvas.set_cursor(start);
        }
        canvas.write(start, sign.text, sign.pen);
    }
}

} // namespace lair::picture
