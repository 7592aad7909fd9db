#include "lair/picture/canvas.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/english.hpp"

#include <cwchar>
#include <filesystem>

namespace lair::picture {
namespace {

char32_t ascii_for(char32_t glyph) {
    constexpr std::u32string_view drawn = U"─│╭╮╰╯━·•●○◆◇▸◂↑↓←→█▒░≈×✓…";
    constexpr std::u32string_view ascii = U"-|++++=.o#o*o><^v<>##:~x+.";
    static_assert(drawn.size() == ascii.size());
    const auto place = drawn.find(glyph);
    return place == std::u32string_view::npos ? U'?' : ascii[place];
}

char32_t drawable(char32_t glyph, Look look) {
    if (glyph >= U' ' && glyph <= U'~') {
        return glyph;
    }
    const bool shown = look.unicode && wcwidth(static_cast<wchar_t>(glyph)) == 1;
    return shown ? glyph : ascii_for(glyph);
}

Cell blank(Look look, Surface surface) {
    const Rgb shade = surface == Surface::Raised ? rgb(0x1b1b22) : ground;
    return look.full ? Cell{U' ', {.foreground = shade, .background = shade}} : Cell{};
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
    const auto [under, style] = cells_.get(point);
    const Color behind =
        under == half_block && look_.full
            ? mix(style.foreground.value_or(ground), style.background.value_or(ground), 0.5)
            : style.background;
    put_styled(point, glyph, style_of(pen, look_, behind));
}

void Canvas::fill(Rect area, char32_t glyph, Pen pen) {
    for (const Point point : points_of(area)) {
        put(point, glyph, pen);
    }
}

Point Canvas::write(Point start, std::string_view text, Pen pen) {
    for (; !text.empty(); ++start.x) {
        put(start, take_character(text).value_or(U'?'), pen);
    }
    return start;
}

void Canvas::write_centred(Rect row, std::string_view text, Pen pen) {
    write({row.x + (row.width - text::width_of(text)) / 2, row.y}, text, pen);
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
        rows += row.substr(0, row.find_last_not_of(U' ') + 1) + U'\n';
    }
    // A path is the standard library's way to convert between encodings.
    const std::u8string utf8 = std::filesystem::path(rows).u8string();
    return {utf8.begin(), utf8.end()};
}

} // namespace lair::picture
