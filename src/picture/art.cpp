#include "lair/picture/art.hpp"

#include "picture/light.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

int grain_for(Rect pixels) {
    return std::clamp(pixels.height / 8, 1, 4);
}

Terrain hollow_in(Rect pixels, Rect box) {
    Terrain terrain(pixels);
    for (const Point pixel : points_of(box)) {
        terrain.set(pixel, in_hollow(box, pixel) ? 1 : solid);
    }
    return terrain;
}

/// In the plain look, the rock beside the floor, in the lamp's colour if it is lit.
void draw_outline(Canvas& canvas, const Terrain& terrain, bool lit) {
    const Rect area = terrain.area();
    const auto is_floor = [&](Point cell) { return terrain.get({cell.x, 2 * cell.y}) != solid; };
    const Attributes style{.foreground = lit ? hue_of(Ink::Accent, canvas.look()) : Color{},
                           .dim = !lit};
    for (const Point cell : points_of(Rect{area.x, area.y / 2, area.width, area.height / 2})) {
        if (!is_floor(cell) &&
            std::ranges::any_of(points_of(Rect{cell.x, cell.y, 1, 1}.grown()), is_floor)) {
            canvas.put_styled(cell, U'▒', style);
        }
    }
}

void draw_terrain(Canvas& canvas, const Terrain& terrain, const Lighting& lighting) {
    if (canvas.look().full) {
        paint(canvas, light_up(terrain, lighting));
    } else {
        draw_outline(canvas, terrain, lighting.strength > 0);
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
    // The explorer's chamber opens into a cavern that is soon dark, where the letters stand.
    const Rect area = pixels_in(space);
    const Rect box = inset(area, 2, 1 + area.height / 12);
    const Rect chamber{box.x, box.y, side * 5 / 4, box.height};
    const Rect den{box.right() - side * 3 / 4, box.y, side * 3 / 4, box.height};
    Terrain terrain = hollow_in(area, {box.x, box.y, std::min(box.width, 3 * side), box.height});
    for (const Point pixel : points_of(area)) {
        terrain[pixel] *= std::clamp(1.55 - (pixel.x - box.x) / (1.15 * side + 1), 0.0, 1.0);
    }
    Pixels pixels = light_up(terrain, {.lamp = middle_of(chamber),
                                       .reach = {side + 1, area.height + 1},
                                       .grain = grain_for(area)});
    stamp(pixels, inset(chamber, 0, 1), Sprite::Explorer);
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
            terrain.set(pixel, chosen ? 1 : 0.6);
        }
    }
    draw_terrain(
        canvas, terrain,
        {.lamp = {top_centre.x, opening.bottom() - 1.0},
         .reach = {width + 1, area.height},
         .strength = chosen ? 1.0 : 0.0,
         .color = within == Sprite::Eyes ? black : lamplight, // the Lair swallows the light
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
        sprite == Sprite::Wumpus || sprite == Sprite::Pit || sprite == Sprite::Monster;
    draw_terrain(canvas, hollow_in(area, box),
                 {.lamp = middle_of(box),
                  .reach = box.size(),
                  .strength = sprite == Sprite::Gold || sprite == Sprite::Monster ? 0.35 : 1,
                  .color = deadly ? bloodlight : lamplight,
                  .depth = depth,
                  .grain = grain_for(area)});
    draw_sprite(canvas, inset(space, wall, wall / 2), sprite);
}

void draw_triumph(Canvas& canvas, Rect space, int depth, Sprite prize, int gems) {
    if (!canvas.look().full || space.width < 4 * space.height || space.height < 5) {
        draw_vignette(canvas, space, depth, prize);
        return;
    }
    const Rect area = pixels_in(space);
    const Rect hall = inset(centred({4 * area.height, area.height}, area), 4, grain_for(area));
    const int side = std::min(hall.height, 20);
    const Rect middle = centred({side + side / 4, side}, hall);
    Pixels pixels = light_up(hollow_in(area, hall), {.lamp = middle_of(hall),
                                                     .reach = {hall.width / 3, hall.height},
                                                     .strength = 0.4,
                                                     .depth = depth,
                                                     .grain = grain_for(area)});
    celebrate(pixels, middle_of(hall), hall.width / 2.8);
    // The gems lie about at both ends of the hall, as many as there is place for.
    const int places = std::max(0, (hall.width - middle.width) / 2 - side) / 5 * 2;
    for (int gem = 0; gem < std::min(gems, places); ++gem) {
        const int aside = middle.width / 2 + side * 3 / 4 + 3 + gem / 2 * 5;
        const int y = hall.centre().y + (gem / 2 % 2 == 0 ? 1 : -4) + gem % 2;
        stamp_outlined(pixels, {hall.centre().x + (gem % 2 == 0 ? aside : -aside) - 2, y, 5, 4},
                       Sprite::Gem);
    }
    const Rect wing{middle.x - side * 3 / 4, middle.y + side / 4, side * 3 / 4, side * 3 / 4};
    stamp(pixels, wing, Sprite::Explorer);
    stamp_outlined(pixels, {middle.right(), wing.y, wing.width, wing.height},
                   prize == Sprite::Gold ? Sprite::Gem : Sprite::Gold);
    stamp_outlined(pixels, middle, prize);
    paint(canvas, pixels);
}

} // namespace lair::picture
