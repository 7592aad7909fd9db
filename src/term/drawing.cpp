// Curses does not colour a cell directly. Each cell names a numbered pair of a foreground and a
// background, and there is only a limited number of pairs.
#include "term/drawing.hpp"

#include "term/palette.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace lair::term {
namespace {

/// Curses' number for the terminal's own foreground or background.
constexpr int default_color = -1;
/// Curses' number for the pair of those two.
constexpr int default_pair = 0;

/// Whether a colour's number is 0xRRGGBB, and not a place in a palette.
bool uses_direct_color() {
    constexpr int largest_palette = 256;
    return COLORS > largest_palette;
}

/// The number of one of the eight colours of the user's theme. The plain look, which draws the map
/// in characters and not in pixels, uses only these. The number has a bit for each channel that is
/// on.
int theme_color_number(picture::Color color) {
    if (!color) {
        return default_color;
    }
    // Each channel is 0 or 255, so it has either all of its bits or none.
    return (color->red & COLOR_RED) | (color->green & COLOR_GREEN) | (color->blue & COLOR_BLUE);
}

/// The number of a 24-bit colour. The two lowest bits of each channel, which nobody can see, are
/// always set to 01. This has two uses. The number is never 255 or less, which a terminal may take
/// for a place in its palette. And nearly equal colours become equal, which saves pairs and bytes.
int direct_color_number(picture::Color color) {
    constexpr int visible_bits = 0xfcfcfc;
    constexpr int fixed_low_bits = 0x010101;
    const auto [red, green, blue] = color.value_or(picture::ground);
    const int code = red << 16 | green << 8 | blue;
    return (code & visible_bits) | fixed_low_bits;
}

struct ColorPair {
    int foreground;
    int background;
};

/// The numbers by which curses knows the cell's two colours on this terminal.
ColorPair color_numbers(const picture::Cell& cell, picture::Look look) {
    const picture::Attributes& style = cell.style;
    if (!look.full) {
        return {theme_color_number(style.foreground), theme_color_number(style.background)};
    }
    if (uses_direct_color()) {
        return {direct_color_number(style.foreground), direct_color_number(style.background)};
    }
    return {nearest_in_palette(style.foreground.value_or(picture::ground)),
            nearest_in_palette(style.background.value_or(picture::ground))};
}

attr_t curses_attributes(const picture::Attributes& style) {
    attr_t attributes = A_NORMAL;
    if (style.bold) {
        attributes |= A_BOLD;
    }
    if (style.dim) {
        attributes |= A_DIM;
    }
    if (style.reverse) {
        attributes |= A_REVERSE;
    }
    return attributes;
}

/// A cell in curses' form, with the number of the colour pair that it uses.
struct CursesCell {
    cchar_t character{};
    int pair = default_pair;
};

/// Converts a cell, and allocates a pair for its colours if they have none yet.
CursesCell to_curses(const picture::Cell& cell, picture::Look look) {
    const auto [foreground, background] = color_numbers(cell, look);
    CursesCell converted;
    char32_t glyph = cell.glyph;
    if (foreground != default_color || background != default_color) {
        const int allocated = alloc_pair(foreground, background);
        converted.pair = allocated == ERR ? default_pair : allocated;
        if (foreground == background) {
            glyph = U' '; // The glyph could not be seen, and a space is fewer bytes.
        }
    }
    const std::array<wchar_t, 2> text{static_cast<wchar_t>(glyph), L'\0'};
    // A pair's number may be too large for setcchar's short, so it goes in the last argument.
    setcchar(&converted.character, text.data(), curses_attributes(cell.style), 0, &converted.pair);
    return converted;
}

/// Hands one row of the canvas to curses. Returns the highest number of a pair that it uses.
int draw_row(const picture::Canvas& canvas, int y) {
    int highest_pair = default_pair;
    std::vector<cchar_t> row;
    for (int x = 0; x < canvas.size().width; ++x) {
        const picture::Cell& cell = canvas.at({x, y});
        // Most cells are like their neighbour, and need not be converted again.
        if (x > 0 && cell == canvas.at({x - 1, y})) {
            row.push_back(row.back());
            continue;
        }
        const CursesCell converted = to_curses(cell, canvas.look());
        row.push_back(converted.character);
        highest_pair = std::max(highest_pair, converted.pair);
    }
    mvwadd_wchnstr(stdscr, y, 0, row.data(), canvas.size().width);
    return highest_pair;
}

/// Moves the terminal's cursor to where the canvas has it. In the full look it is hidden, because a
/// block would be a blot on the picture. It is moved all the same, because braille displays follow
/// even a hidden cursor.
void place_cursor(const picture::Canvas& canvas) {
    constexpr int hidden = 0;
    constexpr int visible = 1;
    bool has_position = false;
    if (const auto cursor = canvas.cursor()) {
        has_position = wmove(stdscr, cursor->y, cursor->x) == OK;
    }
    curs_set(has_position && !canvas.look().full ? visible : hidden);
    leaveok(stdscr, !has_position); // Without a position, it may stay where the drawing ends.
}

} // namespace

int start_colors() {
    if (!has_colors() || start_color() != OK || use_default_colors() != OK) {
        return 0;
    }
    return COLORS;
}

void draw(const picture::Canvas& canvas) {
    int highest_pair = default_pair;
    for (int y = 0; y < canvas.size().height; ++y) {
        const int highest_in_row = draw_row(canvas, y);
        highest_pair = std::max(highest_pair, highest_in_row);
    }
    place_cursor(canvas);
    wrefresh(stdscr);

    // Once its pairs have run out, curses searches the whole screen for each new one, which is
    // slow. So they are all freed well before that. Only 24-bit colour makes so many. A frame in
    // 256 colours or fewer reuses a small set, and freeing them would repaint it for nothing.
    const bool pairs_run_low = highest_pair > COLOR_PAIRS * 3 / 4;
    if (uses_direct_color() && pairs_run_low) {
        reset_color_pairs();
    }
}

} // namespace lair::term
