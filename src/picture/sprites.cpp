// Reads the sprites in assets/art, and draws them. A sprite's file is paragraphs with a blank line
// between them:
//
//     g=00af00        the palette: a letter for each colour that it uses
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
#include <map>

namespace lair::picture {
namespace {

using Paragraph = std::vector<std::string_view>;

/// All that a sprite's file holds.
struct Sheet {
    std::map<char, Rgb> palette;
    std::vector<Paragraph> forms; ///< for the full look, from small to large
    Paragraph plain; ///< for the plain look; it is empty if that does not draw the sprite
};

std::string_view file_of(Sprite sprite) {
    switch (sprite) {
    case Sprite::Wumpus: return assets::art_wumpus;
    case Sprite::SlainWumpus: return assets::art_slain_wumpus;
    case Sprite::Monster: return assets::art_monster;
    case Sprite::Pit: return assets::art_pit;
    case Sprite::Gold: return assets::art_gold;
    case Sprite::Rock: return assets::art_rock;
    case Sprite::Water: return assets::art_water;
    case Sprite::Gem: return assets::art_gem;
    case Sprite::Explorer: return assets::art_explorer;
    case Sprite::Stone: return assets::art_stone;
    case Sprite::Charm: return assets::art_charm;
    case Sprite::Breeze: return assets::art_breeze;
    case Sprite::Stench: return assets::art_stench;
    case Sprite::Howl: return assets::art_howl;
    case Sprite::Mushrooms: return assets::art_mushrooms;
    case Sprite::Eyes: return assets::art_eyes;
    case Sprite::Title: return assets::art_title;
    case Sprite::Digits: return assets::art_digits;
    }
    return {};
}

/// Reads a line such as "g=00af00 t=ffffff".
std::map<char, Rgb> read_palette(std::string_view line) {
    constexpr int hexadecimal = 16;
    std::map<char, Rgb> palette;
    while (!line.empty()) {
        const auto [entry, rest] = split_once(line, ' ');
        const char letter = entry.front();
        const std::string code(entry.substr(2));
        palette[letter] = rgb(static_cast<std::uint32_t>(std::stoul(code, nullptr, hexadecimal)));
        line = rest;
    }
    return palette;
}

Sheet read_sheet(std::string_view file) {
    Sheet sheet;
    sheet.palette = read_palette(take_line(file));
    for (const std::string_view line : split_lines(file)) {
        if (line.empty()) {
            sheet.forms.emplace_back();
        } else {
            sheet.forms.back().push_back(line);
        }
    }
    const Paragraph& last = sheet.forms.back();
    if (last.front() == "plain") {
        sheet.plain.assign(last.begin() + 1, last.end());
        sheet.forms.pop_back();
    }
    return sheet;
}

/// A sprite's file is read once, when the sprite is first drawn.
const Sheet& sheet_of(Sprite sprite) {
    static std::map<Sprite, Sheet> sheets;
    if (!sheets.contains(sprite)) {
        sheets[sprite] = read_sheet(file_of(sprite));
    }
    return sheets[sprite];
}

Size size_of(const Paragraph& lines) {
    std::size_t width = 0;
    for (const std::string_view line : lines) {
        width = std::max(width, line.size());
    }
    return {static_cast<int>(width), static_cast<int>(lines.size())};
}

/// The letter at a point of a paragraph, or a space past the end of a short line.
char letter_at(const Paragraph& lines, Point point) {
    const std::string_view line = lines.at(static_cast<std::size_t>(point.y));
    const auto column = static_cast<std::size_t>(point.x);
    return column < line.size() ? line[column] : ' ';
}

/// The size of one picture in a form. The form of Sprite::Digits holds ten pictures side by side.
Size frame_size(Sprite sprite, const Paragraph& form) {
    const int frames = sprite == Sprite::Digits ? 10 : 1;
    const Size whole = size_of(form);
    return {whole.width / frames, whole.height};
}

/// The largest form of the sprite that fits in `space`, or null if none does.
const Paragraph* largest_form(Sprite sprite, Size space) {
    const Paragraph* largest = nullptr;
    for (const Paragraph& form : sheet_of(sprite).forms) {
        if (frame_size(sprite, form).fits_in(space)) {
            largest = &form;
        }
    }
    return largest;
}

/// The shade of `dye` that is as bright as the strongest channel of `color`.
Rgb dyed(Rgb color, Rgb dye) {
    return dye * (std::max({color.red, color.green, color.blue}) / 255.0);
}

/// Draws the sprite's characters for the plain look, if it has any and they fit.
void draw_plain_sprite(Canvas& canvas, Rect space, Sprite sprite) {
    const Paragraph& lines = sheet_of(sprite).plain;
    if (!size_of(lines).fits_in(space.size())) {
        return;
    }
    const Rect place = centred(size_of(lines), space);
    const Attributes style{.foreground = hue_of(ink_of(sprite), canvas.look())};
    for (const Point cell : points_of(place)) {
        const char letter = letter_at(lines, cell - place.corner());
        canvas.put_styled(cell, static_cast<char32_t>(letter), style);
    }
}

} // namespace

void paint(Canvas& canvas, const Pixels& pixels) {
    for (const Point point : points_of(cells_of(pixels.area()))) {
        const Color upper = pixels[{point.x, 2 * point.y}];
        const Color lower = pixels[{point.x, 2 * point.y + 1}];
        if (!canvas.area().contains(point) || (!upper && !lower)) {
            continue;
        }
        // Where one of the two pixels is clear, that half of the cell keeps its colour.
        const Cell behind = canvas.at(point);
        const Color behind_lower =
            behind.glyph == half_block ? behind.style.foreground : behind.style.background;
        const Attributes style{.foreground = lower ? lower : behind_lower,
                               .background = upper ? upper : behind.style.background};
        // Two equal pixels are drawn as a space, which is fewer bytes and has no seam in any font.
        canvas.set(point, {style.foreground == style.background ? U' ' : half_block, style});
    }
}

void stamp(Pixels& pixels, Rect space, Sprite sprite, Color dye, int frame) {
    const Paragraph* const form = largest_form(sprite, space.size());
    if (form == nullptr) {
        return;
    }
    const std::map<char, Rgb>& palette = sheet_of(sprite).palette;
    const Rect place = centred(frame_size(sprite, *form), space);
    const Point frame_corner{frame * place.width, 0};
    for (const Point pixel : points_of(place)) {
        const char letter = letter_at(*form, frame_corner + (pixel - place.corner()));
        const auto entry = palette.find(letter);
        if (entry != palette.end()) {
            const Rgb color = entry->second;
            pixels.set(pixel, dye ? dyed(color, *dye) : color);
        }
    }
}

void stamp_outlined(Pixels& pixels, Rect space, Sprite sprite) {
    // The edge is four dark copies of the sprite, each one pixel aside, under the sprite itself.
    constexpr Rgb edge = rgb(0x30180c);
    for (const Point step : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        const Rect aside{space.x + step.x, space.y + step.y, space.width, space.height};
        stamp(pixels, aside, sprite, edge);
    }
    stamp(pixels, space, sprite);
}

void draw_sprite(Canvas& canvas, Rect space, Sprite sprite) {
    if (!canvas.look().full) {
        draw_plain_sprite(canvas, space, sprite);
        return;
    }
    Pixels pixels(pixels_in(space));
    stamp(pixels, pixels.area(), sprite);
    paint(canvas, pixels);
}

} // namespace lair::picture
