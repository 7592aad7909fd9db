#include "lair/picture/art.hpp"

#include "lair/picture/layers.hpp"
#include "lair/picture/light.hpp"
#include "lair/picture/sprites.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

int grain_for(Rect pixels) {
    return std::clamp(pixels.height / 5, 2, 5);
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

void draw_sprite(Canvas& canvas, Rect space, Sprite sprite) {
    if (!canvas.look().full) {
        stamp_plain(canvas, space, sprite);
        return;
    }
    Pixels pixels(pixels_in(space));
    stamp(pixels, pixels.area(), sprite);
    paint(canvas, pixels);
}

void draw_title(Canvas& canvas, Rect space) {
    const int side = space.width / 5;
    if (!canvas.look().full) {
        draw_sprite(canvas, space, Sprite::Title);
        draw_sprite(canvas, {space.x, space.y + 1, side, space.height - 1}, Sprite::Explorer);
        draw_sprite(canvas, {space.right() - side, space.y, side, space.height}, Sprite::Eyes);
        return;
    }
    // A cavern seen from the side, with stalactites, that grows darker away from the lamp.
    const Rect area = pixels_in(space);
    const int wall = std::max(1, area.height / 8);
    const Rect box = inset(area, wall, wall);
    Terrain terrain = hollow_in(area, box);
    for (const Point pixel : points_of(box)) {
        const double spike = smooth_noise({pixel.x, 0}, 1.7);
        const bool hanging = pixel.y - box.y < spike * spike * spike * box.height / 3;
        const double gloom = 1 - 0.85 * (pixel.x - box.x) / box.width;
        terrain[pixel] *= hanging ? solid : std::min(1.0, gloom + 0.25);
    }
    const Rect left{box.x, box.y + box.height / 5, side, box.height * 4 / 5};
    const Spot lamp = middle_of(left);
    Pixels pixels = light_up(
        terrain,
        {.lamp = {lamp.x + 2, lamp.y}, .reach = {side, area.height}, .grain = grain_for(area)});
    stamp(pixels, left, Sprite::Explorer);
    stamp(pixels, {left.right() + side / 6, box.y, box.width - side * 11 / 6, box.height},
          Sprite::Title);
    stamp(pixels, {box.right() - side * 3 / 4, box.y, side * 3 / 4, box.height}, Sprite::Eyes);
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
                 {.lamp = middle_of(opening),
                  .reach = {3 * area.height, 3 * area.height},
                  .strength = chosen ? 0.62 : 0,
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
    const bool deadly =
        sprite == Sprite::Wumpus || sprite == Sprite::Monster || sprite == Sprite::Pit;
    draw_terrain(canvas, hollow_in(area, box),
                 {.lamp = middle_of(box),
                  .reach = box.size(),
                  .strength = 0.65,
                  .deadly = deadly,
                  .depth = depth,
                  .grain = grain_for(area)});
    draw_sprite(canvas, inset(space, wall, wall / 2), sprite);
}

} // namespace lair::picture
