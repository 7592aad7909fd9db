#include "picture/sprites.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"
#include "picture/symbols.hpp"

#include <algorithm>
#include <map>

namespace lair::picture {
namespace {

using Paragraph = std::vector<std::string_view>;

struct Sheet {
    std::map<char, Shade> palette;
    std::vector<Paragraph> forms;
    Paragraph plain;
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
    case Sprite::Stalagmites: return assets::art_stalagmites;
    case Sprite::Mushrooms: return assets::art_mushrooms;
    case Sprite::Eyes: return assets::art_eyes;
    case Sprite::Title: return assets::art_title;
    }
    return {};
}

Sheet sheet_of(Sprite sprite) {
    std::string_view file = file_of(sprite);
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

std::optional<Rect> stamp(Pixels& pixels, Rect space, Sprite sprite) {
    Sheet sheet = sheet_of(sprite);
    std::erase_if(sheet.forms,
                  [&](const Paragraph& form) { return !size_of(form).fits_in(space.size()); });
    if (sheet.forms.empty()) {
        return std::nullopt;
    }
    const Paragraph& form = sheet.forms.back();
    const Rect place = centred(size_of(form), space);
    for (const Point pixel : points_of(place)) {
        const auto color = sheet.palette.find(letter_at(form, pixel - place.corner()));
        if (color != sheet.palette.end()) {
            pixels.set(pixel, color->second);
        }
    }
    return place;
}

bool stamp_plain(Canvas& canvas, Rect space, Sprite sprite) {
    const Paragraph lines = sheet_of(sprite).plain;
    if (lines.empty() || !size_of(lines).fits_in(space.size())) {
        return false;
    }
    const Rect place = centred(size_of(lines), space);
    for (const Point cell : points_of(place)) {
        canvas.put_styled(cell, static_cast<char32_t>(letter_at(lines, cell - place.corner())),
                          {.foreground = hue_of(ink_of(sprite), canvas.look())});
    }
    return true;
}

} // namespace lair::picture
