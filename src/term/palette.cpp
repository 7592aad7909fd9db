#include "term/palette.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace lair::term {
namespace {

using picture::Rgb;

// From index 16 the palette is a cube of colours, with six levels of each channel.
constexpr std::array<std::uint8_t, 6> cube_levels{0, 95, 135, 175, 215, 255};
constexpr int first_in_cube = 16;

// After the cube comes a ramp of evenly spaced greys.
constexpr int first_grey = 232;
constexpr int grey_count = 24;
constexpr int darkest_grey_level = 8;
constexpr int levels_between_greys = 10;

int nearest_in_cube(Rgb color) {
    int place = 0;
    for (const int channel : {color.red, color.green, color.blue}) {
        const auto* const nearest = std::ranges::min_element(
            cube_levels, {}, [&](int level) { return std::abs(level - channel); });
        const auto digit = static_cast<int>(nearest - cube_levels.begin());
        place = place * static_cast<int>(cube_levels.size()) + digit;
    }
    return first_in_cube + place;
}

int nearest_grey(Rgb color) {
    const int level = (color.red + color.green + color.blue) / 3;
    const int step = (level - darkest_grey_level + levels_between_greys / 2) / levels_between_greys;
    return first_grey + std::clamp(step, 0, grey_count - 1);
}

int difference(Rgb a, Rgb b) {
    return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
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
    const int in_cube = nearest_in_cube(color);
    const int grey = nearest_grey(color);
    const bool grey_is_nearer =
        difference(color, palette_color(grey)) < difference(color, palette_color(in_cube));
    return grey_is_nearer ? grey : in_cube;
}

} // namespace lair::term
