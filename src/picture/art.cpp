#include "lair/picture/art.hpp"

#include "picture/layers.hpp"
#include "picture/light.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

int grain_for(Rect pixels) {
    return std::clamp(pixels.height / 6, 2, 5);
}

Rect inset(Rect area, int across, int down) {
    return {area.x + across, area.y + down, std::max(0, area.width - 2 * across),
            std::max(0, area.height - 2 * down)};
}

Terrain hollow_in(Rect pixels, Rect box) {
    Terrain terrain(pixels);
    for (const Point pixel : points_of(box)) {
        terrain.set(pixel, in_hollow(box, pixel) ? clarity::explored : solid);
    }
    return terrain;
}

void draw_terrain(Canvas& canvas, const Terrain& terrain, const Lighting& lighting) {
    if (canvas.look().full) {
        paint(canvas, light_up(terrain, lighting));
    } else {
        draw_plain_terrain(canvas, terrain, lighting.strength > 0 ? canvas.area() : Rect{});
    }
}

} // namespace

void draw_title(Canvas& canvas, Rect space) {
    const int side = space.width / 5;
    if (!canvas.look().full) {
        draw_sprite(canvas, space, Sprite::Title);
        draw_sprite(canvas, {space.x, space.y + 1, side, space.height - 1}, Sprite::Explorer);
        draw_sprite(canvas, {space.right() - side, space.y, side, space.height}, Sprite::Eyes);
        return;
    }
    // The explorer's chamber opens into a cavern that grows darker toward the eyes.
    const Rect area = pixels_in(space);
    const Rect box = inset(area, std::max(1, area.height / 8), std::max(1, area.height / 8));
    const Rect chamber{box.x, box.y, side * 4 / 3, box.height};
    const Rect den{box.right() - side * 3 / 4, box.y, side * 3 / 4, box.height};
    Terrain terrain = hollow_in(area, chamber);
    for (const Point pixel : points_of(box)) {
        const double spike = smooth_noise({pixel.x - box.x, 0}, 1.7);
        const bool stalactite = pixel.y - box.y < spike * spike * box.height / 5;
        if (pixel.x > chamber.centre().x && terrain[pixel] == solid && !stalactite &&
            in_hollow(box, pixel)) {
            terrain[pixel] = std::clamp(2.6 * (box.right() - pixel.x) / box.width, 0.1, 1.0);
        }
    }
    Pixels pixels = light_up(terrain, {.lamp = middle_of(chamber),
                                       .reach = {chamber.width * 9 / 8, area.height * 9 / 8},
                                       .grain = grain_for(area)});
    stamp(pixels, chamber, Sprite::Explorer);
    stamp(pixels, {chamber.right(), box.y, den.x - chamber.right(), box.height}, Sprite::Title);
    stamp(pixels, den, Sprite::Eyes);
    paint(canvas, pixels);
}

void draw_doorway(Canvas& canvas, Rect space, int depth, bool chosen, Sprite within) {
    const Rect area = pixels_in(space);
    const int wall = std::max(2, area.height / 6);
    const int width = std::clamp(area.height, 0, std::max(0, area.width - 2 * wall));
    const Rect opening{area.x + (area.width - width) / 2, area.y + wall, width, area.height - wall};
    const Spot top_centre{middle_of(opening).x, opening.y + width / 2.0};

    Terrain terrain(area);
    for (const Point pixel : points_of(opening)) {
        const Spot spot = middle_of(pixel);
        if (spot.y > top_centre.y || distance(spot, top_centre) < width / 2.0) {
            terrain.set(pixel, clarity::explored);
        }
    }
    draw_terrain(canvas, terrain,
                 {.lamp = {top_centre.x, opening.bottom() - 1.0},
                  .reach = {width * 3 / 2, area.height * 5 / 4},
                  .strength = chosen ? 1.0 : 0.0,
                  .depth = depth,
                  .grain = grain_for(area) + 1});
    const int top = (opening.y + 1) / 2 + (space.height > 6 ? 1 : 0);
    draw_sprite(canvas, {opening.x + 1, top, width - 2, space.bottom() - top}, within);
}

void draw_vignette(Canvas& canvas, Rect space, int depth, Sprite sprite) {
    const Rect area = pixels_in(space);
    const int wall = std::max(1, area.height / 8);
    const Rect box =
        centred({std::min(area.width - 2 * wall, 2 * area.height), area.height - 2 * wall}, area);
    // Each stands in the light that sets it off best.
    const bool deadly = sprite == Sprite::Wumpus || sprite == Sprite::Pit;
    const double strength = sprite == Sprite::Gold || sprite == Sprite::Monster ? 0.35 : 1;
    draw_terrain(canvas, hollow_in(area, box),
                 {.lamp = middle_of(box),
                  .reach = box.size(),
                  .strength = strength,
                  .deadly = deadly,
                  .depth = depth,
                  .grain = grain_for(area)});
    draw_sprite(canvas, inset(space, wall, wall / 2), sprite);
}

} // namespace lair::picture
