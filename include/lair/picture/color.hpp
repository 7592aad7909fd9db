// Colours, and the named inks in which all text is written.
#pragma once

#include <cstdint>
#include <optional>

namespace lair::picture {

/// A place in xterm's palette. The full look uses 16 to 255, and the plain look the first 8.
using Shade = std::uint8_t;

namespace basic {
enum : Shade { black, red, green, yellow, blue, magenta, cyan, white };
} // namespace basic

/// Empty for the terminal's own foreground or background.
using Color = std::optional<Shade>;

/// What the terminal can show, or what the player asked for.
struct Look {
    bool full = true; ///< pixels in 256 colours on Lair's own ground; needs the two below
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
    Accent, ///< the lamp: the player, titles and keys
    Safe,
    Advice, ///< a recommended gamble, and a proof's evidence
    Howl,
    Breeze,
    Stench,
    Danger,
    Gold,
    Gem,
    Water,
};

enum class Weight : std::uint8_t { Normal, Bold, Badge /* bold, on a ground of its ink */ };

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

/// The background of the whole window in the full look.
inline constexpr Shade ground = 232;

/// Each from 0 to 255.
struct Rgb {
    int red = 0;
    int green = 0;
    int blue = 0;
};

/// The shade must be from 16 up.
Rgb rgb_of(Shade shade);

/// The ratio that WCAG defines, from 1 to 21. Both shades are from 16 up.
double contrast(Shade a, Shade b);

inline constexpr double least_contrast = 4.5;

/// The ink's basic colour, for the pictures of the plain look.
Color hue_of(Ink ink, Look look);

/// Text on `background`. In the full look it has the least contrast, whatever it stands on.
Attributes style_of(Pen pen, Look look, Color background);

} // namespace lair::picture
