#include "lair/picture/color.hpp"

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

/// An ink's colour in each of the two looks.
struct InkColors {
    Rgb full;
    Color plain;
};

InkColors colors_of(Ink ink) {
    switch (ink) {
    case Ink::Plain: return {.full = rgb(0xdedee2), .plain = std::nullopt};
    case Ink::Faint: return {.full = rgb(0x9294a2), .plain = std::nullopt};
    case Ink::Settled: return {.full = rgb(0xb09a7c), .plain = std::nullopt};
    case Ink::Accent: return {.full = rgb(0xffd75f), .plain = yellow};
    case Ink::Safe: return {.full = rgb(0x70e0a8), .plain = green};
    case Ink::Advice: return {.full = rgb(0xafafff), .plain = std::nullopt};
    case Ink::Howl: return {.full = rgb(0xffa07a), .plain = magenta};
    case Ink::Breeze: return {.full = rgb(0x9be0ff), .plain = cyan};
    case Ink::Stench: return {.full = rgb(0xb8f040), .plain = green};
    case Ink::Danger: return {.full = rgb(0xff5050), .plain = red};
    case Ink::Gold: return {.full = rgb(0xffd700), .plain = yellow};
    case Ink::Gem: return {.full = rgb(0xff87ff), .plain = magenta};
    case Ink::Water: return {.full = rgb(0x48a8ff), .plain = cyan};
    case Ink::Moss: return {.full = rgb(0x40d860), .plain = green};
    case Ink::Salt: return {.full = rgb(0xb888ff), .plain = magenta};
    case Ink::Clay: return {.full = rgb(0xf088a0), .plain = yellow};
    }
    return {};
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

} // namespace

double contrast(Rgb a, Rgb b) {
    constexpr double stray_light = 0.05; // WCAG allows for the room's light falling on the screen.
    const double first = luminance(a) + stray_light;
    const double second = luminance(b) + stray_light;
    return std::max(first, second) / std::min(first, second);
}

Rgb color_of(Ink ink) {
    return colors_of(ink).full;
}

Color hue_of(Ink ink, Look look) {
    if (!look.color) {
        return std::nullopt;
    }
    return colors_of(ink).plain;
}

Rgb clearest_on(Rgb background) {
    return contrast(white, background) >= least_contrast ? white : black;
}

Rgb legible(Rgb color, Rgb background) {
    // The colour moves towards white or black, a tenth at a time, until it can be read.
    const Rgb clearest = clearest_on(background);
    Rgb shown = color;
    for (int tenths = 1; contrast(shown, background) < least_contrast; ++tenths) {
        shown = mix(color, clearest, tenths / 10.0);
    }
    return shown;
}

Attributes style_of(Pen pen, Look look, Color background) {
    if (!look.full) {
        return plain_style(pen, hue_of(pen.ink, look));
    }
    const Rgb color = color_of(pen.ink);
    if (pen.weight == Weight::Badge) {
        return {.foreground = black, .background = color, .bold = true};
    }
    Rgb behind = background.value_or(ground);
    if (pen.weight == Weight::Tint) {
        constexpr double tint_brightness = 0.42;
        behind = color * tint_brightness;
    }
    return {.foreground = legible(color, behind),
            .background = behind,
            .bold = pen.weight == Weight::Bold};
}

} // namespace lair::picture
