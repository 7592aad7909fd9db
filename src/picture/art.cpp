#include "lair/picture/art.hpp"

#include "picture/light.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

/// The height of the walls in a picture of this many pixels. A larger picture has higher walls.
int wall_height_for(Rect pixels) {
    constexpr int walls_to_a_picture = 8;
    constexpr int highest_wall = 4;
    return std::clamp(pixels.height / walls_to_a_picture, 1, highest_wall);
}

/// Solid rock all over `pixels`, with one rounded chamber that about fills `box`.
Terrain hollow_in(Rect pixels, Rect box) {
    Terrain terrain(pixels);
    for (const Point pixel : points_of(box)) {
        if (in_hollow(box, pixel)) {
            terrain.set(pixel, bright_floor);
        }
    }
    return terrain;
}

/// A cell counts as floor if its upper pixel is.
bool is_floor_cell(const Terrain& terrain, Point cell) {
    return terrain.get({cell.x, 2 * cell.y}) != solid;
}

/// Whether any of the eight cells around this one is floor.
bool touches_floor(const Terrain& terrain, Point cell) {
    const Rect around = Rect{cell.x, cell.y, 1, 1}.grown();
    return std::ranges::any_of(points_of(around),
                               [&](Point neighbour) { return is_floor_cell(terrain, neighbour); });
}

/// Draws a terrain in the plain look, as the rim of rock around its floor. The rim has the lamp's
/// colour if the lamp burns, and is dim otherwise.
void draw_outline(Canvas& canvas, const Terrain& terrain, const Lighting& lighting) {
    Attributes style;
    if (lighting.strength > 0) {
        style.foreground = hue_of(Ink::Accent, canvas.look());
    } else {
        style.dim = true;
    }
    for (const Point cell : points_of(cells_of(terrain.area()))) {
        if (!is_floor_cell(terrain, cell) && touches_floor(terrain, cell)) {
            canvas.put_styled(cell, U'▒', style);
        }
    }
}

/// The terrain in the full look: lamplit in 24-bit colour, and flat in 256 colours.
Pixels colored(const Terrain& terrain, const Lighting& lighting, Look look) {
    return look.true_color ? light_up(terrain, lighting) : color_flat(terrain, lighting);
}

void draw_terrain(Canvas& canvas, const Terrain& terrain, const Lighting& lighting) {
    if (canvas.look().full) {
        paint(canvas, colored(terrain, lighting, canvas.look()));
    } else {
        draw_outline(canvas, terrain, lighting);
    }
}

/// The title has the explorer on the left of its letters, and the Wumpus's eyes on their right.
/// Each of those wings takes about a fifth of the width.
int title_wing_width(Rect space) {
    return space.width / 5;
}

void draw_plain_title(Canvas& canvas, Rect space) {
    const int wing = title_wing_width(space);
    const Rect left_wing{space.x, space.y + 1, wing, space.height - 1};
    const Rect right_wing{space.right() - wing, space.y, wing, space.height};
    draw_sprite(canvas, space, Sprite::Title);
    draw_sprite(canvas, left_wing, Sprite::Explorer);
    draw_sprite(canvas, right_wing, Sprite::Eyes);
}

/// A cavern that starts at the left of `inside`, and whose floor fades to black on the way to the
/// title's letters.
Terrain fading_cavern(Rect area, Rect inside, int wing) {
    constexpr int length_in_wings = 3;
    constexpr double fading_length_in_wings = 1.15;
    constexpr double brightness_before_fading = 1.55; // It is above 1, so the first part is bright.

    Rect cavern = inside;
    cavern.width = std::min(inside.width, length_in_wings * wing);
    Terrain terrain = hollow_in(area, cavern);
    const double fading_length = fading_length_in_wings * wing + 1;
    for (const Point pixel : points_of(area)) {
        const double brightness = brightness_before_fading - (pixel.x - inside.x) / fading_length;
        terrain[pixel] *= std::clamp(brightness, 0.0, 1.0);
    }
    return terrain;
}

