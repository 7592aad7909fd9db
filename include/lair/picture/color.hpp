// Colours, and the named inks in which all text is written.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace lair::picture {

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    friend constexpr bool operator==(Rgb, Rgb) = default;
};

/// From 0xRRGGBB.
constexpr Rgb rgb(std::uint32_t code) {
    return {static_cast<std::uint8_t>(code >> 16U), static_cast<std::uint8_t>(code >> 8U),
            static_cast<std::uint8_t>(code)};
}

inline constexpr Rgb black = rgb(0x000000);
inline constexpr Rgb white = rgb(0xffffff);
/// The background of the whole window in the full look.
inline constexpr Rgb ground = rgb(0x09090d);

/// `share` of the way from one to the other. Past 1, it goes on as far as a channel can.
constexpr Rgb mix(Rgb from, Rgb to, double share) {
    const auto channel = [share](int a, int b) {
        return static_cast<std::uint8_t>(std::clamp(a + (b - a) * share, 0.0, 255.0));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

constexpr Rgb operator*(Rgb color, double brightness) {
    return mix(black, color, brightness);
}

/// Empty for the terminal's own foreground or background. In the plain look each channel is full
/// or off, which names one of the eight colours of the user's theme.
using Color = std::optional<Rgb>;

/// What the terminal can show, or what the player asked for.
struct Look {
    bool full = true; ///< pixels on Lair's own ground; needs the two below, and 256 colours
    bool unicode = true;
    bool color = true;

    /// The fallback: characters in the terminal's own colours.
    static constexpr Look plain(bool unicode, bool color) { return {false, unicode, color}; }

    friend constexpr bool operator==(Look, Look) = default;
};

/// What a colour means.
enum class Ink : std::uint8_t {
    Plain,
    Faint,
    Settled, ///< a sign on the explored floor that needs no more thought
    Accent,  ///< the lamp: the player, titles and keys
    Safe,
    Advice, ///< a recommended gamble, and a proof's evidence
    Howl,
    Breeze,
    Stench,
    Danger,
    Gold,
    Gem,
    Water,
    Moss,
    Salt,
    Clay,
};

enum class Weight : std::uint8_t {
    Normal,
    Bold,
    Badge, ///< bold, on a ground of its ink
    Tint,  ///< on the ground of an unexplored room that is tinted with its ink
};

struct Pen {
    Ink ink = Ink::Plain;
    Weight weight = Weight::Normal;

    friend constexpr bool operator==(Pen, Pen) = default;
};

constexpr Pen plain(Ink ink = Ink::Plain) {
    return {ink, Weight::Normal};
}
constexpr Pen bold(Ink ink = Ink::Plain) {
    return {ink, Weight::Bold};
}
constexpr Pen badge(Ink ink) {
    return {ink, Weight::Badge};
}
inline constexpr Pen faint = plain(Ink::Faint);

/// How a cell is shown.
struct Attributes {
    Color foreground{};
    Color background{};
    bool bold = false;
    bool dim = false;     ///< only in the plain look
    bool reverse = false; ///< only in the plain look

    friend constexpr bool operator==(Attributes, Attributes) = default;
};

/// The ratio that WCAG defines, from 1 to 21.
double contrast(Rgb a, Rgb b);

inline constexpr double least_contrast = 4.5;

Rgb color_of(Ink ink);

/// The ink's colour in the pictures of the plain look.
Color hue_of(Ink ink, Look look);

/// The colour, made just light or dark enough to have the least contrast with `background`.
Rgb legible(Rgb color, Rgb background);

/// Text on `background`. In the full look it is legible, whatever it stands on.
Attributes style_of(Pen pen, Look look, Color background);

} // namespace lair::picture
