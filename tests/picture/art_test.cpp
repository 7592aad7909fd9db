#include "picture/pixels.hpp"

#include "picture/drawing.hpp"

#include <doctest/doctest.h>

using namespace lair;
using namespace lair::picture;
using namespace lair::test;

namespace {

constexpr std::array cave_things{Sprite::Wumpus, Sprite::SlainWumpus, Sprite::Monster, Sprite::Pit,
                                 Sprite::Gold,   Sprite::Rock,        Sprite::Water,   Sprite::Gem,
                                 Sprite::Stone,  Sprite::Charm};

int pixels_drawn(Sprite sprite, Size size) {
    Pixels pixels({0, 0, size.width, size.height});
    stamp(pixels, pixels.area(), sprite);
    return static_cast<int>(std::ranges::count_if(
        points_of(pixels.area()), [&](Point point) { return pixels[point].has_value(); }));
}

} // namespace

TEST_CASE("each thing has a tiny, a small and a large form, and a plain one") {
    for (const Sprite sprite : cave_things) {
        CAPTURE(ordinal(sprite));
        CHECK(pixels_drawn(sprite, {4, 2}) == 0);
        CHECK(pixels_drawn(sprite, {5, 4}) > 0);
        CHECK(pixels_drawn(sprite, {7, 6}) > pixels_drawn(sprite, {5, 4}));
        CHECK(pixels_drawn(sprite, {20, 18}) > pixels_drawn(sprite, {7, 6}));
        Canvas canvas({7, 3}, ascii_look);
        draw_sprite(canvas, canvas.area(), sprite);
        CHECK(canvas.text() != "\n\n\n");
    }
}

TEST_CASE("a sprite is drawn in the middle of its space") {
    Canvas canvas({11, 5}, ascii_look);
    draw_sprite(canvas, canvas.area(), Sprite::Pit);
    CHECK(canvas.text() == "\n   .---.\n  (     )\n   `---'\n\n");
}

TEST_CASE("the menus' pictures keep to their space, however small") {
    for (const Look look : {Look{}, ascii_look}) {
        for (const Size size : {Size{0, 0}, {3, 1}, {12, 5}, {40, 5}, {90, 14}}) {
            const Rect space{2, 2, size.width, size.height};
            const Canvas blank({size.width + 4, size.height + 4}, look);
            std::array pictures{blank, blank, blank, blank};
            draw_triumph(pictures[3], space, 7, Sprite::SlainWumpus, 20);
            draw_title(pictures[0], space);
            draw_doorway(pictures[1], space, 3, true, Sprite::Gem);
            draw_vignette(pictures[2], space, 3, Sprite::Wumpus);
            for (const Canvas& canvas : pictures) {
                CHECK((size.width < 40 || canvas != blank));
                CHECK(std::ranges::all_of(points_of(canvas.area()), [&](Point point) {
                    return space.contains(point) || canvas.at(point) == blank.at(point);
                }));
            }
        }
    }
}
