// Colours, and the named inks in which all text is written.
//
// A screen never picks a colour. It writes with a Pen, which says what the text means and how much
// it should stand out, and style_of() turns that into colours that suit the terminal's Look. Every
// colour of text is one of xterm's 256, so text is the same in both depths of colour.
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

/// The colour that is written as 0xRRGGBB.
constexpr Rgb rgb(std::uint32_t code) {
    return {.red = static_cast<std::uint8_t>(code >> 16U),
            .green = static_cast<std::uint8_t>(code >> 8U),
            .blue = static_cast<std::uint8_t>(code)};
}

inline constexpr Rgb black = rgb(0x000000);
inline constexpr Rgb white = rgb(0xffffff);
/// The background of the whole window in the full look.
inline constexpr Rgb ground = rgb(0x080808);
/// The background of a dialog or a card.
inline constexpr Rgb raised_ground = rgb(0x1c1c1c);

/// The level that lies `share` of the way from one level of a channel to another.
constexpr std::uint8_t mix_channel(int from, int to, double share) {
    const double level = from + (to - from) * share;
    return static_cast<std::uint8_t>(std::clamp(level, 0.0, 255.0));
}

/// The colour that lies `share` of the way from one colour to another. A share above 1 goes on past
/// `to`, as far as each channel can.
constexpr Rgb mix(Rgb from, Rgb to, double share) {
    return {.red = mix_channel(from.red, to.red, share),
            .green = mix_channel(from.green, to.green, share),
            .blue = mix_channel(from.blue, to.blue, share)};
}

/// The colour made darker by a brightness below 1, or lighter by one above 1.
constexpr Rgb operator*(Rgb color, double brightness) {
    return mix(black, color, brightness);
}

/// A cell's foreground or background, or nothing for the terminal's own. In the plain look each
/// channel is either full or off. That gives eight colours, which stand for the eight basic colours
/// of the user's terminal theme.
using Color = std::optional<Rgb>;

/// What the terminal can show, or what the player has asked for. There are two looks. The full look
/// paints pixels on Lair's dark background, and the plain look writes characters in the terminal's
/// own colours.
struct Look {
    bool full = true;    ///< The full look needs Unicode, and at least 256 colours.
    bool unicode = true; ///< Without it, only ASCII is drawn.
    bool color = true;
    /// With 24-bit colour the full look has light and shade. In 256 colours it is flat.
    bool true_color = true;

    friend constexpr bool operator==(Look, Look) = default;
};

/// A colour of text, named for what it means.
enum class Ink : std::uint8_t {
    Plain,
    Faint,
    Settled, ///< a sign on the explored floor that needs no more thought
    Accent,  ///< the colour of the lamp, for the player, titles and keys
    Safe,
    Advice, ///< a recommended gamble, and the evidence of a proof
    Howl,
    Breeze,
    Stench,
    Danger,
    Gold,
    Gem,
    Water,
    Moss, ///< Moss, Salt and Clay are for veins: groups of rooms with a floor of their own.
    Salt,
    Clay,
};

/// How much text stands out.
enum class Weight : std::uint8_t {
    Normal,
    Bold,
    Badge, ///< The text is bold, and stands on a patch of its ink.
    Tint,  ///< The background is the floor of the vein that has this ink.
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

/// How the terminal is to show a cell.
struct Attributes {
    Color foreground{};
    Color background{};
    bool bold = false;
    bool dim = false;     ///< Only the plain look uses it.
    bool reverse = false; ///< Only the plain look uses it.

    friend constexpr bool operator==(Attributes, Attributes) = default;
};

/// The contrast ratio that the Web Content Accessibility Guidelines (WCAG) define. It runs from 1
/// for equal colours to 21 for black and white.
double contrast(Rgb a, Rgb b);

/// The contrast that WCAG asks of text. All text in the full look has at least this much.
inline constexpr double least_contrast = 4.5;

/// The ink's colour in the full look.
Rgb color_of(Ink ink);

/// The floor of the vein that has this ink. It is darker than any explored floor.
Rgb vein_floor_of(Ink ink);

/// The ink's colour in the badges and pictures of the plain look, if it has one there.
Color hue_of(Ink ink, Look look);

/// The colour in which the ink can be read on the background. That is its own colour if possible,
/// then its pale form, and otherwise white or black. On an explored floor it is always black, so
/// the lamp never changes it.
Rgb legible(Ink ink, Rgb background);

/// How to show text that is written with `pen` on `background`. In the full look the text can be
/// read whatever the background is.
Attributes style_of(Pen pen, Look look, Color background);

} // namespace lair::picture
