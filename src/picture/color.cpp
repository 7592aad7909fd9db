#include "lair/picture/color.hpp"

#include "lair/core/enums.hpp"

#include <array>
#include <cmath>

namespace lair::picture {
namespace {

constexpr Rgb red = rgb(0xff0000);
constexpr Rgb green = rgb(0x00ff00);
constexpr Rgb yellow = rgb(0xffff00);
constexpr Rgb magenta = rgb(0xff00ff);
constexpr Rgb cyan = rgb(0x00ffff);

struct InkColors {
    Rgb full;
    Color plain;
};

/// In the order of Ink.
constexpr auto ink_colors = std::to_array<InkColors>({
    {rgb(0xdedee2), {}},      // Plain
    {rgb(0x9294a2), {}},      // Faint
    {rgb(0xb09a7c), {}},      // Settled
    {rgb(0xffd75f), yellow},  // Accent
    {rgb(0x70e0a8), green},   // Safe
    {rgb(0xafafff), {}},      // Advice
    {rgb(0xffa07a), magenta}, // Howl
    {rgb(0x9be0ff), cyan},    // Breeze
    {rgb(0xb8f040), green},   // Stench
    {rgb(0xff5050), red},     // Danger
    {rgb(0xffd700), yellow},  // Gold
    {rgb(0xff87ff), magenta}, // Gem
    {rgb(0x48a8ff), cyan},    // Water
    {rgb(0x40d860), green},   // Moss
    {rgb(0xb888ff), magenta}, // Salt
    {rgb(0xf088a0), yellow},  // Clay
});

double luminance(Rgb color) {
    static const auto linear = [] {
        std::array<double, 256> all{};
        for (std::size_t level = 0; level < all.size(); ++level) {
            const double share = static_cast<double>(level) / 255;
            all[level] = share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
        }
        return all;
    }();
    return 0.2126 * linear[color.red] + 0.7152 * linear[color.green] + 0.0722 * linear[color.blue];
}

/// No colour can be read on both a dark and a light terminal, so only a badge, which brings its own
/// background, has one.
Attributes plain_style(Pen pen, Color hue) {
    if (pen.weight != Weight::Badge) {
        return {.bold = pen.weight == Weight::Bold, .dim = pen.ink == Ink::Settled};
    }
    if (!hue) {
        return {.bold = true, .reverse = true};
    }
    // Not bold, which many terminals show as a brighter colour.
    return {.foreground = hue == red || hue == magenta ? white : black, .background = hue};
}

} // namespace

double contrast(Rgb a, Rgb b) {
    const double first = luminance(a) + 0.05;
    const double second = luminance(b) + 0.05;
    return std::max(first, second) / std::min(first, second);
}

Rgb color_of(Ink ink) {
    return ink_colors.at(ordinal(ink)).full;
}

Color hue_of(Ink ink, Look look) {
    return look.color ? ink_colors.at(ordinal(ink)).plain : std::nullopt;
}

Rgb legible(Rgb color, Rgb background) {
    // What is too bright for white is bright enough for black.
    const Rgb extreme = contrast(white, background) >= least_contrast ? white : black;
    Rgb shown = color;
    for (int tenths = 1; contrast(shown, background) < least_contrast; ++tenths) {
        shown = mix(color, extreme, tenths / 10.0);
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
    const Rgb behind = pen.weight == Weight::Tint ? color * 0.42 : background.value_or(ground);
    return {.foreground = legible(color, behind),
            .background = behind,
            .bold = pen.weight == Weight::Bold};
}

} // namespace lair::picture
