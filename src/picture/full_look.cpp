// Draws the map in the full look, in pixels. What is known is warm and what is unknown is cold: the
// explored rooms are a lamplit cavern, and the others are slabs of dark slate.
#include "picture/layers.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

/// The lamp turns red once the player's death has been played.
Rgb lamp_color(const View& view) {
    const Moment& moment = view.moment;
    const bool ending_has_played =
        view.scene.reveal && moment.shown.contains(moment.player) && moment.fate == 1;
    if (!ending_has_played) {
        return lamplight;
    }
    const Fate fate = view.scene.reveal->ending.fate;
    const bool survived = is_win(fate) || fate == Fate::GaveUp;
    return survived ? lamplight : bloodlight;
}

/// The light of the player's lamp. It spreads further, and the walls are higher, in larger rooms.
Lighting lighting_of(const View& view) {
    constexpr int highest_wall = 4;
    const Board& board = view.board;
    return {.lamp = place_of(board, view.moment.lamp),
            .room_size = pixels_in(board.area_of(view.moment.player)).size(),
            .color = lamp_color(view),
            .depth = view.scene.depth,
            .wall_height = std::min((board.room_size().height + 1) / 3, highest_wall)};
}

/// The colour of an unexplored room. One that is near the explored rooms is lighter than one
/// further off. A room in a vein (moss, ice, salt or clay) has some of the vein's colour.
Rgb slab_color(const View& view, Room room) {
    constexpr Rgb slate = rgb(0x31374a);
    constexpr Rgb fog = rgb(0x171a24);
    constexpr double vein_share_when_near = 0.36;
    constexpr double vein_share_when_far = 0.25;

    const bool near = view.moment.near.contains(room);
    if (const auto vein = view.scene.known.rules.map.vein_in(room)) {
        const Rgb vein_color = color_of(vein_cue(*vein).pen.ink);
        return mix(fog, vein_color, near ? vein_share_when_near : vein_share_when_far);
    }
    if (near && !view.moment.shown.contains(room)) {
        return slate;
    }
    return fog;
}

/// A large slab is drawn with its corners worn away. This says whether the pixel is in such a
/// corner.
bool is_worn_away(Rect slab, Point pixel) {
    constexpr int least_height_for_wear = 7;
    if (slab.height < least_height_for_wear) {
        return false;
    }
    const int from_side = std::min(pixel.x - slab.x, slab.right() - 1 - pixel.x);
    const int from_top_or_bottom = std::min(pixel.y - slab.y, slab.bottom() - 1 - pixel.y);
    const int wear = (slab.height + 3) / 10;
    return from_side + from_top_or_bottom < wear;
}

/// A slab is lit a little from above, unless it is too small for that to show.
double slab_brightness(Rect slab, Point pixel) {
    constexpr int least_height_for_shading = 5;
    constexpr double at_the_top = 1.06;
    constexpr double lost_by_the_bottom = 0.16;
    if (slab.height < least_height_for_shading) {
        return 1;
    }
    const double way_down = (pixel.y - slab.y) / static_cast<double>(slab.height);
    return at_the_top - lost_by_the_bottom * way_down;
}

void draw_slab(Pixels& pixels, Rect slab, Rgb color) {
    for (const Point pixel : points_of(slab)) {
        if (!is_worn_away(slab, pixel)) {
            pixels.set(pixel, color * slab_brightness(slab, pixel));
        }
    }
}

/// Mixes `share` of an ink into what is drawn on a floor. With several inks, as for a room that is
/// in several groups of a proof, the floor has an upright stripe of each.
void tint(Pixels& pixels, Rect floor, const std::vector<Ink>& inks, double share) {
    if (inks.empty()) {
        return;
    }
    for (const Point pixel : points_of(floor)) {
        const auto stripe = (pixel.x - floor.x) * std::ssize(inks) / floor.width;
        const Ink ink = inks[static_cast<std::size_t>(stripe)];
        if (const Color under = pixels.get(pixel)) {
            pixels[pixel] = mix(*under, color_of(ink), share);
        }
    }
}

/// Covers the room with a slab unless it is part of the cavern, and gives it its tints.
void draw_room(Pixels& pixels, const View& view, Room room, const std::vector<Ink>& tints) {
    const Moment& moment = view.moment;
    const Rect floor = view.board.floor_of(room);
    const bool in_cavern =
        (moment.explored | moment.dawned).contains(room) || room == moment.player;
    if (!in_cavern) {
        // A tinted slab starts from a neutral colour, so that a vein's does not muddy the tint.
        constexpr Rgb neutral = rgb(0x1c202c);
        draw_slab(pixels, floor, tints.empty() ? slab_color(view, room) : neutral);
    }
    constexpr double gentle_tint = 0.28;
    constexpr double strong_tint = 0.4;
    // In faces.cpp, the rooms in reach of the map's cursor get Ink::Breeze and no other tint.
    const bool tinted_by_cursor = tints == std::vector{Ink::Breeze};
    tint(pixels, floor, tints, in_cavern || tinted_by_cursor ? gentle_tint : strong_tint);
}