/// The explorer stands in a lamplit chamber, and the letters and the eyes in the dark beyond it.
void draw_full_title(Canvas& canvas, Rect space) {
    // 1. Divide the picture, from left to right, among the explorer, the letters and the eyes.
    const int wing = title_wing_width(space);
    const Rect area = pixels_in(space);
    constexpr int side_margin = 2;
    constexpr int margins_to_a_title = 12;
    const Rect inside = inset(area, side_margin, 1 + area.height / margins_to_a_title);
    const int lent_to_chamber = wing / 4; // The explorer needs more space than the eyes.
    const Rect chamber{inside.x, inside.y, wing + lent_to_chamber, inside.height};
    const int den_width = wing - lent_to_chamber;
    const Rect den{inside.right() - den_width, inside.y, den_width, inside.height};
    const Rect letters{chamber.right(), inside.y, den.x - chamber.right(), inside.height};

    // 2. Dig the cavern, and light it from where the explorer stands. Nothing can fade in 256
    // colours, so there the chamber is closed by dark rock, short of the letters.
    Lighting lighting{.lamp = middle_of(chamber),
                      .room_size = {wing + 1, area.height + 1},
                      .wall_height = wall_height_for(area)};
    lighting.stone.flat_wall = flat::unlit_floor;
    const Look look = canvas.look();
    const Terrain terrain =
        look.true_color ? fading_cavern(area, inside, wing) : hollow_in(area, inset(chamber, 1));
    Pixels pixels = colored(terrain, lighting, look);

    // 3. Add the sprites.
    stamp(pixels, inset(chamber, 0, 1), Sprite::Explorer);
    stamp(pixels, letters, Sprite::Title);
    stamp(pixels, den, Sprite::Eyes);
    paint(canvas, pixels);
}

/// Solid rock all over `pixels`, with an opening whose top is a half circle.
Terrain arch_in(Rect pixels, Rect opening, double brightness) {
    const double radius = opening.width / 2.0;
    const Spot circle_centre{middle_of(opening).x, opening.y + radius};
    Terrain terrain(pixels);
    for (const Point pixel : points_of(opening)) {
        const Spot spot = middle_of(pixel);
        const bool below_the_curve = spot.y > circle_centre.y;
        if (below_the_curve || distance(spot, circle_centre) < radius) {
            terrain.set(pixel, brightness);
        }
    }
    return terrain;
}

/// The floor of a vignette in 256 colours. It is red under what kills, unless that is red itself.
Rgb flat_floor_under(Sprite sprite) {
    switch (sprite) {
    case Sprite::Wumpus: return flat::deadly_den;
    case Sprite::Monster:
    case Sprite::Gold: return flat::near_room;
    default: return flat::floor;
    }
}

/// Lays gems on the floor of the triumph's hall, by turns on the right and on the left, working
/// outwards from the figures in the middle. Gems for which the hall has no place are left out.
void scatter_gems(Pixels& pixels, Rect hall, Rect prize, int gems) {
    constexpr Size gem_size{5, 4};
    constexpr int gap = 3;
    const int beside_prize = (hall.width - prize.width) / 2;
    const int kept_for_companion = prize.height; // The explorer or a treasure flanks the prize.
    const int places_on_a_side = std::max(0, beside_prize - kept_for_companion) / gem_size.width;
    const int companion_width = prize.height * 3 / 4;
    const int nearest = prize.width / 2 + companion_width + gap;

    for (int gem = 0; gem < std::min(gems, 2 * places_on_a_side); ++gem) {
        const int place = gem / 2;
        const bool on_the_left = gem % 2 == 1;
        const int from_middle = nearest + place * gem_size.width;

        // The gems lie low and high by turns, and lower on the left, so as not to look lined up.
        Point at = hall.centre();
        at.y += place % 2 == 0 ? 1 : -gem_size.height;
        if (on_the_left) {
            at.x -= from_middle;
            at.y += 1;
        } else {
            at.x += from_middle;
        }
        const Rect space{at.x - gem_size.width / 2, at.y, gem_size.width, gem_size.height};
        stamp_outlined(pixels, space, Sprite::Gem);
    }
}

} // namespace

void draw_title(Canvas& canvas, Rect space) {
    if (canvas.look().full) {
        draw_full_title(canvas, space);
    } else {
        draw_plain_title(canvas, space);
    }
}

void draw_doorway(Canvas& canvas, Rect space, int depth, bool chosen, Sprite within) {
    // 1. The opening is as wide as the picture is tall, if that leaves a wall at each side.
    const Rect area = pixels_in(space);
    constexpr int thinnest_wall = 2;
    constexpr int walls_to_a_doorway = 6;
    const int wall = std::max(thinnest_wall, area.height / walls_to_a_doorway);
    const int widest = std::max(0, area.width - 2 * wall);
    const int width = std::min(area.height, widest);
    constexpr int jambs = 2; // The sprite keeps one column clear at each side.
    if (width <= jambs || area.height <= wall) {
        return;
    }
    const Rect opening{area.x + (area.width - width) / 2, area.y + wall, width, area.height - wall};

    // 2. The lamp stands on the threshold, and burns only at the chosen door. The door with the
    // Wumpus's eyes leads to the Lair, the last cave of an Expedition, so its light is black.
    constexpr double unlit_floor = 0.6;
    const bool is_lair = within == Sprite::Eyes;
    const Terrain terrain = arch_in(area, opening, chosen ? bright_floor : unlit_floor);
    const Lighting lighting{.lamp = {middle_of(opening).x, opening.bottom() - 1.0},
                            .room_size = {width + 1, area.height},
                            .strength = chosen ? 1.0 : 0.0,
                            .color = is_lair ? black : lamplight,
                            .flat_floor = chosen && !is_lair ? flat::floor : flat::far_room,
                            .stone = stone_at(depth),
                            .wall_height = wall_height_for(area) + 1};
    draw_terrain(canvas, terrain, lighting);

    // 3. The sprite stands in the opening. In a tall doorway it keeps a row clear of the curve.
    const int first_row_of_opening = (opening.y + 1) / 2; // Two pixels make a row.
    constexpr int least_tall_height = 7;
    const bool is_tall = space.height >= least_tall_height;
    const int top = is_tall ? first_row_of_opening + 1 : first_row_of_opening;
    draw_sprite(canvas, {opening.x + 1, top, width - jambs, space.bottom() - top}, within);
}

