#include "lair/picture/color.hpp"

#include "lair/core/enums.hpp"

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
    Color hue;  ///< in the plain look
};

/// In the order of Ink.
constexpr std::array<InkShades, 12> ink_shades{{
    {253, white, black, {}},        // Plain
    {246, 251, 235, {}},            // Faint
    {221, 229, 52, basic::yellow},  // Accent
    {115, 158, 22, basic::green},   // Safe
    {147, 189, 17, {}},             // Advice
    {203, 223, 52, basic::red},     // Howl
    {117, 159, 17, basic::cyan},    // Breeze
    {154, 192, 22, basic::green},   // Stench
    {203, 224, 52, basic::red},     // Danger
    {220, 229, 52, basic::yellow},  // Gold
    {213, 225, 53, basic::magenta}, // Gem
    {75, 153, 17, basic::cyan},     // Water
}};

double linear(int channel) {
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
}

double luminance(Shade shade) {
    static const auto table = [] {
        std::array<double, 256> all{};
        for (std::size_t place = black; place < all.size(); ++place) {
            const Rgb rgb = rgb_of(static_cast<Shade>(place));
            all[place] =
                0.2126 * linear(rgb.red) + 0.7152 * linear(rgb.green) + 0.0722 * linear(rgb.blue);
        }
        return all;
    }();
    return table[shade];
}

Shade legible(const InkShades& shades, Shade background) {
    for (const Shade shade : {shades.usual, shades.pale, shades.deep, white}) {
        if (contrast(shade, background) >= least_contrast) {
            return shade;
        }
    }
    return black; // what is too bright for white is bright enough for black
}

/// No colour can be read on both a dark and a light terminal, so only a badge, which brings its own
/// background, has one.
Attributes plain_style(Color hue, Weight weight) {
    if (weight != Weight::Badge) {
        return {.bold = weight == Weight::Bold};
    }
    if (!hue) {
        return {.bold = true, .reverse = true};
    }
    // Not bold, which many terminals show as a brighter colour.
    return {.foreground = hue == basic::red ? basic::white : basic::black, .background = hue};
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

Color hue_of(Ink ink, Look look) {
    return look.color ? ink_shades.at(ordinal(ink)).hue : std::nullopt;
}

Attributes style_of(Pen pen, Look look, Color background) {
    const InkShades& shades = ink_shades.at(ordinal(pen.ink));
    if (!look.full) {
        return plain_style(hue_of(pen.ink, look), pen.weight);
    }
    const Shade behind = background.value_or(ground);
    if (pen.weight == Weight::Badge) {
        // The lamp's own colour would be lost in its light.
        const bool inverted =
            pen.ink == Ink::Accent && contrast(black, behind) > 2 * least_contrast;
        return {.foreground = inverted ? shades.usual : black,
                .background = inverted ? black : shades.usual,
                .bold = true};
    }
    return {.foreground = legible(shades, behind),
            .background = behind,
            .bold = pen.weight == Weight::Bold};
}

} // namespace lair::picture
