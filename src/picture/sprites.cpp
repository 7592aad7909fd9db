// Reads the pictures in assets/art. A file is paragraphs with a blank line between them:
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
#include <array>
#include <map>

namespace lair::picture {
namespace {

using Paragraph = std::vector<std::string_view>;

struct Sheet {
    std::map<char, Rgb> palette;
    std::vector<Paragraph> forms;
    Paragraph plain;
};

/// In the order of Sprite.
constexpr std::array sprite_files{
    assets::art_wumpus,   assets::art_slain_wumpus, assets::art_monster,     assets::art_pit,
    assets::art_gold,     assets::art_rock,         assets::art_water,       assets::art_gem,
    assets::art_explorer, assets::art_stone,        assets::art_charm,       assets::art_breeze,
    assets::art_stench,   assets::art_howl,         assets::art_stalagmites, assets::art_mushrooms,
    assets::art_eyes,     assets::art_title,        assets::art_digits};

Sheet read_sheet(std::string_view file) {
    Sheet sheet;
    for (std::string_view palette = take_line(file); !palette.empty();) {
        const auto [entry, rest] = split_once(palette, ' ');
        sheet.palette[entry.front()] =
            rgb(static_cast<std::uint32_t>(std::stoul(std::string(entry.substr(2)), nullptr, 16)));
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

const Sheet& sheet_of(Sprite sprite) {
    static std::array<std::optional<Sheet>, sprite_files.size()> sheets;
    std::optional<Sheet>& sheet = sheets.at(ordinal(sprite));
    return sheet ? *sheet : sheet.emplace(read_sheet(sprite_files.at(ordinal(sprite))));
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
    const Rect area = pixels.area();
    for (const Point point : points_of(Rect{area.x, area.y / 2, area.width, area.height / 2})) {
        const Color upper = pixels[{point.x, 2 * point.y}];
        const Color lower = pixels[{point.x, 2 * point.y + 1}];
        if (!canvas.area().contains(point) || (!upper && !lower)) {
            continue;
        }
        const Cell behind = canvas.at(point);
        const Color behind_lower =
            behind.glyph == half_block ? behind.style.foreground : behind.style.background;
        const Attributes style{.foreground = lower ? lower : behind_lower,
                               .background = upper ? upper : behind.style.background};
        // A space is fewer bytes, and no font leaves a seam in it.
        canvas.set(point, {style.foreground == style.background ? U' ' : half_block, style});
    }
}

void stamp(Pixels& pixels, Rect space, Sprite sprite, Color dye, int frame) {
    const Sheet& sheet = sheet_of(sprite);
    const auto frame_size = [frames = sprite == Sprite::Digits ? 10 : 1](const Paragraph& form) {
        return Size{size_of(form).width / frames, size_of(form).height};
    };
    const auto form =
        std::ranges::find_if(sheet.forms.rbegin(), sheet.forms.rend(), [&](const Paragraph& each) {
            return frame_size(each).fits_in(space.size());
        });
    const Rect place = form == sheet.forms.rend() ? Rect{} : centred(frame_size(*form), space);
    for (const Point pixel : points_of(place)) {
        const auto entry = sheet.palette.find(
            letter_at(*form, pixel - place.corner() + Point{frame * place.width, 0}));
        if (entry != sheet.palette.end()) {
            const Rgb color = entry->second;
            pixels.set(pixel, dye ? *dye * (std::max({color.red, color.green, color.blue}) / 255.0)
                                  : color);
        }
    }
}

void stamp_outlined(Pixels& pixels, Rect space, Sprite sprite) {
    for (const Point step : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        stamp(pixels, {space.x + step.x, space.y + step.y, space.width, space.height}, sprite,
              rgb(0x30180c));
    }
    stamp(pixels, space, sprite);
}

void draw_sprite(Canvas& canvas, Rect space, Sprite sprite) {
    if (canvas.look().full) {
        Pixels pixels(pixels_in(space));
        stamp(pixels, pixels.area(), sprite);
        paint(canvas, pixels);
    } else if (const Paragraph& lines = sheet_of(sprite).plain;
               size_of(lines).fits_in(space.size())) {
        const Rect place = centred(size_of(lines), space);
        for (const Point cell : points_of(place)) {
            canvas.put_styled(cell, static_cast<char32_t>(letter_at(lines, cell - place.corner())),
                              {.foreground = hue_of(ink_of(sprite), canvas.look())});
        }
    }
}

} // namespace lair::picture
