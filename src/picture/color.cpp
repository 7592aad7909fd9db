#include "lair/picture/color.hpp"

#include "lair/core/spelling.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace lair::picture {
namespace {

constexpr Shade black = 16;
constexpr Shade white = 231;

struct InkShades {
    Shade usual;
    Shade pale; ///< where the usual one is too dark for its background
    Shade deep; ///< on a bright background
    Color basic;
};

constexpr Shade red = 1;
constexpr Shade green = 2;
constexpr Shade yellow = 3;
constexpr Shade magenta = 5;
constexpr Shade cyan = 6;

/// In the order of Ink.
constexpr std::array<InkShades, 12> ink_shades{{
    {253, white, black, {}}, // Plain
    {246, 251, 235, {}},     // Faint
    {221, 229, 52, yellow},  // Accent
    {115, 158, 22, green},   // Safe
    {147, 189, 17, {}},      // Advice
    {209, 223, 52, red},     // Howl
    {117, 159, 17, cyan},    // Breeze
    {154, 192, 22, green},   // Stench
    {203, 224, 52, red},     // Danger
    {220, 229, 52, yellow},  // Gold
    {213, 225, 53, magenta}, // Gem
    {75, 153, 17, cyan},     // Water
}};

double linear(int channel) {
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
}

double luminance(Shade shade) {
    const Rgb rgb = rgb_of(shade);
    return 0.2126 * linear(rgb.red) + 0.7152 * linear(rgb.green) + 0.0722 * linear(rgb.blue);
}

Shade legible(const InkShades& shades, Shade background) {
    for (const Shade shade : {shades.usual, shades.pale, shades.deep, white}) {
        if (contrast(shade, background) >= least_contrast) {
            return shade;
        }
    }
    return black; // what is too bright for white is bright enough for black
}

} // namespace

Rgb rgb_of(Shade shade) {
    // From 16, the palette is a 6x6x6 cube of colours, and from 232 a ramp of greys.
    constexpr Shade first_grey = 232;
    if (shade >= first_grey) {
        const int grey = 8 + 10 * (shade - first_grey);
        return {grey, grey, grey};
    }
    constexpr std::array levels{0, 95, 135, 175, 215, 255};
    const auto place = static_cast<std::size_t>(shade - black);
    return {levels.at(place / 36), levels.at(place / 6 % 6), levels.at(place % 6)};
}

double contrast(Shade a, Shade b) {
    const double first = luminance(a) + 0.05;
    const double second = luminance(b) + 0.05;
    return std::max(first, second) / std::min(first, second);
}

Style style_of(Pen pen, Look look, Color background) {
    const InkShades& shades = ink_shades.at(ordinal(pen.ink));
    const bool is_bold = pen.weight != Weight::Normal;
    const bool is_badge = pen.weight == Weight::Badge;
    if (!look.full) {
        return {.foreground = look.color ? shades.basic : std::nullopt,
                .background = std::nullopt,
                .bold = is_bold,
                .reverse = is_badge};
    }
    const Shade behind = background.value_or(ground);
    if (is_badge) {
        // On a bright floor, a dark badge is the one that stands out.
        const bool inverted = contrast(black, behind) > 2 * least_contrast;
        return {.foreground = inverted ? shades.usual : black,
                .background = inverted ? black : shades.usual,
                .bold = true};
    }
    return {.foreground = legible(shades, behind), .background = behind, .bold = is_bold};
}

} // namespace lair::picture
