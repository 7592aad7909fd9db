// xterm's 256 colours, and that the picture's own colours are among them.
#include "term/palette.hpp"

#include "lair/core/enums.hpp"
#include "picture/materials.hpp"

#include <doctest/doctest.h>

namespace lair::term {

using namespace picture;

namespace {

bool is_in_palette(Color color) {
    return color && palette_color(nearest_in_palette(*color)) == color;
}

} // namespace

TEST_CASE("every colour of the palette is found exactly") {
    for (int index = 16; index < 256; ++index) {
        CHECK_MESSAGE(is_in_palette(palette_color(index)), index);
    }
    CHECK(palette_color(137) == rgb(0xaf875f));
    CHECK(palette_color(237) == rgb(0x3a3a3a));
}

TEST_CASE("any other colour gets the nearest of the cube or of the greys") {
    CHECK(palette_color(nearest_in_palette(rgb(0xd72828))) == rgb(0xd70000));
    CHECK(palette_color(nearest_in_palette(rgb(0x484848))) == rgb(0x444444));
}

TEST_CASE("every flat material is a colour of the palette") {
    CHECK(is_in_palette(ground));
    CHECK(is_in_palette(raised_ground));
    for (const Rgb color : flat::materials) {
        CHECK(is_in_palette(color));
    }
    for (const Stone& stone : stones) {
        CHECK(is_in_palette(stone.flat_wall));
    }
}

TEST_CASE("every pen writes in colours of the palette, on any background of it") {
    for (std::size_t ink = 0; ink <= ordinal(Ink::Clay); ++ink) {
        for (const Weight weight : {Weight::Normal, Weight::Badge, Weight::Tint}) {
            for (int index = 16; index < 256; ++index) {
                const Pen pen{static_cast<Ink>(ink), weight};
                const Attributes style = style_of(pen, {}, palette_color(index));
                REQUIRE(is_in_palette(style.foreground));
                REQUIRE(is_in_palette(style.background));
            }
        }
    }
}

} // namespace lair::term