void draw_vignette(Canvas& canvas, Rect space, int depth, Sprite sprite) {
    const Rect area = pixels_in(space);
    const int wall = std::max(1, area.height / 8);
    const int chamber_width = std::min(area.width - 2 * wall, 2 * area.height);
    const Rect chamber = centred({chamber_width, area.height - 2 * wall}, area);

    // What kills is lit in red. Gold is as yellow as lamplight and a monster is as red as the red
    // light, so those two get a weak light, in which they can still be seen.
    const bool deadly =
        sprite == Sprite::Wumpus || sprite == Sprite::Pit || sprite == Sprite::Monster;
    const bool colored_like_the_light = sprite == Sprite::Gold || sprite == Sprite::Monster;
    constexpr double weak_light = 0.35;
    const Lighting lighting{.lamp = middle_of(chamber),
                            .room_size = chamber.size(),
                            .strength = colored_like_the_light ? weak_light : 1.0,
                            .color = deadly ? bloodlight : lamplight,
                            .flat_floor = flat_floor_under(sprite),
                            .stone = stone_at(depth),
                            .wall_height = wall_height_for(area)};
    draw_terrain(canvas, hollow_in(area, chamber), lighting);
    draw_sprite(canvas, inset(space, wall, wall / 2), sprite);
}

void draw_triumph(Canvas& canvas, Rect space, int depth, Sprite prize, int gems) {
    constexpr int least_rows = 5;
    constexpr int length_to_height = 4;
    const bool hall_fits =
        space.height >= least_rows && space.width >= length_to_height * space.height;
    if (!canvas.look().full || !hall_fits) {
        draw_vignette(canvas, space, depth, prize);
        return;
    }

    // 1. Dig a long hall. In 24-bit colour, fill it with golden light and sparks.
    const Rect area = pixels_in(space);
    const Rect hall_with_walls = centred({length_to_height * area.height, area.height}, area);
    constexpr int end_wall = 4;
    const Rect hall = inset(hall_with_walls, end_wall, wall_height_for(area));
    constexpr double dim_lamp = 0.4;
    const Lighting lighting{.lamp = middle_of(hall),
                            .room_size = {hall.width / 3, hall.height},
                            .strength = dim_lamp,
                            .stone = stone_at(depth),
                            .wall_height = wall_height_for(area)};
    Pixels pixels = colored(hollow_in(area, hall), lighting, canvas.look());
    if (canvas.look().true_color) {
        constexpr double share_of_hall_aglow = 0.36;
        const double radius = share_of_hall_aglow * hall.width;
        add_glory(pixels, middle_of(hall), radius);
        add_sparks(pixels, middle_of(hall), radius);
    }

    // 2. The prize is in the middle, between two smaller companions: the explorer and a treasure.
    constexpr int tallest_prize = 20;
    const int prize_height = std::min(hall.height, tallest_prize);
    const Rect middle = centred({prize_height + prize_height / 4, prize_height}, hall);
    const int companion_size = prize_height * 3 / 4;
    const int companion_top = middle.y + prize_height / 4;
    const Rect left{middle.x - companion_size, companion_top, companion_size, companion_size};
    const Rect right{middle.right(), companion_top, companion_size, companion_size};
    const Sprite treasure = prize == Sprite::Gold ? Sprite::Gem : Sprite::Gold;

    // 3. Draw from the ends inwards, so that the prize is in front.
    scatter_gems(pixels, hall, middle, gems);
    stamp(pixels, left, Sprite::Explorer);
    stamp_outlined(pixels, right, treasure);
    stamp_outlined(pixels, middle, prize);
    paint(canvas, pixels);
}

} // namespace lair::picture
