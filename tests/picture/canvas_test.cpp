#include "picture/pixels.hpp"

#include "picture/drawing.hpp"

#include <doctest/doctest.h>

using namespace lair;
using namespace lair::picture;
using namespace lair::test;

TEST_CASE("text beyond the canvas is dropped") {
    Canvas canvas({5, 2}, {});
    CHECK(canvas.write({-2, 0}, "a long line", plain()) == Point{9, 0});
    canvas.write({0, 2}, "below", plain());
    canvas.write_centred({0, 1, 5, 1}, "x", plain());
    CHECK(canvas.text() == "long\n  x\n");
}

TEST_CASE("only characters of one column are drawn") {
    Canvas canvas({8, 1}, {});
    canvas.write({0, 0}, "é洞\x1b\u0301\xffж", plain());
    CHECK(canvas.text() == "é????ж\n");
}

TEST_CASE("without Unicode, lines and arrows become ASCII") {
    Canvas canvas({5, 3}, ascii_look);
    canvas.frame(canvas.area(), plain());
    canvas.write({1, 1}, "←é→", plain());
    CHECK(canvas.text() == "+---+\n|<?>|\n+---+\n");
}

TEST_CASE("text keeps the surface that it is written on") {
    Canvas canvas({2, 1}, {});
    canvas.clear({1, 0, 1, 1}, Surface::Raised);
    const Color raised = canvas.at({1, 0}).style.background;
    canvas.write({0, 0}, "ab", faint);
    CHECK(canvas.at({0, 0}).style.background == ground);
    CHECK(canvas.at({1, 0}).style.background == raised);
    CHECK(raised != ground);
}

TEST_CASE("two pixels make a half block, or a space if they agree") {
    Canvas canvas({3, 1}, {});
    Pixels pixels(pixels_in(canvas.area()));
    pixels[{0, 0}] = pixels[{0, 1}] = pixels[{1, 0}] = pixels[{2, 1}] = white;
    pixels[{1, 1}] = black;
    paint(canvas, pixels);
    CHECK(canvas.text() == " ▄▄\n");
    CHECK(canvas.at({1, 0}).style == Attributes{.foreground = black, .background = white});
    CHECK(canvas.at({2, 0}).style == Attributes{.foreground = white, .background = ground});
}

TEST_CASE("contrast is as WCAG defines it") {
    CHECK(contrast(black, white) == doctest::Approx(21));
    CHECK(contrast(rgb(0x767676), white) == doctest::Approx(4.54).epsilon(0.01));
    CHECK(contrast(rgb(0xff0000), black) == doctest::Approx(5.25).epsilon(0.01));
}

TEST_CASE("every ink can be read on every shade") {
    for (std::size_t ink = 0; ink <= ordinal(Ink::Clay); ++ink) {
        for (std::uint32_t shade = 0; shade <= 0xffffff; shade += 0x8317) {
            for (const Weight weight : {Weight::Normal, Weight::Badge, Weight::Tint}) {
                const Attributes style = style_of({static_cast<Ink>(ink), weight}, {}, rgb(shade));
                CHECK(contrast_of(style) >= least_contrast);
            }
        }
    }
}

TEST_CASE("the plain look writes in colour only on a badge") {
    const Look look{.full = false};
    CHECK(style_of(bold(Ink::Accent), look, {}) == Attributes{.bold = true});
    CHECK(style_of(badge(Ink::Accent), look, {}) ==
          Attributes{.foreground = black, .background = rgb(0xffff00)});
    CHECK(style_of(badge(Ink::Accent), ascii_look, {}) ==
          Attributes{.bold = true, .reverse = true});
}
