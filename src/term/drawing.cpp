#include "term/drawing.hpp"
#include "term/palette.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace lair::term {
namespace {

constexpr int palette_size = 256;
constexpr int own_color = -1;

/// One of the eight colours of the user's theme.
int themed(picture::Color color) {
    return color ? (color->red & 1) | (color->green & 2) | (color->blue & 4) : own_color;
}

/// Direct colour is 0xRRGGBB, but numbers up to 255 may still name the palette. Nobody sees the
/// two lowest bits of a channel, and fixing them avoids those numbers and saves pairs and bytes.
int direct(picture::Color color) {
    const auto [red, green, blue] = color.value_or(picture::ground);
    return ((red << 16 | green << 8 | blue) & 0xfcfcfc) | 0x010101;
}

ColorPair curses_colors(const picture::Cell& cell, bool full) {
    const picture::Attributes& style = cell.style;
    if (!full) {
        return {themed(style.foreground), themed(style.background)};
    }
    return COLORS > palette_size ? ColorPair{direct(style.foreground), direct(style.background)}
                                 : rounded(cell);
}

cchar_t curses_cell(const picture::Cell& cell, int pair) {
    const picture::Attributes& style = cell.style;
    const std::array<wchar_t, 2> glyph{static_cast<wchar_t>(cell.glyph), L'\0'};
    const attr_t attributes = (style.bold ? A_BOLD : A_NORMAL) | (style.dim ? A_DIM : A_NORMAL) |
                              (style.reverse ? A_REVERSE : A_NORMAL);
    cchar_t converted{};
    setcchar(&converted, glyph.data(), attributes, 0, &pair);
    return converted;
}

} // namespace

int start_colors() {
    if (!has_colors() || start_color() != OK || use_default_colors() != OK) {
        return 0;
    }
    return COLORS;
}

void draw(const picture::Canvas& canvas) {
    int highest_pair = 0;
    std::vector<cchar_t> row;
    for (int y = 0; y < canvas.size().height; ++y) {
        row.clear();
        for (int x = 0; x < canvas.size().width; ++x) {
            picture::Cell cell = canvas.at({x, y});
            if (x > 0 && cell == canvas.at({x - 1, y})) {
                row.push_back(row.back());
                continue;
            }
            const auto [foreground, background] = curses_colors(cell, canvas.look().full);
            const bool own = foreground == own_color && background == own_color;
            const int pair = own ? 0 : std::max(alloc_pair(foreground, background), 0);
            highest_pair = std::max(highest_pair, pair);
            cell.glyph = foreground == background && !own ? U' ' : cell.glyph;
            row.push_back(curses_cell(cell, pair));
        }
        mvwadd_wchnstr(stdscr, y, 0, row.data(), canvas.size().width);
    }
    // Braille displays follow a hidden cursor too, and a block would be a blot on the picture.
    const auto cursor = canvas.cursor();
    const bool on_canvas = cursor && wmove(stdscr, cursor->y, cursor->x) == OK;
    curs_set(on_canvas && !canvas.look().full ? 1 : 0);
    leaveok(stdscr, !on_canvas);
    wrefresh(stdscr);
    // Once its pairs run out, curses searches the whole screen for each new one.
    if (COLORS > palette_size && highest_pair > COLOR_PAIRS * 3 / 4) {
        reset_color_pairs();
    }
}

} // namespace lair::term
