#include "term/palette.hpp"

#include "picture/light.hpp"

#include <doctest/doctest.h>

namespace lair::term {

using picture::Rgb;
using picture::rgb;

TEST_CASE("a colour of the palette is rounded to itself") {
    for (int index = 16; index < 256; ++index) {
        const Rgb color = palette_color(index);
        const bool is_cube_grey =
            index < 232 && color.red == color.green && color.red == color.blue;
        CHECK_MESSAGE((is_cube_grey || nearest_in_palette(color) == index), index);
    }
}

TEST_CASE("in 256 colours each depth's floor stays warm, and the unknown keeps its edge") {
    const picture::Terrain floor({0, 0, 40, 1}, 1);
    for (int depth = 1; depth <= 7; ++depth) {
        const picture::Pixels lit =
            light_up(floor, {.lamp = {}, .room_size = {10, 10}, .depth = depth});
        for (const picture::Point pixel : points_of(lit.area())) {
            const Rgb shown =
                palette_color(nearest_in_palette(lit[pixel].value_or(picture::black)));
            CHECK_MESSAGE((shown.red > shown.green && shown.green > shown.blue), depth, ":",
                          pixel.x);
        }
    }
    CHECK(contrast(palette_color(nearest_in_palette(rgb(0x31374a))),
                   palette_color(nearest_in_palette(rgb(0x171a24)))) >= 1.25);
}

TEST_CASE("rounded text keeps its contrast") {
    for (std::size_t ink = 0; ink <= static_cast<std::size_t>(picture::Ink::Clay); ++ink) {
        for (std::uint32_t paper = 0; paper <= 0xffffff; paper += 0x8317) {
            for (const auto weight : {picture::Weight::Normal, picture::Weight::Bold}) {
                const auto [foreground, background] = rounded(
                    {U'2', style_of({static_cast<picture::Ink>(ink), weight}, {}, rgb(paper))});
                CHECK(contrast(palette_color(foreground), palette_color(background)) >=
                      picture::least_contrast);
            }
        }
    }
}

} // namespace lair::term
