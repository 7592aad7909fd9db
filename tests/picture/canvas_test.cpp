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
    pixels[{0, 0}] = pixels[{0, 1}] = pixels[{1, 0}] = pixels[{2, 1}] = 94;
    pixels[{1, 1}] = 130;
    paint(canvas, pixels);
    CHECK(canvas.text() == " ▀▀\n");
    CHECK(canvas.at({1, 0}).style == Attributes{.foreground = 94, .background = 130});
    CHECK(canvas.at({2, 0}).style == Attributes{.foreground = ground, .background = 94});
}

TEST_CASE("contrast is as WCAG defines it") {
    CHECK(contrast(16, 231) == doctest::Approx(21));
    CHECK(contrast(243, 231) == doctest::Approx(4.54).epsilon(0.01)); // #767676 on white
    CHECK(contrast(196, 16) == doctest::Approx(5.25).epsilon(0.01));  // red on black
}

TEST_CASE("every ink can be read on every shade") {
    for (std::size_t ink = 0; ink <= ordinal(Ink::Water); ++ink) {
        for (int shade = 16; shade <= 255; ++shade) {
            for (const Weight weight : {Weight::Normal, Weight::Badge}) {
                const Attributes style =
                    style_of({static_cast<Ink>(ink), weight}, {}, static_cast<Shade>(shade));
                CHECK(contrast_of(style) >= least_contrast);
            }
        }
    }
}

TEST_CASE("the plain look writes in colour only on a badge") {
    const Look look = Look::plain(true, true);
    CHECK(style_of(bold(Ink::Accent), look, {}) == Attributes{.bold = true});
    CHECK(style_of(badge(Ink::Accent), look, {}) ==
          Attributes{.foreground = basic::black, .background = basic::yellow});
    CHECK(style_of(badge(Ink::Accent), ascii_look, {}) ==
          Attributes{.bold = true, .reverse = true});
}