/// Draws the way that the player went as a faint trace of lamplight on the floor.
void draw_glowing_path(Pixels& pixels, const std::vector<Stroke>& path) {
    constexpr double share_of_lamplight = 0.1;
    for (const Stroke& stroke : path) {
        for (const Point pixel : points_of(stroke)) {
            const Rgb under = pixels.get(pixel).value_or(ground);
            pixels.set(pixel, mix(under, lamplight, share_of_lamplight));
        }
    }
}

/// Draws a sprite. Rock takes a pale shade of this depth's stone, and a figure with an ink is made
/// to stand out from what is behind it. Any other sprite has its own colours.
void draw_figure(Pixels& pixels, const Figure& figure, int depth) {
    Color dye;
    if (figure.sprite == Sprite::Rock) {
        constexpr Rgb pale_grey = rgb(0xd8dce8);
        dye = mix(stone_at(depth), pale_grey, 0.7) * 0.85;
    } else if (figure.ink) {
        const Rgb behind = pixels.get(figure.space.centre()).value_or(ground);
        dye = legible(color_of(*figure.ink), behind);
    }
    stamp(pixels, figure.space, figure.sprite, dye, figure.frame);
}

/// Draws the two barbs that slant back from the arrow's tip, each up to `length` pixels long.
void draw_barbs(Pixels& pixels, const Stroke& arrow, int length) {
    // The neighbour of (0, 0) is one step in the arrow's direction.
    const Room step = next_to({0, 0}, arrow.direction);
    for (int back = 1; back <= length; ++back) {
        const Point on_shaft = arrow.to - Point{back * step.column, back * step.row};
        const Point sideways{back * step.row, back * step.column};
        pixels.set(on_shaft + sideways, white);
        pixels.set(on_shaft - sideways, white);
    }
}

/// Draws the arrow. It burns while it flies, and so lights up what it passes over. Its trail is
/// white hot at the tip, and cools over the three rooms behind it.
void draw_arrow(Pixels& pixels, const View& view, const Stroke& arrow) {
    constexpr Rgb hot = rgb(0xfff8dc);
    constexpr Rgb cooled = rgb(0xe08a28);
    constexpr double glow_radius_in_rooms = 1.7;
    constexpr int rooms_to_cool = 3;
    constexpr int longest_barb = 2;

    const Size room = view.board.room_size();
    const Spot tip = middle_of(arrow.to);
    const bool in_flight = view.moment.arrow < 1;
    if (in_flight) {
        glow(pixels, tip, glow_radius_in_rooms * room.width, lamplight);
    }
    for (const Point pixel : points_of(arrow)) {
        const double coolness = distance(middle_of(pixel), tip) / (rooms_to_cool * room.width);
        pixels.set(pixel, mix(hot, cooled, std::min(coolness, 1.0)));
    }
    draw_barbs(pixels, arrow, std::min(room.height / 2, longest_barb));
}

} // namespace

void draw_full(Canvas& canvas, const View& view, const Layers& layers) {
    const auto& [board, scene, moment, look] = view;

    // 1. The cavern, and the rooms on it.
    Pixels pixels = light_up(terrain_of(view), lighting_of(view));
    for (const Room room : scene.known.rules.rooms()) {
        draw_room(pixels, view, room, layers.tints[room]);
    }

    // 2. The light that falls on the floor: the cursor's, the path's and a victory's.
    if (scene.cursor) {
        constexpr double cursor_tint = 0.2;
        tint(pixels, board.floor_of(*scene.cursor), {Ink::Plain}, cursor_tint);
    }
    draw_glowing_path(pixels, layers.path);
    if (moment.prize) {
        const Spot centre = place_of(board, spot_of(*moment.prize));
        const int radius = 12 + 3 * board.room_size().height;
        celebrate(pixels, centre, radius, moment.fate);
    }

    // 3. The sprites, and the arrow over them. The prize (the found gold or the slain Wumpus) is
    // the only outlined figure, and is drawn once more, in front of everything.
    for (const Figure& figure : layers.figures) {
        draw_figure(pixels, figure, scene.depth);
    }
    if (layers.arrow) {
        draw_arrow(pixels, view, *layers.arrow);
    }
    for (const Figure& figure : layers.figures) {
        if (figure.outlined) {
            stamp_outlined(pixels, figure.space, figure.sprite);
        }
    }
    paint(canvas, pixels);
}

} // namespace lair::picture
