// Draws the map in the full look, in pixels. The explored rooms are a warm, light cavern, and the
// others are dark slabs. In 24-bit colour a lamp lights the cavern. In 256 colours all is flat, and
// only the player's room is brighter, so a step repaints just two rooms.
#include "picture/layers.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

void fill(Pixels& pixels, Rect area, Rgb color) {
    for (const Point pixel : points_of(area)) {
        pixels.set(pixel, color);
    }
}

/// Whether the player has died, and that has been played. The light then turns red.
bool player_lies_dead(const View& view) {
    const Moment& moment = view.moment;
    const bool ending_has_played =
        view.scene.reveal && moment.shown.contains(moment.player) && moment.fate == 1;
    if (!ending_has_played) {
        return false;
    }
    const Fate fate = view.scene.reveal->ending.fate;
    return !is_win(fate) && fate != Fate::GaveUp;
}

/// The height of the walls in pixels, which grows with the rooms.
int wall_height_of(const Board& board) {
    constexpr int highest_wall = 4;
    constexpr int rows_for_each_pixel = 3;
    if (!board.holds().rough_walls) {
        return 1;
    }
    return std::min((board.room_size().height + 1) / rows_for_each_pixel, highest_wall);
}

/// The cavern in 24-bit colour, lit by the player's lamp and by the glow of a prize.
Pixels lamplit_cavern(const View& view) {
    const auto& [board, scene, moment, look] = view;
    // The walls are darker than in the pictures, so that each room stands apart from the next.
    constexpr double wall_brightness = 0.5;
    Stone stone = stone_at(scene.depth);
    stone.floor = map_floor;
    stone.wall = stone.wall * wall_brightness;
    const Lighting lighting{.lamp = place_of(board, moment.lamp),
                            .room_size = pixels_in(board.area_of(moment.player)).size(),
                            .color = player_lies_dead(view) ? map_bloodlight : map_lamplight,
                            .stone = stone,
                            .wall_height = wall_height_of(board)};
    Pixels pixels = light_up(terrain_of(view), lighting);
    if (moment.prize) {
        constexpr double radius_in_rooms = 1.5;
        const Spot centre = place_of(board, spot_of(*moment.prize));
        add_glory(pixels, centre, radius_in_rooms * lighting.room_size.height, moment.fate);
    }
    return pixels;
}

/// The cavern in 256 colours. It has no walls but the dark between its rooms.
Pixels flat_cavern(const View& view) {
    const Terrain terrain = terrain_of(view);
    Pixels pixels(terrain.area());
    for (const Point pixel : points_of(terrain.area())) {
        if (terrain[pixel] == bright_floor) {
            pixels[pixel] = flat::floor;
        } else if (terrain[pixel] != solid) {
            pixels[pixel] = flat::unlit_floor;
        }
    }
    fill(pixels, view.board.floor_of(view.moment.player),
         player_lies_dead(view) ? flat::bloody_floor : flat::lit_floor);
    return pixels;
}

/// The colour of the slab that covers a room, if one does. A room in a vein keeps the vein's colour
/// until it is entered. Any other is lighter near the explored rooms than further off.
Color slab_color(const View& view, Room room) {
    const auto& [board, scene, moment, look] = view;
    if (moment.explored.contains(room) || room == moment.player) {
        return std::nullopt;
    }
    if (const auto vein = scene.known.rules.map.vein_in(room)) {
        return vein_floor_of(vein_cue(*vein).pen.ink);
    }
    if (moment.dawned.contains(room)) {
        return std::nullopt;
    }
    if (moment.near.contains(room) && !moment.shown.contains(room)) {
        return look.true_color ? near_slate : flat::near_room;
    }
    return look.true_color ? far_slate : flat::far_room;
}

/// The one colour in whose shades a figure is drawn, if it does not keep its own colours. A large
/// digit is a dark form of the badge that it stands for. In 24-bit colour, rock is a pale form of
/// this depth's stone.
Color dye_of(const View& view, const Figure& figure) {
    if (figure.ink) {
        return figure.ink == Ink::Howl ? flat::red_digit : flat::blue_digit;
    }
    if (figure.sprite == Sprite::Rock && view.look.true_color) {
        constexpr Rgb pale_grey = rgb(0xb8bcc4);
        constexpr double share_of_stone = 0.3;
        return mix(pale_grey, stone_at(view.scene.depth).wall, share_of_stone);
    }
    return std::nullopt;
}

/// Draws the two barbs that slant back from the arrow's tip, each `length` pixels long.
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

/// Draws the arrow in white, which shows on every floor. Larger rooms give it longer barbs.
void draw_arrow(Pixels& pixels, const Board& board, const Stroke& arrow) {
    constexpr int longest_barb = 2;
    constexpr int rows_for_each_pixel = 3;
    const int barb = std::clamp(board.room_size().height / rows_for_each_pixel, 1, longest_barb);
    for (const Point pixel : points_of(arrow)) {
        pixels.set(pixel, white);
    }
    draw_barbs(pixels, arrow, barb);
}

} // namespace

void draw_full(Canvas& canvas, const View& view, const Layers& layers) {
    Pixels pixels = view.look.true_color ? lamplit_cavern(view) : flat_cavern(view);
    for (const Room room : view.scene.known.rules.rooms()) {
        if (const Color slab = slab_color(view, room)) {
            fill(pixels, view.board.floor_of(room), *slab);
        }
    }
    // The arrow passes behind the sprites, so that it hides none of them.
    if (layers.arrow) {
        draw_arrow(pixels, view.board, *layers.arrow);
    }
    for (const Figure& figure : layers.figures) {
        stamp(pixels, figure.space, figure.sprite, dye_of(view, figure), figure.frame);
    }
    paint(canvas, pixels);
}

} // namespace lair::picture
