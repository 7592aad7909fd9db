#include "lair/picture/map.hpp"

#include "lair/text/english.hpp"
#include "picture/layers.hpp"

namespace lair::picture {
namespace {

void draw_labels(Canvas& canvas, const Board& board, const Scene& scene, Room focus) {
    const Size size = scene.known.rules.size();
    const Rect bounds = board.bounds();
    for (int column = 0; column < size.width; ++column) {
        const Rect floor = floor_of(board, {column, 0});
        const Pen pen = column == focus.column ? bold(Ink::Accent) : faint;
        const auto tally = std::ranges::find(scene.known.tallies, column, &Tally::column);
        const bool tallied = tally != scene.known.tallies.end();
        const Point at{floor.centre().x - (tallied ? 1 : 0), bounds.y};
        canvas.put(at, static_cast<char32_t>(column_letter(column)), pen);
        if (tallied) {
            // With no sign between them, the letter and the tally would read as a room's name.
            const Span count = tally_sign(scene, *tally);
            const Point next =
                canvas.write(at + Point{1, 0}, board.room_size().width > 3 ? "=" : "", faint);
            canvas.write(next, count.text, count.pen);
        }
    }
    for (int row = 0; row < size.height; ++row) {
        const std::string number = std::to_string(row + 1);
        canvas.write(
            {board.cave().x - 1 - text::width_of(number), board.area_of({0, row}).centre().y},
            number, row == focus.row ? bold(Ink::Accent) : faint);
    }
}

} // namespace

void draw_map(Canvas& canvas, const Board& board, const Scene& scene) {
    const Moment moment = moment_of(scene);
    const Layers layers = layers_of(board, scene, moment, canvas.look());
    if (canvas.look().full) {
        draw_full(canvas, board, scene, moment, layers);
    } else {
        draw_plain(canvas, board, scene, moment, layers);
    }

    const Room focus = scene.cursor.value_or(moment.player);
    draw_labels(canvas, board, scene, focus);
    canvas.set_cursor(board.area_of(focus).centre());
    const Span player = sign_of(Symbol::Player, board.detail());
    for (const PlacedLine& line : layers.lines) {
        Point next = line.cells.corner();
        for (const Span& span : line.spans) {
            if (span == player && !scene.cursor) {
                canvas.set_cursor(next + Point{text::width_of(span.text) / 2, 0});
            }
            next = canvas.write(next, span.text, span.pen);
        }
    }
}

} // namespace lair::picture
