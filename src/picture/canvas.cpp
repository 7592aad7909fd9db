#include "lair/picture/canvas.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"

#include <cwchar>
#include <filesystem>

namespace lair::picture {
namespace {

/// The ASCII character that looks most like a glyph that Lair draws, or '?' for any other glyph.
char32_t ascii_for(char32_t glyph) {
    // Each glyph of the first string stands above its substitute in the second.
    constexpr std::u32string_view drawn = U"─│╭╮╰╯━·•●○◆◇▸◂↑↓←→█▒░≈×✓…";
    constexpr std::u32string_view ascii = U"-|++++=.o#o*o><^v<>##:~x+.";
    static_assert(drawn.size() == ascii.size());
    const std::size_t index = drawn.find(glyph);
    if (index == std::u32string_view::npos) {
        return U'?';
    }
    return ascii[index];
}

/// The glyph itself if the look can show it in one column, and otherwise a substitute.
char32_t drawable(char32_t glyph, Look look) {
    const bool is_printable_ascii = glyph >= U' ' && glyph <= U'~';
    if (is_printable_ascii) {
        return glyph;
    }
    if (look.unicode && wcwidth(static_cast<wchar_t>(glyph)) == 1) {
        return glyph;
    }
    return ascii_for(glyph);
}

Cell blank(Look look, Surface surface) {
    if (!look.full) {
        return Cell{};
    }
    const Rgb shade = surface == Surface::Raised ? raised_ground : ground;
    return {.glyph = U' ', .style = {.foreground = shade, .background = shade}};
}

/// The background for a character that is drawn over this cell. A character has only one background
/// colour, so where the cell showed two pixels it gets the lighter, which on the map is the floor.
Color background_left_by(const Cell& cell, Look look) {
    if (look.full && cell.glyph == half_block) {
        const Rgb lower = cell.style.foreground.value_or(ground);
        const Rgb upper = cell.style.background.value_or(ground);
        return contrast(lower, black) > contrast(upper, black) ? lower : upper;
    }
    return cell.style.background;
}

} // namespace

int width_of(const Line& line) {
    int width = 0;
    for (const Span& span : line) {
        width += text::width_of(span.text);
    }
    return width;
}

Canvas::Canvas(Size size, Look look)
    : look_(look), cells_({0, 0, size.width, size.height}, blank(look, Surface::Ground)) {}

void Canvas::clear(Rect area, Surface surface) {
    for (const Point point : points_of(area)) {
        set(point, blank(look_, surface));
    }
}

void Canvas::put_styled(Point point, char32_t glyph, Attributes style) {
    set(point, {drawable(glyph, look_), style});
}

void Canvas::put(Point point, char32_t glyph, Pen pen) {
    const Color behind = background_left_by(cells_.get(point), look_);
    put_styled(point, glyph, style_of(pen, look_, behind));
}

void Canvas::fill(Rect area, char32_t glyph, Pen pen) {
    for (const Point point : points_of(area)) {
        put(point, glyph, pen);
    }
}

Point Canvas::write(Point start, std::string_view text, Pen pen) {
    Point next = start;
    while (!text.empty()) {
        const std::optional<char32_t> glyph = take_character(text);
        put(next, glyph.value_or(U'?'), pen);
        ++next.x;
    }
    return next;
}

void Canvas::write_centred(Rect row, std::string_view text, Pen pen) {
    const int margin = (row.width - text::width_of(text)) / 2;
    write({row.x + margin, row.y}, text, pen);
}

void Canvas::frame(Rect outer, Pen pen) {
    const int right = outer.right() - 1;
    const int bottom = outer.bottom() - 1;
    fill(outer.row(0), U'─', pen);
    fill(outer.row(outer.height - 1), U'─', pen);
    fill({outer.x, outer.y, 1, outer.height}, U'│', pen);
    fill({right, outer.y, 1, outer.height}, U'│', pen);
    put({outer.x, outer.y}, U'╭', pen);
    put({right, outer.y}, U'╮', pen);
    put({outer.x, bottom}, U'╰', pen);
    put({right, bottom}, U'╯', pen);
}

std::string Canvas::text() const {
    std::u32string rows;
    for (int y = 0; y < size().height; ++y) {
        std::u32string row;
        for (int x = 0; x < size().width; ++x) {
            row += at({x, y}).glyph;
        }
        while (row.ends_with(U' ')) {
            row.pop_back();
        }
        rows += row + U'\n';
    }
    // A path is the standard library's way to convert between encodings.
    const std::u8string utf8 = std::filesystem::path(rows).u8string();
    return {utf8.begin(), utf8.end()};
}

} // namespace lair::picture
