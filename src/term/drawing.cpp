#include "term/drawing.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace lair::term {
namespace {

constexpr int palette_size = 256;
constexpr int themed_colors = 16; ///< the start of the palette, which the user's theme sets
constexpr int own_color = -1;

int curses_color(picture::Color color, int colors) {
    if (!color || std::cmp_greater_equal(*color, colors)) {
        return own_color;
    }
    if (COLORS <= palette_size || *color < themed_colors) {
        return *color;
    }
    // Direct colour is 0xRRGGBB, but small numbers still name the palette. A trace of green, which
    // nobody can see, lifts black and the pure blues above them.
    const auto [red, green, blue] = picture::rgb_of(*color);
    return red << 16 | std::max(green, red == 0 ? 1 : 0) << 8 | blue;
}

cchar_t curses_cell(const picture::Cell& cell, int colors) {
    const picture::Attributes& style = cell.style;
    const std::array<wchar_t, 2> glyph{static_cast<wchar_t>(cell.glyph), L'\0'};
    const attr_t attributes = (style.bold ? A_BOLD : A_NORMAL) | (style.dim ? A_DIM : A_NORMAL) |
                              (style.reverse ? A_REVERSE : A_NORMAL);
    const int foreground = curses_color(style.foreground, colors);
    const int background = curses_color(style.background, colors);
    int pair = 0;
    if (foreground != own_color || background != own_color) {
        pair = std::max(alloc_pair(foreground, background), 0);
    }
    cchar_t converted{};
    setcchar(&converted, glyph.data(), attributes, 0, &pair);
    return converted;
}

} // namespace

int start_colors() {
    if (!has_colors() || start_color() != OK || use_default_colors() != OK) {
        return 0;
    }
    return COLORS >= palette_size ? palette_size : std::min(COLORS, themed_colors);
}

void draw(const picture::Canvas& canvas, int colors) {
    std::vector<cchar_t> row;
    for (int y = 0; y < canvas.size().height; ++y) {
        row.clear();
        for (int x = 0; x < canvas.size().width; ++x) {
            const picture::Cell& cell = canvas.at({x, y});
            const bool repeats = x > 0 && cell == canvas.at({x - 1, y});
            row.push_back(repeats ? row.back() : curses_cell(cell, colors));
        }
        mvwadd_wchnstr(stdscr, y, 0, row.data(), canvas.size().width);
    }
    // Braille displays follow a hidden cursor too, and a block would be a blot on the picture.
    const auto cursor = canvas.cursor();
    const bool on_canvas = cursor && wmove(stdscr, cursor->y, cursor->x) == OK;
    curs_set(on_canvas && !canvas.look().full ? 1 : 0);
    leaveok(stdscr, !on_canvas);
    wrefresh(stdscr);
}

} // namespace lair::term
