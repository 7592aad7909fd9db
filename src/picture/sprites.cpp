// Reads the pictures in assets/art. A file is paragraphs with a blank line between them:
//
//     g=34 t=231      the palette: a letter for each of xterm's colours that it uses
//
//     .ggg.           its forms, from small to large, a letter for a pixel; '.' is clear
//     gtgtg
//
//     plain           if it is drawn in the plain look too, this word and then its characters
//     (o o)
#include "lair/assets.hpp"
#include "lair/core/strings.hpp"
#include "picture/pixels.hpp"
#include "picture/symbols.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace lair::picture {
namespace {

using Paragraph = std::vector<std::string_view>;

struct Sheet {
    std::map<char, Shade> palette;
    std::vector<Paragraph> forms;
    Paragraph plain;
};

/// In the order of Sprite.
constexpr std::array sprite_files{
    assets::art_wumpus,   assets::art_slain_wumpus, assets::art_monster,     assets::art_pit,
    assets::art_gold,     assets::art_rock,         assets::art_water,       assets::art_gem,
    assets::art_explorer, assets::art_stone,        assets::art_charm,       assets::art_breeze,
    assets::art_stench,   assets::art_howl,         assets::art_stalagmites, assets::art_mushrooms,
    assets::art_eyes,     assets::art_title};

Sheet sheet_of(Sprite sprite) {
    std::string_view file = sprite_files.at(ordinal(sprite));
    Sheet sheet;
    for (std::string_view palette = take_line(file); !palette.empty();) {
        const auto [entry, rest] = split_once(palette, ' ');
        sheet.palette[entry.front()] = parse_number<Shade>(entry.substr(2)).value_or(ground);
        palette = rest;
    }
    for (const std::string_view line : split_lines(file)) {
        if (line.empty()) {
            sheet.forms.emplace_back();
        } else {
            sheet.forms.back().push_back(line);
        }
    }
    if (const Paragraph& last = sheet.forms.back(); last.front() == "plain") {
        sheet.plain.assign(last.begin() + 1, last.end());
        sheet.forms.pop_back();
    }
    return sheet;
}

Size size_of(const Paragraph& lines) {
    std::size_t width = 0;
    for (const std::string_view line : lines) {
        width = std::max(width, line.size());
    }
    return {static_cast<int>(width), static_cast<int>(lines.size())};
}

char letter_at(const Paragraph& lines, Point point) {
    const std::string_view line = lines.at(static_cast<std::size_t>(point.y));
    const auto column = static_cast<std::size_t>(point.x);
    return column < line.size() ? line[column] : ' ';
}

} // namespace

void paint(Canvas& canvas, const Pixels& pixels) {
    constexpr char32_t upper_half = U'▀';
    const Rect area = pixels.area();
    for (const Point point : points_of({area.x, area.y / 2, area.width, area.height / 2})) {
        const Color upper = pixels[{point.x, 2 * point.y}];
        const Color lower = pixels[{point.x, 2 * point.y + 1}];
        if (!canvas.area().contains(point) || (!upper && !lower)) {
            continue;
        }
        const Cell behind = canvas.at(point);
        const Color behind_upper =
            behind.glyph == upper_half ? behind.style.foreground : behind.style.background;
        const Attributes style{.foreground = upper ? upper : behind_upper,
                               .background = lower ? lower : behind.style.background};
        // A space is fewer bytes, and no font leaves a seam in it.
        canvas.set(point, {style.foreground == style.background ? U' ' : upper_half, style});
    }
}

void stamp(Pixels& pixels, Rect space, Sprite sprite, Color stone) {
    constexpr Shade vein = 240;
    const Sheet sheet = sheet_of(sprite);
    Paragraph largest;
    for (const Paragraph& form : sheet.forms) {
        largest = size_of(form).fits_in(space.size()) ? form : largest;
    }
    const Rect place = centred(size_of(largest), space);
    for (const Point pixel : points_of(place)) {
        const auto color = sheet.palette.find(letter_at(largest, pixel - place.corner()));
        if (color != sheet.palette.end()) {
            const bool veined = stone && sprite == Sprite::Rock && color->second == vein;
            pixels.set(pixel, veined ? stone : color->second);
        }
    }
}

void draw_sprite(Canvas& canvas, Rect space, Sprite sprite) {
    if (canvas.look().full) {
        Pixels pixels(pixels_in(space));
        stamp(pixels, pixels.area(), sprite);
        paint(canvas, pixels);
    } else if (const Paragraph lines = sheet_of(sprite).plain;
               size_of(lines).fits_in(space.size())) {
        const Rect place = centred(size_of(lines), space);
        for (const Point cell : points_of(place)) {
            canvas.put_styled(cell, static_cast<char32_t>(letter_at(lines, cell - place.corner())),
                              {.foreground = hue_of(ink_of(sprite), canvas.look())});
        }
    }
}

} // namespace lair::picture
