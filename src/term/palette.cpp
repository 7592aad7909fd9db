#include "term/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

namespace lair::term {
namespace {

using picture::Rgb;

// From index 16 the palette is a cube of colours, with six levels of each channel. The cube starts
// with black and ends with white.
constexpr std::array<std::uint8_t, 6> cube_levels{0, 95, 135, 175, 215, 255};
constexpr int first_in_cube = 16;
constexpr int last_in_cube = 231;

// After the cube comes a ramp of evenly spaced greys.
constexpr int first_grey = 232;
constexpr int grey_count = 24;
constexpr int darkest_grey_level = 8;
constexpr int levels_between_greys = 10;

constexpr double full_turn = 360;

/// A colour in the terms in which the eye compares it.
struct Appearance {
    double hue;        ///< the angle on the colour wheel, in degrees
    double chroma;     ///< how far it is from grey: 1 for a grey, and at most 255
    double brightness; ///< from 0 to 255
};

/// The eye is most sensitive to green, and least to blue.
double brightness_of(Rgb color) {
    return 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue;
}

Appearance appearance_of(Rgb color) {
    const auto [red, green, blue] = color;
    const double strongest = std::max({red, green, blue});
    const double weakest = std::min({red, green, blue});
    // The chroma is kept from being 0, because the hue is found by dividing by it.
    const double chroma = std::max(1.0, strongest - weakest);

    // Red, green and blue lie at 0, 2 and 4 sixths of the wheel. The hue starts at the strongest
    // of them, and leans towards the stronger of the other two.
    double sixths = 0;
    if (strongest == red) {
        sixths = (green - blue) / chroma;
    } else if (strongest == green) {
        sixths = 2 + (blue - red) / chroma;
    } else {
        sixths = 4 + (red - green) / chroma;
    }
    return {.hue = full_turn / 6 * sixths, .chroma = chroma, .brightness = brightness_of(color)};
}

/// How badly `offered` would stand for `wanted`, as a sum of squares in which hue weighs most.
double mismatch(const Appearance& offered, const Appearance& wanted) {
    constexpr double hue_weight = 2.5;
    constexpr double chroma_weight = 0.5;

    double hue_error = full_turn; // A grey has no hue, and so counts as far from every hue.
    if (offered.chroma > 1) {
        const double one_way_round = std::abs(offered.hue - wanted.hue);
        hue_error = hue_weight * std::min(one_way_round, full_turn - one_way_round);
    }
    const double chroma_error = chroma_weight * (offered.chroma - wanted.chroma);
    const double brightness_error = offered.brightness - wanted.brightness;
    return hue_error * hue_error + chroma_error * chroma_error +
           brightness_error * brightness_error;
}

/// Tries every colour of the cube, and returns the index of the one with the least mismatch.
int search_cube(Rgb color) {
    const Appearance wanted = appearance_of(color);
    int best = first_in_cube;
    double least_mismatch = std::numeric_limits<double>::infinity();
    for (int index = first_in_cube; index <= last_in_cube; ++index) {
        const double this_mismatch = mismatch(appearance_of(palette_color(index)), wanted);
        if (this_mismatch < least_mismatch) {
            least_mismatch = this_mismatch;
            best = index;
        }
    }
    return best;
}

// A search for every cell of every frame would be slow. So the levels of each channel are grouped
// in bands, and colours that are in the same three bands share one search.
constexpr std::size_t levels_in_band = 8;
constexpr std::size_t band_count = 256 / levels_in_band;

std::uint8_t middle_of_band(std::size_t band) {
    return static_cast<std::uint8_t>(band * levels_in_band + levels_in_band / 2);
}

int nearest_in_cube(Rgb color) {
    constexpr std::uint8_t not_searched = 0;
    static std::array<std::uint8_t, band_count * band_count * band_count> answers{};

    const std::size_t red = color.red / levels_in_band;
    const std::size_t green = color.green / levels_in_band;
    const std::size_t blue = color.blue / levels_in_band;
    std::uint8_t& answer = answers.at((red * band_count + green) * band_count + blue);
    if (answer == not_searched) {
        const Rgb typical{middle_of_band(red), middle_of_band(green), middle_of_band(blue)};
        answer = static_cast<std::uint8_t>(search_cube(typical));
    }
    return answer;
}

/// The grey that is as bright as the colour. Past the ends of the ramp it is black or white.
int nearest_grey(Rgb color) {
    const double step =
        std::round((brightness_of(color) - darkest_grey_level) / levels_between_greys);
    if (step < 0) {
        return first_in_cube;
    }
    if (step >= grey_count) {
        return last_in_cube;
    }
    return first_grey + static_cast<int>(step);
}

bool is_legible(ColorPair pair) {
    return contrast(palette_color(pair.foreground), palette_color(pair.background)) >=
           picture::least_contrast;
}

} // namespace

Rgb palette_color(int index) {
    if (index >= first_grey) {
        const int step = index - first_grey;
        const auto level =
            static_cast<std::uint8_t>(darkest_grey_level + levels_between_greys * step);
        return {level, level, level};
    }
    // The place in the cube is a number of three digits in base six: red, green and blue.
    constexpr std::size_t base = cube_levels.size();
    const auto place = static_cast<std::size_t>(index - first_in_cube);
    return {.red = cube_levels.at(place / base / base),
            .green = cube_levels.at(place / base % base),
            .blue = cube_levels.at(place % base)};
}

int nearest_in_palette(Rgb color) {
    constexpr int least_chroma = 30;
    constexpr int least_level = 64;
    const auto [weakest, strongest] = std::minmax({color.red, color.green, color.blue});
    const bool nearly_grey = strongest - weakest < least_chroma;
    const bool nearly_black = strongest < least_level;
    if (nearly_grey || nearly_black) {
        return nearest_grey(color);
    }
    return nearest_in_cube(color);
}

ColorPair rounded(const picture::Cell& cell) {
    const Rgb foreground = cell.style.foreground.value_or(picture::white);
    const Rgb background = cell.style.background.value_or(picture::ground);
    ColorPair pair{nearest_in_palette(foreground), nearest_in_palette(background)};
    const bool is_text = cell.glyph != U' ' && cell.glyph != picture::half_block;
    if (!is_text || is_legible(pair)) {
        return pair;
    }

    // Rounding has spoiled the contrast, usually by making a dark background brighter. Bold text
    // matters most, so light bold text gets a dark grey background and can keep its own colour.
    const bool light_on_dark =
        contrast(foreground, picture::black) > contrast(background, picture::black);
    if (cell.style.bold && light_on_dark) {
        pair.background = nearest_grey(background * 0.5);
    }

    // Text that still cannot be read moves towards white or black, a tenth at a time, until it can.
    const Rgb clearest = picture::clearest_on(palette_color(pair.background));
    for (int tenths = 1; !is_legible(pair); ++tenths) {
        pair.foreground = nearest_in_palette(mix(foreground, clearest, tenths / 10.0));
    }
    return pair;
}

} // namespace lair::term
