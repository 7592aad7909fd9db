#include "lair/picture/map.hpp"

#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"
#include "picture/layers.hpp"

#include <algorithm>
#include <string>

namespace lair::picture {
namespace {

/// The tag that a column's tally has, if it has one.
const Tag* tag_of_column(const Scene& scene, int column) {
    for (const Tag& tag : scene.tags) {
        const bool is_tally = tag.clue.source == Source::Tally;
        if (is_tally && scene.known.tallies.at(tag.clue.tally).column == column) {
            return &tag;
        }
    }
    return nullptr;
}

/// The head of a column: its letter and, if it has a tally, how many of its hazards are left to
/// find, as in "C=2". A column with too many marks has a cross in place of the number.
Line column_head(const View& view, int column, Pen letter_pen) {
    const Span letter{std::string(1, column_letter(column)), letter_pen};
    const auto& tallies = view.scene.known.tallies;
    const auto tally = std::ranges::find(tallies, column, &Tally::column);
    if (tally == tallies.end()) {
        return {letter};
    }
    const int found_or_marked = (tally->rooms & view.moment.found_or_marked).size();
    const int left = tally->hazards - found_or_marked;
    const std::string number = left < 0 ? "×" : std::to_string(left);

    // A tag takes the place of the equals sign, which keeps "C2" from looking like a room's name.
    if (const Tag* tag = tag_of_column(view.scene, column)) {
        const Span label = label_of(*tag, view.scene.tags, view.look);
        if (are_numbered(view.scene.tags)) {
            return {label, letter, {number, label.pen}};
        }
        return {letter, label, {number, label.pen}};
    }
    const Span count{number, tally_pen(found_or_marked, tally->hazards)};
    if (!view.board.holds().walls) {
        return {letter, count};
    }
    return {letter, {"=", faint}, count};
}

void draw_column_label(Canvas& canvas, const View& view, int column, Pen letter_pen) {
    const Line head = column_head(view, column, letter_pen);
    // The floor is measured in pixels, but a pixel's x is also its cell's x.
    const int middle = view.board.floor_of({column, 0}).centre().x;
    Point next{middle - width_of(head) / 2, view.board.bounds().y};
    for (const Span& span : head) {
        next = canvas.write(next, span.text, span.pen);
    }
}

/// Writes a row's number on its left, ending one column short of the cave.
void draw_row_label(Canvas& canvas, const Board& board, int row, Pen pen) {
    const std::string number = std::to_string(row + 1);
    const int x = board.cave().x - 1 - text::width_of(number);
    const int y = cell_of(board.floor_of({0, row}).centre()).y;
    canvas.write({x, y}, number, pen);
}

/// Writes the column letters and the row numbers. Those of `focus`, which is the room under the
/// map's cursor or else the player's room, stand out to spell its name.
void draw_labels(Canvas& canvas, const View& view, Room focus) {
    constexpr Pen in_focus = bold(Ink::Accent);
    const Size size = view.scene.known.rules.size();
    for (int column = 0; column < size.width; ++column) {
        draw_column_label(canvas, view, column, column == focus.column ? in_focus : faint);
    }
    for (int row = 0; row < size.height; ++row) {
        draw_row_label(canvas, view.board, row, row == focus.row ? in_focus : faint);
    }
}

/// Where the terminal's cursor rests. While the player is not looking at a room with the map's
/// cursor, it is on the player's '@', if one is drawn. Otherwise it is in the middle of `focus`.
Point cursor_position(const View& view, const Layers& layers, Room focus) {
    if (!view.scene.cursor) {
        for (const PlacedSign& placed : layers.signs) {
            if (is_player_sign(placed.sign)) {
                return placed.start;
            }
        }
    }
    return cell_of(view.board.floor_of(focus).centre());
}

} // namespace

void draw_map(Canvas& canvas, const Board& board, const Scene& scene) {
    const View view{
        .board = board, .scene = scene, .moment = moment_of(scene), .look = canvas.look()};
    const Layers layers = layers_of(view);
    if (view.look.full) {
        draw_full(canvas, view, layers);
    } else {
        draw_plain(canvas, view, layers);
    }

    const Room focus = scene.cursor.value_or(view.moment.player);
    draw_labels(canvas, view, focus);
    for (const PlacedSign& placed : layers.signs) {
        canvas.write(placed.start, placed.sign.text, placed.sign.pen);
    }
    canvas.set_cursor(cursor_position(view, layers, focus));
}

} // namespace lair::picture
