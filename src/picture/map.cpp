#include "lair/picture/map.hpp"

#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"
#include "picture/layers.hpp"

#include <algorithm>
#include <string>

namespace lair::picture {
namespace {

/// The pen for a column's tally, which is the number of hazards in it. If the proof on the screen
/// counts this tally among its numbered clues (its groups), it is the pen of that clue's number.
Pen pen_for_tally(const View& view, const Tally& tally) {
    int index = 0;
    for (const text::Group& group : view.scene.lit.groups) {
        const bool comes_from_a_tally = !group.warning;
        if (comes_from_a_tally && group.rooms.within(tally.rooms)) {
            return group_pen(index);
        }
        ++index;
    }
    const int found_or_marked = (tally.rooms & view.moment.found_or_marked).size();
    return tally_pen(found_or_marked, tally.hazards);
}

/// Writes a column's letter above it, and its tally if it has one: "C", or "C=2".
void draw_column_label(Canvas& canvas, const View& view, int column, Pen letter_pen) {
    const Board& board = view.board;
    const auto letter = static_cast<char32_t>(column_letter(column));
    // The floor is measured in pixels, but a pixel's x is also its cell's x.
    const Point middle{board.floor_of({column, 0}).centre().x, board.bounds().y};

    const auto& tallies = view.scene.known.tallies;
    const auto tally = std::ranges::find(tallies, column, &Tally::column);
    if (tally == tallies.end()) {
        canvas.put(middle, letter, letter_pen);
        return;
    }
    canvas.put({middle.x - 1, middle.y}, letter, letter_pen);
    // "C2" looks like the name of a room, so it has an equals sign wherever there is space.
    Point number_start = middle;
    const bool has_space = board.room_size().width > 3;
    if (has_space) {
        number_start = canvas.write(middle, "=", faint);
    }
    canvas.write(number_start, std::to_string(tally->hazards), pen_for_tally(view, *tally));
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
