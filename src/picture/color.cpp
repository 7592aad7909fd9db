#include "lair/picture/color.hpp"

#include "lair/core/enums.hpp"

#include <array>
#include <cmath>

namespace lair::picture {
namespace {

// These name colours of the user's theme, in the plain look.
constexpr Rgb red = rgb(0xff0000);
constexpr Rgb green = rgb(0x00ff00);
constexpr Rgb yellow = rgb(0xffff00);
constexpr Rgb magenta = rgb(0xff00ff);
constexpr Rgb cyan = rgb(0x00ffff);

struct InkColors {
    Ink ink;
    Rgb text;
    Rgb pale;      ///< for a background on which `text` is too dark to read
    Rgb badge;     ///< the background of a badge, which must stand out on an explored floor
    Color plain{}; ///< the one colour that the plain look has for it
    Rgb vein_floor = raised_ground; ///< Only the four inks of veins have their own.
};

// clang-format off
constexpr auto ink_table = std::to_array<InkColors>({
    {.ink = Ink::Plain, .text = rgb(0xdadada), .pale = rgb(0xffffff),
     .badge = rgb(0xdadada)},
    {.ink = Ink::Faint, .text = rgb(0x949494), .pale = rgb(0xb2b2b2),
     .badge = rgb(0x949494)},
    {.ink = Ink::Settled, .text = rgb(0xaf875f), .pale = rgb(0xd7af87),
     .badge = rgb(0xaf875f)},
    {.ink = Ink::Accent, .text = rgb(0xffd75f), .pale = rgb(0xffffaf),
     .badge = rgb(0xffd75f), .plain = yellow},
    {.ink = Ink::Safe, .text = rgb(0x5fd7af), .pale = rgb(0xafffd7),
     .badge = rgb(0x5fffaf), .plain = green},
    {.ink = Ink::Advice, .text = rgb(0xafafff), .pale = rgb(0xd7d7ff),
     .badge = rgb(0xafafff)},
    {.ink = Ink::Howl, .text = rgb(0xffaf87), .pale = rgb(0xffd7af),
     .badge = rgb(0xaf0000), .plain = magenta},
    {.ink = Ink::Breeze, .text = rgb(0x87d7ff), .pale = rgb(0xafffff),
     .badge = rgb(0x87ffff), .plain = cyan},
    {.ink = Ink::Stench, .text = rgb(0xafff5f), .pale = rgb(0xd7ffaf),
     .badge = rgb(0xafff00), .plain = green},
    {.ink = Ink::Danger, .text = rgb(0xff5f5f), .pale = rgb(0xffafaf),
     .badge = rgb(0xff5f5f), .plain = red},
    {.ink = Ink::Gold, .text = rgb(0xffd700), .pale = rgb(0xffffaf),
     .badge = rgb(0xffd700), .plain = yellow},
    {.ink = Ink::Gem, .text = rgb(0xff87ff), .pale = rgb(0xffd7ff),
     .badge = rgb(0xff87ff), .plain = magenta},
    {.ink = Ink::Water, .text = rgb(0x5fafff), .pale = rgb(0xafd7ff),
     .badge = rgb(0x005fd7), .plain = cyan, .vein_floor = rgb(0x005f87)},
    {.ink = Ink::Moss, .text = rgb(0x5fd75f), .pale = rgb(0x87ff87),
     .badge = rgb(0x5fd75f), .plain = green, .vein_floor = rgb(0x005f00)},
    {.ink = Ink::Salt, .text = rgb(0xd787ff), .pale = rgb(0xd7afff),
     .badge = rgb(0xd787ff), .plain = magenta, .vein_floor = rgb(0x5f005f)},
    {.ink = Ink::Clay, .text = rgb(0xff87af), .pale = rgb(0xffffd7),
     .badge = rgb(0xff87af), .plain = yellow, .vein_floor = rgb(0x875f5f)},
});
// clang-format on
static_assert(is_in_order(column_of(ink_table, &InkColors::ink)));

const InkColors& colors_of(Ink ink) {
    return ink_table.at(ordinal(ink));
}

/// How much light a channel gives at each of its levels, from 0 to 1. The formula and its numbers
/// are those of the sRGB standard.
std::array<double, 256> light_at_each_level() {
    std::array<double, 256> light{};
    for (std::size_t level = 0; level < light.size(); ++level) {
        const double share = static_cast<double>(level) / 255;
        if (share <= 0.04045) {
            light[level] = share / 12.92;
        } else {
            light[level] = std::pow((share + 0.055) / 1.055, 2.4);
        }
    }
    return light;
}

/// How bright the colour looks, from 0 to 1, with the weights that WCAG gives the channels.
double luminance(Rgb color) {
    static const std::array<double, 256> light = light_at_each_level();
    return 0.2126 * light[color.red] + 0.7152 * light[color.green] + 0.0722 * light[color.blue];
}

/// How text is shown in the plain look. The terminal's background may be dark or light, and no
/// colour can be read on both. So only a badge, which brings its own background, has a colour.
Attributes plain_style(Pen pen, Color hue) {
    if (pen.weight != Weight::Badge) {
        return {.bold = pen.weight == Weight::Bold, .dim = pen.ink == Ink::Settled};
    }
    if (!hue) {
        return {.bold = true, .reverse = true};
    }
    // A coloured badge is not bold, because many terminals would show bold black as grey.
    const bool hue_is_dark = hue == red || hue == magenta;
    return {.foreground = hue_is_dark ? white : black, .background = hue};
}

/// White if white text can be read on the background. Otherwise black, which can always be read
/// where white cannot.
Rgb clearest_on(Rgb background) {
    return contrast(white, background) >= least_contrast ? white : black;
}

} // namespace

double contrast(Rgb a, Rgb b) {
    constexpr double stray_light = 0.05; // WCAG allows for the room's light falling on the screen.
    const double first = luminance(a) + stray_light;
    const double second = luminance(b) + stray_light;
    return std::max(first, second) / std::min(first, second);
}

Rgb color_of(Ink ink) {
    return colors_of(ink).text;
}

Rgb vein_floor_of(Ink ink) {
    return colors_of(ink).vein_floor;
}

Color hue_of(Ink ink, Look look) {
    if (!look.color) {
        return std::nullopt;
    }
    return colors_of(ink).plain;
}

Rgb legible(Ink ink, Rgb background) {
    for (const Rgb color : {colors_of(ink).text, colors_of(ink).pale}) {
        if (contrast(color, background) >= least_contrast) {
            return color;
        }
    }
    return clearest_on(background);
}

Attributes style_of(Pen pen, Look look, Color background) {
    if (!look.full) {
        return plain_style(pen, hue_of(pen.ink, look));
    }
    if (pen.weight == Weight::Badge) {
        const Rgb patch = colors_of(pen.ink).badge;
        return {.foreground = clearest_on(patch), .background = patch, .bold = true};
    }
    Rgb behind = background.value_or(ground);
    if (pen.weight == Weight::Tint) {
        behind = vein_floor_of(pen.ink);
    }
    return {.foreground = legible(pen.ink, behind),
            .background = behind,
            .bold = pen.weight == Weight::Bold};
}

} // namespace lair::picture
