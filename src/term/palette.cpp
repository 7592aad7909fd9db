#include "term/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace lair::term {
namespace {

using picture::Rgb;

// From 16, the palette is a 6x6x6 cube of colours, and from 232 a ramp of greys.
constexpr int first_in_cube = 16;
constexpr int first_grey = 232;

struct Appearance {
    double hue; ///< in degrees
    double chroma;
    double brightness;
};

Appearance appearance_of(Rgb color) {
    const auto [red, green, blue] = color;
    const double top = std::max({red, green, blue});
    const double chroma = std::max(1.0, top - std::min({red, green, blue}));
    double sixths = 4 + (red - green) / chroma;
    if (top == red) {
        sixths = (green - blue) / chroma;
    } else if (top == green) {
        sixths = 2 + (blue - red) / chroma;
    }
    return {60 * sixths, chroma, 0.3 * red + 0.59 * green + 0.11 * blue};
}

int nearest_by_hue(Rgb color) {
    static const auto cube = [] {
        std::array<Appearance, first_grey - first_in_cube> all{};
        std::ranges::generate(all, [index = first_in_cube]() mutable {
            return appearance_of(palette_color(index++));
        });
        return all;
    }();
    const Appearance wanted = appearance_of(color);
    const auto* const best = std::ranges::min_element(cube, {}, [&](const Appearance& offered) {
        const double turn = std::abs(offered.hue - wanted.hue);
        const double hue = offered.chroma > 1 ? 2.5 * std::min(turn, 360 - turn) : 360;
        const double chroma = 0.5 * (offered.chroma - wanted.chroma);
        const double brightness = offered.brightness - wanted.brightness;
        return hue * hue + chroma * chroma + brightness * brightness;
    });
    return first_in_cube + static_cast<int>(best - cube.begin());
}

int nearest_grey(Rgb color) {
    constexpr int cube_white = 231;
    const double step =
        std::round((0.3 * color.red + 0.59 * color.green + 0.11 * color.blue - 8) / 10);
    const int extreme = step < 0 ? first_in_cube : cube_white;
    return step < 0 || step > 23 ? extreme : first_grey + static_cast<int>(step);
}

} // namespace

Rgb palette_color(int index) {
    if (index >= first_grey) {
        const auto grey = static_cast<std::uint8_t>(8 + 10 * (index - first_grey));
        return {grey, grey, grey};
    }
    constexpr std::array<std::uint8_t, 6> levels{0, 95, 135, 175, 215, 255};
    const auto place = static_cast<std::size_t>(index - first_in_cube);
    return {levels.at(place / 36), levels.at(place / 6 % 6), levels.at(place % 6)};
}

int nearest_in_palette(Rgb color) {
    constexpr int least_chroma = 30;
    constexpr int least_channel = 64;
    const auto [low, top] = std::minmax({color.red, color.green, color.blue});
    if (top - low < least_chroma || top < least_channel) {
        return nearest_grey(color);
    }
    // The search is made once for each colour of five bits a channel.
    static std::array<std::uint8_t, 1U << 15U> found{};
    std::uint8_t& index =
        found.at(color.red / 8U << 10U | color.green / 8U << 5U | color.blue / 8U);
    if (index == 0) {
        const auto middle = [](unsigned level) {
            return static_cast<std::uint8_t>(level / 8 * 8 + 4);
        };
        index = static_cast<std::uint8_t>(
            nearest_by_hue({middle(color.red), middle(color.green), middle(color.blue)}));
    }
    return index;
}

ColorPair rounded(const picture::Cell& cell) {
    const Rgb ink = cell.style.foreground.value_or(picture::white);
    const Rgb paper = cell.style.background.value_or(picture::ground);
    ColorPair pair{nearest_in_palette(ink), nearest_in_palette(paper)};
    const auto is_legible = [&] {
        return contrast(palette_color(pair.foreground), palette_color(pair.background)) >=
               picture::least_contrast;
    };
    if (cell.glyph == U' ' || cell.glyph == picture::half_block || is_legible()) {
        return pair;
    }
    // The ground has come out brighter than it is. Bold text, which matters most, gets a dark one
    // back. Other text gives up its colour, as little as it can.
    if (cell.style.bold && contrast(ink, picture::black) > contrast(paper, picture::black)) {
        pair.background = nearest_grey(paper * 0.5);
    }
    const bool lighter =
        contrast(palette_color(pair.background), picture::white) >= picture::least_contrast;
    for (int tenths = 1; !is_legible(); ++tenths) {
        pair.foreground =
            nearest_in_palette(mix(ink, lighter ? picture::white : picture::black, tenths / 10.0));
    }
    return pair;
}

} // namespace lair::term
