#include "lair/ui/canvas.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/words.hpp"

#include <algorithm>

namespace lair::ui {
namespace {

/// Every glyph that Lair draws beyond ASCII, and its stand-in.
constexpr std::u32string_view fancy_glyphs = U"░─│┬┴├┤┼╭╮╰╯━┃┏┓┗┛┣┫┳┻╋╸╺╹╻·●○◆▸◂↑↓←→█▀▄";
constexpr std::string_view stand_ins = ".-|+++++++++***************-#-@><^v<>#'.";
static_assert(fancy_glyphs.size() == stand_ins.size());

char16_t drawable_beyond_ascii(char32_t glyph, bool ascii) {
    // File names can hold anything, and only glyphs one cell wide keep the grid straight.
    const auto within = [glyph](char32_t first, char32_t last) {
        return glyph >= first && glyph <= last;
    };
    const bool letter = within(U'À', U'ɏ') || within(U'Σ', U'ѿ');
    const bool drawing = glyph == U'·' || within(U'←', U'↓') || within(U'─', U'◿');
    if (!ascii && (letter || drawing)) {
        return static_cast<char16_t>(glyph);
    }
    const auto known = fancy_glyphs.find(glyph);
    return known == std::u32string_view::npos ? u'?' : static_cast<char16_t>(stand_ins[known]);
}

char16_t drawable(char32_t glyph, bool ascii) {
    return glyph >= U' ' && glyph <= U'~' ? static_cast<char16_t>(glyph)
                                          : drawable_beyond_ascii(glyph, ascii);
}

} // namespace

Rect centred(Size inner, Size outer) {
    const int width = std::min(inner.width, outer.width);
    const int height = std::min(inner.height, outer.height);
    return {(outer.width - width) / 2, (outer.height - height) / 2, width, height};
}

Canvas::Canvas(Size size, bool ascii)
    : size_(size), ascii_(ascii), keys_row_(size.height),
      cells_(static_cast<std::size_t>(size.area()), packed({})) {
    constexpr std::size_t usual_targets = 40;
    targets_.reserve(usual_targets);
}

std::vector<Point> Canvas::differences_from(const Canvas& other) const {
    constexpr std::size_t usual_differences = 200;
    std::vector<Point> points;
    points.reserve(usual_differences);
    for (int y = 0; y < size_.height; ++y) {
        const Packed* const row = &cells_[index({0, y})];
        const Packed* const other_row = &other.cells_[index({0, y})];
        if (std::equal(row, row + size_.width, other_row)) {
            continue;
        }
        for (int x = 0; x < size_.width; ++x) {
            if (row[x] != other_row[x]) {
                points.push_back({x, y});
            }
        }
    }
    return points;
}

void Canvas::put(Point point, char32_t glyph, Pen pen) {
    fill({point.x, point.y, 1, 1}, glyph, pen);
}

void Canvas::fill(Rect area, char32_t glyph, Pen pen) {
    // A blank looks the same in any ink, so one style for all of them saves bytes on the wire.
    const Cell cell{drawable(glyph, ascii_),
                    glyph == U' ' && pen.weight != Weight::Badge ? Pen{} : pen};
    const int left = std::max(area.x, 0);
    const int width = std::min(area.right(), size_.width) - left;
    for (int y = std::max(area.y, 0); width > 0 && y < std::min(area.bottom(), size_.height); ++y) {
        std::fill_n(&cells_[index({left, y})], width, packed(cell));
    }
}

Point Canvas::write(Point start, std::string_view text, Pen pen) {
    const int width = start.y >= 0 && start.y < size_.height ? size_.width : 0;
    Packed* const row = cells_.data() + (width > 0 ? index({0, start.y}) : 0);
    for (; !text.empty(); ++start.x) {
        const char32_t glyph = take_character(text).value_or(U'?');
        if (start.x >= 0 && start.x < width) {
            row[start.x] = packed({drawable(glyph, ascii_), pen});
        }
    }
    return start;
}

void Canvas::write_centred(Rect row, std::string_view text, Pen pen) {
    write({row.x + (row.width - text::width_of(text)) / 2, row.y}, text, pen);
}

int Canvas::write_art(Rect row, std::string_view art, Pen pen) {
    const auto lines = split_lines(art);
    int width = 0;
    for (const std::string_view line : lines) {
        width = std::max(width, text::width_of(line));
    }
    Point at{row.x + (row.width - width) / 2, row.y};
    for (const std::string_view line : lines) {
        write(at, line, pen);
        ++at.y;
    }
    return at.y - row.y;
}

void Canvas::frame(Rect outer, std::u32string_view glyphs, Pen pen) {
    const int right = outer.right() - 1;
    const int bottom = outer.bottom() - 1;
    fill(outer.row(0), glyphs[4], pen);
    fill(outer.row(outer.height - 1), glyphs[4], pen);
    fill({outer.x, outer.y, 1, outer.height}, glyphs[5], pen);
    fill({right, outer.y, 1, outer.height}, glyphs[5], pen);
    put({outer.x, outer.y}, glyphs[0], pen);
    put({right, outer.y}, glyphs[1], pen);
    put({outer.x, bottom}, glyphs[2], pen);
    put({right, bottom}, glyphs[3], pen);
}

std::optional<Key> Canvas::clicked(Click click) const {
    const auto target = std::find_if(targets_.rbegin(), targets_.rend(), [&](const auto& each) {
        return each.first.contains(click.at);
    });
    if (target == targets_.rend()) {
        return std::nullopt;
    }
    if (const auto* room = std::get_if<RoomClick>(&target->second)) {
        return RoomClick{room->room, click.right};
    }
    return click.right ? std::nullopt : std::optional(target->second);
}

std::string Canvas::text() const {
    std::string rows;
    for (int y = 0; y < size_.height; ++y) {
        std::string row;
        for (int x = 0; x < size_.width; ++x) {
            append_utf8(row, at({x, y}).glyph);
        }
        rows += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    }
    return rows;
}

} // namespace lair::ui
